//! A contraction as numbers, with no device in sight.

use cuprous::Result;

use crate::layout::{self, Shape};

/// Names an axis. It is under [`LABELS`].
pub(super) type Label = u8;
pub(super) const LABELS: usize = 128;

/// Bit `k` stands for label `k`.
pub(super) type Set = u128;

pub(super) fn set_of(labels: &[Label]) -> Set {
    labels.iter().fold(0, |set, &label| set | 1 << label)
}

pub(super) fn contains(set: Set, label: Label) -> bool {
    set >> label & 1 == 1
}

/// In rising order.
pub(super) fn members(mut set: Set) -> impl Iterator<Item = Label> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as Label)?;
        set &= set - 1;
        Some(lowest)
    })
}

pub(super) struct Formula {
    /// For each operand, the labels of its axes. An axis of one element broadcasts, and has none.
    pub(super) inputs: Vec<Vec<Option<Label>>>,
    /// These differ from each other. One that no input has is of size 1.
    pub(super) output: Vec<Label>,
    sizes: [usize; LABELS],
}

impl Formula {
    /// There is a label for each axis, and the axes of one label have one size, or else 1.
    pub(super) fn new(labels: &[Vec<Label>], shapes: &[&[usize]], output: Vec<Label>) -> Result<Self> {
        let mut formula = Self { inputs: Vec::new(), output, sizes: [1; LABELS] };
        for (labels, shape) in labels.iter().zip(shapes) {
            let mut own = Vec::new();
            for (&label, &size) in labels.iter().zip(*shape) {
                if size != 1 {
                    formula.sizes[usize::from(label)] = size;
                }
                own.push((size != 1).then_some(label));
            }
            formula.inputs.push(own);
        }
        layout::checked_len(&formula.result_shape()).map(|_| formula)
    }

    pub(super) fn result_shape(&self) -> Shape {
        self.output.iter().map(|&label| self.sizes[usize::from(label)]).collect()
    }

    /// Whether there is nothing to multiply.
    pub(super) fn is_empty(&self) -> bool {
        self.sizes.contains(&0)
    }

    /// The elements of an array with these labels, up to a number that can be summed without overflow.
    pub(super) fn len(&self, set: Set) -> u128 {
        let times = |len: u128, label| len.saturating_mul(self.sizes[usize::from(label)] as u128);
        members(set).fold(1, times).min(1 << 100)
    }
}
