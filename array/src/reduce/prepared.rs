//! A reduction that lacks only its addresses and scalars.

use std::slice;

use cuprous::{Result, Stream};

use super::passes::Passes;
use super::run::Job;
use crate::DType;
use crate::array::Raw;
use crate::graph::Node;
use crate::kernel::{Flat, Launch, Launcher, Plan};
use crate::layout::Layout;

pub(crate) struct Prepared {
    passes: Passes,
    /// The part of the plan's argument that follows its addresses and scalars.
    indices: Vec<u64>,
    dtype: DType,
    layout: Layout,
}

/// What [`run`](super::run) would launch, unless it would store its input first. The steps read only arrays and
/// scalars, and `shape` has some elements.
pub(crate) fn prepare(
    stream: &Stream,
    flat: &Flat,
    shape: &[usize],
    node: &Node,
) -> Result<Option<Prepared>> {
    let job = Job::new(flat, shape, &[node])?;
    let (walk, false) = job.walk(flat) else { return Ok(None) };
    let mut launcher = Launcher::new(stream);
    loop {
        let mut plan = Plan::new(flat, &[], shape, &walk.groups());
        if let Some(passes) = Passes::choose(&mut launcher, &mut plan, walk.inner.is_empty(), &job.reducers)?
        {
            let layout = job.layout(&walk, node)?;
            return Ok(Some(Prepared { passes, indices: plan.index_words(), dtype: node.dtype, layout }));
        }
        launcher.compile()?;
    }
}

impl Prepared {
    /// Whether its kernels have been compiled, so that it is worth keeping.
    pub(crate) fn is_loaded(&self) -> bool {
        self.passes.is_loaded()
    }

    /// # Safety
    /// The arrays are like those that it was prepared for in order, type, shape, strides and address modulo 16, and
    /// there are as many scalars.
    #[inline]
    pub(crate) unsafe fn launch<'a>(
        &self,
        stream: &Stream,
        inputs: impl Iterator<Item = &'a Raw>,
        scalars: &[u64],
    ) -> Result<Raw> {
        let result = Raw::with_layout(stream, self.dtype, self.layout.clone())?;
        let states = self.passes.states(stream)?;
        let mut first = Launch::new();
        first.like_plan(inputs.map(|input| -> &Raw { input }), None, scalars, &self.indices)?;
        // SAFETY: these are the words of the plan that the passes were chosen for, with other addresses and scalars.
        // The result is new.
        unsafe { self.passes.launch(stream, first, &states, slice::from_ref(&result)) }?;
        Ok(result)
    }
}
