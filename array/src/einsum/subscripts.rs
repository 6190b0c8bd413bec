//! Reading NumPy's notation.

use cuprous::{Error, Result};

use super::labels::{self, Formula, LABELS, Label};
use crate::layout::{self, Shape};

/// The subscripts of one operand, or of the result. A letter's label is its code in ASCII. The axes of `...` have
/// the labels from 0, which are below all letters.
struct Subscripts {
    letters: Vec<Label>,
    /// How many letters come before `...`.
    ellipsis: Option<usize>,
}

impl Subscripts {
    fn read(text: &str) -> Result<Self> {
        let mut own = Self { letters: Vec::new(), ellipsis: None };
        for (piece, letters) in text.split("...").enumerate() {
            if piece > 0 && own.ellipsis.replace(own.letters.len()).is_some() {
                return Err(Error::invalid(format!("{text:?} has `...` more than once")));
            }
            for letter in letters.chars().filter(|letter| !letter.is_whitespace()) {
                if !letter.is_ascii_alphabetic() {
                    return Err(Error::invalid(format!(
                        "{letter:?} in {text:?} is not a subscript: use the letters a to z and A to Z, or `...`"
                    )));
                }
                own.letters.push(letter as Label);
            }
        }
        Ok(own)
    }

    /// The part of an operand's shape that `...` stands for.
    fn unnamed<'a>(&self, shape: &'a [usize]) -> Result<&'a [usize]> {
        layout::checked_len(shape)?;
        match (shape.len().checked_sub(self.letters.len()), self.ellipsis) {
            (Some(count), Some(first)) => Ok(&shape[first..first + count]),
            (Some(0), None) => Ok(&[]),
            _ => Err(Error::invalid(format!("{} subscripts do not fit shape {shape:?}", self.letters.len()))),
        }
    }

    /// The label of each axis, if `...` stands for the last `count` of `all` such axes.
    fn labels(&self, count: usize, all: usize) -> Vec<Label> {
        let (before, after) = self.letters.split_at(self.ellipsis.unwrap_or(0));
        let unnamed = (all - count) as Label..all as Label;
        before.iter().copied().chain(unnamed).chain(after.iter().copied()).collect()
    }
}

pub(super) fn parse(text: &str, shapes: &[&[usize]]) -> Result<Formula> {
    super::check_count(shapes.len())?;
    let (left, right) = text.split_once("->").map_or((text, None), |(left, right)| (left, Some(right)));
    let count = left.split(',').count();
    if count != shapes.len() {
        return Err(Error::invalid(format!(
            "{text:?} is for {count} operands, but {} were given",
            shapes.len()
        )));
    }
    let mut inputs = Vec::new();
    let mut unnamed = Shape::new();
    for (index, (part, shape)) in left.split(',').zip(shapes).enumerate() {
        let blame = |error: Error| error.context(format_args!("operand {index}"));
        let own = Subscripts::read(part).map_err(blame)?;
        unnamed = layout::broadcast(&unnamed, own.unnamed(shape).map_err(blame)?)
            .map_err(|error| blame(error.context("the axes of `...`")))?;
        inputs.push(own);
    }
    let label =
        |(own, shape): (&Subscripts, &&[usize])| own.labels(shape.len() - own.letters.len(), unnamed.len());
    let labels: Vec<_> = inputs.iter().zip(shapes).map(label).collect();
    check_sizes(&labels, shapes)?;

    let mut uses = [0usize; LABELS];
    for &letter in inputs.iter().flat_map(|own| &own.letters) {
        uses[usize::from(letter)] += 1;
    }
    let output = match right {
        Some(right) => explicit(right, &uses, &unnamed).map_err(|error| error.context("the result"))?,
        None => {
            let single = (0..LABELS as Label).filter(|&letter| uses[usize::from(letter)] == 1);
            Subscripts { letters: single.collect(), ellipsis: Some(0) }
        }
    };
    Formula::new(&labels, shapes, output.labels(unnamed.len(), unnamed.len()))
}

fn explicit(text: &str, uses: &[usize; LABELS], unnamed: &[usize]) -> Result<Subscripts> {
    let output = Subscripts::read(text)?;
    let mut seen = 0;
    for &letter in &output.letters {
        let shown = char::from(letter);
        if uses[usize::from(letter)] == 0 {
            return Err(Error::invalid(format!("no operand has the subscript `{shown}`")));
        }
        if labels::contains(seen, letter) {
            return Err(Error::invalid(format!("it has the subscript `{shown}` more than once")));
        }
        seen |= 1 << letter;
    }
    if output.ellipsis.is_none() && !unnamed.is_empty() {
        return Err(Error::invalid(format!(
            "it needs `...` for the operands' other axes, of shape {unnamed:?}"
        )));
    }
    Ok(output)
}

/// The axes of one letter broadcast between operands, but not within one.
fn check_sizes(labels: &[Vec<Label>], shapes: &[&[usize]]) -> Result<()> {
    let mut known = [None; LABELS];
    for (operand, (labels, shape)) in labels.iter().zip(shapes).enumerate() {
        for (axis, (&label, &size)) in labels.iter().zip(*shape).enumerate() {
            let shown = char::from(label);
            if (0..axis).any(|earlier| labels[earlier] == label && shape[earlier] != size) {
                return Err(Error::invalid(format!(
                    "operand {operand} repeats `{shown}` on axes of different sizes, in shape {shape:?}"
                )));
            }
            if size == 1 {
                continue;
            }
            let (first, other) = *known[usize::from(label)].get_or_insert((operand, size));
            if other != size {
                return Err(Error::invalid(format!(
                    "`{shown}` has size {other} in operand {first}, but {size} in operand {operand}"
                )));
            }
        }
    }
    Ok(())
}
