//! A ready IR, for a compiler that has none of its own.

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;
use core::ops::{Index, IndexMut};

use super::{Block, Class, Function, InstView, Listing, MachineOperand, Opcode, OperandFlags as Is, Part, Stage};
use crate::{Descriptor, Flags, Inst, Operand, Reg, Target, Value};

/// An instruction's place in a function.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Position {
    /// Its block.
    pub block: Block,
    /// How many instructions of the block come before it.
    pub index: usize,
}

/// An instruction with its operands' flags. The fields are open, so a pass can break it; a
/// [`Rewrite`](super::Rewrite) cannot.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct MachineInst {
    /// What it is.
    pub opcode: Opcode,
    /// The explicit operands, then the implicit ones.
    pub operands: Vec<MachineOperand>,
    /// For a call, the physical registers that survive it. With `None`, all do.
    pub preserved: Option<&'static [Reg]>,
    /// [`Flags::LOAD`] and [`Flags::STORE`], as far as it is annotated with such accesses.
    pub memory: Flags,
    /// Whether it is in one bundle with the instruction before.
    pub bundled: bool,
}

impl MachineInst {
    /// An instruction of exactly these operands.
    pub fn new(opcode: impl Into<Opcode>, operands: impl IntoIterator<Item = MachineOperand>) -> Self {
        let operands = operands.into_iter().collect();
        Self { opcode: opcode.into(), operands, preserved: None, memory: Flags::NONE, bundled: false }
    }

    /// An instruction of the architecture, with the flags, ties and implicit operands that it has on `target`.
    #[inline]
    pub fn of(descriptor: Descriptor, values: &[Value], target: &Target) -> Self {
        let mut inst = Self::new(descriptor, values.iter().copied().map(MachineOperand::input));
        inst.constrain(descriptor, target);
        inst.memory = [Flags::LOAD, Flags::STORE]
            .into_iter()
            .filter(|access| descriptor.flags().contains(*access))
            .fold(Flags::NONE, Flags::union);
        inst
    }

    /// A `COPY`.
    pub fn copy(to: impl Into<Reg>, from: impl Into<Reg>) -> Self {
        Self::new(Opcode::Copy, [MachineOperand::result(to), MachineOperand::input(from.into())])
    }

    /// An `IMPLICIT_DEF`.
    pub fn implicit_def(result: impl Into<Reg>) -> Self {
        Self::new(Opcode::ImplicitDef, [MachineOperand::result(result)])
    }

    /// A `PHI`.
    pub fn phi<R: Into<Reg>>(result: R, inputs: impl IntoIterator<Item = (R, Block)>) -> Self {
        let pair = |(reg, block): (R, Block)| [MachineOperand::input(reg.into()), MachineOperand::input(block)];
        Self::new(Opcode::Phi, [MachineOperand::result(result)].into_iter().chain(inputs.into_iter().flat_map(pair)))
    }

    /// A `REG_SEQUENCE`.
    pub fn reg_sequence<R: Into<Reg>>(result: impl Into<Reg>, inputs: impl IntoIterator<Item = (R, Part)>) -> Self {
        let pair = |(reg, part): (R, Part)| [MachineOperand::input(reg.into()), MachineOperand::index(part)];
        Self::new(
            Opcode::RegSequence,
            [MachineOperand::result(result)].into_iter().chain(inputs.into_iter().flat_map(pair)),
        )
    }

    /// An `INSERT_SUBREG`: `result` is `whole` with `value` in `part`.
    pub fn insert_subreg<R: Into<Reg>>(result: R, whole: R, value: impl Into<Reg>, part: Part) -> Self {
        let whole = MachineOperand { tied: Some(0), ..MachineOperand::input(whole.into()) };
        let (result, value) = (MachineOperand::result(result), MachineOperand::input(value.into()));
        Self::new(Opcode::InsertSubreg, [result, whole, value, MachineOperand::index(part)])
    }

    /// Adds an implicit read, such as a call's argument.
    pub fn reads(&mut self, reg: impl Into<Reg>) -> &mut Self {
        self.operands.push(MachineOperand::input(reg.into()).with(Is::IMPLICIT));
        self
    }

    /// Adds an implicit write, such as a call's result.
    pub fn writes(&mut self, reg: impl Into<Reg>) -> &mut Self {
        self.operands.push(MachineOperand::result(reg).with(Is::IMPLICIT));
        self
    }

    /// Makes it clobber every physical register but these.
    #[inline]
    pub fn preserves(&mut self, registers: &'static [Reg]) -> &mut Self {
        self.preserved = Some(registers);
        self
    }

