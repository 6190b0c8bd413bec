//! The address space, and what lies behind it.
//!
//! A [`Region`] is a range of addresses that shows part of a block. A block has the bytes (`storage`) and
//! their history (`shadow`). Operations reach both only through a [`Session`].
//!
//! What must stay true: device addresses lie above every host address, are never reused, and have a wide
//! gap between allocations.

mod advice;
mod declared;
mod gaps;
mod graph;
mod pool;
mod reuse;
mod session;
mod shadow;
mod storage;
mod virtual_memory;

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::fmt;

use cuprous_cuda_sys::driver::CU_MEMHOSTREGISTER_READ_ONLY;
use slab::Slab;

pub(crate) use advice::{Advice, Location};
pub(crate) use declared::{Declaration, Declared};
pub(crate) use pool::{Backing, Pool};
pub(crate) use session::{Session, Violation};
pub(crate) use shadow::{Mode, Origin};
pub(crate) use storage::Storage;
pub(crate) use virtual_memory::GRANULARITY;

use super::stream::Point;
use super::{Error, Id, Place, Result, Table, status};
use crate::{Report, ReportKind};

/// The lowest device address. The host faults on these, as it does on a GPU's.
const DEVICE_SPACE: u64 = 1 << 60;
const DEVICE_SPACE_END: u64 = 0xC000_0000_0000_0000;
const GAP: u64 = 1 << 20;
const ALIGNMENT: u64 = 512;
/// How many freed allocations can still be named in a report.
const FREED_KEPT: usize = 4096;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Kind {
    Device,
    Pooled(Id),
    /// From a pool of pinned or managed memory.
    HostPooled {
        pool: Id,
        managed: bool,
    },
    /// A module's variable.
    Variable {
        managed: bool,
    },
    /// An array's texels, or the descriptor of a texture or surface object.
    Opaque,
    Managed,
    Pinned {
        flags: u32,
    },
    Registered {
        flags: u32,
    },
    /// A bit for each device that may read it, and for each that may write it.
    Mapped {
        readers: u64,
        writers: u64,
    },
}

#[derive(Clone)]
pub(crate) struct Region {
    pub(crate) start: u64,
    pub(crate) len: u64,
    pub(crate) kind: Kind,
    pub(crate) device: usize,
    pub(crate) context: Id,
    pub(crate) serial: u64,
    /// Where a stream-ordered allocation begins to exist, and at which step of a graph.
    pub(crate) born: Option<(Point, u64)>,
    /// Set while a graph keeps its addresses.
    tenure: Option<graph::Tenure>,
    /// The host's time from which the safe layer's submissions must declare their use of it.
    guarded_since: Option<u64>,
    call: &'static str,
    block: usize,
    offset: u64,
}

impl Region {
    pub(crate) fn end(&self) -> u64 {
        self.start + self.len
    }

    pub(crate) fn is_pinned(&self) -> bool {
        matches!(
            self.kind,
            Kind::Pinned { .. } | Kind::Registered { .. } | Kind::HostPooled { managed: false, .. }
        )
    }

    pub(crate) fn is_managed(&self) -> bool {
        matches!(
            self.kind,
            Kind::Managed | Kind::Variable { managed: true } | Kind::HostPooled { managed: true, .. }
        )
    }

    pub(crate) fn pool(&self) -> Option<Id> {
        if let Kind::Pooled(pool) | Kind::HostPooled { pool, .. } = self.kind { Some(pool) } else { None }
    }

    pub(crate) fn report(&self, kind: ReportKind, message: String) -> Report {
        Report { allocation: Some(self.start..self.end()), ..Report::new(kind, message) }
    }
}

impl fmt::Display for Region {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "allocation {:#x} ({} bytes, from {}", self.start, self.len, self.call)?;
        if self.is_pinned() { f.write_str(")") } else { write!(f, " on device {})", self.device) }
    }
}

struct Block {
    storage: Storage,
    shadow: shadow::Shadow,
    advice: advice::Pages,
    reuses: reuse::Reuses,
    /// How many regions and handles keep it.
    holders: usize,
    device: usize,
    /// The bytes of the device's memory that it takes, apart from any pool.
    charge: u64,
}

pub(crate) struct Memory {
    /// The bytes of memory on each device.
    pub(crate) capacity: u64,
    pub(crate) pools: Table<Pool>,
    used: [u64; 64],
    regions: BTreeMap<u64, Region>,
    blocks: Slab<Block>,
    freed: VecDeque<Region>,
    /// Pools that may hold more than their release threshold.
    swollen: BTreeSet<Id>,
    reservations: BTreeMap<u64, u64>,
    physical: Table<virtual_memory::Physical>,
    next_address: u64,
    next_serial: u64,
}

impl Memory {
    pub(super) fn new() -> Self {
        Self {
            capacity: 0,
            pools: Table::new("memory pool"),
            used: [0; 64],
            regions: BTreeMap::new(),
            blocks: Slab::new(),
            freed: VecDeque::new(),
            swollen: BTreeSet::new(),
            reservations: BTreeMap::new(),
            physical: Table::new("physical allocation"),
            next_address: DEVICE_SPACE,
            next_serial: 0,
        }
    }

