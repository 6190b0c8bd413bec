//! Timing and reporting for the benchmarks. Each result is a line `who/name value unit`, after a line `# subject`.

use std::env;
use std::ffi::OsStr;
use std::path::PathBuf;
use std::process::{Command, ExitCode};
use std::time::Instant;

use cuprous::Stream;

use crate::Result;

/// Names the one subject that this process runs.
const SUBJECT: &str = "CUPROUS_BENCH_SUBJECT";
/// Names the one part of it.
const PART: &str = "CUPROUS_BENCH_PART";

/// A subject's name and its benchmarks.
pub type Subject = (&'static str, fn(&Bench) -> Result);

/// What the command line asked of one subject.
#[derive(Debug)]
pub struct Bench {
    /// The Matrix Market files among the arguments.
    pub matrices: Vec<PathBuf>,
    /// What [`run_part`] started this process for, if it did.
    pub part: Option<String>,
}

/// Runs this subject again for one of its parts, in a process that has empty caches of kernels and these `settings`.
pub fn run_part(part: &str, settings: &[(&str, &str)]) -> Result {
    let caches = tempfile::tempdir()?;
    let own = caches.path().join("own");
    let drivers = caches.path().join("cuda");
    let mut variables = vec![
        (PART, OsStr::new(part)),
        ("CUPROUS_CACHE_DIR", own.as_os_str()),
        ("CUDA_CACHE_PATH", drivers.as_os_str()),
    ];
    variables.extend(settings.iter().map(|&(name, value)| (name, OsStr::new(value))));
    run_again(&variables)
}

/// Prints one result to about four significant digits, as in `cuprous/launch_enqueue 4466 ns`.
pub fn report(who: &str, name: &str, value: f64, unit: &str) {
    match value.abs() {
        size if size >= 1000.0 || value.fract() == 0.0 => println!("{who}/{name} {value:.0} {unit}"),
        size if size >= 100.0 => println!("{who}/{name} {value:.1} {unit}"),
        size if size >= 10.0 => println!("{who}/{name} {value:.2} {unit}"),
        size if size >= 0.1 => println!("{who}/{name} {value:.3} {unit}"),
        size if size >= 0.001 => println!("{who}/{name} {value:.4} {unit}"),
        _ => println!("{who}/{name} {value:.1e} {unit}"),
    }
}

/// Whether a case is to be timed. `CUPROUS_BENCH_CASES` keeps those whose names hold one of its words.
pub fn is_chosen(name: &str) -> bool {
    let words = env::var("CUPROUS_BENCH_CASES").unwrap_or_default();
    words.is_empty() || words.split_whitespace().any(|word| name.contains(word))
}

/// The process's resident memory in MiB, where the system tells it this way.
pub fn resident() -> Option<f64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let line = status.lines().find_map(|line| line.strip_prefix("VmRSS:"))?;
    Some(line.split_whitespace().next()?.parse::<f64>().ok()? / 1024.0)
}

/// The seconds that one call of `work` takes. Work on a device must end by waiting for it.
pub fn time(work: impl FnOnce() -> Result) -> Result<f64> {
    let start = Instant::now();
    work()?;
    Ok(start.elapsed().as_secs_f64())
}

/// The seconds that each of so many calls takes, when they are submitted to an idle stream and then waited for.
pub fn per_call(stream: &Stream, calls: usize, mut call: impl FnMut() -> Result) -> Result<f64> {
    stream.synchronize()?;
    let seconds = time(|| {
        (0..calls).try_for_each(|_| call())?;
        Ok(stream.synchronize()?)
    })?;
    Ok(seconds / calls as f64)
}

/// The median of `rounds` values of `sample`, after one that is thrown away as a warm-up.
/// A sample is usually `|| time(..)`, with any set-up outside the timed part.
pub fn median(rounds: usize, mut sample: impl FnMut() -> Result<f64>) -> Result<f64> {
    interleave(rounds, [&mut sample]).map(|[median]| median)
}

/// Like [`median`] for several rivals, which take turns so that drift in the machine falls on all alike.
pub fn interleave<const N: usize>(
    rounds: usize,
    rivals: [&mut dyn FnMut() -> Result<f64>; N],
) -> Result<[f64; N]> {
    let mut samples = [const { Vec::new() }; N];
    for round in 0..=rounds.max(1) {
        for turn in 0..N {
            // Every other round runs backwards, so that no rival always follows the same one.
            let rival = (round / 2 + if round % 2 == 0 { turn } else { N - 1 - turn }) % N;
            let value = rivals[rival]()?;
            if round > 0 {
                samples[rival].push(value);
            }
        }
    }
    Ok(samples.map(|mut values| {
        values.sort_by(f64::total_cmp);
        f64::midpoint(values[(values.len() - 1) / 2], values[values.len() / 2])
    }))
}

/// The `main` of the benchmarks: `bench [SUBJECT…] [FILE.mtx…]`.
///
/// A word selects the subjects whose names contain it. Each has a process of its own, so neither its figures nor its
/// success depend on the others.
pub fn run(subjects: &[Subject]) -> ExitCode {
    let arguments = env::args_os().skip(1).map(PathBuf::from);
    let (matrices, words): (Vec<_>, Vec<_>) =
        arguments.partition(|path| path.extension().is_some_and(|end| end.eq_ignore_ascii_case("mtx")));
    let own = env::var(SUBJECT).unwrap_or_default();
    if let Some((name, subject)) = subjects.iter().find(|(name, _)| *name == own) {
        let outcome = subject(&Bench { matrices, part: env::var(PART).ok() });
        let outcome = outcome.inspect_err(|error| eprintln!("{name}: {error}"));
        return if outcome.is_ok() { ExitCode::SUCCESS } else { ExitCode::FAILURE };
    }
    let selects = |word: &PathBuf, name: &str| name.contains(&*word.to_string_lossy());
    if let Some(word) = words.iter().find(|word| !subjects.iter().any(|(name, _)| selects(word, name))) {
        let names: Vec<_> = subjects.iter().map(|&(name, _)| name).collect();
        eprintln!("no subject matches {}", word.display());
        eprintln!("usage: bench [SUBJECT…] [FILE.mtx…]\nsubjects: {}", names.join(", "));
        return ExitCode::from(2);
    }
    let mut code = ExitCode::SUCCESS;
    for (name, _) in subjects {
        if words.is_empty() || words.iter().any(|word| selects(word, name)) {
            println!("# {name}");
            if let Err(error) = run_again(&[(SUBJECT, name.as_ref())]) {
                eprintln!("{name}: {error}");
                code = ExitCode::FAILURE;
            }
        }
    }
    code
}

/// Runs this program with the same arguments, and these variables too.
fn run_again(variables: &[(&str, &OsStr)]) -> Result {
    let mut command = Command::new(env::current_exe()?);
    let status = command.args(env::args_os().skip(1)).envs(variables.iter().copied()).status()?;
    if status.success() { Ok(()) } else { Err(format!("its process ended with {status}").into()) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_median_leaves_out_the_warm_up_and_outliers() {
        let mut values = [1000.0, 3.0, 500.0, 1.0, 2.0].into_iter();
        assert_eq!(median(4, || Ok(values.next().unwrap())).unwrap(), 2.5);
    }
}
