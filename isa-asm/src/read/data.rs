//! The directives that write data or padding.

use super::Reader;
use crate::data::{Width, encode_integer};
use crate::diagnostic::Fault;
use crate::program::{Align, Expression, Fill, Item, Origin};
use crate::{lex, limits};

/// No output could hold a larger alignment's padding.
const MOST_ALIGNMENT_LOG2: u64 = 30;

impl Reader<'_> {
    /// Handles `name` if it is one of these directives.
    pub(super) fn data_directive(&mut self, name: &str, operands: &str, here: bool) -> Option<Result<(), Fault>> {
        let width = match name {
            ".byte" => Width::Bytes(1),
            ".2byte" | ".short" | ".half" | ".hword" => Width::Bytes(2),
            ".4byte" | ".long" | ".int" => Width::Bytes(4),
            ".8byte" | ".quad" | ".dword" => Width::Bytes(8),
            ".word" => Width::Bytes(self.conventions.word_bytes?.clamp(1, 8)),
            ".uleb128" => Width::Uleb,
            ".sleb128" => Width::Sleb,
            _ => return self.other_data(name, operands),
        };
        Some(lex::split_list(operands).try_for_each(|operand| self.integer(operand, width, here)))
    }

    fn other_data(&mut self, name: &str, operands: &str) -> Option<Result<(), Fault>> {
        let mut list = lex::split_list(operands);
        Some(match name {
            ".p2align" => self.align(operands, true, 1),
            ".p2alignw" => self.align(operands, true, 2),
            ".p2alignl" => self.align(operands, true, 4),
            ".balign" => self.align(operands, false, 1),
            ".balignw" => self.align(operands, false, 2),
            ".balignl" => self.align(operands, false, 4),
            ".align" => self.align(operands, self.conventions.align_is_log2, 1),
            ".ascii" | ".asciz" | ".string" => list.try_for_each(|operand| self.string(operand, name != ".ascii")),
            ".float" | ".single" => list.try_for_each(|operand| self.float(operand, true)),
            ".double" => list.try_for_each(|operand| self.float(operand, false)),
            ".octa" => list.try_for_each(|operand| self.octa(operand)),
            ".zero" | ".space" | ".skip" => {
                lex::operands(operands).and_then(|[count, value]| self.fill(count, 1, value))
            }
            ".fill" => lex::operands(operands).and_then(|[count, size, value]| {
                match if size.is_empty() { 1 } else { self.count(size)? } {
                    0 => Ok(()),
                    size @ 1..=8 => self.fill(count, size as u8, value),
                    _ => Err(Fault::syntax("the size must be at most 8").at(size)),
                }
            }),
            ".org" => lex::operands(operands).and_then(|[offset, value]| self.origin(offset, value)),
            ".base64" => list.try_for_each(|operand| self.bytes(&lex::base64(operand)?)),
            ".incbin" => self.binary_file(operands),
            _ => return None,
        })
    }

    /// The value of an expression, or `None` if it has to wait for later symbols or the layout.
    fn constant_or_later(&self, text: &str) -> Result<Option<i64>, Fault> {
        self.program.symbols.constant_or_later(&self.program.sources, text)
    }

    fn expression(&self, text: &str) -> Expression {
        Expression { span: self.part(text), epoch: self.program.symbols.epoch() }
    }

    fn integer(&mut self, operand: &str, width: Width, mentions_here: bool) -> Result<(), Fault> {
        if mentions_here {
            self.mark_here();
        }
        if let Some(value) = self.constant_or_later(operand)? {
            let bytes = encode_integer(value, width, self.program.byte_order()).map_err(|fault| fault.at(operand))?;
            return self.bytes(&bytes);
        }
        self.push(Item::Integer(self.expression(operand), width));
        match width {
            Width::Bytes(size) => self.position.advance(size.into()),
            Width::Uleb | Width::Sleb => self.position.lose_count(),
        }
        Ok(())
    }

    pub(super) fn bytes(&mut self, bytes: &[u8]) -> Result<(), Fault> {
        let (start, program) = (self.program.data.len(), &mut self.program);
        if bytes.len() > limits::FILE_BYTES - start {
            return Err(Fault::limit(format!("the data is past the limit of {} bytes", limits::FILE_BYTES)));
        }
        program.data.extend_from_slice(bytes);
        let end = program.data.len();
        match program.items.last_mut() {
            Some((before, Item::Bytes(range))) if *before as usize == program.statements.len() => range.end = end,
            _ => self.push(Item::Bytes(start..end)),
        }
        self.position.advance(bytes.len() as u64);
        Ok(())
    }

    /// Writes a number that is given low byte first.
    fn number(&mut self, bytes: &mut [u8]) -> Result<(), Fault> {
        if self.program.byte_order() == isa_core::ByteOrder::Big {
            bytes.reverse();
        }
        self.bytes(bytes)
    }

    fn string(&mut self, operand: &str, terminated: bool) -> Result<(), Fault> {
        let mut bytes = Vec::new();
        lex::unescape(operand, &mut bytes)?;
        bytes.extend(terminated.then_some(0));
        self.bytes(&bytes)
    }

    fn float(&mut self, operand: &str, single: bool) -> Result<(), Fault> {
        let (Ok(narrow), Ok(wide)) = (operand.parse::<f32>(), operand.parse::<f64>()) else {
            return Err(Fault::syntax("expected a decimal floating-point number").at(operand));
        };
        if single { self.number(&mut narrow.to_le_bytes()) } else { self.number(&mut wide.to_le_bytes()) }
    }

    fn octa(&mut self, operand: &str) -> Result<(), Fault> {
        let wide = match operand.strip_prefix("0x").or_else(|| operand.strip_prefix("0X")) {
            Some(digits) => u128::from_str_radix(digits, 16).ok(),
            None => operand.parse().ok().filter(|_| !operand.starts_with('0')),
        };
        match wide {
            Some(wide) => self.number(&mut wide.to_le_bytes()),
            None => self.number(&mut i128::from(self.constant(operand)?).to_le_bytes()),
        }
    }

    /// The bytes of a fill value, which is 0 if it is left out.
    fn pattern(&self, value: &str, size: u8) -> Result<Box<[u8]>, Fault> {
        let number = if value.is_empty() { 0 } else { self.constant(value)? };
        let bytes = encode_integer(number, Width::Bytes(size), self.program.byte_order());
        Ok(bytes.map_err(|fault| fault.at(value))?[..].into())
    }

    pub(super) fn fill(&mut self, count: &str, size: u8, value: &str) -> Result<(), Fault> {
        let pattern = self.pattern(value, size)?;
        match self.constant_or_later(count)? {
            Some(_) => self.position.advance(self.count(count)?.saturating_mul(size.into())),
            None => self.position.lose_count(),
        }
        self.push(Item::Fill(Box::new(Fill { count: self.expression(count), pattern })));
        Ok(())
    }

    pub(super) fn origin(&mut self, offset: &str, value: &str) -> Result<(), Fault> {
        self.constant_or_later(offset)?;
        let byte = self.pattern(value, 1)?[0];
        self.mark_here();
        let here = self.program.symbols.epoch() - 1;
        let offset = Expression { epoch: here, ..self.expression(offset) };
        self.push(Item::Origin(Box::new(Origin { offset, here, byte })));
        self.position.lose_count();
        Ok(())
    }

    pub(super) fn align(&mut self, operands: &str, is_log2: bool, size: u8) -> Result<(), Fault> {
        let [amount, value, most] = lex::operands(operands)?;
        let log2 = match self.count(amount)? {
            log2 if is_log2 => log2,
            bytes if bytes.max(1).is_power_of_two() => bytes.max(1).ilog2().into(),
            _ => return Err(Fault::syntax("the alignment must be a power of two").at(amount)),
        };
        if log2 > MOST_ALIGNMENT_LOG2 {
            return Err(Fault::syntax(format!("the alignment must be at most 2^{MOST_ALIGNMENT_LOG2}")).at(amount));
        }
        let in_code = self.program.sections[self.sections.current].code;
        let pattern = if value.is_empty() && in_code { None } else { Some(self.pattern(value, size)?) };
        let most = if most.is_empty() { u32::MAX } else { u32::try_from(self.count(most)?).unwrap_or(u32::MAX) };
        self.push(Item::Align(Box::new(Align { log2: log2 as u8, most, pattern, target: self.target })));
        self.position.lose_count();
        Ok(())
    }

    fn binary_file(&mut self, operands: &str) -> Result<(), Fault> {
        let [name, skip, count] = lex::operands(operands)?;
        let (_, bytes) = self.load(name)?;
        let size = |text: &str| Ok::<_, Fault>(usize::try_from(self.count(text)?).unwrap_or(usize::MAX));
        let rest = bytes.get(if skip.is_empty() { 0 } else { size(skip)? }..);
        let part = match rest {
            Some(rest) if !count.is_empty() => rest.get(..size(count)?),
            rest => rest,
        };
        self.bytes(part.ok_or_else(|| Fault::syntax(format!("the file has only {} bytes", bytes.len())))?)
    }
}
