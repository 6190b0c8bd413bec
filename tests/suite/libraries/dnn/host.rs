//! Tensors on the CPU.

use std::ops::{Index, IndexMut};

use cuprous::dnn::{Tensor, TensorLayout, TensorMut};
use cuprous::{Buffer, Stream};
use cuprous_tests::Result;

use crate::libraries::host::{Dense, Value};

/// Makes a layout from a shape.
pub(super) type Order = fn(&[usize]) -> cuprous::Result<TensorLayout>;
pub(super) const ORDERS: [(&str, Order); 2] =
    [("row-major", TensorLayout::row_major), ("channels-last", TensorLayout::channels_last)];

/// What gaps and unwritten results hold.
const UNSET: f64 = 12288.0;

/// Every index of `shape`, in row-major order.
pub(super) fn indices(shape: &[usize]) -> impl Iterator<Item = Vec<usize>> {
    (0..shape.iter().product()).map(move |flat: usize| {
        Vec::from_iter(
            (0..shape.len()).map(|axis| flat / shape[axis + 1..].iter().product::<usize>() % shape[axis]),
        )
    })
}

/// The point of an image of `sizes` that lies under a window's `tap`, unless it is in the padding.
pub(super) fn under<const N: usize>(
    place: &[usize],
    tap: &[usize],
    sizes: &[usize],
    [stride, padding, dilation]: [[usize; N]; 3],
) -> Option<Vec<usize>> {
    let padded = |axis: usize| place[axis] * stride[axis] + tap[axis] * dilation[axis];
    (0..N).map(|axis| padded(axis).checked_sub(padding[axis]).filter(|&at| at < sizes[axis])).collect()
}

#[derive(Clone, Debug)]
pub(super) struct Host {
    pub(super) shape: Vec<usize>,
    pub(super) values: Vec<f64>,
}

impl Host {
    pub(super) fn from_fn(shape: &[usize], mut value: impl FnMut(&[usize]) -> f64) -> Self {
        Self { shape: shape.to_vec(), values: indices(shape).map(|index| value(&index)).collect() }
    }

    pub(super) fn zeros(shape: &[usize]) -> Self {
        Self::from_fn(shape, |_| 0.0)
    }

    /// Numbers between -1 and 1 that `T` holds exactly.
    pub(super) fn seeded<T: Value>(shape: &[usize], seed: u64) -> Self {
        let values = Dense::seeded::<T>([shape.iter().product(), 1], seed).values;
        Self { shape: shape.to_vec(), values: values.iter().map(|value| value.re).collect() }
    }

    fn position(&self, index: &[usize]) -> usize {
        index.iter().zip(&self.shape).fold(0, |position, (at, size)| position * size + at)
    }

    pub(super) fn upload<T: Value>(&self, stream: &Stream, order: Order) -> Result<OnDevice<T>> {
        let layout = order(&self.shape)?;
        let mut stored = vec![T::narrow(UNSET.into()); layout.span()];
        for (place, &value) in places(layout).into_iter().zip(&self.values) {
            stored[place] = T::narrow(value.into());
        }
        Ok(OnDevice { buffer: stream.upload(&stored)?, layout })
    }
}

impl Index<&[usize]> for Host {
    type Output = f64;

    fn index(&self, index: &[usize]) -> &f64 {
        &self.values[self.position(index)]
    }
}

impl IndexMut<&[usize]> for Host {
    fn index_mut(&mut self, index: &[usize]) -> &mut f64 {
        let position = self.position(index);
        &mut self.values[position]
    }
}

fn places(layout: TensorLayout) -> Vec<usize> {
    let place = |index: Vec<usize>| index.iter().zip(layout.strides()).map(|(at, stride)| at * stride).sum();
    indices(layout.shape()).map(place).collect()
}

pub(super) struct OnDevice<T> {
    pub(super) buffer: Buffer<T>,
    layout: TensorLayout,
}

impl<T: Value> OnDevice<T> {
    pub(super) fn unset(stream: &Stream, shape: &[usize], order: Order) -> Result<Self> {
        Host::from_fn(shape, |_| UNSET).upload(stream, order)
    }

    pub(super) fn view(&self) -> Tensor<'_, T> {
        Tensor::new(&self.buffer, self.layout).unwrap()
    }

    pub(super) fn view_mut(&mut self) -> TensorMut<'_, T> {
        TensorMut::new(&mut self.buffer, self.layout).unwrap()
    }

    /// Fails unless the gaps are untouched, NaN is where it is expected, and each other element is within so many
    /// epsilons of the largest.
    pub(super) fn check(&self, stream: &Stream, what: &str, expected: &Host, epsilons: f64) -> Result {
        assert_eq!(self.layout.shape(), expected.shape);
        let mut stored =
            Vec::from_iter(stream.download(&self.buffer)?.into_iter().map(|value| value.widen().re));
        let largest = expected.values.iter().fold(0.0, |largest, value| value.abs().max(largest));
        for ((place, index), &wanted) in
            places(self.layout).into_iter().zip(indices(&expected.shape)).zip(&expected.values)
        {
            let found = std::mem::replace(&mut stored[place], UNSET);
            let is_right = (found - wanted).abs() <= epsilons * T::EPSILON * largest
                || (found.is_nan() && wanted.is_nan());
            if !is_right {
                return Err(format!("{what}: {index:?} is {found}, not {wanted}").into());
            }
        }
        if stored.iter().any(|&value| value != UNSET) {
            return Err(format!("{what}: a gap was written").into());
        }
        Ok(())
    }
}

/// How far a sum of many terms may be off: halves are summed more widely, and so are only rounded.
pub(super) fn epsilons<T>() -> f64 {
    if size_of::<T>() == 2 { 1.0 } else { 16.0 }
}
