//! Memory that a device can address: owning it, viewing it, caching it and copying it.
//!
//! Every kind of memory is a [`Buffer`], and is ordered in the same way.
//!
//! | For | Use |
//! |---|---|
//! | Host memory that copies reach without waiting | [`Device::pinned`], [`Device::register`] |
//! | Pages that move on demand | [`Device::managed`], [`Advice`] |
//! | Rows and planes | [`Layout`], [`Stream::copy_box`](crate::Stream::copy_box) |
//! | Another device's buffers in a kernel | [`Device::enable_peer_access`] |
//! | A budget | [`Pool`] |
//! | Growing without moving | [`Growable`] |
//! | A module's variables | [`Module::global`](crate::Module::global) |
//! | Other processes | [`ipc`] |
//! | Memory of Vulkan or Direct3D | [`interop::external`](crate::interop::external) |
//! | Tensor maps | [`tma`] |

// A `Buffer` and its views are ranges of an `Allocation`, which carries the tracker that orders
// the work on it. What must stay true:
// - A view lies inside its allocation, and is aligned for its element.
// - An allocation keeps its tracker while it is cached, so its next owner's work follows its last.
// - An allocation goes back to the driver only after every mark in its tracker.
// - Giving memory back needs no new stream or event, so it works on a full device.
// - The host touches an allocation only through a guard that its tracker knows about.
// - The host sees no bytes before it has asked about their doubts.

mod allocation;
mod allocator;
pub(crate) mod arena;
mod buffer;
mod cache;
mod copy;
mod freeing;
mod growable;
mod guard;
pub mod ipc;
mod janitor;
pub(crate) mod layout;
mod managed;
mod peer;
pub(crate) mod pinned;
pub(crate) mod pitched;
mod pointer;
mod pool;
mod registered;
mod reservation;
mod retained;
mod shared;
mod shortage;
mod staging;
mod stats;
pub mod tma;
mod transfer;
mod view;

pub use allocation::Location;
pub(crate) use allocation::{Allocation, Backing, Memory};
pub(crate) use allocator::Allocator;
pub use buffer::Buffer;
pub use growable::Growable;
pub use guard::{HostMut, HostRef};
pub use layout::Layout;
pub use managed::{Advice, Place};
pub use peer::PeerLink;
pub(crate) use peer::Peers;
pub use pointer::PointerInfo;
pub use pool::{Pool, PoolStats};
pub(crate) use reservation::Reservation;
pub(crate) use retained::Retained;
pub use shared::Shared;
pub(crate) use shortage::Trimmers;
pub(crate) use staging::{Stagers, wait_out};
pub use stats::MemoryStats;
pub use transfer::Download;
pub use view::{View, ViewMut};

#[cfg(doc)]
use crate::Device;
use crate::{Error, Result};

/// What a buffer can hold: any plain data, since a device may leave any bits in it.
///
/// Derive [`bytemuck::Pod`] to store a type of your own. For `bool`, store `u8` and use
/// [`Stream::download_bools`](crate::Stream::download_bools).
///
/// ```
/// # cuprous_sim::install()?;
/// #[derive(Clone, Copy, Debug, PartialEq, bytemuck::Pod, bytemuck::Zeroable)]
/// #[repr(C)]
/// struct Particle {
///     position: [f32; 3],
///     mass: f32,
/// }
///
/// let stream = cuprous::Device::new(0)?.stream()?;
/// let particle = Particle { position: [1.0, 2.0, 3.0], mass: 0.5 };
/// let particles = stream.full(2, particle)?;
/// assert_eq!(stream.download(&particles)?, [particle; 2]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[diagnostic::on_unimplemented(
    message = "`{Self}` cannot be stored on a device, as it is not `bytemuck::Pod`",
    note = "store `bool` as `u8`; for `f16`, `bf16` and complex numbers, turn on the features `half` and `num-complex`"
)]
pub trait Element: bytemuck::Pod + Send + Sync {}

#[diagnostic::do_not_recommend]
impl<T: bytemuck::Pod + Send + Sync> Element for T {}

/// Every allocation of the driver is aligned to this.
const ALIGNMENT: usize = 256;

/// The size of `len` elements, if an allocation can have it.
#[inline]
pub(crate) fn byte_size<T>(len: usize) -> Result<usize> {
    match len.checked_mul(size_of::<T>()) {
        Some(bytes) if bytes <= isize::MAX as usize && align_of::<T>() <= ALIGNMENT => Ok(bytes),
        _ => Err(impossible_size(len, size_of::<T>(), align_of::<T>())),
    }
}

#[cold]
fn impossible_size(len: usize, size: usize, align: usize) -> Error {
    if align > ALIGNMENT {
        return Error::invalid(format!("elements aligned to {align} bytes pass the limit of {ALIGNMENT}"));
    }
    Error::invalid(format!("{len} elements of {size} bytes are more than any memory can hold"))
}
