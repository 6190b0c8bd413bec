//! Repeats, masks, several index arrays, and statistics that are made of other operations.
//!
//! Arrays have 2²⁶ elements, or the square of `CUPROUS_BENCH_SIDE`, which must be a multiple of 32.
//! `CUPROUS_BENCH_CASES` keeps the cases whose names hold one of its words.

use cuprous::Device;
use cuprous_array::{
    Array, BitOrder, Complex32, Expr, INFER, Indexing, Outside, Padding, Random, Tolerance, eval_all,
    meshgrid, s,
};
use cuprous_tests::Result;
use cuprous_tests::bench::{Bench, is_chosen, median, per_call, report};

pub(crate) fn run(_: &Bench) -> Result {
    let side: usize = std::env::var("CUPROUS_BENCH_SIDE").map_or(Ok(1 << 13), |side| side.parse())?;
    let stream = &Device::new(0)?.stream()?;
    let mut random = Random::new(stream, 0)?;
    let len = side * side;
    let a = &random.uniform::<f32>(&[len])?;
    let b = &random.uniform::<f32>(&[len])?;
    let matrix = &a.reshape(&[side; 2])?;
    let quarter = &a.slice(s![..len / 4])?;
    let row = &a.slice(s![..side])?;
    let small = &quarter.reshape(&[side / 2; 2])?;
    let narrow = &quarter.reshape(&[INFER, 64])?;
    let target = &b.copy()?;
    let sheet = &b.copy()?.reshape(&[side; 2])?;
    let mask = &a.gt(0.5).eval()?;
    let bytes = &(a * 255.0).astype::<u8>().eval()?;
    let marked = &b.masked(mask)?;
    let gaps = &a.lt(0.1).select::<f32>(f32::NAN, b).eval()?;
    let holed = &gaps.reshape(&[side; 2])?;
    let complex = &(quarter * Complex32::new(3.0, 1.0)).eval()?;
    let mut integers = |end: usize, shape: &[usize]| random.integers(0..end as i64, shape);
    let rows = &integers(side, &[len / 4])?;
    let columns = &integers(side, &[len / 4])?;
    let places = &integers(len, &[len / 4])?;
    let counts = &integers(8, &[len / 4])?;
    let picks = &integers(side, &[side, side / 8])?;
    let some = &integers(side, &[side / 2])?;
    let m = &places.astype::<i32>().eval()?;
    let n = &(rows * columns).astype::<i32>().eval()?;
    let few_places = &integers(len / 64, &[len / 64])?;
    let numbers = &integers(3, &[len / 4])?;
    let range = &Expr::positions(stream, &[len / 64]).eval()?;
    let choices = [quarter.clone(), b.slice(s![..len / 4])?, target.slice(s![..len / 4])?];

    macro_rules! cases {
        ($($name:literal: $work:expr,)*) => {$(
            if is_chosen($name) {
                let sample = || per_call(stream, 3, || Ok($work.map(drop)?));
                sample()?;
                report("cuprous", $name, median(5, sample)? * 1e3, "ms");
            }
        )*};
    }
    cases! {
        "repeat_2": quarter.repeat(2, 0).eval(),
        "repeat_3": quarter.repeat(3, 0).eval(),
        "repeat_rows": small.repeat(4, 0).eval(),
        "repeat_each": quarter.repeat_each(counts, 0),
        "tile_2x2": small.tile(&[2, 2]).eval(),
        "roll_flat": a.roll(12_345, 0).eval(),
        "roll_rows": matrix.roll(3, 0).eval(),
        "roll_both": matrix.roll_axes(&[(3, 0), (-5, 1)]).eval(),
        "pad_zeros": matrix.pad(&[(2, 2)], Outside::Fill(0.0)).eval(),
        "pad_reflect": matrix.pad(&[(2, 2)], Outside::Reflect).eval(),
        "pad_mean": matrix.pad_with(&[(2, 2)], Padding::Mean(None)).eval(),
        "triu": matrix.triu(0).eval(),
        "diag": row.diag(0).eval(),
        "triu_indices": Expr::triu_indices(stream, side, side, 0).and_then(eval_all),
        "meshgrid": meshgrid(&[row, row], Indexing::Xy).and_then(eval_all),
        "window_mean": a.sliding_windows(8, 0)?.mean_over(-1).eval(),
        "packbits": mask.packbits(0, BitOrder::Big).eval(),
        "unpackbits": bytes.unpackbits(0, BitOrder::Big).eval(),
        "mask_fill": target.assign_masked(mask, 0.0),
        "mask_assign": target.assign_masked(mask, marked),
        "argwhere": mask.reshape(&[side; 2])?.argwhere(),
        "take_points": matrix.take_points(&[rows, columns], 0),
        "take_mesh": matrix.take_points(&[&some.expand_dims(1)?, some], 0),
        "scatter_points": sheet.scatter_points(&[rows, columns], quarter, 0),
        "scatter_small": target.slice(s![..len / 64])?.scatter(few_places, quarter.slice(s![..len / 64]), 0),
        "scatter_sparse": target.scatter(places.slice(s![..len / 64]), quarter.slice(s![..len / 64]), 0),
        "scatter_range": target.scatter(range, quarter.slice(s![..len / 64]), 0),
        "scatter_sparse_4m": target.scatter(places.slice(s![..len / 16]), quarter.slice(s![..len / 16]), 0),
        "scatter_sparse_64k": target.scatter(places.slice(s![..len / 1024]), quarter.slice(s![..len / 1024]), 0),
        "scatter_crowded": target.scatter(counts, quarter, 0),
        "put_along_axis": sheet.put_along_axis(picks, 1.0, 1),
        "unravel_index": places.unravel_index(&[side; 2]).and_then(eval_all),
        "choose": numbers.choose(&choices).eval(),
        "diff": a.diff(1, 0).eval(),
        "gradient": matrix.gradient(1.0, 1, 1).eval(),
        "trapezoid": matrix.trapezoid(1.0, 1).eval(),
        "unwrap": a.unwrap_phase(1.0, 0).eval(),
        "allclose": a.allclose(b, Tolerance::default()).item(),
        "count_nonzero": a.count_nonzero().eval(),
        "average": a.average(b).eval(),
        "cov": narrow.t().cov(1).eval(),
        "corrcoef": small.corrcoef().eval(),
        "nanmax": gaps.nanmax().eval(),
        "nanargmax_rows": holed.nanargmax_over(1).eval(),
        "nanvar": gaps.nanvar().eval(),
        "nanmedian_rows": holed.nanmedian_over(1).eval(),
        "nan_to_num": gaps.nan_to_num().eval(),
        "logaddexp": a.logaddexp(b).eval(),
        "round_to": a.round_to(2).eval(),
        "gcd": m.gcd(n).eval(),
        "i0": a.i0().eval(),
        "asin_complex": complex.asin().eval(),
        "vander": row.vander(64).eval(),
        "cumsum_initial": a.cumsum_with_initial(0).eval(),
        "tri": Array::<f32>::tri(stream, side, side, 0),
    }
    Ok(())
}
