//! Running sums and products that start from nothing.

use crate::site::Site;
use crate::{Axis, Element, Expr, Outside};

array_and_expr! {
    impl<T: Element> {
        /// As [`cumsum`](Self::cumsum), with a 0 in front: NumPy's `include_initial=True`.
        #[track_caller]
        pub fn cumsum_with_initial(&self, axis: impl Into<Axis>) -> Expr<T::Sum> {
            let axis = axis.into();
            preceded(self.expr(), T::default(), axis, Site::of("cumsum_with_initial")).cumsum(axis)
        }

        /// As [`cumprod`](Self::cumprod), with a 1 in front.
        #[track_caller]
        pub fn cumprod_with_initial(&self, axis: impl Into<Axis>) -> Expr<T::Sum> {
            let axis = axis.into();
            preceded(self.expr(), T::ONE, axis, Site::of("cumprod_with_initial")).cumprod(axis)
        }
    }
}

fn preceded<T: Element>(values: Expr<T>, first: T, axis: Axis, site: Site) -> Expr<T> {
    values.derive(site, |x| {
        let mut widths = vec![(0, 0); x.shape()?.len()];
        widths[x.find_axis(axis)?.0].0 = 1;
        Ok(x.pad(&widths, Outside::Fill(first)))
    })
}
