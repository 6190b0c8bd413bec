//! cuSPARSELt's handle, element types and descriptions of matrices.

use std::sync::{Arc, Mutex};

use cuprous_cuda_sys::types::cudaDataType as DataType;
use cuprous_cusparse_sys::cusparseOrder_t;
use half::{bf16, f16};

use super::sys::{self, cusparseComputeType as Arithmetic};
use crate::{Device, Element, Error, MatrixLayout, Order, Result};

/// What each matrix starts at a multiple of, in bytes.
const ALIGNMENT: usize = 16;

/// An element that sparse tensor cores multiply as it is: `f16` and `bf16`, summed in `f32`, and `i8`, summed in `i32`. They
/// would round `f32` to TF32. The trait is sealed.
#[expect(private_bounds, reason = "it seals the trait, and its items are this crate's alone")]
pub trait Structured: Element + Sealed {
    /// The element of a product: the type itself, or `bf16` for `i8`. cuSPARSELt scales every sum as an `f32`, so an
    /// `i32` would not be exact.
    type Product: Element;
}

pub(super) trait Sealed {
    const INPUT: DataType;
    const OUTPUT: DataType;
    const ARITHMETIC: Arithmetic;
}

macro_rules! elements {
    ($($type:ty, $input:ident => $product:ty, $output:ident by $arithmetic:ident;)*) => {$(
        impl Structured for $type {
            type Product = $product;
        }

        impl Sealed for $type {
            const INPUT: DataType = DataType::$input;
            const OUTPUT: DataType = DataType::$output;
            const ARITHMETIC: Arithmetic = Arithmetic::$arithmetic;
        }
    )*};
}

elements! {
    f16, CUDA_R_16F => f16, CUDA_R_16F by CUSPARSE_COMPUTE_32F;
    bf16, CUDA_R_16BF => bf16, CUDA_R_16BF by CUSPARSE_COMPUTE_32F;
    i8, CUDA_R_8I => bf16, CUDA_R_16BF by CUSPARSE_COMPUTE_32I;
}

/// A device's one handle. It holds no stream and no memory, and is never destroyed. Its lock also covers every
/// description and plan, which point to it and to each other, and so are boxed.
pub(super) struct Library(pub(super) Mutex<Box<sys::cusparseLtHandle_t>>);

impl Library {
    pub(super) fn of(device: Device) -> Result<Arc<Self>> {
        device.local(|| {
            let mut handle = Box::default();
            // SAFETY: the handle is writable, and the device's context is current in `local`.
            device.retry_if_out_of_memory(|| Ok(unsafe { sys::cusparseLtInit(&mut *handle) }?))?;
            Ok(Self(Mutex::new(handle)))
        })
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    Sparse,
    Dense,
}

impl Role {
    /// Refuses a matrix of `T` that cuSPARSELt cannot load.
    pub(super) fn check<T>(
        self,
        call: &str,
        operand: &str,
        address: u64,
        layout: MatrixLayout,
    ) -> Result<()> {
        let unit = if self == Self::Sparse { 2 * ALIGNMENT } else { ALIGNMENT } / size_of::<T>();
        let [rows, columns] = layout.shape();
        let sizes = [rows, columns, layout.leading()];
        let fault = if layout.span() == 0 {
            return Ok(());
        } else if layout.span() > i32::MAX as usize {
            "must span fewer than 2^31 elements".to_owned()
        } else if sizes.iter().any(|size| size % unit != 0) {
            format!("must have sides and a leading dimension that are multiples of {unit}")
        } else if !address.is_multiple_of(ALIGNMENT as u64) {
            format!("must start at a multiple of {ALIGNMENT} bytes")
        } else {
            return Ok(());
        };
        Err(Error::invalid(format!("{call}: `{operand}` {fault}, but has {layout:?} at {address:#x}")))
    }
}

/// The description of one matrix.
pub(super) struct Description(pub(super) Box<sys::cusparseLtMatDescriptor_t>);

impl Description {
    /// The layout has passed [`Role::check`], and is not empty.
    pub(super) fn new(
        handle: &sys::cusparseLtHandle_t,
        role: Role,
        data_type: DataType,
        layout: MatrixLayout,
    ) -> Result<Self> {
        let [rows, columns] = layout.shape().map(|size| size as i64);
        let leading = layout.leading() as i64;
        let alignment = ALIGNMENT as u32;
        let order = match layout.order() {
            Order::RowMajor => cusparseOrder_t::CUSPARSE_ORDER_ROW,
            Order::ColumnMajor => cusparseOrder_t::CUSPARSE_ORDER_COL,
        };
        let half = sys::cusparseLtSparsity_t::CUSPARSELT_SPARSITY_50_PERCENT;
        let mut raw = Box::default();
        // SAFETY: the handle is initialised, and the description is writable.
        unsafe {
            match role {
                Role::Sparse => sys::cusparseLtStructuredDescriptorInit(
                    handle, &mut *raw, rows, columns, leading, alignment, data_type, order, half,
                ),
                Role::Dense => sys::cusparseLtDenseDescriptorInit(
                    handle, &mut *raw, rows, columns, leading, alignment, data_type, order,
                ),
            }
        }?;
        Ok(Self(raw))
    }
}

impl Drop for Description {
    fn drop(&mut self) {
        // SAFETY: it is initialised, and no plan or work refers to it.
        _ = unsafe { sys::cusparseLtMatDescriptorDestroy(&*self.0) };
    }
}
