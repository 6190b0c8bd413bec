//! An image with smaller and smaller versions of itself.

use std::sync::Arc;
use std::{fmt, ptr};

use cuprous_cuda_sys::driver as sys;

use super::{CudaArray, Geometry, Texel};
use crate::device::Context;
use crate::memory::Retained;
use crate::sync::Sendable;
use crate::{Device, Error, Result};

/// [CUDA arrays](CudaArray) of which each has half the sides of the one before, for
/// [`Texture::mipmapped`](super::Texture::mipmapped). Each level is filled, read and ordered as an array of its own, so a
/// kernel can sample one while it writes the next.
///
/// ```no_run
/// use cuprous::Device;
/// use cuprous::memory::Layout;
/// use cuprous::texture::{Geometry, MipmappedArray};
///
/// let gpu = Device::new(0)?;
/// let stream = gpu.stream()?;
/// let mut image = MipmappedArray::<f32>::new(&gpu, Geometry::plain([8, 2]), 4)?;
/// assert_eq!(image.levels()[2].extent(), [2, 1, 1]);
/// for level in image.levels_mut() {
///     let layout = Layout::packed(level.extent())?;
///     stream.copy_to_array(&stream.full(layout.range().len(), 0.5f32)?, layout, level, [0])?;
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct MipmappedArray<T> {
    pub(super) raw: Arc<RawMipmap>,
    /// It covers the contents of every level.
    pub(super) contents: Retained,
    pub(super) geometry: Geometry,
    levels: Vec<CudaArray<T>>,
    /// The handles that the levels were made with.
    own: Vec<Sendable<sys::CUarray>>,
}

pub(super) struct RawMipmap {
    context: &'static Context,
    pub(super) handle: Sendable<sys::CUmipmappedArray>,
}

impl Drop for RawMipmap {
    fn drop(&mut self) {
        let handle = self.handle;
        // SAFETY: its tracker has let go, so the work on every level has finished, and so have the objects over them.
        self.context.release(move || Ok(unsafe { sys::cuMipmappedArrayDestroy(handle.get()) }?));
    }
}

impl<T: Texel> MipmappedArray<T> {
    /// Allocates `levels` arrays without setting them. The first has `geometry`. Sides are rounded down, but not below
    /// 1, and every level has all the layers and faces.
    ///
    /// # Errors
    /// As for [`CudaArray::with_geometry`], and unless `levels` is from 1 to [`Geometry::most_levels`].
    #[doc(alias = "cuMipmappedArrayCreate")]
    pub fn new(device: &Device, geometry: Geometry, levels: usize) -> Result<Self> {
        let description = geometry.describe::<T>()?;
        let extent = geometry.extent();
        let most = geometry.most_levels();
        if !(1..=most).contains(&levels) {
            return Err(Error::invalid(format!(
                "a mipmapped array of {extent:?} has from 1 to {most} levels, not {levels}"
            )));
        }
        let _current = device.enter()?;
        let mut handle = ptr::null_mut();
        device.0.sweep();
        // SAFETY: `handle` is writable and the description is initialised.
        let create = || Ok(unsafe { sys::cuMipmappedArrayCreate(&mut handle, &description, levels as u32) }?);
        device
            .retry_if_out_of_memory(create)
            .map_err(|error| error.context(format_args!("allocating a mipmapped array of {extent:?}")))?;
        let raw = Arc::new(RawMipmap { context: device.0, handle: Sendable(handle) });
        let contents = Retained::object_of_parts(device.0, raw.clone(), levels);
        let level = |index: usize| {
            let mut array = ptr::null_mut();
            // SAFETY: `array` is writable, and the mipmap is alive and has this level.
            unsafe { sys::cuMipmappedArrayGetLevel(&mut array, handle, index as u32) }?;
            Ok(CudaArray::owned_by(raw.clone(), array, contents.part(index), geometry.level(index)))
        };
        let levels: Vec<_> = (0..levels).map(level).collect::<Result<_>>()?;
        let own = levels.iter().map(|level| level.handle).collect();
        Ok(Self { raw, contents, geometry, levels, own })
    }

    /// Refuses a mipmap whose driver's levels are no longer those that it lends.
    pub(super) fn check_whole(&self) -> Result<()> {
        match self.levels.iter().zip(&self.own).position(|(level, own)| level.handle.0 != own.0) {
            Some(index) => Err(Error::invalid(format!(
                "level {index} was replaced by another array, which is no part of the mipmap; copy into it instead"
            ))),
            None => Ok(()),
        }
    }

    /// The levels, largest first, to copy from or sample.
    #[doc(alias = "cuMipmappedArrayGetLevel")]
    pub fn levels(&self) -> &[CudaArray<T>] {
        &self.levels
    }

    /// The levels, to copy into or write through a surface. An array that is put in the place of one does not become a level.
    pub fn levels_mut(&mut self) -> &mut [CudaArray<T>] {
        &mut self.levels
    }
}

impl<T> fmt::Debug for MipmappedArray<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("MipmappedArray").field("levels", &self.levels).finish_non_exhaustive()
    }
}
