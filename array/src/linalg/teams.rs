//! Launching the kernels in which a team of threads has each matrix. `kernels/team.cu` says what a team is.

use cuprous::{Attribute, Dynamic, Grid, Kernel, Result, Stream};

use super::stack::Stack;
use crate::array::Raw;
use crate::kernel::Piece::{Number, Text, Type};
use crate::kernel::{Launch, assemble};
use crate::{DType, Element};

pub(super) static NUMBERS: &str = include_str!("kernels/numbers.cu");
static TEAM: &str = include_str!("kernels/team.cu");
static ROWS: &str = include_str!("kernels/rows.cu");
static TILES: &str = include_str!("kernels/tiles.cu");
static REFLECTIONS: &str = include_str!("kernels/reflections.cu");
pub(super) static ROTATIONS: &str = include_str!("kernels/rotations.cu");

/// The most threads in a team, which is the most rows that [`Rows`] takes and the longest shorter side of a tile.
pub(super) const LARGEST: usize = 1024;
/// The most elements in a tile.
const LARGEST_TILE: usize = 1 << 28;
/// The threads in a block of teams that are each within a warp.
const BLOCK: usize = 128;
const WARP: usize = 32;
/// Such a block has fewer teams if they would take more shared memory than this.
const BLOCK_BYTES: usize = 48 << 10;

pub(super) fn knob(name: &str) -> Option<usize> {
    std::env::var(name).ok()?.parse().ok()
}

/// Whether teams are quicker than a library call for each matrix. They are for one square matrix with a side of up
/// to `alone`. Beyond that a team's time grows faster than the library's, but teams work side by side.
pub(super) fn are_quicker<T: Element>(stack: &Stack<T>, alone: usize) -> bool {
    if let Some(forced) = knob("LINALG_TEAMS") {
        return forced == 1;
    }
    let [rows, columns] = stack.shape.map(|side| side as f64);
    let (long, short) = (rows.max(columns), rows.min(columns));
    // A warp has each column, so a narrow matrix leaves most of a team idle.
    let side = (long * short * short.max(long.min(64.0))).cbrt();
    stack.count as f64 >= (side / alone as f64).powf(1.5)
}

/// The `Stack` of `team.cu`, for an array with three axes that is at `address`.
pub(super) fn stack_words(address: u64, matrices: &Raw) -> [u64; 4] {
    let strides = &matrices.layout.strides;
    [address, strides[0] as u64, strides[1] as u64, strides[2] as u64]
}

