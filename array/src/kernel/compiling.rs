//! Compiling a kernel on another thread, while this one goes on.

use std::num::NonZero;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock};
use std::{process, thread};

use cuprous::{Dynamic, Error, Kernel, Result};

/// NVRTC recurses deeply on templates.
const STACK_BYTES: usize = 16 << 20;

/// A kernel that may not be loaded yet.
#[derive(Clone)]
pub(crate) enum Code {
    Loaded(Kernel<Dynamic>),
    Compiling(Arc<Compiling>),
}

type Outcome = Result<Kernel<Dynamic>>;

/// Dropping it waits, since NVRTC must not be at work when the process exits.
pub(crate) struct Compiling {
    outcome: LazyLock<Outcome, Box<dyn FnOnce() -> Outcome + Send>>,
    /// A forked child has no such thread to wait for.
    process: u32,
}

/// One of the processors beside the caller's.
struct Seat;

static TAKEN: AtomicUsize = AtomicUsize::new(0);

impl Seat {
    fn take() -> Option<Self> {
        let seats = thread::available_parallelism().map_or(1, NonZero::get) - 1;
        let one_more = |taken| (taken < seats).then_some(taken + 1);
        TAKEN.fetch_update(Ordering::Relaxed, Ordering::Relaxed, one_more).ok().map(|_| Self)
    }
}

impl Drop for Seat {
    fn drop(&mut self) {
        TAKEN.fetch_sub(1, Ordering::Relaxed);
    }
}

impl Code {
    /// Calls `load` on another thread if there is a processor to spare, and otherwise here.
    pub(super) fn begin(load: impl Fn() -> Outcome + Clone + Send + 'static) -> Result<Self> {
        let spawn = |seat: Seat| {
            let load = load.clone();
            let work = move || {
                let _seat = seat;
                load()
            };
            thread::Builder::new().stack_size(STACK_BYTES).spawn(work).ok()
        };
        let Some(thread) = Seat::take().and_then(spawn) else { return load().map(Self::Loaded) };
        let join = move || thread.join().unwrap_or_else(|_| Err(Error::other("a compile panicked")));
        Ok(Self::Compiling(Arc::new(Compiling {
            outcome: LazyLock::new(Box::new(join)),
            process: process::id(),
        })))
    }

    pub(crate) fn is_loaded(&self) -> bool {
        matches!(self, Self::Loaded(_))
    }

    pub(crate) fn wait(&self) -> Outcome {
        match self {
            Self::Loaded(kernel) => Ok(kernel.clone()),
            Self::Compiling(compiling) => compiling.outcome.clone(),
        }
    }
}

impl Drop for Compiling {
    fn drop(&mut self) {
        if process::id() == self.process {
            LazyLock::force(&self.outcome);
        }
    }
}