    /// Its descriptor, if it is an instruction of the architecture.
    #[inline]
    pub fn descriptor(&self) -> Option<Descriptor> {
        if let Opcode::Target(descriptor) = self.opcode { Some(descriptor) } else { None }
    }

    /// Its descriptor and explicit operands, to encode or to match with [`Inst::to`], if it is an instruction of the
    /// architecture.
    #[inline]
    pub fn to_inst(&self) -> Option<Inst> {
        let mut inst = Inst::new(self.descriptor()?, &[])?;
        self.view().explicit().iter().try_for_each(|operand| inst.push(operand.value))?;
        Some(inst)
    }

    /// It as the verifier sees it.
    #[inline]
    pub fn view(&self) -> InstView<'_> {
        let Self { opcode, preserved, memory, bundled, .. } = *self;
        InstView { opcode, operands: &self.operands, preserved, memory, bundled }
    }

    /// Gives the explicit operands the descriptor's flags and ties, and adds the implicit operands that are missing.
    #[inline]
    pub(super) fn constrain(&mut self, descriptor: Descriptor, target: &Target) {
        for position in 0..self.view().explicit().len() {
            let Some(info) = descriptor.operand(position) else { break };
            let is_register =
                |position: usize| self.operands.get(position).is_some_and(|operand| operand.reg().is_some());
            let tied = info.tied.filter(|&result| is_register(position) && is_register(result.into()));
            let operand = &mut self.operands[position];
            operand.tied = tied.map(u16::from);
            operand.flags = match (operand.reg(), info.def) {
                (None, _) => Is::NONE,
                (_, false) => operand.flags.without(Is::DEF | Is::DEAD | Is::EARLY_CLOBBER),
                _ if descriptor.is_early_clobber(position) => {
                    operand.flags.without(Is::KILL) | Is::DEF | Is::EARLY_CLOBBER
                }
                _ => operand.flags.without(Is::KILL | Is::EARLY_CLOBBER) | Is::DEF,
            };
        }
        for implicit in descriptor.implicit().filter(|implicit| implicit.when.holds(target)) {
            let is_it =
                |operand: &MachineOperand| operand.reg() == Some(implicit.reg) && operand.is(Is::DEF) == implicit.def;
            if !self.view().implicit().iter().any(is_it) {
                _ = if implicit.def { self.writes(implicit.reg) } else { self.reads(implicit.reg) };
            }
        }
        // The registers of a list, but for the one that is the operand itself, count as implicit ones.
        for (position, info) in descriptor.operands().iter().enumerate().filter(|(_, info)| info.ty.is_list()) {
            let Some(value) = self.view().explicit().get(position).map(|operand| operand.value) else { break };
            for reg in info.ty.registers(value, target.arch()).filter(|reg| Some(*reg) != value.reg()) {
                if !self.view().has_implicit(reg, info.def) {
                    _ = if info.def { self.writes(reg) } else { self.reads(reg) };
                }
            }
        }
    }
}

/// A block of a [`MachineFunction`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct BasicBlock {
    /// Its instructions.
    pub instructions: Vec<MachineInst>,
    /// Where control may go from it.
    pub successors: Vec<Block>,
    /// The physical registers that hold a value when it starts.
    pub live_ins: Vec<Reg>,
    /// Whether it is entered other than by a branch.
    pub is_landing_pad: bool,
}

/// A function of machine instructions, and its own builder. Index it by [`Block`] or by [`Position`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct MachineFunction {
    /// Its name.
    pub name: String,
    /// What it claims of itself. It starts in [`Stage::SSA`].
    pub stage: Stage,
    /// Its blocks, in layout order.
    pub blocks: Vec<BasicBlock>,
    /// The registers that it reserves beyond the architecture's, such as a frame pointer.
    pub reserved: Vec<Reg>,
    target: Target,
    classes: Vec<Class>,
}

impl MachineFunction {
    /// A function with no blocks.
    pub fn new(name: impl Into<String>, target: &Target) -> Self {
        let (blocks, reserved, classes) = Default::default();
        Self { name: name.into(), stage: Stage::SSA, blocks, reserved, target: *target, classes }
    }

    /// Its subtarget.
    #[inline]
    pub fn target(&self) -> &Target {
        &self.target
    }

    /// Appends an empty block.
    #[inline]
    pub fn add_block(&mut self) -> Block {
        self.blocks.push(BasicBlock::default());
        Block(self.blocks.len() as u32 - 1)
    }

