//! How an address or a distance gets into an instruction.

use super::open::{close, open_operand, pc_relative, placeholder};
use super::{Base, CodeRules, ErrorKind, Part};
use crate::{Encoded, Inst, Symbol, Target, Violation};

#[derive(Clone, Copy, Debug)]
enum Scale {
    /// The bytes in a step of 1.
    Unit(u8),
    Part(Part),
    Linker,
}

/// The open operand of one real instruction.
#[derive(Clone, Copy, Debug)]
pub struct Hole {
    symbol: Symbol,
    base: Base,
    scale: Scale,
}

impl Hole {
    /// The hole of `inst`, if it has a symbol.
    pub fn of(inst: &Inst, rules: &CodeRules) -> Option<Self> {
        let (_, symbol) = open_operand(inst)?;
        let (base, scale) = match (pc_relative(inst), (rules.part)(symbol.specifier)) {
            (Some(relative), _) => (Base::Instruction(relative.bias), Scale::Unit(relative.unit)),
            (None, Some(part)) => (part.base, Scale::Part(part)),
            (None, None) => (Base::Instruction(0), Scale::Linker),
        };
        Some(Self { symbol, base, scale })
    }

    /// The symbol, with its specifier and addend.
    pub const fn symbol(&self) -> Symbol {
        self.symbol
    }

    /// What the symbol's address is measured from.
    pub const fn base(&self) -> Base {
        self.base
    }

    /// Whether the operand is the distance to the bare symbol, as that of a branch is.
    pub const fn is_branch(&self) -> bool {
        matches!(self.scale, Scale::Unit(_))
    }

    /// Whether only a linker can compute its specifier.
    pub const fn needs_linker(&self) -> bool {
        matches!(self.scale, Scale::Linker)
    }

    /// Encodes `inst` for a symbol whose address, with the addend and less the base, is `value`.
    ///
    /// # Errors
    /// If that does not suit the operand, or only a linker can compute it.
    pub fn fill(&self, inst: &Inst, value: i64, target: &Target) -> Result<Encoded, ErrorKind> {
        let out_of_reach = |violation| ErrorKind::OutOfReach { value, relative: self.base != Base::Zero, violation };
        let number = match self.scale {
            Scale::Unit(unit) => value.checked_div(unit.into()).filter(|steps| steps * i64::from(unit) == value),
            Scale::Part(part) => (part.operand)(value, target),
            Scale::Linker => return Err(ErrorKind::NeedsLinker),
        };
        close(inst, number.ok_or(out_of_reach(None))?, target).map_err(|violation| out_of_reach(Some(violation)))
    }

    /// Encodes `inst` with `number` as the operand itself, or else with a number that a linker will overwrite.
    ///
    /// # Errors
    /// If the operand does not take it.
    pub fn plug(inst: &Inst, number: Option<i64>, target: &Target) -> Result<Encoded, Violation> {
        number.map_or_else(|| placeholder(inst, target), |number| close(inst, number, target))
    }
}
