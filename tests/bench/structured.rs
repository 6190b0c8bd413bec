//! Products with a pruned matrix of `f16`, beside the same calls made raw.

use std::ffi::c_void;
use std::ptr;

use cuprous::structured::{self, Compressed, sys};
use cuprous::{Device, Matrix, MatrixMut, Stream};
use cuprous_cuda_sys::types::cudaDataType;
use cuprous_cusparse_sys::{cusparseOperation_t, cusparseOrder_t};
use cuprous_tests::Result;
use cuprous_tests::bench::{Bench, interleave, report};

use crate::dnn::{draws, each};

const ROUNDS: usize = 21;

pub(crate) fn run(_: &Bench) -> Result {
    let gpu = Device::new(0)?;
    let stream = gpu.stream()?;
    let _current = gpu.enter()?;
    compare(&stream, 8192)?;
    compare(&stream, 2048)
}

fn compare(stream: &Stream, side: usize) -> Result {
    let square = [side, side];
    let mut a = draws(stream, side * side)?;
    let b = draws(stream, side * side)?;
    let mut c = draws(stream, side * side)?;
    structured::prune(stream, MatrixMut::row_major(&mut a, square)?)?;
    let compressed = Compressed::new(stream, Matrix::row_major(&a, square)?)?;

    let mut handle = Box::default();
    let mut matrices: Box<[sys::cusparseLtMatDescriptor_t; 3]> = Box::default();
    let mut product = Box::default();
    let mut algorithm = Box::default();
    let mut plan = Box::default();
    let mut sizes = [0; 3];
    let n = side as i64;
    let half = cudaDataType::CUDA_R_16F;
    let by_rows = cusparseOrder_t::CUSPARSE_ORDER_ROW;
    let by_columns = cusparseOrder_t::CUSPARSE_ORDER_COL;
    let as_it_is = cusparseOperation_t::CUSPARSE_OPERATION_NON_TRANSPOSE;
    // SAFETY: the context is current, and each part is made from earlier ones and stays in its box.
    unsafe {
        let [of_a, of_b, of_c] = &mut *matrices;
        let [packed, scratch, workspace] = &mut sizes;
        let pattern = sys::cusparseLtSparsity_t::CUSPARSELT_SPARSITY_50_PERCENT;
        let arithmetic = sys::cusparseComputeType::CUSPARSE_COMPUTE_32F;
        let usual = sys::cusparseLtMatmulAlg_t::CUSPARSELT_MATMUL_ALG_DEFAULT;
        sys::cusparseLtInit(&mut *handle)?;
        sys::cusparseLtStructuredDescriptorInit(&*handle, of_a, n, n, n, 16, half, by_rows, pattern)?;
        sys::cusparseLtDenseDescriptorInit(&*handle, of_b, n, n, n, 16, half, by_columns)?;
        sys::cusparseLtDenseDescriptorInit(&*handle, of_c, n, n, n, 16, half, by_rows)?;
        sys::cusparseLtMatmulDescriptorInit(
            &*handle,
            &mut *product,
            as_it_is,
            as_it_is,
            of_a,
            of_b,
            of_c,
            of_c,
            arithmetic,
        )?;
        sys::cusparseLtMatmulAlgSelectionInit(&*handle, &mut *algorithm, &*product, usual)?;
        sys::cusparseLtMatmulPlanInit(&*handle, &mut *plan, &*product, &*algorithm)?;
        sys::cusparseLtSpMMACompressedSize(&*handle, &*plan, packed, scratch)?;
        sys::cusparseLtMatmulGetWorkspace(&*handle, &*plan, workspace)?;
    }
    let buffers = [stream.zeros::<u8>(sizes[0])?, stream.zeros(sizes[1])?, stream.zeros(sizes[2])?];
    let [packed, scratch, workspace] = buffers.each_ref().map(|buffer| buffer.address() as *mut c_void);
    let [dense, right, result] = [&a, &b, &c].map(|buffer| buffer.address() as *mut c_void);
    let [one, zero] = [&1f32, &0f32].map(|factor| ptr::from_ref(factor).cast());
    // SAFETY: the buffers have the plan's sizes, and only this stream uses them.
    unsafe { sys::cusparseLtSpMMACompress(&*handle, &*plan, dense, packed, scratch, stream.as_raw()) }?;

    let mut raw = || {
        // SAFETY: as above.
        each(stream, &mut || unsafe {
            let streams = &mut stream.as_raw();
            Ok(sys::cusparseLtMatmul(
                &*handle, &*plan, one, packed, right, zero, result, result, workspace, streams, 1,
            )?)
        })
    };
    let mut ours = || {
        each(stream, &mut || {
            let result = MatrixMut::row_major(&mut c, square)?;
            Ok(structured::multiply(
                stream,
                1.0,
                &compressed,
                Matrix::column_major(&b, square)?,
                0.0,
                result,
            )?)
        })
    };
    for (who, microseconds) in ["raw", "cuprous"].into_iter().zip(interleave(ROUNDS, [&mut raw, &mut ours])?)
    {
        report(who, &format!("structured_{side}"), microseconds, "us");
    }
    Ok(())
}
