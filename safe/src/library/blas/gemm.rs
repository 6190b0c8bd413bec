//! The general product, of matrices or batches, in one precision or several.

use std::ffi::c_void;

use super::call::Call;
use super::compute::Types;
use super::operand::Factor;
use super::product::{Input, Output, Product};
use super::session::Workspace;
use super::{Blas, Compute, Operand, Scalar, sys};
use crate::{BatchMut, Element, Result, Stream};

/// `c = alpha a b + beta c`, in the full precision of `T`: never TF32.
///
/// If `c` is a batch, each of `a` and `b` is a batch of as many, or one matrix that serves for all.
///
/// ```
/// # cuprous_sim::install()?;
/// use cuprous::{Batch, BatchMut, Device, Matrix, MatrixLayout, Order, blas};
///
/// let stream = Device::new(0)?.stream()?;
/// let swap_rows = stream.upload(&[0.0f32, 1.0, 1.0, 0.0])?;
/// let inputs = stream.upload(&[1.0f32, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0, 8.0])?;
/// let mut outputs = stream.alloc::<f32>(8)?;
///
/// let square = MatrixLayout::new([2, 2], Order::RowMajor)?;
/// let a = Matrix::new(&swap_rows, square)?;
/// let b = Batch::new(&inputs, square, 2, 4)?;
/// let c = BatchMut::new(&mut outputs, square, 2, 4)?;
/// blas::gemm(&stream, 1.0, a, b, 0.0, c)?;
/// assert_eq!(stream.download(&outputs)?, [3.0, 4.0, 1.0, 2.0, 7.0, 8.0, 5.0, 6.0]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[doc(alias = "cublasSgemm", alias = "cublasZgemm", alias = "cublasSgemmStridedBatched")]
pub fn gemm<'a, T: Blas>(
    stream: &Stream,
    alpha: impl Into<Scalar<'a, T>>,
    a: impl Into<Operand<'a, T>>,
    b: impl Into<Operand<'a, T>>,
    beta: impl Into<Scalar<'a, T>>,
    c: impl Into<BatchMut<'a, T>>,
) -> Result<()> {
    gemm_ex::<T, T, _>(stream, T::Exact::default(), alpha, a, b, beta, c)
}

/// [`gemm`] in the [arithmetic](super::compute) that you choose, which may be wider than the operands.
///
/// ```
/// # cuprous_sim::install()?;
/// use cuprous::blas::{self, compute};
/// use cuprous::half::f16;
/// use cuprous::{Device, Matrix, MatrixMut};
///
/// let stream = Device::new(0)?.stream()?;
/// let values = stream.upload(&[300.0, 400.0].map(f16::from_f32))?;
/// let row = Matrix::row_major(&values, [1, 2])?;
/// let mut sum = stream.alloc::<f32>(1)?;
/// blas::gemm_ex(&stream, compute::F32, 1.0f32, row, row.t(), 0.0f32, MatrixMut::row_major(&mut sum, [1, 1])?)?;
/// assert_eq!(stream.download(&sum)?, [250_000.0]); // more than an f16 can hold
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// Each row or column of `i8` that is contiguous must start at a multiple of 4 bytes. Some devices also need
/// `a` in row-major and `b` in column-major order for `i8`, with sizes that are multiples of 4.
#[doc(alias = "cublasGemmEx", alias = "cublasGemmStridedBatchedEx", alias = "cublasHgemm")]
pub fn gemm_ex<'a, In: Element, Out: Element, C: Compute<In, Out>>(
    stream: &Stream,
    _compute: C,
    alpha: impl Into<Scalar<'a, C::Scale>>,
    a: impl Into<Operand<'a, In>>,
    b: impl Into<Operand<'a, In>>,
    beta: impl Into<Scalar<'a, C::Scale>>,
    c: impl Into<BatchMut<'a, Out>>,
) -> Result<()> {
    let a = Input::new(a.into(), C::TYPES.input)?;
    let b = Input::new(b.into(), C::TYPES.input)?;
    let product = Product::new("gemm", a, b, Output::new(c.into(), C::TYPES.output)?)?;
    // SAFETY: the compute type gives the type of its factors.
    unsafe { multiply(stream, C::TYPES, [alpha.into(), beta.into()], product) }
}

/// # Safety
/// `S` is the scale type of `types`.
pub(super) unsafe fn multiply<S: Element>(
    stream: &Stream,
    types: Types,
    [alpha, beta]: [Scalar<'_, S>; 2],
    mut product: Product<'_>,
) -> Result<()> {
    let (alpha, beta) = Factor::pair(stream, "gemm", alpha, beta)?;
    if product.is_empty() {
        return Ok(());
    }
    product.prepare(stream)?;
    product.check_integers("gemm")?;
    let Product { a, b, c, .. } = product;
    let [m, k] = a.spacing.layout.shape().map(|x| x as i64);
    let [_, n] = c.spacing.layout.shape().map(|x| x as i64);
    let op_a = a.operation();
    let op_b = b.operation();
    let count = c.spacing.count as i64;
    let [(lda, step_a), (ldb, step_b), (ldc, step_c)] = [a.spacing, b.spacing, c.spacing]
        .map(|spacing| (spacing.layout.leading() as i64, spacing.stride as i64));
    let Types { compute, input, output, .. } = types;
    let any = sys::cublasGemmAlgo_t::CUBLAS_GEMM_DEFAULT;

    let mut call = Call::new(Workspace::Large);
    call.replaces = beta.is_zero() && c.has_no_gaps();
    let alpha: *const c_void = call.factor(&alpha)?;
    let beta = call.factor(&beta)?;
    let a = call.read(a.bytes())?;
    let b = call.read(b.bytes())?;
    let c = call.write(c.bytes)?;
    // SAFETY: under their operations the inputs are m by k and k by n, and the result is m by n. Each has
    // `count` matrices or a stride of 0, and those of the result are apart.
    unsafe {
        call.submit(stream, &|h| match count {
            1 => sys::cublasGemmEx_64(
                h, op_a, op_b, m, n, k, alpha, a, input, lda, b, input, ldb, beta, c, output, ldc, compute,
                any,
            ),
            _ => sys::cublasGemmStridedBatchedEx_64(
                h, op_a, op_b, m, n, k, alpha, a, input, lda, step_a, b, input, ldb, step_b, beta, c, output,
                ldc, step_c, count, compute, any,
            ),
        })
    }
}
