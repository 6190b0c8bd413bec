//! nvJitLink.

use cuprous::compile::{Cache, DebugInfo, Fatbin, Image, Linkage, Linker, Math};
use cuprous::{Device, ErrorKind, Grid, InOut, Limit};
use cuprous_tests::{Result, assert_contains, error_text, tests};

use super::{AMPERE, HOPPER, SAXPY, uncached};

tests! {
    [Nvrtc, NvJitLink] a_function_in_lto_ir_is_inlined, cubins_ptx_and_lto_ir_link_together,
        a_bad_link_is_an_error_with_the_log, links_are_cached_by_their_inputs,
        inline_functions_and_templates_may_repeat, a_launch_from_the_device_needs_its_runtime;
    // The sanitizer does not follow launches from the device.
    [Gpu, Nvrtc, NvJitLink, FaultsOnPurpose] what_a_kernel_launches_is_ordered_as_its_own_work;
    [Nvrtc, NvJitLink, NvFatbin] fatbins_are_inputs_too;
}

pub(super) const MAP: &str = "__device__ float op(float); extern \"C\" __global__ void map(float* x) { \
    x[threadIdx.x] = op(x[threadIdx.x]); }";
pub(super) const OP: &str = "__device__ float op(float x) { return x * x + 1; }";

fn object(source: &str, linkage: Linkage) -> cuprous::Result<Image> {
    uncached(source).linkage(linkage).compile(AMPERE)
}

fn link(inputs: &[&Image]) -> Linker {
    inputs.iter().copied().fold(Linker::new().cache(&Cache::disabled()), Linker::input)
}

pub(super) fn a_function_in_lto_ir_is_inlined() -> Result {
    let map = uncached(MAP).name_expression("map").linkage(Linkage::Lto).compile(AMPERE)?;
    let op = object(OP, Linkage::Lto)?;
    let image = link(&[&map, &op]).with_ptx().link(AMPERE)?;
    assert!(image.kernels().eq(["map"]) && image.lowered_name("map") == Some("map"));
    let ptx = image.ptx().unwrap();
    assert!(ptx.contains("fma.rn.f32") && !ptx.contains("call"), "{ptx}");
    let tuned = link(&[&map, &op]).math(Math::FlushToZero).debug_info(DebugInfo::Lines).max_registers(32);
    assert_contains(tuned.with_ptx().link(HOPPER)?.ptx().unwrap(), &[".ftz", "sm_90"]);
    Ok(())
}

pub(super) fn cubins_ptx_and_lto_ir_link_together() -> Result {
    let map = object(MAP, Linkage::Relocatable)?;
    let op = object(OP, Linkage::Relocatable)?;
    for op in [&op, &Image::from_ptx(op.ptx().unwrap())?, &object(OP, Linkage::Lto)?] {
        for arch in [AMPERE, HOPPER] {
            let image = link(&[&map, op, &object(SAXPY, Linkage::Whole)?]).link(arch)?;
            assert!(image.kernels().eq(["map", "saxpy"]));
            assert_eq!((image.arch(), image.parameter_sizes("map")), (Some(arch), Some(vec![8])));
        }
    }
    Ok(())
}

pub(super) fn inline_functions_and_templates_may_repeat() -> Result {
    let shared = "template <class T> __global__ void k(T* x) { *x = 1; } template __global__ void k(int*);
        inline __noinline__ __device__ double f(double x) { return sin(x) / x; } static __device__ int own;";
    let [a, b] = ["a", "b"]
        .map(|name| format!("{shared} __global__ void {name}(double* x) {{ *x = f(*x) + own++; }}"));
    let a = object(&a, Linkage::Relocatable)?;
    let b = object(&b, Linkage::Relocatable)?;
    for arch in [AMPERE, HOPPER] {
        assert_eq!(link(&[&a, &b]).link(arch)?.kernels().len(), 3);
    }
    Ok(())
}

pub(super) fn every_architecture_of_the_toolkit_links() -> Result {
    let image =
        Image::from_ptx(".version 8.0\n.target sm_50\n.address_size 64\n.visible .entry k() { ret; }")?;
    for &arch in cuprous::compile::Compiler::get()?.architectures() {
        assert_eq!(link(&[&image]).link(arch)?.arch(), Some(arch));
    }
    Ok(())
}

pub(super) fn fatbins_are_inputs_too() -> Result {
    for linkage in [Linkage::Relocatable, Linkage::Lto] {
        let library = Fatbin::compile(&uncached(MAP).linkage(linkage), &[AMPERE, HOPPER])?.build()?;
        assert!(link(&[&library, &object(OP, linkage)?]).link(AMPERE)?.kernels().eq(["map"]));
    }
    // nvJitLink would skip this input, and leave its kernel out.
    let too_new = Fatbin::compile(&uncached(SAXPY).linkage(Linkage::Relocatable), &[HOPPER])?.build()?;
    assert_contains(
        error_text(link(&[&too_new, &object(OP, Linkage::Relocatable)?]).link(AMPERE)),
        &["sm_80"],
    );
    Ok(())
}

