//! What all the texts of a definition have in common, which tells most pairs of definitions apart without a walk.
//!
//! Each form of one would otherwise be held against each of the other, and a compound gives dozens.

use super::reading::Template;
use super::set::Name;
use crate::descriptor::{Layout, OperandInfo, Piece};
use crate::text::follow::{Bytes, blank};
use crate::{Accepts, Arch, Definition, Style, Value};

/// What a text may have at some place.
#[derive(Clone, Copy)]
struct Start {
    bytes: u128,
    /// A bit for each file or view of which it may be a register.
    files: u64,
}

impl Start {
    const NONE: Self = Self { bytes: 0, files: 0 };
    const ANY: Self = Self { bytes: !0, files: !0 };
    const NUMBER: u128 = Bytes::of("0123456789(+-~!%:").0;

    #[inline]
    const fn of(template: &Template, info: &OperandInfo) -> Self {
        let mut start = Self::NONE;
        if blank(template.form, info, None).is_some() || info.ty.is_nil() {
            return Self::ANY;
        }
        match info.ty.style {
            Style::Names(names) => each!((number, name) in names => {
                let is_taken = super::values::covers(info, Value::from_int(*number));
                start.bytes |= if is_taken { Bytes::NONE.with_first(name.trim_ascii()).0 } else { 0 };
            }),
            Style::Plain | Style::Hex => each!(choice in info.ty.choices => {
                match choice.accepts {
                    Accepts::Integers => start.bytes |= Self::NUMBER,
                    Accepts::Registers => start.files |= 1 << (choice.reg_at(0).named_in() % 64),
                    _ => return Self::ANY,
                }
            }),
            _ => return Self::ANY,
        }
        start
    }
}

#[derive(Clone, Copy)]
pub(super) struct Outline {
    /// What comes first, and what follows each of the first commas.
    starts: [Start; 3],
    /// The bytes that it may print, and those without which it reads nothing.
    prints: u128,
    needs: u128,
    /// Whether no text starts with a mnemonic.
    is_free: bool,
}

impl Outline {
    const EMPTY: Self = Self { starts: [Start::NONE; 3], prints: 0, needs: !0, is_free: true };

    #[inline]
    const fn of(arch: &Arch, template: &Template) -> Self {
        const ALWAYS: u128 = Bytes::WORD.union(Bytes::of(" ,-")).0;
        // The name of a register may then have any mark.
        let is_odd = arch.register_names.is_odd;
        let is_free = matches!(Layout::of(template.pieces), Layout::Free);
        let mut outline = Self { starts: [Start::ANY; 3], prints: if is_odd { !0 } else { ALWAYS }, needs: 0, is_free };
        // Once a comma may or may not be there, those after it cannot be counted.
        let (mut commas, mut is_start, mut group_end) = (0, true, 0);
        let mut is_lost =
            is_odd || arch.notation.loose_commas || matches!(Layout::of(template.pieces), Layout::Joined(_));
        each!(at, piece in template.pieces => {
            let text = match (*piece, piece.operand(template.form)) {
                (Piece::Text(text), _) => text,
                (Piece::Mnemonic, _) => template.mnemonic,
                (Piece::Group { len, .. }, _) => {
                    is_start = false;
                    group_end = if at < group_end { group_end } else { at + 1 + len as usize };
                    continue;
                }
                (_, Some(index)) => {
                    let info = &template.form.operands[index];
                    if is_start && !is_lost && commas < outline.starts.len() {
                        outline.starts[commas] = Start::of(template, info);
                    }
                    let mut own = if matches!(info.ty.style, Style::Mask(_)) { Bytes::of("{}") } else { Bytes::NONE };
                    if let Style::Names(names) = info.ty.style {
                        each!((_, name) in names => { own.0 |= Bytes::of(name).0; });
                    }
                    (outline.prints, is_start) = (outline.prints | own.0, false);
                    is_lost |= info.variadic || info.ty.is_list() || own.has(b',');
                    continue;
                }
                _ => continue,
            };
            each!(byte in text.as_bytes() => {
                let bit = Bytes::bit(*byte);
                (outline.prints, outline.needs) = (outline.prints | bit, outline.needs | if at < group_end { 0 } else { bit });
                if is_start && !is_lost && *byte > b' ' && commas < outline.starts.len() {
                    outline.starts[commas] = Start { bytes: bit, files: 0 };
                }
                is_start = *byte == b',' || is_start && *byte <= b' ';
                (commas, is_lost) = (commas + (*byte == b',') as usize, is_lost || *byte == b',' && at < group_end);
            });
        });
        outline.needs &= !ALWAYS;
        outline
    }

    #[inline]
    const fn of_definition(arch: &Arch, definition: &'static Definition) -> Self {
        let (mut all, mut number) = (Self::EMPTY, 0);
        while let Some(name) = Name::of(definition, number) {
            each!(form in definition.forms => {
                let Some(template) = name.template(form) else { continue };
                let one = Self::of(arch, &template);
                (all.prints, all.needs) = (all.prints | one.prints, all.needs & one.needs);
                all.is_free &= one.is_free;
                each!(at, start in &one.starts => {
                    all.starts[at] = Start { bytes: all.starts[at].bytes | start.bytes, files: all.starts[at].files | start.files };
                });
            });
            number += 1;
        }
        all
    }

    /// Whether this may read a text of `printer`, from its first byte.
    #[inline]
    pub const fn may_read_whole(&self, arch: &Arch, printer: &Self) -> bool {
        self.needs & !printer.prints == 0 && (!self.is_free || !printer.is_free || self.may_read(arch, printer))
    }

    /// Whether this may read a text of `printer`, where both start after a mnemonic or both without one.
    #[inline]
    pub const fn may_read(&self, arch: &Arch, printer: &Self) -> bool {
        let firsts = if arch.notation.parse_register.is_none() { arch.register_names.firsts.0 } else { !0 };
        each!(at, a in &self.starts => {
            let b = &printer.starts[at];
            let may_spell = a.files != 0 && b.bytes & firsts != 0 || b.files != 0 && a.bytes & firsts != 0;
            if a.bytes & b.bytes == 0 && a.files & b.files == 0 && !may_spell {
                return false;
            }
        });
        self.needs & !printer.prints == 0
    }
}

/// The outlines of the definitions of a set, each worked out when it is first needed.
pub(super) struct Outlines([(usize, Outline); 256]);

impl Outlines {
    pub const NONE: Self = Self([(usize::MAX, Outline::EMPTY); 256]);

    #[inline]
    pub const fn get(&mut self, arch: &Arch, all: &[&'static Definition], at: usize) -> Outline {
        let slot = &mut self.0[at % 256];
        if slot.0 != at {
            *slot = (at, Outline::of_definition(arch, all[at]));
        }
        slot.1
    }
}
