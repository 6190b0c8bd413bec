//! One number as text.

use bytemuck::bytes_of;
use cuprous::file::text::{real, single};
use half::{bf16, f16};

use crate::DType;
use crate::element::Value;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Fault {
    NotANumber,
    DoesNotFit,
}

/// Appends the bytes of the element that `cell` spells.
pub(super) fn parse(cell: &str, dtype: DType, bytes: &mut Vec<u8>) -> Result<(), Fault> {
    use DType::*;
    let real = if matches!(dtype, F32 | Complex32) { single } else { real };
    match dtype {
        F16 | Bf16 | F32 | F64 => push_float(real(cell).ok_or(Fault::NotANumber)?, dtype, bytes),
        Complex32 | Complex64 => {
            let part = if dtype == Complex32 { F32 } else { F64 };
            complex(cell, real)
                .ok_or(Fault::NotANumber)?
                .into_iter()
                .try_for_each(|value| push_float(value, part, bytes))
        }
        Bool | I8 | I16 | I32 | I64 | U8 | U16 | U32 | U64 => {
            let bits = if dtype == Bool { 1 } else { 8 * dtype.size() };
            let least = if matches!(dtype, I8 | I16 | I32 | I64) { -1i128 << (bits - 1) } else { 0 };
            let value = whole(cell)?;
            if !(least..least + (1 << bits)).contains(&value) {
                return Err(Fault::DoesNotFit);
            }
            bytes.extend_from_slice(&value.to_le_bytes()[..dtype.size()]);
            Ok(())
        }
    }
}

fn push_float(value: f64, dtype: DType, bytes: &mut Vec<u8>) -> Result<(), Fault> {
    fn push<F: bytemuck::Pod + Into<f64>>(rounded: F, bytes: &mut Vec<u8>) -> f64 {
        bytes.extend_from_slice(bytes_of(&rounded));
        rounded.into()
    }
    let held = match dtype {
        DType::F16 => push(f16::from_f64(value), bytes),
        DType::Bf16 => push(bf16::from_f64(value), bytes),
        DType::F32 => push(value as f32, bytes),
        _ => push(value, bytes),
    };
    if held.is_finite() == value.is_finite() { Ok(()) } else { Err(Fault::DoesNotFit) }
}

/// NumPy's `savetxt` writes even integers as `1.000000000000000000e+00`.
fn whole(cell: &str) -> Result<i128, Fault> {
    /// From here on, a float need not be the whole number that was written.
    const EXACT: f64 = (1u64 << f64::MANTISSA_DIGITS) as f64;
    if let Ok(value) = cell.parse() {
        return Ok(value);
    }
    if let Some(value) = ["false", "true"].iter().position(|word| cell.eq_ignore_ascii_case(word)) {
        return Ok(value as i128);
    }
    let value = real(cell).ok_or(Fault::NotANumber)?;
    if value.fract() == 0.0 && value.abs() < EXACT { Ok(value as i128) } else { Err(Fault::DoesNotFit) }
}

/// Such as `1`, `2j`, `(1-2j)` or `1+-2i`.
fn complex(cell: &str, real: fn(&str) -> Option<f64>) -> Option<[f64; 2]> {
    let cell = cell.strip_prefix('(').and_then(|inner| inner.strip_suffix(')')).unwrap_or(cell).trim();
    let Some(parts) = cell.strip_suffix(['j', 'J', 'i']) else { return Some([real(cell)?, 0.0]) };
    let starts_part = |&(at, _): &(usize, &str)| at > 0 && !parts[..at].ends_with(['e', 'E', 'd', 'D']);
    match parts.match_indices(['+', '-']).find(starts_part) {
        Some((at, _)) => {
            Some([real(&parts[..at])?, real(parts[at..].strip_prefix('+').unwrap_or(&parts[at..]))?])
        }
        None => Some([0.0, real(parts)?]),
    }
}

/// The fewest digits that give the element back, as NumPy reads them.
pub(super) fn spelled(value: Value, dtype: DType) -> String {
    let float = |part: f64| match dtype {
        _ if part.is_nan() => "nan".into(),
        DType::F64 | DType::Complex64 => format!("{part:?}"),
        _ => format!("{:?}", part as f32),
    };
    match value {
        Value::Bool(value) => u8::from(value).to_string(),
        Value::Integer(value) => value.to_string(),
        Value::Float(value) => float(value),
        Value::Complex(re, im) => {
            let sign = if im.is_sign_negative() && !im.is_nan() { '-' } else { '+' };
            format!("({}{sign}{}j)", float(re), float(im.abs()))
        }
    }
}
