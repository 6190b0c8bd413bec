//! Correctly rounded arithmetic for four formats in four rounding modes.
//!
//! Operands are `f64`, which holds every value of every format exactly. A result is computed in integers,
//! with one sticky bit for whatever does not fit, and rounded once.

/// An IEEE 754 binary format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Format {
    F16,
    BF16,
    F32,
    F64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Rounding {
    Nearest,
    Zero,
    Down,
    Up,
}

impl Rounding {
    pub(super) fn to_integer(self, x: f64) -> f64 {
        match self {
            Self::Nearest => x.round_ties_even(),
            Self::Zero => x.trunc(),
            Self::Down => x.floor(),
            Self::Up => x.ceil(),
        }
    }
}

/// How to fit a result into its format.
#[derive(Clone, Copy)]
pub(super) struct Rule {
    pub(super) rounding: Rounding,
    /// Whether a result becomes zero if, rounded to full precision, it is below the smallest normal number.
    pub(super) flush: bool,
}

impl From<Rounding> for Rule {
    fn from(rounding: Rounding) -> Self {
        Self { rounding, flush: false }
    }
}

/// `±magnitude × 2^exponent`.
#[derive(Clone, Copy)]
struct Exact {
    negative: bool,
    magnitude: u128,
    exponent: i32,
}

impl Exact {
    fn of(finite: f64) -> Self {
        let bits = finite.to_bits();
        let biased = (bits >> 52) as i32 & 0x7FF;
        let magnitude = (bits & ((1 << 52) - 1)) | (u64::from(biased != 0) << 52);
        Self { negative: bits >> 63 != 0, magnitude: magnitude.into(), exponent: biased.max(1) - 1075 }
    }

    fn times(self, other: Self) -> Self {
        Self {
            negative: self.negative != other.negative,
            magnitude: self.magnitude * other.magnitude,
            exponent: self.exponent + other.exponent,
        }
    }

    /// The same non-zero value with its leading bit at 125, which leaves room for a carry.
    fn normalised(self) -> Self {
        let shift = self.magnitude.leading_zeros() - 2;
        Self { magnitude: self.magnitude << shift, exponent: self.exponent - shift as i32, ..self }
    }

    fn plus(self, other: Self, rounding: Rounding) -> Self {
        let mut sum = match (self.magnitude, other.magnitude) {
            (0, _) => other,
            (_, 0) => self,
            _ => {
                let a = self.normalised();
                let b = other.normalised();
                let (big, small) =
                    if (a.exponent, a.magnitude) >= (b.exponent, b.magnitude) { (a, b) } else { (b, a) };
                let part = shift_sticky(small.magnitude, (big.exponent - small.exponent) as u32);
                let magnitude =
                    if a.negative == b.negative { big.magnitude + part } else { big.magnitude - part };
                Self { magnitude, ..big }
            }
        };
        if sum.magnitude == 0 && self.negative != other.negative {
            sum.negative = rounding == Rounding::Down;
        }
        sum
    }
}

/// Shifts right, and sets the lowest bit if anything was lost.
fn shift_sticky(x: u128, by: u32) -> u128 {
    let kept = x.unbounded_shr(by);
    kept | u128::from(kept.unbounded_shl(by) != x)
}

impl Format {
    /// The widths of the exponent and of the fraction.
    #[inline]
    fn fields(self) -> (u32, u32) {
        match self {
            Self::F16 => (5, 10),
            Self::BF16 => (8, 7),
            Self::F32 => (8, 23),
            Self::F64 => (11, 52),
        }
    }

    #[inline]
    pub(super) fn sign(self) -> u64 {
        let (exponent, fraction) = self.fields();
        1 << (exponent + fraction)
    }

    #[inline]
    pub(super) fn infinity(self) -> u64 {
        let (exponent, fraction) = self.fields();
        ((1 << exponent) - 1) << fraction
    }

    /// The NaN that the GPU's invalid operations give.
    pub(super) fn nan(self) -> u64 {
        if self == Self::F64 { 0xFFF8 << 48 } else { self.sign() - 1 }
    }

    /// Turns a subnormal into a zero of the same sign.
    #[inline]
    pub(super) fn flush(self, bits: u64) -> u64 {
        if bits & self.infinity() == 0 { bits & self.sign() } else { bits }
    }

