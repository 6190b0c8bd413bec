//! Changing a graph without instantiating it again.

use cuprous_cuda_sys::driver as sys;

use super::open::Captured;
use super::raw::Executable;
use super::replay::token;
use super::step::{Step, Use};
use super::{Capture, Graph, Node};
use crate::late::Act;
use crate::order::Access;
use crate::{Accesses, Arena, Args, Error, Grid, Kernel, Result, Signature, Stream};

/// How [`Graph::recapture`] took effect.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Update {
    /// The new capture had the same shape, so the graph was changed in place.
    InPlace,
    /// Its shape differed, so the graph was instantiated again.
    Rebuilt,
}

impl Graph {
    /// Replaces the graph's work with what `record` submits, as in [`Stream::capture`]. If only arguments,
    /// buffers and grids differ, that is much quicker than a new graph.
    ///
    /// The stream that the graph was captured on refuses this thread's work meanwhile. Replays that were already
    /// submitted are not affected, and keep what they use.
    ///
    /// ```
    /// # cuprous_sim::install()?;
    /// let stream = cuprous::Device::new(0)?.stream()?;
    /// let mut x = stream.zeros::<u32>(2)?;
    /// let mut graph = stream.capture(|s| s.fill(&mut x, 1))?;
    /// let update = graph.recapture(|s| s.fill(&mut x, 2))?;
    /// assert_eq!(update, cuprous::Update::InPlace);
    /// stream.replay(&graph)?;
    /// assert_eq!(stream.download(&x)?, [2, 2]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the closure fails, the graph is unchanged. If the driver cannot build the new one, replays are
    /// refused until a later call succeeds.
    #[doc(alias = "cuGraphExecUpdate")]
    pub fn recapture(&mut self, record: impl FnOnce(&Stream) -> Result<()>) -> Result<Update> {
        self.recapture_in(&Arena::new(), record).map(|(update, ())| update)
    }

    /// Recaptures as [`Graph::recapture`] does, with temporaries from `arena`, and also returns the closure's value.
    pub fn recapture_in<R>(
        &mut self,
        arena: &Arena,
        record: impl FnOnce(&Stream) -> Result<R>,
    ) -> Result<(Update, R)> {
        let origin = self.origin.upgrade();
        let capture = Capture::begin(self.device(), self.partition, origin.as_ref(), arena)?;
        let value = record(capture.stream())?;
        Ok((capture.finish_into(self)?, value))
    }

    /// Makes `captured`, which is of this device, the graph's work.
    pub(super) fn replace(&mut self, mut captured: Captured) -> Result<Update> {
        let _current = self.context.enter()?;
        let template = captured.take_template()?;
        // Until this ends well, nothing says which nodes the executable has. No update changes its use of priorities,
        // or a kernel's partition.
        let is_alike = self.has_priorities == captured.has_priorities
            && !self.has_partitions
            && !captured.has_partitions;
        let executable = self.executable.take().filter(|_| is_alike);
        // The old template goes before the modules that it names.
        self.template = template;
        let _old_steps = std::mem::replace(&mut self.steps, captured.steps);
        self.acts = captured.acts;
        self.id = captured.id;
        self.origin = captured.origin;
        self.partition = captured.partition;
        self.has_priorities = captured.has_priorities;
        self.has_partitions = captured.has_partitions;
        self.has_timestamps = captured.has_timestamps;
        *self.has_noted_times.get_mut() = false;
        self.steps_changed();
        self.follow_template(executable)
    }

