//! What this host has.

use std::env;
use std::ffi::CStr;
use std::fmt;
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::OnceLock;

use cuprous_cuda_sys::{driver, nvjitlink, nvrtc};
use cuprous_softlink::fetch_dir;

use super::{Tag, child, ignore};
use crate::Result;

/// Hands the parent's choice of backend to its children.
pub(super) const BACKEND: &str = "CUPROUS_SUITE_BACKEND";
/// Makes the suite say what it lacks of the tags listed, and exit.
const PROBE: &str = "CUPROUS_SUITE_PROBE";
/// What a host may have or lack.
pub(super) const PROBED: [Tag; 12] = {
    use Tag::*;
    [Gpu, Nvrtc, NvFatbin, NvJitLink, Cublas, Cusparse, CusparseLt, Cudnn, Cusolver, Cufft, Curand, Nccl]
};

/// What runs the tests that need a device.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Backend {
    /// NVIDIA's driver.
    Gpu,
    /// `cuprous-sim`.
    Simulator,
}

impl fmt::Display for Backend {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Backend::Gpu => "GPU",
            Backend::Simulator => "simulator",
        })
    }
}

fn flag(name: &str) -> bool {
    env::var_os(name).is_some_and(|value| !value.is_empty() && value != "0")
}

/// The command that tests run under, or nothing.
pub(super) fn sanitizer() -> String {
    env::var("CUPROUS_SUITE_SANITIZER").unwrap_or_default()
}

/// Whether tests run under compute-sanitizer.
pub fn is_sanitizing() -> bool {
    !sanitizer().is_empty()
}

/// The seconds to allow for what is otherwise given `seconds`: more under compute-sanitizer.
pub fn patience(seconds: u64) -> u64 {
    if is_sanitizing() { 4 * seconds } else { seconds }
}

pub(super) fn gpu_is_required() -> bool {
    flag("CUPROUS_REQUIRE_GPU")
}

/// What runs the tests that need a device. A test may use it to choose a size that the simulator can manage.
pub fn backend() -> Backend {
    static CHOICE: OnceLock<Backend> = OnceLock::new();
    *CHOICE.get_or_init(|| {
        let simulate = match env::var(BACKEND) {
            Ok(inherited) => inherited == Backend::Simulator.to_string(),
            Err(_) => !gpu_is_required() && lacks_elsewhere(&[Tag::Gpu]).is_some(),
        };
        if simulate { Backend::Simulator } else { Backend::Gpu }
    })
}

pub(super) fn install_simulator_if_chosen() {
    if backend() == Backend::Simulator {
        cuprous_sim::install().expect("nothing has used the driver yet");
    }
}

/// The first of `tags` that this process cannot meet, as a reason.
pub(super) fn lacks(tags: &[Tag]) -> Option<String> {
    tags.iter().find_map(|tag| {
        let library = match tag {
            Tag::Device if backend() == Backend::Simulator => &driver::LIBRARY,
            Tag::Gpu if env::var_os(PROBE).is_none() && backend() == Backend::Simulator => {
                return Some("needs a real GPU".into());
            }
            Tag::Device | Tag::Gpu => return real_gpu().err().map(|why| format!("needs a GPU: {why}")),
            Tag::Nvrtc => &nvrtc::LIBRARY,
            Tag::NvFatbin => &cuprous_nvfatbin_sys::LIBRARY,
            Tag::NvJitLink => &nvjitlink::LIBRARY,
            Tag::Cublas if tags.contains(&Tag::Device) && backend() == Backend::Simulator => return None,
            Tag::Cublas => &cuprous_cublas_sys::LIBRARY,
            Tag::Cusparse => &cuprous_cusparse_sys::LIBRARY,
            Tag::CusparseLt => &cuprous_cusparse_sys::lt::LIBRARY,
            Tag::Cudnn => &cuprous_cudnn_sys::LIBRARY,
            Tag::Cusolver => &cuprous_cusolver_sys::LIBRARY,
            Tag::Cufft => &cuprous_cufft_sys::LIBRARY,
            Tag::Curand => &cuprous_curand_sys::LIBRARY,
            Tag::Nccl => &cuprous_nccl_sys::LIBRARY,
            _ => return None,
        };
        library.load().err().map(first_line)
    })
}

fn first_line(error: impl fmt::Display) -> String {
    error.to_string().lines().next().unwrap_or_default().to_owned()
}

/// Like [`lacks`], but loads nothing here, so that the simulator can still be installed afterwards.
pub(super) fn lacks_elsewhere(tags: &[Tag]) -> Option<String> {
    let names: Vec<_> =
        tags.iter().filter(|tag| PROBED.contains(tag)).map(|tag| format!("{tag:?}")).collect();
    if names.is_empty() {
        return None;
    }
    match child::this_suite("").env(PROBE, names.join(",")).output() {
        Ok(output) if output.status.success() => None,
        Ok(output) => Some(String::from_utf8_lossy(&output.stdout).into_owned()),
        Err(error) => Some(format!("cannot start the suite again: {error}")),
    }
}

pub(super) fn answer_probe() -> Option<ExitCode> {
    let names = env::var(PROBE).ok()?;
    let asked = |tag: &Tag| names.split(',').any(|name| name == format!("{tag:?}"));
    let lack = lacks(&PROBED.into_iter().filter(asked).collect::<Vec<_>>());
    Some(lack.inspect(|lack| print!("{lack}")).map_or(ExitCode::SUCCESS, |_| ExitCode::FAILURE))
}

fn real_gpu() -> Result<(), String> {
    let mut name = [0u8; 256];
    // SAFETY: the buffer is longer than stated, so it ends in a zero.
    unsafe { driver::cuInit(0).and_then(|()| driver::cuDeviceGetName(name.as_mut_ptr().cast(), 255, 0)) }
        .map_err(first_line)?;
    let name = CStr::from_bytes_until_nul(&name).unwrap_or_default().to_string_lossy();
    if name.to_lowercase().contains("simulator") { Err("the driver is the simulator".into()) } else { Ok(()) }
}

/// The folder of a fetched release, such as `"12.9"`. Where there is none, `?` ignores the test.
pub fn toolkit(release: &str) -> Result<PathBuf> {
    match fetch_dir().map(|dir| dir.join(release)).filter(|root| root.join("nvidia").is_dir()) {
        Some(root) => Ok(root),
        None => ignore(format!("needs CUDA {release}: run `cuprous fetch --cuda {release}`")),
    }
}

/// NVIDIA's stub driver. `.ci/run` keeps one beside the fetched releases.
pub(super) fn stub() -> Result<PathBuf> {
    let places = [
        env::var_os("CUPROUS_TEST_STUB").map(PathBuf::from),
        fetch_dir().map(|dir| dir.with_file_name("stubs").join("libcuda.so")),
        Some("/usr/local/cuda/lib64/stubs/libcuda.so".into()),
    ];
    match places.into_iter().flatten().find(|path| path.is_file()) {
        Some(path) => Ok(path),
        None => ignore("needs NVIDIA's stub driver: set CUPROUS_TEST_STUB to its file"),
    }
}
