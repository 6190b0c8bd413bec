//! A capture in progress: its steps so far, and who may add to them.

use std::collections::HashMap;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::sync::{Arc, OnceLock, Weak};

use smallvec::SmallVec;

use super::open::Open;
use super::promise::Promise;
use super::raw::{self, Nodes};
use super::step::Step;
use crate::device::thread;
use crate::late::Act;
use crate::memory::arena::Scratch;
use crate::order::{History, Position};
use crate::stream::{Captors, WeakStream};
use crate::sync::{Deadline, Latched, Lock, TimedLatch, rank};
use crate::watch::InCapture;
use crate::{Arena, Device, Error, ErrorKind, Partition, Priority, Result, Stream};

/// A step, and the branch that it is on.
#[derive(Clone, Copy)]
pub(super) struct Place {
    pub(super) branch: usize,
    pub(super) step: usize,
}

impl Position for Place {
    fn timeline_id(self) -> usize {
        self.branch
    }

    fn finished(self) -> bool {
        false
    }
}

pub(crate) struct Recording {
    pub(crate) id: u64,
    /// The private stream. Only its handle is used.
    pub(crate) stream: Stream,
    pub(super) scratch: Arc<Scratch>,
    /// The stream that the outermost capture was begun on.
    pub(crate) origin: WeakStream,
    /// The threads that are in a body or another capture that was begun on one of this one's streams.
    pub(crate) captors: Captors,
    pub(crate) watches: InCapture,
    /// Added to with `state` locked.
    pub(super) promises: Lock<Vec<Promise>>,
    /// Whether it is that of a conditional's body.
    pub(super) is_body: bool,
    pub(super) has_timestamps: AtomicBool,
    /// Whether a launch in it, or in a graph within it, has a priority of its own.
    pub(super) has_priorities: AtomicBool,
    /// Whether it, or a graph within it, is of a partition.
    pub(super) has_partitions: AtomicBool,
    /// The driver's capture, once it has begun.
    pub(super) open: OnceLock<Weak<Open>>,
    closed: AtomicBool,
    /// Why the steps may not describe the driver's graph. It is set with `state` locked, or with a share of `open`,
    /// so the capture's end cannot miss it.
    broken: OnceLock<Error>,
    state: TimedLatch<State, { rank::RECORDING }>,
    /// Held, after `state`, across each driver call on the graph. The driver does not lock a graph, and the
    /// body of a conditional is part of its parent, so their recordings share this.
    pub(super) editing: Arc<TimedLatch<(), { rank::EDITING }>>,
}

#[derive(Default)]
pub(super) struct State {
    pub(super) steps: Vec<Step>,
    /// In the order of the calls.
    pub(super) acts: Vec<Act>,
    /// Each branch's last step.
    pub(super) tails: Vec<Option<usize>>,
    /// By allocation. The steps keep each one alive, so an id is never reused.
    pub(super) histories: HashMap<usize, History<Place>>,
    /// What the private stream's next work would follow.
    pub(super) frontier: Nodes,
}

impl State {
    /// A step on `branch` that follows its tail and `others`, and adds no node yet.
    pub(super) fn push(&mut self, branch: usize, others: impl IntoIterator<Item = usize>) -> usize {
        let mut after: SmallVec<[usize; 2]> = self.tails[branch].into_iter().chain(others).collect();
        after.sort_unstable();
        after.dedup();
        let mut nodes: Nodes =
            after.iter().flat_map(|&step| self.steps[step].nodes.iter().copied()).collect();
        nodes.sort_unstable();
        nodes.dedup();
        self.steps.push(Step { after, nodes, ..Step::default() });
        *self.tails[branch].insert(self.steps.len() - 1)
    }
}

impl Recording {
    pub(super) fn new(
        device: Device,
        partition: Option<Partition>,
        origin: WeakStream,
        arena: &Arena,
        parent: Option<&Self>,
    ) -> Result<Arc<Self>> {
        static COUNT: AtomicU64 = AtomicU64::new(0);
        // A kernel keeps the multiprocessors of the stream that it was captured on.
        let stream = device.stream_in(partition, Priority::NORMAL)?;
        let id = COUNT.fetch_add(1, Ordering::Relaxed);
        let scratch = Scratch::open(arena);
        let editing = parent.map(|parent| Arc::clone(&parent.editing)).unwrap_or_default();
        Ok(Arc::new(Self {
            id,
            stream,
            scratch,
            origin,
            captors: Captors::default(),
            watches: InCapture::default(),
            promises: Lock::default(),
            is_body: parent.is_some(),
            has_timestamps: AtomicBool::new(false),
            has_priorities: AtomicBool::new(false),
            has_partitions: AtomicBool::new(partition.is_some()),
            open: OnceLock::new(),
            closed: AtomicBool::new(false),
            broken: OnceLock::new(),
            state: TimedLatch::default(),
            editing,
        }))
    }

