
// The functions beyond arithmetic.
namespace op {

#define FROM_CUDA(name) template <class... T> INLINE auto name(T... a) { return ::name(a...); }
FROM_CUDA(sqrt) FROM_CUDA(cbrt) FROM_CUDA(hypot) FROM_CUDA(copysign) FROM_CUDA(erf)
FROM_CUDA(exp) FROM_CUDA(exp2) FROM_CUDA(expm1) FROM_CUDA(log) FROM_CUDA(log2) FROM_CUDA(log10) FROM_CUDA(log1p)
FROM_CUDA(sin) FROM_CUDA(cos) FROM_CUDA(tan) FROM_CUDA(asin) FROM_CUDA(acos) FROM_CUDA(atan) FROM_CUDA(atan2)
FROM_CUDA(sinh) FROM_CUDA(cosh) FROM_CUDA(tanh) FROM_CUDA(asinh) FROM_CUDA(acosh) FROM_CUDA(atanh)
FROM_CUDA(floor) FROM_CUDA(ceil) FROM_CUDA(trunc) FROM_CUDA(rint)
#undef FROM_CUDA

template <class T> INLINE T real(T a) { return a; }
template <class T> INLINE T imag(T) { return 0; }
template <class T> INLINE T conj(T a) { return a; }
template <class R> INLINE R real(Complex<R> a) { return a.re; }
template <class R> INLINE R imag(Complex<R> a) { return a.im; }
template <class R> INLINE Complex<R> conj(Complex<R> a) { return {a.re, -a.im}; }

template <class R> INLINE Complex<R> from_parts(R re, R im) { return {re, im}; }

template <class T> INLINE auto angle(T a) { return ::atan2(imag(a), real(a)); }
template <class T> INLINE bool is_real(T a) { return imag(a) == 0; }
template <class T> INLINE bool is_not_real(T a) { return imag(a) != 0; }
template <class T> INLINE bool is_inf(T a) {
    if constexpr (is_float<T> || is_complex<T>) return ::isinf(real(a)) || ::isinf(imag(a));
    else return false;
}
template <class T> INLINE bool is_finite(T a) {
    if constexpr (is_float<T> || is_complex<T>) return ::isfinite(real(a)) && ::isfinite(imag(a));
    else return true;
}
template <class T> INLINE T sign(T a) { return a != a ? a : T((a > T(0)) - (T(0) > a)); }
template <class T> INLINE T reciprocal(T a) { return 1 / a; }

template <class T> INLINE bool is_close(T a, T b, f64 relative, f64 absolute, bool equal_nan) {
    if constexpr (is_float<T> || is_complex<T>) {
        typedef decltype(abs(b)) R;
        const bool near = abs(subtract(a, b)) <= R(absolute) + multiply(R(relative), abs(b));
        return (near & is_finite(b)) | equal(a, b) | (equal_nan & is_nan(a) & is_nan(b));
    } else return is_close(f64(a), f64(b), relative, absolute, false);
}

template <class R> INLINE Complex<R> times(Complex<R> a, R by) { return {multiply(a.re, by), multiply(a.im, by)}; }

template <class R> INLINE Complex<R> sign(Complex<R> a) {
    if (::isinf(a.re) != ::isinf(a.im)) return {::isinf(a.re) ? sign(a.re) : 0, ::isinf(a.im) ? sign(a.im) : 0};
    // Scaled so that the size neither overflows nor loses bits.
    const R size = abs(a);
    a = times(a, size > R(0x1p100) ? R(0.5) : size < R(0x1p-100) ? R(0x1p60) : 1);
    return size == 0 ? Complex<R>{0, 0} : Complex<R>{a.re / abs(a), a.im / abs(a)};
}

template <class R> INLINE Complex<R> reciprocal(Complex<R> a) {
    const bool flat = abs(a.im) <= abs(a.re);
    const R large = flat ? a.re : a.im, small = flat ? a.im : a.re;
    const R ratio = small / large, scale = large + multiply(small, ratio);
    return {(flat ? 1 : ratio) / scale, -(flat ? ratio : 1) / scale};
}

template <class T> INLINE T fmod(T a, T b) {
    if constexpr (is_float<T>) return ::fmod(a, b);
    else return a % divisor(b);
}

// Element i of a range that begins with these two.
template <class T> INLINE T ramp(i64 i, T first, T second) {
    return i == 0 ? first : i == 1 ? second : add(first, multiply(T(i), subtract(second, first)));
}

template <class R> INLINE Complex<R> sqrt(Complex<R> a) {
    if (::isinf(a.im)) return {abs(a.im), a.im};
    if (a.re == 0 && a.im == 0) return {0, a.im};
    // Scaled by a power of four, so that nothing overflows or loses bits as a subnormal.
    const R size = ::fmax(abs(a.re), abs(a.im)), root = size > R(0x1p100) ? R(0.5) : size < R(0x1p-100) ? R(0x1p30) : 1;
    const R re = abs(a.re) * (root * root), im = a.im * (root * root);
    const R large = ::sqrt((re + ::hypot(re, im)) / 2) / root, small = abs(a.im) / (2 * large);
    return {a.re >= 0 ? large : small, ::copysign(a.re >= 0 ? small : large, a.im)};
}

template <class R> INLINE Complex<R> exp(Complex<R> a) {
    if (a.im == 0) return {::exp(a.re), a.im};
    if (::isinf(a.re) && !::isfinite(a.im)) return a.re < 0 ? Complex<R>{0, 0} : Complex<R>{a.re, a.im - a.im};
    // In two factors where the whole might overflow, though its product with a sine does not.
    const bool halve = a.re > 80;
    const R factor = ::exp(halve ? a.re / 2 : a.re), other = halve ? factor : 1;
    return {factor * ::cos(a.im) * other, factor * ::sin(a.im) * other};
}

template <class R> INLINE Complex<R> log(Complex<R> a) {
    const R size = abs(a), large = maximum(abs(a.re), abs(a.im)), small = minimum(abs(a.re), abs(a.im));
    if (size > R(0.75) && size < R(1.5)) return {::log1p(::fma(large - 1, large + 1, small * small)) / 2, angle(a)};
    // Scaled as in sqrt.
    const R scale = size > R(0x1p100) ? R(0.5) : size < R(0x1p-100) ? R(0x1p60) : 1;
    return {::log(::hypot(a.re * scale, a.im * scale)) - ::log(scale), angle(a)};
}

// {cosh(x) cos(y), sinh(x) sin(y)}, or with cosh and sinh exchanged. A factor of 0 wins over infinity and NaN.
template <bool EXCHANGED, class R> INLINE Complex<R> hyperbolic(R x, R y) {
    // In two factors where the whole might overflow, as in exp.
    const bool halve = abs(x) > 80;
    const R other = halve ? ::exp(abs(x) / 2) : 1;
    const R even = halve ? other / 2 : ::cosh(x), odd = halve ? ::copysign(even, x) : ::sinh(x);
    if (::isinf(x) && !::isfinite(y)) return {abs(x), y - y};
    const R first = EXCHANGED ? odd : even, second = EXCHANGED ? even : odd;
    const bool lost = !::isfinite(y);
    return {first == 0 && lost ? first : first * ::cos(y) * other,
            y == 0 ? ::copysign(R(1), second) * y : second == 0 && lost ? second : second * ::sin(y) * other};
}

template <class R> INLINE Complex<R> cosh(Complex<R> a) { return hyperbolic<false>(a.re, a.im); }
template <class R> INLINE Complex<R> sinh(Complex<R> a) { return hyperbolic<true>(a.re, a.im); }

// Kahan's form, which has no cancellation.
template <class R> INLINE Complex<R> tanh(Complex<R> a) {
    if (a.im == 0) return {::tanh(a.re), a.im};
    if (::isinf(a.re)) return {::copysign(R(1), a.re), ::copysign(R(0), ::sin(a.im) * ::cos(a.im))};
    const R t = ::tan(a.im), secant2 = 1 + t * t;
    if (abs(a.re) > 20 && t == t) return {::copysign(R(1), a.re), 4 * t / secant2 * ::exp(-2 * abs(a.re))};
    const R s = ::sinh(a.re), scale = 1 + secant2 * s * s;
    return {s == 0 ? s : secant2 * ::sqrt(1 + s * s) * s / scale, t / scale};
}

template <class R> INLINE Complex<R> times_i(Complex<R> a) { return {-a.im, a.re}; }
template <class R> INLINE Complex<R> cos(Complex<R> a) { return cosh(times_i(a)); }
template <class R> INLINE Complex<R> sin(Complex<R> a) { return negative(times_i(sinh(times_i(a)))); }
template <class R> INLINE Complex<R> tan(Complex<R> a) { return negative(times_i(tanh(times_i(a)))); }

template <class T> INLINE T whole_power(T base, u64 exponent) {
    T result = cast<T>(1);
    for (bool first = true; exponent != 0; exponent >>= 1, base = square(base)) {
        if (exponent & 1) result = first ? base : multiply(result, base), first = false;
    }
    return result;
}

// A call, since it is long and the common exponents do without it.
template <class R> __device__ __noinline__ R any_power(R a, R b) { return ::pow(a, b); }

// Whole and half exponents up to 3 take a root and products, for bases that these cannot take out of range.
template <class R> INLINE R real_power(R a, R b) {
    if (b == 2) return square(a);
    const R halves = abs(b) * 2;
    if (!(halves <= 6 && halves == ::rint(halves) && a >= R(0x1p-40) && a <= R(0x1p40))) return any_power(a, b);
    const int count = halves;
    R result = count & 1 ? ::sqrt(a) : R(1);
    if (count & 2) result = multiply(result, a);
    if (count & 4) result = multiply(result, square(a));
    return b < 0 ? 1 / result : result;
}

template <class T> INLINE T power(T a, T b) {
    if constexpr (is_float<T>) return real_power(a, b);
    else if constexpr (is_signed<T>) return b >= 0 ? whole_power(a, b) : a == 1 || a == -1 ? (b & 1 ? a : 1) : 0;
    else return whole_power(a, b);
}

template <class R> INLINE Complex<R> power(Complex<R> a, Complex<R> b) {
    if (b.re == 0 && b.im == 0) return {1, 0};
    if (a.re == 0 && a.im == 0) return b.re > 0 ? Complex<R>{0, 0} : Complex<R>{a.re / a.im, a.re / a.im};
    if (b.im != 0 || b.re != ::trunc(b.re) || abs(b.re) >= 100) return exp(multiply(b, log(a)));
    const Complex<R> whole = whole_power(a, u64(abs(b.re)));
    return b.re > 0 ? whole : divide(Complex<R>{1, 0}, whole);
}

}  // namespace op
