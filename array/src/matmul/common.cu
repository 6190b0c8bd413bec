// What the kernels of a matrix product share. The host defines the element T, the index I and RANK.

// An element in the type that products are summed in. Integers wrap, so they have no sign.
template <class X> INLINE auto term(X x) {
    if constexpr (is_float<X> || is_complex<X>) return wide(x);
    else return op::wrapping(x);
}
typedef decltype(term(T())) Sum;

// Memory may hold any byte for a bool.
template <class X> INLINE Sum load_term(const X* from) {
    if constexpr (is_same<X, bool>) return term(X(*reinterpret_cast<const u8*>(from) != 0));
    else return term(load_pack<1>(from).v[0]);
}

template <class S> INLINE void add_product(S& sum, S a, S b) {
    if constexpr (is_same<T, bool>) sum |= a & b;
    else if constexpr (is_float<S>) sum = fma(a, b, sum);
    else if constexpr (is_complex<S>) {
        sum.re = fma(-a.im, b.im, fma(a.re, b.re, sum.re));
        sum.im = fma(a.im, b.re, fma(a.re, b.im, sum.im));
    } else sum += a * b;
}

// Axes that one index runs over, and where it finds each operand.
struct Walk {
    struct { Divisor<u64> size; i64 a, b; } axes[RANK];

    INLINE void advance(I index, const T*& a, const T*& b) const {
        UNROLL for (int axis = RANK - 1; axis >= 0; axis--) {
            const Divisor<I> size = {I(axes[axis].size.value), I(axes[axis].size.multiplier), I(axes[axis].size.shift)};
            const i64 along = axis > 0 ? size.split(index) : index;
            a += along * axes[axis].a;
            b += along * axes[axis].b;
        }
    }
};
