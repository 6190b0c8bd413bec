//! What a test asks of the simulator while it runs.

use std::collections::BTreeMap;

use cuprous_cuda_sys::driver::CUresult;

use crate::model::{self, Injection, Resource, ThreadId, Victims};
use crate::{Report, ReportKind};

/// Whose calls, reports or resources a function looks at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Scope {
    /// Those of the calling thread, and of work that it submitted. Tests that run in parallel want this.
    Thread,
    /// Those of every thread.
    Process,
}

impl Scope {
    fn thread(self) -> Option<ThreadId> {
        (self == Self::Thread).then(ThreadId::current)
    }
}

/// Runs the pending work that can run, then removes and returns the reports so far, oldest first.
/// A report that has been taken no longer fails a synchronising call.
///
/// ```
/// # cuprous_sim::install()?;
/// use cuprous_cuda_sys::driver::*;
/// use cuprous_sim::{ReportKind, Scope};
///
/// # let mut context = std::ptr::null_mut();
/// # // SAFETY: `context` is writable, and is then a live context.
/// # unsafe {
/// #     cuInit(0)?;
/// #     cuDevicePrimaryCtxRetain(&mut context, 0)?;
/// #     cuCtxSetCurrent(context)?;
/// # }
/// let mut memory = 0;
/// // SAFETY: every pointer is to a local, and a race in simulated memory is only reported.
/// unsafe {
///     cuMemAlloc_v2(&mut memory, 64)?;
///     // Two streams set the same bytes, with no event between them.
///     for value in [1, 2] {
///         let mut stream = std::ptr::null_mut();
///         cuStreamCreate(&mut stream, 0)?;
///         cuMemsetD8Async(memory, value, 64, stream)?;
///     }
/// }
/// let reports = cuprous_sim::take_reports(Scope::Thread);
/// assert_eq!(reports.len(), 1);
/// assert_eq!(reports[0].kind, ReportKind::Race);
/// assert_eq!(reports[0].allocation, Some(memory..memory + 64));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn take_reports(scope: Scope) -> Vec<Report> {
    let mut world = model::lock();
    world.run_pending(scope.thread());
    world.findings.take(scope.thread())
}

/// Takes the reports and requires that there are none.
///
/// # Panics
/// Panics, listing them, if there are some.
#[track_caller]
pub fn assert_no_reports(scope: Scope) {
    let reports = take_reports(scope);
    assert!(reports.is_empty(), "the simulator found bugs:{}", list(&reports));
}

/// Takes the reports and returns the first of `kind`.
///
/// # Panics
/// Panics if there is none of that kind.
#[track_caller]
pub fn expect_report(scope: Scope, kind: ReportKind) -> Report {
    let reports = take_reports(scope);
    match reports.iter().find(|report| report.kind == kind) {
        Some(report) => report.clone(),
        None => panic!("expected a report of kind {kind:?} among these {}:{}", reports.len(), list(&reports)),
    }
}

fn list(reports: &[Report]) -> String {
    reports.iter().map(|report| format!("\n{report}")).collect()
}

/// How many resources of each kind are alive. A resource belongs to the thread that created it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Live {
    /// Device and managed allocations, CUDA arrays, and physical allocations for virtual memory.
    pub allocations: usize,
    /// The bytes in those.
    pub bytes: u64,
    /// Pinned host allocations and registered ranges.
    pub host_allocations: usize,
    /// Reserved address ranges, and mappings into them.
    pub address_ranges: usize,
    /// Texture and surface objects.
    pub textures: usize,
    /// Created memory pools.
    pub pools: usize,
    /// Created streams.
    pub streams: usize,
    /// Events.
    pub events: usize,
    /// Imported memory and semaphores of another API.
    pub externals: usize,
    /// Modules.
    pub modules: usize,
    /// Graphs and executable graphs.
    pub graphs: usize,
    /// Created contexts. Primary contexts do not count.
    pub contexts: usize,
}

/// Counts the resources that are alive.
///
/// ```
/// # cuprous_sim::install()?;
/// use cuprous_cuda_sys::driver::*;
/// use cuprous_sim::Scope;
///
/// # let mut context = std::ptr::null_mut();
/// # // SAFETY: `context` is writable, and is then a live context.
/// # unsafe {
/// #     cuInit(0)?;
/// #     cuDevicePrimaryCtxRetain(&mut context, 0)?;
/// #     cuCtxSetCurrent(context)?;
/// # }
/// let mut memory = 0;
/// // SAFETY: `memory` is writable.
/// unsafe { cuMemAlloc_v2(&mut memory, 64) }?;
/// let live = cuprous_sim::live(Scope::Thread);
/// assert_eq!((live.allocations, live.bytes), (1, 64));
///
/// // SAFETY: nothing uses the memory.
/// unsafe { cuMemFree_v2(memory) }?;
/// cuprous_sim::assert_no_leaks(Scope::Thread);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn live(scope: Scope) -> Live {
    let mut live = Live::default();
    for (resource, _, bytes) in model::lock().ledger.held_by(scope.thread()) {
        *match resource {
            Resource::Allocation | Resource::Array | Resource::Physical => {
                live.bytes += bytes;
                &mut live.allocations
            }
            Resource::HostAllocation => &mut live.host_allocations,
            Resource::Reservation | Resource::Mapping => &mut live.address_ranges,
            Resource::Texture => &mut live.textures,
            Resource::Pool => &mut live.pools,
            Resource::Stream => &mut live.streams,
            Resource::Event => &mut live.events,
            Resource::External => &mut live.externals,
            Resource::Module => &mut live.modules,
            Resource::Graph | Resource::Executable => &mut live.graphs,
            Resource::Context => &mut live.contexts,
        } += 1;
    }
    live
}

