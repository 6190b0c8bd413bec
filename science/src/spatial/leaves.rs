//! Euclidean neighbours in a few dimensions. The points are sorted along a Z-order curve and cut into leaves. A warp takes
//! one query, and opens only the leaves whose boxes are near enough. Lane `i` holds the `i`th nearest point so far.

use cuprous::Result;
use cuprous_array::{Array, Outside};
use cuprous_kernel::prelude::*;

use super::tiles::{Formula, Term};

const COORDINATES: usize = 4;
pub(super) const MOST_NEIGHBORS: usize = warp::SIZE;
const LEAF: usize = 128;
const WARPS: usize = 4;
/// With NaN as its square, this row goes after every other.
const NONE: u32 = u32::MAX;

/// Orders pairs of a square and a row. NaN is farthest.
#[device]
fn goes_before<T: Float>(a: (T, u32), b: (T, u32)) -> bool {
    let is_tied = a.0 == b.0 || (a.0.is_nan() && b.0.is_nan());
    if is_tied { a.1 < b.1 } else { a.0 < b.0 || b.0.is_nan() }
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

/// The squares of the least and the greatest distance to a box. They are rounded as those of its points are, so they
/// are true bounds.
#[device]
fn reach<T: Float>(query: [T; COORDINATES], low: [T; COORDINATES], high: [T; COORDINATES]) -> (T, T) {
    let mut least = T::ZERO;
    let mut greatest = T::ZERO;
    for axis in 0..COORDINATES {
        let near = (low[axis] - query[axis]).max(query[axis] - high[axis]).max(T::ZERO);
        let far = (query[axis] - low[axis]).max(high[axis] - query[axis]);
        least = near.mul_add(near, least);
        greatest = far.mul_add(far, greatest);
    }
    (least, greatest)
}

/// Merges a leaf's points into the warp's list, and gives this lane's entry.
#[device]
fn open_leaf<T: Float>(
    points: &Strided<T, 2>,
    rows: &[i64],
    leaf: usize,
    query: [T; COORDINATES],
    k: usize,
    held: (T, u32),
) -> (T, u32) {
    let mut best = held;
    for step in 0..LEAF / warp::SIZE {
        let place = leaf * LEAF + step * warp::SIZE + warp::lane();
        let point = padded::<T>(points, place);
        let mut square = T::ZERO;
        for axis in 0..COORDINATES {
            square = (query[axis] - point[axis]).mul_add(query[axis] - point[axis], square);
        }
        let candidate = if place < rows.len() { (square, rows[place] as u32) } else { (T::NAN, NONE) };
        let mut pending = warp::ballot(goes_before::<T>(candidate, warp::shuffle(best, k - 1)));
        while pending != 0 {
            let new = warp::shuffle(candidate, pending.trailing_zeros() as usize);
            let nearer = warp::shuffle_up(best, 1);
            if goes_before::<T>(new, best) {
                best = if warp::lane() > 0 && goes_before::<T>(new, nearer) { nearer } else { new };
            }
            pending &= pending - 1;
        }
    }
    best
}

/// The results have a row for each query, and at most a column for each lane.
#[kernel(threads = 128)]
fn nearest_in_leaves<T: Float>(
    queries: &Strided<T, 2>,
    points: &Strided<T, 2>,
    rows: &[i64],
    lows: &Strided<T, 2>,
    highs: &Strided<T, 2>,
    squares: &mut Strided<T, 2>,
    indices: &mut Strided<i64, 2>,
) {
    let [count, k] = squares.shape();
    let own = block::index().x * WARPS + warp::index();
    if own >= count {
        return;
    }
    let query = padded::<T>(queries, own);
    let leaves = lows.shape()[0];

    // The leaf whose farthest corner is nearest goes first, since it rules out most of the others.
    let mut closest = (T::NAN, NONE);
    for leaf in (warp::lane()..leaves).step_by(warp::SIZE) {
        let farthest = (reach::<T>(query, padded::<T>(lows, leaf), padded::<T>(highs, leaf)).1, leaf as u32);
        closest = if goes_before::<T>(farthest, closest) { farthest } else { closest };
    }
    let start = warp::reduce(closest, |a, b| if goes_before::<T>(a, b) { a } else { b }).1 as usize;
    let mut best = open_leaf::<T>(points, rows, start, query, k, (T::NAN, NONE));

    for first in (0..leaves).step_by(warp::SIZE) {
        let leaf = first + warp::lane();
        let least = reach::<T>(query, padded::<T>(lows, leaf), padded::<T>(highs, leaf)).0;
        let is_too_far = least > warp::shuffle(best.0, k - 1);
        let mut pending = warp::ballot(leaf < leaves && leaf != start && !is_too_far);
        while pending != 0 {
            best = open_leaf::<T>(points, rows, first + pending.trailing_zeros() as usize, query, k, best);
            pending &= pending - 1;
            pending &= !warp::ballot(least > warp::shuffle(best.0, k - 1));
        }
    }
    if warp::lane() < k {
        squares[[own, warp::lane()]] = best.0;
        indices[[own, warp::lane()]] = best.1 as i64;
    }
}

/// Interleaves the leading bits of each row's coordinates, which are from 0 to 1.
#[kernel]
fn curve_position(shares: &Strided<f64, 2>, position: Each<u64>) {
    let axes = shares.shape()[1];
    let mut interleaved = 0u64;
    for axis in 0..axes {
        let digits = (shares[[position.index(), axis]] * u32::MAX as f64) as u32;
        for place in 0..(64 / axes).min(32) {
            let digit = (digits >> (31 - place as u32)) & 1;
            interleaved |= (digit as u64) << (63 - (place * axes + axis) as u32);
        }
    }
    *position = interleaved;
}

#[derive(Debug)]
pub(super) struct Leaves<T: crate::Float> {
    /// In the order of the curve.
    points: Array<T>,
    /// The row that each had before.
    rows: Array<i64>,
    /// Two corners of each leaf's box.
    lows: Array<T>,
    highs: Array<T>,
}

impl<T: crate::Float> Leaves<T> {
    /// Gives `None` for a formula or a shape that they do not suit.
    pub(super) fn new(formula: &Formula<T>, points: &Array<T>) -> Result<Option<Self>> {
        let count = points.shape()[0];
        let coordinates = points.shape()[1];
        let is_euclidean = matches!(formula.term, Term::Square) && formula.weights.is_none();
        if !is_euclidean || !(1..=COORDINATES).contains(&coordinates) || !(1..NONE as usize).contains(&count)
        {
            return Ok(None);
        }
        let stream = points.stream().ambient();
        let offsets = (points - points.nanmin_over(0)).astype::<f64>().eval()?;
        let shares = (&offsets / offsets.nanmax()).eval()?;
        let positions = Array::<u64>::empty(&stream, &[count])?;
        curve_position(&stream, &shares, &positions)?;
        let rows = positions.argsort(0).eval()?;
        let points = points.take(&rows, 0)?;

        let leaves = count.div_ceil(LEAF);
        let widths = [(0, leaves * LEAF - count), (0, 0)];
        let filled = points.pad(&widths, Outside::Fill(T::of(f64::NAN))).eval()?;
        let filled = filled.reshape(&[leaves, LEAF, coordinates])?;
        let lows = filled.nanmin_over(1).eval()?;
        let highs = filled.nanmax_over(1).eval()?;
        Ok(Some(Self { points, rows, lows, highs }))
    }

    /// The squares of the distances to the `k` nearest points, and their rows. There are some queries, and `k` is from 1 to
    /// the lesser of [`MOST_NEIGHBORS`] and the number of points.
    pub(super) fn nearest(&self, queries: &Array<T>, k: usize) -> Result<(Array<T>, Array<i64>)> {
        let Self { points, rows, lows, highs } = self;
        let stream = queries.stream().ambient();
        let count = queries.shape()[0];
        let squares = Array::empty(&stream, &[count, k])?;
        let indices = Array::empty(&stream, &[count, k])?;
        let grid = Grid::new(count.div_ceil(WARPS), WARPS * warp::SIZE);
        nearest_in_leaves::<T>(&stream, grid, queries, points, rows, lows, highs, &squares, &indices)?;
        Ok((squares, indices))
    }
}
