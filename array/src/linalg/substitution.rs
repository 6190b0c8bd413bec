//! Solving with triangles, which ends every kind of solve.

use cuprous::blas::{self, Side, Triangular};
use cuprous::{Diagonal, Error, MatrixMut, Number, Result, Stream, Triangle};

use super::Factorable;
use super::stack::{self, Results, Stack, blame, joined, split, split_square};
use super::teams::{self, Arguments, LARGEST, Rows, stack_words};
use crate::layout::{self, Shape};
use crate::{Array, Element, Expr, Outside};

static KERNEL: &str = include_str!("kernels/substitute.cu");

/// For [`teams::are_quicker`].
const ALONE: usize = 384;

/// A stack of which one triangle is read.
pub(super) struct Factor<T> {
    pub(super) matrices: Array<T>,
    pub(super) diagonal: Diagonal,
    pub(super) is_conjugated: bool,
}

/// The steps of a solve. Its arrays have the same outer axes.
pub(super) struct Substitution<T> {
    pub(super) call: &'static str,
    /// The lower triangle and then the upper one. At least one is there, and two have one shape.
    pub(super) factors: [Option<Factor<T>>; 2],
    /// The row of the right-hand sides that each row of the triangles stands for.
    pub(super) before: Option<Array<i32>>,
    /// The row of the solution that each row of the triangles gives.
    pub(super) after: Option<Array<i32>>,
}

/// The outer axes of the solution of `a x = b`, and its columns. `b` is a vector only if it has one axis.
pub(super) fn solution_shape(call: &str, a: &[usize], b: &[usize]) -> Result<(Shape, usize)> {
    let (own, n) = split_square(call, a)?;
    let (other, [rows, columns]) = if let &[rows] = b { (&[][..], [rows, 1]) } else { split(call, b)? };
    if rows != n {
        return Err(Error::invalid(format!("`{call}` with shape {a:?} needs {n} rows in `b`, not {rows}")));
    }
    Ok((layout::broadcast(own, other)?, columns))
}

impl<T: Factorable> Substitution<T> {
    /// The solution, which fails late if a diagonal has a zero.
    pub(super) fn solve(&self, b: &Array<T>) -> Result<Array<T>> {
        self.run(Some(b), true)
    }

    /// The solution for `b`, or else the inverse. A zero on a diagonal is only sure to fail it if `is_guarded`.
    pub(super) fn run(&self, b: Option<&Array<T>>, is_guarded: bool) -> Result<Array<T>> {
        let a = &self
            .factors
            .iter()
            .flatten()
            .next()
            .ok_or_else(|| Error::other("a solve has no factor"))?
            .matrices;
        let (outer, columns) = solution_shape(self.call, a.shape(), b.unwrap_or(a).shape())?;
        let (stream, n) = (a.stream(), a.shape()[a.rank() - 1]);
        let is_vector = b.is_some_and(|b| b.rank() == 1);
        let shape = joined(&outer, &[n, columns]);
        let sides =
            b.map(|b| b.on(&stream).reshape(&if is_vector { joined(&[n], &[1]) } else { b.shape().into() }));
        let sides = sides.transpose()?;
        let x = if shape.contains(&0) {
            Array::empty(&stream, &shape)?
        } else if n <= LARGEST && teams::are_quicker(outer.iter().product(), [n, n], ALONE) {
            self.by_teams(&Results::new(&stream, &outer, &[n, columns])?, &outer, sides, is_guarded)?
        } else {
            let sides = sides.map_or_else(|| Array::eye(&stream, n, n), Ok)?;
            self.by_library(&Stack::new(self.call, &sides.broadcast_to(&shape)?)?, a.len() == n * n)?
        };
        if is_vector { x.squeeze_axis(-1) } else { Ok(x) }
    }

