//! The driver's C entry points, one file to a subject.
//!
//! What must stay true:
//! - Nothing here is exported under a `cu*` name, so linking the crate cannot shadow a real driver. The
//!   build script gives the shared library, and it alone, those names.
//! - Every entry point goes through [`enter`], and has its types checked against the generated binding.
//! - A call that fails changes nothing, unless CUDA says that it does.

#![allow(non_snake_case, clippy::too_many_arguments)]

/// Defines entry points, and `ENTRIES` to list them. The first parameter of each is the locked world.
///
/// `#[gate(..)]` names a [`Gate`] other than `Work`, and `#[also(..)]` lists more names for the same function.
macro_rules! entry_points {
    ($($(#[gate($gate:ident)])? $(#[also($($alias:ident),*)])? fn $name:ident $params:tt -> Result $body:block)*) => {
        $(fn $name $params -> Result $body)*

        pub(super) const ENTRIES: &[&[super::Entry]] =
            &[$(entry_points!(@names $name $params [$($gate)? Work] $($($alias)*)?)),*];
    };
    (@names $name:ident $params:tt $gates:tt $($alias:ident)*) => {
        &[entry_points!(@one $name $name $params $gates), $(entry_points!(@one $alias $name $params $gates)),*]
    };
    (@one $export:ident $name:ident ($world:ident: $locked:ty $(, $arg:ident: $ty:ty)* $(,)?) [$gate:ident $($rest:ident)?]) => {{
        /// # Safety
        /// The call must meet NVIDIA's requirements for the C function of this name.
        #[unsafe(export_name = concat!("cuprous_sim_", stringify!($export)))]
        unsafe extern "C" fn entry($($arg: $ty),*) -> cuprous_cuda_sys::driver::CUresult {
            super::enter(stringify!($export), super::Gate::$gate, |world| $name(world, $($arg),*))
        }

        /// # Safety
        /// It must not be called: it is here for its types to be checked.
        #[allow(dead_code)]
        unsafe fn matches_the_binding($($arg: $ty),*) {
            // SAFETY: this is compiled and never called.
            let _ = unsafe { cuprous_cuda_sys::driver::$name($(super::abi::PassedAs::into_c($arg)),*) };
        }

        super::Entry { name: stringify!($export), address: entry as *const std::ffi::c_void }
    }};
}

mod abi;
mod array;
mod batch;
mod blas;
mod capture;
mod context;
mod copy;
mod device;
mod executable;
#[cfg(unix)]
mod external;
mod fill;
mod function;
mod graph;
mod hints;
mod inspect;
mod launch;
mod library;
mod link;
mod managed;
mod memory;
mod missing;
mod module;
mod node;
mod node_query;
mod pointer;
mod pool;
mod stand_in;
mod stream;
mod symbols;
mod texture;
mod user_object;
mod virtual_memory;

use std::ffi::c_void;
use std::panic::{AssertUnwindSafe, catch_unwind};

use cuprous_cuda_sys::driver::{self, CUresult};
use cuprous_softlink::Library;

use crate::model::{self, Locked, Place, Result, status};
use crate::{Config, InstallError};

struct Entry {
    name: &'static str,
    address: *const c_void,
}

/// What must hold for a call to go ahead.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Gate {
    /// Nothing, and no failure is injected.
    Always,
    /// The process is not a forked child, and the thread is not in a host callback.
    Start,
    /// Also, `cuInit` has succeeded.
    Query,
    /// Also, no sticky fault has happened.
    Work,
}

pub(crate) fn install(config: Config) -> std::result::Result<(), InstallError> {
    // The loader's lock is taken before ours whenever it asks for a symbol, so ours is not held around it.
    static INSTALLED: parking_lot::Mutex<Option<Config>> = parking_lot::Mutex::new(None);
    let mut installed = INSTALLED.lock();
    if let Some(earlier) = &*installed {
        return if *earlier == config { Ok(()) } else { Err(InstallError::OtherConfig) };
    }
    let mut world = model::lock();
    world.configure(config.clone());
    world.installed = true;
    drop(world);
    symbols::set_version(config.driver_version);
    // SAFETY: each address is an entry point whose types have been checked against the binding of its name,
    // or a function that ignores its arguments and returns a status.
    unsafe { Library::install(driver::LIBRARY.name(), symbols::resolve) }
        .map_err(|_| InstallError::DriverInUse)?;
    *installed = Some(config);
    Ok(())
}

fn enter(name: &'static str, gate: Gate, body: impl FnOnce(&mut Locked) -> Result) -> CUresult {
    let mut body = Some(body);
    guarded(name, gate, &mut |world| body.take().map_or(Ok(()), |body| body(world)))
}

fn guarded(name: &'static str, gate: Gate, body: &mut dyn FnMut(&mut Locked) -> Result) -> CUresult {
    let place = Place::get();
    if model::forked() {
        return status::NOT_INITIALIZED;
    }
    if place != Place::Outside && !(place == Place::Callback && gate == Gate::Always) {
        return status::NOT_PERMITTED;
    }
    Place::Call(name).set();
    let status = catch_unwind(AssertUnwindSafe(|| {
        let mut world = model::lock();
        let outcome = admit(&mut world, name, gate).and_then(|()| body(&mut world));
        let status = outcome.map_or_else(
            |error| {
                error.report.into_iter().for_each(|report| world.report_call(*report));
                error.status
            },
            |()| status::SUCCESS,
        );
        world.leave_call();
        status
    }));
    place.set();
    status.unwrap_or(status::UNKNOWN)
}

fn admit(world: &mut Locked, name: &'static str, gate: Gate) -> Result {
    if !world.configured {
        let config = Config::from_env().map_err(|error| {
            model::print(format_args!("cuprous-sim: {error}"));
            status::INVALID_VALUE
        })?;
        symbols::set_version(config.driver_version);
        world.configure(config);
    }
    world.count_call(name);
    let refusal = if gate == Gate::Always {
        None
    } else if !world.installed && symbols::is_too_new(name) {
        // A shared library cannot withdraw an export.
        Some(status::NOT_SUPPORTED)
    } else if gate >= Gate::Query && !world.initialised {
        Some(status::NOT_INITIALIZED)
    } else {
        world.findings.sticky.filter(|_| gate == Gate::Work).or_else(|| world.injected_failure(name))
    };
    refusal.map_or(Ok(()), |status| Err(status.into()))
}
