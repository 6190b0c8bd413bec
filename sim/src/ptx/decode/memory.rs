//! Loads, stores, atomics and address conversions.

use super::arithmetic::Mode;
use super::linker::SINK;
use super::scope::Symbol;
use super::{Decoded, Statement};
use crate::ptx::program::{
    Address, Atomic, Effect, Flow, Op, Order, Preset, Reduction, Strength, Transfer, Update,
};
use crate::ptx::softfloat::{Format, Rounding};
use crate::ptx::syntax::Operand;
use crate::ptx::types::{Kind, Space, Type};

/// Each block is a cluster of one.
pub(super) const SCOPES: [(&str, Strength); 4] = [
    ("cta", Strength::Block),
    ("cluster", Strength::Block),
    ("gpu", Strength::Device),
    ("sys", Strength::Device),
];

/// Takes a modifier such as `.acquire`, and gives whether it acquires and whether it releases.
pub(super) fn semantics(s: &mut Statement<'_, '_, '_>) -> Option<(bool, bool)> {
    s.choose(&[
        ("relaxed", (false, false)),
        ("acquire", (true, false)),
        ("release", (false, true)),
        ("acq_rel", (true, true)),
    ])
}

/// A module that has this variable uses `volatile` only to make its races harmless, and still wants them reported.
pub(super) const VOLATILE_IS_DATA: &str = "cuprous_volatile_is_data";

fn transfer_order(s: &mut Statement<'_, '_, '_>, store: bool) -> Order {
    let scope = s.choose(&SCOPES).unwrap_or(Strength::Device);
    let ordered = if store { ("release", (false, true)) } else { ("acquire", (true, false)) };
    if let Some((acquires, releases)) = s.choose(&[("relaxed", (false, false)), ordered]) {
        s.flag("mmio");
        return Order { strength: scope, acquires, releases };
    }
    if s.body.linker.source.names.contains_key(VOLATILE_IS_DATA) && s.flag("volatile") {
        return Order::WEAK;
    }
    Order::relaxed(if s.flag("volatile") || (!store && s.flag("cv")) {
        Strength::Volatile
    } else if s.one_of(&["cg", "wt"]).is_some() {
        Strength::Uncached
    } else {
        Strength::Weak
    })
}

pub(super) fn space(s: &mut Statement<'_, '_, '_>) -> Space {
    let spaces = [
        ("global", Space::Global),
        ("shared", Space::Shared),
        ("shared::cta", Space::Shared),
        ("shared::cluster", Space::Shared),
        ("local", Space::Local),
        ("param", Space::Param),
        ("param::entry", Space::Param),
        ("param::func", Space::Local),
    ];
    let constant = !matches!(s.opcode, "st" | "atom" | "red") && s.flag("const");
    if constant { Space::Global } else { s.choose(&spaces).unwrap_or(Space::Generic) }
}

/// Takes the modifiers that only steer caches, and the policy operand that one of them brings.
pub(super) fn ignore_cache_hints(s: &mut Statement<'_, '_, '_>) {
    s.one_of(&["ca", "cg", "cs", "lu", "wb", "wt"]);
    s.one_of(&[
        "L1::evict_normal",
        "L1::evict_unchanged",
        "L1::evict_first",
        "L1::evict_last",
        "L1::no_allocate",
    ]);
    s.one_of(&["L2::evict_normal", "L2::evict_first", "L2::evict_last"]);
    s.one_of(&["L2::64B", "L2::128B", "L2::256B"]);
    if s.flag("L2::cache_hint") {
        s.operands.pop();
    }
}

pub(super) fn address(s: &mut Statement<'_, '_, '_>, n: usize, space: Space) -> Decoded<Address> {
    let Operand::Address(name, offset) = s.operand(n)? else {
        return Err(format!("operand {} must be an address in brackets", n + 1));
    };
    let Some(name) = name else {
        return Ok(Address { space, base: s.body.linker.constant(0), offset, width: u64::MAX });
    };
    match s.body.lookup(name)? {
        Symbol::Register(base, ty) => {
            let space = if space == Space::Param && !s.body.in_kernel { Space::Local } else { space };
            // Shared addresses have 32 bits, whatever register they are in.
            let width = if space == Space::Shared { Type::U32.mask() } else { ty.mask() };
            Ok(Address { space, base, offset, width })
        }
        Symbol::Memory(place)
            if space == place.space
                || space == Space::Generic
                || (space, place.space) == (Space::Param, Space::Local) =>
        {
            let offset = place.offset.wrapping_add(offset);
            Ok(Address { space: place.space, base: place.base, offset, width: u64::MAX })
        }
        Symbol::Memory(_) => Err(format!("`{name}` is in another state space")),
    }
}

pub(super) fn transfer(s: &mut Statement<'_, '_, '_>) -> Decoded {
    let store = s.opcode == "st";
    let element = s.ty(|ty| ty.kind != Kind::Predicate && !ty.pair)?;
    let count = s.choose(&[("v2", 2), ("v4", 4), ("v8", 8)]).unwrap_or(1);
    let space = space(s);
    let order = transfer_order(s, store);
    let _ = (!store && s.flag("nc"), s.flag("weak"));
    ignore_cache_hints(s);
    s.arity(2)?;
    let address = address(s, usize::from(!store), space)?;
    let values = match s.operand(usize::from(store))? {
        Operand::Vector(values) => values,
        value => vec![value],
    };
    if values.len() != count || count * element.bytes() > 32 {
        return Err(format!("expected {count} values of at most 32 bytes in all"));
    }
    let slots = values.iter().map(|value| if store { s.readable(value, element) } else { s.writable(value) });
    let transfer = Transfer { address, element, slots: slots.collect::<Decoded<_>>()?, order };
    s.cost = 3;
    if store {
        s.emit(Op::Store(transfer));
    } else if let Some(offset) = place_among_parameters(s, count * element.bytes())? {
        s.flow = Flow::Moves;
        for (n, &slot) in transfer.slots.iter().enumerate() {
            let value = s.body.linker.preset(Preset::Parameter(offset + n * element.bytes(), element));
            s.compute(slot, [value], |[value]| value);
        }
    } else {
        s.emit(Op::Load(transfer));
    }
    Ok(())
}

