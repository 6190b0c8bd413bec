//! Who touched each byte of one space during a launch, and whether a new access races with them.
//!
//! Of the accesses of one kind to some bytes, four are kept: the latest, the one by the farthest lane of its warp,
//! and the latest by another warp and by another block. Where only barriers give order, a later access that follows
//! those four follows them all.

use std::ops::Range;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::BlockOrder;
use crate::ptx::program::Strength;

/// The bytes that are looked up together.
const LINE: u64 = 128;
/// The lines that are allocated together.
const PAGE: usize = 8;
/// How many lines and pieces are kept, which takes up to about a gibibyte. Past that, all are forgotten.
const KEPT: usize = 8 << 20;

/// One thread's access.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::ptx) struct Mark {
    pub(in crate::ptx) block: u32,
    pub(in crate::ptx) time: u32,
    /// The instruction's line in the PTX.
    pub(in crate::ptx) line: u32,
    pub(in crate::ptx) thread: u16,
    pub(in crate::ptx) strength: Strength,
    pub(in crate::ptx) role: Role,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::ptx) enum Role {
    Read,
    Write,
    /// A write of what another thread, with no order between them, had just written.
    Echo,
}

impl Mark {
    /// Whether the two may not overlap without order.
    fn conflicts(&self, other: &Self) -> bool {
        let compatible = match (self.strength, other.strength) {
            (Strength::Weak, _) | (_, Strength::Weak) => false,
            (Strength::Lockstep, Strength::Lockstep) => self.distance(other) > 1,
            (ours, theirs) => self.block == other.block || (ours.leaves_block() && theirs.leaves_block()),
        };
        !compatible && (self.role != Role::Read || other.role != Role::Read)
    }

    /// 0 for the same thread, 1 for the same warp, 2 for the same block, and otherwise 3.
    fn distance(&self, other: &Self) -> usize {
        match self.thread ^ other.thread {
            _ if self.block != other.block => 3,
            0 => 0,
            1..32 => 1,
            _ => 2,
        }
    }

    fn of_lane(self, lane: u64) -> Self {
        Self { thread: self.thread + lane as u16, ..self }
    }
}

/// Accesses by neighbouring lanes to neighbouring bytes.
#[derive(Clone, Copy)]
pub(in crate::ptx) struct Sweep {
    pub(in crate::ptx) address: u64,
    /// Bytes for each lane: a power of two, up to 32, that divides the address.
    pub(in crate::ptx) size: u64,
    pub(in crate::ptx) lanes: u64,
    /// The first lane's.
    pub(in crate::ptx) mark: Mark,
}

pub(in crate::ptx) struct Race {
    pub(in crate::ptx) address: u64,
    pub(in crate::ptx) earlier: Mark,
    pub(in crate::ptx) later: Mark,
}

/// Says whether a write would leave these addresses as they are.
pub(in crate::ptx) type Agrees<'a> = &'a mut dyn FnMut(Range<u64>) -> bool;

/// Oldest first.
type Marks = SmallVec<[Mark; 2]>;

enum Line {
    /// Every access so far came from the same lanes, each at its own place. The marks are the first lane's.
    Swept { address: u64, size: u64, lanes: u64, marks: Marks },
    /// The marks of each piece of `size` bytes.
    Pieces { size: u64, pieces: Box<[Marks]> },
}

/// By address, block and warp: the lanes that have echoed a write, and that write.
type Echoes = FxHashMap<(u64, u32, u16), (u32, Mark)>;

#[derive(Default)]
pub(in crate::ptx) struct History {
    pages: FxHashMap<u64, Box<[Option<Line>; PAGE]>>,
    echoes: Echoes,
    pieces: usize,
}

impl History {
    pub(in crate::ptx) fn clear(&mut self) {
        self.pages.clear();
        self.echoes.clear();
        self.pieces = 0;
    }

    /// Records `sweep`, before it happens.
    pub(in crate::ptx) fn record(
        &mut self,
        mut sweep: Sweep,
        order: &BlockOrder,
        agrees: Agrees<'_>,
    ) -> Result<(), Race> {
        if PAGE * self.pages.len() + self.echoes.len() + self.pieces > KEPT {
            self.clear();
        }
        while sweep.lanes > 0 {
            let lanes = sweep.lanes.min((LINE - sweep.address % LINE) >> sweep.size.trailing_zeros());
            self.record_in_line(Sweep { lanes, ..sweep }, order, agrees)?;
            sweep.address = sweep.address.wrapping_add(lanes * sweep.size);
            sweep.lanes -= lanes;
            sweep.mark = sweep.mark.of_lane(lanes);
        }
        Ok(())
    }

