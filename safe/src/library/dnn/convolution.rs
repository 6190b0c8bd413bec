//! Convolution with what follows it, and its gradients.

use super::call::Call;
use super::descriptor::Descriptor;
use super::graph::{Edge, Graph};
use super::images::{Order, Sizes, check_rank, per_axis, places};
use super::plan::{Kernels, Operation};
use super::sys::{
    self, cudnnBackendAttributeName_t as Name, cudnnBackendDescriptorType_t as Kind,
    cudnnPointwiseMode_t as Mode,
};
use super::{Float, Tensor, TensorLayout, TensorMut};
use crate::library::{check_len, check_shape};
use crate::{Buffer, Element, Error, Result, Stream, View};

/// How windows slide over the `N` axes after the channels, where `N` is from 1 to 3. The weight is not flipped.
///
/// ```
/// let stem = cuprous::dnn::Convolution::new().stride([2, 2]).padding([3, 3]);
/// assert_eq!(stem.output_shape(&[32, 3, 224, 224], &[64, 3, 7, 7])?, [32, 64, 112, 112]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[must_use]
pub struct Convolution<const N: usize> {
    stride: [usize; N],
    padding: [usize; N],
    dilation: [usize; N],
    groups: usize,
    allows_tf32: bool,
}

impl<const N: usize> Default for Convolution<N> {
    fn default() -> Self {
        Self::new()
    }
}

impl<const N: usize> Convolution<N> {
    /// A stride and a dilation of 1, no padding, and one group.
    pub fn new() -> Self {
        Self { stride: [1; N], padding: [0; N], dilation: [1; N], groups: 1, allows_tf32: false }
    }

    /// The distance from one window to the next.
    pub fn stride(self, stride: [usize; N]) -> Self {
        Self { stride, ..self }
    }

    /// So many zeros at both ends of each axis.
    pub fn padding(self, padding: [usize; N]) -> Self {
        Self { padding, ..self }
    }

    /// The distance between the elements of a window.
    pub fn dilation(self, dilation: [usize; N]) -> Self {
        Self { dilation, ..self }
    }

    /// Splits the channels of the input and of the result into so many groups, each of which sees only its own.
    pub fn groups(self, groups: usize) -> Self {
        Self { groups, ..self }
    }

    /// Lets tensor cores round `f32` operands to 10 bits of fraction. Sums stay in `f32`.
    pub fn tf32(self) -> Self {
        Self { allows_tf32: true, ..self }
    }

    /// The result's shape, for an input `[batch, channels, ..]` and a weight `[outputs, channels / groups, ..]`.
    ///
    /// # Errors
    /// Fails if the shapes do not suit each other and the groups, or if no window fits the padded input.
    pub fn output_shape(&self, x: &[usize], weight: &[usize]) -> Result<Vec<usize>> {
        self.sizes(x, weight).map(Sizes::into_vec)
    }

    fn sizes(&self, x: &[usize], weight: &[usize]) -> Result<Sizes> {
        check_rank("x", x, N)?;
        check_rank("weight", weight, N)?;
        let groups = self.groups;
        if weight[1].checked_mul(groups) != Some(x[1]) || weight[0].checked_rem(groups) != Some(0) {
            return Err(Error::invalid(format!(
                "a weight of shape {weight:?} in {groups} groups does not suit an input of {} channels",
                x[1]
            )));
        }
        let along = |axis: usize| {
            places(x[2 + axis], weight[2 + axis], self.stride[axis], self.padding[axis], self.dilation[axis])
        };
        [Ok(x[0]), Ok(weight[0])].into_iter().chain((0..N).map(along)).collect()
    }

    /// Checks the input, the weight, the result and any residual, and gives their order.
    fn check(&self, call: &str, layouts: &[TensorLayout]) -> Result<Order> {
        let shape =
            self.sizes(layouts[0].shape(), layouts[1].shape()).map_err(|error| error.context(call))?;
        for (name, layout) in ["y", "residual"].into_iter().zip(&layouts[2..]) {
            check_shape(call, name, layout.shape(), &shape)?;
        }
        Order::of_all(call, layouts)
    }

