//! The descriptors of cuDNN's graph API, and their typed attributes.

use std::ffi::c_void;
use std::ptr;

use smallvec::SmallVec;

use super::sys::{
    self, cudnnBackendAttributeName_t as Name, cudnnBackendAttributeType_t as Tag,
    cudnnBackendDescriptorType_t as Kind,
};
use crate::Result;

/// What an attribute can hold.
///
/// # Safety
/// The type is the C type that its tag names, and any bits of it are a value.
pub(super) unsafe trait Value {
    const TAG: Tag;
}

macro_rules! values {
    ($($type:ty: $tag:ident,)*) => {$(
        // SAFETY: cuDNN's documentation pairs these.
        unsafe impl Value for $type {
            const TAG: Tag = Tag::$tag;
        }
    )*};
}

values! {
    Flag: CUDNN_TYPE_BOOLEAN,
    i64: CUDNN_TYPE_INT64,
    f32: CUDNN_TYPE_FLOAT,
    f64: CUDNN_TYPE_DOUBLE,
    Address: CUDNN_TYPE_VOID_PTR,
    sys::cudnnBackendDescriptor_t: CUDNN_TYPE_BACKEND_DESCRIPTOR,
    sys::cudnnHandle_t: CUDNN_TYPE_HANDLE,
    sys::cudnnBackendBehaviorNote_t: CUDNN_TYPE_BEHAVIOR_NOTE,
    sys::cudnnBackendHeurMode_t: CUDNN_TYPE_HEUR_MODE,
    sys::cudnnBackendNormFwdPhase_t: CUDNN_TYPE_NORM_FWD_PHASE,
    sys::cudnnBackendNormMode_t: CUDNN_TYPE_NORM_MODE,
    sys::cudnnBackendNumericalNote_t: CUDNN_TYPE_NUMERICAL_NOTE,
    sys::cudnnConvolutionMode_t: CUDNN_TYPE_CONVOLUTION_MODE,
    sys::cudnnDataType_t: CUDNN_TYPE_DATA_TYPE,
    sys::cudnnFraction_t: CUDNN_TYPE_FRACTION,
    sys::cudnnNanPropagation_t: CUDNN_TYPE_NAN_PROPOGATION,
    sys::cudnnPaddingMode_t: CUDNN_TYPE_PADDING_MODE,
    sys::cudnnPointwiseMode_t: CUDNN_TYPE_POINTWISE_MODE,
    sys::cudnnReduceTensorOp_t: CUDNN_TYPE_REDUCTION_OPERATOR_TYPE,
    sys::cudnnResampleMode_t: CUDNN_TYPE_RESAMPLE_MODE,
}

/// A C `bool`.
#[repr(transparent)]
pub(super) struct Flag(pub(super) u8);

/// Where an operand is, on the device or the host.
#[repr(transparent)]
pub(super) struct Address(pub(super) *const c_void);

/// An owned descriptor. One that names another needs that to outlive it.
pub(super) struct Descriptor(pub(super) sys::cudnnBackendDescriptor_t);

// SAFETY: any thread may use a descriptor, one at a time.
unsafe impl Send for Descriptor {}

impl Descriptor {
    pub(super) fn new(kind: Kind) -> Result<Self> {
        let mut raw = ptr::null_mut();
        // SAFETY: `raw` is writable.
        unsafe { sys::cudnnBackendCreateDescriptor(kind, &mut raw) }?;
        Ok(Self(raw))
    }

    /// The library refuses values of the wrong type or number.
    pub(super) fn set_all<V: Value>(self, name: Name, values: &[V]) -> Result<Self> {
        // SAFETY: the descriptor is alive, and the values have the type and the number that are given. Handles among
        // them come from this module's owners.
        unsafe {
            sys::cudnnBackendSetAttribute(self.0, name, V::TAG, values.len() as i64, values.as_ptr().cast())
        }?;
        Ok(self)
    }

    pub(super) fn set<V: Value>(self, name: Name, value: V) -> Result<Self> {
        self.set_all(name, &[value])
    }

    pub(super) fn set_some<V: Value>(self, name: Name, value: Option<V>) -> Result<Self> {
        match value {
            Some(value) => self.set(name, value),
            None => Ok(self),
        }
    }

    pub(super) fn set_sizes(self, name: Name, sizes: &[usize]) -> Result<Self> {
        self.set_all(name, &sizes.iter().map(|&size| size as i64).collect::<SmallVec<[_; 5]>>())
    }

    pub(super) fn finish(self) -> Result<Self> {
        // SAFETY: the descriptor is alive, and so is all that it names.
        unsafe { sys::cudnnBackendFinalize(self.0) }?;
        Ok(self)
    }

    /// Gives the part of `room` that the attribute has filled. Descriptors in it must be ones for cuDNN to fill.
    pub(super) fn get<'a, V: Value>(&self, name: Name, room: &'a mut [V]) -> Result<&'a [V]> {
        let mut count = 0;
        let most = room.len() as i64;
        // SAFETY: the descriptor is alive, and there is room for so many values of this type.
        unsafe {
            sys::cudnnBackendGetAttribute(self.0, name, V::TAG, most, &mut count, room.as_mut_ptr().cast())
        }?;
        Ok(&room[..count.clamp(0, most) as usize])
    }

    /// Up to `most` descriptors of `kind` that an attribute holds.
    pub(super) fn get_descriptors(&self, name: Name, kind: Kind, most: usize) -> Result<Vec<Self>> {
        let mut all = (0..most).map(|_| Self::new(kind)).collect::<Result<Vec<_>>>()?;
        let count = self.get(name, &mut Vec::from_iter(all.iter().map(|one| one.0)))?.len();
        all.truncate(count);
        Ok(all)
    }
}

impl Drop for Descriptor {
    fn drop(&mut self) {
        // SAFETY: it is alive, and no work needs it.
        _ = unsafe { sys::cudnnBackendDestroyDescriptor(self.0) };
    }
}
