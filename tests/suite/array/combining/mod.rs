//! Reductions, scans, sorts and indexing, at sizes that reach each kind of kernel.

mod decimals;
mod indexing;
mod range_of_floats;
mod reductions;
mod selection;
mod sequences;
mod statistics;
mod variants;

use cuprous::{Device, Stream};
use cuprous_array::{Array, Element, s};
use cuprous_tests::Result;

cuprous_tests::tests! {
    .. decimals::tests(), indexing::tests(), range_of_floats::tests(), reductions::tests(), selection::tests(),
        sequences::tests(), statistics::tests(), variants::tests()
}

fn stream() -> Result<Stream> {
    Ok(Device::new(0)?.stream()?)
}

/// Scattered values from -500 to 508, with many repeats.
fn scattered(len: usize) -> Vec<i32> {
    (0..len as u64).map(|i| ((i * i).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 40) as i32 % 1009 - 500).collect()
}

/// Uploads `values` to start `offset` elements into their memory.
fn placed<T: Element>(stream: &Stream, shape: &[usize], offset: usize, values: &[T]) -> Result<Array<T>> {
    let padded = [&vec![T::ONE; offset], values].concat();
    Ok(Array::from_slice(stream, &[padded.len()], &padded)?.slice(s![offset..])?.reshape(shape)?)
}

/// The runs along the middle axis, in row-major order of the other two.
fn runs<T: Copy>(values: &[T], [outer, len, inner]: [usize; 3]) -> Vec<Vec<T>> {
    let run = |at: usize| (0..len).map(|i| values[(at / inner * len + i) * inner + at % inner]).collect();
    (0..outer * inner).map(run).collect()
}

#[track_caller]
fn assert_same<T: PartialEq + std::fmt::Debug>(found: &[T], expected: &[T], what: impl std::fmt::Debug) {
    assert_eq!(found.len(), expected.len(), "{what:?}");
    if let Some(at) = found.iter().zip(expected).position(|(a, b)| a != b) {
        panic!("{what:?}: element {at} is {:?}, not {:?}", found[at], expected[at]);
    }
}

#[track_caller]
fn assert_fails<T: std::fmt::Debug>(result: cuprous::Result<T>, part: &str) {
    let error = result.unwrap_err().to_string();
    assert!(error.contains(part), "{error}");
}
