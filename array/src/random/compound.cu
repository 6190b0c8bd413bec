// Distributions that mix counts with real numbers, and the steps of those that have several components.

namespace rng {

INLINE i64 negative_binomial(Source& source, double n, double p) {
    // The rule on n and p leaves no real chance of a mean past this.
    return poisson(source, fmin(gamma_parts(source, n).times(1 - p) / p, 9.2e18));
}

// Half of a noncentral chi-square variate, as a gamma variate whose shape has a Poisson part.
INLINE Gamma noncentral_parts(Source& source, Real df, Real nonc) {
    const double mean = nonc / 2;
    return gamma_parts(source, Real(half_of(df) + (floor(mean) + poisson_offset(source, mean))));
}

INLINE Real noncentral_chisquare(Source& source, Real df, Real nonc) {
    if (df <= 1) return noncentral_parts(source, df, nonc).times(2);
    const Real shifted = unit<Real>(source.next(), 0).normal() + sqrt(nonc);
    return fma(shifted, shifted, chisquare(source, df - 1));
}

INLINE Real noncentral_f(Source& source, Real dfnum, Real dfden, Real nonc) {
    const Gamma x = dfnum <= 1 ? noncentral_parts(source, dfnum, nonc)
                               : Gamma{noncentral_chisquare(source, dfnum, nonc) / 2, 0, dfnum / 2};
    return ratio_of_means(x, half_of(dfnum), gamma_parts(source, half_of(dfden)));
}

// The logarithm of a gamma variate, less a constant, times the `largest` alpha of its row if that is under 1. So that
// of the largest is finite.
INLINE Real dirichlet_logarithm(Source& source, Real alpha, Real largest) {
    const Gamma x = gamma_parts(source, alpha);
    const Real scale = fmin(largest, Real(1));
    return scale * log(x.value / fmax(largest, Real(1))) - x.fall * (scale / fabs(alpha));
}

// These draw nothing. They are laws for the sake of their rules.
template <class... Others> INLINE double unchanged(Unit<double>, double value, Others...) { return value; }
INLINE u64 share(Unit<double>, double weights, double largest, double total) {
    return __double2ull_rn(weights / largest / total * 0x1p62);
}

// When an item's clock rings, if clocks ring at the rates of their weights. Their order is that of draws without
// replacement, and a weight of 0 never rings.
INLINE double ringing(Unit<double> u, double weights, i64, i64) { return log(u.exponential()) - log(weights); }

}  // namespace rng
