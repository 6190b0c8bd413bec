//! Long convolutions, which go by transforms, against direct sums of integers and of doubles.

use cuprous::{Device, Stream};
use cuprous_array::{Array, Complex32, Complex64, Expr, Outside, Overlap, Random, bf16, capture, s};
use cuprous_tests::{Result, is_sanitizing, tests};

tests! {
    [Gpu, Cufft, Nvrtc, Alone]
        each_result_is_as_exact_as_its_own_terms,
        whole_numbers_stay_exact,
        doubles_keep_every_digit,
        complex_and_half_vectors_agree,
        a_replay_convolves_new_values;
}

const LENGTHS: [(usize, usize); 3] = [(3_000_001, 1000), (70_000, 65_537), (400_000, 100_003)];

fn setup() -> Result<(Stream, Random)> {
    let stream = Device::new(0)?.stream()?;
    let random = Random::new(&stream, 5)?;
    Ok((stream, random))
}

fn in_doubles(a: &Expr<f32>, b: &Expr<f32>, overlap: Overlap) -> Result<Vec<f64>> {
    let a = a.astype::<f64>().eval()?;
    let b = b.astype::<f64>().eval()?;
    let long = a.len();
    let short = b.len();
    // So few taps at a time are summed directly.
    let full = Array::<f64>::zeros(&a.stream(), &[long + short - 1])?;
    for first in (0..short).step_by(1000) {
        let taps = b.slice_axis(0, first..short.min(first + 1000))?;
        let part = full.slice_axis(0, first..first + long + taps.len() - 1)?;
        part.assign(&part + a.convolve(&taps, Overlap::Full))?;
    }
    let kept = match overlap {
        Overlap::Full => 0..full.len(),
        Overlap::Same => (short - 1) / 2..(short - 1) / 2 + long,
        Overlap::Valid => short - 1..long,
    };
    Ok(full.slice_axis(0, kept)?.to_vec()?)
}

fn each_result_is_as_exact_as_its_own_terms() -> Result {
    let (stream, mut random) = setup()?;
    for (long, short) in LENGTHS {
        let noise = random.normal::<f32>(&[long])?;
        let taps = random.normal::<f32>(&[short])?.expr();
        let place = Expr::positions(&stream, &[long]);
        let signals = [
            ("noise", noise.expr()),
            ("a decay", &noise * (place.astype::<f32>() * (-70.0 / long as f32)).exp()),
            ("a spike", place.eq(long as i64 / 3).select(1e30, &noise)),
            ("silence", place.lt(long as i64 / 2).select(0.0, &noise)),
            ("a NaN", place.eq(5).select(f32::NAN, &noise)),
            ("an infinity", place.eq(long as i64 - 7).select(f32::INFINITY, &noise)),
        ];
        let overlaps = [Overlap::Full, Overlap::Same, Overlap::Valid];
        for (name, signal) in signals {
            for overlap in overlaps {
                let found = signal.convolve(&taps, overlap).to_vec()?;
                let wanted = in_doubles(&signal, &taps, overlap)?;
                let sizes = in_doubles(&signal.abs(), &taps.abs(), overlap)?;
                assert_eq!(found.len(), wanted.len());
                for (i, found) in found.into_iter().map(f64::from).enumerate() {
                    let agrees = match wanted[i] {
                        wanted if wanted.is_nan() => found.is_nan(),
                        wanted if wanted.is_infinite() => found == wanted,
                        wanted => (found - wanted).abs() <= 2e-6 * sizes[i],
                    };
                    assert!(
                        agrees,
                        "{name}, {long} by {short}, {overlap:?}: {found} for {} at {i}",
                        wanted[i]
                    );
                }
            }
        }
    }
    Ok(())
}

