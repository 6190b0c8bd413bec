//! Branches and loops that the device decides. They need a driver for CUDA 12.4 or later, and those with several
//! bodies one for 12.8.

use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::{ptr, slice};

use cuprous_cuda_sys::driver as sys;
use sys::CUgraphConditionalNodeType as Type;

use super::condition::{Condition, Ran};
use super::open::Body;
use super::recording::Loose;
use super::step::{self, Step, Summary};
use super::{Capture, raw};
use crate::late::{Act, Script};
use crate::sync::Sendable;
use crate::{Accesses, Arena, Error, ErrorKind, Result, Stream, View, ViewMut, driver_version};

/// The most bodies that a switch can have.
const MOST_CASES: usize = 1024;

impl Stream {
    /// In a capture, adds `body` so that it runs only if the one element of `flag` is not 0 by then.
    ///
    /// The body goes on the stream that it is lent, and cannot have callbacks. Until it ends, the streams of the
    /// enclosing capture refuse this thread's work.
    ///
    /// ```
    /// # cuprous_sim::install()?;
    /// let stream = cuprous::Device::new(0)?.stream()?;
    /// let mut flag = stream.zeros::<u32>(1)?;
    /// let mut x = stream.upload(&[1, 2])?;
    /// let graph = stream.capture(|s| s.run_if(&flag, |s| s.fill(&mut x, 0)))?;
    /// stream.replay(&graph)?;
    /// assert_eq!(stream.download(&x)?, [1, 2]);
    ///
    /// stream.fill(&mut flag, 1)?;
    /// stream.replay(&graph)?;
    /// assert_eq!(stream.download(&x)?, [0, 0]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// Needs a driver for CUDA 12.4 or later. If `body` fails, so does the whole capture.
    #[doc(alias = "CU_GRAPH_COND_TYPE_IF")]
    pub fn run_if<'a>(
        &self,
        flag: impl Into<View<'a, u32>>,
        body: impl FnOnce(&Self) -> Result<()>,
    ) -> Result<()> {
        let (condition, ran) = self.condition_of_one_body(flag.into())?;
        let mut node = Conditional::add(self, Type::CU_GRAPH_COND_TYPE_IF, condition, 1)?;
        node.record_body(ran, body)?;
        node.join()
    }

    /// In a capture, adds two bodies, of which one runs. `body` records first the one for when the one element of
    /// `flag` is not 0, and is then given `true`, and next the other. It is one closure so that both can write the
    /// same buffer.
    ///
    /// ```
    /// # cuprous_sim::install()?;
    /// let stream = cuprous::Device::new(0)?.stream()?;
    /// let flag = stream.zeros::<u32>(1)?;
    /// let mut x = stream.alloc::<i32>(2)?;
    /// let sign = |s: &cuprous::Stream, is_set| s.fill(&mut x, if is_set { 1 } else { -1 });
    /// stream.replay(&stream.capture(|s| s.run_if_else(&flag, sign))?)?;
    /// assert_eq!(stream.download(&x)?, [-1, -1]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// As for [`Stream::run_if`], but it needs a driver for CUDA 12.8 or later.
    pub fn run_if_else<'a>(
        &self,
        flag: impl Into<View<'a, u32>>,
        mut body: impl FnMut(&Self, bool) -> Result<()>,
    ) -> Result<()> {
        check_several_bodies("run_if_else")?;
        let flag = flag.into();
        let condition = Condition::new(self, flag)?;
        condition.set_flag(self, flag, None)?;
        self.with_bodies(Type::CU_GRAPH_COND_TYPE_IF, condition, 2, |stream, index| body(stream, index == 0))
    }

    /// In a capture, adds `cases` bodies, of which the one element of `index` chooses one. None runs if it is `cases`
    /// or more. `body` records each in turn, and is given its number.
    ///
    /// ```
    /// # cuprous_sim::install()?;
    /// let stream = cuprous::Device::new(0)?.stream()?;
    /// let index = stream.upload(&[2u32])?;
    /// let mut x = stream.zeros::<i32>(1)?;
    /// let values = [10, 20, 30];
    /// let graph = stream.capture(|s| s.run_switch(&index, values.len(), |s, case| s.fill(&mut x, values[case])))?;
    /// stream.replay(&graph)?;
    /// assert_eq!(stream.download(&x)?, [30]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// As for [`Stream::run_if_else`]. There can be from 1 to 1,024 cases.
    #[doc(alias = "CU_GRAPH_COND_TYPE_SWITCH")]
    pub fn run_switch<'a>(
        &self,
        index: impl Into<View<'a, u32>>,
        cases: usize,
        body: impl FnMut(&Self, usize) -> Result<()>,
    ) -> Result<()> {
        check_several_bodies("run_switch")?;
        if !(1..=MOST_CASES).contains(&cases) {
            return Err(Error::invalid(format!("a switch has from 1 to {MOST_CASES} cases, not {cases}")));
        }
        let index = index.into();
        let condition = Condition::new(self, index)?;
        condition.set_case(self, index)?;
        self.with_bodies(Type::CU_GRAPH_COND_TYPE_SWITCH, condition, cases, body)
    }

    /// In a capture, adds `body` so that it runs again and again while the one element of `flag` is not 0.
    /// The flag is tested before each round, and is lent to `body`, which must clear it some time.
    ///
    /// ```
    /// # cuprous_sim::install()?;
    /// use cuprous::{Device, Grid, InOut, Out};
    ///
    /// const SOURCE: &str = r#"
    /// extern "C" __global__ void grow(int* x, unsigned* again) {
    ///     *x *= 2;
    ///     *again = *x < 100;
    /// }"#;
    ///
    /// let gpu = Device::new(0)?;
    /// let stream = gpu.stream()?;
    /// let grow = gpu.compile(SOURCE)?.kernel::<(InOut<i32>, Out<u32>)>("grow")?;
    /// let mut x = stream.upload(&[3])?;
    /// let mut again = stream.alloc::<u32>(1)?;
    /// let graph = stream.capture(|s| {
    ///     s.fill(&mut again, 1)?; // so that every replay enters the loop
    ///     // SAFETY: one thread touches the one element of each.
    ///     s.run_while(&mut again, |s, again| unsafe { grow.launch(s, Grid::new(1, 1), (&mut x, again)) })
    /// })?;
    /// stream.replay(&graph)?;
    /// assert_eq!(stream.download(&x)?, [192]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// As for [`Stream::run_if`].
    #[doc(alias = "CU_GRAPH_COND_TYPE_WHILE")]
    pub fn run_while<'a>(
        &self,
        flag: impl Into<ViewMut<'a, u32>>,
        body: impl FnOnce(&Self, ViewMut<'_, u32>) -> Result<()>,
    ) -> Result<()> {
        let mut flag = flag.into();
        let (condition, ran) = self.condition_of_one_body(flag.view())?;
        let mut node = Conditional::add(self, Type::CU_GRAPH_COND_TYPE_WHILE, condition, 1)?;
        node.record_body(ran, |stream| {
            body(stream, flag.view_mut())?;
            condition.set_flag(stream, flag.view(), None)
        })?;
        node.join()
    }

    /// The kernel that sets such a condition also knows whether the body runs, which spares the body a node.
    fn condition_of_one_body(&self, flag: View<'_, u32>) -> Result<(Condition, Ran)> {
        let condition = Condition::new(self, flag)?;
        let ran = Ran::new(self.device())?;
        condition.set_flag(self, flag, Some(&ran))?;
        Ok((condition, ran))
    }

    fn with_bodies(
        &self,
        kind: Type,
        condition: Condition,
        count: usize,
        mut body: impl FnMut(&Self, usize) -> Result<()>,
    ) -> Result<()> {
        let mut node = Conditional::add(self, kind, condition, count)?;
        for index in 0..count {
            let ran = Ran::new(self.device())?;
            node.record_body(ran.clone(), |stream| {
                ran.mark_in(stream)?;
                body(stream, index)
            })?;
        }
        node.join()
    }
}

