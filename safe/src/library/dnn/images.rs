//! Tensors of shape `[batch, channels, ..]`, the two orders that cuDNN takes them in, and windows over them.

use smallvec::SmallVec;

use super::TensorLayout;
use super::tensor::LARGEST;
use crate::{Error, Result};

pub(super) type Sizes = SmallVec<[usize; 5]>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Order {
    ChannelsLast,
    RowMajor,
}

impl Order {
    /// The one that all of `layouts` have. Each has at least 3 axes. cuDNN accepts other strides, but not all its
    /// kernels heed them.
    pub(super) fn of_all(call: &str, layouts: &[TensorLayout]) -> Result<Self> {
        let fits = |order: &Self| {
            layouts.iter().all(|layout| order.layout(layout.shape()).is_ok_and(|own| own.coincides(layout)))
        };
        [Self::ChannelsLast, Self::RowMajor].into_iter().find(fits).ok_or_else(|| {
            Error::invalid(format!(
                "{call}: the tensors must have no gaps, and be all row-major or all channels-last, but have {layouts:?}"
            ))
        })
    }

    fn layout(self, shape: &[usize]) -> Result<TensorLayout> {
        match self {
            Self::ChannelsLast => TensorLayout::channels_last(shape),
            Self::RowMajor => TensorLayout::row_major(shape),
        }
    }

    /// How cuDNN is told of such images. It takes no fewer than 4 axes, so a line becomes a plane of one row.
    pub(super) fn describe(self, shape: &[usize]) -> Result<TensorLayout> {
        match *shape {
            [batch, channels, length] => self.layout(&[batch, channels, 1, length]),
            _ => self.layout(shape),
        }
    }
}

/// A number for each axis after the channels, with `absent` for the one that [`Order::describe`] adds.
pub(super) fn per_axis<const N: usize>(numbers: [usize; N], absent: usize) -> Sizes {
    (N == 1).then_some(absent).into_iter().chain(numbers).collect()
}

/// Refuses images unless they have `axes` axes after their channels, which is from 1 to 3.
pub(super) fn check_rank(name: &str, shape: &[usize], axes: usize) -> Result<()> {
    if !(1..=3).contains(&axes) {
        return Err(Error::invalid(format!("windows have from 1 to 3 axes, not {axes}")));
    }
    if shape.len() != axes + 2 {
        return Err(Error::invalid(format!("`{name}` has shape {shape:?}, but must have {} axes", axes + 2)));
    }
    Ok(())
}

/// How many windows of `taps` elements fit along an axis of `size`.
pub(super) fn places(
    size: usize,
    taps: usize,
    stride: usize,
    padding: usize,
    dilation: usize,
) -> Result<usize> {
    let options =
        [("window", taps, 1), ("stride", stride, 1), ("padding", padding, 0), ("dilation", dilation, 1)];
    if let Some((name, value, least)) =
        options.iter().find(|(_, value, least)| !(least..=&LARGEST).contains(&value))
    {
        return Err(Error::invalid(format!("a {name} must be from {least} to {LARGEST}, not {value}")));
    }
    let span = (taps - 1) * dilation + 1;
    let padded = size.saturating_add(2 * padding);
    if span > padded || padded > LARGEST {
        return Err(Error::invalid(format!(
            "a window that spans {span} does not fit an axis of size {size} with a padding of {padding}"
        )));
    }
    Ok((padded - span) / stride + 1)
}
