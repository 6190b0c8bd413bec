//! The refusals that several wrappers make, so that each has one wording.

use crate::{Element, Error, Result, View};

/// Refuses an operand of the wrong length.
#[cfg(any(feature = "cublas", feature = "cudnn", feature = "cufft", feature = "cusparse", feature = "nccl"))]
pub(crate) fn check_len(call: &str, operand: &str, len: usize, expected: usize) -> Result<()> {
    if len == expected {
        return Ok(());
    }
    Err(Error::invalid(format!("{call}: `{operand}` has length {len}, but must have length {expected}")))
}

/// Refuses a matrix or a tensor of the wrong shape.
#[cfg(any(feature = "cublas", feature = "cudnn", feature = "cusparse"))]
#[inline]
pub(crate) fn check_shape<S: PartialEq + std::fmt::Debug>(
    call: &str,
    operand: &str,
    shape: S,
    expected: S,
) -> Result<()> {
    if shape == expected {
        return Ok(());
    }
    Err(Error::invalid(format!("{call}: `{operand}` has shape {shape:?}, but must have shape {expected:?}")))
}

/// Refuses numbers that the device cannot load whole. Rust aligns a complex number only as it does one part,
/// so a cast can make such a view.
#[inline]
pub(crate) fn check_aligned<T: Element>(view: View<'_, T>) -> Result<()> {
    let address = view.address();
    let size = size_of::<T>() as u64;
    if view.is_empty() || !matches!(size, 8 | 16) || address.is_multiple_of(size) {
        return Ok(());
    }
    let name = std::any::type_name::<T>();
    Err(Error::invalid(format!(
        "the libraries need `{name}` at a multiple of {size} bytes, not at {address:#x}"
    )))
}

/// Refuses a call in a capture, before anything reaches the driver, so that the capture can go on.
#[cfg(any(feature = "cufft", feature = "curand", feature = "cusparse"))]
pub(crate) fn check_not_capturing(
    call: &str,
    stream: &crate::Stream,
    reason: &str,
    remedy: &str,
) -> Result<()> {
    if !stream.is_capturing() {
        return Ok(());
    }
    let message = format!("{call} cannot be captured, since {reason}; {remedy}");
    Err(Error::new(crate::ErrorKind::InvalidState, message))
}

/// Whether a matrix is all of the elements from its first to its last.
#[cfg(any(feature = "cublas", feature = "cusparse"))]
pub(crate) fn has_no_gaps(layout: crate::MatrixLayout) -> bool {
    let [rows, columns] = layout.shape();
    layout.span() == rows * columns
}
