//! The wrappers of NVIDIA's maths libraries, each in a folder, and what they have in `common`. The crate's root
//! exports each wrapper under its own name.
//!
//! A wrapper checks its arguments in plain functions, answers empty work itself, and makes the library's
//! call inside [`Session::submit`]. What must stay true:
//! - Wrappers use only this crate's public API.
//! - A handle is never destroyed, since that synchronises the device and breaks any thread's capture.
//! - A call relies on nothing that an earlier lease set in its handle: not the stream, nor the workspace.
//! - All scratch memory is ours and is declared as such, so queued work and graphs do not need the handle.
//!   cuSOLVER has a workspace that cannot be replaced, and cuDNN has streams, so their work keeps the handle.
//! - Users are lent other handles than the wrappers', so that their settings cannot change our results.
//! - A call that may synchronise the whole device runs [between captures](crate::Device::between_captures).

#[cfg(feature = "cublas")]
pub mod blas;
#[cfg(any(
    feature = "cublas",
    feature = "cudnn",
    feature = "cufft",
    feature = "curand",
    feature = "cusparse",
    feature = "nccl"
))]
mod common;
#[cfg(feature = "cudnn")]
pub mod dnn;
#[cfg(feature = "cufft")]
pub mod fft;
#[cfg(feature = "nccl")]
pub mod nccl;
#[cfg(feature = "curand")]
pub mod random;
mod session;
#[cfg(feature = "cusolver")]
pub mod solver;
#[cfg(feature = "cusparse")]
pub mod sparse;
#[cfg(feature = "cusparselt")]
pub mod structured;

use std::sync::{Mutex, MutexGuard, PoisonError};

#[cfg(any(
    feature = "cublas",
    feature = "cudnn",
    feature = "cufft",
    feature = "curand",
    feature = "cusparse",
    feature = "nccl"
))]
pub use common::*;
pub use session::{Lent, Session};

/// Locks `mutex`, poisoned or not.
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A device address as the libraries take it. The host never follows it.
pub(crate) fn pointer<T>(address: u64) -> *mut T {
    std::ptr::without_provenance_mut(address as usize)
}
