//! Which physical registers hold a value throughout a function, although no list of live-ins has them.

use std::cell::OnceCell;

use isa_core::function::{MachineOperand, OperandFlags};
use isa_core::{Flags, Reg};

use super::{Body, Reader};
use crate::Source;
use crate::text::header::Header;
use crate::text::operand::Table;
use crate::text::yaml;

/// What the text says of a function's frame.
#[derive(Default)]
pub(crate) struct Frame {
    /// The registers that it says are reserved.
    reserved: Vec<Reg>,
    /// Whether the dialect's frame registers may be reserved too.
    pub may_have_pointers: bool,
    /// The same for its spill registers.
    pub may_have_spills: bool,
    /// Whether the prologue is in place.
    pub has_prologue: bool,
    /// The registers that the prologue saves. A log does not list them.
    saved: Option<Vec<Reg>>,
    /// Those that the function must preserve, if they are not the usual ones.
    callee_saved: Option<Vec<Reg>>,
    pub adjusts_stack: bool,
    usage: OnceCell<Usage>,
}

/// The distinct physical registers that are renamable somewhere, and those that a call writes.
struct Usage {
    renamable: Vec<Reg>,
    links: Vec<Reg>,
}

impl Usage {
    fn of(body: &Body<'_>) -> Self {
        fn with<'a>(flag: OperandFlags, operands: impl Iterator<Item = &'a MachineOperand>) -> Vec<Reg> {
            let registers = operands.filter(|operand| operand.is(flag)).filter_map(MachineOperand::reg);
            let mut all: Vec<Reg> = registers.filter(|reg| !reg.is_virtual()).collect();
            all.sort_unstable();
            all.dedup();
            all
        }
        let calls = body.instructions.iter().enumerate().filter(|(_, inst)| inst.opcode.flags().contains(Flags::CALL));
        let of_calls = calls.flat_map(|(index, _)| &body.operands[body.operand_range(index)]);
        Self {
            renamable: with(OperandFlags::RENAMABLE, body.operands.iter()),
            links: with(OperandFlags::DEF, of_calls),
        }
    }
}

impl Frame {
    pub fn is_always_live(&self, reg: Reg, body: &Body<'_>) -> bool {
        let among = |registers: &[Reg]| registers.iter().any(|other| other.overlaps(reg));
        let usage = || self.usage.get_or_init(|| Usage::of(body));
        let at_entry = || body.blocks.first().is_some_and(|entry| among(&body.live_ins[entry.live_ins.clone()]));
        let usual = body.dialect.masks().first().map_or(&[][..], |mask| mask.preserved);
        let is_left_alone = || match &self.saved {
            Some(saved) => !among(saved),
            // What a prologue saves is live into the entry, unless it is reserved.
            None => !at_entry() && !among(&usage().renamable) && !among(&usage().links),
        };
        let may_be_reserved = || {
            self.may_have_spills && among(body.dialect.spill_registers()) && !at_entry()
                || self.may_have_pointers && among(body.dialect.frame_registers())
        };
        among(&self.reserved)
            || may_be_reserved() && !among(&usage().renamable)
            || self.has_prologue && among(self.callee_saved.as_deref().unwrap_or(usual)) && is_left_alone()
    }
}

impl<'a> Reader<'a> {
    /// Reads what the header says of the frame: its objects, and the registers that it saves and reserves.
    pub(super) fn frame(&mut self, header: &Header<'a>, source: &Source<'a, '_>) {
        let (mut frame, mut saved) = (Frame::default(), Vec::new());
        let mut objects = self.objects.take().unwrap_or_default();
        objects.clear();
        for &(table, text) in &header.tables {
            for (key, value) in yaml::scalars(text) {
                match key {
                    "id" => objects.extend(self.yaml_number(value).map(|id| (table, id))),
                    "type" => frame.may_have_pointers |= value == "variable-sized",
                    "alignment" => {
                        frame.may_have_pointers |= table == Table::Stack && value.parse().is_ok_and(|it: u64| it > 16)
                    }
                    "callee-saved-register" => saved.extend(self.yaml_register(value)),
                    _ => {}
                }
            }
        }
        self.objects = Some(objects);
        frame.has_prologue = !saved.is_empty();
        frame.saved = Some(saved);
        for (key, _) in yaml::scalars(header.frame_info).filter(|(_, value)| *value == "true") {
            frame.may_have_pointers |= key == "isFrameAddressTaken";
            frame.has_prologue |= key == "isCalleeSavedInfoValid";
            frame.adjusts_stack |= key == "adjustsStack";
        }
        frame.may_have_pointers |= source.attribute("frame-pointer").is_some_and(|kept| kept != "none");
        frame.callee_saved = (header.callee_saved)
            .map(|list| yaml::scalars(list).filter_map(|(_, value)| self.yaml_register(value)).collect());
        for (key, value) in yaml::scalars(header.target_info.unwrap_or_default()) {
            if self.dialect.reserves(key) {
                frame.reserved.extend(self.yaml_register(value));
            }
        }
        self.body.frame = frame;
    }

    fn yaml_register(&mut self, text: &'a str) -> Option<Reg> {
        let (reg, _, is_placeholder) = self.physical(text.strip_prefix('$')?)?;
        (!is_placeholder).then_some(reg)
    }

    /// Notes that a frame is set up, which a register that the prologue writes may point to.
    pub(super) fn saw_frame_setup(&mut self, first_operand: usize) {
        let results = self.body.operands[first_operand..].iter().filter(|operand| operand.is(OperandFlags::DEF));
        let (frame, pointers) = (&mut self.body.frame, self.dialect.frame_registers());
        let mut written = results.filter_map(MachineOperand::reg);
        frame.may_have_pointers |= written.any(|reg| pointers.iter().any(|pointer| pointer.overlaps(reg)));
        frame.has_prologue |= self.margin.is_some();
    }
}
