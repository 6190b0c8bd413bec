// Splits each row around the element of one rank, without sorting it. That element's key is found a byte at a time,
// from counts of the elements that agree with it so far. Then the lesser, the equal and the greater are written in
// turn, each kind in its own order. It follows order.cu, and elements have one part.

constexpr u32 PASSES = sizeof(Bits), MOST_WARPS = 32;

struct Job {
    const Item* in;
    u64 len, rank;
    u64 kept;     // The first so many of each row are written.
    u64 falling;  // All ones, to reverse the order.
    u64 tile_len, tiles;
    Item* values;
    i64* places;

    INLINE Bits key_of(const Item& x) const { return key(x.part[0]) ^ Bits(falling); }
};

// The elements whose keys have `prefix` under `mask` count as equal.
struct Cut {
    u64 less, equal;
    Bits prefix, mask;

    INLINE u32 kind(Bits key) const { return ((key & mask) >= prefix) + ((key & mask) > prefix); }
    // Whether the rest of the key would change nothing.
    INLINE bool is_settled(const Job& job) const { return equal == 1 || (job.kept < job.len && less + equal == job.kept); }
};

INLINE u32 shift_of(u32 pass) { return 8 * (PASSES - 1 - pass); }

// Calls `visit` on the keys of a run, in any order.
template <class Visit> INLINE void each_key(const Job& job, const Item* run, u32 len, Visit visit) {
    _Pragma("unroll 1") for (u32 first = threadIdx.x; first < len; first += EACH * blockDim.x) {
        Item x[EACH];
        UNROLL for (int e = 0; e < EACH; e++) x[e] = run[min(first + e * blockDim.x, len - 1)];
        UNROLL for (int e = 0; e < EACH; e++) {
            if (first + e * blockDim.x < len) visit(job.key_of(x[e]));
        }
    }
}

INLINE void count_digits(const Job& job, const Item* run, u32 len, const Cut& cut, u32 pass, u32* counts) {
    for (u32 digit = threadIdx.x; digit < 256; digit += blockDim.x) counts[digit] = 0;
    __syncthreads();
    each_key(job, run, len, [&](Bits key) {
        if ((key & cut.mask) == cut.prefix) atomicAdd(&counts[u32(key >> shift_of(pass)) & 255], 1);
    });
    __syncthreads();
}

// The cut with one more byte. The whole block calls it.
template <class Count> INLINE Cut narrowed(const Job& job, Cut cut, u32 pass, const Count* counts) {
    __shared__ Cut next;
    if (threadIdx.x < 32) {
        Count own[8], total = 0;
        UNROLL for (int d = 0; d < 8; d++) total += own[d] = counts[threadIdx.x * 8 + d];
        Count upto = total;
        UNROLL for (u32 distance = 1; distance < 32; distance *= 2) {
            const Count below = __shfl_up_sync(~0u, upto, distance);
            if (threadIdx.x >= distance) upto += below;
        }
        // No digit has the rank if another thread changed the input between two passes.
        if (threadIdx.x == 0) next = cut;
        __syncwarp();
        u64 less = cut.less + (upto - total);
        UNROLL for (int d = 0; d < 8; d++) {
            const Bits digit = Bits(threadIdx.x * 8 + d) << shift_of(pass), byte = Bits(255) << shift_of(pass);
            if (job.rank - less < own[d]) next = {less, own[d], Bits(cut.prefix | digit), Bits(cut.mask | byte)};
            less += own[d];
        }
    }
    __syncthreads();
    cut = next;
    __syncthreads();
    return cut;
}

