//! A device's most recent plans of one kind, which queued work and graphs may still need after they have given way.

use std::hash::Hash;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use crate::library::lock;
use crate::recent::Recent;
use crate::{Device, ErrorKind, Result};

const KEPT: usize = 256;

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