    /// Changes the grid and arguments of the launch at `node`, for later replays. Get the node from
    /// [`Stream::last_node`] just after the launch. Launches in a conditional's body or a child graph cannot
    /// be changed this way, and a recapture gives every launch a new node.
    ///
    /// ```
    /// # cuprous_sim::install()?;
    /// use cuprous::{Accesses, Device, Grid, InOut};
    ///
    /// const SOURCE: &str = r#"extern "C" __global__ void add(int* x, int term) { x[threadIdx.x] += term; }"#;
    ///
    /// let gpu = Device::new(0)?;
    /// let stream = gpu.stream()?;
    /// let add = gpu.compile(SOURCE)?.kernel::<(InOut<i32>, i32)>("add")?;
    /// let mut x = stream.zeros::<i32>(2)?;
    /// let (mut graph, node) = stream.capture_returning(|s| {
    ///     // SAFETY: there is a thread for each element.
    ///     unsafe { add.launch(s, Grid::new(1, 2), (&mut x, 1)) }?;
    ///     s.last_node()
    /// })?;
    /// stream.replay(&graph)?;
    ///
    /// // SAFETY: the one thread touches the first element.
    /// unsafe { graph.set_launch(node, &add, Grid::new(1, 1), (&mut x, 10), Accesses::new()) }?;
    /// stream.replay(&graph)?;
    /// assert_eq!(stream.download(&x)?, [11, 1]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// Fails if the node is not a launch of `kernel` in this graph, if the grid is empty or changes its
    /// kind, or if the new arguments conflict with a node that runs in parallel with this one.
    ///
    /// # Safety
    /// As for [`Kernel::launch_with`], in every later replay. `extra` replaces what the launch declared.
    #[doc(alias = "cuGraphExecKernelNodeSetParams")]
    pub unsafe fn set_launch<'a, S: Signature>(
        &mut self,
        node: Node,
        kernel: &Kernel<S>,
        grid: Grid,
        args: impl Args<'a, S>,
        mut extra: Accesses<'a>,
    ) -> Result<()> {
        let context = self.context;
        let function = &kernel.function;
        let _current = context.enter()?;
        if self.partition.is_some() {
            return Err(Error::invalid(
                "a changed launch would leave the graph's partition; recapture it instead",
            ));
        }
        let step = self.steps.get(node.step).filter(|_| node.capture == self.id);
        let raw = match step.map(|step| (step.launch, step.nodes.as_slice())) {
            Some((Some(launch), &[raw])) if launch == (function.raw, grid.options) => raw.0,
            _ => {
                let name = &function.name;
                return Err(Error::invalid(format!(
                    "the node is not a launch of `{name}` in this graph, with this kind of grid"
                )));
            }
        };
        args.lower(&mut extra, |accesses, arguments, sizes| {
            let launch = function.check(context, &grid, sizes)?;
            let launch = launch
                .ok_or_else(|| Error::invalid("a graph's launch cannot be changed to an empty grid"))?;
            accesses.check_reach([context])?;
            check_order(&self.steps, node.step, &accesses.list)?;

            let parameters = launch.as_node(function, arguments);
            let _in_force = context.inspector.map(|inspector| inspector.declaration(accesses).begin());
            // SAFETY: the node is in the template, which is ours alone, and the arguments are checked.
            unsafe { sys::cuGraphKernelNodeSetParams_v2(raw, &parameters) }?;

            let executable = self.executable.take();
            let step = &mut self.steps[node.step];
            accesses.keep_alive(function);
            let uses =
                accesses.list.iter().map(|access| Use { memory: access.memory.clone(), span: access.span });
            let _old = (
                std::mem::replace(&mut step.uses, uses.collect()),
                std::mem::replace(&mut step.keep, accesses.keep.clone()),
            );
            if let Some(act) = step.act {
                self.acts[act] = Act::of(accesses);
            }
            accesses.await_replay();
            self.steps_changed();
            // SAFETY: as above, and the executable was made from the template that has the node.
            let set = |executable: &Executable| unsafe {
                sys::cuGraphExecKernelNodeSetParams_v2(executable.1.0, raw, &parameters)
            };
            match executable {
                Some(executable) if self.original && set(&executable).is_ok() => {
                    self.executable = Some(executable)
                }
                other => _ = self.follow_template(other)?,
            }
            Ok(())
        })
    }

    /// Earlier replays have marked their buffers, and the old token holds the rest until they end.
    fn steps_changed(&mut self) {
        self.summary.take();
        self.token = token(self.context, &self.steps, Some(&self.token));
    }

    /// Gives the graph an executable that matches its template, by updating `old` if the driver can.
    fn follow_template(&mut self, old: Option<Executable>) -> Result<Update> {
        let template = &mut self.template;
        let mut why = sys::CUgraphExecUpdateResultInfo::default();
        // SAFETY: both graphs are alive and ours alone, and `why` is writable.
        let updated =
            old.filter(|old| unsafe { sys::cuGraphExecUpdate_v2(old.1.0, template.1.0, &mut why) }.is_ok());
        self.original = updated.is_none();
        self.executable = Some(updated.map_or_else(|| Executable::new(template, self.has_priorities), Ok)?);
        Ok(if self.original { Update::Rebuilt } else { Update::InPlace })
    }
}

/// Edges cannot change, so new accesses must not conflict with a step that is neither before nor after `index`.
fn check_order(steps: &[Step], index: usize, accesses: &[Access<'_>]) -> Result<()> {
    let mut ordered = vec![false; steps.len()];
    ordered[index] = true;
    for later in index + 1..steps.len() {
        ordered[later] = steps[later].after.iter().any(|&earlier| ordered[earlier]);
    }
    for earlier in (0..=index).rev() {
        if ordered[earlier] {
            steps[earlier].after.iter().for_each(|&step| ordered[step] = true);
        }
    }
    let mut parallel =
        steps.iter().zip(ordered).filter(|(_, ordered)| !ordered).flat_map(|(step, _)| &step.uses);
    let clashes = |used: &Use| {
        accesses.iter().any(|new| new.memory.id() == used.memory.id() && new.span.conflicts(used.span))
    };
    if parallel.any(clashes) {
        return Err(Error::invalid(
            "the new arguments conflict with a node that runs in parallel; recapture the graph instead",
        ));
    }
    Ok(())
}
