//! Normalising by a mean and a deviation that are taken from the data.

use super::call::Call;
use super::descriptor::Descriptor;
use super::graph::{Edge, Graph};
use super::images::Order;
use super::plan::{Kernels, Operation};
use super::sys::{
    cudnnBackendAttributeName_t as Name, cudnnBackendDescriptorType_t as Kind,
    cudnnBackendNormFwdPhase_t as Phase, cudnnBackendNormMode_t as Mode,
};
use super::{Float, Tensor, TensorLayout, TensorMut};
use crate::library::{check_len, check_shape};
use crate::{Error, Result, Stream, View, ViewMut};

/// `y = (x - mean) / sqrt(variance + epsilon) * scale + bias`, along the last axis. Both tensors are row-major, and not
/// of `f64`.
///
/// # Errors
/// Fails unless `y` has the shape of `x`, and `scale` and `bias` are as long as its last axis.
pub fn layer_norm<'a, T: Float>(
    stream: &Stream,
    x: Tensor<'a, T>,
    scale: impl Into<View<'a, T>>,
    bias: impl Into<View<'a, T>>,
    epsilon: f32,
    y: TensorMut<'a, T>,
) -> Result<()> {
    along_rows(stream, "layer_norm", x, scale.into(), Some(bias.into()), epsilon, y)
}

/// `y = x / sqrt(mean(x²) + epsilon) * scale`, and otherwise as [`layer_norm`].
pub fn rms_norm<'a, T: Float>(
    stream: &Stream,
    x: Tensor<'a, T>,
    scale: impl Into<View<'a, T>>,
    epsilon: f32,
    y: TensorMut<'a, T>,
) -> Result<()> {
    along_rows(stream, "rms_norm", x, scale.into(), None, epsilon, y)
}

fn along_rows<'a, T: Float>(
    stream: &Stream,
    name: &'static str,
    x: Tensor<'a, T>,
    scale: View<'a, T>,
    bias: Option<View<'a, T>>,
    epsilon: f32,
    y: TensorMut<'a, T>,
) -> Result<()> {
    check_shape(name, "y", y.shape(), x.shape())?;
    let width = x.shape().last().copied().unwrap_or(1);
    check_len(name, "scale", scale.len(), width)?;
    bias.map_or(Ok(()), |bias| check_len(name, "bias", bias.len(), width))?;
    check_epsilon(name, epsilon)?;
    if let Some(layout) = [x.layout, y.layout].iter().find(|layout| !layout.is_row_major()) {
        return Err(Error::invalid(format!(
            "{name}: a tensor must be row-major with no gaps, not of {layout:?}"
        )));
    }
    if y.elements.is_empty() {
        return Ok(());
    }
    let rows = TensorLayout::row_major(&[x.elements.len() / width, width, 1, 1])?;
    let one_row = TensorLayout::row_major(&[1, width, 1, 1])?;
    let mut call = Call::new(name);
    call.read(x.elements, rows)?;
    call.write(y.elements, rows)?;
    call.number(epsilon, 4)?;
    for parameter in [scale].into_iter().chain(bias) {
        call.read(parameter, one_row)?;
    }
    let mode = if bias.is_some() { Mode::CUDNN_LAYER_NORM } else { Mode::CUDNN_RMS_NORM };
    call.run(stream, Norm(mode), Kernels::exact_for::<T>())
}

fn check_epsilon(name: &str, epsilon: f32) -> Result<()> {
    if epsilon >= 0.0 && epsilon.is_finite() {
        return Ok(());
    }
    Err(Error::invalid(format!("{name}: `epsilon` must be finite and not negative, but is {epsilon}")))
}

/// Where [`batch_norm`] leaves what it has found of each channel.
#[derive(Debug)]
pub struct Statistics<'a> {
    /// The mean.
    pub mean: ViewMut<'a, f32>,
    /// `1 / sqrt(variance + epsilon)`.
    pub inverse_deviation: ViewMut<'a, f32>,
}

