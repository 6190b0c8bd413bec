//! The examples `resnet18` and `llama`. PyTorch judges them at their full sizes on a GPU, and at tiny ones elsewhere.

use std::fs;
use std::path::PathBuf;
use std::process::ExitCode;

use cuprous::{Grid, Stream};
use cuprous_array::files::Safetensors;
use cuprous_array::nn::{self, Attention};
use cuprous_array::{Array, bf16, s};
use cuprous_tests::{Backend, Result, assert_contains, backend, error_text, finish, helper};
use llama::config::Config;
use llama::kernels;
use llama::model::{Decoder, Sampling, Weights};

use super::{launches, stream};
use crate::array::python::Python;

#[path = "../../../../array/examples/llama/main.rs"]
mod llama;
#[path = "../../../../array/examples/resnet18/main.rs"]
mod resnet18;

cuprous_tests::tests! {
    [Device, Nvrtc, Cublas, TimeLimit(600)] resnet18_agrees_with_pytorch;
    [Device, Nvrtc, TimeLimit(600)] llama_agrees_with_pytorch;
    [Device, Nvrtc]
        llama_follows_its_prompt_and_then_its_draws,
        llama_attends_over_several_tiles,
        llama_draws_by_the_softmax_of_the_candidates;
    [Simulator, Nvrtc] a_layer_of_llama_is_five_kernels;
    [] llama_refuses_a_model_that_it_would_get_wrong;
    [Device, Helper] llama_program, resnet18_program;
}

const TINY: &str = include_str!("../../../bench/decode_tiny.json");
const GREEDY: Sampling = Sampling { top_k: 1, temperature: 1.0, seed: 0 };

fn llama_program() -> Result {
    if llama::main() == ExitCode::SUCCESS { Ok(()) } else { Err("llama failed".into()) }
}

fn resnet18_program() -> Result {
    if resnet18::main() == ExitCode::SUCCESS { Ok(()) } else { Err("resnet18 failed".into()) }
}

/// The folder that a script has written its model to. It lasts as long as the first.
fn written_by(script: &str) -> Result<(Python, PathBuf)> {
    let python = Python::with("torch")?;
    let folder = python.0.path().to_owned();
    for (name, text) in [
        ("decode.json", include_str!("../../../bench/decode.json")),
        ("decode.py", include_str!("../../../bench/decode.py")),
        ("decode_tiny.json", TINY),
        ("models.py", include_str!("../../../bench/models.py")),
        ("resnet18.py", include_str!("../../../bench/resnet18.py")),
    ] {
        fs::write(folder.join(name), text)?;
    }
    let is_tiny = if backend() == Backend::Gpu { "0" } else { "1" };
    finish(python.command().args([script, "write", "."]).env("CUPROUS_BENCH_TINY", is_tiny), 400)?
        .success()?;
    Ok((python, folder))
}

/// Makes the logits in a file 5% too large.
fn spoil(path: PathBuf, input: &str) -> Result {
    let stream = stream()?;
    let mut file = Safetensors::open(&path)?;
    let logits = (file.load::<f32>(&stream, "logits")? * 1.05).eval()?;
    let arrays = [(input, file.load_dyn(&stream, input)?), ("logits", logits.into())];
    drop(file);
    Ok(Safetensors::save(path, &arrays)?)
}

fn resnet18_agrees_with_pytorch() -> Result {
    let (_python, folder) = written_by("resnet18.py")?;
    let files = ["model.safetensors", "images.safetensors"].map(|name| folder.join(name));
    let run = || finish(helper(resnet18_program).args(&files), 200);
    assert_contains(run()?.success()?, &["image 1: class", "the logits agree"]);
    spoil(files[1].clone(), "images")?;
    assert_contains(run()?.stderr, &["the logits differ"]);
    Ok(())
}

fn llama_agrees_with_pytorch() -> Result {
    let (_python, folder) = written_by("decode.py")?;
    let run = |arguments: &[&str]| finish(helper(llama_program).arg(&folder).args(arguments), 200);
    assert_contains(run(&["check"])?.success()?, &["the logits of 8 tokens agree"]);
    let generated = run(&["3", "5", "6"])?.success()?;
    assert!(generated.starts_with("5 6 ") && generated.split(' ').count() == 5, "{generated}");
    spoil(folder.join("expected.safetensors"), "tokens")?;
    assert_contains(run(&["check"])?.stderr, &["at position 0 differ"]);
    Ok(())
}

/// Numbers from -1 to 1 that follow no pattern, made with no kernel.
fn scattered(len: usize, seed: usize) -> impl Iterator<Item = f32> {
    (seed..seed + len).map(|place| ((place * place) as f64).sin() as f32)
}

fn scattered_halves(stream: &Stream, shape: &[usize], seed: usize) -> cuprous::Result<Array<bf16>> {
    let values: Vec<_> = scattered(shape.iter().product(), seed).map(bf16::from_f32).collect();
    Array::from_slice(stream, shape, &values)
}

fn tiny_weights(stream: &Stream, layers: usize) -> cuprous::Result<Weights> {
    let config = Config { layers, ..Config::parse(TINY)? };
    Weights::new(stream, config, &mut |name, shape| scattered_halves(stream, shape, name.len()))
}

