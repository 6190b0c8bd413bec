//! Describing an operation to cuDNN, as nodes between tensors.

use super::TensorLayout;
use super::descriptor::{Descriptor, Flag};
use super::sys::{
    self, cudnnBackendAttributeName_t as Name, cudnnBackendDescriptorType_t as Kind,
    cudnnDataType_t as DataType, cudnnPointwiseMode_t as Mode,
};
use crate::Result;

/// All that a plan knows of an operand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Operand {
    pub(super) data_type: DataType,
    pub(super) layout: TensorLayout,
    /// The largest power of two, up to 16, that its address is a multiple of.
    pub(super) alignment: u8,
    /// Whether it is one number in the host's memory, which is read during the call.
    pub(super) is_on_host: bool,
}

impl Operand {
    pub(super) fn bytes(&self) -> usize {
        let size = match self.data_type {
            DataType::CUDNN_DATA_DOUBLE => 8,
            DataType::CUDNN_DATA_FLOAT => 4,
            _ => 2,
        };
        self.layout.span() * size
    }
}

/// A tensor of a [`Graph`], which owns its descriptor.
#[derive(Clone, Copy)]
pub(super) struct Edge {
    pub(super) raw: sys::cudnnBackendDescriptor_t,
    pub(super) layout: TensorLayout,
}

pub(super) struct Graph {
    /// Every descriptor so far, each after those that it names.
    pub(super) parts: Vec<Descriptor>,
    pub(super) nodes: Vec<sys::cudnnBackendDescriptor_t>,
    /// The type of sums and of intermediate values.
    pub(super) wide: DataType,
    tensors: i64,
}

impl Graph {
    /// Also gives the edge of each operand. Their identifiers count from 1, and the first has the type of the data.
    pub(super) fn new(operands: &[Operand]) -> Result<(Self, Vec<Edge>)> {
        let is_double = operands.first().is_some_and(|first| first.data_type == DataType::CUDNN_DATA_DOUBLE);
        let wide = if is_double { DataType::CUDNN_DATA_DOUBLE } else { DataType::CUDNN_DATA_FLOAT };
        let mut graph = Self { parts: Vec::new(), nodes: Vec::new(), wide, tensors: 0 };
        let edges = operands.iter().map(|&operand| graph.tensor(operand, false)).collect::<Result<_>>()?;
        Ok((graph, edges))
    }

    /// Finishes a descriptor, and keeps it for others to name.
    pub(super) fn add(&mut self, part: Descriptor) -> Result<sys::cudnnBackendDescriptor_t> {
        let part = part.finish()?;
        let raw = part.0;
        self.parts.push(part);
        Ok(raw)
    }

    pub(super) fn add_node(&mut self, node: Descriptor) -> Result<()> {
        let raw = self.add(node)?;
        self.nodes.push(raw);
        Ok(())
    }

    fn tensor(&mut self, operand: Operand, is_virtual: bool) -> Result<Edge> {
        let layout = operand.layout;
        self.tensors += 1;
        let tensor = Descriptor::new(Kind::CUDNN_BACKEND_TENSOR_DESCRIPTOR)?
            .set(Name::CUDNN_ATTR_TENSOR_UNIQUE_ID, self.tensors)?
            .set(Name::CUDNN_ATTR_TENSOR_DATA_TYPE, operand.data_type)?
            .set_sizes(Name::CUDNN_ATTR_TENSOR_DIMENSIONS, layout.shape())?
            .set_sizes(Name::CUDNN_ATTR_TENSOR_STRIDES, layout.strides())?
            .set(Name::CUDNN_ATTR_TENSOR_BYTE_ALIGNMENT, i64::from(operand.alignment))?
            .set(Name::CUDNN_ATTR_TENSOR_IS_BY_VALUE, Flag(operand.is_on_host.into()))?
            .set(Name::CUDNN_ATTR_TENSOR_IS_VIRTUAL, Flag(is_virtual.into()))?;
        Ok(Edge { raw: self.add(tensor)?, layout })
    }

    /// A tensor that is never stored.
    pub(super) fn passing(&mut self, layout: TensorLayout, data_type: DataType) -> Result<Edge> {
        self.tensor(Operand { data_type, layout, alignment: 16, is_on_host: false }, true)
    }

    /// [`Graph::passing`] in the wide type.
    pub(super) fn between(&mut self, layout: TensorLayout) -> Result<Edge> {
        self.passing(layout, self.wide)
    }

