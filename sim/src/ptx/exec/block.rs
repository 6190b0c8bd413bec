//! One block: its shared memory, and a round robin over its warps.

use super::barrier::Barriers;
use super::warp::Warp;
use super::{Machine, Shared, Stop, coordinates, shuffled};
use crate::ptx::check::BlockOrder;
use crate::ptx::program::{Preset, RESERVED_SHARED};
use crate::ptx::{Fault, FaultKind};

/// Steps after which a block that polls gives way, even though it also writes.
const TURN: u64 = 1 << 20;

pub(super) struct Block {
    warps: Vec<Warp>,
    /// The order in which the warps take turns.
    turns: Vec<usize>,
    shared: Shared,
    barriers: Barriers,
}

impl Block {
    /// Allocates a block that can be started any number of times.
    pub(super) fn new(machine: &Machine<'_>) -> Self {
        let Machine { program, launch, .. } = *machine;
        let threads = launch.block.iter().product::<u32>();
        let warps = (0..threads.div_ceil(32)).map(|n| {
            let mut warp = Warp::new(program, n as usize, u32::MAX >> (32 - (threads - 32 * n).min(32)));
            for &(slot, preset) in &program.presets {
                let in_lane = |lane: usize| preset_value(machine, preset, n, lane as u32);
                warp.registers[slot] = match preset {
                    Preset::Thread(_) | Preset::Lane | Preset::LaneMask(_) => std::array::from_fn(in_lane),
                    _ => [in_lane(0); 32],
                };
            }
            warp
        });
        Self {
            warps: warps.collect(),
            turns: Vec::new(),
            shared: Shared::default(),
            barriers: Barriers::default(),
        }
    }

    /// Makes it the `n`th block of the grid.
    pub(super) fn start(&mut self, n: u64, machine: &Machine<'_>) {
        let Machine { program, launch, .. } = *machine;
        let index = coordinates(n, launch.grid);
        self.turns = shuffled(0..self.warps.len(), launch.seed, !n);
        self.barriers = Barriers::default();
        let Shared { memory, order, history, signals } = &mut self.shared;
        memory.resize(0);
        memory.resize(program.dynamic_shared_start + launch.dynamic_shared as usize);
        memory.write(0, &[0; RESERVED_SHARED]);
        *order = BlockOrder::new(n as u32, self.warps.len());
        history.clear();
        *signals = Default::default();
        for &(slot, preset) in &machine.program.presets {
            if let Preset::Block(axis) = preset {
                self.warps.iter_mut().for_each(|warp| warp.registers[slot] = [index[axis].into(); 32]);
            }
        }
        self.warps.iter_mut().for_each(|warp| warp.start(machine.program));
    }

    /// Runs until the block finishes, which gives `true`, or appears to wait for another.
    pub(super) fn take_turn(&mut self, machine: &mut Machine<'_>) -> Result<bool, Box<Fault>> {
        let turn_end = machine.steps + TURN;
        machine.looked_outside = false;
        loop {
            let mut ran = false;
            let mut spun = false;
            machine.wrote_outside = false;
            for turn in 0..self.turns.len() {
                let n = self.turns[turn];
                if self.warps[n].is_runnable() {
                    ran = true;
                    spun |= self.run_warp(n, machine).map_err(|stop| self.locate(machine, n, *stop))?;
                }
            }
            let Some(unfinished) = self.warps.iter().position(|warp| warp.live != 0) else { return Ok(true) };
            if !ran {
                let stop = self.barriers.explain_deadlock(&mut self.warps, unfinished, machine.program);
                return Err(self.locate(machine, unfinished, stop));
            }
            if spun && machine.looked_outside && (!machine.wrote_outside || machine.steps > turn_end) {
                return Ok(false);
            }
        }
    }

    fn run_warp(&mut self, n: usize, machine: &mut Machine<'_>) -> super::Step<bool> {
        let warp = &mut self.warps[n];
        let spun = warp.run(machine, &mut self.shared)?;
        if machine.steps > machine.deadline {
            let budget = machine.launch.step_budget;
            let detail = format!("no block finished in {budget} steps, so the kernel appears never to end");
            return super::stop(FaultKind::Timeout, warp.last_mask.trailing_zeros() as usize & 31, detail);
        }
        self.barriers.update(&mut self.warps, n, machine, &mut self.shared)?;
        Ok(spun)
    }

    fn locate(&self, machine: &Machine<'_>, warp: usize, stop: Stop) -> Box<Fault> {
        machine.locate(self.warps[warp].position(machine.program, &self.shared), stop)
    }
}

fn preset_value(machine: &Machine<'_>, preset: Preset, warp: u32, lane: u32) -> u64 {
    let Machine { program, launch, .. } = *machine;
    match preset {
        Preset::Constant(value) => value,
        Preset::Variable(n) => launch.variables[n],
        Preset::Parameter(offset, element) => {
            let mut bytes = [0; 8];
            bytes[..element.bytes()].copy_from_slice(&launch.params[offset..][..element.bytes()]);
            element.extend(u64::from_le_bytes(bytes))
        }
        Preset::Thread(axis) => coordinates((32 * warp + lane).into(), launch.block)[axis].into(),
        Preset::BlockSize(axis) => launch.block[axis].into(),
        // Set each time the block starts.
        Preset::Block(_) => 0,
        Preset::GridSize(axis) => launch.grid[axis].into(),
        Preset::Lane => lane.into(),
        Preset::Warp => warp.into(),
        Preset::LaneMask(wanted) => {
            let parts = [(1u32 << lane) - 1, 1 << lane, !1 << lane];
            parts.into_iter().zip(wanted).map(|(part, wanted)| if wanted { u64::from(part) } else { 0 }).sum()
        }
        Preset::DynamicSharedStart(tag) => program.dynamic_shared_start as u64 + tag,
        Preset::DynamicSharedSize => launch.dynamic_shared.into(),
        Preset::TotalSharedSize => program.static_shared as u64 + u64::from(launch.dynamic_shared),
    }
}
