
// The functions that few kernels use. All are templates, so they cost the others only their parsing.
namespace op {

constexpr f64 PI = 3.141592653589793, LN2 = 0.6931471805599453, LN10 = 2.302585092994046;

template <class T> INLINE T fmin(T a, T b) { return a < b || b != b ? a : b; }
template <class T> INLINE T fmax(T a, T b) { return a > b || b != b ? a : b; }
template <class T> INLINE bool signbit(T a) {
    if constexpr (is_float<T>) return ::signbit(a);
    else return a < T(0);
}
template <class T> INLINE T heaviside(T a, T at_zero) { return a != a ? a : a == 0 ? at_zero : T(a > 0); }
template <class T> INLINE T to_radians(T a) { return multiply(a, T(PI / 180)); }
template <class T> INLINE T to_degrees(T a) { return multiply(a, T(180 / PI)); }
template <class T> INLINE T sinc(T a) { return abs(a) < T(1e-9) ? 1 : ::sinpi(a) / (T(PI) * a); }
template <class T> INLINE T i0(T a) { return ::cyl_bessel_i0(a); }
template <class T> INLINE T fraction(T a) { return ::copysign(::isinf(a) ? 0 : a - ::trunc(a), a); }
template <class T> INLINE T ldexp(T a, i32 exponent) { return ::ldexp(a, exponent); }
template <class T> INLINE T mantissa(T a, i32 unused = 0) { return ::frexp(a, &unused); }
template <class T> INLINE i32 exponent(T a, i32 power = 0) { return ::frexp(a, &power), is_finite(a) ? power : 0; }

// Equal infinities have no difference.
template <class T> INLINE T logaddexp(T a, T b) { return maximum(a, b) + (a == b ? T(LN2) : ::log1p(::exp(-abs(a - b)))); }
template <class T> INLINE T logaddexp2(T a, T b) {
    return maximum(a, b) + (a == b ? 1 : multiply(::log1p(::exp2(-abs(a - b))), T(1 / LN2)));
}

template <class T> INLINE T nan_to_num(T a, T nan, T high, T low) { return a != a ? nan : is_inf(a) ? (a > 0 ? high : low) : a; }
template <class R> INLINE Complex<R> nan_to_num(Complex<R> a, R nan, R high, R low) {
    return {nan_to_num(a.re, nan, high, low), nan_to_num(a.im, nan, high, low)};
}

// The operands of the 16-bit floats have been widened, so the name says which they were.
template <class T> INLINE T nextafter(T a, T b) { return ::nextafter(a, b); }
template <class Half> INLINE Half next_half(f32 a, f32 b) {
    Half next(a == b ? b : a == 0 ? ::copysign(a, b) : a);
    next.bits += a == b ? 0 : a == 0 || (a < b) == (a > 0) ? 1 : -1;
    return a != a || b != b ? Half(a + b) : next;
}
template <class T> INLINE f16 nextafter_f16(T a, T b) { return next_half<f16>(a, b); }
template <class T> INLINE bf16 nextafter_bf16(T a, T b) { return next_half<bf16>(a, b); }

// To a multiple of 1 / scale if `finer`, and otherwise of scale. An integer is given that as `unit`, or 0 if it is
// too large.
template <class T> INLINE T round_to(T a, bool finer, f64 scale, u64 unit) {
    if constexpr (is_complex<T>) return {round_to(a.re, finer, scale, unit), round_to(a.im, finer, scale, unit)};
    else if constexpr (is_float<T>) {
        const T by = scale, whole = ::rint(finer ? multiply(a, by) : a / by);
        return !is_finite(whole) ? a : whole == 0 ? whole : finer ? whole / by : multiply(whole, by);
    } else {
        const u64 size = a < T(0) ? 0 - u64(a) : u64(a), by = max(unit, u64(1)), whole = size / by, rest = size - whole * by;
        const u64 rounded = (whole + (rest + (whole & 1) > by - rest)) * unit;
        return T(a < T(0) ? 0 - rounded : rounded);
    }
}

template <class T> INLINE auto magnitude(T a) { return a < T(0) ? 0 - wrapping(a) : wrapping(a); }
template <class T> INLINE u8 bitwise_count(T a) { return sizeof(T) == 8 ? __popcll(magnitude(a)) : __popc(magnitude(a)); }
template <class U> INLINE int low_zeros(U a) { return (sizeof(U) == 8 ? __ffsll(a) : __ffs(a)) - 1; }

// Stein's method, which has no division.
template <class T> INLINE auto gcd(T first, T second) {
    auto a = magnitude(first), b = magnitude(second);
    if (a == 0 || b == 0) return a | b;
    const int twos = low_zeros(a | b);
    for (a >>= low_zeros(a); b != 0;) {
        const auto odd = b >> low_zeros(b);
        b = max(a, odd) - min(a, odd);
        a = min(a, odd);
    }
    return a << twos;
}

template <class T> INLINE auto lcm(T a, T b) { return magnitude(a) / divisor(gcd(a, b)) * magnitude(b); }

template <class T> INLINE T within_one(T a) { return clip(a, T(-1), T(1)); }
template <class R> INLINE Complex<R> within_one(Complex<R> a) { return {within_one(a.re), within_one(a.im)}; }
template <class R> INLINE Complex<R> rint(Complex<R> a) { return {::rint(a.re), ::rint(a.im)}; }
template <class R> INLINE Complex<R> times(Complex<R> a, R by) { return {multiply(a.re, by), multiply(a.im, by)}; }
template <class R> INLINE Complex<R> log2(Complex<R> a) { return times(log(a), R(1 / LN2)); }
template <class R> INLINE Complex<R> log10(Complex<R> a) { return times(log(a), R(1 / LN10)); }

template <class R> INLINE Complex<R> sign(Complex<R> a) {
    if (::isinf(a.re) != ::isinf(a.im)) return {::isinf(a.re) ? sign(a.re) : 0, ::isinf(a.im) ? sign(a.im) : 0};
    // Scaled as in sqrt.
    const R size = abs(a);
    a = times(a, size > R(0x1p100) ? R(0.5) : size < R(0x1p-100) ? R(0x1p60) : 1);
    return size == 0 ? Complex<R>{0, 0} : Complex<R>{a.re / abs(a), a.im / abs(a)};
}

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

// One axis of a point, as index/points.rs describes. The first index that is outside its axis replaces the place.
template <class X> INLINE i64 locate(i64 place, X index, i64 len, i64 step, i64 bad, bool from_end) {
    constexpr i64 FAR = i64(1) << 57;
    const i64 given = is_signed<X> ? i64(index) : i64(min(u64(index), u64(FAR) << 4));
    const i64 own = from_end && given < 0 ? given + len : given;
    const i64 next = within(own, len) ? place + own * step : bad + min(max(given, -FAR), FAR - 1);
    return place >> 62 ? place : next;
}

}  // namespace op
