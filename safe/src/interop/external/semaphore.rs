//! A semaphore of another API, which orders its work with ours on a buffer.

#[cfg(unix)]
use std::os::fd::{AsRawFd, OwnedFd};
use std::sync::Arc;
use std::{fmt, ptr};

use cuprous_cuda_sys::driver as sys;

use crate::device::Context;
use crate::interop::hand_over;
use crate::sync::Sendable;
use crate::{Device, Element, Error, Result, Stream, ViewMut};

/// A count that only rises, which both APIs' queues can set and wait for: Vulkan's timeline semaphore, or Direct3D's
/// fence. Clones are the same semaphore, and it can be dropped at any time.
#[derive(Clone)]
#[doc(alias = "CUexternalSemaphore")]
pub struct ExternalSemaphore(Arc<Imported>);

struct Imported {
    context: &'static Context,
    raw: Sendable<sys::CUexternalSemaphore>,
}

impl Drop for Imported {
    fn drop(&mut self) {
        let raw = self.raw;
        // SAFETY: this is the only owner, and our signals and waits have finished.
        self.context.release(move || Ok(unsafe { sys::cuDestroyExternalSemaphore(raw.get()) }?));
    }
}

impl ExternalSemaphore {
    /// Imports a timeline semaphore by the opaque file descriptor that `vkGetSemaphoreFdKHR` gave.
    ///
    /// # Safety
    /// The descriptor is of such a semaphore on this device, and each value that anyone signals is above the last.
    #[cfg(unix)]
    #[doc(alias = "cuImportExternalSemaphore")]
    pub unsafe fn from_fd(device: &Device, descriptor: OwnedFd) -> Result<Self> {
        let mut description = sys::CUDA_EXTERNAL_SEMAPHORE_HANDLE_DESC {
            type_:
                sys::CUexternalSemaphoreHandleType::CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_TIMELINE_SEMAPHORE_FD,
            ..Default::default()
        };
        description.handle.fd = descriptor.as_raw_fd();
        // SAFETY: the caller's promise.
        let semaphore = unsafe { Self::from_raw(device, &description) }?;
        // The driver takes a descriptor over once it has accepted it.
        std::mem::forget(descriptor);
        Ok(semaphore)
    }

    /// Imports by any kind of handle that the driver takes, but for NvSciSync objects and keyed mutexes. A binary
    /// semaphore ignores the values that it is given.
    ///
    /// # Safety
    /// The description is true, as `cuImportExternalSemaphore` requires, and the signals and waits that are made on the
    /// semaphore keep its API's rules.
    pub unsafe fn from_raw(
        device: &Device,
        description: &sys::CUDA_EXTERNAL_SEMAPHORE_HANDLE_DESC,
    ) -> Result<Self> {
        let _current = device.enter()?;
        let mut raw = ptr::null_mut();
        // SAFETY: `raw` is writable, and the caller vouches for the description.
        unsafe { sys::cuImportExternalSemaphore(&mut raw, description) }
            .map_err(|error| Error::from(error).context("importing another API's semaphore"))?;
        Ok(Self(Arc::new(Imported { context: device.0, raw: Sendable(raw) })))
    }

    /// Signals `value` on `stream`, after all our work on `buffer`, whichever stream that is on. To hand over several
    /// buffers, release each on the same stream with a value of its own, and have the other API wait for the last.
    ///
    /// # Errors
    /// Fails in a capture, and if the stream is not of the semaphore's device.
    #[doc(alias = "cuSignalExternalSemaphoresAsync")]
    pub fn release<'a, T: Element>(
        &self,
        stream: &Stream,
        buffer: impl Into<ViewMut<'a, T>>,
        value: u64,
    ) -> Result<()> {
        let mut signal = sys::CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS::default();
        signal.params.fence.value = value;
        hand_over(stream, "an external semaphore", self.0.context, &self.0, buffer.into(), |raw| {
            // SAFETY: the semaphore is kept alive, and there is one of it and of its parameters.
            Ok(unsafe { sys::cuSignalExternalSemaphoresAsync(&self.0.raw.0, &signal, 1, raw) }?)
        })
    }

    /// Makes all our later work on `buffer`, on any stream, wait until the semaphore has reached `value`.
    ///
    /// Have the other API submit that signal first. Until it comes, whatever waits for the whole device waits too, as
    /// loading a module may.
    ///
    /// # Errors
    /// As for [`ExternalSemaphore::release`].
    #[doc(alias = "cuWaitExternalSemaphoresAsync")]
    pub fn acquire<'a, T: Element>(
        &self,
        stream: &Stream,
        buffer: impl Into<ViewMut<'a, T>>,
        value: u64,
    ) -> Result<()> {
        let mut wait = sys::CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS::default();
        wait.params.fence.value = value;
        hand_over(stream, "an external semaphore", self.0.context, &self.0, buffer.into(), |raw| {
            // SAFETY: the semaphore is kept alive, and there is one of it and of its parameters.
            Ok(unsafe { sys::cuWaitExternalSemaphoresAsync(&self.0.raw.0, &wait, 1, raw) }?)
        })
    }
}

impl fmt::Debug for ExternalSemaphore {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("ExternalSemaphore").field("raw", &self.0.raw.0).finish()
    }
}
