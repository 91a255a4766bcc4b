//! One instruction, from its line to its place in the body.

use isa_core::function::{self, MachineOperand, Opcode, OperandFlags};
use isa_core::{Flags, rules};

use super::Reader;
use super::body::{Instruction, Mask, Span};
use super::opcodes::{self, Meaning};
use crate::diagnostic::UNSUPPORTED_OPCODE;
use crate::limits;
use crate::text::line::Statement;
use crate::text::operand::{Kind, Written};

/// An operand as MIR gives it.
#[derive(Clone, Copy)]
pub(super) struct Given<'a> {
    pub operand: MachineOperand,
    pub text: &'a str,
    /// Its position on the line, which is what a tie names.
    pub written: u16,
    /// Its position in the instruction, once it has one.
    pub place: Option<u16>,
}

impl<'a> Reader<'a> {
    pub(super) fn instruction(&mut self, statement: &Statement<'a>, written: &[Written<'a>]) {
        let name = statement.opcode;
        if written.len() > limits::OPERANDS {
            self.excess = Some((name, "the number of operands", limits::OPERANDS));
        } else if name.len() > limits::NAME_BYTES {
            self.excess = Some((name, "an opcode's name", limits::NAME_BYTES));
        }
        if self.excess.is_some() {
            return;
        }
        self.current = Some(self.body.instructions.len());
        let meaning = *self.opcodes.entry(name).or_insert_with(|| {
            opcodes::meaning(name, self.dialect, &self.target, &mut self.candidates, &mut self.signatures)
        });
        let first_operand = self.body.operands.len();
        let (mask, is_sound) = self.gather(meaning, written);
        let opcode = match meaning {
            Meaning::Unsupported => {
                self.unsupported += 1;
                self.note(&UNSUPPORTED_OPCODE, name, format_args!("{name} is not modelled, so it is not verified"));
                None
            }
            Meaning::Mistake => {
                self.note(&rules::KNOWN_OPCODE, name, format_args!("there is no opcode `{name}`"));
                None
            }
            _ if !is_sound => {
                // It may have been a branch, or have defined a register.
                self.body.is_whole = false;
                None
            }
            Meaning::Generic(Opcode::Copy) => {
                self.typed_copy();
                Some(Opcode::Copy)
            }
            Meaning::Generic(opcode) => Some(opcode),
            Meaning::Target(start, end) => {
                let all = std::mem::take(&mut self.candidates);
                let descriptor = self.shape(&all[start as usize..end as usize], name);
                self.candidates = all;
                descriptor.map(Opcode::Target)
            }
            Meaning::Derived(at) => {
                let all = std::mem::take(&mut self.signatures);
                let signature = &all[at as usize];
                let opcode = self.derived(signature, name).then_some(Opcode::Derived(signature.real));
                self.signatures = all;
                opcode
            }
        };
        self.place_rest(first_operand, !matches!(opcode, Some(Opcode::Target(_))));
        let access = |annotated, flag| if annotated { flag } else { Flags::NONE };
        self.body.instructions.push(Instruction {
            opcode: opcode.unwrap_or(Opcode::Unknown),
            written_opcode: Span::of(name, self.body.lines),
            first_operand: first_operand as u32,
            mask,
            memory: access(statement.loads, Flags::LOAD).union(access(statement.stores, Flags::STORE)),
            bundled: self.in_bundle,
        });
        if statement.frame_setup {
            self.saw_frame_setup(first_operand);
        }
        self.current = None;
        if statement.opens_bundle {
            self.bundle(true, name);
        }
        if statement.closes_bundle {
            self.bundle(false, name);
        }
    }

    /// In a `COPY`, a register's GlobalISel type counts in place of its class.
    fn typed_copy(&mut self) {
        let [to, from] = &mut self.given[..] else { return };
        let ty = |given: &Given<'_>| {
            let reg =
                given.operand.reg().filter(|reg| reg.is_virtual() && !given.operand.is(OperandFlags::SUBREGISTER))?;
            self.body.virtuals.ty(reg.index())
        };
        match (ty(to), ty(from)) {
            (Some((ours, bits)), Some((theirs, _))) => {
                (to.operand.bits, from.operand.bits) = (bits, bits);
                let at = from.text;
                if !ours.split_ascii_whitespace().eq(theirs.split_ascii_whitespace()) {
                    self.note(
                        &function::rules::COPY_SIZE,
                        at,
                        format_args!("COPY: the types {ours} and {theirs} differ"),
                    );
                }
            }
            (Some((_, bits @ 1..)), None) => to.operand.bits = bits,
            (None, Some((_, bits @ 1..))) => from.operand.bits = bits,
            _ => {}
        }
    }

    /// Fills `given`, explicit operands first. Returns the clobber mask, and whether every operand made sense.
    fn gather(&mut self, meaning: Meaning, written: &[Written<'a>]) -> (Option<Mask>, bool) {
        let takes_anything =
            matches!(meaning, Meaning::Unsupported | Meaning::Mistake | Meaning::Generic(Opcode::Meta));
        let (mut mask, mut is_sound, mut in_order) = (None, true, true);
        self.given.clear();
        for (position, written) in (0..).zip(written) {
            match written.kind {
                // A log spells the operands of inline assembly and of generic opcodes with bare words.
                Kind::Mask(name) if takes_anything && !self.dialect.masks().iter().any(|mask| mask.name == name) => {}
                Kind::Mask(_) | Kind::MaskList(_) => mask = self.mask(written),
                Kind::Other if takes_anything => {}
                Kind::Other => {
                    let message =
                        format_args!("expected a register, an integer or a symbol; MIR spells a float as its bits");
                    self.note(&rules::OPERAND_KIND, written.text, message);
                    is_sound = false;
                }
                _ => match self.operand(written) {
                    Some(operand) if operand.is(OperandFlags::IMPLICIT) && operand.value.is_absent() => {}
                    Some(operand) => {
                        in_order &=
                            operand.is(OperandFlags::IMPLICIT) || !self.given.last().is_some_and(Given::is_implicit);
                        self.given.push(Given { operand, text: written.text, written: position, place: None });
                    }
                    None => (is_sound, self.body.is_whole) = (false, false),
                },
            }
        }
        if !in_order {
            self.given.sort_by_key(Given::is_implicit);
        }
        (mask, is_sound)
    }

    /// Appends the operands that have no place yet, and makes ties name places. After a descriptor's own operands, only
    /// registers are left, and they count as implicit.
    fn place_rest(&mut self, first_operand: usize, as_written: bool) {
        let body = &mut self.body;
        for given in &mut self.given {
            if given.place.is_none() && (as_written || given.operand.reg().is_some()) {
                given.place = Some((body.operands.len() - first_operand) as u16);
                body.operands.push(if as_written { given.operand } else { given.operand.with(OperandFlags::IMPLICIT) });
                body.spans.push(Span::of(given.text, body.lines));
            }
        }
        for given in &self.given {
            if let (Some(result), Some(place)) = (given.operand.tied, given.place) {
                let nearby = self.given.get(usize::from(result)).filter(|other| other.written == result);
                let result = nearby.or_else(|| self.given.iter().find(|other| other.written == result));
                body.operands[first_operand + usize::from(place)].tied =
                    Some(result.and_then(|it| it.place).unwrap_or(u16::MAX));
            }
        }
    }
}

impl Given<'_> {
    pub fn is_implicit(&self) -> bool {
        self.operand.is(OperandFlags::IMPLICIT)
    }
}
