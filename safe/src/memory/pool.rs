//! Memory pools of a program's own, each with a limit.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::{fmt, ptr};

use cuprous_cuda_sys::driver as sys;

use super::allocator::{from_pool, keep_reserved, pool_properties};
use super::freeing::{self, free_after};
use super::{Backing, Buffer, Element, Memory, peer};
use crate::device::Context;
use crate::sync::Sendable;
use crate::{Device, Error, ErrorKind, Result, Stream};

/// A budget of device memory, apart from the device's cache. Its buffers are ordinary ones, and may outlive it.
///
/// It keeps what it has taken from the device, up to its limit, until it is trimmed or gone. Clones are the same pool.
///
/// ```
/// # cuprous_sim::install()?;
/// use cuprous::memory::Pool;
/// use cuprous::{Device, ErrorKind};
///
/// let gpu = Device::new(0)?;
/// let stream = gpu.stream()?;
/// let pool = Pool::new(&gpu, 4096)?;
/// let first = pool.alloc::<u8>(&stream, 3072)?;
/// assert_eq!(pool.alloc::<u8>(&stream, 2048).unwrap_err().kind(), ErrorKind::OutOfMemory);
///
/// drop(first);
/// let _second = pool.alloc::<u8>(&stream, 2048)?;
/// assert_eq!(pool.stats()?.peak, 3072);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Pool(Arc<Inner>);

struct Inner {
    context: &'static Context,
    raw: Sendable<sys::CUmemoryPool>,
    limit: usize,
    peers: u64,
    in_use: AtomicUsize,
    peak: AtomicUsize,
}

/// How a [`Pool`] is being used. Sizes are in bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PoolStats {
    /// Held by buffers, by graphs, and by work that has not finished.
    pub in_use: usize,
    /// The most that has been in use at once.
    pub peak: usize,
    /// The most that may be in use.
    pub limit: usize,
    /// Taken from the device. The driver takes it in large blocks, so this can pass the limit.
    pub reserved: usize,
}

impl Drop for Inner {
    fn drop(&mut self) {
        let raw = self.raw;
        // SAFETY: no handle is left. The driver puts the destruction off until pending frees have run.
        self.context.release(move || Ok(unsafe { sys::cuMemPoolDestroy(raw.get()) }?));
    }
}

/// Bytes that count against a pool's limit until this drops.
struct Charge(Arc<Inner>, usize);

impl Drop for Charge {
    fn drop(&mut self) {
        self.0.in_use.fetch_sub(self.1, Ordering::AcqRel);
    }
}

/// Owns an allocation from a pool, and is dropped after the work on it.
struct Block {
    address: u64,
    charge: Option<Charge>,
}

impl Drop for Block {
    fn drop(&mut self) {
        let Some(charge) = self.charge.take() else { return };
        let context = charge.0.context;
        let address = self.address;
        context.release(move || {
            let _charge = charge;
            // SAFETY: the memory came from the charge's pool, and all work on it has finished.
            unsafe { free_after(context, address, Vec::new()) }
        });
    }
}

impl Pool {
    /// A pool whose buffers together hold at most `limit` bytes. `usize::MAX` sets no limit.
    ///
    /// # Errors
    /// Unsupported on a device without [`Attribute::MEMORY_POOLS`](crate::Attribute::MEMORY_POOLS).
    #[doc(alias = "cuMemPoolCreate")]
    pub fn new(device: &Device, limit: usize) -> Result<Self> {
        Self::create(device, limit, sys::CUmemAllocationHandleType::CU_MEM_HANDLE_TYPE_NONE)
    }

    pub(super) fn create(
        device: &Device,
        limit: usize,
        sharing: sys::CUmemAllocationHandleType,
    ) -> Result<Self> {
        let _current = device.enter()?;
        let context = device.0;
        let mut raw = ptr::null_mut();
        if !context.limits.memory_pools {
            let message = format!("device {} has no memory pools; allocate on a stream", context.ordinal);
            return Err(Error::new(ErrorKind::Unsupported, message));
        }
        // The driver's own bound is missing before 12.2 and counts whole blocks, so the limit is kept here.
        let properties = sys::CUmemPoolProps { handleTypes: sharing, ..pool_properties(context) };
        device.retry_if_out_of_memory(|| {
            freeing::stream(context)?;
            // SAFETY: `raw` is writable and the properties are initialised.
            Ok(unsafe { sys::cuMemPoolCreate(&mut raw, &properties) }?)
        })?;
        let peers = context.peers.bits();
        let (in_use, peak) = Default::default();
        let pool = Self(Arc::new(Inner { context, raw: Sendable(raw), limit, peers, in_use, peak }));
        keep_reserved(raw, limit)?;
        for grant in peer::grants(context, peers) {
            // SAFETY: the pool is alive, and there is one grant.
            unsafe { sys::cuMemPoolSetAccess(raw, &grant, 1) }?;
        }
        Ok(pool)
    }

