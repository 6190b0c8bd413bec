//! What the level-2 cache keeps of the memory that a stream's kernels use.

use cuprous_cuda_sys::driver as sys;
use sys::CUaccessProperty as Property;
use sys::CUdevice_attribute as Most;

use crate::library::pointer;
use crate::{Accesses, Attribute, Device, Element, Error, ErrorKind, Result, Stream, View};

/// How the level-2 cache treats one range of memory, for [`Stream::set_l2_policy`]. It is a hint that changes no result,
/// and it does not keep the memory alive.
///
/// ```
/// # cuprous_sim::install()?;
/// use cuprous::{Device, L2Policy};
///
/// let gpu = Device::new(0)?;
/// let stream = gpu.stream()?;
/// let table = stream.zeros::<f32>(1 << 16)?;
/// assert!(gpu.set_aside_l2(256 << 10)? >= 256 << 10);
/// stream.set_l2_policy(L2Policy::persisting(&table))?;
/// // Kernels that read the table between large sweeps of other memory go here.
/// stream.set_l2_policy(L2Policy::NORMAL)?;
/// gpu.set_aside_l2(0)?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[doc(alias = "CUaccessPolicyWindow")]
pub struct L2Policy {
    address: u64,
    bytes: usize,
    property: Property,
}

impl L2Policy {
    /// All memory alike, as on a new stream.
    pub const NORMAL: Self = Self { address: 0, bytes: 0, property: Property::CU_ACCESS_PROPERTY_NORMAL };

    /// Keeps what kernels use of `view` in the part of the cache that is [set aside](Device::set_aside_l2). If the view
    /// is larger, a fixed share of it that fits is kept, so that it does not push itself out.
    pub fn persisting<'a, T: Element>(view: impl Into<View<'a, T>>) -> Self {
        Self::of(view.into(), Property::CU_ACCESS_PROPERTY_PERSISTING)
    }

    /// Makes `view` the first to leave the cache, for memory that is used once.
    pub fn streaming<'a, T: Element>(view: impl Into<View<'a, T>>) -> Self {
        Self::of(view.into(), Property::CU_ACCESS_PROPERTY_STREAMING)
    }

    fn of<T: Element>(view: View<'_, T>, property: Property) -> Self {
        if view.is_empty() {
            return Self::NORMAL;
        }
        Self { address: view.address(), bytes: view.bytes(), property }
    }

    /// The device's context must be current.
    fn window(self, device: Device) -> Result<sys::CUaccessPolicyWindow> {
        let mut window = sys::CUaccessPolicyWindow::default();
        if self == Self::NORMAL {
            return Ok(window);
        }
        let longest = Most::CU_DEVICE_ATTRIBUTE_MAX_ACCESS_POLICY_WINDOW_SIZE;
        check_most(device, "a level-2 policy covers", self.bytes, longest)?;
        window.base_ptr = pointer(self.address);
        window.num_bytes = self.bytes;
        window.hitProp = self.property;
        window.missProp = Property::CU_ACCESS_PROPERTY_STREAMING;
        window.hitRatio = 1.0;
        if self.property == Property::CU_ACCESS_PROPERTY_PERSISTING {
            let room = set_aside()?;
            if room == 0 {
                let message = "nothing can persist in the level-2 cache before `Device::set_aside_l2`";
                return Err(Error::new(ErrorKind::InvalidState, message));
            }
            window.hitRatio = (room as f32 / self.bytes as f32).min(1.0);
        }
        Ok(window)
    }
}

const SET_ASIDE: sys::CUlimit = sys::CUlimit::CU_LIMIT_PERSISTING_L2_CACHE_SIZE;

/// The bytes that the current context has set aside.
fn set_aside() -> Result<usize> {
    let mut bytes = 0;
    // SAFETY: `bytes` is writable.
    unsafe { sys::cuCtxGetLimit(&mut bytes, SET_ASIDE) }?;
    Ok(bytes)
}

fn check_most(device: Device, what: &str, bytes: usize, most: Most) -> Result<()> {
    match device.attribute(Attribute::from_raw(most))?.unsigned_abs() as usize {
        0 => Err(Error::new(ErrorKind::Unsupported, format!("{} has no level-2 policies", device.name()))),
        most if bytes > most => Err(Error::invalid(format!("{what} at most {most} bytes, not {bytes}"))),
        _ => Ok(()),
    }
}

impl Device {
    /// Sets aside `bytes` of the level-2 cache for [persisting](L2Policy::persisting) memory, and gives what the device
    /// has rounded that to. Whatever persisted so far becomes ordinary, so 0 gives the whole cache back.
    ///
    /// # Errors
    /// Fails past the device's limit, which the message names, and as [`Device::between_captures`] does. It is
    /// unsupported before compute capability 8.0.
    #[doc(alias = "CU_LIMIT_PERSISTING_L2_CACHE_SIZE", alias = "cuCtxResetPersistingL2Cache")]
    pub fn set_aside_l2(&self, bytes: usize) -> Result<usize> {
        let _current = self.enter()?;
        let largest = Most::CU_DEVICE_ATTRIBUTE_MAX_PERSISTING_L2_CACHE_SIZE;
        check_most(*self, "the level-2 cache can set aside", bytes, largest)?;
        self.between_captures(|| {
            // SAFETY: neither call takes a pointer.
            unsafe {
                sys::cuCtxResetPersistingL2Cache()?;
                sys::cuCtxSetLimit(SET_ASIDE, bytes)?;
            }
            set_aside()
        })
    }
}

impl Stream {
    /// Gives the kernels that are launched on this stream from now on `policy`, in place of the last one.
    ///
    /// A capture or a conditional's body starts with [`L2Policy::NORMAL`]. A policy that is set inside holds for all its branches, and the graph
    /// keeps it.
    ///
    /// # Errors
    /// Fails if the range passes the device's limit, or is to persist while none of the cache is set aside.
    #[doc(alias = "CU_STREAM_ATTRIBUTE_ACCESS_POLICY_WINDOW")]
    pub fn set_l2_policy(&self, policy: L2Policy) -> Result<()> {
        let _current = self.device().enter()?;
        let mut value = sys::CUstreamAttrValue::default();
        value.accessPolicyWindow = policy.window(self.device())?;
        let which = sys::CUstreamAttrID::CU_LAUNCH_ATTRIBUTE_ACCESS_POLICY_WINDOW;
        // SAFETY: the stream is alive, and the value is of this attribute. The window's memory is not accessed.
        self.run(&mut Accesses::new(), |raw| Ok(unsafe { sys::cuStreamSetAttribute(raw, which, &value) }?))
    }
}
