//! Many products of matrices that lie anywhere, in few launches.

use std::collections::HashMap;
use std::ffi::c_void;

use super::call::Call;
use super::compute::Types;
use super::gemm::multiply;
use super::operand::Factor;
use super::product::{Input, Output, Product, Spacing};
use super::session::Workspace;
use super::{Compute, Scalar, sys};
use crate::{Element, ErrorKind, Matrix, MatrixMut, Result, Stream};

/// `c = alpha a b + beta c` for each `(a, b, c)`, and otherwise as [`gemm_ex`](super::gemm_ex). The matrices may be in
/// any buffers and of any shapes, as those of a mixture of experts are.
///
/// Products with the same layouts run as one batch, through a table of their addresses. Outside a capture, cuBLAS 12.5
/// and later also joins batches of real floats into one launch. A matrix that is less aligned than its lines are has a
/// launch of its own.
///
/// ```
/// # cuprous_sim::install()?;
/// use cuprous::blas::{self, compute};
/// use cuprous::{Device, Matrix, MatrixMut};
///
/// let stream = Device::new(0)?.stream()?;
/// let values = stream.upload(&[1.0f32, 2.0])?;
/// let row = Matrix::row_major(&values, [1, 2])?;
/// let mut inner = stream.alloc::<f32>(1)?;
/// let mut outer = stream.alloc::<f32>(4)?;
/// let products = [
///     (row, row.t(), MatrixMut::row_major(&mut inner, [1, 1])?),
///     (row.t(), row, MatrixMut::row_major(&mut outer, [2, 2])?),
/// ];
/// blas::gemm_each(&stream, compute::F32, 1.0, 0.0, products)?;
/// assert_eq!(stream.download(&inner)?, [5.0]);
/// assert_eq!(stream.download(&outer)?, [1.0, 2.0, 2.0, 4.0]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// If the shapes of any product do not fit, the error says which, and none is computed.
#[doc(alias = "cublasGemmBatchedEx", alias = "cublasGemmGroupedBatchedEx", alias = "gemm_grouped")]
pub fn gemm_each<'a, In: Element, Out: Element, C: Compute<In, Out>>(
    stream: &Stream,
    _compute: C,
    alpha: C::Scale,
    beta: C::Scale,
    products: impl IntoIterator<Item = (Matrix<'a, In>, Matrix<'a, In>, MatrixMut<'a, Out>)>,
) -> Result<()> {
    let types = C::TYPES;
    let mut checked = Vec::new();
    for (index, (a, b, c)) in products.into_iter().enumerate() {
        let a = Input::new::<In>(a.into(), types.input)?;
        let b = Input::new::<In>(b.into(), types.input)?;
        let product = check(stream, a, b, Output::new::<Out>(c.into(), types.output)?);
        checked.extend(product.map_err(|error| error.context(format_args!("product {index}")))?);
    }
    // SAFETY: the compute type gives the type of its factors, and the products are prepared.
    unsafe { Job { stream, types, alpha, beta }.run(checked) }
}

/// The prepared product, unless it is empty.
fn check<'a>(stream: &Stream, a: Input<'a>, b: Input<'a>, c: Output<'a>) -> Result<Option<Product<'a>>> {
    let mut product = Product::new("gemm_each", a, b, c)?;
    if product.is_empty() {
        return Ok(None);
    }
    product.prepare(stream)?;
    product.check_integers("gemm_each")?;
    Ok(Some(product))
}

fn addresses(Product { a, b, c, .. }: &Product<'_>) -> [u64; 3] {
    [a.bytes().address(), b.bytes().address(), c.bytes.address()]
}

fn spacings(Product { a, b, c, .. }: &Product<'_>) -> [Spacing; 3] {
    [a.spacing, b.spacing, c.spacing]
}

/// cuBLAS cannot see the addresses in a table. It loads as much at a time as the leading dimensions and the inner size
/// allow, up to 16 bytes.
fn suits_a_table(product: &Product<'_>) -> bool {
    let inner = product.a.spacing.layout.shape()[1];
    addresses(product).into_iter().zip(spacings(product)).all(|(address, spacing)| {
        let widest = |elements: usize| (elements * spacing.size.max(2)).trailing_zeros().min(4);
        address.trailing_zeros() >= widest(spacing.layout.leading()).max(widest(inner))
    })
}

/// Products with the same layouts. There is at least one.
type Group<'a> = Vec<Product<'a>>;

struct Job<'s, S> {
    stream: &'s Stream,
    types: Types,
    alpha: S,
    beta: S,
}

