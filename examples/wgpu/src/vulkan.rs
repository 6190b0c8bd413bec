//! What wgpu leaves to Vulkan itself: finding CUDA's device, and exporting a buffer and a semaphore. Copy and change it.

use std::os::fd::{FromRawFd, OwnedFd};

use anyhow::{Context, Result};
use ash::{khr, vk};
use cuprous::interop::external::{ExternalMemory, ExternalSemaphore};
use cuprous::{Buffer, Element};
use wgpu::hal::api::Vulkan as Api;

/// wgpu on the same GPU as a CUDA device.
pub struct Vulkan {
    pub device: wgpu::Device,
    pub queue: wgpu::Queue,
    gpu: cuprous::Device,
    /// These three are valid while `device` lives.
    instance: ash::Instance,
    physical: vk::PhysicalDevice,
    raw: ash::Device,
}

fn uuid(adapter: &wgpu::Adapter) -> Option<[u8; 16]> {
    let mut identity = vk::PhysicalDeviceIDProperties::default();
    // SAFETY: the adapter's handles are only asked a question, whose answer has room.
    unsafe {
        let adapter = adapter.as_hal::<Api>()?;
        let mut properties = vk::PhysicalDeviceProperties2::default().push_next(&mut identity);
        let instance = adapter.shared_instance().raw_instance();
        instance.get_physical_device_properties2(adapter.raw_physical_device(), &mut properties);
    }
    Some(identity.device_uuid)
}

impl Vulkan {
    pub fn open(gpu: cuprous::Device) -> Result<Self> {
        let wanted = gpu.uuid()?;
        let instance = wgpu::Instance::new(wgpu::InstanceDescriptor::new_without_display_handle());
        let adapters = pollster::block_on(instance.enumerate_adapters(wgpu::Backends::VULKAN));
        let adapter = adapters.into_iter().find(|adapter| uuid(adapter) == Some(wanted));
        let adapter = adapter.with_context(|| format!("Vulkan does not have the {}", gpu.name()))?;
        let options = wgpu::DeviceDescriptor::default();
        // SAFETY: the device is opened from this adapter with these options, and one more extension. No handle is destroyed.
        unsafe {
            let hal = adapter.as_hal::<Api>().context("the adapter is not Vulkan's")?;
            let opened = hal.open_with_callback(
                options.required_features,
                &options.required_limits,
                &options.memory_hints,
                Some(Box::new(|wishes| wishes.extensions.push(khr::external_semaphore_fd::NAME))),
            )?;
            let instance = hal.shared_instance().raw_instance().clone();
            let physical = hal.raw_physical_device();
            let raw = opened.device.raw_device().clone();
            let (device, queue) = adapter.create_device_from_hal(opened, &options)?;
            Ok(Self { device, queue, gpu, instance, physical, raw })
        }
    }

    /// The same `len` elements, as a buffer of ours and as a storage buffer of wgpu's.
    ///
    /// # Safety
    /// wgpu uses its buffer only between a release of ours and the next acquire.
    pub unsafe fn shared_buffer<T: Element>(&self, len: usize) -> Result<(Buffer<T>, wgpu::Buffer)> {
        let by_descriptor = vk::ExternalMemoryHandleTypeFlags::OPAQUE_FD;
        let size = (len * size_of::<T>()) as u64;
        let mut external = vk::ExternalMemoryBufferCreateInfo::default().handle_types(by_descriptor);
        let mut export = vk::ExportMemoryAllocateInfo::default().handle_types(by_descriptor);
        let usage = vk::BufferUsageFlags::STORAGE_BUFFER;
        let creation = vk::BufferCreateInfo::default().size(size).usage(usage).push_next(&mut external);
        let description = wgpu::BufferDescriptor {
            label: None,
            size,
            usage: wgpu::BufferUsages::STORAGE,
            mapped_at_creation: false,
        };
        // SAFETY: the buffer is bound to new memory that meets its needs, and wgpu takes both over. The descriptor is
        // new, and of that whole allocation. The caller keeps the two sides apart.
        unsafe {
            let buffer = self.raw.create_buffer(&creation, None)?;
            let needs = self.raw.get_buffer_memory_requirements(buffer);
            let allocation = vk::MemoryAllocateInfo::default()
                .allocation_size(needs.size)
                .memory_type_index(self.device_memory(needs.memory_type_bits)?)
                .push_next(&mut export);
            let memory = self.raw.allocate_memory(&allocation, None)?;
            self.raw.bind_buffer_memory(buffer, memory, 0)?;
            let theirs = wgpu::hal::vulkan::Buffer::from_raw_managed(buffer, memory, 0, needs.size);
            let theirs = self.device.create_buffer_from_hal::<Api>(theirs, &description);

            let request = vk::MemoryGetFdInfoKHR::default().memory(memory).handle_type(by_descriptor);
            let number =
                khr::external_memory_fd::Device::new(&self.instance, &self.raw).get_memory_fd(&request)?;
            let ours = ExternalMemory::from_fd(&self.gpu, OwnedFd::from_raw_fd(number), needs.size as usize)?;
            Ok((ours.into_buffer(0, len)?, theirs))
        }
    }

