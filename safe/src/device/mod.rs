//! Devices and the state that all their handles share.
//!
//! There is one [`Context`] for each CUDA context, however many [`Device`] handles are open, and it
//! lives until the process ends. Every driver call is made under [`Context::enter`], and every drop
//! that calls the driver goes through [`Context::release`].

mod attribute;
mod captures;
mod context;
mod current;
mod driver;
mod inspector;
mod limit;
mod partition;
mod release;
pub(crate) mod thread;

use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

use cuprous_cuda_sys::driver as sys;

pub use attribute::Attribute;
pub(crate) use attribute::Limits;
pub(crate) use captures::Admission;
pub(crate) use context::Context;
pub use current::Current;
pub use driver::driver_version;
pub(crate) use inspector::{Declaration, InForce};
pub use limit::Limit;
pub use partition::Partition;

use crate::Result;
use crate::compile::Arch;
use crate::error::Error;

/// A GPU, through its primary context. Handles are free to copy, and all handles to one device share
/// their streams' ordering and their memory cache.
///
/// ```
/// # cuprous_sim::install()?;
/// use cuprous::{Attribute, Device};
///
/// let gpu = Device::new(0)?;
/// println!("{} is an {} with {} MiB", gpu.name(), gpu.arch(), gpu.total_memory() >> 20);
/// assert_eq!(gpu.attribute(Attribute::WARP_SIZE)?, 32);
/// assert_eq!(gpu, Device::new(0)?); // opening it again gives the same device
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy)]
pub struct Device(pub(crate) &'static Context);

impl Device {
    /// Opens the device with this ordinal, loading the driver if need be.
    ///
    /// # Errors
    /// The [kind](crate::ErrorKind) is `NoDriver`, `StubDriver` or `NoDevice` where CUDA cannot run.
    #[doc(alias = "cuDevicePrimaryCtxRetain")]
    pub fn new(ordinal: usize) -> Result<Self> {
        driver::primary(ordinal).map(Self)
    }

    /// The number of devices, which is 0 for a working driver that sees none.
    ///
    /// # Errors
    /// The [kind](crate::ErrorKind) is `NoDriver` or `StubDriver` where there is no working driver.
    #[doc(alias = "cuDeviceGetCount")]
    pub fn count() -> Result<usize> {
        driver::device_count()
    }

    /// Works in a context that other code made. A primary context gives the same device as
    /// [`Device::new`].
    ///
    /// Any other context gets no memory cache, so that nothing of size stays behind in it. It is never
    /// destroyed here: to hand it over for good, just do not destroy it.
    ///
    /// # Safety
    /// `context` is a live context, and stays alive until everything made from the result has been
    /// dropped and [`Device::synchronize`] has then returned. The result is not used after that.
    pub unsafe fn from_raw(context: sys::CUcontext) -> Result<Self> {
        // SAFETY: the caller's promise is this function's.
        unsafe { driver::foreign(context) }.map(Self)
    }

    /// The context's handle, for other CUDA code. It must not be destroyed or reset.
    pub fn as_raw(&self) -> sys::CUcontext {
        self.0.raw()
    }

    /// Makes this device's context current until the guard drops, for calls into the sys crates.
    ///
    /// # Errors
    /// Fails inside a host callback or a submission, and in a forked child.
    #[doc(alias = "cuCtxSetCurrent")]
    pub fn enter(&self) -> Result<Current> {
        self.0.enter()
    }

    /// The device's position in the driver's list.
    pub fn ordinal(&self) -> usize {
        self.0.ordinal
    }

    /// The marketing name, such as `NVIDIA H100 80GB HBM3`.
    #[doc(alias = "cuDeviceGetName")]
    pub fn name(&self) -> &str {
        &self.0.name
    }

    /// The compute capability, as a target to compile for.
    pub fn arch(&self) -> Arch {
        self.0.limits.arch
    }

    /// The size of the device's memory in bytes.
    #[doc(alias = "cuDeviceTotalMem")]
    pub fn total_memory(&self) -> usize {
        self.0.limits.total_memory
    }

    /// The identifier that names this device in every process, as `nvidia-smi -L` shows it.
    #[doc(alias = "cuDeviceGetUuid")]
    pub fn uuid(&self) -> Result<[u8; 16]> {
        thread::check()?;
        let mut uuid = sys::CUuuid::default();
        // SAFETY: `uuid` is writable and the device handle came from the driver.
        unsafe { sys::cuDeviceGetUuid_v2(&mut uuid, self.0.device) }?;
        Ok(bytemuck::cast(uuid.bytes))
    }

    /// Reads one of the device's attributes.
    #[doc(alias = "cuDeviceGetAttribute")]
    pub fn attribute(&self, attribute: Attribute) -> Result<i32> {
        thread::check()?;
        attribute.read(self.0.device)
    }

    /// Waits for the work submitted so far to all of this crate's streams on the device.
    ///
    /// Unlike `cuCtxSynchronize`, this does not break a capture on another thread, and does not wait
    /// for other libraries' streams.
    ///
    /// # Errors
    /// Returns the fault of any of that work.
    #[doc(alias = "cuCtxSynchronize")]
    pub fn synchronize(&self) -> Result<()> {
        let _current = self.0.enter()?;
        self.0.sweep();
        self.0.timelines.marks().into_iter().try_for_each(|mark| mark.synchronize())?;
        if !self.0.primary {
            self.0.waiters.settle();
        }
        self.0.sweep();
        Ok(())
    }

    /// Takes the first error that a drop or a host callback has met on this device since the last call.
    /// Neither can return one, so it is logged through `tracing` and left here.
    pub fn take_drop_error(&self) -> Option<Error> {
        self.0.take_drop_error()
    }

    /// The device's one value of type `T`, made by `init` on first use and kept for good. Library
    /// wrappers keep their handles here. If threads race, `init` may run more than once.
    ///
    /// The device's context is current in `init`. Use a private type, as all who name one type share its value.
    ///
    /// ```
    /// # cuprous_sim::install()?;
    /// struct Squares(cuprous::Buffer<u32>);
    ///
    /// let gpu = cuprous::Device::new(0)?;
    /// let stream = gpu.stream()?;
    /// let make = || Ok(Squares(stream.upload(&[0, 1, 4, 9])?));
    /// let first = gpu.local(make)?;
    /// let second = gpu.local(make)?;
    /// assert!(std::sync::Arc::ptr_eq(&first, &second));
    /// assert_eq!(stream.download(&second.0)?, [0, 1, 4, 9]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn local<T: Send + Sync + 'static>(&self, init: impl FnOnce() -> Result<T>) -> Result<Arc<T>> {
        thread::check()?;
        self.0.locals.get(|| self.enter().and_then(|_current| init()))
    }
}

impl PartialEq for Device {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.0, other.0)
    }
}

impl Eq for Device {}

impl Hash for Device {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.id.hash(state);
    }
}

impl fmt::Debug for Device {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Device").field("ordinal", &self.ordinal()).field("name", &self.name()).finish()
    }
}
