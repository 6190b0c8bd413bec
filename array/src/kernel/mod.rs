//! Generating, caching and launching kernels.
//!
//! 1. A [`Flat`] lists the arrays, scalars and steps of some expressions.
//! 2. [`Plan::new`] lays it over an iteration space, and [`Plan::vectorize`] chooses how wide it loads.
//! 3. [`assemble`] or a [`Launcher`] finds the kernel of some [pieces](Piece), and builds source only if there is none.
//! 4. [`Launch`] gathers the arguments.
//!
//! A [`Key`] must settle the source completely, and holds no size, stride or scalar. `prelude.cu`,
//! `operations.cu` and `maths.cu` come before every kernel's source.

mod cache;
mod compiling;
mod flat;
mod launch;
mod launcher;
mod pieces;
mod plan;
mod skew;
mod source;
mod steps;

pub(crate) use cache::{Key, kernel, named};
pub(crate) use compiling::Code;
pub(crate) use flat::{Flat, Leaf, Line, Step, Steps};
pub(crate) use launch::Launch;
pub(crate) use launcher::{Launcher, assemble, begin};
pub(crate) use pieces::{Declared, Piece, text_of};
pub(crate) use plan::{Plan, divisor};
