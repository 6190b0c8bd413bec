// Squares each n by n matrix in place, as many times as its count says, up to `most`.
extern "C" __global__ TEAM_KERNEL stack_squaring(Room room, Stack matrices, u32 n, const i32* counts, i32 most) {
    const u64 matrix = team_index();
    if (matrix >= room.count) return;
    const i32 count = min(counts[matrix], most);
    if (count <= 0) return;
    const Stack target = matrices.matrix(matrix);
    Tile a = room.tile(0), square = room.tile(1);
    each_element(target, n, n, [&](u32 i, u32 j) { a(i, j) = target(i, j); });
    team_sync();
    for (i32 round = 0; round < count; round++) {
        // A thread has four neighbours in a row.
        each(n * ((n + 3) / 4), [&](u32 at) {
            const u32 i = at % n, left = at / n * 4;
            T sums[4] = {};
            for (u32 k = 0; k < n; k++) {
                UNROLL for (u32 j = 0; j < 4; j++) sums[j] = plus_product(sums[j], a(i, k), a(k, min(left + j, n - 1)));
            }
            UNROLL for (u32 j = 0; j < 4; j++) {
                if (left + j < n) square(i, left + j) = sums[j];
            }
        });
        team_sync();
        exchange(a, square);
    }
    each_element(target, n, n, [&](u32 i, u32 j) { target(i, j) = a(i, j); });
}
