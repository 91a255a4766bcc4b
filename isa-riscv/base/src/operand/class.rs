//! Register classes and immediates, for `#[operand(class = ...)]`.

use core::fmt;

use isa_core::text::{Parser, Printer, SyntaxError};
use isa_core::{Choice, Operand, OperandType, Specifier, Style, Value};

use crate::feature::{E, RV32, RV64};
use crate::reg::{F, Fpr, Gpr, GprPair, RA, SP, T0, V0, X, ZERO};
use crate::specifier::{
    GOT_PCREL_HI, HI, LO, PCREL_HI, PCREL_LO, TLS_GD_PCREL_HI, TLS_IE_PCREL_HI, TLSDESC_ADD_LO, TLSDESC_HI,
    TLSDESC_LOAD_LO, TPREL_HI, TPREL_LO,
};

/// `x8` to `x15`, in three bits.
pub const GPRC: OperandType =
    OperandType::new(&[X.range(8, 15).code(0)]).expected("one of x8 to x15 (s0, s1, a0 to a5)");
/// `f8` to `f15`, in three bits.
pub const FPRC: OperandType =
    OperandType::new(&[F.range(8, 15).code(0)]).expected("one of f8 to f15 (fs0, fs1, fa0 to fa5)");
/// `s0` to `s7`, in three bits. An E base has only the first two.
pub const SAVED: OperandType =
    OperandType::new(&[X.range(8, 9).code(0), X.range(18, 23).code(2).when(E.predicate().not())])
        .expected("one of s0 to s7, or on an E base s0 or s1");
/// The two link registers, `ra` and `t0`.
pub const LINK: OperandType = OperandType::new(&[Choice::register(RA.reg()), Choice::register(T0.reg())]);
/// The stack pointer alone.
pub const ONLY_SP: OperandType = OperandType::new(&[Choice::register(SP.reg())]);
/// `v0` alone.
pub const ONLY_V0: OperandType = OperandType::new(&[Choice::register(V0.reg())]);

/// A register type that the compressed loads and stores move.
pub trait Compressible: Operand {
    /// Those that a three-bit field names.
    const COMPRESSED: OperandType;
    /// The register whose encoding is reserved in a load from the stack, or [`Value::ABSENT`].
    const NOT_LOADED: Value;
}

impl Compressible for Gpr {
    const COMPRESSED: OperandType = GPRC;
    const NOT_LOADED: Value = ZERO.value();
}

impl Compressible for GprPair {
    const COMPRESSED: OperandType =
        OperandType::new(&[X.range(8, 15).width(2).align(2).code(0)]).expected("s0, a0, a2 or a4");
    const NOT_LOADED: Value = ZERO.pair().value();
}

impl Compressible for Fpr {
    const COMPRESSED: OperandType = FPRC;
    const NOT_LOADED: Value = Value::ABSENT;
}

/// A type of signed integers. On RV32, assembly may also write a negative one as its 32-bit pattern.
pub const fn signed(choices: &'static [Choice]) -> OperandType {
    OperandType::new(choices).style(Style::Custom { print: print_plain, parse: parse_signed })
}

/// A type of offsets from a base register, which assembly may leave out if they are 0.
pub const fn offset(choices: &'static [Choice]) -> OperandType {
    OperandType::new(choices).default(Value::from_int(0))
}

/// The immediate of the I and S formats: 12 signed bits, the low part of an address, or a frame slot.
pub const SIMM12: OperandType = signed(&[
    Choice::signed(12),
    Choice::symbols(&[LO, PCREL_LO, TPREL_LO, TLSDESC_LOAD_LO, TLSDESC_ADD_LO]),
    Choice::frame_slots(),
])
.expected("in -2048..=2047, or the low part of an address, such as %lo(symbol)");
/// [`SIMM12`] as an offset that assembly may leave out.
pub const OFFSET12: OperandType = SIMM12.default(Value::from_int(0));
/// Six signed bits.
pub const SIMM6: OperandType = signed(&[Choice::signed(6)]);
/// Five signed bits.
pub const SIMM5: OperandType = signed(&[Choice::signed(5)]);
/// A shift amount or bit index, below XLEN.
pub const SHIFT: OperandType =
    OperandType::new(&[Choice::unsigned(6).when(RV64.predicate()), Choice::unsigned(5).when(RV32.predicate())]);
/// The immediate of `lui`: 20 bits, or the upper part of an address.
pub const UPPER: OperandType = OperandType::new(&[Choice::unsigned(20), Choice::symbols(&[HI, TPREL_HI])]);
/// The immediate of `auipc`: 20 bits, or the upper part of a distance.
pub const PC_UPPER: OperandType = OperandType::new(&[
    Choice::unsigned(20),
    Choice::symbols(&[PCREL_HI, GOT_PCREL_HI, TLS_IE_PCREL_HI, TLS_GD_PCREL_HI, TLSDESC_HI]),
]);

macro_rules! distance {
    ($reach:literal) => {
        signed(&[Choice::integers(-$reach, $reach - 2).align(2), Choice::symbols(&[Specifier::NONE]).align(2)])
            .pc_relative(0, 1)
    };
}

/// The target of a branch: a label, or an even distance within 4 KiB.
pub const BRANCH_TARGET: OperandType = distance!(0x1000);
/// The target of a jump: a label, or an even distance within 1 MiB.
pub const JUMP_TARGET: OperandType = distance!(0x10_0000);
/// The target of a compressed branch: a label, or an even distance within 256 bytes.
pub const SHORT_BRANCH_TARGET: OperandType = distance!(0x100);
/// The target of a compressed jump: a label, or an even distance within 2 KiB.
pub const SHORT_JUMP_TARGET: OperandType = distance!(0x800);

fn print_plain(out: &mut Printer<'_, '_>, value: Value) -> fmt::Result {
    out.plain(value)
}

fn parse_signed(input: &mut Parser<'_, '_>) -> Result<Value, SyntaxError> {
    let value = input.plain()?;
    let pattern = value.int().and_then(|int| u32::try_from(int).ok()).filter(|_| input.target().has(RV32));
    Ok(pattern.map_or(value, |bits| bits.cast_signed().into()))
}
