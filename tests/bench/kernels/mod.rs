//! The examples of `cuprous-kernel`, beside the same algorithms in unchecked CUDA C++.
//!
//! The targets are at most 1.05 times the raw kernel's time, 1.1 times the bare driver call for a warm launch, and
//! 100 ms for a first one.

#[allow(dead_code)]
#[path = "../../suite/kernel/examples.rs"]
mod examples;

use std::cell::RefCell;
use std::ptr::null_mut;

use cuprous::{Attribute, Buffer, Device, Element, Grid, In, InOut, Module, Stream, sys};
use cuprous_tests::Result;
use cuprous_tests::bench::{Bench, interleave, is_chosen, median, per_call, report, run_part, time};
use examples::*;
use half::f16;

struct Rig {
    stream: Stream,
    raw: Module,
    /// Enough blocks of 256 threads to fill the device.
    filling: Grid,
}

type Launch<'a, T> = &'a dyn Fn(&mut Buffer<T>) -> cuprous::Result<()>;

pub(crate) fn run(bench: &Bench) -> Result {
    // A first launch is true only with empty caches.
    if bench.part.is_none() {
        return run_part("all", &[]);
    }
    let gpu = Device::new(0)?;
    let filling = Grid::new(8 * usize::try_from(gpu.attribute(Attribute::MULTIPROCESSORS)?)?, 256);
    let raw = gpu.compile(include_str!("raw.cu"))?;
    let rig = Rig { stream: gpu.stream()?, raw, filling };
    vectors(&rig)?;
    grids(&rig)?;
    products(&rig)?;
    guide(&rig)?;
    launches(&rig)
}

impl Rig {
    fn size(&self, on_gpu: usize, simulated: usize) -> usize {
        crate::driver::amount(self.stream.device(), on_gpu, simulated)
    }

    /// Small whole numbers, so that sums of them are exact in any order.
    fn numbers<T: Element>(&self, len: usize, convert: impl Fn(u8) -> T) -> Result<Buffer<T>> {
        let byte = |n: usize| {
            ((n as u64).wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 29).wrapping_pow(2).to_be_bytes()[1]
        };
        Ok(self.stream.upload(&(0..len).map(|n| convert(byte(n))).collect::<Vec<_>>())?)
    }

    /// Checks that the two give the same `len` results from zeros, and then times them.
    fn compare<T: Element + PartialEq>(
        &self,
        name: &str,
        len: usize,
        ours: Launch<'_, T>,
        raw: Launch<'_, T>,
    ) -> Result {
        let name = format!("kernel_{name}");
        if !is_chosen(&name) {
            return Ok(());
        }
        let stream = &self.stream;
        let mut output = stream.zeros::<T>(len)?;
        let mut expected = stream.zeros::<T>(len)?;
        let first = time(|| Ok(ours(&mut output)?))?;
        raw(&mut expected)?;
        if stream.download(&output)? != stream.download(&expected)? {
            return Err(format!("{name} gives another result than the raw kernel").into());
        }
        let output = RefCell::new(output);
        let calls = self.size(10, 1);
        let sample =
            |launch: Launch<'_, T>| per_call(stream, calls, || Ok(launch(&mut output.borrow_mut())?));
        let [ours, raw] = interleave(self.size(15, 1), [&mut || sample(ours), &mut || sample(raw)])?;
        report("cuprous", &name, ours * 1e6, "us");
        report("raw", &name, raw * 1e6, "us");
        report("cuprous", &format!("{name}_first_launch"), first * 1e3, "ms");
        Ok(())
    }
}

fn sign(byte: u8) -> f32 {
    f32::from(byte % 3) - 1.0
}

fn vectors(rig: &Rig) -> Result {
    let stream = &rig.stream;
    let n = rig.size(1 << 26, 1 << 12);
    let x = rig.numbers(n, sign)?;
    let kernel = rig.raw.kernel::<(f32, In<f32>, InOut<f32>, i32)>("saxpy")?;
    // SAFETY: both have `n` elements.
    let raw = |y: &mut Buffer<f32>| unsafe { kernel.launch(stream, Grid::cover(n), (2.0, &x, y, n as i32)) };
    rig.compare("saxpy", n, &|y| saxpy::saxpy(stream, 2.0, &x, y), &raw)?;

    let kernel = rig.raw.kernel::<(In<f32>, InOut<f32>, i32)>("reduce")?;
    // SAFETY: `x` has `n` elements and is aligned for quads, and the total is one.
    let raw = |total: &mut Buffer<f32>| unsafe { kernel.launch(stream, rig.filling, (&x, total, n as i32)) };
    rig.compare("reduce", 1, &|total| reduce::reduce(stream, rig.filling, &x, total), &raw)?;

    let bytes = rig.numbers(4 * n, |byte| byte)?;
    let kernel = rig.raw.kernel::<(In<u8>, InOut<u32>, i32)>("histogram")?;
    // SAFETY: there are so many bytes, aligned to 16, and a count for each value.
    let raw = |counts: &mut Buffer<u32>| unsafe {
        kernel.launch(stream, rig.filling, (&bytes, counts, 4 * n as i32))
    };
    rig.compare("histogram", 256, &|counts| histogram::histogram(stream, rig.filling, &bytes, counts), &raw)
}

