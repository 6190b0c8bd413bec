//! Turns CUDA C++ into device code. Nothing here needs a driver or a GPU.
//!
//! A [`Program`] is source with its includes and options. Compiling it with NVRTC gives an [`Image`], which
//! a device can load. Results are kept in a [`Cache`]. With the features of the same names, a `Linker`
//! (nvJitLink) joins images and a `Fatbin` (nvFatbin) packs those of several architectures into one.
//!
//! ```
//! use cuprous::compile::{Arch, Program};
//!
//! let image = Program::new("template <class T> __global__ void fill(T* x) { x[threadIdx.x] = VALUE; }")
//!     .define("VALUE", 7)
//!     .name_expression("fill<float>")
//!     .compile(Arch::new(9, 0))?;
//! assert_eq!(image.lowered_name("fill<float>"), Some("_Z4fillIfEvPT_"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # What is trusted
//!
//! NVIDIA's compilers run in this process. They report mistakes in CUDA C++ and PTX, but are not hardened:
//! text that is written to break them, such as a `#line` with a huge file name, can crash or corrupt the
//! process. Compile source from people you do not trust in a process of its own.
//!
//! A [`Cache`]'s folder is trusted as the libraries on the search path are.

// Two things must stay true. NVIDIA's code is never given a binary that safe code could have altered.
// And a program is cached only when its key covers everything that the compiler can read.

mod arch;
mod cache;
mod compiler;
#[cfg(feature = "nvjitlink")]
mod device_runtime;
mod encoding;
#[cfg(feature = "nvfatbin")]
mod fatbin;
mod headers;
mod image;
mod includes;
#[cfg(feature = "nvjitlink")]
mod link;
mod nvrtc;
mod options;
mod paths;
mod program;
mod text;

pub use arch::Arch;
pub use cache::{Cache, CacheStats, DiskUsage};
pub use compiler::Compiler;
#[cfg(feature = "nvfatbin")]
pub use fatbin::{Compression, Fatbin};
pub use image::{Image, ImageKind, MAX_IMAGE_SIZE};
pub use includes::MAX_SOURCE_SIZE;
#[cfg(feature = "nvjitlink")]
pub use link::Linker;
pub use options::{DebugInfo, Linkage, Math, Standard, Warnings};
pub use program::Program;
