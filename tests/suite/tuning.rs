//! What kernels are given to run with: a priority, a share of shared memory, and the context's limits.

use std::ptr;

use cuprous::{Device, ErrorKind, Graph, Grid, InOut, Limit, Out, Priority, Stream, Update, sys};
use cuprous_sim::{Failure, Scope};
use cuprous_tests::{Backend, Result, backend, tests};

use crate::kit::{assert_invalid, assert_refused};
use crate::model::kernels;

tests! {
    [Device] a_carveout_changes_how_many_blocks_fit;
    [Device, Alone] a_limit_only_rises, a_graph_keeps_a_launchs_priority;
    [Simulator] a_refused_limit_says_when_it_can_be_raised;
    // The sanitizer runs one kernel at a time, and has a stack and a heap of its own making.
    [Gpu, Nvrtc, FaultsOnPurpose] a_larger_stack_allows_deeper_recursion, a_larger_heap_allows_a_larger_malloc,
        the_printf_buffer_is_fixed_by_its_first_use;
    [Gpu, Nvrtc, FaultsOnPurpose, WholeDevice] an_urgent_launch_overtakes_waiting_blocks;
}

/// The priority of a graph's one node, in the driver's terms.
fn node_priority(graph: &Graph) -> Result<i32> {
    let mut node = ptr::null_mut();
    let mut value = sys::CUlaunchAttributeValue::default();
    let which = sys::CUlaunchAttributeID::CU_LAUNCH_ATTRIBUTE_PRIORITY;
    // SAFETY: the graph is alive and no other thread has it. There is room for one node, and the driver sets
    // the member that is asked for.
    unsafe {
        sys::cuGraphGetNodes(graph.as_raw(), &mut node, &mut 1)?;
        sys::cuGraphKernelNodeGetAttribute(node, which, &mut value)?;
        Ok(value.priority)
    }
}

/// A real driver keeps this flag to itself.
fn check_use_of_node_priorities(graph: &Graph, expected: bool) -> Result {
    let mut flags = 0;
    // SAFETY: the executable is alive and no other thread has it, and `flags` is writable.
    unsafe { sys::cuGraphExecGetFlags(graph.executable_as_raw().ok_or("no executable")?, &mut flags) }?;
    assert!(backend() == Backend::Gpu || (flags & 8 != 0) == expected, "the flags are {flags}");
    Ok(())
}

fn a_graph_keeps_a_launchs_priority() -> Result {
    let gpu = Device::new(0)?;
    let stream = gpu.stream()?;
    let kernel = gpu.load(&kernels()?)?.kernel::<(InOut<u32>,)>("count")?;
    let flag = stream.full(1, 1u32)?;
    let mut total = stream.zeros(1)?;
    // SAFETY: one thread adds to the one element.
    let mut count = |stream: &Stream, grid| unsafe { kernel.launch(stream, grid, (&mut total,)) };
    let plain = Grid::new(1, 1);
    let urgent = plain.priority(Priority(1));
    count(&stream, plain.priority(Priority::HIGHEST))?;

    let mut graph = stream.capture(|s| count(s, plain))?;
    check_use_of_node_priorities(&graph, false)?;
    assert_eq!(graph.recapture(|s| count(s, urgent))?, Update::Rebuilt);
    assert_eq!(node_priority(&graph)?, -1);
    let parent = stream.capture(|s| s.replay(&graph))?;
    let conditional = stream.capture(|s| s.run_if(&flag, |body| count(body, urgent)))?;
    for graph in [graph, parent, conditional] {
        check_use_of_node_priorities(&graph, true)?;
        stream.replay(&graph)?;
    }
    assert_eq!(stream.download(&total)?, [4]);
    Ok(())
}

fn an_urgent_launch_overtakes_waiting_blocks() -> Result {
    const SOURCE: &str = r#"
    __device__ unsigned begun;
    extern "C" __global__ void reset() { begun = 0; }
    extern "C" __global__ void look(unsigned* seen) { *seen = atomicAdd(&begun, 0); }
    extern "C" __global__ void crowd() {
        if (threadIdx.x == 0) atomicAdd(&begun, 1);
        for (int nap = 0; nap < 20; nap++) __nanosleep(500000);
    }"#;
    const WAVES: usize = 40;
    let gpu = Device::new(0)?;
    let module = gpu.compile(SOURCE)?;
    let reset = module.kernel::<()>("reset")?;
    let look = module.kernel::<(Out<u32>,)>("look")?;
    let crowd = module.kernel::<()>("crowd")?;
    let blocks = WAVES * crowd.resident_blocks(256, 0)?;
    let busy = gpu.stream()?;
    let other = gpu.stream()?;
    let mut seen = other.zeros(1)?;
    // SAFETY: the two kernels that run together use their variable only atomically. `look` writes one element.
    let mut blocks_before = |grid, is_replayed| unsafe {
        let graph = other.capture(|s| look.launch(s, grid, (&mut seen,)))?;
        other.replay(&graph)?;
        gpu.synchronize()?;
        reset.launch(&busy, Grid::new(1, 1), ())?;
        busy.synchronize()?;
        crowd.launch(&busy, Grid::new(blocks, 256), ())?;
        std::thread::sleep(std::time::Duration::from_millis(5));
        if is_replayed {
            other.replay(&graph)?;
        } else {
            look.launch(&other, grid, (&mut seen,))?;
        }
        other.download(&seen).map(|seen| seen[0] as usize)
    };
    for is_replayed in [false, true] {
        let ordinary = blocks_before(Grid::new(1, 256), is_replayed)?;
        let urgent = blocks_before(Grid::new(1, 256).priority(Priority::HIGHEST), is_replayed)?;
        assert!(
            urgent < blocks / 2 && ordinary > blocks / 2,
            "{urgent} and {ordinary} of {blocks} blocks came first; replayed: {is_replayed}"
        );
    }
    Ok(())
}

