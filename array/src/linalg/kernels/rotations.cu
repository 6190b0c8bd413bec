// Implicit QR iteration on a real matrix with a diagonal `d` and one beside it, `e`. One thread chases each bulge
// down, and lists its rotations. The others apply those to the vectors while it goes on to the next sweep.
struct Rotation { Real c, s; };

// Takes (f, g) to (length, 0).
INLINE Rotation rotation(Real f, Real g, Real& length) {
    Real sum = f * f + g * g, back = 1;
    if (needs_rescue(sum)) {
        const Real scale = rescue(sum);
        back = 1 / scale;
        f *= scale;
        g *= scale;
        sum = f * f + g * g;
        if (sum == 0) {
            length = 0;
            return {1, 0};
        }
    }
    Real inverse = rsqrt(sum);
    // A step of Newton's method, since any bias here would add up in the lengths of the vectors.
    if (SINGLE) inverse = fma(inverse / 2, fma(-sum * inverse, inverse, Real(1)), inverse);
    length = sum * inverse * back;
    return {f * inverse, g * inverse};
}

// Applies rotation k to elements k and k + 1 of a row, for each k in `low..high`.
INLINE void rotate_row(Tile row, const Rotation* rotations, u32 low, u32 high) {
    constexpr u32 BATCH = ON_CHIP || sizeof(T) == 16 ? 4 : 32 / sizeof(T) * 2;
    T carried = row(0, low);
    auto turn = [&](u32 k, Rotation g, T next) {
        row(0, k) = plus_product(times(carried, g.c), g.s, next);
        carried = plus_product(times(next, g.c), -g.s, carried);
    };
    _Pragma("unroll 1") for (u32 start = low; start < high; start += BATCH) {
        T next[BATCH];
        UNROLL for (u32 k = 0; k < BATCH; k++) next[k] = row(0, min(start + k + 1, high));
        UNROLL for (u32 k = 0; k < BATCH; k++) {
            if (start + k < high) turn(start + k, rotations[start + k], next[k]);
        }
    }
    row(0, high) = carried;
}

// Iterates until `e` is negligible, and returns whether it came to be. The first warp calls `sweep` on an unreduced
// block `low..=high`, and then some thread calls `apply` with that block for each of `rows`. Sweeps take turns
// between two lists of rotations.
template <class Sweep, class Apply>
INLINE bool iterate(const Room& room, Scale scale, const Real* d, Real* e, u32 n, u32 rows, Sweep sweep, Apply apply) {
    u32 low = 0, high = n - 1, stalls = 0;
    team_sync();
    for (u32 turn = 0;; turn ^= 1) {
        u32* const message = room.words() + 4 * turn;
        if (member() < WARP) {
            const Real least = floor_of(scale, stalls);
            auto splits = [&](u32 k) { return fabs(e[k - 1]) <= fmax(EPSILON / 2 * (fabs(d[k - 1]) + fabs(d[k])), least); };
            const u32 end = last_where(0, high, [&](u32 k) { return !splits(k); }), start = last_where(0, end, splits);
            stalls = start == low && end == high ? stalls + 1 : 0;
            low = start;
            high = end;
            warp_sync();
            if (member() == 0) {
                if (low > 0) e[low - 1] = 0;
                message[0] = low;
                message[1] = high;
                message[2] = stalls;
            }
            if (high > 0) sweep(turn, low, high, least);
        }
        team_sync();
        const u32 start = message[0], end = message[1];
        if (end == 0 || message[2] > MOST_STALLS) return end == 0;
        // The first warp has rows only if the others have too many.
        for (u32 row = team_size() - 1 - member(); row < rows; row += team_size()) apply(turn, row, start, end);
    }
}

// Lists the places of n keys in rising order of `key`.
template <class Key> INLINE void sort_places(u32* order, u32 n, Key key) {
    each(n, [&](u32 j) { order[j] = j; });
    team_sync();
    each(n, [&](u32 j) {
        const Real own = key(j);
        u32 before = 0;
        for (u32 i = 0; i < n; i++) before += key(i) < own || (key(i) == own && i < j);
        order[before] = j;
    });
    team_sync();
}
