//! The routines as graphs.

use cuprous::Device;
use cuprous_array::{Array, capture};
use cuprous_science::signal::*;
use cuprous_tests::{Result, is_sanitizing};

use super::sample;

cuprous_tests::tests! {
    [Device, Nvrtc] replayed_filters_see_new_samples;
    [Gpu, Nvrtc, Cufft] replayed_transforms_see_new_samples;
}

type Routine<'a> = &'a dyn Fn(&Array<f32>) -> cuprous::Result<Array<f32>>;

/// Each routine is recorded for one signal and replayed on another, and must give what it gives for that one directly.
fn check_replays<'a>(len: usize, routines: impl Iterator<Item = Routine<'a>>) -> Result {
    let stream = Device::new(0)?.stream()?;
    let samples: Vec<_> = (0..len).map(|index| (index * index % 17) as f32).collect();
    let next = Array::from_slice(&stream, &[len], &samples)?;
    for (index, routine) in routines.enumerate() {
        let x = Array::<f32>::zeros(&stream, &[len])?;
        // CUDA 13.0's sanitizer can deadlock with the driver while cuFFT makes a plan in a capture.
        if is_sanitizing() {
            routine(&x)?;
        }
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

fn replayed_transforms_see_new_samples() -> Result {
    let routines: [Routine<'_>; 5] = [
        &|x| fftconvolve(x, &x.slice_axis(0, ..20)?, Overlap::Same),
        &|x| Ok(welch(x, WelchOptions::default())?.power),
        &|x| istft(&stft(x, StftOptions::default())?.values, StftOptions::default()),
        &|x| hilbert(x, HilbertOptions::default())?.imag().eval(),
        &|x| dct(x, DctOptions::default()),
    ];
    check_replays(5120, routines.into_iter())
}