/// Some of the results cancel to 0.
fn whole_numbers_stay_exact() -> Result {
    let (_, mut random) = setup()?;
    for (long, short) in LENGTHS {
        let a = random.integers(-3..=3, &[long])?;
        let b = random.integers(-3..=3, &[short])?;
        let wanted = a.correlate(&b, Overlap::Full).astype::<f32>();
        let doubles = a.astype::<f64>().correlate(&b.astype::<f64>(), Overlap::Full);
        assert!(doubles.eq(wanted.astype::<f64>()).all().item()?, "{long} by {short}");
        let found = a.astype::<f32>().correlate(&b.astype::<f32>(), Overlap::Full);
        assert!(wanted.eq(0.0).any().item()? && found.eq(wanted).all().item()?, "{long} by {short}");
    }
    Ok(())
}

/// The results are below 2⁶³, so those of the integers are exact.
fn doubles_keep_every_digit() -> Result {
    let (stream, mut random) = setup()?;
    for (long, short) in [(3_000_001, 2000), (400_000, 100_003)] {
        let is_quiet = Expr::positions(&stream, &[long]).gt(long as i64 / 3);
        let loud = random.integers(-1i64 << 26..1 << 26, &[long])?;
        let a = is_quiet.select::<i64>(&loud % 3, &loud).eval()?;
        let b = random.integers(-1i64 << 19..1 << 19, &[short])?;
        let wanted = a.convolve(&b, Overlap::Full).astype::<f64>().eval()?;
        let allowed = (a.abs().convolve(&b.abs(), Overlap::Full).astype::<f64>() * 1e-15).eval()?;
        for scale in [1.0, 2f64.powi(-300), 2f64.powi(900)] {
            let found = (a.astype::<f64>() * scale).convolve(&b.astype::<f64>(), Overlap::Full) / scale;
            assert!((found - &wanted).abs().le(&allowed).all().item()?, "{long} by {short}, times {scale:e}");
        }
        let z = a.astype::<Complex64>() * Complex64::new(1.0, 1.0);
        let w = b.astype::<Complex64>() * Complex64::I;
        let error = z.convolve(&w, Overlap::Full) - wanted.astype::<Complex64>() * Complex64::new(-1.0, 1.0);
        assert!(error.abs().le(&allowed * 2.0).all().item()?, "{long} by {short}");
    }
    Ok(())
}

fn complex_and_half_vectors_agree() -> Result {
    let (_, mut random) = setup()?;
    let re = random.integers(-9..=9, &[300_000])?;
    let im = random.integers(-9..=9, &[300_000])?;
    let z = (re.astype::<Complex32>() + im.astype::<Complex32>() * Complex32::I).eval()?;
    let taps = z.slice(s![..40_000; -2])?;
    let wanted = z.astype::<Complex64>().correlate(&taps.astype::<Complex64>(), Overlap::Same);
    let error = (z.correlate(&taps, Overlap::Same).astype::<Complex64>() - &wanted).abs();
    assert!(error.le(wanted.abs() * 1e-9).all().item()?);

    let taps = im.slice(s![..20_000])?;
    let found = re.astype::<bf16>().convolve(&taps.astype::<bf16>(), Overlap::Full);
    let wanted = re.convolve(&taps, Overlap::Full).astype::<f32>();
    assert!((found.astype::<f32>() - &wanted).abs().le(wanted.abs() / 256.0).all().item()?);
    Ok(())
}

fn a_replay_convolves_new_values() -> Result {
    let (stream, mut random) = setup()?;
    let signal = Array::<f32>::zeros(&stream, &[1 << 20])?;
    let taps = random.integers(1..100, &[4096])?.astype().eval()?;
    let convolve = || signal.convolve(&taps, Overlap::Full).eval();
    // CUDA 13.0's sanitizer can deadlock with the driver while cuFFT makes a plan in a capture.
    if is_sanitizing() {
        convolve()?;
    }
    let (graph, result) = capture(&stream, |_| convolve())?;
    signal.slice(s![..1])?.assign(2.0)?;
    stream.replay(&graph)?;
    assert!(result.eq(taps.pad(&[(0, (1 << 20) - 1)], Outside::Fill(0.0)) * 2.0).all().item()?);
    Ok(())
}
