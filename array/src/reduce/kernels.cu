// Reduces the middle axis of [outer, len, inner] with each of the REDUCERS. When that axis is cut into several
// parts, each leaves its states in [outer, parts, inner] for another pass.
//
// WHOLE_BATCHES adds a second copy of the arithmetic, which need not ask how much of its batch there is.

#define STATE(k) reducer##k::Op::State of##k;
#define IDENTITY(k) reducer##k::Op::identity(),
#define JOINED(k) reducer##k::Op::join(a.of##k, b.of##k),
struct State { REDUCERS(STATE) };
static_assert(sizeof(State) <= STATE_BYTES, "the host allocates this much for a state");

struct Op {
    static INLINE State identity() { return {REDUCERS(IDENTITY)}; }
    static INLINE State join(const State& a, const State& b) { return {REDUCERS(JOINED)}; }
};

struct Plan {
    u64 outer, len, inner;
    u64 parts, part_len;
    u64 lanes;  // The threads that share an output.
    u64 skew;   // A vector may start where this plus the offset of class SKEWED - 1 is a multiple of V.
    double count, parameters[COUNT];
    void* out[COUNT];  // Each reducer's results, or else the states of all.
};

#if STATES
// The states that an earlier pass left, with as much of a plan's interface as is used here.
struct Input {
    typedef State T;
    typedef u64 I;
    static constexpr int V = 1;
    struct At {
        u64 of[1];
        INLINE At operator+(At other) const { return {{of[0] + other.of[0]}}; }
    };
    template <int N> using Loaded = Pack<State, N>;

    const State* states;
    u64 len, inner;

    INLINE At at0(u64 i) const { return {{i * len * inner}}; }
    INLINE At at1(u64 i) const { return {{ROWS ? i : i * inner}}; }
    INLINE At at2(u64 i) const { return {{i}}; }
    template <int N> INLINE Loaded<1> load(At at) const { return {{states[at.of[0]]}}; }
    INLINE Loaded<1> compute(const Loaded<1>& loaded) const { return loaded; }
};
typedef State In;
typedef const State* Argument;
INLINE Input input(Argument states, const Plan& plan) { return {states, plan.len, plan.inner}; }
#else
struct Input : Source {
    typedef Results T;
    template <int N> INLINE Pack<Results, N> compute(const Loaded<N>& loaded) const { return results(loaded); }
};
typedef Source::Results In;
typedef Input Argument;
INLINE const Input& input(const Input& in, const Plan&) { return in; }
#endif

typedef Input::I Index;
constexpr int V = Input::V;

struct Join {
    INLINE State operator()(const State& a, const State& b) const { return Op::join(a, b); }
};

#define DELIVER(k) \
    static_cast<reducer##k::Out*>(plan.out[k])[at] = \
        cast<reducer##k::Out>(reducer##k::Op::finish(state.of##k, plan.count, plan.parameters[k]));

INLINE void deliver(const Plan& plan, Index at, const State& state) {
    if (plan.parts > 1) {
        static_cast<State*>(plan.out[0])[at] = state;
    } else {
        REDUCERS(DELIVER)
    }
}

#define FOLDED(k) { \
    Wide<reducer##k::T> own[N]; \
    UNROLL for (int i = 0; i < N; i++) own[i] = wide(x[i].r##k); \
    state.of##k = reducer##k::Op::fold(own, count, place, plan.parameters[k]); \
}

template <int N, class Place> INLINE State fold(const In (&x)[N], int count, Place place, const Plan& plan) {
#if STATES
    return tree<N>(count, [&](int i) { return x[i]; }, Join());
#else
    State state;
    REDUCERS(FOLDED)
    return state;
#endif
}

#if SHORT_ROWS

// A row is at most one batch, so a thread takes several rows to keep enough loads in flight.
extern "C" __global__ void __launch_bounds__(THREADS) reduce(const Argument argument, const Plan plan) {
    const Input& in = input(argument, plan);
    Index first = Index(blockIdx.x) * (THREADS * SHORT_ROWS) + threadIdx.x, len = plan.len, rows = plan.outer;
    In x[SHORT_ROWS][U * V];
    UNROLL for (int r = 0; r < SHORT_ROWS; r++) {
        Index row = first + r * THREADS;
        fetch_batch<U>(in, row < rows ? len / V : 0, [&](int u) { return in.at0(row) + in.at1(u * V); }, x[r]);
    }
    UNROLL for (int r = 0; r < SHORT_ROWS; r++) {
        Index row = first + r * THREADS;
        if (row >= rows) return;
        State state = Op::identity();
        if (len > 0) state = Op::join(state, fold(x[r], len, [](int i) { return Index(i); }, plan));
        deliver(plan, row, state);
    }
}

#elif ROWS

