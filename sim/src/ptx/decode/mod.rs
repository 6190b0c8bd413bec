//! Turns a kernel, and every function that it can reach, into a [`Program`](super::program::Program).
//!
//! `linker` owns what the functions share, `scope` the names within one, and `statement` the modifiers and
//! operands of one instruction. The other files each give meaning to a family of opcodes.
//!
//! What must stay true: an instruction is accepted only if its decoder consumed every modifier.

mod arithmetic;
mod async_copy;
mod bits;
mod compare;
mod control;
mod convert;
mod float;
mod flow;
mod integer;
mod linker;
mod locals;
mod locations;
mod lowering;
mod mbarrier;
mod memory;
mod narrow;
mod order;
mod rows;
mod scope;
mod special;
mod statement;
mod surface;
mod sync;
mod tensor;
mod texture;
mod vector_atomic;

pub(super) use linker::link;
use statement::{Decoded, Statement};

fn instruction(s: &mut Statement<'_, '_, '_>) -> Decoded {
    match s.opcode {
        "add" | "sub" | "mul" | "mad" | "div" | "abs" | "neg" | "min" | "max" if s.is_float() => {
            float::decode(s)
        }
        "fma" | "rcp" | "sqrt" | "rsqrt" | "sin" | "cos" | "lg2" | "ex2" | "tanh" | "copysign" | "testp" => {
            float::decode(s)
        }
        "add" | "sub" | "mul" | "mad" | "div" | "abs" | "neg" | "min" | "max" | "rem" | "addc" | "subc"
        | "madc" | "mul24" | "mad24" | "sad" | "dp4a" | "dp2a" | "vabsdiff2" | "vabsdiff4" => {
            integer::decode(s)
        }
        "and" | "or" | "xor" | "not" | "cnot" | "shl" | "shr" | "popc" | "clz" | "brev" | "bfind" | "bfe"
        | "bfi" => bits::any_width(s),
        "shf" | "prmt" | "lop3" | "bmsk" | "szext" | "fns" => bits::word(s),
        "setp" | "set" => compare::compare(s),
        "selp" | "slct" => compare::select(s),
        "cvt" => convert::convert(s),
        "mov" => convert::copy(s),
        "ld" | "ldu" | "st" => memory::transfer(s),
        "atom" | "red" => match s.choose(&vector_atomic::LENGTHS) {
            Some(count) => s.sequence(|s| vector_atomic::decode(s, count)),
            None => memory::atomic(s),
        },
        "cvta" | "isspacep" => memory::generic_address(s),
        "cp" => s.sequence(async_copy::decode),
        "tex" | "tld4" => s.sequence(texture::sample),
        "txq" | "suq" => s.sequence(texture::query),
        "suld" | "sust" => s.sequence(surface::transfer),
        "mbarrier" => s.sequence(mbarrier::decode),
        "mma" | "wmma" | "ldmatrix" | "stmatrix" | "movmatrix" => s.sequence(tensor::decode),
        "prefetch" | "prefetchu" | "createpolicy" => memory::cache_hint(s),
        "bra" | "brx" | "call" | "ret" | "exit" | "trap" | "brkpt" | "nanosleep" | "pmevent"
        | "griddepcontrol" => control::decode(s),
        "bar" | "barrier" => sync::barrier(s),
        "fence" | "membar" => sync::fence(s),
        "shfl" | "vote" | "match" | "redux" | "elect" | "activemask" => sync::collective(s),
        _ => Err("the simulator does not support this instruction".into()),
    }
}
