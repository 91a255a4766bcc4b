//! LLVM's vector pseudo-instructions. Each is a real instruction with a register group size, perhaps a mask, and as
//! further operands the state that it needs. There are twelve thousand, so each is worked out from its name.

mod name;
mod signature;
mod spill;

use isa_core::function::mir::Signature;
use isa_core::{InstructionSet, Target};

/// What the pseudo-instruction `opcode` takes on `target`, if it stands for one of `set`.
pub fn derive(set: &InstructionSet, opcode: &str, target: &Target) -> Option<Signature> {
    let name = name::Name::parse(opcode.strip_prefix("Pseudo")?)?;
    spill::derive(set, &name).or_else(|| signature::derive(&name, name.real(set)?, target))
}