/// A [`ReportKind::Leak`] report for each resource that is alive.
pub fn leaks(scope: Scope) -> Vec<Report> {
    let thread = scope.thread();
    model::lock().ledger.leaks(|held| thread.is_none_or(|thread| held.thread == thread))
}

/// Requires that no resource is alive.
///
/// # Panics
/// Panics, listing them, if some are.
#[track_caller]
pub fn assert_no_leaks(scope: Scope) {
    let leaks = leaks(scope);
    assert!(leaks.is_empty(), "resources are still alive:{}", list(&leaks));
}

/// Numbers of driver calls, by exported name such as `cuMemAlloc_v2`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Calls(BTreeMap<&'static str, u64>);

impl Calls {
    /// The calls of one function.
    pub fn of(&self, function: &str) -> u64 {
        self.0.get(function).copied().unwrap_or(0)
    }

    /// The calls of all functions.
    pub fn total(&self) -> u64 {
        self.0.values().sum()
    }

    /// Each function that was called, with its count, in order of name.
    pub fn iter(&self) -> impl Iterator<Item = (&'static str, u64)> + '_ {
        self.0.iter().map(|(&name, &count)| (name, count))
    }

    /// The calls made after `earlier` was taken.
    #[must_use]
    pub fn since(&self, earlier: &Self) -> Self {
        let later = self.iter().map(|(name, count)| (name, count.saturating_sub(earlier.of(name))));
        Self(later.filter(|&(_, count)| count > 0).collect())
    }
}

/// The calls made so far.
pub fn calls(scope: Scope) -> Calls {
    let mut world = model::lock();
    let counts = match scope {
        Scope::Thread => &world.caller().calls,
        Scope::Process => &world.calls,
    };
    Calls(counts.iter().map(|(&name, &count)| (name, count)).collect())
}

/// Runs `work` and counts the calls that this thread makes in it.
///
/// ```
/// # cuprous_sim::install()?;
/// use cuprous_cuda_sys::driver::*;
///
/// # let mut context = std::ptr::null_mut();
/// # // SAFETY: `context` is writable, and is then a live context.
/// # unsafe {
/// #     cuInit(0)?;
/// #     cuDevicePrimaryCtxRetain(&mut context, 0)?;
/// #     cuCtxSetCurrent(context)?;
/// # }
/// // SAFETY: the call takes no pointer.
/// let (outcome, calls) = cuprous_sim::count_calls(|| (0..3).try_for_each(|_| unsafe { cuCtxSynchronize() }));
/// outcome?;
/// assert_eq!(calls.of("cuCtxSynchronize"), 3);
/// assert_eq!(calls.of("cuMemAlloc_v2"), 0);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn count_calls<T>(work: impl FnOnce() -> T) -> (T, Calls) {
    let before = calls(Scope::Thread);
    let value = work();
    (value, calls(Scope::Thread).since(&before))
}

/// A failure to inject. The call that fails has no other effect.
///
/// ```
/// # cuprous_sim::install()?;
/// use cuprous_cuda_sys::driver::*;
/// use cuprous_sim::{Failure, Scope};
///
/// # let mut context = std::ptr::null_mut();
/// # // SAFETY: `context` is writable, and is then a live context.
/// # unsafe {
/// #     cuInit(0)?;
/// #     cuDevicePrimaryCtxRetain(&mut context, 0)?;
/// #     cuCtxSetCurrent(context)?;
/// # }
/// // The third allocation from now runs out of memory, and so does the fourth.
/// Failure::of("cuMemAlloc_v2").nth(3).times(2).inject(Scope::Thread);
/// // SAFETY: the address is writable.
/// let succeeded = [(); 5].map(|()| unsafe { cuMemAlloc_v2(&mut 0, 64) }.is_ok());
/// assert_eq!(succeeded, [true, true, false, false, true]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[must_use = "a failure does nothing until it is injected"]
pub struct Failure(Injection);

impl Failure {
    /// Fails the next call of any function with `CUDA_ERROR_OUT_OF_MEMORY`.
    /// The functions that only name an error or look up a symbol are never failed.
    pub fn any() -> Self {
        let status = CUresult::CUDA_ERROR_OUT_OF_MEMORY;
        Self(Injection { calls: Victims::All, thread: None, skip: 0, times: 1, status })
    }