fn llama_follows_its_prompt_and_then_its_draws() -> Result {
    let stream = stream()?;
    let mut decoder = Decoder::new(&stream, &tiny_weights(&stream, 1)?, 3, GREEDY)?;
    assert_contains(error_text(decoder.step()), &["no prompt"]);
    assert_contains(error_text(decoder.start(&[75])), &["token 75 is not in a vocabulary of 75"]);
    assert_contains(error_text(decoder.start(&[1; 4])), &["from 1 to 3 tokens"]);
    for prompt in [&[74, 3][..], &[9]] {
        decoder.start(prompt)?;
        let mut expected = prompt.to_vec();
        for step in 1..=3 {
            decoder.step()?;
            let logits = decoder.logits().to_vec()?;
            let likeliest = (0..logits.len()).max_by(|&a, &b| logits[a].total_cmp(&logits[b]));
            expected.extend(likeliest.filter(|_| step >= prompt.len()).map(|token| token as u32));
        }
        assert_eq!(decoder.tokens()?, expected);
        assert_contains(error_text(decoder.step()), &["the context is full"]);
    }
    Ok(())
}

fn llama_attends_over_several_tiles() -> Result {
    let stream = stream()?;
    let shape @ [_, context, width] = [2, 1100, 24];
    let queries = scattered_halves(&stream, &[2, 1, width], 1)?.astype::<f32>().eval()?;
    let cache = scattered_halves(&stream, &shape, 2)?;
    let position = Array::from_slice(&stream, &[], &[context as u32 - 3])?;
    let mixed = Array::<f32>::empty(&stream, &[2, 1, width])?;
    kernels::attend(
        &stream,
        Grid::new(2, kernels::ATTENTION_THREADS),
        &queries,
        &cache,
        &position,
        shape,
        &mixed,
    )?;

    let wide = cache.astype::<f32>().eval()?;
    let [keys, values] = [0, 1].map(|head| wide.slice(s![head, ..-2]));
    let expected = nn::scaled_dot_product_attention(&queries, &keys?, &values?, Attention::new())?;
    for (found, expected) in mixed.to_vec()?.into_iter().zip(expected.to_vec()?) {
        assert!((found - expected).abs() < 1e-5, "{found} for {expected}");
    }
    Ok(())
}

fn llama_draws_by_the_softmax_of_the_candidates() -> Result {
    let stream = stream()?;
    // At a temperature of 2 their chances are 0.5, 0.3 and 0.2.
    let logits = stream.upload(&[5f32, 3.0, 2.0].map(|tenths| 2.0 * tenths.ln() + 200.0))?;
    let candidates = stream.upload(&[30i64, 10, 20])?;
    let prompt_len = stream.upload(&[1u32])?;
    let mut tokens = stream.upload(&[0u32; 7])?;
    let mut position = stream.upload(&[0u32])?;
    for uniform in [0.0f32, 0.49, 0.51, 0.79, 0.81, 0.999_999_94] {
        let uniform = stream.upload(&[uniform])?;
        let grid = Grid::new(1, kernels::MOST_CANDIDATES);
        kernels::choose(
            &stream,
            grid,
            &logits,
            &candidates,
            &uniform,
            2.0,
            &prompt_len,
            &mut tokens,
            &mut position,
        )?;
    }
    assert_eq!(stream.download(&tokens)?, [0, 30, 30, 10, 10, 20, 20]);
    Ok(())
}

/// A check that is left in a kernel would add one that collects its outcome.
fn a_layer_of_llama_is_five_kernels() -> Result {
    cuprous_sim::install()?;
    let stream = stream()?;
    let kernels_of = |layers| {
        let weights = tiny_weights(&stream, layers)?;
        launches(|| Decoder::new(&stream, &weights, 3, GREEDY))
    };
    assert_eq!(kernels_of(3)? - kernels_of(1)?, 10);

    let table = &scattered_halves(&stream, &[3, 8], 0)?;
    let gains = &table.slice(s![0])?;
    let hidden = &Array::<f32>::empty(&stream, &[8])?;
    let logits = &Array::<f32>::empty(&stream, &[3])?;
    let candidates = &Array::<i64>::zeros(&stream, &[3])?;
    let tokens = &Array::<u32>::zeros(&stream, &[2])?;
    let position = &Array::<u32>::zeros(&stream, &[])?;
    let prompt_len = &Array::<u32>::zeros(&stream, &[])?;
    let around_the_layers = launches(|| {
        kernels::embed(&stream, table, tokens, position, hidden)?;
        kernels::unembed(&stream, Grid::new(1, 32 * kernels::WARPS), table, hidden, gains, 1e-5, logits)?;
        let grid = Grid::new(1, kernels::MOST_CANDIDATES);
        kernels::choose(&stream, grid, logits, candidates, hidden, 1.0, prompt_len, tokens, position)
    });
    assert_eq!(around_the_layers?, 3);
    Ok(())
}

fn llama_refuses_a_model_that_it_would_get_wrong() -> Result {
    for (from, to, reason) in [
        ("\"llama\"", "\"qwen2\"", "`model_type` is \"qwen2\""),
        ("\"tie_word_embeddings\": false", "\"attention_bias\": true", "`attention_bias` is true"),
        ("\"llama3\"", "\"yarn\"", "type \"yarn\""),
        ("\"factor\"", "\"other\"", "no `factor`"),
        ("\"hidden_size\": 40", "\"hidden_size\": 36", "multiples of 8"),
        ("\"head_dim\": 24", "\"head_dim\": 2048", "from 8 to 1024 wide"),
        ("\"num_attention_heads\": 4", "\"num_attention_heads\": 3", "3 heads cannot share 2"),
        ("\"num_attention_heads\": 4", "\"num_attention_heads\": 0", "`num_attention_heads` must be from 1"),
    ] {
        assert_contains(error_text(Config::parse(&TINY.replace(from, to))), &[reason]);
    }
    Ok(())
}
