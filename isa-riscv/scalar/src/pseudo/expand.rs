//! What each scalar pseudo-instruction stands for.

use isa_core::{Context, Instruction, Operand, Specifier, Value};

use crate::table::{Add, Addi, Auipc, Jalr, Ld, Lw, Slli, Srai, Srli};
use base::Gpr;
use base::expand::{Emit, build};
use base::feature::{RV64, ZICFILP};
use base::reg::{RA, T1, T2, ZERO};
use base::specifier::{GOT_PCREL_HI, PCREL_HI, PCREL_LO, TLS_GD_PCREL_HI, TLS_IE_PCREL_HI};

/// The first of these operands that the instruction has.
fn first(context: &Context<'_>, names: [&str; 2]) -> Value {
    names.into_iter().map(|name| context.get(name)).find(|value| !value.is_absent()).unwrap_or(Value::ABSENT)
}

/// An `auipc` into `base`, and then `I` on `register` and the rest of the distance.
fn reach<I: Instruction>(context: &Context<'_>, upper: Specifier, register: Value, base: Value, emit: Emit<'_>) {
    let symbol = context.get("symbol").symbol();
    let part = |specifier| symbol.map_or(Value::ABSENT, |symbol| symbol.with_specifier(specifier).into());
    emit(build::<Auipc>(&[base, part(upper)]));
    emit(build::<I>(&[register, base, part(PCREL_LO)]));
}

fn address<I: Instruction>(context: &Context<'_>, upper: Specifier, emit: Emit<'_>) {
    reach::<I>(context, upper, context.get("rd"), context.get("rd"), emit);
}

fn table_entry(context: &Context<'_>, upper: Specifier, emit: Emit<'_>) {
    if context.has(RV64) { address::<Ld>(context, upper, emit) } else { address::<Lw>(context, upper, emit) }
}

pub(super) fn li(context: &Context<'_>, emit: Emit<'_>) {
    let rd = Gpr::from_value(context.get("rd")).expect("`li` is verified before it is expanded");
    super::load_constant(rd, context.get("imm").int_or(0), context.target(), emit);
}

pub(super) fn call(context: &Context<'_>, emit: Emit<'_>) {
    let link = context.get("rd").reg().unwrap_or(RA.reg()).value();
    reach::<Jalr>(context, PCREL_HI, link, link, emit);
}

pub(super) fn tail(context: &Context<'_>, emit: Emit<'_>) {
    // A jump through `t2` needs no landing pad.
    let base = if context.has(ZICFILP) { T2 } else { T1 };
    reach::<Jalr>(context, PCREL_HI, ZERO.value(), base.value(), emit);
}

pub(super) fn jump(context: &Context<'_>, emit: Emit<'_>) {
    reach::<Jalr>(context, PCREL_HI, ZERO.value(), context.get("scratch"), emit);
}

pub(super) fn lla(context: &Context<'_>, emit: Emit<'_>) {
    address::<Addi>(context, PCREL_HI, emit);
}

pub(super) fn lga(context: &Context<'_>, emit: Emit<'_>) {
    table_entry(context, GOT_PCREL_HI, emit);
}

pub(super) fn la_tls_ie(context: &Context<'_>, emit: Emit<'_>) {
    table_entry(context, TLS_IE_PCREL_HI, emit);
}

pub(super) fn la_tls_gd(context: &Context<'_>, emit: Emit<'_>) {
    address::<Addi>(context, TLS_GD_PCREL_HI, emit);
}

pub fn access<I: Instruction>(context: &Context<'_>, emit: Emit<'_>) {
    let base = first(context, ["scratch", "rd"]).reg().map_or(Value::ABSENT, |reg| reg.with_width(1).value());
    reach::<I>(context, PCREL_HI, first(context, ["rd", "rs2"]), base, emit);
}

pub(super) fn add_tprel(context: &Context<'_>, emit: Emit<'_>) {
    emit(build::<Add>(&["rd", "rs1", "rs2"].map(|name| context.get(name))));
}

pub(super) fn jalr_tlsdesc(context: &Context<'_>, emit: Emit<'_>) {
    emit(build::<Jalr>(&["rd", "rs1", "offset"].map(|name| context.get(name))));
}

pub(super) fn sign_extend<const BITS: i64>(context: &Context<'_>, emit: Emit<'_>) {
    shift_up_and_down::<Srai>(context, BITS, emit);
}

pub(super) fn zero_extend<const BITS: i64>(context: &Context<'_>, emit: Emit<'_>) {
    shift_up_and_down::<Srli>(context, BITS, emit);
}

fn shift_up_and_down<Down: Instruction>(context: &Context<'_>, bits: i64, emit: Emit<'_>) {
    let (rd, by) = (context.get("rd"), Value::from_int(if context.has(RV64) { 64 } else { 32 } - bits));
    emit(build::<Slli>(&[rd, context.get("rs1"), by]));
    emit(build::<Down>(&[rd, rd, by]));
}
