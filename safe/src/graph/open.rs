//! The driver's side of a capture: beginning it, and ending it exactly once, from wherever its last share goes.

use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::{mem, ptr};

use cuprous_cuda_sys::driver as sys;

use super::promise::Promise;
use super::raw::Template;
use super::recording::Recording;
use super::step::Step;

use crate::device::{Admission, thread};
use crate::late::Act;
use crate::stream::WeakStream;
use crate::sync::Sendable;
use crate::{Partition, Result};

/// A finished capture.
pub(super) struct Captured {
    pub(super) id: u64,
    pub(super) origin: WeakStream,
    pub(super) partition: Option<Partition>,
    pub(super) steps: Vec<Step>,
    pub(super) acts: Vec<Act>,
    pub(super) has_timestamps: bool,
    pub(super) has_priorities: bool,
    pub(super) has_partitions: bool,
    /// Absent if the capture went into a graph that something else owns.
    pub(super) template: Option<Template>,
}

/// The graph of a conditional's body, and the capture that has its node.
pub(super) struct Body {
    pub(super) graph: sys::CUgraph,
    pub(super) parent: Arc<Open>,
}

/// A private stream that is capturing. A conditional that is being added has a share, as the graph must outlast
/// that. So nobody waits for a body to end: the last share to go abandons the capture.
pub(super) struct Open {
    pub(super) recording: Arc<Recording>,
    /// Absent once the capture has ended.
    held: Option<Held>,
}

struct Held {
    _admission: Admission,
    parent: Option<Arc<Open>>,
}

type Ended = Result<(Captured, Vec<Promise>)>;

impl Open {
    /// Begins to capture into a new graph, or else into `body`.
    ///
    /// # Safety
    /// The recording is new. The graph of `body` is empty, and belongs to a node of its parent.
    pub(super) unsafe fn begin(recording: Arc<Recording>, body: Option<Body>) -> Result<Arc<Self>> {
        let context = recording.stream.device().0;
        let stream = recording.stream.as_raw();
        let _current = context.enter()?;
        let admission = context.open_capture(body.is_some())?;
        // Relaxed mode leaves allocation, module loading and other threads alone, and lets any thread end it.
        let mode = sys::CUstreamCaptureMode::CU_STREAM_CAPTURE_MODE_RELAXED;
        let editing = recording.editing.lock()?;
        // SAFETY: the stream is new and private, and the caller vouches for `body`.
        unsafe {
            match &body {
                None => sys::cuStreamBeginCapture_v2(stream, mode),
                Some(body) => {
                    sys::cuStreamBeginCaptureToGraph(stream, body.graph, ptr::null(), ptr::null(), 0, mode)
                }
            }
        }?;
        drop(editing);
        let held = Some(Held { _admission: admission, parent: body.map(|body| body.parent) });
        let open = Arc::new(Self { recording, held });
        open.recording.open.get_or_init(|| Arc::downgrade(&open));
        Ok(open)
    }

    /// The capture that this one is a body in.
    pub(super) fn parent(&self) -> Option<Arc<Self>> {
        self.held.as_ref()?.parent.clone()
    }

    /// Ends the capture, whose recording is closed.
    pub(super) fn end(mut self) -> Ended {
        self.try_end()?
    }

    /// The outer error says that the capture is still open, since a submission is in the way.
    fn try_end(&mut self) -> Result<Ended> {
        thread::check()?;
        let recording = &*self.recording;
        let context = recording.stream.device().0;
        let mut graph = ptr::null_mut();
        let _current = context.make_current();
        let mut editor = recording.editor()?;
        let joined = editor.join_branches();
        // SAFETY: the stream is capturing, and the editor keeps other threads off it.
        let ended = unsafe { sys::cuStreamEndCapture(recording.stream.as_raw(), &mut graph) };
        let (steps, acts) = editor.into_steps();
        let held = self.held.take();

        let owns_graph = held.as_ref().is_some_and(|held| held.parent.is_none());
        let template = (owns_graph && !graph.is_null()).then(|| Template(context, Sendable(graph)));
        recording.scratch.close();
        let promises = mem::take(&mut *recording.promises.lock());
        let captured = Captured {
            id: recording.id,
            origin: recording.origin.clone(),
            partition: recording.stream.partition(),
            steps,
            acts,
            has_timestamps: recording.has_timestamps.load(Ordering::Relaxed),
            has_priorities: recording.has_priorities.load(Ordering::Relaxed),
            has_partitions: recording.has_partitions.load(Ordering::Relaxed),
            template,
        };
        Ok(joined.and(ended.map_err(Into::into)).map(|()| (captured, promises)))
    }
}

impl Drop for Open {
    fn drop(&mut self) {
        if self.held.is_none() || self.try_end().is_ok() {
            return;
        }
        let later = Self { recording: Arc::clone(&self.recording), held: self.held.take() };
        self.recording.stream.device().0.end_capture_later(Box::new(later));
    }
}