    /// Fails the next call of the function with this exported name. [`calls`] lists those that a program
    /// makes, and [`clear_failures`] tells if a failure was never met.
    pub fn of(function: &str) -> Self {
        Self(Injection { calls: Victims::Named(function.into()), ..Self::any().0 })
    }

    /// Fails every call that makes memory, a stream, an event, a pool, a module, a graph or a context, as on a
    /// device that is full, until [`clear_failures`]. This is how to make `cuprous` run out of memory, as that
    /// tries again after one failure. Call `Device::trim` first, or its cache may have a block to give.
    pub fn full_device() -> Self {
        Self(Injection { calls: Victims::Creators, times: u64::MAX, ..Self::any().0 })
    }

    /// Fails the `n`th such call from now instead, counting from 1.
    pub fn nth(self, n: u64) -> Self {
        Self(Injection { skip: n.saturating_sub(1), ..self.0 })
    }

    /// Fails `n` such calls in a row. `cuprous` aborts the process if a hundred waits for one copy fail, as the
    /// device could still be using the host's memory.
    pub fn times(self, n: u64) -> Self {
        Self(Injection { times: n, ..self.0 })
    }

    /// Fails with `status`. `CUDA_SUCCESS` stands for `CUDA_ERROR_UNKNOWN`, since a caller that saw success
    /// would rely on results that were never written.
    ///
    /// A status that only a fault gives, such as `CUDA_ERROR_ILLEGAL_ADDRESS`, says that work has stopped. So
    /// first all work that can run does, and the thread's copies that a host callback holds back are cancelled.
    pub fn status(self, status: CUresult) -> Self {
        let status = if status == CUresult::CUDA_SUCCESS { CUresult::CUDA_ERROR_UNKNOWN } else { status };
        Self(Injection { status, ..self.0 })
    }

    /// Arms the failure for calls made in `scope`.
    pub fn inject(self, scope: Scope) {
        if self.0.times > 0 {
            model::lock().injections.push(Injection { thread: scope.thread(), ..self.0 });
        }
    }
}

/// Disarms the failures injected for this thread, or all of them, and says how many were not used up.
pub fn clear_failures(scope: Scope) -> usize {
    let injections = &mut model::lock().injections;
    let before = injections.len();
    injections.retain(|injection| scope == Scope::Thread && injection.thread != scope.thread());
    before - injections.len()
}

/// Makes `cuStreamWaitEvent` do nothing, or work again, to show that a test notices a missing order.
///
/// # Safety
/// Safe wrappers rely on those waits. While they are ignored, the host must neither touch nor free host memory
/// on the strength of one, as pending work may still use it. Races in device memory are only reported.
pub unsafe fn ignore_stream_waits(scope: Scope, ignore: bool) {
    let mut world = model::lock();
    match scope {
        Scope::Thread => world.caller().ignores_waits = ignore,
        Scope::Process => world.ignores_waits = ignore,
    }
}

/// Restarts the schedule from `seed`, for this thread and for threads that have yet to call the driver.
pub fn set_seed(seed: u64) {
    let mut world = model::lock();
    world.seed = seed;
    world.caller().reseed(seed);
}

/// Changes the bytes of memory on every device, up to 1 TiB. What is allocated already stays.
///
/// ```
/// # cuprous_sim::install()?;
/// use cuprous_cuda_sys::driver::*;
///
/// # let mut context = std::ptr::null_mut();
/// # // SAFETY: `context` is writable, and is then a live context.
/// # unsafe {
/// #     cuInit(0)?;
/// #     cuDevicePrimaryCtxRetain(&mut context, 0)?;
/// #     cuCtxSetCurrent(context)?;
/// # }
/// cuprous_sim::set_memory(16 << 20);
/// // SAFETY: the address is writable.
/// let error = unsafe { cuMemAlloc_v2(&mut 0, 32 << 20) }.unwrap_err();
/// assert_eq!(error.status(), Some(CUresult::CUDA_ERROR_OUT_OF_MEMORY));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn set_memory(bytes: u64) {
    model::lock().memory.capacity = bytes.min(1 << 40);
}

/// Whether this thread is inside the simulator. A counting allocator can use it to leave the simulator out.
pub fn inside_driver() -> bool {
    model::inside_driver()
}

#[cfg(test)]
mod tests {
    use cuprous_cuda_sys::driver::cuInit;

    use super::*;

    #[test]
    fn a_skipped_call_never_reports_success() {
        crate::install().unwrap();
        Failure::of("cuInit").status(CUresult::CUDA_SUCCESS).inject(Scope::Thread);
        // SAFETY: the call takes no pointer.
        let error = unsafe { cuInit(0) }.unwrap_err();
        assert_eq!(error.status(), Some(CUresult::CUDA_ERROR_UNKNOWN));
    }
}
