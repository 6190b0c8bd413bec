// A product with a short inner axis and little to reuse. A thread has one element, and the cache does the sharing.

extern "C" __global__ void matmul_elements(T* out, u64 len, const T* a, const T* b, const Walk walk, u32 inner,
                                           i64 a_step, i64 b_step) {
    const u64 index = u64(blockIdx.x) * blockDim.x + threadIdx.x;
    if (index >= len) return;
    walk.advance(I(index), a, b);
    Sum sum = {};
    // The loads of a batch are in flight together.
    constexpr int BATCH = 4;
    for (u32 first = 0; first < inner; first += BATCH) {
        Sum left[BATCH] = {}, right[BATCH] = {};
        UNROLL for (int k = 0; k < BATCH; k++, a += a_step, b += b_step) {
            if (first + k < inner) left[k] = load_term(a), right[k] = load_term(b);
        }
        UNROLL for (int k = 0; k < BATCH; k++) add_product(sum, left[k], right[k]);
    }
    out[index] = cast<T>(sum);
}
