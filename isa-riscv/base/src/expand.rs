//! What expansions and a code buffer's sequences are written with.

use isa_core::{Inst, Instruction, Value};

pub type Emit<'a> = &'a mut dyn FnMut(Inst);

/// The instruction `I` with these operands, in the order of its fields.
pub fn build<I: Instruction>(values: &[Value]) -> Inst {
    Inst::new(I::DEFINITION.descriptor(), values).expect("an expansion has a handful of operands")
}
