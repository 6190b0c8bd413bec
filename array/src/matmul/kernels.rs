//! Launching our own kernels, which read operands of any strides in place. No size of a product here is 0.

use cuprous::{Grid, Result};

use super::is_half;
use super::shapes::Shapes;
use super::tiles::Tiles;
use crate::DType;
use crate::array::Raw;
use crate::kernel::Piece::{Number, Text, Type};
use crate::kernel::{Launch, assemble, divisor};

static COMMON: &str = include_str!("common.cu");
static ELEMENTS: &str = include_str!("elements.cu");
static TILED: &str = include_str!("tiled.cu");

const THREADS: usize = 256;

/// Axes that one index runs over, each with its size and the strides of the two operands.
struct Walk(Vec<(usize, [isize; 2])>);

impl Walk {
    /// The axes before the matrices'.
    fn of_stack(shapes: &Shapes) -> Self {
        let rank = shapes.batch.len() + 2;
        let mut walk = Self(Vec::new());
        for (axis, &size) in shapes.batch.iter().enumerate() {
            walk.push(size, [&shapes.a, &shapes.b].map(|raw| raw.layout.stride_in(axis, rank)));
        }
        walk
    }

    /// Adds a faster axis, as a part of the last one if the strides allow.
    fn push(&mut self, size: usize, strides: [isize; 2]) {
        match self.0.last_mut() {
            _ if size == 1 => {}
            Some(last) if last.1 == strides.map(|stride| stride.wrapping_mul(size as isize)) => {
                *last = (last.0 * size, strides);
            }
            _ => self.0.push((size, strides)),
        }
    }

    fn rank(&self) -> usize {
        self.0.len().max(1)
    }

    /// The struct `Walk` of `common.cu`, for indices of so many bits.
    fn words(&self, bits: usize) -> Vec<u64> {
        let axes = if self.0.is_empty() { &[(1, [0, 0])] } else { &self.0[..] };
        let mut words = Vec::new();
        for &(size, strides) in axes {
            words.extend(divisor(size as u64, bits));
            words.extend(strides.map(|stride| stride as u64));
        }
        words
    }
}

/// The strides down and across the matrices.
fn strides(raw: &Raw) -> [isize; 2] {
    let rank = raw.layout.shape.len();
    [rank - 2, rank - 1].map(|axis| raw.layout.stride_in(axis, rank))
}

/// The product as a contiguous array, by a thread for each of its elements.
pub(super) fn by_elements(shapes: &Shapes) -> Result<Raw> {
    let Shapes { a, b, sizes: [rows, inner, columns], .. } = shapes;
    let stream = a.stream();
    let [a_row, a_inner] = strides(a);
    let [b_inner, b_column] = strides(b);
    let mut walk = Walk::of_stack(shapes);
    walk.push(*rows, [a_row, 0]);
    walk.push(*columns, [0, b_column]);
    let len = shapes.len();
    let index = if len > i32::MAX as usize { DType::U64 } else { DType::U32 };

    let pieces =
        [Type("T", a.dtype), Type("I", index), Number("RANK", walk.rank()), Text(COMMON), Text(ELEMENTS)];
    let kernel = assemble(&stream, "matmul_elements", &pieces)?;
    let result = Raw::empty(&stream, a.dtype, &[len])?;
    let mut launch = Launch::new();
    let output = launch.output(&result)?;
    launch.value(output).value(len).read(a)?.read(b)?.words(&walk.words(8 * index.size()));
    launch.value(*inner as u32).value(a_inner).value(b_inner);
    // SAFETY: the walk and the inner strides are the operands' own, and one thread stores each of the `len` results.
    unsafe { launch.run(&kernel, &stream, Grid::new(len.div_ceil(THREADS), THREADS)) }?;
    Ok(result)
}

/// A row for each part of the inner axis, which holds that part's product. Where there are several, those of
/// 16-bit floats are `f32`.
pub(super) fn by_tiles(shapes: &Shapes) -> Result<Raw> {
    let Shapes { a, b, sizes: [rows, inner, columns], .. } = shapes;
    let stream = a.stream();
    let walk = Walk::of_stack(shapes);
    let count = shapes.batch.iter().product();
    let tiles = Tiles::new(count, shapes.sizes, a.dtype.size().max(4));
    let dtype = if tiles.parts > 1 && is_half(a.dtype) { DType::F32 } else { a.dtype };
    let [a_row, a_inner] = strides(a);
    let [b_inner, b_column] = strides(b);

    let pieces = [
        Type("T", a.dtype),
        Type("Out", dtype),
        Type("I", DType::U32),
        Number("RANK", walk.rank()),
        Number("ROWS", tiles.rows.len),
        Number("COLUMNS", tiles.columns.len),
        Number("OWN_ROWS", tiles.rows.each),
        Number("OWN_COLUMNS", tiles.columns.each),
        Number("DEPTH", tiles.depth),
        Number("THREADS", tiles.threads()),
        Number("A_LIES_INWARDS", (a_inner.unsigned_abs() < a_row.unsigned_abs()).into()),
        Number("B_LIES_INWARDS", (b_inner.unsigned_abs() < b_column.unsigned_abs()).into()),
        Text(COMMON),
        Text(TILED),
    ];
    let kernel = assemble(&stream, "matmul_tiled", &pieces)?;
    let result = Raw::empty(&stream, dtype, &[tiles.parts, shapes.len()])?;
    let mut launch = Launch::new();
    let output = launch.output(&result)?;
    let left = [launch.input(a)?, *rows as u64, a_row as u64, a_inner as u64];
    let right = [launch.input(b)?, *columns as u64, b_column as u64, b_inner as u64];
    launch.value(output).words(&left).words(&right).words(&walk.words(32));
    launch.value(count as u32).value(*inner).value(tiles.part_len);
    // SAFETY: the walk and the strides are the operands' own, and the kernel reads only within their sizes. There is
    // a block for each tile of each part, which is under 2³¹ or else refused, and one thread stores each result.
    unsafe { launch.run(&kernel, &stream, Grid::new(tiles.blocks(count), tiles.threads())) }?;
    Ok(result)
}
