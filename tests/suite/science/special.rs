//! `special`. SciPy computes each reference in `f64`, from operands that were rounded to the type under test.

use cuprous::Device;
use cuprous_array::{Array, Expr, Float, bf16, capture, f16};
use cuprous_science::special::*;
use cuprous_tests::Result;

use super::is_thorough;
use super::scipy::{SciPy, Within};

cuprous_tests::tests! {
    [Device, Nvrtc] error_functions_agree, logistic_functions_agree, gamma_functions_agree, bessel_functions_agree,
        beta_functions_agree, incomplete_gamma_functions_agree, incomplete_beta_functions_agree,
        halves_are_rounded_once, far_tails_have_their_known_values, limits_stand_where_scipy_has_nan,
        functions_broadcast_and_can_be_captured, quantiles_of_huge_shapes_reach_their_limits,
        betaln_is_finite_where_the_gammas_overflow, shapes_may_lie_at_the_ends_of_the_range;
}

/// Sets of operands, and a judge that leaves out what the type under test cannot hold with all its digits.
const PYTHON: &str = "
edges = np.array([0.0, -0.0, 1, -1, 2, -2, 0.5, np.inf, -np.inf, np.nan])
def spread(low, high, count=150):
    return 10 ** rng.uniform(low, high, count)
def signed(x):
    return np.concatenate([x, -x])
def every(*axes):
    return [part.ravel() for part in np.meshgrid(*axes)]
def close(name, found, operands, relative, absolute):
    limits = np.finfo(found.dtype)
    expected = getattr(special, name)(*[x.astype(float) for x in operands])
    # SciPy's beta ignores a NaN beside a pole, and gives the poles signs by no rule.
    expected[np.isnan(operands).any(0)] = np.nan
    if name == 'beta':
        expected = np.where(np.isinf(expected), np.copysign(expected, found), expected)
    rounded = expected.astype(found.dtype)
    allowed = max(relative, 16 * limits.eps) * abs(expected) + absolute + 1e4 * limits.tiny
    fine = (found == rounded) | (np.isnan(found) & np.isnan(expected))
    fine |= np.isfinite(expected) & (abs(found - expected) <= allowed)
    faults = [([float(x[n]) for x in operands], float(found[n]), float(expected[n])) for n in np.flatnonzero(~fine)]
    assert not faults, f'{name} of {found.dtype}: {len(faults)} of (operands, ours, SciPy): {faults[:8]}'
";

struct Judge(SciPy);

impl Judge {
    fn new() -> Result<Self> {
        let mut scipy = SciPy::start()?;
        scipy.run(PYTHON)?;
        Ok(Self(scipy))
    }

    /// `operands` is a Python list of vectors. The result may be off by a share of itself, and by an amount.
    fn compare<T: Float>(
        &mut self,
        name: &str,
        operands: &str,
        [relative, absolute]: [f64; 2],
        function: impl Fn(&[Array<T>]) -> Expr<T>,
    ) -> Result {
        let scipy = &mut self.0;
        let operands = scipy.array::<T>("operands", &format!("np.stack({operands})"))?.unstack(0)?;
        scipy.put("found", &function(&operands).eval()?)?;
        scipy.run(&format!("close('{name}', found, operands, {relative:e}, {absolute:e})"))
    }
}

/// Compares each function in `f64`, and in a thorough run in `f32` too. The tolerances are those of the two.
macro_rules! agree {
    ($($($name:ident),+ ($($n:literal),+) on $operands:expr, $double:expr, $single:expr;)+) => {{
        let mut judge = Judge::new()?;
        $(agree!(@each judge, [$($name)+], ($($n),+), $operands, $double, $single);)+
        Ok(())
    }};
    (@each $judge:ident, [$($name:ident)+], $places:tt, $operands:expr, $double:expr, $single:expr) => {$(
        $judge.compare::<f64>(stringify!($name), $operands, $double, agree!(@call $name $places))?;
        if is_thorough() {
            $judge.compare::<f32>(stringify!($name), $operands, $single, agree!(@call $name $places))?;
        }
    )+};
    (@call $name:ident ($($n:literal),+)) => { |x| $name($(&x[$n]),+) };
}

