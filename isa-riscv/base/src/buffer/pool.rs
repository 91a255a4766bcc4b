//! Loads and calls through the constant pool. A call goes through `ra`, so it overwrites no other register, and needs no
//! landing pad.

use isa_core::buffer::{Access, PoolAccess};
use isa_core::{Context, Instruction, Value};

use crate::expand::{Emit, build};
use crate::feature::RV64;
use crate::operand::Address;
use crate::reg::{RA, ZERO};
use crate::specifier::{PCREL_HI, PCREL_LO};
use crate::table::{Auipc, Jalr, Ld, Lw};
use crate::{Gpr, Riscv};

/// Loads a word of the size of an address from the pool.
#[derive(Instruction)]
#[instruction(isa = Riscv, name = "load_constant", flags(load), expands = load)]
struct LoadConstant {
    #[operand(def, exclude(ZERO))]
    rd: Gpr,
    entry: Address,
}

fn load(context: &Context<'_>, emit: Emit<'_>) {
    let (rd, entry) = (context.get("rd"), context.get("entry").symbol());
    let part = |specifier| entry.map_or(Value::ABSENT, |entry| entry.with_specifier(specifier).into());
    let load = if context.has(RV64) { build::<Ld> } else { build::<Lw> };
    emit(build::<Auipc>(&[rd, part(PCREL_HI)]));
    emit(load(&[rd, rd, part(PCREL_LO)]));
}

pub(super) fn access(request: &PoolAccess<'_>, emit: Emit<'_>) {
    match request.access {
        Access::Load(register) => emit(build::<LoadConstant>(&[register.value(), request.entry.into()])),
        Access::Call => {
            emit(build::<LoadConstant>(&[RA.value(), request.entry.into()]));
            emit(build::<Jalr>(&[RA.value(), RA.value(), Value::from_int(0)]));
        }
        _ => {}
    }
}
