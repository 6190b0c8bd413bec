//! Describing and comparing data: functions that are a few reductions, scans and shifted views.

mod compare;
mod covariance;
mod differences;
mod nan_quantiles;
mod running;
mod summaries;

pub use compare::Tolerance;
