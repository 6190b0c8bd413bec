//! Choosing the kernel for an operation.

use std::fmt::Debug;
use std::hash::Hash;
use std::sync::Mutex;

use smallvec::SmallVec;

use super::descriptor::Descriptor;
use super::graph::{Edge, Graph, Operand};
use super::sys::{
    self, cudnnBackendAttributeName_t as Name, cudnnBackendBehaviorNote_t as Behaviour,
    cudnnBackendDescriptorType_t as Kind, cudnnBackendHeurMode_t as Heuristic,
    cudnnBackendNumericalNote_t as Note,
};
use crate::{Error, ErrorKind, Result};

/// How many of each heuristic's proposals are looked at.
const PROPOSALS: usize = 48;
/// A kernel is passed over if its workspace is larger than this, and than four times the largest operand.
const AMPLE_WORKSPACE: usize = 256 << 20;

/// Kernels that lose digits, spread a NaN beyond its window, or add in no fixed order.
const UNFIT: [Note; 8] = [
    Note::CUDNN_NUMERICAL_NOTE_DOWN_CONVERT_INPUTS,
    Note::CUDNN_NUMERICAL_NOTE_REDUCED_PRECISION_REDUCTION,
    Note::CUDNN_NUMERICAL_NOTE_FFT,
    Note::CUDNN_NUMERICAL_NOTE_NONDETERMINISTIC,
    Note::CUDNN_NUMERICAL_NOTE_WINOGRAD,
    Note::CUDNN_NUMERICAL_NOTE_WINOGRAD_TILE_4x4,
    Note::CUDNN_NUMERICAL_NOTE_WINOGRAD_TILE_6x6,
    Note::CUDNN_NUMERICAL_NOTE_WINOGRAD_TILE_13x13,
];

/// Which of cuDNN's kernels may serve an operation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Kernels {
    Any,
    /// Those on tensor cores come before the rest, whatever the heuristic says.
    TensorCoresFirst,
    /// Tensor cores would round `f32` to TF32.
    NoTensorCores,
    /// None that is compiled at run time.
    Precompiled,
}

impl Kernels {
    /// All those that keep the precision of `T`.
    pub(super) fn exact_for<T>() -> Self {
        if size_of::<T>() == size_of::<f32>() { Self::NoTensorCores } else { Self::Any }
    }
}

/// The settings of one kind of operation.
pub(super) trait Operation: Clone + Debug + Eq + Hash + Send + Sync + 'static {
    /// Adds its nodes, between the operands as its function has declared them.
    fn describe(&self, graph: &mut Graph, operands: &[Edge]) -> Result<()>;
}

/// Everything that a plan depends on.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Problem<O> {
    pub(super) operation: O,
    pub(super) operands: SmallVec<[Operand; 6]>,
    pub(super) kernels: Kernels,
}

pub(super) struct Plan {
    pub(super) workspace_bytes: usize,
    pub(super) chosen: Mutex<Chosen>,
}

pub(super) struct Chosen {
    pub(super) plan: Descriptor,
    /// What the plan was made from. It drops after it.
    _graph: Graph,
}

// SAFETY: the graph's raw handles are of descriptors that it owns, and any thread may use those, one at a time.
unsafe impl Send for Chosen {}

impl Plan {
    /// `handle` is alive and this thread's alone, and its context is current.
    pub(super) fn new<O: Operation>(handle: sys::cudnnHandle_t, problem: &Problem<O>) -> Result<Self> {
        let (mut graph, edges) = Graph::new(&problem.operands)?;
        problem.operation.describe(&mut graph, &edges)?;
        let whole = Descriptor::new(Kind::CUDNN_BACKEND_OPERATIONGRAPH_DESCRIPTOR)?
            .set(Name::CUDNN_ATTR_OPERATIONGRAPH_HANDLE, handle)?
            .set_all(Name::CUDNN_ATTR_OPERATIONGRAPH_OPS, &graph.nodes)?;
        let whole = graph.add(whole)?;
        let room =
            problem.operands.iter().map(|operand| 4 * operand.bytes()).fold(AMPLE_WORKSPACE, usize::max);
        let mut refusal = Error::new(ErrorKind::Unsupported, "it proposes none that is exact and repeatable");

        // The choice is not timed, so that every run gets the same kernel and so the same bits.
        for heuristic in [Heuristic::CUDNN_HEUR_MODE_A, Heuristic::CUDNN_HEUR_MODE_FALLBACK] {
            let proposed = proposals(&mut graph, whole, heuristic, problem.kernels);
            for proposal in if_supported(proposed, &mut refusal)?.unwrap_or_default() {
                let built = if_supported(build(handle, &proposal), &mut refusal)?;
                let Some((plan, workspace_bytes)) = built else { continue };
                if workspace_bytes <= room {
                    graph.parts.push(proposal);
                    return Ok(Self { workspace_bytes, chosen: Mutex::new(Chosen { plan, _graph: graph }) });
                }
            }
        }
        Err(refusal)
    }
}

