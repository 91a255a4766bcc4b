//! The vector type, and the mask.

use core::fmt;

use isa_core::text::{Parser, Printer, SyntaxError};
use isa_core::{Choice, Operand, OperandType, Style, Value, operand_enum};

use crate::reg::V0;

operand_enum! {
    /// The selected element width.
    #[non_exhaustive]
    pub enum Sew {
        /// 8 bits.
        E8 = 0 => "e8",
        /// 16 bits.
        E16 = 1 => "e16",
        /// 32 bits.
        E32 = 2 => "e32",
        /// 64 bits.
        E64 = 3 => "e64",
    }

    /// How many registers make a group.
    #[non_exhaustive]
    pub enum Lmul {
        /// One.
        M1 = 0 => "m1",
        /// Two.
        M2 = 1 => "m2",
        /// Four.
        M4 = 2 => "m4",
        /// Eight.
        M8 = 3 => "m8",
        /// An eighth of one.
        Mf8 = 5 => "mf8",
        /// A quarter of one.
        Mf4 = 6 => "mf4",
        /// Half of one.
        Mf2 = 7 => "mf2",
    }
}

impl Sew {
    /// The base-two logarithm of its bits.
    pub const fn log2(self) -> i8 {
        self as i8 + 3
    }
}

impl Lmul {
    /// Its base-two logarithm, from -3 to 3.
    pub const fn log2(self) -> i8 {
        (self as i8) << 5 >> 5
    }
}

/// The bits of the `vtype` register. A reserved value is a legal operand, which sets `vill`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Vtype(pub u16);

const TAIL_AGNOSTIC: u16 = 1 << 6;
const MASK_AGNOSTIC: u16 = 1 << 7;
const TAIL_POLICIES: [(i64, &str); 2] = [(0, "tu"), (1, "ta")];
const MASK_POLICIES: [(i64, &str); 2] = [(0, "mu"), (1, "ma")];

impl Vtype {
    /// Those that fit the ten bits of `vsetivli`.
    pub const SHORT: OperandType = Self::TYPE.with_choices(&[Choice::unsigned(10)]);

    /// The type that leaves tail and masked-off elements undisturbed.
    pub const fn new(sew: Sew, lmul: Lmul) -> Self {
        Self((sew as u16) << 3 | lmul as u16)
    }

    /// Lets tail elements be overwritten.
    #[must_use]
    pub const fn tail_agnostic(self) -> Self {
        Self(self.0 | TAIL_AGNOSTIC)
    }

    /// Lets masked-off elements be overwritten.
    #[must_use]
    pub const fn mask_agnostic(self) -> Self {
        Self(self.0 | MASK_AGNOSTIC)
    }

    /// Its element width and group size, unless it is reserved.
    pub const fn shape(self) -> Option<(Sew, Lmul)> {
        use {Lmul::*, Sew::*};
        let sew = [E8, E16, E32, E64][self.0 as usize >> 3 & 3];
        match [Some(M1), Some(M2), Some(M4), Some(M8), None, Some(Mf8), Some(Mf4), Some(Mf2)][self.0 as usize & 7] {
            Some(lmul) if Self::new(sew, lmul).0 == self.0 & !(TAIL_AGNOSTIC | MASK_AGNOSTIC) => Some((sew, lmul)),
            _ => None,
        }
    }
}

super::numbered!(
    Vtype,
    OperandType::new(&[Choice::unsigned(11)]).style(Style::Custom { print: print_vtype, parse: parse_vtype }).expected(
        "`e8` to `e64`, then perhaps `mf8` to `m8`, `ta` or `tu`, and `ma` or `mu`; or a number that fits the field"
    )
);

type Names = &'static [(i64, &'static str)];

const fn names<T: Operand>() -> Names {
    if let Style::Names(names) = T::TYPE.style { names } else { &[] }
}

/// The parts of a type in the order written: their names, lowest bit and mask.
const PARTS: [(Names, u32, i64); 4] = [
    (names::<Sew>(), 3, 7),
    (names::<Lmul>(), 0, 7),
    (&TAIL_POLICIES, TAIL_AGNOSTIC.ilog2(), 1),
    (&MASK_POLICIES, MASK_AGNOSTIC.ilog2(), 1),
];

fn print_vtype(out: &mut Printer<'_, '_>, value: Value) -> fmt::Result {
    let Some(Vtype(bits)) = Vtype::from_value(value).filter(|vtype| vtype.shape().is_some()) else {
        return out.plain(value);
    };
    let mut separator = "";
    for (names, at, mask) in PARTS {
        for (_, name) in names.iter().filter(|(code, _)| *code == i64::from(bits) >> at & mask) {
            out.write_str(core::mem::replace(&mut separator, ", "))?;
            out.write_str(name)?;
        }
    }
    Ok(())
}

fn parse_vtype(input: &mut Parser<'_, '_>) -> Result<Value, SyntaxError> {
    let [(widths, at, _), optional @ ..] = PARTS;
    let Some(mut bits) = input.name(widths).map(|code| code << at) else {
        return input.expression().ok().filter(|value| value.int().is_some()).ok_or_else(|| input.mismatch());
    };
    for (names, at, _) in optional {
        let before = input.position();
        match input.eat(",").then(|| input.name(names)).flatten() {
            Some(code) => bits |= code << at,
            None => input.rewind(before),
        }
    }
    if input.is_done() { Ok(bits.into()) } else { Err(input.mismatch()) }
}

/// Which elements a vector instruction works on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mask {
    /// All of them.
    Unmasked,
    /// Those whose bit in `v0` is set, written `v0.t`.
    V0,
}

impl Mask {
    /// No mask.
    pub const DEFAULT: Self = Self::Unmasked;

    /// It as a dynamic operand: `v0`, or nothing.
    #[inline(always)]
    #[must_use]
    pub const fn value(self) -> Value {
        match self {
            Self::Unmasked => Value::ABSENT,
            Self::V0 => V0.value(),
        }
    }
}

impl Operand for Mask {
    const TYPE: &'static OperandType = &OperandType::new(&[Choice::absent().code(1), Choice::register(V0.reg())])
        .style(Style::Custom { print: print_mask, parse: parse_mask })
        .expected("`v0.t`");

    #[inline(always)]
    fn into_value(self) -> Value {
        self.value()
    }

    fn from_value(value: Value) -> Option<Self> {
        [Self::Unmasked, Self::V0].into_iter().find(|mask| mask.value() == value)
    }
}

fn print_mask(out: &mut Printer<'_, '_>, value: Value) -> fmt::Result {
    out.plain(value)?;
    out.write_str(if value.reg().is_some() { ".t" } else { "" })
}

fn parse_mask(input: &mut Parser<'_, '_>) -> Result<Value, SyntaxError> {
    if input.eat("v0.t") { Ok(V0.value()) } else { Err(input.mismatch()) }
}