    /// A new virtual register that may become any register that `T` takes.
    ///
    /// # Panics
    /// If `T` cannot hold a virtual register.
    pub fn virt<T: Operand>(&mut self) -> T {
        T::from_value(self.virt_in(Class::of::<T>()).value()).expect("the type holds no virtual register")
    }

    /// A new virtual register of `class`.
    #[inline]
    pub fn virt_in(&mut self, class: Class) -> Reg {
        self.classes.push(class);
        class.virt(self.classes.len() as u32 - 1)
    }

    /// Appends a typed or dynamic instruction of the architecture, with its flags, ties and implicit operands.
    ///
    /// # Panics
    /// If there is no such block.
    pub fn emit(&mut self, block: Block, inst: impl Into<Inst>) -> &mut MachineInst {
        let inst = inst.into();
        self.push(block, MachineInst::of(inst.descriptor(), inst.values(), &self.target))
    }

    /// Appends any instruction as it is. A block that a terminator names becomes a successor.
    ///
    /// # Panics
    /// If there is no such block.
    #[inline]
    pub fn push(&mut self, block: Block, inst: MachineInst) -> &mut MachineInst {
        let block = &mut self[block];
        let is_terminator = inst.opcode.flags().contains(Flags::TERMINATOR);
        for to in inst.operands.iter().filter(|_| is_terminator).filter_map(MachineOperand::block) {
            if !block.successors.contains(&to) {
                block.successors.push(to);
            }
        }
        let index = block.instructions.len();
        block.instructions.push(inst);
        &mut block.instructions[index]
    }

    /// Makes the next block in the layout, which need not exist yet, a successor of `block`.
    ///
    /// # Panics
    /// If there is no such block as `block`.
    #[inline]
    pub fn fall_through(&mut self, block: Block) {
        let (successors, next) = (&mut self[block].successors, Block(block.0 + 1));
        if !successors.contains(&next) {
            successors.push(next);
        }
    }

    /// The position of each instruction. The list does not borrow the function, so a pass can rewrite as it goes.
    #[inline]
    pub fn positions(&self) -> impl Iterator<Item = Position> + use<> {
        let lengths: Vec<usize> = self.blocks.iter().map(|block| block.instructions.len()).collect();
        (0..)
            .zip(lengths)
            .flat_map(|(block, length)| (0..length).map(move |index| Position { block: Block(block), index }))
    }
}

impl Function for MachineFunction {
    #[inline]
    fn name(&self) -> &str {
        &self.name
    }

    #[inline]
    fn stage(&self) -> Stage {
        self.stage
    }

    #[inline]
    fn block_count(&self) -> usize {
        self.blocks.len()
    }

    #[inline]
    fn virtual_register_count(&self) -> usize {
        self.classes.len()
    }

    #[inline]
    fn class(&self, id: u32) -> Class {
        self.classes.get(id as usize).copied().unwrap_or(Class::NONE)
    }

    #[inline]
    fn successors(&self, block: Block) -> impl Iterator<Item = Block> {
        self[block].successors.iter().copied()
    }

    #[inline]
    fn live_ins(&self, block: Block) -> impl Iterator<Item = Reg> {
        self[block].live_ins.iter().copied()
    }

    fn instructions(&self, block: Block, visit: impl FnMut(InstView<'_>)) {
        self[block].instructions.iter().map(MachineInst::view).for_each(visit);
    }

    #[inline]
    fn is_landing_pad(&self, block: Block) -> bool {
        self[block].is_landing_pad
    }

    #[inline]
    fn is_always_live(&self, reg: Reg) -> bool {
        self.reserved.iter().any(|reserved| reserved.overlaps(reg))
    }
}

impl Index<Block> for MachineFunction {
    type Output = BasicBlock;

    #[inline]
    fn index(&self, block: Block) -> &BasicBlock {
        &self.blocks[block.index()]
    }
}

impl IndexMut<Block> for MachineFunction {
    #[inline]
    fn index_mut(&mut self, block: Block) -> &mut BasicBlock {
        &mut self.blocks[block.index()]
    }
}

impl Index<Position> for MachineFunction {
    type Output = MachineInst;

    #[inline]
    fn index(&self, at: Position) -> &MachineInst {
        &self[at.block].instructions[at.index]
    }
}

impl IndexMut<Position> for MachineFunction {
    #[inline]
    fn index_mut(&mut self, at: Position) -> &mut MachineInst {
        &mut self[at.block].instructions[at.index]
    }
}

impl fmt::Display for MachineFunction {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Listing::new(self, &self.target).fmt(f)
    }
}
