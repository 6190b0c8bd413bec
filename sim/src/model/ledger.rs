//! Which resources the program holds, for leak checks and for tearing a context down.

use rustc_hash::FxHashMap;

use super::findings::Blame;
use super::{Id, Place, ThreadId, World};
use crate::{Report, ReportKind};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) enum Resource {
    Stream,
    Event,
    Executable,
    Graph,
    Module,
    /// A texture or surface object.
    Texture,
    Array,
    Allocation,
    HostAllocation,
    /// Imported memory, or an imported semaphore.
    #[cfg_attr(not(unix), expect(dead_code, reason = "only a file descriptor can be imported"))]
    External,
    Mapping,
    Physical,
    Reservation,
    Pool,
    Context,
}

pub(crate) struct Held {
    pub(crate) thread: ThreadId,
    /// The context that takes it along when destroyed, if any.
    context: Id,
    call: &'static str,
    bytes: u64,
}

/// Resources by kind and by handle or address.
#[derive(Default)]
pub(crate) struct Ledger(FxHashMap<(Resource, u64), Held>);

impl Ledger {
    pub(crate) fn add(&mut self, resource: Resource, key: u64, context: Id, bytes: u64) {
        let held = Held { thread: ThreadId::current(), context, call: Place::call_name(), bytes };
        self.0.insert((resource, key), held);
    }

    /// Says whether the program held it.
    pub(crate) fn remove(&mut self, resource: Resource, key: u64) -> bool {
        self.0.remove(&(resource, key)).is_some()
    }

    pub(crate) fn holds(&self, resource: Resource, key: u64) -> bool {
        self.0.contains_key(&(resource, key))
    }

    /// Each resource's kind, key and size.
    pub(crate) fn held_by(&self, thread: Option<ThreadId>) -> impl Iterator<Item = (Resource, u64, u64)> {
        let held = self.0.iter().filter(move |(_, held)| thread.is_none_or(|thread| held.thread == thread));
        held.map(|(&(resource, key), held)| (resource, key, held.bytes))
    }

    pub(crate) fn in_context(&self, context: Id) -> Vec<(Resource, u64)> {
        self.select(|held| held.context == context)
    }

    pub(crate) fn leaks(&self, wanted: impl Fn(&Held) -> bool) -> Vec<Report> {
        let describe = |(resource, key)| {
            let Held { call, bytes, .. } = self.0[&(resource, key)];
            let size = if bytes > 0 { format!(" of {bytes} bytes") } else { String::new() };
            let message = format!("{} {key:#x}{size}, from {call}, is still alive", noun(resource));
            let allocation = (bytes > 0 && resource != Resource::Physical).then(|| key..key + bytes);
            Report { allocation, ..Report::new(ReportKind::Leak, message) }
        };
        self.select(wanted).into_iter().map(describe).collect()
    }

    fn select(&self, wanted: impl Fn(&Held) -> bool) -> Vec<(Resource, u64)> {
        let mut keys: Vec<_> = self.0.iter().filter(|(_, held)| wanted(held)).map(|(&key, _)| key).collect();
        keys.sort_unstable();
        keys
    }
}

fn noun(resource: Resource) -> &'static str {
    match resource {
        Resource::Stream => "stream",
        Resource::Event => "event",
        Resource::Executable => "executable graph",
        Resource::Graph => "graph",
        Resource::Module => "module",
        Resource::Texture => "texture or surface object",
        Resource::Array => "array",
        Resource::Allocation => "allocation",
        Resource::HostAllocation => "pinned host memory",
        Resource::External => "external memory or semaphore",
        Resource::Mapping => "mapping",
        Resource::Physical => "physical allocation",
        Resource::Reservation => "address range",
        Resource::Pool => "memory pool",
        Resource::Context => "context",
    }
}

impl World {
    /// Takes an allocation off the program's books. Its bytes last until they are released.
    pub(crate) fn disown(&mut self, address: u64) {
        _ = self.ledger.remove(Resource::Allocation, address)
            || self.ledger.remove(Resource::HostAllocation, address);
        if let Some((Some(pool), len)) = self.memory.region(address).map(|region| (region.pool(), region.len))
        {
            self.memory.return_to_pool(pool, len);
        }
    }

    /// Reports what is alive in `context`, or anywhere, if the settings ask for that.
    pub(crate) fn report_leaks(&mut self, context: Option<Id>) {
        if self.config.report_leaks {
            for report in self.ledger.leaks(|held| context.is_none_or(|context| held.context == context)) {
                let threads = [ThreadId::current()].into_iter().collect();
                self.findings.keep(report, Blame { threads, ..Blame::default() });
            }
        }
    }
}
