//! What the driver knows about an address.

use std::ffi::c_void;
use std::ops::Range;

use cuprous_cuda_sys::driver as sys;
use sys::CUpointer_attribute as Which;

use super::Location;
use crate::{Device, Result};

/// The allocation that an address is in, from [`Device::pointer_info`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct PointerInfo {
    /// The kind of memory.
    pub location: Location,
    /// The ordinal of the device that it was allocated on or for.
    pub device: usize,
    /// All the addresses that the driver gave out together. An allocator may have cut many buffers from them, and in
    /// a reserved range not all need have memory behind them.
    pub range: Range<u64>,
    /// A number that no other allocation of this process has, before or after.
    pub id: u64,
}

impl Device {
    /// Says what an address is, whichever library or device it comes from. It gives `None` for ordinary host memory,
    /// and for an address that is in no allocation.
    ///
    /// ```
    /// # cuprous_sim::install()?;
    /// use cuprous::{Device, Location};
    ///
    /// let gpu = Device::new(0)?;
    /// let pinned = gpu.pinned::<u8>(100)?;
    /// let info = gpu.pointer_info(pinned.address() + 50)?.ok_or("unknown")?;
    /// assert_eq!(info.location, Location::Pinned);
    /// assert!(info.range.contains(&pinned.address()));
    /// assert_eq!(gpu.pointer_info("text".as_ptr() as u64)?, None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[doc(alias = "cuPointerGetAttributes", alias = "cudaPointerGetAttributes")]
    pub fn pointer_info(&self, address: u64) -> Result<Option<PointerInfo>> {
        let _current = self.enter()?;
        let mut kind = sys::CUmemorytype(0);
        let mut managed = 0u32;
        let mut device = 0i32;
        let mut start = 0u64;
        let mut bytes = 0usize;
        let mut id = 0u64;
        let questions: [(Which, *mut c_void); 6] = [
            (Which::CU_POINTER_ATTRIBUTE_MEMORY_TYPE, (&raw mut kind).cast()),
            (Which::CU_POINTER_ATTRIBUTE_IS_MANAGED, (&raw mut managed).cast()),
            (Which::CU_POINTER_ATTRIBUTE_DEVICE_ORDINAL, (&raw mut device).cast()),
            (Which::CU_POINTER_ATTRIBUTE_RANGE_START_ADDR, (&raw mut start).cast()),
            (Which::CU_POINTER_ATTRIBUTE_RANGE_SIZE, (&raw mut bytes).cast()),
            (Which::CU_POINTER_ATTRIBUTE_BUFFER_ID, (&raw mut id).cast()),
        ];
        let mut names = questions.map(|(name, _)| name);
        let mut answers = questions.map(|(_, answer)| answer);
        // SAFETY: each answer is writable and of its attribute's type. The address is only looked up.
        unsafe {
            sys::cuPointerGetAttributes(names.len() as u32, names.as_mut_ptr(), answers.as_mut_ptr(), address)
        }?;
        let location = match kind {
            _ if managed != 0 => Location::Managed,
            sys::CUmemorytype::CU_MEMORYTYPE_DEVICE => Location::Device,
            sys::CUmemorytype::CU_MEMORYTYPE_HOST => Location::Pinned,
            _ => return Ok(None),
        };
        let range = start..start + bytes as u64;
        Ok(Some(PointerInfo { location, device: device.max(0) as usize, range, id }))
    }
}
