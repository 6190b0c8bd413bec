//! What a conditional node decides by, and the kernels that tell it and that say which of its bodies ran.

use std::sync::Arc;

use cuprous_cuda_sys::driver as sys;

use super::raw;
use crate::compile::Image;
use crate::late::Touch;
use crate::order::Mode;
use crate::watch::Occasion;
use crate::{Accesses, Device, Error, Grid, In, Kernel, LateStatus, Result, Stream, View};

/// A device's copy of `set_condition.ptx`.
struct Kernels {
    set_condition: Kernel<(u64, In<u32>, u64)>,
    set_case: Kernel<(u64, In<u32>)>,
    mark_ran: Kernel<(u64,)>,
}

impl Kernels {
    fn of(device: Device) -> Result<Arc<Self>> {
        device.local(|| {
            let module = device.load(&Image::from_ptx(include_str!("set_condition.ptx"))?)?;
            Ok(Self {
                set_condition: module.kernel("set_condition")?,
                set_case: module.kernel("set_case")?,
                mark_ran: module.kernel("mark_ran")?,
            })
        })
    }
}

/// A value of one graph, which kernels in that graph set.
#[derive(Clone, Copy)]
pub(super) struct Condition {
    pub(super) handle: u64,
    /// The context of every kernel in the bodies.
    pub(super) context: sys::CUcontext,
    /// The element that it is set from, as an act names it.
    pub(super) source: Touch,
}

impl Condition {
    /// A new condition of the graph that `stream` is capturing. It has no value yet.
    pub(super) fn new(stream: &Stream, source: View<'_, u32>) -> Result<Self> {
        let recording = &stream.in_capture("a conditional")?.recording;
        let Some(access) = source.access(Mode::Read).filter(|_| source.len() == 1) else {
            return Err(Error::invalid(format!("a condition is one element, not {}", source.len())));
        };
        recording.watches.tell(Occasion::Body(stream))?;
        let context =
            stream.partition().map_or(Ok(stream.device().as_raw()), |partition| partition.own_context())?;
        let mut handle = 0;
        // SAFETY: the submission has the stream and its graph to itself, and `handle` is writable.
        stream.run(&mut Accesses::new(), |raw| unsafe {
            Ok(sys::cuGraphConditionalHandleCreate(&mut handle, raw::frontier(raw)?.0, context, 0, 0)?)
        })?;
        Ok(Self { handle, context, source: access.touch() })
    }

    /// Sets it to whether the one element of `flag` is not 0, and then marks `ran` too. `stream` is of its graph.
    pub(super) fn set_flag(self, stream: &Stream, flag: View<'_, u32>, ran: Option<&Ran>) -> Result<()> {
        let kernels = Kernels::of(stream.device())?;
        let mut accesses = Accesses::new();
        let address = ran.map_or(0, |ran| ran.keep_in(&mut accesses));
        // SAFETY: the kernel reads the one element of `flag`, and the handle is of the graph that it goes into.
        // The graph keeps the status, and its replays run one after another.
        unsafe {
            kernels.set_condition.launch_with(stream, Grid::new(1, 1), (self.handle, flag, address), accesses)
        }
    }

    /// Sets it to the one element of `index`. `stream` is of its graph.
    pub(super) fn set_case(self, stream: &Stream, index: View<'_, u32>) -> Result<()> {
        let kernels = Kernels::of(stream.device())?;
        // SAFETY: the kernel reads the one element of `index`, and the handle is of the graph that it goes into.
        unsafe { kernels.set_case.launch(stream, Grid::new(1, 1), (self.handle, index)) }
    }
}

/// Marked if a body runs, so that late failures can tell what has been written.
#[derive(Clone)]
pub(super) struct Ran(pub(super) LateStatus);

impl Ran {
    pub(super) fn new(device: Device) -> Result<Self> {
        LateStatus::new(&device, |_| Error::other("the body ran")).map(Self)
    }

    /// Gives the address of the word to set.
    fn keep_in(&self, accesses: &mut Accesses<'_>) -> u64 {
        accesses.keep_alive(&Arc::new(self.0.clone()));
        self.0.address()
    }

    /// Has `body` mark it, beside its own work.
    pub(super) fn mark_in(&self, body: &Stream) -> Result<()> {
        let kernels = Kernels::of(body.device())?;
        let mut accesses = Accesses::new();
        let address = self.keep_in(&mut accesses);
        // SAFETY: the kernel sets only the status. The graph keeps that, and its replays run one after another.
        let mark = |beside: &Stream| unsafe {
            kernels.mark_ran.launch_with(beside, Grid::new(1, 1), (address,), accesses)
        };
        body.node(&[], mark).map(drop)
    }
}