    /// A function of each element of one to three `inputs`, computed in the wide type.
    pub(super) fn map_into(&mut self, mode: Mode, inputs: &[Edge], output: Edge) -> Result<Edge> {
        let function = Self::function(mode, self.wide)?;
        self.apply(function, inputs, output)
    }

    /// The same, into a tensor like the first input that is never stored.
    pub(super) fn map(&mut self, mode: Mode, inputs: &[Edge]) -> Result<Edge> {
        let output = self.between(inputs[0].layout)?;
        self.map_into(mode, inputs, output)
    }

    pub(super) fn function(mode: Mode, arithmetic: DataType) -> Result<Descriptor> {
        let keeps_nan = (mode == Mode::CUDNN_POINTWISE_RELU_FWD)
            .then_some(sys::cudnnNanPropagation_t::CUDNN_PROPAGATE_NAN);
        Descriptor::new(Kind::CUDNN_BACKEND_POINTWISE_DESCRIPTOR)?
            .set(Name::CUDNN_ATTR_POINTWISE_MODE, mode)?
            .set(Name::CUDNN_ATTR_POINTWISE_MATH_PREC, arithmetic)?
            .set_some(Name::CUDNN_ATTR_POINTWISE_NAN_PROPAGATION, keeps_nan)
    }

    pub(super) fn apply(&mut self, function: Descriptor, inputs: &[Edge], output: Edge) -> Result<Edge> {
        let input = |index: usize| inputs.get(index).map(|edge| edge.raw);
        let node = Descriptor::new(Kind::CUDNN_BACKEND_OPERATION_POINTWISE_DESCRIPTOR)?
            .set(Name::CUDNN_ATTR_OPERATION_POINTWISE_PW_DESCRIPTOR, self.add(function)?)?
            .set_some(Name::CUDNN_ATTR_OPERATION_POINTWISE_XDESC, input(0))?
            .set_some(Name::CUDNN_ATTR_OPERATION_POINTWISE_BDESC, input(1))?
            .set_some(Name::CUDNN_ATTR_OPERATION_POINTWISE_TDESC, input(2))?
            .set(Name::CUDNN_ATTR_OPERATION_POINTWISE_YDESC, output.raw)?;
        self.add_node(node).map(|()| output)
    }

    /// Reduces along the axes on which `layout` has one element.
    pub(super) fn reduce(
        &mut self,
        how: sys::cudnnReduceTensorOp_t,
        input: Edge,
        layout: TensorLayout,
    ) -> Result<Edge> {
        let output = self.between(layout)?;
        let reduction = Descriptor::new(Kind::CUDNN_BACKEND_REDUCTION_DESCRIPTOR)?
            .set(Name::CUDNN_ATTR_REDUCTION_OPERATOR, how)?
            .set(Name::CUDNN_ATTR_REDUCTION_COMP_TYPE, self.wide)?;
        let node = Descriptor::new(Kind::CUDNN_BACKEND_OPERATION_REDUCTION_DESCRIPTOR)?
            .set(Name::CUDNN_ATTR_OPERATION_REDUCTION_DESC, self.add(reduction)?)?
            .set(Name::CUDNN_ATTR_OPERATION_REDUCTION_XDESC, input.raw)?
            .set(Name::CUDNN_ATTR_OPERATION_REDUCTION_YDESC, output.raw)?;
        self.add_node(node).map(|()| output)
    }

    /// The product of the matrices in the last two axes.
    pub(super) fn multiply(&mut self, a: Edge, b: Edge, output: Edge) -> Result<Edge> {
        let product = Descriptor::new(Kind::CUDNN_BACKEND_MATMUL_DESCRIPTOR)?
            .set(Name::CUDNN_ATTR_MATMUL_COMP_TYPE, self.wide)?;
        let node = Descriptor::new(Kind::CUDNN_BACKEND_OPERATION_MATMUL_DESCRIPTOR)?
            .set(Name::CUDNN_ATTR_OPERATION_MATMUL_DESC, self.add(product)?)?
            .set(Name::CUDNN_ATTR_OPERATION_MATMUL_ADESC, a.raw)?
            .set(Name::CUDNN_ATTR_OPERATION_MATMUL_BDESC, b.raw)?
            .set(Name::CUDNN_ATTR_OPERATION_MATMUL_CDESC, output.raw)?;
        self.add_node(node).map(|()| output)
    }
}

impl Drop for Graph {
    /// No descriptor goes before one that names it.
    fn drop(&mut self) {
        while self.parts.pop().is_some() {}
    }
}
