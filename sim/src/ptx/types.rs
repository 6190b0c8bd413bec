//! PTX's scalar types and state spaces.

use super::softfloat::Format;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Kind {
    Predicate,
    Bits,
    Unsigned,
    Signed,
    Float(Format),
}

/// A type such as `.s32`, or a packed pair such as `.f16x2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Type {
    pub(super) kind: Kind,
    /// The width of one element.
    pub(super) bits: u32,
    pub(super) pair: bool,
}

impl Type {
    pub(super) const PRED: Self = Self::scalar(Kind::Predicate, 1);
    pub(super) const B32: Self = Self::scalar(Kind::Bits, 32);
    pub(super) const B64: Self = Self::scalar(Kind::Bits, 64);
    pub(super) const U32: Self = Self::scalar(Kind::Unsigned, 32);
    pub(super) const S32: Self = Self::scalar(Kind::Signed, 32);
    pub(super) const F32: Self = Self::scalar(Kind::Float(Format::F32), 32);

    pub(super) const fn scalar(kind: Kind, bits: u32) -> Self {
        Self { kind, bits, pair: false }
    }

    /// The type with this name, written without its dot.
    pub(super) fn named(name: &str) -> Option<Self> {
        let (element, pair) = name.strip_suffix("x2").map_or((name, false), |element| (element, true));
        let (kind, bits) = match element {
            "pred" => (Kind::Predicate, 1),
            "f16" => (Kind::Float(Format::F16), 16),
            "bf16" => (Kind::Float(Format::BF16), 16),
            "f32" => (Kind::Float(Format::F32), 32),
            "f64" => (Kind::Float(Format::F64), 64),
            _ => match element.split_at_checked(1)? {
                (letter, width @ ("8" | "16" | "32" | "64")) => {
                    let kinds = [("b", Kind::Bits), ("u", Kind::Unsigned), ("s", Kind::Signed)];
                    (kinds.into_iter().find(|(name, _)| *name == letter)?.1, width.parse().ok()?)
                }
                _ => return None,
            },
        };
        (!pair || (bits == 16 && kind != Kind::Bits)).then_some(Self { kind, bits, pair })
    }

    /// The size in memory, of both elements for a pair.
    pub(super) fn bytes(self) -> usize {
        (self.bits.div_ceil(8) as usize) << u32::from(self.pair)
    }

    pub(super) fn format(self) -> Option<Format> {
        match self.kind {
            Kind::Float(format) => Some(format),
            _ => None,
        }
    }

    pub(super) fn is_signed(self) -> bool {
        self.kind == Kind::Signed
    }

    /// Ones over the width of an element.
    #[inline]
    pub(super) fn mask(self) -> u64 {
        u64::MAX >> (64 - self.bits)
    }

    /// Drops a register's bits above this width, and extends the sign if the type has one.
    #[inline]
    pub(super) fn extend(self, raw: u64) -> u64 {
        let sign = u64::from(self.is_signed()) << (self.bits - 1);
        ((raw & self.mask()) ^ sign).wrapping_sub(sign)
    }

    /// The integer that a register holds.
    #[inline]
    pub(super) fn value(self, raw: u64) -> i128 {
        let extended = self.extend(raw);
        if self.is_signed() { i128::from(extended as i64) } else { i128::from(extended) }
    }

    /// The nearest integer that this type can hold, as register bits.
    pub(super) fn saturate(self, value: i128) -> u64 {
        let max = i128::from(self.mask() >> u32::from(self.is_signed()));
        value.clamp(if self.is_signed() { -max - 1 } else { 0 }, max) as u64
    }

    /// Applies `f` to the scalar, or to each half of a pair.
    #[inline]
    pub(super) fn each<const N: usize>(self, raw: [u64; N], f: impl Fn([u64; N]) -> u64) -> u64 {
        if self.pair { (f(raw) & 0xFFFF) | (f(raw.map(|x| x >> 16)) << 16) } else { f(raw) }
    }
}

/// Where an address points. Constant memory is global memory to the interpreter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Space {
    Generic,
    Global,
    Shared,
    /// A thread's stack, which also holds the parameters of calls.
    Local,
    /// The kernel's parameters.
    Param,
    /// The words that cooperative groups use for a grid-wide barrier.
    GridWorkspace,
    /// What function pointers point into.
    Code,
}

impl Space {
    const WINDOWED: [Self; 5] = [Self::Shared, Self::Local, Self::Param, Self::GridWorkspace, Self::Code];

    /// The generic address of this space's first byte. Windows lie where no host maps memory.
    pub(super) fn window(self) -> u64 {
        Self::WINDOWED.iter().position(|&space| space == self).map_or(0, |n| (0xF0 + n as u64) << 56)
    }

    /// The space that a generic address lies in, and the address within that space.
    #[inline]
    pub(super) fn of(address: u64) -> (Self, u64) {
        match Self::WINDOWED.get(((address >> 56) as usize).wrapping_sub(0xF0)) {
            Some(&space) => (space, address & (u64::MAX >> 8)),
            None => (Self::Global, address),
        }
    }
}
