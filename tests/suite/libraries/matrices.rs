//! Real matrices to test on: the Matrix Market files in the folder that `CUPROUS_TEST_MATRICES` names.

use std::path::Path;

use cuprous::sparse::market;
use cuprous_array::Complex64;
use cuprous_tests::{Result, ignore};
use sprs::{CsMat, TriMat};

/// A file's matrix in CSR form, with both triangles. A pattern's values are 1.
pub(crate) struct Market {
    /// The file's stem.
    pub(crate) name: String,
    pub(crate) matrix: CsMat<Complex64>,
    /// Whether a value has an imaginary part.
    pub(crate) complex: bool,
}

/// Every file, by name. If no folder is named, the test that asks is ignored.
pub(crate) fn all() -> Result<Vec<Market>> {
    let Some(folder) = std::env::var_os("CUPROUS_TEST_MATRICES") else {
        return ignore("CUPROUS_TEST_MATRICES does not name a folder of Matrix Market files");
    };
    let entries = std::fs::read_dir(&folder).map_err(|error| format!("{}: {error}", folder.display()))?;
    let mut paths = entries.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    paths.retain(|path| path.extension().is_some_and(|end| end == "mtx"));
    paths.sort();
    if paths.is_empty() {
        return Err(format!("{} has no .mtx file", folder.display()).into());
    }
    paths.iter().map(|path| read(path)).collect()
}

pub(crate) fn read(path: &Path) -> Result<Market> {
    let file = market::load::<Complex64>(path)?;
    let [rows, columns] =
        [file.rows, file.columns].map(|all| all.into_iter().map(|at| at as usize).collect());
    let matrix = TriMat::from_triplets(file.shape.into(), rows, columns, file.values).to_csr();
    let name = path.file_stem().unwrap_or_default().display().to_string();
    Ok(Market { name, complex: matrix.data().iter().any(|value| value.im != 0.0), matrix })
}
