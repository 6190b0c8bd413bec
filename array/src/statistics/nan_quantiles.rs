//! Medians and quantiles that take NaN for a missing value.

use cuprous::{Error, Result};

use crate::layout::Shape;
use crate::site::Site;
use crate::{Array, Axes, Expr, Float, Outside};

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
            self.expr().derive(Site::of("nanmedian"), |x| quantiles(x, &axes.into(), &[0.5], &[]))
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
            self.expr().derive(Site::of("nanquantiles"), |x| quantiles(x, &axes.into(), fractions, &[fractions.len()]))
        }
    }
}

/// `leading` is the shape that the fractions have in front of the result's other axes.
fn quantiles<T: Float>(x: &Expr<T>, axes: &Axes, fractions: &[f64], leading: &[usize]) -> Result<Expr<T>> {
    if let Some(bad) = fractions.iter().find(|fraction| !(0.0..=1.0).contains(*fraction)) {
        return Err(Error::invalid(format!("a quantile's fraction is from 0 to 1, not {bad}")));
    }
    let (shape, stream) = (x.shape()?, x.work_stream()?);
    let chosen = axes.positions(shape)?;
    let len: usize = chosen.iter().map(|&axis| shape[axis]).product();
    let result = Array::empty(&stream, &[leading, &axes.remaining(shape, &chosen)].concat())?;
    let others: Shape = (0..shape.len()).filter(|axis| !chosen.contains(axis)).collect();
    let rows = others.iter().map(|&axis| shape[axis]).product();
    let lines = x.eval()?.permute(&[others, chosen].concat())?.reshape(&[rows, len])?;
    // NaN sorts last, so the elements that are present come first.
    let sorted = lines.sort(1).eval()?.ravel()?;
    let end = (!lines.is_nan()).sum_over(1).astype::<f64>().eval()? - 1.0;
    let starts = Expr::positions(&stream, &[rows]) * len as i64;
    let at = |place: Expr<f64>| {
        let found =
            sorted.take_with(&starts + place.maximum(0.0).astype::<i64>(), 0, Outside::Fill(T::of(f64::NAN)));
        found.astype::<f64>()
    };
    let table = result.reshape(&[fractions.len(), rows])?;
    for (row, &fraction) in fractions.iter().enumerate() {
        let place = &end * fraction;
        let (low, high, weight) = (at(place.floor()), at(place.ceil()), &place - place.floor());
        let between = (&low * (1.0 - &weight) + &high * &weight).clip(&low, high);
        // A weight of 0 would make NaN of an infinity.
        table.slice_axis(0, row)?.assign(weight.eq(0.0).select::<f64>(low, between).astype())?;
    }
    Ok(Expr::fresh(result))
}
