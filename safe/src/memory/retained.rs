//! What a descriptor holds on to, so that work that uses the descriptor can declare it.

use std::fmt;

use super::{Allocation, Backing, Element, Memory, View};
use crate::device::Context;
use crate::order::{Access, Keep, Mode, Span};
use crate::{Accesses, Device, Error, Result};

/// A share in a range of an allocation. It is never empty.
#[derive(Clone)]
pub(crate) struct Retained {
    memory: Memory,
    span: Span,
}

impl Retained {
    /// The range of `view`, for `what` to refer to.
    pub(crate) fn new<T: Element>(view: View<'_, T>, what: &str) -> Result<Self> {
        let access =
            view.access(Mode::Read).ok_or_else(|| Error::invalid(format!("{what} cannot be empty")))?;
        Ok(Self { memory: access.memory.clone(), span: access.span })
    }

    /// Stands for a driver object that has no address. Work that declares it is ordered by it, is refused
    /// in another context, and has finished before `owner` is dropped.
    pub(crate) fn object(context: &'static Context, owner: Keep) -> Self {
        Self::object_of_parts(context, owner, 1)
    }

    /// Stands for such an object whose [parts](Retained::part) are ordered each by itself.
    pub(crate) fn object_of_parts(context: &'static Context, owner: Keep, parts: usize) -> Self {
        // SAFETY: the addresses are only ever tracked, never accessed.
        let memory = Memory::new(unsafe { Allocation::new(context, 0, parts, Backing::Owner(owner)) });
        Self { memory, span: Span { start: 0, end: parts as u64, mode: Mode::Read } }
    }

    /// One of the parts of an object.
    pub(crate) fn part(&self, index: usize) -> Self {
        let start = index as u64;
        Self { memory: self.memory.clone(), span: Span { start, end: start + 1, ..self.span } }
    }

    pub(crate) fn device(&self) -> Device {
        Device(self.memory.context)
    }

    pub(crate) fn declare<'a>(&'a self, accesses: &mut Accesses<'a>, mode: Mode) {
        accesses.list.push(Access { memory: &self.memory, span: Span { mode, ..self.span } });
    }
}

impl fmt::Debug for Retained {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:#x}..{:#x} on device {}", self.span.start, self.span.end, self.memory.context.ordinal)
    }
}
