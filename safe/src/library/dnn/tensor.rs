//! Views of buffers as tensors. The view inside is exactly the layout's span.

use std::fmt;

use half::{bf16, f16};

use super::sys::cudnnDataType_t as DataType;
use crate::{Element, Error, Result, View, ViewMut};

const MOST_AXES: usize = 5;
/// Some of cuDNN's kernels index in 32 bits.
pub(super) const LARGEST: usize = i32::MAX as usize;

/// An element that cuDNN computes with: `f16`, `bf16`, `f32` or `f64`. The trait is sealed.
#[expect(private_bounds, reason = "it seals the trait, and its items are this crate's alone")]
pub trait Float: Element + Sealed {}

pub(super) trait Sealed {
    const DATA_TYPE: DataType;
}

macro_rules! floats {
    ($($type:ty: $tag:ident),*) => {$(
        impl Float for $type {}

        impl Sealed for $type {
            const DATA_TYPE: DataType = DataType::$tag;
        }
    )*};
}

floats!(f16: CUDNN_DATA_HALF, bf16: CUDNN_DATA_BFLOAT16, f32: CUDNN_DATA_FLOAT, f64: CUDNN_DATA_DOUBLE);

/// The shape and strides of a tensor of up to 5 axes, which spans fewer than 2³¹ elements. No two elements share a place.
///
/// ```
/// use cuprous::dnn::TensorLayout;
///
/// let images = TensorLayout::channels_last(&[2, 3, 4, 5])?;
/// assert_eq!(images.strides(), [60, 1, 15, 3]);
///
/// // The first 4 of the 10 rows in each of 2 heads.
/// assert_eq!(TensorLayout::strided(&[2, 4, 8], &[80, 8, 1])?.span(), 112);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct TensorLayout {
    rank: usize,
    shape: [usize; MOST_AXES],
    strides: [usize; MOST_AXES],
}

impl TensorLayout {
    /// Elements with no gaps, of which those along the last axis are neighbours.
    ///
    /// # Errors
    /// Fails if there are too many axes or elements.
    pub fn row_major(shape: &[usize]) -> Result<Self> {
        Self::packed(shape, (0..shape.len()).rev())
    }

    /// Elements of shape `[batch, channels, ..]` with no gaps, and each place's channels side by side. Tensor cores
    /// want this order.
    ///
    /// # Errors
    /// Fails if there are fewer than 2 axes, or too many axes or elements.
    #[doc(alias = "NHWC")]
    pub fn channels_last(shape: &[usize]) -> Result<Self> {
        if shape.len() < 2 {
            return Err(Error::invalid(format!("shape {shape:?} is not [batch, channels, ..]")));
        }
        Self::packed(shape, [1].into_iter().chain((2..shape.len()).rev()).chain([0]))
    }

    fn packed(shape: &[usize], fastest_first: impl Iterator<Item = usize>) -> Result<Self> {
        let mut layout = Self::unstrided(shape)?;
        let mut stride = 1;
        for axis in fastest_first {
            layout.strides[axis] = stride;
            stride = stride.saturating_mul(shape[axis].max(1));
        }
        layout.within_limit()
    }

    /// Elements that are `strides` apart along each axis.
    ///
    /// # Errors
    /// Fails if there are too many axes or elements, or unless each stride passes the span of all the smaller ones.
    pub fn strided(shape: &[usize], strides: &[usize]) -> Result<Self> {
        let mut layout = Self::unstrided(shape)?;
        let refuse = |fault| Error::invalid(format!("the strides {strides:?} of shape {shape:?} {fault}"));
        if strides.len() != shape.len() {
            return Err(refuse("are not one for each axis"));
        }
        layout.strides[..shape.len()].copy_from_slice(strides);
        let layout = layout.within_limit()?;
        let mut axes: [usize; MOST_AXES] = std::array::from_fn(|axis| axis);
        axes.sort_by_key(|&axis| layout.strides[axis]);
        let mut span = 1;
        for axis in axes.into_iter().filter(|&axis| layout.shape[axis] > 1 && layout.span() > 0) {
            if strides[axis] < span {
                return Err(refuse("may give two elements one place"));
            }
            span += (shape[axis] - 1) * strides[axis];
        }
        Ok(layout)
    }

    fn unstrided(shape: &[usize]) -> Result<Self> {
        let rank = shape.len();
        if rank > MOST_AXES {
            return Err(Error::invalid(format!(
                "a tensor has at most {MOST_AXES} axes, not shape {shape:?}"
            )));
        }
        let mut layout = Self { rank, shape: [1; MOST_AXES], strides: [0; MOST_AXES] };
        layout.shape[..rank].copy_from_slice(shape);
        Ok(layout)
    }

