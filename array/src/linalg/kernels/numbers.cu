// Arithmetic on T, which is real or complex. Unlike that of expressions, it fuses products with sums.
typedef decltype(op::real(T())) Real;

constexpr bool SINGLE = sizeof(Real) == 4;
constexpr Real EPSILON = SINGLE ? 0x1p-23 : 0x1p-52;
constexpr Real LEAST_NORMAL = SINGLE ? 0x1p-126 : 0x1p-1022;

INLINE Real magnitude(Real x) { return fabs(x); }
INLINE Real magnitude(Complex<Real> x) { return fabs(x.re) + fabs(x.im); }

INLINE Real squared(Real x) { return x * x; }
INLINE Real squared(Complex<Real> x) { return x.re * x.re + x.im * x.im; }

INLINE Real times(Real x, Real factor) { return x * factor; }
INLINE Complex<Real> times(Complex<Real> x, Real factor) { return {x.re * factor, x.im * factor}; }

INLINE Real over(Real x, Real divisor) { return x / divisor; }
INLINE Complex<Real> over(Complex<Real> x, Real divisor) { return {x.re / divisor, x.im / divisor}; }

INLINE Real shifted(Real x, int exponent) { return ldexp(x, exponent); }
INLINE Complex<Real> shifted(Complex<Real> x, int exponent) { return {ldexp(x.re, exponent), ldexp(x.im, exponent)}; }

INLINE Real plus_product(Real sum, Real a, Real b) { return fma(a, b, sum); }
INLINE Complex<Real> plus_product(Complex<Real> sum, Real a, Complex<Real> b) {
    return {fma(a, b.re, sum.re), fma(a, b.im, sum.im)};
}
INLINE Complex<Real> plus_product(Complex<Real> sum, Complex<Real> a, Complex<Real> b) {
    return {fma(a.re, b.re, fma(-a.im, b.im, sum.re)), fma(a.re, b.im, fma(a.im, b.re, sum.im))};
}

// A number over itself is exactly 1, so equal rows leave a pivot of exactly 0.
INLINE Real quotient(Real a, Real b) { return a / b; }
INLINE Complex<Real> quotient(Complex<Real> a, Complex<Real> b) {
    if (fabs(b.re) < fabs(b.im)) {
        a = {a.im, -a.re};
        b = {b.im, -b.re};
    }
    if (a == b && b.re != 0 && op::is_finite(b)) return {1, 0};
    if (fabs(b.re) > 1 / LEAST_NORMAL) {
        a = times(a, Real(0.25));
        b = times(b, Real(0.25));
    }
    const Real ratio = b.im / b.re;
    return over(Complex<Real>{fma(a.im, ratio, a.re), fma(-a.re, ratio, a.im)}, fma(b.im, ratio, b.re));
}

// A sum of squares that is outside these bounds is formed again, from numbers times `rescue(sum)`.
INLINE bool needs_rescue(Real sum) { return !(sum >= Real(SINGLE ? 0x1p-80 : 0x1p-800) && sum <= Real(SINGLE ? 0x1p100 : 0x1p800)); }
INLINE Real rescue(Real sum) { return sum < 1 ? Real(SINGLE ? 0x1p90 : 0x1p650) : Real(SINGLE ? 0x1p-90 : 0x1p-650); }

// The word with the exponent of a number that is not negative. It rises with the number, and NaN's is the greatest.
INLINE u32 high_word(f32 x) { return __float_as_uint(x) & 0x7fffffff; }
INLINE u32 high_word(f64 x) { return __double2hiint(x) & 0x7fffffff; }

template <class X> INLINE void exchange(X& a, X& b) {
    const X first = a;
    a = b;
    b = first;
}
