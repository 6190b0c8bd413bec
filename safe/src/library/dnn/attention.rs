//! Scaled dot-product attention. cuDNN recognises the graph of its formula, and runs that as one kernel.

use super::call::Call;
use super::graph::{Edge, Graph};
use super::plan::{Kernels, Operation};
use super::sys::{
    cudnnBackendAttributeName_t as Name, cudnnDataType_t as DataType, cudnnPointwiseMode_t as Mode,
    cudnnReduceTensorOp_t as Reduction,
};
use super::{Float, Tensor, TensorLayout, TensorMut};
use crate::library::check_shape;
use crate::{Error, Result, Stream};

/// Rows are loaded this many bytes at a time.
const ALIGNMENT: usize = 16;

/// Which keys each query sees, and how their scores are scaled.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[must_use]
pub struct Attention {
    is_causal: bool,
    scale: Option<f32>,
}

impl Attention {
    /// Every query sees every key, and products are divided by the root of the queries' width.
    pub fn new() -> Self {
        Self::default()
    }

    /// Query `i` sees the keys up to key `i`. Both count from the start.
    pub fn causal(self) -> Self {
        Self { is_causal: true, ..self }
    }

    /// What the products of queries and keys are multiplied by. It must be above 0.
    pub fn scale(self, scale: f32) -> Self {
        Self { scale: Some(scale), ..self }
    }
}

/// `output = softmax(query keyᵀ * scale) value`, in `f16` or `bf16`, from compute capability 8.0. No score is stored.
///
/// | Tensor | Shape |
/// |---|---|
/// | `query` | `[batch, heads, queries, width]` |
/// | `key` | `[batch, shared heads, keys, width]` |
/// | `value` | `[batch, shared heads, keys, value width]` |
/// | `output` | `[batch, heads, queries, value width]` |
///
/// Neighbouring heads of queries share one of keys and values. The first three axes may be in any order in memory and
/// have gaps, so a tensor can be part of a cache or of a joint projection.
///
/// # Errors
/// Fails if the shapes do not fit, or unless each row is contiguous, and starts and ends at a multiple of 16 bytes.
#[doc(alias = "sdpa", alias = "flash attention")]
pub fn attend<T: Float>(
    stream: &Stream,
    attention: Attention,
    query: Tensor<'_, T>,
    key: Tensor<'_, T>,
    value: Tensor<'_, T>,
    output: TensorMut<'_, T>,
) -> Result<()> {
    let name = "attend";
    let (&[batch, heads, queries, width], &[_, shared, keys, value_width]) = (query.shape(), value.shape())
    else {
        return Err(Error::invalid(format!(
            "{name}: queries of shape {:?} and values of shape {:?} must both have 4 axes",
            query.shape(),
            value.shape()
        )));
    };
    check_shape(name, "value", value.shape(), &[batch, shared, keys, value_width])?;
    check_shape(name, "key", key.shape(), &[batch, shared, keys, width])?;
    check_shape(name, "output", output.shape(), &[batch, heads, queries, value_width])?;
    if output.elements.is_empty() {
        return Ok(());
    }
    if key.elements.is_empty() || heads % shared != 0 {
        let shape = key.shape();
        return Err(Error::invalid(format!(
            "{name}: {heads} heads of queries cannot share keys of shape {shape:?}"
        )));
    }
    let scale = attention.scale.unwrap_or_else(|| (width as f32).sqrt().recip());
    // The kernels find each row's largest score before they scale it.
    if !(scale > 0.0 && scale.is_finite()) {
        return Err(Error::invalid(format!("{name}: the scale must be finite and above 0, but is {scale}")));
    }

    let mut call = Call::new(name);
    call.read(query.elements, rows::<T>("query", query.elements.address(), query.layout)?)?;
    call.read(key.elements, rows::<T>("key", key.elements.address(), key.layout)?.swapped(2, 3))?;
    call.read(value.elements, rows::<T>("value", value.elements.address(), value.layout)?)?;
    let layout = rows::<T>("output", output.elements.address(), output.layout)?;
    call.write(output.elements, layout)?;
    call.number(scale, 4)?;
    if attention.is_causal {
        call.number(f32::NEG_INFINITY, 4)?;
    }
    call.run(stream, Formula { data_type: T::DATA_TYPE }, Kernels::exact_for::<T>())
}

