//! Matrix products, contractions, transforms and random draws. `products.py` times the peers.
//!
//! `CUPROUS_BENCH_CASES` keeps the cases whose names contain one of its words.

use std::cell::RefCell;

use cuprous::{Device, Stream};
use cuprous_array::Replacement::{With, Without};
use cuprous_array::{Array, Complex32, Element, Expr, Random, einsum, f16, multi_dot};
use cuprous_tests::Result;
use cuprous_tests::bench::{Bench, is_chosen, report, run_part};

use crate::arrays::seconds;

const DRAWS: usize = 1 << 24;

struct Cases {
    stream: Stream,
    who: &'static str,
}

impl Cases {
    /// Times `work` on operands of these shapes, which hold numbers from 0 to 4.
    fn time<T: Element, U: Element, R: Into<Expr<U>>>(
        &self,
        name: &str,
        shapes: &[&[usize]],
        work: impl Fn(&[Array<T>]) -> R,
    ) -> Result {
        if !is_chosen(name) {
            return Ok(());
        }
        let mut random = Random::new(&self.stream, 0)?;
        let operands = shapes.iter().map(|shape| (random.uniform::<f32>(shape)? * 4.0).astype().eval());
        let operands = operands.collect::<cuprous::Result<Vec<_>>>()?;
        report(self.who, name, seconds(&self.stream, 10, || work(&operands))? * 1e6, "us");
        Ok(())
    }

    fn matmul<T: Element>(&self, a: &[usize], b: &[usize]) -> Result {
        let [left, right] =
            [a, b].map(|shape| shape.iter().map(usize::to_string).collect::<Vec<_>>().join("x"));
        self.time(&format!("matmul.{}.{left}.{right}", T::DTYPE), &[a, b], |x: &[Array<T>]| {
            x[0].matmul(&x[1])
        })
    }

    fn draw<T: Element>(
        &self,
        name: &str,
        work: impl Fn(&mut Random) -> cuprous::Result<Array<T>>,
    ) -> Result {
        let random = RefCell::new(Random::new(&self.stream, 0)?);
        self.time(&format!("random.{name}"), &[], |_: &[Array<f32>]| work(&mut random.borrow_mut()))
    }
}

pub(crate) fn run(bench: &Bench) -> Result {
    let stream = Device::new(0)?.stream()?;
    if bench.part.is_some() {
        return floats(&Cases { stream, who: "cuprous_without_cublas" });
    }
    let cases = Cases { stream, who: "cuprous" };
    floats(&cases)?;
    run_part("floats", &[("CUPROUS_ARRAY_CUBLAS", "0")])?;
    matrices(&cases)?;
    contractions(&cases)?;
    transforms(&cases)?;
    draws(&cases)
}

fn floats(cases: &Cases) -> Result {
    for matmul in
        [Cases::matmul::<f16>, Cases::matmul::<f32>, Cases::matmul::<f64>, Cases::matmul::<Complex32>]
    {
        matmul(cases, &[2048, 2048], &[2048, 2048])?;
    }
    Ok(())
}

fn matrices(cases: &Cases) -> Result {
    for side in [256, 1000, 2048, 4096] {
        cases.matmul::<i32>(&[side, side], &[side, side])?;
    }
    for matmul in [Cases::matmul::<bool>, Cases::matmul::<i8>, Cases::matmul::<i64>] {
        matmul(cases, &[2048, 2048], &[2048, 2048])?;
    }
    for matmul in [Cases::matmul::<i32>, Cases::matmul::<f32>] {
        matmul(cases, &[30_000_000], &[30_000_000])?;
        matmul(cases, &[100_000], &[100_000])?;
        matmul(cases, &[8192, 8192], &[8192])?;
        matmul(cases, &[8192], &[8192, 8192])?;
        matmul(cases, &[4_000_000, 3], &[3, 3])?;
        matmul(cases, &[1_000_000, 64], &[64, 16])?;
        matmul(cases, &[16, 200_000], &[200_000, 16])?;
        for side in [2, 4, 8, 12, 16, 32, 64, 128, 256] {
            let stack = [(1 << 22) / (side * side), side, side];
            matmul(cases, &stack, &stack)?;
        }
    }
    Ok(())
}

