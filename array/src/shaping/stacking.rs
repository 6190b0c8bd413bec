//! Bringing several arrays to one rank or shape, and joining them.

use cuprous::Result;

use crate::layout::{self, Shape};
use crate::site::Site;
use crate::{Array, ArrayLike, Axis, Element, Expr, IntoExpr};

impl<T: Element> Array<T> {
    /// Joins `parts` along the first axis, where a vector is a row.
    #[doc(alias = "row_stack")]
    #[track_caller]
    pub fn vstack(parts: &[impl ArrayLike<T>]) -> Result<Self> {
        join(parts, Self::atleast_2d, Expr::atleast_2d, 0)
    }

    /// Joins `parts` along the second axis, or vectors end to end.
    #[track_caller]
    pub fn hstack(parts: &[impl ArrayLike<T>]) -> Result<Self> {
        let is_matrix = |part: &Expr<T>| part.shape().is_ok_and(|shape| shape.len() > 1);
        let axis = parts.first().is_some_and(|part| is_matrix(&part.to_expr()));
        join(parts, Self::atleast_1d, Expr::atleast_1d, axis.into())
    }

    /// Joins `parts` along the third axis, after [`atleast_3d`](Array::atleast_3d).
    #[track_caller]
    pub fn dstack(parts: &[impl ArrayLike<T>]) -> Result<Self> {
        join(parts, Self::atleast_3d, Expr::atleast_3d, 2)
    }

    /// Joins `parts` along the second axis, where a vector is a column.
    #[track_caller]
    pub fn column_stack(parts: &[impl ArrayLike<T>]) -> Result<Self> {
        join(parts, |part| Ok(part.t().atleast_2d()?.t()), |part| part.t().atleast_2d().t(), 1)
    }
}

/// Arrays are kept as arrays where all parts are, since many of those share a kernel.
#[track_caller]
fn join<T: Element>(
    parts: &[impl ArrayLike<T>],
    of_array: fn(&Array<T>) -> Result<Array<T>>,
    of_expr: fn(&Expr<T>) -> Expr<T>,
    axis: usize,
) -> Result<Array<T>> {
    match parts.iter().map(|part| part.as_array().map(of_array)).collect::<Option<Result<Vec<_>>>>() {
        Some(arrays) => Array::concatenate(&arrays?, axis),
        None => {
            Array::concatenate(&parts.iter().map(|part| of_expr(&part.to_expr())).collect::<Vec<_>>(), axis)
        }
    }
}

array_and_expr! {
    impl<T: Element> {
        /// A new array with `values` after these elements along `axis`. Between vectors, a scalar is one element.
        #[track_caller]
        pub fn append(&self, values: impl IntoExpr<T>, axis: impl Into<Axis>) -> Result<Array<T>> {
            Array::concatenate(&[self.expr(), values.into_expr().atleast_1d()], axis)
        }
    }
}

/// Each of `parts`, broadcast to the shape that they all broadcast to. They take no memory.
#[track_caller]
pub fn broadcast_arrays<T: Element>(parts: &[impl ArrayLike<T>]) -> Result<Vec<Expr<T>>> {
    let site = Site::of("broadcast_arrays");
    let parts: Vec<_> = parts.iter().map(ArrayLike::to_expr).collect();
    let mut shape = Shape::new();
    for part in &parts {
        shape = layout::broadcast(&shape, part.shape()?).map_err(|error| site.blame(error))?;
    }
    Ok(parts.iter().map(|part| part.broadcast_to(&shape)).collect())
}
