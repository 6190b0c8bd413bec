// The first `len` numbers of a random order of all those under `count`, each computed on its own.
//
// A Feistel network permutes the points of a square that has at least `count`. A number whose image is past the count
// is sent through again. Its cycle leads back to itself, so that ends within as many turns as there are points to spare.
// The side is even, since shifts along an odd one would give only even permutations.

constexpr int ROUNDS = 24;

// A hash of x and the key, scaled to the side, is added to `to`.
INLINE u32 shifted(u32 to, u32 x, u32 key, u32 side) {
    x = (x ^ key) * 0x9E3779B1u;
    x = (x ^ x >> 15) * 0x85EBCA6Bu;
    x = (x ^ x >> 13) * 0xC2B2AE35u;
    to += __umulhi(x, side);
    return min(to, to - side);
}

extern "C" __global__ void random_order(i64* out, u64 len, u64 count, const Divisor<u64> side, u64 seed, const u64* draws) {
    __shared__ __align__(16) rng::Block keys[ROUNDS / 4];
    if (threadIdx.x < ROUNDS / 4) keys[threadIdx.x] = rng::philox(threadIdx.x, *draws, seed);
    __syncthreads();
    for (u64 i = u64(blockIdx.x) * blockDim.x + threadIdx.x; i < len; i += u64(gridDim.x) * blockDim.x) {
        u64 number = i;
        u32 column = side.split(number), row = number;
        do {
            UNROLL for (int round = 0; round < ROUNDS; round += 2) {
                row = shifted(row, column, keys[round / 4].w[round % 4], side.value);
                column = shifted(column, row, keys[round / 4].w[round % 4 + 1], side.value);
            }
            number = u64(row) * u32(side.value) + column;
        } while (number >= count);
        out[i] = number;
    }
}
