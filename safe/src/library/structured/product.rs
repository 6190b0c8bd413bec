//! Multiplying a compressed matrix by a dense one.

use std::ptr;

use cuprous_cuda_sys::types::cudaDataType as DataType;

use super::compressed::AS_IT_IS;
use super::library::{Description, Library, Role};
use super::{Compressed, Structured, sys};
use crate::library::plans::{Plans, lock_for_launch};
use crate::library::{check_shape, has_no_gaps, pointer};
use crate::{Accesses, Error, Matrix, MatrixLayout, MatrixMut, Order, Result, Stream};

/// `c = alpha a b + beta c`. Where `beta` is 0 the old result is not read.
///
/// The first call with some layouts chooses a kernel, which the device then keeps for all its streams.
///
/// # Errors
/// Fails if the shapes do not fit or have no inner size, if `a` is another device's, or unless the matrices are aligned as
/// [the module](super) says. For `i8`, `b` must be column-major.
#[doc(alias = "cusparseLtMatmul")]
pub fn multiply<'a, T: Structured>(
    stream: &Stream,
    alpha: f32,
    a: &Compressed<T>,
    b: impl Into<Matrix<'a, T>>,
    beta: f32,
    c: impl Into<MatrixMut<'a, T::Product>>,
) -> Result<()> {
    let name = "multiply";
    let b = b.into();
    let c = c.into();
    let [rows, inner] = a.shape();
    let layouts = [a.layout, b.layout(), c.layout()];
    let result = c.elements();
    check_shape(name, "b", b.shape(), [inner, b.shape()[1]])?;
    check_shape(name, "c", layouts[2].shape(), [rows, b.shape()[1]])?;
    Role::Dense.check::<T>(name, "b", b.elements().address(), layouts[1])?;
    Role::Dense.check::<T::Product>(name, "c", result.address(), layouts[2])?;
    if result.is_empty() {
        return Ok(());
    }
    let device = stream.device();
    let fault = if inner == 0 {
        Some("the inner size cannot be 0")
    } else if size_of::<T>() == 1 && layouts[1].order() != Order::ColumnMajor {
        Some("for `i8`, `b` must be column-major")
    } else {
        (a.device != device).then_some("`a` was compressed for another device than the stream's")
    };
    if let Some(fault) = fault {
        return Err(Error::invalid(format!("{name}: {fault}")));
    }

    let library = Library::of(device)?;
    let problem = Problem { input: T::INPUT, layouts };
    let plan = Plans::get(device, &problem, || Plan::new::<T>(&**lock_for_launch(&library.0)?, layouts))?;
    let mut workspace = stream.alloc::<u8>(plan.workspace_bytes)?;
    let mut accesses = Accesses::new();
    let a = pointer(accesses.read(&a.bytes));
    let b = pointer(accesses.read(b.elements()));
    let replaces = beta == 0.0 && has_no_gaps(layouts[2]);
    let c = pointer(if replaces { accesses.overwrite(result) } else { accesses.write(result) });
    let room = pointer(accesses.scratch(&mut workspace));
    accesses.keep_alive(&plan);
    let [alpha, beta] = [&alpha, &beta].map(|factor| ptr::from_ref(factor).cast());
    // SAFETY: the plan is of these layouts, `a` was compressed from the first, and the workspace has the plan's size. The
    // factors are `f32` for every type, and are read at once.
    unsafe {
        stream.submit(accesses, |mut raw| {
            let handle = lock_for_launch(&library.0)?;
            Ok(sys::cusparseLtMatmul(&**handle, &*plan.raw.0, alpha, a, b, beta, c, c, room, &mut raw, 1)?)
        })
    }
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct Problem {
    input: DataType,
    layouts: [MatrixLayout; 3],
}

/// Each part points to the later ones, and drops before them.
struct Plan {
    raw: RawPlan,
    workspace_bytes: usize,
    _algorithm: Algorithm,
    _product: Box<sys::cusparseLtMatmulDescriptor_t>,
    _matrices: [Description; 3],
}

struct RawPlan(Box<sys::cusparseLtMatmulPlan_t>);

impl Drop for RawPlan {
    fn drop(&mut self) {
        // SAFETY: it is initialised, and its work has finished.
        _ = unsafe { sys::cusparseLtMatmulPlanDestroy(&*self.0) };
    }
}

struct Algorithm(Box<sys::cusparseLtMatmulAlgSelection_t>);

impl Drop for Algorithm {
    fn drop(&mut self) {
        // SAFETY: it is initialised, and no plan refers to it.
        _ = unsafe { sys::cusparseLtMatmulAlgSelectionDestroy(&*self.0) };
    }
}

impl Plan {
    /// The handle's context is current.
    fn new<T: Structured>(handle: &sys::cusparseLtHandle_t, [a, b, c]: [MatrixLayout; 3]) -> Result<Self> {
        let matrices = [
            Description::new(handle, Role::Sparse, T::INPUT, a)?,
            Description::new(handle, Role::Dense, T::INPUT, b)?,
            Description::new(handle, Role::Dense, T::OUTPUT, c)?,
        ];
        let [a, b, c] = matrices.each_ref().map(|matrix| &*matrix.0);
        let mut product = Box::default();
        let mut algorithm = Box::default();
        let mut raw = Box::default();
        let mut workspace_bytes = 0;
        let usual = sys::cusparseLtMatmulAlg_t::CUSPARSELT_MATMUL_ALG_DEFAULT;
        // SAFETY: each part is writable, is made from initialised ones, and stays in its box.
        unsafe {
            sys::cusparseLtMatmulDescriptorInit(
                handle,
                &mut *product,
                AS_IT_IS,
                AS_IT_IS,
                a,
                b,
                c,
                c,
                T::ARITHMETIC,
            )?;
            sys::cusparseLtMatmulAlgSelectionInit(handle, &mut *algorithm, &*product, usual)?;
            let algorithm = Algorithm(algorithm);
            sys::cusparseLtMatmulPlanInit(handle, &mut *raw, &*product, &*algorithm.0)?;
            let raw = RawPlan(raw);
            sys::cusparseLtMatmulGetWorkspace(handle, &*raw.0, &mut workspace_bytes)?;
            Ok(Self { raw, workspace_bytes, _algorithm: algorithm, _product: product, _matrices: matrices })
        }
    }
}
