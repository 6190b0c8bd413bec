//! Euclidean neighbours in a few dimensions. A thread scans part of the points for one query, and keeps the nearest so
//! far in its registers, so no distance is stored but the best.

use cuprous::Result;
use cuprous_array::Array;
use cuprous_kernel::prelude::*;

use super::Neighbors;
use super::tiles::{Formula, Term};

const COORDINATES: usize = 4;
const MOST_NEIGHBORS: usize = 32;
const THREADS: usize = 128;
/// The points are cut into parts until there are about so many threads, or a part has so few points.
const ENOUGH_THREADS: usize = 1 << 17;
const SHORTEST_PART: usize = 1024;
/// The index in a slot that holds no point yet.
const NONE: u32 = u32::MAX;

/// Whether a point at `square` goes before an earlier one in a slot. NaN is farthest.
#[device]
fn goes_before<T: Float>(square: T, (held, index): (T, u32)) -> bool {
    index == NONE || square < held || (held.is_nan() && !square.is_nan())
}

/// The coordinates of a row, with zeros after its last.
#[device]
fn padded<T: Float>(rows: &Strided<T, 2>, row: usize) -> [T; COORDINATES] {
    let mut point = [T::ZERO; COORDINATES];
    for axis in 0..COORDINATES {
        if row < rows.shape()[0] && axis < rows.shape()[1] {
            point[axis] = rows[[row, axis]];
        }
    }
    point
}

/// The grid's second axis is the parts. The results have the shape `[queries, parts, k]`, where `k` is at most `SLOTS`.
#[kernel(threads = 128)]
fn nearest_in_part<T: Float, const SLOTS: usize>(
    queries: &Strided<T, 2>,
    points: &Strided<T, 2>,
    squares: &mut Strided<T, 3>,
    indices: &mut Strided<i64, 3>,
) {
    let tile = shared::<[[T; COORDINATES]; THREADS]>();
    let [count, parts, k] = squares.shape();
    let part = block::index().y;
    let start = points.shape()[0] * part / parts;
    let end = points.shape()[0] * (part + 1) / parts;
    let own = block::index().x * THREADS + thread::rank();
    let query = padded::<T>(queries, own);

    let mut best = [(T::NAN, NONE); SLOTS];
    for first in (start..end).step_by(THREADS) {
        tile[thread::rank()] = padded::<T>(points, first + thread::rank());
        block::sync();
        let len = (end - first).min(THREADS) as u32;
        for place in 0..THREADS as u32 {
            let point = tile[place as usize];
            let mut square = T::ZERO;
            for axis in 0..COORDINATES {
                square = (query[axis] - point[axis]).mul_add(query[axis] - point[axis], square);
            }
            let is_too_far = square >= best[SLOTS - 1].0;
            if !is_too_far && place < len {
                let mut carried = (square, first as u32 + place);
                let mut is_placed = false;
                for slot in 0..SLOTS {
                    is_placed |= goes_before::<T>(square, best[slot]);
                    let held = best[slot];
                    best[slot] = if is_placed { carried } else { held };
                    carried = if is_placed { held } else { carried };
                }
            }
        }
        block::sync();
    }
    for slot in 0..SLOTS {
        if own < count && slot < k {
            squares[[own, part, slot]] = best[slot].0;
            indices[[own, part, slot]] = best[slot].1 as i64;
        }
    }
}

impl<T: crate::Float> Formula<T> {
    /// Whether [`Formula::scan`] can find `k` neighbours among `points`.
    pub(super) fn can_scan(&self, points: &Array<T>, k: usize) -> bool {
        matches!(self.term, Term::Square)
            && self.weights.is_none()
            && points.shape()[1] <= COORDINATES
            && points.shape()[0] < NONE as usize
            && k <= MOST_NEIGHBORS
    }

    /// There are some queries, and `k` is from 1 to the number of points.
    pub(super) fn scan(
        &self,
        queries: &Array<T>,
        points: &Array<T>,
        k: usize,
        most_pairs: usize,
    ) -> Result<Neighbors<T>> {
        let stream = queries.stream().ambient();
        let count = queries.shape()[0];
        let parts = (ENOUGH_THREADS / count.max(THREADS)).min(points.shape()[0] / SHORTEST_PART);
        let parts = parts.min(most_pairs / count / k).max(1);
        let squares = Array::<T>::empty(&stream, &[count, parts, k])?;
        let indices = Array::<i64>::empty(&stream, &[count, parts, k])?;
        let grid = Grid::new([count.div_ceil(THREADS), parts], THREADS);
        match k {
            1 => nearest_in_part::<T, 1>(&stream, grid, queries, points, &squares, &indices),
            2..=8 => nearest_in_part::<T, 8>(&stream, grid, queries, points, &squares, &indices),
            _ => nearest_in_part::<T, MOST_NEIGHBORS>(&stream, grid, queries, points, &squares, &indices),
        }?;
        let (squares, chosen) = squares.reshape(&[count, parts * k])?.bottom_k(k, 1)?;
        let distances = if self.power == 1.0 { squares * T::of(self.scale) } else { squares.sqrt() };
        Ok(Neighbors {
            distances: distances.eval()?,
            indices: indices.reshape(&[count, parts * k])?.take_along_axis(&chosen, 1)?,
        })
    }
}
