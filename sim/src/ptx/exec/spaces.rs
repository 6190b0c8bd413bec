//! One run of neighbouring lanes' accesses, in whichever space it lies: its bounds, its races and its bytes.

use std::ops::Range;

use super::memory::Memory;
use super::{Step, Stop};
use crate::ptx::FaultKind;
use crate::ptx::check::{Cause, Doubt, Mark, Origin, Role, Sweep};
use crate::ptx::extents::Extent;
use crate::ptx::program::{Order, Program, RESERVED_SHARED, lanes};
use crate::ptx::types::Space;

/// Steps charged for each call to the device.
const DEVICE_COST: u64 = 2;

/// One access for each of some lanes.
#[derive(Clone, Copy)]
pub(super) struct Request {
    pub(super) space: Space,
    /// Bytes for each lane: a power of two, up to 32.
    pub(super) size: usize,
    pub(super) writes: bool,
    pub(super) order: Order,
    /// Bytes at the end of each access that may lie past its variable. Compilers widen loads of three elements.
    pub(super) slack: usize,
}

/// Lanes whose accesses follow each other, and are aligned. Outside global memory they are in bounds too.
#[derive(Clone, Copy)]
pub(super) struct Run {
    pub(super) request: Request,
    lane: usize,
    count: usize,
    /// Never the generic one.
    pub(super) space: Space,
    /// The address in that space as the program has it, and without the number of its variable.
    address: u64,
    pub(super) offset: u64,
}

impl Run {
    fn len(self) -> usize {
        self.count * self.request.size
    }

    pub(super) fn place(self) -> Range<usize> {
        self.offset as usize..(self.offset as usize).saturating_add(self.len())
    }

    /// Its bytes in the staging area.
    pub(super) fn staged(self) -> Range<usize> {
        self.lane * self.request.size..self.lane * self.request.size + self.len()
    }

    fn mask(self) -> u32 {
        (u32::MAX >> (32 - self.count)) << self.lane
    }

    /// How far into it the access of `lane` starts.
    fn start_of(self, lane: usize) -> usize {
        (lane - self.lane) * self.request.size
    }

    #[cold]
    fn stop<T>(self, kind: FaultKind, detail: String) -> Step<T> {
        let address = Some(self.space.window() | self.offset);
        Err(Box::new(Stop { kind, lane: self.lane, address, detail }))
    }

    fn noun(self) -> &'static str {
        if self.request.writes { "write" } else { "read" }
    }
}

pub(super) fn resolve(space: Space, address: u64) -> (Space, u64) {
    if space == Space::Generic { Space::of(address) } else { (space, address) }
}

impl Memory<'_, '_> {
    /// Checks where `count` lanes, from `lane` on, would touch memory from `address` on.
    #[inline(always)]
    pub(super) fn locate(&self, request: Request, lane: usize, count: usize, address: u64) -> Step<Run> {
        let program = self.machine.program;
        let (space, address) = resolve(request.space, address);
        let (extent, offset) = program.extents.split(space, address);
        let run = Run { request, lane, count, space, address, offset };
        let what =
            || format!("{} of {} bytes at {}", run.noun(), request.size, describe(program, space, address));
        if offset & (request.size as u64 - 1) != 0 {
            return run.stop(FaultKind::Misaligned, format!("misaligned {}", what()));
        }
        let valid = match space {
            Space::Global | Space::Generic => return Ok(run),
            Space::Param if request.writes => {
                return run.stop(FaultKind::OutOfBounds, "write to the kernel's parameters".into());
            }
            Space::Param => 0..self.machine.launch.params.len(),
            Space::Shared if program.uses_reserved_shared => 0..self.shared.memory.len(),
            Space::Shared => RESERVED_SHARED..self.shared.memory.len(),
            Space::Local => 0..self.stacks[lane].memory.len(),
            Space::GridWorkspace => 0..self.machine.grid_workspace.len(),
            Space::Code => 0..0,
        };
        let place = run.place();
        if place.start < valid.start || place.end > valid.end {
            let detail =
                format!("out-of-bounds {}, which has {} bytes from {:#x}", what(), valid.len(), valid.start);
            return run.stop(FaultKind::OutOfBounds, detail);
        }
        if let Some(extent) = extent.filter(|_| self.machine.launch.checks) {
            let holds = |base: usize| {
                place.start >= base + extent.place.start
                    && place.end - request.slack <= base.saturating_add(extent.place.end)
            };
            let inside = match extent.function {
                None => holds(0),
                Some(function) => self.stacks[lane].frames_of(function).any(holds),
            };
            if !inside {
                return run.stop(FaultKind::Overrun, self.explain_overrun(run, extent));
            }
        }
        Ok(run)
    }

    #[cold]
    fn explain_overrun(&self, run: Run, extent: &Extent) -> String {
        let noun = run.noun();
        let size = run.request.size;
        let name = &extent.name;
        let base =
            extent.function.map_or(Some(0), |function| self.stacks[run.lane].frames_of(function).next());
        let Some(base) = base else {
            return format!("{noun} of {size} bytes in {name}, whose function has returned");
        };
        let index = run.offset as i64 - (base + extent.place.start) as i64;
        let end = if run.space == Space::Shared {
            extent.place.end.min(self.shared.memory.len())
        } else {
            extent.place.end
        };
        let len = end - extent.place.start;
        format!("out-of-bounds {noun} of {size} bytes at offset {index} of {name}, which has {len} bytes")
    }

