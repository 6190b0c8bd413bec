//! Sharing memory and streams with other CUDA code, with no copy.
//!
//! | To | Use |
//! |---|---|
//! | Work in a foreign context | [`Device::from_raw`](crate::Device::from_raw) |
//! | Work on a foreign stream | [`Stream::from_raw`](crate::Stream::from_raw) |
//! | Work on foreign memory | [`Buffer::from_raw`](crate::Buffer::from_raw) |
//! | Use foreign memory for one closure | [`borrow_raw`], [`borrow_raw_mut`] |
//! | Let foreign code use our buffers for one call | [`Stream::submit`](crate::Stream::submit) |
//! | Let it use one for longer | [`Buffer::lend`](crate::Buffer::lend) |
//! | Share a buffer with Vulkan or Direct3D | [`external`] |
//! | Use cudarc's types in place of raw handles | the module `cudarc`, behind the feature of that name |
//!
//! Memory that is given out is ordered twice: the foreign stream waits for our work before, and our work
//! waits for the foreign stream after. Where the second cannot be arranged, the memory is never reused.

mod borrow;
mod capture;
#[cfg(feature = "cudarc")]
pub mod cudarc;
pub mod external;
mod loan;
mod signal;

pub use borrow::{borrow_raw, borrow_raw_mut};
pub use loan::Loan;
pub(crate) use signal::hand_over;
