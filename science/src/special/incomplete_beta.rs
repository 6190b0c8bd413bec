//! The regularised incomplete beta functions, and their inverses.

functions! {
    /// The share of the beta distribution with shapes `a` and `b` that lies below `x`.
    in_f64 betainc(a, b, x);
    /// `1 - betainc(a, b, x)`, which keeps its digits in the upper tail.
    in_f64 betaincc(a, b, x);
    /// The `x` at which [`betainc`] is `p`.
    in_f64 betaincinv(a, b, p);
    /// The `x` at which [`betaincc`] is `q`.
    in_f64 betainccinv(a, b, q);
}

mod device {
    use std::f64::consts::TAU;

    use cuprous_kernel::prelude::*;

    use crate::special::beta::device::log_beta;
    use crate::special::logistic::device::expit;
    use crate::special::remainders::{
        deviance, exp_remainder, gammaln_rise, log_remainder, stirling_remainder,
    };
    use crate::special::tails::*;

    /// Positive and finite shapes, and a point. `y` is `1 - x`, and the smaller of the two has all its digits.
    #[derive(Clone, Copy, Data)]
    struct Case {
        a: f64,
        b: f64,
        x: f64,
        y: f64,
    }

    /// The case whose lower tail is this one's upper tail.
    #[device]
    fn mirrored(case: Case) -> Case {
        Case { a: case.b, b: case.a, x: case.y, y: case.x }
    }

    #[device]
    fn log_x(case: Case) -> f64 {
        if case.x < 0.5 { case.x.ln() } else { (-case.y).ln_1p() }
    }

    /// `a y - b x`, the slope of the density's logarithm.
    #[device]
    fn slope(case: Case) -> f64 {
        let Case { a, b, x, y } = case;
        if x < y { x.mul_add(-b, x.mul_add(-a, a)) } else { y.mul_add(a, y.mul_add(b, -b)) }
    }

    /// The logarithm of `x^a y^b / B(a, b)`, which is the density of `logit x`.
    #[device]
    fn log_density(case: Case) -> f64 {
        let Case { a, b, x, y } = case;
        if a.min(b) < INTEGRATE_FROM {
            return a * log_x(case) + b * log_x(mirrored(case)) - log_beta(a, b);
        }
        let sum = a + b;
        let deviances = deviance(a, sum * x, -slope(case)) + deviance(b, sum * y, slope(case));
        let remainders = stirling_remainder(sum) - stirling_remainder(a) - stirling_remainder(b);
        0.5 * (a / sum * b / TAU).ln() - deviances + remainders
    }

    /// The logarithm of the lower tail, for an `a` below 1, where that tail can be very near 1.
    #[device]
    fn series(case: Case) -> f64 {
        let Case { a, b, x, .. } = case;
        let mut term = 1.0;
        let mut sum = 0.0;
        for n in 1..200 {
            term *= (n as f64 - b) * x / n as f64;
            sum += term / (a + n as f64);
            if term.abs() <= 1e-17 * sum.abs() {
                break;
            }
        }
        a * log_x(case) - gammaln_rise(1.0, a) + gammaln_rise(b, a) + (a * sum).ln_1p()
    }

    /// The lower tail over the density. This form of the continued fraction, DiDonato and Morris's, has no
    /// cancellation where `a` is large.
    #[device]
    fn continued_fraction(case: Case) -> f64 {
        let Case { a, b, x, y } = case;
        let start = slope(case) + 1.0;
        let mut value = a / (a + 1.0) * start;
        let mut forward = value;
        let mut backward = 0.0;
        for round in 1..400 {
            let n = round as f64;
            let odd = a + 2.0 * n - 1.0;
            let shared = n * ((b - n) * x / odd);
            let numerator = (a + n - 1.0) / odd * shared * ((a + b + n - 1.0) * x);
            let denominator = n + shared + (a + n) / (odd + 2.0) * (start + n * (1.0 + y));
            forward = denominator + numerator / forward;
            backward = (denominator + numerator * backward).recip();
            value *= forward * backward;
            if (forward * backward - 1.0).abs() < 3e-16 {
                break;
            }
        }
        value.recip()
    }

