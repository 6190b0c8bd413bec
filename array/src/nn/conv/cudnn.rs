//! Hands a large convolution to cuDNN, which has kernels for tensor cores.

use cuprous::dnn::{self, Activation, Epilogue, Tensor, TensorLayout, TensorMut};
use cuprous::{ErrorKind, Result};

use super::Convolution;
use crate::array::Raw;
use crate::nn::images::Order;
use crate::nn::windows::Slide;
use crate::{Array, DType, Element, bf16, f16};

/// With fewer multiplications than this, our own kernel ends about as soon, and needs no plan.
const FEWEST_PRODUCTS: usize = 1 << 24;
/// cuDNN takes no more elements in a tensor.
const MOST_ELEMENTS: usize = i32::MAX as usize;

/// Another crate may have turned the feature on, and our own kernel needs no library and no more memory.
const LEFT_TO_US: [ErrorKind; 4] =
    [ErrorKind::Unsupported, ErrorKind::MissingLibrary, ErrorKind::TooOld, ErrorKind::OutOfMemory];

/// Says whether cuDNN has taken the job.
pub(super) fn run<const N: usize>(job: &Convolution<'_>) -> Result<bool> {
    let terms: usize = job.weight.layout.shape[1..].iter().product();
    let fits = |array: &&Raw| (1..=MOST_ELEMENTS).contains(&array.layout.len());
    if job.result.layout.len().saturating_mul(terms) < FEWEST_PRODUCTS
        || ![job.images, job.weight, job.result].iter().all(fits)
        || !job.slides.iter().all(is_padded_evenly)
    {
        return Ok(false);
    }
    let outcome = match job.result.dtype {
        DType::F16 => convolve::<f16, N>(job),
        DType::Bf16 => convolve::<bf16, N>(job),
        DType::F32 => convolve::<f32, N>(job),
        _ => convolve::<f64, N>(job),
    };
    match outcome {
        Err(error) if LEFT_TO_US.contains(&error.kind()) => Ok(false),
        other => other.map(|()| true),
    }
}

/// Whether the same padding at both ends gives its windows.
fn is_padded_evenly(slide: &Slide) -> bool {
    slide.size + 2 * slide.padding <= MOST_ELEMENTS
        && slide.reaching(slide.padding).is_ok_and(|even| even.places == slide.places)
}

fn convolve<T: Element + dnn::Float, const N: usize>(job: &Convolution<'_>) -> Result<()> {
    let each = |number: fn(&Slide) -> usize| std::array::from_fn::<_, N, _>(|axis| number(&job.slides[axis]));
    let windows = dnn::Convolution::new()
        .stride(each(|slide| slide.stride))
        .padding(each(|slide| slide.padding))
        .dilation(each(|slide| slide.dilation))
        .groups(job.groups);
    let order = job.order;
    let shape = &job.result.layout.shape;
    let images = packed::<T>(job.images, &job.images.layout.shape, order)?;
    let weight = packed::<T>(job.weight, &job.weight.layout.shape, order)?;
    let residual = job.residual.map(|residual| packed::<T>(residual, shape, order)).transpose()?;
    let bias = job.bias.map(|bias| Array::<T>::from_raw(bias.clone()).contiguous()).transpose()?;

    let mut epilogue = Epilogue::<T>::new(if job.has_relu { Activation::Relu } else { Activation::Identity });
    if let Some(residual) = &residual {
        epilogue = epilogue.residual(tensor(residual, order)?);
    }
    if let Some(bias) = &bias {
        epilogue = epilogue.bias(bias.raw.bytes()?.cast::<T>()?);
    }
    // SAFETY: the result is new, so no other operand is a view of it.
    let bytes = unsafe { job.result.data.view_mut() }.into_slice(job.result.byte_range())?;
    let result = TensorMut::new(bytes.cast::<T>()?, layout(shape, order)?)?;
    dnn::convolve(
        &job.images.stream(),
        windows,
        tensor(&images, order)?,
        tensor(&weight, order)?,
        epilogue,
        result,
    )
}

fn layout(shape: &[usize], order: Order) -> Result<TensorLayout> {
    match order {
        Order::RowMajor => TensorLayout::row_major(shape),
        Order::ChannelsLast => TensorLayout::channels_last(shape),
    }
}

/// The array, or a copy, with `shape` and no gaps in `order`.
fn packed<T: Element>(array: &Raw, shape: &[usize], order: Order) -> Result<Raw> {
    let array = Array::<T>::from_raw(array.clone()).broadcast_to(shape)?;
    Ok(match order {
        Order::RowMajor => array.contiguous()?.raw,
        Order::ChannelsLast => crate::nn::channels_last(&array)?.raw,
    })
}

fn tensor<T: dnn::Float>(packed: &Raw, order: Order) -> Result<Tensor<'_, T>> {
    Tensor::new(packed.bytes()?.cast::<T>()?, layout(&packed.layout.shape, order)?)
}
