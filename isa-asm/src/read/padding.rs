//! The directives that fill or align. What they write is never held in memory.

use isa_core::ByteOrder;

use super::Reader;
use crate::rules::ZEROED_SECTION;
use crate::text::fault::Fault;
use crate::text::lex;
use crate::text::number::{Width, encode_integer};
use crate::unit::{Contents, Gap, Item, Size};

const MOST_ALIGNMENT_LOG2: u32 = 31;
/// How much of its value `.fill` takes. Any more of its size is zeros.
const FILL_VALUE_BYTES: u8 = 4;

impl Reader<'_> {
    /// Handles `name` if it is one of these directives.
    pub(super) fn padding_directive(&mut self, name: &str, operands: &str) -> Option<Result<(), Fault>> {
        Some(match name {
            ".p2align" => self.align(operands, true, 1),
            ".p2alignw" => self.align(operands, true, 2),
            ".p2alignl" => self.align(operands, true, 4),
            ".balign" => self.align(operands, false, 1),
            ".balignw" => self.align(operands, false, 2),
            ".balignl" => self.align(operands, false, 4),
            ".align" => self.align(operands, self.unit.conventions.align_is_log2, 1),
            ".align32" => self.align(operands, self.unit.conventions.align_is_log2, 4),
            ".zero" | ".space" | ".skip" => lex::operands(operands).and_then(|[count, value]| self.space(count, value)),
            ".fill" => self.fill(operands),
            ".org" => lex::operands(operands).and_then(|[offset, value]| self.origin(offset, value)),
            _ => return None,
        })
    }

    /// The bytes of a fill value, which is 0 if it is left out.
    fn pattern(&mut self, value: &str, size: u8) -> Result<Box<[u8]>, Fault> {
        let number = if value.is_empty() { 0 } else { self.constant(value)? };
        let encode = |number| encode_integer(number, Width::Bytes(size), self.unit.byte_order());
        let (whole, low) = (encode(number), encode(number << (64 - 8 * size) >> (64 - 8 * size))?);
        // Whoever allows the rule gets the low bits.
        whole.map(drop).or_else(|fault| self.report(fault.at(value).encodable()))?;
        Ok(low[..].into())
    }

    fn gap(&mut self, size: Size, pattern: Option<Box<[u8]>>) -> Result<(), Fault> {
        self.rank_section();
        if pattern.iter().flatten().any(|byte| *byte != 0) && !matches!(size, Size::Bytes(0)) {
            self.expect_contents()?;
        }
        self.push(Item::Gap(Box::new(Gap { span: self.statement, size, pattern, mode: self.mode })))
    }

    pub(super) fn repeat_pattern(&mut self, count: u64, pattern: Box<[u8]>) -> Result<(), Fault> {
        self.gap(Size::Bytes(count.saturating_mul(pattern.len() as u64)), Some(pattern))
    }

    /// A count that only earns a warning if it is negative.
    pub(super) fn repeat_count(&mut self, count: &str) -> Result<u64, Fault> {
        let number = self.constant(count)?;
        u64::try_from(number)
            .map_err(|_| Fault::syntax(format!("this is {number}, so nothing is written")).lenient().at(count))
    }

    fn space(&mut self, count: &str, value: &str) -> Result<(), Fault> {
        let pattern = self.pattern(value, 1)?;
        match self.constant_or_later(count)? {
            Some(_) => self.repeat_pattern(self.count(count)?, pattern),
            None => self.gap(Size::Times(self.expression(count)), Some(pattern)),
        }
    }

    fn fill(&mut self, operands: &str) -> Result<(), Fault> {
        let [count, size, value] = lex::operands(operands)?;
        if size.is_empty() && !value.is_empty() {
            self.report(Fault::unportable("`.fill` with a value and no size"))?;
        }
        let asked = if size.is_empty() { 1 } else { self.repeat_count(size)? };
        let bytes = asked.min(8) as u8;
        if bytes == 0 {
            return Ok(());
        } else if asked > 8 {
            self.report(Fault::syntax("a size of more than 8 is taken to be 8").lenient().at(size))?;
        }
        let mut pattern = self.pattern(value, bytes.min(FILL_VALUE_BYTES))?.into_vec();
        let zeros = std::iter::repeat_n(0, usize::from(bytes) - pattern.len());
        if zeros.len() > 0 && !value.is_empty() && self.constant(value)? < 0 {
            let message = format!("`.fill` takes {FILL_VALUE_BYTES} bytes of this value, and zeros for the rest");
            self.report(Fault::warning(crate::rules::DATA_RANGE, message).at(value))?;
        }
        let at = if self.unit.byte_order() == ByteOrder::Big { 0 } else { pattern.len() };
        pattern.splice(at..at, zeros);
        match self.constant_or_later(count)? {
            Some(_) => self.repeat_count(count).and_then(|count| self.repeat_pattern(count, pattern.into())),
            None => self.gap(Size::Times(self.expression(count)), Some(pattern.into())),
        }
    }

    pub(super) fn origin(&mut self, offset: &str, value: &str) -> Result<(), Fault> {
        self.constant_or_later(offset)?;
        let pattern = self.pattern(value, 1)?;
        self.gap(Size::Origin(self.expression(offset)), Some(pattern))
    }

    fn align(&mut self, operands: &str, is_log2: bool, size: u8) -> Result<(), Fault> {
        let [amount, value, most] = lex::operands(operands)?;
        if operands.is_empty() && is_log2 {
            return Err(Fault::syntax("with no operand, this does nothing").lenient());
        }
        let log2 = match self.count(amount)? {
            log2 if is_log2 => log2.try_into().unwrap_or(u32::MAX),
            bytes if bytes.max(1).is_power_of_two() => bytes.max(1).ilog2(),
            _ => return Err(Fault::syntax("the alignment must be a power of two").at(amount)),
        };
        let limit = if most.is_empty() { u64::MAX } else { self.count(most)? };
        if limit == 0 {
            self.report(Fault::unportable("a limit of 0 bytes").at(most))?;
        }
        let mut pattern =
            if value.is_empty() && self.section().is_code() { None } else { Some(self.pattern(value, size)?) };
        if self.section().contents == Contents::OnlyZeros
            && pattern.replace([0].into()).iter().flatten().any(|byte| *byte != 0)
        {
            self.report(Fault::warning(ZEROED_SECTION, "this section is padded with zeros all the same").at(value))?;
        }
        self.align_to(log2, pattern, if limit == 0 { u64::MAX } else { limit }).map_err(|fault| fault.at(amount))
    }

    pub(super) fn align_to(&mut self, log2: u32, pattern: Option<Box<[u8]>>, most: u64) -> Result<(), Fault> {
        if log2 > MOST_ALIGNMENT_LOG2 {
            return Err(Fault::syntax(format!("the alignment must be at most 2^{MOST_ALIGNMENT_LOG2}")));
        }
        let section = self.section_mut();
        section.alignment_log2 = section.alignment_log2.max(log2 as u8);
        self.gap(Size::Align { log2: log2 as u8, most }, pattern)
    }
}