fn grids(rig: &Rig) -> Result {
    let stream = &rig.stream;
    let side = rig.size(8192, 64);
    let from = rig.numbers(side * side, f32::from)?;
    let n = side as i32;
    let kernel = rig.raw.kernel::<(In<f32>, InOut<f32>, i32, i32)>("transpose")?;
    // SAFETY: both are squares of that side.
    let raw = |to: &mut Buffer<f32>| unsafe {
        kernel.launch(stream, Grid::new([side / 32; 2], [32, 8]), (&from, to, n, n))
    };
    rig.compare("transpose", side * side, &|to| transpose::transpose(stream, &from, to, [side; 2]), &raw)?;

    let kernel = rig.raw.kernel::<(In<f32>, InOut<f32>, i32, i32, f32)>("stencil")?;
    let grid = Grid::cover_with([side; 2], [64, 4]);
    // SAFETY: both are squares of that side.
    let raw = |to: &mut Buffer<f32>| unsafe { kernel.launch(stream, grid, (&from, to, n, n, 0.125)) };
    rig.compare("stencil", side * side, &|to| stencil::step(stream, &from, to, [side; 2]), &raw)
}

fn products(rig: &Rig) -> Result {
    let stream = &rig.stream;
    let side = rig.size(4096, 128);
    let grid = Grid::new([side / 128; 2], 256);
    let n = side as i32;
    let [a, b] = [rig.numbers(side * side, sign)?, rig.numbers(side * side, |byte| sign(byte / 3))?];
    let kernel = rig.raw.kernel::<(In<f32>, In<f32>, InOut<f32>, i32, i32)>("matmul")?;
    // SAFETY: all three are squares of that side, which is a multiple of the tiles'.
    let raw = |c: &mut Buffer<f32>| unsafe { kernel.launch(stream, grid, (&a, &b, c, n, n)) };
    rig.compare("matmul", side * side, &|c| matmul::matmul(stream, &a, &b, c, [side; 3]), &raw)?;

    let halves = |shift: u8| rig.numbers(side * side, |byte| f16::from_f32(sign(byte / shift)));
    let [a, b] = [halves(1)?, halves(3)?];
    let kernel = rig.raw.kernel::<(In<f16>, In<f16>, InOut<f32>, i32, i32)>("matmul_f16")?;
    // SAFETY: all three are squares of that side, which is a multiple of the tiles'.
    let raw = |c: &mut Buffer<f32>| unsafe { kernel.launch(stream, grid, (&a, &b, c, n, n)) };
    rig.compare("matmul_f16", side * side, &|c| matmul_f16::matmul(stream, &a, &b, c, [side; 3]), &raw)
}

/// The steps of the guide.
fn guide(rig: &Rig) -> Result {
    let stream = &rig.stream;
    let n = rig.size(1 << 24, 1 << 10);
    let x = rig.numbers(n, sign)?;
    let steps: [(&str, Launch<'_, f32>); 5] = [
        ("alone", &|total| tuning::alone(stream, &x, total)),
        ("crowded", &|total| tuning::crowded(stream, Grid::cover(n), &x, total)),
        ("striding", &|total| tuning::striding(stream, rig.filling, &x, total)),
        ("together", &|total| tuning::together(stream, rig.filling, &x, total)),
        ("reduce", &|total| reduce::reduce(stream, rig.filling, &x, total)),
    ];
    let mut total = stream.zeros(1)?;
    for (name, launch) in steps.into_iter().filter(|_| is_chosen("guide")) {
        let once = || time(|| Ok(launch(&mut total).and_then(|()| stream.synchronize())?));
        report("cuprous", &format!("guide_{name}"), median(rig.size(5, 1), once)? * 1e6, "us");
    }
    Ok(())
}

/// What a launch of a tiny saxpy costs the host, on a stream that starts idle.
fn launches(rig: &Rig) -> Result {
    let stream = &rig.stream;
    let x = stream.zeros::<f32>(256)?;
    let mut y = stream.zeros::<f32>(256)?;
    let other_y = stream.zeros::<f32>(256)?;
    let kernel = rig.raw.kernel::<(f32, In<f32>, InOut<f32>, i32)>("saxpy")?;
    let calls = rig.size(200, 5);
    let enqueue = |launch: &mut dyn FnMut() -> Result| {
        launch().and_then(|()| Ok(stream.synchronize()?))?;
        let seconds = time(|| (0..calls).try_for_each(|_| launch()))?;
        stream.synchronize()?;
        Ok(seconds * 1e9 / calls as f64)
    };
    let mut ours = || Ok(saxpy::saxpy(stream, 2.0, &x, &mut y)?);
    let mut bare = || {
        let mut a = 2f32;
        let mut x = x.address();
        let mut y = other_y.address();
        let mut n = 256;
        let mut arguments =
            [(&raw mut a).cast(), (&raw mut x).cast(), (&raw mut y).cast(), (&raw mut n).cast()];
        // SAFETY: the context is current, both buffers have 256 elements and are used on this stream alone.
        Ok(unsafe {
            sys::cuLaunchKernel(
                kernel.as_raw(),
                1,
                1,
                1,
                256,
                1,
                1,
                0,
                stream.as_raw(),
                arguments.as_mut_ptr(),
                null_mut(),
            )
        }?)
    };
    let _current = stream.device().enter()?;
    let [ours, bare] =
        interleave(rig.size(401, 1), [&mut || enqueue(&mut ours), &mut || enqueue(&mut bare)])?;
    report("cuprous", "kernel_launch", ours, "ns");
    report("raw", "kernel_launch", bare, "ns");
    Ok(())
}