/// Within 16 units in the last place.
const TIGHT: [f64; 2] = [0.0, 0.0];
/// What the rounding of an exponent near 700 leaves.
const EXPONENTIAL: [f64; 2] = [5e-13, 0.0];

const LINE: &str = "[np.r_[edges, signed(spread(-300, 300)), signed(spread(-2, 1.5, 300))]]";
const SHARES: &str = "[np.r_[edges, spread(-300, 0), 1 - spread(-16, 0), 0.5 + signed(spread(-16, 0))]]";

fn error_functions_agree() -> Result {
    agree! {
        erf(0) on LINE, TIGHT, TIGHT;
        erfc, erfcx, ndtr, log_ndtr(0) on LINE, EXPONENTIAL, TIGHT;
        dawsn(0) on LINE, EXPONENTIAL, TIGHT;
        // SciPy's overflows a little early.
        erfi(0) on "[np.r_[edges, 27, signed(spread(-300, 0)), signed(spread(-1, 1.42))]]", EXPONENTIAL, TIGHT;
        erfinv, erfcinv, ndtri(0) on SHARES, TIGHT, TIGHT;
        ndtri_exp(0) on LINE, [1e-12, 1e-15], TIGHT;
    }
}

fn logistic_functions_agree() -> Result {
    let pairs = "every(*[np.r_[edges, spread(-300, 300, 8), spread(-1, 1, 8), 1 + 1e-9]] * 2)";
    agree! {
        expit, log_expit, entr(0) on LINE, TIGHT, TIGHT;
        logit(0) on SHARES, TIGHT, TIGHT;
        xlogy, xlog1py, rel_entr(0, 1) on pairs, TIGHT, TIGHT;
        // SciPy's sum cancels where the two are close.
        kl_div(0, 1) on "every(*[np.r_[edges, spread(-30, 30, 8), spread(-1, 1, 8)]] * 2)", [1e-14, 1e-14], TIGHT;
    }
}

fn gamma_functions_agree() -> Result {
    let positive =
        "[np.r_[edges, spread(-300, 300), spread(-1, 2.3), 1.4616321449683622 + signed(spread(-12, -1))]]";
    let negative = "[-spread(-3, 2.2)]";
    agree! {
        gamma, rgamma(0) on positive, [1e-14, 0.0], TIGHT;
        gamma, rgamma(0) on negative, [1e-14, 0.0], TIGHT;
        gammasgn(0) on "[np.r_[edges, signed(spread(-3, 9))]]", TIGHT, TIGHT;
        gammaln(0) on positive, [0.0, 2e-16], TIGHT;
        digamma(0) on positive, [1e-13, 0.0], TIGHT;
        // Between the poles there are zeros, near which only the absolute error is small.
        gammaln(0) on negative, [1e-14, 1e-14], [0.0, 2e-6];
        digamma(0) on negative, [1e-12, 1e-14], TIGHT;
    }
}

fn bessel_functions_agree() -> Result {
    let waves = "[np.r_[edges[:7], np.nan, spread(-300, 0), signed(spread(-1, 3, 300))]]";
    let finite = "[np.r_[edges[:7], np.nan, spread(-300, 0), signed(spread(-1, 1.9))]]";
    let wide = "[np.r_[edges, signed(spread(-300, 300)), signed(spread(-1, 3, 300))]]";
    agree! {
        j0, j1, y0, y1(0) on waves, [1e-14, 5e-12], TIGHT;
        i0, i1(0) on finite, TIGHT, TIGHT;
        i0e, i1e, k0, k1, k0e, k1e(0) on wide, [1e-14, 0.0], TIGHT;
    }
}

fn beta_functions_agree() -> Result {
    let pairs = "every(*[np.r_[edges, -3, -1.5, -7.25, 40.5, spread(-200, 0, 4), spread(-1, 2, 12)]] * 2)";
    agree! {
        beta(0, 1) on pairs, EXPONENTIAL, TIGHT;
        betaln(0, 1) on pairs, [1e-13, 1e-13], [0.0, 1e-13];
    }
}

/// Shapes on both sides of each change of method, and shares from the far tail to the other one.
const SHAPES: &str = "np.r_[1e-12, 1e-3, 0.3, 0.99, 1, 2.5, 9.9, 10, 19.9, 20, 33, 400, 3e4]";
const QUANTILES: &str = "np.r_[1e-250, 1e-30, 1e-6, 0.02, 0.3, 0.5, 0.51, 0.9, 1 - 1e-9]";

