//! Safe CUDA for Rust, loaded at run time.
//!
//! ```
//! # cuprous_sim::install()?;
//! use cuprous::{Device, Grid, In, InOut};
//!
//! const SOURCE: &str = r#"
//! extern "C" __global__ void saxpy(float a, const float* x, float* y, size_t n) {
//!     size_t i = blockIdx.x * size_t(blockDim.x) + threadIdx.x;
//!     if (i < n) y[i] += a * x[i];
//! }"#;
//!
//! let gpu = Device::new(0)?;
//! let stream = gpu.stream()?;
//! let saxpy = gpu.compile(SOURCE)?.kernel::<(f32, In<f32>, InOut<f32>, usize)>("saxpy")?;
//! let x = stream.upload(&[1.0f32, 2.0, 3.0])?;
//! let mut y = stream.zeros::<f32>(3)?;
//! // SAFETY: saxpy touches the first n elements of x and y.
//! unsafe { saxpy.launch(&stream, Grid::cover(3), (2.0, &x, &mut y, 3)) }?;
//! assert_eq!(gpu.stream()?.download(&y)?, [2.0, 4.0, 6.0]); // another stream, and still in order
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! No program without `unsafe` can cause a use after free, a data race or an access out of bounds, on the
//! host or on the device. All work says what it reads and writes, and is ordered by that, whichever
//! [`Stream`] it is on. Anything can be dropped at any time. Where CUDA is missing, calls return an [`Error`].
//!
//! Two other crates go with this one:
//!
//! - **`cuprous-kernel`** lets you write kernels in Rust, and launch them with no `unsafe`. The launch above is
//!   `unsafe` because only you know what a kernel in CUDA C++ indexes.
//! - **`cuprous-sim`** is a driver that runs on the CPU, so you can try all this, and test in CI, with no GPU. Call
//!   `cuprous_sim::install()` before opening a device. It also reports a kernel's races and bad addresses. The
//!   examples in these pages run on it, apart from those that need cudarc, a second process, or a library that it
//!   lacks.
//!
//! | To | Start at |
//! |---|---|
//! | Open a GPU | [`Device`] |
//! | Allocate, copy, wait | [`Stream`], [`Buffer`], [`View`] |
//! | Use pools, boxes, managed memory, textures | [`memory`], [`texture`] |
//! | Compile and launch | [`Device::compile`], [`compile`], [`Kernel`], [`Grid`] |
//! | Replay work cheaply | [`Stream::capture`], [`Capture`], [`Graph`] |
//! | Use the maths libraries | `blas`, `sparse`, `structured`, `solver`, `fft`, `random`, `dnn` and `nccl`, each with its feature |
//! | Let work fail after it is enqueued | [`LateStatus`] |
//! | Wrap other CUDA code | [`Stream::submit`], [`Submission`], [`Session`], [`Arg`], [`Shared`] |
//! | Share with cudarc, C or Vulkan | [`interop`] |
//! | Profile and monitor | [`Device::start_profiler`], and the features `nvtx` and `nvml` |

#![cfg_attr(docsrs, feature(doc_cfg))]

pub mod compile;
mod device;
mod error;
#[doc(hidden)]
pub mod file;
mod graph;
pub mod interop;
mod late;
mod launch;
mod library;
pub mod memory;
mod observe;
mod order;
mod recent;
#[cfg(doctest)]
mod rules;
mod settings;
mod stream;
mod sync;
pub mod texture;
pub mod watch;

/// Its `Pod` is what makes a type an [`Element`].
pub use bytemuck;
/// The raw driver API, for use inside [`Stream::submit`].
pub use cuprous_cuda_sys::driver as sys;
pub use cuprous_softlink::Version;
pub use device::{Attribute, Current, Device, Limit, Partition, driver_version};
pub use error::{Error, ErrorKind, Refused, Result};
pub use graph::{Capture, Graph, Node, Timestamp, Update};
/// The half-precision elements.
#[cfg(feature = "half")]
pub use half;
pub use late::LateStatus;
pub use launch::{
    Arg, ArgList, ArgWords, Args, Dim, Dynamic, Grid, In, InOut, Kernel, KernelInfo, Module, Out, Signature,
};
#[cfg(feature = "cublas")]
pub use library::blas;
#[cfg(feature = "cudnn")]
pub use library::dnn;
#[cfg(feature = "cufft")]
pub use library::fft;
#[cfg(feature = "nccl")]
pub use library::nccl;
#[cfg(feature = "curand")]
pub use library::random;
#[cfg(feature = "cusolver")]
pub use library::solver;
#[cfg(feature = "cusparse")]
pub use library::sparse;
#[cfg(feature = "cusparselt")]
pub use library::structured;
#[cfg(any(
    feature = "cublas",
    feature = "cudnn",
    feature = "cufft",
    feature = "curand",
    feature = "cusparse",
    feature = "nccl"
))]
pub use library::{Batch, BatchMut, Diagonal, Matrix, MatrixLayout, MatrixMut, Number, Order, Triangle};
pub use library::{Lent, Session};
pub use memory::arena::Arena;
pub use memory::{Buffer, Download, Element, HostMut, HostRef, Location, MemoryStats, Shared, View, ViewMut};
/// The complex elements.
#[cfg(feature = "num-complex")]
pub use num_complex;
#[cfg(feature = "nvml")]
pub use observe::nvml;
#[cfg(feature = "nvtx")]
pub use observe::nvtx;
pub use order::Accesses;
pub use stream::{Completion, Event, EventOptions, L2Policy, Priority, Stream, Submission};
