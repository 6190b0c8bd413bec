//! Eight truth values in a byte.

use super::resized;
use crate::layout::Shape;
use crate::site::Site;
use crate::{Axis, Bits, Expr, Outside};

/// Which bit of a byte comes first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum BitOrder {
    /// The most significant, as in NumPy by default.
    #[default]
    Big,
    /// The least significant.
    Little,
}

array_and_expr! {
    impl<T: Bits> {
        /// A bit for each element that says whether it is not zero, eight to a byte along `axis`. The last byte is
        /// filled up with zeros.
        #[track_caller]
        pub fn packbits(&self, axis: impl Into<Axis>, order: BitOrder) -> Expr<u8> {
            self.expr().derive(Site::of("packbits"), |x| {
                let (axis, size) = x.find_axis(axis)?;
                let mut bits = x.clone();
                if !size.is_multiple_of(8) {
                    let mut widths = vec![(0, 0); x.shape()?.len()];
                    widths[axis].1 = 8 - size % 8;
                    bits = x.pad(&widths, Outside::Fill(T::default()));
                }
                let mut shape = resized(x.shape()?, axis, size.div_ceil(8));
                shape.insert(axis + 1, 8);
                let octets = bits.astype::<bool>().astype::<u8>().reshape(&shape);
                let bit = |place: u8| {
                    let shift = if order == BitOrder::Big { 7 - place } else { place };
                    octets.slice_axis(axis + 1, usize::from(place)) * (1 << shift)
                };
                Ok((1..8).fold(bit(0), |byte, place| byte | bit(place)))
            })
        }
    }
}

array_and_expr! {
    impl for u8 {
        /// The reverse of [`packbits`](Self::packbits): each byte becomes eight along `axis`, which are 0 or 1.
        #[track_caller]
        pub fn unpackbits(&self, axis: impl Into<Axis>, order: BitOrder) -> Expr<u8> {
            self.expr().derive(Site::of("unpackbits"), |x| {
                let (axis, size) = x.find_axis(axis)?;
                let shape: Shape = resized(x.shape()?, axis, size * 8);
                let places = Expr::along(&x.work_stream()?, 8, shape.len() - 1 - axis).astype::<u8>();
                let shifts = if order == BitOrder::Big { places ^ 7 } else { places };
                Ok(((x.expand_dims(axis + 1) >> shifts) & 1).reshape(&shape))
            })
        }
    }
}
