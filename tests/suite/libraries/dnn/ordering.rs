//! Streams, threads, graphs and the cache of plans.

use cuprous::dnn::{self, Convolution, Epilogue, Statistics, Tensor, TensorMut};
use cuprous::{Buffer, Device, Stream, View};
use cuprous_array::f16;
use cuprous_tests::{Result, tests};

use crate::kit::{kit, needs_driver};

tests! {
    [Gpu, Nvrtc, Cudnn] work_follows_other_streams_from_any_thread;
    [Gpu, Cudnn, Alone] a_graph_outlives_the_plans_place_in_the_cache;
    [Gpu, Cudnn, TimeLimit(40)] a_kernel_for_the_whole_device_is_right_or_refused_in_a_partition;
}

/// The sums of each two neighbours.
fn pairs(stream: &Stream, x: View<'_, f32>) -> cuprous::Result<Buffer<f32>> {
    let ones = stream.full(2, 1.0f32)?;
    let mut sums = stream.alloc(x.len() - 1)?;
    let y = TensorMut::row_major(&mut sums, &[1, 1, x.len() - 1])?;
    let x = Tensor::row_major(x, &[1, 1, x.len()])?;
    dnn::convolve(
        stream,
        Convolution::<1>::new(),
        x,
        Tensor::row_major(&ones, &[1, 1, 2])?,
        Epilogue::default(),
        y,
    )?;
    Ok(sums)
}

fn work_follows_other_streams_from_any_thread() -> Result {
    let work = |value: f32| -> Result {
        let (kit, slow) = kit()?;
        let mut x = slow.zeros::<f32>(6)?;
        // The first round makes the plan. An odd start gives it another alignment, and so another plan.
        for start in [0, 0, 1, 1] {
            kit.pause(&slow)?;
            slow.fill(&mut x, value)?;
            let sums = pairs(&kit.gpu.stream()?, x.slice(start..start + 5)?)?;
            slow.fill(&mut x, 0.0)?;
            assert_eq!(kit.gpu.stream()?.download(&sums)?, [2.0 * value; 4]);
        }
        Ok(())
    };
    std::thread::scope(|scope| {
        let threads = [1.0, 2.0, 3.0, 4.0].map(|value| scope.spawn(move || work(value)));
        threads.into_iter().try_for_each(|thread| thread.join().map_err(|_| "a thread panicked")?)
    })
}

/// The library starts inside the capture, and compiles the kernel of a convolution with a group for each channel.
fn a_graph_outlives_the_plans_place_in_the_cache() -> Result {
    let gpu = Device::new(0)?;
    let stream = gpu.stream()?;
    let mut image = stream.zeros::<f16>(8 * 9)?;
    let (graph, sums) = stream.capture_returning(|s| {
        let ones = s.full(8 * 9, f16::ONE)?;
        let mut sums = s.alloc::<f16>(8)?;
        let x = Tensor::channels_last(&image, &[1, 8, 3, 3])?;
        let weight = Tensor::channels_last(&ones, &[8, 1, 3, 3])?;
        let y = TensorMut::channels_last(&mut sums, &[1, 8, 1, 1])?;
        dnn::convolve(s, Convolution::<2>::new().groups(8), x, weight, Epilogue::default(), y)?;
        Ok(sums)
    })?;
    // Other lengths take its place. These need no compiler.
    let ones = stream.full(400, 1.0f64)?;
    let mut result = stream.alloc::<f64>(1)?;
    for len in 1..=300 {
        let x = Tensor::row_major(ones.slice(..len)?, &[1, len, 1])?;
        let y = TensorMut::row_major(&mut result, &[1, 1, 1])?;
        dnn::convolve(&stream, Convolution::<1>::new(), x, x, Epilogue::default(), y)?;
        assert_eq!(stream.download(&result)?, [len as f64]);
    }
    drop(stream);
    let other = gpu.stream()?;
    other.fill(&mut image, f16::from_f32(2.0))?;
    other.replay(&graph)?;
    assert_eq!(other.download(&sums)?, [f16::from_f32(18.0); 8]);
    Ok(())
}

/// The blocks of a large `batch_norm` wait for each other.
fn a_kernel_for_the_whole_device_is_right_or_refused_in_a_partition() -> Result {
    needs_driver(12, 5)?;
    let stream = Device::new(0)?.partition(1, 8)?[0].stream()?;
    let shape = [16, 64, 32, 32];
    let values = [[1.0f32; 64], [3.0; 64]].concat().repeat(16 * 32 * 32 / 2);
    let input = stream.upload(&values)?;
    let ones = stream.full(64, 1.0f32)?;
    let mut output = stream.zeros::<f32>(values.len())?;
    let mut found = stream.zeros::<f32>(128)?;
    let (mean, inverse_deviation) = found.split_at_mut(64)?;
    let x = Tensor::channels_last(&input, &shape)?;
    let y = TensorMut::channels_last(&mut output, &shape)?;
    let expected =
        match dnn::batch_norm(&stream, x, &ones, &ones, 0.0, y, Statistics { mean, inverse_deviation }) {
            Ok(()) => [0.0, 2.0],
            Err(_) => [0.0, 0.0],
        };
    let rows = stream.download(&output)?;
    assert!(rows.iter().enumerate().all(|(at, value)| (value - expected[at / 64 % 2]).abs() < 1e-5));
    Ok(())
}
