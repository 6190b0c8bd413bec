//! The largest or the mean element of each window.

use smallvec::SmallVec;

use super::call::Call;
use super::descriptor::Descriptor;
use super::graph::{Edge, Graph};
use super::images::{Order, Sizes, check_rank, per_axis, places};
use super::plan::{Kernels, Operation};
use super::sys::{
    self, cudnnBackendAttributeName_t as Name, cudnnBackendDescriptorType_t as Kind,
    cudnnPaddingMode_t as Padding, cudnnResampleMode_t as Mode,
};
use super::{Float, Tensor, TensorLayout, TensorMut};
use crate::library::check_shape;
use crate::{Error, ErrorKind, Result, Stream};

/// What a pooling makes of each window. A NaN in it gives NaN.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Summary {
    /// The largest of its elements and the type's lowest finite number.
    Maximum,
    /// The mean, in which the padding counts as zeros.
    Mean,
    /// The mean of the elements that are not padding.
    MeanWithoutPadding,
}

/// The windows of a pooling over the `N` axes after the channels, where `N` is from 1 to 3.
///
/// ```
/// use cuprous::dnn::{Pooling, Summary};
///
/// let halving = Pooling::new(Summary::Maximum, [3, 3]).stride([2, 2]).padding([1, 1]);
/// assert_eq!(halving.output_shape(&[32, 64, 112, 112])?, [32, 64, 56, 56]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[must_use]
pub struct Pooling<const N: usize> {
    summary: Summary,
    window: [usize; N],
    stride: [usize; N],
    padding: [usize; N],
}

impl<const N: usize> Pooling<N> {
    /// Windows of this size, each of which starts where the last one ends.
    pub fn new(summary: Summary, window: [usize; N]) -> Self {
        Self { summary, window, stride: window, padding: [0; N] }
    }

    /// The distance from one window to the next.
    pub fn stride(self, stride: [usize; N]) -> Self {
        Self { stride, ..self }
    }

    /// How far windows reach past both ends of each axis, which is less than their size.
    pub fn padding(self, padding: [usize; N]) -> Self {
        Self { padding, ..self }
    }

    /// The result's shape, for an input `[batch, channels, ..]`.
    ///
    /// # Errors
    /// Fails if no window fits, or if one would have nothing but padding.
    pub fn output_shape(&self, x: &[usize]) -> Result<Vec<usize>> {
        self.sizes(x).map(Sizes::into_vec)
    }

    fn sizes(&self, x: &[usize]) -> Result<Sizes> {
        check_rank("x", x, N)?;
        let along = |axis: usize| {
            let size = x[2 + axis];
            let window = self.window[axis];
            let padding = self.padding[axis];
            let count = places(size, window, self.stride[axis], padding, 1)?;
            if padding >= window || size == 0 {
                return Err(Error::invalid(format!(
                    "a window of {window} can miss an axis of size {size} with a padding of {padding}"
                )));
            }
            Ok(count)
        };
        [Ok(x[0]), Ok(x[1])].into_iter().chain((0..N).map(along)).collect()
    }
}