/// An older driver would call the node an invalid value.
fn check_several_bodies(function: &str) -> Result<()> {
    let version = driver_version()?;
    if (version.major, version.minor) >= (12, 8) {
        return Ok(());
    }
    let message = format!(
        "`{function}` needs a driver for CUDA 12.8 or later, but this one supports CUDA {version}; \
        update it, or use a `run_if` for each body"
    );
    Err(Error::new(ErrorKind::TooOld, message))
}

/// A node that is being added. The graphs of its bodies come with it, but its edges depend on what they touch. So
/// it is added loose, and joined up afterwards.
struct Conditional<'a> {
    stream: &'a Stream,
    kind: Type,
    condition: Condition,
    node: sys::CUgraphNode,
    /// The bodies that are yet to be recorded.
    empty_graphs: std::vec::IntoIter<sys::CUgraph>,
    /// Of the others: all their steps, and an act for each. At most one runs, so the acts' order does not matter.
    steps: Vec<Step>,
    acts: Vec<Act>,
    loose: Loose,
}

impl<'a> Conditional<'a> {
    fn add(stream: &'a Stream, kind: Type, condition: Condition, bodies: usize) -> Result<Self> {
        let loose = stream.in_capture("a conditional")?.recording.loosen()?;
        let type_ = sys::CUgraphNodeType::CU_GRAPH_NODE_TYPE_CONDITIONAL;
        let mut parameters = sys::CUgraphNodeParams { type_, ..Default::default() };
        let mut node = ptr::null_mut();
        // SAFETY: the submission has the stream and its graph to itself. The union is zeroed and used as a
        // conditional throughout, and the driver points it at a graph for each body.
        let graphs = stream.run(&mut Accesses::new(), |raw| unsafe {
            let conditional = &mut parameters.__bindgen_anon_1.conditional;
            conditional.handle = condition.handle;
            conditional.type_ = kind;
            conditional.size = bodies as u32;
            conditional.ctx = condition.context;
            sys::cuGraphAddNode(&mut node, raw::frontier(raw)?.0, ptr::null(), 0, &mut parameters)?;
            Ok(slice::from_raw_parts(parameters.__bindgen_anon_1.conditional.phGraph_out, bodies).to_vec())
        })?;
        let empty_graphs = graphs.into_iter();
        Ok(Self { stream, kind, condition, node, empty_graphs, steps: Vec::new(), acts: Vec::new(), loose })
    }