/// `y = (x - mean) / sqrt(variance + epsilon) * scale + bias`, by the statistics of each channel over the batch and all
/// places, as in training. For inference, fold the stored statistics into a [convolution](super::convolve).
///
/// Both tensors are row-major or both channels-last, and not of `f64`. cuDNN wants a multiple of 8 channels.
///
/// # Errors
/// Fails unless `y` has the shape of `x`, which is `[batch, channels, ..]` with some elements in each channel, and each
/// vector has an element for each channel.
pub fn batch_norm<'a, T: Float>(
    stream: &Stream,
    x: Tensor<'a, T>,
    scale: impl Into<View<'a, f32>>,
    bias: impl Into<View<'a, f32>>,
    epsilon: f32,
    y: TensorMut<'a, T>,
    statistics: Statistics<'a>,
) -> Result<()> {
    let name = "batch_norm";
    let parameters = [scale.into(), bias.into()];
    let Statistics { mean, inverse_deviation } = statistics;
    check_shape(name, "y", y.shape(), x.shape())?;
    let &[batch, channels, ref places @ ..] = x.shape() else {
        return Err(Error::invalid(format!("{name}: shape {:?} is not [batch, channels, ..]", x.shape())));
    };
    let lens = [parameters[0].len(), parameters[1].len(), mean.len(), inverse_deviation.len()];
    for (operand, len) in ["scale", "bias", "mean", "inverse_deviation"].into_iter().zip(lens) {
        check_len(name, operand, len, channels)?;
    }
    check_epsilon(name, epsilon)?;
    let order = Order::of_all(name, &[x.layout, y.layout])?;
    if channels == 0 {
        return Ok(());
    }
    if x.elements.is_empty() {
        return Err(Error::invalid(format!("{name}: the channels of shape {:?} have no mean", x.shape())));
    }
    let images = order.describe(&[batch, channels, places.iter().product()])?;
    let vector = order.describe(&[1, channels, 1])?;
    let mut call = Call::new(name);
    call.read(x.elements, images)?;
    call.write(y.elements, images)?;
    call.number(epsilon, 4)?;
    parameters.into_iter().try_for_each(|parameter| call.read(parameter, vector))?;
    call.write(mean, vector)?;
    call.write(inverse_deviation, vector)?;
    call.run(stream, Norm(Mode::CUDNN_BATCH_NORM), Kernels::exact_for::<T>())
}

/// Its operands are the first few of those that `describe` names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Norm(Mode);

impl Operation for Norm {
    fn describe(&self, graph: &mut Graph, operands: &[Edge]) -> Result<()> {
        let names = [
            Name::CUDNN_ATTR_OPERATION_NORM_FWD_XDESC,
            Name::CUDNN_ATTR_OPERATION_NORM_FWD_YDESC,
            Name::CUDNN_ATTR_OPERATION_NORM_FWD_EPSILON_DESC,
            Name::CUDNN_ATTR_OPERATION_NORM_FWD_SCALE_DESC,
            Name::CUDNN_ATTR_OPERATION_NORM_FWD_BIAS_DESC,
            Name::CUDNN_ATTR_OPERATION_NORM_FWD_MEAN_DESC,
            Name::CUDNN_ATTR_OPERATION_NORM_FWD_INV_VARIANCE_DESC,
        ];
        let has_statistics = operands.len() == names.len();
        let phase =
            if has_statistics { Phase::CUDNN_NORM_FWD_TRAINING } else { Phase::CUDNN_NORM_FWD_INFERENCE };
        let mut node = Descriptor::new(Kind::CUDNN_BACKEND_OPERATION_NORM_FORWARD_DESCRIPTOR)?
            .set(Name::CUDNN_ATTR_OPERATION_NORM_FWD_MODE, self.0)?
            .set(Name::CUDNN_ATTR_OPERATION_NORM_FWD_PHASE, phase)?;
        for (name, operand) in names.into_iter().zip(operands) {
            node = node.set(name, operand.raw)?;
        }
        graph.add_node(node)
    }
}
