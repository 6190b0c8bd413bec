// The rarer functions of floats, some of which take other types too.

constexpr f64 PI = 3.141592653589793, LN2 = 0.6931471805599453;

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

template <class T> INLINE T within_one(T a) { return clip(a, T(-1), T(1)); }
template <class R> INLINE Complex<R> within_one(Complex<R> a) { return {within_one(a.re), within_one(a.im)}; }
