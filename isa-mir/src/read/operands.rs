//! What an operand's names refer to.

use isa_core::function::{Class, MachineOperand, OperandFlags, Part};
use isa_core::{Reg, Specifier, Symbol, SymbolKind, Value, function, rules};

use super::Reader;
use super::body::Mask;
use crate::limits;
use crate::text::line::{self, Line};
use crate::text::operand::{Kind, Name, Register, Table, Written};

impl<'a> Reader<'a> {
    /// The operand, unless it is nothing that an instruction of a machine takes or a note has been made of it.
    pub(super) fn operand(&mut self, written: &Written<'a>) -> Option<MachineOperand> {
        let (kind, id, addend) = match written.kind {
            Kind::Register(ref register) => return self.register(register, written),
            Kind::Integer(int) => return Some(MachineOperand::input(int)),
            Kind::Spelled(name) => {
                return self
                    .dialect
                    .immediate(name)
                    .or_else(|| self.unknown("immediate", name))
                    .map(MachineOperand::input);
            }
            Kind::SubRegister(name) => return self.part(name).map(MachineOperand::index),
            Kind::Mask(_) | Kind::MaskList(_) | Kind::Other => return None,
            Kind::Block(number) => (SymbolKind::Label, self.limited(number, written.text, "a block's number")?, 0),
            Kind::Symbol(name, addend) => {
                let next = self.symbols.len() as u32;
                (SymbolKind::External, *self.symbols.entry(name).or_insert(next), addend)
            }
            Kind::Entry(table, number, addend) => {
                self.limited(number, written.text, "an object's number")?;
                if self.objects.as_ref().is_some_and(|objects| !objects.contains(&(table, number))) {
                    self.note(
                        &function::rules::OBJECT_REFERENCE,
                        written.text,
                        format_args!("the function declares no such object"),
                    );
                }
                // Each table has its own range of ids, above those of named symbols.
                let (kind, range) = match table {
                    Table::Stack => (SymbolKind::FrameSlot, 0),
                    Table::FixedStack => (SymbolKind::FrameSlot, 1),
                    Table::Constants => (SymbolKind::External, 14),
                    Table::JumpTables => (SymbolKind::External, 15),
                };
                (kind, range * (limits::NUMBER + 1) + number, addend)
            }
        };
        let specifier = match written.target_flags.trim_ascii() {
            // LLVM has no name for the flag on the distance of AMDGPU's long branches.
            "" | "<unknown target flag>" => Specifier::NONE,
            flag => self.dialect.specifier(flag).or_else(|| self.unknown("target flag", flag))?,
        };
        Some(MachineOperand::input(Symbol::new(kind, id).with_specifier(specifier).with_addend(addend)))
    }

    fn register(&mut self, register: &Register<'a>, written: &Written<'a>) -> Option<MachineOperand> {
        let mut operand = MachineOperand::input(Value::ABSENT).with(written.flags);
        operand.tied = register.tied.map(|result| u16::try_from(result).unwrap_or(u16::MAX));
        let mut reg = match register.name {
            Name::None => return Some(operand),
            Name::Physical(name) => {
                let (reg, bits, is_placeholder) = self.known_physical(name, written.text)?;
                if is_placeholder && !operand.is(OperandFlags::DEF) {
                    operand.flags |= OperandFlags::UNDEF;
                }
                operand.bits = bits;
                reg
            }
            name => {
                let id = self.virtual_id(name, written.text)?;
                let class = self.virtual_class(id, register, written.text)?;
                operand.bits =
                    if class.is_none() { self.body.virtuals.ty(id).map_or(0, |(_, bits)| bits) } else { class.bits };
                class.virt(id)
            }
        };
        if !register.index.is_empty() {
            let part = self.part(register.index)?;
            if part == Part::new(0, reg.width()) {
                let message = format_args!("`{}` is not a part of this register, but all of it", register.index);
                self.note(&function::rules::SUBREGISTER_INDEX, written.text, message);
            }
            operand.flags |= OperandFlags::SUBREGISTER;
            let halves = if part.half.is_some() { 1 } else { 2 * u32::from(part.width) };
            let share = (u32::from(operand.bits) * halves).checked_div(2 * u32::from(reg.width())).unwrap_or(0);
            operand.bits = if part.bits == 0 { share as u16 } else { part.bits };
            reg = part.of(reg);
        }
        operand.value = reg.value();
        Some(operand)
    }

    fn virtual_id(&mut self, name: Name<'a>, at: &'a str) -> Option<u32> {
        if let Name::Numbered(number) = name {
            self.limited(number, at, "a virtual register's number")?;
        }
        Some(self.body.virtuals.id(name))
    }

