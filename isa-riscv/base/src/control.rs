//! Where control goes from a jump or a trap, for the key `flow`.
//!
//! LLVM gives these instructions no flags, and MIR is verified by LLVM's. So they are not among the descriptors' own.

use isa_core::{Context, Flags};

use crate::Gpr;
use crate::reg::{RA, T0, ZERO};

fn is(context: &Context<'_>, operand: &str, reg: Gpr) -> bool {
    context.get(operand).reg() == Some(reg.reg())
}

/// A jump by a distance: a call if it links.
pub fn direct(context: &Context<'_>) -> Flags {
    if is(context, "rd", ZERO) { Flags::BRANCH.union(Flags::BARRIER) } else { Flags::CALL }
}

/// A jump through a register: a call if it links.
pub fn indirect(context: &Context<'_>) -> Flags {
    if is(context, "rd", ZERO) { unlinked(context) } else { computed_call(context) }
}

/// A jump through a register that does not link: a return if that is one of the two link registers.
pub fn unlinked(context: &Context<'_>) -> Flags {
    let returns = is(context, "rs1", RA) || is(context, "rs1", T0);
    if returns { Flags::RETURN.union(Flags::BARRIER) } else { computed_jump(context) }
}

/// A jump to an address that the instruction does not hold.
pub fn computed_jump(_: &Context<'_>) -> Flags {
    Flags::BRANCH.union(Flags::INDIRECT).union(Flags::BARRIER)
}

/// A call of an address that the instruction does not hold.
pub fn computed_call(_: &Context<'_>) -> Flags {
    Flags::CALL.union(Flags::INDIRECT)
}

/// A request to the environment or the debugger. Like a function, that may never come back.
pub fn request(_: &Context<'_>) -> Flags {
    Flags::CALL
}

/// An instruction that is there to trap.
pub fn trap(_: &Context<'_>) -> Flags {
    Flags::BARRIER
}
