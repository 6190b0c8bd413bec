//! Matrix Market files.

use std::path::Path;

use cuprous::sparse::market::{self, Market};
use cuprous::{Result, Stream};

use super::{SparseArray, SparseElement, SparseIndex};
use crate::Array;

impl<T: SparseElement, I: SparseIndex> SparseArray<T, I> {
    /// Reads a Matrix Market file, as [`market::load`] does, and builds its matrix on the device.
    #[doc(alias = "mmread")]
    pub fn load_market(stream: &Stream, path: impl AsRef<Path>) -> Result<Self> {
        cuprous::file::load(path.as_ref(), |file| Self::from_market(stream, &market::read(file)?))
    }

    /// The matrix of a file that has been [read](market::read).
    pub fn from_market(stream: &Stream, file: &Market<T>) -> Result<Self> {
        let rows = Array::from_slice(stream, &[file.rows.len()], &file.rows)?;
        let columns = Array::from_slice(stream, &[file.columns.len()], &file.columns)?;
        let values = Array::from_slice(stream, &[file.values.len()], &file.values)?;
        Self::from_triplets(file.shape, rows, columns, values)
    }

    /// Writes a Matrix Market file, as [`market::save`] does.
    #[doc(alias = "mmwrite")]
    pub fn save_market(&self, path: impl AsRef<Path>) -> Result<()> {
        let (rows, columns, values) = self.to_triplets()?;
        market::save(path, self.shape(), &rows.to_vec()?, &columns.to_vec()?, &values.to_vec()?)
    }
}
