//! The bytes by which one process names its buffers and events to another.

use cuprous_cuda_sys::driver as sys;

use crate::{Error, Result};

/// The size of the driver's own handles.
pub(super) const RAW: usize = sys::CU_IPC_HANDLE_SIZE as usize;

/// Names an exported buffer and its size to other processes on this machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct BufferHandle(pub(super) Region);

/// Names a buffer of a shared pool, and its size, to the processes that have imported the pool.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PoolBufferHandle(pub(super) Region);

/// Names a [`SharedEvent`](super::SharedEvent) to other processes on this machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct EventHandle(pub(super) [u8; RAW]);

/// The first byte of a handle says what it is and in which format, so that formats can be added.
macro_rules! bytes {
    ($($handle:ident $format:literal),*) => {$(
        impl $handle {
            /// The handle that [`Self::to_bytes`] gave these bytes for.
            ///
            /// # Errors
            /// Fails if they are cut short, or are not a handle of this kind.
            pub fn from_bytes(bytes: &[u8]) -> Result<Self> {
                let rest = bytes.strip_prefix(&[$format]).and_then(|rest| bytemuck::try_pod_read_unaligned(rest).ok());
                let name = stringify!($handle);
                let refusal = || format!("these {} bytes are not what `{name}::to_bytes` gives", bytes.len());
                rest.map(Self).ok_or_else(|| Error::invalid(refusal()))
            }

            /// The bytes to send to another process. Their number may change between releases.
            pub fn to_bytes(&self) -> Vec<u8> {
                [&[$format], bytemuck::bytes_of(&self.0)].concat()
            }
        }
    )*};
}

bytes!(BufferHandle 1, EventHandle 2, PoolBufferHandle 3);

/// The driver's handle to some memory, and how many bytes that has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(C)]
pub(super) struct Region {
    pub(super) raw: [u8; RAW],
    little_endian_bytes: [u8; 8],
}

// SAFETY: it is two arrays of bytes, with nothing between them.
unsafe impl bytemuck::Zeroable for Region {}
// SAFETY: as above.
unsafe impl bytemuck::Pod for Region {}

impl Region {
    pub(super) fn new(raw: [u8; RAW], bytes: usize) -> Self {
        Self { raw, little_endian_bytes: (bytes as u64).to_le_bytes() }
    }

    /// How many elements of `T` the memory is.
    pub(super) fn len<T>(&self) -> Result<usize> {
        let bytes = u64::from_le_bytes(self.little_endian_bytes) as usize;
        if bytes.checked_rem(size_of::<T>()) != Some(0) {
            let name = std::any::type_name::<T>();
            return Err(Error::invalid(format!(
                "the {bytes} shared bytes are not a whole number of `{name}`"
            )));
        }
        Ok(bytes / size_of::<T>())
    }
}

/// Refuses a handle that claims more `bytes` than the driver has mapped for it at `address`. A context must be current.
pub(super) fn check_claim(address: u64, bytes: usize) -> Result<()> {
    let mut base = 0;
    let mut size = 0;
    // SAFETY: the outputs are writable.
    unsafe { sys::cuMemGetAddressRange_v2(&mut base, &mut size, address) }?;
    let size = (base + size as u64).saturating_sub(address);
    if bytes as u64 > size {
        return Err(Error::invalid(format!("the handle claims {bytes} bytes, but its memory has {size}")));
    }
    Ok(())
}
