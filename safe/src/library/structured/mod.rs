//! Products with a matrix in which two of every four neighbours along a row are zero, on sparse tensor cores, with
//! cuSPARSELt. Needs the feature `cusparselt`, and compute capability 8.0.
//!
//! ```no_run
//! use cuprous::half::f16;
//! use cuprous::structured::{self, Compressed};
//! use cuprous::{Device, Matrix, MatrixMut};
//!
//! let stream = Device::new(0)?.stream()?;
//! let mut weights = stream.upload(&[1.0, 4.0, -3.0, 2.0].repeat(64).into_iter().map(f16::from_f32).collect::<Vec<_>>())?;
//! structured::prune(&stream, MatrixMut::row_major(&mut weights, [16, 16])?)?; // leaves 0, 4, -3, 0
//! let compressed = Compressed::new(&stream, Matrix::row_major(&weights, [16, 16])?)?;
//!
//! let ones = stream.full(16 * 8, f16::ONE)?;
//! let mut sums = stream.alloc::<f16>(16 * 8)?;
//! let b = Matrix::row_major(&ones, [16, 8])?;
//! structured::multiply(&stream, 1.0, &compressed, b, 0.0, MatrixMut::row_major(&mut sums, [16, 8])?)?;
//! assert_eq!(stream.download(&sums)?, [f16::from_f32(4.0); 128]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Every matrix starts at a multiple of 16 bytes. Its sides and its leading dimension are multiples of 32 bytes if it is
//! the sparse one, and of 16 bytes otherwise.

mod compressed;
mod library;
mod product;

pub use compressed::{Compressed, prune};
/// The raw cuSPARSELt API.
pub use cuprous_cusparse_sys::lt as sys;
pub use library::Structured;
pub use product::multiply;
