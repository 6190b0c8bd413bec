//! One instruction as it is being decoded: takes its modifiers, resolves its operands and emits its code.

use super::linker::SINK;
use super::rows::{gather, whole_warp};
use super::scope::{Body, Symbol};
use super::{flow, special};
use crate::ptx::PtxError;
use crate::ptx::program::{Arithmetic, Compute, Condition, Flow, Instruction, Op, Row, Slot, lanes};
use crate::ptx::softfloat::Rounding;
use crate::ptx::syntax::{Literal, Operand, Tokens, operands};
use crate::ptx::types::Type;

/// A failure says what is wrong; the instruction's name and line are added to it.
pub(super) type Decoded<T = ()> = Result<T, String>;

pub(super) struct Statement<'s, 'l, 'a> {
    pub(super) body: &'s mut Body<'l, 'a>,
    pub(super) opcode: &'a str,
    pub(super) operands: Vec<Operand<'a>>,
    pub(super) line: u32,
    /// The steps that each emitted operation is charged.
    pub(super) cost: u32,
    /// How unset bits pass through each emitted computation. It starts as what suits the opcode.
    pub(super) flow: Flow,
    /// Those that no decoder has taken yet.
    modifiers: Vec<&'a str>,
    pub(super) guard: Option<Condition>,
}

/// Decodes the rest of the instruction `name`. Its guard, if any, is whether to negate, and a register.
pub(super) fn decode<'a>(
    body: &mut Body<'_, 'a>,
    guard: Option<(bool, &'a str)>,
    name: &'a str,
    line: u32,
    tokens: &mut Tokens<'a>,
) -> Result<(), PtxError> {
    let mut parts = name.split('.');
    let opcode = parts.next().unwrap_or(name);
    let mut modifiers: Vec<_> = parts.collect();
    while let Some(detached) = tokens.peek().strip_prefix('.') {
        modifiers.push(detached);
        tokens.next();
    }
    let decoded = || {
        let mut operands =
            operands(tokens).map_err(|error| format!("malformed or unsupported: {}", error.message))?;
        body.locals.mark_address(name, &mut operands, &mut body.linker.program.extents);
        let flow = flow::of(opcode, &modifiers, &operands);
        let mut s = Statement { body, opcode, operands, line, cost: 1, flow, modifiers, guard: None };
        if let Some((negated, register)) = guard {
            s.guard = Some(Condition { slot: s.register(register)?, negated });
        }
        super::instruction(&mut s)?;
        s.finish()
    };
    decoded().map_err(|problem| PtxError::new(line, format!("`{name}`: {problem}")))
}

impl<'a> Statement<'_, '_, 'a> {
    fn finish(self) -> Decoded {
        match self.modifiers.first() {
            Some(modifier) => Err(format!("the simulator does not support `.{modifier}` here")),
            None => Ok(()),
        }
    }

    pub(super) fn unsupported<T>(&self) -> Decoded<T> {
        Err("the simulator does not support this form".into())
    }

    /// Takes the modifier `name`, if it is there.
    pub(super) fn flag(&mut self, name: &str) -> bool {
        self.modifiers
            .iter()
            .position(|&modifier| modifier == name)
            .map(|n| self.modifiers.remove(n))
            .is_some()
    }

