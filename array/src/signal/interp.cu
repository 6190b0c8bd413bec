// The value at x of the lines through some points, of which there is at least one. It stays within them whatever
// their order.
template <class Points> INLINE f64 interpolated(f64 x, const Points& places, const Points& heights) {
    auto place = [&](u64 j) { return f64(wide(places(j))); };
    auto height = [&](u64 j) { return f64(wide(heights(j))); };
    // The last point that is not beyond x, or else the first.
    const auto own = wide(cast<decltype(places(0))>(x));
    u64 j = 0;
    for (u64 left = places.shape[0]; left > 1;) {
        const u64 half = left / 2;
        if (wide(places(j + half)) <= own) j += half;
        left -= half;
    }
    if (x != x) return x;
    if (x <= place(j) || j + 1 == places.shape[0]) return height(j);
    const f64 slope = (height(j + 1) - height(j)) / (place(j + 1) - place(j));
    // An infinite height makes NaN from one end, and perhaps not from the other.
    f64 y = slope * (x - place(j)) + height(j);
    if (y != y) y = slope * (x - place(j + 1)) + height(j + 1);
    return y != y && height(j) == height(j + 1) ? height(j) : y;
}
