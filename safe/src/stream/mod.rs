//! Streams, and the ways to learn how far one has got: events, futures and callbacks.
//!
//! A [`Stream`] is either live, with a timeline of its own, or a branch of a capture. [`Stream::run`] is where
//! the two part, so that nothing built on it needs to know which it has.

mod ambient;
mod callback;
mod captors;
mod completion;
mod create;
mod event;
mod l2;
mod submission;
mod waiters;

use std::fmt;
use std::sync::{Arc, Weak};

use cuprous_cuda_sys::driver as sys;

pub(crate) use ambient::Lent;
pub(crate) use captors::{Captor, Captors};
pub use completion::Completion;
pub use create::Priority;
#[cfg(feature = "cudarc")]
pub(crate) use create::on_any_thread;
pub use event::{Event, EventOptions};
pub use l2::L2Policy;
pub use submission::Submission;
pub(crate) use waiters::Waiters;

use crate::device::{Context, thread};
use crate::graph::Branch;
use crate::memory::{Allocator, Memory};
use crate::order::{self, Accesses, Mark, Target};
use crate::sync::Sendable;
use crate::{Device, Error, ErrorKind, Result};

/// A queue of work on a device. Work on one stream runs in order. Work on different streams runs at the
/// same time, unless it touches the same bytes: then it runs in the order in which it was submitted.
///
/// Clones are the same stream, and may be used from any thread. Dropping the last does not wait.
///
/// ```
/// # cuprous_sim::install()?;
/// let gpu = cuprous::Device::new(0)?;
/// let first = gpu.stream()?;
/// let second = gpu.stream()?;
/// let mut x = first.upload(&[1, 2, 3])?;
/// let before = second.duplicate(&x)?; // follows the upload
/// first.fill(&mut x, 0)?; // follows the copy, which reads x
/// assert_eq!(first.download(&before)?, [1, 2, 3]);
/// assert_eq!(second.download(&x)?, [0, 0, 0]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Stream(Arc<Inner>);

struct Inner {
    context: &'static Context,
    raw: Sendable<sys::CUstream>,
    kind: Kind,
}

/// Refers to a stream without keeping it alive.
#[derive(Clone, Default)]
pub(crate) struct WeakStream(Weak<Inner>);

impl WeakStream {
    pub(crate) fn upgrade(&self) -> Option<Stream> {
        self.0.upgrade().map(Stream)
    }
}

enum Kind {
    Live(create::Live),
    Capturing(Branch),
}

impl Stream {
    /// The device that runs this stream's work.
    #[inline]
    pub fn device(&self) -> Device {
        Device(self.0.context)
    }

    /// The driver's handle, valid while the stream lives. Work that is enqueued on it is ordered with
    /// other streams only if it goes through [`Stream::submit`]. In a capture, use it only inside that.
    pub fn as_raw(&self) -> sys::CUstream {
        self.0.raw.0
    }

    /// Whether work given to this stream goes into a graph instead of running.
    #[inline]
    pub fn is_capturing(&self) -> bool {
        self.branch().is_some()
    }

    /// A number that all the streams of one capture or conditional body share. Later ones have larger numbers.
    #[inline]
    pub fn capture_id(&self) -> Option<u64> {
        self.branch().map(|branch| branch.recording.id)
    }

    /// A stream whose work runs now: this one or, in a capture, one of the device's own.
    ///
    /// Captured work may run many times or never. Allocate and fill here whatever must be valid
    /// regardless, such as checked indices or a plan's tables.
    ///
    /// ```
    /// # cuprous_sim::install()?;
    /// let stream = cuprous::Device::new(0)?.stream()?;
    /// let (_graph, table) = stream.capture_returning(|s| s.outside_capture()?.upload(&[2, 3, 5]))?;
    /// assert_eq!(stream.download(&table)?, [2, 3, 5]); // with no replay
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn outside_capture(&self) -> Result<&Self> {
        match &self.0.kind {
            Kind::Live(live) if !live.captors.include_this_thread() => Ok(self),
            _ => self.device().setup_stream(),
        }
    }