    /// Allocates `len` elements without setting them, for use on `stream` first. In a capture the memory
    /// is allocated at once, and the graph keeps it.
    ///
    /// # Errors
    /// Out of memory if the limit would be passed, even after waiting for the work on dropped buffers.
    #[doc(alias = "cuMemAllocFromPoolAsync")]
    pub fn alloc<T: Element>(&self, stream: &Stream, len: usize) -> Result<Buffer<T>> {
        let device = self.device();
        let pool = &*self.0;
        if stream.device() != device {
            let there = device.ordinal();
            let here = stream.device().ordinal();
            return Err(Error::invalid(format!(
                "a pool of device {there} cannot allocate on a stream of device {here}"
            )));
        }
        Buffer::allocate(len, |bytes| {
            let _current = device.enter()?;
            let target = stream.outside_capture()?.live("an allocation")?;
            pool.context.sweep();
            let charge = match self.charge(bytes) {
                Err(_) if bytes <= pool.limit => {
                    pool.context.timelines.await_held().and_then(|()| self.charge(bytes))
                }
                other => other,
            }?;
            // SAFETY: the pool is alive, and is of the stream's device.
            let mut allocation =
                device.retry_if_out_of_memory(|| unsafe { from_pool(target, pool.raw.0, bytes) })?;
            pool.peak.fetch_max(pool.in_use.load(Ordering::Acquire), Ordering::AcqRel);
            allocation.backing =
                Backing::Owner(Arc::new(Block { address: allocation.address, charge: Some(charge) }));
            allocation.peers = Some(pool.peers);
            allocation.doubts.renew();
            Ok(Memory::new(allocation))
        })
    }

    fn charge(&self, bytes: usize) -> Result<Charge> {
        let limit = self.0.limit;
        let add = |in_use: usize| in_use.checked_add(bytes).filter(|&sum| sum <= limit);
        match self.0.in_use.fetch_update(Ordering::AcqRel, Ordering::Acquire, add) {
            Ok(_) => Ok(Charge(Arc::clone(&self.0), bytes)),
            Err(in_use) => Err(Error::new(
                ErrorKind::OutOfMemory,
                format!(
                    "allocating {bytes} bytes would pass the pool's limit of {limit}, of which {in_use} are in use"
                ),
            )),
        }
    }

    /// Gives idle memory back to the device until about `keep` bytes are reserved, waiting for the work
    /// on dropped buffers first.
    #[doc(alias = "cuMemPoolTrimTo")]
    pub fn trim(&self, keep: usize) -> Result<()> {
        let _current = self.0.context.enter()?;
        let context = self.0.context;
        context.sweep();
        context.timelines.await_held()?;
        context.allocator.freeing.get().map_or(Ok(()), Stream::synchronize)?;
        // SAFETY: the pool is alive.
        Ok(unsafe { sys::cuMemPoolTrimTo(self.0.raw.0, keep) }?)
    }

    /// Reports how the pool is being used.
    #[doc(alias = "cuMemPoolGetAttribute")]
    pub fn stats(&self) -> Result<PoolStats> {
        let _current = self.0.context.enter()?;
        let pool = &*self.0;
        let mut reserved = 0u64;
        pool.context.sweep();
        let attribute = sys::CUmemPool_attribute::CU_MEMPOOL_ATTR_RESERVED_MEM_CURRENT;
        // SAFETY: the pool is alive, and this attribute is a `u64`.
        unsafe { sys::cuMemPoolGetAttribute(pool.raw.0, attribute, (&raw mut reserved).cast()) }?;
        let in_use = pool.in_use.load(Ordering::Acquire);
        let peak = pool.peak.load(Ordering::Acquire);
        Ok(PoolStats { in_use, peak, limit: pool.limit, reserved: reserved as usize })
    }

    /// The device whose memory this is.
    pub fn device(&self) -> Device {
        Device(self.0.context)
    }

    /// The driver's handle, valid while the pool lives. What other code allocates from it is outside the limit.
    pub fn as_raw(&self) -> sys::CUmemoryPool {
        self.0.raw.0
    }
}

impl fmt::Debug for Pool {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Pool").field("device", &self.0.context.ordinal).field("limit", &self.0.limit).finish()
    }
}
