//! Selection, sets, convolution, interpolation and joint histograms. `selection.py` times the peers.
//!
//! `CUPROUS_BENCH_CASES` keeps the cases whose names hold one of its words.

use cuprous::Device;
use cuprous_array::{Array, Bins, INFER, Overlap, Random, Side, histogramdd, lexsort, polynomial, s};
use cuprous_tests::Result;
use cuprous_tests::bench::{Bench, is_chosen, median, per_call, report};

use crate::driver::amount;

pub(crate) fn run(_: &Bench) -> Result {
    let gpu = Device::new(0)?;
    let stream = &gpu.stream()?;
    let len = amount(gpu, 1 << 26, 1 << 18);
    let mut random = Random::new(stream, 0)?;
    let a = &random.uniform::<f32>(&[len])?;
    let b = &random.uniform::<f32>(&[len / 4])?;
    let quarter = &a.slice(s![..len / 4])?;
    let wide = &b.astype::<f64>().eval()?;
    let few = &random.integers(0..1000i32, &[len / 4])?;
    let many = &random.integers(0..1i32 << 22, &[len / 4])?;
    let rows = |columns: usize| a.reshape(&[INFER, columns]);
    let head = |count: usize| a.slice(s![..count]);
    let places = &Array::linspace(stream, 0.0f32, 1.0, 1000)?;

    macro_rules! cases {
        ($($name:literal: $work:expr,)*) => {$(
            if is_chosen($name) {
                let sample = || per_call(stream, 3, || Ok($work.map(drop)?));
                report("cuprous", $name, median(5, sample)? * 1e3, "ms");
            }
        )*};
    }
    cases! {
        "top_100": a.top_k(100, 0),
        "top_100_f64": wide.top_k(100, 0),
        "top_50_of_8x131072": rows(1 << 17)?.slice(s![..8])?.top_k(50, 1),
        "top_32_of_32768": rows(1 << 15)?.top_k(32, 1),
        "top_10_of_1024": rows(1024)?.top_k(10, 1),
        "top_8_of_256": rows(256)?.top_k(8, 1),
        "top_2_of_16": rows(16)?.top_k(2, 1),
        "partition": a.partition(len / 3, 0).eval(),
        "argpartition": quarter.argpartition(len / 12, 0).eval(),
        "argsort_descending": quarter.argsort_descending(0).eval(),
        "lexsort": lexsort(&[many, few], 0).eval(),
        "unique_counts": many.unique_counts(),
        "unique_inverse": many.unique_inverse(),
        "isin_100": many.isin(few.slice(s![..100])).eval(),
        "isin_many": many.isin(many.slice(s![..len / 64])).eval(),
        "searchsorted": places.searchsorted(a, Side::Left).eval(),
        "interp": a.interp(places, &head(1000)?).eval(),
        "convolve_5": a.convolve(&head(5)?, Overlap::Same).eval(),
        "convolve_101": quarter.convolve(&head(101)?, Overlap::Same).eval(),
        "convolve_101_f64": wide.convolve(&wide.slice(s![..101])?, Overlap::Same).eval(),
        "convolve_2001": quarter.convolve(&head(2001)?, Overlap::Full).eval(),
        "convolve_2001_f64": wide.convolve(&wide.slice(s![..2001])?, Overlap::Full).eval(),
        "convolve_500": quarter.convolve(&head(500)?, Overlap::Full).eval(),
        "convolve_2097152_twice": head(len / 32)?.convolve(&head(len / 32)?, Overlap::Full).eval(),
        "convolve_65536_twice": head(1 << 16)?.convolve(&head(1 << 16)?, Overlap::Full).eval(),
        "fftconvolve_2001": quarter.fftconvolve(&head(2001)?, Overlap::Full).eval(),
        "fftconvolve_65536_twice": head(1 << 16)?.fftconvolve(&head(1 << 16)?, Overlap::Full).eval(),
        "polyval_8": polynomial::polyval(&head(9)?, a).eval(),
        "histogram2d": histogramdd(&[quarter, b], &[Bins::Within(64, 0.0, 1.0); 2]),
        "kaiser": Array::<f64>::kaiser(stream, len / 4, 8.6),
    }
    Ok(())
}
