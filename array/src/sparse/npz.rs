//! The `.npz` files of SciPy's `save_npz`.

use std::path::Path;

use cuprous::{Error, Result, Stream};

use super::{SparseArray, SparseElement, SparseIndex};
use crate::exchange::{Compression, Member, Npz, save_members};
use crate::{Array, DType, DynArray, Expr};

impl<T: SparseElement, I: SparseIndex> SparseArray<T, I> {
    /// Reads a CSR, CSC or COO matrix that SciPy's `save_npz` wrote. Needs the feature `npz`.
    ///
    /// # Errors
    /// Fails unless its values are of type `T`, or are integers or `bool`, which are converted.
    pub fn load_npz(stream: &Stream, path: impl AsRef<Path>) -> Result<Self> {
        let mut file = Npz::open(path.as_ref())?;
        Self::from_npz(stream, &mut file).map_err(|error| error.context("reading a sparse matrix"))
    }

    /// Writes a compressed file for SciPy's `load_npz`, with the care that [`Array::save`] takes. Needs the feature `npz`.
    pub fn save_npz(&self, path: impl AsRef<Path>) -> Result<()> {
        let stream = self.stream();
        let shape = Array::from_slice(&stream, &[2], &self.shape().map(|side| side as i64))?;
        let members = [
            ("format", Member::Word("csr")),
            ("shape", Member::Array(shape.into())),
            ("indptr", Member::Array(self.structure.offsets.on(&stream).into())),
            ("indices", Member::Array(self.structure.indices.on(&stream).into())),
            ("data", Member::Array(self.values.clone().into())),
            ("_is_array", Member::Array(Array::full(&stream, &[], true)?.into())),
        ];
        save_members(path.as_ref(), Compression::Deflate, &members)
    }

    fn from_npz(stream: &Stream, file: &mut Npz) -> Result<Self> {
        let format = file.word("format")?;
        let sizes = whole_numbers(&file.load_dyn(stream, "shape")?)?.eval()?;
        let sizes = if sizes.len() <= crate::MAX_RANK { sizes.to_vec()? } else { Vec::new() };
        let shape = match sizes[..] {
            [rows, columns] if rows >= 0 && columns >= 0 => [rows as usize, columns as usize],
            _ => return Err(Error::invalid(format!("{sizes:?} is not the shape of a matrix"))),
        };
        let names = match &*format {
            "csr" | "csc" => ["indptr", "indices"],
            "coo" => ["row", "col"],
            _ => return Err(Error::invalid(format!("the format is {format:?}; save it with `tocsr()`"))),
        };
        let outer = whole_numbers(&file.load_dyn(stream, names[0])?)?;
        let inner = whole_numbers(&file.load_dyn(stream, names[1])?)?;
        let data = file.load_dyn(stream, "data")?;
        if data.shape() != inner.shape()? {
            return Err(Error::invalid(format!("`data` and `{}` differ in shape", names[1])));
        }
        let values = if is_whole(data.dtype()) { data.astype() } else { data.downcast::<T>()?.expr() };
        match &*format {
            "csr" => Self::from_compressed(shape, outer, inner, values),
            "csc" => Self::from_compressed([shape[1], shape[0]], outer, inner, values)?.transposed(),
            _ => Self::from_triplets(shape, outer, inner, values),
        }
    }
}

fn is_whole(dtype: DType) -> bool {
    use DType::*;
    matches!(dtype, Bool | I8 | I16 | I32 | I64 | U8 | U16 | U32 | U64)
}

fn whole_numbers(array: &DynArray) -> Result<Expr<i64>> {
    match array.dtype() {
        dtype if is_whole(dtype) => Ok(array.astype()),
        dtype => Err(Error::invalid(format!("sizes and indices must be integers, not {dtype}"))),
    }
}
