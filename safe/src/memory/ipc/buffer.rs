//! Single buffers that are shared by a handle of plain bytes.

use std::sync::Arc;

use cuprous_cuda_sys::driver as sys;

use super::BufferHandle;
#[cfg(doc)]
use super::SharedEvent;
use super::handle::{Region, check_claim};
use crate::device::Context;
use crate::memory::allocator::plain;
use crate::memory::{Allocation, Backing, Memory};
use crate::{Buffer, Device, Element, Error, Result};

/// The driver shares whole blocks of this size. An export fills its own, so that no neighbour goes with it.
const BLOCK: usize = 2 << 20;

/// Allocates `len` elements that other processes can [`import`], without setting them.
///
/// # Safety
/// - No process uses the memory while another writes it. [`SharedEvent`] gives that order.
/// - The buffer lives until every importer has dropped its own and synchronised its device, or has exited.
#[doc(alias = "cuIpcGetMemHandle")]
pub unsafe fn export<T: Element>(device: &Device, len: usize) -> Result<(Buffer<T>, BufferHandle)> {
    let mut raw = sys::CUipcMemHandle::default();
    let buffer = Buffer::<T>::allocate(len, |bytes| {
        let _current = device.enter()?;
        // Pool memory cannot be shared this way.
        let allocation = device.retry_if_out_of_memory(|| plain(device.0, bytes.next_multiple_of(BLOCK)))?;
        // SAFETY: `raw` is writable, and the address is the start of an allocation.
        unsafe { sys::cuIpcGetMemHandle(&mut raw, allocation.address) }?;
        Ok(Memory::new(allocation))
    })?;
    let handle = BufferHandle(Region::new(bytemuck::cast(raw.reserved), buffer.view().bytes()));
    Ok((buffer, handle))
}

/// Another process's memory, mapped into this one. It is dropped after the work on it.
struct Mapping(&'static Context, u64);

impl Drop for Mapping {
    fn drop(&mut self) {
        let address = self.1;
        // SAFETY: the address was opened once for this owner, and the work on it has finished.
        self.0.release(move || Ok(unsafe { sys::cuIpcCloseMemHandle(address) }?));
    }
}

/// Maps a buffer that another process has exported, on the same device or a peer of it.
///
/// # Errors
/// Fails if the size is not a whole number of `T`, or the handle is this process's own.
///
/// # Safety
/// - The handle came from [`export`], and all keep the promises made there.
/// - This process has no other import of it, since work on two would not be ordered.
#[doc(alias = "cuIpcOpenMemHandle")]
pub unsafe fn import<T: Element>(device: &Device, handle: &BufferHandle) -> Result<Buffer<T>> {
    let raw = sys::CUipcMemHandle { reserved: bytemuck::cast(handle.0.raw) };
    Buffer::allocate(handle.0.len::<T>()?, |bytes| {
        let _current = device.enter()?;
        let mut address = 0;
        let flags = sys::CUipcMem_flags::CU_IPC_MEM_LAZY_ENABLE_PEER_ACCESS.0;
        // SAFETY: `address` is writable, and the caller vouches for the handle.
        unsafe { sys::cuIpcOpenMemHandle_v2(&mut address, raw, flags) }.map_err(|error| {
            Error::from(error).context("importing a buffer, which another live process must own")
        })?;
        let owner = Arc::new(Mapping(device.0, address));
        check_claim(address, bytes)?;
        // SAFETY: the range is mapped until its owner drops, and the caller has no other import of it.
        Ok(Memory::new(unsafe { Allocation::new(device.0, address, bytes, Backing::Owner(owner)) }))
    })
}
