//! Pools that other processes map once, after which each buffer costs them no system call.

use std::os::fd::{AsFd, OwnedFd};
use std::sync::Arc;
use std::{fmt, ptr};

use cuprous_cuda_sys::driver as sys;

use super::PoolBufferHandle;
#[cfg(doc)]
use super::SharedEvent;
use super::descriptor::{BY_DESCRIPTOR, duplicate, lend, receive};
use super::handle::{Region, check_claim};
use crate::device::Context;
use crate::memory::{Allocation, Backing, Memory, Pool};
use crate::sync::Sendable;
use crate::{Buffer, Device, Element, Result, Stream};

/// A [`Pool`] whose buffers other processes can import. Clones are the same pool.
///
/// Send its [descriptor](SharedPool::descriptor) once, over a Unix socket or to a child, and then each buffer's handle.
/// A [`SharedEvent`] orders the work, as for any shared buffer.
#[derive(Clone, Debug)]
pub struct SharedPool {
    pool: Pool,
    /// The driver exports no buffer of a pool that has not been exported itself.
    descriptor: Arc<OwnedFd>,
}

impl SharedPool {
    /// A pool whose buffers together hold at most `limit` bytes, as [`Pool::new`] makes.
    pub fn new(device: &Device, limit: usize) -> Result<Self> {
        let pool = Pool::create(device, limit, BY_DESCRIPTOR)?;
        let _current = device.enter()?;
        // SAFETY: the pool is alive. The driver stores an open descriptor, which is then ours.
        let descriptor = unsafe {
            receive(|out| Ok(sys::cuMemPoolExportToShareableHandle(out, pool.as_raw(), BY_DESCRIPTOR, 0)?))
        }?;
        Ok(Self { pool, descriptor: Arc::new(descriptor) })
    }

    /// A new file descriptor for [`ImportedPool::open`]. Whoever has it can reach all the pool's memory.
    #[doc(alias = "cuMemPoolExportToShareableHandle")]
    pub fn descriptor(&self) -> Result<OwnedFd> {
        duplicate(&self.descriptor)
    }

    /// Allocates as [`Pool::alloc`] does, and gives the handle for [`ImportedPool::import`].
    ///
    /// # Safety
    /// - No process uses the memory while another writes it, and none but this one before its first
    ///   [release](SharedEvent::release).
    /// - The buffer lives until every importer has dropped its own and synchronised its device, or has exited.
    #[doc(alias = "cuMemPoolExportPointer")]
    pub unsafe fn export<T: Element>(
        &self,
        stream: &Stream,
        len: usize,
    ) -> Result<(Buffer<T>, PoolBufferHandle)> {
        let buffer = self.pool.alloc::<T>(stream, len)?;
        let bytes = buffer.view().bytes();
        let mut raw = sys::CUmemPoolPtrExportData::default();
        if bytes > 0 {
            let _current = self.pool.device().enter()?;
            // SAFETY: `raw` is writable, and the address is the start of an allocation from this pool.
            unsafe { sys::cuMemPoolExportPointer(&mut raw, buffer.address()) }?;
        }
        Ok((buffer, PoolBufferHandle(Region::new(raw.reserved, bytes))))
    }

    /// The pool itself, for its figures and for trimming.
    pub fn pool(&self) -> &Pool {
        &self.pool
    }
}

/// Another process's [`SharedPool`]. Its buffers may outlive it. Clones are the same pool.
#[derive(Clone)]
pub struct ImportedPool(Arc<Opened>);

struct Opened {
    context: &'static Context,
    raw: Sendable<sys::CUmemoryPool>,
}

impl Drop for Opened {
    fn drop(&mut self) {
        let raw = self.raw;
        // SAFETY: no handle is left, and every buffer from the pool has been freed.
        self.context.release(move || Ok(unsafe { sys::cuMemPoolDestroy(raw.get()) }?));
    }
}

/// One buffer of the pool in this process. It is dropped after the work on it.
struct Mapping(Arc<Opened>, u64);

impl Drop for Mapping {
    fn drop(&mut self) {
        let pool = Arc::clone(&self.0);
        let address = self.1;
        self.0.context.release(move || {
            let _pool = pool;
            // SAFETY: the address was imported once for this owner, and the work on it has finished.
            Ok(unsafe { sys::cuMemFree_v2(address) }?)
        });
    }
}

impl ImportedPool {
    /// Opens a pool of `device` by its descriptor, which can be closed afterwards.
    ///
    /// # Safety
    /// The descriptor came from [`SharedPool::descriptor`] in another process, for a pool of this same device.
    #[doc(alias = "cuMemPoolImportFromShareableHandle")]
    pub unsafe fn open(device: &Device, descriptor: impl AsFd) -> Result<Self> {
        let _current = device.enter()?;
        let mut raw = ptr::null_mut();
        let import = |number| {
            // SAFETY: `raw` is writable, and the caller vouches for the descriptor.
            Ok(unsafe { sys::cuMemPoolImportFromShareableHandle(&mut raw, number, BY_DESCRIPTOR, 0) }?)
        };
        lend(descriptor, import).map_err(|error| error.context("opening another process's pool"))?;
        Ok(Self(Arc::new(Opened { context: device.0, raw: Sendable(raw) })))
    }

    /// Maps one of the pool's buffers.
    ///
    /// # Errors
    /// Fails if the size is not a whole number of `T`.
    ///
    /// # Safety
    /// - The handle came from this pool's [`SharedPool::export`], and all keep the promises made there.
    /// - This process has no other import of it, since work on two would not be ordered.
    #[doc(alias = "cuMemPoolImportPointer")]
    pub unsafe fn import<T: Element>(&self, handle: &PoolBufferHandle) -> Result<Buffer<T>> {
        let context = self.0.context;
        let mut raw = sys::CUmemPoolPtrExportData { reserved: handle.0.raw };
        Buffer::allocate(handle.0.len::<T>()?, |bytes| {
            let _current = context.enter()?;
            let mut address = 0;
            // SAFETY: `address` is writable, the pool is alive, and the caller vouches for the handle.
            unsafe { sys::cuMemPoolImportPointer(&mut address, self.0.raw.0, &mut raw) }?;
            let owner = Arc::new(Mapping(Arc::clone(&self.0), address));
            check_claim(address, bytes)?;
            // SAFETY: the range is mapped until its owner drops, and the caller has no other import of it.
            Ok(Memory::new(unsafe { Allocation::new(context, address, bytes, Backing::Owner(owner)) }))
        })
    }
}

impl fmt::Debug for ImportedPool {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("ImportedPool").field("device", &self.0.context.ordinal).finish_non_exhaustive()
    }
}
