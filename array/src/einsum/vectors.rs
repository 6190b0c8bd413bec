//! Products of vectors.

use cuprous::{Error, Result};

use super::flatten;
use crate::layout;
use crate::matmul::{sum_of_products, times};
use crate::site::Site;
use crate::{Array, ArrayLike, Axis, Element, Expr, Numeric, assign_all};

array_and_expr! {
    impl<T: Element> {
        /// The matrix of each element times each of `other`. Both are taken in row-major order.
        #[track_caller]
        pub fn outer(&self, other: &impl ArrayLike<T>) -> Expr<T> {
            times(&flat(self).expand_dims(1), &flat(other))
        }

        /// The sum of each element's conjugate times the element of `other` at the same place in row-major order.
        /// The arithmetic is that of [`matmul`](Self::matmul).
        #[track_caller]
        pub fn vdot(&self, other: &impl ArrayLike<T>) -> Expr<T> {
            checked(Site::of("vdot"), self.expr(), other.to_expr(), |a, b| {
                let shapes = [a.shape()?, b.shape()?];
                if shapes[0] == shapes[1] {
                    return Ok(sum_of_products(&conjugate(a), b, (..).into()));
                }
                if a.node()?.len() != b.node()?.len() {
                    let [ours, theirs] = shapes;
                    return Err(Error::invalid(format!("shapes {ours:?} and {theirs:?} have not as many elements")));
                }
                Ok(sum_of_products(&conjugate(&flat(self)), &flat(other), (..).into()))
            })
        }

        /// [`vdot`](Self::vdot) of the vectors along `axis` of each. The other axes broadcast.
        #[track_caller]
        pub fn vecdot(&self, other: &impl ArrayLike<T>, axis: impl Into<Axis>) -> Expr<T> {
            checked(Site::of("vecdot"), self.expr(), other.to_expr(), |a, b| {
                let [a, b] = vectors(a, b, axis.into())?;
                Ok(sum_of_products(&conjugate(&a), &b, (-1).into()))
            })
        }
    }
}

array_and_expr! {
    impl<T: Numeric> {
        /// The cross products of the vectors of 3 elements along `axis` of each, and of the result. The other axes
        /// broadcast.
        #[track_caller]
        pub fn cross(&self, other: &impl ArrayLike<T>, axis: impl Into<Axis>) -> Expr<T> {
            checked(Site::of("cross"), self.expr(), other.to_expr(), |a, b| cross(a, b, axis.into()))
        }
    }
}

/// What `build` makes of two expressions that are not errors.
fn checked<T: Element>(
    site: Site,
    a: Expr<T>,
    b: Expr<T>,
    build: impl FnOnce(&Expr<T>, &Expr<T>) -> Result<Expr<T>>,
) -> Expr<T> {
    flatten(a.node().and(b.node()).and_then(|_| build(&a, &b).map_err(|error| site.blame(error))))
}

/// The elements along one axis. An array is copied only if its strides cannot express that.
fn flat<T: Element>(operand: &impl ArrayLike<T>) -> Expr<T> {
    operand.as_array().map_or_else(|| operand.to_expr().ravel(), |array| array.ravel().into())
}

fn conjugate<T: Element>(values: &Expr<T>) -> Expr<T> {
    Expr::call("op::conj", [values.node().cloned()])
}

/// Both with `axis` last, if they have as many elements along it and the other axes broadcast.
fn vectors<T: Element>(a: &Expr<T>, b: &Expr<T>, axis: Axis) -> Result<[Expr<T>; 2]> {
    let moved = |values: &Expr<T>| -> Result<Expr<T>> {
        let rank = values.shape()?.len();
        let position = layout::axis(axis, rank)?;
        let order: Vec<_> = (0..rank).filter(|&other| other != position).chain([position]).collect();
        Ok(if position == rank - 1 { values.clone() } else { values.permute(&order) })
    };
    let both = [moved(a)?, moved(b)?];
    let [ours, theirs] = [both[0].shape()?, both[1].shape()?];
    let blame = |error: Error| match (a.shape(), b.shape()) {
        (Ok(a), Ok(b)) => error.context(format_args!("shapes {a:?} and {b:?}")),
        _ => error,
    };
    if ours.last() != theirs.last() {
        return Err(blame(Error::invalid("the vectors differ in length")));
    }
    layout::broadcast(ours, theirs).map_err(blame)?;
    Ok(both)
}

fn cross<T: Numeric>(a: &Expr<T>, b: &Expr<T>, axis: Axis) -> Result<Expr<T>> {
    let [left, right] = vectors(a, b, axis)?;
    if left.shape()?.last() != Some(&3) {
        return Err(Error::invalid(format!("it needs vectors of 3 elements, unlike shape {:?}", a.shape()?)));
    }
    let mut shape = layout::broadcast(left.shape()?, right.shape()?)?;
    let position = layout::axis(axis, shape.len())?;
    shape[position..].rotate_right(1);
    let result = Array::empty(&a.node()?.stream()?, &shape)?;
    let component = |k: usize| {
        let [next, previous] = [(k + 1) % 3, (k + 2) % 3];
        left.slice_axis(-1, next) * right.slice_axis(-1, previous)
            - left.slice_axis(-1, previous) * right.slice_axis(-1, next)
    };
    // One kernel stores all three, so it loads each element once.
    let [x, y, z] = [0, 1, 2].map(|k| result.slice_axis(position, k));
    assign_all(((&x?, component(0)), (&y?, component(1)), (&z?, component(2))))?;
    Ok(result.into())
}
