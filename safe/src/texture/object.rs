//! Texture and surface objects, and passing them to kernels.

use std::ptr;
use std::sync::Arc;

use cuprous_cuda_sys::driver as sys;
use sys::{CUdevice_attribute as Limit, CUresourcetype as Resource};

use super::{CudaArray, MipmappedArray, Sampling, Texel, Values, texel};
use crate::memory::{Layout, Retained};
use crate::order::{Keep, Mode};
use crate::{Accesses, Arg, Attribute, Device, Error, Result, View};

/// A way to sample an array or buffer. Pass `&texture` for an [`InTexture`].
///
/// It has a share in that memory and sees later writes, so make it once and launch with it often.
///
/// ```
/// # cuprous_sim::install()?;
/// use cuprous::memory::Layout;
/// use cuprous::texture::{CudaArray, Filter, InTexture, Sampling, Texture};
/// use cuprous::{Device, Grid, Out};
///
/// // The centre of texel i is at i + 0.5, so a whole coordinate lies midway between two.
/// const SOURCE: &str = r#"
/// extern "C" __global__ void midpoints(cudaTextureObject_t table, float* out) {
///     out[threadIdx.x] = tex1D<float>(table, threadIdx.x + 1.0f);
/// }"#;
///
/// let gpu = Device::new(0)?;
/// let stream = gpu.stream()?;
/// let mut table = CudaArray::<f32>::new(&gpu, [3])?;
/// stream.copy_to_array(&stream.upload(&[0.0f32, 10.0, 30.0])?, Layout::packed([3])?, &mut table, [0])?;
/// let texture = Texture::new(&table, &Sampling::new().filter(Filter::Linear))?;
///
/// let midpoints = gpu.compile(SOURCE)?.kernel::<(InTexture, Out<f32>)>("midpoints")?;
/// let mut out = stream.alloc::<f32>(3)?;
/// // SAFETY: there is a thread for each element of `out`.
/// unsafe { midpoints.launch(&stream, Grid::new(1, 3), (&texture, &mut out)) }?;
/// assert_eq!(stream.download(&out)?, [5.0, 20.0, 30.0]); // the last texel goes on beyond the edge
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Texture(Object);

/// A way to read and write the texels of an array. Pass `&surface` for an [`InSurface`], or
/// `&mut surface` for an [`InOutSurface`]. It has a share in the array.
///
/// ```
/// # cuprous_sim::install()?;
/// use cuprous::memory::Layout;
/// use cuprous::texture::{CudaArray, InOutSurface, Surface};
/// use cuprous::{Device, Grid};
///
/// // A surface's first coordinate counts bytes.
/// const SOURCE: &str = r#"
/// extern "C" __global__ void paint(cudaSurfaceObject_t image) {
///     surf2Dwrite(10 * threadIdx.y + threadIdx.x, image, threadIdx.x * sizeof(unsigned), threadIdx.y);
/// }"#;
///
/// let gpu = Device::new(0)?;
/// let stream = gpu.stream()?;
/// let paint = gpu.compile(SOURCE)?.kernel::<(InOutSurface,)>("paint")?;
/// let mut image = CudaArray::<u32>::new(&gpu, [2, 2])?;
/// let mut surface = Surface::new(&mut image)?;
/// // SAFETY: there is a thread for each texel.
/// unsafe { paint.launch(&stream, Grid::new(1, [2, 2]), (&mut surface,)) }?;
///
/// let mut pixels = stream.alloc::<u32>(4)?;
/// stream.copy_from_array(&image, [0, 0], &mut pixels, Layout::packed([2, 2])?)?;
/// assert_eq!(stream.download(&pixels)?, [0, 1, 10, 11]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Surface(Object);

/// A `cudaTextureObject_t` parameter.
#[derive(Clone, Copy, Debug)]
#[repr(transparent)]
pub struct InTexture(u64);

/// A `cudaSurfaceObject_t` parameter that the kernel only reads.
#[derive(Clone, Copy, Debug)]
#[repr(transparent)]
pub struct InSurface(u64);

/// A `cudaSurfaceObject_t` parameter that the kernel writes, and may read.
#[derive(Clone, Copy, Debug)]
#[repr(transparent)]
pub struct InOutSurface(u64);

#[derive(Clone, Debug)]
struct Object {
    handle: u64,
    itself: Retained,
    contents: Retained,
}

#[derive(Clone, Copy)]
enum Kind {
    Texture,
    Surface,
}

/// Destroys an object, after the work that declared it.
struct Owner {
    device: Device,
    kind: Kind,
    handle: u64,
    array: Option<Keep>,
}

