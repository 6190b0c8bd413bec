//! Memory and semaphores of a graphics or video API, such as Vulkan or Direct3D 12, with no copy.
//!
//! The other API allocates and exports. Its memory becomes an ordinary [`Buffer`](crate::Buffer), and its semaphore hands
//! that back and forth on the device, so the host never waits. [`Device::uuid`](crate::Device::uuid) tells which of the
//! other API's devices is ours.
//!
//! ```no_run
//! # #[cfg(unix)] {
//! use std::os::fd::OwnedFd;
//!
//! use cuprous::Device;
//! use cuprous::interop::external::{ExternalMemory, ExternalSemaphore};
//!
//! /// # Safety
//! /// Vulkan exported both on this GPU. `draw` waits for its first value, draws, and signals its second.
//! unsafe fn animate(gpu: &Device, memory: OwnedFd, timeline: OwnedFd, draw: impl Fn(u64, u64)) -> cuprous::Result<()> {
//!     let stream = gpu.stream()?;
//!     // SAFETY: the caller vouches for both, and Vulkan draws only between a release and the next acquire.
//!     let (memory, timeline) = unsafe {
//!         (ExternalMemory::from_fd(gpu, memory, 1 << 20)?, ExternalSemaphore::from_fd(gpu, timeline)?)
//!     };
//!     let mut pixels = memory.into_buffer::<u32>(0, 512 * 512)?;
//!     for frame in 0..60 {
//!         timeline.acquire(&stream, &mut pixels, 2 * frame)?;
//!         stream.fill(&mut pixels, frame as u32)?;
//!         timeline.release(&stream, &mut pixels, 2 * frame + 1)?;
//!         draw(2 * frame + 1, 2 * frame + 2);
//!     }
//!     Ok(())
//! }
//! # }
//! ```

mod memory;
mod semaphore;

pub use memory::ExternalMemory;
pub use semaphore::ExternalSemaphore;