fn incomplete_gamma_functions_agree() -> Result {
    let near = format!("(lambda a, z: [a, abs(a + z * np.sqrt(a))])(*every({SHAPES}, np.r_[-30, -6:7, 30]))");
    let far =
        format!("every(np.r_[edges, {SHAPES}], np.r_[edges, 1e-200, 1e-9, 0.01, 1.9, 21, 80, 600, 1e200])");
    let shares = format!("every(np.r_[edges[2:], {SHAPES}], np.r_[edges, {QUANTILES}])");
    agree! {
        gammainc, gammaincc(0, 1) on &near, [5e-12, 0.0], TIGHT;
        gammainc, gammaincc(0, 1) on &far, [5e-12, 0.0], TIGHT;
        gammaincinv, gammainccinv(0, 1) on &shares, [5e-12, 0.0], TIGHT;
    }
}

fn incomplete_beta_functions_agree() -> Result {
    let near = format!(
        "(lambda a, b, z: [a, b, special.expit(np.log(a / b) + z * np.sqrt(1 / (a + 1) + 1 / (b + 1)))])\
         (*every({SHAPES}, {SHAPES}, [-9, -1, 0, 0.4, 3]))"
    );
    let far = format!("every({SHAPES}, {SHAPES}, [1e-100, 1e-4, 0.5, 0.97])");
    let edges = "every(edges, edges, edges)";
    let shares = format!("every({SHAPES}[1::2], {SHAPES}[2::2], np.r_[-1, 0, 1, np.nan, {QUANTILES}[1:]])");
    agree! {
        betainc, betaincc(0, 1, 2) on &near, [5e-12, 0.0], TIGHT;
        betainc, betaincc(0, 1, 2) on &far, [5e-12, 0.0], TIGHT;
        betainc, betaincc(0, 1, 2) on edges, [1e-14, 0.0], TIGHT;
        betaincinv, betainccinv(0, 1, 2) on &shares, [5e-12, 0.0], TIGHT;
    }
}

fn halves_are_rounded_once() -> Result {
    let mut scipy = SciPy::start()?;
    let x = scipy.array::<f16>("x", "np.linspace(-4, 4, 257)")?;
    scipy.check(&log_ndtr(&x).eval()?, "special.log_ndtr(x.astype(float))", Within::Relative(1e-3))?;
    let coarse = log_ndtr(x.astype::<bf16>()).astype::<f32>().eval()?;
    scipy.check(&coarse, "special.log_ndtr(x.astype(float))", Within::Relative(4e-3))
}

/// The values are mpmath's, with 40 digits. SciPy's own are less exact for some of these.
fn far_tails_have_their_known_values() -> Result {
    let stream = Device::new(0)?.stream()?;
    let of = |x: f64| Array::full(&stream, &[], x);
    for (n, (found, expected)) in [
        (ndtr(of(-9.0)), 1.1285884059538e-19),
        (log_ndtr(of(-1e5)), -5.0000000124319e9),
        (gammainc(1e12, of(1e12 - 5e6)), 2.8663967832502e-7),
        (gammaincc(1e12, of(1e12 + 5e6)), 2.8666346583726e-7),
        (gammaincc(1e-100, of(0.5)), 5.5977359477616e-101),
        (betainc(1e9, 3e9, of(0.249_97)), 5.8826772296187e-6),
        (betaincc(0.5, 1e12, of(3e-12)), 1.4305878435369e-2),
        (betaln(2.5, of(1e15)), -8.6062258116804e1),
        (kl_div(1.0, of(1.0 + 1e-9)), 5.0000008240704e-19),
    ]
    .into_iter()
    .enumerate()
    {
        let found: f64 = found.item()?;
        assert!((found / expected - 1.0).abs() < 1e-11, "case {n} gives {found:e}, and not {expected:e}");
    }
    let single = ndtr(Array::full(&stream, &[], -9.0f32)).item()?;
    assert_eq!(format!("{single:.5e}"), "1.12859e-19");
    Ok(())
}

