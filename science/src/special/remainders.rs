//! Differences that would lose their digits if they were computed as they are written.

use std::f64::consts::LN_2;

use cuprous_kernel::prelude::*;

/// From here on, Stirling's series is right to the last bit.
pub(super) const STIRLING_FROM: f64 = 10.0;

/// `B(2k) / (2k (2k - 1))` for `k` from 1, where `B` are Bernoulli's numbers.
pub(super) const STIRLING: [f64; 8] = [
    1.0 / 12.0,
    -1.0 / 360.0,
    1.0 / 1260.0,
    -1.0 / 1680.0,
    1.0 / 1188.0,
    -691.0 / 360_360.0,
    1.0 / 156.0,
    -3617.0 / 122_400.0,
];

/// The polynomial with these coefficients, lowest first.
#[device]
pub(super) fn polynomial<const N: usize>(x: f64, coefficients: [f64; N]) -> f64 {
    let mut sum: f64 = 0.0;
    for n in (0..N).rev() {
        sum = sum.mul_add(x, coefficients[n]);
    }
    sum
}

/// `exp(x) - 1 - x`.
#[device]
pub(super) fn exp_remainder(x: f64) -> f64 {
    if x.abs() > 0.25 {
        return x.exp_m1() - x;
    }
    let mut sum: f64 = 1.0;
    for n in (3..14).rev() {
        sum = sum.mul_add(x * (1.0 / n as f64), 1.0);
    }
    0.5 * x * x * sum
}

/// `x - ln(1 + x)`.
#[device]
pub(super) fn log_remainder(x: f64) -> f64 {
    if x.abs() > 0.25 {
        return x - x.ln_1p();
    }
    // The logarithm is `2 atanh(v)`.
    let v = x / (2.0 + x);
    let mut sum: f64 = 0.0;
    for n in (1..10).rev() {
        sum = sum.mul_add(v * v, 1.0 / (2 * n + 1) as f64);
    }
    v * (x - 2.0 * v * v * sum)
}

/// `ln(x / y)`, for positive numbers of any size.
#[device]
pub(super) fn log_of_ratio(x: f64, y: f64) -> f64 {
    let ratio = x / y;
    if ratio > 0.5 && ratio < 2.0 {
        ((x - y) / y).ln_1p()
    } else if ratio.is_normal() {
        ratio.ln()
    } else {
        x.ln() - y.ln()
    }
}

/// `count ln(count / mean) + excess`, where `excess` is `mean - count`.
#[device]
pub(super) fn deviance(count: f64, mean: f64, excess: f64) -> f64 {
    if excess.abs() < 0.5 * count {
        count * log_remainder(excess / count)
    } else {
        count * log_of_ratio(count, mean) + excess
    }
}

/// `ln(1 - exp(x))`.
#[device]
pub(super) fn log_of_complement(x: f64) -> f64 {
    if x > -LN_2 { (-x.exp_m1()).ln() } else { (-x.exp()).ln_1p() }
}

/// What `ln Γ(x)` has beyond Stirling's formula, for `x` from [`STIRLING_FROM`].
#[device]
pub(super) fn stirling_remainder(x: f64) -> f64 {
    polynomial((x * x).recip(), STIRLING) / x
}

/// `ln Γ(x + step) - ln Γ(x)`, for a positive `x` and a `step` that is not negative, however small.
#[device]
pub(super) fn gammaln_rise(x: f64, step: f64) -> f64 {
    let mut x = x;
    // The logarithm of the first factor below, where that could overflow.
    let mut first = 0.0;
    if step * 1e-200 > x {
        first = step.ln() - x.ln();
        x += 1.0;
    }
    // The product of `1 + step / x` over the values that `x` passes, less 1.
    let mut growth = 0.0;
    for _ in 0..10 {
        if x < STIRLING_FROM {
            growth += step / x * (1.0 + growth);
            x += 1.0;
        }
    }
    // Each power in the series shrinks by `ratio^m - 1`, which is `(ratio - 1) (1 + ratio + … + ratio^(m - 1))`.
    let ratio = x / (x + step);
    let inverse = x.recip();
    let mut power = inverse;
    let mut geometric = 1.0;
    let mut series = 0.0;
    for k in 0..8 {
        series += STIRLING[k] * power * geometric;
        power *= inverse * inverse;
        geometric = 1.0 + ratio * (1.0 + ratio * geometric);
    }
    let stirling = (x - 0.5) * (step / x).ln_1p() + step * ((x + step).ln() - 1.0);
    stirling - series * step / (x + step) - growth.ln_1p() - first
}
