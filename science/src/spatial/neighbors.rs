//! Exact nearest neighbours: from `leaves` where those suit, and otherwise by comparing a bounded batch of pairs at a time.

use cuprous::{Error, Result};
use cuprous_array::{Array, Expr};

use super::Distance;
use super::leaves::{Leaves, MOST_NEIGHBORS};
use super::metric::{check_alike, points};
use super::tiles::{Formula, Pairs};
use crate::{Float, in_routine};

/// A batch has at least this many queries, if there are so many, so that its tiles are full.
const FEWEST_QUERIES: usize = 256;

/// The points among which to look for neighbours. It does the job of SciPy's `KDTree`.
///
/// For up to 32 Euclidean neighbours in up to 4 coordinates it looks only at the points near each query. Otherwise it
/// compares all pairs.
///
/// ```
/// # cuprous_sim::install()?;
/// use cuprous_array::Array;
/// use cuprous_science::spatial::{Metric, Search};
///
/// let stream = cuprous::Device::new(0)?.stream()?;
/// let towns = Array::from_slice(&stream, &[3, 2], &[0.0f32, 0.0, 9.0, 9.0, 4.0, 0.0])?;
/// let here = Array::from_slice(&stream, &[1, 2], &[3.0, 0.0])?;
/// let nearest = Search::new(&towns, Metric::Euclidean)?.query(&here, 2)?;
/// assert_eq!(nearest.indices.to_vec()?, [2, 0]);
/// assert_eq!(nearest.distances.to_vec()?, [1.0, 3.0]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[doc(alias = "KDTree", alias = "cKDTree", alias = "knn")]
#[derive(Debug)]
pub struct Search<T: Float> {
    points: Array<T>,
    distance: Distance<T>,
    formula: Formula<T>,
    leaves: Option<Leaves<T>>,
    batch_pairs: usize,
}

/// A row for each query, from the nearest on. Of equally near points the first wins, and NaN is farthest.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Neighbors<T: Float> {
    /// How far each is.
    pub distances: Array<T>,
    /// Their rows among the points.
    pub indices: Array<i64>,
}

impl<T: Float> Search<T> {
    /// Keeps a copy of the rows of `among`.
    ///
    /// # Errors
    /// Fails unless that is a matrix with as many columns as there are weights.
    pub fn new(among: impl Into<Expr<T>>, distance: impl Into<Distance<T>>) -> Result<Self> {
        in_routine("Search::new", || {
            let distance = distance.into();
            let among = points(among)?;
            let mut formula = distance.formula(among.shape()[1])?;
            formula.weights = formula.weights.map(|weights| weights.copy()).transpose()?;
            let points = distance.prepare(&among)?.copy()?;
            let leaves = Leaves::new(&formula, &points)?;
            Ok(Self { points, distance, formula, leaves, batch_pairs: 1 << 26 })
        })
    }

    /// Sets how many distances are in memory at once. The default is 2²⁶, and a query's `k` are always allowed.
    #[must_use]
    pub fn batch_pairs(self, batch_pairs: usize) -> Self {
        Self { batch_pairs, ..self }
    }

    /// The `k` nearest points to each row of `queries`.
    ///
    /// # Errors
    /// Fails if there are fewer than `k` points, or the queries have another number of coordinates.
    pub fn query(&self, queries: impl Into<Expr<T>>, k: usize) -> Result<Neighbors<T>> {
        in_routine("query", || {
            let queries = points(queries)?;
            check_alike(&self.points, &queries)?;
            let count = self.points.shape()[0];
            if k > count {
                return Err(Error::invalid(format!(
                    "{k} neighbours are asked for, but there are {count} points"
                )));
            }
            let queries = self.distance.prepare(&queries)?;
            let stream = queries.stream();
            let all = queries.shape()[0];
            if let Some(leaves) =
                self.leaves.as_ref().filter(|_| all > 0 && (1..=MOST_NEIGHBORS).contains(&k))
            {
                let (squares, indices) = leaves.nearest(&queries, k)?;
                let Formula { power, scale, .. } = self.formula;
                let distances = if power == 1.0 { squares * T::of(scale) } else { squares.sqrt() };
                return Ok(Neighbors { distances: distances.eval()?, indices });
            }
            let distances = Array::empty(&stream, &[all, k])?;
            let indices = Array::empty(&stream, &[all, k])?;
            if !indices.is_empty() {
                let columns = (self.batch_pairs / all.min(FEWEST_QUERIES)).clamp(k, count);
                let rows = (self.batch_pairs / columns).clamp(1, all);
                for first in (0..all).step_by(rows) {
                    let batch = first..all.min(first + rows);
                    let found = self.nearest(&queries.slice_axis(0, batch.clone())?, k, columns)?;
                    distances.slice_axis(0, batch.clone())?.assign(&found.distances)?;
                    indices.slice_axis(0, batch)?.assign(&found.indices)?;
                }
            }
            Ok(Neighbors { distances, indices })
        })
    }

    /// Goes through the points `columns` at a time, which is at least `k`.
    fn nearest(&self, queries: &Array<T>, k: usize, columns: usize) -> Result<Neighbors<T>> {
        let count = self.points.shape()[0];
        let among = |first: usize| {
            let some = self.points.slice_axis(0, first..count.min(first + columns))?;
            self.formula.between(queries, &some, Pairs::All)?.bottom_k(k.min(count - first), 1)
        };
        let (mut distances, mut indices) = among(0)?;
        for first in (columns..count).step_by(columns) {
            let (more, places) = among(first)?;
            let candidates = Array::concatenate(&[Expr::from(indices), places + first as i64], 1)?;
            let (least, chosen) = Array::concatenate(&[distances, more], 1)?.bottom_k(k, 1)?;
            distances = least;
            indices = candidates.take_along_axis(&chosen, 1)?;
        }
        Ok(Neighbors { distances, indices })
    }
}
