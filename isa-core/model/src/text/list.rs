//! The text of lists and masks of registers.

use core::fmt;

use super::{Parser, SyntaxError};
use crate::{Arch, File, Value};

/// Writes `{r0, r4}`. A bit that no register has comes out as one past the end of the file.
pub(super) fn write_mask(out: &mut dyn fmt::Write, arch: &Arch, file: File, mask: u64) -> fmt::Result {
    out.write_str("{")?;
    for (at, bit) in (0..64).filter(|bit| mask >> bit & 1 != 0).enumerate() {
        out.write_str(if at == 0 { "" } else { ", " })?;
        arch.write_register(file.reg(bit), out)?;
    }
    out.write_str("}")
}

impl Parser<'_, '_> {
    pub(super) fn mask(&mut self, file: File) -> Result<Value, SyntaxError> {
        if !self.eat("{") {
            return Err(self.mismatch());
        }
        let (mut mask, mut goes_on) = (0_u64, self.peek() != Some(b'}'));
        while goes_on {
            let (start, first) = (self.position(), self.bit(file)?);
            let last = if self.eat("-") { self.bit(file)? } else { first };
            let bits = u64::MAX << first & u64::MAX >> (63 - last);
            if bits == 0 {
                return Err(self.error_from(start, "a range of registers goes from the lower to the higher"));
            } else if mask & bits != 0 {
                return Err(self.error_from(start, "a register is in the list twice"));
            }
            (mask, goes_on) = (mask | bits, self.eat(","));
        }
        self.expect("}").map(|()| Value::from_unsigned(mask))
    }

    fn bit(&mut self, file: File) -> Result<u32, SyntaxError> {
        let start = self.position();
        match self.register()? {
            Some(reg) if file.has_bit_for(reg) => Ok(file.number(reg)),
            Some(_) => Err(self.error_from(start, "this register cannot be in the list")),
            None => Err(self.expected("a register")),
        }
    }
}
