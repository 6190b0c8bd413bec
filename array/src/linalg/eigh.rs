//! Eigenvalues and eigenvectors of symmetric and Hermitian matrices.

use std::ops::RangeInclusive;

use cuprous::{Attribute, ErrorKind, Result, Triangle, solver};

use super::Factorable;
use super::stack::{self, Results, Stack};
use super::teams::Arguments;
use super::tiles::{Needs, ROTATIONS, Tiles};
use crate::Array;

static KERNEL: &str = include_str!("kernels/eigh.cu");

/// Teams are quicker than cuSOLVER for any stack of matrices up to this side.
const ALONE: usize = 72;
/// They are for this many larger ones, if those fit in shared memory.
const MANY: usize = 256;
/// They are for this many of any size, if cuSOLVER can only take one at a time.
const MANY_FOR_OLD: usize = 16;
/// A team takes as long over a matrix at the end of its [`band`] as cuSOLVER does over this many, one at a time.
const FEWEST_AT_END: usize = 6;

array_and_expr! {
    /// These need the feature `cusolver`.
    impl<T: Factorable> {
        /// `(values, vectors)` of each symmetric or Hermitian matrix, of which only `triangle` is read. The values
        /// rise, and the vectors are orthonormal columns. It waits, and is captured, as [`svd`](Self::svd) is.
        ///
        /// ```
        /// # cuprous_sim::install()?;
        /// # use cuprous_array::Array;
        /// # let stream = cuprous::Device::new(0)?.stream()?;
        /// let a = Array::from_slice(&stream, &[2, 2], &[2.0f32, 1.0, 1.0, 2.0])?;
        /// let (values, vectors) = a.eigh(cuprous::Triangle::Lower)?;
        /// assert_eq!(format!("{values:.3}"), "[1. 3.]");
        /// assert_eq!(vectors.shape(), [2, 2]); // column i belongs to value i
        /// # Ok::<(), Box<dyn std::error::Error>>(())
        /// ```
        ///
        /// # Errors
        /// Fails unless the matrices are square, and as [`svd`](Self::svd) does.
        pub fn eigh(&self, triangle: Triangle) -> Result<(Array<T::Abs>, Array<T>)> {
            let a = Stack::square("eigh", self)?;
            let mut vectors = a.results(&a.shape)?;
            let values = decompose(a, triangle, Some(&mut vectors))?;
            Ok((values, vectors.finish()?))
        }

        /// Only the eigenvalues of [`eigh`](Self::eigh).
        pub fn eigvalsh(&self, triangle: Triangle) -> Result<Array<T::Abs>> {
            decompose(Stack::square("eigvalsh", self)?, triangle, None)
        }
    }
}

fn are_quicker<T: Factorable>(tiles: &Tiles, a: &Stack<T>) -> Result<bool> {
    let [n, _] = a.shape;
    let band = band::<T>();
    if band.contains(&n) && a.count >= (FEWEST_AT_END * n).div_ceil(*band.end()) {
        // Teams in global memory are ahead only while they all run at once.
        let multiprocessors = a.stream.device().attribute(Attribute::MULTIPROCESSORS)? as usize;
        if tiles.are_on_chip() || a.count <= multiprocessors {
            return Ok(true);
        }
    }
    Ok(n <= ALONE || a.count >= MANY && tiles.are_on_chip() || a.count >= MANY_FOR_OLD && !has_batches())
}

/// The sides that are too large for cuSOLVER's fast method for a batch, and at which teams beat its other one. That
/// launches about ten kernels for each column, so the host sets its pace.
fn band<T: Factorable>() -> RangeInclusive<usize> {
    match size_of::<T>() {
        4 => 257..=330,
        8 => 129..=215,
        _ => 129..=175,
    }
}

/// Whether cuSOLVER has its routine for a batch, which came with CUDA 12.6 Update 2.
fn has_batches() -> bool {
    solver::sys::FUNCTIONS
        .iter()
        .any(|function| function.name() == "cusolverDnXsyevBatched" && function.address().is_ok())
}

pub(super) fn decompose<T: Factorable>(
    a: Stack<T>,
    triangle: Triangle,
    mut vectors: Option<&mut Results<T>>,
) -> Result<Array<T::Abs>> {
    let [n, _] = a.shape;
    let mut values = a.results::<T::Abs>(&[n])?;
    if a.is_empty() {
        return values.finish();
    }
    let needs = Needs { tiles: [[n, n + 1], [0, 0]], vectors: 6 * n };
    let mut tiles = match Tiles::new(&a.matrices.raw, &needs)? {
        // The library's routine cannot be captured.
        Some(tiles) if a.stream.is_capturing() || are_quicker(&tiles, &a)? => tiles,
        tiles => {
            let matrices = a.matrices.batchable()?;
            let all_vectors = vectors.as_deref_mut().map(Results::batch).transpose()?;
            match (
                solver::eigh_batch(&a.stream, matrices.as_batch()?, triangle, values.all()?, all_vectors),
                tiles,
            ) {
                (Ok(()), _) => return values.finish(),
                // Teams succeed on matrices whose vectors the library spoils, and name one that is not finite.
                (Err(error), Some(tiles)) if error.kind() == ErrorKind::NoConvergence => tiles,
                (Err(error), _) => return Err(error.context(format_args!("`{}`", a.call))),
            }
        }
    };
    let is_upper = triangle == Triangle::Upper;
    let a = if is_upper { a.transposed()? } else { a };
    let statuses = a.results::<i32>(&[])?;
    let vectors = vectors.as_deref().map(Results::raw);
    // SAFETY: the results are new, and they and the room have the kernel's shapes.
    unsafe {
        tiles.run("stack_eigh", &[ROTATIONS, KERNEL], |launch| {
            launch.read_stack(&a.matrices.raw)?.value(u32::from(is_upper)).value(n as u32);
            launch.fill(values.raw())?.fill_stack(vectors)?.fill(statuses.raw())?;
            Ok(())
        })
    }?;
    let results: Vec<_> = vectors.into_iter().chain([values.raw()]).collect();
    stack::check(a.call, &statuses.finish()?, stack::no_convergence, &results)?;
    values.finish()
}