    fn by_teams(
        &self,
        x: &Results<T>,
        outer: &[usize],
        sides: Option<Array<T>>,
        is_guarded: bool,
    ) -> Result<Array<T>> {
        let solutions = Array::<T>::from_raw(x.raw().clone());
        let (stream, &[count, n, columns]) = (solutions.stream(), solutions.shape()) else {
            return Err(Error::other("the solutions are not a stack"));
        };
        let triangles = self
            .factors
            .each_ref()
            .map(|factor| factor.as_ref().map(|factor| spread(&factor.matrices, outer, &[n, n])).transpose());
        let triangles = triangles.into_iter().collect::<Result<Vec<_>>>()?;
        let orders = [&self.before, &self.after]
            .map(|order| order.as_ref().map(|order| spread(order, outer, &[n])).transpose());
        let orders = orders.into_iter().collect::<Result<Vec<_>>>()?;
        let sides = sides.map(|sides| spread(&sides, outer, &[n, columns])).transpose()?;
        let statuses = is_guarded.then(|| Results::<i32>::new(&stream, outer, &[])).transpose()?;

        let rows = Rows::new(T::DTYPE, n, columns);
        // SAFETY: each operand has an item of the kernel's shape for each solution, and the solutions are new. The
        // kernel bounds the orders, whose rows have no gaps.
        unsafe {
            rows.run(&stream, ("stack_substitute", KERNEL), count * columns.div_ceil(rows.panel), |launch| {
                for (factor, triangle) in self.factors.iter().zip(&triangles) {
                    let mut words = [0; 6];
                    if let (Some(factor), Some(triangle)) = (factor, triangle) {
                        words[..4].copy_from_slice(&stack_words(launch.input(&triangle.raw)?, &triangle.raw));
                        words[4] = u64::from(factor.diagonal == Diagonal::Unit);
                        words[5] = u64::from(factor.is_conjugated);
                    }
                    launch.words(&words);
                }
                for order in &orders {
                    let words = match order {
                        Some(order) => [launch.input(&order.raw)?, order.strides()[0] as u64],
                        None => [0; 2],
                    };
                    launch.words(&words);
                }
                launch.read_stack(sides.as_ref().map(|sides| &sides.raw))?.fill_stack(x.raw())?;
                launch.value(n as u32).value(columns).fill(statuses.as_ref().map(Results::raw))?;
                Ok(())
            })
        }?;
        if let Some(statuses) = statuses {
            stack::fail_late(self.call, &statuses.finish()?, stack::singular, x.raw())?;
        }
        solutions.reshape(&joined(outer, &[n, columns]))
    }

    /// If there is one matrix for all the sides, they are solved as one.
    fn by_library(&self, sides: &Stack<T>, is_one_matrix: bool) -> Result<Array<T>> {
        let (stream, outer, [n, columns]) = (&sides.stream, &sides.outer, sides.shape);
        // cuBLAS works in place on columns, which are the rows of `x`.
        let x = Array::<T>::empty(stream, &[sides.count, columns, n])?;
        x.assign(reordered(&sides.matrices.swap_axes(1, 2)?, self.before.clone(), outer)?)?;
        let systems = if is_one_matrix { 1 } else { sides.count };
        let solutions = x.reshape(&[systems, sides.count / systems * columns, n])?.swap_axes(1, 2)?;
        for (factor, triangle) in self.factors.iter().zip([Triangle::Lower, Triangle::Upper]) {
            let Some(factor) = factor else { continue };
            let matrices = spread(&factor.matrices, outer, &[n, n])?.batchable()?;
            for index in 0..systems {
                let matrix = matrices.as_batch()?.matrix(index)?;
                let stored = Triangular::new(matrix, triangle)?;
                let a = if factor.is_conjugated { stored.t().adjoint() } else { stored };
                // SAFETY: `x` is new, so the triangle is other memory.
                let all = unsafe { solutions.as_batch_mut() }?;
                solve_in_place(stream, a, factor.diagonal, all.matrix(index)?)
                    .map_err(|error| blame(self.call, outer, index, error))?;
            }
        }
        let places = self.after.as_ref().map(|order| order.argsort(-1).astype().eval()).transpose()?;
        reordered(&x, places, outer)?.swap_axes(1, 2).copy()?.reshape(&joined(outer, &[n, columns]))
    }
}

fn solve_in_place<T: Factorable>(
    stream: &Stream,
    a: Triangular<'_, T>,
    diagonal: Diagonal,
    x: MatrixMut<'_, T>,
) -> Result<()> {
    // The elements of one column have no gaps.
    if x.shape()[1] == 1 {
        blas::trsv(stream, a, diagonal, x.elements())
    } else {
        blas::trsm(stream, Side::Left, <T as Number>::ONE, a, diagonal, x)
    }
}

/// An item for each place in `outer`, along one axis.
fn spread<T: Element>(items: &Array<T>, outer: &[usize], item: &[usize]) -> Result<Array<T>> {
    items.broadcast_to(&joined(outer, item))?.reshape(&joined(&[outer.iter().product()], item))
}

/// The elements of each row of a stack with three axes, in that stack's `order`.
fn reordered<T: Element>(rows: &Array<T>, order: Option<Array<i32>>, outer: &[usize]) -> Result<Expr<T>> {
    let (Some(order), &[count, lines, n]) = (order, rows.shape()) else { return Ok(rows.expr()) };
    let starts = Expr::positions(&rows.stream(), &[count, lines, 1]) * n as i64;
    let places = starts + spread(&order, outer, &[n])?.expand_dims(1)?.astype::<i64>();
    Ok(rows.ravel()?.take_with(places, 0, Outside::Clip))
}
