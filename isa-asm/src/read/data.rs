//! The directives that write numbers and strings.

use std::ops::Range;

use base64::Engine;
use isa_core::ByteOrder;

use super::Reader;
use crate::text::fault::{Fault, quote};
use crate::text::lex;
use crate::text::number::{self, Float, Width, encode_integer};
use crate::unit::{Check, Item, Word};
use crate::{limits, rules};

/// What the suffix of `.dc`, `.dcb` or `.ds` stands for.
#[derive(Clone, Copy)]
enum Element {
    Integer(u8),
    Float(Float),
}

impl Reader<'_> {
    /// Handles `name` if it is one of these directives.
    pub(super) fn data_directive(&mut self, name: &str, operands: &str, here: bool) -> Option<Result<(), Fault>> {
        let width = match name {
            ".byte" => Width::Bytes(1),
            ".2byte" | ".short" | ".value" | ".half" | ".hword" => Width::Bytes(2),
            ".4byte" | ".long" | ".int" => Width::Bytes(4),
            ".8byte" | ".quad" | ".dword" => Width::Bytes(8),
            ".word" => Width::Bytes(self.unit.conventions.word_bytes?.clamp(1, 8)),
            ".uleb128" => Width::Uleb,
            ".sleb128" => Width::Sleb,
            _ => return self.other_data(name, operands, here),
        };
        let written = lex::split_list(operands).try_for_each(|operand| self.integer(operand, width, here));
        let needs_words = self.unit.conventions.word_bytes.is_none() && matches!(name, ".half" | ".hword" | ".dword");
        Some(if needs_words {
            written.and(Err(Fault::unportable(format!("`{name}` on this architecture"))))
        } else {
            written
        })
    }

    fn other_data(&mut self, name: &str, operands: &str, here: bool) -> Option<Result<(), Fault>> {
        let mut list = lex::split_list(operands);
        Some(match name {
            ".ascii" | ".asciz" | ".string" => list.try_for_each(|operand| self.string(operand, name != ".ascii")),
            ".float" | ".single" => list.try_for_each(|operand| self.float(operand, Float::SINGLE)),
            ".double" => list.try_for_each(|operand| self.float(operand, Float::DOUBLE)),
            ".octa" => list.try_for_each(|operand| self.octa(operand)),
            ".base64" => list.try_for_each(|operand| self.base64(operand)),
            _ => return self.sized_data(name.strip_prefix(".d")?, operands, here),
        })
    }

    /// `.dc` for a list, `.dcb` for a repeated value and `.ds` for zeros, without their `.d`.
    fn sized_data(&mut self, name: &str, operands: &str, here: bool) -> Option<Result<(), Fault>> {
        let (kind, suffix) = name.split_once('.').unwrap_or((name, "w"));
        let element = match (kind, suffix) {
            (_, "b") => Element::Integer(1),
            (_, "w") => Element::Integer(2),
            (_, "l") => Element::Integer(4),
            (_, "s") => Element::Float(Float::SINGLE),
            (_, "d") => Element::Float(Float::DOUBLE),
            ("c", "a") => Element::Integer((self.unit.object_rules?.address_bytes)(&self.target())),
            ("s", "p" | "x") => Element::Integer(12),
            _ => return None,
        };
        let (Element::Integer(size) | Element::Float(Float { bytes: size, .. })) = element;
        Some(match kind {
            "c" => lex::split_list(operands).try_for_each(|operand| self.element(operand, element, here)),
            "cb" => lex::operands(operands).and_then(|[count, value]| self.repeat_element(count, value, element)),
            "s" => {
                self.repeat_count(operands).and_then(|count| self.repeat_pattern(count, vec![0; size.into()].into()))
            }
            _ => return None,
        })
    }

    fn element(&mut self, operand: &str, element: Element, here: bool) -> Result<(), Fault> {
        match element {
            Element::Integer(size) => self.integer(operand, Width::Bytes(size), here),
            Element::Float(format) => self.float(operand, format),
        }
    }

    fn repeat_element(&mut self, count: &str, value: &str, element: Element) -> Result<(), Fault> {
        let (count, order) = (self.count(count)?, self.unit.byte_order());
        let (number, size) = match element {
            Element::Float(format) => (Some(parse_float(value, format)? as i64), format.bytes),
            Element::Integer(size) => (self.constant_or_later(value)?, size),
        };
        let Some(number) = number else {
            self.charge(usize::try_from(count).unwrap_or(usize::MAX).saturating_mul(size_of::<Item>()))?;
            return (0..count).try_for_each(|_| self.element(value, element, false));
        };
        let pattern = encode_integer(number, Width::Bytes(size), order).map_err(|fault| fault.at(value))?;
        self.repeat_pattern(count, pattern[..].into())
    }

    fn integer(&mut self, operand: &str, width: Width, mentions_here: bool) -> Result<(), Fault> {
        if mentions_here {
            self.mark_here()?;
        }
        if operand.starts_with('%')
            && let Some(rules) = self.unit.object_rules
            && let Some((name, symbol)) =
                rules.word_specifiers.iter().find_map(|it| Some((it, operand.strip_prefix(it)?)))
        {
            if width != Width::Bytes(4) {
                return Err(
                    Fault::error(rules::RELOCATION, format!("`{name}` is only for data of 4 bytes")).at(operand)
                );
            }
            self.check_later(symbol, Check::Relocatable)?;
            return self
                .omit(4, Fault::error(rules::UNDEFINED_SYMBOL, "only a linker can give this a value").at(operand));
        }
        if let Some(value) = self.constant_or_later(operand)? {
            let bytes = encode_integer(value, width, self.unit.byte_order()).map_err(|fault| fault.at(operand))?;
            return self.bytes(&bytes);
        }
        self.rank_section();
        self.expect_contents().map_err(|fault| fault.at(operand))?;
        self.push(Item::Integer(self.expression(operand), width))
    }

    pub(super) fn bytes(&mut self, bytes: &[u8]) -> Result<(), Fault> {
        self.rank_section();
        if self.section().is_zeroed() && bytes.iter().any(|byte| *byte != 0) {
            self.expect_contents()?;
        }
        let (start, unit) = (self.unit.data.len(), &mut self.unit);
        if bytes.len() > limits::FILE_BYTES - start {
            return Err(Fault::limit(format!("the data is past the limit of {} bytes", limits::FILE_BYTES)));
        }
        unit.data.try_reserve(bytes.len()).map_err(Fault::out_of_memory)?;
        unit.data.extend_from_slice(bytes);
        let end = unit.data.len() as u32;
        match unit.items.last_mut() {
            Some((before, Item::Bytes(range))) if *before as usize == unit.statements.len() => range.end = end,
            _ => self.push(Item::Bytes(start as u32..end))?,
        }
        if self.section().is_code() || self.section().has_instructions { self.word(start as u32..end) } else { Ok(()) }
    }

    /// Notes where data among code was written.
    fn word(&mut self, bytes: Range<u32>) -> Result<(), Fault> {
        let (span, mode, unit) = (self.statement, self.mode, &mut self.unit);
        let continues_item = matches!(unit.items.last(), Some((_, Item::Bytes(all))) if all.start < bytes.start);
        match unit.words.last_mut() {
            Some(last) if continues_item && last.span == span && !last.is_instruction => last.bytes.end = bytes.end,
            _ => {
                unit.words.try_reserve(1).map_err(Fault::out_of_memory)?;
                unit.words.push(Word { bytes, span, mode, is_instruction: false });
            }
        }
        Ok(())
    }

    /// Writes a number that is given low byte first.
    fn number(&mut self, bytes: &mut [u8]) -> Result<(), Fault> {
        if self.unit.byte_order() == ByteOrder::Big {
            bytes.reverse();
        }
        self.bytes(bytes)
    }

    fn string(&mut self, operand: &str, terminated: bool) -> Result<(), Fault> {
        let mut bytes = Vec::new();
        if let Some(escape) = lex::unescape(operand, &mut bytes)? {
            self.report(Fault::unportable(format!("the escape `\\{escape}`")).at(escape))?;
        } else if terminated && lex::quoted_len(operand.as_bytes()) < operand.len() {
            self.report(Fault::unportable("strings without a comma between them here").at(operand))?;
        }
        bytes.extend(terminated.then_some(0));
        self.bytes(&bytes)
    }

    fn base64(&mut self, operand: &str) -> Result<(), Fault> {
        let bytes =
            base64::prelude::BASE64_STANDARD.decode(lex::string(operand)?).ok().filter(|bytes| !bytes.is_empty());
        self.bytes(&bytes.ok_or_else(|| Fault::syntax("expected groups of four Base64 digits").at(operand))?)
    }

    fn float(&mut self, operand: &str, format: Float) -> Result<(), Fault> {
        self.number(&mut parse_float(operand, format)?.to_le_bytes()[..format.bytes.into()])
    }

    fn octa(&mut self, operand: &str) -> Result<(), Fault> {
        if let Some(wide) = number::literal(operand) {
            return self.number(&mut wide.to_le_bytes());
        }
        self.number(&mut i128::from(self.constant(operand)?).to_le_bytes())?;
        Err(Fault::unportable("anything but a plain number in `.octa`").at(operand))
    }
}

fn parse_float(operand: &str, format: Float) -> Result<u64, Fault> {
    format
        .parse(operand)
        .ok_or_else(|| Fault::syntax(format!("{} is no floating-point number", quote(operand))).at(operand))
}