// Writes each kind of the elements from `start` of a row to the places from `next` up to `end`.
INLINE void distribute(const Job& job, u64 row, u64 start, u32 len, const Cut& cut, u64 (&next)[3], const u64 (&end)[3]) {
    __shared__ u32 totals[2][MOST_WARPS];
    const u32 warp = threadIdx.x / 32, lane = threadIdx.x % 32, before = (1u << lane) - 1;
    const Item* run = job.in + row * job.len + start;
    u32 turn = 0;
    _Pragma("unroll 1") for (u32 chunk = 0; chunk < len; chunk += EACH * blockDim.x, turn ^= 1) {
        const u32 first = chunk + warp * 32 * EACH + lane;
        Item x[EACH];
        UNROLL for (int e = 0; e < EACH; e++) x[e] = run[min(first + e * 32, len - 1)];
        // A tally has the lesser in its low half and the equal in its high one.
        u32 kind[EACH], ahead[EACH], tally = 0;
        UNROLL for (int e = 0; e < EACH; e++) {
            kind[e] = first + e * 32 < len ? cut.kind(job.key_of(x[e])) : 3;
            const u32 less = __ballot_sync(~0u, kind[e] == 0), equal = __ballot_sync(~0u, kind[e] == 1);
            ahead[e] = tally + __popc(less & before) + (__popc(equal & before) << 16);
            tally += __popc(less) + (__popc(equal) << 16);
        }
        if (lane == 0) totals[turn][warp] = tally;
        __syncthreads();
        u32 upto = lane < blockDim.x / 32 ? totals[turn][lane] : 0;
        UNROLL for (u32 distance = 1; distance < 32; distance *= 2) {
            const u32 below = __shfl_up_sync(~0u, upto, distance);
            if (lane >= distance) upto += below;
        }
        const u32 earlier = __shfl_sync(~0u, upto, warp) - tally, all = __shfl_sync(~0u, upto, 31);
        UNROLL for (int e = 0; e < EACH; e++) {
            if (kind[e] == 3 || (kind[e] == 2 && next[2] >= job.kept)) continue;
            const u32 less = (earlier + ahead[e]) & 0xffff, equal = (earlier + ahead[e]) >> 16;
            const u32 greater = first + e * 32 - chunk - less - equal;
            const u64 to = kind[e] == 0 ? next[0] + less : kind[e] == 1 ? next[1] + equal : next[2] + greater;
            if (to >= job.kept || to >= (kind[e] == 0 ? end[0] : kind[e] == 1 ? end[1] : end[2])) continue;
            if (job.values) job.values[row * job.kept + to] = x[e];
            if (job.places) job.places[row * job.kept + to] = start + first + e * 32;
        }
        next[0] += all & 0xffff;
        next[1] += all >> 16;
        next[2] += EACH * blockDim.x - (all & 0xffff) - (all >> 16);
    }
}

#if WHOLE_ROWS

extern "C" __global__ void __launch_bounds__(32 * MOST_WARPS) select_in_rows(const Job job) {
    __shared__ u32 counts[256];
    Cut cut = {0, job.len, 0, 0};
    _Pragma("unroll 1") for (u32 pass = 0; pass < PASSES && !cut.is_settled(job); pass++) {
        count_digits(job, job.in + blockIdx.x * job.len, job.len, cut, pass, counts);
        cut = narrowed(job, cut, pass, counts);
    }
    u64 next[3] = {0, cut.less, cut.less + cut.equal};
    distribute(job, blockIdx.x, 0, job.len, cut, next, {next[1], next[2], job.len});
}

#else

// A block has one tile of a row. The first PASSES stages add to `digits`, which is [row, pass, digit]. The next counts
// the kinds into `kinds`, which is [row, kind, tile], and the last is given the running sum of that.
extern "C" __global__ void __launch_bounds__(32 * MOST_WARPS)
select_in_tiles(const Job job, u32 stage, u64* digits, u64* kinds) {
    __shared__ u32 counts[256];
    const u64 row = blockIdx.x / u32(job.tiles), tile = blockIdx.x % u32(job.tiles), start = tile * job.tile_len;
    const u32 len = min(job.len - start, job.tile_len);
    const Item* run = job.in + row * job.len + start;
    digits += row * PASSES * 256;
    Cut cut = {0, job.len, 0, 0};
    _Pragma("unroll 1") for (u32 pass = 0; pass < min(stage, PASSES) && !cut.is_settled(job); pass++) {
        cut = narrowed(job, cut, pass, digits + pass * 256);
    }
    auto entry = [&](u32 kind) { return (row * 3 + kind) * job.tiles + tile; };
    if (stage < PASSES) {
        if (cut.is_settled(job)) return;
        count_digits(job, run, len, cut, stage, counts);
        for (u32 digit = threadIdx.x; digit < 256; digit += blockDim.x) {
            if (counts[digit]) atomicAdd(&digits[stage * 256 + digit], u64(counts[digit]));
        }
    } else if (stage == PASSES) {
        if (threadIdx.x < 2) counts[threadIdx.x] = 0;
        __syncthreads();
        u32 less = 0, equal = 0;
        each_key(job, run, len, [&](Bits key) { less += cut.kind(key) == 0, equal += cut.kind(key) == 1; });
        if (less) atomicAdd(&counts[0], less);
        if (equal) atomicAdd(&counts[1], equal);
        __syncthreads();
        if (threadIdx.x < 3) kinds[entry(threadIdx.x)] = threadIdx.x < 2 ? counts[threadIdx.x] : len - counts[0] - counts[1];
    } else {
        u64 next[3], end[3];
        bool has_any = false;
        UNROLL for (u32 kind = 0; kind < 3; kind++) {
            next[kind] = (entry(kind) > 0 ? kinds[entry(kind) - 1] : 0) - row * job.len;
            end[kind] = kinds[entry(kind)] - row * job.len;
            has_any |= next[kind] < min(end[kind], job.kept);
        }
        if (has_any) distribute(job, row, start, len, cut, next, end);
    }
}

#endif
