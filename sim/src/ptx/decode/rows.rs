//! The loop that applies an operation to all the lanes of a warp. Most of a kernel's time is spent in it.

use crate::ptx::program::{Row, Slot};

/// Sets every lane of `result` to `f` of that lane of `sources`.
#[inline(always)]
pub(super) fn whole_warp<const N: usize>(
    registers: &mut [Row],
    result: Slot,
    sources: &[Slot; N],
    f: &impl Fn([u64; N]) -> u64,
) {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2") && is_x86_feature_detected!("fma") {
        // SAFETY: the processor has both features.
        return unsafe { in_wide_registers(registers, result, sources, f) };
    }
    each_lane(registers, result, sources, f);
}

/// The same results, four lanes at a time. Rust fuses only what `mul_add` asks for.
///
/// # Safety
/// The processor has AVX2 and FMA.
#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2,fma")]
fn in_wide_registers<const N: usize>(
    registers: &mut [Row],
    result: Slot,
    sources: &[Slot; N],
    f: &impl Fn([u64; N]) -> u64,
) {
    each_lane(registers, result, sources, f);
}

#[inline(always)]
fn each_lane<const N: usize>(
    registers: &mut [Row],
    result: Slot,
    sources: &[Slot; N],
    f: &impl Fn([u64; N]) -> u64,
) {
    let rows: [&Row; N] = std::array::from_fn(|n| &registers[sources[n]]);
    let mut row = [0; 32];
    for (lane, value) in row.iter_mut().enumerate() {
        *value = f(gather(|n| rows[n][lane]));
    }
    registers[result] = row;
}

/// `array::from_fn` as a plain loop, which is sure to be inlined in builds with debug assertions too.
#[inline(always)]
pub(super) fn gather<const N: usize>(value: impl Fn(usize) -> u64) -> [u64; N] {
    let mut values = [0; N];
    let mut n = 0;
    while n < N {
        values[n] = value(n);
        n += 1;
    }
    values
}
