//! The one way to call cuDNN: declare each operand, and then run an operation on them.

use std::ptr;
use std::sync::Mutex;

use smallvec::SmallVec;

use super::descriptor::{Address, Descriptor};
use super::graph::Operand;
use super::plan::{Kernels, Operation, Plan, Problem};
use super::sys::{self, cudnnBackendAttributeName_t as Name, cudnnBackendDescriptorType_t as Kind};
use super::{Float, TensorLayout};
use crate::library::plans::{Plans, lock_for_launch};
use crate::library::{lock, pointer};
use crate::{Accesses, Buffer, Device, ErrorKind, Result, Session, Stream, View, ViewMut};

struct Cudnn(sys::cudnnHandle_t);

// SAFETY: any thread may use a handle, one at a time.
unsafe impl Send for Cudnn {}

impl Cudnn {
    /// # Safety
    /// A context is current.
    unsafe fn create() -> Result<Self> {
        let mut raw = ptr::null_mut();
        // SAFETY: `raw` is writable, and the caller has made a context current.
        unsafe { sys::cudnnCreate(&mut raw) }?;
        Ok(Self(raw))
    }
}

/// The handle with which a device's plans are made. It runs nothing.
struct Planner(Mutex<Cudnn>);

fn plan<O: Operation>(device: Device, problem: &Problem<O>) -> Result<Plan> {
    // SAFETY: the device's context is current in `local`.
    let planner = device.local(|| unsafe { Cudnn::create() }.map(|handle| Planner(Mutex::new(handle))))?;
    let handle = lock(&planner.0);
    Plan::new(handle.0, problem).map_err(|error| match error.kind() {
        ErrorKind::Unsupported => {
            let Problem { operation, operands, .. } = problem;
            let tensors = operands.iter().filter(|operand| !operand.is_on_host);
            let tensors = Vec::from_iter(tensors.map(|operand| (operand.data_type, operand.layout)));
            error.context(format_args!(
                "cuDNN has no kernel on this device for {operation:?} with {tensors:?}"
            ))
        }
        _ => error,
    })
}

enum Source<'a> {
    Read(View<'a, u8>),
    /// With whether all its bytes are replaced.
    Write(ViewMut<'a, u8>, bool),
    Host(f32),
}

pub(super) struct Call<'a> {
    name: &'static str,
    operands: SmallVec<[Operand; 6]>,
    sources: SmallVec<[Source<'a>; 6]>,
}

impl<'a> Call<'a> {
    pub(super) fn new(name: &'static str) -> Self {
        Self { name, operands: SmallVec::new(), sources: SmallVec::new() }
    }

    /// Cuts `elements` to the span of `layout`, which fails if they are fewer.
    pub(super) fn read<T: Float>(&mut self, elements: View<'a, T>, layout: TensorLayout) -> Result<()> {
        self.describe::<T>(elements.address(), layout, false);
        self.sources.push(Source::Read(elements.slice(..layout.span())?.cast()?));
        Ok(())
    }

    /// The same for a result, which cuDNN does not read.
    pub(super) fn write<T: Float>(&mut self, elements: ViewMut<'a, T>, layout: TensorLayout) -> Result<()> {
        self.describe::<T>(elements.address(), layout, false);
        self.sources.push(Source::Write(elements.into_slice(..layout.span())?.cast()?, !layout.has_gaps()));
        Ok(())
    }

    /// A number for a graph whose tensors have `rank` axes.
    pub(super) fn number(&mut self, value: f32, rank: usize) -> Result<()> {
        self.describe::<f32>(16, TensorLayout::row_major(&[1; 5][..rank])?, true);
        self.sources.push(Source::Host(value));
        Ok(())
    }

    fn describe<T: Float>(&mut self, address: u64, layout: TensorLayout, is_on_host: bool) {
        let alignment = 1 << address.trailing_zeros().min(4);
        self.operands.push(Operand { data_type: T::DATA_TYPE, layout, alignment, is_on_host });
    }

    /// No operand is empty.
    pub(super) fn run(self, stream: &Stream, operation: impl Operation, kernels: Kernels) -> Result<()> {
        let name = self.name;
        let problem = Problem { operation, operands: self.operands, kernels };
        let device = stream.device();
        let plan =
            Plans::get(device, &problem, || plan(device, &problem)).map_err(|error| error.context(name))?;
        let mut workspace: Buffer<u8> = stream.alloc(plan.workspace_bytes)?;
        let mut sources = self.sources;

        let mut accesses = Accesses::new();
        let mut addresses = SmallVec::<[Address; 6]>::new();
        for source in &mut sources {
            addresses.push(Address(match source {
                Source::Read(bytes) => pointer(accesses.read::<u8>(*bytes)),
                Source::Write(bytes, true) => pointer(accesses.overwrite::<u8>(bytes.view_mut())),
                Source::Write(bytes, false) => pointer(accesses.write::<u8>(bytes.view_mut())),
                Source::Host(value) => ptr::from_mut(value).cast(),
            }));
        }
        let identifiers: SmallVec<[i64; 6]> = (1..).take(addresses.len()).collect();
        let pack = Descriptor::new(Kind::CUDNN_BACKEND_VARIANT_PACK_DESCRIPTOR)?
            .set_all(Name::CUDNN_ATTR_VARIANT_PACK_UNIQUE_IDS, &identifiers)?
            .set_all(Name::CUDNN_ATTR_VARIANT_PACK_DATA_POINTERS, &addresses)?
            .set(Name::CUDNN_ATTR_VARIANT_PACK_WORKSPACE, Address(pointer(accesses.scratch(&mut workspace))))?
            .finish()?;
        accesses.keep_alive(&plan);
        // A handle's own streams stay in a capture until it ends.
        let session = Session::leased(Cudnn::create, 0).kept_by_work();
        // SAFETY: the plan was made for these layouts and alignments, and each operand's span is declared, as is a
        // workspace of its size. The work keeps the plan and the handle, and the host's numbers are read at once.
        unsafe {
            session.submit(stream, accesses, |lent| {
                if lent.is_first {
                    sys::cudnnSetStream(lent.handle.0, lent.stream)?;
                }
                Ok(sys::cudnnBackendExecute(lent.handle.0, lock_for_launch(&plan.chosen)?.plan.0, pack.0)?)
            })
        }
        .map_err(|error| error.context(name))
    }
}
