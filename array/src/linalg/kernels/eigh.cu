// Eigenvalues and vectors of Hermitian matrices, from their lower halves.

// A = Hᴴ A H, for a Hermitian A of side `len` that is stored in full. `work` has room for a vector.
INLINE void reflect_both_sides(Tile a, u32 len, const T* v, T tau, T* work) {
    each_line<DOWN>(len, len, [&](u32 j, u32 first, u32 end) {
        T dot = T();
        _Pragma("unroll 4") for (u32 i = first; i < end; i += DOWN) dot = plus_product(dot, op::conj(a(i, j)), v[i]);
        dot = lanes_sum<DOWN>(dot);
        if (first == 0 && j < len) work[j] = tau * dot;
    });
    team_sync();
    T dot = T();
    for (u32 i = lane(); i < len; i += WARP) dot = plus_product(dot, op::conj(work[i]), v[i]);
    const T weight = times(tau * lanes_sum<WARP>(dot), Real(-0.5));
    team_sync();
    each(len, [&](u32 i) { work[i] = plus_product(work[i], weight, v[i]); });
    team_sync();
    each_line<DOWN>(len, len, [&](u32 j, u32 first, u32 end) {
        if (j >= len) return;
        const T by_v = -op::conj(work[j]), by_work = -op::conj(v[j]);
        update<DOWN>(&a(0, j), 1, first, end, [&](u32 i, T x) { return plus_product(plus_product(x, v[i], by_v), work[i], by_work); });
    });
    team_sync();
}

// One sweep with Wilkinson's shift.
INLINE void chase(Real* d, Real* e, u32 low, u32 high, Rotation* rotations) {
    const Real half = (d[high - 1] - d[high]) / 2, last = e[high - 1];
    Real length;
    rotation(half, last, length);
    const Real shift = d[high] - last * (last / (half + copysign(length, half)));
    Real diagonal = d[low], beside = e[low], lead = diagonal - shift, bulge = beside;
    for (u32 k = low; k < high; k++) {
        const Real below = d[k + 1], next = e[k + 1];
        const Rotation g = rotation(lead, bulge, length);
        rotations[k] = g;
        if (k > low) e[k - 1] = length;
        const Real mixed = (below - diagonal) * g.s + 2 * beside * g.c;
        d[k] = diagonal + g.s * mixed;
        diagonal = below - g.s * mixed;
        lead = g.c * mixed - beside;
        bulge = g.s * next;
        beside = g.c * next;
    }
    d[high] = diagonal;
    e[high - 1] = lead;
}

// The vectors may be left out. The tile has a column to spare, so that each reflection is made where its product needs it.
extern "C" __global__ TEAM_KERNEL stack_eigh(Room room, Stack matrices, u32 is_conjugated, u32 n, Real* values,
                                             Stack all_vectors, i32* statuses) {
    const u64 matrix = team_index();
    if (matrix >= room.count) return;
    const Stack source = matrices.matrix(matrix), vectors = all_vectors.matrix(matrix);
    const Tile z = room.tile(0), a = z.from(0, 1);
    Real *const d = room.vector<Real>(0, n), *const e = room.vector<Real>(1, n);
    T *const taus = room.vector(2, n), *const work = room.vector(3, n);
    Rotation* const rotations = room.vector<Rotation>(2, n);

    each_element(source, n, n, [&](u32 i, u32 j) {
        if (i < j) return;
        const T given = source(i, j), x = i == j ? cast<T>(op::real(given)) : is_conjugated ? op::conj(given) : given;
        a(j, i) = op::conj(x);
        a(i, j) = x;
    });
    team_sync();
    const Scale scale = bring_into_range(room, a, n, n);
    if (!scale.is_finite) {
        if (member() == 0) statuses[matrix] = NOT_FINITE;
        return;
    }
    for (u32 k = 0; k + 1 < n; k++) {
        const Reflection h = make_reflection(&a(k + 1, k), n - k - 1);
        if (member() == 0) {
            taus[k] = h.tau;
            e[k] = h.beta;
        }
        if (h.tau != T()) reflect_both_sides(a.from(k + 1, k + 1), n - k - 1, &a(k + 1, k), h.tau, work);
    }
    each(n, [&](u32 k) { d[k] = op::real(a(k, k)); });
    if (member() == 0) e[n - 1] = 0;
    if (all_vectors.first) form_bordered_product(z, n, taus);

    auto sweep = [&](u32 turn, u32 low, u32 high, Real) {
        if (member() == 0) chase(d, e, low, high, rotations + turn * n);
    };
    auto apply = [&](u32 turn, u32 i, u32 low, u32 high) { rotate_row(z.from(i, 0), rotations + turn * n, low, high); };
    const bool has_converged = iterate(room, scale, d, e, n, all_vectors.first ? n : 0, sweep, apply);
    if (member() == 0) statuses[matrix] = has_converged ? SUCCEEDED : STALLED;

    // It is away from `d`, which the compiler may read in wide words.
    u32* const order = room.vector<u32>(5, n);
    sort_places(order, n, [&](u32 k) { return d[k]; });
    each(n, [&](u32 k) { values[matrix * n + k] = shifted(d[order[k]], scale.exponent); });
    if (all_vectors.first) each_element(vectors, n, n, [&](u32 i, u32 j) { vectors(i, j) = z(i, order[j]); });
}