/// Checks that a tensor's rows can be loaded whole. An axis of one element gets a stride that says so too.
fn rows<T>(operand: &str, address: u64, layout: TensorLayout) -> Result<TensorLayout> {
    let shape = layout.shape();
    let strides: [usize; 4] =
        std::array::from_fn(|axis| if shape[axis] == 1 { layout.span() } else { layout.strides()[axis] });
    let mut offsets = strides[..3].iter().chain(&shape[3..]).map(|elements| elements * size_of::<T>());
    if strides[3] != 1
        || !offsets.all(|bytes| bytes % ALIGNMENT == 0)
        || !address.is_multiple_of(ALIGNMENT as u64)
    {
        return Err(Error::invalid(format!(
            "attend: the rows of `{operand}` must be contiguous, and start and end at multiples of {ALIGNMENT} bytes, but \
             it has {layout:?} at {address:#x}"
        )));
    }
    TensorLayout::strided(shape, &strides)
}

/// Its operands are the queries, the transposed keys, the values, the output and the scale. If it is causal, the score of
/// a hidden key follows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Formula {
    data_type: DataType,
}

impl Operation for Formula {
    fn describe(&self, graph: &mut Graph, operands: &[Edge]) -> Result<()> {
        let [query, key, value, output, scale] = std::array::from_fn(|index| operands[index]);
        let [batch, heads, queries] = std::array::from_fn(|axis| query.layout.shape()[axis]);
        let square = TensorLayout::never_stored([batch, heads, queries, key.layout.shape()[3]]);
        let column = TensorLayout::never_stored([batch, heads, queries, 1]);

        let products = graph.between(square)?;
        graph.multiply(query, key, products)?;
        let mut scores = graph.map(Mode::CUDNN_POINTWISE_MUL, &[products, scale])?;
        if let Some(&hidden) = operands.get(5) {
            let is_seen = lower_triangle(graph, scores)?;
            scores = graph.map(Mode::CUDNN_POINTWISE_BINARY_SELECT, &[scores, hidden, is_seen])?;
        }

        let peak = graph.reduce(Reduction::CUDNN_REDUCE_TENSOR_MAX, scores, column)?;
        let lowered = graph.map(Mode::CUDNN_POINTWISE_SUB, &[scores, peak])?;
        let powers = graph.map(Mode::CUDNN_POINTWISE_EXP, &[lowered])?;
        let total = graph.reduce(Reduction::CUDNN_REDUCE_TENSOR_ADD, powers, column)?;
        // Nothing uses the logarithm of each row's total, but cuDNN knows the graph only with it.
        let logarithm = graph.map(Mode::CUDNN_POINTWISE_LOG, &[total])?;
        graph.map(Mode::CUDNN_POINTWISE_ADD, &[peak, logarithm])?;
        let shares = graph.passing(square, self.data_type)?;
        graph.map_into(Mode::CUDNN_POINTWISE_DIV, &[powers, total], shares)?;
        graph.multiply(shares, value, output).map(drop)
    }
}

/// True for each score whose row is not less than its column.
fn lower_triangle(graph: &mut Graph, scores: Edge) -> Result<Edge> {
    let mut index = |axis: i64| {
        let function = Graph::function(Mode::CUDNN_POINTWISE_GEN_INDEX, DataType::CUDNN_DATA_INT32)?
            .set(Name::CUDNN_ATTR_POINTWISE_AXIS, axis)?;
        let indices = graph.passing(scores.layout, DataType::CUDNN_DATA_INT32)?;
        graph.apply(function, &[scores], indices)
    };
    let indices = [index(2)?, index(3)?];
    let comparison = Graph::function(Mode::CUDNN_POINTWISE_CMP_GE, DataType::CUDNN_DATA_BOOLEAN)?;
    let flags = graph.passing(scores.layout, DataType::CUDNN_DATA_BOOLEAN)?;
    graph.apply(comparison, &indices, flags)
}