    /// Records the next body. `ran` must be marked whenever it runs.
    fn record_body(&mut self, ran: Ran, record: impl FnOnce(&Stream) -> Result<()>) -> Result<()> {
        let graph = self.empty_graphs.next().ok_or_else(|| Error::other("the node has no more bodies"))?;
        let body = Body { graph, parent: Arc::clone(&self.loose.open) };
        // A loop may read in its next round what it dropped in this one, so the body reuses only its own temporaries.
        let arena = Arena::new();
        // SAFETY: the graph is new, and belongs to the node.
        let capture = unsafe {
            Capture::begin_into(
                self.stream.device(),
                self.stream.partition(),
                Some(self.stream),
                &arena,
                Some(body),
            )
        }?;
        record(capture.stream())?;
        let captured = capture.end()?;
        self.loose.open.recording.has_priorities.fetch_or(captured.has_priorities, Ordering::Relaxed);
        self.loose.open.recording.has_partitions.fetch_or(captured.has_partitions, Ordering::Relaxed);
        self.steps.extend(captured.steps);
        self.acts.push(Act::Conditional {
            flag: self.condition.source,
            ran: ran.0,
            repeats: self.kind == Type::CU_GRAPH_COND_TYPE_WHILE,
            body: Script::new(captured.acts),
        });
        Ok(())
    }

    fn join(mut self) -> Result<()> {
        let summary = Summary::new(&self.steps, self.acts);
        let mut accesses = Accesses { keep: step::kept(&self.steps), ..summary.declare() };
        // SAFETY: the submission has the stream and its graph to itself. All the nodes are in that graph, and both
        // lists have the length given.
        self.stream.run(&mut accesses, |stream| unsafe {
            let (graph, after) = raw::frontier(stream)?;
            sys::cuGraphAddDependencies(
                graph,
                raw::bare(&after).as_ptr(),
                vec![self.node; after.len()].as_ptr(),
                after.len(),
            )?;
            raw::set_frontier(stream, &[Sendable(self.node)])
        })?;
        self.loose.joined = true;
        Ok(())
    }
}
