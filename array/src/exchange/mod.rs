//! Arrays to and from other libraries, other GPUs and files. What comes in is checked before any memory is touched.

mod bytes;
pub mod dlpack;
#[cfg(any(feature = "npz", feature = "safetensors"))]
mod names;
#[cfg(feature = "nccl")]
mod nccl;
#[cfg(feature = "ndarray")]
mod ndarray;
#[cfg(feature = "npy")]
mod npy;
#[cfg(feature = "npz")]
mod npz;
#[cfg(feature = "safetensors")]
mod safetensors;
#[cfg(feature = "text")]
mod text;

#[cfg(all(feature = "npz", feature = "cusparse"))]
pub(crate) use npz::{Compression, Member, Npz, save_members};

/// Files of several arrays, and the layout of a text file. Each needs the feature of its name.
pub mod files {
    #[cfg(feature = "npz")]
    pub use super::npz::Npz;
    #[cfg(feature = "safetensors")]
    pub use super::safetensors::Safetensors;
    #[cfg(feature = "text")]
    pub use super::text::TextFormat;
}
