//! A finished graph, and running it.

use std::ffi::CString;
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};
use std::{fmt, ptr};

use cuprous_cuda_sys::driver as sys;

use super::open::Captured;
use super::raw::{self, Executable, Template};
use super::recording::Recording;
use super::step::{self, Step, Summary};
use crate::device::{Context, thread};
use crate::late::Act;
use crate::memory::{Allocation, Backing, Memory};
use crate::order::{Access, Mode, Span};
use crate::stream::WeakStream;
use crate::sync::{Lock, Sendable, rank};
use crate::{Accesses, Device, Error, ErrorKind, Partition, Result, Stream};

/// Captured work that [`Stream::replay`] submits with one call.
///
/// It owns a share of every buffer, module and callback that it uses, so any of them, and the graph
/// itself, can be dropped at any time. A replay sees the buffers' contents as they are when it runs.
///
/// ```
/// # cuprous_sim::install()?;
/// let stream = cuprous::Device::new(0)?.stream()?;
/// let mut input = stream.zeros::<u32>(2)?;
/// let mut output = stream.zeros::<u32>(2)?;
/// let graph = stream.capture(|s| s.copy(&input, &mut output))?;
///
/// for values in [[1, 2], [3, 4]] {
///     stream.upload_into(&values, &mut input)?;
///     stream.replay(&graph)?;
///     assert_eq!(stream.download(&output)?, values);
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Graph {
    pub(super) context: &'static Context,
    pub(super) id: u64,
    /// Absent after an update failed halfway.
    pub(super) executable: Option<Executable>,
    pub(super) template: Template,
    /// Held across each driver call on the template that is made through a shared reference.
    template_in_use: Lock<(), { rank::TEMPLATE }>,
    /// The stream that it was captured on.
    pub(super) origin: WeakStream,
    /// That stream's, which a recapture keeps to even if the stream is gone.
    pub(super) partition: Option<Partition>,
    pub(super) steps: Vec<Step>,
    pub(super) acts: Vec<Act>,
    /// Whether the executable was made from this very template, and so knows its nodes.
    pub(super) original: bool,
    pub(super) has_priorities: bool,
    pub(super) has_partitions: bool,
    pub(super) has_timestamps: bool,
    /// Whether it has timestamps, and a replay has been submitted since they were captured.
    pub(super) has_noted_times: AtomicBool,
    pub(super) summary: OnceLock<Summary>,
    /// A byte that every replay writes. That orders replays, and keeps what the steps keep until the last ends.
    pub(super) token: Memory,
}

const TOKEN: Span = Span { start: 0, end: 1, mode: Mode::Write };

/// A token for `steps` whose replays follow those of `previous`.
pub(super) fn token(context: &'static Context, steps: &[Step], previous: Option<&Memory>) -> Memory {
    // SAFETY: the address is only ever tracked, never accessed.
    let token =
        unsafe { Allocation::new(context, TOKEN.start, 1, Backing::Owner(Arc::new(step::kept(steps)))) };
    Memory::new(previous.iter().flat_map(|previous| previous.pending()).fold(token, Allocation::after))
}

impl Captured {
    pub(super) fn take_template(&mut self) -> Result<Template> {
        self.template
            .take()
            .ok_or_else(|| Error::new(ErrorKind::Other, "the driver ended a capture without a graph"))
    }
}

impl Graph {
    pub(super) fn new(mut captured: Captured) -> Result<Self> {
        let mut template = captured.take_template()?;
        Ok(Self {
            context: template.0,
            id: captured.id,
            executable: Some(Executable::new(&mut template, captured.has_priorities)?),
            original: true,
            has_priorities: captured.has_priorities,
            has_partitions: captured.has_partitions,
            has_timestamps: captured.has_timestamps,
            has_noted_times: AtomicBool::new(false),
            summary: OnceLock::new(),
            token: token(template.0, &captured.steps, None),
            template,
            template_in_use: Lock::default(),
            origin: captured.origin,
            partition: captured.partition,
            steps: captured.steps,
            acts: captured.acts,
        })
    }

    /// The device that the graph runs on.
    pub fn device(&self) -> Device {
        Device(self.context)
    }

    /// The driver's description of the graph, for other code to inspect or clone. It is valid until the graph is
    /// dropped or recaptured.
    ///
    /// It must not be changed or destroyed. The driver does not lock it, so it must not be used during another
    /// thread's [`Graph::write_dot`], or while that adds the graph to a capture. A clone owns none of the memory or
    /// modules that its nodes name, and its launches are ordered with nothing.
    pub fn as_raw(&self) -> sys::CUgraph {
        self.template.1.0
    }

    /// The driver's executable, or `None` after an update that failed. It is valid until the graph is dropped or
    /// changed.
    ///
    /// It must not be changed or destroyed, nor used during another thread's replay. Launch it only inside
    /// [`Stream::replay_with`], since any other launch is ordered with nothing.
    #[doc(alias = "CUgraphExec")]
    pub fn executable_as_raw(&self) -> Option<sys::CUgraphExec> {
        self.executable.as_ref().map(|executable| executable.1.0)
    }

