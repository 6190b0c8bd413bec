//! Start-up, and what the devices say about themselves.

use std::ffi::{c_char, c_int, c_uint};

use cuprous_cuda_sys::driver::{CUdevice, CUdevice_P2PAttribute, CUdevice_attribute as Attribute, CUuuid};

use super::abi::{In, Out};
use crate::Config;
use crate::model::{self, Locked, Result, require, status};

pub(super) const MULTIPROCESSORS: c_int = 4;
pub(super) const THREADS_PER_BLOCK: c_int = 1024;
pub(super) const THREADS_PER_MULTIPROCESSOR: c_int = 2048;
pub(super) const BLOCKS_PER_MULTIPROCESSOR: c_int = 32;
pub(super) const RESERVED_SHARED: c_int = 1024;
pub(super) const BLOCK_LIMITS: [c_int; 3] = [1024, 1024, 64];
pub(super) const GRID_LIMITS: [c_int; 3] = [c_int::MAX, 65535, 65535];

/// The most shared memory that a block can opt in to.
pub(super) fn shared_limit(config: &Config) -> c_int {
    let kib = match config.capability {
        (..=6, _) => 48,
        (7, 5) => 64,
        (7, _) => 96,
        (8, 0 | 7) => 163,
        (9..=11, _) => 227,
        _ => 99,
    };
    kib << 10
}

fn attribute(config: &Config, device: usize, attribute: Attribute) -> Result<c_int> {
    let name = attribute.name().and_then(|name| name.strip_prefix("CU_DEVICE_ATTRIBUTE_"));
    Ok(match name.ok_or(status::INVALID_VALUE)? {
        "MAX_THREADS_PER_BLOCK" => THREADS_PER_BLOCK,
        "MAX_BLOCK_DIM_X" => BLOCK_LIMITS[0],
        "MAX_BLOCK_DIM_Y" => BLOCK_LIMITS[1],
        "MAX_BLOCK_DIM_Z" => BLOCK_LIMITS[2],
        "MAX_GRID_DIM_X" => GRID_LIMITS[0],
        "MAX_GRID_DIM_Y" => GRID_LIMITS[1],
        "MAX_GRID_DIM_Z" => GRID_LIMITS[2],
        "MAX_SHARED_MEMORY_PER_BLOCK" | "SHARED_MEMORY_PER_BLOCK" => 48 << 10,
        "MAX_SHARED_MEMORY_PER_BLOCK_OPTIN" => shared_limit(config),
        "MAX_SHARED_MEMORY_PER_MULTIPROCESSOR" => shared_limit(config) + RESERVED_SHARED,
        "RESERVED_SHARED_MEMORY_PER_BLOCK" => RESERVED_SHARED,
        "MULTIPROCESSOR_COUNT" => MULTIPROCESSORS,
        "MAX_THREADS_PER_MULTIPROCESSOR" => THREADS_PER_MULTIPROCESSOR,
        "MAX_BLOCKS_PER_MULTIPROCESSOR" => BLOCKS_PER_MULTIPROCESSOR,
        "TOTAL_CONSTANT_MEMORY" | "MAX_REGISTERS_PER_BLOCK" | "REGISTERS_PER_BLOCK" => 64 << 10,
        "MAX_REGISTERS_PER_MULTIPROCESSOR" => 64 << 10,
        "WARP_SIZE" | "TEXTURE_PITCH_ALIGNMENT" => 32,
        "MAX_PITCH" => c_int::MAX,
        "CLOCK_RATE" | "MEMORY_CLOCK_RATE" => 1_000_000,
        "TEXTURE_ALIGNMENT" | "SURFACE_ALIGNMENT" | "GLOBAL_MEMORY_BUS_WIDTH" => 512,
        "L2_CACHE_SIZE" => 1 << 20,
        "MAX_PERSISTING_L2_CACHE_SIZE" if config.capability.0 >= 8 => 512 << 10,
        "MAX_ACCESS_POLICY_WINDOW_SIZE" if config.capability.0 >= 8 => 128 << 20,
        "ASYNC_ENGINE_COUNT" | "SINGLE_TO_DOUBLE_PRECISION_PERF_RATIO" => 2,
        "PCI_BUS_ID" => device as c_int + 1,
        "COMPUTE_CAPABILITY_MAJOR" => config.capability.0 as c_int,
        "COMPUTE_CAPABILITY_MINOR" => config.capability.1 as c_int,
        "MEMORY_POOLS_SUPPORTED" | "HOST_MEMORY_POOLS_SUPPORTED" | "HOST_NUMA_MEMORY_POOLS_SUPPORTED" => {
            config.memory_pools.into()
        }
        "NUMA_ID" | "HOST_NUMA_ID" => -1,
        "GPU_OVERLAP"
        | "CAN_MAP_HOST_MEMORY"
        | "CONCURRENT_KERNELS"
        | "UNIFIED_ADDRESSING"
        | "STREAM_PRIORITIES_SUPPORTED"
        | "GLOBAL_L1_CACHE_SUPPORTED"
        | "LOCAL_L1_CACHE_SUPPORTED"
        | "COOPERATIVE_LAUNCH"
        | "MANAGED_MEMORY"
        | "CONCURRENT_MANAGED_ACCESS"
        | "CAN_USE_HOST_POINTER_FOR_REGISTERED_MEM"
        | "HOST_REGISTER_SUPPORTED"
        | "READ_ONLY_HOST_REGISTER_SUPPORTED"
        | "VIRTUAL_ADDRESS_MANAGEMENT_SUPPORTED"
        | "VIRTUAL_MEMORY_MANAGEMENT_SUPPORTED" => 1,
        // The rest are the limits of textures, and features that the simulator lacks.
        other => super::array::limit(other).unwrap_or(0),
    })
}

