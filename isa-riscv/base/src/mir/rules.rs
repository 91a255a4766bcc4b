//! The rules that need more of an instruction than its explicit operands' values.

use isa_core::Rule;
use isa_core::function::rules::IMPLICIT_OPERANDS;
use isa_core::function::{Complain, InstView, MachineOperand, Opcode, OperandFlags};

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

/// A rule on an operand of the vector pseudo-instructions, with the operands after the registers in its examples.
macro_rules! pseudo_rule {
    ($(#[doc = $doc:literal])+ $constant:ident = $name:literal, $opcode:literal: $bad:literal => $good:literal) => {
        $(#[doc = $doc])+
        pub static $constant: Rule = Rule::new($name, concat!($($doc),+).trim_ascii())
            .example("rv64gcv", pseudo_rule!($opcode, $bad), pseudo_rule!($opcode, $good));
    };
    ($opcode:literal, $state:literal) => {
        concat!("---\nname: f\nbody: |\n  bb.0:\n    $v4 = ", $opcode, " undef $v4, $v8, $v9, ", $state, "\n...")
    };
}

pseudo_rule! {
    /// The length of a vector pseudo-instruction is an integer register other than `x0`, 0 to 31, or -1 for the
    /// maximum. It is `$noreg` once a `vsetvli` has read the register.
    PSEUDO_LENGTH = "rv-v-pseudo-length", "PseudoVADD_VV_M1": "32, 5, 0" => "31, 5, 0"
}
pseudo_rule! {
    /// A vector pseudo-instruction gives the base-two logarithm of SEW, 3 to 6, or 0 if it works on masks alone. That
    /// agrees with the widths and group sizes in its name, and the subtarget can run it with that SEW.
    PSEUDO_SEW = "rv-v-pseudo-sew", "PseudoVDIV_VV_M1_E32": "4, 6, 0" => "4, 5, 0"
}
pseudo_rule! {
    /// The policy of a vector pseudo-instruction is 0 to 3: 1 if the tail does not matter, plus 2 if masked elements do
    /// not.
    PSEUDO_POLICY = "rv-v-pseudo-policy", "PseudoVADD_VV_M1": "4, 5, 4" => "4, 5, 3"
}
pseudo_rule! {
    /// The rounding mode of a vector pseudo-instruction is 0 to 3 in fixed point. For floats it is 0 to 4, or 7 for the
    /// dynamic mode.
    PSEUDO_ROUNDING = "rv-v-pseudo-rounding", "PseudoVAADD_VV_M1": "4, 4, 5, 0" => "3, 4, 5, 0"
}

/// Each of the rules in this module.
pub static ALL: &[&Rule] =
    &[&DYNAMIC_ROUNDING_READS_FRM, &PSEUDO_LENGTH, &PSEUDO_SEW, &PSEUDO_POLICY, &PSEUDO_ROUNDING];

const DYNAMIC: i64 = 7;

/// The operand that says how floats are rounded, and its position.
fn rounding_mode<'a>(inst: &InstView<'a>) -> Option<(usize, &'a MachineOperand)> {
    let Opcode::Derived(real) = inst.opcode else { return inst.operand("rm") };
    // The length, SEW and the policy follow it.
    inst.explicit().iter().enumerate().nth_back(3).filter(|_| real.implicit().any(|state| state.reg == FRM))
}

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
    if let Some((position, mode)) = rounding_mode(inst)
        && mode.value.int() == Some(DYNAMIC)
        && !inst.has_implicit(FRM, false)
    {
        let message = format_args!("{} rounds dynamically, but lacks `implicit $frm`", inst.opcode);
        complain(&DYNAMIC_ROUNDING_READS_FRM, Some(position), message);
    }
    let Opcode::Target(descriptor) = inst.opcode else { return };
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
