// Philox4x32-10 (Salmon, Moraes, Dror and Shaw, 2011).

namespace rng {

struct Block { u32 w[4]; };

INLINE Block philox(u64 index, u64 draw, u64 seed) {
    u32 a = u32(index), b = u32(index >> 32), c = u32(draw), d = u32(draw >> 32);
    u32 k0 = u32(seed), k1 = u32(seed >> 32);
#pragma unroll
    for (int round = 0; round < 10; round++) {
        u64 p = u64(a) * 0xD2511F53u, q = u64(c) * 0xCD9E8D57u;
        a = u32(q >> 32) ^ b ^ k0;
        b = u32(q);
        c = u32(p >> 32) ^ d ^ k1;
        d = u32(p);
        k0 += 0x9E3779B9u;
        k1 += 0xBB67AE85u;
    }
    return Block{{a, b, c, d}};
}

INLINE u64 pair(const Block& bits, int i) {
    return u64(bits.w[2 * i + 1]) << 32 | bits.w[2 * i];
}

}  // namespace rng
