//! Making, borrowing and dropping live streams.

use std::ops::RangeInclusive;
use std::sync::Arc;
use std::{mem, ptr};

use cuprous_cuda_sys::driver as sys;

use super::captors::Captors;
use super::{Inner, Kind, Stream};
use crate::device::{Context, thread};
use crate::order::{Keep, Timeline};
use crate::sync::{Locals, Sendable};
use crate::{Device, Error, Partition, Result};

/// How urgent a stream's kernels are. A block that is already running is never interrupted.
///
/// Level 0 is the ordinary one, and higher levels are more urgent, which is the reverse of the driver's sign.
///
/// ```
/// # cuprous_sim::install()?;
/// use cuprous::{Device, Priority};
///
/// let gpu = Device::new(0)?;
/// let urgent = gpu.stream_with_priority(Priority::HIGHEST)?;
/// assert_eq!(urgent.priority()?, *gpu.priorities()?.end());
/// assert!(urgent.priority()? > gpu.stream()?.priority()?);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Priority(pub u8);

impl Priority {
    /// The priority of [`Device::stream`].
    pub const NORMAL: Self = Self(0);
    /// The most urgent that the device has.
    pub const HIGHEST: Self = Self(u8::MAX);
}

pub(super) struct Live {
    pub(super) timeline: &'static Timeline,
    pub(super) locals: Locals,
    pub(super) captors: Captors,
    partition: Option<Partition>,
    /// Keeps the driver's stream alive.
    owner: Option<Keep>,
}

impl Drop for Live {
    fn drop(&mut self) {
        let timeline = self.timeline;
        let owner = self.owner.take();
        timeline.context.release(move || {
            let closed = timeline.context.timelines.close(timeline);
            if closed.is_err() {
                // The timeline may yet record an event on the stream.
                mem::forget(owner);
            }
            closed
        });
    }
}

