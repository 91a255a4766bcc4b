//! Where a branch or a call goes.

use std::fmt;

use isa_core::Inst;

use crate::read::riscv;
use crate::relocation::{Distance, write_hex};
use crate::{Machine, Object, Relocation, Run, Symbol};

/// Where a branch or a call goes.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Destination<'a> {
    /// To an address in this file.
    Inside {
        /// The index of the section, which in a relocatable file the address counts from.
        section_index: usize,
        /// The address.
        address: u64,
        /// The function or label that it is part of.
        symbol: Option<Symbol<'a>>,
    },
    /// To a symbol that is no code of this file.
    Outside {
        /// The symbol.
        name: &'a str,
        /// The distance from it.
        offset: i64,
    },
}

impl<'a> Destination<'a> {
    /// Where `inst`, at `address` in `run`, goes by its own operands.
    #[doc(hidden)]
    #[must_use]
    #[inline]
    pub fn as_encoded(run: &Run<'a>, address: u64, inst: &Inst) -> Option<Self> {
        Some(Self::near(run, address.wrapping_add_signed(inst.distance()?)))
    }

    fn near(run: &Run<'a>, address: u64) -> Self {
        Self::Inside { section_index: run.section_index, address, symbol: run.symbol.filter(|_| run.contains(address)) }
    }

    /// It by name, as in `f+0x4`, if it has a symbol.
    #[must_use]
    pub fn name(&self) -> Option<String> {
        self.parts().map(|(name, suffix, distance)| format!("{name}{suffix}{distance}"))
    }

    fn parts(&self) -> Option<(&'a str, &'static str, Distance)> {
        match *self {
            Self::Inside { address, symbol, .. } => {
                symbol.map(|it| (it.name, it.suffix(), Distance(address.wrapping_sub(it.address) as i64)))
            }
            Self::Outside { name, offset } => Some((name, "", Distance(offset))),
        }
    }

    /// Writes it as in `0x14 <f+0x4>`, `0x14` or `<puts>`. This is faster than going through `Display`.
    ///
    /// # Errors
    /// Those of `out`.
    pub fn write_to(&self, mut out: impl fmt::Write) -> fmt::Result {
        let opening = match *self {
            Self::Inside { address, .. } => write_hex(&mut out, address).map(|()| " <")?,
            Self::Outside { .. } => "<",
        };
        let Some((name, suffix, distance)) = self.parts() else { return Ok(()) };
        [opening, name, suffix].into_iter().try_for_each(|part| out.write_str(part))?;
        distance.write_to(&mut out)?;
        out.write_char('>')
    }
}

impl fmt::Display for Destination<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write_to(f)
    }
}

impl<'a> Object<'a> {
    /// Where `inst`, at `address` in `run`, goes once the file is linked. Nothing unless it is a direct branch or call,
    /// or the jump of RISC-V's pair of `auipc` and `jalr`.
    #[must_use]
    #[inline]
    pub fn destination(&self, run: &Run<'a>, address: u64, inst: &Inst) -> Option<Destination<'a>> {
        let (from, distance) = match inst.distance() {
            Some(distance) => (address, distance),
            None if matches!(self.machine, Machine::Riscv { .. }) => {
                let from = address.checked_sub(4)?;
                (from, riscv::far_jump(run.bytes.get(usize::try_from(from.checked_sub(run.address)?).ok()?..)?)?)
            }
            None => return None,
        };
        if let Some(relocation) = self.relocation(run, from, 1) {
            return Some(self.relocated(relocation));
        }
        let to = self.machine.wrap(from.wrapping_add_signed(distance));
        let there = if run.contains(to) { None } else { self.run_at(run.section_index, to) };
        Some(Destination::near(there.unwrap_or(run), to))
    }

    fn relocated(&self, relocation: &Relocation<'a>) -> Destination<'a> {
        let inside = relocation.definition.and_then(|(section_index, offset)| {
            let address = offset.wrapping_add_signed(relocation.addend);
            Some(Destination::near(self.run_at(section_index, address)?, address))
        });
        inside.unwrap_or(Destination::Outside { name: relocation.symbol, offset: relocation.addend })
    }
}
