//! What the wrappers share: checks, element types and dense matrices.

mod batch;
mod checks;
mod layout;
mod matrix;
mod number;
#[cfg(any(feature = "cublas", feature = "cusparse"))]
pub(crate) mod pivots;
#[cfg(any(feature = "cudnn", feature = "cusparselt"))]
pub(crate) mod plans;
mod triangle;

pub use batch::{Batch, BatchMut};
pub(crate) use checks::*;
pub use layout::{MatrixLayout, Order};
pub use matrix::{Matrix, MatrixMut};
pub use number::Number;
pub use triangle::{Diagonal, Triangle};

/// The legacy default stream, once `stream`, which is not capturing, has finished.
///
/// Older routines do part of their work there whatever stream they are given, and our streams do not wait for
/// it. Given that stream itself, they do all of it in order.
#[cfg(any(feature = "curand", feature = "cusparse"))]
pub(crate) fn default_stream(stream: &crate::Stream) -> crate::Result<crate::Stream> {
    struct Legacy(crate::Stream);
    // Otherwise everyone else who uses the default stream would wait for this one.
    stream.synchronize()?;
    // SAFETY: the default stream lives as long as its context, and cannot be captured.
    let open = || unsafe { crate::Stream::from_raw(&stream.device(), std::ptr::null_mut(), ()) }.map(Legacy);
    Ok(stream.local(open)?.0.clone())
}
