// Distributions of real numbers. Their parameters are finite, and meet the rules in continuous.rs.

namespace rng {

INLINE Real exponential(Unit<Real> u, Real scale) { return scale * u.exponential(); }
INLINE Real laplace(Unit<Real> u, Real loc, Real scale) { return fma(-u.sign() * log(2 * u.tail()), scale, loc); }
INLINE Real gumbel(Unit<Real> u, Real loc, Real scale) { return fma(-log(u.exponential()), scale, loc); }
INLINE Real logistic(Unit<Real> u, Real loc, Real scale) { return fma(log(u.below / u.above), scale, loc); }
INLINE Real lognormal(Unit<Real> u, Real mean, Real sigma) { return quick_exp(fma(u.normal(), sigma, mean)); }
INLINE Real rayleigh(Unit<Real> u, Real scale) { return scale * sqrt(2 * u.exponential()); }
INLINE Real weibull(Unit<Real> u, Real a) { return a == 0 ? 0 : exp(log(u.exponential()) / a); }
INLINE Real pareto(Unit<Real> u, Real a) { return expm1(u.exponential() / a); }
INLINE Real power(Unit<Real> u, Real a) { return exp(-u.exponential() / a); }
INLINE Real standard_cauchy(Unit<Real> u) { return u.cauchy(); }

INLINE Real triangular(Unit<Real> u, Real left, Real mode, Real right) {
    // Ends whose distance overflows are halved.
    const Real shrink = isfinite(right - left) ? 1 : 0.5, width = right * shrink - left * shrink;
    const Real before = (mode * shrink - left * shrink) / width, after = (right * shrink - mode * shrink) / width;
    const bool rises = u.below < before;
    const Real reach = width * sqrt(rises ? u.below * before : u.above * after);
    return fmin(fmax((rises ? left * shrink + reach : right * shrink - reach) / shrink, left), right);
}

// A gamma variate, which is value * exp(-fall / shape). Under a shape of 1 that can be too small for any float, so
// ratios of two are taken from the parts.
struct Gamma {
    Real value, fall, shape;

    INLINE Real times(Real scale) const {
        if (shape >= 1) return scale * value;
        const Real root = exp(-fall / fabs(shape) / 2);
        return scale * root * value * root;
    }

    INLINE Real log_over(const Gamma& other) const {
        const Real least = fmin(shape, other.shape);
        return log(value / other.value) + (other.fall * (least / other.shape) - fall * (least / shape)) / least;
    }
};

// log(1 + t) less the first three terms of its series, which would cancel all its digits when t is small.
template <class F> INLINE F log_remainder(F t) {
    if (fabs(t) > F(0.03)) return log1p(t) - t * (1 - t * (F(0.5) - t * F(1.0 / 3)));
    return -(t * t) * (t * t) * (F(0.25) - t * (F(0.2) - t * (F(1.0 / 6) - t * F(1.0 / 7))));
}

// Marsaglia and Tsang's method (2000). A shape under 1 is raised by 1, and the variate lowered to match.
INLINE Gamma gamma_parts(Source& source, Real shape) {
    const Real d = shape + Real(shape < 1 ? 2.0 / 3 : -1.0 / 3), c = rsqrt(d) * Real(1.0 / 3);
    const Real fall = shape < 1 ? unit<Real>(source.next(), 0).exponential() : 0;
    for (int tries = 0; tries < MOST_TRIES; tries++) {
        const Block bits = source.next();
        const Real x = unit<Real>(bits, 0).normal(), u = unit<Real>(bits, 1).below, t = c * x;
        if (t <= -1) continue;
        const auto margin = [&](auto zero) {
            typedef decltype(zero) F;
            return 3 * F(d * log_remainder(F(t))) - log(F(u));
        };
        if (u < 1 - Real(0.0331) * (x * x) * (x * x) || (sizeof(Real) == 8 ? is_accepted(margin) : margin(f32()) >= 0)) {
            const Real value = fabs(t) > Real(0.03) ? d * (1 + t) * (1 + t) * (1 + t) : fma(d, t * (3 + t * (3 + t)), d);
            return {value, fall, shape};
        }
    }
    return {d, fall, shape};
}

// The shape for so many degrees of freedom, which is not 0 even for the least float.
INLINE Real half_of(Real df) { return df / 2 > 0 ? df / 2 : df; }

INLINE Real gamma(Source& source, Real k, Real scale) { return gamma_parts(source, k).times(scale); }
INLINE Real chisquare(Source& source, Real df) { return gamma(source, half_of(df), 2); }

INLINE Real beta(Source& source, Real a, Real b) {
    const Gamma x = gamma_parts(source, a), y = gamma_parts(source, b);
    const Real log_odds = x.log_over(y), odds = exp(-fabs(log_odds)), nearer = odds / (1 + odds);
    return log_odds < 0 ? nearer : 1 - nearer;
}

// x / a, divided by y over its own shape.
INLINE Real ratio_of_means(const Gamma& x, Real a, const Gamma& y) {
    if (a >= 1 && y.shape >= 1) return (x.value / a) / (y.value / y.shape);
    return exp(x.log_over(y) + (log(y.shape) - log(a)));
}

INLINE Real f(Source& source, Real dfnum, Real dfden) {
    const Gamma x = gamma_parts(source, half_of(dfnum));
    return ratio_of_means(x, x.shape, gamma_parts(source, half_of(dfden)));
}

INLINE Real standard_t(Source& source, Real df) {
    const Real z = unit<Real>(source.next(), 0).normal();
    const Gamma y = gamma_parts(source, half_of(df));
    const Real spread = sqrt(y.shape) * rsqrt(y.value);
    if (y.shape >= 1 || z == 0) return z * spread;
    const Real root = exp(y.fall / y.shape / 4);
    return z * root * spread * root;
}

// Michael, Schucany and Haas's method (1976). The two candidates are mean / w and mean * w, so nothing cancels.
INLINE Real wald(Source& source, Real mean, Real scale) {
    const Block bits = source.next();
    const Real z = unit<Real>(bits, 0).normal(), y = z == 0 ? 0 : z * z / 2 * (mean / scale);
    if (y > Real(1e18)) return scale / (z * z);
    const Real w = 1 + y + sqrt(y * (y + 2));
    return unit<Real>(bits, 1).below * (w + 1) < 1 ? mean * w : mean / w;
}

// Best and Fisher's rejection from a wrapped Cauchy distribution (1979). It is written in the tangent of half the
// angle, so it holds from a kappa of 0 to the largest float.
INLINE Real vonmises(Source& source, Real mu, Real kappa) {
    const Real least = Real(0.5) + Real(0.25) / (hypot(Real(0.5), kappa) + kappa);
    const Real width = sqrt(least / 2) * rsqrt(least / 2 + kappa);
    Real tangent = 0;
    for (int tries = 0; tries < MOST_TRIES; tries++) {
        const Block bits = source.next();
        tangent = width * unit<Real>(bits, 0).cauchy();
        const Real y = least + 2 * (kappa * tangent * tangent) / (1 + tangent * tangent);
        if (unit<Real>(bits, 1).below <= y * exp(1 - y)) break;
    }
    const Real angle = 2 * atan(tangent) + (fabs(mu) <= Real(PI) ? mu : atan2(sin(mu), cos(mu)));
    return fabs(angle) <= Real(PI) ? angle : angle - copysign(Real(2 * PI), angle);
}

}  // namespace rng
