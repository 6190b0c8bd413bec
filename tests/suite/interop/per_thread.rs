//! The per-thread default stream by its raw handle, as C and DLPack name it.

use std::ptr::{self, NonNull};

use cuprous::sys::CU_STREAM_PER_THREAD;
use cuprous::{Device, Stream};
use cuprous_array::Array;
use cuprous_array::dlpack::DLManagedTensorVersioned as Tensor;
use cuprous_tests::rig::*;
use cuprous_tests::{Result, call, tests};

use crate::kit::{Kit, kit, on_a_lasting_thread};

// Each runs alone, since the legacy default stream is ordered with other tests' blocking streams.
tests! {
    [Device, Nvrtc, Alone] a_loan_is_ordered_with_every_thread, a_tensor_is_exported_to_any_thread;
}

const LEN: usize = 256;

/// The stream, from another thread.
fn per_thread(gpu: Device) -> Result<Stream> {
    // SAFETY: it lives as long as the context, and nothing is captured.
    on_a_lasting_thread(|| Ok(unsafe { Stream::from_raw(&gpu, CU_STREAM_PER_THREAD, ()) }?))
}

/// On a new thread's own stream, reads the words at `address`, and sets them to 7 after this has returned.
fn read_and_set(kit: &Kit, address: u64) -> Result<Vec<u32>> {
    on_a_lasting_thread(|| {
        let _current = kit.gpu.enter()?;
        let seen = read(CU_STREAM_PER_THREAD, address, LEN);
        kit.pause_raw(CU_STREAM_PER_THREAD)?;
        call!(cuMemsetD32Async(address, 7, LEN, CU_STREAM_PER_THREAD));
        Ok(seen)
    })
}

fn a_loan_is_ordered_with_every_thread() -> Result {
    let (kit, ours) = kit()?;
    let theirs = per_thread(kit.gpu)?;
    kit.pause(&ours)?;
    let loan = ours.full(LEN, 1u32)?.lend(&theirs)?;
    assert_eq!(read_and_set(kit, loan.address())?, [1; LEN]);
    let buffer = on_a_lasting_thread(|| Ok(loan.end()?))?;
    assert_eq!(ours.download(&buffer)?, [7; LEN]);
    Ok(())
}

fn a_tensor_is_exported_to_any_thread() -> Result {
    let (kit, ours) = kit()?;
    let theirs = per_thread(kit.gpu)?;
    kit.pause(&ours)?;
    let array = Array::<u32>::from_buffer(&ours, &[LEN], ours.full(LEN, 1)?)?;
    let tensor: NonNull<Tensor> = array.to_dlpack(&theirs)?;
    drop(theirs);
    // SAFETY: the tensor is live.
    let address = unsafe { tensor.as_ref() }.dl_tensor.data.addr() as u64;
    assert_eq!(read_and_set(kit, address)?, [1; LEN]);
    let tensor = tensor.as_ptr().expose_provenance();
    on_a_lasting_thread(|| {
        let tensor = ptr::with_exposed_provenance_mut::<Tensor>(tensor);
        // SAFETY: the tensor is live, and is not used again.
        unsafe { (*tensor).deleter.ok_or("an export has a deleter")?(tensor) };
        Ok(())
    })?;
    assert_eq!(array.to_vec()?, [7; LEN]);
    Ok(())
}
