//! The format of bit operations by a truth table.

use core::fmt;

use isa_core::text::{Parser, Printer};
use isa_core::{Choice, OperandType, Predicate, Style, Value};

use super::convert::op_sel_from_marks;
use crate::operand::per_operand::PerOperand;
use base::feature::BITOP3_INSTS;
use base::operand::takes::{INLINE, SCALAR, VGPR};
use base::operand::{DataType, Src, VReg};
use base::property::VECTOR;
use base::reg::EXEC;
use base::rules::constant_bus;
use base::{Amdgpu, Format};

const TRUTH_TABLE: OperandType = OperandType::new(&[Choice::unsigned(8)])
    .style(Style::Custom { print, parse: |input: &mut Parser<'_, '_>| input.plain() });

fn print(out: &mut Printer<'_, '_>, value: Value) -> fmt::Result {
    if value.int_or(0) > 10 { out.hex(value) } else { out.plain(value) }
}

/// A VOP3 whose truth table takes the place of the float modifiers.
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Amdgpu, into, suffixes("", "_e64"), requires = BITOP3_INSTS, reads(EXEC), rules(constant_bus))]
#[format(syntax = "{vdst}, {src0}, {src1}, {src2}{? bitop3:{bitop3}}{? op_sel:{op_sel}}", properties(VECTOR))]
#[format(encoding(
    110100 opcode[9:0] 0 op_sel[3:0] bitop3[5:3] vdst[7:0];
    bitop3[2:0] bitop3[7:6] src2[8:0] src1[8:0] src0[8:0]
))]
#[format(mir(
    vdst, only(T::DATA.is_16_bit() => marks(src0)), src0, only(T::DATA.is_16_bit() => marks(src1)), src1,
    only(T::DATA.is_16_bit() => marks(src2)), src2, bitop3, op_sel, suffix = "_e64", hook = op_sel_from_marks
))]
#[non_exhaustive]
pub struct Bitop3<T: DataType> {
    /// The result.
    #[operand(def)]
    pub vdst: VReg<T>,
    /// The first source.
    pub src0: Src<T, { VGPR | SCALAR | INLINE }>,
    /// The second source.
    pub src1: Src<T, { VGPR | SCALAR | INLINE }>,
    /// The third source.
    pub src2: Src<T, { VGPR | SCALAR | INLINE }>,
    /// The truth table: the function's value for the sources 0xf0, 0xcc and 0xaa.
    #[operand(default, class = TRUTH_TABLE)]
    pub bitop3: u8,
    /// Which of the sources and the result are high halves.
    #[operand(default, requires = Predicate::constant(T::DATA.is_16_bit()))]
    pub op_sel: PerOperand,
}
