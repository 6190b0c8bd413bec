//! An allocation of another API.

#[cfg(unix)]
use std::os::fd::{AsRawFd, OwnedFd};
use std::sync::Arc;
use std::{fmt, ptr};

use cuprous_cuda_sys::driver as sys;

#[cfg(doc)]
use super::ExternalSemaphore;
use crate::device::Context;
use crate::memory::{Allocation, Backing, Memory};
use crate::sync::Sendable;
use crate::{Buffer, Device, Element, Error, Result};

/// An allocation that another API has exported. It stays valid here even after that API has freed it.
#[doc(alias = "CUexternalMemory")]
pub struct ExternalMemory {
    context: &'static Context,
    raw: Sendable<sys::CUexternalMemory>,
    bytes: usize,
}

impl ExternalMemory {
    /// Imports an allocation of `bytes` by the opaque file descriptor that `vkGetMemoryFdKHR` gave.
    ///
    /// # Safety
    /// - The descriptor is of an allocation of this size on this device, which is not a dedicated one, and which is not
    ///   imported twice.
    /// - The other API uses the memory only between a [release](ExternalSemaphore::release) and the next
    ///   [acquire](ExternalSemaphore::acquire), or at other times when none of our work does.
    #[cfg(unix)]
    #[doc(alias = "cuImportExternalMemory")]
    pub unsafe fn from_fd(device: &Device, descriptor: OwnedFd, bytes: usize) -> Result<Self> {
        // SAFETY: the caller's promise.
        unsafe { Self::from_fd_with(device, descriptor, bytes, 0) }
    }

    /// Imports an allocation that is dedicated to one buffer, by `VkMemoryDedicatedAllocateInfo`.
    ///
    /// # Safety
    /// As for [`ExternalMemory::from_fd`], but the allocation is a dedicated one.
    #[cfg(unix)]
    pub unsafe fn from_dedicated_fd(device: &Device, descriptor: OwnedFd, bytes: usize) -> Result<Self> {
        // SAFETY: the caller's promise.
        unsafe { Self::from_fd_with(device, descriptor, bytes, sys::CUDA_EXTERNAL_MEMORY_DEDICATED) }
    }

    /// # Safety
    /// As for [`ExternalMemory::from_raw`].
    #[cfg(unix)]
    unsafe fn from_fd_with(device: &Device, descriptor: OwnedFd, bytes: usize, flags: u32) -> Result<Self> {
        let mut description = sys::CUDA_EXTERNAL_MEMORY_HANDLE_DESC {
            type_: sys::CUexternalMemoryHandleType::CU_EXTERNAL_MEMORY_HANDLE_TYPE_OPAQUE_FD,
            size: bytes as u64,
            flags,
            ..Default::default()
        };
        description.handle.fd = descriptor.as_raw_fd();
        // SAFETY: the caller's promise.
        let memory = unsafe { Self::from_raw(device, &description) }?;
        // The driver takes a descriptor over once it has accepted it.
        std::mem::forget(descriptor);
        Ok(memory)
    }

    /// Imports by any kind of handle that the driver takes, such as a Direct3D 12 heap's.
    ///
    /// # Safety
    /// - The description is true, as `cuImportExternalMemory` requires, and the allocation is not imported twice.
    /// - The other API uses the memory only between a [release](ExternalSemaphore::release) and the next
    ///   [acquire](ExternalSemaphore::acquire), or at other times when none of our work does.
    pub unsafe fn from_raw(
        device: &Device,
        description: &sys::CUDA_EXTERNAL_MEMORY_HANDLE_DESC,
    ) -> Result<Self> {
        let _current = device.enter()?;
        let mut raw = ptr::null_mut();
        // SAFETY: `raw` is writable, and the caller vouches for the description.
        unsafe { sys::cuImportExternalMemory(&mut raw, description) }
            .map_err(|error| Error::from(error).context("importing another API's memory"))?;
        Ok(Self { context: device.0, raw: Sendable(raw), bytes: description.size as usize })
    }

    /// The `len` elements that start `offset` bytes into the allocation. If the other API has several resources in it,
    /// take them all as one buffer, and slice that.
    ///
    /// # Errors
    /// Fails if they pass the allocation's end, or `offset` is not aligned for `T`.
    #[doc(alias = "cuExternalMemoryGetMappedBuffer")]
    pub fn into_buffer<T: Element>(self, offset: usize, len: usize) -> Result<Buffer<T>> {
        Buffer::allocate(len, |bytes| {
            if offset.saturating_add(bytes) > self.bytes || !offset.is_multiple_of(align_of::<T>()) {
                let name = std::any::type_name::<T>();
                return Err(Error::invalid(format!(
                    "{len} `{name}` cannot start at byte {offset} of external memory of {} bytes",
                    self.bytes
                )));
            }
            let context = self.context;
            let _current = context.enter()?;
            // A mapping from the start is aligned, and leaves the offset free.
            let whole =
                sys::CUDA_EXTERNAL_MEMORY_BUFFER_DESC { size: self.bytes as u64, ..Default::default() };
            let mut address = 0;
            // SAFETY: `address` is writable, and the range is the allocation.
            unsafe { sys::cuExternalMemoryGetMappedBuffer(&mut address, self.raw.0, &whole) }?;
            let owner = Backing::Owner(Arc::new(Mapping { memory: Some(self), address }));
            // SAFETY: the range is mapped until its owner drops, and the memory has no other mapping.
            Ok(Memory::new(unsafe { Allocation::new(context, address + offset as u64, bytes, owner) }))
        })
    }
}

impl Drop for ExternalMemory {
    fn drop(&mut self) {
        let raw = self.raw;
        // SAFETY: this is the only owner, and any mapping has been freed.
        self.context.release(move || Ok(unsafe { sys::cuDestroyExternalMemory(raw.get()) }?));
    }
}

/// Owns a buffer's addresses, and is dropped after the work on them.
struct Mapping {
    memory: Option<ExternalMemory>,
    address: u64,
}

impl Drop for Mapping {
    fn drop(&mut self) {
        let Some(memory) = self.memory.take() else { return };
        let address = self.address;
        // The free waits for the whole device.
        memory.context.release_between_captures(Box::new(move || {
            let _memory = memory;
            // SAFETY: the address is this owner's mapping, and the work on it has finished.
            Ok(unsafe { sys::cuMemFree_v2(address) }?)
        }));
    }
}

impl fmt::Debug for ExternalMemory {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("ExternalMemory")
            .field("device", &self.context.ordinal)
            .field("bytes", &self.bytes)
            .finish()
    }
}
