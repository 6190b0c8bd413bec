//! Dense linear algebra with cuBLAS and cuBLASLt. Needs the feature `cublas`.
//!
//! Each routine is a function that takes a [`Stream`](crate::Stream), checks its operands, and is ordered
//! and captured like any other work. Results stay on the device, so no call waits for it.
//!
//! ```
//! # cuprous_sim::install()?;
//! use cuprous::{Device, Matrix, MatrixMut, blas};
//!
//! let stream = Device::new(0)?.stream()?;
//! let values = stream.upload(&[1.0, 2.0, 3.0, 4.0])?;
//! let mut product = stream.alloc::<f64>(4)?;
//! let a = Matrix::row_major(&values, [2, 2])?;
//! blas::gemm(&stream, 1.0, a, a.t(), 0.0, MatrixMut::row_major(&mut product, [2, 2])?)?;
//! assert_eq!(stream.download(&product)?, [5.0, 11.0, 11.0, 25.0]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Sizes, orders and transposes come from the operands, which may mix orders freely. Where `beta` is 0 the
//! old result is not read, and a sum of no terms is 0. Operands whose shapes do not fit are an error, as is
//! a [`Scalar`] or a result on the device that is not one element.

mod call;
pub mod compute;
mod conjugate;
mod each;
mod gemm;
mod level1;
mod level2;
mod level3;
mod lt;
mod operand;
mod product;
mod raw;
mod routines;
mod session;

pub use compute::Compute;
/// The raw cuBLAS API.
pub use cuprous_cublas_sys as sys;
pub use each::gemm_each;
pub use gemm::{gemm, gemm_ex};
pub use level1::{
    asum, axpy, copy, dot, dotc, iamax, iamin, nrm2, rot, rotg, rotm, rotmg, scal, scal_real, swap,
};
pub use level2::{gbmv, gemv, ger, gerc, hemv, her, her2, symv, syr, syr2, trmv, trsv};
pub use level3::{Side, dgmm, geam, hemm, her2k, herk, herkx, symm, syr2k, syrk, syrkx, trmm, trsm};
pub use lt::{Activation, E4m3, E5m2, Epilogue, Fp8, Fp8Product, Scales, gemm_fp8, gemm_fused};
pub use operand::{Banded, Operand, Scalar, Triangular, TriangularMut, Vector, VectorMut, adjoint};
pub use raw::{RawHandle, with_handle};
pub use routines::Blas;