    /// The executable and what a replay on `stream` declares, or why there can be none.
    #[inline]
    fn prepare(&self, stream: &Stream) -> Result<(sys::CUgraphExec, Accesses<'_>)> {
        thread::check()?;
        if stream.device() != self.device() {
            let there = self.context.ordinal;
            let here = stream.device().ordinal();
            return Err(Error::invalid(format!(
                "a graph of device {there} cannot run on a stream of device {here}"
            )));
        }
        let Some(executable) = self.executable_as_raw() else {
            return Err(Error::new(
                ErrorKind::InvalidState,
                "an update of this graph failed; capture it again",
            ));
        };
        Ok((executable, self.summary.get_or_init(|| Summary::new(&self.steps, self.acts.clone())).declare()))
    }

    /// Writes the graph to a file in Graphviz's DOT language.
    ///
    /// # Errors
    /// [`ErrorKind::Io`] if the file cannot be written. It then keeps what it held.
    #[doc(alias = "cuGraphDebugDotPrint")]
    pub fn write_dot(&self, path: impl AsRef<Path>) -> Result<()> {
        let _current = self.context.enter()?;
        let path = path.as_ref();
        let failed = |cause: &dyn fmt::Display| {
            Error::new(ErrorKind::Io, format!("cannot write {}: {cause}", path.display()))
        };
        let replacement = crate::file::Replacement::begin(path).map_err(|error| failed(&error))?;
        let name = replacement.path().as_os_str().as_encoded_bytes();
        let name = CString::new(name).map_err(|error| failed(&error))?;
        let in_use = self.template_in_use.lock();
        // SAFETY: the template is locked, and the name ends in a NUL.
        let printed = unsafe { sys::cuGraphDebugDotPrint(self.template.1.0, name.as_ptr(), 0) };
        drop(in_use);
        printed.map_err(|error| failed(&error).with_status_of(error))?;
        // The driver need not report a write that failed.
        let contents = replacement.contents().map_err(|error| failed(&error))?;
        if contents.is_some_and(|dot| !dot.trim_ascii_end().ends_with(b"}")) {
            return Err(failed(&"the driver wrote only a part of it; the disk may be full"));
        }
        replacement.commit().map_err(|error| failed(&error))
    }
}

impl Stream {
    /// Submits a graph. It is ordered like any other work, by all that it reads and writes, and after the
    /// graph's earlier replays. In a capture, a copy of it becomes a child graph.
    ///
    /// # Errors
    /// Fails if the graph is another device's, or a host guard covers memory that it uses. The driver
    /// refuses a child graph that has conditional nodes. One with timestamps is refused too, and one may be refused
    /// if it shares its parent's [`Arena`](crate::Arena).
    #[doc(alias = "cuGraphLaunch", alias = "cuGraphAddChildGraphNode")]
    pub fn replay(&self, graph: &Graph) -> Result<()> {
        let Some(branch) = self.branch() else {
            // SAFETY: this is one launch of the executable on the stream, which nothing else is using.
            return unsafe {
                self.replay_with(graph, |executable, stream| Ok(sys::cuGraphLaunch(executable, stream)?))
            };
        };
        let (_, mut accesses) = graph.prepare(self)?;
        if graph.has_timestamps {
            // The copy would note its times in the same events.
            return Err(Error::invalid("a graph with timestamps cannot be the child of another"));
        }
        accesses.keep = step::kept(&graph.steps);
        // SAFETY: the submission has the stream to itself, and declares all that the child uses.
        self.run(&mut accesses, |stream| unsafe { add_child(stream, &branch.recording, graph) })
    }

    /// Replays a graph through other code, which takes raw handles. `launch` gets the executable and the stream,
    /// inside a [submission](Stream::submit) of all that the graph uses.
    ///
    /// # Errors
    /// As for [`Stream::replay`], or the error of `launch`. Fails in a capture.
    ///
    /// # Safety
    /// As for [`Stream::submit`]. `launch` launches the executable on the stream exactly once if it returns `Ok`, and
    /// not at all otherwise. It does not change the executable.
    #[inline]
    pub unsafe fn replay_with<R>(
        &self,
        graph: &Graph,
        launch: impl FnOnce(sys::CUgraphExec, sys::CUstream) -> Result<R>,
    ) -> Result<R> {
        self.live("launching an executable")?;
        let (executable, mut accesses) = graph.prepare(self)?;
        // The token keeps other threads off the executable.
        accesses.list.push(Access { memory: &graph.token, span: TOKEN });
        self.run(&mut accesses, |stream| {
            let value = launch(executable, stream)?;
            if graph.has_timestamps {
                graph.has_noted_times.store(true, Ordering::Relaxed);
            }
            Ok(value)
        })
    }
}

/// # Safety
/// The stream is that of `recording`, and no other thread is using it.
unsafe fn add_child(stream: sys::CUstream, recording: &Recording, child: &Graph) -> Result<()> {
    let _in_use = child.template_in_use.lock();
    recording.has_priorities.fetch_or(child.has_priorities, Ordering::Relaxed);
    recording.has_partitions.fetch_or(child.has_partitions, Ordering::Relaxed);
    let mut node = ptr::null_mut();
    // SAFETY: the caller's promise. The graph and its nodes come from the stream, and `node` is writable.
    unsafe {
        let (graph, after) = raw::frontier(stream)?;
        let after = raw::bare(&after);
        sys::cuGraphAddChildGraphNode(&mut node, graph, after.as_ptr(), after.len(), child.as_raw())?;
        // Later work would not follow the node.
        raw::set_frontier(stream, &[Sendable(node)])
            .inspect_err(|_| recording.spoil_because("adding a child graph failed"))
    }
}

impl fmt::Debug for Graph {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Graph")
            .field("device", &self.context.ordinal)
            .field("steps", &self.steps.len())
            .finish()
    }
}
