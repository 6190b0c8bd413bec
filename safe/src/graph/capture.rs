//! Beginning and ending a capture, and naming places in it.

use std::ptr;
use std::sync::Arc;

use cuprous_cuda_sys::driver as sys;

use super::promise::Promise;
use super::raw::Template;
use super::recording::{Branch, Recording};
use super::step::Step;
use super::{Arena, Graph};
use crate::device::thread;
use crate::late::Act;
use crate::stream::WeakStream;
use crate::sync::Handle;
use crate::watch::Occasion;
use crate::{Device, Error, ErrorKind, Result, Stream};

/// A place in a graph, for [explicit edges](Stream::node) and for [changing a launch](Graph::set_launch).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Node {
    pub(super) capture: u64,
    pub(super) step: usize,
}

/// A finished capture.
pub(super) struct Captured {
    pub(super) id: u64,
    pub(super) origin: WeakStream,
    pub(super) steps: Vec<Step>,
    pub(super) acts: Vec<Act>,
    /// Absent if the capture went into a graph that something else owns.
    pub(super) template: Option<Template>,
}

/// A private stream that is capturing. The capture ends however this goes away.
struct Capturing {
    recording: Arc<Recording>,
    owns_graph: bool,
    ended: bool,
}

impl Capturing {
    fn end(&mut self) -> Result<(Captured, Vec<Promise>)> {
        self.ended = true;
        if thread::forked() {
            thread::check()?;
        }
        let (stream, mut graph) = (&self.recording.stream, ptr::null_mut());
        let context = stream.device().0;
        let _current = context.make_current();
        let closed = self.recording.close();
        let promises = std::mem::take(&mut *self.recording.promises.lock());
        let editing = self.recording.editing.lock();
        // SAFETY: the stream is capturing, and the recording is closed, so no other thread uses it.
        let ended = unsafe { sys::cuStreamEndCapture(stream.as_raw(), &mut graph) };
        drop(editing);
        let template = (self.owns_graph && !graph.is_null()).then(|| Template(context, Handle(graph)));
        let (steps, acts) = closed?;
        ended?;
        let (id, origin) = (self.recording.id, self.recording.origin.clone());
        Ok((Captured { id, origin, steps, acts, template }, promises))
    }
}

impl Drop for Capturing {
    fn drop(&mut self) {
        if !self.ended {
            // The closure's own error or panic is the one that matters.
            let _ = self.end();
        }
    }
}

/// Captures what `record` submits, into a new graph or else into `body`. Meanwhile the stream `begun_on`, if it
/// is still alive, refuses this thread's work.
///
/// # Safety
/// `body`, if given, is an empty graph that belongs to a node of that recording, which outlasts this call.
pub(super) unsafe fn capture<R>(
    device: Device,
    begun_on: Option<&Stream>,
    arena: &Arena,
    body: Option<(sys::CUgraph, &Recording)>,
    record: impl FnOnce(&Stream) -> Result<R>,
) -> Result<(Captured, R)> {
    let _captor = begun_on.map(Stream::set_aside).transpose()?;
    let origin = begun_on.map(Stream::weak_origin).unwrap_or_default();
    let recording = Recording::new(device, origin, arena, body.map(|(_, parent)| parent))?;
    let stream = Stream::capturing(recording.branch()?);
    // Relaxed mode leaves allocation, module loading and other threads alone.
    let (current, mode) = (device.enter()?, sys::CUstreamCaptureMode::CU_STREAM_CAPTURE_MODE_RELAXED);
    let open = device.0.open_capture(body.is_some())?;
    let editing = recording.editing.lock();
    // SAFETY: the stream is new and private, and the caller vouches for `body`.
    unsafe {
        match body {
            None => sys::cuStreamBeginCapture_v2(stream.as_raw(), mode),
            Some((body, _)) => {
                sys::cuStreamBeginCaptureToGraph(stream.as_raw(), body, ptr::null(), ptr::null(), 0, mode)
            }
        }
    }?;
    drop((editing, current));
    let mut capturing = Capturing { recording, owns_graph: body.is_none(), ended: false };
    let scope = stream.enter_lent();
    let value = record(&stream)?;
    capturing.recording.watches.tell(Occasion::CaptureEnd(&stream))?;
    drop(scope);
    // Its workspaces become temporaries, which other graphs of the arena can share.
    drop(stream);
    let (captured, promises) = capturing.end()?;
    drop(open);
    // SAFETY: the graph is in `captured`, or else the caller vouches for it.
    promises.into_iter().try_for_each(|promise| unsafe { promise.keep(&capturing.recording) })?;
    Ok((captured, value))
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
    /// [`Error::other`].
    ///
    /// # Errors
    /// Returns the closure's error. After that, or a panic, every stream is as usable as before.
    #[doc(alias = "cuStreamBeginCapture", alias = "cuGraphInstantiate")]
    pub fn capture(&self, record: impl FnOnce(&Self) -> Result<()>) -> Result<Graph> {
        self.capture_returning(record).map(|(graph, ())| graph)
    }

    /// Captures as [`Stream::capture`] does, and also returns the closure's value, such as a buffer that each
    /// replay fills.
    pub fn capture_returning<R>(&self, record: impl FnOnce(&Self) -> Result<R>) -> Result<(Graph, R)> {
        self.capture_in(&Arena::new(), record)
    }

    /// Captures as [`Stream::capture_returning`] does, with temporaries from `arena`.
    pub fn capture_in<R>(
        &self,
        arena: &Arena,
        record: impl FnOnce(&Self) -> Result<R>,
    ) -> Result<(Graph, R)> {
        // SAFETY: no body is given.
        let (captured, value) = unsafe { capture(self.device(), Some(self), arena, None, record) }?;
        Ok((Graph::new(captured)?, value))
    }

    /// In a capture, adds the work that `record` submits so that it follows `after`, and whatever its
    /// accesses conflict with, and nothing else. Gives the place of its end.
    ///
    /// # Errors
    /// Fails outside a capture, and for a node of another. A conditional's body is a capture of its own.
    #[doc(alias = "cuGraphAddKernelNode", alias = "cuGraphAddDependencies")]
    pub fn node(&self, after: &[Node], record: impl FnOnce(&Self) -> Result<()>) -> Result<Node> {
        let branch = self.in_capture("a node")?.sibling()?;
        branch.wait(after)?;
        let stream = Self::capturing(branch);
        let _scope = stream.enter_lent();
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
                format!("{what} needs the stream that `capture` lends to its closure"),
            )
        })
    }
}
