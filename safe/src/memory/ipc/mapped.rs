//! Memory that a file descriptor names, and that lasts until the last process lets go of it.

use std::ffi::c_int;
use std::os::fd::{AsFd, AsRawFd, FromRawFd, OwnedFd};
use std::ptr;

use cuprous_cuda_sys::driver as sys;

#[cfg(doc)]
use super::SharedEvent;
use crate::memory::reservation::Physical;
use crate::memory::{Reservation, byte_size};
use crate::{Buffer, Device, Element, Error, ErrorKind, Result};

pub(super) const BY_DESCRIPTOR: sys::CUmemAllocationHandleType =
    sys::CUmemAllocationHandleType::CU_MEM_HANDLE_TYPE_POSIX_FILE_DESCRIPTOR;

/// Allocates `len` elements without setting them, and gives a file descriptor for [`import_mapped`].
///
/// The memory lasts while any process has a buffer of it or a descriptor, so they can end in any order.
///
/// # Errors
/// Fails if there are no bytes to share.
///
/// # Safety
/// No process uses the memory while another writes it. [`SharedEvent`] gives that order.
#[doc(alias = "cuMemExportToShareableHandle")]
pub unsafe fn export_mapped<T: Element>(device: &Device, len: usize) -> Result<(Buffer<T>, OwnedFd)> {
    let _current = device.enter()?;
    let reservation = reserve::<T>(*device, len)?;
    let physical = Physical::new(device.0, reservation.bytes(), BY_DESCRIPTOR)?;
    let mut descriptor: c_int = -1;
    // SAFETY: the memory is alive. The driver stores an open descriptor, which is then ours.
    let descriptor = unsafe {
        sys::cuMemExportToShareableHandle((&raw mut descriptor).cast(), physical.raw, BY_DESCRIPTOR, 0)?;
        OwnedFd::from_raw_fd(descriptor)
    };
    reservation.append(&physical, reservation.bytes())?;
    Ok((Buffer::allocate(len, |_| Ok(reservation.memory()))?, descriptor))
}

/// Maps the `len` elements that [`export_mapped`] allocated. The descriptor can be closed afterwards.
///
/// # Errors
/// Fails unless `len` needs as much memory as was allocated, which is a multiple of about 2 MiB.
///
/// # Safety
/// - The descriptor came from [`export_mapped`] on this same device, and all keep the promise made there.
/// - This process has no other buffer of that memory, since work on two would not be ordered.
#[doc(alias = "cuMemImportFromShareableHandle")]
pub unsafe fn import_mapped<T: Element>(
    device: &Device,
    descriptor: impl AsFd,
    len: usize,
) -> Result<Buffer<T>> {
    let _current = device.enter()?;
    let reservation = reserve::<T>(*device, len)?;
    let descriptor = duplicate(descriptor)?;
    let number = ptr::without_provenance_mut(descriptor.as_raw_fd() as usize);
    let mut raw = 0;
    // SAFETY: `raw` is writable, and the caller vouches for the descriptor.
    unsafe { sys::cuMemImportFromShareableHandle(&mut raw, number, BY_DESCRIPTOR) }
        .map_err(|error| Error::from(error).context("importing memory by its descriptor"))?;
    let physical = Physical { context: device.0, raw };
    reservation.append(&physical, reservation.bytes()).map_err(|error| {
        error.context(format_args!("mapping {len} elements, which must be as many as were exported"))
    })?;
    Buffer::allocate(len, |_| Ok(reservation.memory()))
}

/// The copy's number is never 0, which the driver would take for a null pointer.
pub(super) fn duplicate(descriptor: impl AsFd) -> Result<OwnedFd> {
    let failed = |error| Error::new(ErrorKind::Io, format!("cannot duplicate a file descriptor: {error}"));
    descriptor.as_fd().try_clone_to_owned().map_err(failed)
}

fn reserve<T>(device: Device, len: usize) -> Result<std::sync::Arc<Reservation>> {
    Reservation::check_support(device)?;
    match byte_size::<T>(len)? {
        0 => Err(Error::invalid("a descriptor cannot name an empty buffer")),
        bytes => Reservation::new(device.0, bytes),
    }
}
