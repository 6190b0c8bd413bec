//! Graphs built node by node, and changes to executable graphs.

use std::ffi::{CString, c_void};
use std::ptr::{null, null_mut};
use std::sync::atomic::{AtomicU32, Ordering::SeqCst};

use cuprous_tests::rig::*;
use cuprous_tests::{Result, assert_contains, call, ignore, is_sanitizing, make, status, tests};

tests! {
    [Device] explicit_nodes_follow_their_edges, new_arguments_reach_only_later_launches,
        an_update_needs_the_same_shape;
    [Device, Alone] conditional_nodes_branch_and_loop;
}

fn explicit_nodes_follow_their_edges() -> Result {
    static CALLS: AtomicU32 = AtomicU32::new(0);
    /// # Safety
    /// Nothing is needed: the driver's callback type is `unsafe`.
    unsafe extern "C" fn count(_: *mut c_void) {
        CALLS.fetch_add(1, SeqCst);
    }
    let rig = Rig::on(0);
    let words = rig.zeros(2);
    let graph = make!(cuGraphCreate(0));
    let copy = CUDA_MEMCPY3D {
        srcMemoryType: CUmemorytype::CU_MEMORYTYPE_DEVICE,
        srcDevice: words,
        dstMemoryType: CUmemorytype::CU_MEMORYTYPE_DEVICE,
        dstDevice: words + 4,
        WidthInBytes: 4,
        Height: 1,
        Depth: 1,
        ..Default::default()
    };
    let fill =
        CUDA_MEMSET_NODE_PARAMS { dst: words, pitch: 0, value: 5, elementSize: 4, width: 1, height: 1 };
    let child = capture(rig.a, || rig.increase(rig.a, words, 1, 1));
    let host = CUDA_HOST_NODE_PARAMS { fn_: Some(count), userData: null_mut() };
    // They are made in the reverse of the order that they must run in.
    let nodes: [CUgraphNode; 5] = [
        make!(cuGraphAddMemcpyNode(graph, null(), 0, &copy, rig.context)),
        make!(cuGraphAddHostNode(graph, null(), 0, &host)),
        make!(cuGraphAddChildGraphNode(graph, null(), 0, child)),
        make!(cuGraphAddEmptyNode(graph, null(), 0)),
        make!(cuGraphAddMemsetNode(graph, null(), 0, &fill, rig.context)),
    ];
    call!(cuGraphDestroy(child));
    call!(cuGraphAddDependencies(graph, nodes[1..].as_ptr(), nodes.as_ptr(), 4));
    call!(cuGraphLaunch(replay(graph, rig.a), rig.a));
    assert_eq!((read(rig.a, words, 2), CALLS.load(SeqCst)), (vec![6, 6], 2));

    let folder = tempfile::tempdir()?;
    let path = folder.path().join("graph.dot");
    call!(cuGraphDebugDotPrint(graph, CString::new(path.to_string_lossy().as_bytes())?.as_ptr(), 0));
    assert_contains(std::fs::read_to_string(path)?, &["digraph", "increase", "->"]);
    Ok(())
}

fn new_arguments_reach_only_later_launches() -> Result {
    let rig = Rig::on(0);
    let word = rig.zeros(1);
    let graph = capture(rig.a, || rig.increase(rig.a, word, 1, 1));
    let mut node = null_mut();
    let mut params = CUDA_KERNEL_NODE_PARAMS::default();
    call!(cuGraphGetNodes(graph, &mut node, &mut 1));
    call!(cuGraphKernelNodeGetParams_v2(node, &mut params));
    let executable = replay(graph, rig.a);
    // SAFETY: the driver's table has a pointer for each of the kernel's two parameters.
    let mut arguments = [unsafe { *params.kernelParams }, argument(&10u32)];
    params.kernelParams = arguments.as_mut_ptr();
    call!(cuGraphExecKernelNodeSetParams_v2(executable, node, &params));
    call!(cuGraphLaunch(executable, rig.a));
    assert_eq!(read(rig.a, word, 1), [11]);
    Ok(())
}

