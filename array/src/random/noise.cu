// What the distributions are made from. The host defines `Real`, the float that continuous ones are computed in.

namespace rng {

// Every method of rejection here accepts at least a third of its tries, so this many fail once in 10^45.
constexpr int MOST_TRIES = 256;

constexpr double PI = 3.141592653589793;

// The place of the first that is false, counted from 1, or else 0.
template <int N> INLINE u64 first_false(const bool (&all)[N]) {
    u64 found = 0;
    UNROLL for (int k = N; k > 0; k--) found = all[k - 1] ? found : k;
    return found;
}

// A uniform point between 0 and 1, as its distances from both. Neither is 0, so both tails are equally fine.
template <class F> struct Unit {
    F below, above;

    INLINE F tail() const { return fmin(below, above); }
    INLINE F sign() const { return below < above ? -1 : 1; }

    // These are inverses of distribution functions.
    INLINE F exponential() const { return below < F(0x1p-8) ? -log1p(-below) : -log(above); }
    INLINE F normal() const { return -sign() * normcdfinv(tail()); }
    INLINE F cauchy() const {
        F sine, cosine;
        if constexpr (sizeof(F) == 4) sincospif(tail(), &sine, &cosine);
        else sincospi(tail(), &sine, &cosine);
        return sign() * cosine / sine;
    }
};

// A block has 4 for floats, or 2 for doubles.
template <class F> INLINE Unit<F> unit(const Block& bits, int k) {
    if constexpr (sizeof(F) == 4) return {fma(F(bits.w[k]), 0x1p-32f, 0x1p-33f), fma(F(~bits.w[k]), 0x1p-32f, 0x1p-33f)};
    else return {fma(F(pair(bits, k)), 0x1p-64, 0x1p-65), fma(F(~pair(bits, k)), 0x1p-64, 0x1p-65)};
}

// The blocks of one element. They are numbered in the top 16 bits of the count of draws, which nothing else reaches.
struct Source {
    u64 index, draw, seed;

    INLINE Block next() {
        const Block bits = philox(index, draw, seed);
        draw += 1ull << 48;
        return bits;
    }
};

}  // namespace rng
