//! How the tiled kernel divides a product. Nothing here depends on the device, so neither do results.

/// Enough blocks to fill a large device.
const BUSY_BLOCKS: usize = 192;
/// Enough threads for a product that waits on memory.
const BUSY_THREADS: usize = 1 << 17;
/// A shorter part of the inner axis is not worth a block, and the sum that follows.
const SHORTEST_PART: usize = 256;

/// A block's share of one axis of the result.
#[derive(Clone, Copy)]
pub(super) struct Side {
    pub(super) len: usize,
    /// How many of those each thread has.
    pub(super) each: usize,
    /// How many such shares cover the axis.
    pub(super) tiles: usize,
}

impl Side {
    fn new(size: usize, longest: usize) -> Self {
        let len = size.next_power_of_two().clamp(16, longest);
        let each = match len {
            16 => 2,
            32 | 64 => 4,
            _ => 8,
        };
        Self { len, each, tiles: size.div_ceil(len) }
    }
}

pub(super) struct Tiles {
    pub(super) rows: Side,
    pub(super) columns: Side,
    /// How much of the inner axis is in shared memory at once.
    pub(super) depth: usize,
    /// The inner axis is cut into so many parts of `part_len`, each with blocks of its own.
    pub(super) parts: usize,
    pub(super) part_len: usize,
}

impl Tiles {
    /// For `count` products whose sums take `bytes` each.
    pub(super) fn new(count: usize, [rows, inner, columns]: [usize; 3], bytes: usize) -> Self {
        let sides = |longest| [Side::new(rows, longest), Side::new(columns, longest)];
        let blocks = |[down, across]: [Side; 2]| count * down.tiles * across.tiles;
        // The sums of a large tile fit a thread's registers only if they are narrow.
        let is_large = bytes == 4 && blocks(sides(128)) >= BUSY_BLOCKS;
        let [rows, columns] = sides(if is_large { 128 } else { 64 });
        let depth = if bytes == 16 || rows.each * columns.each == 64 { 8 } else { 16 };
        let whole = Self { rows, columns, depth, parts: 1, part_len: inner };
        if whole.blocks(count) >= BUSY_BLOCKS {
            return whole;
        }
        let wanted = BUSY_THREADS / (whole.blocks(count) * whole.threads());
        let part_len = inner.div_ceil(wanted.max(1)).max(SHORTEST_PART).next_multiple_of(depth);
        Self { parts: inner.div_ceil(part_len), part_len, ..whole }
    }

    pub(super) fn threads(&self) -> usize {
        (self.rows.len / self.rows.each) * (self.columns.len / self.columns.each)
    }

    pub(super) fn blocks(&self, count: usize) -> usize {
        self.parts * count * self.rows.tiles * self.columns.tiles
    }
}
