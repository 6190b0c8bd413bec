//! Loads, stores and atomics: between a warp's registers and the staging area, in runs of neighbouring lanes.

use super::call::Stack;
use super::findings::Position;
use super::spaces::{Request, Run, resolve};
use super::{Lanes, Machine, Shared, Step};
use crate::ptx::check::{Doubt, Unset};
use crate::ptx::program::{Address, Atomic, Effect, Order, Row, Strength, Transfer, lanes};
use crate::ptx::types::{Space, Type};

/// Every space, as one warp sees it.
pub(super) struct Memory<'w, 'a> {
    pub(super) machine: &'w mut Machine<'a>,
    pub(super) shared: &'w mut Shared,
    pub(super) stacks: &'w mut [Stack],
    pub(super) unset: &'w mut Unset,
    pub(super) at: Position,
}

#[inline]
fn get(staged: &Lanes, at: usize, element: Type) -> u64 {
    element.extend(staged[at..].first_chunk().map_or(0, |bytes| u64::from_le_bytes(*bytes)))
}

/// Each element is staged as eight bytes, and the next one overwrites the excess.
#[inline]
fn put(staged: &mut Lanes, at: usize, value: u64) {
    staged[at..at + 8].copy_from_slice(&value.to_le_bytes());
}

fn unsigned(bytes: usize) -> Type {
    Type { bits: 8 * bytes as u32, ..Type::B64 }
}

/// It has no early exit, so that the host compares several lanes at once.
#[inline]
fn is_evenly_spaced(addresses: &Row, step: u64) -> bool {
    let mut expected = addresses[0];
    let mut differences = 0;
    for address in addresses {
        differences |= address ^ expected;
        expected = expected.wrapping_add(step);
    }
    differences == 0
}

impl Memory<'_, '_> {
    #[inline]
    pub(super) fn addresses(&mut self, address: Address, registers: &[Row], mask: u32) -> Row {
        if let Some((lane, doubt)) = self.unset.first(address.base, mask) {
            self.machine.suspect(self.at, lane, doubt, "is used as an address");
        }
        self.machine.staging.doubted = 0;
        let mut row = registers[address.base];
        row.iter_mut().for_each(|base| *base = base.wrapping_add(address.offset) & address.width);
        row
    }

    pub(super) fn load(&mut self, load: &Transfer, registers: &mut [Row], mask: u32) -> Step {
        let addresses = self.addresses(load.address, registers, mask);
        let request = request(load, false, &addresses, mask);
        let first = mask.trailing_zeros() as usize & 31;
        let space = resolve(request.space, addresses[first]).0;
        let uniform =
            space != Space::Local && addresses[0] == addresses[31] && is_evenly_spaced(&addresses, 0);
        self.transfer(request, &addresses, if uniform { 1 << first } else { mask })?;
        if uniform && space != Space::Param {
            // Where only barriers give order, the first lane and the last stand for all.
            let others = if self.shared.order.has_insights() { mask } else { 1 << mask.ilog2() };
            for lane in lanes(others & !(1 << first)) {
                self.watch(self.locate(request, lane, 1, addresses[lane])?, false)?;
            }
        }
        self.synchronise(request, &addresses, mask)?;
        for (n, &slot) in load.slots.iter().enumerate() {
            let at = |lane: usize| lane * request.size + n * load.element.bytes();
            let staged = |lane: usize| get(&self.machine.staging.bytes, at(lane), load.element);
            let row = &mut registers[slot];
            match (uniform, mask) {
                (true, u32::MAX) => *row = [staged(first); 32],
                (true, _) => lanes(mask).for_each(|lane| row[lane] = staged(first)),
                (false, u32::MAX) if request.size == 4 && load.slots.len() == 1 => {
                    let (words, _) = self.machine.staging.bytes.as_chunks();
                    for (value, word) in row.iter_mut().zip(words) {
                        *value = load.element.extend(u32::from_le_bytes(*word).into());
                    }
                }
                (false, _) => lanes(mask).for_each(|lane| row[lane] = staged(lane)),
            }
            self.unset.clear(slot, mask);
            if self.machine.staging.doubted != 0 {
                for lane in lanes(mask) {
                    let from = if uniform { first } else { lane };
                    let doubt = self.staged_doubt(from, at(from), load.element);
                    self.unset.set(slot, lane, doubt, &self.machine.program.widths);
                }
            }
        }
        Ok(())
    }

