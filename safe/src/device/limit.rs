//! The sizes that a context sets aside for its kernels.

use cuprous_cuda_sys::driver as sys;

use super::Device;
use crate::sync::{Lock, rank};
use crate::{Error, ErrorKind, Result};

/// Memory that a device sets aside for kernels, for [`Device::limit`] and [`Device::raise_limit`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Limit {
    /// Each thread's stack. The driver raises it for a kernel whose need it knows, so this is for recursion.
    Stack,
    /// The buffer that keeps what kernels `printf` until the host next waits. When it is full, the oldest text is lost.
    PrintfBuffer,
    /// The heap of `malloc` and `new` in kernels.
    Heap,
    /// How many launches from the device can be waiting. It counts launches, where the others count bytes. One beyond
    /// it fails, which only the kernel that made it can see.
    DeviceLaunches,
}

impl Limit {
    fn raw(self) -> sys::CUlimit {
        match self {
            Self::Stack => sys::CUlimit::CU_LIMIT_STACK_SIZE,
            Self::PrintfBuffer => sys::CUlimit::CU_LIMIT_PRINTF_FIFO_SIZE,
            Self::Heap => sys::CUlimit::CU_LIMIT_MALLOC_HEAP_SIZE,
            Self::DeviceLaunches => sys::CUlimit::CU_LIMIT_DEV_RUNTIME_PENDING_LAUNCH_COUNT,
        }
    }

    fn describe(self) -> &'static str {
        match self {
            Self::Stack => "each thread's stack",
            Self::PrintfBuffer => "the buffer of `printf` (possible only until a kernel has used it)",
            Self::Heap => "the heap of `malloc` (possible only until a kernel has used it)",
            Self::DeviceLaunches => "the number of waiting launches from the device",
        }
    }

    /// Its context must be current.
    fn read(self) -> Result<usize> {
        let mut size = 0;
        // SAFETY: `size` is writable.
        unsafe { sys::cuCtxGetLimit(&mut size, self.raw()) }?;
        Ok(size)
    }

    /// Its context must be current.
    fn raise(self, size: usize) -> Result<()> {
        // Without this, a thread that asks for less could undo another's call.
        static RAISING: Lock<(), { rank::LIMITS }> = Lock::new(());
        let _raising = RAISING.lock();
        if self.read()? < size {
            // SAFETY: takes no pointer, and leaves every kernel at least the room that it had.
            unsafe { sys::cuCtxSetLimit(self.raw(), size) }?;
        }
        match self.read()? {
            granted if granted < size => {
                Err(Error::new(ErrorKind::Unsupported, format!("the device allows only {granted}")))
            }
            _ => Ok(()),
        }
    }
}

impl Device {
    /// How large `limit` is now.
    #[doc(alias = "cuCtxGetLimit")]
    pub fn limit(&self, limit: Limit) -> Result<usize> {
        let _current = self.enter()?;
        limit.read()
    }

    /// Makes `limit` at least `size`. It is never lowered, since other code's kernels may count on it.
    ///
    /// ```
    /// # cuprous_sim::install()?;
    /// use cuprous::{Device, Limit};
    ///
    /// let gpu = Device::new(0)?;
    /// gpu.raise_limit(Limit::Heap, 64 << 20)?;
    /// assert!(gpu.limit(Limit::Heap)? >= 64 << 20);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// The heap and the buffer of `printf` cannot grow once a kernel has used them. Raising may wait for the whole
    /// device, so it fails as [`Device::between_captures`] does.
    #[doc(alias = "cuCtxSetLimit", alias = "set_limit")]
    pub fn raise_limit(&self, limit: Limit, size: usize) -> Result<()> {
        let _current = self.enter()?;
        if limit.read()? >= size {
            return Ok(());
        }
        self.between_captures(|| self.retry_if_out_of_memory(|| limit.raise(size)))
            .map_err(|error| error.context(format_args!("raising {} to {size}", limit.describe())))
    }
}
