//! Searching a sorted array.

use cuprous::{Error, Result};

use super::order;
use crate::array::Raw;
use crate::custom::Builder;
use crate::graph::Handle;
use crate::kernel::text_of;
use crate::{Array, DType, Element, Expr};

/// Where [`searchsorted`](Array::searchsorted) puts a value among its equals.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Side {
    /// Before them.
    #[default]
    Left,
    /// After them.
    Right,
}

array_and_expr! {
    impl<T: Element> {
        /// Where each of `values` would go in this one-dimensional array to keep it [sorted](Self::sort).
        /// If it is not sorted the results mean nothing, but are still from 0 to its length.
        pub fn searchsorted(&self, values: impl Into<Expr<T>>, side: Side) -> Expr<i64> {
            let (sorted, values) = (self.expr(), values.into());
            Expr::new(sorted.node().and_then(|sorted| search(sorted, values.node()?, side)).and_then(Handle::result))
        }
    }
}

/// A kernel that has `search.cu` for this type.
pub(super) fn builder(name: &str, dtype: DType) -> Builder {
    Builder::new(name).header(&text_of(&order(dtype))).header(include_str!("search.cu"))
}

fn search(sorted: &Handle, values: &Handle, side: Side) -> Result<Raw> {
    if sorted.shape.len() != 1 {
        return Err(Error::invalid(format!("`searchsorted` needs one axis, not shape {:?}", sorted.shape)));
    }
    let kernel = builder("searchsorted", sorted.dtype)
        .whole("sorted", sorted.clone())
        .input("value", values.clone())
        .new_output("place", DType::I64);
    let body = format!("place = search<{}>(sorted, value);", side == Side::Right);
    // SAFETY: a search stays within the one axis whatever it finds.
    let outputs = unsafe { kernel.for_each(&body) }?;
    Ok(outputs.get_dyn("place")?.raw)
}

/// Marks the first of each run of equal elements in an array of one axis. NaNs are one run, unless they are `apart`.
pub(super) fn firsts<T: Element>(sorted: &Array<T>, apart: bool) -> Result<Array<bool>> {
    let kernel = builder("firsts", T::DTYPE)
        .whole("sorted", sorted)
        .shape(sorted.shape())
        .new_output("mark", DType::Bool);
    let body = match apart {
        true => "mark = !op::equal(wide(sorted(max(i - 1, i64(0)))), wide(sorted(i))) | (i == 0);",
        false => "mark = is_first(sorted, i);",
    };
    // SAFETY: it reads the element at `i`, and the one before if there is one.
    unsafe { kernel.for_each(body) }?.get("mark")
}