    pub(super) fn store(&mut self, store: &Transfer, registers: &[Row], mask: u32) -> Step {
        let addresses = self.addresses(store.address, registers, mask);
        let request = request(store, true, &addresses, mask);
        let at = |lane: usize, n: usize| lane * request.size + n * store.element.bytes();
        if let (&[slot], 4) = (&store.slots[..], request.size) {
            let (words, _) = self.machine.staging.bytes.as_chunks_mut();
            for (word, &value) in words.iter_mut().zip(&registers[slot]) {
                *word = (value as u32).to_le_bytes();
            }
        } else {
            for lane in lanes(mask) {
                for (n, &slot) in store.slots.iter().enumerate() {
                    put(&mut self.machine.staging.bytes, at(lane, n), registers[slot][lane]);
                }
            }
        }
        if store.slots.iter().any(|&slot| self.unset.lanes(slot) & mask != 0) {
            for lane in lanes(mask) {
                for (n, &slot) in store.slots.iter().enumerate() {
                    self.stage_doubt(lane, at(lane, n), self.unset.get(slot, lane), store.element);
                }
            }
        }
        self.transfer(request, &addresses, mask)?;
        self.synchronise(request, &addresses, mask)
    }

    /// Says whether memory changed.
    pub(super) fn atomic(&mut self, atomic: &Atomic, registers: &mut [Row], mask: u32) -> Step<bool> {
        let space = atomic.address.space;
        let size = atomic.bytes;
        let element = unsigned(atomic.bytes);
        let addresses = self.addresses(atomic.address, registers, mask);
        let mut changed = false;
        for lane in lanes(mask) {
            let read = Request { space, size, writes: false, order: atomic.order, slack: 0 };
            let mut run = self.locate(read, lane, 1, addresses[lane])?;
            self.fetch(run)?;
            let old = get(&self.machine.staging.bytes, lane * size, element);
            let [b, c] = atomic.operands.map(|slot| registers[slot][lane]);
            let update = |[old, b, c]: [u64; 3]| (atomic.update)(old, [b, c], run.space) & element.mask();
            let new = update([old, b, c]);

            let old_doubt = self.staged_doubt(lane, lane * size, element);
            let [b_doubt, c_doubt] = atomic.operands.map(|slot| self.unset.get(slot, lane));
            let doubt = updated_doubt(atomic, [old, b, c], [old_doubt, b_doubt, c_doubt], update);
            self.machine.staging.doubted = 0;
            self.stage_doubt(lane, lane * size, doubt, element);
            put(&mut self.machine.staging.bytes, lane * size, new);

            run.request.writes = new != old || doubt.is_some() || old_doubt.is_some();
            run.request.order.acquires |= new != old;
            self.observe(run, lane);
            self.watch(run, false)?;
            if run.request.writes {
                self.deliver(run)?;
            }
            self.signal(run, lane);
            changed |= new != old;
            self.machine.staging.doubted = 0;
            registers[atomic.result][lane] = old;
            self.unset.set(atomic.result, lane, old_doubt, &self.machine.program.widths);
        }
        Ok(changed)
    }

    /// Reads an unsigned value of `size` bytes at a generic address, for one lane to print.
    pub(super) fn read(&mut self, lane: usize, address: u64, size: usize) -> Step<u64> {
        let request = Request { space: Space::Generic, size, writes: false, order: Order::WEAK, slack: 0 };
        self.machine.staging.doubted = 0;
        self.access(request, lane, 1, address)?;
        if let Some(doubt) = self.staged_doubt(lane, lane * size, unsigned(size)) {
            self.machine.suspect(self.at, lane, doubt, "is printed");
        }
        Ok(get(&self.machine.staging.bytes, lane * size, unsigned(size)))
    }

    fn staged_doubt(&self, lane: usize, at: usize, element: Type) -> Option<Doubt> {
        let staging = &self.machine.staging;
        let cause = staging.causes[lane].filter(|_| staging.doubted & (1 << lane) != 0)?;
        Some(Doubt { bits: get(&staging.unset, at, element), cause }).filter(|doubt| doubt.bits != 0)
    }

    fn stage_doubt(&mut self, lane: usize, at: usize, doubt: Option<Doubt>, element: Type) {
        let staging = &mut self.machine.staging;
        put(&mut staging.unset, at, doubt.map_or(0, |doubt| doubt.bits));
        if let Some(doubt) = doubt.filter(|doubt| doubt.bits & element.mask() != 0) {
            if staging.doubted & (1 << lane) == 0 || doubt.cause.computed {
                staging.causes[lane] = Some(doubt.cause);
            }
            staging.doubted |= 1 << lane;
        }
    }