    /// Waits for all the work on this stream.
    ///
    /// # Errors
    /// Returns the fault of any earlier work on the device. Fails in a capture.
    #[doc(alias = "cuStreamSynchronize")]
    pub fn synchronize(&self) -> Result<()> {
        let (timeline, raw) = self.live("synchronising")?;
        let _current = timeline.context.enter()?;
        let end = timeline.end();
        // SAFETY: the stream is alive, and its context is current.
        unsafe { sys::cuStreamSynchronize(raw) }?;
        end.set_finished();
        timeline.context.sweep();
        Ok(())
    }

    /// Whether all the work on this stream has finished. Does not wait.
    ///
    /// # Errors
    /// As for [`Stream::synchronize`].
    #[doc(alias = "cuStreamQuery")]
    pub fn is_idle(&self) -> Result<bool> {
        let (timeline, raw) = self.live("a query")?;
        let _current = timeline.context.enter()?;
        let end = timeline.end();
        // SAFETY: the stream is alive, and its context is current.
        match unsafe { sys::cuStreamQuery(raw) } {
            Err(error) if error.status() == Some(sys::CUresult::CUDA_ERROR_NOT_READY) => return Ok(false),
            other => other?,
        }
        end.set_finished();
        timeline.context.sweep();
        Ok(true)
    }

    /// Enqueues raw work, in order with everything else that touches the same memory. Every copy, launch
    /// and library call in this crate goes through here, and so can your own.
    ///
    /// `work` gets the stream's handle, with its context current. It works in a capture too. Calls into
    /// this crate are refused inside it, so allocate first. [`Stream::begin_submission`] gives a guard instead.
    ///
    /// ```
    /// # cuprous_sim::install()?;
    /// use cuprous::{Accesses, Buffer, Device, Result, Stream, sys};
    ///
    /// fn clear(stream: &Stream, buffer: &mut Buffer<u8>) -> Result<()> {
    ///     let len = buffer.len();
    ///     let mut accesses = Accesses::new();
    ///     let address = accesses.overwrite(buffer);
    ///     // SAFETY: the memset stays on the given stream, and sets exactly the declared bytes.
    ///     unsafe { stream.submit(accesses, |raw| Ok(sys::cuMemsetD8Async(address, 0, len, raw)?)) }
    /// }
    ///
    /// let gpu = Device::new(0)?;
    /// let stream = gpu.stream()?;
    /// let mut x = stream.upload(&[1, 2, 3])?;
    /// clear(&gpu.stream()?, &mut x)?;
    /// assert_eq!(stream.download(&x)?, [0, 0, 0]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// Fails without running `work` if a host guard covers the memory, or this device cannot reach it.
    /// If `work` fails, the memory counts as unchanged. If it panics, what it writes [fails late](crate::LateStatus).
    ///
    /// # Safety
    /// - What `work` enqueues is on the given stream, or is joined to it before `work` returns.
    /// - It reads and writes no buffer but as `accesses` declares, and anything else that it needs stays
    ///   valid until it has run, or for the life of the graph. [`Accesses::keep_alive`] sees to that.
    /// - In a capture that holds at every replay, and nothing counts on the work having run at all.
    /// - `work` does not begin or end a capture, destroy the stream, or leave another context current.
    #[inline]
    pub unsafe fn submit<R>(
        &self,
        mut accesses: Accesses<'_>,
        work: impl FnOnce(sys::CUstream) -> Result<R>,
    ) -> Result<R> {
        self.run(&mut accesses, work).map_err(|error| self.device().name_shortage(error))
    }

    /// Enqueues raw work that spans several streams, of one device or many, such as an NCCL group.
    /// Every stream is ordered against all of `accesses`. The first one's context is current in `work`.
    ///
    /// # Errors
    /// As for [`Stream::submit`]. A capture can only be the one stream.
    ///
    /// # Safety
    /// As for [`Stream::submit`], with the work on any of `streams`.
    pub unsafe fn submit_all<R>(
        streams: &[&Self],
        mut accesses: Accesses<'_>,
        work: impl FnOnce() -> Result<R>,
    ) -> Result<R> {
        if let [only] = streams {
            return only.run(&mut accesses, |_| work());
        }
        let targets = streams.iter().map(|stream| stream.running("a submission to several streams"));
        let targets = targets.collect::<Result<Vec<_>>>()?;
        accesses.tell_readers(None)?;
        order::submit_all(&targets, &mut accesses, work)
    }