fn bus_id(device: usize) -> String {
    format!("0000:{:02X}:00.0", device + 1)
}

entry_points!(
    #[gate(Start)]
    fn cuInit(w: &mut Locked, flags: c_uint) -> Result {
        require(flags == 0)?;
        if w.devices.is_empty() {
            return Err(status::NO_DEVICE.into());
        }
        if !w.initialised {
            w.spawn_worker()?;
            model::watch_process();
            w.initialised = true;
        }
        Ok(())
    }

    #[gate(Always)]
    fn cuDriverGetVersion(w: &mut Locked, version: Out<c_int>) -> Result {
        version.set(w.config.driver_version as c_int)
    }

    #[gate(Query)]
    fn cuDeviceGetCount(w: &mut Locked, count: Out<c_int>) -> Result {
        count.set(w.devices.len() as c_int)
    }

    #[gate(Query)]
    fn cuDeviceGet(w: &mut Locked, device: Out<CUdevice>, ordinal: c_int) -> Result {
        w.device_index(ordinal)?;
        device.set(ordinal)
    }

    #[gate(Query)]
    fn cuDeviceGetName(w: &mut Locked, name: Out<c_char>, room: c_int, device: CUdevice) -> Result {
        w.device_index(device)?;
        name.set_text("Cuprous simulator", room.max(0) as usize).map(drop)
    }

    #[gate(Query)]
    #[also(cuDeviceGetUuid)]
    fn cuDeviceGetUuid_v2(w: &mut Locked, uuid: Out<CUuuid>, device: CUdevice) -> Result {
        let mut bytes = *b"cuprous-sim\0\0\0\0\0";
        bytes[15] = w.device_index(device)? as u8;
        uuid.set(CUuuid { bytes: bytes.map(|byte| byte as c_char) })
    }

    #[gate(Query)]
    fn cuDeviceGetPCIBusId(w: &mut Locked, id: Out<c_char>, room: c_int, device: CUdevice) -> Result {
        id.set_text(&bus_id(w.device_index(device)?), room.max(0) as usize).map(drop)
    }

    #[gate(Query)]
    fn cuDeviceGetByPCIBusId(w: &mut Locked, device: Out<CUdevice>, id: In<c_char>) -> Result {
        let id = id.text()?;
        let found = (0..w.devices.len()).find(|&device| bus_id(device).eq_ignore_ascii_case(&id));
        device.set(found.ok_or(status::INVALID_DEVICE)? as CUdevice)
    }

    #[gate(Query)]
    fn cuDeviceTotalMem_v2(w: &mut Locked, bytes: Out<usize>, device: CUdevice) -> Result {
        w.device_index(device)?;
        bytes.set(w.memory.capacity as usize)
    }

    #[gate(Query)]
    fn cuDeviceGetAttribute(w: &mut Locked, value: Out<c_int>, which: Attribute, device: CUdevice) -> Result {
        value.set(attribute(&w.config, w.device_index(device)?, which)?)
    }

    #[gate(Query)]
    fn cuDeviceComputeCapability(
        w: &mut Locked,
        major: Out<c_int>,
        minor: Out<c_int>,
        device: CUdevice,
    ) -> Result {
        w.device_index(device)?;
        major.set(w.config.capability.0 as c_int)?;
        minor.set(w.config.capability.1 as c_int)
    }

    #[gate(Query)]
    fn cuDeviceCanAccessPeer(w: &mut Locked, can: Out<c_int>, device: CUdevice, peer: CUdevice) -> Result {
        can.set((w.device_index(device)? != w.device_index(peer)?).into())
    }

    #[gate(Query)]
    fn cuDeviceGetP2PAttribute(
        w: &mut Locked,
        value: Out<c_int>,
        which: CUdevice_P2PAttribute,
        from: CUdevice,
        to: CUdevice,
    ) -> Result {
        if w.device_index(from)? == w.device_index(to)? {
            return Err(status::INVALID_DEVICE.into());
        }
        let atomics = which == CUdevice_P2PAttribute::CU_DEVICE_P2P_ATTRIBUTE_NATIVE_ATOMIC_SUPPORTED;
        value
            .set((atomics || which == CUdevice_P2PAttribute::CU_DEVICE_P2P_ATTRIBUTE_ACCESS_SUPPORTED).into())
    }

    fn cuProfilerStart(w: &mut Locked) -> Result {
        w.current().map(drop)
    }

    fn cuProfilerStop(w: &mut Locked) -> Result {
        w.current().map(drop)
    }
);
