//! Memory and semaphores of another API, which these tests play through files. `examples/wgpu` has the real thing.

use std::fs::File;
use std::os::unix::fs::FileExt;
use std::thread;
use std::time::{Duration, Instant};

use cuprous::interop::external::{ExternalMemory, ExternalSemaphore};
use cuprous::{Device, ErrorKind};
use cuprous_sim::Scope;
use cuprous_tests::{Result, tests};

use crate::kit::{assert_invalid, assert_refused, kit};

tests! {
    [Simulator, Nvrtc] each_side_sees_the_others_turn_on_any_stream;
    [Simulator] wrong_ranges_devices_and_captures_are_refused, dropping_waits_for_the_work_and_leaks_nothing;
}

fn file_of(bytes: u64) -> Result<File> {
    let file = tempfile::tempfile()?;
    file.set_len(bytes)?;
    Ok(file)
}

fn memory(gpu: Device, file: &File) -> Result<ExternalMemory> {
    // SAFETY: on the simulator a file stands for such memory. Each test touches it only in its own turn.
    Ok(unsafe { ExternalMemory::from_fd(&gpu, file.try_clone()?.into(), file.metadata()?.len() as usize) }?)
}

fn semaphore(gpu: Device, file: &File) -> Result<ExternalSemaphore> {
    // SAFETY: on the simulator a file stands for such a semaphore. Each test signals rising values.
    Ok(unsafe { ExternalSemaphore::from_fd(&gpu, file.try_clone()?.into()) }?)
}

fn read<const N: usize>(file: &File, offset: u64) -> Result<[u8; N]> {
    let mut bytes = [0; N];
    file.read_exact_at(&mut bytes, offset)?;
    Ok(bytes)
}

fn wait_for(count: &File, value: u64) -> Result {
    let start = Instant::now();
    while u64::from_le_bytes(read(count, 0)?) < value {
        assert!(start.elapsed() < Duration::from_secs(20), "{value} was never signalled");
        thread::sleep(Duration::from_millis(1));
    }
    Ok(())
}

fn each_side_sees_the_others_turn_on_any_stream() -> Result {
    const TURNS: u64 = 5;
    cuprous_sim::install()?;
    let (kit, handing) = kit()?;
    let working = kit.gpu.stream()?;
    let bytes = file_of(64)?;
    let count = file_of(8)?;
    let timeline = semaphore(kit.gpu, &count)?;
    let mut shared = memory(kit.gpu, &bytes)?.into_buffer::<u32>(12, 1)?;
    let one = working.upload(&[1u32])?;
    // All our turns are enqueued before the other side has had any. We add 1, and it doubles.
    for turn in 0..TURNS {
        kit.add(&working, &mut shared, &one, 1)?;
        timeline.release(&handing, &mut shared, 2 * turn + 1)?;
        timeline.acquire(&handing, &mut shared, 2 * turn + 2)?;
    }
    let result = working.duplicate(&shared)?;
    for turn in 0..TURNS {
        wait_for(&count, 2 * turn + 1)?;
        assert!(!working.is_idle()?);
        bytes.write_all_at(&(2 * u32::from_le_bytes(read(&bytes, 12)?)).to_le_bytes(), 12)?;
        count.write_all_at(&(2 * turn + 2).to_le_bytes(), 0)?;
    }
    assert_eq!(working.download(&result)?, [62]);
    Ok(())
}

fn wrong_ranges_devices_and_captures_are_refused() -> Result {
    cuprous_sim::Config::new().devices(2).install()?;
    let gpu = Device::new(0)?;
    let bytes = file_of(64)?;
    for (offset, len) in [(0, 17), (64, 1), (2, 1), (usize::MAX - 3, 1)] {
        assert_invalid(
            memory(gpu, &bytes)?.into_buffer::<u32>(offset, len),
            &["cannot start at byte", "64 bytes"],
        );
    }
    assert!(memory(gpu, &bytes)?.into_buffer::<u32>(0, 0)?.is_empty());
    assert!(memory(gpu, &file_of(0)?).is_err_and(|error| error.to_string().contains("importing")));

    let timeline = semaphore(gpu, &file_of(8)?)?;
    let mut shared = memory(gpu, &bytes)?.into_buffer::<u32>(0, 16)?;
    assert_invalid(
        timeline.release(&Device::new(1)?.stream()?, &mut shared, 1),
        &["of device 0", "of device 1"],
    );
    gpu.stream()?.capture(|s| {
        assert_refused(timeline.acquire(s, &mut shared, 1), ErrorKind::InvalidState, &["external semaphore"]);
        s.fill(&mut shared, 1)
    })?;
    Ok(())
}

fn dropping_waits_for_the_work_and_leaks_nothing() -> Result {
    cuprous_sim::install()?;
    let gpu = Device::new(0)?;
    let stream = gpu.stream()?;
    let bytes = file_of(4)?;
    let count = file_of(8)?;
    let timeline = semaphore(gpu, &count)?;
    let mut shared = memory(gpu, &bytes)?.into_buffer::<u8>(0, 4)?;
    let allocations = cuprous_sim::live(Scope::Thread).allocations;
    timeline.acquire(&stream, &mut shared, 1)?;
    stream.fill(&mut shared, 9)?;
    timeline.release(&stream, &mut shared, 2)?;
    drop((shared, timeline));
    assert_eq!(cuprous_sim::live(Scope::Thread).externals, 2);

    count.write_all_at(&1u64.to_le_bytes(), 0)?;
    wait_for(&count, 2)?;
    assert_eq!(read(&bytes, 0)?, [9; 4]);
    gpu.synchronize()?;
    let live = cuprous_sim::live(Scope::Thread);
    assert_eq!((live.externals, live.allocations), (0, allocations - 1));
    gpu.take_drop_error().map_or(Ok(()), |error| Err(error.into()))
}
