//! The rules that need more of an instruction than its explicit operands' values.

use isa_core::Rule;
use isa_core::function::rules::IMPLICIT_OPERANDS;
use isa_core::function::{Complain, InstView, Opcode, OperandFlags};

use crate::precision;
use crate::reg::{F, FRM, SP};

/// An operation that rounds as `frm` says has it as an implicit operand.
pub static DYNAMIC_ROUNDING_READS_FRM: Rule = Rule::new(
    "rv-dynamic-rounding-reads-frm",
    "An operation with the dynamic rounding mode has `frm` as an implicit operand, so that no pass moves it across a \
     change of the mode.",
)
.example(
    "rv64gc",
    "---\nname: f\nbody: |\n  bb.0:\n    $f0_f = FSQRT_S $f1_f, 7\n...",
    "---\nname: f\nbody: |\n  bb.0:\n    $f0_f = FSQRT_S $f1_f, 7, implicit $frm\n...",
);

/// Each of the rules in this module.
pub static ALL: &[&Rule] = &[&DYNAMIC_ROUNDING_READS_FRM];

const DYNAMIC: i64 = 7;

pub(super) fn check(inst: &InstView<'_>, complain: &mut Complain<'_>) {
    if matches!(inst.opcode, Opcode::CallFrameSetup | Opcode::CallFrameDestroy)
        && !(inst.has_implicit(SP.reg(), true) && inst.has_implicit(SP.reg(), false))
    {
        complain(
            &IMPLICIT_OPERANDS,
            None,
            format_args!("moving the stack needs `implicit-def $x2` and `implicit $x2`"),
        );
    }
    let Opcode::Target(descriptor) = inst.opcode else { return };
    if let Some((position, mode)) = inst.operand("rm")
        && mode.value.int() == Some(DYNAMIC)
        && !inst.has_implicit(FRM, false)
    {
        let message = format_args!("{descriptor} rounds dynamically, but lacks `implicit $frm`");
        complain(&DYNAMIC_ROUNDING_READS_FRM, Some(position), message);
    }
    for (position, operand) in inst.explicit().iter().enumerate() {
        if operand.bits != 0
            && operand.reg().is_some_and(|reg| reg.is_in(F))
            && let Some(due) = precision::bits(descriptor, operand.is(OperandFlags::DEF))
            && due != operand.bits
        {
            let message =
                format_args!("{descriptor}: this float register has {} bits, but {due} are due", operand.bits);
            complain(&isa_core::rules::REGISTER_CLASS, Some(position), message);
        }
    }
}
