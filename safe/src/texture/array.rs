//! Memory in the texture hardware's own layout, and copies to and from it.

use std::marker::PhantomData;
use std::sync::Arc;
use std::{fmt, ptr};

use cuprous_cuda_sys::driver as sys;

use super::{Geometry, Texel};
use crate::device::Context;
use crate::memory::layout::{check_window, three};
use crate::memory::pitched::{End, enqueue};
use crate::memory::{Layout, Retained};
use crate::order::{Keep, Mode};
use crate::sync::Sendable;
use crate::{Accesses, Device, Result, Stream, View, ViewMut};

/// Texels in one to three dimensions, laid out for sampling. It has no address: copies fill and read it,
/// and kernels reach it through a [`Texture`](super::Texture) or [`Surface`](super::Surface).
///
/// Work on it is ordered as on a buffer, with the whole array as one range.
///
/// ```
/// # cuprous_sim::install()?;
/// use cuprous::Device;
/// use cuprous::memory::Layout;
/// use cuprous::texture::CudaArray;
///
/// let gpu = Device::new(0)?;
/// let stream = gpu.stream()?;
/// let mut image = CudaArray::<u8>::new(&gpu, [3, 2])?;
/// let pixels = stream.upload(&[1u8, 2, 3, 4, 5, 6])?;
/// stream.copy_to_array(&pixels, Layout::packed([3, 2])?, &mut image, [0, 0])?;
///
/// let mut last_column = stream.alloc::<u8>(2)?;
/// stream.copy_from_array(&image, [2, 0], &mut last_column, Layout::packed([1, 2])?)?;
/// assert_eq!(stream.download(&last_column)?, [3, 6]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct CudaArray<T> {
    pub(super) handle: Sendable<sys::CUarray>,
    /// Keeps the handle valid. It is the array's own, or its mipmap's.
    pub(super) owner: Keep,
    pub(super) contents: Retained,
    pub(super) geometry: Geometry,
    texel: PhantomData<T>,
}

struct RawArray {
    context: &'static Context,
    handle: Sendable<sys::CUarray>,
}

impl Drop for RawArray {
    fn drop(&mut self) {
        let handle = self.handle;
        // SAFETY: the array's tracker has let go, so its work has finished, and so have the objects over it.
        self.context.release(move || Ok(unsafe { sys::cuArrayDestroy(handle.get()) }?));
    }
}

impl<T: Texel> CudaArray<T> {
    /// Allocates an array of `[width]`, `[width, height]` or `[width, height, depth]`, without setting it.
    ///
    /// # Errors
    /// Fails if an extent is 0 or passes the device's limit for surfaces of that many dimensions.
    #[doc(alias = "cuArrayCreate", alias = "cuArray3DCreate")]
    pub fn new<const N: usize>(device: &Device, extent: [usize; N]) -> Result<Self> {
        Self::with_geometry(device, Geometry::plain(extent))
    }

    /// Allocates an array that may have layers or be a cube map, without setting it.
    ///
    /// # Errors
    /// As for [`CudaArray::new`], and for layers of three dimensions.
    pub fn with_geometry(device: &Device, geometry: Geometry) -> Result<Self> {
        let description = geometry.describe::<T>()?;
        let extent = geometry.extent();
        let _current = device.enter()?;
        let mut handle = ptr::null_mut();
        device.0.sweep();
        // SAFETY: `handle` is writable and the description is initialised.
        let create = || Ok(unsafe { sys::cuArray3DCreate_v2(&mut handle, &description) }?);
        device
            .retry_if_out_of_memory(create)
            .map_err(|error| error.context(format_args!("allocating an array of {extent:?}")))?;
        let raw = Arc::new(RawArray { context: device.0, handle: Sendable(handle) });
        Ok(Self::owned_by(raw.clone(), handle, Retained::object(device.0, raw), geometry))
    }

    pub(super) fn owned_by(
        owner: Keep,
        handle: sys::CUarray,
        contents: Retained,
        geometry: Geometry,
    ) -> Self {
        Self { handle: Sendable(handle), owner, contents, geometry, texel: PhantomData }
    }

    /// The width, height and depth, with 1 for a dimension that it lacks. Layers and faces count as depth.
    pub fn extent(&self) -> [usize; 3] {
        self.geometry.extent()
    }

    /// Its shape.
    pub fn geometry(&self) -> Geometry {
        self.geometry
    }

    /// The device whose memory this is.
    pub fn device(&self) -> Device {
        self.contents.device()
    }

    /// Copies between a box of `view` and the same extent at `origin`. `mode` is what happens to the array.
    fn copy(
        &self,
        stream: &Stream,
        mode: Mode,
        origin: [usize; 3],
        view: View<'_, T>,
        layout: Layout,
    ) -> Result<()> {
        check_window(origin, layout.extent(), self.extent())?;
        let view = layout.within(view)?;
        let mut accesses = Accesses::new();
        if view.is_empty() {
            return Ok(());
        }
        let in_bytes = |[x, y, z]: [usize; 3]| [x * size_of::<T>(), y, z];
        let array = End::array(self.handle.0, in_bytes(origin));
        let buffer = End::buffer(view, layout);
        let writing = |is_whole| if is_whole { Mode::Overwrite } else { Mode::Write };
        let (from, to, array_mode, view_mode) = match mode {
            Mode::Read => (array, buffer, Mode::Read, writing(layout.is_dense())),
            _ => (buffer, array, writing(layout.extent() == self.extent()), Mode::Read),
        };
        self.contents.declare(&mut accesses, array_mode);
        accesses.add(view, view_mode);
        // SAFETY: the box lies within the array and within the view, and both are declared.
        stream.run(&mut accesses, |raw| unsafe { enqueue(raw, from, to, in_bytes(layout.extent())) })
    }
}

impl Stream {
    /// Copies the box `from` of `source` into `array` at `origin`, without waiting.
    ///
    /// # Errors
    /// Fails if the box leaves the buffer or the array, or this stream's device cannot reach either.
    #[doc(alias = "cuMemcpyDtoA", alias = "cuMemcpyHtoAAsync")]
    pub fn copy_to_array<'a, T: Texel, const N: usize>(
        &self,
        source: impl Into<View<'a, T>>,
        from: Layout,
        array: &mut CudaArray<T>,
        origin: [usize; N],
    ) -> Result<()> {
        array.copy(self, Mode::Write, three(origin, 0), source.into(), from)
    }

    /// Copies from `array` at `origin` into the box `to` of `destination`, without waiting.
    ///
    /// # Errors
    /// As for [`Stream::copy_to_array`].
    #[doc(alias = "cuMemcpyAtoD", alias = "cuMemcpyAtoHAsync")]
    pub fn copy_from_array<'a, T: Texel, const N: usize>(
        &self,
        array: &CudaArray<T>,
        origin: [usize; N],
        destination: impl Into<ViewMut<'a, T>>,
        to: Layout,
    ) -> Result<()> {
        array.copy(self, Mode::Read, three(origin, 0), destination.into().into(), to)
    }
}

impl<T> fmt::Debug for CudaArray<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "CudaArray<{}>({:?})", std::any::type_name::<T>(), self.geometry.extent())
    }
}
