//! Linear algebra on the stacks of `linalg.txt`. `CUPROUS_BENCH_LINALG` keeps the cases whose names contain one of
//! its words.

use cuprous::{Device, Diagonal, Stream, Triangle};
use cuprous_array::linalg::{Factorable, Form};
use cuprous_array::{Array, Random};
use cuprous_tests::Result;
use cuprous_tests::bench::{Bench, median, report, time};

/// A call that takes longer is timed once.
const SLOW_SECONDS: f64 = 0.005;
const ROUNDS: usize = 7;

pub(crate) fn run(_: &Bench) -> Result {
    let stream = Device::new(0)?.stream()?;
    let filter = std::env::var("CUPROUS_BENCH_LINALG").unwrap_or_default();
    for line in include_str!("linalg.txt").lines().filter(|line| !line.starts_with('#')) {
        let words: Vec<_> = line.split_whitespace().collect();
        let shape = words[0].split('x').map(str::parse).collect::<Result<Vec<usize>, _>>()?;
        for call in &words[2..] {
            let name = format!("{call}.{}.{}", words[0], words[1]);
            if filter.is_empty() || filter.split_whitespace().any(|word| name.contains(word)) {
                let measure = if words[1] == "f32" { measure::<f32> } else { measure::<f64> };
                report("cuprous", &name, measure(&stream, call, &shape)? * 1e3, "ms");
            }
        }
    }
    Ok(())
}

fn measure<T: Factorable>(stream: &Stream, call: &str, shape: &[usize]) -> Result<f64> {
    let (mut random, n) = (Random::new(stream, 1)?, shape[1]);
    let mut a = random.normal::<f32>(shape)?.astype::<T>().eval()?;
    if matches!(call, "cholesky" | "solve_triangular") {
        a = (a + Array::<T>::eye(stream, n, n)? * T::of(8.0 + n as f64)).eval()?;
    }
    let b =
        random.normal::<f32>(&[shape[0], n, if call == "solve" { 1 } else { n }])?.astype::<T>().eval()?;
    let work = || -> Result {
        match call {
            "inv" => _ = a.inv()?,
            "solve" => _ = a.solve(&b)?,
            "det" => _ = a.det()?,
            "cholesky" => _ = a.cholesky(Triangle::Lower)?,
            "solve_triangular" => _ = a.solve_triangular(&b, Triangle::Lower, Diagonal::Stored)?,
            "qr" => _ = a.qr(Form::Reduced)?,
            "eigh" => _ = a.eigh(Triangle::Lower)?,
            "eigvalsh" => _ = a.eigvalsh(Triangle::Lower)?,
            "svd" => _ = a.svd(Form::Reduced)?,
            "svdvals" => _ = a.svdvals()?,
            "eig" => _ = a.eig()?,
            "pinv" => _ = a.pinv(None)?,
            "expm" => _ = a.expm()?,
            _ => return Err(format!("no call is named {call}").into()),
        }
        Ok(stream.synchronize()?)
    };
    work()?;
    let once = time(work)?;
    if once > SLOW_SECONDS { Ok(once) } else { median(ROUNDS, || time(work)) }
}
