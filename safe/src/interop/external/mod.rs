//! Memory and semaphores of a graphics or video API, such as Vulkan or Direct3D 12, with no copy.
//!
//! The other API allocates and exports. Its memory becomes an ordinary [`Buffer`](crate::Buffer), and its semaphore hands
//! that back and forth on the device, so the host never waits. [`Device::uuid`](crate::Device::uuid) tells which of the
//! other API's devices is ours.
//!
//! ```no_run
//! use cuprous::Device;
//! use cuprous::interop::external::{ExternalMemory, ExternalSemaphore};
//!
//! # #[cfg(unix)] {
//! # fn exported() -> std::os::fd::OwnedFd { unimplemented!() }
//! # fn draw(_wait_for: u64, _signal: u64) {}
//! let gpu = Device::new(0)?;
//! let stream = gpu.stream()?;
//! // SAFETY: Vulkan exported these on the same GPU, and draws only between a release and the next acquire.
//! let (memory, timeline) = unsafe {
//!     (ExternalMemory::from_fd(&gpu, exported(), 1 << 20)?, ExternalSemaphore::from_fd(&gpu, exported())?)
//! };
//! let mut pixels = memory.into_buffer::<u32>(0, 512 * 512)?;
//! for frame in 0..60 {
//!     timeline.acquire(&stream, &mut pixels, 2 * frame)?;
//!     stream.fill(&mut pixels, frame as u32)?;
//!     timeline.release(&stream, &mut pixels, 2 * frame + 1)?;
//!     draw(2 * frame + 1, 2 * frame + 2);
//! }
//! # }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod memory;
mod semaphore;

pub use memory::ExternalMemory;
pub use semaphore::ExternalSemaphore;
