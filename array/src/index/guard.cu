// Fails late unless a code is 0. Later kernels read `passed`, and so share the failure.
extern "C" __global__ void guard(const u64* code, u8* passed, volatile u64* fault) {
    *passed = *code == 0;
    if (*code != 0) *fault = *code;
}
