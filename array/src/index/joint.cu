// The bin of x among some edges, or -1. A bin has its left edge, and the last has both. Edges that are nearly even
// need no search.
template <class Edges> INLINE i64 bin_of(f64 x, const Edges& edges, f64 scale) {
    const u32 bins = edges.shape[0] - 1;
    if (!(x >= edges(0) && x <= edges(bins))) return -1;
    u32 low = min(__double2uint_rz((x - edges(0)) * scale), bins - 1), high = bins;
    if (x >= edges(low) && x < edges(low + 1)) return low;
    for (low = 0; high - low > 1;) {
        const u32 middle = low + (high - low) / 2;
        if (edges(middle) <= x) low = middle;
        else high = middle;
    }
    return low;
}
