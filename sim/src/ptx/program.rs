//! A decoded kernel: what `decode` makes and `exec` runs.
//!
//! Every operand is a slot of one flat register file, constants and special registers included. A slot's bits
//! above its type's width mean nothing, so whatever reads it must drop them.

use std::collections::{BTreeMap, HashMap};
use std::ops::Range;

use super::extents::Extents;
use super::types::{Space, Type};
use super::{Access, FaultKind};

/// The index of a register.
pub(super) type Slot = usize;
/// One register across a warp.
pub(super) type Row = [u64; 32];
/// Arithmetic on the register file, for the lanes in a mask.
pub(super) type Arithmetic = Box<dyn Fn(&mut [Row], u32) + Send + Sync>;
/// An atomic's new value, from the old one, two operands, and the space that it is in.
pub(super) type Update = Box<dyn Fn(u64, [u64; 2], Space) -> u64 + Send + Sync>;

/// Bytes at the start of shared memory that belong to the system, as on sm_80 and later.
pub(super) const RESERVED_SHARED: usize = 1024;
/// The most shared memory, static or dynamic, that a block may ask for.
pub(super) const MAX_SHARED: usize = 1 << 20;
/// The most stack that a thread may use.
pub(super) const MAX_STACK: usize = 512 << 10;

/// The lanes in `mask`, lowest first.
#[inline]
pub(super) fn lanes(mut mask: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lane = (mask != 0).then(|| mask.trailing_zeros() as usize & 31);
        mask &= mask.wrapping_sub(1);
        lane
    })
}

/// The value of a pointer to the module's function `index`.
pub(super) fn function_address(index: usize) -> u64 {
    Space::Code.window() + index as u64
}

#[derive(Default)]
pub(super) struct Program {
    /// The kernel starts at 0. Every function ends in a return.
    pub(super) code: Vec<Instruction>,
    /// Where each branch goes, as an index into `code`.
    pub(super) targets: Vec<usize>,
    /// By index in the module.
    pub(super) functions: HashMap<usize, Function>,
    pub(super) slots: usize,
    /// The slots that hold a value before the kernel starts, and that nothing writes.
    pub(super) presets: Vec<(Slot, Preset)>,
    /// The size of the kernel's own stack frame.
    pub(super) frame_size: usize,
    pub(super) static_shared: usize,
    /// The shared address at which dynamic shared memory starts.
    pub(super) dynamic_shared_start: usize,
    pub(super) uses_reserved_shared: bool,
    pub(super) copies_asynchronously: bool,
    /// For each slot, ones over the bits that mean anything.
    pub(super) widths: Vec<u64>,
    pub(super) extents: Extents,
    /// From each of these lines of PTX on, the file and line of the source, if they are known.
    pub(super) sources: BTreeMap<u32, Option<String>>,
}

impl Program {
    /// Where in the source a line of PTX comes from.
    pub(super) fn source(&self, line: u32) -> Option<&str> {
        self.sources.range(..=line).next_back()?.1.as_deref()
    }
}

pub(super) struct Instruction {
    pub(super) op: Op,
    pub(super) guard: Option<Condition>,
    pub(super) line: u32,
    /// Steps charged to the budget.
    pub(super) cost: u32,
    /// Of a warp's diverged lanes, those at the lowest rank run first, so that the others wait for them.
    pub(super) rank: u32,
    /// Whether lanes can arrive here by more than one path.
    pub(super) join: bool,
    /// Whether one of those paths comes round from here. It need not end in a branch.
    pub(super) heads_loop: bool,
}

impl Instruction {
    /// Its place in the control flow is worked out later.
    pub(super) fn new(op: Op, guard: Option<Condition>, line: u32, cost: u32) -> Self {
        Self { op, guard, line, cost, rank: 0, join: false, heads_loop: false }
    }
}

/// A predicate register, or its negation.
#[derive(Clone, Copy)]
pub(super) struct Condition {
    pub(super) slot: Slot,
    pub(super) negated: bool,
}

