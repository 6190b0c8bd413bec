//! Catching eigenvectors that are not orthogonal.
//!
//! cuSOLVER's reflections are not orthogonal once their squares underflow, and it reports success. That happens if
//! what is left of a matrix shrinks at each step, as it does for a matrix of ones. Such a reflection changes the
//! lengths of the vectors, which are cheap to measure.

use super::packed::Packed;
use crate::blas::{self, Blas, VectorMut};
use crate::{Result, Stream};

/// For each of so many square matrices, side by side, how many epsilons the mean square of its columns' lengths is
/// from 1. Waits for the device.
pub(super) fn length_errors(stream: &Stream, vectors: &Packed, count: usize) -> Result<Vec<f64>> {
    let (kind, n) = (vectors.kind, vectors.shape[0] as f64);
    let norms = if kind.real_words == 1 { norms::<f32> } else { norms::<f64> }(stream, vectors, count)?;
    let error = |norm: &[u32]| (kind.real_value(norm).powi(2) / n - 1.0).abs() / epsilon(vectors);
    Ok(norms.chunks(kind.real_words).map(error).collect())
}

/// Adds a different amount to each element of a square matrix's diagonal, so that no two rows stay alike. The most
/// is a few rounding errors of `norm`.
pub(super) fn break_ties(stream: &Stream, matrix: &mut Packed, norm: f64) -> Result<()> {
    let (part, n) = (matrix.kind.part(), matrix.shape[0]);
    let step = 4.0 * epsilon(matrix) * norm / n as f64;
    let ramp: Vec<u32> = (0..n).flat_map(|row| part.element(step * row as f64)).collect();
    let add = if part.words == 1 { add_to_diagonal::<f32> } else { add_to_diagonal::<f64> };
    add(stream, matrix, &ramp)
}

fn epsilon(matrix: &Packed) -> f64 {
    if matrix.kind.real_words == 1 { f32::EPSILON.into() } else { f64::EPSILON }
}

/// The words of the Euclidean norm of each of so many equal parts. `R` is the real type of the elements.
fn norms<R: Blas>(stream: &Stream, matrices: &Packed, count: usize) -> Result<Vec<u32>> {
    let (reals, mut norms) = (matrices.words.view().cast::<R>()?, stream.alloc::<R::Real>(count)?);
    let len = reals.len() / count;
    for at in 0..count {
        blas::nrm2(stream, reals.slice(at * len..(at + 1) * len)?, norms.slice_mut(at..=at)?)?;
    }
    stream.download(norms.view().cast::<u32>()?)
}

fn add_to_diagonal<R: Blas>(stream: &Stream, matrix: &mut Packed, amounts: &[u32]) -> Result<()> {
    let (n, parts) = (matrix.shape[0], matrix.kind.words / matrix.kind.real_words);
    let amounts = stream.upload(amounts)?;
    let diagonal = VectorMut::strided(matrix.words.view_mut().cast::<R>()?, n, (n + 1) * parts)?;
    blas::axpy(stream, R::ONE, amounts.view().cast::<R>()?, diagonal)
}
