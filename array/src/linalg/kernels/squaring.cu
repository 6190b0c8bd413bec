// Replaces each n by n matrix X by I + X, squared as many times as its count says, up to `most`. As `exponential.rs`
// explains, each one on the diagonal is kept apart until the rest nearly cancels it.
extern "C" __global__ TEAM_KERNEL stack_squaring(Room room, Stack matrices, u32 n, const i32* counts, i32 most) {
    const u64 matrix = team_index();
    if (matrix >= room.count) return;
    const Stack target = matrices.matrix(matrix);
    Tile a = room.tile(0), square = room.tile(1);
    Real* const ones = room.vector<Real>(0, n);
    each_element(target, n, n, [&](u32 i, u32 j) { a(i, j) = target(i, j); });
    each(n, [&](u32 i) { ones[i] = 1; });
    team_sync();
    for (i32 rounds = min(counts[matrix], most); rounds > 0; rounds--) {
        // A thread has four neighbours in a row.
        each(n * ((n + 3) / 4), [&](u32 at) {
            const u32 i = at % n, left = at / n * 4;
            T sums[4] = {};
            for (u32 k = 0; k < n; k++) {
                UNROLL for (u32 j = 0; j < 4; j++) sums[j] = plus_product(sums[j], a(i, k), a(k, min(left + j, n - 1)));
            }
            UNROLL for (u32 j = 0; j < 4; j++) {
                if (left + j < n) square(i, left + j) = plus_product(sums[j], ones[i] + ones[left + j], a(i, left + j));
            }
        });
        team_sync();
        exchange(a, square);
        each(n, [&](u32 i) {
            const T whole = a(i, i) + cast<T>(ones[i]);
            if (squared(whole) < Real(0.25)) {
                a(i, i) = whole;
                ones[i] = 0;
            }
        });
        team_sync();
    }
    each_element(target, n, n, [&](u32 i, u32 j) { target(i, j) = i == j ? a(i, j) + cast<T>(ones[i]) : a(i, j); });
}
