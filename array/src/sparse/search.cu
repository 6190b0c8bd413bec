// Searches in a CSR structure that is known to be valid. `at(k)` gives element k of the offsets or the indices.

// The first place from `low` to `high` whose element is not under `value`, or else `high`.
template <class At> INLINE i64 first_not_under(const At& at, i64 low, i64 high, i64 value) {
    while (low < high) {
        i64 middle = (low + high) / 2;
        if (at(middle) < value) low = middle + 1;
        else high = middle;
    }
    return low;
}

template <class Offsets> INLINE i64 row_of(const Offsets& offsets, i64 entry) {
    return first_not_under(offsets, 1, offsets.shape[0] - 1, entry + 1) - 1;
}

constexpr i64 SPAN = 64;

// The same in a few steps, given the row of every SPANth entry.
template <class Offsets> INLINE i64 row_of(const Offsets& offsets, const Offsets& landmarks, u64 entry) {
    return first_not_under(offsets, landmarks(entry / SPAN) + 1, landmarks(entry / SPAN + 1) + 1, entry + 1) - 1;
}

// The first entry of a row that is not left of a column, or else the row's end.
template <class Offsets, class Indices> INLINE i64 entry_from(const Offsets& offsets, const Indices& indices, i64 row, i64 column) {
    return first_not_under(indices, offsets(row), offsets(row + 1), column);
}

// The element at a place in the matrix, which is 0 unless it is stored.
template <class Offsets, class Indices, class Values>
INLINE auto element_at(const Offsets& offsets, const Indices& indices, const Values& values, i64 row, i64 column) {
    typedef decltype(wide(values(0))) T;
    i64 entry = entry_from(offsets, indices, row, column);
    return entry < offsets(row + 1) && indices(entry) == column ? T(values(entry)) : cast<T>(0);
}
