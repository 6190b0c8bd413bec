//! Symmetric windows, for tapering a signal.

use std::f64::consts::PI;

use cuprous::{Error, Result, Stream};

use crate::{Array, Expr, Float};

/// `i0` is still finite here.
const LARGEST_BETA: f64 = 700.0;

impl<T: Float> Array<T> {
    /// The triangular window of `len` points. Like the other windows it is computed as `f64`, and is 1 for one point.
    pub fn bartlett(stream: &Stream, len: usize) -> Result<Self> {
        (1.0 - offsets(stream, len).abs()).astype().eval()
    }

    /// The Blackman window.
    pub fn blackman(stream: &Stream, len: usize) -> Result<Self> {
        let angle = offsets(stream, len) * PI;
        (0.42 + 0.5 * angle.cos() + 0.08 * (2.0 * angle).cos()).astype().eval()
    }

    /// The Hamming window.
    pub fn hamming(stream: &Stream, len: usize) -> Result<Self> {
        (0.54 + 0.46 * (offsets(stream, len) * PI).cos()).astype().eval()
    }

    /// The Hann window.
    #[doc(alias = "hann")]
    pub fn hanning(stream: &Stream, len: usize) -> Result<Self> {
        (0.5 + 0.5 * (offsets(stream, len) * PI).cos()).astype().eval()
    }

    /// The Kaiser window, which narrows as `beta` grows. That is at most 700 in size.
    pub fn kaiser(stream: &Stream, len: usize, beta: f64) -> Result<Self> {
        if !(-LARGEST_BETA..=LARGEST_BETA).contains(&beta) {
            return Err(Error::invalid(format!(
                "a Kaiser window's beta is at most {LARGEST_BETA} in size, not {beta}"
            )));
        }
        if len <= 1 {
            return Array::ones(stream, &[len]);
        }
        // The heights of a half circle over the points, which take no division.
        let last = (len - 1) as f64;
        let radius = last / 2.0;
        let places = Expr::positions(stream, &[len]).astype::<f64>();
        let heights = (&places * (last - &places)).sqrt();
        let scale = beta / radius;
        // Inside the formula, every thread would compute this again. It is rounded as the middle point is.
        let peak = Array::full(stream, &[], radius * scale)?.i0().eval()?;
        ((heights * scale).i0() / peak).astype().eval()
    }
}

/// Each point's distance from the middle, from -1 to 1.
fn offsets(stream: &Stream, len: usize) -> Expr<f64> {
    let last = len.saturating_sub(1) as f64;
    (Expr::positions(stream, &[len]).astype::<f64>() * 2.0 - last) / last.max(1.0)
}
