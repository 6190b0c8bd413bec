// What follows from LU factors and their pivots, which count from 0.

// A product whose exponent is kept apart, so that it overflows only if the result does.
struct Determinant {
    T fraction = cast<T>(1);
    i64 exponent = 0;

    INLINE T reduced(T x) {
        int own = 0;
        if (op::is_finite(x)) frexp(fmax(fabs(op::real(x)), fabs(op::imag(x))), &own);
        exponent += own;
        return shifted(x, -own);
    }
    INLINE void include(T pivot) { fraction = reduced(fraction * reduced(pivot)); }
};

INLINE Real from_lane(Real x, u32 gap) { return __shfl_xor_sync(~0u, x, gap); }
INLINE Complex<Real> from_lane(Complex<Real> x, u32 gap) { return {from_lane(x.re, gap), from_lane(x.im, gap)}; }

// A matrix has 1 or 32 `lanes`. They give the determinant or, if `logarithms` is not null, its sign and the
// logarithm of its size.
extern "C" __global__ void stack_determinant(u64 count, u32 lanes, const T* factors, const i32* pivots, u64 n, T* values, Real* logarithms) {
    const u64 matrix = (u64(blockIdx.x) * blockDim.x + threadIdx.x) / lanes;
    const u32 lane = threadIdx.x % lanes;
    if (matrix >= count) return;
    Determinant product;
    bool is_singular = false;
    for (u64 start = lane; start < n; start += 8 * lanes) {
        T diagonal[8];
        UNROLL for (u32 j = 0; j < 8; j++) {
            const u64 k = min(start + j * lanes, n - 1);
            const T pivot = factors[(matrix * n + k) * n + k];
            diagonal[j] = pivots[matrix * n + k] == k ? pivot : -pivot;
        }
        UNROLL for (u32 j = 0; j < 8; j++) {
            is_singular |= diagonal[j] == T();
            if (start + j * lanes < n) product.include(diagonal[j]);
        }
    }
    for (u32 gap = lanes / 2; gap > 0; gap /= 2) {
        is_singular = __any_sync(~0u, is_singular);
        product.exponent += __shfl_xor_sync(~0u, product.exponent, gap);
        // Thirty-two fractions of at least a half do not underflow.
        product.fraction = product.fraction * from_lane(product.fraction, gap);
    }
    if (lane != 0) return;
    if (is_singular) product.fraction = T();
    if (!logarithms) {
        values[matrix] = shifted(product.fraction, int(op::clip<i64>(product.exponent, -9999, 9999)));
        return;
    }
    const Real size = op::abs(product.fraction);
    if constexpr (is_complex<T>) values[matrix] = is_singular ? T() : over(product.fraction, size);
    else values[matrix] = op::sign(product.fraction);
    // A determinant near 1 keeps its digits only if no two large terms cancel.
    const bool is_moderate = product.exponent > -64 && product.exponent < 64;
    logarithms[matrix] = is_moderate ? log(shifted(size, int(product.exponent)))
                                     : Real(f64(log(size)) + f64(product.exponent) * 0.6931471805599453);
}

// A thread for each of the m rows of each matrix's factors, which follows that row back through the exchanges.
extern "C" __global__ void stack_order(u64 count, const i32* pivots, u64 steps, u64 m, i32* order) {
    const u64 at = u64(blockIdx.x) * blockDim.x + threadIdx.x;
    if (at >= count * m) return;
    const i32* const own = pivots + at / m * steps;
    i32 row = at % m;
    _Pragma("unroll 8") for (i32 k = steps - 1; k >= 0; k--) {
        const i32 other = own[k];
        row = row == k ? other : row == other ? k : row;
    }
    order[at] = row;
}