    /// Checks a run for races, and remembers it. A write must be staged, and not yet done.
    #[inline(always)]
    pub(super) fn watch(&mut self, run: Run, may_echo: bool) -> Step {
        let machine = &mut *self.machine;
        let shared = &mut *self.shared;
        let history = match run.space {
            _ if !machine.launch.checks => return Ok(()),
            Space::Global => &mut machine.history,
            Space::Shared => &mut shared.history,
            _ => return Ok(()),
        };
        let mark = Mark {
            block: self.at.block,
            time: shared.order.now,
            line: self.at.line,
            thread: self.at.thread(run.lane),
            strength: run.request.order.strength,
            role: if run.request.writes { Role::Write } else { Role::Read },
        };
        let mut agrees = |addresses: Range<u64>| {
            let part = (addresses.start - run.offset) as usize..(addresses.end - run.offset) as usize;
            let new = &machine.staging.bytes[run.staged()][part.clone()];
            match run.space {
                _ if !may_echo => false,
                Space::Shared => shared.memory.bytes()[run.place()][part] == *new,
                _ => machine.device.holds(addresses.start, new),
            }
        };
        let sweep =
            Sweep { address: run.offset, size: run.request.size as u64, lanes: run.count as u64, mark };
        match history.record(sweep, &shared.order, &mut agrees) {
            Ok(()) => Ok(()),
            Err(race) => {
                machine.race(run.space, run.address.wrapping_add(race.address.wrapping_sub(run.offset)), race)
            }
        }
    }

    /// Copies a run's bytes to the staging area.
    #[inline(always)]
    pub(super) fn fetch(&mut self, run: Run) -> Step {
        let machine = &mut *self.machine;
        let staging = &mut machine.staging;
        let staged = &mut staging.bytes[run.staged()];
        let unset = &mut staging.unset[run.staged()];
        let tracked = match run.space {
            Space::Global | Space::Generic => {
                machine.steps += DEVICE_COST;
                match machine.device.read_unset(run.offset, staged, unset, run.request.order.access()) {
                    Ok(true) if machine.launch.checks => None,
                    Ok(_) => return Ok(()),
                    Err(reason) => return run.stop(FaultKind::Refused, reason),
                }
            }
            Space::Shared | Space::Local => {
                let tracked = if run.space == Space::Shared {
                    &self.shared.memory
                } else {
                    &self.stacks[run.lane].memory
                };
                machine.steps += 1;
                staged.copy_from_slice(&tracked.bytes()[run.place()]);
                let Some(bits) = tracked.unset(run.place()).filter(|_| machine.launch.checks) else {
                    return Ok(());
                };
                unset.copy_from_slice(bits);
                Some(tracked)
            }
            Space::Param | Space::GridWorkspace | Space::Code => {
                let bytes =
                    if run.space == Space::Param { machine.launch.params } else { &machine.grid_workspace };
                staged.copy_from_slice(&bytes[run.place()]);
                return Ok(());
            }
        };
        staging.doubted |= run.mask();
        for lane in lanes(run.mask()) {
            let start = run.place().start + run.start_of(lane);
            let inherited = tracked.and_then(|tracked| tracked.cause(start..start + run.request.size));
            staging.causes[lane] = inherited.or(Some(Cause {
                origin: Origin::Read(run.space, run.address + run.start_of(lane) as u64),
                line: self.at.line,
                thread: self.at.thread(lane),
                computed: false,
            }));
        }
        Ok(())
    }

    /// Copies a run's bytes from the staging area.
    #[inline(always)]
    pub(super) fn deliver(&mut self, run: Run) -> Step {
        let machine = &mut *self.machine;
        let staging = &machine.staging;
        let staged = &staging.bytes[run.staged()];
        let unset = &staging.unset[run.staged()];
        let mut doubts =
            lanes(staging.doubted & run.mask()).filter_map(|lane| Some((lane, staging.causes[lane]?)));
        match run.space {
            Space::Global | Space::Generic => {
                machine.steps += DEVICE_COST;
                machine.wrote_outside = true;
                let access = run.request.order.access();
                let done = if staging.doubted & run.mask() == 0 {
                    machine.device.write(run.offset, staged, access)
                } else {
                    machine.device.write_unset(run.offset, staged, unset, access)
                };
                done.or_else(|reason| run.stop(FaultKind::Refused, reason))?;
                let computed = doubts.find(|(_, cause)| cause.computed);
                drop(doubts);
                if let Some((lane, cause)) = computed {
                    let usage = "goes into a result that is written to global memory";
                    machine.suspect(self.at, lane, Doubt { bits: u64::MAX, cause }, usage);
                }
            }
            Space::Shared | Space::Local => {
                let tracked = if run.space == Space::Shared {
                    &mut self.shared.memory
                } else {
                    &mut self.stacks[run.lane].memory
                };
                machine.steps += 1;
                tracked.write(run.place().start, staged);
                for (lane, cause) in doubts {
                    let start = run.start_of(lane);
                    tracked.leave_unset(
                        run.place().start + start,
                        &unset[start..start + run.request.size],
                        cause,
                    );
                }
            }
            Space::Param | Space::GridWorkspace | Space::Code => {
                machine.grid_workspace[run.place()].copy_from_slice(staged)
            }
        }
        Ok(())
    }
}

pub(super) fn describe(program: &Program, space: Space, address: u64) -> String {
    let (extent, offset) = program.extents.split(space, address);
    let name = match space {
        Space::Global | Space::Generic => "global memory",
        Space::Shared => "shared memory",
        Space::Local => "local memory",
        Space::Param => "the kernel's parameters",
        Space::GridWorkspace => "the grid's workspace",
        Space::Code => "code",
    };
    match extent.filter(|_| space == Space::Shared) {
        Some(extent) => {
            let index = (offset as i64).wrapping_sub(extent.place.start as i64);
            format!("{offset:#x} in {name} (offset {index} of {})", extent.name)
        }
        None => format!("{offset:#x} in {name}"),
    }
}
