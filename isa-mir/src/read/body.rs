//! A function as read: flat arrays that point into the text.

use std::borrow::Cow;
use std::fmt;
use std::num::NonZeroU32;
use std::ops::Range;

use isa_core::function::mir::Dialect;
use isa_core::function::{Block, Class, Fault, Function, InstView, MachineOperand, Name, Opcode, OperandFlags, Stage};
use isa_core::{Flags, Reg, Target};

use super::Note;
use super::frame::Frame;
use super::virtuals::Virtuals;
use crate::text::offset;

/// A part of a function's lines, in half the room of a slice.
#[derive(Clone, Copy)]
pub(crate) struct Span {
    start: u32,
    len: u32,
}

impl Span {
    #[inline]
    pub fn of(part: &str, lines: &str) -> Self {
        Self { start: offset(lines, part) as u32, len: part.len() as u32 }
    }

    pub fn text(self, lines: &str) -> &str {
        &lines[self.start as usize..][..self.len as usize]
    }
}

/// A clobber mask, by its position in [`Body::masks`] counted from 1.
pub(crate) type Mask = NonZeroU32;

pub(crate) struct Instruction {
    pub opcode: Opcode,
    pub written_opcode: Span,
    /// Where its operands start. They end where the next instruction's do.
    pub first_operand: u32,
    pub mask: Option<Mask>,
    pub memory: Flags,
    pub bundled: bool,
}

pub(crate) struct BlockData<'a> {
    pub number: u32,
    pub label: &'a str,
    pub first_instruction: usize,
    /// `None` until a list has been written or inferred.
    pub successors: Option<Range<usize>>,
    pub live_ins: Range<usize>,
    pub is_landing_pad: bool,
}

pub(crate) struct Body<'a> {
    pub dialect: &'static dyn Dialect,
    pub name: &'a str,
    pub lines: &'a str,
    pub stage: Stage,
    /// Whether every line is there and could be read.
    pub is_whole: bool,
    pub blocks: Vec<BlockData<'a>>,
    pub instructions: Vec<Instruction>,
    pub operands: Vec<MachineOperand>,
    /// The text of each operand, or of the opcode for one that MIR leaves out.
    pub spans: Vec<Span>,
    pub successors: Vec<Block>,
    pub live_ins: Vec<Reg>,
    /// The registers that the lane mask of a live-in leaves out, each with its block, in order.
    pub idle_live_ins: Vec<(Block, Reg)>,
    /// What the clobber masks preserve.
    pub masks: Vec<Cow<'static, [Reg]>>,
    pub virtuals: Virtuals<'a>,
    /// The numbers of the blocks that are named but missing. They follow the real ones.
    pub missing_blocks: Vec<u32>,
    pub frame: Frame,
}

impl<'a> Body<'a> {
    pub fn new(dialect: &'static dyn Dialect) -> Self {
        Self {
            dialect,
            name: "",
            lines: "",
            stage: Stage::SSA,
            is_whole: true,
            blocks: Vec::new(),
            instructions: Vec::new(),
            operands: Vec::new(),
            spans: Vec::new(),
            successors: Vec::new(),
            live_ins: Vec::new(),
            idle_live_ins: Vec::new(),
            masks: Vec::new(),
            virtuals: Virtuals::default(),
            missing_blocks: Vec::new(),
            frame: Frame::default(),
        }
    }

    /// Empties it for a function of `size` bytes.
    pub fn clear(&mut self, size: usize) {
        self.blocks.clear();
        self.instructions.clear();
        self.operands.clear();
        self.spans.clear();
        self.successors.clear();
        self.live_ins.clear();
        self.masks.clear();
        self.virtuals.clear(size);
        self.missing_blocks.clear();
        self.idle_live_ins.clear();
        (self.name, self.is_whole, self.frame) = ("", true, Frame::default());
    }

    pub fn instruction_range(&self, block: usize) -> Range<usize> {
        let end = self.blocks.get(block + 1).map_or(self.instructions.len(), |next| next.first_instruction);
        self.blocks[block].first_instruction..end
    }