    fn within_limit(self) -> Result<Self> {
        if self.shape.iter().chain(&self.strides).all(|&size| size <= LARGEST)
            && self.reach() <= LARGEST as u128
        {
            return Ok(self);
        }
        Err(Error::invalid(format!("{self:?} passes cuDNN's limit of 2^31 - 1 elements; split its batch")))
    }

    fn reach(&self) -> u128 {
        if self.shape.contains(&0) {
            return 0;
        }
        1 + self
            .shape
            .iter()
            .zip(self.strides)
            .map(|(&size, stride)| (size as u128 - 1) * stride as u128)
            .sum::<u128>()
    }

    /// The size of each axis.
    pub fn shape(&self) -> &[usize] {
        &self.shape[..self.rank]
    }

    /// The distance between neighbours along each axis.
    pub fn strides(&self) -> &[usize] {
        &self.strides[..self.rank]
    }

    /// The number of elements from the first to the last, gaps included.
    pub fn span(&self) -> usize {
        self.reach() as usize
    }

    pub(super) fn has_gaps(&self) -> bool {
        self.span() > 0 && self.span() != self.shape.iter().product()
    }

    /// Whether each element is where `other`, which has the same shape, has it.
    pub(super) fn coincides(&self, other: &Self) -> bool {
        self.span() == 0
            || (0..self.rank).all(|axis| self.shape[axis] == 1 || self.strides[axis] == other.strides[axis])
    }

    /// Row-major, and of any size. Each axis is that of a stored tensor, and the first three are of one.
    pub(super) fn never_stored([a, b, c, d]: [usize; 4]) -> Self {
        Self { rank: 4, shape: [a, b, c, d, 1], strides: [b * c * d, c * d, d, 1, 0] }
    }

    pub(super) fn is_row_major(&self) -> bool {
        Self::row_major(self.shape()).is_ok_and(|own| own.coincides(self))
    }

    pub(super) fn swapped(mut self, first: usize, second: usize) -> Self {
        self.shape.swap(first, second);
        self.strides.swap(first, second);
        self
    }
}

impl fmt::Debug for TensorLayout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "shape {:?} with strides {:?}", self.shape(), self.strides())
    }
}

/// A tensor for cuDNN to read. Making one copies nothing.
#[derive(Clone, Copy, Debug)]
pub struct Tensor<'a, T: Element> {
    pub(super) elements: View<'a, T>,
    pub(super) layout: TensorLayout,
}

/// A tensor for cuDNN to write. It borrows any gaps too, and leaves them alone.
#[derive(Debug)]
pub struct TensorMut<'a, T: Element> {
    pub(super) elements: ViewMut<'a, T>,
    pub(super) layout: TensorLayout,
}

macro_rules! tensor {
    ($Tensor:ident, $View:ident, $narrow:expr) => {
        impl<'a, T: Element> $Tensor<'a, T> {
            /// The tensor that starts at the first of `elements`.
            ///
            /// # Errors
            /// Fails if there are fewer elements than the layout spans.
            pub fn new(elements: impl Into<$View<'a, T>>, layout: TensorLayout) -> Result<Self> {
                let elements: $View<'a, T> = elements.into();
                let span = layout.span();
                if elements.len() < span {
                    return Err(miscounted(layout, elements.len()));
                }
                Ok(Self { elements: $narrow(elements, 0..span)?, layout })
            }

            /// All of `elements`, in [row-major order](TensorLayout::row_major).
            ///
            /// # Errors
            /// Fails unless there are as many as the shape has.
            pub fn row_major(elements: impl Into<$View<'a, T>>, shape: &[usize]) -> Result<Self> {
                Self::filling(elements.into(), TensorLayout::row_major(shape)?)
            }

            /// All of `elements`, with their [channels last](TensorLayout::channels_last). The shape is still
            /// `[batch, channels, ..]`.
            ///
            /// # Errors
            /// Fails unless there are as many as the shape has.
            pub fn channels_last(elements: impl Into<$View<'a, T>>, shape: &[usize]) -> Result<Self> {
                Self::filling(elements.into(), TensorLayout::channels_last(shape)?)
            }

            fn filling(elements: $View<'a, T>, layout: TensorLayout) -> Result<Self> {
                if elements.len() != layout.span() {
                    return Err(miscounted(layout, elements.len()));
                }
                Ok(Self { elements, layout })
            }

            /// The shape and the strides.
            pub fn layout(&self) -> TensorLayout {
                self.layout
            }

            /// The size of each axis.
            pub fn shape(&self) -> &[usize] {
                self.layout.shape()
            }

            /// The memory from the first element to the last, gaps included.
            pub fn elements(self) -> $View<'a, T> {
                self.elements
            }
        }
    };
}

tensor!(Tensor, View, View::slice);
tensor!(TensorMut, ViewMut, ViewMut::into_slice);

fn miscounted(layout: TensorLayout, len: usize) -> Error {
    Error::invalid(format!("a tensor of {layout:?} spans {} elements, not {len}", layout.span()))
}