pub(super) fn a_bad_link_is_an_error_with_the_log() -> Result {
    let fails = |inputs: &[&Image], part: &str| {
        let error = link(inputs).link(AMPERE).expect_err(part);
        assert_eq!(error.kind(), ErrorKind::Compile, "{error}");
        assert_contains(error, &[part]);
    };
    for linkage in [Linkage::Relocatable, Linkage::Lto] {
        let map = object(MAP, linkage)?;
        let op = object(OP, linkage)?;
        // The oldest nvJitLink prints what is undefined, and keeps it out of the log.
        fails(
            &[&map],
            if Linker::version()? > cuprous::Version::new(12, 0) { "_Z2opf" } else { "cannot link" },
        );
        fails(&[&map, &op, &object(&OP.replace('1', "2"), linkage)?], "_Z2opf");
    }
    let saxpy = object(SAXPY, Linkage::Relocatable)?;
    for (source, symbol) in [(OP, "_Z2opf"), ("__device__ int count;", "count"), (SAXPY, "saxpy")] {
        let image = object(source, Linkage::Relocatable)?;
        fails(
            &[&image, &Image::from_ptx(image.ptx().unwrap())?],
            &format!("inputs 1 and 2 both define {symbol}"),
        );
    }
    fails(
        &[&saxpy, &Image::from_ptx(".version 8.0\n.target sm_80\n.address_size 64\nnonsense;")?],
        "nonsense",
    );
    fails(&[&uncached(SAXPY).linkage(Linkage::Relocatable).compile(HOPPER)?], "input 1");
    assert_contains(error_text(link(&[]).link(AMPERE)), &["at least one input"]);
    assert_contains(error_text(link(&[&saxpy]).with_ptx().link(AMPERE)), &["LTO-IR"]);
    let finished = link(&[&saxpy]).link(AMPERE)?;
    assert_contains(error_text(link(&[&finished]).link(AMPERE)), &["Linkage::Relocatable"]);
    for name in ["sm_990", "sm_10", "sm_35", "sm_85", "sm_80a", "sm_90f", "sm_130"] {
        assert_contains(error_text(link(&[&saxpy]).link(name.parse()?)), &[name]);
    }
    Ok(())
}

fn links_are_cached_by_their_inputs() -> Result {
    let cache = Cache::in_memory();
    let map = object(MAP, Linkage::Lto)?;
    let mut cubins = Vec::new();
    for op in [OP, &OP.replace('1', "2"), OP] {
        cubins.push(
            link(&[&map, &object(op, Linkage::Lto)?]).cache(&cache).link(AMPERE)?.cubin().unwrap().to_vec(),
        );
    }
    assert!(cubins[0] != cubins[1] && cubins[0] == cubins[2]);
    assert_eq!((cache.stats().misses, cache.stats().memory_hits), (2, 1));
    Ok(())
}

/// Each thread of `parent` launches a block that adds to a row, and counts its launch if that was refused.
const NESTED: &str = r#"
__global__ void child(unsigned* row, unsigned term) {
    for (int nap = 0; nap < 10; nap++) __nanosleep(100000);
    row[threadIdx.x] += term;
}
extern "C" __global__ void parent(unsigned* rows, unsigned* refused) {
    const unsigned own = blockIdx.x * blockDim.x + threadIdx.x;
    child<<<1, 4, 0, cudaStreamFireAndForget>>>(rows + 4 * own, own);
    if (cudaGetLastError() != cudaSuccess) atomicAdd(refused, 1);
}"#;

fn a_launch_from_the_device_needs_its_runtime() -> Result {
    let nested = object(NESTED, Linkage::Relocatable)?;
    assert_eq!(link(&[&nested]).link(AMPERE).unwrap_err().kind(), ErrorKind::Compile);
    let image = link(&[&nested]).device_runtime().link(AMPERE)?;
    assert_eq!(image.parameter_sizes("parent"), Some(vec![8, 8]));
    // A capture knows such a cubin by this symbol.
    assert!(String::from_utf8_lossy(image.cubin().ok_or("no cubin")?).contains("\0__cudaCDP2LaunchDevice"));
    assert_contains(
        error_text(link(&[&object(NESTED, Linkage::Lto)?]).device_runtime().with_ptx().link(AMPERE)),
        &["device runtime"],
    );
    Ok(())
}

/// There are twice as many launches as a context has room for at first.
fn what_a_kernel_launches_is_ordered_as_its_own_work() -> Result {
    let gpu = Device::new(0)?;
    let stream = gpu.stream()?;
    let launches = 2 * gpu.limit(Limit::DeviceLaunches)?;
    gpu.raise_limit(Limit::DeviceLaunches, 2 * launches)?;
    let nested = uncached(NESTED).linkage(Linkage::Relocatable).compile(gpu.arch())?;
    let image = link(&[&nested]).device_runtime().link(gpu.arch())?;
    let parent = gpu.load(&image)?.kernel::<(InOut<u32>, InOut<u32>)>("parent")?;
    let mut rows = stream.zeros::<u32>(4 * launches)?;
    let mut refused = stream.zeros::<u32>(1)?;
    // SAFETY: each thread's child has a row of its own.
    let mut launch = |stream: &_| unsafe {
        parent.launch(stream, Grid::new(launches / 32, 32), (&mut rows, &mut refused))
    };
    launch(&stream)?;
    launch(&gpu.stream()?)?;
    assert_contains(error_text(stream.capture(launch)), &["`parent` cannot be captured"]);
    assert_eq!(gpu.stream()?.download(&refused)?, [0]);
    assert_eq!(gpu.stream()?.download(&rows)?, Vec::from_iter((0..4 * launches as u32).map(|at| at / 4 * 2)));
    Ok(())
}
