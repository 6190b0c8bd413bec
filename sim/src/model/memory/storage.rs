//! The bytes behind an allocation.

use std::alloc::{self, Layout};
use std::ops::Range;

use smallvec::SmallVec;

use super::gaps::Gaps;

/// What fresh memory holds: -4.3e8 as an `f32`, and an address that is not valid.
const FRESH: u8 = 0xCD;
const CHUNK: usize = 256 << 10;
/// Fresh host memory gets the pattern only this far, so that a huge allocation stays untouched.
const HOST_PATTERN_LIMIT: usize = 64 << 20;
const PAGE: usize = 4096;

pub(super) enum Chunk {
    /// Four bytes, repeated.
    Uniform([u8; 4]),
    Bytes(Box<[u8]>),
}

pub(crate) struct Storage(Backing);

enum Backing {
    /// Device memory, which costs the host nothing until it is written.
    Chunks { chunks: SmallVec<[Chunk; 1]>, gaps: SmallVec<[Gaps; 1]>, len: usize },
    /// Memory that the program can reach too, unseen, so all of it counts as set.
    Host { address: usize, owner: Owner },
}

/// Where host memory goes back to, with the address and size that it came with.
enum Owner {
    Program,
    Heap(usize, Layout),
    #[cfg(unix)]
    Mapping(usize, usize),
}

impl Storage {
    pub(crate) fn device(len: usize) -> Self {
        let chunks = (0..len.div_ceil(CHUNK)).map(|_| Chunk::Uniform([FRESH; 4])).collect();
        let gaps = (0..len.div_ceil(CHUNK)).map(|_| Gaps::All).collect();
        Self(Backing::Chunks { chunks, gaps, len })
    }

    /// Page-aligned host memory, with a spare page after it so that an overrun meets no neighbour.
    pub(crate) fn host(len: usize) -> Option<Self> {
        // The allocator hands out untouched zeroed pages only at its ordinary alignment.
        let layout = Layout::from_size_align(len.checked_add(2 * PAGE)?, 8).ok()?;
        // SAFETY: the layout is not empty.
        let start = unsafe { alloc::alloc_zeroed(layout) }.expose_provenance();
        if start == 0 {
            return None;
        }
        let address = start.next_multiple_of(PAGE);
        let mut storage = Self(Backing::Host { address, owner: Owner::Heap(start, layout) });
        storage.fill(0, len.min(HOST_PATTERN_LIMIT), [FRESH; 4]);
        Some(storage)
    }

    /// # Safety
    /// The bytes from `address` that are used must stay readable and writable while this lives.
    pub(crate) unsafe fn borrowed(address: usize) -> Self {
        Self(Backing::Host { address, owner: Owner::Program })
    }

    /// The `len` bytes of a file from `offset`, if it has them. Whoever else has the file sees every write.
    #[cfg(unix)]
    pub(crate) fn file(file: &std::fs::File, offset: u64, len: u64) -> Option<Self> {
        use std::os::fd::AsRawFd;
        let file_len = file.metadata().ok()?.len();
        let end = offset.checked_add(len).filter(|&end| end <= file_len)? as usize;
        let access = libc::PROT_READ | libc::PROT_WRITE;
        // SAFETY: the system chooses the address, so nothing is replaced.
        let start =
            unsafe { libc::mmap(std::ptr::null_mut(), end, access, libc::MAP_SHARED, file.as_raw_fd(), 0) };
        let start = (start != libc::MAP_FAILED).then(|| start.expose_provenance())?;
        Some(Self(Backing::Host { address: start + offset as usize, owner: Owner::Mapping(start, end) }))
    }

    pub(super) fn host_address(&self) -> Option<u64> {
        if let Backing::Host { address, .. } = self.0 { Some(address as u64) } else { None }
    }

    // The accessors rely on their callers, all in this folder, to stay inside the allocation.

    #[inline]
    pub(super) fn read(&self, offset: usize, into: &mut [u8]) {
        match &self.0 {
            // SAFETY: the range lies in host memory that lives as long as `self`.
            Backing::Host { address, .. } => unsafe {
                host(address + offset).copy_to(into.as_mut_ptr(), into.len())
            },
            Backing::Chunks { chunks, .. } => for_pieces(offset, into.len(), |chunk, at, part| {
                let into = &mut into[part];
                match &chunks[chunk] {
                    Chunk::Uniform(pattern) => repeat(into, *pattern, at),
                    Chunk::Bytes(bytes) => into.copy_from_slice(&bytes[at..at + into.len()]),
                }
            }),
        }
    }

