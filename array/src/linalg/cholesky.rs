//! The Cholesky factorisation, and solving with its factor.

use cuprous::solver::Cholesky;
use cuprous::{Diagonal, Result, Triangle};

use super::Factorable;
use super::stack::{self, Stack};
use super::substitution::{Factor, Substitution};
use super::teams::{self, Arguments, LARGEST, Rows};
use crate::{Array, ArrayLike};

static KERNEL: &str = include_str!("kernels/cholesky.cu");

/// See [`teams::are_quicker`].
const ALONE: usize = 192;

array_and_expr! {
    impl<T: Factorable> {
        /// The Cholesky factor of each symmetric or Hermitian matrix, of which only `triangle` is read: the lower
        /// `L` of `L Lᴴ`, or the upper `U` of `Uᴴ U`. Waits to learn whether the matrices are positive definite.
        ///
        /// In a capture it does not wait, and the result [fails late](cuprous::LateStatus) instead.
        ///
        /// # Errors
        /// Fails as [`NotPositiveDefinite`](crate::ErrorKind::NotPositiveDefinite), and unless the matrices are square.
        #[doc(alias = "cho_factor")]
        pub fn cholesky(&self, triangle: Triangle) -> Result<Array<T>> {
            let a = Stack::square("cholesky", self)?;
            match triangle {
                Triangle::Lower => transposed_factors(&a)?.swap_axes(-1, -2),
                Triangle::Upper => transposed_factors(&a.transposed()?),
            }
        }

        /// Solves `A x = b`, where this is what [`cholesky`](Self::cholesky) gave for `A` and `triangle`, and `b`
        /// is as for [`solve`](Self::solve). It does not wait: if a diagonal has a zero, the result
        /// [fails late](cuprous::LateStatus).
        ///
        /// # Errors
        /// Fails unless the matrices are square, with as many rows as those of `b`.
        #[doc(alias = "cho_solve", alias = "potrs")]
        pub fn cholesky_solve(&self, b: &impl ArrayLike<T>, triangle: Triangle) -> Result<Array<T>> {
            let call = "cholesky_solve";
            let given = self.to_array()?;
            stack::split_square(call, given.shape())?;
            let adjoint = Factor { matrices: given.swap_axes(-1, -2)?, diagonal: Diagonal::Stored, is_conjugated: true };
            let given = Factor { matrices: given, diagonal: Diagonal::Stored, is_conjugated: false };
            let factors = if triangle == Triangle::Lower { [given, adjoint] } else { [adjoint, given] };
            Substitution { call, factors: factors.map(Some), before: None, after: None }.solve(&b.to_array()?)
        }
    }
}

/// The transpose of each `L`, from the lower halves.
fn transposed_factors<T: Factorable>(a: &Stack<T>) -> Result<Array<T>> {
    let [n, _] = a.shape;
    let mut factors = a.results::<T>(&[n, n])?;
    if a.is_empty() {
        return factors.finish();
    }
    let mut statuses = a.results::<i32>(&[])?;
    if n <= LARGEST && teams::are_quicker(a, ALONE) {
        // SAFETY: the results are new, with a factor and a status for each n by n matrix.
        unsafe {
            Rows::new(T::DTYPE, n, n).run(&a.stream, ("stack_cholesky", KERNEL), a.count, |launch| {
                launch
                    .read_stack(&a.matrices.raw)?
                    .value(n as u32)
                    .fill(factors.raw())?
                    .fill(statuses.raw())?;
                Ok(())
            })
        }?;
    } else {
        a.each_matrix(&mut |index, matrix| {
            let cholesky = Cholesky::enqueue(&a.stream, matrix, Triangle::Lower)?;
            cholesky.lower(&a.stream, factors.matrix(index)?.t())?;
            a.stream.copy(cholesky.status(), statuses.item(index)?)
        })?;
    }
    stack::check(a.call, &statuses.finish()?, stack::not_positive_definite, &[factors.raw()])?;
    factors.finish()
}
