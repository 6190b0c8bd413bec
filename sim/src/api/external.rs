//! Memory and semaphores of another API. A test plays that API through ordinary files: a memory's bytes are its file's,
//! and a timeline semaphore's value is the first eight bytes of its file, little-endian.

use std::ffi::{c_int, c_uint, c_void};
use std::fs::File;
use std::os::fd::{BorrowedFd, FromRawFd};
use std::os::unix::fs::FileExt;
use std::sync::Arc;
use std::time::Duration;

use cuprous_cuda_sys::driver::{
    CUDA_EXTERNAL_MEMORY_BUFFER_DESC, CUDA_EXTERNAL_MEMORY_HANDLE_DESC, CUDA_EXTERNAL_SEMAPHORE_HANDLE_DESC,
    CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS, CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS, CUdeviceptr,
    CUexternalMemoryHandleType as MemoryKind, CUexternalSemaphoreHandleType as SemaphoreKind, CUresult,
    CUstream,
};

use super::abi::{In, Out};
use crate::model::memory::Storage;
use crate::model::stream::{Action, Callback};
use crate::model::{Id, Locked, Resource, Result, lacks, require, status};

const POLL: Duration = Duration::from_micros(200);

/// Takes over a descriptor, if it is of an ordinary file of at least `bytes`.
fn import(w: &mut Locked, out: Out<Id>, descriptor: c_int, bytes: u64) -> Result {
    let context = w.current()?;
    require(descriptor >= 0 && bytes > 0 && !out.is_null())?;
    // SAFETY: the program keeps the descriptor open for this call.
    let copy = unsafe { BorrowedFd::borrow_raw(descriptor) }.try_clone_to_owned();
    let metadata = copy.and_then(|copy| File::from(copy).metadata()).map_err(|_| status::OPERATING_SYSTEM)?;
    require(metadata.is_file() && metadata.len() >= bytes)?;
    let id = w.new_id();
    // SAFETY: a successful import gives the descriptor to the driver.
    w.externals.insert(id, Arc::new(unsafe { File::from_raw_fd(descriptor) }));
    w.ledger.add(Resource::External, id.0, context, 0);
    out.set(id)
}

fn destroy(w: &mut Locked, id: Id) -> Result {
    w.ledger.remove(Resource::External, id.0);
    w.externals.remove(id).map(drop)
}

/// A signal or a wait that is in a stream's queue.
struct Use {
    semaphore: Arc<File>,
    value: u64,
    act: fn(&File, u64),
}

fn signal(semaphore: &File, value: u64) {
    let _ = semaphore.write_all_at(&value.to_le_bytes(), 0);
}

fn wait(semaphore: &File, value: u64) {
    let mut bytes = [0; 8];
    while semaphore.read_exact_at(&mut bytes, 0).is_ok() && u64::from_le_bytes(bytes) < value {
        std::thread::sleep(POLL);
    }
}

/// # Safety
/// `data` is a boxed [`Use`], and this is its only call.
unsafe extern "C" fn perform(_: CUstream, _: CUresult, data: *mut c_void) {
    // SAFETY: the caller's promise.
    let Use { semaphore, value, act } = *unsafe { Box::from_raw(data.cast::<Use>()) };
    act(&semaphore, value);
}

/// Each runs as a host callback, which holds up its stream and no other.
fn enqueue(w: &mut Locked, handle: Id, semaphores: &[Id], values: &[u64], act: fn(&File, u64)) -> Result {
    let stream = w.resolve_stream(handle)?;
    if w.is_capturing(stream)? {
        return Err(lacks("external semaphores in a graph"));
    }
    let files = semaphores.iter().map(|&id| w.externals.get(id).cloned()).collect::<Result<Vec<_>>>()?;
    for (semaphore, &value) in files.into_iter().zip(values) {
        let data = Box::into_raw(Box::new(Use { semaphore, value, act })).expose_provenance();
        w.submit(stream, Action::Callback(Callback::Stream(perform, data, handle)))?;
    }
    Ok(())
}

entry_points!(
    fn cuImportExternalMemory(
        w: &mut Locked,
        out: Out<Id>,
        description: In<CUDA_EXTERNAL_MEMORY_HANDLE_DESC>,
    ) -> Result {
        let description = description.get()?;
        if description.type_ != MemoryKind::CU_EXTERNAL_MEMORY_HANDLE_TYPE_OPAQUE_FD {
            return Err(lacks(format_args!("{:?}", description.type_)));
        }
        // SAFETY: the type says that the program has set this member.
        import(w, out, unsafe { description.handle.fd }, description.size)
    }

    fn cuExternalMemoryGetMappedBuffer(
        w: &mut Locked,
        out: Out<CUdeviceptr>,
        memory: Id,
        range: In<CUDA_EXTERNAL_MEMORY_BUFFER_DESC>,
    ) -> Result {
        let context = w.current()?;
        let device = w.current_device()?;
        let range = range.get()?;
        require(range.flags == 0 && range.size > 0 && !out.is_null())?;
        let storage = Storage::file(w.externals.get(memory)?, range.offset, range.size);
        let address = w.memory.adopt(storage.ok_or(status::INVALID_VALUE)?, range.size, device, context)?;
        w.ledger.add(Resource::Allocation, address, context, range.size);
        out.set(address)
    }

    fn cuDestroyExternalMemory(w: &mut Locked, memory: Id) -> Result {
        destroy(w, memory)
    }

    fn cuImportExternalSemaphore(
        w: &mut Locked,
        out: Out<Id>,
        description: In<CUDA_EXTERNAL_SEMAPHORE_HANDLE_DESC>,
    ) -> Result {
        let description = description.get()?;
        if description.type_ != SemaphoreKind::CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_TIMELINE_SEMAPHORE_FD {
            return Err(lacks(format_args!("{:?}", description.type_)));
        }
        // SAFETY: the type says that the program has set this member.
        import(w, out, unsafe { description.handle.fd }, size_of::<u64>() as u64)
    }

    #[also(cuSignalExternalSemaphoresAsync_ptsz)]
    fn cuSignalExternalSemaphoresAsync(
        w: &mut Locked,
        semaphores: In<Id>,
        signals: In<CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS>,
        count: c_uint,
        stream: Id,
    ) -> Result {
        let values: Vec<_> =
            signals.slice(count as usize)?.iter().map(|one| one.params.fence.value).collect();
        enqueue(w, stream, semaphores.slice(count as usize)?, &values, signal)
    }

    #[also(cuWaitExternalSemaphoresAsync_ptsz)]
    fn cuWaitExternalSemaphoresAsync(
        w: &mut Locked,
        semaphores: In<Id>,
        waits: In<CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS>,
        count: c_uint,
        stream: Id,
    ) -> Result {
        let values: Vec<_> = waits.slice(count as usize)?.iter().map(|one| one.params.fence.value).collect();
        enqueue(w, stream, semaphores.slice(count as usize)?, &values, wait)
    }

    fn cuDestroyExternalSemaphore(w: &mut Locked, semaphore: Id) -> Result {
        destroy(w, semaphore)
    }
);