extern "C" __global__ void __launch_bounds__(THREADS) reduce(const Argument argument, const Plan plan) {
    const Input& in = input(argument, plan);
    __shared__ State spare[THREADS / 32];
    unsigned lanes = plan.lanes, shift = __ffs(lanes) - 1, lane = threadIdx.x & (lanes - 1);
    Index job = Index(blockIdx.x) * (THREADS >> shift) + (threadIdx.x >> shift), parts = plan.parts;
    Index row = parts > 1 ? job / parts : job, len = plan.len;
    bool live = row < Index(plan.outer);
    State state = Op::identity();
    if (live) {
        // The row is a few single elements, then whole vectors, then a few single elements.
        Input::At start = in.at0(row);
        Index part = job - row * parts;
        Index head = SKEWED ? min(Index(-(start.of[SKEWED - !!SKEWED] + Index(plan.skew)) % V), len) : 0;
        Index tail = head + (len - head) / V * V;
        Index at = head + part * Index(plan.part_len), end = min(at + Index(plan.part_len), tail);
        Index step = lanes * V;
        auto place = [&](int i) { return at + i / V * step + i % V; };
        auto vector = [&](int u) { return start + in.at1(at + u * step); };
        In x[U * V];
        at += lane * V;
#if WHOLE_BATCHES
        for (; at + (U - 1) * step < end; at += U * step) {
            fetch_batch<U>(in, U, vector, x);
            state = Op::join(state, fold(x, U * V, place, plan));
        }
        if (at < end) {
#else
#pragma unroll 1
        for (; at < end; at += U * step) {
#endif
            int vectors = min(unsigned(end - at + step - 1) / V >> shift, U);
            fetch_batch<U>(in, vectors, vector, x);
            state = Op::join(state, fold(x, vectors * V, place, plan));
        }
        if (V > 1 && part == 0) {
#pragma unroll 1
            for (Index i = lane; i < head + (len - tail); i += lanes) {
                Index single = i < head ? i : tail + (i - head);
                In one[1] = {cast<In>(in.compute(in.load<1>(start + in.at1(single))).v[0])};
                state = Op::join(state, fold(one, 1, [=](int) { return single; }, plan));
            }
        }
    }
    state = join_lanes(state, lanes, spare, Join());
    if (live && lane == 0) deliver(plan, job, state);
}

#else

// A thread takes V neighbouring columns, and `lanes` threads share them by taking rows in turn. The block's
// width need not be a power of two, so that a narrow matrix is read as one unbroken run.
extern "C" __global__ void __launch_bounds__(THREADS) reduce(const Argument argument, const Plan plan) {
    const Input& in = input(argument, plan);
    __shared__ State spare[THREADS];
    unsigned width = blockDim.x, lanes = blockDim.y, lane = threadIdx.y, me = lane * width + threadIdx.x;
    Index len = plan.len, inner = plan.inner, parts = plan.parts;
    Index column = (Index(blockIdx.x) * width + threadIdx.x) * V;
    Index job = column / inner, outer = parts > 1 ? job / parts : job;
    bool live = outer < Index(plan.outer);
    State state[V];
    UNROLL for (int v = 0; v < V; v++) state[v] = Op::identity();
    if (live) {
        Input::At start = in.at0(outer) + in.at2(column - job * inner);
        Index row = (job - outer * parts) * Index(plan.part_len), end = min(row + Index(plan.part_len), len);
        auto batch = [&](int rows) {
            In x[U * V];
            fetch_batch<U>(in, rows, [&](int u) { return start + in.at1(row + u * lanes); }, x);
            UNROLL for (int v = 0; v < V; v++) {
                In own[U];
                UNROLL for (int u = 0; u < U; u++) own[u] = x[u * V + v];
                state[v] = Op::join(state[v], fold(own, rows, [&](int u) { return row + u * lanes; }, plan));
            }
        };
        row += lane;
#if WHOLE_BATCHES
        for (; row + (U - 1) * lanes < end; row += U * lanes) batch(U);
        if (row < end) batch((unsigned(end - row) + lanes - 1) / lanes);
#else
#pragma unroll 1
        for (; row < end; row += U * lanes) batch(min((unsigned(end - row) + lanes - 1) / lanes, U));
#endif
    }
    UNROLL for (int v = 0; v < V; v++) {
        for (unsigned left = lanes; left > 1;) {
            unsigned half = (left + 1) / 2;
            if (lane >= half && lane < left) spare[me] = state[v];
            __syncthreads();
            if (lane + half < left) state[v] = Op::join(state[v], spare[me + half * width]);
            left = half;
        }
        if (lanes > 1) __syncthreads();
    }
    if (!live || lane != 0) return;
    UNROLL for (int v = 0; v < V; v++) deliver(plan, column + v, state[v]);
}

#endif
