//! Devices and contexts.

use std::collections::{BTreeMap, BTreeSet};
use std::ffi::c_int;

use super::memory::Backing;
use super::stream::StreamKind;
use super::{Caller, Error, Id, Resource, Result, World, require, status};

pub(crate) struct Device {
    /// The primary context keeps its handle across resets.
    pub(crate) primary: Id,
    pub(crate) retains: u64,
    pub(crate) primary_flags: u32,
    /// Keeps the accounts of graphs' allocations. The program never gets it.
    pub(crate) graph_pool: Id,
    pools: BTreeMap<Backing, Pools>,
}

/// The pools of one kind of memory in one place.
#[derive(Clone, Copy)]
pub(crate) struct Pools {
    pub(crate) default: Id,
    pub(crate) current: Id,
}

pub(crate) struct Context {
    pub(crate) device: usize,
    pub(crate) flags: u32,
    pub(crate) legacy_stream: Id,
    /// A bit for each device whose memory its kernels may touch.
    pub(crate) reach: u64,
    pub(crate) limits: BTreeMap<u32, usize>,
    /// Its streams with work that the host has not seen finish.
    pub(crate) unseen: BTreeSet<Id>,
    /// The modules that libraries have in it.
    pub(crate) library_modules: BTreeSet<Id>,
}

impl World {
    pub(super) fn new_device(&mut self, device: usize) -> Device {
        let primary = self.new_id();
        let pool = self.new_id();
        self.memory.create_pool(pool, Backing::Device, device, 0);
        drop(self.memory.set_release_threshold(pool, u64::MAX));
        Device { primary, retains: 0, primary_flags: 0, graph_pool: pool, pools: BTreeMap::new() }
    }

    pub(crate) fn pools_of(&mut self, backing: Backing, device: usize) -> &mut Pools {
        let is_new = !self.devices[device].pools.contains_key(&backing);
        let id = if is_new { self.new_id() } else { Id::NULL };
        self.devices[device].pools.entry(backing).or_insert_with(|| {
            self.memory.create_pool(id, backing, device, 0);
            Pools { default: id, current: id }
        })
    }

    /// Makes a pool the current one of its place.
    pub(crate) fn choose_pool(&mut self, place: (Backing, usize), id: Id) -> Result {
        let pool = self.memory.pool(id)?;
        require((pool.backing, pool.device) == place)?;
        self.pools_of(place.0, place.1).current = id;
        Ok(())
    }

    pub(crate) fn device_index(&self, ordinal: c_int) -> Result<usize> {
        let index = usize::try_from(ordinal).ok().filter(|&index| index < self.devices.len());
        Ok(index.ok_or(status::INVALID_DEVICE)?)
    }

    pub(crate) fn device(&mut self, ordinal: c_int) -> Result<&mut Device> {
        let index = self.device_index(ordinal)?;
        Ok(&mut self.devices[index])
    }

    pub(crate) fn context(&mut self, id: Id) -> Result<&mut Context> {
        let missing = if id == Id::NULL { status::INVALID_CONTEXT } else { status::CONTEXT_IS_DESTROYED };
        Ok(self.contexts.find_mut(id).ok_or(missing)?)
    }

    /// The current context, which must be alive.
    pub(crate) fn current(&mut self) -> Result<Id> {
        self.context(Caller::context()).map(|_| Caller::context())
    }

    pub(crate) fn current_device(&mut self) -> Result<usize> {
        Ok(self.context(Caller::context())?.device)
    }

    pub(crate) fn create_context(&mut self, id: Id, device: usize, flags: u32) {
        let legacy_stream = self.create_stream(id, StreamKind::Legacy, 0);
        let (limits, unseen, library_modules) = Default::default();
        self.contexts.insert(
            id,
            Context { device, flags, legacy_stream, reach: 1 << device, limits, unseen, library_modules },
        );
    }

    /// Destroys a context whose work has finished, with all that it owns.
    pub(crate) fn destroy_context(&mut self, id: Id) -> Result {
        self.report_leaks(Some(id));
        for (resource, key) in self.ledger.in_context(id) {
            self.ledger.remove(resource, key);
            match resource {
                Resource::Stream => self.retire_stream(Id(key)),
                Resource::Event => drop(self.events.remove(Id(key))),
                Resource::Executable => drop(self.executables.remove(Id(key))),
                Resource::External => drop(self.externals.remove(Id(key))),
                Resource::Module => self.remove_module(Id(key)),
                Resource::Array | Resource::Texture => {
                    let _ = (self.arrays.remove(Id(key)), self.textures.remove(Id(key)));
                    self.memory.release(key);
                }
                Resource::Allocation | Resource::HostAllocation => self.memory.release(key),
                _ => {}
            }
        }
        let context = self.contexts.remove(id)?;
        context.library_modules.into_iter().for_each(|module| self.remove_module(module));
        let mut streams = vec![context.legacy_stream];
        streams.extend(self.callers.values_mut().filter_map(|caller| caller.default_streams.remove(&id)));
        streams.into_iter().for_each(|stream| self.retire_stream(stream));
        Ok(())
    }

    /// Fails, with a report, unless two objects belong to one context.
    pub(crate) fn same_context(&self, first: (&str, Id), second: (&str, Id)) -> Result {
        if first.1 == second.1 {
            return Ok(());
        }
        let place = |id| match self.contexts.find(id) {
            Some(context) => format!("context {id} on device {}", context.device),
            None => "no live context".into(),
        };
        let message = format!("{} has {}, but {} has {}", first.0, place(first.1), second.0, place(second.1));
        Err(Error::wrong_context(status::INVALID_HANDLE, message))
    }
}
