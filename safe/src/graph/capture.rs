//! Beginning and ending a capture, and naming places in it.

use std::fmt;
use std::sync::Arc;

use super::open::{Body, Captured, Open};
use super::recording::Recording;
use super::{Branch, Graph, Update};
use crate::stream::{Captor, Lent};
use crate::watch::Occasion;
use crate::{Arena, Device, Error, ErrorKind, Partition, Result, Stream};

/// A place in a graph, for [explicit edges](Stream::node) and for [changing a launch](Graph::set_launch).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Node {
    pub(super) capture: u64,
    pub(super) step: usize,
}

/// A capture in progress, for code that begins one in one function and ends it in another. All that
/// [`Stream::capture`] says holds for it.
///
/// ```
/// # cuprous_sim::install()?;
/// let stream = cuprous::Device::new(0)?.stream()?;
/// let mut x = stream.zeros::<u32>(2)?;
/// let capture = stream.begin_capture()?;
/// capture.stream().fill(&mut x, 7)?;
/// let graph = capture.finish()?;
/// assert_eq!(stream.download(&x)?, [0, 0]);
/// stream.replay(&graph)?;
/// assert_eq!(stream.download(&x)?, [7, 7]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// Any thread can record into it, finish it or drop it, and several can end in any order. Until it ends, the thread
/// that *began* it is inside it: that thread's [ambient](Stream::ambient) work is recorded, and its work on the
/// stream that it was begun on is refused.
///
/// Dropping it discards what was recorded. If it is forgotten the capture never ends, so that thread stays inside,
/// [`Device::between_captures`] fails, and the device's dropped modules stay loaded.
#[must_use = "dropping a capture discards it"]
pub struct Capture {
    stream: Lent,
    closer: Closer,
    open: Arc<Open>,
    _captor: Option<Captor>,
}

/// Has a recording refuse work as soon as its [`Capture`] is gone, even if the driver's capture must end later.
struct Closer(Arc<Recording>);

impl Drop for Closer {
    fn drop(&mut self) {
        self.0.close();
    }
}

impl Capture {
    /// Begins a capture into a new graph. Until it ends, the stream `begun_on` refuses this thread's work.
    pub(super) fn begin(
        device: Device,
        partition: Option<Partition>,
        begun_on: Option<&Stream>,
        arena: &Arena,
    ) -> Result<Self> {
        // SAFETY: no body is given.
        unsafe { Self::begin_into(device, partition, begun_on, arena, None) }
    }

    /// # Safety
    /// The graph of `body` is empty, and belongs to a node of its parent.
    pub(super) unsafe fn begin_into(
        device: Device,
        partition: Option<Partition>,
        begun_on: Option<&Stream>,
        arena: &Arena,
        body: Option<Body>,
    ) -> Result<Self> {
        let captor = begun_on.map(Stream::set_aside).transpose()?.flatten();
        let origin = begun_on.map(Stream::weak_origin).unwrap_or_default();
        let parent = body.as_ref().map(|body| &*body.parent.recording);
        let recording = Recording::new(device, partition, origin, arena, parent)?;
        let stream = Stream::capturing(Branch::new(&recording)?);
        // SAFETY: the recording is new, and the caller vouches for `body`.
        let open = unsafe { Open::begin(Arc::clone(&recording), body) }?;
        Ok(Self { stream: Lent::new(stream), closer: Closer(recording), open, _captor: captor })
    }

    /// The stream whose work is recorded. It and its clones refuse work once the capture has ended.
    pub fn stream(&self) -> &Stream {
        &self.stream
    }

    /// Ends the capture, and gives its graph.
    ///
    /// # Errors
    /// Fails if the capture is broken, if a conditional's body is unfinished, and in a submission or a callback.
    /// The capture is then discarded.
    #[doc(alias = "cuStreamEndCapture", alias = "cuGraphInstantiate", alias = "end_capture")]
    pub fn finish(self) -> Result<Graph> {
        Graph::new(self.end()?)
    }

    /// Ends the capture, and makes its work that of `graph`, as [`Graph::recapture`] does.
    ///
    /// # Errors
    /// As for [`Capture::finish`], or if the graph is another device's. The graph is then unchanged. If the driver
    /// cannot build the new one, replays are refused until a later call succeeds.
    #[doc(alias = "cuGraphExecUpdate")]
    pub fn finish_into(self, graph: &mut Graph) -> Result<Update> {
        if self.stream.device() != graph.device() {
            let here = self.stream.device().ordinal();
            let there = graph.device().ordinal();
            return Err(Error::invalid(format!(
                "a capture on device {here} cannot update a graph of device {there}"
            )));
        }
        graph.replace(self.end()?)
    }

    pub(super) fn end(self) -> Result<Captured> {
        let recording = Arc::clone(&self.open.recording);
        recording.watches.tell(Occasion::CaptureEnd(&self.stream))?;
        // Its workspaces become temporaries, which other graphs of the arena can share.
        drop(self.stream);
        drop(self.closer);
        let Some(open) = Arc::into_inner(self.open) else {
            let message = "the capture is broken: a conditional body was unfinished at its end";
            return Err(Error::new(ErrorKind::InvalidState, message));
        };
        let _parent = open.parent();
        let (captured, promises) = open.end()?;
        // SAFETY: the graph is in `captured`, or else in the parent, which is still open.
        promises.into_iter().try_for_each(|promise| unsafe { promise.keep(&recording) })?;
        Ok(captured)
    }
}

impl fmt::Debug for Capture {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Capture").field("stream", self.stream()).finish_non_exhaustive()
    }
}

