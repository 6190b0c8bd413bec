// out(part, i) is the sum over that part's j of signal(i + j - lead) * taps(j), with no terms beyond the signal.
// A block has a tile of i, and takes the taps a chunk at a time. A thread has EACH neighbouring i, so that it uses
// each load EACH times. EACH is odd, which keeps the threads on different banks.

typedef decltype(wide(signal_type())) Term;
constexpr int TILE = THREADS * EACH, CHUNK = GROUPS * EACH;

template <class X> INLINE X add_product(X sum, X a, X b) {
    if constexpr (is_float<X>) return fma(a, b, sum);
    else return op::add(sum, op::multiply(a, b));
}

template <class X> INLINE bool is_ordinary(X x) {
    if constexpr (is_float<X> || is_complex<X>) return op::is_finite(x);
    else return true;
}

template <class Vector, class Out>
INLINE void correlate(const Vector& signal, const Vector& taps, const Out& out, i64 lead, i64 part_len) {
    __shared__ Term near[TILE + CHUNK], weights[CHUNK];
    const Term zero = cast<Term>(0);
    const u32 parts = out.shape[0], part = blockIdx.x % parts;
    const i64 tile = i64(blockIdx.x / parts) * TILE, origin = tile - lead;
    const i64 begin = max(part * part_len, -origin - TILE);
    const i64 end = min(min((part + 1) * part_len, taps.shape[0]), signal.shape[0] - origin);
    const Term* own = near + threadIdx.x * EACH;
    Term total[EACH];
    UNROLL for (int e = 0; e < EACH; e++) total[e] = zero;

    _Pragma("unroll 1") for (i64 first = begin; first < end; first += CHUNK) {
        const int count = min(end - first, i64(CHUNK)), padded = (count + EACH - 1) / EACH * EACH;
        auto sample = [&](int k) { return wide(signal.get_or({}, origin + first + k)); };
        Term x[EACH];
        UNROLL for (int e = 0; e < EACH; e++) x[e] = sample(e * THREADS + threadIdx.x);
        bool is_plain = true;
        _Pragma("unroll 1") for (int k = threadIdx.x; k < padded; k += THREADS) {
            const Term late = sample(TILE + k), weight = k < count ? wide(taps(first + k)) : zero;
            is_plain &= is_ordinary(near[TILE + k] = late) & is_ordinary(weights[k] = weight);
        }
        UNROLL for (int e = 0; e < EACH; e++) is_plain &= is_ordinary(near[e * THREADS + threadIdx.x] = x[e]);

        // A chunk has a sum of its own, which keeps the rounding small.
        Term sum[EACH];
        UNROLL for (int e = 0; e < EACH; e++) sum[e] = zero;
        if (__syncthreads_and(is_plain)) {
            Term window[2 * EACH];
            UNROLL for (int e = 0; e < EACH; e++) window[EACH + e] = own[e];
            _Pragma("unroll 2") for (int group = 0; group < padded; group += EACH) {
                UNROLL for (int e = 0; e < EACH; e++) window[e] = window[EACH + e], window[EACH + e] = own[group + EACH + e];
                UNROLL for (int j = 0; j < EACH; j++) {
                    const Term weight = weights[group + j];
                    UNROLL for (int e = 0; e < EACH; e++) sum[e] = add_product(sum[e], window[e + j], weight);
                }
            }
        } else {
            // The zeros that pad either side would make NaN of an infinity.
            _Pragma("unroll 1") for (int j = 0; j < count; j++) {
                UNROLL for (int e = 0; e < EACH; e++) {
                    const bool is_term = signal.contains(origin + first + threadIdx.x * EACH + e + j);
                    if (is_term) sum[e] = add_product(sum[e], own[e + j], weights[j]);
                }
            }
        }
        UNROLL for (int e = 0; e < EACH; e++) total[e] = op::add(total[e], sum[e]);
        __syncthreads();
    }

    UNROLL for (int e = 0; e < EACH; e++) near[threadIdx.x * EACH + e] = total[e];
    __syncthreads();
    UNROLL for (int e = 0; e < EACH; e++) {
        const int k = e * THREADS + threadIdx.x;
        if (tile + k < out.shape[1]) out(part, tile + k) = cast<out_type>(near[k]);
    }
}
