//! What the incomplete gamma and beta functions share.
//!
//! Each is a distribution function. In a suitable variable, `ln x` or `logit x`, its density is log-concave and has no
//! singularity. So a fixed quadrature integrates a tail where series would take too long, and Newton's method on a
//! tail's logarithm converges from any start.

use cuprous_kernel::prelude::*;

use super::remainders::log_of_complement;

/// From this size of the parameters on, tails are integrated.
pub(super) const INTEGRATE_FROM: f64 = 20.0;
/// From this size on, a distribution is normal to the last bit.
pub(super) const NORMAL_FROM: f64 = 1e20;
/// A tail is integrated until its density's logarithm has fallen by this much.
pub(super) const FALL: f64 = 38.0;

/// Half of the 24-point Gauss–Legendre rule for an interval of length 1: distances from its middle, and weights.
const RULE: [(f64, f64); 12] = [
    (0.032028446431302815, 0.06396909767337608),
    (0.09555943373680816, 0.06291872817341415),
    (0.1575213398480817, 0.060835236463901696),
    (0.21689675381302256, 0.0577528340268628),
    (0.2727107356944198, 0.05372213505798282),
    (0.3240468259684878, 0.04880932605205694),
    (0.3700620957892772, 0.04309508076597664),
    (0.4100009929869515, 0.03667324070554015),
    (0.44320776350220054, 0.02964929245771839),
    (0.4691372760013664, 0.022138719408709904),
    (0.48736427798565474, 0.014265694314466832),
    (0.49759360999851066, 0.0061706148999936),
];

pub(super) const POINTS: usize = 2 * RULE.len();

/// One of the rule's points between 0 and 1, and its weight.
#[device]
pub(super) fn point(n: usize) -> (f64, f64) {
    let (distance, weight) = RULE[n / 2 % 12];
    (if n % 2 == 0 { 0.5 - distance } else { 0.5 + distance }, weight)
}

/// Where a parabola that starts at 0, with this slope and minus this curvature, has fallen by [`FALL`].
#[device]
pub(super) fn end_of_parabola(slope: f64, curvature: f64) -> f64 {
    let distance = 2.0 * FALL / (slope.abs() + slope.hypot((2.0 * FALL).sqrt() * curvature.sqrt()));
    if slope > 0.0 { -distance } else { distance }
}

/// The logarithms of a tail at a point, and of its ratio to the density there. Far out, the difference of the tail's and
/// the density's would have no digits left.
#[derive(Clone, Copy, Data)]
pub(super) struct Tail {
    pub(super) share: f64,
    ratio: f64,
}

/// From the logarithms of the tail and of the density.
#[device]
pub(super) fn of_share(share: f64, density: f64) -> Tail {
    Tail { share, ratio: share - density }
}

/// From the tail over the density, and the density's logarithm.
#[device]
pub(super) fn of_ratio(ratio: f64, density: f64) -> Tail {
    let ratio = ratio.ln();
    Tail { share: density + ratio, ratio }
}

#[derive(Clone, Copy, Data)]
pub(super) struct Tails {
    pub(super) lower: Tail,
    pub(super) upper: Tail,
}

/// From one tail, whose logarithm must have all its digits even when it is near 0.
#[device]
pub(super) fn tails_from(tail: Tail, is_lower: bool, density: f64) -> Tails {
    let other = of_share(log_of_complement(tail.share), density);
    if is_lower { Tails { lower: tail, upper: other } } else { Tails { lower: other, upper: tail } }
}

/// The tails where all of the distribution is on one side, or NaN for both.
#[device]
pub(super) fn certain(lower: f64) -> Tails {
    let density = f64::NEG_INFINITY;
    Tails { lower: of_share(lower.ln(), density), upper: of_share((1.0 - lower).ln(), density) }
}

/// The logarithm of the smaller tail at the point where one is `share`, and whether that is the lower one.
#[device]
pub(super) fn smaller_tail(share: f64, is_lower: bool) -> (f64, bool) {
    if share <= 0.5 { (share.ln(), is_lower) } else { ((1.0 - share).ln(), !is_lower) }
}

/// The point at which a tail of the standard normal distribution has the logarithm `target`.
#[device]
pub(super) fn normal_quantile(target: f64, is_lower: bool) -> f64 {
    let deviations = target.exp().normcdfinv();
    if is_lower { deviations } else { -deviations }
}

/// Newton's step towards the point where a tail has the logarithm `target`.
#[device]
pub(super) fn newton_step(tails: Tails, target: f64, is_lower: bool) -> f64 {
    let tail = if is_lower { tails.lower } else { tails.upper };
    let step = if target == tail.share { 0.0 } else { (target - tail.share) * tail.ratio.exp() };
    if is_lower { step } else { -step }
}
