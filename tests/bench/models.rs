//! The examples `resnet18` and `llama` on random weights, each as one graph. `resnet18.py` and `decode.py` time PyTorch.
//!
//! `CUPROUS_BENCH_CASES` chooses among `resnet18` and `decode`, and `CUPROUS_BENCH_TINY=1` gives sizes that suit the
//! simulator.

use cuprous::{Device, Stream};
use cuprous_array::{Array, Random, capture, f16, nn};
use cuprous_tests::Result;
use cuprous_tests::bench::{Bench, is_chosen, median, per_call, report};
use llama::config::Config;
use llama::model::{Decoder, Sampling, Weights};
use resnet18::model::{ResNet, Sizes};

use crate::programs::size;

#[expect(dead_code, reason = "its `main` is not called")]
#[path = "../../array/examples/llama/main.rs"]
mod llama;
#[expect(dead_code, reason = "its `main` is not called")]
#[path = "../../array/examples/resnet18/main.rs"]
mod resnet18;

const ROUNDS: usize = 5;

pub(crate) fn run(_: &Bench) -> Result {
    let stream = Device::new(0)?.stream()?;
    if is_chosen("resnet18") {
        report("cuprous", "resnet18", classify(&stream)? * 1e3, "ms");
    }
    if is_chosen("decode") {
        report("cuprous", "decode", decode(&stream)? * 1e3, "ms");
    }
    Ok(())
}

/// A vector is near 1, and a matrix keeps the size of what it multiplies.
fn parameter(random: &mut Random, shape: &[usize]) -> cuprous::Result<Array<f32>> {
    if shape.len() == 1 {
        return (random.uniform::<f32>(shape)? + 0.5).eval();
    }
    let inputs: usize = shape[1..].iter().product();
    (random.normal::<f32>(shape)? / (inputs as f32).sqrt()).eval()
}

/// The seconds for one batch.
fn classify(stream: &Stream) -> Result<f64> {
    let mut random = Random::new(stream, 0)?;
    let sizes = size(Sizes { width: 64, classes: 1000 }, Sizes { width: 4, classes: 10 });
    let network = ResNet::new(sizes, &mut |_, shape| parameter(&mut random, shape))?;
    let images = nn::channels_last(&random.normal::<f16>(&size([32, 3, 224, 224], [2, 3, 40, 40]))?)?;
    let (graph, _) = capture(stream, |_| network.logits(&images))?;
    median(ROUNDS, || per_call(stream, size(100, 1), || Ok(stream.replay(&graph)?)))
}

/// The seconds for one token, near the end of the context.
fn decode(stream: &Stream) -> Result<f64> {
    let config = Config::parse(size(include_str!("decode.json"), include_str!("decode_tiny.json")))?;
    let (context, timed) = size((1024, 128), (4, 2));
    let mut random = Random::new(stream, 0)?;
    let weights =
        Weights::new(stream, config, &mut |_, shape| parameter(&mut random, shape)?.astype().eval())?;
    let mut decoder =
        Decoder::new(stream, &weights, context, Sampling { top_k: 40, temperature: 0.8, seed: 0 })?;
    median(ROUNDS, || {
        decoder.start(&[1])?;
        per_call(stream, context - timed, || Ok(decoder.step()?))?;
        per_call(stream, timed, || Ok(decoder.step()?))
    })
}
