// A block computes a tile of ROWS by COLUMNS, and each thread keeps OWN_ROWS by OWN_COLUMNS of its sums in registers.
// Slabs of the operands, DEPTH long on the inner axis, pass through shared memory. While one pair is multiplied, the
// next is on its way from global memory.

// The rows of the left operand, or the columns of the right one.
struct Lines {
    const T* first;
    i64 count, across, inwards;
};

// The sums in 16 bytes.
constexpr int VECTOR = 16 / sizeof(Sum);

template <int SIDE> struct alignas(16) Slab {
    // The padding spreads the stores of a line over the banks.
    Sum at[DEPTH][SIDE + VECTOR];
};

// A thread's part in bringing SIDE lines to shared memory. Neighbouring threads read along the lines if their
// elements lie INWARDS in memory, and otherwise across them. What is outside the operand counts as zero.
template <int SIDE, bool INWARDS> struct Loader {
    static_assert(SIDE * DEPTH % THREADS == 0 && THREADS % DEPTH == 0 && THREADS % SIDE == 0, "a slab is stored whole");
    static constexpr int COUNT = SIDE * DEPTH / THREADS;
    static constexpr int LINE_STEP = INWARDS ? THREADS / DEPTH : 0, DEPTH_STEP = INWARDS ? 0 : THREADS / SIDE;
    const T* from;
    int lines_left;
    Sum held[COUNT];

    static INLINE int line() { return INWARDS ? threadIdx.x / DEPTH : threadIdx.x % SIDE; }
    static INLINE int depth() { return INWARDS ? threadIdx.x % DEPTH : threadIdx.x / SIDE; }

    INLINE Loader(const Lines& lines, const T* matrix, i64 first_line, i64 start) {
        from = matrix + (first_line + line()) * lines.across + (start + depth()) * lines.inwards;
        lines_left = int(min(lines.count - first_line, i64(SIDE))) - line();
    }

    // Reads the next slab, which has `len` of the inner axis.
    INLINE void load(const Lines& lines, int len) {
        const i64 step = LINE_STEP * lines.across + DEPTH_STEP * lines.inwards;
        UNROLL for (int k = 0; k < COUNT; k++) {
            const bool inside = k * LINE_STEP < lines_left && depth() + k * DEPTH_STEP < len;
            held[k] = inside ? load_term(from + k * step) : Sum{};
        }
        from += DEPTH * lines.inwards;
    }

    INLINE void store(Slab<SIDE>& slab) const {
        UNROLL for (int k = 0; k < COUNT; k++) slab.at[depth() + k * DEPTH_STEP][line() + k * LINE_STEP] = held[k];
    }
};

// The OWN lines of a tile's SIDE that a thread has. They come in runs, so that a warp reads neighbouring vectors.
template <int SIDE, int OWN> struct Share {
    static constexpr int RUN = OWN < VECTOR ? OWN : VECTOR, LANES = SIDE / OWN;
    int lane;

    INLINE int line(int k) const { return (k / RUN * LANES + lane) * RUN + k % RUN; }

    INLINE Pack<Sum, OWN> read(const Sum* lines) const {
        Pack<Sum, OWN> own;
        UNROLL for (int k = 0; k < OWN; k += RUN) {
            const Pack<Sum, RUN> run = load_pack<RUN>(lines + line(k));
            UNROLL for (int j = 0; j < RUN; j++) own.v[k + j] = run.v[j];
        }
        return own;
    }
};

// The blocks go by part, then by matrix of the `count` in the stack, then by tile. `out` has the same order.
extern "C" __global__ void __launch_bounds__(THREADS, 2) matmul_tiled(
    Out* out, const Lines a, const Lines b, const Walk stack, u32 count, i64 inner, i64 part_len) {
    __shared__ Slab<ROWS> left[2];
    __shared__ Slab<COLUMNS> right[2];

    const u32 down = (a.count + ROWS - 1) / ROWS, across = (b.count + COLUMNS - 1) / COLUMNS;
    const u32 product = blockIdx.x / across / down;
    const i64 first_row = i64(blockIdx.x / across % down) * ROWS, first_column = i64(blockIdx.x % across) * COLUMNS;
    const i64 start = product / count * part_len;
    const T *a_matrix = a.first, *b_matrix = b.first;
    stack.advance(product % count, a_matrix, b_matrix);
    Loader<ROWS, A_LIES_INWARDS> a_loader(a, a_matrix, first_row, start);
    Loader<COLUMNS, B_LIES_INWARDS> b_loader(b, b_matrix, first_column, start);

    // A warp is 4 threads down and 8 across, which reads the fewest distinct vectors.
    constexpr int WARPS_ACROSS = COLUMNS / OWN_COLUMNS / 8;
    const int warp = threadIdx.x / 32, lane = threadIdx.x % 32;
    const Share<ROWS, OWN_ROWS> rows = {warp / WARPS_ACROSS * 4 + lane / 8};
    const Share<COLUMNS, OWN_COLUMNS> columns = {warp % WARPS_ACROSS * 8 + lane % 8};

    i64 remaining = min(part_len, inner - start);
    const auto load = [&] {
        const int len = int(min(remaining, i64(DEPTH)));
        a_loader.load(a, len);
        b_loader.load(b, len);
    };
    Sum sums[OWN_ROWS][OWN_COLUMNS] = {};
    load();
    for (int turn = 0; remaining > 0; turn ^= 1) {
        // These slabs were last read before the previous barrier.
        a_loader.store(left[turn]);
        b_loader.store(right[turn]);
        __syncthreads();
        remaining -= DEPTH;
        load();
        UNROLL for (int k = 0; k < DEPTH; k++) {
            const auto x = rows.read(left[turn].at[k]);
            const auto y = columns.read(right[turn].at[k]);
            UNROLL for (int i = 0; i < OWN_ROWS; i++) {
                UNROLL for (int j = 0; j < OWN_COLUMNS; j++) add_product(sums[i][j], x.v[i], y.v[j]);
            }
        }
    }

    constexpr int RUN = Share<COLUMNS, OWN_COLUMNS>::RUN;
    UNROLL for (int i = 0; i < OWN_ROWS; i++) {
        const i64 row = first_row + rows.line(i);
        if (row >= a.count) continue;
        UNROLL for (int j = 0; j < OWN_COLUMNS; j += RUN) {
            const i64 column = first_column + columns.line(j);
            Out* to = out + (product * a.count + row) * b.count + column;
            Pack<Out, RUN> run;
            UNROLL for (int k = 0; k < RUN; k++) run.v[k] = cast<Out>(sums[i][j + k]);
            // `out` starts an allocation, so whole runs are aligned.
            if (b.count % RUN == 0) {
                if (column < b.count) store_pack(to, run);
            } else {
                UNROLL for (int k = 0; k < RUN; k++) {
                    if (column + k < b.count) to[k] = run.v[k];
                }
            }
        }
    }
}
