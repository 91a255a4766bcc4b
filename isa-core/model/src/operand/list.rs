//! Operands that stand for several registers: a run that wraps round its file, and a mask.

use crate::{Arch, File, OperandType, Reg, Style, Value};

impl OperandType {
    /// Makes a register stand for a list of `len` in a row, which goes on at the first of its file after the last.
    ///
    /// They are written between commas, each with the text that touches the operand in the syntax.
    ///
    /// # Panics
    /// If `len` is 0.
    #[must_use]
    #[track_caller]
    pub const fn list(mut self, len: u8) -> Self {
        assert!(len > 0, "a list has at least one register");
        self.list = len;
        self
    }

    /// How many registers in a row a register stands for.
    pub const fn list_len(&self) -> u8 {
        self.list
    }

    /// Whether a value can stand for more registers than it is itself.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) const fn is_list(&self) -> bool {
        self.list > 1 || matches!(self.style, Style::Mask(_))
    }

    /// The register at `position` among those that `value` stands for.
    pub(crate) const fn member(&self, value: Value, mut position: u32, arch: &Arch) -> Option<Reg> {
        match (self.style, value.reg(), value.number()) {
            (_, Some(first), _) if position == 0 => Some(first),
            (_, Some(first), Some(index)) if position < self.list as u32 => {
                let Some(file) = arch.file_of(first) else { return None };
                let index = (index + position as i64 * first.width() as i64) % (file.count as i64 * file.span as i64);
                Some(Reg(first.0 >> 32 << 32 | index as u64))
            }
            (Style::Mask(file), None, Some(mut mask)) => {
                while position > 0 {
                    (mask, position) = (mask & mask.wrapping_sub(1), position - 1);
                }
                if mask == 0 { None } else { Some(file.reg(mask.trailing_zeros())) }
            }
            _ => None,
        }
    }

    /// The registers that `value` stands for: those of a list or a mask, or else the one that it is.
    pub fn registers<'a>(&'a self, value: Value, arch: &'a Arch) -> impl Iterator<Item = Reg> + use<'a> {
        (0..).map_while(move |position| self.member(value, position, arch))
    }

    /// The first register that `value` stands for and that overlaps `reg`.
    pub(crate) const fn overlapping(&self, value: Value, reg: Reg, arch: &Arch) -> Option<Reg> {
        let mut position = 0;
        while let Some(member) = self.member(value, position, arch) {
            if member.overlaps(reg) {
                return Some(member);
            }
            position += 1;
        }
        None
    }
}

impl File {
    /// The mask of `registers`, for an operand that is a `mask` of this file.
    ///
    /// # Panics
    /// If one is not among the first 64 of this file.
    #[track_caller]
    pub const fn mask(self, registers: &[Reg]) -> u64 {
        let mut mask = 0;
        each!(reg in registers => {
            assert!(self.has_bit_for(*reg), "a mask has only the first 64 registers of its own file");
            mask |= 1 << self.number(*reg);
        });
        mask
    }

    pub(crate) const fn has_bit_for(self, reg: Reg) -> bool {
        self.number(reg) < 64 && self.reg(self.number(reg)).same(reg)
    }
}