    #[inline]
    pub(super) fn write(&mut self, offset: usize, from: &[u8]) {
        self.fill_gaps(offset, from.len(), true);
        match &mut self.0 {
            // SAFETY: the range lies in host memory that lives as long as `self`.
            Backing::Host { address, .. } => unsafe {
                host(*address + offset).copy_from(from.as_ptr(), from.len())
            },
            Backing::Chunks { chunks, len, .. } => for_pieces(offset, from.len(), |chunk, at, part| {
                let bytes = chunks[chunk].bytes(CHUNK.min(*len - chunk * CHUNK));
                bytes[at..at + part.len()].copy_from_slice(&from[part]);
            }),
        }
    }

    /// Gives each byte the one of `pattern` that its address selects.
    pub(super) fn fill(&mut self, offset: usize, count: usize, pattern: [u8; 4]) {
        self.fill_gaps(offset, count, true);
        match &mut self.0 {
            Backing::Host { address, .. } => {
                let start = *address + offset;
                // SAFETY: the range lies in host memory that lives as long as `self`.
                repeat(unsafe { std::slice::from_raw_parts_mut(host(start), count) }, pattern, start);
            }
            Backing::Chunks { chunks, len, .. } => for_pieces(offset, count, |chunk, at, part| {
                let size = CHUNK.min(*len - chunk * CHUNK);
                if part.len() == size {
                    chunks[chunk] = Chunk::Uniform(pattern);
                } else {
                    repeat(&mut chunks[chunk].bytes(size)[at..at + part.len()], pattern, at);
                }
            }),
        }
    }

    /// Whether the chunks under some bytes have unset bits anywhere.
    #[inline]
    pub(super) fn has_gaps(&self, offset: usize, count: usize) -> bool {
        let Backing::Chunks { gaps, .. } = &self.0 else { return false };
        gaps[offset / CHUNK..(offset + count).div_ceil(CHUNK)].iter().any(|gaps| !matches!(gaps, Gaps::None))
    }

    /// Fills `into` with a one for each unset bit, and says whether there are any.
    pub(super) fn read_gaps(&self, offset: usize, into: &mut [u8]) -> bool {
        let mut any = false;
        match &self.0 {
            Backing::Host { .. } => into.fill(0),
            Backing::Chunks { gaps, .. } => {
                for_pieces(offset, into.len(), |chunk, at, part| {
                    any |= gaps[chunk].read(at, &mut into[part])
                });
            }
        }
        any
    }

    pub(super) fn write_gaps(&mut self, offset: usize, from: &[u8]) {
        let Backing::Chunks { gaps, len, .. } = &mut self.0 else { return };
        for_pieces(offset, from.len(), |chunk, at, part| {
            let size = CHUNK.min(*len - chunk * CHUNK);
            gaps[chunk].change(at, part.len(), size, |bits| bits.copy_from_slice(&from[part]));
        });
    }

    #[inline]
    pub(super) fn fill_gaps(&mut self, offset: usize, count: usize, set: bool) {
        let Backing::Chunks { gaps, len, .. } = &mut self.0 else { return };
        for_pieces(offset, count, |chunk, at, part| {
            gaps[chunk].fill(at, part.len(), set, CHUNK.min(*len - chunk * CHUNK));
        });
    }
}

impl Drop for Storage {
    fn drop(&mut self) {
        let Backing::Host { owner, .. } = &self.0 else { return };
        match *owner {
            Owner::Program => {}
            // SAFETY: `Storage::host` allocated it with this layout.
            Owner::Heap(start, layout) => unsafe { alloc::dealloc(host(start), layout) },
            #[cfg(unix)]
            // SAFETY: `Storage::file` mapped just this range.
            Owner::Mapping(start, len) => _ = unsafe { libc::munmap(host(start).cast(), len) },
        }
    }
}

impl Chunk {
    #[inline]
    fn bytes(&mut self, size: usize) -> &mut [u8] {
        if let Self::Uniform(pattern) = *self {
            let mut bytes = vec![0; size].into_boxed_slice();
            repeat(&mut bytes, pattern, 0);
            *self = Self::Bytes(bytes);
        }
        match self {
            Self::Bytes(bytes) => bytes,
            Self::Uniform(_) => &mut [],
        }
    }
}

fn host(address: usize) -> *mut u8 {
    std::ptr::with_exposed_provenance_mut(address)
}

/// Cuts a range at the chunks' edges. Each piece has its chunk, its offset there, and its part of the range.
#[inline]
fn for_pieces(offset: usize, len: usize, mut piece: impl FnMut(usize, usize, Range<usize>)) {
    let mut done = 0;
    while done < len {
        let chunk = (offset + done) / CHUNK;
        let at = (offset + done) % CHUNK;
        let end = len.min(done + CHUNK - at);
        piece(chunk, at, done..end);
        done = end;
    }
}

fn repeat(into: &mut [u8], mut pattern: [u8; 4], phase: usize) {
    pattern.rotate_left(phase % 4);
    let (words, rest) = into.as_chunks_mut();
    words.fill(pattern);
    rest.copy_from_slice(&pattern[..rest.len()]);
}
