// The rarer functions of integers.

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

// One axis of a point, as index/points.rs describes. The first index that is outside its axis replaces the place.
template <class X> INLINE i64 locate(i64 place, X index, i64 len, i64 step, i64 bad, bool from_end) {
    constexpr i64 FAR = i64(1) << 57;
    const i64 given = is_signed<X> ? i64(index) : i64(min(u64(index), u64(FAR) << 4));
    const i64 own = from_end && given < 0 ? given + len : given;
    const i64 next = within(own, len) ? add(place, own * step) : bad + min(max(given, -FAR), FAR - 1);
    return place >> 62 ? place : next;
}
