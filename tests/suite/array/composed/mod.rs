//! The functions that are made of other operations: what they refuse, how they are captured, and what they cost.

mod captures;
mod corners;
mod refusals;
mod types;

use cuprous::{Device, Stream};
use cuprous_array::{Array, Element};
use cuprous_tests::Result;

cuprous_tests::tests! {
    .. captures::tests(), corners::tests(), refusals::tests(), types::tests()
}

fn stream() -> Result<Stream> {
    Ok(Device::new(0)?.stream()?)
}

fn vector<T: Element>(stream: &Stream, values: &[T]) -> Result<Array<T>> {
    Ok(Array::from_slice(stream, &[values.len()], values)?)
}

/// 0, 1, 2 and so on, in row-major order.
fn counting(stream: &Stream, shape: &[usize]) -> Result<Array<f32>> {
    let values: Vec<_> = (0..shape.iter().product::<usize>()).map(|place| place as f32).collect();
    Ok(Array::from_slice(stream, shape, &values)?)
}

#[track_caller]
fn assert_fails<T>(result: cuprous::Result<T>, part: &str) {
    cuprous_tests::assert_contains(cuprous_tests::error_text(result), &[part]);
}
