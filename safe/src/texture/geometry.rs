//! The shapes that a CUDA array can have.

use cuprous_cuda_sys::driver as sys;

use super::{Texel, texel};
use crate::memory::layout::three;
use crate::{Error, Result};

const FACES: usize = 6;

/// The shape of a [`CudaArray`](super::CudaArray), which decides how kernels address it.
///
/// | Geometry | Sampled by | The third axis of a copy counts |
/// |---|---|---|
/// | `plain([w])`, `plain([w, h])`, `plain([w, h, d])` | `tex1D`, `tex2D`, `tex3D` | Planes |
/// | `plain([w]).layers(n)`, `plain([w, h]).layers(n)` | `tex1DLayered`, `tex2DLayered` | Layers |
/// | `cube_map(side)` | `texCubemap` | Faces: +x, −x, +y, −y, +z, −z |
/// | `cube_map(side).layers(n)` | `texCubemapLayered` | The six faces of each layer in turn |
///
/// ```
/// use cuprous::texture::Geometry;
///
/// assert_eq!(Geometry::plain([64]).layers(3).extent(), [64, 1, 3]);
/// assert_eq!(Geometry::cube_map(16).layers(2).extent(), [16, 16, 12]);
/// assert_eq!(Geometry::plain([64, 20]).most_levels(), 7);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[must_use]
pub struct Geometry {
    /// Those of one layer or face, with 1 for an axis that it lacks.
    sides: [usize; 3],
    pub(super) dimensions: usize,
    is_cube_map: bool,
    layers: Option<usize>,
}

impl Geometry {
    /// `[width]`, `[width, height]` or `[width, height, depth]`.
    pub fn plain<const N: usize>(extent: [usize; N]) -> Self {
        Self { sides: three(extent, 1), dimensions: N, is_cube_map: false, layers: None }
    }

    /// Six square faces, which a direction chooses among.
    pub fn cube_map(side: usize) -> Self {
        Self { is_cube_map: true, ..Self::plain([side, side]) }
    }

    /// So many of this shape, which an index chooses among. No filter blends one layer with the next.
    pub fn layers(self, count: usize) -> Self {
        Self { layers: Some(count), ..self }
    }

    /// The width, the height, and the depth or the number of layers and faces.
    pub fn extent(self) -> [usize; 3] {
        let [width, height, depth] = self.sides;
        let faces = if self.is_cube_map { FACES } else { depth };
        [width, height, faces.saturating_mul(self.layers.unwrap_or(1))]
    }

    /// How many levels a [mipmapped array](super::MipmappedArray) has if its last is one texel.
    pub fn most_levels(self) -> usize {
        self.sides.into_iter().fold(1, usize::max).ilog2() as usize + 1
    }

    /// That of a mipmap's level, which is less than [`Geometry::most_levels`].
    pub(super) fn level(self, level: usize) -> Self {
        Self { sides: self.sides.map(|side| (side >> level).max(1)), ..self }
    }

    pub(super) fn describe<T: Texel>(self) -> Result<sys::CUDA_ARRAY3D_DESCRIPTOR> {
        let (format, channels) = texel::format::<T>()?;
        if self.dimensions == 3 && self.layers.is_some() {
            return Err(Error::invalid("an array of three dimensions cannot have layers"));
        }
        let extent = self.extent();
        let has_depth = self.dimensions == 3 || self.is_cube_map || self.layers.is_some();
        // The hardware's limits are far below this, but the driver might cut a larger figure short.
        if extent.iter().any(|&n| n == 0 || n > i32::MAX as usize) {
            let extent = &extent[..if has_depth { 3 } else { self.dimensions }];
            return Err(Error::invalid(format!(
                "an array cannot have the extent {extent:?}: each must be 1 to 2^31 - 1"
            )));
        }
        let flag = |set: bool, flag: u32| if set { flag } else { 0 };
        Ok(sys::CUDA_ARRAY3D_DESCRIPTOR {
            Width: extent[0],
            Height: if self.dimensions > 1 { extent[1] } else { 0 },
            Depth: if has_depth { extent[2] } else { 0 },
            Format: format,
            NumChannels: channels,
            Flags: sys::CUDA_ARRAY3D_SURFACE_LDST
                | flag(self.layers.is_some(), sys::CUDA_ARRAY3D_LAYERED)
                | flag(self.is_cube_map, sys::CUDA_ARRAY3D_CUBEMAP),
        })
    }
}
