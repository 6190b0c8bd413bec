//! Convolution. This file checks a call and makes a [`Convolution`] of it, which cuDNN or [`kernels`] computes.

#[cfg(feature = "cudnn")]
mod cudnn;
mod kernels;

use cuprous::{Error, Result};

use super::images::{Images, Order};
use super::windows::Slide;
use super::{PerAxis, check_shape};
use crate::array::Raw;
use crate::site::Site;
use crate::{Array, ArrayLike, Float};

/// The options of a convolution over `N` axes, and what is done to its sums before they are rounded and stored.
///
/// ```
/// # cuprous_sim::install()?;
/// # use cuprous_array::Array;
/// # let stream = cuprous::Device::new(0)?.stream()?;
/// # use cuprous_array::nn::{self, Conv};
/// let x = Array::from_slice(&stream, &[1, 1, 3], &[1.0f32, 5.0, 2.0])?;
/// let weight = Array::from_slice(&stream, &[1, 1, 3], &[-1.0f32, 0.0, 1.0])?;
/// let y = nn::conv1d(&x, &weight, None, Conv::new().padding(1).residual(&x).relu())?; // one kernel
/// assert_eq!(y.to_vec()?, [6.0, 6.0, 0.0]); // the sums are 5, 1 and -5
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy)]
#[must_use]
pub struct Conv<'a, T, const N: usize> {
    stride: [usize; N],
    /// `None` keeps the sizes.
    padding: Option<[usize; N]>,
    dilation: [usize; N],
    groups: usize,
    residual: Option<&'a Array<T>>,
    has_relu: bool,
}

impl<'a, T, const N: usize> Conv<'a, T, N> {
    /// PyTorch's defaults: a stride and a dilation of 1, no padding, and one group.
    pub fn new() -> Self {
        Self {
            stride: [1; N],
            padding: Some([0; N]),
            dilation: [1; N],
            groups: 1,
            residual: None,
            has_relu: false,
        }
    }

    /// The distance from one window to the next.
    pub fn stride(self, stride: impl Into<PerAxis<N>>) -> Self {
        Self { stride: stride.into().0, ..self }
    }

    /// So many zeros at both ends of each axis. For padding of another kind, [`pad`](Array::pad) the input.
    pub fn padding(self, padding: impl Into<PerAxis<N>>) -> Self {
        Self { padding: Some(padding.into().0), ..self }
    }

    /// As many zeros as keep the sizes, with the odd one at the end: PyTorch's `padding="same"`. The stride must be 1.
    pub fn padding_same(self) -> Self {
        Self { padding: None, ..self }
    }

    /// The distance between the elements of a window.
    pub fn dilation(self, dilation: impl Into<PerAxis<N>>) -> Self {
        Self { dilation: dilation.into().0, ..self }
    }

    /// Splits the channels of the input and of the result into so many groups, each of which sees only its own.
    #[doc(alias = "depthwise")]
    pub fn groups(self, groups: usize) -> Self {
        Self { groups, ..self }
    }

    /// Adds an array of the result's shape, after the bias.
    pub fn residual(self, residual: &'a Array<T>) -> Self {
        Self { residual: Some(residual), ..self }
    }

    /// Applies [`relu`](super::relu), after the bias and the residual.
    pub fn relu(self) -> Self {
        Self { has_relu: true, ..self }
    }

    fn slide(&self, axis: usize, size: usize, taps: usize) -> Result<Slide> {
        let padding = self.padding.map_or(0, |padding| padding[axis]);
        let slide = Slide::new(size, taps, self.stride[axis], padding, self.dilation[axis])?;
        match self.padding {
            Some(_) => slide.reaching(padding),
            None if slide.stride == 1 => Ok(Slide { padding: (slide.span() - 1) / 2, places: size, ..slide }),
            None => Err(Error::invalid(format!("`padding_same` needs a stride of 1, not {}", slide.stride))),
        }
    }
}

impl<T, const N: usize> Default for Conv<'_, T, N> {
    fn default() -> Self {
        Self::new()
    }
}

impl<T: Float, const N: usize> std::fmt::Debug for Conv<'_, T, N> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Conv")
            .field("stride", &self.stride)
            .field("padding", &self.padding)
            .field("dilation", &self.dilation)
            .field("groups", &self.groups)
            .field("residual", &self.residual)
            .field("relu", &self.has_relu)
            .finish()
    }
}

