//! File descriptors, as the driver gives and takes them.

use std::ffi::{c_int, c_void};
use std::os::fd::{AsFd, AsRawFd, FromRawFd, OwnedFd};
use std::ptr;

use cuprous_cuda_sys::driver as sys;

use crate::{Error, ErrorKind, Result};

pub(super) const BY_DESCRIPTOR: sys::CUmemAllocationHandleType =
    sys::CUmemAllocationHandleType::CU_MEM_HANDLE_TYPE_POSIX_FILE_DESCRIPTOR;

/// Takes the descriptor that `export` stores through its argument.
///
/// # Safety
/// If `export` succeeds, it has stored an open descriptor that nothing else owns.
pub(super) unsafe fn receive(export: impl FnOnce(*mut c_void) -> Result<()>) -> Result<OwnedFd> {
    let mut number: c_int = -1;
    export((&raw mut number).cast())?;
    // SAFETY: the caller vouches for it.
    Ok(unsafe { OwnedFd::from_raw_fd(number) })
}

/// Calls `import` with the number of a copy of `descriptor`, in the place of a pointer.
pub(super) fn lend(descriptor: impl AsFd, import: impl FnOnce(*mut c_void) -> Result<()>) -> Result<()> {
    let copy = duplicate(descriptor)?;
    import(ptr::without_provenance_mut(copy.as_raw_fd() as usize))
}

/// The copy's number is never 0, which the driver would take for a null pointer.
pub(super) fn duplicate(descriptor: impl AsFd) -> Result<OwnedFd> {
    let failed = |error| Error::new(ErrorKind::Io, format!("cannot duplicate a file descriptor: {error}"));
    descriptor.as_fd().try_clone_to_owned().map_err(failed)
}
