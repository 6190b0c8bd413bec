//! The routines as graphs.

use cuprous::Device;
use cuprous_array::{Array, capture};
use cuprous_science::signal::*;
use cuprous_tests::{Result, Tag, Test, ignore, is_sanitizing};

use super::sample;

cuprous_tests::tests! {
    [Device, Nvrtc] replayed_filters_see_new_samples;
    [Gpu, Nvrtc, Cufft] transforms_are_captured_one_after_another;
    .. replayed_transforms_see_new_samples()
}

type Routine<'a> = &'a dyn Fn(&Array<f32>) -> cuprous::Result<Array<f32>>;

/// Each routine is recorded for one signal and replayed on another, and must give what it gives for that one directly.
fn check_replays<'a>(len: usize, routines: impl Iterator<Item = Routine<'a>>) -> Result {
    let stream = Device::new(0)?.stream()?;
    let samples: Vec<_> = (0..len).map(|index| (index * index % 17) as f32).collect();
    let next = Array::from_slice(&stream, &[len], &samples)?;
    for (index, routine) in routines.enumerate() {
        let x = Array::<f32>::zeros(&stream, &[len])?;
        let (graph, y) = capture(&stream, |_| routine(&x))?;
        x.assign(&next)?;
        stream.replay(&graph)?;
        let found = y.to_vec()?;
        assert!(found.iter().any(|&value| value != 0.0));
        assert!(found == routine(&next)?.to_vec()?, "the replay of routine {index} differs");
    }
    Ok(())
}

fn replayed_filters_see_new_samples() -> Result {
    let sos = butter(8, Band::Lowpass(0.1))?.sos();
    let routines: [Routine<'_>; 5] = [
        &|x| sosfiltfilt(&sos, x, FiltfiltOptions::default()),
        &|x| lfilter(&[1.0; 40], &[1.0, -0.5], x, 0),
        &|x| detrend(x, DetrendOptions::default()),
        &|x| resample_poly(x, 3, 2, ResampleOptions::default()),
        &|x| convolve(x, x, Overlap::Same),
    ];
    check_replays(300, sample(routines, 3))
}

type Transform = fn(&Array<f32>) -> cuprous::Result<Array<f32>>;

const TRANSFORMS: [(&str, Transform); 5] = [
    ("fftconvolve", |x| fftconvolve(x, &x.slice_axis(0, ..20)?, Overlap::Same)),
    ("welch", |x| Ok(welch(x, WelchOptions::default())?.power)),
    ("stft", |x| istft(&stft(x, StftOptions::default())?.values, StftOptions::default())),
    ("hilbert", |x| hilbert(x, HilbertOptions::default())?.imag().eval()),
    ("dct", |x| dct(x, DctOptions::default())),
];

fn transforms_are_captured_one_after_another() -> Result {
    if is_sanitizing() {
        return ignore(
            "CUDA 13.0's sanitizer deadlocks with the driver while cuFFT makes one of these plans",
        );
    }
    check_replays(5120, TRANSFORMS.iter().map(|(_, transform)| transform as Routine<'_>))
}

/// Each has a process of its own, in which the sanitizer can follow it.
fn replayed_transforms_see_new_samples() -> Vec<Test> {
    let test = |(name, transform): (&str, Transform)| {
        let name = format!("science::signal::capture::replayed_transforms_see_new_samples::{name}");
        let body = move || check_replays(5120, std::iter::once::<Routine<'_>>(&transform));
        Test::new(name, &[Tag::Gpu, Tag::Nvrtc, Tag::Cufft, Tag::Alone], body)
    };
    TRANSFORMS.map(test).into()
}
