//! Convolution, pooling, normalisation and attention with cuDNN 9's graph API. Needs the feature `cudnn`.
//!
//! Each routine is a function that takes a [`Stream`](crate::Stream), checks its operands, and is ordered and captured
//! like any other work. The first call with some shapes chooses a kernel and may compile it, which takes up to seconds.
//! The device keeps that plan for all its streams.
//!
//! ```no_run
//! use cuprous::Device;
//! use cuprous::dnn::{self, Activation, Convolution, Epilogue, Tensor, TensorMut};
//!
//! let stream = Device::new(0)?.stream()?;
//! let signal = stream.upload(&[1.0f32, 5.0, 2.0])?;
//! let taps = stream.upload(&[-1.0f32, 0.0, 1.0])?;
//! let bias = stream.upload(&[0.5f32])?;
//! let mut result = stream.alloc::<f32>(3)?;
//!
//! // [batch, channels, length]
//! let x = Tensor::row_major(&signal, &[1, 1, 3])?;
//! let weight = Tensor::row_major(&taps, &[1, 1, 3])?;
//! let y = TensorMut::row_major(&mut result, &[1, 1, 3])?;
//! let epilogue = Epilogue::new(Activation::Relu).bias(&bias);
//! dnn::convolve(&stream, Convolution::new().padding([1]), x, weight, epilogue, y)?;
//! assert_eq!(stream.download(&result)?, [5.5, 1.5, 0.0]); // the sums are 5, 1 and -5
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Halves are summed in `f32`, and every result has the same bits on each run. Where cuDNN has no such kernel for some
//! operands, the call is [unsupported](crate::ErrorKind::Unsupported).

// `graph` describes an operation to cuDNN, `plan` chooses its kernel, and `call` runs that. What must stay true:
// - A plan is found by all that its graph was built from, so it never meets operands that it was not made for.
// - Queued work and graphs keep their plan, which owns its compiled kernels, and their handle, which owns streams.
// - One thread uses a plan at a time.

mod attention;
mod call;
mod convolution;
mod descriptor;
mod graph;
mod images;
mod norm;
mod plan;
mod pooling;
mod tensor;

pub use attention::{Attention, attend};
pub use convolution::{Activation, Convolution, Epilogue, convolve, input_gradient, weight_gradient};
/// The raw cuDNN API.
pub use cuprous_cudnn_sys as sys;
pub use norm::{Statistics, batch_norm, layer_norm, rms_norm};
pub use pooling::{Pooling, Summary, pool};
pub use tensor::{Float, Tensor, TensorLayout, TensorMut};
