//! The shared library, under a program that knows nothing of it.

use std::path::Path;

use cudarc::driver::{CudaContext, LaunchConfig, PushKernelArg};
use cuprous_cuda_sys::{driver, nvrtc};
use cuprous_tests::{Finished, Result, assert_contains, finish, helper, simulator_library, tests};

tests! {
    [] the_shared_library_exports_every_function, a_missing_function_says_its_name_once;
    [Simulator] linking_the_crate_exports_no_driver_name;
    [Nvrtc] cudarc_runs_on_two_streams, a_race_in_cudarc_is_reported;
    [Helper] cudarc_program, call_what_is_missing;
}

fn the_shared_library_exports_every_function() -> Result {
    // SAFETY: opening the simulator runs no code, and no symbol is called.
    let library = unsafe { libloading::Library::new(simulator_library()?) }?;
    for name in driver::FUNCTIONS.iter().map(|function| function.name()).chain(["cuLaunchKernel_ptsz"]) {
        // SAFETY: as above.
        unsafe { library.get::<fn()>(name.as_bytes()) }?;
    }
    Ok(())
}

fn call_what_is_missing() -> Result {
    for _ in 0..3 {
        // SAFETY: the simulator lacks both functions, and looks at no argument.
        let errors = unsafe {
            [driver::cuIpcCloseMemHandle(0), driver::cuMipmappedArrayDestroy(std::ptr::null_mut())]
        };
        let statuses = errors.map(|error| error.err().and_then(|error| error.status()));
        assert_eq!(statuses, [Some(driver::CUresult::CUDA_ERROR_NOT_SUPPORTED); 2]);
    }
    Ok(())
}

fn a_missing_function_says_its_name_once() -> Result {
    let finished = finish(helper(call_what_is_missing).env("CUPROUS_DRIVER", simulator_library()?), 60)?;
    let notes = ["cuIpcCloseMemHandle", "cuMipmappedArrayDestroy"]
        .map(|name| format!("cuprous-sim: the simulator does not support {name}\n"));
    assert_eq!(finished.stderr, notes.concat());
    finished.success().map(drop)
}

#[cfg(unix)]
fn linking_the_crate_exports_no_driver_name() -> Result {
    cuprous_sim::install()?;
    // SAFETY: the symbol is not called.
    assert!(unsafe { libloading::os::unix::Library::this().get::<fn()>(b"cuInit") }.is_err());
    Ok(())
}

#[cfg(not(unix))]
fn linking_the_crate_exports_no_driver_name() -> Result {
    cuprous_tests::ignore("needs a global symbol namespace")
}

/// Uploads on one stream, computes on a second and downloads on the first.
fn cudarc_program() -> Result {
    const SOURCE: &str = r#"extern "C" __global__ void square(const float* x, float* y, int n) {
        int i = blockIdx.x * blockDim.x + threadIdx.x;
        if (i < n) y[i] = x[i] * x[i];
    }"#;
    let context = CudaContext::new(0)?;
    if std::env::args().nth(1).as_deref() == Some("race") {
        // SAFETY: it is not: this plants the race, and only the simulator runs it.
        unsafe { context.disable_event_tracking() };
    }
    let first = context.new_stream()?;
    let second = context.new_stream()?;
    let square = context.load_module(cudarc::nvrtc::compile_ptx(SOURCE)?)?.load_function("square")?;
    let mut x = first.alloc_zeros::<f32>(3000)?;
    let mut y = first.alloc_zeros::<f32>(3000)?;
    context.synchronize()?;
    first.memcpy_htod(&(0..3000).map(|i| i as f32).collect::<Vec<_>>(), &mut x)?;
    let mut launch = second.launch_builder(&square);
    // SAFETY: the kernel stays within the 3000 elements of each buffer.
    unsafe { launch.arg(&x).arg(&mut y).arg(&3000).launch(LaunchConfig::for_num_elems(3000)) }?;
    let squares = first.clone_dtoh(&y)?;
    context.synchronize()?;
    assert!(squares.into_iter().eq((0..3000).map(|i| (i * i) as f32)));
    println!("right on {}", context.name()?);
    Ok(())
}

/// A folder that has the simulator under the driver's names.
pub(crate) fn as_driver() -> Result<tempfile::TempDir> {
    let folder = tempfile::tempdir()?;
    std::fs::copy(simulator_library()?, folder.path().join("libcuda.so.1"))?;
    // cudarc asks for this name first, and a GPU host has one of its own.
    std::fs::hard_link(folder.path().join("libcuda.so.1"), folder.path().join("libcuda.so"))?;
    Ok(folder)
}

/// Runs the program with the simulator first on the loader's path.
fn run_cudarc(mode: &str) -> Result<Finished> {
    let folder = as_driver()?;
    let compiler = nvrtc::LIBRARY.path().ok_or("NVRTC has no file")?;
    #[cfg(unix)]
    std::os::unix::fs::symlink(compiler, folder.path().join("libnvrtc.so"))?;
    let path = std::env::join_paths([folder.path(), compiler.parent().unwrap_or(Path::new("/"))])?;
    finish(helper(cudarc_program).arg(mode).env("LD_LIBRARY_PATH", path), 100)
}

fn cudarc_runs_on_two_streams() -> Result {
    let finished = run_cudarc("ordered")?;
    assert_eq!(finished.stderr, "");
    assert_contains(finished.success()?, &["right on Cuprous simulator"]);
    Ok(())
}

fn a_race_in_cudarc_is_reported() -> Result {
    let finished = run_cudarc("race")?;
    assert!(!finished.status.success());
    assert_contains(
        finished.stderr,
        &["cuprous-sim: race: ", "kernel `square`", "12000 bytes", "ILLEGAL_STATE"],
    );
    Ok(())
}