    /// Takes the first of `names` that is there.
    pub(super) fn one_of(&mut self, names: &[&'static str]) -> Option<&'static str> {
        names.iter().copied().find(|name| self.flag(name))
    }

    /// Takes the first modifier that `parse` knows, for those whose order matters.
    pub(super) fn take<T>(&mut self, parse: impl Fn(&str) -> Option<T>) -> Option<T> {
        let (n, value) = self.modifiers.iter().enumerate().find_map(|(n, name)| Some((n, parse(name)?)))?;
        self.modifiers.remove(n);
        Some(value)
    }

    pub(super) fn choose<T: Copy>(&mut self, choices: &[(&str, T)]) -> Option<T> {
        choices.iter().find(|(name, _)| self.flag(name)).map(|&(_, value)| value)
    }

    pub(super) fn require<T: Copy>(&mut self, choices: &[(&str, T)]) -> Decoded<T> {
        self.choose(choices).ok_or_else(|| {
            let names: Vec<_> = choices.iter().map(|(name, _)| *name).collect();
            format!("the simulator needs one of `.{}`", names.join("`, `."))
        })
    }

    pub(super) fn rounding(&mut self) -> Option<Rounding> {
        self.choose(&[
            ("rn", Rounding::Nearest),
            ("rz", Rounding::Zero),
            ("rm", Rounding::Down),
            ("rp", Rounding::Up),
        ])
    }

    /// Takes the first type among the modifiers, which must be one that `allowed` accepts.
    pub(super) fn ty(&mut self, allowed: impl Fn(Type) -> bool) -> Decoded<Type> {
        let found = self.modifiers.iter().enumerate().find_map(|(n, name)| Some((n, Type::named(name)?)));
        let (n, ty) = found.ok_or("a type is missing, or is one that the simulator does not support")?;
        let name = self.modifiers.remove(n);
        if allowed(ty) { Ok(ty) } else { Err(format!("the simulator does not support `.{name}` here")) }
    }

    pub(super) fn is_float(&self) -> bool {
        self.modifiers.iter().any(|name| Type::named(name).is_some_and(|ty| ty.format().is_some()))
    }

    pub(super) fn arity(&self, count: usize) -> Decoded {
        let found = self.operands.len();
        if found == count { Ok(()) } else { Err(format!("expected {count} operands, found {found}")) }
    }

    pub(super) fn operand(&self, n: usize) -> Decoded<Operand<'a>> {
        self.operands.get(n).cloned().ok_or_else(|| format!("operand {} is missing", n + 1))
    }

    pub(super) fn immediate(&self, n: usize) -> Decoded<u64> {
        match self.operand(n)? {
            Operand::Literal(Literal::Integer(value)) => Ok(value),
            _ => Err(format!("the simulator needs operand {} to be an integer constant", n + 1)),
        }
    }

    fn register(&mut self, name: &str) -> Decoded<Slot> {
        match self.body.lookup(name)? {
            Symbol::Register(slot, _) => Ok(slot),
            Symbol::Memory(_) => Err(format!("`{name}` is not a register")),
        }
    }

    pub(super) fn writable(&mut self, operand: &Operand<'_>) -> Decoded<Slot> {
        match *operand {
            Operand::Name("_", 0) => Ok(SINK),
            Operand::Name(name, 0) => self.register(name),
            _ => Err("a result must go to a register".into()),
        }
    }

    pub(super) fn readable(&mut self, operand: &Operand<'_>, ty: Type) -> Decoded<Slot> {
        match *operand {
            Operand::Literal(literal) => {
                let bits = literal.bits(ty).ok_or("a constant does not suit the instruction's type")?;
                Ok(self.body.linker.constant(bits))
            }
            Operand::Name(name, displacement) => {
                let (base, offset) = match self.body.lookup(name) {
                    Ok(Symbol::Register(slot, _)) => (slot, displacement),
                    Ok(Symbol::Memory(place)) => (place.base, place.offset.wrapping_add(displacement)),
                    Err(unknown) => (self.special(name).ok_or(unknown)?, displacement),
                };
                if offset == 0 {
                    return Ok(base);
                }
                let sum = self.body.linker.slot();
                self.compute(sum, [base], move |[base]| base.wrapping_add(offset));
                Ok(sum)
            }
            Operand::Not(name) => {
                let predicate = self.register(name)?;
                let negation = self.body.linker.slot();
                self.compute(negation, [predicate], |[p]| !p);
                Ok(negation)
            }
            _ => Err("expected a register or a constant".into()),
        }
    }

    fn special(&mut self, name: &str) -> Option<Slot> {
        let Some(shift) = special::clock(name) else { return special::register(self.body.linker, name) };
        let slot = self.body.linker.slot();
        self.emit(Op::Clock(slot, shift));
        Some(slot)
    }

    pub(super) fn source(&mut self, n: usize, ty: Type) -> Decoded<Slot> {
        self.readable(&self.operand(n)?, ty)
    }

    /// Every operand after the first.
    pub(super) fn sources<const N: usize>(&mut self, types: [Type; N]) -> Decoded<[Slot; N]> {
        self.arity(N + 1)?;
        let mut slots = [SINK; N];
        for (n, ty) in types.into_iter().enumerate() {
            slots[n] = self.source(n + 1, ty)?;
        }
        Ok(slots)
    }

    pub(super) fn result(&mut self) -> Decoded<Slot> {
        self.writable(&self.operand(0)?)
    }

    /// The two registers of `a|b`, the second of which is optional.
    pub(super) fn result_pair(&mut self) -> Decoded<[Slot; 2]> {
        match self.operand(0)? {
            Operand::Pair(a, b) => {
                Ok([self.writable(&Operand::Name(a, 0))?, self.writable(&Operand::Name(b, 0))?])
            }
            single => Ok([self.writable(&single)?, SINK]),
        }
    }

    pub(super) fn emit(&mut self, op: Op) {
        let Self { guard, line, cost, .. } = *self;
        self.body.linker.program.code.push(Instruction::new(op, guard, line, cost));
    }

    /// Emits the usual instruction: the first operand becomes `f` of the others, which have these types.
    pub(super) fn map<const N: usize>(
        &mut self,
        types: [Type; N],
        f: impl Fn([u64; N]) -> u64 + Send + Sync + 'static,
    ) -> Decoded {
        let sources = self.sources(types)?;
        let result = self.result()?;
        self.compute(result, sources, f);
        Ok(())
    }

    /// Like [`map`](Self::map), for rare or costly instructions, which do not earn a loop of their own.
    pub(super) fn map_slowly<const N: usize>(
        &mut self,
        types: [Type; N],
        f: impl Fn([u64; N]) -> u64 + Send + Sync + 'static,
    ) -> Decoded {
        self.cost = self.cost.max(6);
        let f: Box<dyn Fn([u64; N]) -> u64 + Send + Sync> = Box::new(f);
        self.map(types, f)
    }

    pub(super) fn compute<const N: usize>(
        &mut self,
        result: Slot,
        sources: [Slot; N],
        f: impl Fn([u64; N]) -> u64 + Send + Sync + 'static,
    ) {
        let run = move |registers: &mut [Row], mask| {
            if mask == u32::MAX {
                whole_warp(registers, result, &sources, &f);
            } else {
                for lane in lanes(mask) {
                    registers[result][lane] = f(gather(|n| registers[sources[n]][lane]));
                }
            }
        };
        self.emit_arithmetic(&[result], &sources, Box::new(run));
    }

    /// Emits an operation with several results, all computed before any is written.
    pub(super) fn compute_many<const N: usize, const M: usize>(
        &mut self,
        results: [Slot; M],
        sources: [Slot; N],
        f: impl Fn([u64; N]) -> [u64; M] + Send + Sync + 'static,
    ) {
        self.cost = self.cost.max(4);
        let run = move |registers: &mut [Row], mask| {
            for lane in lanes(mask) {
                let values = f(gather(|n| registers[sources[n]][lane]));
                for n in 0..M {
                    registers[results[n]][lane] = values[n];
                }
            }
        };
        self.emit_arithmetic(&results, &sources, Box::new(run));
    }

    /// Emits an operation on any number of registers, in which a lane may read other lanes. `f` must be a pure
    /// function of `sources`. Set [`flow`](Self::flow) to [`Flow::Moves`] first if it only moves bits.
    pub(super) fn compute_warp(
        &mut self,
        results: Vec<Slot>,
        sources: Vec<Slot>,
        f: impl Fn(&mut [Row], u32) + Send + Sync + 'static,
    ) {
        let flow = if self.flow == Flow::Moves { Flow::Moves } else { Flow::Logic };
        self.emit(Op::Compute(Compute {
            run: Box::new(f),
            results: results.into(),
            sources: sources.into(),
            flow,
        }));
    }

    fn emit_arithmetic(&mut self, results: &[Slot], sources: &[Slot], run: Arithmetic) {
        self.emit(Op::Compute(Compute {
            run,
            results: results.into(),
            sources: sources.into(),
            flow: self.flow,
        }));
    }
}