impl Stream {
    /// Records the work that `record` submits to the stream that it is lent, and returns it as a graph for
    /// this stream's device. Nothing runs until the graph is [replayed](Stream::replay).
    ///
    /// The graph keeps alive all that it uses. Allocating, dropping, uploading, compiling and library calls
    /// work inside; what needs a result, such as a download, is refused. Memory that is allocated and
    /// dropped inside is reused within the graph, so allocate the graph's inputs before the capture.
    /// Reading what only the graph writes is an error until a replay has written it.
    ///
    /// The lent stream can be cloned and used from other threads. Once the closure returns, it refuses work.
    /// Until then `self` refuses this thread's work, which would be missing from the graph. Work on any other
    /// stream runs at once, and is not recorded. The closure can fail with an error of your own type through
    /// [`Error::other`]. Where a closure does not fit, use [`Stream::begin_capture`].
    ///
    /// ```
    /// # cuprous_sim::install()?;
    /// let stream = cuprous::Device::new(0)?.stream()?;
    /// let mut x = stream.upload(&[1, 2, 3])?;
    /// let rotate = stream.capture(|s| {
    ///     let old = s.duplicate(&x)?; // a temporary, whose memory the graph keeps
    ///     s.copy(old.slice(1..)?, x.slice_mut(..2)?)?;
    ///     s.copy(old.slice(..1)?, x.slice_mut(2..)?)
    /// })?;
    /// assert_eq!(stream.download(&x)?, [1, 2, 3]);
    ///
    /// stream.replay(&rotate)?;
    /// stream.replay(&rotate)?;
    /// assert_eq!(stream.download(&x)?, [3, 1, 2]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// Returns the closure's error. After that, or a panic, every stream is as usable as before.
    #[doc(alias = "cuStreamBeginCapture", alias = "cuGraphInstantiate")]
    pub fn capture(&self, record: impl FnOnce(&Self) -> Result<()>) -> Result<Graph> {
        self.capture_returning(record).map(|(graph, ())| graph)
    }

    /// Captures as [`Stream::capture`] does, and also returns the closure's value, such as a buffer that each
    /// replay fills.
    ///
    /// ```
    /// # cuprous_sim::install()?;
    /// let stream = cuprous::Device::new(0)?.stream()?;
    /// let (graph, sevens) = stream.capture_returning(|s| s.full(2, 7u32))?;
    /// assert!(stream.download(&sevens).is_err()); // nothing has written it yet
    /// stream.replay(&graph)?;
    /// assert_eq!(stream.download(&sevens)?, [7, 7]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn capture_returning<R>(&self, record: impl FnOnce(&Self) -> Result<R>) -> Result<(Graph, R)> {
        self.capture_in(&Arena::new(), record)
    }

    /// Captures as [`Stream::capture_returning`] does, with temporaries from `arena`.
    pub fn capture_in<R>(
        &self,
        arena: &Arena,
        record: impl FnOnce(&Self) -> Result<R>,
    ) -> Result<(Graph, R)> {
        let capture = self.begin_capture_in(arena)?;
        let value = record(capture.stream())?;
        Ok((capture.finish()?, value))
    }

    /// Begins a capture that lasts until the result is [finished](Capture::finish) or dropped.
    ///
    /// # Errors
    /// Fails in a submission, a callback or [`Device::between_captures`].
    #[doc(alias = "cuStreamBeginCapture")]
    pub fn begin_capture(&self) -> Result<Capture> {
        self.begin_capture_in(&Arena::new())
    }

    /// Begins a capture as [`Stream::begin_capture`] does, with temporaries from `arena`.
    pub fn begin_capture_in(&self, arena: &Arena) -> Result<Capture> {
        Capture::begin(self.device(), self.partition(), Some(self), arena)
    }

    /// In a capture, adds the work that `record` submits so that it follows `after`, and whatever its
    /// accesses conflict with, and nothing else. Gives the place of its end.
    ///
    /// ```
    /// # cuprous_sim::install()?;
    /// let stream = cuprous::Device::new(0)?.stream()?;
    /// let (sender, log) = std::sync::mpsc::channel();
    /// let say = |word| {
    ///     let sender = sender.clone();
    ///     move || _ = sender.send(word)
    /// };
    /// let graph = stream.capture(|s| {
    ///     let left = s.node(&[], |s| s.callback(say("part")))?;
    ///     let right = s.node(&[], |s| s.callback(say("part")))?;
    ///     s.node(&[left, right], |s| s.callback(say("whole")))?;
    ///     Ok(())
    /// })?;
    /// stream.replay(&graph)?;
    /// stream.synchronize()?;
    /// assert_eq!(log.try_iter().collect::<Vec<_>>(), ["part", "part", "whole"]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// Fails outside a capture, and for a node of another. A conditional's body is a capture of its own.
    #[doc(alias = "cuGraphAddKernelNode", alias = "cuGraphAddDependencies")]
    pub fn node(&self, after: &[Node], record: impl FnOnce(&Self) -> Result<()>) -> Result<Node> {
        let branch = self.in_capture("a node")?.sibling()?;
        branch.wait(after)?;
        let stream = Lent::new(Self::capturing(branch));
        record(&stream)?;
        stream.last_node()
    }

    /// In a capture, the place of the last work on this stream.
    ///
    /// # Errors
    /// Fails outside a capture.
    pub fn last_node(&self) -> Result<Node> {
        self.in_capture("a node")?.last_node()
    }

    pub(super) fn in_capture(&self, what: &str) -> Result<&Branch> {
        self.branch().ok_or_else(|| {
            Error::new(
                ErrorKind::InvalidState,
                format!(
                    "{what} needs the stream that `capture` lends to its closure, or that of a `Capture`"
                ),
            )
        })
    }
}
