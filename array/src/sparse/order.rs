//! Sorting indices. It runs the passes of the arrays' radix sort, but only over the bytes that the indices use.

use cuprous::{Grid, Result};

use crate::DType;
use crate::array::Raw;
use crate::kernel::Piece::{Number, Text, Type};
use crate::kernel::{Launch, assemble};
use crate::scan::running_sum;

const THREADS: usize = 512;
/// The bytes of indices that a thread holds.
const THREAD_BYTES: usize = 64;

/// A private, contiguous vector of `i32` or `i64` from 0 to under `end`, sorted, and the stable order that sorts it.
/// That is of type `order`, which is `I32` or `I64` and can count them. Both are new arrays.
pub(super) fn sorted(numbers: &Raw, end: usize, order: DType) -> Result<(Raw, Raw)> {
    let (stream, dtype, len) = (numbers.stream(), numbers.dtype, numbers.layout.len());
    if len == 0 {
        return Ok((Raw::empty(&stream, dtype, &[0])?, Raw::empty(&stream, order, &[0])?));
    }
    let each = THREAD_BYTES / dtype.size().max(order.size());
    let tiles = len.div_ceil(THREADS * each);
    let kernel = |count: bool| {
        let pieces = [
            Type("Bits", unsigned(dtype)),
            Type("Index", unsigned(order)),
            Number("INFINITE", 0),
            Number("PARTS", 1),
            Number("SIGNED", 0),
            Number("THREADS", THREADS),
            Number("EACH", each),
            Number("COUNT", count.into()),
            Number("ORDER", (!count).into()),
            Text(include_str!("../sort/order.cu")),
            Text(include_str!("../sort/radix.cu")),
        ];
        assemble(&stream, "radix", &pieces)
    };
    let (count, scatter, grid) = (kernel(true)?, kernel(false)?, Grid::new(tiles, THREADS));
    let sort_by = |byte: u32, from: &Raw, places: Option<&Raw>| {
        let counts = Raw::empty(&stream, unsigned(order), &[tiles * 256])?;
        let mut launch = Launch::new();
        launch.read(from)?.value(len as u64).value(byte).write(&counts)?;
        // SAFETY: each block reads its tile, and writes its own 256 counts.
        unsafe { launch.run(&count, &stream, grid) }?;
        let table = running_sum(counts)?;

        let to = Raw::empty(&stream, dtype, &[len])?;
        let moved = Raw::empty(&stream, order, &[len])?;
        let mut launch = Launch::new();
        let places = places.map_or(Ok(0), |places| launch.input(places))?;
        let [to_address, moved_address] = [launch.output(&to)?, launch.output(&moved)?];
        launch.read(from)?.value(len as u64).value(byte).read(&table)?;
        launch.value(to_address).value(places).value(moved_address).value(0u64);
        // SAFETY: every array is null or has `len` elements, and the table gives each element a place of its own.
        unsafe { launch.run(&scatter, &stream, grid) }.map(|()| (to, moved))
    };
    let bytes = end.saturating_sub(1).max(1).ilog2() / 8 + 1;
    (1..bytes)
        .try_fold(sort_by(0, numbers, None)?, |(from, places), byte| sort_by(byte, &from, Some(&places)))
}

fn unsigned(dtype: DType) -> DType {
    if dtype.size() == 4 { DType::U32 } else { DType::U64 }
}
