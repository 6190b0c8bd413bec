//! Text files of numbers, as people and other programs save them.

use std::borrow::Cow;

use crate::{Error, Result};

/// Refuses a file that starts as an archive does.
pub fn check_not_compressed(start: &[u8]) -> Result<()> {
    if let [0x1f, 0x8b, ..] | [b'P', b'K', 3, 4, ..] | [b'B', b'Z', b'h', ..] | [0xfd, b'7', b'z', ..] = start
    {
        return Err(Error::invalid(
            "the file is compressed, or is a workbook; unpack it, or save it as text",
        ));
    }
    Ok(())
}

/// The text, with `\n` at the ends of its lines. Numbers are ASCII, so bytes that cannot be decoded do no harm.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>> {
    check_not_compressed(bytes)?;
    tidied(encoding_rs::UTF_8.decode(bytes).0)
}

/// Decoded text with `\n` at the ends of its lines, and without marks that are no part of it.
pub fn tidied(text: Cow<'_, str>) -> Result<Cow<'_, str>> {
    if text.contains('\0') {
        return Err(Error::invalid(
            "the file has NUL bytes: if it is text, save it as UTF-8, or as UTF-16 with a byte-order mark",
        ));
    }
    // DOS ends a file with a mark, and joining files leaves a byte-order mark at each seam.
    if text.contains('\r') || text.contains('\u{1a}') || text.contains('\u{feff}') {
        return Ok(text.replace("\r\n", "\n").replace('\r', "\n").replace(['\u{1a}', '\u{feff}'], "").into());
    }
    Ok(text)
}

/// A real number, which may have Fortran's `D` for its exponent or a typeset minus. Digits that are too large for the
/// type are no number, though `inf` is one.
pub fn real(word: &str) -> Option<f64> {
    let respelled = || word.replace(['d', 'D'], "e").replace('\u{2212}', "-").parse().ok();
    let value: f64 = word.parse().ok().or_else(respelled)?;
    (!value.is_infinite() || !word.contains(|c: char| c.is_ascii_digit())).then_some(value)
}

/// As [`real`], but rounded straight to single precision if it fits. Rounding twice can give a neighbour.
pub fn single(word: &str) -> Option<f64> {
    word.parse::<f32>().ok().filter(|value| value.is_finite()).map(f64::from).or_else(|| real(word))
}
