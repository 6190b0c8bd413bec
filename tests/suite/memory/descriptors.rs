//! Sharing with another process by a file descriptor, which the child gets as its standard input.

use std::fs;
use std::io::stdin;

use cuprous::Device;
use cuprous::memory::ipc::{
    self, BufferHandle, EventHandle, ImportedPool, PoolBufferHandle, SharedEvent, SharedPool,
};
use cuprous_tests::{Result, finish, helper, tests};

use crate::kit::{assert_invalid, kit};

tests! {
    [Device] an_empty_mapping_is_refused;
    [Gpu, Nvrtc] a_child_takes_its_turn_at_a_pools_buffers, a_mapping_outlives_the_buffer_that_made_it;
    [Helper, Device] add_the_pools_buffers, double_the_mapping;
}

const LEN: u32 = 1000;

fn an_empty_mapping_is_refused() -> Result {
    // SAFETY: there is no memory to share.
    assert_invalid(unsafe { ipc::export_mapped::<u32>(&Device::new(0)?, 0) }, &["empty"]);
    Ok(())
}

fn a_child_takes_its_turn_at_a_pools_buffers() -> Result {
    let (kit, stream) = kit()?;
    let slow = kit.gpu.stream()?;
    let event = SharedEvent::new(&kit.gpu)?;
    let pool = SharedPool::new(&kit.gpu, 1 << 20)?;
    let folder = tempfile::tempdir()?;
    fs::write(folder.path().join("event"), event.handle().to_bytes())?;
    let mut buffers = Vec::new();
    for (name, first) in [("sum", 0), ("term", 7)] {
        // SAFETY: the two take turns through the event, and the child exits before the buffer is dropped.
        let (mut buffer, handle) = unsafe { pool.export::<u32>(&stream, LEN as usize) }?;
        kit.pause(&slow)?;
        kit.iota(&slow, &mut buffer, first)?;
        event.release(&stream, &mut buffer)?;
        assert_invalid(BufferHandle::from_bytes(&handle.to_bytes()), &["BufferHandle"]);
        fs::write(folder.path().join(name), handle.to_bytes())?;
        buffers.push(buffer);
    }
    assert_eq!(pool.pool().stats()?.in_use, 8 * LEN as usize);
    finish(helper(add_the_pools_buffers).stdin(pool.descriptor()?).current_dir(&folder), 100)?.success()?;
    event.acquire(&stream, &mut buffers[0])?;
    assert_eq!(slow.download(&buffers[0])?, Vec::from_iter((0..LEN).map(|n| 2 * n + 7)));
    Ok(())
}

fn add_the_pools_buffers() -> Result {
    let (kit, stream) = kit()?;
    let handle = |name| -> Result<_> { Ok(PoolBufferHandle::from_bytes(&fs::read(name)?)?) };
    // SAFETY: the parent made the descriptor and the handles, and waits for this process to exit.
    let (mut sum, mut term, event) = unsafe {
        let pool = ImportedPool::open(&kit.gpu, stdin())?;
        assert_invalid(pool.import::<[u8; 3]>(&handle("sum")?), &["4000 shared bytes"]);
        let event = SharedEvent::open(&kit.gpu, &EventHandle::from_bytes(&fs::read("event")?)?)?;
        (pool.import::<u32>(&handle("sum")?)?, pool.import::<u32>(&handle("term")?)?, event)
    };
    event.acquire(&stream, &mut sum)?;
    event.acquire(&stream, &mut term)?;
    kit.add(&kit.gpu.stream()?, &mut sum, &term, 1)?;
    event.release(&stream, &mut sum)?;
    drop((sum, term, event));
    kit.gpu.synchronize()?;
    kit.gpu.take_drop_error().map_or(Ok(()), |error| Err(error.into()))
}

fn a_mapping_outlives_the_buffer_that_made_it() -> Result {
    let (kit, stream) = kit()?;
    // SAFETY: this process's work has finished before the child starts.
    let (mut buffer, descriptor) = unsafe { ipc::export_mapped::<u32>(&kit.gpu, LEN as usize) }?;
    kit.iota(&stream, &mut buffer, 0)?;
    drop(buffer);
    stream.synchronize()?;
    finish(helper(double_the_mapping).stdin(descriptor.try_clone()?), 100)?.success()?;
    // SAFETY: the child has exited, and this process's first buffer is gone.
    let buffer = unsafe { ipc::import_mapped::<u32>(&kit.gpu, descriptor, LEN as usize) }?;
    assert_eq!(stream.download(&buffer)?, Vec::from_iter((0..LEN).map(|n| 2 * n)));
    Ok(())
}

fn double_the_mapping() -> Result {
    let (kit, stream) = kit()?;
    // SAFETY: the parent exported the descriptor, and leaves the memory alone until this process has exited.
    let mut buffer = unsafe {
        let too_long = ipc::import_mapped::<u32>(&kit.gpu, stdin(), 1 << 24);
        assert!(too_long.is_err_and(|error| error.to_string().contains("as many as were exported")));
        ipc::import_mapped::<u32>(&kit.gpu, stdin(), LEN as usize)?
    };
    let copy = stream.duplicate(&buffer)?;
    kit.add(&stream, &mut buffer, &copy, 1)?;
    drop(buffer);
    kit.gpu.synchronize()?;
    kit.gpu.take_drop_error().map_or(Ok(()), |error| Err(error.into()))
}