    fn virtual_class(&mut self, id: u32, register: &Register<'a>, at: &'a str) -> Option<Class> {
        self.annotate(id, register);
        if self.body.virtuals.class(id).is_none() && !std::mem::replace(&mut self.has_all_classes, true) {
            self.find_classes();
        }
        let class = self.body.virtuals.class(id).copied();
        if class.is_none() && register.class.is_empty() {
            self.note(&rules::REGISTER_CLASS, at, format_args!("this register is never given a known class"));
        }
        class
    }

    fn annotate(&mut self, id: u32, register: &Register<'a>) {
        if !register.class.is_empty() {
            self.declare(id, register.class);
        }
        if !register.low_level_type.is_empty() {
            self.body.virtuals.set_type(id, register.low_level_type);
        }
    }

    /// A register may be read above the line that gives its class.
    fn find_classes(&mut self) {
        let (mut operands, notes) = (Vec::new(), self.notes.len());
        for text in self.body_lines() {
            if !matches!(line::line(text, &mut operands), Ok(Line::Instruction(_))) {
                continue;
            }
            for written in &operands {
                if let Kind::Register(register @ Register { name: Name::Numbered(_) | Name::Named(_), .. }) =
                    &written.kind
                    && let Some(id) = self.virtual_id(register.name, written.text)
                {
                    self.annotate(id, register);
                }
            }
        }
        // Each line makes its own notes when its turn comes.
        self.notes.truncate(notes);
    }

    pub(super) fn declare(&mut self, id: u32, name: &'a str) {
        match self.body.virtuals.class_name(id) {
            Some(before) if before == name => {}
            Some(before) => {
                self.note(&rules::REGISTER_CLASS, name, format_args!("the register already has the class `{before}`"))
            }
            None if name.len() > limits::NAME_BYTES => {
                _ = self.excess.get_or_insert((name, "a class's name", limits::NAME_BYTES))
            }
            None => {
                let class = *self.classes.entry(name).or_insert_with(|| {
                    let class = if name == "_" { Some(Class::NONE) } else { self.dialect.class(name, &self.target) };
                    class.map(|class| self.body.virtuals.add_class(name, class))
                });
                match class {
                    Some(class) => self.body.virtuals.set_class(id, class),
                    None => {
                        self.note(&rules::REGISTER_CLASS, name, format_args!("there is no register class `{name}`"))
                    }
                }
            }
        }
    }

    /// The register, its size, and whether the name is a placeholder.
    pub(super) fn physical(&self, name: &str) -> Option<(Reg, u16, bool)> {
        self.dialect.register(name, &self.target).map(|(reg, bits)| (reg, bits, self.dialect.is_placeholder(name)))
    }

    pub(super) fn known_physical(&mut self, name: &'a str, at: &'a str) -> Option<(Reg, u16, bool)> {
        let found = self.physical(name);
        if found.is_none() {
            self.note(&rules::REGISTER_CLASS, at, format_args!("there is no register `${name}`"));
        }
        found
    }

    fn part(&mut self, name: &'a str) -> Option<Part> {
        let part = self.dialect.part(name);
        if part.is_none() {
            self.note(
                &function::rules::SUBREGISTER_INDEX,
                name,
                format_args!("there is no sub-register index `{name}`"),
            );
        }
        part
    }

    /// Adds a clobber mask to the body's. A mask that cannot be told from a log's abridged list clobbers nothing.
    pub(super) fn mask(&mut self, written: &Written<'a>) -> Option<Mask> {
        let mut masks = self.dialect.masks().iter();
        let preserved = match written.kind {
            Kind::MaskList(list) => {
                let names = list.split([' ', ',']).filter_map(|word| word.strip_prefix('$'));
                let unlisted =
                    list.strip_suffix(" more...").and_then(|list| list.rsplit(' ').next()?.parse::<usize>().ok());
                if let Some(unlisted) = unlisted {
                    let count = names.count().saturating_add(unlisted);
                    masks.find(|mask| mask.llvm_count as usize == count)?.preserved.into()
                } else {
                    names.filter_map(|name| self.physical(name)).map(|(reg, ..)| reg).collect()
                }
            }
            _ => {
                let mask = masks.find(|mask| mask.name == written.text);
                mask.or_else(|| self.unknown("operand or clobber mask", written.text))?.preserved.into()
            }
        };
        self.body.masks.push(preserved);
        Mask::new(self.body.masks.len() as u32)
    }

    fn unknown<T>(&mut self, what: &str, name: &'a str) -> Option<T> {
        self.note(&rules::SYNTAX, name, format_args!("there is no {what} `{name}`"));
        None
    }
}
