//! The ways in which an index, or an element of a histogram's input, names a place along an axis.

use cuprous::{Result, Stream};

use super::fault::Verdict;
use crate::Array;
use crate::array::Raw;
use crate::kernel::{Launch, Piece};

/// Declares the `Rule` that [`Rule::piece`] has chosen.
pub(super) static PLACES: &str = concat!(include_str!("fault.cu"), include_str!("places.cu"));

/// The [pieces](Rule::piece) of rules that may not be known yet.
pub(super) const BY_NUMBERS: Piece<'static> = Piece::Number("BY_NUMBERS", 1);
pub(super) const BY_EDGES: Piece<'static> = Piece::Number("BY_EDGES", 1);

/// Covers the rounding in a kernel's test of how near to the middle of its bin an element is.
const ROUNDING: f64 = 1e-6;

pub(super) enum Rule {
    /// A negative index counts from the end, and one out of bounds is an error.
    Indices(Verdict),
    /// A number is its own place, and has none if it is negative or `len` or more.
    Numbers { len: usize },
    /// An element's place is the bin that it falls in, if any.
    Edges {
        edges: Raw,
        /// An element's *position* is its distance from the first edge, times this.
        scale: f64,
        /// A position that is nearer than this to `i + 0.5` is certain to be in bin `i`.
        certain: f64,
    },
}

impl Rule {
    /// There are at least two `edges`, and they do not fall.
    pub(super) fn edges(stream: &Stream, edges: &[f64]) -> Result<Self> {
        let bins = edges.len() - 1;
        let scale = bins as f64 / (edges[bins] - edges[0]);
        // The kernel rounds positions in just this way, and a larger element never has a smaller one. So an
        // element whose position is strictly between those of two edges is between the edges.
        let position = |edge: f64| (edge - edges[0]) * scale;
        let strays = edges.iter().enumerate().map(|(i, &edge)| (position(edge) - i as f64).abs());
        let farthest =
            strays.map(|stray| if stray.is_nan() { f64::INFINITY } else { stray }).fold(0.0, f64::max);
        let edges = Array::from_slice(stream, &[edges.len()], edges)?.raw;
        Ok(Self::Edges { edges, scale, certain: 0.5 - farthest - ROUNDING })
    }

    /// The number of places.
    pub(super) fn len(&self) -> usize {
        match self {
            Self::Indices(verdict) => verdict.len,
            Self::Numbers { len } => *len,
            Self::Edges { edges, .. } => edges.layout.len() - 1,
        }
    }

    /// A macro that comes before [`PLACES`].
    pub(super) fn piece(&self) -> Piece<'static> {
        match self {
            Self::Indices(_) => Piece::Number("BY_INDICES", 1),
            Self::Numbers { .. } => BY_NUMBERS,
            Self::Edges { .. } => BY_EDGES,
        }
    }

    /// Appends a kernel's `RULE_PARAMETERS`.
    pub(super) fn push<'a>(&'a self, launch: &mut Launch<'a>) -> Result<()> {
        launch.value(self.len() as u64);
        match self {
            Self::Indices(verdict) => verdict.push(launch)?,
            Self::Numbers { .. } => {}
            Self::Edges { edges, scale, certain } => _ = launch.read(edges)?.value(*scale).value(*certain),
        }
        Ok(())
    }

    /// Fails if the kernel that was given [`push`](Rule::push) met a bad index. See [`Verdict::wait`].
    pub(super) fn wait(&self) -> Result<()> {
        if let Self::Indices(verdict) = self { verdict.wait() } else { Ok(()) }
    }

    /// Appends a `const u64*` for a later kernel's `is_refused`.
    pub(super) fn push_verdict<'a>(&'a self, launch: &mut Launch<'a>) -> Result<()> {
        match self {
            Self::Indices(verdict) => launch.read(&verdict.word)?,
            _ => launch.value(0u64),
        };
        Ok(())
    }
}
