//! What the verifier asks of a compiler's IR and of an architecture.

use core::fmt;

use super::{Block, Class, MachineOperand, OperandFlags};
use crate::{Descriptor, Flags, Reg, Rule, Symbol, SymbolKind, Target};

/// What an instruction in a function is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Opcode {
    /// An instruction of the architecture: the descriptor's operands in order, then the implicit ones.
    Target(Descriptor),
    /// A pseudo-instruction that stands for this instruction, and whose maker has checked its operands: the
    /// descriptor's in order, though a register may be a whole group, and then its own. Only what their flags say is
    /// checked here.
    Derived(Descriptor),
    /// A result and a source.
    Copy,
    /// A result, then pairs of a register and the block that it comes from.
    Phi,
    /// A result, then pairs of a register and a sub-register index.
    RegSequence,
    /// A result, the register that it is a copy of, the value to put in, and a sub-register index.
    InsertSubreg,
    /// A result, a source and a sub-register index.
    ExtractSubreg,
    /// A result, a constant that describes its other bits, a source and a sub-register index.
    SubregToReg,
    /// A result whose value does not matter.
    ImplicitDef,
    /// Emits nothing, and exists for what its operands say about liveness.
    Kill,
    /// Heads a bundle, and repeats its registers as implicit operands.
    Bundle,
    /// Opens a call frame. Its size is the sum of the two operands.
    CallFrameSetup,
    /// Closes a call frame. The operands are its size and one more constant.
    CallFrameDestroy,
    /// Debug information, unwind information or a label.
    Meta,
    /// Something without a descriptor. Only its reads and writes are checked.
    Unknown,
}

impl Opcode {
    /// Its effects on memory and control flow, as far as they are known.
    #[inline]
    pub const fn flags(self) -> Flags {
        if let Self::Target(descriptor) | Self::Derived(descriptor) = self { descriptor.flags() } else { Flags::NONE }
    }
}

impl From<Descriptor> for Opcode {
    #[inline]
    fn from(descriptor: Descriptor) -> Self {
        Self::Target(descriptor)
    }
}

impl fmt::Display for Opcode {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Target(descriptor) | Self::Derived(descriptor) => return descriptor.fmt(f),
            Self::Copy => "COPY",
            Self::Phi => "PHI",
            Self::RegSequence => "REG_SEQUENCE",
            Self::InsertSubreg => "INSERT_SUBREG",
            Self::ExtractSubreg => "EXTRACT_SUBREG",
            Self::SubregToReg => "SUBREG_TO_REG",
            Self::ImplicitDef => "IMPLICIT_DEF",
            Self::Kill => "KILL",
            Self::Bundle => "BUNDLE",
            Self::CallFrameSetup => "CALL_FRAME_SETUP",
            Self::CallFrameDestroy => "CALL_FRAME_DESTROY",
            Self::Meta => "META",
            Self::Unknown => "UNKNOWN",
        })
    }
}

/// One instruction, as a [`Function`] shows it to the verifier.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct InstView<'a> {
    /// What it is.
    pub opcode: Opcode,
    /// The explicit operands, then the implicit ones.
    pub operands: &'a [MachineOperand],
    /// For a call, the physical registers that survive it. With `None`, all do.
    pub preserved: Option<&'a [Reg]>,
    /// [`Flags::LOAD`] and [`Flags::STORE`], as far as it is annotated with such accesses.
    pub memory: Flags,
    /// Whether it is in one bundle with the instruction before.
    pub bundled: bool,
}

impl<'a> InstView<'a> {
    /// An instruction with no clobber mask or memory annotation, outside any bundle.
    #[inline]
    pub const fn new(opcode: Opcode, operands: &'a [MachineOperand]) -> Self {
        Self { opcode, operands, preserved: None, memory: Flags::NONE, bundled: false }
    }

    /// The operands before the first implicit one.
    #[inline]
    pub fn explicit(&self) -> &'a [MachineOperand] {
        let count = self.operands.iter().position(|operand| operand.is(OperandFlags::IMPLICIT));
        &self.operands[..count.unwrap_or(self.operands.len())]
    }

    /// The rest.
    #[inline]
    pub fn implicit(&self) -> &'a [MachineOperand] {
        &self.operands[self.explicit().len()..]
    }

    /// Whether an implicit operand writes, or with `def` false reads, some part of `reg`.
    #[inline]
    pub fn has_implicit(&self, reg: Reg, def: bool) -> bool {
        let is_it = |operand: &MachineOperand| {
            operand.is(OperandFlags::IMPLICIT)
                && operand.is(OperandFlags::DEF) == def
                && operand.reg().is_some_and(|own| own.overlaps(reg))
        };
        self.operands.iter().rev().any(is_it)
    }

    /// The explicit operand that the descriptor calls `name`, and its position.
    #[inline]
    pub fn operand(&self, name: &str) -> Option<(usize, &'a MachineOperand)> {
        let Opcode::Target(descriptor) = self.opcode else { return None };
        let position = descriptor.position(name)?;
        Some((position, self.operands.get(position)?))
    }
}