impl Condition {
    /// The lanes in which it holds.
    #[inline]
    pub(super) fn mask(self, registers: &[Row]) -> u32 {
        let set = registers[self.slot].iter().rev().fold(0, |mask, &x| (mask << 1) | (x as u32 & 1));
        if self.negated { !set } else { set }
    }
}

pub(super) enum Op {
    Compute(Compute),
    Load(Transfer),
    Store(Transfer),
    /// The store of a `cp.async`. It is done at once, but counts as unset until its thread waits for it.
    AsyncStore(Transfer),
    /// Closes the thread's group of such stores if the flag says so, and then waits until only so many closed
    /// groups are left.
    AwaitStores(bool, u64),
    Atomic(Box<Atomic>),
    /// An index into [`Program::targets`].
    Branch(usize),
    /// A register that picks one of several [`Program::targets`].
    Switch(Slot, Range<usize>),
    Call(Box<Call>),
    Return,
    Exit,
    Trap,
    /// Stops the kernel, for this reason.
    Fault(FaultKind, Box<str>),
    Barrier(Barrier),
    Collective(Collective),
    ActiveMask(Slot),
    /// Reads the virtual clock, shifted right.
    Clock(Slot, u32),
    Sleep(Slot),
    /// Changes no value, since memory is sequentially consistent here, but decides what counts as a race.
    Fence(Order),
}

/// A pure function from some registers to others.
pub(super) struct Compute {
    pub(super) run: Arithmetic,
    pub(super) results: Box<[Slot]>,
    pub(super) sources: Box<[Slot]>,
    pub(super) flow: Flow,
}

/// How the unset bits of an operation's sources reach its results.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Flow {
    /// Bits are chosen or moved, as a copy or the packing of a struct does.
    Moves,
    /// Each bit comes from a few others, and is no copy.
    Logic,
    /// A bit spoils those above it, as in integer sums and products.
    Upward,
    /// A bit spoils its half of a packed pair.
    Halves,
    /// A test of whether two integers are equal.
    Equality,
    /// A bit spoils every result.
    Whole,
}

/// What PTX's memory model says of an access or a fence.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Order {
    pub(super) strength: Strength,
    pub(super) acquires: bool,
    pub(super) releases: bool,
}

impl Order {
    pub(super) const WEAK: Self = Self::relaxed(Strength::Weak);

    pub(super) const fn relaxed(strength: Strength) -> Self {
        Self { strength, acquires: false, releases: false }
    }

    /// How it looks to other kernels.
    pub(super) fn access(self) -> Access {
        match self.strength {
            Strength::Weak | Strength::Uncached => Access::Plain,
            _ => Access::Atomic,
        }
    }
}

/// The threads with whose strong accesses an access may overlap.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Strength {
    /// None.
    Weak,
    /// Those of its block.
    Block,
    /// All.
    Device,
    /// All, because it is `volatile`.
    Volatile,
    /// All but those of its own warp. Lanes that pass data through `volatile` shared memory count on running in
    /// step, which no GPU since Volta promises.
    Lockstep,
    /// Those of its kernel. It is weak but passes by the first cache, as the flags of older libraries do.
    Uncached,
}

impl Strength {
    pub(super) fn leaves_block(self) -> bool {
        !matches!(self, Self::Weak | Self::Block)
    }
}

#[derive(Clone, Copy)]
pub(super) struct Address {
    pub(super) space: Space,
    pub(super) base: Slot,
    pub(super) offset: u64,
    /// Ones over the width of the base register.
    pub(super) width: u64,
}

/// A load or store of one or more elements.
pub(super) struct Transfer {
    pub(super) address: Address,
    pub(super) element: Type,
    pub(super) slots: Vec<Slot>,
    pub(super) order: Order,
}

pub(super) struct Atomic {
    pub(super) address: Address,
    pub(super) bytes: usize,
    pub(super) result: Slot,
    pub(super) operands: [Slot; 2],
    pub(super) update: Update,
    pub(super) effect: Effect,
    pub(super) order: Order,
}