    pub(crate) fn is_closed(&self) -> bool {
        self.closed.load(Ordering::Acquire)
    }

    /// Refuses further work. A step that is under way is finished first by whoever wants an [`Editor`].
    pub(super) fn close(&self) {
        self.closed.store(true, Ordering::Release);
    }

    /// Breaks the capture, so that its graph never runs. Gives `error` back.
    pub(super) fn spoil(&self, error: Error) -> Error {
        if !thread::forked() {
            self.broken.get_or_init(|| error.clone());
        }
        error
    }

    pub(super) fn spoil_because(&self, reason: &str) {
        self.spoil(Error::new(ErrorKind::InvalidState, format!("the capture is broken: {reason}")));
    }

    /// Refuses work if the capture has ended or is broken.
    pub(super) fn check(&self) -> Result<()> {
        thread::check()?;
        if self.is_closed() { Err(ended()) } else { self.check_whole() }
    }

    fn check_whole(&self) -> Result<()> {
        self.broken.get().cloned().map_or(Ok(()), Err)
    }

    /// The steps, for adding one that has no nodes.
    pub(super) fn state(&self) -> Result<Latched<'_, State, { rank::RECORDING }>> {
        self.check()?;
        let state = self.state.lock()?;
        self.check().map(|()| state)
    }

    /// The steps and the private stream, whether or not the capture still takes work.
    pub(super) fn editor(&self) -> Result<Editor<'_>> {
        let state = self.state.lock()?;
        Ok(Editor { _editing: self.editing.lock()?, state, recording: self })
    }

    /// For a thread that has an [`Editor`], and is about to let the user have it.
    pub(super) fn set_deadlines(&self) -> [Deadline<'_>; 2] {
        [self.state.set_deadline(), self.editing.set_deadline()]
    }

    /// Keeps the driver's graph alive until the result drops. The capture cannot succeed meanwhile.
    pub(super) fn loosen(&self) -> Result<Loose> {
        self.check()?;
        let open = self.open.get().and_then(Weak::upgrade).ok_or_else(ended)?;
        Ok(Loose { open, joined: false })
    }
}

fn ended() -> Error {
    Error::new(ErrorKind::InvalidState, "this stream belongs to a capture that has ended")
}

/// Keeps other threads off a recording's steps, its private stream and the driver's graph.
pub(super) struct Editor<'a> {
    _editing: Latched<'a, (), { rank::EDITING }>,
    pub(super) state: Latched<'a, State, { rank::RECORDING }>,
    pub(super) recording: &'a Recording,
}

impl Editor<'_> {
    /// Has the private stream follow every branch, so that its capture can end. Its context must be current.
    pub(super) fn join_branches(&mut self) -> Result<()> {
        self.recording.check_whole()?;
        let State { steps, tails, frontier, .. } = &*self.state;
        let mut ends: Nodes = tails.iter().flatten().flat_map(|&tail| steps[tail].nodes.clone()).collect();
        ends.sort_unstable();
        ends.dedup();
        if ends == *frontier {
            return Ok(());
        }
        // SAFETY: no other thread is using the stream, and the nodes came from it.
        unsafe { raw::set_frontier(self.recording.stream.as_raw(), &ends) }
    }

    /// Takes the steps and the acts out of a recording that is closed.
    pub(super) fn into_steps(mut self) -> (Vec<Step>, Vec<Act>) {
        let State { steps, acts, .. } = std::mem::take(&mut *self.state);
        (steps, acts)
    }
}

/// A conditional node that is not yet joined to its graph. If it stays so, the graph must never run.
pub(super) struct Loose {
    pub(super) open: Arc<Open>,
    pub(super) joined: bool,
}

impl Drop for Loose {
    fn drop(&mut self) {
        if !self.joined {
            self.open.recording.spoil_because("a conditional body failed");
        }
    }
}
