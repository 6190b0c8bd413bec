//! The kernels that are loaded on a device, by what they compute.

use std::cell::Cell;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{PoisonError, RwLock};

use cuprous::compile::Program;
use cuprous::{Device, Dynamic, Kernel, Result, Stream};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

/// Past this many kernels on a device, the one that has gone unused for longest is unloaded.
const CAPACITY: usize = 2048;

const PRELUDE: &str = concat!(
    include_str!("prelude.cu"),
    include_str!("operations.cu"),
    include_str!("maths.cu"),
    include_str!("special.cu")
);

/// Everything that a kernel's source depends on.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Key {
    entry: &'static str,
    words: SmallVec<[u64; 48]>,
}

impl Key {
    /// For the `extern "C"` kernel of this name. No two sources may use one name.
    pub(crate) fn new(entry: &'static str) -> Self {
        Self { entry, words: SmallVec::new() }
    }

    /// Adds a number, such as `dtype as usize`.
    pub(crate) fn number(&mut self, number: usize) -> &mut Self {
        self.words.push(number as u64);
        self
    }

    /// Adds numbers that are under 2¹⁶, but not their count.
    pub(crate) fn small_numbers<N: Copy + Into<usize>>(&mut self, numbers: &[N]) -> &mut Self {
        for chunk in numbers.chunks(4) {
            self.words.push(chunk.iter().fold(0, |word, &number| word << 16 | number.into() as u64));
        }
        self
    }

    /// Adds any text, by its content.
    pub(crate) fn content(&mut self, text: &str) -> &mut Self {
        self.number(text.len());
        for chunk in text.as_bytes().chunks(8) {
            let mut bytes = [0; 8];
            bytes[..chunk.len()].copy_from_slice(chunk);
            self.words.push(u64::from_ne_bytes(bytes));
        }
        self
    }

    /// Adds constant text, by its address.
    pub(crate) fn text(&mut self, text: &'static str) -> &mut Self {
        self.number(text.as_ptr().addr()).number(text.len())
    }
}

#[derive(Default)]
struct Cache {
    /// Each with the value of `misses` when it was last used.
    kernels: RwLock<FxHashMap<Key, (Kernel<Dynamic>, AtomicU64)>>,
    misses: AtomicU64,
}

/// The kernel for `key` on the stream's device. If it is new, `source` gives what follows the prelude.
pub(crate) fn kernel(stream: &Stream, key: &Key, source: impl FnOnce() -> String) -> Result<Kernel<Dynamic>> {
    let device = stream.device();
    find(device, key)?.map_or_else(|| load(device, key, key.entry, &source()), Ok)
}

/// As [`kernel`], where `write` gives the kernel's name as well as its source.
pub(crate) fn named(
    stream: &Stream,
    key: &Key,
    write: impl FnOnce() -> (String, String),
) -> Result<Kernel<Dynamic>> {
    let device = stream.device();
    if let Some(kernel) = find(device, key)? {
        return Ok(kernel);
    }
    let (name, source) = write();
    load(device, key, &name, &source)
}

pub(super) fn find(device: Device, key: &Key) -> Result<Option<Kernel<Dynamic>>> {
    let cache = Cache::of(device)?;
    let kernels = cache.kernels.read().unwrap_or_else(PoisonError::into_inner);
    Ok(kernels.get(key).map(|(kernel, used)| {
        used.store(cache.misses.load(Relaxed), Relaxed);
        kernel.clone()
    }))
}

/// Compiles the kernel `name` of `source`, which follows the prelude, and keeps it under `key`.
pub(super) fn load(device: Device, key: &Key, name: &str, source: &str) -> Result<Kernel<Dynamic>> {
    let program = Program::new(PRELUDE.to_owned() + source).name("array.cu").default_to_device().minimal();
    let kernel = device.compile(program)?.kernel(name)?;
    Cache::of(device)?.insert(key, &kernel);
    Ok(kernel)
}

impl Cache {
    /// Each thread remembers the last answer, since asking the device takes a lock.
    fn of(device: Device) -> Result<&'static Self> {
        thread_local!(static LAST: Cell<Option<(Device, &'static Cache)>> = const { Cell::new(None) });
        match LAST.get() {
            Some((last, cache)) if last == device => Ok(cache),
            _ => {
                let cache = *device.local(|| Ok(&*Box::leak(Box::<Self>::default())))?;
                LAST.set(Some((device, cache)));
                Ok(cache)
            }
        }
    }

    fn insert(&self, key: &Key, kernel: &Kernel<Dynamic>) {
        // Declared first, so that modules are unloaded after the lock is given up.
        let (mut _evicted, _replaced);
        _evicted = None;
        let mut kernels = self.kernels.write().unwrap_or_else(PoisonError::into_inner);
        if kernels.len() >= CAPACITY {
            let oldest = kernels.iter().min_by_key(|(_, (_, used))| used.load(Relaxed));
            _evicted = oldest.map(|(key, _)| key.clone()).and_then(|key| kernels.remove(&key));
        }
        _replaced = kernels.insert(key.clone(), (kernel.clone(), self.misses.fetch_add(1, Relaxed).into()));
    }
}