    fn transfer(&mut self, request: Request, addresses: &Row, mut mask: u32) -> Step {
        while mask != 0 {
            let first = mask.trailing_zeros() as usize;
            let start = addresses[first];
            let active = if resolve(request.space, start).0 == Space::Local {
                1
            } else {
                (mask >> first).trailing_ones()
            };
            let follows = |&n: &usize| addresses[first + n] == start.wrapping_add((n * request.size) as u64);
            let count = if active == 32 && is_evenly_spaced(addresses, request.size as u64) {
                32
            } else {
                1 + (1..active as usize).take_while(follows).count()
            };
            match self.access(request, first, count, start) {
                // Finds the lane at fault. There is none if the run only spanned two neighbouring allocations.
                Err(_) if count > 1 => {
                    (first..first + count)
                        .try_for_each(|lane| self.access(request, lane, 1, addresses[lane]))?;
                }
                done => done?,
            }
            mask &= u32::MAX.unbounded_shl((first + count) as u32);
        }
        Ok(())
    }

    /// Moves the bytes of `count` lanes, from `lane` on, between the staging area and `address`.
    #[inline(always)]
    fn access(&mut self, request: Request, lane: usize, count: usize, address: u64) -> Step {
        let run = self.locate(request, lane, count, address)?;
        self.watch(run, true)?;
        if request.writes { self.deliver(run) } else { self.fetch(run) }
    }

    /// Passes on, or takes up, the order that strong accesses carry.
    #[inline]
    fn synchronise(&mut self, request: Request, addresses: &Row, mask: u32) -> Step {
        if request.order.strength != Strength::Weak {
            for lane in lanes(mask) {
                let run = self.locate(request, lane, 1, addresses[lane])?;
                if request.writes { self.signal(run, lane) } else { self.observe(run, lane) }
            }
        }
        Ok(())
    }

    fn signal(&mut self, run: Run, lane: usize) {
        if self.machine.launch.checks && run.space != Space::Local {
            let Shared { order, signals, .. } = &mut *self.shared;
            let signals = if run.space == Space::Shared { signals } else { &mut self.machine.signals };
            order.signal(
                signals,
                run.space.window() | run.offset,
                self.at.thread(lane).into(),
                run.request.order,
            );
        }
    }

    fn observe(&mut self, run: Run, lane: usize) {
        let Shared { order, signals, .. } = &mut *self.shared;
        let signals = if run.space == Space::Shared { signals } else { &mut self.machine.signals };
        order.observe(
            signals,
            run.space.window() | run.offset,
            self.at.thread(lane).into(),
            run.request.order,
        );
    }
}

fn request(transfer: &Transfer, writes: bool, addresses: &Row, mask: u32) -> Request {
    let space = transfer.address.space;
    let mut order = transfer.order;
    if order.strength == Strength::Volatile {
        let first = addresses[mask.trailing_zeros() as usize & 31];
        if resolve(space, first).0 == Space::Shared && lanes(mask).any(|lane| addresses[lane] != first) {
            order.strength = Strength::Lockstep;
        }
    }
    let count = transfer.slots.len();
    let bytes = transfer.element.bytes();
    Request {
        space,
        size: count * bytes,
        writes,
        order,
        slack: if count == 4 && !writes { bytes } else { 0 },
    }
}

/// What is unset in the value that an atomic leaves, given the old value and the operands.
fn updated_doubt(
    atomic: &Atomic,
    values: [u64; 3],
    doubts: [Option<Doubt>; 3],
    update: impl Fn([u64; 3]) -> u64,
) -> Option<Doubt> {
    let doubt = doubts.into_iter().flatten().max_by_key(|doubt| doubt.cause.computed)?;
    let bits = doubts.map(|doubt| doubt.map_or(0, |doubt| doubt.bits));
    let wholly_unset = bits[0] == unsigned(atomic.bytes).mask();
    if atomic.effect == Effect::Computes
        || (atomic.effect == Effect::Merges && wholly_unset && bits[1] != bits[0])
    {
        return Some(Doubt { bits: u64::MAX, ..doubt.computed() });
    }
    let changed =
        update([0, 1, 2].map(|n| values[n] & !bits[n])) ^ update([0, 1, 2].map(|n| values[n] | bits[n]));
    (changed != 0).then_some(Doubt { bits: changed, ..doubt })
}