    fn kernels<T>(&self, weight: &[usize]) -> Kernels {
        // The heuristic sometimes overlooks tensor cores for a wide 1 × 1 convolution, at five times the cost.
        let is_wide = self.groups == 1 && weight[..2].iter().all(|channels| channels % 8 == 0);
        match size_of::<T>() {
            4 if self.allows_tf32 => Kernels::Any,
            2 if is_wide => Kernels::TensorCoresFirst,
            _ => Kernels::exact_for::<T>(),
        }
    }

    fn pass(&self, direction: Direction) -> Pass {
        Pass {
            stride: per_axis(self.stride, 1),
            padding: per_axis(self.padding, 0),
            dilation: per_axis(self.dilation, 1),
            direction,
        }
    }
}

/// A function of each element of a convolution. A NaN stays one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Activation {
    /// The element as it is.
    #[default]
    Identity,
    /// The element, or 0 if that is more.
    Relu,
    /// The Gaussian error linear unit, by `erf`. It needs the channels last, and no `f64`.
    Gelu,
    /// The element times its sigmoid. It needs the channels last, and no `f64`.
    #[doc(alias = "swish")]
    Silu,
}

/// What happens to a convolution's sums before they are stored: a residual and a bias are added, and then the activation
/// is applied.
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Epilogue<'a, T: Element> {
    residual: Option<Tensor<'a, T>>,
    bias: Option<View<'a, T>>,
    activation: Activation,
}

impl<T: Element> Default for Epilogue<'_, T> {
    fn default() -> Self {
        Self::new(Activation::Identity)
    }
}

impl<'a, T: Element> Epilogue<'a, T> {
    /// An activation, with nothing added.
    pub fn new(activation: Activation) -> Self {
        Self { residual: None, bias: None, activation }
    }

    /// Adds an element of `bias` to each channel.
    pub fn bias(self, bias: impl Into<View<'a, T>>) -> Self {
        Self { bias: Some(bias.into()), ..self }
    }

    /// Adds a tensor that is laid out as the result is.
    pub fn residual(self, residual: Tensor<'a, T>) -> Self {
        Self { residual: Some(residual), ..self }
    }
}

/// `y = activation(convolution(x, weight) + residual + bias)`. The tensors are all row-major or all channels-last.
///
/// # Errors
/// Fails if the shapes do not fit, as [`Convolution::output_shape`] says, or if there is a result but no input.
#[doc(alias = "cudnnConvolutionForward", alias = "cudnnConvolutionBiasActivationForward")]
pub fn convolve<T: Float, const N: usize>(
    stream: &Stream,
    convolution: Convolution<N>,
    x: Tensor<'_, T>,
    weight: Tensor<'_, T>,
    epilogue: Epilogue<'_, T>,
    y: TensorMut<'_, T>,
) -> Result<()> {
    let name = "convolve";
    let Epilogue { residual, bias, activation } = epilogue;
    let order = convolution
        .check(name, &[x.layout, weight.layout, y.layout, residual.map_or(y.layout, |z| z.layout)])?;
    let channels = y.shape()[1];
    bias.map_or(Ok(()), |bias| check_len(name, "bias", bias.len(), channels))?;
    if y.elements.is_empty() {
        return Ok(());
    }
    if x.elements.is_empty() {
        return Err(Error::invalid(format!(
            "{name}: an input of shape {:?} has nothing to convolve",
            x.shape()
        )));
    }
    // cuDNN's precompiled kernels have an epilogue only with a bias.
    let has_epilogue = bias.is_some() || residual.is_some() || activation != Activation::Identity;
    let zeros = if has_epilogue && bias.is_none() { stream.zeros::<T>(channels)? } else { Buffer::default() };

    let output = order.describe(y.shape())?;
    let mut call = Call::new(name);
    call.read(x.elements, order.describe(x.shape())?)?;
    call.read(weight.elements, order.describe(weight.shape())?)?;
    call.write(y.elements, output)?;
    if let Some(residual) = residual {
        call.read(residual.elements, output)?;
    }
    if has_epilogue {
        call.read(bias.unwrap_or(zeros.view()), order.describe(&[1, channels, 1, 1, 1][..N + 2])?)?;
    }
    call.run(
        stream,
        convolution.pass(Direction::Forward(activation)),
        convolution.kernels::<T>(weight.shape()),
    )
}

