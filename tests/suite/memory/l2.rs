//! Policies for the level-2 cache.

use std::ptr;

use cuprous::{Device, ErrorKind, Grid, In, InOut, L2Policy, Out, sys};
use cuprous_tests::{Result, tests};

use crate::kit::{assert_invalid, assert_refused, kit};

tests! {
    [Device, Alone] a_policy_needs_room_and_has_a_limit;
    [Gpu, Nvrtc, Alone] a_graph_keeps_the_policy_of_its_capture;
    // The sanitizer's own accesses would fill the cache.
    [Gpu, Nvrtc, FaultsOnPurpose, WholeDevice] persisting_memory_survives_a_sweep;
}

fn a_policy_needs_room_and_has_a_limit() -> Result {
    let gpu = Device::new(0)?;
    let stream = gpu.stream()?;
    let large = stream.alloc::<u8>(1 << 28)?;
    let table = large.slice(..1 << 16)?;
    assert_eq!(gpu.set_aside_l2(0)?, 0);
    assert_refused(
        stream.set_l2_policy(L2Policy::persisting(table)),
        ErrorKind::InvalidState,
        &["set_aside_l2"],
    );
    stream.set_l2_policy(L2Policy::streaming(table))?;
    assert_invalid(gpu.set_aside_l2(1 << 40), &["at most", "not 1099511627776"]);
    assert!(gpu.set_aside_l2(1 << 16)? >= 1 << 16);
    stream.set_l2_policy(L2Policy::persisting(table))?;
    assert_invalid(stream.set_l2_policy(L2Policy::persisting(&large)), &["covers at most", "not 268435456"]);
    assert_eq!(L2Policy::persisting(large.slice(..0)?), L2Policy::NORMAL);
    assert_eq!(gpu.set_aside_l2(0)?, 0);
    Ok(())
}

fn a_graph_keeps_the_policy_of_its_capture() -> Result {
    let (kit, stream) = kit()?;
    let room = kit.gpu.set_aside_l2(1 << 20)?;
    let mut table = stream.zeros::<u32>(room / 2)?;
    let graph = stream.capture(|s| {
        s.set_l2_policy(L2Policy::persisting(&table))?;
        kit.iota(s, &mut table, 5)
    })?;
    let mut node = ptr::null_mut();
    let mut value = sys::CUlaunchAttributeValue::default();
    let which = sys::CUlaunchAttributeID::CU_LAUNCH_ATTRIBUTE_ACCESS_POLICY_WINDOW;
    // SAFETY: the graph is alive and no other thread has it. There is room for one node, and the driver sets the member
    // that is asked for.
    let window = unsafe {
        sys::cuGraphGetNodes(graph.as_raw(), &mut node, &mut 1)?;
        sys::cuGraphKernelNodeGetAttribute(node, which, &mut value)?;
        value.accessPolicyWindow
    };
    assert_eq!((window.base_ptr as u64, window.num_bytes, window.hitRatio), (table.address(), 2 * room, 0.5));
    stream.replay(&graph)?;
    assert_eq!(stream.download(table.slice(..2)?)?, [5, 6]);
    Ok(kit.gpu.set_aside_l2(0).map(drop)?)
}

/// A kernel tells a hit from a miss by the cycles that a load takes.
fn persisting_memory_survives_a_sweep() -> Result {
    const SOURCE: &str = r#"
    extern "C" __global__ void chase(const unsigned* zeros, long long* cycles) {
        const long long start = clock64();
        unsigned last = 0;
        for (int step = 0; step < 4096; step++) last = __ldcg(zeros + step * 256 + last);
        *cycles = (clock64() - start + last) / 4096;
    }
    extern "C" __global__ void sweep(unsigned* x) { x[blockIdx.x * blockDim.x + threadIdx.x]++; }"#;
    let gpu = Device::new(0)?;
    let stream = gpu.stream()?;
    let module = gpu.compile(SOURCE)?;
    let chase = module.kernel::<(In<u32>, Out<i64>)>("chase")?;
    let sweep = module.kernel::<(InOut<u32>,)>("sweep")?;
    let table = stream.zeros::<u32>(4096 * 256)?;
    let mut other = stream.zeros::<u32>(1 << 27)?;
    let mut cycles = stream.zeros::<i64>(1)?;
    let mut after_a_sweep = |policy| -> Result<i64> {
        gpu.set_aside_l2(16 << 20)?;
        stream.set_l2_policy(policy)?;
        // The table takes its place over a few rounds.
        for _ in 0..5 {
            // SAFETY: the table is all zeros and has an element for each step, and the sweep has a thread for each element.
            unsafe {
                sweep.launch(&stream, Grid::cover(1 << 27), (&mut other,))?;
                chase.launch(&stream, Grid::new(1, 1), (&table, &mut cycles))?;
            }
        }
        Ok(stream.download(&cycles)?[0])
    };
    let missing = after_a_sweep(L2Policy::NORMAL)?;
    let kept = after_a_sweep(L2Policy::persisting(&table))?;
    gpu.set_aside_l2(0)?;
    assert!(10 * kept < 8 * missing, "a load takes {kept} cycles with the policy, and {missing} without");
    Ok(())
}