/// What an atomic makes of the old value.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Effect {
    /// It replaces some bits or all, so they may have been unset.
    Replaces,
    /// It keeps some bits, which may be unset if others are not.
    Merges,
    Computes,
}

pub(super) struct Function {
    pub(super) entry: usize,
    /// The register that holds the local address of its frame.
    pub(super) frame: Slot,
    pub(super) frame_size: usize,
    pub(super) frame_align: usize,
    /// Its registers, which a recursive call must save.
    pub(super) slots: Range<Slot>,
    /// Whether it has no line information, though its module has.
    pub(super) unlocated: bool,
    /// Places in its frame.
    pub(super) params: Vec<Range<usize>>,
    pub(super) results: Vec<Range<usize>>,
}

pub(super) struct Call {
    pub(super) callee: Callee,
    /// The caller's frame register, and places in that frame.
    pub(super) frame: Slot,
    pub(super) arguments: Vec<Range<usize>>,
    pub(super) results: Vec<Range<usize>>,
}

#[derive(Clone, Copy)]
pub(super) enum Callee {
    /// A register that holds a function's address. For a direct call it is a constant.
    Pointer(Slot),
    Printf,
    AssertFail,
    SetConditional,
}

pub(super) struct Barrier {
    pub(super) id: Slot,
    /// How many threads take part, if not the whole block.
    pub(super) threads: Option<Slot>,
    pub(super) waits: bool,
    /// What to compute, the register for it, and the predicate to compute it from.
    pub(super) reduction: Option<(Tally, Slot, Slot)>,
}

/// What to make of a predicate across threads.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Tally {
    All,
    Any,
    Count,
}

/// An instruction that the lanes named in a member mask execute together.
pub(super) struct Collective {
    pub(super) kind: CollectiveKind,
    pub(super) members: Slot,
    pub(super) sources: [Slot; 3],
    /// The value, and the predicate that some kinds also give.
    pub(super) results: [Slot; 2],
    /// Whether a shuffle from a lane that has left counts as set. In a kernel in Rust, a lane leaves early only when
    /// it has reported a failure, which a report of the shuffle would hide.
    pub(super) forgives_absence: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum CollectiveKind {
    Sync,
    ShuffleUp,
    ShuffleDown,
    ShuffleButterfly,
    ShuffleIndex,
    All,
    Any,
    Uniform,
    Ballot,
    MatchAny(Type),
    MatchAll(Type),
    Reduce(Reduction, Type),
    Elect,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Reduction {
    Add,
    Min,
    Max,
    And,
    Or,
    Xor,
}

impl Reduction {
    pub(super) const NAMES: [(&str, Self); 6] = [
        ("add", Self::Add),
        ("min", Self::Min),
        ("max", Self::Max),
        ("and", Self::And),
        ("or", Self::Or),
        ("xor", Self::Xor),
    ];

    #[inline]
    pub(super) fn apply(self, ty: Type, a: u64, b: u64) -> u64 {
        match self {
            Self::Add => a.wrapping_add(b),
            Self::Min => ty.value(a).min(ty.value(b)) as u64,
            Self::Max => ty.value(a).max(ty.value(b)) as u64,
            Self::And => a & b,
            Self::Or => a | b,
            Self::Xor => a ^ b,
        }
    }
}

/// A value that is fixed for the life of a thread.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Preset {
    Constant(u64),
    /// The address of a module variable.
    Variable(usize),
    /// An element of the kernel's parameters, at this offset.
    Parameter(usize, Type),
    Thread(usize),
    BlockSize(usize),
    Block(usize),
    GridSize(usize),
    Lane,
    Warp,
    /// A mask of the lanes below this one, this one, and those above it, each if asked for.
    LaneMask([bool; 3]),
    /// With the bits that mark it.
    DynamicSharedStart(u64),
    DynamicSharedSize,
    TotalSharedSize,
}