/// Where a load of `size` bytes starts, if it names one of the kernel's parameters and can be seen not to fault.
fn place_among_parameters(s: &mut Statement<'_, '_, '_>, size: usize) -> Decoded<Option<usize>> {
    let Operand::Address(Some(name), offset) = s.operand(1)? else { return Ok(None) };
    let Symbol::Memory(place) = s.body.lookup(name)? else { return Ok(None) };
    let is_inside = offset.saturating_add(size as u64) <= place.size as u64;
    let start = place.offset.wrapping_add(offset) as usize;
    Ok((place.space == Space::Param && is_inside && start.is_multiple_of(size)).then_some(start))
}

pub(super) fn atomic(s: &mut Statement<'_, '_, '_>) -> Decoded {
    let ty = s.ty(|ty| ty.bits >= 16 && (!ty.pair || ty.format().is_some()))?;
    let space = space(s);
    let (acquires, releases) = semantics(s).unwrap_or_default();
    let order = Order { strength: s.choose(&SCOPES).unwrap_or(Strength::Device), acquires, releases };
    ignore_cache_hints(s);
    let mask = ty.mask();
    let compares = s.flag("cas");
    let mut effect = if compares { Effect::Merges } else { Effect::Computes };
    let update: Update = match ty.format() {
        Some(format) => {
            s.require(&[("add", ())])?;
            let _ = ty.bits == 16 && s.flag("noftz");
            Box::new(move |old, [b, _], space| {
                // The adder in front of global memory flushes single precision, and shared memory's does not.
                let mode = Mode {
                    flush: format == Format::F32 && space == Space::Global,
                    ..Mode::plain(ty, format)
                };
                mode.apply([old, b], |operands| format.add(operands, Rounding::Nearest.into()))
            })
        }
        None if compares => {
            Box::new(move |old, [expected, new], _| if old == expected & mask { new } else { old })
        }
        None if s.flag("exch") => {
            effect = Effect::Replaces;
            Box::new(|_, [new, _], _| new)
        }
        None if s.flag("inc") => {
            Box::new(move |old, [top, _], _| if old >= top & mask { 0 } else { old + 1 })
        }
        None if s.flag("dec") => Box::new(move |old, [top, _], _| old.wrapping_sub(1).min(top & mask)),
        None => {
            let reduction = s.require(&Reduction::NAMES)?;
            effect = match reduction {
                Reduction::And => Effect::Replaces,
                Reduction::Or => Effect::Merges,
                _ => Effect::Computes,
            };
            Box::new(move |old, [b, _], _| reduction.apply(ty, old, b))
        }
    };
    let at = usize::from(s.opcode == "atom");
    s.arity(at + 2 + usize::from(compares))?;
    let result = if at == 1 { s.result()? } else { SINK };
    let operands = [s.source(at + 1, ty)?, if compares { s.source(at + 2, ty)? } else { SINK }];
    let address = address(s, at, space)?;
    s.cost = 8;
    s.emit(Op::Atomic(Box::new(Atomic {
        address,
        bytes: ty.bytes(),
        result,
        operands,
        update,
        effect,
        order,
    })));
    Ok(())
}

/// `cvta` and `isspacep`.
pub(super) fn generic_address(s: &mut Statement<'_, '_, '_>) -> Decoded {
    // Constant variables are in global memory here, so no address is in the constant space.
    let is_constant = s.opcode == "isspacep" && s.flag("const");
    let space = space(s);
    if space == Space::Generic && !is_constant {
        return s.unsupported();
    }
    if s.opcode == "isspacep" {
        return s.map_slowly([Type::B64], move |[address]| u64::from(Space::of(address).0 == space));
    }
    let ty = s.ty(|ty| ty.bits == 64)?;
    match (s.flag("to"), space.window()) {
        (false, window) if space == Space::Shared => {
            s.map([ty], move |[address]| window | u64::from(address as u32))
        }
        (to, window) => {
            let shift = if to { window.wrapping_neg() } else { window };
            s.map([ty], move |[address]| address.wrapping_add(shift))
        }
    }
}

/// Prefetches and cache policies have no effect on values.
pub(super) fn cache_hint(s: &mut Statement<'_, '_, '_>) -> Decoded {
    let levels = ["L1", "L2", "L2::evict_last", "L2::evict_normal", "L2::evict_first", "L2::evict_unchanged"];
    while s.one_of(&levels).is_some() {}
    if s.opcode == "createpolicy" {
        s.one_of(&["fractional", "range", "cvt"]);
        s.flag("global");
        s.ty(|ty| ty == Type::B64)?;
        return s.result().map(drop);
    }
    let space = space(s);
    s.arity(1)?;
    address(s, 0, space).map(drop)
}
