//! A case as the script sends it, and results as it wants them back. `oracle.py` describes both.

use std::collections::HashMap;
use std::str::FromStr;

use cuprous::{Error, Result, Shared, Stream};
use cuprous_array::{Array, Axes, DType, Element, Expr, Index, Slice};

pub(super) type Answer = Result<Vec<String>>;

pub(super) struct Case<'a> {
    pub(super) stream: Stream,
    pub(super) op: &'a str,
    pub(super) kind: &'a str,
    settings: HashMap<&'a str, &'a str>,
    buffers: Vec<Shared<u8>>,
}

impl<'a> Case<'a> {
    pub(super) fn new(stream: &Stream, line: &'a str) -> Result<Self> {
        let settings: HashMap<_, _> = line.split('\t').filter_map(|field| field.split_once('=')).collect();
        let digit = |byte: u8| if byte > b'9' { byte - b'a' + 10 } else { byte - b'0' };
        let buffers = (0..).map_while(|input| settings.get(&*format!("data{input}"))).map(|hex| {
            let bytes: Vec<_> =
                hex.as_bytes().chunks(2).map(|pair| digit(pair[0]) << 4 | digit(pair[1])).collect();
            Ok(stream.upload(&bytes)?.into_shared())
        });
        let buffers = buffers.collect::<Result<_>>()?;
        Ok(Self { stream: stream.clone(), op: settings["op"], kind: settings["type"], settings, buffers })
    }

    /// A setting's words, of which `none` stands for Python's `None`.
    fn words<V: FromStr>(&self, name: &str) -> impl Iterator<Item = Option<V>> {
        self.settings[name].split_whitespace().map(|word| word.parse().ok())
    }

    pub(super) fn list<V: FromStr>(&self, name: &str) -> Vec<V> {
        self.words(name).flatten().collect()
    }

    pub(super) fn setting<V: FromStr>(&self, name: &str) -> Result<V> {
        self.list(name).pop().ok_or_else(|| Error::invalid(format!("the setting `{name}` has no value")))
    }

    /// The settings `axes` and `keep`.
    pub(super) fn axes(&self) -> Axes {
        let axes = if self.settings["axes"] == "none" {
            Axes::from(..)
        } else {
            self.list::<isize>("axes")[..].into()
        };
        if self.settings["keep"] == "true" { Axes::keep(axes) } else { axes }
    }

    pub(super) fn slices(&self, name: &str) -> Vec<Index> {
        let slice = |x: &[Option<isize>]| Slice { start: x[0], stop: x[1], step: x[2].unwrap_or(1) }.into();
        self.words(name).collect::<Vec<_>>().chunks(3).map(slice).collect()
    }

    /// The whole buffer under an input.
    pub(super) fn flat<T: Element>(&self, input: usize) -> Result<Array<T>> {
        let buffer = self.buffers[input].cast::<T::Stored>()?;
        Array::from_buffer(&self.stream, &[buffer.len()], buffer)
    }

    /// An input's view, as `Operand` in `values.py` defines it, of any input's buffer.
    pub(super) fn view<T: Element>(&self, input: usize, buffer: usize) -> Result<Array<T>> {
        let [skip, stored, order, slices, shape] =
            ["skip", "stored", "order", "slices", "shape"].map(|name| format!("{name}{input}"));
        let whole = self
            .flat(buffer)?
            .slice_axis(0, self.setting::<usize>(&skip)?..)?
            .reshape(&self.list(&stored))?;
        whole
            .permute(&self.list::<isize>(&order))?
            .slice(&self.slices(&slices))?
            .broadcast_to(&self.list(&shape))
    }

    pub(super) fn input<T: Element>(&self, input: usize) -> Result<Array<T>> {
        self.view(input, input)
    }

    pub(super) fn inputs<T: Element>(&self) -> Result<Vec<Array<T>>> {
        (0..self.buffers.len()).map(|input| self.input(input)).collect()
    }

    pub(super) fn unknown(&self) -> Answer {
        Err(Error::invalid(format!("the suite has no `{}` for {}", self.op, self.kind)))
    }
}

