//! CUDA arrays, and the textures and surfaces through which kernels sample, read and write them.
//!
//! A [`Texture`] or [`Surface`] has a share in what it was made from, and a launch that is given one is
//! ordered by that memory. Any of them can be dropped at any time.

// What must stay true:
// - An array is tracked as one unit, or as one for each level. It is destroyed after the work on it and the objects over it.
// - Passing an object declares both the object, which ties it to its context, and the memory behind it.

mod array;
mod geometry;
mod mipmap;
mod object;
mod sampling;
mod texel;

pub use array::CudaArray;
pub use geometry::Geometry;
pub use mipmap::MipmappedArray;
pub use object::{InOutSurface, InSurface, InTexture, Surface, Texture};
pub use sampling::{Coordinates, Edge, Filter, Sampling, Values};
pub use texel::{Channel, Texel};
