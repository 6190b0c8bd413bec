//! Products of vectors.

use cuprous::{Error, Grid, Result};

use super::flatten;
use crate::custom::Builder;
use crate::layout;
use crate::matmul::{sum_of_products, times};
use crate::site::Site;
use crate::{Array, ArrayLike, Axis, Element, Expr, Numeric};

const CROSS: &str = "
    const u64 vector = u64(blockIdx.x) * blockDim.x + threadIdx.x;
    if (vector >= c.size0) return;
    decltype(wide(c_type())) x[3], y[3];
    UNROLL for (int k = 0; k < 3; k++) {
        x[k] = wide(a.get(a.at0(vector) + a.at1(k)));
        y[k] = wide(b.get(b.at0(vector) + b.at1(k)));
    }
    UNROLL for (int k = 0; k < 3; k++) {
        const int next = (k + 1) % 3, previous = (k + 2) % 3;
        const auto element = op::subtract(op::multiply(x[next], y[previous]), op::multiply(x[previous], y[next]));
        c.put(c.at0(vector) + c.at1(k), cast<c_type>(element));
    }";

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
    let shape = layout::broadcast(left.shape()?, right.shape()?)?;
    let last = shape.len() - 1;
    let stack: Vec<_> = (0..last).collect();
    let mut order = stack.clone();
    order.insert(layout::axis(axis, shape.len())?, last);
    let sizes: Vec<_> = order.iter().map(|&axis| shape[axis]).collect();
    let result = Array::<T>::empty(&a.node()?.stream()?, &sizes)?;
    let vectors = Array::<T>::from_raw(result.raw.view(result.raw.layout.unselect(&order)));
    let kernel = Builder::new("cross").input("a", left).input("b", right).output("c", vectors);
    // SAFETY: a thread has each vector, and stores its three elements.
    unsafe { kernel.launch(&[&stack, &[last]], Grid::cover(result.len() / 3), CROSS) }?;
    Ok(result.into())
}