impl<S: Element> Job<'_, S> {
    /// # Safety
    /// `S` is the scale type of `types`, and the products are prepared and of those types.
    unsafe fn run(&self, products: Vec<Product<'_>>) -> Result<()> {
        let (in_tables, mut alone): (Vec<_>, Vec<_>) = products.into_iter().partition(suits_a_table);
        let mut groups = grouped(in_tables);
        // In a graph, the sizes of the groups would be read from the host's memory at each replay.
        let can_join = groups.len() > 1 && !self.stream.is_capturing() && self.has_grouped_kernels();
        // SAFETY: the caller's promise, and all these products suit a table.
        if !can_join || !is_done(unsafe { self.by_table(&mut groups) })? {
            for mut group in groups {
                // SAFETY: as above.
                if group.len() == 1 || !is_done(unsafe { self.by_table(std::slice::from_mut(&mut group)) })? {
                    alone.append(&mut group);
                }
            }
        }
        let factors = || [Scalar::Host(self.alpha), Scalar::Host(self.beta)];
        // SAFETY: the caller's promise.
        alone
            .into_iter()
            .try_for_each(|product| unsafe { multiply(self.stream, self.types, factors(), product) })
    }

    fn has_grouped_kernels(&self) -> bool {
        use super::compute::DataType as Type;
        let Types { input, output, scale, .. } = self.types;
        input == output && [Type::CUDA_R_32F, Type::CUDA_R_64F].contains(&scale)
    }

    /// One call of cuBLAS for all of `groups`.
    ///
    /// # Safety
    /// As for [`Job::run`], and each product suits a table.
    unsafe fn by_table(&self, groups: &mut [Group<'_>]) -> Result<()> {
        let products = || groups.iter().flatten();
        let count = products().count();
        let table: Vec<_> =
            (0..3).flat_map(|operand| products().map(move |product| addresses(product)[operand])).collect();
        let table = self.stream.upload(&table)?;

        let firsts = || groups.iter().map(|group| &group[0]);
        let sizes =
            |size: fn(&Product<'_>) -> usize| Vec::from_iter(firsts().map(|first| size(first) as i64));
        let m = sizes(|product| product.c.spacing.layout.shape()[0]);
        let n = sizes(|product| product.c.spacing.layout.shape()[1]);
        let k = sizes(|product| product.a.spacing.layout.shape()[1]);
        let lda = sizes(|product| product.a.spacing.layout.leading());
        let ldb = sizes(|product| product.b.spacing.layout.leading());
        let ldc = sizes(|product| product.c.spacing.layout.leading());
        let op_a = Vec::from_iter(firsts().map(|first| first.a.operation()));
        let op_b = Vec::from_iter(firsts().map(|first| first.b.operation()));
        let lens = Vec::from_iter(groups.iter().map(|group| group.len() as i64));
        let alphas = vec![self.alpha; groups.len()];
        let betas = vec![self.beta; groups.len()];
        let alpha = Factor::host(self.alpha);
        let beta = Factor::host(self.beta);

        let mut call = Call::new(Workspace::Large);
        call.replaces = beta.is_zero() && products().all(|product| product.c.has_no_gaps());
        let alpha: *const c_void = call.factor(&alpha)?;
        let beta: *const c_void = call.factor(&beta)?;
        let a: *const *const c_void = call.read(table.view())?;
        let b = a.wrapping_add(count);
        let c = b.wrapping_add(count).cast();
        for product in groups.iter_mut().flatten() {
            call.read::<u8, c_void>(product.a.bytes())?;
            call.read::<u8, c_void>(product.b.bytes())?;
            call.write::<u8, c_void>(product.c.bytes.view_mut())?;
        }
        let Types { compute, input, output, .. } = self.types;
        let any = sys::cublasGemmAlgo_t::CUBLAS_GEMM_DEFAULT;
        // SAFETY: the table has each operand's addresses, group after group, and every matrix in it is declared and has
        // its group's layout. Each array on the host has an element for each group.
        unsafe {
            call.submit(self.stream, &|handle| match lens[..] {
                [len] => sys::cublasGemmBatchedEx_64(
                    handle, op_a[0], op_b[0], m[0], n[0], k[0], alpha, a, input, lda[0], b, input, ldb[0],
                    beta, c, output, ldc[0], len, compute, any,
                ),
                _ => sys::cublasGemmGroupedBatchedEx_64(
                    handle,
                    op_a.as_ptr(),
                    op_b.as_ptr(),
                    m.as_ptr(),
                    n.as_ptr(),
                    k.as_ptr(),
                    alphas.as_ptr().cast(),
                    a,
                    input,
                    lda.as_ptr(),
                    b,
                    input,
                    ldb.as_ptr(),
                    betas.as_ptr().cast(),
                    c,
                    output,
                    ldc.as_ptr(),
                    lens.len() as i64,
                    lens.as_ptr(),
                    compute,
                ),
            })
        }
    }
}

/// In the order of their first products.
fn grouped(products: Vec<Product<'_>>) -> Vec<Group<'_>> {
    let mut places = HashMap::new();
    let mut groups: Vec<Group<'_>> = Vec::new();
    for product in products {
        let place = *places.entry(spacings(&product)).or_insert_with(|| {
            groups.push(Vec::new());
            groups.len() - 1
        });
        groups[place].push(product);
    }
    groups
}

/// False if this cuBLAS lacks the routine, or has no kernel for the products.
fn is_done(outcome: Result<()>) -> Result<bool> {
    match outcome {
        Err(error) if matches!(error.kind(), ErrorKind::TooOld | ErrorKind::Unsupported) => Ok(false),
        other => other.map(|()| true),
    }
}
