//! A range of addresses that gets memory behind it as it is needed.

use std::mem;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Weak};

use cuprous_cuda_sys::driver as sys;

use super::allocator::place;
use super::{Allocation, Backing, Memory, peer};
use crate::device::{Context, thread};
use crate::sync::Lock;
use crate::{Attribute, Device, Error, ErrorKind, Result};

/// Addresses, and the memory behind the first of them. It is dropped after the work on that memory.
pub(crate) struct Reservation {
    context: &'static Context,
    address: u64,
    bytes: usize,
    granule: usize,
    /// The other devices that can address it, unless it has whatever peers the device's streams have.
    peers: Option<u64>,
    /// Where each mapping ends, as an offset.
    ends: Lock<Vec<usize>>,
}

/// A context's reservations that stand in for memory from its streams.
#[derive(Default)]
pub(super) struct Reservations {
    all: Lock<Vec<Weak<Reservation>>>,
    /// The peers that have access, or are being given it.
    peers: AtomicU64,
}

impl Reservations {
    fn alive(&self) -> Vec<Arc<Reservation>> {
        self.all.lock().iter().filter_map(Weak::upgrade).collect()
    }

    pub(super) fn mapped_bytes(&self) -> usize {
        self.alive().iter().map(|reservation| reservation.mapped()).sum()
    }

    pub(super) fn open_to(&self, peer: &Context) -> Result<()> {
        self.peers.fetch_or(peer::bit(peer), Ordering::SeqCst);
        self.alive().iter().try_for_each(|reservation| reservation.grant(0, reservation.mapped()))
    }
}

fn properties(context: &Context) -> sys::CUmemAllocationProp {
    let type_ = sys::CUmemAllocationType::CU_MEM_ALLOCATION_TYPE_PINNED;
    sys::CUmemAllocationProp { type_, location: place(context), ..Default::default() }
}

impl Reservation {
    pub(super) fn check_support(device: Device) -> Result<()> {
        if device.attribute(Attribute::VIRTUAL_MEMORY)? != 0 {
            return Ok(());
        }
        let message = format!("device {} cannot map virtual memory; use a plain buffer", device.ordinal());
        Err(Error::new(ErrorKind::Unsupported, message))
    }

    /// For the device's peers of the moment.
    pub(super) fn new(context: &'static Context, bytes: usize) -> Result<Arc<Self>> {
        Self::reserve(context, bytes, Some(context.peers.bits()))
    }

    /// One that counts as memory from the device's streams, in its figures and for its peers.
    pub(crate) fn for_streams(device: Device, bytes: usize) -> Result<Arc<Self>> {
        Self::check_support(device)?;
        let reservation = Self::reserve(device.0, bytes, None)?;
        let mut all = device.0.allocator.reservations.all.lock();
        all.retain(|other| other.strong_count() > 0);
        all.push(Arc::downgrade(&reservation));
        Ok(reservation)
    }

    fn reserve(context: &'static Context, bytes: usize, peers: Option<u64>) -> Result<Arc<Self>> {
        let _current = context.enter()?;
        let mut granule = 0;
        let mut address = 0;
        let smallest = sys::CUmemAllocationGranularity_flags::CU_MEM_ALLOC_GRANULARITY_MINIMUM;
        // SAFETY: `granule` is writable and the properties are initialised.
        unsafe { sys::cuMemGetAllocationGranularity(&mut granule, &properties(context), smallest) }?;
        let granule = granule.max(1);
        let bytes = bytes.next_multiple_of(granule);
        // SAFETY: `address` is writable.
        unsafe { sys::cuMemAddressReserve(&mut address, bytes, granule, 0, 0) }.map_err(|error| {
            Error::from(error).context(format_args!("reserving {bytes} bytes of addresses"))
        })?;
        Ok(Arc::new(Self { context, address, bytes, granule, peers, ends: Lock::default() }))
    }

    /// The allocation that is the whole range. Call it once, and let no view reach past what is mapped.
    pub(crate) fn memory(self: &Arc<Self>) -> Memory {
        // SAFETY: the range is this reservation's alone, and what is mapped stays so until it drops.
        let mut allocation =
            unsafe { Allocation::new(self.context, self.address, self.bytes, Backing::Owner(self.clone())) };
        allocation.peers = self.peers;
        Memory::new(allocation)
    }