    fn record_in_line(&mut self, sweep: Sweep, order: &BlockOrder, agrees: Agrees<'_>) -> Result<(), Race> {
        let Sweep { address, size, lanes, mark } = sweep;
        let untouched = || Line::Swept { address, size, lanes, marks: Marks::new() };
        let line = self.pages.entry(address / LINE / PAGE as u64).or_default()
            [(address / LINE) as usize % PAGE]
            .get_or_insert_with(untouched);
        if let Line::Swept { address: start, size: step, lanes: count, marks } = line
            && (*start, *step, *count) == (address, size, lanes)
        {
            // What these say of the first lane holds for all.
            let ordered = |old: &Mark| order.plainly_precedes(old, mark.thread.into());
            let both_read = |old: &Mark| old.role == Role::Read && mark.role == Role::Read;
            if marks.iter().all(|old| ordered(old) || both_read(old)) {
                remember(marks, mark, ordered);
                return Ok(());
            }
        }
        let before = if let Line::Pieces { pieces, .. } = line { pieces.len() } else { 0 };
        let (step, pieces) = line.cut(size);
        self.pieces += pieces.len() - before;
        for lane in 0..lanes {
            let start = address + lane * size;
            for at in (0..size).step_by(step as usize).map(|offset| start + offset) {
                let marks = &mut pieces[(at % LINE / step) as usize];
                let mut mark = mark.of_lane(lane);
                let thread = usize::from(mark.thread);
                let racing = |old: &&Mark| old.conflicts(&mark) && !order.precedes(old, thread);
                if marks.iter().any(|old| racing(&old)) {
                    let agrees = mark.role == Role::Write && agrees(at..at.saturating_add(step));
                    mark.role = excuse(marks, mark, start, order, agrees, &mut self.echoes)
                        .map_err(|earlier| Race { address: at, earlier, later: mark })?;
                }
                remember(marks, mark, |old| order.precedes(old, thread));
            }
        }
        Ok(())
    }
}

/// Gives the role that makes `mark` harmless among `marks`, or else the access that it races with.
///
/// Threads may write one same value with no order. A read needs to follow only one of those writes.
fn excuse(
    marks: &Marks,
    mark: Mark,
    address: u64,
    order: &BlockOrder,
    agrees: bool,
    echoes: &mut Echoes,
) -> Result<Role, Mark> {
    let thread = usize::from(mark.thread);
    let racing = || marks.iter().rev().filter(|old| old.conflicts(&mark) && !order.precedes(old, thread));
    if let Some(&original) = marks.iter().rev().find(|old| old.role == Role::Write) {
        let key = (address, mark.block, mark.thread / 32);
        let lane = 1 << (mark.thread % 32);
        let echoed = echoes.get(&key).filter(|(_, write)| *write == original).map_or(0, |&(lanes, _)| lanes);
        if agrees && racing().any(|old| old.role != Role::Read) {
            echoes.insert(key, (echoed | lane, original));
            return Ok(Role::Echo);
        }
        let follows_echo = marks.iter().any(|old| old.role == Role::Echo && order.precedes(old, thread));
        if mark.role == Role::Read
            && (echoed & lane != 0 || follows_echo || racing().all(|old| old.role == Role::Echo))
        {
            return Ok(Role::Read);
        }
    }
    let first = racing().find(|old| old.role != Role::Echo).or_else(|| racing().next());
    first.map_or(Ok(mark.role), |&earlier| Err(earlier))
}

/// Adds `mark`, and drops the marks that no longer tell anything. `ordered` says which happen before it.
#[inline]
fn remember(marks: &mut Marks, mark: Mark, ordered: impl Fn(&Mark) -> bool) {
    if (mark.role, mark.strength) == (Role::Write, Strength::Weak) {
        marks.clear();
    }
    // For each distance, the mark to keep and how far its lane is.
    let mut kept: [Option<(usize, u16)>; 4] = [None; 4];
    let alike = |old: &Mark| (old.role, old.strength) == (mark.role, mark.strength);
    for (n, old) in marks.iter().enumerate().filter(|(_, old)| alike(old) && !ordered(old)) {
        let distance = old.distance(&mark);
        let apart = if distance == 1 { old.thread ^ mark.thread } else { 0 };
        if kept[distance].is_none_or(|(_, farthest)| apart >= farthest) {
            kept[distance] = Some((n, apart));
        }
    }
    let mut n = 0;
    marks.retain(|old| {
        n += 1;
        !alike(old) || kept[old.distance(&mark)].is_some_and(|(index, _)| index == n - 1)
    });
    marks.push(mark);
}

impl Line {
    /// Cuts it into pieces of at most `wanted` bytes, and gives their size and marks.
    fn cut(&mut self, wanted: u64) -> (u64, &mut [Marks]) {
        let starts = |size: u64| (0..LINE).step_by(size as usize);
        match self {
            Self::Swept { address, size: step, lanes, marks } => {
                let piece = |at: u64| match at.checked_sub(*address % LINE).map(|offset| offset / *step) {
                    Some(lane) if lane < *lanes => marks.iter().map(|mark| mark.of_lane(lane)).collect(),
                    _ => Marks::new(),
                };
                let size = wanted.min(*step);
                *self = Self::Pieces { size, pieces: starts(size).map(piece).collect() };
            }
            Self::Pieces { size, pieces } if *size > wanted => {
                *pieces = starts(wanted).map(|at| pieces[(at / *size) as usize].clone()).collect();
                *size = wanted;
            }
            Self::Pieces { .. } => {}
        }
        match self {
            Self::Pieces { size, pieces } => (*size, pieces),
            Self::Swept { .. } => (wanted, &mut []),
        }
    }
}
