// What the kernels over a sorted array share. It follows order.cu.

template <class T> INLINE Item item(T x) { return from_bytes<Item>(&x); }

// How many elements come before `value`. With `right`, its equals do too.
template <class Sorted, class T> INLINE i64 search(const Sorted& sorted, T value, bool right) {
    // A place of 1 puts the value after its equals.
    Rank rank = Rank::of(item(value), right);
    // All threads take the same number of steps.
    u64 low = 0;
    for (u64 left = sorted.shape[0] + 1; left > 1;) {
        const u64 half = left / 2;
        if (Rank::of(item(sorted(low + half - 1))) < rank) low += half;
        left -= half;
    }
    return low;
}

// Whether an element is the first of a run of equal ones. Whatever has a NaN in it counts as one value.
template <class Sorted> INLINE bool is_first(const Sorted& sorted, i64 at) {
    if (at == 0) return true;
    Item before = item(sorted(at - 1));
    return Rank::of(before) < Rank::of(item(sorted(at))) && !(PARTS == 2 && nans(before));
}
