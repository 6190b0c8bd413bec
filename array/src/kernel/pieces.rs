//! A kernel's source as a list of pieces, from which both its key and its text follow.

use super::{Key, Plan, Step};
use crate::DType;
use crate::graph::Function;

#[derive(Clone, Copy)]
pub(crate) enum Piece<'a> {
    Text(&'static str),
    /// A macro, so it must follow any plan.
    Number(&'static str, usize),
    /// A macro that applies its argument to each of these numbers.
    Each(&'static str, &'a [usize]),
    Type(&'static str, DType),
    Plan(&'static str, &'a dyn Declared),
}

/// Something that writes its own C++.
pub(crate) trait Declared {
    /// Adds all that the source depends on.
    fn add_to(&self, key: &mut Key);
    fn declare(&self, name: &str) -> String;
    /// A few words for the kernel's name.
    fn label(&self) -> String;
    /// Whether a user wrote some of it, so that it may not compile.
    fn has_snippet(&self) -> bool {
        false
    }
}

impl Declared for Plan<'_> {
    fn add_to(&self, key: &mut Key) {
        self.key(key);
    }

    fn declare(&self, name: &str) -> String {
        self.source(name)
    }

    fn label(&self) -> String {
        self.flat.label()
    }

    fn has_snippet(&self) -> bool {
        self.flat.steps.iter().any(|(_, step)| matches!(step, Step::Apply(Function::Snippet(_), _)))
    }
}

pub(super) fn key(entry: &'static str, pieces: &[Piece<'_>]) -> Key {
    let mut key = Key::new(entry);
    for piece in pieces {
        match *piece {
            Piece::Text(text) => _ = key.text(text),
            Piece::Number(name, value) => _ = key.text(name).number(value << 3 | 1),
            Piece::Each(name, numbers) => {
                _ = key.text(name).number(numbers.len() << 3 | 2).small_numbers(numbers)
            }
            Piece::Type(name, dtype) => _ = key.text(name).number((dtype as usize) << 3 | 3),
            Piece::Plan(name, plan) => plan.add_to(key.text(name).number(4)),
        }
    }
    key
}

/// The C++ of these pieces.
pub(crate) fn text_of(pieces: &[Piece<'_>]) -> String {
    let text = |piece: &Piece<'_>| match *piece {
        Piece::Text(text) => format!("{text}\n"),
        Piece::Number(name, value) => format!("#define {name} {value}\n"),
        Piece::Each(name, numbers) => {
            format!(
                "#define {name}(F){}\n",
                numbers.iter().map(|number| format!(" F({number})")).collect::<String>()
            )
        }
        Piece::Type(name, dtype) => format!("typedef {} {name};\n", dtype.cuda()),
        Piece::Plan(name, plan) => plan.declare(name),
    };
    pieces.iter().map(text).collect()
}

/// The kernel's name and its source. The name is `entry`, what the kernel computes, and a hash that tells it from
/// its variants in a profiler.
pub(super) fn write(entry: &str, pieces: &[Piece<'_>]) -> (String, String) {
    let source = text_of(pieces);
    let labels = pieces.iter().filter_map(|piece| match piece {
        Piece::Plan(_, plan) => Some(format!("_{}", plan.label())),
        _ => None,
    });
    let hash = std::hash::BuildHasher::hash_one(&rustc_hash::FxBuildHasher, &source) as u16;
    let name = format!("{entry}{}_{hash:04x}", labels.collect::<String>());
    // A snippet may have a function of the same name, but never a kernel.
    let rename = |kernel: &str| match kernel.split_once('{') {
        Some((head, body)) => {
            format!("__global__{}{{{body}", head.replacen(&format!("{entry}("), &format!("{name}("), 1))
        }
        None => format!("__global__{kernel}"),
    };
    let mut parts = source.split("extern \"C\" __global__");
    let before = parts.next().unwrap_or_default().to_owned();
    let source = parts.fold(before, |text, kernel| text + "extern \"C\" " + &rename(kernel));
    (name, source)
}
