//! Convolutions in `f16` with the channels last, beside the same plan run raw with its operands bound beforehand.

use std::ptr::null_mut;

use cuprous::dnn::sys::{
    self, cudnnBackendAttributeName_t as Name, cudnnBackendAttributeType_t as Type,
    cudnnBackendDescriptor_t as Descriptor, cudnnBackendDescriptorType_t as Kind,
};
use cuprous::dnn::{self, Convolution, Epilogue, Tensor, TensorLayout, TensorMut};
use cuprous::half::f16;
use cuprous::{Device, Stream};
use cuprous_array::Random;
use cuprous_tests::Result;
use cuprous_tests::bench::{Bench, interleave, per_call, report};

const CALLS: usize = 50;
const ROUNDS: usize = 21;
const WORKSPACE: usize = 256 << 20;

pub(crate) fn run(_: &Bench) -> Result {
    let gpu = Device::new(0)?;
    let stream = gpu.stream()?;
    let _current = gpu.enter()?;
    compare(&stream, "dnn_conv_64x256x56", [64, 256, 56, 56])?;
    compare(&stream, "dnn_conv_32x128x28", [32, 128, 28, 28])
}

/// The microseconds that each of a batch of calls takes.
pub(crate) fn each(stream: &Stream, call: &mut dyn FnMut() -> Result) -> Result<f64> {
    Ok(per_call(stream, CALLS, call)? * 1e6)
}

/// Normal draws, since tensor cores run faster on zeros.
pub(crate) fn draws(stream: &Stream, len: usize) -> Result<cuprous::Buffer<f16>> {
    let values = Random::new(stream, len as u64)?.normal::<f16>(&[len])?;
    Ok(stream.duplicate(&values.base()?)?)
}

fn compare(stream: &Stream, name: &str, shape: [usize; 4]) -> Result {
    let images = TensorLayout::channels_last(&shape)?;
    let weights = TensorLayout::channels_last(&[shape[1], shape[1], 3, 3])?;
    let x = draws(stream, images.span())?;
    let weight = draws(stream, weights.span())?;
    let mut y = stream.zeros::<f16>(images.span())?;
    let workspace = stream.zeros::<u8>(WORKSPACE)?;
    let addresses = [x.address(), weight.address(), y.address()];
    let mut handle = null_mut();
    // SAFETY: the context is current, and the buffers have the layouts and outlive the calls.
    let [plan, pack] = unsafe {
        sys::cudnnCreate(&mut handle)?;
        sys::cudnnSetStream(handle, stream.as_raw())?;
        [raw_plan(handle, [images, weights, images])?, raw_pack(addresses, workspace.address())?]
    };
    // SAFETY: as above, and only this stream uses the buffers.
    let mut raw = || each(stream, &mut || Ok(unsafe { sys::cudnnBackendExecute(handle, plan, pack) }?));
    let mut ours = || {
        each(stream, &mut || {
            let windows = Convolution::new().padding([1, 1]);
            let result = TensorMut::new(&mut y, images)?;
            let operands = [Tensor::new(&x, images)?, Tensor::new(&weight, weights)?];
            Ok(dnn::convolve(stream, windows, operands[0], operands[1], Epilogue::default(), result)?)
        })
    };
    for (who, microseconds) in ["raw", "cuprous"].into_iter().zip(interleave(ROUNDS, [&mut raw, &mut ours])?)
    {
        report(who, name, microseconds, "us");
    }
    Ok(())
}

/// A finished descriptor with these attributes, each a slice of the type that it names. It is never destroyed.
macro_rules! descriptor {
    ($kind:ident: $($name:ident $type:ident $values:expr),+) => {{
        let mut raw = null_mut();
        sys::cudnnBackendCreateDescriptor(Kind::$kind, &mut raw)?;
        $(
            let values = &$values;
            sys::cudnnBackendSetAttribute(raw, Name::$name, Type::$type, values.len() as i64, values.as_ptr().cast())?;
        )+
        sys::cudnnBackendFinalize(raw)?;
        raw
    }};
}

