//! Giving a matrix the pattern, and packing one that has it.

use std::fmt;
use std::marker::PhantomData;

use cuprous_cusparse_sys::cusparseOperation_t;

use super::library::{Description, Library, Role};
use super::{Structured, sys};
use crate::library::plans::lock_for_launch;
use crate::library::{check_not_capturing, pointer};
use crate::{Accesses, Buffer, Error, Matrix, MatrixLayout, MatrixMut, Order, Result, Stream};

pub(super) const AS_IT_IS: cusparseOperation_t = cusparseOperation_t::CUSPARSE_OPERATION_NON_TRANSPOSE;
/// The sparse matrix is the left one of its products.
const IS_LEFT: i32 = 1;
const LARGEST_TILE: usize = 256;

fn check<T: Structured>(call: &str, address: u64, layout: MatrixLayout) -> Result<()> {
    if size_of::<T>() == 1 && layout.order() != Order::RowMajor {
        return Err(Error::invalid(format!("{call}: a sparse matrix of `i8` must be row-major")));
    }
    Role::Sparse.check::<T>(call, "matrix", address, layout)
}

/// Sets the two smallest in size of every four neighbours along each row to zero.
///
/// # Errors
/// Fails unless the matrix is aligned as [the module](super) says. One of `i8` must be row-major.
#[doc(alias = "cusparseLtSpMMAPrune")]
pub fn prune<'a, T: Structured>(stream: &Stream, matrix: impl Into<MatrixMut<'a, T>>) -> Result<()> {
    let matrix = matrix.into();
    let layout = matrix.layout();
    let elements = matrix.elements();
    check::<T>("prune", elements.address(), layout)?;
    if elements.is_empty() {
        return Ok(());
    }
    let library = Library::of(stream.device())?;
    let mut accesses = Accesses::new();
    let address = pointer(accesses.write(elements));
    let by_rows = sys::cusparseLtPruneAlg_t::CUSPARSELT_PRUNE_SPMMA_STRIP;
    // SAFETY: the description is of the declared matrix, which the library may prune in place.
    unsafe {
        stream.submit(accesses, |raw| {
            let handle = lock_for_launch(&library.0)?;
            let matrix = Description::new(&handle, Role::Sparse, T::INPUT, layout)?;
            Ok(sys::cusparseLtSpMMAPrune2(
                &**handle, &*matrix.0, IS_LEFT, AS_IT_IS, address, address, by_rows, raw,
            )?)
        })
    }
}

/// A pruned matrix in a little over half its memory, for [`multiply`](super::multiply). It never changes.
pub struct Compressed<T> {
    pub(super) bytes: Buffer<u8>,
    /// That of the matrix that it was made from.
    pub(super) layout: MatrixLayout,
    pub(super) device: crate::Device,
    element: PhantomData<T>,
}

impl<T: Structured> Compressed<T> {
    /// Packs a matrix that has at least two zeros among every four neighbours along each row, as [`prune`] leaves it. It
    /// waits for the device to check that.
    ///
    /// # Errors
    /// As for [`prune`], if the matrix lacks the pattern, and in a capture.
    #[doc(alias = "cusparseLtSpMMACompress", alias = "cusparseLtSpMMAPruneCheck")]
    pub fn new<'a>(stream: &Stream, matrix: impl Into<Matrix<'a, T>>) -> Result<Self> {
        let name = "Compressed::new";
        let matrix = matrix.into();
        let layout = matrix.layout();
        let device = stream.device();
        check::<T>(name, matrix.elements().address(), layout)?;
        check_not_capturing(
            name,
            stream,
            "it waits for a check of the pattern",
            "compress the matrix beforehand",
        )?;
        let bytes = if layout.span() == 0 { Buffer::default() } else { compress(stream, matrix)? };
        Ok(Self { bytes, layout, device, element: PhantomData })
    }

    /// The numbers of rows and of columns.
    pub fn shape(&self) -> [usize; 2] {
        self.layout.shape()
    }
}

fn compress<T: Structured>(stream: &Stream, matrix: Matrix<'_, T>) -> Result<Buffer<u8>> {
    let _current = stream.device().enter()?;
    let library = Library::of(stream.device())?;
    let mut packed_bytes = 0;
    let mut scratch_bytes = 0;
    let description = {
        let handle = lock_for_launch(&library.0)?;
        let description = Description::new(&handle, Role::Sparse, T::INPUT, matrix.layout())?;
        // SAFETY: the description is initialised, and both sizes are writable.
        unsafe {
            sys::cusparseLtSpMMACompressedSize2(
                &**handle,
                &*description.0,
                &mut packed_bytes,
                &mut scratch_bytes,
            )
        }?;
        description
    };
    // The products read the pattern of whole tiles, at a bit for each element, which is more than the library asks room for.
    let [rows, columns] = matrix.shape();
    let overhang = (rows + columns + LARGEST_TILE) * LARGEST_TILE / 8;
    let mut packed = stream.zeros::<u8>(packed_bytes + overhang)?;
    let mut scratch = stream.alloc::<u8>(scratch_bytes)?;
    // The check only ever sets this.
    let mut is_dense = stream.zeros::<i32>(1)?;

    let mut accesses = Accesses::new();
    let from = pointer(accesses.read(matrix.elements()));
    let flag = pointer(accesses.write(&mut is_dense));
    let to = pointer(accesses.write(&mut packed));
    let room = pointer(accesses.scratch(&mut scratch));
    // SAFETY: the description is of the declared matrix, and the other buffers have the sizes that the library gave.
    unsafe {
        stream.submit(accesses, |raw| {
            let handle = lock_for_launch(&library.0)?;
            let matrix = &*description.0;
            sys::cusparseLtSpMMAPruneCheck2(&**handle, matrix, IS_LEFT, AS_IT_IS, from, flag, raw)?;
            Ok(sys::cusparseLtSpMMACompress2(&**handle, matrix, IS_LEFT, AS_IT_IS, from, to, room, raw)?)
        })
    }?;
    if stream.download(&is_dense)? != [0] {
        return Err(Error::invalid(
            "Compressed::new: somewhere along a row, fewer than two of four neighbours are zero; `prune` the matrix first",
        ));
    }
    Ok(packed)
}

impl<T> fmt::Debug for Compressed<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Compressed<{}>({:?})", std::any::type_name::<T>(), self.layout.shape())
    }
}
