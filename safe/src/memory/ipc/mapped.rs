//! Memory that a file descriptor names, and that lasts until the last process lets go of it.

use std::os::fd::{AsFd, OwnedFd};

use cuprous_cuda_sys::driver as sys;

#[cfg(doc)]
use super::SharedEvent;
use super::descriptor::{BY_DESCRIPTOR, lend, receive};
use crate::memory::reservation::Physical;
use crate::memory::{Reservation, byte_size};
use crate::{Buffer, Device, Element, Error, Result};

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
    // SAFETY: the memory is alive. The driver stores an open descriptor, which is then ours.
    let descriptor = unsafe {
        receive(|out| Ok(sys::cuMemExportToShareableHandle(out, physical.raw, BY_DESCRIPTOR, 0)?))
    }?;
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
    let mut raw = 0;
    // SAFETY: `raw` is writable, and the caller vouches for the descriptor.
    let import =
        |number| Ok(unsafe { sys::cuMemImportFromShareableHandle(&mut raw, number, BY_DESCRIPTOR) }?);
    lend(descriptor, import).map_err(|error| error.context("importing memory by its descriptor"))?;
    let physical = Physical { context: device.0, raw };
    reservation.append(&physical, reservation.bytes()).map_err(|error| {
        error.context(format_args!("mapping {len} elements, which must be as many as were exported"))
    })?;
    Buffer::allocate(len, |_| Ok(reservation.memory()))
}

fn reserve<T>(device: Device, len: usize) -> Result<std::sync::Arc<Reservation>> {
    Reservation::check_support(device)?;
    match byte_size::<T>(len)? {
        0 => Err(Error::invalid("a descriptor cannot name an empty buffer")),
        bytes => Reservation::new(device.0, bytes),
    }
}
