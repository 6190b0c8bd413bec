// Reduces each line of a sparse matrix with `reducer0::Op`, at one cost whatever the lines' lengths.
//
// Lay out each line's entries and then a mark for its end. A block takes a TILE of that list, so it has a bounded
// number of entries and of lines. It finishes the lines that end in its tile, except the first, which may have begun
// earlier. That one's state goes to `heads`, and that of the entries after the last mark to `tails`. A second kernel
// joins them. There are no atomics, so the order of the joins follows from the structure alone.

typedef reducer0::Op Op;
typedef reducer0::Out Out;
typedef Op::State State;

// What the elements that are not stored add to a line: `Zeros` of fold.rs.
enum { NOTHING, ONE_ZERO, FIRST_ZERO, EVERY_ZERO };

struct Lines {
    const I* offsets;
    // If ORDERED, the value of each entry.
    const I* order;
    // For FIRST_ZERO, the place of each entry in its line.
    const I* places;
    i64 count, entries, width;
    f64 parameter;

    INLINE i64 place(i64 entry) const { return ZEROS == FIRST_ZERO ? i64(places[entry]) : 0; }

    INLINE State zero_at(i64 place) const {
        const T zero[1] = {cast<T>(0)};
        return Op::fold(zero, 1, [=](int) { return place; }, parameter);
    }

    // The result of the line whose entries are these.
    INLINE Out finish(State state, i64 start, i64 stored) const {
        if (ZEROS == ONE_ZERO && stored < width) state = Op::join(state, zero_at(0));
        if (ZEROS == FIRST_ZERO && stored < width) {
            // Entry k is at place k until the first gap, and beyond it from there on.
            state = Op::join(state, zero_at(first_not_under([&](i64 k) { return place(start + k) - k; }, 0, stored, 1)));
        }
        if (ZEROS == EVERY_ZERO && stored < width) {
            const i64 missing = width - stored;
            const State one = zero_at(0);
            State zeros = one;
            for (int bit = 62 - __clzll(missing); bit >= 0; bit--) {
                zeros = Op::join(zeros, zeros);
                if (missing >> bit & 1) zeros = Op::join(zeros, one);
            }
            state = Op::join(state, zeros);
        }
        return cast<Out>(Op::finish(state, f64(width), parameter));
    }
};

#if !JOIN

constexpr int BATCH = 4;

// The number of lines whose marks come before `position`. A whole warp calls it, and makes 32 probes at a time.
INLINE i64 ended_before(const Lines& lines, i64 position) {
    i64 low = max(position - lines.entries, i64(0)), high = min(position, lines.count);
    while (low < high) {
        const i64 step = (high - low + 31) / 32, probe = low + (threadIdx.x % 32 + 1) * step - 1;
        low += step * __popc(__ballot_sync(WARP, probe < high && lines.offsets[probe + 1] + probe < position));
        high = min(high, low + step - 1);
    }
    return low;
}

// Threads that read lines of one length would otherwise meet in a bank.
INLINE unsigned padded(unsigned at) { return at + at / 32; }

extern "C" __global__ void __launch_bounds__(THREADS)
sparse_fold(Lines lines, const T* values, i64* firsts, State* heads, State* tails, Out* result) {
    __shared__ T staged[TILE + TILE / 32];
    __shared__ u16 ends[TILE];
    __shared__ i64 bounds[2];
    const i64 begin = i64(blockIdx.x) * TILE, end = min(begin + TILE, lines.count + lines.entries);
    if (threadIdx.x < 64) {
        const i64 ended = ended_before(lines, threadIdx.x < 32 ? begin : end);
        if (threadIdx.x % 32 == 0) bounds[threadIdx.x / 32] = ended;
    }
    __syncthreads();
    const i64 first_line = bounds[0], first_entry = begin - first_line;
    const unsigned marks = bounds[1] - first_line, entries = end - begin - marks;

    T loaded[TILE / THREADS];
    UNROLL for (int k = 0; k < TILE / THREADS; k++) {
        const unsigned at = k * THREADS + threadIdx.x;
        if (at < entries) loaded[k] = values[ORDERED ? i64(lines.order[first_entry + at]) : first_entry + at];
    }
    _Pragma("unroll 4") for (unsigned mark = threadIdx.x; mark < marks; mark += THREADS) {
        ends[mark] = lines.offsets[first_line + mark + 1] - first_entry;
    }
    UNROLL for (int k = 0; k < TILE / THREADS; k++) {
        const unsigned at = k * THREADS + threadIdx.x;
        if (at < entries) staged[padded(at)] = loaded[k];
    }
    if (threadIdx.x == 0) firsts[blockIdx.x] = marks > 0 ? first_line : -1;
    __syncthreads();

    // A piece is the entries before a mark, or after the last. Neighbouring threads share one if they are long.
    const unsigned shift = min(31 - __clz(entries / (marks + 1) / (2 * BATCH) | 1), 5), lanes = 1 << shift;
    const unsigned lane = threadIdx.x & (lanes - 1), in_warp = threadIdx.x % 32 >> shift;
    for (unsigned piece = threadIdx.x >> shift; piece - in_warp <= marks; piece += THREADS >> shift) {
        const unsigned start = piece > marks ? entries : piece > 0 ? ends[piece - 1] : 0;
        const unsigned stop = piece < marks ? ends[piece] : entries;
        State state = Op::identity();
        for (unsigned at = start + lane; at < stop; at += BATCH * lanes) {
            const int count = min((stop - at + lanes - 1) >> shift, unsigned(BATCH));
            T x[BATCH];
            UNROLL for (int k = 0; k < BATCH; k++) x[k] = staged[padded(k < count ? at + k * lanes : at)];
            auto place = [&](int k) { return lines.place(first_entry + at + k * lanes); };
            state = Op::join(state, Op::fold(x, count, place, lines.parameter));
        }
        for (unsigned bit = 1; bit < lanes; bit *= 2) state = Op::join(state, from_partner(state, bit));
        if (lane > 0 || piece > marks) continue;
        if (piece == marks) tails[blockIdx.x] = state;
        else if (piece == 0) heads[blockIdx.x] = state;
        else result[first_line + piece] = lines.finish(state, first_entry + start, stop - start);
    }
}

#else

// A warp finishes the first line that ends in a tile.
extern "C" __global__ void __launch_bounds__(THREADS)
sparse_join(Lines lines, i64 tiles, const i64* firsts, const State* heads, const State* tails, Out* result) {
    const i64 tile = i64(blockIdx.x) * (THREADS / 32) + threadIdx.x / 32, lane = threadIdx.x % 32;
    const i64 line = tile < tiles ? firsts[tile] : -1;
    if (line < 0) return;
    const i64 start = lines.offsets[line], stop = lines.offsets[line + 1];
    State state = lane == 0 ? heads[tile] : Op::identity();
    _Pragma("unroll 8") for (i64 earlier = (start + line) / TILE + lane; earlier < tile; earlier += 32) {
        state = Op::join(state, tails[earlier]);
    }
    for (unsigned bit = 1; bit < 32; bit *= 2) state = Op::join(state, from_partner(state, bit));
    if (lane == 0) result[line] = lines.finish(state, start, stop - start);
}

#endif
