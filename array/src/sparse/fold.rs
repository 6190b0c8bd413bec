//! Reducing runs of values of any lengths. `fold.cu` has the method.

use cuprous::{Grid, Result, Stream};
use smallvec::smallvec;

use super::{SEARCH, SparseIndex};
use crate::array::Raw;
use crate::graph::Reducer;
use crate::kernel::Piece::{Number, Plan, Text, Type};
use crate::kernel::{Launch, assemble};
use crate::reduce::{LANES, Reducers, SQUARES, TOTALS};
use crate::{Array, DType, Element};

const THREADS: usize = 256;
/// A tile has room for this many bytes of values, each counted as at least 4.
const TILE_BYTES: usize = 16 << 10;

/// What the elements that are not stored add to a line.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Zeros {
    Nothing,
    /// As much as one zero does, however many there are.
    One,
    /// One zero, at the first place that has no entry.
    First,
    Every,
}

/// Lines of `width` elements, of which line `l` stores the entries `offsets[l]..offsets[l + 1]`.
pub(super) struct Lines<I> {
    pub(super) offsets: Array<I>,
    /// Which value each entry has, unless they are in order.
    pub(super) order: Option<Array<I>>,
    /// The place of each entry in its line.
    pub(super) places: Option<Array<I>>,
    pub(super) width: usize,
}

impl<I: SparseIndex> Lines<I> {
    /// One result for each line.
    ///
    /// # Safety
    /// The arrays are contiguous, and no one else can write them. The offsets rise from 0 to the number of `values`,
    /// and `order` leads only to those. [`Zeros::First`] needs `places`. `reducer` takes `T` and gives `U`.
    pub(super) unsafe fn fold<T: Element, U: Element>(
        &self,
        stream: &Stream,
        values: &Array<T>,
        reducer: &Reducer,
        zeros: Zeros,
    ) -> Result<Array<U>> {
        let count = self.offsets.len() - 1;
        let result = Raw::empty(stream, U::DTYPE, &[count])?;
        if count == 0 {
            return Ok(Array::from_raw(result));
        }
        let tile = TILE_BYTES / T::DTYPE.size().max(4);
        let tiles = (count + values.len()).div_ceil(tile);
        let reducers = Reducers(smallvec![(reducer, T::DTYPE, U::DTYPE)]);
        let kernel = |entry, join: bool| {
            let pieces = [
                Text(LANES),
                Text(TOTALS),
                Text(SQUARES),
                Text(SEARCH),
                Plan("reducer", &reducers),
                Type("T", T::DTYPE),
                Type("I", I::DTYPE),
                Number("THREADS", THREADS),
                Number("TILE", tile),
                Number("ZEROS", zeros as usize),
                Number("ORDERED", (self.order.is_some() && !join).into()),
                Number("JOIN", join.into()),
                Text(include_str!("fold.cu")),
            ];
            assemble(stream, entry, &pieces)
        };
        let firsts = Raw::empty(stream, DType::I64, &[tiles])?;
        let state_bytes = tiles * reducer.state_bytes(T::DTYPE);
        let heads = Raw::empty(stream, DType::U8, &[state_bytes])?;
        let tails = Raw::empty(stream, DType::U8, &[state_bytes])?;

        let mut launch = self.begin(values.len(), reducer)?;
        launch.read(&values.raw)?;
        // Between them the two kernels store every result, and the second reads only states that the first stores.
        for output in [&firsts, &heads, &tails, &result] {
            let address = launch.output(output)?;
            launch.value(address);
        }
        // SAFETY: valid offsets keep each block within its tile. It writes its own states, and the results of the
        // lines that end there.
        unsafe { launch.run(&kernel("sparse_fold", false)?, stream, Grid::new(tiles, THREADS)) }?;

        let mut launch = self.begin(values.len(), reducer)?;
        launch.value(tiles as i64).read(&firsts)?.read(&heads)?.read(&tails)?.write(&result)?;
        let grid = Grid::new(tiles.div_ceil(THREADS / 32), THREADS);
        // SAFETY: each warp reads the states up to its tile, and writes the result of a line that ends there.
        unsafe { launch.run(&kernel("sparse_join", true)?, stream, grid) }?;
        Ok(Array::from_raw(result))
    }

    /// A launch that has the struct `Lines` as its first argument.
    fn begin(&self, entries: usize, reducer: &Reducer) -> Result<Launch<'_>> {
        let mut launch = Launch::new();
        let offsets = launch.input(&self.offsets.raw)?;
        let order = self.order.as_ref().map_or(Ok(0), |order| launch.input(&order.raw))?;
        let places = self.places.as_ref().map_or(Ok(0), |places| launch.input(&places.raw))?;
        let [count, entries, width] = [self.offsets.len() - 1, entries, self.width].map(|size| size as u64);
        launch.words(&[offsets, order, places, count, entries, width, reducer.parameter]);
        Ok(launch)
    }
}
