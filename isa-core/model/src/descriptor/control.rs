//! Where control goes from an instruction.

use super::{Context, Descriptor, Flags};
use crate::{Inst, Value};

/// Gives the flags that an instruction has because of its operands.
pub type Flow = fn(&Context<'_>) -> Flags;

/// Where control goes from an instruction. [`Context::falls_through`] says whether it may go on to the next one too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Control {
    /// To the next instruction.
    Next,
    /// To its target.
    Branch,
    /// To a function or to the system, which is expected to come back.
    Call,
    /// Out of the function, as a tail call goes too.
    Return,
    /// To an address that is computed.
    Indirect,
    /// Nowhere: it ends the program, or always traps.
    Stop,
}

impl Flags {
    /// Where control goes from an instruction with these flags.
    #[inline]
    pub const fn control(self) -> Control {
        match () {
            () if self.contains(Self::RETURN) => Control::Return,
            () if self.contains(Self::CALL) => Control::Call,
            () if self.contains(Self::BRANCH.union(Self::INDIRECT)) => Control::Indirect,
            () if self.contains(Self::BRANCH) => Control::Branch,
            () if self.contains(Self::BARRIER) => Control::Stop,
            () => Control::Next,
        }
    }
}

impl Context<'_> {
    /// The flags of its descriptor, and those that follow from its operands.
    #[inline]
    pub fn flags(&self) -> Flags {
        let flows = [self.descriptor.form().flow, self.descriptor.definition.flow];
        flows.into_iter().flatten().fold(self.descriptor.flags(), |flags, flow| flags.union(flow(self)))
    }

    /// Where control goes from it.
    #[inline]
    pub fn control(&self) -> Control {
        self.flags().control()
    }

    /// Whether control can go on to the next instruction.
    #[inline]
    pub fn falls_through(&self) -> bool {
        self.flags().falls_through()
    }

    /// The bytes from its start to its target, if an operand gives that as a number.
    #[inline]
    pub fn distance(&self) -> Option<i64> {
        distance(self.descriptor, self.values)
    }
}

impl Inst {
    /// The bytes from its start to its target, if an operand gives that as a number.
    #[inline]
    pub fn distance(&self) -> Option<i64> {
        distance(self.descriptor(), self.values())
    }
}

#[inline]
fn distance(descriptor: Descriptor, values: &[Value]) -> Option<i64> {
    descriptor.operands().iter().zip(values).find_map(|(info, value)| {
        let relative = info.ty.pc_relative?;
        Some(value.int()?.wrapping_mul(relative.unit.into()).wrapping_add(relative.bias.into()))
    })
}
