//! saxpy on the simulator, with all its checks, against the plain Rust loop; and the cost of a driver call.
//!
//! The target is at most 250 times the loop's time at 2^20 elements, and the same time for each element at any size.

use std::ffi::CString;
use std::hint::black_box;
use std::ptr::null_mut;

use cuprous::compile::{Arch, Program};
use cuprous_tests::bench::{Bench, median, report, resident, time};
use cuprous_tests::rig::*;
use cuprous_tests::{Result, call, make};

const SAXPY: &str = r#"extern "C" __global__ void saxpy(float a, const float* x, float* y, size_t n) {
    size_t i = blockIdx.x * size_t(blockDim.x) + threadIdx.x;
    if (i < n) y[i] = a * x[i] + y[i];
}"#;
const ROUNDS: usize = 9;

pub(crate) fn run(_: &Bench) -> Result {
    cuprous_sim::install()?;
    let image = Program::new(SAXPY).compile(Arch::new(7, 5))?;
    let ptx = CString::new(image.ptx().ok_or("the compiler gave no PTX")?)?;
    let mut context = null_mut();
    let mut module = null_mut();
    let mut saxpy = null_mut();
    // SAFETY: each pointer is to a local or to a string with its terminator.
    unsafe {
        cuInit(0)?;
        cuDevicePrimaryCtxRetain(&mut context, 0)?;
        cuCtxSetCurrent(context)?;
        cuModuleLoadData(&mut module, ptx.as_ptr().cast())?;
        cuModuleGetFunction(&mut saxpy, module, c"saxpy".as_ptr())?;
    }
    for power in [16, 18, 20, 22, 24] {
        let n = 1usize << power;
        let seconds = simulated(saxpy, n)?;
        report("simulator", &format!("saxpy_2^{power}_per_element"), seconds * 1e9 / n as f64, "ns");
        if power == 20 {
            let plain = plain(n)?;
            report("rust", "saxpy_2^20_per_element", plain * 1e9 / n as f64, "ns");
            report("simulator", "saxpy_2^20_slowdown", seconds / plain, "x");
        }
    }
    call_costs()
}

fn plain(n: usize) -> Result<f64> {
    let x = vec![1f32; n];
    let mut y = vec![0f32; n];
    median(5 * ROUNDS, || {
        time(|| {
            let a = black_box(2.0);
            black_box(&mut y).iter_mut().zip(black_box(&x)).for_each(|(y, x)| *y += a * x);
            Ok(())
        })
    })
}

fn simulated(saxpy: CUfunction, mut n: usize) -> Result<f64> {
    let mut a = 2f32;
    let mut x = 0;
    let mut y = 0;
    let mut result = vec![0f32; n];
    let blocks = u32::try_from(n / 256)?;
    let bytes = 4 * n;
    // SAFETY: both allocations and `result` have `n` floats, and the arguments match the kernel's parameters.
    unsafe {
        cuMemAlloc_v2(&mut x, bytes)?;
        cuMemAlloc_v2(&mut y, bytes)?;
        cuMemsetD32_v2(x, 1f32.to_bits(), n)?;
        cuMemsetD32_v2(y, 0, n)?;
        let mut arguments =
            [(&raw mut a).cast(), (&raw mut x).cast(), (&raw mut y).cast(), (&raw mut n).cast()];
        let seconds = median(ROUNDS, || {
            time(|| {
                cuLaunchKernel(
                    saxpy,
                    blocks,
                    1,
                    1,
                    256,
                    1,
                    1,
                    0,
                    null_mut(),
                    arguments.as_mut_ptr(),
                    null_mut(),
                )?;
                Ok(cuCtxSynchronize()?)
            })
        })?;
        cuMemcpyDtoH_v2(result.as_mut_ptr().cast(), y, bytes)?;
        if let Some(size) = resident() {
            report("simulator", &format!("saxpy_2^{}_memory", n.ilog2()), size, "MiB");
        }
        cuMemFree_v2(x)?;
        cuMemFree_v2(y)?;
        let expected = a * (ROUNDS + 1) as f32;
        if result.iter().all(|&y| y == expected) {
            Ok(seconds)
        } else {
            Err("saxpy gave a wrong result".into())
        }
    }
}

/// A call should cost the same however many buffers are alive.
fn call_costs() -> Result {
    let rig = Rig::on(0);
    let mut live = 0;
    for count in [100, 100_000] {
        (live..count).for_each(|_| _ = rig.zeros(1));
        live = count;
        report("simulator", &format!("call_with_{count}_buffers"), mixed_calls(&rig)?, "ns");
    }
    Ok(())
}

/// The mean cost of a call in a mix of allocation, launches and ordering across two streams.
fn mixed_calls(rig: &Rig) -> Result<f64> {
    let kernel = rig.kernel(c"increase");
    let rounds = || {
        for _ in 0..20_000 {
            let word = make!(cuMemAllocAsync(4, rig.a));
            call!(cuMemsetD32Async(word, 0, 1, rig.a));
            launch(kernel, rig.a, 1, word, 1);
            order(rig.a, rig.b);
            call!(cuMemFreeAsync(word, rig.b));
        }
        call!(cuCtxSynchronize());
        Ok(())
    };
    median(7, || {
        let (seconds, calls) = cuprous_sim::count_calls(|| time(rounds));
        Ok(seconds? * 1e9 / calls.total() as f64)
    })
}
