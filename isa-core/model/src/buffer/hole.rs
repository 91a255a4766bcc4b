//! How an address or a distance gets into an instruction.

use super::open::{close, open_operand, pc_relative, placeholder};
use super::rules::Formula;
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
    /// The position of the operand.
    pub(super) operand: u8,
}

impl Hole {
    /// The hole of `inst`, if it has a symbol.
    #[inline]
    pub fn of(inst: &Inst, rules: &CodeRules) -> Option<Self> {
        let (at, symbol) = open_operand(inst)?;
        let part = (rules.own_part)(inst, symbol.specifier).or_else(|| (rules.part)(symbol.specifier));
        let (base, scale) = match (pc_relative(inst), part) {
            (Some(relative), _) => (Base::Instruction(relative.bias), Scale::Unit(relative.unit)),
            (None, Some(part)) => (part.base, Scale::Part(part)),
            (None, None) => (Base::Instruction(0), Scale::Linker),
        };
        Some(Self { symbol, base, scale, operand: at as u8 })
    }

    /// The symbol, with its specifier and addend.
    #[inline]
    pub const fn symbol(&self) -> Symbol {
        self.symbol
    }

    /// What the symbol's address is measured from.
    #[inline]
    pub const fn base(&self) -> Base {
        self.base
    }

    /// Whether the operand is the distance to the bare symbol, as that of a branch is.
    #[inline]
    pub const fn is_branch(&self) -> bool {
        matches!(self.scale, Scale::Unit(_))
    }

    /// Whether only a linker can compute its specifier.
    #[inline]
    pub const fn needs_linker(&self) -> bool {
        matches!(self.scale, Scale::Linker)
    }

    /// Whether its specifier needs the addresses of the symbol and the base, and not just the distance between them.
    #[inline]
    pub const fn needs_place(&self) -> bool {
        matches!(self.scale, Scale::Part(Part { operand: Formula::Addresses(_), .. }))
    }

    /// Encodes `inst` for a symbol at `address`, with its addend, and a base at `place`. Both may be offsets, unless it
    /// [needs the place](Self::needs_place).
    ///
    /// # Errors
    /// If that does not suit the operand, or only a linker can compute it.
    #[inline]
    pub fn fill(&self, inst: &Inst, address: u64, place: u64, target: &Target) -> Result<Encoded, ErrorKind> {
        let value = address.wrapping_sub(place) as i64;
        let out_of_reach = |violation| ErrorKind::out_of_reach(value, self.base != Base::Zero, violation);
        let number = match self.scale {
            Scale::Unit(unit) => value.checked_div(unit.into()).filter(|steps| steps * i64::from(unit) == value),
            Scale::Part(Part { operand: Formula::Distance(operand), .. }) => operand(value, target),
            Scale::Part(Part { operand: Formula::Addresses(operand), .. }) => operand(address, place, target),
            Scale::Linker => return Err(ErrorKind::NeedsLinker),
        };
        close(inst, number.ok_or(out_of_reach(None))?, target).map_err(|violation| out_of_reach(Some(violation)))
    }

    /// As [`fill`](Self::fill), for an instruction of `len` bytes whose symbol must lie a `multiple` from the base.
    #[inline]
    pub(super) fn fill_exactly(
        &self,
        inst: &Inst,
        [address, place]: [u64; 2],
        multiple: i64,
        len: usize,
        target: &Target,
    ) -> Result<Encoded, ErrorKind> {
        let (encoded, value) = (self.fill(inst, address, place, target)?, address.wrapping_sub(place) as i64);
        if value % multiple != 0 {
            return Err(ErrorKind::out_of_reach(value, self.base != Base::Zero, None));
        }
        if encoded.len() == len { Ok(encoded) } else { Err(ErrorKind::LengthChanged) }
    }

    /// Encodes `inst` with `number` as the operand itself, or else with a number that a linker will overwrite.
    ///
    /// # Errors
    /// If the operand does not take it.
    #[inline]
    pub fn plug(inst: &Inst, number: Option<i64>, target: &Target) -> Result<Encoded, Violation> {
        number.map_or_else(|| placeholder(inst, target), |number| close(inst, number, target))
    }
}