/// As `b` grows, `b x` tends to a gamma variable, whose quantiles here are mpmath's. With both shapes huge, `x` is the mean.
fn quantiles_of_huge_shapes_reach_their_limits() -> Result {
    let cases = [
        [1e-8, 1e15, 1e-15, 1.3451565727747e-14],
        [1e-3, 1e100, 1e-15, 2.4401468195018e-99],
        [19.9, 1e15, 1e-300, 7.7755841451055e-13],
        [1e40, 3e40, 0.3, 0.25],
        [1e100, 1e160, 0.9, 1e-60],
    ];
    let stream = Device::new(0)?.stream()?;
    let columns =
        Array::<f64>::from_slice(&stream, &[cases.len(), 4], cases.as_flattened())?.t().copy()?.unstack(0)?;
    let found = betainccinv(&columns[0], &columns[1], &columns[2]).to_vec()?;
    for (found, case) in found.into_iter().zip(cases) {
        assert!((found / case[3] - 1.0).abs() < 1e-11, "{case:?} gives {found:e}");
    }
    Ok(())
}

/// Two huge shapes put all at their mean. As `a` goes to 0, the upper tail for a `b` of 1/2 is `2 a atanh(sqrt(1 - x))`.
fn shapes_may_lie_at_the_ends_of_the_range() -> Result {
    let stream = Device::new(0)?.stream()?;
    let array = |values: &[f64]| Array::from_slice(&stream, &[values.len()], values);
    let x = array(&[0.49, 0.5, 0.51])?;
    let huge = array(&[f64::MAX])?;
    let tiny = array(&[1e-310])?;
    let half = array(&[0.5])?;
    for (found, expected) in betainc(&huge, &huge, &x).to_vec()?.into_iter().zip([0.0, 0.5, 1.0]) {
        assert!((found - expected).abs() < 1e-12, "{found:e} is not {expected}");
    }
    assert_eq!(betaincinv(&tiny, &tiny, &x).to_vec()?, [0.0, 0.5, 1.0]);
    let tail = 2e-310 * 0.5f64.sqrt().atanh();
    assert!((betaincc(&tiny, &half, &half).to_vec()?[0] / tail - 1.0).abs() < 1e-11);
    assert!((betainccinv(&tiny, &half, &array(&[tail])?).to_vec()?[0] - 0.5).abs() < 1e-11);
    Ok(())
}

/// By the duplication formula, `beta(a, a)` is `2^(1 - 2a) beta(a, 1/2)`, whose second factor is lost in rounding here.
fn betaln_is_finite_where_the_gammas_overflow() -> Result {
    let shapes = [9e99, 2e100, 1e306, 1e308];
    let a = Array::<f64>::from_slice(&Device::new(0)?.stream()?, &[4], &shapes)?;
    for (found, a) in betaln(&a, &a).to_vec()?.into_iter().zip(shapes) {
        assert!((found / a / 0.25f64.ln() - 1.0).abs() < 1e-12, "{a:e} gives {found:e}");
    }
    Ok(())
}

fn limits_stand_where_scipy_has_nan() -> Result {
    let stream = Device::new(0)?.stream()?;
    let far = Array::from_slice(&stream, &[2], &[f64::NEG_INFINITY, f64::INFINITY])?;
    assert_eq!(i1(&far).to_vec()?, [f64::NEG_INFINITY, f64::INFINITY]);
    assert_eq!(j0(&far).to_vec()?, [0.0; 2]);
    Ok(())
}

fn functions_broadcast_and_can_be_captured() -> Result {
    let mut scipy = SciPy::start()?;
    let x = scipy.array::<f32>("x", "rng.uniform(0, 9, (5, 3))")?.t();
    let counts = scipy.array::<f32>("counts", "[0, 1, 2, 3, 4]")?;
    let likelihood = || (xlogy(&counts, &x) - &x - gammaln(&counts + 1.0)).sum_over(1).eval();
    let (graph, found) = capture(&scipy.stream, |_| likelihood())?;
    x.add_assign(1.0)?;
    scipy.stream.replay(&graph)?;
    let expected = "(special.xlogy(counts, x.T + 1) - (x.T + 1) - special.gammaln(counts + 1)).sum(1)";
    scipy.check(&found, expected, Within::Relative(1e-5))?;
    assert_eq!(xlogy(2.0, x.slice_axis(0, ..0)).eval()?.shape(), [0, 5]);
    Ok(())
}