    /// The tail on the side of `x` away from the mean, over the density.
    #[device]
    fn integral(case: Case) -> f64 {
        let near = if case.x < case.y { case } else { mirrored(case) };
        let x = near.x;
        let sum = near.a + near.b;
        let slope = slope(near);
        let rise = |s: f64| {
            let remainder = exp_remainder(s);
            slope * s - sum * (x * remainder - log_remainder(x * (s + remainder)))
        };
        let mut end = end_of_parabola(slope, sum * x * near.y);
        for _ in 0..2 {
            let growth = x * end.exp_m1();
            end -= (rise(end) + FALL) / (slope - sum * near.y * growth / (1.0 + growth));
        }
        let mut total = 0.0;
        for n in 0..POINTS {
            let (place, weight) = point(n);
            total += weight * rise(place * end).exp();
        }
        total * end.abs()
    }

    #[device]
    fn inner_tails(case: Case) -> Tails {
        let density = log_density(case);
        if case.a.min(case.b) >= INTEGRATE_FROM {
            // The integral mirrors a case whose `x` is not the smaller, and goes upwards where the slope is 0.
            let is_lower = slope(case) > 0.0 || (slope(case) == 0.0 && case.x >= case.y);
            return tails_from(of_ratio(integral(case), density), is_lower, density);
        }
        let is_lower = slope(case) > case.x - case.y;
        let lower = if is_lower { case } else { mirrored(case) };
        let tail = if lower.a < 1.0 {
            of_share(series(lower), density)
        } else {
            of_ratio(continued_fraction(lower), density)
        };
        tails_from(tail, is_lower, density)
    }

    #[device]
    fn tails(a: f64, b: f64, x: f64) -> Tails {
        if !(a >= 0.0 && b >= 0.0 && x >= 0.0 && x <= 1.0) || (a == b && (a == 0.0 || a.is_infinite())) {
            certain(f64::NAN)
        } else if x == 0.0 || x == 1.0 {
            certain(x)
        } else if a == 0.0 || b.is_infinite() {
            certain(1.0)
        } else if b == 0.0 || a.is_infinite() {
            certain(0.0)
        } else {
            // The sum of such shapes may overflow, and their distribution is one point whatever their scale.
            let scale = if a.min(b) > 1e200 { 0.25 } else { 1.0 };
            inner_tails(Case { a: a * scale, b: b * scale, x, y: 1.0 - x })
        }
    }

    #[device]
    pub(super) fn betainc(a: f64, b: f64, x: f64) -> f64 {
        tails(a, b, x).lower.share.exp()
    }

    #[device]
    pub(super) fn betaincc(a: f64, b: f64, x: f64) -> f64 {
        tails(a, b, x).upper.share.exp()
    }

    /// A logit from which the upper tail underflows, or else from which Newton's step is exact. The odds are a ratio of
    /// gamma variables, and this takes a bound for each.
    #[device]
    fn highest_logit(a: f64, b: f64) -> f64 {
        ((2.0 * a + 1500.0).ln() - b.ln() + 1.0 + 750.0 / b).clamp(-700.0, 700.0)
    }

    #[device]
    fn quantile(a: f64, b: f64, share: f64, is_lower: bool) -> f64 {
        if !(a > 0.0 && b > 0.0 && share >= 0.0 && share <= 1.0) {
            return f64::NAN;
        }
        let (target, is_lower) = smaller_tail(share, is_lower);
        if target.is_infinite() {
            return if is_lower { 0.0 } else { 1.0 };
        }
        if a.is_infinite() || b.is_infinite() {
            return (1.0 + b / a).recip();
        }
        if a.min(b) > NORMAL_FROM {
            let spread = (a.recip() + b.recip()).sqrt();
            return (1.0 + b / a * (-spread * normal_quantile(target, is_lower)).exp()).recip();
        }
        let lowest = -highest_logit(b, a);
        let highest = highest_logit(a, b);
        let mut logit = a.ln() - b.ln();
        for _ in 0..100 {
            let start = logit.max(lowest).min(highest);
            let tails = inner_tails(Case { a, b, x: expit::<f64>(start), y: expit::<f64>(-start) });
            let next = start + newton_step(tails, target, is_lower);
            let change = (next - logit).abs();
            logit = next;
            if change <= 1e-9 * (1.0 + a.min(b)).rsqrt() + 4e-16 * logit.abs() {
                break;
            }
        }
        if logit < -700.0 { logit.exp() } else { expit::<f64>(logit) }
    }

    #[device]
    pub(super) fn betaincinv(a: f64, b: f64, p: f64) -> f64 {
        quantile(a, b, p, true)
    }

    #[device]
    pub(super) fn betainccinv(a: f64, b: f64, q: f64) -> f64 {
        quantile(a, b, q, false)
    }
}