    /// The first of the `allowed` types of memory that is on the device.
    fn device_memory(&self, allowed: u32) -> Result<u32> {
        // SAFETY: the handles are valid.
        let memory = unsafe { self.instance.get_physical_device_memory_properties(self.physical) };
        let flags = |index: u32| memory.memory_types[index as usize].property_flags;
        (0..memory.memory_type_count)
            .find(|&index| {
                allowed >> index & 1 == 1 && flags(index).contains(vk::MemoryPropertyFlags::DEVICE_LOCAL)
            })
            .context("the buffer cannot be in the device's memory")
    }

    /// A timeline semaphore at 0.
    ///
    /// # Safety
    /// Each value that either side signals is above the last.
    pub unsafe fn shared_timeline(&self) -> Result<Timeline<'_>> {
        let by_descriptor = vk::ExternalSemaphoreHandleTypeFlags::OPAQUE_FD;
        let mut kind = vk::SemaphoreTypeCreateInfo::default().semaphore_type(vk::SemaphoreType::TIMELINE);
        let mut export = vk::ExportSemaphoreCreateInfo::default().handle_types(by_descriptor);
        let creation = vk::SemaphoreCreateInfo::default().push_next(&mut kind).push_next(&mut export);
        // SAFETY: the descriptor is new, and of a timeline semaphore. The caller vouches for the values.
        unsafe {
            let theirs = self.raw.create_semaphore(&creation, None)?;
            let request = vk::SemaphoreGetFdInfoKHR::default().semaphore(theirs).handle_type(by_descriptor);
            let number = khr::external_semaphore_fd::Device::new(&self.instance, &self.raw)
                .get_semaphore_fd(&request)?;
            let ours = ExternalSemaphore::from_fd(&self.gpu, OwnedFd::from_raw_fd(number))?;
            Ok(Timeline { ours, theirs, vulkan: self })
        }
    }
}

pub struct Timeline<'a> {
    pub ours: ExternalSemaphore,
    theirs: vk::Semaphore,
    vulkan: &'a Vulkan,
}

impl Timeline<'_> {
    /// Has wgpu run `commands` once the semaphore has reached `wait`, and then signal `signal`.
    pub fn submit(&self, commands: wgpu::CommandBuffer, wait: u64, signal: u64) -> Result<()> {
        // SAFETY: the queue is not destroyed, and the semaphore outlives what is submitted.
        let queue = unsafe { self.vulkan.queue.as_hal::<Api>() }.context("the queue is not Vulkan's")?;
        queue.add_wait_semaphore(self.theirs, Some(wait), vk::PipelineStageFlags::ALL_COMMANDS);
        queue.add_signal_semaphore(self.theirs, Some(signal));
        drop(queue);
        self.vulkan.queue.submit([commands]);
        Ok(())
    }
}

impl Drop for Timeline<'_> {
    fn drop(&mut self) {
        if self.vulkan.device.poll(wgpu::PollType::wait_indefinitely()).is_ok() {
            // SAFETY: all that wgpu has submitted with the semaphore has finished.
            unsafe { self.vulkan.raw.destroy_semaphore(self.theirs, None) };
        }
    }
}