    pub fn operand_range(&self, instruction: usize) -> Range<usize> {
        let end =
            self.instructions.get(instruction + 1).map_or(self.operands.len(), |next| next.first_operand as usize);
        self.instructions[instruction].first_operand as usize..end
    }

    /// Where in the text a fault lies.
    pub fn locate(&self, fault: Fault) -> Note<'a> {
        let block = &self.blocks[fault.block.index()];
        let instruction = fault.instruction.map(|index| block.first_instruction + index);
        let at = instruction.map_or(block.label, |index| {
            let span = fault.operand.and_then(|position| self.spans[self.operand_range(index)].get(position));
            span.unwrap_or(&self.instructions[index].written_opcode).text(self.lines)
        });
        let Fault { rule, severity, message, operand, .. } = fault;
        Note { rule, severity, message, at, block: Some(block.number), instruction, operand }
    }

    /// Whether it is in SSA form.
    pub fn defines_each_register_once(&self) -> bool {
        let mut is_defined = vec![false; self.virtuals.count()];
        self.operands.iter().filter(|operand| operand.is(OperandFlags::DEF)).all(|result| {
            let slot =
                result.reg().filter(|reg| reg.is_virtual()).and_then(|reg| is_defined.get_mut(reg.index() as usize));
            slot.is_none_or(|slot| !std::mem::replace(slot, true) && !result.is(OperandFlags::SUBREGISTER))
        })
    }
}

impl Function for Body<'_> {
    fn name(&self) -> &str {
        self.name
    }

    fn stage(&self) -> Stage {
        self.stage
    }

    fn block_count(&self) -> usize {
        self.blocks.len()
    }

    fn virtual_register_count(&self) -> usize {
        self.virtuals.count()
    }

    fn class(&self, id: u32) -> Class {
        self.virtuals.class(id).copied().unwrap_or(Class::NONE)
    }

    fn successors(&self, block: Block) -> impl Iterator<Item = Block> {
        self.successors[self.blocks[block.index()].successors.clone().unwrap_or_default()].iter().copied()
    }

    fn live_ins(&self, block: Block) -> impl Iterator<Item = Reg> {
        self.live_ins[self.blocks[block.index()].live_ins.clone()].iter().copied()
    }

    fn idle_live_ins(&self, block: Block) -> impl Iterator<Item = Reg> {
        let first = self.idle_live_ins.partition_point(|(other, _)| *other < block);
        self.idle_live_ins[first..].iter().take_while(move |(other, _)| *other == block).map(|(_, reg)| *reg)
    }

    fn instructions(&self, block: Block, mut visit: impl FnMut(InstView<'_>)) {
        for index in self.instruction_range(block.index()) {
            let inst = &self.instructions[index];
            let mut view = InstView::new(inst.opcode, &self.operands[self.operand_range(index)]);
            view.preserved = inst.mask.map(|mask| &*self.masks[mask.get() as usize - 1]);
            (view.memory, view.bundled) = (inst.memory, inst.bundled);
            visit(view);
        }
    }

    fn is_landing_pad(&self, block: Block) -> bool {
        self.blocks[block.index()].is_landing_pad
    }

    fn is_always_live(&self, reg: Reg) -> bool {
        self.frame.is_always_live(reg, self)
    }

    fn write_name(&self, name: Name, target: &Target, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match name {
            Name::Block(block) => {
                let missing = || self.missing_blocks.get(block.index() - self.blocks.len()).copied();
                let number = self.blocks.get(block.index()).map(|block| block.number).or_else(missing);
                write!(f, "bb.{}", number.unwrap_or(block.0))
            }
            Name::Virtual(id) => self.virtuals.write_name(id, f),
            Name::Physical(reg) => f.write_str("$").and_then(|()| self.dialect.write_register(reg, f)),
            _ => name.write(target, f),
        }
    }
}
