//! Letting one device address another's memory, and copying where it cannot.

use std::ptr;
use std::sync::atomic::{AtomicU64, Ordering};

use cuprous_cuda_sys::driver as sys;

use super::allocator::{place, pool};
use super::{Allocation, Location};
use crate::device::{Context, thread};
use crate::{Device, Error, ErrorKind, Result, Stream};

/// The devices whose primary contexts can address a context's memory.
#[derive(Default)]
pub(crate) struct Peers(AtomicU64);

impl Peers {
    /// Each device's [`bit`].
    pub(super) fn bits(&self) -> u64 {
        self.0.load(Ordering::Acquire)
    }

    pub(super) fn contains(&self, other: &Context) -> bool {
        self.bits() & bit(other) != 0
    }
}

/// The context's bit in a set of peers, or 0 if it cannot be in one.
#[inline]
pub(super) fn bit(context: &Context) -> u64 {
    if context.primary && context.ordinal < 64 { 1 << context.ordinal } else { 0 }
}

/// Full access for each device in `peers`.
pub(super) fn grants(owner: &Context, peers: u64) -> impl Iterator<Item = sys::CUmemAccessDesc> {
    (0..64).filter(move |id| peers >> id & 1 == 1).map(|id| grant(sys::CUmemLocation { id, ..place(owner) }))
}

pub(super) fn grant(location: sys::CUmemLocation) -> sys::CUmemAccessDesc {
    sys::CUmemAccessDesc { location, flags: sys::CUmemAccess_flags::CU_MEM_ACCESS_FLAGS_PROT_READWRITE }
}

/// How a copy gets from one end to the other. Given only addresses, the driver can fail on pooled or mapped
/// memory that the stream's device cannot address.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Route {
    /// By addresses, which needs both ends within the stream's reach.
    Direct,
    /// By the driver's peer copy, between the stream's own device and another.
    Peer,
    /// In two copies, through a temporary on the stream's device.
    Relay,
}

impl Stream {
    /// The driver cannot capture its peer copy, so a capture has only the direct route.
    #[inline]
    pub(super) fn route(&self, ends: [&Allocation; 2]) -> Route {
        let context = self.device().0;
        if ends.iter().all(|end| end.reaches(context)) || self.is_capturing() {
            Route::Direct
        } else if ends.iter().any(|end| end.location == Location::Device && ptr::eq(end.context, context)) {
            Route::Peer
        } else {
            Route::Relay
        }
    }
}

/// How one device reaches the memory of another, from [`Device::peer_link`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct PeerLink {
    /// Its place among the machine's links. A lower rank is a faster one.
    pub rank: u32,
    /// Whether atomic operations work across it.
    pub has_atomics: bool,
    /// Whether the driver can reach CUDA arrays across it.
    pub has_arrays: bool,
}

impl Device {
    /// The link by which this device's kernels can address the memory of `owner`. There is none to the device itself.
    ///
    /// ```
    /// # cuprous_sim::Config::new().devices(2).install()?;
    /// use cuprous::Device;
    ///
    /// let first = Device::new(0)?;
    /// assert!(first.peer_link(&Device::new(1)?)?.is_some_and(|link| link.has_atomics));
    /// assert_eq!(first.peer_link(&first)?, None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[doc(alias = "cuDeviceGetP2PAttribute")]
    pub fn peer_link(&self, owner: &Self) -> Result<Option<PeerLink>> {
        use sys::CUdevice_P2PAttribute as Which;
        if !self.can_access(owner)? || self == owner {
            return Ok(None);
        }
        let read = |which| {
            let mut value = 0;
            // SAFETY: `value` is writable, and both device handles came from the driver.
            unsafe { sys::cuDeviceGetP2PAttribute(&mut value, which, self.0.device, owner.0.device) }
                .map(|()| value.unsigned_abs())
        };
        Ok(Some(PeerLink {
            rank: read(Which::CU_DEVICE_P2P_ATTRIBUTE_PERFORMANCE_RANK)?,
            has_atomics: read(Which::CU_DEVICE_P2P_ATTRIBUTE_NATIVE_ATOMIC_SUPPORTED)? != 0,
            has_arrays: read(Which::CU_DEVICE_P2P_ATTRIBUTE_CUDA_ARRAY_ACCESS_SUPPORTED)? != 0,
        }))
    }

    /// Whether the hardware lets this device's kernels address the memory of `owner`.
    #[doc(alias = "cuDeviceCanAccessPeer")]
    pub fn can_access(&self, owner: &Self) -> Result<bool> {
        thread::check()?;
        if self == owner || bit(self.0) == 0 || bit(owner.0) == 0 {
            return Ok(self == owner);
        }
        let mut able = 0;
        // SAFETY: `able` is writable, and both device handles came from the driver.
        unsafe { sys::cuDeviceCanAccessPeer(&mut able, self.0.device, owner.0.device) }?;
        Ok(able != 0)
    }

    /// Lets work on this device use the buffers of `owner` from now on, in that direction only. Copies
    /// work without it outside a capture, but may then pass through the host. Asking again does nothing.
    ///
    /// It covers all that the owner's streams allocate, before or after, and each [`Pool`](super::Pool)
    /// and [`Growable`](super::Growable) that is made after.
    ///
    /// ```
    /// # cuprous_sim::Config::new().devices(2).install()?;
    /// use cuprous::Device;
    ///
    /// let owner = Device::new(0)?;
    /// let user = Device::new(1)?;
    /// let mut x = owner.stream()?.zeros::<u32>(2)?;
    /// assert!(user.stream()?.fill(&mut x, 7).is_err());
    ///
    /// user.enable_peer_access(&owner)?;
    /// user.stream()?.fill(&mut x, 7)?;
    /// assert_eq!(owner.stream()?.download(&x)?, [7, 7]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// Unsupported unless [`Device::can_access`] says yes.
    #[doc(alias = "cuCtxEnablePeerAccess", alias = "cuMemPoolSetAccess")]
    pub fn enable_peer_access(&self, owner: &Self) -> Result<()> {
        if !self.can_access(owner)? {
            let here = self.ordinal();
            let there = owner.ordinal();
            let message = format!("device {here} cannot address the memory of device {there}; copy it over");
            return Err(Error::new(ErrorKind::Unsupported, message));
        }
        if self == owner || owner.0.peers.contains(self.0) {
            return Ok(());
        }
        let _current = self.enter()?;
        if owner.0.limits.memory_pools {
            // SAFETY: the pool is never destroyed, and there is one grant.
            unsafe { sys::cuMemPoolSetAccess(pool(owner.0)?, &grant(place(self.0)), 1) }?;
        } else {
            // SAFETY: both contexts are primary, and so alive.
            match unsafe { sys::cuCtxEnablePeerAccess(owner.0.raw(), 0) } {
                Err(error)
                    if error.status() == Some(sys::CUresult::CUDA_ERROR_PEER_ACCESS_ALREADY_ENABLED) => {}
                other => other?,
            }
        }
        owner.0.allocator.reservations.open_to(self.0)?;
        owner.0.peers.0.fetch_or(bit(self.0), Ordering::AcqRel);
        Ok(())
    }
}
