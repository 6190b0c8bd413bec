//! The simulated machine: one [`World`] behind one lock.
//!
//! What must stay true:
//! - A handle or device address is never reused, so a stale one is always recognised.
//! - User code (a host callback) never runs under the lock.
//! - Whether two accesses race depends on the order that the program asked for, never on the schedule.
//! - A call's cost and the memory kept do not grow with the number of calls made before it.

pub(crate) mod blas;
mod caller;
mod context;
mod cubin;
mod error;
mod findings;
pub(crate) mod graph;
mod image;
mod ledger;
mod library;
mod logs;
pub(crate) mod memory;
mod module;
pub(crate) mod stream;
mod texture;
mod work;

use std::collections::BTreeMap;
use std::fmt;
use std::sync::{Arc, LazyLock};

use parking_lot::{Mutex, MutexGuard};
use rustc_hash::FxHashMap;

pub(crate) use caller::{Caller, Injection, Place, ThreadId, Victims, forked, inside_driver, watch_process};
pub(crate) use error::{Error, Result, require, status};
pub(crate) use findings::{lacks, print, print_once};
pub(crate) use image::{Image, Refusal};
pub(crate) use ledger::Resource;
pub(crate) use library::Link;
pub(crate) use logs::Logs;
pub(crate) use module::{Function, Settings};
pub(crate) use texture::TextureObject;
pub(crate) use work::{Attribute, Bytes, Copy, Fill, KernelLaunch, Side, Terms, Work};

use crate::Config;

/// A handle of any kind, with the size of the pointer that stands for it in the C API.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[repr(transparent)]
pub(crate) struct Id(pub(crate) u64);

impl Id {
    pub(crate) const NULL: Self = Self(0);
    const FIRST: u64 = 0x1000;

    pub(crate) fn of<T>(handle: *mut T) -> Self {
        Self(handle as u64)
    }

    /// A smaller number that tells it from its neighbours, for tools.
    pub(crate) fn number(self) -> u32 {
        (self.0 / 16) as u32
    }

    pub(crate) fn handle<T>(self) -> *mut T {
        std::ptr::without_provenance_mut(self.0 as usize)
    }
}

impl fmt::Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:#x}", self.0)
    }
}

/// The live objects of one kind.
pub(crate) struct Table<T> {
    noun: &'static str,
    objects: FxHashMap<Id, T>,
}

impl<T> Table<T> {
    fn new(noun: &'static str) -> Self {
        Self { noun, objects: FxHashMap::default() }
    }

    pub(crate) fn get(&self, id: Id) -> Result<&T> {
        self.objects.get(&id).ok_or_else(|| Error::stale(self.noun, id))
    }

    pub(crate) fn get_mut(&mut self, id: Id) -> Result<&mut T> {
        self.objects.get_mut(&id).ok_or_else(|| Error::stale(self.noun, id))
    }

    pub(crate) fn remove(&mut self, id: Id) -> Result<T> {
        self.objects.remove(&id).ok_or_else(|| Error::stale(self.noun, id))
    }

    pub(crate) fn insert(&mut self, id: Id, object: T) {
        self.objects.insert(id, object);
    }

    /// For a handle that may rightly be gone.
    pub(crate) fn find(&self, id: Id) -> Option<&T> {
        self.objects.get(&id)
    }

    pub(crate) fn find_mut(&mut self, id: Id) -> Option<&mut T> {
        self.objects.get_mut(&id)
    }
}

/// Everything that the driver knows.
pub(crate) struct World {
    pub(crate) config: Config,
    /// Whether the settings came from `install`, whose callers are tests that share the process.
    pub(crate) installed: bool,
    pub(crate) configured: bool,
    pub(crate) initialised: bool,
    pub(crate) seed: u64,
    pub(crate) ignores_waits: bool,
    pub(crate) calls: FxHashMap<&'static str, u64>,
    pub(crate) injections: Vec<Injection>,
    pub(crate) findings: findings::Findings,
    pub(crate) ledger: ledger::Ledger,
    pub(crate) devices: Vec<context::Device>,
    pub(crate) contexts: Table<context::Context>,
    pub(crate) memory: memory::Memory,
    pub(crate) streams: stream::Streams,
    pub(crate) events: Table<stream::Event>,
    pub(crate) modules: Table<module::Module>,
    pub(crate) functions: Table<Arc<Function>>,
    pub(crate) arrays: Table<cuprous_cuda_sys::driver::CUDA_ARRAY3D_DESCRIPTOR>,
    pub(crate) textures: Table<TextureObject>,
    /// The files that stand for another API's memory and semaphores.
    pub(crate) externals: Table<Arc<std::fs::File>>,
    /// The primary context of each green one.
    pub(crate) greens: Table<Id>,
    pub(crate) libraries: Table<library::Library>,
    pub(crate) kernels: Table<library::Kernel>,
    pub(crate) links: Table<library::Link>,
    pub(crate) blas: Table<blas::Settings>,
    pub(crate) graphs: Table<graph::Graph>,
    pub(crate) nodes: Table<graph::Node>,
    pub(crate) executables: Table<graph::Executable>,
    pub(crate) objects: Table<graph::ObjectHandle>,
    /// The program's own references to those.
    pub(crate) references: graph::References,
    releases: graph::Releases,
    pub(crate) captures: BTreeMap<Id, graph::Capture>,
    callers: FxHashMap<ThreadId, Caller>,
    workers: stream::Workers,
    /// The virtual clock of the devices.
    nanos: u64,
    next_id: u64,
}

/// The world, locked. A call that blocks gives the lock up while it waits.
pub(crate) type Locked = MutexGuard<'static, World>;

pub(crate) fn lock() -> Locked {
    static WORLD: LazyLock<Mutex<World>> = LazyLock::new(|| Mutex::new(World::new()));
    WORLD.lock()
}

impl World {
    fn new() -> Self {
        Self {
            config: Config::new(),
            installed: false,
            configured: false,
            initialised: false,
            seed: 0,
            ignores_waits: false,
            calls: FxHashMap::default(),
            injections: Vec::new(),
            findings: findings::Findings::default(),
            ledger: ledger::Ledger::default(),
            devices: Vec::new(),
            contexts: Table::new("context"),
            memory: memory::Memory::new(),
            streams: stream::Streams::default(),
            events: Table::new("event"),
            modules: Table::new("module"),
            functions: Table::new("function"),
            arrays: Table::new("array"),
            textures: Table::new("texture or surface object"),
            externals: Table::new("external memory or semaphore"),
            greens: Table::new("green context"),
            libraries: Table::new("library"),
            kernels: Table::new("kernel"),
            links: Table::new("link"),
            blas: Table::new("cuBLAS handle"),
            graphs: Table::new("graph"),
            nodes: Table::new("graph node"),
            executables: Table::new("executable graph"),
            objects: Table::new("user object"),
            references: graph::References::default(),
            releases: graph::Releases::default(),
            captures: BTreeMap::new(),
            callers: FxHashMap::default(),
            workers: stream::Workers::default(),
            nanos: 0,
            next_id: Id::FIRST,
        }
    }

    /// Builds the machine. Done once, before anything is created on it.
    pub(crate) fn configure(&mut self, config: Config) {
        self.seed = config.seed;
        self.caller().reseed(config.seed);
        self.memory.capacity = config.memory;
        self.devices = (0..config.devices as usize).map(|device| self.new_device(device)).collect();
        self.config = config;
        self.configured = true;
    }

    pub(crate) fn new_id(&mut self) -> Id {
        self.next_id += 16;
        Id(self.next_id)
    }
}
