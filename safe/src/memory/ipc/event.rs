//! The events by which processes take turns with a buffer.

use std::sync::Arc;
use std::{fmt, ptr};

use cuprous_cuda_sys::driver as sys;

use super::EventHandle;
use super::handle::RAW;
use crate::device::Context;
use crate::interop::hand_over;
use crate::sync::Sendable;
use crate::{Device, Element, Result, Stream, ViewMut};

/// An event with which processes hand shared buffers to each other. Clones are the same event.
#[derive(Clone)]
pub struct SharedEvent(Arc<Opened>);

struct Opened {
    context: &'static Context,
    raw: Sendable<sys::CUevent>,
    handle: EventHandle,
}

impl Drop for Opened {
    fn drop(&mut self) {
        let raw = self.raw;
        // SAFETY: this is the only owner, and this process's work with the event has finished.
        self.context.release(move || Ok(unsafe { sys::cuEventDestroy_v2(raw.get()) }?));
    }
}

impl SharedEvent {
    /// A new event that other processes can [open](SharedEvent::open).
    #[doc(alias = "cuIpcGetEventHandle")]
    pub fn new(device: &Device) -> Result<Self> {
        let _current = device.enter()?;
        let mut raw = ptr::null_mut();
        let flags =
            sys::CUevent_flags::CU_EVENT_INTERPROCESS.0 | sys::CUevent_flags::CU_EVENT_DISABLE_TIMING.0;
        // SAFETY: `raw` is writable.
        unsafe { sys::cuEventCreate(&mut raw, flags) }?;
        let mut event = Opened { context: device.0, raw: Sendable(raw), handle: EventHandle([0; RAW]) };
        let mut handle = sys::CUipcEventHandle::default();
        // SAFETY: `handle` is writable, and the event is alive.
        unsafe { sys::cuIpcGetEventHandle(&mut handle, raw) }?;
        event.handle = EventHandle(bytemuck::cast(handle.reserved));
        Ok(Self(Arc::new(event)))
    }

    /// Opens an event that another process made.
    ///
    /// # Safety
    /// The handle came from [`SharedEvent::handle`], and its maker keeps the event while this one is in use.
    #[doc(alias = "cuIpcOpenEventHandle")]
    pub unsafe fn open(device: &Device, handle: &EventHandle) -> Result<Self> {
        let _current = device.enter()?;
        let mut raw = ptr::null_mut();
        // SAFETY: `raw` is writable, and the caller vouches for the handle.
        unsafe {
            sys::cuIpcOpenEventHandle(&mut raw, sys::CUipcEventHandle { reserved: bytemuck::cast(handle.0) })
        }?;
        Ok(Self(Arc::new(Opened { context: device.0, raw: Sendable(raw), handle: *handle })))
    }

    /// What another process [opens](SharedEvent::open) the event by.
    pub fn handle(&self) -> EventHandle {
        self.0.handle
    }

    /// Records the event on `stream`, after all of this process's work on `buffer`, whichever stream that is on.
    /// To hand over several buffers, release each on the same stream.
    ///
    /// # Errors
    /// Fails in a capture, and if the stream is not of the event's device.
    #[doc(alias = "cuEventRecord")]
    pub fn release<'a, T: Element>(&self, stream: &Stream, buffer: impl Into<ViewMut<'a, T>>) -> Result<()> {
        // SAFETY: the event is kept alive, and is of the stream's context.
        self.submit(stream, buffer.into(), |raw| Ok(unsafe { sys::cuEventRecord(self.0.raw.0, raw) }?))
    }

    /// Makes all of this process's later work on `buffer` wait for the latest release. One that is yet to
    /// be made is not waited for, so call this after the other process has said that it made one.
    ///
    /// # Errors
    /// As for [`SharedEvent::release`].
    #[doc(alias = "cuStreamWaitEvent")]
    pub fn acquire<'a, T: Element>(&self, stream: &Stream, buffer: impl Into<ViewMut<'a, T>>) -> Result<()> {
        // SAFETY: the event is kept alive.
        self.submit(stream, buffer.into(), |raw| Ok(unsafe { sys::cuStreamWaitEvent(raw, self.0.raw.0, 0) }?))
    }

    fn submit<T: Element>(
        &self,
        stream: &Stream,
        buffer: ViewMut<'_, T>,
        work: impl FnOnce(sys::CUstream) -> Result<()>,
    ) -> Result<()> {
        hand_over(stream, "a shared event", self.0.context, &self.0, buffer, work)
    }
}

impl fmt::Debug for SharedEvent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("SharedEvent").field("raw", &self.0.raw.0).finish()
    }
}
