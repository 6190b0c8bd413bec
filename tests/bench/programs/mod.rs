//! Twenty whole programs, most after the problems of the NPBench suite, written as they would be in NumPy.
//!
//! Each runs in a process of its own with empty caches, so its first call compiles all that it needs.
//! `CUPROUS_BENCH_PROGRAMS` lists the ones to run, and `CUPROUS_BENCH_TINY=1` gives sizes that suit the simulator.

mod formulas;
mod learning;
mod loops;
mod stencils;

use std::env;
use std::time::Instant;

use cuprous::{Device, Stream};
use cuprous_array::{Array, Element, Expr, capture};
use cuprous_tests::Result;
use cuprous_tests::bench::{Bench, report, run_part, time};

/// One call of a program, whose inputs are ready.
type Program = Box<dyn FnMut() -> cuprous::Result<Vec<Output>>>;
/// Gives an output's checksum.
type Output = Box<dyn Fn() -> cuprous::Result<f64>>;
type Setup = fn(&Stream) -> cuprous::Result<Program>;

const PROGRAMS: [(&str, Setup); 20] = [
    ("jacobi_2d", stencils::jacobi_2d),
    ("heat_3d", stencils::heat_3d),
    ("fdtd_2d", stencils::fdtd_2d),
    ("hdiff", stencils::hdiff),
    ("cavity_flow", stencils::cavity_flow),
    ("nbody", loops::nbody),
    ("arc_distance", formulas::arc_distance),
    ("softmax", learning::softmax),
    ("mlp", learning::mlp),
    ("gemver", formulas::gemver),
    ("covariance", learning::covariance),
    ("azimint_hist", formulas::azimint_hist),
    ("mandelbrot", loops::mandelbrot),
    ("floyd_warshall", loops::floyd_warshall),
    ("compute", formulas::compute),
    ("go_fast", formulas::go_fast),
    ("black_scholes", formulas::black_scholes),
    ("kmeans_step", learning::kmeans_step),
    ("layer_norm", learning::layer_norm),
    ("gaussian_blur", stencils::gaussian_blur),
];

pub(crate) fn run(bench: &Bench) -> Result {
    if let Some(name) = &bench.part {
        let (name, setup) = PROGRAMS.iter().find(|(own, _)| name == own).ok_or("no such program")?;
        return measure(name, *setup);
    }
    let list = env::var("CUPROUS_BENCH_PROGRAMS").ok();
    let mut failures = Vec::new();
    for (name, _) in PROGRAMS {
        let is_listed = list.as_ref().is_none_or(|list| list.split([' ', ',']).any(|word| word == name));
        if is_listed && let Err(error) = run_part(name, &[]) {
            failures.push(format!("{name}: {error}"));
        }
    }
    if failures.is_empty() { Ok(()) } else { Err(failures.join("; ").into()) }
}

fn measure(name: &str, setup: Setup) -> Result {
    let stream = Device::new(0)?.stream()?;
    let mut program = setup(&stream)?;
    let mut call = || -> Result<(f64, Vec<Output>)> {
        let mut outputs = Vec::new();
        stream.synchronize()?;
        let seconds = time(|| {
            outputs = program()?;
            Ok(stream.synchronize()?)
        })?;
        Ok((seconds * 1e3, outputs))
    };
    let (first, outputs) = call()?;
    let checksum = outputs.into_iter().map(|checksum| checksum()).sum::<cuprous::Result<f64>>()?;
    let start = Instant::now();
    let mut times = Vec::new();
    while times.len() < 3 || (times.len() < size(21, 3) && start.elapsed().as_secs_f64() < 0.25) {
        times.push(call()?.0);
    }
    times.sort_by(f64::total_cmp);
    report("cuprous", &format!("program_{name}"), times[times.len() / 2], "ms");
    report("cuprous", &format!("program_{name}_first"), first, "ms");
    println!("cuprous/program_{name}_checksum {checksum:.10e} sum");
    Ok(())
}

pub(crate) fn size<T>(full: T, tiny: T) -> T {
    if env::var_os("CUPROUS_BENCH_TINY").is_some_and(|tiny| tiny == "1") { tiny } else { full }
}

/// Numbers from `shift` to `shift + scale` that any library can reproduce.
fn scaled_noise<T: Element>(
    stream: &Stream,
    shape: &[usize],
    seed: u64,
    scale: f64,
    shift: f64,
) -> cuprous::Result<Array<T>> {
    let hash =
        (Expr::positions(stream, shape).astype::<u64>() + seed * 1_000_000_007) * 0x9E37_79B9_7F4A_7C15;
    let hash = (&hash ^ (&hash >> 32)) * 0xD6E8_FEB8_6659_FD93;
    ((hash >> 40).astype::<f64>() / 16_777_216.0 * scale + shift).astype().eval()
}

fn noise<T: Element>(stream: &Stream, shape: &[usize], seed: u64) -> cuprous::Result<Array<T>> {
    scaled_noise(stream, shape, seed, 1.0, 0.0)
}

fn output<T: Element>(array: &Array<T>) -> Output {
    let array = array.clone();
    Box::new(move || {
        let weights = Expr::positions(&array.stream(), array.shape()) % 13 + 1;
        (array.abs().astype::<f64>() * weights.astype::<f64>()).sum().item()
    })
}

/// A program whose first call captures `work`, and whose every call replays it.
fn captured<T: Element>(
    stream: &Stream,
    work: impl Fn() -> cuprous::Result<Vec<Array<T>>> + 'static,
) -> Program {
    let stream = stream.clone();
    let mut recorded = None;
    Box::new(move || {
        let (graph, arrays) = match &mut recorded {
            Some(recorded) => recorded,
            empty => empty.insert(capture(&stream, |_| work())?),
        };
        stream.replay(graph)?;
        Ok(arrays.iter().map(output).collect())
    })
}

/// [`captured`] for work in place on `arrays`.
fn replayed<T: Element>(
    stream: &Stream,
    arrays: Vec<Array<T>>,
    work: impl Fn() -> cuprous::Result<()> + 'static,
) -> Program {
    captured(stream, move || work().map(|()| arrays.clone()))
}