/// Pools each window of `x` into `y`. Both are row-major, or both channels-last with at most 2 axes after the channels.
///
/// # Errors
/// Fails if the shapes do not fit, as [`Pooling::output_shape`] says.
#[doc(alias = "cudnnPoolingForward", alias = "max_pool", alias = "avg_pool")]
pub fn pool<T: Float, const N: usize>(
    stream: &Stream,
    pooling: Pooling<N>,
    x: Tensor<'_, T>,
    y: TensorMut<'_, T>,
) -> Result<()> {
    let name = "pool";
    check_shape(name, "y", y.shape(), &pooling.sizes(x.shape()).map_err(|error| error.context(name))?)?;
    Order::of_all(name, &[x.layout, y.layout])?;
    if y.elements.is_empty() {
        return Ok(());
    }
    // In cuDNN 9.19 the kernels that are compiled for channels-last images lose NaN, or give it for `bf16`. The
    // precompiled one takes only row-major images, and so gets the channels as one more axis, with windows of 1.
    let has_channel_axis = !x.layout.is_row_major() || !y.layout.is_row_major();
    if has_channel_axis && N == 3 {
        let message = "pool: cuDNN pools over 3 axes reliably only in row-major order";
        return Err(Error::new(ErrorKind::Unsupported, message));
    }
    let describe = |shape: &[usize]| {
        if !has_channel_axis {
            return Order::RowMajor.describe(shape);
        }
        TensorLayout::row_major(&[&[shape[0], 1], &shape[2..], &[shape[1]]].concat())
    };
    let each = |numbers: [usize; N], absent| {
        if has_channel_axis {
            numbers.into_iter().chain([absent]).collect()
        } else {
            per_axis(numbers, absent)
        }
    };
    let windows = Windows {
        summary: pooling.summary,
        window: each(pooling.window, 1),
        stride: each(pooling.stride, 1),
        padding: each(pooling.padding, 0),
    };
    let mut call = Call::new(name);
    call.read(x.elements, describe(x.shape())?)?;
    call.write(y.elements, describe(y.layout.shape())?)?;
    call.run(stream, windows, Kernels::Precompiled)
}

/// Its operands are the input and the result.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Windows {
    summary: Summary,
    window: Sizes,
    stride: Sizes,
    padding: Sizes,
}

fn fractions(sizes: &[usize]) -> SmallVec<[sys::cudnnFraction_t; 3]> {
    sizes.iter().map(|&size| sys::cudnnFraction_t { numerator: size as i64, denominator: 1 }).collect()
}

impl Operation for Windows {
    fn describe(&self, graph: &mut Graph, operands: &[Edge]) -> Result<()> {
        let (mode, padding) = match self.summary {
            Summary::Maximum => (Mode::CUDNN_RESAMPLE_MAXPOOL, Padding::CUDNN_NEG_INF_PAD),
            Summary::Mean => (Mode::CUDNN_RESAMPLE_AVGPOOL_INCLUDE_PADDING, Padding::CUDNN_ZERO_PAD),
            Summary::MeanWithoutPadding => {
                (Mode::CUDNN_RESAMPLE_AVGPOOL_EXCLUDE_PADDING, Padding::CUDNN_ZERO_PAD)
            }
        };
        let windows = Descriptor::new(Kind::CUDNN_BACKEND_RESAMPLE_DESCRIPTOR)?
            .set(Name::CUDNN_ATTR_RESAMPLE_MODE, mode)?
            .set(Name::CUDNN_ATTR_RESAMPLE_COMP_TYPE, graph.wide)?
            .set(Name::CUDNN_ATTR_RESAMPLE_NAN_PROPAGATION, sys::cudnnNanPropagation_t::CUDNN_PROPAGATE_NAN)?
            .set(Name::CUDNN_ATTR_RESAMPLE_PADDING_MODE, padding)?
            .set(Name::CUDNN_ATTR_RESAMPLE_SPATIAL_DIMS, self.window.len() as i64)?
            .set_all(Name::CUDNN_ATTR_RESAMPLE_WINDOW_DIMS, &fractions(&self.window))?
            .set_all(Name::CUDNN_ATTR_RESAMPLE_STRIDES, &fractions(&self.stride))?
            .set_all(Name::CUDNN_ATTR_RESAMPLE_PRE_PADDINGS, &fractions(&self.padding))?
            .set_all(Name::CUDNN_ATTR_RESAMPLE_POST_PADDINGS, &fractions(&self.padding))?;
        let node = Descriptor::new(Kind::CUDNN_BACKEND_OPERATION_RESAMPLE_FWD_DESCRIPTOR)?
            .set(Name::CUDNN_ATTR_OPERATION_RESAMPLE_FWD_DESC, graph.add(windows)?)?
            .set(Name::CUDNN_ATTR_OPERATION_RESAMPLE_FWD_XDESC, operands[0].raw)?
            .set(Name::CUDNN_ATTR_OPERATION_RESAMPLE_FWD_YDESC, operands[1].raw)?;
        graph.add_node(node)
    }
}
