// Reading at indices. Each index is checked by the thread that uses it, in the same kernel.

// A `bool` in memory may be any byte.
typedef decltype(Origins::p0) Pointer;

// `indices` and `origins` both lie over the result. The second has the offsets of index 0 from `source`, its own start.
extern "C" __global__ void __launch_bounds__(THREADS)
take(const Indices indices, const Origins origins, Pointer source, i64 stride, u64 len, Fault* fault) {
    typedef Indices::I Index;
    Index first = Index(blockIdx.x) * (THREADS * U) + threadIdx.x;
    Indices::Loaded<1> index[U];
    Origins::T x[U] = {};
    UNROLL for (int u = 0; u < U; u++) {
        if (first + u * THREADS < indices.size0) index[u] = indices.load<1>(indices.at0(first + u * THREADS));
    }
    UNROLL for (int u = 0; u < U; u++) {
        Index at = first + u * THREADS;
        if (at >= indices.size0) break;
        u64 place = checked(indices.compute(index[u]).v[0], len, fault);
        if (place < len) x[u] = source[Origins::Offset(origins.at0(at).of[0]) + i64(place) * stride];
    }
    UNROLL for (int u = 0; u < U; u++) {
        if (first + u * THREADS < indices.size0) indices.put(indices.at0(first + u * THREADS), x[u]);
    }
}
