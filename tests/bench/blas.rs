//! GEMM beside the same cuBLAS call on a handle that is set up once, timed until the device has finished.

use std::ffi::c_void;
use std::ptr::{null_mut, without_provenance_mut};

use cuprous::blas::{self, Compute, compute, sys};
use cuprous::{Device, Matrix, MatrixMut, Stream};
use cuprous_array::{Float, Random, bf16};
use cuprous_cuda_sys::types::cudaDataType;
use cuprous_tests::Result;
use cuprous_tests::bench::{Bench, interleave, per_call, report};

pub(crate) fn run(_: &Bench) -> Result {
    let gpu = Device::new(0)?;
    let stream = gpu.stream()?;
    let _current = gpu.enter()?;
    let workspace = stream.alloc::<u8>(32 << 20)?;
    let mut handle = null_mut();
    // SAFETY: the context is current, and the stream and the workspace outlive every use of the handle.
    unsafe {
        sys::cublasCreate_v2(&mut handle)?;
        sys::cublasSetStream_v2(handle, stream.as_raw())?;
        sys::cublasSetWorkspace_v2(handle, pointer(workspace.address()), workspace.len())?;
        sys::cublasSetMathMode(handle, sys::cublasMath_t::CUBLAS_MATH_DISALLOW_REDUCED_PRECISION_REDUCTION)?;
    }
    let small =
        Case { name: "gemm_f32_64", size: 64, data_type: cudaDataType::CUDA_R_32F, rounds: 151, calls: 200 };
    small.compare::<f32>(&stream, handle)?;
    let large = Case {
        name: "gemm_bf16_8192",
        size: 8192,
        data_type: cudaDataType::CUDA_R_16BF,
        rounds: 101,
        calls: 2,
    };
    large.compare::<bf16>(&stream, handle)?;
    // SAFETY: it is not used again.
    Ok(unsafe { sys::cublasDestroy_v2(handle) }?)
}

fn pointer(address: u64) -> *mut c_void {
    without_provenance_mut(address as usize)
}

struct Case {
    name: &'static str,
    size: usize,
    data_type: cudaDataType,
    rounds: usize,
    calls: usize,
}

impl Case {
    fn compare<T>(&self, stream: &Stream, handle: sys::cublasHandle_t) -> Result
    where
        T: Float<Stored = T> + cuprous::Element,
        compute::F32: Compute<T, T, Scale = f32>,
    {
        let shape = [self.size; 2];
        let n = self.size as i32;
        let kind = self.data_type;
        let mut random = Random::new(stream, 1)?;
        let a = random.normal::<T>(&shape)?.to_buffer()?;
        let b = random.normal::<T>(&shape)?.to_buffer()?;
        let theirs = stream.alloc::<T>(a.len())?;
        let mut ours = stream.alloc::<T>(a.len())?;
        stream.synchronize()?;

        let [raw_a, raw_b, raw_c] = [a.address(), b.address(), theirs.address()].map(pointer);
        let one = 1.0f32;
        let zero = 0.0f32;
        let plain = sys::cublasOperation_t::CUBLAS_OP_N;
        let alpha = (&raw const one).cast();
        let beta = (&raw const zero).cast();
        let sums = sys::cublasComputeType_t::CUBLAS_COMPUTE_32F;
        let any = sys::cublasGemmAlgo_t::CUBLAS_GEMM_DEFAULT;
        // SAFETY: each matrix is n by n, and all work on them is on one stream.
        let mut raw = || unsafe {
            Ok(sys::cublasGemmEx(
                handle, plain, plain, n, n, n, alpha, raw_a, kind, n, raw_b, kind, n, beta, raw_c, kind, n,
                sums, any,
            )?)
        };
        let mut wrapped = || {
            let a = Matrix::column_major(&a, shape)?;
            let b = Matrix::column_major(&b, shape)?;
            let c = MatrixMut::column_major(&mut ours, shape)?;
            Ok(blas::gemm_ex::<T, T, _>(stream, compute::F32, 1.0, a, b, 0.0, c)?)
        };
        let sample = |call: &mut dyn FnMut() -> Result| per_call(stream, self.calls, call);
        let [raw, wrapped] =
            interleave(self.rounds, [&mut || sample(&mut raw), &mut || sample(&mut wrapped)])?;
        report("raw", self.name, raw * 1e6, "us");
        report("cuprous", self.name, wrapped * 1e6, "us");
        let last = a.len() - self.size..;
        if stream.download(theirs.slice(last.clone())?)? != stream.download(ours.slice(last)?)? {
            return Err(format!("{}: the two products differ", self.name).into());
        }
        Ok(())
    }
}
