//! New arrays that have the shape, the type and the stream of another.

use cuprous::Result;

use crate::{Array, Element};

array_and_expr! {
    impl<T: Element> {
        /// A new contiguous array of this shape, whose elements are whatever its memory held before.
        pub fn empty_like(&self) -> Result<Array<T>> {
            let model = self.expr();
            Array::empty(&model.work_stream()?, model.shape()?)
        }

        /// A new contiguous array of this shape, with `value` everywhere.
        pub fn full_like(&self, value: T) -> Result<Array<T>> {
            let model = self.expr();
            Array::full(&model.work_stream()?, model.shape()?, value)
        }

        /// A new contiguous array of this shape, of zeros.
        pub fn zeros_like(&self) -> Result<Array<T>> {
            self.full_like(T::default())
        }

        /// A new contiguous array of this shape, of ones.
        pub fn ones_like(&self) -> Result<Array<T>> {
            self.full_like(T::ONE)
        }
    }
}