fn a_carveout_changes_how_many_blocks_fit() -> Result {
    let gpu = Device::new(0)?;
    let stream = gpu.stream()?;
    let kernel = gpu.load(&kernels()?)?.kernel::<(InOut<u32>,)>("count")?;
    let fitting = |percent| {
        kernel.set_shared_carveout(percent)?;
        kernel.blocks_per_multiprocessor(64, 20 << 10)
    };
    let at_first = kernel.blocks_per_multiprocessor(64, 20 << 10)?;
    let most = fitting(Some(100))?;
    assert_eq!(fitting(None)?, at_first);
    assert!((1..most).contains(&fitting(Some(0))?));
    assert_invalid(kernel.set_shared_carveout(Some(101)), &["0 to 100", "101"]);

    let mut total = stream.zeros(1)?;
    // SAFETY: one thread adds to the one element.
    unsafe { kernel.launch(&stream, Grid::new(1, 1).shared_bytes(40 << 10), (&mut total,)) }?;
    assert_eq!(stream.download(&total)?, [1]);
    Ok(())
}

fn a_limit_only_rises() -> Result {
    let gpu = Device::new(0)?;
    let all = [Limit::Stack, Limit::PrintfBuffer, Limit::Heap];
    let read = || all.iter().map(|&limit| gpu.limit(limit)).collect::<Result<Vec<_>, _>>();
    for (index, limit) in all.into_iter().enumerate() {
        let mut expected = read()?;
        let doubled = 2 * expected[index];
        gpu.stream()?.capture(|_| {
            assert_refused(gpu.raise_limit(limit, doubled), ErrorKind::InvalidState, &["capture is open"]);
            gpu.raise_limit(limit, 1)
        })?;
        assert_eq!(read()?, expected);
        gpu.raise_limit(limit, doubled)?;
        expected[index] = gpu.limit(limit)?;
        assert!(expected[index] >= doubled);
        gpu.raise_limit(limit, doubled / 2)?;
        assert_eq!(read()?, expected);
    }
    Ok(())
}

fn a_refused_limit_says_when_it_can_be_raised() -> Result {
    cuprous_sim::install()?;
    let gpu = Device::new(0)?;
    Failure::of("cuCtxSetLimit").status(sys::CUresult::CUDA_ERROR_INVALID_VALUE).inject(Scope::Thread);
    assert_invalid(gpu.raise_limit(Limit::Heap, 1 << 30), &["`malloc`", "until a kernel has used it"]);
    Ok(())
}

/// Runs a kernel `run` of one thread, and gives the number that it writes.
fn run(gpu: Device, source: &str, argument: u32) -> Result<u32> {
    let kernel = gpu.compile(source)?.kernel::<(u32, Out<u32>)>("run")?;
    let stream = gpu.stream()?;
    let mut result = stream.zeros(1)?;
    // SAFETY: each of these kernels writes the one element, and has been given the stack that it needs.
    unsafe { kernel.launch(&stream, Grid::new(1, 1), (argument, &mut result)) }?;
    Ok(stream.download(&result)?[0])
}

/// The frames take over 6 KiB, and a stack has 1 KiB at first.
fn a_larger_stack_allows_deeper_recursion() -> Result {
    const SOURCE: &str = r#"
    __device__ __noinline__ unsigned sum(unsigned n) {
        volatile unsigned kept[16];
        kept[n % 16] = n;
        unsigned rest = n ? sum(n - 1) : 0;
        return rest + kept[n % 16];
    }
    extern "C" __global__ void run(unsigned depth, unsigned* result) { *result = sum(depth); }"#;
    let gpu = Device::new(0)?;
    assert!(gpu.limit(Limit::Stack)? < 6400);
    gpu.raise_limit(Limit::Stack, 16 << 10)?;
    assert_eq!(run(gpu, SOURCE, 100)?, 5050);
    Ok(())
}

fn a_larger_heap_allows_a_larger_malloc() -> Result {
    const SOURCE: &str = r#"
    extern "C" __global__ void run(unsigned bytes, unsigned* succeeded) {
        void* volatile block = malloc(bytes);
        *succeeded = block != nullptr;
        free(block);
    }"#;
    let gpu = Device::new(0)?;
    assert!(gpu.limit(Limit::Heap)? < 32 << 20);
    gpu.raise_limit(Limit::Heap, 128 << 20)?;
    assert_eq!((run(gpu, SOURCE, 32 << 20)?, run(gpu, SOURCE, 256 << 20)?), (1, 0));
    Ok(())
}

fn the_printf_buffer_is_fixed_by_its_first_use() -> Result {
    const SOURCE: &str = r#"
    extern "C" __global__ void run(unsigned n, unsigned* arguments) { *arguments = printf("printed %u\n", n); }"#;
    let gpu = Device::new(0)?;
    let doubled = 2 * gpu.limit(Limit::PrintfBuffer)?;
    gpu.raise_limit(Limit::PrintfBuffer, doubled)?;
    // Unloading the last module that prints could free the buffer.
    let _loaded = gpu.compile(SOURCE)?.kernel::<(u32, Out<u32>)>("run")?;
    assert_eq!(run(gpu, SOURCE, 7)?, 1);
    assert_invalid(
        gpu.raise_limit(Limit::PrintfBuffer, 4 * doubled),
        &["`printf`", "until a kernel has used it"],
    );
    Ok(())
}