impl Drop for Owner {
    fn drop(&mut self) {
        let kind = self.kind;
        let handle = self.handle;
        let array = self.array.take();
        self.device.0.release(move || {
            let _array = array;
            // SAFETY: the handle is of this kind, no share is left, and its work has finished.
            Ok(unsafe {
                match kind {
                    Kind::Texture => sys::cuTexObjectDestroy(handle),
                    Kind::Surface => sys::cuSurfObjectDestroy(handle),
                }
            }?)
        });
    }
}

impl Object {
    /// A texture if there is a way to sample, and otherwise a surface.
    ///
    /// # Safety
    /// `resource` describes `array`, or else memory within `contents`.
    unsafe fn new(
        resource: &sys::CUDA_RESOURCE_DESC,
        sampling: Option<sys::CUDA_TEXTURE_DESC>,
        contents: Retained,
        array: Option<Keep>,
    ) -> Result<Self> {
        let device = contents.device();
        let mut handle = 0;
        let _current = device.enter()?;
        device.0.sweep();
        // SAFETY: `handle` is writable, and the caller vouches for the resource.
        let kind = unsafe {
            match sampling {
                Some(sampling) => sys::cuTexObjectCreate(&mut handle, resource, &sampling, ptr::null())
                    .map(|()| Kind::Texture),
                None => sys::cuSurfObjectCreate(&mut handle, resource).map(|()| Kind::Surface),
            }
        }?;
        Ok(Self {
            handle,
            itself: Retained::object(device.0, Arc::new(Owner { device, kind, handle, array })),
            contents,
        })
    }

    fn over_array<T>(array: &CudaArray<T>, sampling: Option<sys::CUDA_TEXTURE_DESC>) -> Result<Self> {
        let mut resource = resource(Resource::CU_RESOURCE_TYPE_ARRAY);
        resource.res.array.hArray = array.handle.0;
        // SAFETY: the resource is this array.
        unsafe { Self::new(&resource, sampling, array.contents.clone(), Some(array.owner.clone())) }
    }

    fn declare<'a>(&'a self, accesses: &mut Accesses<'a>, mode: Mode) -> u64 {
        self.itself.declare(accesses, Mode::Read);
        self.contents.declare(accesses, mode);
        self.handle
    }
}

/// A description with every other byte zero, as the driver requires.
fn resource(kind: Resource) -> sys::CUDA_RESOURCE_DESC {
    sys::CUDA_RESOURCE_DESC { resType: kind, ..Default::default() }
}

fn limit(device: Device, limit: Limit) -> Result<u64> {
    Ok(device.attribute(Attribute::from_raw(limit))?.unsigned_abs().into())
}

fn check_multiple(device: Device, what: &str, bytes: u64, of: Limit) -> Result<()> {
    match limit(device, of)? {
        unit if bytes.is_multiple_of(unit) => Ok(()),
        unit => Err(Error::invalid(format!(
            "a texture's {what} must be a multiple of {unit} bytes, but is {bytes}"
        ))),
    }
}

fn check_most(device: Device, what: &str, figure: usize, most: Limit) -> Result<()> {
    match limit(device, most)? {
        most if figure as u64 <= most => Ok(()),
        most => {
            Err(Error::invalid(format!("a texture's {what} of {figure} passes the device's limit of {most}")))
        }
    }
}

/// A share in `view`, which must start where a texture can.
fn retain<T: Texel>(view: View<'_, T>) -> Result<Retained> {
    let contents = Retained::new(view, "a texture")?;
    check_multiple(
        contents.device(),
        "address",
        view.address(),
        Limit::CU_DEVICE_ATTRIBUTE_TEXTURE_ALIGNMENT,
    )?;
    Ok(contents)
}

impl Texture {
    /// A texture over an array, for the functions that its [geometry](super::Geometry) has.
    ///
    /// # Errors
    /// Fails if the parts of `sampling` do not suit each other or the texel.
    #[doc(alias = "cuTexObjectCreate")]
    pub fn new<T: Texel>(array: &CudaArray<T>, sampling: &Sampling) -> Result<Self> {
        let sampling = sampling.within(array.geometry.dimensions).describe(T::CHANNEL)?;
        Object::over_array(array, Some(sampling)).map(Self)
    }

