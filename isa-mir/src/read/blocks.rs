//! Labels, successors and live-ins.

use isa_core::function::{Block, Opcode, Part, rules};
use isa_core::{SymbolKind, Value};

use super::body::{BlockData, Body};
use super::{Reader, opcodes};
use crate::text::Malformed;
use crate::text::operand::{Kind, Name, Register, Written};

impl<'a> Reader<'a> {
    pub(super) fn start_block(&mut self, label: &'a str, number: u32, is_landing_pad: bool) {
        self.end_block(label);
        self.limited(number, label, "a block's number");
        let (index, live_ins) = (self.body.blocks.len() as u32, self.body.live_ins.len());
        let first_instruction = self.body.instructions.len();
        // A log lists the successors of every block that has any.
        let successors = self.margin.map(|_| self.body.successors.len()..self.body.successors.len());
        let live_ins = live_ins..live_ins;
        self.body.blocks.push(BlockData { number, label, first_instruction, successors, live_ins, is_landing_pad });
        if self.block_numbers.insert(number, index).is_some() {
            self.body.is_whole = false;
            self.note(&rules::BLOCK_REFERENCE, label, format_args!("there is already a block bb.{number}"));
        }
    }

    fn end_block(&mut self, at: &'a str) {
        if std::mem::take(&mut self.in_bundle) && self.body.is_whole {
            self.malformed(Malformed { at, expected: "`}` before the end of the block" });
        }
    }

    /// Until the blocks are finished, a [`Block`] holds the number in a label.
    pub(super) fn successors(&mut self, list: &[Written<'a>]) {
        let start = self.body.successors.len();
        for written in list {
            if let Kind::Block(number) = written.kind {
                let number = self.limited(number, written.text, "a block's number");
                self.body.successors.extend(number.map(Block));
            }
        }
        if let Some(block) = self.body.blocks.last_mut() {
            block.successors.get_or_insert(start..start).end = self.body.successors.len();
        }
    }

    pub(super) fn live_ins(&mut self, list: &[Written<'a>]) {
        for written in list {
            if let Kind::Register(Register { name: Name::Physical(name), class: mask, .. }) = written.kind
                && let Some((reg, _, false)) = self.known_physical(name, written.text)
            {
                self.body.live_ins.push(reg);
                let mask = mask.strip_prefix("0x").and_then(|digits| u64::from_str_radix(digits, 16).ok());
                let is_idle = |at: &u8| mask.is_some_and(|mask| !self.dialect.has_lane(mask, *at));
                let block = Block(self.body.blocks.len() as u32 - 1);
                let idle = (0..reg.width()).filter(is_idle).map(|at| (block, Part::new(at, 1).of(reg)));
                self.body.idle_live_ins.extend(idle);
            }
        }
        if let Some(block) = self.body.blocks.last_mut() {
            block.live_ins.end = self.body.live_ins.len();
        }
    }

    /// Turns the numbers of blocks into positions, and infers the lists of successors that were left out.
    pub(super) fn finish_blocks(&mut self) {
        let lines = self.body.lines;
        self.end_block(self.body.instructions.last().map_or(lines, |inst| inst.written_opcode.text(lines)));
        let (body, numbers) = (&mut self.body, &mut self.block_numbers);
        let count = body.blocks.len();
        let mut position = |number: u32| {
            *numbers.entry(number).or_insert_with(|| {
                body.missing_blocks.push(number);
                (count + body.missing_blocks.len() - 1) as u32
            })
        };
        body.successors.iter_mut().for_each(|block| block.0 = position(block.0));
        for operand in &mut body.operands {
            if let Some(mut symbol) = operand.value.symbol().filter(|symbol| symbol.kind == SymbolKind::Label) {
                symbol.id = position(symbol.id);
                operand.value = Value::from_symbol(symbol).marked_like(operand.value);
            }
        }
        let mut listed_by = Vec::new();
        let has_lists = body.blocks.iter().any(|block| block.successors.is_some());
        for block in 0..count {
            if body.blocks[block].successors.is_some() {
                continue;
            }
            listed_by.resize(count, usize::MAX);
            let (start, mut falls_through) = (body.successors.len(), true);
            let mut found = Vec::new();
            for index in body.instruction_range(block) {
                let inst = &body.instructions[index];
                if !matches!(inst.opcode, Opcode::Phi | Opcode::Meta) {
                    found.extend(body.operands[body.operand_range(index)].iter().filter_map(|operand| operand.block()));
                    falls_through &=
                        inst.opcode.flags().falls_through() && !opcodes::is_barrier(inst.written_opcode.text(lines));
                }
            }
            if body.instructions[body.instruction_range(block)]
                .last()
                .is_some_and(|inst| inst.opcode == Opcode::Unknown)
            {
                // It may be a return. The next block's PHI tells, and so does a file that lists other blocks' edges.
                falls_through &= phi_names(body, block + 1, block).unwrap_or(!has_lists);
            }
            found.extend(falls_through.then_some(Block(block as u32 + 1)));
            found.retain(|to| listed_by.get_mut(to.index()).is_some_and(|by| std::mem::replace(by, block) != block));
            body.successors.append(&mut found);
            body.blocks[block].successors = Some(start..body.successors.len());
        }
    }
}

/// Whether `block`'s first PHI has a value for `from`, if there is such a PHI.
fn phi_names(body: &Body<'_>, block: usize, from: usize) -> Option<bool> {
    body.blocks.get(block)?;
    let phi = body.instruction_range(block).next().filter(|&first| body.instructions[first].opcode == Opcode::Phi)?;
    Some(body.operands[body.operand_range(phi)].iter().any(|operand| operand.block() == Some(Block(from as u32))))
}