    /// The value in a register's low bits.
    #[inline]
    pub(super) fn value(self, bits: u64) -> f64 {
        match self {
            Self::F16 => half::f16::from_bits(bits as u16).to_f64(),
            Self::BF16 => f32::from_bits((bits as u32) << 16).into(),
            Self::F32 => f32::from_bits(bits as u32).into(),
            Self::F64 => f64::from_bits(bits),
        }
    }

    fn pack(self, x: Exact, Rule { rounding, flush }: Rule) -> u64 {
        let sign = if x.negative { self.sign() } else { 0 };
        if x.magnitude == 0 {
            return sign;
        }
        let (exponent_bits, fraction_bits) = self.fields();
        let least = 2 - (1 << (exponent_bits - 1));
        let leading = x.exponent + 127 - x.magnitude.leading_zeros() as i32;
        if flush && leading < least {
            let doubled = self.pack(Exact { exponent: x.exponent + 1, ..x }, rounding.into());
            return if doubled == sign | (2 << fraction_bits) { sign | (1 << fraction_bits) } else { sign };
        }
        let leading = leading.max(least);
        // Keep two bits below the result's last: a half, and whether there is anything more.
        let excess = leading - fraction_bits as i32 - 2 - x.exponent;
        let guarded =
            if excess > 0 { shift_sticky(x.magnitude, excess as u32) } else { x.magnitude << -excess };
        let away = rounding == if x.negative { Rounding::Down } else { Rounding::Up };
        let increment = match rounding {
            Rounding::Nearest => guarded & 3 == 3 || guarded & 7 == 6,
            _ => away && guarded & 3 != 0,
        };
        // The significand's leading bit, and any carry out of it, add themselves to the exponent field.
        let bits = (((leading - least) as u128) << fraction_bits) + (guarded >> 2) + u128::from(increment);
        let largest = self.infinity() - u64::from(!away && rounding != Rounding::Nearest);
        sign | bits.min(largest.into()) as u64
    }

    pub(super) fn round(self, x: f64, rule: impl Into<Rule>) -> u64 {
        if x.is_nan() {
            self.nan()
        } else if x.is_infinite() {
            self.infinity() | if x < 0.0 { self.sign() } else { 0 }
        } else {
            self.pack(Exact::of(x), rule.into())
        }
    }

    pub(super) fn round_integer(self, x: i128, rounding: Rounding) -> u64 {
        self.pack(Exact { negative: x < 0, magnitude: x.unsigned_abs(), exponent: 0 }, rounding.into())
    }

    pub(super) fn add(self, [a, b]: [f64; 2], rule: Rule) -> u64 {
        self.fma([a, 1.0, b], rule)
    }

    pub(super) fn mul(self, [a, b]: [f64; 2], rule: Rule) -> u64 {
        if !(a.is_finite() && b.is_finite()) {
            return self.round(a * b, rule);
        }
        self.pack(Exact::of(a).times(Exact::of(b)), rule)
    }

    pub(super) fn fma(self, [a, b, c]: [f64; 3], rule: Rule) -> u64 {
        if !(a.is_finite() && b.is_finite() && c.is_finite()) {
            return self.round(a.mul_add(b, c), rule);
        }
        self.pack(Exact::of(a).times(Exact::of(b)).plus(Exact::of(c), rule.rounding), rule)
    }

    pub(super) fn div(self, [a, b]: [f64; 2], rule: Rule) -> u64 {
        if !(a.is_finite() && b.is_finite()) || a == 0.0 || b == 0.0 {
            return self.round(a / b, rule);
        }
        let a = Exact::of(a).normalised();
        let b = Exact::of(b);
        let magnitude = (a.magnitude / b.magnitude) | u128::from(!a.magnitude.is_multiple_of(b.magnitude));
        self.pack(
            Exact { negative: a.negative != b.negative, magnitude, exponent: a.exponent - b.exponent },
            rule,
        )
    }

    pub(super) fn sqrt(self, [a]: [f64; 1], rule: Rule) -> u64 {
        if !a.is_finite() || a <= 0.0 {
            return self.round(a.sqrt(), rule);
        }
        let a = Exact::of(a).normalised();
        let square = a.magnitude << (a.exponent & 1);
        let root = square.isqrt();
        let magnitude = root | u128::from(root * root != square);
        self.pack(Exact { negative: false, magnitude, exponent: a.exponent >> 1 }, rule)
    }
}
