// The structure of a Kronecker product, whose inner matrix has `count` entries. It follows search.cu.
//
// Row r of the outer matrix and row s of the inner one make a row that has each pair of their entries.

// The first entry of a row of the product, or of the one past the last.
template <class Outer, class Inner> INLINE i64 start_of(const Outer& outer, const Inner& inner, i64 count, i64 row) {
    if (count == 0) return 0;
    const i64 inner_rows = inner.shape[0] - 1, r = row / inner_rows, s = row - r * inner_rows;
    return outer(r) * count + (s > 0 ? i64(outer(r + 1) - outer(r)) * inner(s) : 0);
}

struct Pair { i64 outer, inner; };

template <class Outer, class Inner> INLINE Pair pair_of(const Outer& outer, const Inner& inner, i64 count, i64 entry) {
    // No number here is over that of the product's entries, and narrow divisions are the cheaper.
    typedef decltype(op::wrapping(outer(0))) N;
    const i64 r = row_of(outer, N(entry) / N(count));
    const N outer_len = outer(r + 1) - outer(r), in_band = entry - outer(r) * count;
    const i64 s = row_of(inner, in_band / outer_len);
    const N inner_len = inner(s + 1) - inner(s), in_row = in_band - outer_len * inner(s);
    return {i64(outer(r) + in_row / inner_len), i64(inner(s) + in_row % inner_len)};
}