fn contractions(cases: &Cases) -> Result {
    let square: &[usize] = &[4096, 4096];
    let heads: &[usize] = &[8, 512, 16, 64];
    let basis: &[usize] = &[64, 64];
    let vector: &[usize] = &[4096];
    let subscripted: [(&str, &str, &[&[usize]]); 7] = [
        ("attention", "bqhd,bkhd->bhqk", &[heads, heads]),
        ("rows", "ij,ij->i", &[square, square]),
        ("trace", "ij,ji", &[square, square]),
        ("chain", "ij,jk,k", &[square, square, vector]),
        ("bases", "pi,qj,ijkl,rk,sl->pqrs", &[basis, basis, &[64; 4], basis, basis]),
        ("rotations", "nij,nj->ni", &[&[2_000_000, 3, 3], &[2_000_000, 3]]),
        ("small", "ij,jk", &[basis, basis]),
    ];
    for (name, subscripts, shapes) in subscripted {
        cases.time(&format!("einsum.{name}"), shapes, |x: &[Array<f32>]| einsum(subscripts, x))?;
    }
    let cube: &[usize] = &[128; 3];
    let points: &[usize] = &[4_000_000, 3];
    cases.time("tensordot", &[cube, cube], |x: &[Array<f32>]| x[0].tensordot(&x[1], ([0, 2], [2, 1])))?;
    cases.time("outer", &[vector, vector], |x: &[Array<f32>]| x[0].outer(&x[1]))?;
    cases.time("kron", &[basis, basis], |x: &[Array<f32>]| x[0].kron(&x[1]))?;
    cases.time("vdot", &[square, square], |x: &[Array<Complex32>]| x[0].vdot(&x[1]))?;
    cases.time("cross", &[points, points], |x: &[Array<f32>]| x[0].cross(&x[1], -1))?;
    cases.time("multi_dot", &[square, square, &[4096, 64]], multi_dot::<f32>)
}

fn transforms(cases: &Cases) -> Result {
    for [rows, columns] in [
        [1024, 1024],
        [2048, 2048],
        [3000, 3000],
        [4000, 4000],
        [4096, 4096],
        [6144, 6144],
        [8192, 8192],
        [16384, 512],
    ] {
        let name = |kind| format!("{kind}.{rows}x{columns}");
        let shapes = [&[rows, columns][..]];
        cases.time(&name("rfft2"), &shapes, |x: &[Array<f32>]| x[0].rfft(..))?;
        cases.time(&name("fft2"), &shapes, |x: &[Array<Complex32>]| x[0].fft(..))?;
        cases.time(&name("fft_down"), &shapes, |x: &[Array<Complex32>]| x[0].fft(0))?;
    }
    cases.time("hfft", &[&[4096, 2049]], |x: &[Array<Complex32>]| x[0].hfft(-1))?;
    cases.time("ihfft", &[&[4096, 4096]], |x: &[Array<f32>]| x[0].ihfft(-1))
}

fn draws(cases: &Cases) -> Result {
    let shape = &[DRAWS];
    cases.draw("exponential", |random| random.exponential(2f32, shape))?;
    cases.draw("exponential64", |random| random.exponential(2f64, shape))?;
    cases.draw("lognormal", |random| random.lognormal(0f32, 1.0, shape))?;
    cases.draw("cauchy", |random| random.standard_cauchy::<f32>(shape))?;
    cases.draw("laplace", |random| random.laplace(0f32, 1.0, shape))?;
    cases.draw("gamma", |random| random.gamma(2.5f32, 1.0, shape))?;
    cases.draw("gamma64", |random| random.gamma(2.5f64, 1.0, shape))?;
    cases.draw("beta", |random| random.beta(0.5f32, 3.0, shape))?;
    cases.draw("standard_t", |random| random.standard_t(5f32, shape))?;
    cases.draw("vonmises", |random| random.vonmises(0f32, 2.0, shape))?;
    cases.draw("geometric", |random| random.geometric(0.1, shape))?;
    cases.draw("zipf", |random| random.zipf(2.0, shape))?;
    cases.draw("hypergeometric", |random| random.hypergeometric(300, 700, 100, shape))?;
    for mean in [4, 100, 10_000] {
        cases.draw(&format!("poisson{mean}"), |random| random.poisson(f64::from(mean), shape))?;
        cases.draw(&format!("binomial{mean}"), |random| random.binomial(4 * i64::from(mean), 0.25, shape))?;
    }
    let tenths = Array::full(&cases.stream, &[10], 0.1f32)?;
    cases.draw("dirichlet", |random| random.dirichlet(&tenths, &[1 << 20]))?;
    cases.draw("multinomial", |random| random.multinomial(100, &tenths, &[1 << 20]))?;
    let weights = Random::new(&cases.stream, 1)?.uniform::<f32>(&[1 << 20])?;
    cases.draw("permutation", |random| random.permutation(DRAWS))?;
    cases.draw("permutation1000", |random| random.permutation(1000))?;
    cases.draw("weighted", |random| random.indices_weighted(&weights, With, shape))?;
    cases.draw("weighted_distinct", |random| random.indices_weighted(&weights, Without, &[1000]))
}