    /// A texture over all the levels of a mipmapped array, for `tex2DLod`, `tex2DGrad` and their kin.
    ///
    /// # Errors
    /// As for [`Texture::new`]. The [coordinates](Sampling::coordinates) must be normalised.
    pub fn mipmapped<T: Texel>(array: &MipmappedArray<T>, sampling: &Sampling) -> Result<Self> {
        array.check_whole()?;
        let levels = array.levels().len();
        let sampling = sampling.within(array.geometry.dimensions).describe_levels(T::CHANNEL, levels)?;
        let mut resource = resource(Resource::CU_RESOURCE_TYPE_MIPMAPPED_ARRAY);
        resource.res.mipmap.hMipmappedArray = array.raw.handle.0;
        // SAFETY: the resource is this array, and its contents cover every level.
        unsafe { Object::new(&resource, Some(sampling), array.contents.clone(), Some(array.raw.clone())) }
            .map(Self)
    }

    /// A texture over a buffer, for `tex1Dfetch` on the buffer's device.
    ///
    /// # Errors
    /// Fails if the view is empty, too long, or not aligned as textures must be, which is usually to 512 bytes.
    pub fn linear<'a, T: Texel>(view: impl Into<View<'a, T>>, values: Values) -> Result<Self> {
        let view = view.into();
        let (format, channels) = texel::format::<T>()?;
        let sampling = Sampling::new().values(values).describe(T::CHANNEL)?;
        let contents = retain(view)?;
        check_most(
            contents.device(),
            "length",
            view.len(),
            Limit::CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE1D_LINEAR_WIDTH,
        )?;
        let mut resource = resource(Resource::CU_RESOURCE_TYPE_LINEAR);
        resource.res.linear.devPtr = view.address();
        resource.res.linear.format = format;
        resource.res.linear.numChannels = channels;
        resource.res.linear.sizeInBytes = view.bytes();
        // SAFETY: the resource is exactly the view.
        unsafe { Object::new(&resource, Some(sampling), contents, None) }.map(Self)
    }

    /// A texture over rows of a buffer, for `tex2D` on the buffer's device. What
    /// [`Stream::alloc_pitched`](crate::Stream::alloc_pitched) gives is aligned for it.
    ///
    /// # Errors
    /// Fails if the box is empty, deep, too large, outside the view, or not aligned in its start or pitch.
    pub fn pitched<'a, T: Texel>(
        view: impl Into<View<'a, T>>,
        layout: Layout,
        sampling: &Sampling,
    ) -> Result<Self> {
        let (format, channels) = texel::format::<T>()?;
        let [width, height, depth] = layout.extent();
        if depth > 1 {
            return Err(Error::invalid(format!(
                "a texture over a buffer has one plane, not {depth}; use an array"
            )));
        }
        let view = layout.within(view.into())?;
        let pitch = layout.pitch().saturating_mul(size_of::<T>());
        let sampling = sampling.describe(T::CHANNEL)?;
        let contents = retain(view)?;
        let device = contents.device();
        check_multiple(device, "pitch", pitch as u64, Limit::CU_DEVICE_ATTRIBUTE_TEXTURE_PITCH_ALIGNMENT)?;
        check_most(device, "pitch", pitch, Limit::CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_LINEAR_PITCH)?;
        check_most(device, "width", width, Limit::CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_LINEAR_WIDTH)?;
        check_most(device, "height", height, Limit::CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_LINEAR_HEIGHT)?;
        let mut resource = resource(Resource::CU_RESOURCE_TYPE_PITCH2D);
        resource.res.pitch2D.devPtr = view.address();
        resource.res.pitch2D.format = format;
        resource.res.pitch2D.numChannels = channels;
        resource.res.pitch2D.width = width;
        resource.res.pitch2D.height = height;
        resource.res.pitch2D.pitchInBytes = pitch;
        // SAFETY: every texel of the box lies in the view.
        unsafe { Object::new(&resource, Some(sampling), contents, None) }.map(Self)
    }
}

impl Surface {
    /// A surface over an array, for `surf2Dwrite` and its kin.
    #[doc(alias = "cuSurfObjectCreate")]
    pub fn new<T: Texel>(array: &mut CudaArray<T>) -> Result<Self> {
        Object::over_array(array, None).map(Self)
    }
}

macro_rules! object_args {
    ($($argument:ty => $parameter:ident, $mode:ident;)*) => {$(
        // SAFETY: the object and its memory are declared, in the mode that the parameter states.
        unsafe impl<'a> Arg<'a, $parameter> for $argument {
            fn pass(self, accesses: &mut Accesses<'a>) -> $parameter {
                $parameter(self.0.declare(accesses, Mode::$mode))
            }
        }
    )*};
}

object_args! {
    &'a Texture => InTexture, Read;
    &'a Surface => InSurface, Read;
    &'a mut Surface => InOutSurface, Write;
}
