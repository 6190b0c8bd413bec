// Reduces a square matrix to blocks of one or two rows on its diagonal, with zeros below them. A real matrix stays
// real, so its eigenvalues are exactly real or exactly conjugate.
typedef Complex<Real> C;

// Balancing may multiply an element by two to this power, and so the matrix is first brought below it.
constexpr int REACH = SINGLE ? 60 : 500;

struct Range { u32 low, end; };

// Moves the rows and columns that already show an eigenvalue to the ends, and gives the range of the others. Row i
// is then what was row `origins[i]`.
INLINE Range isolate(const Room& room, Tile a, u32 n, u32* origins) {
    each(n, [&](u32 i) { origins[i] = i; });
    u32 low = 0, end = n;
    for (u32 by_columns = 0; by_columns < 2;) {
        u32 found = 0;
        each(end - low, [&](u32 at) {
            const u32 i = low + at;
            u32 j = low;
            while (j < end && (j == i || (by_columns ? a(j, i) : a(i, j)) == T())) j++;
            if (j == end) found = i + 1;
        });
        found = team_max(room, found);
        if (!found) {
            by_columns++;
            continue;
        }
        const u32 from = found - 1, to = by_columns ? low++ : --end;
        each(n, [&](u32 j) { exchange(a(from, j), a(to, j)); });
        team_sync();
        each(n, [&](u32 i) { exchange(a(i, from), a(i, to)); });
        if (member() == 0) exchange(origins[from], origins[to]);
        team_sync();
    }
    return {low, end};
}

// Divides row i and multiplies column i by `2^exponents[i]`, which start as 0, until each row of the range is about
// as large as its column. Returns whether it changed anything.
INLINE bool balance(Tile a, u32 n, Range range, int* exponents) {
    const u32 low = range.low, end = range.end;
    bool has_changed = true;
    u32 rounds = 0;
    for (; has_changed && rounds < 100; rounds++) {
        has_changed = false;
        for (u32 k = low; k < end; k++) {
            Real column = 0, row = 0;
            for (u32 i = low + lane(); i < end; i += WARP) {
                column += magnitude(a(i, k));
                row += magnitude(a(k, i));
            }
            column = lanes_sum<WARP>(column);
            row = lanes_sum<WARP>(row);
            if (column == 0 || row == 0) continue;
            const int before = exponents[k], change = op::clip(before + (ilogb(row) - ilogb(column)) / 2, -REACH, REACH) - before;
            const Real up = shifted(Real(1), change), down = shifted(Real(1), -change);
            if (!(column * up + row * down < Real(0.95) * (column + row))) continue;
            has_changed = true;
            team_sync();
            each(n, [&](u32 i) {
                if (i == k) {
                    exponents[k] = before + change;
                } else {
                    a(i, k) = times(a(i, k), up);
                    a(k, i) = times(a(k, i), down);
                }
            });
            team_sync();
        }
    }
    team_sync();
    return rounds > 1;
}

// Leaves zeros below the first subdiagonal, and the reflections that did it in `z`, from its column 1.
INLINE void reduce_to_hessenberg(Tile a, u32 n, Tile z, T* taus) {
    for (u32 k = 0; k + 1 < n; k++) {
        const u32 len = n - k - 1;
        T* const v = &z(k + 1, k + 1);
        each(len, [&](u32 i) { v[i] = a(k + 1 + i, k); });
        team_sync();
        const Reflection h = make_reflection(v, len);
        each(len, [&](u32 i) { a(k + 1 + i, k) = cast<T>(i == 0 ? h.beta : 0); });
        if (member() == 0) taus[k] = h.tau;
        reflect<false>(a.from(k + 1, k + 1), len, len, v, op::conj(h.tau));
        reflect<true>(a.from(0, k + 1), n, len, v, h.tau);
    }
}

struct Pair { C first, second; };

// The eigenvalues of a block of two rows. The second is the nearer to its last element.
INLINE Pair block_values(Tile block) {
    const T last = block(1, 1), half = times(block(0, 0) - last, Real(0.5));
    const Real above = magnitude(block(0, 1)), below = magnitude(block(1, 0));
    const Real size = fmax(fmax(magnitude(half), sqrt(above) * sqrt(below)), fmax(EPSILON * EPSILON * below, LEAST_NORMAL));
    const int exponent = ilogb(size);
    const T p = shifted(half, -exponent), product = shifted(block(0, 1), -exponent) * shifted(block(1, 0), -exponent);
    const T square = plus_product(product, p, p);
    if (!is_complex<T> && op::real(square) < 0) {
        const C value = {op::real(last + half), shifted(sqrt(-op::real(square)), exponent)};
        return {value, op::conj(value)};
    }
    const T root = op::sqrt(square), far = op::real(op::conj(p) * root) < 0 ? p - root : p + root;
    if (far == T()) return {cast<C>(last), cast<C>(last)};
    return {cast<C>(last + shifted(far, exponent)), cast<C>(last - shifted(quotient(product, far), exponent))};
}

