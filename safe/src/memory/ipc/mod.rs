//! Buffers and events that several processes share.
//!
//! One process [exports](export) a buffer and sends its handle, as plain bytes, to another, which
//! [imports](import) it. Neither can see the other's work, so they take turns: one
//! [releases](SharedEvent::release) the buffer and says so, and the other then
//! [acquires](SharedEvent::acquire) it. No host waits for a device.
//!
//! | To share | Use | What travels |
//! |---|---|---|
//! | One buffer | [`export`], [`import`] | Bytes |
//! | Many buffers, cheaply | `SharedPool`, `ImportedPool`, on Linux | A file descriptor once, and bytes for each |
//! | A buffer that outlives its maker | `export_mapped`, `import_mapped`, on Linux | A file descriptor |
//!
//! The process that owns the memory:
//!
//! ```no_run
//! use cuprous::Device;
//! use cuprous::memory::ipc::{self, SharedEvent};
//!
//! # fn send(_: &[u8]) {}
//! # fn wait_until_the_reader_has_exited() {}
//! let gpu = Device::new(0)?;
//! let stream = gpu.stream()?;
//! // SAFETY: the reader starts after the release, and the buffer outlives it.
//! let (mut x, handle) = unsafe { ipc::export::<u32>(&gpu, 2) }?;
//! let event = SharedEvent::new(&gpu)?;
//! stream.fill(&mut x, 7)?;
//! event.release(&stream, &mut x)?;
//! send(&handle.to_bytes());
//! send(&event.handle().to_bytes());
//! wait_until_the_reader_has_exited();
//! assert_eq!(stream.download(&x)?, [7, 7]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The one that reads it:
//!
//! ```no_run
//! use cuprous::Device;
//! use cuprous::memory::ipc::{self, BufferHandle, EventHandle, SharedEvent};
//!
//! # fn receive() -> Vec<u8> { Vec::new() }
//! let gpu = Device::new(0)?;
//! let stream = gpu.stream()?;
//! // SAFETY: the handle is the exporter's, which writes no more, and it is imported once.
//! let mut x = unsafe { ipc::import::<u32>(&gpu, &BufferHandle::from_bytes(&receive())?) }?;
//! // SAFETY: the exporter keeps its event until this process has exited.
//! let event = unsafe { SharedEvent::open(&gpu, &EventHandle::from_bytes(&receive())?) }?;
//! event.acquire(&stream, &mut x)?;
//! assert_eq!(stream.download(&x)?, [7, 7]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod buffer;
#[cfg(unix)]
mod descriptor;
mod event;
mod handle;
#[cfg(unix)]
mod mapped;
#[cfg(unix)]
mod pool;

pub use buffer::{export, import};
pub use event::SharedEvent;
pub use handle::{BufferHandle, EventHandle, PoolBufferHandle};
#[cfg(unix)]
pub use mapped::{export_mapped, import_mapped};
#[cfg(unix)]
pub use pool::{ImportedPool, SharedPool};