/// One result.
pub(super) fn one<T: Element>(result: impl Into<Expr<T>>) -> Answer {
    all([result.into().eval()?])
}

/// Several results of one type, which share their kernels.
pub(super) fn together<T: Element>(results: impl IntoIterator<Item = Expr<T>>) -> Answer {
    all(cuprous_array::eval_all(results.into_iter().collect::<Vec<_>>())?)
}

pub(super) fn all<T: Element>(results: impl IntoIterator<Item = Array<T>>) -> Answer {
    results
        .into_iter()
        .map(|array| encode(T::DTYPE, array.shape(), &array.stream(), array.to_buffer()?.cast()?))
        .collect()
}

fn encode(dtype: DType, shape: &[usize], stream: &Stream, bytes: Shared<u8>) -> Result<String> {
    let digits = stream.download(&bytes)?.into_iter().flat_map(|byte| [byte >> 4, byte & 15]);
    let data: String = digits.map(|digit| char::from(b"0123456789abcdef"[usize::from(digit)])).collect();
    let kind = format!("{dtype:?}").to_lowercase().replace("omplex", "");
    Ok(format!("{kind}:{}:{data}", shape.iter().map(usize::to_string).collect::<Vec<_>>().join(" ")))
}

/// Calls a generic function of a case with the type that `$kind` names, if that is in the group.
macro_rules! typed {
    ($group:ident, $function:ident $(::<$First:ty>)?, $case:expr) => { typed!($group, $function $(::<$First>)?, $case, $case.kind) };
    (Element, $($rest:tt)*) => { typed!([bool i8 i16 i32 i64 u8 u16 u32 u64 f16 bf16 f32 f64 c32 c64] $($rest)*) };
    (Numeric, $($rest:tt)*) => { typed!([i8 i16 i32 i64 u8 u16 u32 u64 f16 bf16 f32 f64 c32 c64] $($rest)*) };
    (Ordered, $($rest:tt)*) => { typed!([bool i8 i16 i32 i64 u8 u16 u32 u64 f16 bf16 f32 f64] $($rest)*) };
    (Real, $($rest:tt)*) => { typed!([i8 i16 i32 i64 u8 u16 u32 u64 f16 bf16 f32 f64] $($rest)*) };
    (Bits, $($rest:tt)*) => { typed!([bool i8 i16 i32 i64 u8 u16 u32 u64] $($rest)*) };
    (Integer, $($rest:tt)*) => { typed!([i8 i16 i32 i64 u8 u16 u32 u64] $($rest)*) };
    (Inexact, $($rest:tt)*) => { typed!([f16 bf16 f32 f64 c32 c64] $($rest)*) };
    (Float, $($rest:tt)*) => { typed!([f16 bf16 f32 f64] $($rest)*) };
    ([$($T:ident)*] $function:ident ::<$First:ty>, $case:expr, $kind:expr) => {{
        #[allow(unused_imports)]
        use cuprous_array::{Complex32 as c32, Complex64 as c64, bf16, f16};
        match $kind { $(stringify!($T) => $function::<$First, $T>($case),)* _ => $case.unknown() }
    }};
    ([$($T:ident)*] $function:ident, $case:expr, $kind:expr) => {{
        #[allow(unused_imports)]
        use cuprous_array::{Complex32 as c32, Complex64 as c64, bf16, f16};
        match $kind { $(stringify!($T) => $function::<$T>($case),)* _ => $case.unknown() }
    }};
}

/// Defines `answer`, from operations that are grouped by the trait that their element type `T` needs.
macro_rules! operations {
    (|$case:ident: $T:ident| $($group:ident { $($name:pat => $answer:expr,)* })*) => {
        pub(super) fn answer($case: &super::wire::Case) -> super::wire::Answer {
            $(if matches!($case.op, $($name)|*) {
                fn group<$T: cuprous_array::$group>($case: &super::wire::Case) -> super::wire::Answer {
                    match $case.op { $($name => $answer,)* _ => $case.unknown() }
                }
                return typed!($group, group, $case);
            })*
            $case.unknown()
        }
    };
}

pub(super) use {operations, typed};
