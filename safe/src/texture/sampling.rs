//! How a texture turns coordinates into values.

use cuprous_cuda_sys::driver as sys;

use super::Channel;
use crate::{Error, Result};

/// How a texture is sampled.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[must_use]
pub struct Sampling {
    filter: Filter,
    level_filter: Filter,
    edges: [Edge; 3],
    border: [f32; 4],
    coordinates: Coordinates,
    values: Values,
}

/// What lies between texels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Filter {
    /// The nearest texel.
    #[default]
    Nearest,
    /// A blend of the neighbours, whose centres are at halves. The values must be floating-point or normalised.
    Linear,
}

impl Filter {
    fn raw(self) -> sys::CUfilter_mode {
        match self {
            Self::Nearest => sys::CUfilter_mode::CU_TR_FILTER_MODE_POINT,
            Self::Linear => sys::CUfilter_mode::CU_TR_FILTER_MODE_LINEAR,
        }
    }
}

/// What lies beyond an edge.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Edge {
    /// The last texel.
    #[default]
    Clamp,
    /// [`Sampling::border`].
    Border,
    /// The texture again. It needs normalised coordinates.
    Wrap,
    /// The texture's mirror image. It needs normalised coordinates.
    Mirror,
}

/// What coordinates count.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Coordinates {
    /// Texels.
    #[default]
    Texels,
    /// Fractions of the extent, from 0 to 1.
    Normalized,
}

/// What a kernel receives from a texture.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Values {
    /// The channels' own type, or `float` for half precision.
    #[default]
    Stored,
    /// 8- and 16-bit integers as `float`, from 0 to 1, or from -1 if they are signed.
    Normalized,
}

impl Sampling {
    /// The default: the nearest texel as it is stored, by its index, and the last one beyond an edge.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets what lies between texels.
    pub fn filter(self, filter: Filter) -> Self {
        Self { filter, ..self }
    }

    /// Sets what lies between the levels of a mipmapped array.
    pub fn level_filter(self, level_filter: Filter) -> Self {
        Self { level_filter, ..self }
    }

    /// Sets what lies beyond the edges, along the width, height and depth.
    pub fn edges(self, edges: [Edge; 3]) -> Self {
        Self { edges, ..self }
    }

    /// Sets the channels of [`Edge::Border`], which are otherwise zero.
    pub fn border(self, border: [f32; 4]) -> Self {
        Self { border, ..self }
    }

    /// Sets what coordinates count.
    pub fn coordinates(self, coordinates: Coordinates) -> Self {
        Self { coordinates, ..self }
    }

    /// Sets what the kernel receives.
    pub fn values(self, values: Values) -> Self {
        Self { values, ..self }
    }

    /// The same for an array of so many dimensions. `tex1D` compiles to a fetch in two dimensions at the row's upper
    /// edge, where a border would be blended in.
    pub(super) fn within(mut self, dimensions: usize) -> Self {
        self.edges[dimensions..].fill(Edge::Clamp);
        self
    }

    /// [`Sampling::describe`] for a mipmapped array.
    pub(super) fn describe_levels(&self, channel: Channel, levels: usize) -> Result<sys::CUDA_TEXTURE_DESC> {
        if self.coordinates != Coordinates::Normalized {
            return Err(Error::invalid("a mipmapped texture needs normalised coordinates"));
        }
        let mut description = self.describe(channel)?;
        description.mipmapFilterMode = self.level_filter.raw();
        description.maxMipmapLevelClamp = (levels - 1) as f32;
        // Otherwise the hardware leaves out a level whose share is small.
        description.flags |= sys::CU_TRSF_DISABLE_TRILINEAR_OPTIMIZATION;
        Ok(description)
    }

    /// Refuses what the driver would quietly replace with something else.
    pub(super) fn describe(&self, channel: Channel) -> Result<sys::CUDA_TEXTURE_DESC> {
        let float = matches!(channel, Channel::F16 | Channel::F32);
        let scaled = self.values == Values::Normalized;
        let fractions = self.coordinates == Coordinates::Normalized;
        if scaled && (float || matches!(channel, Channel::U32 | Channel::I32)) {
            return Err(Error::invalid(format!(
                "only 8- and 16-bit integers can be normalised, not {channel:?}"
            )));
        }
        if [self.filter, self.level_filter].contains(&Filter::Linear) && !float && !scaled {
            return Err(Error::invalid(format!(
                "linear filtering needs floating-point or normalised values, not {channel:?}"
            )));
        }
        if !fractions && self.edges.iter().any(|edge| matches!(edge, Edge::Wrap | Edge::Mirror)) {
            return Err(Error::invalid("wrapping and mirroring need normalised coordinates"));
        }
        let flag = |set: bool, flag: u32| if set { flag } else { 0 };
        Ok(sys::CUDA_TEXTURE_DESC {
            addressMode: self.edges.map(|edge| match edge {
                Edge::Clamp => sys::CUaddress_mode::CU_TR_ADDRESS_MODE_CLAMP,
                Edge::Border => sys::CUaddress_mode::CU_TR_ADDRESS_MODE_BORDER,
                Edge::Wrap => sys::CUaddress_mode::CU_TR_ADDRESS_MODE_WRAP,
                Edge::Mirror => sys::CUaddress_mode::CU_TR_ADDRESS_MODE_MIRROR,
            }),
            filterMode: self.filter.raw(),
            flags: flag(!float && !scaled, sys::CU_TRSF_READ_AS_INTEGER)
                | flag(fractions, sys::CU_TRSF_NORMALIZED_COORDINATES),
            borderColor: self.border,
            ..Default::default()
        })
    }
}
