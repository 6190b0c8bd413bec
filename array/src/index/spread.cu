// Stores values in turn at what a mask marks. Each warp has a span of the mask, whose marks select.cu has counted.

extern "C" __global__ void __launch_bounds__(THREADS)
fill_marked(const Target target, const Values values, const u8* mask, const u64* counts, u64 spans, volatile u64* fault) {
    typedef Target::I Index;
    constexpr int ROWS = SPAN / 32;
    const Index span = Index(blockIdx.x) * (THREADS / 32) + threadIdx.x / 32, start = span * SPAN, n = target.size0;
    if (start >= n) return;
    const unsigned lane = threadIdx.x % 32;
    const u64 given = values.size0;
    if (!CYCLIC && counts[spans - 1] != given) {
        if (fault && span == 0) *fault = counts[spans - 1] + 1;
        return;
    }
    Index next = span > 0 ? counts[span - 1] : 0;
    if (next == counts[span]) return;
    u8 marked[ROWS];
    Values::Loaded<1> x[ROWS];
    UNROLL for (int i = 0; i < ROWS; i++) marked[i] = start + i * 32 + lane < n ? mask[start + i * 32 + lane] : 0;
    UNROLL for (int i = 0; i < ROWS; i++) {
        const unsigned marks = __ballot_sync(~0u, marked[i]);
        Index from = next + __popc(marks & ((1u << lane) - 1));
        if (CYCLIC && from >= given) from %= Index(given);
        // Another thread may have changed the mask since it was counted. Without a mark, a lane loads the first.
        x[i] = values.load<1>(values.at0(marked[i] && from < given ? from : 0));
        next += __popc(marks);
    }
    UNROLL for (int i = 0; i < ROWS; i++) {
        if (marked[i]) target.put(target.at0(start + i * 32 + lane), values.compute(x[i]).v[0]);
    }
}
