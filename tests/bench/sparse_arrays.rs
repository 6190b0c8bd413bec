//! Sparse arrays through the public API. `sparse_arrays.py` times CuPy and PyTorch on the same cases.
//!
//! `CUPROUS_BENCH_CASES` keeps the cases whose names contain one of its words.

use cuprous::{Device, Diagonal, Stream, Triangle, sparse};
use cuprous_array::sparse::{SparseArray, SparseElement};
use cuprous_array::{Array, Expr, Random, Slice};
use cuprous_tests::Result;
use cuprous_tests::bench::{Bench, is_chosen, median, per_call, report};

const MILLION: usize = 1_000_000;

struct Cases {
    stream: Stream,
}

impl Cases {
    /// Reports the median time of a call, in batches that are submitted and then waited for.
    fn time<R>(&self, name: &str, calls: usize, work: impl Fn() -> cuprous::Result<R>) -> Result {
        if !is_chosen(name) {
            return Ok(());
        }
        let seconds = median(3, || per_call(&self.stream, calls, || Ok(work().map(drop)?)))?;
        report("cuprous", name, seconds * 1e3, "ms");
        Ok(())
    }
}

/// The Laplacian on a grid of `rank` axes.
fn grid<T: SparseElement>(stream: &Stream, side: usize, rank: usize) -> Result<SparseArray<T>> {
    let line = SparseArray::diags(stream, [side; 2], [(-1, T::of(-1.0)), (0, T::of(2.0)), (1, T::of(-1.0))])?;
    Ok((1..rank).try_fold(line.clone(), |grid, _| grid.kronsum(&line))?)
}

pub(crate) fn run(_: &Bench) -> Result {
    let cases = Cases { stream: Device::new(0)?.stream()? };
    let mut random = Random::new(&cases.stream, 0)?;
    let scattered = building(&cases, &mut random)?;
    let square = grid::<f32>(&cases.stream, 1000, 2)?;
    let dense = random.uniform::<f32>(&[2000, 2000])?;
    let dense = dense.lt(0.5).select::<f32>(&dense, 0.0).eval()?;
    let half = SparseArray::<f32>::from_dense(&dense)?;
    cases.time("from_dense_2000", 5, || SparseArray::<f32>::from_dense(&dense))?;
    cases.time("to_dense_2000", 5, || half.to_dense())?;

    let eye = SparseArray::<f32>::eye(&cases.stream, MILLION - 1, MILLION)?;
    let full_row = SparseArray::from_dense(Array::ones(&cases.stream, &[1, MILLION]))?;
    let skewed = SparseArray::vstack(&[&full_row, &eye])?;
    for (name, a) in
        [("one_full_row", &skewed), ("grid", &square), ("scattered", &scattered), ("half", &half)]
    {
        cases.time(&format!("row_sums_{name}"), 20, || a.sum_over(1).eval())?;
        cases.time(&format!("column_sums_{name}"), 20, || a.sum_over(0).eval())?;
    }
    cases.time("row_max_grid", 20, || square.max_over(1).eval())?;
    cases.time("row_argmax_grid", 20, || square.argmax_over(1).eval())?;
    for (name, a) in [("grid", &square), ("scattered", &scattered)] {
        moving(&cases, name, a)?;
    }
    cases.time("square_grid", 3, || square.matmul_sparse(&square))?;
    cases.time("square_half", 1, || half.matmul_sparse(&half))?;
    factors(&cases)
}

/// Gives a matrix of 20 million entries at random places.
fn building(cases: &Cases, random: &mut Random) -> Result<SparseArray<f32>> {
    let stream = &cases.stream;
    let count = 20 * MILLION;
    let rows = random.integers(0..MILLION as i32, &[count])?;
    let columns = random.integers(0..MILLION as i32, &[count])?;
    let values = random.uniform::<f32>(&[count])?;
    let first = |len: usize| {
        let [rows, columns] = [&rows, &columns].map(|indices| indices.slice_axis(0, ..len));
        SparseArray::<f32>::from_triplets([MILLION; 2], rows, columns, values.slice_axis(0, ..len))
    };
    cases.time("triplets_20m", 2, || first(count))?;
    cases.time("triplets_100k", 5, || first(100_000))?;
    let few_rows = (&rows % 1000).eval()?;
    let few_columns = (&columns % 1000).eval()?;
    let repeated = || SparseArray::<f32>::from_triplets([1000; 2], &few_rows, &few_columns, &values);
    cases.time("triplets_20m_repeated", 2, repeated)?;

    let band = values.slice_axis(0, ..MILLION - 1)?;
    cases
        .time("diags_1m", 5, || SparseArray::<f32>::diags(stream, [MILLION; 2], [(-1, &band), (1, &band)]))?;
    cases.time("eye_1m", 5, || SparseArray::<f32>::eye(stream, MILLION, MILLION))?;
    let line = grid::<f32>(stream, 1000, 1)?;
    cases.time("kron_1000", 5, || line.kron(&line))?;
    Ok(first(count)?)
}

fn moving(cases: &Cases, name: &str, a: &SparseArray<f32>) -> Result {
    // A matrix keeps the order of its columns, so each call gets one that has not been sorted.
    let fresh = || SparseArray::from_csr(&cases.stream, a.as_csr().clone());
    let picks = (Expr::positions(&cases.stream, &[MILLION / 2]) * 7919 % MILLION as i64).eval()?;
    let thirds = Slice { start: None, stop: None, step: 3 };
    cases.time(&format!("transpose_{name}"), 3, || fresh()?.transposed())?;
    cases.time(&format!("first_column_sums_{name}"), 3, || fresh()?.sum_over(0).eval())?;
    cases.time(&format!("slice_rows_{name}"), 5, || a.slice(1000..MILLION / 2, ..))?;
    cases.time(&format!("slice_columns_{name}"), 5, || a.slice(.., 1000..MILLION / 2))?;
    cases.time(&format!("step_columns_{name}"), 5, || a.slice(.., thirds))?;
    cases.time(&format!("take_rows_{name}"), 5, || a.take(&picks, 0))?;
    cases.time(&format!("triu_{name}"), 5, || a.triu(0))?;
    cases.time(&format!("diagonal_{name}"), 5, || a.diagonal().eval())?;
    cases.time(&format!("vstack_{name}"), 5, || SparseArray::vstack(&[a, a]))?;
    cases.time(&format!("hstack_{name}"), 3, || SparseArray::hstack(&[a, a]))
}

fn factors(cases: &Cases) -> Result {
    let stream = &cases.stream;
    let cube = grid::<f64>(stream, 100, 3)?;
    let b = Array::ones(stream, &[MILLION])?;
    cases.time("ilu0_cube", 1, || sparse::ilu0(stream, cube.as_csr()))?;
    for (name, a) in [("square", grid::<f64>(stream, 1000, 2)?), ("rank_six", grid(stream, 10, 6)?)] {
        cases.time(&format!("ilu0_{name}"), 1, || sparse::ilu0(stream, a.as_csr()))?;
    }
    cases.time("ic0_cube", 1, || sparse::ic0(stream, cube.as_csr()))?;
    cases.time("ilu0_factors_cube", 1, || cube.ilu0())?;
    let lower = cube.tril(0)?;
    cases
        .time("solve_triangular_cube", 1, || lower.solve_triangular(&b, Triangle::Lower, Diagonal::Stored))?;
    let factors = cube.ilu0()?;
    cases.time("ilu0_solve_cube", 2, || factors.solve(&b))
}