/// The heuristic's first choice for a 3 × 3 convolution that keeps the sizes.
///
/// # Safety
/// The handle is alive, and its context is current.
unsafe fn raw_plan(handle: sys::cudnnHandle_t, layouts: [TensorLayout; 3]) -> Result<Descriptor> {
    let signed = |sizes: &[usize]| Vec::from_iter(sizes.iter().map(|&size| size as i64));
    let mut tensors = Vec::new();
    // SAFETY: every value has the type that is named with it, and there is room for the one proposal.
    unsafe {
        for (identifier, layout) in (1i64..).zip(layouts) {
            tensors.push(descriptor!(CUDNN_BACKEND_TENSOR_DESCRIPTOR:
                CUDNN_ATTR_TENSOR_UNIQUE_ID CUDNN_TYPE_INT64 [identifier],
                CUDNN_ATTR_TENSOR_DATA_TYPE CUDNN_TYPE_DATA_TYPE [sys::cudnnDataType_t::CUDNN_DATA_HALF],
                CUDNN_ATTR_TENSOR_DIMENSIONS CUDNN_TYPE_INT64 signed(layout.shape()),
                CUDNN_ATTR_TENSOR_STRIDES CUDNN_TYPE_INT64 signed(layout.strides()),
                CUDNN_ATTR_TENSOR_BYTE_ALIGNMENT CUDNN_TYPE_INT64 [16i64]));
        }
        let windows = descriptor!(CUDNN_BACKEND_CONVOLUTION_DESCRIPTOR:
            CUDNN_ATTR_CONVOLUTION_COMP_TYPE CUDNN_TYPE_DATA_TYPE [sys::cudnnDataType_t::CUDNN_DATA_FLOAT],
            CUDNN_ATTR_CONVOLUTION_CONV_MODE CUDNN_TYPE_CONVOLUTION_MODE
                [sys::cudnnConvolutionMode_t::CUDNN_CROSS_CORRELATION],
            CUDNN_ATTR_CONVOLUTION_SPATIAL_DIMS CUDNN_TYPE_INT64 [2i64],
            CUDNN_ATTR_CONVOLUTION_FILTER_STRIDES CUDNN_TYPE_INT64 [1i64; 2],
            CUDNN_ATTR_CONVOLUTION_PRE_PADDINGS CUDNN_TYPE_INT64 [1i64; 2],
            CUDNN_ATTR_CONVOLUTION_POST_PADDINGS CUDNN_TYPE_INT64 [1i64; 2],
            CUDNN_ATTR_CONVOLUTION_DILATIONS CUDNN_TYPE_INT64 [1i64; 2]);
        let node = descriptor!(CUDNN_BACKEND_OPERATION_CONVOLUTION_FORWARD_DESCRIPTOR:
            CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_CONV_DESC CUDNN_TYPE_BACKEND_DESCRIPTOR [windows],
            CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_X CUDNN_TYPE_BACKEND_DESCRIPTOR [tensors[0]],
            CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_W CUDNN_TYPE_BACKEND_DESCRIPTOR [tensors[1]],
            CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_Y CUDNN_TYPE_BACKEND_DESCRIPTOR [tensors[2]],
            CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_ALPHA CUDNN_TYPE_FLOAT [1f32],
            CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_BETA CUDNN_TYPE_FLOAT [0f32]);
        let graph = descriptor!(CUDNN_BACKEND_OPERATIONGRAPH_DESCRIPTOR:
            CUDNN_ATTR_OPERATIONGRAPH_HANDLE CUDNN_TYPE_HANDLE [handle],
            CUDNN_ATTR_OPERATIONGRAPH_OPS CUDNN_TYPE_BACKEND_DESCRIPTOR [node]);
        let search = descriptor!(CUDNN_BACKEND_ENGINEHEUR_DESCRIPTOR:
            CUDNN_ATTR_ENGINEHEUR_OPERATION_GRAPH CUDNN_TYPE_BACKEND_DESCRIPTOR [graph],
            CUDNN_ATTR_ENGINEHEUR_MODE CUDNN_TYPE_HEUR_MODE [sys::cudnnBackendHeurMode_t::CUDNN_HEUR_MODE_A]);
        let mut best = null_mut();
        sys::cudnnBackendCreateDescriptor(Kind::CUDNN_BACKEND_ENGINECFG_DESCRIPTOR, &mut best)?;
        let results = Name::CUDNN_ATTR_ENGINEHEUR_RESULTS;
        let room = (&raw mut best).cast();
        sys::cudnnBackendGetAttribute(search, results, Type::CUDNN_TYPE_BACKEND_DESCRIPTOR, 1, &mut 0, room)?;
        let plan = descriptor!(CUDNN_BACKEND_EXECUTION_PLAN_DESCRIPTOR:
            CUDNN_ATTR_EXECUTION_PLAN_HANDLE CUDNN_TYPE_HANDLE [handle],
            CUDNN_ATTR_EXECUTION_PLAN_ENGINE_CONFIG CUDNN_TYPE_BACKEND_DESCRIPTOR [best]);
        let mut bytes = 0usize;
        let size = Name::CUDNN_ATTR_EXECUTION_PLAN_WORKSPACE_SIZE;
        sys::cudnnBackendGetAttribute(
            plan,
            size,
            Type::CUDNN_TYPE_INT64,
            1,
            &mut 0,
            (&raw mut bytes).cast(),
        )?;
        if bytes <= WORKSPACE { Ok(plan) } else { Err("the plan needs a larger workspace".into()) }
    }
}

fn raw_pack(addresses: [u64; 3], workspace: u64) -> Result<Descriptor> {
    // SAFETY: every value has the size of the type that is named with it, and no address is followed yet.
    Ok(unsafe {
        descriptor!(CUDNN_BACKEND_VARIANT_PACK_DESCRIPTOR:
            CUDNN_ATTR_VARIANT_PACK_UNIQUE_IDS CUDNN_TYPE_INT64 [1i64, 2, 3],
            CUDNN_ATTR_VARIANT_PACK_DATA_POINTERS CUDNN_TYPE_VOID_PTR addresses,
            CUDNN_ATTR_VARIANT_PACK_WORKSPACE CUDNN_TYPE_VOID_PTR [workspace])
    })
}