/// A stream that we created.
struct Owned(&'static Context, Sendable<sys::CUstream>);

impl Drop for Owned {
    fn drop(&mut self) {
        let raw = self.1;
        // SAFETY: this is the only owner, and the driver lets pending work finish.
        self.0.release(move || Ok(unsafe { sys::cuStreamDestroy_v2(raw.get()) }?));
    }
}

impl Stream {
    pub(crate) fn create(context: &'static Context, priority: i32) -> Result<Self> {
        Self::create_in(context, None, priority)
    }

    fn create_in(context: &'static Context, partition: Option<Partition>, priority: i32) -> Result<Self> {
        let _current = context.enter()?;
        let mut raw = ptr::null_mut();
        let flags = sys::CUstream_flags::CU_STREAM_NON_BLOCKING.0;
        // SAFETY: `raw` is writable, and a partition is never destroyed. The driver clamps the priority.
        unsafe {
            match partition {
                Some(partition) => sys::cuGreenCtxStreamCreate(&mut raw, partition.as_raw(), flags, priority),
                None => sys::cuStreamCreateWithPriority(&mut raw, flags, priority),
            }
        }?;
        Self::open(context, raw, partition, Arc::new(Owned(context, Sendable(raw))))
    }

    fn open(
        context: &'static Context,
        raw: sys::CUstream,
        partition: Option<Partition>,
        owner: Keep,
    ) -> Result<Self> {
        let live = Live {
            timeline: context.timelines.open(context, raw)?,
            locals: Locals::default(),
            captors: Captors::default(),
            partition,
            owner: Some(owner),
        };
        Ok(Self(Arc::new(Inner { context, raw: Sendable(raw), kind: Kind::Live(live) })))
    }

    /// Works on a stream that other code made. Null is the context's legacy default stream.
    ///
    /// `owner` is dropped when the handle is no longer needed, which is when the last clone of the result
    /// drops, or later if that was inside a callback. Give it the job of destroying the stream to adopt
    /// the stream, or pass `()` to borrow it.
    ///
    /// `CU_STREAM_PER_THREAD` is a different stream on each thread, so it gives the legacy default stream, which
    /// the driver orders with all of them. Work on the result follows what every thread has put on its own so far,
    /// and comes before what any puts there later.
    ///
    /// ```
    /// # cuprous_sim::install()?;
    /// use cuprous::{Device, Stream};
    ///
    /// let gpu = Device::new(0)?;
    /// // SAFETY: the legacy default stream is always alive, and nothing is captured.
    /// let legacy = unsafe { Stream::from_raw(&gpu, std::ptr::null_mut(), ()) }?;
    /// let x = legacy.full(2, 7u32)?;
    /// assert_eq!(gpu.stream()?.download(&x)?, [7, 7]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// A stream of another context is refused.
    ///
    /// # Safety
    /// `raw` is a live stream until `owner` is dropped, and other code does not capture it meanwhile. For either
    /// default stream, it captures no stream that the legacy one waits for.
    pub unsafe fn from_raw(
        device: &Device,
        raw: sys::CUstream,
        owner: impl Send + Sync + 'static,
    ) -> Result<Self> {
        let raw = on_any_thread(raw);
        let _current = device.enter()?;
        let mut context = ptr::null_mut();
        // SAFETY: the caller vouches for `raw`, and `context` is writable.
        unsafe { sys::cuStreamGetCtx(raw, &mut context) }?;
        if context != device.as_raw() {
            return Err(Error::invalid(
                "the stream belongs to another context; open that with `Device::from_raw`",
            ));
        }
        let owner: Keep = Arc::new(owner);
        device.retry_if_out_of_memory(|| Self::open(device.0, raw, None, owner.clone()))
    }

    /// The stream's priority, as the device has clamped it.
    #[doc(alias = "cuStreamGetPriority")]
    pub fn priority(&self) -> Result<Priority> {
        let _current = self.0.context.enter()?;
        let mut priority = 0;
        // SAFETY: the stream is alive and `priority` is writable.
        unsafe { sys::cuStreamGetPriority(self.live("reading the priority")?.1, &mut priority) }?;
        Ok(level(priority))
    }

    /// The part of the device that the stream's kernels are kept to, if it came from one.
    #[doc(alias = "cuStreamGetGreenCtx")]
    pub fn partition(&self) -> Option<Partition> {
        match &self.0.kind {
            Kind::Live(live) => live.partition,
            Kind::Capturing(branch) => branch.recording.stream.partition(),
        }
    }
}

/// A handle that means the same on every thread, for a stream that is ordered with `raw` both ways.
pub(crate) fn on_any_thread(raw: sys::CUstream) -> sys::CUstream {
    if raw == sys::CU_STREAM_PER_THREAD { sys::CU_STREAM_LEGACY } else { raw }
}

fn level(raw: i32) -> Priority {
    Priority(raw.saturating_neg().clamp(0, u8::MAX.into()) as u8)
}

impl Device {
    /// Creates a stream. It does not wait for the legacy default stream, nor that for it.
    #[doc(alias = "cuStreamCreate")]
    pub fn stream(&self) -> Result<Stream> {
        self.stream_with_priority(Priority::NORMAL)
    }

    /// Creates a stream with a priority, or the device's highest if that is lower.
    #[doc(alias = "cuStreamCreateWithPriority")]
    pub fn stream_with_priority(&self, priority: Priority) -> Result<Stream> {
        self.stream_in(None, priority)
    }

    /// `partition` is of this device.
    pub(crate) fn stream_in(&self, partition: Option<Partition>, priority: Priority) -> Result<Stream> {
        self.retry_if_out_of_memory(|| Stream::create_in(self.0, partition, -i32::from(priority.0)))
    }

    /// The priorities that the device tells apart.
    #[doc(alias = "cuCtxGetStreamPriorityRange")]
    pub fn priorities(&self) -> Result<RangeInclusive<Priority>> {
        let _current = self.enter()?;
        let mut least = 0;
        let mut greatest = 0;
        // SAFETY: both outputs are writable.
        unsafe { sys::cuCtxGetStreamPriorityRange(&mut least, &mut greatest) }?;
        Ok(level(least)..=level(greatest))
    }
}

impl Device {
    pub(crate) fn setup_stream(&self) -> Result<&'static Stream> {
        thread::check()?;
        self.retry_if_out_of_memory(|| self.0.setup.get_or_try_init(|| Stream::create(self.0, 0)))
    }

    pub(crate) fn is_setup_stream(&self, stream: &Stream) -> bool {
        self.0.setup.get().is_some_and(|setup| setup.as_raw() == stream.as_raw())
    }
}
