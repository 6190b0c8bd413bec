//! Products of matrices that lie anywhere.

use cuprous::blas::{self, Compute, compute};
use cuprous::{Device, Matrix, MatrixMut, Stream};
use cuprous_array::{Complex32, bf16, f16};
use cuprous_tests::{Result, tests};

use super::cases::{Case, every_case};
use crate::kit::assert_invalid;
use crate::libraries::host::{Dense, ORDERS, Uploaded, Value};

tests! {
    [Device, Cublas] every_mixture_matches_the_host, matrices_at_any_address_are_right, one_misfit_stops_all;
}

struct Operands<T: Value> {
    device: [Uploaded<T>; 3],
    expected: Dense,
}

fn operands<T: Value>(
    case: &mut Case,
    [m, k, n]: [usize; 3],
    beta: f64,
    layout: usize,
) -> Result<Operands<T>> {
    let [a, b, c] = [[m, k], [k, n], [m, n]].map(|shape| Dense::seeded::<T>(shape, case.seed()));
    let upload =
        |host: &Dense, bit: usize| host.upload(&case.stream, ORDERS[layout >> bit & 1], layout >> 3 & 1);
    let device = [upload(&a, 0)?, upload(&b, 1)?, upload(&c, 2)?];
    Ok(Operands { device, expected: &(&a * &b).scaled(2.0) + &c.scaled(beta) })
}

fn every_mixture_matches_the_host() -> Result {
    const ALIKE: &[[usize; 3]] = &[[16, 8, 24]; 3];
    const MIXED: &[[usize; 3]] =
        &[[16, 8, 24], [5, 7, 3], [16, 8, 24], [1, 9, 1], [4, 0, 2], [0, 3, 2], [5, 7, 3]];
    fn check<T: Value, C: Compute<T, T, Scale: Value> + Copy>(compute: C) -> Result {
        every_case(&|case| {
            let shapes = case.each(&[ALIKE, MIXED, &[]]);
            let beta = case.each(&[0.0, -1.0]);
            let is_captured = case.each(&[false, true]);
            let layout = case.any(&Vec::from_iter(0..16));
            let all = shapes.iter().map(|&shape| operands::<T>(case, shape, beta, layout));
            let mut all = all.collect::<Result<Vec<_>>>()?;
            let [two, beta] = [2.0, beta].map(|factor| C::Scale::narrow(factor.into()));
            let products =
                all.iter_mut().map(|Operands { device: [a, b, c], .. }| (a.view(), b.view(), c.view_mut()));
            let multiply = |stream: &Stream| blas::gemm_each(stream, compute, two, beta, products);
            if is_captured {
                case.stream.replay(&case.stream.capture(multiply)?)?;
            } else {
                multiply(&case.stream)?;
            }
            let other = case.stream.device().stream()?;
            all.iter().try_for_each(|one| {
                one.device[2].download(&other)?.check("c", &one.expected, 8.0 * T::EPSILON)
            })
        })
    }
    check::<f16, _>(compute::F32)?;
    check::<bf16, _>(compute::F32)?;
    check::<f32, _>(compute::F32)?;
    check::<f64, _>(compute::F64)?;
    check::<Complex32, _>(compute::F32)
}

/// A spare element lies between the matrices, so they have every alignment.
fn matrices_at_any_address_are_right() -> Result {
    const COUNT: usize = 24;
    let stream = Device::new(0)?.stream()?;
    for side in [3, 16] {
        let step = side * side + 1;
        let values = Vec::from_iter((0..COUNT * step).map(|at| f16::from_f32((at % 5) as f32 - 2.0)));
        let input = stream.upload(&values)?;
        let mut output = stream.zeros::<f16>(COUNT * step)?;
        let mut products = Vec::new();
        for (index, c) in output.view_mut().chunks(step)?.enumerate() {
            let a = Matrix::row_major(input.slice(index * step..(index + 1) * step - 1)?, [side, side])?;
            products.push((a, a.t(), MatrixMut::row_major(c.into_slice(..step - 1)?, [side, side])?));
        }
        blas::gemm_each(&stream, compute::F32, 1.0, 0.0, products)?;
        for (found, given) in stream.download(&output)?.chunks(step).zip(values.chunks(step)) {
            let a = Dense::from_values([side, side], &given[..step - 1]);
            Dense::from_values([side, side], &found[..step - 1]).check("c", &(&a * &a.t()), 0.0)?;
            assert_eq!(found[step - 1], f16::ZERO);
        }
    }
    Ok(())
}

fn one_misfit_stops_all() -> Result {
    let stream = Device::new(0)?.stream()?;
    let ones = stream.full(4, 1.0f32)?;
    let a = Matrix::row_major(&ones, [2, 2])?;
    let mut out = stream.zeros::<f32>(8)?;
    let (first, second) = out.split_at_mut(4)?;
    let products =
        [(a, a, MatrixMut::row_major(first, [2, 2])?), (a, a, MatrixMut::row_major(second, [1, 4])?)];
    assert_invalid(blas::gemm_each(&stream, compute::F32, 1.0, 0.0, products), &["product 1", "[1, 4]"]);
    assert_eq!(stream.download(&out)?, [0.0; 8]);
    Ok(())
}
