//! Finds entry points by name, and names statuses.

use std::ffi::{CStr, CString, c_char, c_int, c_void};
use std::sync::LazyLock;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use cuprous_cuda_sys::driver::{
    CUdriverProcAddress_flags as Flags, CUdriverProcAddressQueryResult as Query, CUresult, CUuuid, FUNCTIONS,
};
use cuprous_softlink::{Function, stand_in};
use rustc_hash::FxHashMap;

use super::abi::{In, Out};
use crate::model::{Locked, Result, lacks, status};

/// Versions of a function that replaced an older one before CUDA 12.0, where the bindings' record begins.
/// Any other name from that time is what a program of any age means.
const INTRODUCED: &[(&str, u32)] = &[
    ("cuCtxCreate_v3", 11040),
    ("cuGetProcAddress_v2", 12000),
    ("cuGraphAddKernelNode_v2", 12000),
    ("cuGraphExecKernelNodeSetParams_v2", 12000),
    ("cuGraphExecUpdate_v2", 12000),
    ("cuGraphKernelNodeGetParams_v2", 12000),
    ("cuGraphKernelNodeSetParams_v2", 12000),
    ("cuStreamBeginCapture_v2", 10010),
    ("cuStreamGetCaptureInfo_v2", 11030),
];

/// The private interface that NVIDIA's runtime cannot start without.
const RUNTIME_TABLE: [u8; 16] = 0x6BD5_FB6C_5BF4_E74A_8987_D939_12FD_9DF9_u128.to_be_bytes();

static VERSION: AtomicU32 = AtomicU32::new(u32::MAX);

struct Symbol {
    address: usize,
    since: u32,
}

static SYMBOLS: LazyLock<FxHashMap<&str, Symbol>> = LazyLock::new(|| {
    let mut symbols = FxHashMap::default();
    let number = |function: &Function| function.since().major * 1000 + function.since().minor * 10;
    let bound: FxHashMap<_, _> =
        FUNCTIONS.iter().map(|function| (function.name(), number(function))).collect();
    for entry in super::missing::ENTRIES {
        // The bindings leave out first versions and per-thread variants.
        let plain = entry.name.trim_end_matches("_ptsz").trim_end_matches("_ptds");
        let since = bound.get(plain).copied().filter(|&since| since > 12000).unwrap_or(0);
        symbols.insert(entry.name, Symbol { address: entry.address as usize, since });
    }
    let first = super::Entry { name: "cuGetProcAddress", address: first_get_address as *const c_void };
    for entry in entries().chain([&first]) {
        symbols.entry(entry.name).and_modify(|symbol| symbol.address = entry.address as usize);
    }
    symbols
});

fn entries<'a>() -> impl Iterator<Item = &'a super::Entry> {
    use super::*;
    let subjects = [
        array::ENTRIES,
        batch::ENTRIES,
        capture::ENTRIES,
        context::ENTRIES,
        copy::ENTRIES,
        device::ENTRIES,
        executable::ENTRIES,
        #[cfg(unix)]
        external::ENTRIES,
        fill::ENTRIES,
        function::ENTRIES,
        graph::ENTRIES,
        hints::ENTRIES,
        launch::ENTRIES,
        library::ENTRIES,
        link::ENTRIES,
        managed::ENTRIES,
        memory::ENTRIES,
        module::ENTRIES,
        node::ENTRIES,
        node_query::ENTRIES,
        pointer::ENTRIES,
        pool::ENTRIES,
        stream::ENTRIES,
        symbols::ENTRIES,
        texture::ENTRIES,
        user_object::ENTRIES,
        virtual_memory::ENTRIES,
    ];
    subjects.into_iter().flatten().copied().flatten()
}

pub(super) fn set_version(version: u32) {
    VERSION.store(version, Relaxed);
}

fn find(name: &str) -> Option<&'static Symbol> {
    SYMBOLS.get(name).filter(|symbol| symbol.since <= VERSION.load(Relaxed))
}

/// Whether the function came after the configured version of the driver.
pub(super) fn is_too_new(name: &str) -> bool {
    SYMBOLS.get(name).is_some_and(|symbol| symbol.since > VERSION.load(Relaxed))
}

pub(super) fn resolve(name: &CStr) -> *const c_void {
    if name == stand_in::NAME {
        return super::stand_in::hook as stand_in::StandIn as *const c_void;
    }
    if name == cuprous_softlink::inspect::NAME {
        return super::inspect::HOOK as *const c_void;
    }
    name.to_str().ok().and_then(find).map_or(0, |symbol| symbol.address) as *const c_void
}

