//! A device's most recent plans of one kind, which queued work and graphs may still need after they have given way.

use std::hash::Hash;
use std::sync::{Arc, Mutex, MutexGuard, TryLockError};
use std::thread;
use std::time::{Duration, Instant};

use crate::library::lock;
use crate::recent::Recent;
use crate::{Device, Error, ErrorKind, Result};

const KEPT: usize = 256;
const PATIENCE: Duration = Duration::from_secs(10);

/// Locks what all a device's streams share, for a launch. The holder's own launch may be held up by a stream that waits
/// for this thread, so the wait has an end.
pub(crate) fn lock_for_launch<T>(shared: &Mutex<T>) -> Result<MutexGuard<'_, T>> {
    let mut start = None;
    loop {
        match shared.try_lock() {
            Ok(guard) => return Ok(guard),
            Err(TryLockError::Poisoned(poisoned)) => return Ok(poisoned.into_inner()),
            Err(TryLockError::WouldBlock) => match start.get_or_insert_with(Instant::now).elapsed() {
                waited if waited < Duration::from_millis(1) => thread::yield_now(),
                waited if waited < PATIENCE => thread::sleep(Duration::from_micros(200)),
                _ => {
                    let message =
                        format!("another thread's call to the library has been held up for {PATIENCE:?}");
                    return Err(Error::new(ErrorKind::Busy, message));
                }
            },
        }
    }
}

pub(crate) struct Plans<K, P> {
    /// That a problem is unsupported is remembered too, since finding that out is as slow as planning.
    recent: Mutex<Recent<K, Result<Arc<P>>>>,
    /// Those that have given way. Destroying one may unload its kernels, so no drop does that.
    retired: Mutex<Vec<Arc<P>>>,
}

impl<K: Clone + Eq + Hash + Send + 'static, P: Send + Sync + 'static> Plans<K, P> {
    /// The plan for `problem`, which `make` gives on first use, with the context current. Its work must keep it alive.
    pub(crate) fn get(device: Device, problem: &K, mut make: impl FnMut() -> Result<P>) -> Result<Arc<P>> {
        let plans =
            device.local(|| Ok(Self { recent: Mutex::new(Recent::new(KEPT)), retired: Mutex::default() }))?;
        if let Some(known) = lock(&plans.recent).get(problem) {
            return known.clone();
        }
        let _current = device.enter()?;
        plans.destroy_unused(device);
        let made = device.retry_if_out_of_memory(&mut make).map(Arc::new);
        if made.as_ref().err().is_none_or(|error| error.kind() == ErrorKind::Unsupported) {
            let displaced = lock(&plans.recent).insert(problem.clone(), made.clone(), 1);
            lock(&plans.retired).extend(displaced.into_iter().flatten());
        }
        made
    }

    /// If a capture is open, they are left for the next time.
    fn destroy_unused(&self, device: Device) {
        let is_unused = |plan: &Arc<P>| Arc::strong_count(plan) == 1;
        if lock(&self.retired).iter().any(is_unused) {
            let _ = device.between_captures_within(Duration::ZERO, || {
                let unused: Vec<_> = lock(&self.retired).extract_if(.., |plan| is_unused(plan)).collect();
                drop(unused);
                Ok(())
            });
        }
    }
}
