//! `A * x` for each Matrix Market file, beside the same call made raw. `spmv.py` times CuPy's.
//!
//! Both have analysed the matrix, and the raw call keeps its descriptors. The time is that of a batch that is
//! submitted and then waited for, for each product.

use std::ffi::c_void;
use std::ptr::null_mut;

use cuprous::sparse::{Csr, Spmv, sys};
use cuprous::{Device, Number, Stream};
use cuprous_array::Complex64;
use cuprous_tests::Result;
use cuprous_tests::bench::{Bench, interleave, per_call, report};
use sys::cudaDataType;

#[expect(dead_code, reason = "the files are named on the command line")]
#[path = "../suite/libraries/matrices.rs"]
mod matrices;

const CALLS: usize = 500;
const ROUNDS: usize = 15;

pub(crate) fn run(bench: &Bench) -> Result {
    for path in &bench.matrices {
        let stream = Device::new(0)?.stream()?;
        let file = matrices::read(path)?;
        let [raw, ours] = if file.complex {
            measure(&stream, &file.matrix, cudaDataType::CUDA_C_64F)
        } else {
            measure(&stream, &file.matrix.map(|value: &Complex64| value.re), cudaDataType::CUDA_R_64F)
        }?;
        for (who, seconds) in [("raw", raw), ("cuprous", ours)] {
            report(who, &format!("spmv_{}", file.name), seconds * 1e6, "us");
        }
    }
    Ok(())
}

#[repr(align(16))]
struct Aligned<T>(T);

fn measure<T: Number>(stream: &Stream, host: &sprs::CsMat<T>, data: cudaDataType) -> Result<[f64; 2]> {
    let narrow = |numbers: &[usize]| {
        numbers.iter().map(|&number| i32::try_from(number)).collect::<Result<Vec<_>, _>>()
    };
    let (rows, columns) = host.shape();
    let a = Csr::new(
        stream,
        [rows, columns],
        &narrow(&host.proper_indptr())?,
        &narrow(host.indices())?,
        host.data(),
    )?;
    let plan = Spmv::new(stream, &a)?;
    let x = stream.full(columns, T::ONE)?;
    let mut y = stream.zeros::<T>(rows)?;
    let factors = [Aligned(T::ONE), Aligned(T::ZERO)];
    let at = |address: u64| address as *mut c_void;
    let [one, zero] = factors.each_ref().map(|factor| (&raw const factor.0).cast());
    let index = sys::cusparseIndexType_t::CUSPARSE_INDEX_32I;
    let base = sys::cusparseIndexBase_t::CUSPARSE_INDEX_BASE_ZERO;
    let plain = sys::cusparseOperation_t::CUSPARSE_OPERATION_NON_TRANSPOSE;
    let algorithm = sys::cusparseSpMVAlg_t::CUSPARSE_SPMV_CSR_ALG1;
    let mut handle = null_mut();
    let mut matrix = null_mut();
    let mut from = null_mut();
    let mut to = null_mut();
    let mut bytes = 0;
    let _current = stream.device().enter()?;
    // SAFETY: all the work is on one stream, and has finished before the buffers and descriptors are dropped.
    unsafe {
        sys::cusparseCreate(&mut handle)?;
        sys::cusparseSetStream(handle, stream.as_raw())?;
        let [offsets, indices, values] =
            [a.offsets().address(), a.indices().address(), a.values().address()].map(at);
        let m = rows as i64;
        let n = columns as i64;
        let count = a.entries() as i64;
        sys::cusparseCreateCsr(&mut matrix, m, n, count, offsets, indices, values, index, index, base, data)?;
        sys::cusparseCreateDnVec(&mut from, n, at(x.address()), data)?;
        sys::cusparseCreateDnVec(&mut to, m, at(y.address()), data)?;
        sys::cusparseSpMV_bufferSize(
            handle, plain, one, matrix, from, zero, to, data, algorithm, &mut bytes,
        )?;
        let workspace = stream.zeros::<u8>(bytes.max(1))?;
        let scratch = at(workspace.address());
        sys::cusparseSpMV_preprocess(handle, plain, one, matrix, from, zero, to, data, algorithm, scratch)?;
        let mut raw = || {
            batch(stream, || {
                Ok(sys::cusparseSpMV(handle, plain, one, matrix, from, zero, to, data, algorithm, scratch)?)
            })
        };
        let seconds =
            interleave(ROUNDS, [&mut raw, &mut || batch(stream, || plan.apply(stream, &x, &mut y))]);
        stream.synchronize()?;
        sys::cusparseDestroyDnVec(from)?;
        sys::cusparseDestroyDnVec(to)?;
        sys::cusparseDestroySpMat(matrix)?;
        sys::cusparseDestroy(handle)?;
        seconds
    }
}

fn batch(stream: &Stream, mut product: impl FnMut() -> cuprous::Result<()>) -> Result<f64> {
    per_call(stream, CALLS, || Ok(product()?))
}