    pub(crate) fn free_bytes(&self, device: usize) -> u64 {
        self.capacity.saturating_sub(self.used[device])
    }

    pub(crate) fn region(&self, address: u64) -> Option<&Region> {
        let (_, region) = self.regions.range(..=address).next_back()?;
        (address < region.end()).then_some(region)
    }

    pub(crate) fn overlaps(&self, start: u64, len: u64) -> bool {
        self.regions
            .range(..start.saturating_add(len))
            .next_back()
            .is_some_and(|(_, last)| last.end() > start)
    }

    /// Whether `address` can only be meant for the device.
    pub(crate) fn is_device_address(address: u64) -> bool {
        address >= DEVICE_SPACE
    }

    /// Allocates memory of any kind that is not mapped or registered, and returns its address.
    pub(crate) fn allocate(&mut self, kind: Kind, len: u64, device: usize, context: Id) -> Result<u64> {
        let rounded = len.checked_next_multiple_of(ALIGNMENT).ok_or(status::OUT_OF_MEMORY)?;
        let (storage, charge) = match kind {
            Kind::Managed | Kind::Pinned { .. } | Kind::Variable { managed: true } => {
                (Storage::host(len as usize).ok_or(status::OUT_OF_MEMORY)?, 0)
            }
            Kind::HostPooled { pool, .. } => {
                let storage = Storage::host(len as usize).ok_or(status::OUT_OF_MEMORY)?;
                self.take_from_pool(pool, len)?;
                (storage, 0)
            }
            Kind::Pooled(pool) => {
                self.take_from_pool(pool, len)?;
                (Storage::device(len as usize), 0)
            }
            _ => {
                self.charge(device, rounded)?;
                (Storage::device(len as usize), rounded)
            }
        };
        let start = match storage.host_address() {
            Some(address) => address,
            // A variable may ask for more alignment than an allocation has.
            None if matches!(kind, Kind::Variable { .. }) => self.take_addresses(len, GAP)?,
            None => self.take_addresses(len, ALIGNMENT)?,
        };
        let block = self.new_block(storage, device, charge);
        self.add_region(kind, start..start + len, context, block, 0);
        Ok(start)
    }

    /// Adopts the program's own memory.
    pub(crate) fn register(&mut self, storage: Storage, len: u64, flags: u32, device: usize, context: Id) {
        let start = storage.host_address().unwrap_or_default();
        let block = self.new_block(storage, device, 0);
        self.add_region(Kind::Registered { flags }, start..start + len, context, block, 0);
    }

    /// Gives another API's memory an address on the device.
    #[cfg(unix)]
    pub(crate) fn adopt(&mut self, storage: Storage, len: u64, device: usize, context: Id) -> Result<u64> {
        let start = self.take_addresses(len, ALIGNMENT)?;
        let block = self.new_block(storage, device, 0);
        self.add_region(Kind::Device, start..start + len, context, block, 0);
        Ok(start)
    }

    /// Sets a variable's first bytes, and zeroes the rest.
    pub(crate) fn initialise(&mut self, start: u64, bytes: &[u8]) {
        if let Some(region) = self.regions.get(&start) {
            let storage = &mut self.blocks[region.block].storage;
            storage.fill(0, region.len as usize, [0; 4]);
            storage.write(0, &bytes[..bytes.len().min(region.len as usize)]);
        }
    }

    pub(crate) fn set_born(&mut self, start: u64, born: Point) {
        self.regions.entry(start).and_modify(|region| region.born = Some((born, 0)));
    }

    /// Removes the region that starts at `start`, or only its bytes if a graph keeps its addresses.
    pub(crate) fn release(&mut self, start: u64) {
        if self.regions.get(&start).is_some_and(|region| region.tenure.is_some()) {
            return self.set_tenure(start, graph::Tenure::Absent);
        }
        let Some(region) = self.regions.remove(&start) else { return };
        self.drop_holder(region.block);
        if self.freed.len() == FREED_KEPT {
            self.freed.pop_front();
        }
        self.freed.push_back(region);
    }

    /// Checks, as a copy or fill is submitted, that its bytes lie in one allocation or in adjoining mappings.
    pub(crate) fn check_range(&self, start: u64, len: u64) -> Result {
        let end = start.saturating_add(len);
        let mut at = start;
        while let Some(region) = self.region(at) {
            if end <= region.end() {
                return Ok(());
            }
            at = region.end();
        }
        let report = self.explain_miss(at, format_args!("the {len}-byte range at {start:#x}"));
        Err(Error::bug(status::INVALID_VALUE, report))
    }

