//! The reducers of `reducers.cu` that dense and sparse arrays share.

use crate::graph::Reducer;

pub(crate) const SUM: Reducer = Reducer::new("sum", 2, "typedef Sum<Wide<Out>> Op;");
pub(crate) const PROD: Reducer = Reducer::new("prod", 2, "typedef Product<Wide<Out>> Op;");
pub(crate) const MEAN: Reducer = Reducer::new("mean", 2, "typedef Mean<Wide<Out>> Op;");
pub(crate) const ANY: Reducer = Reducer::new("any", 1, "typedef Truth<false> Op;");
pub(crate) const ALL: Reducer = Reducer::new("all", 1, "typedef Truth<true> Op;");
pub(crate) const MIN: Reducer = extreme("min", "typedef Extreme<Wide<T>, false> Op;");
pub(crate) const MAX: Reducer = extreme("max", "typedef Extreme<Wide<T>, true> Op;");
pub(crate) const ARGMIN: Reducer = place("argmin", "typedef Where<Wide<T>, false> Op;");
pub(crate) const ARGMAX: Reducer = place("argmax", "typedef Where<Wide<T>, true> Op;");
pub(crate) const LOGSUMEXP: Reducer = Reducer::new("logsumexp", 2, "typedef LogSumExp<Wide<T>> Op;");
pub(crate) const VAR: Reducer = Reducer::new("var", 5, "typedef Spread<decltype(inexact(T())), false> Op;");
pub(crate) const STD: Reducer = Reducer::new("std", 5, "typedef Spread<decltype(inexact(T())), true> Op;");

pub(super) const fn extreme(name: &'static str, source: &'static str) -> Reducer {
    let mut reducer = Reducer::new(name, 1, source);
    reducer.needs_elements = true;
    reducer
}

pub(super) const fn place(name: &'static str, source: &'static str) -> Reducer {
    let mut reducer = extreme(name, source);
    reducer.numbers = 2;
    reducer.ordered = true;
    reducer
}

pub(crate) fn norm(order: f64) -> Reducer {
    let reducer = match order {
        0.0 => Reducer::new("norm", 1, "typedef Norm<Wide<Out>, ZERO> Op;"),
        1.0 => Reducer::new("norm", 1, "typedef Norm<Wide<Out>, ONE> Op;"),
        2.0 => Reducer::new("norm", 2, "typedef EuclideanNorm<Wide<Out>> Op;"),
        f64::INFINITY => Reducer::new("norm", 1, "typedef Norm<Wide<Out>, LARGEST> Op;"),
        f64::NEG_INFINITY => extreme("norm", "typedef Norm<Wide<Out>, SMALLEST> Op;"),
        1.0.. => Reducer::new("norm", 3, "typedef PowerNorm<Wide<Out>, true> Op;"),
        ..-1.0 => Reducer::new("norm", 3, "typedef PowerNorm<Wide<Out>, false> Op;"),
        _ => Reducer::new("norm", 1, "typedef Norm<Wide<Out>, FRACTION> Op;"),
    };
    reducer.with_parameter(order)
}
