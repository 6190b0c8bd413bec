//! Functions of sampled signals.

mod convolve;
mod interp;
mod windows;

pub use convolve::Overlap;
pub use interp::Beyond;
