//! Array workloads through the public API. Each allocates its result, as CuPy and PyTorch do.
//!
//! Arrays have 2²⁸ elements, or the square of `CUPROUS_BENCH_SIDE`, which must be a multiple of 32.

use std::time::SystemTime;

use cuprous::{Device, Stream};
use cuprous_array::{Array, Element, Elementwise, Expr, INFER, Random, f16, s};
use cuprous_tests::Result;
use cuprous_tests::bench::{Bench, median, per_call, report, time};

/// The seconds that one evaluation takes, when `calls` of them are submitted and then waited for.
pub(crate) fn seconds<T: Element, R: Into<Expr<T>>>(
    stream: &Stream,
    calls: usize,
    work: impl Fn() -> R,
) -> Result<f64> {
    median(5, || per_call(stream, calls, || Ok(work().into().eval().map(drop)?)))
}

fn chain(a: &Array<f32>, b: &Array<f32>) -> Expr<f32> {
    (a * a + b * b).sqrt() * 0.5 + (-a).exp()
}

pub(crate) fn run(_: &Bench) -> Result {
    let side: usize = std::env::var("CUPROUS_BENCH_SIDE").map_or(Ok(1 << 14), |side| side.parse())?;
    let stream = Device::new(0)?.stream()?;
    let mut random = Random::new(&stream, 0)?;
    let a = &random.uniform::<f32>(&[side * side])?;
    let b = &random.uniform::<f32>(&[side * side])?;
    let halves = &a.astype::<f16>().eval()?;
    let bytes = &(a * 255.0).astype::<u8>().eval()?;
    let matrix = &a.reshape(&[side; 2])?;
    let other = &b.reshape(&[side; 2])?;
    let row = &b.slice(s![..side])?;
    let tall = &a.reshape(&[INFER, 8])?;
    let quarter = &a.slice(s![..a.len() / 4])?;
    let mask = &a.gt(0.5).eval()?;

    macro_rules! workloads {
        ($($name:literal: $work:expr,)*) => {
            $(report("cuprous", $name, seconds(&stream, 3, || $work)? * 1e3, "ms");)*
        };
    }
    workloads! {
        "add_f32": a + b,
        "add_f16": halves + halves,
        "add_u8": bytes + bytes,
        "broadcast_row": matrix + row,
        "transpose_copy": matrix.t().contiguous(),
        "add_transposed": matrix + other.t(),
        "chain_8_ops": chain(a, b),
        "sq_distance": (a - b).square().sum(),
        "sum_all": a.sum(),
        "sum_axis0": matrix.sum_over(0),
        "sum_axis1": matrix.sum_over(1),
        "sum_tall_axis0": tall.sum_over(0),
        "sum_tall_axis1": tall.sum_over(1),
        "argmax_all": a.argmax(),
        "var_all": a.var(),
        "softmax_rows": matrix.softmax(1),
        "cumsum": a.cumsum(0),
        "mask_select": a.masked(mask),
        "sort_2^26": quarter.sort(0),
    }
    let small = &a.slice(s![..1024])?;
    report("cuprous", "small_add", seconds(&stream, 2000, || small + small)? * 1e9, "ns");
    report("cuprous", "first_expression", median(5, || first_expression(small))? * 1e3, "ms");
    Ok(())
}

/// Compiles, loads and runs the chain. A snippet that names the time keeps it out of every cache.
fn first_expression(x: &Array<f32>) -> Result<f64> {
    let source = format!("float same(float x) {{ return x; }} // {:?}", SystemTime::now());
    // SAFETY: the function only returns its argument.
    let same = unsafe { Elementwise::<(f32,), f32>::new("same", &source) }?;
    let other = x.copy()?;
    time(|| {
        same.apply(chain(x, &other)).eval()?;
        Ok(x.stream().synchronize()?)
    })
}