/// Keeps the reason for what is not supported in `refusal`.
fn if_supported<R>(outcome: Result<R>, refusal: &mut Error) -> Result<Option<R>> {
    match outcome {
        Err(error) if error.kind() == ErrorKind::Unsupported => {
            *refusal = error;
            Ok(None)
        }
        other => other.map(Some),
    }
}

/// The configurations that a heuristic proposes and that are fit, best first.
fn proposals(
    graph: &mut Graph,
    whole: sys::cudnnBackendDescriptor_t,
    heuristic: Heuristic,
    kernels: Kernels,
) -> Result<Vec<Descriptor>> {
    let search = Descriptor::new(Kind::CUDNN_BACKEND_ENGINEHEUR_DESCRIPTOR)?
        .set(Name::CUDNN_ATTR_ENGINEHEUR_OPERATION_GRAPH, whole)?
        .set(Name::CUDNN_ATTR_ENGINEHEUR_MODE, heuristic)?
        .finish()?;
    let found = search.get_descriptors(
        Name::CUDNN_ATTR_ENGINEHEUR_RESULTS,
        Kind::CUDNN_BACKEND_ENGINECFG_DESCRIPTOR,
        PROPOSALS,
    )?;
    graph.parts.push(search);
    let mut fit = Vec::new();
    for proposal in found {
        if let Some(rank) = rank(&proposal, kernels)? {
            fit.push((rank, proposal));
        }
    }
    fit.sort_by_key(|&(rank, _)| rank);
    Ok(fit.into_iter().map(|(_, proposal)| proposal).collect())
}

/// `None` if the proposal may not serve. Otherwise a lower rank comes first.
fn rank(proposal: &Descriptor, kernels: Kernels) -> Result<Option<u8>> {
    let engines = proposal.get_descriptors(
        Name::CUDNN_ATTR_ENGINECFG_ENGINE,
        Kind::CUDNN_BACKEND_ENGINE_DESCRIPTOR,
        1,
    )?;
    let Some(engine) = engines.first() else { return Ok(None) };
    let mut notes = [Note(0); 32];
    let mut behaviours = [Behaviour(0); 32];
    let notes = engine.get(Name::CUDNN_ATTR_ENGINE_NUMERICAL_NOTE, &mut notes)?;
    let behaviours = engine.get(Name::CUDNN_ATTR_ENGINE_BEHAVIOR_NOTE, &mut behaviours)?;
    let uses_tensor_cores = notes.contains(&Note::CUDNN_NUMERICAL_NOTE_TENSOR_CORE);
    Ok(match kernels {
        _ if notes.iter().any(|note| UNFIT.contains(note)) => None,
        Kernels::NoTensorCores if uses_tensor_cores => None,
        Kernels::Precompiled if behaviours.contains(&Behaviour::CUDNN_BEHAVIOR_NOTE_RUNTIME_COMPILATION) => {
            None
        }
        Kernels::TensorCoresFirst if !uses_tensor_cores => Some(1),
        _ => Some(0),
    })
}

/// The plan for a proposal, and the bytes of its workspace.
fn build(handle: sys::cudnnHandle_t, proposal: &Descriptor) -> Result<(Descriptor, usize)> {
    let plan = Descriptor::new(Kind::CUDNN_BACKEND_EXECUTION_PLAN_DESCRIPTOR)?
        .set(Name::CUDNN_ATTR_EXECUTION_PLAN_HANDLE, handle)?
        .set(Name::CUDNN_ATTR_EXECUTION_PLAN_ENGINE_CONFIG, proposal.0)?
        .finish()?;
    let mut bytes = [0i64];
    plan.get(Name::CUDNN_ATTR_EXECUTION_PLAN_WORKSPACE_SIZE, &mut bytes)?;
    Ok((plan, bytes[0] as usize))
}