    fn mapped(&self) -> usize {
        self.ends.lock().last().copied().unwrap_or(0)
    }

    fn peers(&self) -> u64 {
        self.peers.unwrap_or_else(|| self.context.allocator.reservations.peers.load(Ordering::SeqCst))
    }

    /// Lets the device and its peers use whole mappings from one offset to another.
    fn grant(&self, start: usize, end: usize) -> Result<()> {
        if start == end {
            return Ok(());
        }
        let own = peer::grant(place(self.context));
        let grants: Vec<_> = peer::grants(self.context, self.peers()).chain([own]).collect();
        // SAFETY: the range is mapped, and the list has the length given.
        Ok(unsafe {
            sys::cuMemSetAccess(self.address + start as u64, end - start, grants.as_ptr(), grants.len())
        }?)
    }

    /// Puts memory behind the first `bytes`, which are within the reservation, and says how many have it then.
    /// One thread calls this at a time.
    pub(crate) fn map_up_to(&self, bytes: usize) -> Result<usize> {
        thread::check()?;
        let start = self.mapped();
        let end = bytes.next_multiple_of(self.granule);
        if end <= start {
            return Ok(start);
        }
        let _current = self.context.enter()?;
        let unshared = sys::CUmemAllocationHandleType::CU_MEM_HANDLE_TYPE_NONE;
        self.append(&Physical::new(self.context, end - start, unshared)?, end)?;
        Ok(end)
    }

    /// Maps `physical` from where the last mapping ends up to `end`, which is within the reservation. The context must
    /// be current, and one thread calls this at a time.
    pub(super) fn append(&self, physical: &Physical, end: usize) -> Result<()> {
        let context = self.context;
        let start = self.mapped();
        let address = self.address + start as u64;
        let size = end - start;
        let peers = self.peers();
        let report = |error| context.report(Error::from(error));
        // SAFETY: the range is reserved and unmapped, so no work uses it. A mapping keeps its memory alive.
        unsafe {
            sys::cuMemMap(address, size, 0, physical.raw, 0)?;
            self.grant(start, end).inspect_err(|_| sys::cuMemUnmap(address, size).unwrap_or_else(report))?;
        }
        self.ends.lock().push(end);
        context.guard(address);
        // A peer that came meanwhile did not see this mapping.
        if self.peers() != peers {
            self.grant(start, end)?;
        }
        Ok(())
    }

    /// The size of the whole range.
    #[cfg(unix)]
    pub(super) fn bytes(&self) -> usize {
        self.bytes
    }
}

/// A handle to memory that has no address yet.
pub(super) struct Physical {
    pub(super) context: &'static Context,
    pub(super) raw: sys::CUmemGenericAllocationHandle,
}

impl Physical {
    /// `context` must be current.
    pub(super) fn new(
        context: &'static Context,
        bytes: usize,
        sharing: sys::CUmemAllocationHandleType,
    ) -> Result<Self> {
        let properties = sys::CUmemAllocationProp { requestedHandleTypes: sharing, ..properties(context) };
        let mut raw = 0;
        context.sweep();
        // SAFETY: `raw` is writable and the properties are initialised.
        let create = || Ok(unsafe { sys::cuMemCreate(&mut raw, bytes, &properties, 0) }?);
        Device(context).retry_if_out_of_memory(create)?;
        Ok(Self { context, raw })
    }
}

impl Drop for Physical {
    fn drop(&mut self) {
        let raw = self.raw;
        // SAFETY: this is the handle's only owner, and mappings keep the memory alive without it.
        self.context.release(move || Ok(unsafe { sys::cuMemRelease(raw) }?));
    }
}

impl Drop for Reservation {
    fn drop(&mut self) {
        let address = self.address;
        let bytes = self.bytes;
        let ends = mem::take(self.ends.get_mut());
        self.context.release(move || {
            let mut start = 0;
            for end in ends {
                // SAFETY: this is one whole mapping, and the work on it has finished.
                unsafe { sys::cuMemUnmap(address + start as u64, end - start) }?;
                start = end;
            }
            // SAFETY: this is the whole reservation, and nothing is mapped in it.
            Ok(unsafe { sys::cuMemAddressFree(address, bytes) }?)
        });
    }
}
