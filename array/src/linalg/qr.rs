//! The QR factorisation.

use cuprous::Result;
use cuprous::solver::Qr;

use super::stack::{Results, Stack};
use super::teams::Arguments;
use super::tiles::{Needs, Tiles};
use super::{Factorable, Form};
use crate::Array;

static KERNEL: &str = include_str!("kernels/qr.cu");

/// For [`Tiles::are_quicker`].
const ALONE: [usize; 2] = [176, 96];

array_and_expr! {
    impl<T: Factorable> {
        /// `(q, r)`, whose product is each matrix. The columns of `q` are orthonormal, and `r` is upper triangular.
        /// It does not wait.
        pub fn qr(&self, form: Form) -> Result<(Array<T>, Array<T>)> {
            let a = Stack::new("qr", self)?;
            let [m, n] = a.shape;
            let inner = form.vectors(m, n);
            if a.is_empty() {
                return Ok((a.identities([m, inner])?, a.identities([inner, n])?));
            }
            let mut q = a.results(&[m, inner])?;
            let r = factorise(&a, inner, Some(&mut q))?;
            Ok((q.finish()?, r))
        }

        /// Only the reduced `r` of [`qr`](Self::qr), as NumPy's mode `"r"` gives it.
        pub fn qr_r(&self) -> Result<Array<T>> {
            let a = Stack::new("qr_r", self)?;
            factorise(&a, a.shape[0].min(a.shape[1]), None)
        }
    }
}

/// Gives `r`, which has `inner` rows, as `q` has columns.
fn factorise<T: Factorable>(a: &Stack<T>, inner: usize, mut q: Option<&mut Results<T>>) -> Result<Array<T>> {
    let [m, n] = a.shape;
    let mut r = a.results::<T>(&[inner, n])?;
    if a.is_empty() {
        return r.finish();
    }
    let needs = Needs { tiles: [[m, n.max(inner)], [0, 0]], vectors: 2 * m.min(n) };
    if let Some(mut tiles) = Tiles::new(&a.matrices.raw, &needs)?.filter(|tiles| tiles.are_quicker(ALONE)) {
        // SAFETY: the results are new, and they and the room have the kernel's shapes.
        unsafe {
            tiles.run("stack_qr", &[KERNEL], |launch| {
                launch.read_stack(&a.matrices.raw)?.value(m as u32).value(n as u32).value(inner as u32);
                launch.fill_stack(q.as_deref().map(Results::raw))?.fill_stack(r.raw())?;
                Ok(())
            })
        }?;
    } else {
        a.each_matrix(&mut |index, matrix| {
            let qr = Qr::new(&a.stream, matrix)?;
            if let Some(q) = &mut q {
                qr.q(&a.stream, q.matrix(index)?)?;
            }
            qr.r(&a.stream, r.matrix(index)?)
        })?;
    }
    r.finish()
}
