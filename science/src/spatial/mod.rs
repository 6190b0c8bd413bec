//! Distances between points, and nearest neighbours, as in `scipy.spatial`.
//!
//! A set of points is a matrix with a row for each. Distances come from the coordinates' differences, and not from a
//! matrix product, so those of close points keep their digits.
//!
//! ```
//! # cuprous_sim::install()?;
//! use cuprous_array::Array;
//! use cuprous_science::spatial::{Metric, pdist};
//!
//! let stream = cuprous::Device::new(0)?.stream()?;
//! let corners = Array::from_slice(&stream, &[3, 2], &[0.0f32, 0.0, 3.0, 0.0, 0.0, 4.0])?;
//! assert_eq!(pdist(&corners, Metric::Euclidean)?.to_vec()?, [3.0, 4.0, 5.0]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod distance;
mod leaves;
mod metric;
mod neighbors;
mod tiles;

pub use distance::{cdist, pdist};
pub use metric::{Distance, Metric};
pub use neighbors::{Neighbors, Search};