/// The arguments that these kernels have in common. One that is `None` is null.
pub(super) trait Arguments<'a> {
    fn read_stack(&mut self, matrices: impl Into<Option<&'a Raw>>) -> Result<&mut Self>;
    fn fill_stack(&mut self, matrices: impl Into<Option<&'a Raw>>) -> Result<&mut Self>;
    /// A pointer to a contiguous array that the kernel replaces.
    fn fill(&mut self, array: impl Into<Option<&'a Raw>>) -> Result<&mut Self>;
}

impl<'a> Arguments<'a> for Launch<'a> {
    fn read_stack(&mut self, matrices: impl Into<Option<&'a Raw>>) -> Result<&mut Self> {
        let Some(matrices) = matrices.into() else { return Ok(self.words(&[0; 4])) };
        let address = self.input(matrices)?;
        Ok(self.words(&stack_words(address, matrices)))
    }

    fn fill_stack(&mut self, matrices: impl Into<Option<&'a Raw>>) -> Result<&mut Self> {
        let Some(matrices) = matrices.into() else { return Ok(self.words(&[0; 4])) };
        let address = self.output(matrices)?;
        Ok(self.words(&stack_words(address, matrices)))
    }

    fn fill(&mut self, array: impl Into<Option<&'a Raw>>) -> Result<&mut Self> {
        let address = array.into().map_or(Ok(0), |array| self.output(array))?;
        Ok(self.value(address))
    }
}

/// Teams with a thread for each row, as `rows.cu` has them.
pub(super) struct Rows {
    dtype: DType,
    team: usize,
    threads: usize,
    /// The columns that a thread holds at once.
    pub(super) panel: usize,
    /// The columns that threads exchange at once.
    chunk: usize,
    /// The shared memory of one team.
    bytes: usize,
}

impl Rows {
    /// There are 1 to [`LARGEST`] rows.
    pub(super) fn new(dtype: DType, rows: usize, columns: usize) -> Self {
        let team = rows.next_power_of_two();
        let threads = if team > WARP { rows.next_multiple_of(WARP) } else { team };
        // The threads of the largest blocks have 64 registers each.
        let row_bytes = if team == LARGEST { 64 } else { knob("LINALG_ROW").unwrap_or(128) };
        let panel = columns.next_power_of_two().min(row_bytes / dtype.size());
        // With two of the largest elements, the largest block would pass the 48 KiB that every device has.
        let chunk = if team == LARGEST && dtype.size() == 16 { 1 } else { panel.min(32 / dtype.size()) };
        let square = if rows > panel { panel * panel } else { 0 };
        let elements = 2 * panel + (threads * (chunk | 1)).max(square);
        // An odd number of 16-byte words puts the teams of a warp in different banks.
        let bytes = ((elements * dtype.size()).div_ceil(16) | 1) * 16;
        Self { dtype, team, threads, panel, chunk, bytes }
    }

    /// Runs a kernel with `count` teams. `arguments` appends those after the count and the bytes.
    ///
    /// # Safety
    /// The arguments suit the kernel, with as many rows as these teams are for.
    pub(super) unsafe fn run<'a>(
        &self,
        stream: &Stream,
        (entry, source): (&'static str, &'static str),
        count: usize,
        arguments: impl FnOnce(&mut Launch<'a>) -> Result<()>,
    ) -> Result<()> {
        let pieces = [
            Type("T", self.dtype),
            Number("TEAM", self.team),
            Number("IN_STEP", 1),
            Number("RESIDENT", knob("LINALG_RESIDENT").unwrap_or(512)),
            Number("PANEL", self.panel),
            Number("CHUNK", self.chunk),
            Text(NUMBERS),
            Text(TEAM),
            Text(ROWS),
            Text(source),
        ];
        let teams = if self.team > WARP { 1 } else { BLOCK / self.team };
        let grid = Grid::new(count.div_ceil(teams), teams * self.threads).shared_bytes(teams * self.bytes);
        let mut launch = Launch::new();
        arguments(launch.value(count).value(self.bytes as u32))?;
        // SAFETY: each team has its board, and the caller vouches for the rest.
        unsafe { launch.run(&assemble(stream, entry, &pieces)?, stream, grid) }
    }
}

/// What a team needs to work on a matrix, as `tiles.cu` has it.
pub(super) struct Needs {
    /// The rows and columns of each tile. The columns of a second that has 0 all share one.
    pub(super) tiles: [[usize; 2]; 2],
    /// The elements of all its vectors.
    pub(super) vectors: usize,
}

/// Teams that work on a copy of their matrix, which is in shared memory if it fits.
pub(super) struct Tiles {
    stream: Stream,
    dtype: DType,
    count: usize,
    team: usize,
    teams_in_block: usize,
    /// The threads that share a column, and those that share a row.
    lanes: [usize; 2],
    /// The words of `Room` from `shared` to `second`.
    room: [usize; 6],
    off_chip: Option<Raw>,
}

impl Tiles {
    /// `None` if the matrices are too large for teams, or if a library is [quicker](are_quicker).
    pub(super) fn new<T: Element>(stack: &Stack<T>, needs: &Needs, alone: usize) -> Result<Option<Self>> {
        let [first @ [rows, columns], second] = needs.tiles;
        let short = stack.shape[0].min(stack.shape[1]);
        let fits = short <= LARGEST && rows.saturating_mul(columns) <= LARGEST_TILE;
        if !fits || !are_quicker(stack, alone) {
            return Ok(None);
        }
        let (device, size) = (stack.stream.device(), T::DTYPE.size());
        let capacity = device.attribute(Attribute::SHARED_MEMORY_PER_BLOCK_OPT_IN)? as usize / size;
        let multiprocessors = device.attribute(Attribute::MULTIPROCESSORS)? as usize;
        let vectors = 64 / size + needs.vectors;
        if vectors > capacity {
            return Ok(None);
        }

        // A thread for each column is the least work. More are sooner done, if the device has room for them.
        let lines = short.max(columns - 1).next_power_of_two();
        let height = rows.next_power_of_two();
        let least = lines.max(height / 8);
        let spare = match least {
            _ if stack.count <= 2 * multiprocessors => 4,
            ..=WARP => 1,
            _ => 2,
        };
        let spare = knob("LINALG_SPARE").unwrap_or(spare);
        let plan = |team: usize, down: usize| {
            // An odd multiple puts the columns that a warp works on in different banks.
            let step = down.min(8);
            let pitches = needs
                .tiles
                .map(|[rows, columns]| if columns == 0 { 0 } else { (rows.div_ceil(step) | 1) * step });
            let start = pitches[0] * first[1];
            let tiles = start + (pitches[1] * second[1]).max(second[0]);
            (team, [down, (team / height).clamp(1, WARP)], [vectors, tiles, pitches[0], pitches[1], start])
        };
        let team = (least * spare).min(LARGEST);
        let mut chosen = plan(team, (team / lines).clamp(1, WARP));
        let is_on_chip = vectors + chosen.2[1] <= capacity;
        if !is_on_chip {
            chosen = plan(
                (least * knob("LINALG_FAR").unwrap_or(4)).clamp(2 * WARP, LARGEST),
                knob("LINALG_DOWN").unwrap_or(WARP),
            );
        }
        let (team, lanes, [_, tiles, first_pitch, second_pitch, start]) = chosen;
        let mut shared = if is_on_chip { vectors + tiles } else { vectors };
        let mut teams_in_block = 1;
        if team <= WARP && 2 * (shared + 2 * team) * size <= BLOCK_BYTES {
            shared = (shared.div_ceil(team) | 1) * team;
            teams_in_block = (BLOCK_BYTES / (shared * size)).min(BLOCK / team);
        }
        let off_chip =
            (!is_on_chip).then(|| Raw::empty(&stack.stream, T::DTYPE, &[stack.count, tiles])).transpose()?;
        Ok(Some(Self {
            stream: stack.stream.clone(),
            dtype: T::DTYPE,
            count: stack.count,
            team,
            teams_in_block,
            lanes,
            room: [shared, vectors, tiles, first_pitch, second_pitch, start],
            off_chip,
        }))
    }

    fn kernel(&self, entry: &'static str, sources: &[&'static str]) -> Result<Kernel<Dynamic>> {
        let mut pieces = vec![
            Type("T", self.dtype),
            Number("TEAM", self.team),
            Number("IN_STEP", 0),
            Number("RESIDENT", if self.dtype == DType::Complex64 { 512 } else { 1024 }),
            Number("ON_CHIP", usize::from(self.off_chip.is_none())),
            Number("DOWN", self.lanes[0]),
            Number("ACROSS", self.lanes[1]),
        ];
        pieces.extend([NUMBERS, TEAM, TILES, REFLECTIONS].iter().chain(sources).map(|&source| Text(source)));
        assemble(&self.stream, entry, &pieces)
    }

    /// Runs a kernel with a team for each matrix. `arguments` appends those after the room.
    ///
    /// # Safety
    /// The arguments suit the kernel, which needs no more than these teams were made for.
    pub(super) unsafe fn run<'a>(
        &'a self,
        entry: &'static str,
        sources: &[&'static str],
        arguments: impl FnOnce(&mut Launch<'a>) -> Result<()>,
    ) -> Result<()> {
        let mut launch = Launch::new();
        let off_chip = self.off_chip.as_ref().map_or(Ok(0), |tiles| launch.output(tiles))?;
        let mut room = [self.count as u64, 0, 0, 0, 0, 0, 0, off_chip];
        room[1..7].copy_from_slice(&self.room.map(|word| word as u64));
        arguments(launch.words(&room))?;
        let teams = self.teams_in_block;
        let grid = Grid::new(self.count.div_ceil(teams), teams * self.team)
            .shared_bytes(teams * self.room[0] * self.dtype.size());
        // SAFETY: each team has its room, and the caller vouches for the rest.
        unsafe { launch.run(&self.kernel(entry, sources)?, &self.stream, grid) }
    }
}
