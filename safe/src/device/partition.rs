//! Sets of a device's multiprocessors, which the driver calls green contexts.

use std::collections::HashMap;
use std::{fmt, ptr};

use cuprous_cuda_sys::driver as sys;

use super::{Context, Device};
use crate::sync::{Lock, Sendable};
use crate::{Error, ErrorKind, Priority, Result, Stream};

/// Some of a device's multiprocessors. The kernels of its [streams](Partition::stream) are kept to those, so a short
/// kernel in one partition need not wait for room beside a long one in another. The driver does not promise that they run
/// at once. Once a module launches from the device, all partitions may also share two more multiprocessors.
///
/// Buffers, kernels and ordering are the device's, as on any other stream. Handles are free to copy.
///
/// ```
/// # cuprous_sim::install()?;
/// let gpu = cuprous::Device::new(0)?;
/// let partitions = gpu.partition(1, 2)?; // one small part, and the rest
/// assert!(partitions[0].multiprocessors() >= 2);
///
/// let x = partitions[0].stream()?.full(2, 7u32)?;
/// assert_eq!(partitions[1].stream()?.download(&x)?, [7, 7]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy)]
#[doc(alias = "green context", alias = "CUgreenCtx")]
pub struct Partition(&'static Green);

struct Green {
    context: &'static Context,
    raw: Sendable<sys::CUgreenCtx>,
    multiprocessors: usize,
}

/// A device's partitions, by the number of equal parts and the size of each. Like the device's context, they are never
/// destroyed: a graph that was captured on one needs it, wherever that graph has gone.
#[derive(Default)]
struct Splits(Lock<HashMap<(usize, u32), Vec<Partition>>>);

impl Device {
    /// Splits the device into `parts` equal partitions of at least `multiprocessors` each, followed by one of all the
    /// rest if there are any. Asking again gives the same ones. Those of different splits overlap, and ordinary streams
    /// still use the whole device.
    ///
    /// The driver rounds a partition up, to a multiple of 8 on compute capability 9.0.
    ///
    /// # Errors
    /// Fails if there is no room for so many. It needs a primary context and a driver for CUDA 12.5, and fails as
    /// [`Device::between_captures`] does.
    #[doc(alias = "cuGreenCtxCreate", alias = "cuDevSmResourceSplitByCount")]
    pub fn partition(&self, parts: usize, multiprocessors: usize) -> Result<Vec<Partition>> {
        let _current = self.enter()?;
        if !self.0.primary {
            return Err(Error::new(ErrorKind::Unsupported, "only a primary context can be partitioned"));
        }
        let resources = split(self.0, parts, multiprocessors)?;
        let key = (parts, count(&resources[0]));
        let splits = self.local(|| Ok(Splits::default()))?;
        if let Some(known) = splits.0.lock().get(&key) {
            return Ok(known.clone());
        }
        let create = |resource| self.retry_if_out_of_memory(|| Green::new(self.0, resource));
        let made: Vec<_> = self.between_captures(|| resources.into_iter().map(create).collect())?;
        let mut splits = splits.0.lock();
        let keep = |green| Partition(Box::leak(Box::new(green)));
        Ok(splits.entry(key).or_insert_with(|| made.into_iter().map(keep).collect()).clone())
    }
}

fn count(resource: &sys::CUdevResource) -> u32 {
    // SAFETY: the resource was zeroed, and every member of the union is plain data.
    unsafe { resource.__bindgen_anon_1.sm.smCount }
}

/// The `parts` equal sets of multiprocessors, and then any rest.
fn split(context: &Context, parts: usize, least: usize) -> Result<Vec<sys::CUdevResource>> {
    let total = context.limits.multiprocessors as usize;
    let no_room = || {
        Error::invalid(format!(
            "a device of {total} multiprocessors cannot have {parts} partitions of at least {least}"
        ))
    };
    if !(1..=total).contains(&parts.saturating_mul(least)) {
        return Err(no_room());
    }
    let mut whole = sys::CUdevResource::default();
    let mut rest = sys::CUdevResource::default();
    let mut sets = vec![sys::CUdevResource::default(); parts];
    let mut made = parts as u32;
    let kind = sys::CUdevResourceType::CU_DEV_RESOURCE_TYPE_SM;
    // SAFETY: the outputs are writable, and `sets` has room for as many as `made` says.
    unsafe {
        sys::cuDeviceGetDevResource(context.device, &mut whole, kind)?;
        sys::cuDevSmResourceSplitByCount(sets.as_mut_ptr(), &mut made, &whole, &mut rest, 0, least as u32)?;
    }
    if made as usize != parts {
        return Err(no_room().context(format_args!("after rounding, only {made} fit")));
    }
    sets.extend(Some(rest).filter(|rest| count(rest) > 0));
    Ok(sets)
}

impl Green {
    fn new(context: &'static Context, mut resource: sys::CUdevResource) -> Result<Self> {
        let mut description = ptr::null_mut();
        let mut raw = ptr::null_mut();
        let flags = sys::CUgreenCtxCreate_flags::CU_GREEN_CTX_DEFAULT_STREAM.0;
        // SAFETY: the outputs are writable, and the one resource came from splitting this device.
        unsafe {
            sys::cuDevResourceGenerateDesc(&mut description, &mut resource, 1)?;
            sys::cuGreenCtxCreate(&mut raw, description, context.device, flags)?;
        }
        Ok(Self { context, raw: Sendable(raw), multiprocessors: count(&resource) as usize })
    }
}

impl Drop for Green {
    fn drop(&mut self) {
        let raw = self.raw;
        // SAFETY: only one that never became a partition is dropped, so it has no streams.
        self.context.defer(Box::new(move || Ok(unsafe { sys::cuGreenCtxDestroy(raw.get()) }?)));
    }
}

impl Partition {
    /// Creates a stream whose kernels run on this partition. So do those of its forks, and of a graph that is captured
    /// on it, whichever stream replays that.
    #[doc(alias = "cuGreenCtxStreamCreate")]
    pub fn stream(&self) -> Result<Stream> {
        self.stream_with_priority(Priority::NORMAL)
    }

    /// Creates such a stream with a priority, or the device's highest if that is lower.
    pub fn stream_with_priority(&self, priority: Priority) -> Result<Stream> {
        self.device().stream_in(Some(*self), priority)
    }

    /// How many multiprocessors it has.
    pub fn multiprocessors(&self) -> usize {
        self.0.multiprocessors
    }

    /// The device that it is a part of.
    pub fn device(&self) -> Device {
        Device(self.0.context)
    }

    /// The driver's handle, for other CUDA code. It must not be destroyed.
    pub fn as_raw(&self) -> sys::CUgreenCtx {
        self.0.raw.0
    }

    /// The context that the driver counts its kernels to. It is not the device's.
    pub(crate) fn own_context(&self) -> Result<sys::CUcontext> {
        let mut context = ptr::null_mut();
        // SAFETY: a partition is never destroyed, and `context` is writable.
        unsafe { sys::cuCtxFromGreenCtx(&mut context, self.as_raw()) }?;
        Ok(context)
    }
}

impl PartialEq for Partition {
    fn eq(&self, other: &Self) -> bool {
        ptr::eq(self.0, other.0)
    }
}

impl Eq for Partition {}

impl fmt::Debug for Partition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Partition")
            .field("device", &self.0.context.ordinal)
            .field("multiprocessors", &self.0.multiprocessors)
            .finish()
    }
}
