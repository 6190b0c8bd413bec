//! One large complex transform, beside the same call made raw.

use cuprous::Device;
use cuprous::fft::{Direction, Fft, Shape, sys};
use cuprous::num_complex::Complex;
use cuprous_tests::Result;
use cuprous_tests::bench::{Bench, interleave, per_call, report};

const LEN: usize = 1 << 24;
const CALLS: usize = 20;
const ROUNDS: usize = 31;

pub(crate) fn run(_: &Bench) -> Result {
    let gpu = Device::new(0)?;
    let stream = gpu.stream()?;
    let _current = gpu.enter()?;
    let wave: Vec<_> = (0..LEN).map(|i| Complex::new((i % 7) as f32, (i % 11) as f32)).collect();
    let input = stream.upload(&wave)?;
    let mut output = stream.zeros::<Complex<f32>>(LEN)?;
    let from = input.address() as *mut _;
    let to = output.address() as *mut _;
    let plan = Fft::new(&stream, Shape::new(&[LEN], 1)?)?;
    let mut raw_plan = 0;
    // SAFETY: the handle is writable, and the stream outlives the plan.
    unsafe {
        sys::cufftPlan1d(&mut raw_plan, LEN as i32, sys::cufftType::CUFFT_C2C, 1)?;
        sys::cufftSetStream(raw_plan, stream.as_raw())?;
    }

    let each = |call: &mut dyn FnMut() -> Result| per_call(&stream, CALLS, call);
    // SAFETY: both buffers have the plan's length, and only its stream uses them.
    let mut raw = || each(&mut || Ok(unsafe { sys::cufftExecC2C(raw_plan, from, to, sys::CUFFT_FORWARD) }?));
    let mut ours = || each(&mut || Ok(plan.apply(&stream, Direction::Forward, &input, &mut output)?));
    let times = interleave(ROUNDS, [&mut raw, &mut ours]);
    // SAFETY: each sample has waited for its work.
    unsafe { sys::cufftDestroy(raw_plan) }?;
    for (who, seconds) in ["raw", "cuprous"].into_iter().zip(times?) {
        report(who, "fft_2^24", seconds * 1e3, "ms");
    }
    Ok(())
}