/// The gradient `dx` of a loss by a convolution's input, from its gradient `dy` by the sums. This is also the transposed
/// convolution of `dy`.
///
/// # Errors
/// Fails if the shapes do not fit as those of `x`, `weight` and `y` must in [`convolve`].
#[doc(alias = "cudnnConvolutionBackwardData", alias = "conv_transpose")]
pub fn input_gradient<T: Float, const N: usize>(
    stream: &Stream,
    convolution: Convolution<N>,
    dy: Tensor<'_, T>,
    weight: Tensor<'_, T>,
    dx: TensorMut<'_, T>,
) -> Result<()> {
    let name = "input_gradient";
    let order = convolution.check(name, &[dx.layout, weight.layout, dy.layout])?;
    if dx.elements.is_empty() || dy.elements.is_empty() {
        return stream.fill(dx.elements, T::zeroed());
    }
    let mut call = Call::new(name);
    call.write(dx.elements, order.describe(dx.layout.shape())?)?;
    call.read(weight.elements, order.describe(weight.shape())?)?;
    call.read(dy.elements, order.describe(dy.shape())?)?;
    call.run(stream, convolution.pass(Direction::ByInput), convolution.kernels::<T>(weight.shape()))
}

/// The gradient `dw` of a loss by a convolution's weight, from its gradient `dy` by the sums.
///
/// # Errors
/// Fails if the shapes do not fit as those of `x`, `weight` and `y` must in [`convolve`].
#[doc(alias = "cudnnConvolutionBackwardFilter")]
pub fn weight_gradient<T: Float, const N: usize>(
    stream: &Stream,
    convolution: Convolution<N>,
    dy: Tensor<'_, T>,
    x: Tensor<'_, T>,
    dw: TensorMut<'_, T>,
) -> Result<()> {
    let name = "weight_gradient";
    let order = convolution.check(name, &[x.layout, dw.layout, dy.layout])?;
    if dw.elements.is_empty() || x.elements.is_empty() {
        return stream.fill(dw.elements, T::zeroed());
    }
    let mut call = Call::new(name);
    call.read(x.elements, order.describe(x.shape())?)?;
    call.write(dw.elements, order.describe(dw.layout.shape())?)?;
    call.read(dy.elements, order.describe(dy.shape())?)?;
    call.run(stream, convolution.pass(Direction::ByWeight), convolution.kernels::<T>(dw.layout.shape()))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Direction {
    Forward(Activation),
    ByInput,
    ByWeight,
}

/// Its operands are the input, the weight and the result, or their gradients, and then whatever is added.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Pass {
    stride: Sizes,
    padding: Sizes,
    dilation: Sizes,
    direction: Direction,
}

