// The distributions that have the same bits on every device.
//
// The host defines `Item`, `ITEMS` (how many come from one block of 128 bits) and `DRAW`. Every
// floating-point step is one IEEE operation with its rounding stated, so no device or compiler can differ.

namespace rng {

struct Range { u64 low, last; };  // `last` is the number of values, less one

INLINE float times(float x, float y) { return __fmul_rn(x, y); }
INLINE double times(double x, double y) { return __dmul_rn(x, y); }
INLINE float fused(float x, float y, float z) { return __fmaf_rn(x, y, z); }
INLINE double fused(double x, double y, double z) { return __fma_rn(x, y, z); }
INLINE float over(float x, float y) { return __fdiv_rn(x, y); }
INLINE double over(double x, double y) { return __ddiv_rn(x, y); }
INLINE float root(float x) { return __fsqrt_rn(x); }
INLINE double root(double x) { return __dsqrt_rn(x); }

// A multiple of 2^-DIGITS below 1, which the type holds exactly.
template <class Item>
INLINE void uniform(const Block& bits, Range, Item* out) {
    constexpr int DIGITS = sizeof(Item) == 8 ? 53 : sizeof(Item) == 4 ? 24 : is_same<Item, f16> ? 11 : 8;
#pragma unroll
    for (int i = 0; i < ITEMS; i++) {
        if constexpr (DIGITS > 32) {
            out[i] = times(double(pair(bits, i) >> (64 - DIGITS)), 1.0 / (1ull << DIGITS));
        } else {
            out[i] = cast<Item>(times(float(bits.w[i] >> (32 - DIGITS)), 1.0f / (1u << DIGITS)));
        }
    }
}

template <class Item>
INLINE void words(const Block& bits, Range, Item* out) {
    out[0] = pair(bits, 0), out[1] = pair(bits, 1);
}

// The top of a random fraction times the number of values. The fraction has at least 32 bits to spare.
template <class Item>
INLINE void integers(const Block& bits, Range range, Item* out) {
    u64 count = range.last + 1;
    if constexpr (ITEMS == 2) {
        out[0] = Item(range.low + __umul64hi(pair(bits, 0), count));
        out[1] = Item(range.low + __umul64hi(pair(bits, 1), count));
    } else {
        u64 high = pair(bits, 1), middle = high * count;
        u64 carry = middle + __umul64hi(pair(bits, 0), count) < middle;
        out[0] = Item(range.low + (count == 0 ? high : __umul64hi(high, count) + carry));
    }
}

// The Box-Muller transform. The radius comes from `first`. The top three bits of `second` choose an eighth
// of the circle, and the rest an angle within it, which keeps the series short.
template <typename F, typename U, int TERMS>
INLINE void box_muller(U first, U second, F& x, F& y) {
    const int BITS = 8 * sizeof(U);
    // The fraction (first | 1) / 2^BITS, rounded, is m * 2^-zeros, with m within a factor of sqrt(2) of 1.
    int zeros = BITS == 32 ? __clz(u32(first) | 1) : __clzll(u64(first) | 1);
    const F unit = F(0.5) / F(U(1) << (BITS - 1));
    F m = times(F(U((first | 1) << zeros)), unit);
    if (m < F(0.7071067811865476)) m = times(m, F(2)), zeros++;
    F s = over(fused(m, F(1), F(-1)), fused(m, F(1), F(1))), z = times(s, s), series = 0;
#pragma unroll
    for (int k = TERMS; k >= 0; k--) series = fused(series, z, F(-4.0 / (2 * k + 1)));
    F radius = root(fused(F(zeros), F(1.3862943611198906), times(s, series)));

    F angle = times(F(U(second << 3 | 4)), F(0.7853981633974483) * unit), square = times(angle, angle);
    F sine = 1, cosine = 1;
#pragma unroll
    for (int k = TERMS; k >= 1; k--) {
        sine = fused(times(square, F(-1.0 / (2 * k * (2 * k + 1)))), sine, F(1));
        cosine = fused(times(square, F(-1.0 / (2 * k * (2 * k - 1)))), cosine, F(1));
    }
    sine = times(sine, angle);
    u32 eighth = u32(second >> (BITS - 3));
    x = times(eighth & 4 ? -radius : radius, eighth & 1 ? sine : cosine);
    y = times(eighth & 2 ? -radius : radius, eighth & 1 ? cosine : sine);
}

template <class Item>
INLINE void normal(const Block& bits, Range, Item* out) {
    if constexpr (sizeof(Item) == 8) {
        double x, y;
        box_muller<double, u64, 10>(pair(bits, 0), pair(bits, 1), x, y);
        out[0] = x, out[1] = y;
    } else {
#pragma unroll
        for (int i = 0; i < 4; i += 2) {
            float x, y;
            box_muller<float, u32, 5>(bits.w[i], bits.w[i + 1], x, y);
            out[i] = cast<Item>(x), out[i + 1] = cast<Item>(y);
        }
    }
}

struct alignas(sizeof(Item) * ITEMS) Items { Item at[ITEMS]; };

// `out` starts an allocation, so it is aligned for `Items`.
extern "C" __global__ void random_fill(Item* out, u64 len, const u64* draws, u64 seed, u64 low, u64 last) {
    u64 draw = *draws, step = u64(gridDim.x) * blockDim.x;
    for (u64 block = u64(blockIdx.x) * blockDim.x + threadIdx.x; block * ITEMS < len; block += step) {
        Items items;
        DRAW(philox(block, draw, seed), Range{low, last}, items.at);
        if (block * ITEMS + ITEMS <= len) {
            reinterpret_cast<Items*>(out)[block] = items;
        } else {
#pragma unroll
            for (int i = 0; i < ITEMS; i++) {
                if (block * ITEMS + i < len) out[block * ITEMS + i] = items.at[i];
            }
        }
    }
}

}  // namespace rng
