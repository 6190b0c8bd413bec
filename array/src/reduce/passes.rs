//! Launching reductions.

use cuprous::{Error, ErrorKind, Grid, Result};
use smallvec::SmallVec;

use super::tuning::{
    self, COLUMN_VECTOR, Pass, SHORT_ROW, SKEWED_ROW, SMALL_JOB, STATE_BATCH, THREADS, dividing,
};
use super::{LANES, Reducers, SQUARES, TOTALS, Walk};
use crate::array::Raw;
use crate::graph::{Node, Op};
use crate::kernel::Piece::{self, Number, Text};
use crate::kernel::{Flat, Launch, Launcher, Plan};
use crate::layout::Shape;
use crate::{DType, elementwise};

/// The results of `nodes`, which reduce those of `flat` over the same axes of `shape`.
pub(crate) fn run(
    launcher: &mut Launcher<'_>,
    mut flat: Flat,
    shape: &[usize],
    nodes: &[&Node],
) -> Result<Vec<Raw>> {
    let (mut reducers, mut chosen) = (Reducers(SmallVec::new()), &[][..]);
    for (node, input) in nodes.iter().zip(flat.dtypes()) {
        let Op::Reduce(reduce) = &node.op else {
            return Err(Error::new(ErrorKind::Other, "a node is no reduction"));
        };
        reducers.0.push((&reduce.reducer, input, node.dtype));
        chosen = &reduce.axes;
    }
    let mut walk = Walk::new(&flat, shape, chosen);
    if reducers.0.iter().any(|(reducer, ..)| reducer.ordered) {
        // Walking rows against their order in memory is slower than transposing them.
        let fastest = chosen.iter().rfind(|&&axis| shape[axis] > 1);
        let is_stored = flat.arrays().any(|array| array.layout.distinct_len() == shape.iter().product());
        if walk.inner.is_empty() && fastest.is_some() && walk.along.last() != fastest && is_stored {
            flat = Flat::of(&elementwise::compute(launcher, shape, flat)?);
            walk = Walk::new(&flat, shape, chosen);
        }
        walk.along.sort_unstable();
    }
    let kept: Shape =
        (0..shape.len()).map(|axis| if chosen.contains(&axis) { 1 } else { shape[axis] }).collect();
    let results = nodes.iter().map(|node| walk.allocate(launcher.stream, node.dtype, &kept));
    let mut results = results.collect::<Result<Vec<_>>>()?;
    if !kept.contains(&0) {
        launch(
            launcher,
            Plan::new(&flat, &[], shape, &walk.groups()),
            walk.inner.is_empty(),
            &reducers,
            &results,
        )?;
    }
    for (result, _) in results.iter_mut().zip(nodes).filter(|(_, node)| node.shape.len() < shape.len()) {
        result.layout = result.layout.select((0..shape.len()).filter(|axis| !chosen.contains(axis)));
    }
    Ok(results)
}

fn launch(
    launcher: &mut Launcher<'_>,
    mut plan: Plan<'_>,
    rows: bool,
    reducers: &Reducers<'_>,
    results: &[Raw],
) -> Result<()> {
    let mut sizes = [0, 1, 2].map(|group| plan.len(group));
    let (count, [outer, len, inner]) = (sizes[1], sizes);
    let is_small = tuning::is_small(outer * len.max(1) * inner, SMALL_JOB);
    let widest = if is_small { 1 } else { tuning::most_elements(&plan) };
    let skewed = if rows && len >= SKEWED_ROW && widest >= 16 { plan.vectorize_skewed(1) } else { None };
    let (mut width, mut skewed, skew) = match skewed {
        Some((width, class, skew)) => (width, class + 1, skew),
        None if rows => {
            (plan.vectorize(1, if len < SKEWED_ROW { dividing(len).min(widest) } else { widest }), 0, 0)
        }
        None => (plan.vectorize(2, dividing(inner).min(COLUMN_VECTOR).min(widest)), 0, 0),
    };
    let (mut batch, mut earlier) =
        (if is_small { SHORT_ROW } else { tuning::batch(&plan, width) }, None::<Raw>);
    loop {
        let is_plain = is_small || earlier.is_some();
        let pass = match rows {
            true if is_plain => Pass::plain_rows(sizes, batch),
            true => Pass::rows(sizes, width, batch),
            false => Pass::columns(sizes, width, batch),
        };
        let pieces = [
            if earlier.is_none() { Piece::Plan("Source", &plan) } else { Text("") },
            Text(LANES),
            Text(TOTALS),
            Text(SQUARES),
            Piece::Plan("reducer", reducers),
            Number("THREADS", THREADS),
            Number("U", pass.batch),
            Number("WHOLE_BATCHES", (!is_plain).into()),
            Number("ROWS", rows.into()),
            Number("SHORT_ROWS", pass.short_rows),
            Number("SKEWED", skewed),
            Number("STATES", earlier.is_some().into()),
            Number("STATE_BYTES", reducers.state_bytes()),
            Text(include_str!("kernels.cu")),
        ];
        let kernel = launcher.kernel("reduce", &pieces)?;
        let shape = [outer, pass.parts, inner, reducers.state_bytes()];
        let states = (pass.parts > 1).then(|| Raw::empty(launcher.stream, DType::U8, &shape)).transpose()?;
        if let Some(kernel) = kernel {
            let mut launch = Launch::new();
            match &earlier {
                Some(earlier) => launch.read(earlier)?,
                None => launch.plan(&plan)?,
            };
            let numbers = [outer, sizes[1], inner, pass.parts, pass.part_len, pass.lanes, skew];
            let mut words: SmallVec<[u64; 16]> = numbers.iter().map(|&number| number as u64).collect();
            words.push((count as f64).to_bits());
            words.extend(reducers.parameters());
            for result in results {
                words.push(launch.output(states.as_ref().unwrap_or(result))?);
            }
            launch.words(&words);
            // SAFETY: the kernel reads within `sizes`, and one thread writes each part's state or each result. Those
            // arrays are new, and lie in the order of the walk.
            unsafe { launch.run_code(&kernel, launcher.stream, Grid::new(pass.blocks, pass.threads)) }?;
        }
        if states.is_none() {
            return Ok(());
        }
        (earlier, sizes[1], width, skewed, batch) = (states, pass.parts, 1, 0, STATE_BATCH);
    }
}
