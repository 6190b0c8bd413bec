//! The layers of neural networks, for inference, with the names and the semantics of `torch.nn.functional`.
//!
//! ```
//! # cuprous_sim::install()?;
//! # use cuprous_array::Array;
//! # let stream = cuprous::Device::new(0)?.stream()?;
//! use cuprous_array::nn::{self, Conv, Pool};
//!
//! // [batch, channels, height, width]
//! let image = Array::from_slice(&stream, &[1, 1, 2, 3], &[1.0f32, 4.0, 2.0, 5.0, 0.0, 1.0])?;
//! let weight = Array::from_slice(&stream, &[1, 1, 1, 2], &[-1.0f32, 1.0])?;
//! let steps = nn::conv2d(&image, &weight, None, Conv::new())?;
//! assert_eq!(steps.to_vec()?, [3.0, -2.0, -5.0, 1.0]);
//! let pooled = nn::avg_pool2d(&nn::relu(steps), Pool::new(2))?;
//! assert_eq!(pooled.item()?, 1.0);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Activations and normalisations are [expressions](crate::Expr), which fuse with what is around them. Convolution,
//! pooling and attention run at once, read any strides in place, and allocate only their result. All compute `f16` and
//! `bf16` as `f32` and round once, give the same bits on every run, and can be captured.
//!
//! With the feature `cudnn`, cuDNN computes large convolutions, on tensor cores for halves. Their operands are first copied
//! if they have gaps or differ in order.

mod activations;
mod attention;
mod conv;
mod images;
mod norms;
mod pool;
mod windows;

pub use activations::{
    celu, elu, gelu, gelu_tanh, glu, hardsigmoid, hardswish, hardtanh, leaky_relu, logsigmoid, mish, relu,
    relu6, selu, sigmoid, silu, softplus, softsign,
};
pub use attention::{Attention, scaled_dot_product_attention};
pub use conv::{Conv, conv1d, conv2d, conv3d};
pub use images::{channels_last, is_channels_last};
pub use norms::{batch_norm, group_norm, layer_norm, log_softmax, rms_norm, softmax};
pub use pool::{
    Pool, adaptive_avg_pool1d, adaptive_avg_pool2d, adaptive_avg_pool3d, adaptive_max_pool1d,
    adaptive_max_pool2d, adaptive_max_pool3d, avg_pool1d, avg_pool2d, avg_pool3d, max_pool1d, max_pool2d,
    max_pool3d,
};
pub use windows::PerAxis;

use cuprous::{Error, Result};

/// Refuses a layer's parameter unless it has this shape.
fn check_shape(name: &str, found: &[usize], wanted: &[usize]) -> Result<()> {
    if found == wanted {
        return Ok(());
    }
    Err(Error::invalid(format!("the {name} must have shape {wanted:?}, not {found:?}")))
}