// The direction of the first column of (A - s)(A - t), for the two shifts of a sweep over `low..=high`.
INLINE Pack<T, 3> first_column(Tile a, u32 low, u32 high, u32 stalls) {
    Pair shifts = block_values(a.from(high - 1, high - 1));
    if (stalls % 10 == 9) {
        // Shifts that have nothing to do with the matrix's symmetries, from each end in turn.
        const u32 k = stalls % 20 == 9 ? high : low + 2;
        const Real size = magnitude(a(k, k - 1)) + magnitude(a(k - 1, k - 2));
        const C middle = cast<C>(a(k, k)), away = {Real(0.75) * size, Real(0.66) * size};
        shifts = {middle + away, middle + op::conj(away)};
    } else if (!is_complex<T> && shifts.second.im == 0) {
        shifts.first = shifts.second;
    }
    const Tile top = a.from(low, low);
    const C s = cast<C>(top(0, 0)) - shifts.first, t = cast<C>(top(0, 0)) - shifts.second;
    const Real size = magnitude(t) + magnitude(top(1, 0));
    const T below = over(top(1, 0), size);
    return {{cast<T>(s * over(t, size)) + top(0, 1) * below, below * cast<T>(s + (cast<C>(top(1, 1)) - shifts.second)), below * top(2, 1)}};
}

// Applies I - tau v vᴴ to two or three elements, where v is 1, `second` and `third`.
INLINE void reflect_few(T* x, u32 stride, bool has_third, T tau, T second, T third) {
    const T x0 = x[0], x1 = x[stride], x2 = has_third ? x[2 * stride] : T();
    const T weight = -(tau * plus_product(plus_product(x0, op::conj(second), x1), op::conj(third), x2));
    x[0] = x0 + weight;
    x[stride] = plus_product(x1, second, weight);
    if (has_third) x[2 * stride] = plus_product(x2, third, weight);
}

// One of Francis's sweeps with two shifts. If there are no vectors to update, it keeps within the block.
INLINE void sweep(Tile a, u32 n, u32 low, u32 high, Pack<T, 3> x, Tile z, bool has_vectors) {
    const u32 top = has_vectors ? 0 : low, end = has_vectors ? n : high + 1;
    for (u32 k = low; k < high; k++) {
        const bool has_third = k + 1 < high;
        if (k > low) x = {{a(k, k - 1), a(k + 1, k - 1), has_third ? a(k + 2, k - 1) : T()}};
        const Reflection h = reflection(x.v[0], [&](auto term) { return term(x.v[1]) + term(x.v[2]); });
        const T second = h.of(x.v[1]), third = h.of(x.v[2]);
        each(end - k, [&](u32 j) { reflect_few(&a(k, k + j), 1, has_third, op::conj(h.tau), second, third); });
        team_sync();
        if (k > low) each(2 + has_third, [&](u32 i) { a(k + i, k - 1) = cast<T>(i == 0 ? h.beta : 0); });
        const u32 rows = min(k + 3, high) + 1 - top;
        each(rows + (has_vectors ? n : 0), [&](u32 i) {
            const Tile row = i < rows ? a.from(top + i, k) : z.from(i - rows, k);
            reflect_few(row.first, row.pitch, has_third, h.tau, op::conj(second), op::conj(third));
        });
        team_sync();
    }
}

// Iterates on a Hessenberg matrix until only blocks are left, and returns whether that came about.
INLINE bool reduce_to_blocks(Tile a, u32 n, Scale scale, Tile z, bool has_vectors) {
    u32 stalls = 0;
    for (u32 end = n; end > 0;) {
        const u32 high = end - 1;
        const Real least = floor_of(scale, stalls);
        const u32 low = last_where(0, high, [&](u32 k) {
            return magnitude(a(k, k - 1)) <= fmax(EPSILON / 2 * (magnitude(a(k - 1, k - 1)) + magnitude(a(k, k))), least);
        });
        const bool is_block = high - low < 2;
        const Pack<T, 3> x = is_block ? Pack<T, 3>() : first_column(a, low, high, stalls);
        team_sync();
        if (member() == 0 && low > 0) a(low, low - 1) = T();
        if (is_block) {
            end = low;
            stalls = 0;
        } else if (++stalls > MOST_STALLS) {
            return false;
        } else {
            sweep(a, n, low, high, x, z, has_vectors);
        }
    }
    team_sync();
    return true;
}
