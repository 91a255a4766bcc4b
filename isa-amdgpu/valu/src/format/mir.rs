//! How LLVM names the opcodes of a form, and where it keeps `byte_sel` and `fi`.
//!
//! From GFX11 on, a 16-bit operation has two opcodes for each form: `_t16` on register halves and `_fake16` on whole
//! registers.

use isa_core::{Finding, Inst, Predicate, Target, Value};

use super::options::*;
use super::shape::{Shape, only};
use base::feature::{GFX11_UP, GFX12};
use base::operand::vector::modifier::OpSelLayout;

/// An opcode's suffix: for most operations, for comparisons, and for those that write only `exec`.
macro_rules! suffix {
    ($profile:ident, $flavor:literal, $form:literal) => {
        suffix!($profile, $flavor, $form, $form)
    };
    ($profile:ident, $flavor:literal, $form:literal, $compare:literal) => {
        match ($profile::SHAPE.is_compare(), $profile::SHAPE.exec_only) {
            (false, _) => concat!($flavor, $form),
            (true, false) => concat!($flavor, $compare),
            (true, true) => concat!($flavor, "_nosdst", $compare),
        }
    };
}
pub(super) use suffix;

impl Shape {
    /// Whether the sources have modifier operands in the opcodes without `op_sel`.
    pub const fn has_marks(&self) -> bool {
        self.sources[0].is_float() || self.is_select() || self.has(ACCUMULATES)
    }

    /// The same for the second source, which in a test for classes has none at first.
    pub const fn has_src1_marks(&self) -> bool {
        self.has_marks() && (!self.has(CLASS) || self.exec_only)
    }

    /// The same for all the sources in the `_fake16` opcodes.
    pub const fn has_fake16_marks(&self) -> bool {
        self.has_marks() || self.has_fake16_op_sel()
    }

    pub const fn has_fake16_op_sel(&self) -> bool {
        self.has(OP_SEL | WRITES_HALF | READS_BYTE_PAIR)
    }

    /// Whether it is packed arithmetic, whose VOP3 opcode has an `op_sel` that no bits hold.
    pub const fn is_packed(&self) -> bool {
        self.dot && !self.has(ACCUMULATES)
    }

    /// Where it has the `_t16` and `_fake16` opcodes.
    pub const fn has_flavors(&self) -> Predicate {
        only(self.has_halves() || self.has(WRITES_HALF), GFX11_UP)
    }

    /// Where it has the opcodes with `byte_sel`.
    pub const fn has_byte_sel(&self) -> Predicate {
        only(self.has(READS_BYTE | WRITES_BYTE), GFX12.predicate())
    }

    /// Where it has the opcodes of GFX11's wide multiply-add, whose result is early-clobber.
    pub const fn has_early_result(&self) -> Predicate {
        let is_wide_integer = self.result.registers() == 2 && !self.result.is_float();
        only(self.carry_out && is_wide_integer, base::feature::GFX11.predicate())
    }
}

/// Reads `byte_sel`, which is the last operand before any of DPP's four.
pub fn read_byte_sel(inst: &mut Inst, _: &str, written: &[Value], target: &Target) -> Option<Finding> {
    let descriptor = inst.descriptor();
    let at = descriptor.position("op_sel")?;
    let bytes = OpSelLayout::of(descriptor.operands()[at].ty).bytes(target)?;
    let byte = written.iter().nth_back(if descriptor.position("dpp_ctrl").is_some() { 4 } else { 0 })?;
    inst.values_mut()[at] = Value::from_int(bytes.code(byte.int_or(-1)));
    None
}

/// Reads DPP8's `fi`, which is the last operand, and is written as its code in the first source's place.
pub fn read_dpp8_fi(inst: &mut Inst, _: &str, written: &[Value], _: &Target) -> Option<Finding> {
    let fi = written.last()?.int_or(-1);
    *inst.get_mut("fi")? = Value::from_int(if matches!(fi, 233 | 234) { fi - 233 } else { fi });
    None
}