fn an_update_needs_the_same_shape() -> Result {
    let rig = Rig::on(0);
    let word = rig.zeros(1);
    let steps =
        |values: &[u32]| capture(rig.a, || values.iter().for_each(|&v| rig.increase(rig.a, word, 1, v)));
    let executable = replay(steps(&[1, 2]), rig.a);
    let mut info = Default::default();
    call!(cuGraphExecUpdate_v2(executable, steps(&[10, 20]), &mut info));
    let refusal = status!(cuGraphExecUpdate_v2(executable, steps(&[100]), &mut info));
    assert_eq!(refusal, CUresult::CUDA_ERROR_GRAPH_EXEC_UPDATE_FAILURE);
    assert_eq!(info.result, CUgraphExecUpdateResult::CU_GRAPH_EXEC_UPDATE_ERROR_TOPOLOGY_CHANGED);
    call!(cuGraphLaunch(executable, rig.a));
    assert_eq!(read(rig.a, word, 1), [33]);
    Ok(())
}

/// Takes one from a word, and sets a condition to what is left.
const COUNT_DOWN: &str = "
.version 8.3
.target sm_75
.address_size 64
.extern .func cudaGraphSetConditional(.param .b64 handle, .param .b32 value);
.visible .entry count_down(.param .u64 word, .param .u64 condition)
{
    .reg .u64 %at, %handle;
    .reg .u32 %left;
    ld.param.u64 %at, [word];
    ld.param.u64 %handle, [condition];
    ld.global.u32 %left, [%at];
    sub.u32 %left, %left, 1;
    st.global.u32 [%at], %left;
    {
        .param .b64 first;
        .param .b32 second;
        st.param.b64 [first], %handle;
        st.param.b32 [second], %left;
        call.uni cudaGraphSetConditional, (first, second);
    }
    ret;
}\0";

fn conditional_nodes_branch_and_loop() -> Result {
    if is_sanitizing() {
        return ignore("compute-sanitizer reports false faults in a graph's loop");
    }
    let rig = Rig::on(0);
    let module = make!(cuModuleLoadData(COUNT_DOWN.as_ptr().cast()));
    let count_down = make!(cuModuleGetFunction(module, c"count_down".as_ptr()));
    let once = CUgraphConditionalNodeType::CU_GRAPH_COND_TYPE_IF;
    let repeatedly = CUgraphConditionalNodeType::CU_GRAPH_COND_TYPE_WHILE;
    for (type_, start, turns) in [(once, 0, 0), (once, 1, 1), (repeatedly, 0, 0), (repeatedly, 1, 5)] {
        let words = rig.zeros(2);
        let graph = make!(cuGraphCreate(0));
        let handle =
            make!(cuGraphConditionalHandleCreate(graph, rig.context, start, CU_GRAPH_COND_ASSIGN_DEFAULT));
        let mut params = CUgraphNodeParams {
            type_: CUgraphNodeType::CU_GRAPH_NODE_TYPE_CONDITIONAL,
            ..Default::default()
        };
        params.__bindgen_anon_1.conditional = CUDA_CONDITIONAL_NODE_PARAMS {
            handle,
            type_,
            size: 1,
            phGraph_out: null_mut(),
            ctx: rig.context,
        };
        call!(cuGraphAddNode(&mut null_mut(), graph, null(), 0, &mut params));
        // SAFETY: the driver has filled in the list of bodies.
        let mut body = unsafe { *params.__bindgen_anon_1.conditional.phGraph_out };
        let relaxed = CUstreamCaptureMode::CU_STREAM_CAPTURE_MODE_RELAXED;
        call!(cuStreamBeginCaptureToGraph(rig.a, body, null(), null(), 0, relaxed));
        rig.increase(rig.a, words + 4, 1, 1);
        let mut arguments = [argument(&words), argument(&handle)];
        call!(cuLaunchKernel(count_down, 1, 1, 1, 1, 1, 1, 0, rig.a, arguments.as_mut_ptr(), null_mut()));
        call!(cuStreamEndCapture(rig.a, &mut body));
        rig.increase(rig.a, words, 1, 5);
        replay(graph, rig.a);
        assert_eq!(read(rig.a, words, 2), [5 - turns, turns]);
    }
    Ok(())
}