/// The version of `base` that a program built for CUDA `version` calls.
fn look_up(base: &str, version: u32, per_thread: bool) -> std::result::Result<&'static Symbol, Query> {
    let names = (2..10).rev().map(|n| format!("{base}_v{n}")).chain([base.into()]);
    let known: Vec<_> = names.filter_map(|name| Some((find(&name)?, name))).collect();
    let introduced = |name: &str| INTRODUCED.iter().find(|entry| entry.0 == name).map_or(0, |entry| entry.1);
    match known.iter().find(|(symbol, name)| symbol.since.max(introduced(name)) <= version) {
        Some(&(symbol, ref name)) => {
            let variant = |suffix| find(&format!("{name}{suffix}")).filter(|_| per_thread);
            Ok(variant("_ptsz").or_else(|| variant("_ptds")).unwrap_or(symbol))
        }
        None if known.is_empty() => Err(Query::CU_GET_PROC_ADDRESS_SYMBOL_NOT_FOUND),
        None => Err(Query::CU_GET_PROC_ADDRESS_VERSION_NOT_SUFFICIENT),
    }
}

fn get_address(name: In<c_char>, out: Out<*mut c_void>, version: c_int, flags: u64) -> Result<Query> {
    let per_thread = flags & u64::from(Flags::CU_GET_PROC_ADDRESS_PER_THREAD_DEFAULT_STREAM.0) != 0;
    let found = look_up(&name.text()?, version.max(0) as u32, per_thread);
    out.set(found.map_or(0, |symbol| symbol.address) as *mut c_void)?;
    Ok(found.err().unwrap_or(Query::CU_GET_PROC_ADDRESS_SUCCESS))
}

/// The form that CUDA 11 had, which the bindings leave out.
///
/// # Safety
/// `name` must be a C string, and `out` valid for a write.
#[unsafe(export_name = "cuprous_sim_cuGetProcAddress")]
unsafe extern "C" fn first_get_address(
    name: In<c_char>,
    out: Out<*mut c_void>,
    version: c_int,
    flags: u64,
) -> CUresult {
    super::enter("cuGetProcAddress", super::Gate::Always, |_| match get_address(name, out, version, flags)? {
        Query::CU_GET_PROC_ADDRESS_SUCCESS => Ok(()),
        _ => Err(status::NOT_FOUND.into()),
    })
}

/// Gives a status's name, or its name as lower-case words.
fn describe(status: CUresult, out: Out<*const c_char>, words: bool) -> Result {
    static TEXTS: LazyLock<FxHashMap<CUresult, [CString; 2]>> = LazyLock::new(|| {
        let texts = |name: &str| {
            let words = name.trim_start_matches("CUDA_").trim_start_matches("ERROR_").replace('_', " ");
            [name.into(), words.to_lowercase()].map(|text| CString::new(text).unwrap_or_default())
        };
        (0..1000).map(CUresult).filter_map(|status| Some((status, texts(status.name()?)))).collect()
    });
    let text = TEXTS.get(&status).map(|texts| texts[usize::from(words)].as_ptr());
    out.set(text.unwrap_or(std::ptr::null()))?;
    crate::model::require(text.is_some())
}

entry_points!(
    #[gate(Always)]
    fn cuGetProcAddress_v2(
        _w: &mut Locked,
        name: In<c_char>,
        out: Out<*mut c_void>,
        version: c_int,
        flags: u64,
        outcome: Out<Query>,
    ) -> Result {
        get_address(name, out, version, flags).map(|query| outcome.offer(query))
    }

    #[gate(Always)]
    fn cuGetExportTable(_w: &mut Locked, _out: Out<*const c_void>, id: In<CUuuid>) -> Result {
        // The compilers ask for a table too, and do as well without it.
        Err(match id.get()?.bytes.map(|byte| byte as u8) {
            RUNTIME_TABLE => {
                lacks("cuGetExportTable, and so cannot run NVIDIA's runtime or what is built on it")
            }
            _ => status::NOT_SUPPORTED.into(),
        })
    }

    #[gate(Always)]
    fn cuGetErrorName(_w: &mut Locked, status: CUresult, out: Out<*const c_char>) -> Result {
        describe(status, out, false)
    }

    #[gate(Always)]
    fn cuGetErrorString(_w: &mut Locked, status: CUresult, out: Out<*const c_char>) -> Result {
        describe(status, out, true)
    }
);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_entry_point_is_a_name_that_the_driver_exports() {
        let unknown: Vec<_> =
            entries().map(|entry| entry.name).filter(|name| !SYMBOLS.contains_key(name)).collect();
        assert_eq!(unknown, [""; 0]);
    }
}