    /// Says why `what` found nothing at `address`.
    pub(crate) fn explain_miss(&self, address: u64, what: impl fmt::Display) -> Report {
        let gap = if Self::is_device_address(address) { GAP / 2 } else { 4096 };
        let below = self.regions.range(..=address).next_back().map(|(_, region)| region);
        let above = self.regions.range(address..).next().map(|(_, region)| region);
        if let Some(region) =
            self.freed.iter().rfind(|region| (region.start..region.end()).contains(&address))
        {
            region.report(ReportKind::UseAfterFree, format!("{what} is in {region}, which has been freed"))
        } else if let Some(region) = below.filter(|region| address - region.end() < gap) {
            let message =
                format!("{what} reaches offset {} of {region}, past its end", address - region.start);
            region.report(ReportKind::OutOfBounds, message)
        } else if let Some(region) = above.filter(|region| region.start - address < gap) {
            let message = format!("{what} is {} bytes before {region}", region.start - address);
            region.report(ReportKind::OutOfBounds, message)
        } else {
            Report::new(ReportKind::OutOfBounds, format!("{what} is in no live allocation"))
        }
    }

    /// Says why the program may not free `address` with this call.
    pub(crate) fn explain_bad_free(&self, address: u64, held: bool) -> Report {
        let live = self.region(address);
        match live.or_else(|| self.freed.iter().rfind(|region| region.start == address)) {
            Some(region) if region.start != address => {
                region.report(ReportKind::InvalidFree, format!("{address:#x} is not the start of {region}"))
            }
            Some(region)
                if live.is_none() || (!held && (region.kind == Kind::Device || region.pool().is_some())) =>
            {
                region.report(ReportKind::DoubleFree, format!("{region} has been freed already"))
            }
            Some(region) => region.report(ReportKind::InvalidFree, format!("this call cannot free {region}")),
            None => Report::new(ReportKind::InvalidFree, format!("no allocation starts at {address:#x}")),
        }
    }

    /// Whether a kernel on `device`, with peer access to the devices in `reach`, may read and write `region`.
    fn rights(&self, region: &Region, device: usize, reach: u64) -> (bool, bool) {
        let has = |mask: u64, device: usize| mask >> device & 1 == 1;
        let both = |allowed| (allowed, allowed);
        match region.kind {
            Kind::Device | Kind::Variable { managed: false } => both(has(reach, region.device)),
            Kind::Opaque => both(region.device == device),
            Kind::Pooled(pool) | Kind::HostPooled { pool, managed: false } => {
                both(self.pools.find(pool).is_none_or(|pool| has(pool.access, device)))
            }
            Kind::Mapped { readers, writers } => (has(readers, device), has(writers, device)),
            Kind::Registered { flags } => (true, flags & CU_MEMHOSTREGISTER_READ_ONLY == 0),
            Kind::Managed
            | Kind::Pinned { .. }
            | Kind::Variable { managed: true }
            | Kind::HostPooled { .. } => both(true),
        }
    }

    /// Refuses another device's pooled or mapped memory, unless it is open to `device`.
    pub(crate) fn check_open(&self, address: u64, device: usize) -> Result {
        let closed = |region: &&Region| {
            matches!(region.kind, Kind::Pooled(_) | Kind::Mapped { .. })
                && region.device != device
                && !self.rights(region, device, 0).0
        };
        self.region(address).filter(closed).map_or(Ok(()), |region| {
            let message = format!("{region} is closed to device {device}, so only a peer copy reaches it");
            Err(Error::bug(status::INVALID_VALUE, region.report(ReportKind::WrongContext, message)))
        })
    }

    fn charge(&mut self, device: usize, bytes: u64) -> Result {
        if bytes > self.free_bytes(device) {
            return Err(status::OUT_OF_MEMORY.into());
        }
        self.used[device] += bytes;
        Ok(())
    }

    fn take_addresses(&mut self, len: u64, alignment: u64) -> Result<u64> {
        let start = (self.next_address + GAP).checked_next_multiple_of(alignment);
        let end = start.and_then(|start| start.checked_add(len)).filter(|&end| end < DEVICE_SPACE_END);
        self.next_address = end.ok_or(status::OUT_OF_MEMORY)?;
        Ok(self.next_address - len)
    }

    fn new_block(&mut self, storage: Storage, device: usize, charge: u64) -> usize {
        self.blocks.insert(Block {
            storage,
            shadow: shadow::Shadow::default(),
            advice: advice::Pages::default(),
            reuses: Default::default(),
            holders: 0,
            device,
            charge,
        })
    }

    fn add_region(
        &mut self,
        kind: Kind,
        range: std::ops::Range<u64>,
        context: Id,
        block: usize,
        offset: u64,
    ) {
        self.blocks[block].holders += 1;
        self.next_serial += 1;
        let start = range.start;
        let len = range.end - range.start;
        let device = self.blocks[block].device;
        let serial = self.next_serial;
        let call = Place::call_name();
        let region = Region {
            start,
            len,
            kind,
            device,
            context,
            serial,
            born: None,
            tenure: None,
            guarded_since: None,
            call,
            block,
            offset,
        };
        self.regions.insert(start, region);
    }

    fn drop_holder(&mut self, block: usize) {
        self.blocks[block].holders -= 1;
        if self.blocks[block].holders == 0 {
            let block = self.blocks.remove(block);
            self.used[block.device] -= block.charge;
        }
    }
}