/// What a function claims of itself at some point of the pipeline.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[expect(clippy::struct_excessive_bools, reason = "the claims are independent")]
pub struct Stage {
    /// Each virtual register has one definition, of all of it.
    pub ssa: bool,
    /// It has no PHI.
    pub no_phis: bool,
    /// Tied virtual registers are the same, as tied physical ones always are.
    pub ties_rewritten: bool,
    /// It has no virtual register.
    pub no_virtual_registers: bool,
    /// Live-in lists are complete, so that reads of physical registers can be checked.
    pub tracks_liveness: bool,
}

impl Stage {
    /// As instruction selection leaves a function.
    pub const SSA: Self =
        Self { ssa: true, no_phis: false, ties_rewritten: false, no_virtual_registers: false, tracks_liveness: true };
    /// Ready for register allocation.
    pub const OUT_OF_SSA: Self = Self { ssa: false, no_phis: true, ties_rewritten: true, ..Self::SSA };
    /// After register allocation.
    pub const ALLOCATED: Self = Self { no_virtual_registers: true, ..Self::OUT_OF_SSA };
}

/// A function of machine instructions, in any representation.
///
/// The verifier reads each block once, in order, so an IR may build each [`InstView`] in a buffer as it goes.
pub trait Function {
    /// Its name, for reports.
    fn name(&self) -> &str;

    /// What it claims of itself.
    fn stage(&self) -> Stage;

    /// How many blocks it has.
    fn block_count(&self) -> usize;

    /// One more than the highest id of a virtual register.
    fn virtual_register_count(&self) -> usize;

    /// The class of a virtual register, for an id below the count.
    fn class(&self, id: u32) -> Class;

    /// Where control may go from `block`.
    fn successors(&self, block: Block) -> impl Iterator<Item = Block>;

    /// The physical registers that hold a value when `block` starts.
    fn live_ins(&self, block: Block) -> impl Iterator<Item = Reg>;

    /// The registers of live-in tuples that are known to hold no value.
    fn idle_live_ins(&self, _block: Block) -> impl Iterator<Item = Reg> {
        core::iter::empty()
    }

    /// Shows `visit` the instructions of `block`, in order.
    fn instructions(&self, block: Block, visit: impl FnMut(InstView<'_>));

    /// Whether `block` is entered other than by a branch, as a landing pad is.
    fn is_landing_pad(&self, _block: Block) -> bool {
        false
    }

    /// Whether `reg` holds a value throughout this function, as its frame pointer does.
    fn is_always_live(&self, _reg: Reg) -> bool {
        false
    }

    /// Writes a name in a report.
    fn write_name(&self, name: Name, target: &Target, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        name.write(target, f)
    }
}

/// Something that a [`Function`] may have its own name for.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Name {
    /// A block.
    Block(Block),
    /// A virtual register, by its id.
    Virtual(u32),
    /// A physical register.
    Physical(Reg),
    /// An external symbol or a frame slot.
    Symbol(Symbol),
}

impl Name {
    /// Writes it in the default way: `bb.2`, `%7`, `$a0`, `@3`, `%stack.1`.
    #[inline]
    pub fn write(self, target: &Target, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Block(block) => write!(f, "bb.{}", block.0),
            Self::Virtual(id) => write!(f, "%{id}"),
            Self::Physical(reg) => write!(f, "${}", reg.display(target.arch())),
            Self::Symbol(symbol) if symbol.kind == SymbolKind::FrameSlot => write!(f, "%stack.{}", symbol.id),
            Self::Symbol(symbol) => write!(f, "@{}", symbol.id),
        }
    }
}

/// How register allocation treats a physical register.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Role {
    /// A virtual register may become it.
    Allocatable,
    /// It is never allocated, but holds a value only once written, as condition flags do.
    Status,
    /// It always holds a value, as a stack pointer does.
    Reserved,
    /// The subtarget does not have it.
    Missing,
}

/// Takes a broken rule, the position of the operand at fault if one is, and what is wrong.
pub type Complain<'a> = dyn FnMut(&'static Rule, Option<usize>, fmt::Arguments<'_>) + 'a;

/// What an architecture adds to its definitions for whole functions. Every method has a default.
pub trait Machine: Sync {
    /// How allocation treats the physical register or tuple `reg`.
    fn role(&self, _reg: Reg, _target: &Target) -> Role {
        Role::Allocatable
    }

    /// Whether a `COPY` between these registers is between equal sizes.
    fn copy_fits(&self, to: &MachineOperand, from: &MachineOperand) -> bool {
        let shape = |operand: &MachineOperand| operand.reg().map(|reg| (reg.width(), reg.half().is_some()));
        shape(to) == shape(from)
    }

    /// Whether the physical register `reg` may be copied to or from a value of `bits` bits that has no class yet,
    /// although that is not its size.
    fn holds(&self, _reg: Reg, _bits: u16) -> bool {
        false
    }

    /// The kinds of access that `inst` may be annotated with.
    fn accesses(&self, inst: &InstView<'_>) -> Flags {
        inst.opcode.flags()
    }

    /// Checks the rules that need more than a definition's explicit operands.
    ///
    /// The verdict must not depend on a virtual register's id, but for which operands share one: the verifier may
    /// reuse it for an instruction that differs only in those.
    fn check(&self, _inst: &InstView<'_>, _target: &Target, _complain: &mut Complain<'_>) {}

    /// As [`check`](Self::check), for the rules that hold only once a function has left SSA form.
    fn check_out_of_ssa(&self, _inst: &InstView<'_>, _target: &Target, _complain: &mut Complain<'_>) {}
}
