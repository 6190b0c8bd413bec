//! The wrappers of the maths libraries. Their checks and their empty work need no library.
//!
//! Operands are small whole numbers, so every result is exact in any order of summation.

mod blas;
mod dnn;
mod fft;
mod handles;
mod host;
mod matrices;
mod nccl;
mod random;
mod raw_handles;
mod sessions;
mod solver;
mod sparse;
mod structured;
mod together;

cuprous_tests::tests! {
    .. blas::tests(), dnn::tests(), fft::tests(), handles::tests(), nccl::tests(), random::tests(),
        raw_handles::tests(), sessions::tests(), solver::tests(), sparse::tests(), structured::tests(), together::tests()
}

/// `len` numbers from -3 to 3, different for each `seed`.
fn numbers<T: From<i16>>(len: usize, seed: usize) -> Vec<T> {
    (0..len).map(|i| T::from(((i * i + seed * i + seed) % 7) as i16 - 3)).collect()
}

/// Asserts equality, and names the first difference rather than printing everything.
#[track_caller]
fn assert_same<T: Copy + Into<f64>>(what: &str, found: &[T], expected: &[f64]) {
    assert_eq!(found.len(), expected.len(), "{what}: lengths");
    for (i, (&found, &expected)) in found.iter().zip(expected).enumerate() {
        assert_eq!(found.into(), expected, "{what}: element {i}");
    }
}

/// Tries every case, and fails with all those that did.
fn each_case<C: std::fmt::Debug>(
    cases: impl IntoIterator<Item = C>,
    mut test: impl FnMut(&C) -> cuprous_tests::Result,
) -> cuprous_tests::Result {
    let fault = |case| test(&case).err().map(|error| format!("{case:?}: {error}"));
    let faults: Vec<_> = cases.into_iter().filter_map(fault).collect();
    if faults.is_empty() { Ok(()) } else { Err(faults.join("\n").into()) }
}