    /// This stream's one value of type `T`, made by `init` on first use and dropped with the stream.
    /// Library wrappers keep their workspaces here. Each stream of a capture has values of its own.
    ///
    /// As for [`Device::local`], the context is current in `init`, and `T` should be a private type.
    /// A value that holds a clone of its stream keeps both alive for good.
    pub fn local<T: Send + Sync + 'static>(&self, init: impl FnOnce() -> Result<T>) -> Result<Arc<T>> {
        thread::check()?;
        let init = || self.0.context.enter().and_then(|_current| init());
        match &self.0.kind {
            Kind::Live(live) => live.locals.get(init),
            Kind::Capturing(branch) => branch.locals.get(init),
        }
    }

    /// [`Stream::submit`] for this crate, where the unsafe calls inside `work` carry the reasons.
    #[inline]
    pub(crate) fn run<R>(
        &self,
        accesses: &mut Accesses<'_>,
        work: impl FnOnce(sys::CUstream) -> Result<R>,
    ) -> Result<R> {
        let raw = self.0.raw.0;
        match &self.0.kind {
            Kind::Live(live) => {
                live.captors.check()?;
                accesses.tell_readers(None)?;
                order::submit((live.timeline, raw), accesses, || work(raw)).map(|(result, _)| result)
            }
            Kind::Capturing(branch) => branch.record(self, accesses, None, || work(raw)),
        }
    }

    #[inline]
    pub(crate) fn allocate(&self, bytes: usize) -> Result<Memory> {
        match &self.0.kind {
            Kind::Live(live) => Allocator::allocate((live.timeline, self.0.raw.0), bytes),
            Kind::Capturing(branch) => branch.allocate(bytes),
        }
    }

    /// The timeline and handle of a live stream, or the refusal of `what` in a capture.
    #[inline]
    pub(crate) fn live(&self, what: impl std::fmt::Display) -> Result<Target> {
        match &self.0.kind {
            Kind::Live(live) => Ok((live.timeline, self.0.raw.0)),
            Kind::Capturing(_) => Err(Error::new(
                ErrorKind::InvalidState,
                format!("{what} is not possible in a capture, where nothing runs; do it outside"),
            )),
        }
    }

    /// [`Stream::live`] for new work, which a thread cannot give to a stream that it is capturing.
    #[inline]
    pub(crate) fn running(&self, what: &str) -> Result<Target> {
        if let Kind::Live(live) = &self.0.kind {
            live.captors.check()?;
        }
        self.live(what)
    }

    /// Refers to the [origin](Stream::origin).
    pub(crate) fn weak_origin(&self) -> WeakStream {
        self.branch()
            .map_or_else(|| WeakStream(Arc::downgrade(&self.0)), |branch| branch.recording.origin.clone())
    }

    /// A position after everything on the stream, other code's work included.
    pub(crate) fn mark(&self, what: &str) -> Result<Mark> {
        order::submit(self.live(what)?, &mut Accesses::new(), || Ok(())).map(|((), mark)| mark)
    }

    #[inline]
    pub(crate) fn branch(&self) -> Option<&Branch> {
        match &self.0.kind {
            Kind::Live(_) => None,
            Kind::Capturing(branch) => Some(branch),
        }
    }

    pub(crate) fn capturing(branch: Branch) -> Self {
        let private = &branch.recording.stream.0;
        Self(Arc::new(Inner { context: private.context, raw: private.raw, kind: Kind::Capturing(branch) }))
    }
}

impl fmt::Debug for Stream {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Stream")
            .field("device", &self.0.context.ordinal)
            .field("raw", &self.0.raw.0)
            .field("capturing", &self.is_capturing())
            .finish()
    }
}
