//! The three address spaces: how each is addressed, and how far its offset reaches.

use core::fmt;

use isa_core::text::{Parser, Printer, SyntaxError};
use isa_core::{Choice, Choices, Context, Operand, OperandType, Predicate, Style, Value};

use base::feature::*;
use base::operand::{B32, B64, DataType, Dwords, VReg, choices, operand_type, print_source, takes};
use base::property;
use base::{VGPRS, reg};
use isa_core::Properties;

/// An address space.
pub(crate) trait Segment: Copy + 'static {
    /// What a scalar address holds.
    type Base: DataType;

    /// The manual's SEG field.
    const CODE: u8;
    const REQUIRES: Predicate;
    const VADDR: OperandType;
    const SADDR: OperandType;
    const OFFSET: OperandType = OperandType::new(&[
        Choice::signed(13).when(GFX10.predicate().or(GFX12.predicate()).not()),
        Choice::signed(12).when(GFX10.predicate()),
        Choice::signed(24).when(GFX12.predicate()),
    ]);
    /// Where a scratch access has a vector address exactly if it has no scalar one.
    const VADDR_FOLLOWS_SADDR: Predicate = Predicate::NEVER;

    const UNIT: Properties = if Self::CODE == FLAT { property::FLAT } else { property::SEGMENT };
    const IS_GLOBAL: Predicate = Predicate::constant(Self::CODE == GLOBAL);
    const IS_SCRATCH: Predicate = Predicate::constant(Self::CODE == SCRATCH);
}

const FLAT: u8 = 0;
const SCRATCH: u8 = 1;
const GLOBAL: u8 = 2;

/// Where a bit says whether a scratch access has a vector address, so that it may have both addresses.
const VADDR_BIT: Predicate = GFX940_INSTS.predicate().or(GFX11_UP);

/// The codes of `off` in place of a scalar address.
const OFF: &[Choice] = &[
    Choice::absent().code(0x7f).when(GFX10_UP.not()),
    Choice::absent().code(0x7d).when(GFX10.predicate()),
    Choice::absent().code(0x7c).when(GFX11_UP),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Flat;

impl Segment for Flat {
    type Base = B64;
    const CODE: u8 = FLAT;
    const REQUIRES: Predicate = FLAT_ADDRESS_SPACE.predicate();
    const VADDR: OperandType = *VReg::<B64>::TYPE;
    // There is no scalar address, but from GFX10 on its field says `off`.
    const SADDR: OperandType = OperandType::new(const { &[Choice::absent().when(GFX10_UP.not()), OFF[1], OFF[2]] })
        .default(Value::ABSENT)
        .style(Style::Custom { print: print_source, parse: no_scalar_address });
    const OFFSET: OperandType = OperandType::new(&[
        Choice::unsigned(12).when(GFX10.predicate().or(GFX12.predicate()).not()),
        Choice::unsigned(11).when(GFX10.predicate()),
        Choice::signed(24).when(GFX12.predicate()),
    ]);
}

fn no_scalar_address(input: &mut Parser<'_, '_>) -> Result<Value, SyntaxError> {
    Err(input.expected("a modifier, since a flat access has no scalar address"))
}

/// Global memory, with a base in the registers that `TAKES` names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Global<const TAKES: u32 = { takes::SGPR }>;

/// Loads without a vector result or a vector address may also take their base from `exec`.
pub(crate) type GlobalOrExec = Global<{ takes::SGPR | takes::EXEC }>;

impl<const TAKES: u32> Global<TAKES> {
    const BASES: &'static Choices = &choices(B64::DATA, TAKES).extend(OFF);
}

impl<const TAKES: u32> Segment for Global<TAKES> {
    type Base = B64;
    const CODE: u8 = GLOBAL;
    const REQUIRES: Predicate = FLAT_GLOBAL_INSTS.predicate();
    const VADDR: OperandType = *VReg::<Dwords<0>>::TYPE;
    const SADDR: OperandType = operand_type(B64::DATA, TAKES, Self::BASES.as_slice())
        .expected("an aligned pair of scalar registers, or `off`");
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Scratch;

const SCRATCH_BASES: &Choices =
    &choices(B32::DATA, takes::SGPR | takes::M0).push(Choice::register(reg::EXEC_LO.reg()).code(126)).extend(OFF);

impl Segment for Scratch {
    type Base = B32;
    const CODE: u8 = SCRATCH;
    const REQUIRES: Predicate = FLAT_SCRATCH_INSTS.predicate();
    const VADDR_FOLLOWS_SADDR: Predicate = VADDR_BIT.not();
    const VADDR: OperandType = operand_type(
        B32::DATA,
        takes::VGPR,
        &[VGPRS.all().code(256).when(VADDR_BIT), VGPRS.all().when(VADDR_BIT.not()), Choice::absent()],
    );
    const SADDR: OperandType =
        operand_type(B32::DATA, takes::SGPR, SCRATCH_BASES.as_slice()).expected("a scalar register, or `off`");
}

/// Scratch memory at the offset alone, which GFX10 marks with a second code for `off`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct ScratchByOffset<const TO_LDS: bool = false>;

impl<const TO_LDS: bool> Segment for ScratchByOffset<TO_LDS> {
    type Base = B32;
    const CODE: u8 = SCRATCH;
    const REQUIRES: Predicate = GFX10.predicate().and(GFX10_3_INSTS.predicate().or(Predicate::constant(TO_LDS)));
    // With one choice these would be operands that are not there at all, but both are written `off`.
    const VADDR: OperandType = operand_type(B32::DATA, takes::OFF, &[Choice::absent(); 2]);
    const SADDR: OperandType = operand_type(B32::DATA, takes::OFF, &[Choice::absent().code(0x7f); 2]);
}

/// `offset` with its key, which is written `offset:` and may be read as `inst_offset:`.
pub(crate) const fn keyed(offset: OperandType) -> OperandType {
    offset.style(Style::Custom { print: print_offset, parse: parse_offset })
}

fn print_offset(out: &mut Printer<'_, '_>, value: Value) -> fmt::Result {
    out.write_str("offset:")?;
    out.plain(value)
}

fn parse_offset(input: &mut Parser<'_, '_>) -> Result<Value, SyntaxError> {
    if !input.eat("inst_offset") {
        input.expect("offset")?;
    }
    input.expect(":")?;
    input.plain()
}

/// How many registers the vector address has, given the scalar one.
pub(crate) const fn address_width<S: Segment>(context: &Context<'_>) -> u8 {
    let has_base = !context.get("saddr").is_absent();
    match S::CODE {
        SCRATCH if S::VADDR_FOLLOWS_SADDR.holds(context.target()) => !has_base as u8,
        SCRATCH => !context.get("vaddr").is_absent() as u8,
        _ => 2 - has_base as u8,
    }
}
