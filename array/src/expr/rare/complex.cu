// The rarer functions of complex numbers.

constexpr f64 PI = 3.141592653589793, LN2 = 0.6931471805599453, LN10 = 2.302585092994046;

template <class R> INLINE Complex<R> rint(Complex<R> a) { return {::rint(a.re), ::rint(a.im)}; }
template <class R> INLINE Complex<R> log2(Complex<R> a) { return times(log(a), R(1 / LN2)); }
template <class R> INLINE Complex<R> log10(Complex<R> a) { return times(log(a), R(1 / LN10)); }

template <class R> INLINE Complex<R> expm1(Complex<R> a) {
    const Complex<R> whole = exp(a);
    const R half = ::sin(a.im / 2);
    return {abs(a.re) < 1 ? ::expm1(a.re) * ::cos(a.im) - 2 * half * half : whole.re - 1, whole.im};
}

template <class R> INLINE Complex<R> log1p(Complex<R> a) {
    if (!(abs(a.re) < R(0.5) && abs(a.im) < R(0.5))) return log(Complex<R>{1 + a.re, a.im});
    return {::log1p(::fma(a.re, 2 + a.re, a.im * a.im)) / 2, ::atan2(a.im, 1 + a.re)};
}

// Beyond this size, the inverse functions are their limits.
template <class R> INLINE bool is_far(Complex<R> a) { return abs(a.re) > R(0x1p30) || abs(a.im) > R(0x1p30); }
template <class R> INLINE Complex<R> swapped(Complex<R> a) { return {a.im, a.re}; }

// The inverse sine or cosine from the roots of 1 - a and 1 + a, which have the right side of each cut.
template <bool SINE, class R> INLINE Complex<R> arc(Complex<R> a) {
    const Complex<R> less = sqrt(Complex<R>{1 - a.re, -a.im}), more = sqrt(Complex<R>{1 + a.re, a.im});
    const R height = is_far(a) ? ::log(::hypot(a.re / 2, a.im / 2)) + R(2 * LN2) : ::asinh(less.re * more.im - less.im * more.re);
    R turn;
    if (a.re == 0) turn = SINE ? a.re : R(PI / 2);
    else if (SINE) turn = ::atan2(a.re, is_far(a) ? abs(a.im) : less.re * more.re - less.im * more.im);
    else turn = is_far(a) ? ::atan2(abs(a.im), a.re) : 2 * ::atan2(less.re, more.re);
    return {turn, ::copysign(height, SINE ? a.im : -a.im)};
}

template <class R> INLINE Complex<R> asin(Complex<R> a) { return arc<true>(a); }
template <class R> INLINE Complex<R> acos(Complex<R> a) { return arc<false>(a); }
template <class R> INLINE Complex<R> asinh(Complex<R> a) { return swapped(asin(swapped(a))); }
template <class R> INLINE Complex<R> acosh(Complex<R> a) {
    const Complex<R> turned = acos(a);
    return {abs(turned.im), ::copysign(turned.re, a.im)};
}

template <class R> INLINE Complex<R> atanh(Complex<R> a) {
    const R x = abs(a.re), y = a.im, half = ::hypot(x / 2, y / 2);
    if (is_far(a)) return {::copysign(::isinf(half) ? 0 : x / 4 / half / half, a.re), y != y ? y : ::copysign(R(PI / 2), y)};
    // At 1 the square of a small `y` would underflow.
    const R re = x == 0 ? 0 : x == 1 && abs(y) < 1 ? (::log(::hypot(R(2), y)) - ::log(abs(y))) / 2
                                                   : ::log1p(4 * x / ((1 - x) * (1 - x) + y * y)) / 4;
    return {::copysign(re, a.re), ::atan2(2 * y, (1 - x) * (1 + x) - y * y) / 2};
}

template <class R> INLINE Complex<R> atan(Complex<R> a) { return swapped(atanh(swapped(a))); }
