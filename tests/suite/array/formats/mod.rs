//! Files other than `.npy`: those that NumPy, SciPy and PyTorch write, those that they must read, and damaged ones.

mod npz;
mod safetensors;
mod sparse;
mod text;

use cuprous::{Device, Stream};
use cuprous_array::{Complex64, DynArray};
use cuprous_tests::Result;

use super::python::Python;

cuprous_tests::tests! {
    .. npz::tests(), safetensors::tests(), sparse::tests(), text::tests()
}

/// The `KINDS` of `files.py`.
const KINDS: [&str; 14] =
    ["bool", "i8", "i16", "i32", "i64", "u8", "u16", "u32", "u64", "f16", "f32", "f64", "c32", "c64"];

/// Runs a step of `formats.py`, which needs `module`.
fn written_by(module: &str, step: &str) -> Result<(Python, Stream)> {
    let python = Python::with(module)?;
    python.run(&["formats.py", step])?;
    Ok((python, Device::new(0)?.stream()?))
}

/// Fails unless the array has the 24 elements of the `sample` of `files.py`.
fn check_sample(kind: &str, array: &DynArray) -> Result {
    let value = |count: u8| match kind {
        "bool" => Complex64::from(f64::from(count.is_multiple_of(3))),
        "c32" | "c64" => Complex64::new(1.0, -2.0) * f64::from(count),
        _ => Complex64::from(f64::from(count)),
    };
    assert_eq!(array.astype::<Complex64>().to_vec()?, Vec::from_iter((0..24).map(value)), "{kind}");
    Ok(())
}
