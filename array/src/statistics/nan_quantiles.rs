//! Medians and quantiles that take NaN for a missing value.

use crate::site::Site;
use crate::sort::quantiles::{Nan, quantiles};
use crate::{Axes, Expr, Float};

array_and_expr! {
    impl<T: Float> {
        /// The [median](Self::median) of the elements that are not NaN, or NaN if there are none.
        #[track_caller]
        pub fn nanmedian(&self) -> Expr<T> {
            self.nanmedian_over(..)
        }

        /// [`nanmedian`](Self::nanmedian) over some [`Axes`].
        #[track_caller]
        pub fn nanmedian_over(&self, axes: impl Into<Axes>) -> Expr<T> {
            let median = |x: &Expr<T>| quantiles(x, &axes.into(), &[0.5], &[], Nan::Skip).map(Expr::fresh);
            self.expr().derive(Site::of("nanmedian"), median)
        }

        /// The [quantiles](Self::quantiles) of the elements that are not NaN, or NaN if there are none.
        #[doc(alias = "nanquantile", alias = "nanpercentile")]
        #[track_caller]
        pub fn nanquantiles(&self, fractions: &[f64]) -> Expr<T> {
            self.nanquantiles_over(.., fractions)
        }

        /// [`nanquantiles`](Self::nanquantiles) over some [`Axes`]. The result has a new first axis, for the fractions.
        #[track_caller]
        pub fn nanquantiles_over(&self, axes: impl Into<Axes>, fractions: &[f64]) -> Expr<T> {
            self.expr().derive(Site::of("nanquantiles"), |x| {
                quantiles(x, &axes.into(), fractions, &[fractions.len()], Nan::Skip).map(Expr::fresh)
            })
        }
    }
}
