//! Submits a method's iterations: as a loop on the device if it can, and otherwise in batches.

use std::env;
use std::sync::LazyLock;

use cuprous::{ErrorKind, Graph, Result, Stream, Version, View};
use cuprous_kernel::prelude::*;

use super::control::{Control, RUNNING};

/// The first driver that has conditional nodes.
const LOOPS_SINCE: Version = Version::new(12, 4);
/// The iterations in a batch, if they still cost time after the method has stopped.
const SHORT_BATCH: usize = 2;

/// How a solver submits its iterations. Each gives the same result.
///
/// A solver that cannot record one of them takes the next, so there is seldom a need to choose.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Schedule {
    /// One graph, which loops until the device stops it. It needs a driver for CUDA 12.4 or later, and is not used with
    /// a progress callback, with ranks, or with `CUPROUS_SOLVER_LOOPS=0`. Set that under compute-sanitizer, which in
    /// CUDA 13.0 reports false faults in a graph's loop.
    #[default]
    Loop,
    /// A graph of a few iterations, which the host replays until the device has stopped.
    Batches,
    /// No graph. An operator is called for every product, so it can wait for the device and keep state on the host.
    Direct,
}

/// A method that has been started.
pub(super) trait Steps {
    /// Submits one iteration, and changes nothing on the host.
    fn step(&mut self, stream: &Stream) -> Result<()>;

    /// The control as the last iteration left it.
    fn control(&self) -> Result<View<'_, Control>>;
}

pub(super) struct Runner {
    graph: Option<Graph>,
    batch: usize,
}

impl Runner {
    /// `own_batch` is the length of a batch, if an iteration is all kernels of ours, which cost little once the method
    /// has stopped. If the host wants to look after `every` so many iterations, batches end there.
    pub(super) fn new(
        stream: &Stream,
        steps: &mut dyn Steps,
        schedule: Schedule,
        own_batch: Option<usize>,
        every: Option<usize>,
    ) -> Result<Self> {
        let longest = own_batch.unwrap_or(SHORT_BATCH);
        let batch = (1..=longest).rfind(|batch| every.is_none_or(|every| every % batch == 0)).unwrap_or(1);
        // A stream refuses other work while it is captured. That would disturb other threads for nothing, but it is what
        // shows that an operator has named the stream itself, and so cannot be recorded.
        let stream = &if own_batch.is_some() { stream.device().stream()? } else { stream.clone() };
        let mut graph = None;
        if schedule == Schedule::Loop && every.is_none() && has_loops()? {
            graph = if_recorded(record_loop(stream, steps, batch))?;
        }
        if schedule != Schedule::Direct && graph.is_none() {
            graph = if_recorded(stream.capture(|lent| submit(lent, steps, batch)))?;
        }
        Ok(Self { graph, batch })
    }

    /// Runs the loop or one batch, and waits for it.
    pub(super) fn advance(&self, stream: &Stream, steps: &mut dyn Steps) -> Result<Control> {
        match &self.graph {
            Some(graph) => stream.replay(graph)?,
            None => submit(stream, steps, self.batch)?,
        }
        Ok(stream.download(steps.control()?)?[0])
    }
}

fn has_loops() -> Result<bool> {
    static ALLOWED: LazyLock<bool> =
        LazyLock::new(|| env::var_os("CUPROUS_SOLVER_LOOPS").is_none_or(|on| on != "0"));
    Ok(*ALLOWED && cuprous::driver_version()? >= LOOPS_SINCE)
}

/// Drivers and libraries refuse to be recorded with errors of many kinds. One that has another cause comes again when
/// the iterations are submitted directly.
fn if_recorded(recording: Result<Graph>) -> Result<Option<Graph>> {
    match recording {
        Err(error) if matches!(error.kind(), ErrorKind::Fatal | ErrorKind::Communication) => Err(error),
        recording => Ok(recording.ok()),
    }
}

fn submit(stream: &Stream, steps: &mut dyn Steps, batch: usize) -> Result<()> {
    (0..batch).try_for_each(|_| steps.step(stream))
}

fn record_loop(stream: &Stream, steps: &mut dyn Steps, batch: usize) -> Result<Graph> {
    let mut flag = stream.alloc::<u32>(1)?;
    stream.capture(|lent| {
        solver_goes_on(lent, steps.control()?, &mut flag)?;
        lent.run_while(&mut flag, |body, flag| {
            submit(body, steps, batch)?;
            solver_goes_on(body, steps.control()?, flag)
        })
    })
}

#[kernel]
fn solver_goes_on(control: &[Control], flag: Each<u32>) {
    *flag = (control[0].status == RUNNING) as u32;
}