macro_rules! convolutions {
    ($($name:ident $rank:literal $places:literal;)*) => {$(
        #[doc = concat!("Convolves `x` of shape `[batch, channels, ", $places, "]`, where the batch may be left out.")]
        ///
        #[doc = concat!("`weight` has shape `[outputs, channels / groups, ", $places, "]`, and `bias` has shape `[outputs]`.")]
        /// As in PyTorch, the weight is not flipped. The result has its [channels last](super::channels_last) if `x` or
        /// `weight` has, and is otherwise row-major.
        ///
        /// # Errors
        /// Fails if the shapes do not suit each other and the groups, or if no window fits the padded input.
        #[track_caller]
        pub fn $name<T: Float>(
            x: &impl ArrayLike<T>,
            weight: &Array<T>,
            bias: Option<&Array<T>>,
            options: Conv<'_, T, $rank>,
        ) -> Result<Array<T>> {
            let site = Site::of(stringify!($name));
            convolve(x, weight, bias, options).map_err(|error| site.blame(error))
        }
    )*};
}

convolutions! {
    conv1d 1 "length";
    conv2d 2 "height, width";
    conv3d 3 "depth, height, width";
}

/// A convolution whose shapes all suit each other.
struct Convolution<'a> {
    images: &'a Raw,
    weight: &'a Raw,
    bias: Option<&'a Raw>,
    /// It may lack the result's first axis.
    residual: Option<&'a Raw>,
    has_relu: bool,
    groups: usize,
    slides: &'a [Slide],
    /// It is new, has some elements, and is stored in this order.
    result: &'a Raw,
    order: Order,
}

fn convolve<T: Float, const N: usize>(
    x: &impl ArrayLike<T>,
    weight: &Array<T>,
    bias: Option<&Array<T>>,
    options: Conv<'_, T, N>,
) -> Result<Array<T>> {
    let images = Images::new(x, N)?;
    check_weight(weight.shape(), N, images.channels(), options.groups)?;
    let outputs = weight.shape()[0];
    bias.map_or(Ok(()), |bias| check_shape("bias", bias.shape(), &[outputs]))?;
    let slides = (0..N).map(|axis| options.slide(axis, images.sizes()[axis], weight.shape()[2 + axis]));
    let slides = slides.collect::<Result<Vec<_>>>()?;
    let shape = images.reshaped(outputs, slides.iter().map(|slide| slide.places));
    if let Some(residual) = options.residual {
        check_shape("residual", residual.shape(), images.as_given(&shape))?;
    }

    let order = images.order().max(Order::of(&weight.raw.layout, N + 2));
    let result = order.allocate(&images.raw.stream(), T::DTYPE, &shape)?;
    if result.layout.len() > 0 {
        compute::<N>(&Convolution {
            images: &images.raw,
            weight: &weight.raw,
            bias: bias.map(|bias| &bias.raw),
            residual: options.residual.map(|residual| &residual.raw),
            has_relu: options.has_relu,
            groups: options.groups,
            slides: &slides,
            result: &result,
            order,
        })?;
    }
    images.hand_over(result)
}

fn compute<const N: usize>(job: &Convolution<'_>) -> Result<()> {
    #[cfg(feature = "cudnn")]
    if cudnn::run::<N>(job)? {
        return Ok(());
    }
    kernels::run(job)
}

fn check_weight(shape: &[usize], rank: usize, channels: usize, groups: usize) -> Result<()> {
    let fault = match *shape {
        _ if groups == 0 => "there must be at least one group".to_owned(),
        [outputs, inputs, ..] if shape.len() == rank + 2 => {
            if inputs.checked_mul(groups) != Some(channels) {
                format!("it takes {inputs} channels in each of {groups} groups, but the input has {channels}")
            } else if outputs % groups != 0 {
                format!("its {outputs} outputs cannot be split into {groups} equal groups")
            } else {
                return Ok(());
            }
        }
        _ => format!("it must have {} axes", rank + 2),
    };
    Err(Error::invalid(format!("a weight of shape {shape:?}: {fault}")))
}