impl Direction {
    /// The kind of its node, and that node's names for the windows, the three tensors and the two factors.
    fn node(self) -> (Kind, [Name; 6]) {
        match self {
            Self::Forward(_) => (
                Kind::CUDNN_BACKEND_OPERATION_CONVOLUTION_FORWARD_DESCRIPTOR,
                [
                    Name::CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_CONV_DESC,
                    Name::CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_X,
                    Name::CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_W,
                    Name::CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_Y,
                    Name::CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_ALPHA,
                    Name::CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_BETA,
                ],
            ),
            Self::ByInput => (
                Kind::CUDNN_BACKEND_OPERATION_CONVOLUTION_BACKWARD_DATA_DESCRIPTOR,
                [
                    Name::CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_CONV_DESC,
                    Name::CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_DX,
                    Name::CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_W,
                    Name::CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_DY,
                    Name::CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_ALPHA,
                    Name::CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_BETA,
                ],
            ),
            Self::ByWeight => (
                Kind::CUDNN_BACKEND_OPERATION_CONVOLUTION_BACKWARD_FILTER_DESCRIPTOR,
                [
                    Name::CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_FILTER_CONV_DESC,
                    Name::CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_FILTER_X,
                    Name::CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_FILTER_DW,
                    Name::CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_FILTER_DY,
                    Name::CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_FILTER_ALPHA,
                    Name::CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_FILTER_BETA,
                ],
            ),
        }
    }

    fn activation(self) -> Option<Mode> {
        match self {
            Self::Forward(Activation::Relu) => Some(Mode::CUDNN_POINTWISE_RELU_FWD),
            Self::Forward(Activation::Gelu) => Some(Mode::CUDNN_POINTWISE_GELU_FWD),
            Self::Forward(Activation::Silu) => Some(Mode::CUDNN_POINTWISE_SWISH_FWD),
            _ => None,
        }
    }
}

impl Operation for Pass {
    fn describe(&self, graph: &mut Graph, operands: &[Edge]) -> Result<()> {
        let result = operands[2];
        let addends = &operands[3..];
        let activation = self.direction.activation();
        // Each step's output passes to the next, and the last one's is the result.
        let mut steps_left = addends.len() + usize::from(activation.is_some()) + 1;
        let mut output = |graph: &mut Graph| {
            steps_left -= 1;
            if steps_left == 0 { Ok(result) } else { graph.between(result.layout) }
        };

        let windows = Descriptor::new(Kind::CUDNN_BACKEND_CONVOLUTION_DESCRIPTOR)?
            .set(Name::CUDNN_ATTR_CONVOLUTION_COMP_TYPE, graph.wide)?
            .set(
                Name::CUDNN_ATTR_CONVOLUTION_CONV_MODE,
                sys::cudnnConvolutionMode_t::CUDNN_CROSS_CORRELATION,
            )?
            .set(Name::CUDNN_ATTR_CONVOLUTION_SPATIAL_DIMS, self.stride.len() as i64)?
            .set_sizes(Name::CUDNN_ATTR_CONVOLUTION_FILTER_STRIDES, &self.stride)?
            .set_sizes(Name::CUDNN_ATTR_CONVOLUTION_PRE_PADDINGS, &self.padding)?
            .set_sizes(Name::CUDNN_ATTR_CONVOLUTION_POST_PADDINGS, &self.padding)?
            .set_sizes(Name::CUDNN_ATTR_CONVOLUTION_DILATIONS, &self.dilation)?;
        let (kind, [of_windows, x, weight, y, alpha, beta]) = self.direction.node();
        let mut value = output(graph)?;
        let node = Descriptor::new(kind)?
            .set(of_windows, graph.add(windows)?)?
            .set(x, operands[0].raw)?
            .set(weight, operands[1].raw)?
            .set(y, value.raw)?;
        let node = if graph.wide == sys::cudnnDataType_t::CUDNN_DATA_DOUBLE {
            node.set(alpha, 1.0f64)?.set(beta, 0.0f64)?
        } else {
            node.set(alpha, 1.0f32)?.set(beta, 0.0f32)?
        };
        graph.add_node(node)?;

        for &addend in addends {
            let sum = output(graph)?;
            value = graph.map_into(Mode::CUDNN_POINTWISE_ADD, &[value, addend], sum)?;
        }
        if let Some(mode) = activation {
            graph.map_into(mode, &[value], result)?;
        }
        Ok(())
    }
}
