//! The operands of DPP, with which a lane reads its first source from another lane.

use core::fmt;

use isa_core::text::{Parser, Printer, SyntaxError};
use isa_core::{Choice, Operand, OperandType, Style, Value, fields};

use crate::feature::{GCN3_ENCODING, GFX10_INSTS, GFX10_UP, GFX11_UP, GFX90A_INSTS};

/// Declares an operand that is a number with a spelling of its own.
macro_rules! coded_operand {
    ($(#[$meta:meta])* $name:ident = $ty:expr) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub struct $name(Value);

        impl $name {
            /// The one that has this code in the encoding.
            pub const fn from_code(code: u32) -> Self {
                Self(Value::from_int(code as i64))
            }

            /// It as a dynamic operand.
            #[inline(always)]
            pub const fn value(self) -> Value {
                self.0
            }
        }

        impl Operand for $name {
            const TYPE: &'static OperandType = &$ty;

            #[inline(always)]
            fn into_value(self) -> Value {
                self.0
            }

            #[inline(always)]
            fn from_value(value: Value) -> Option<Self> {
                Some(Self(value))
            }
        }
    };
}
pub(crate) use coded_operand;

const ROW_SHL: u32 = 0x100;
const ROW_SHR: u32 = 0x110;
const ROW_ROR: u32 = 0x120;
const ROW_SHARE: u32 = 0x150;
const ROW_XMASK: u32 = 0x160;
/// Stands for a pattern whose argument is out of range. No operand takes it, so verifying reports it.
const OUT_OF_RANGE: u32 = u32::MAX;

const CONTROLS: &[Choice] = &[
    Choice::integers(0, 0xff),
    Choice::integers(0x101, 0x10f),
    Choice::integers(0x111, 0x11f),
    Choice::integers(0x121, 0x12f),
    Choice::integers(0x130, 0x13c).align(4).when(GCN3_ENCODING.predicate()),
    Choice::integers(0x140, 0x141),
    Choice::integers(0x142, 0x143).when(GCN3_ENCODING.predicate()),
    Choice::integers(0x150, 0x15f).when(GFX90A_INSTS.predicate()),
    Choice::integers(0x150, 0x16f).when(GFX10_UP),
];

/// A pattern's name, the least and greatest number after its colon, and the code of the least.
type Pattern = (&'static str, Option<(i64, i64)>, i64);

const PATTERNS: &[Pattern] = &[
    ("row_shl", Some((1, 15)), DppCtrl::row_shl(1).code()),
    ("row_shr", Some((1, 15)), DppCtrl::row_shr(1).code()),
    ("row_ror", Some((1, 15)), DppCtrl::row_ror(1).code()),
    ("wave_shl", Some((1, 1)), DppCtrl::WAVE_SHL.code()),
    ("wave_rol", Some((1, 1)), DppCtrl::WAVE_ROL.code()),
    ("wave_shr", Some((1, 1)), DppCtrl::WAVE_SHR.code()),
    ("wave_ror", Some((1, 1)), DppCtrl::WAVE_ROR.code()),
    ("row_mirror", None, DppCtrl::ROW_MIRROR.code()),
    ("row_half_mirror", None, DppCtrl::ROW_HALF_MIRROR.code()),
    ("row_bcast", Some((15, 15)), DppCtrl::ROW_BCAST15.code()),
    ("row_bcast", Some((31, 31)), DppCtrl::ROW_BCAST31.code()),
    ("row_share", Some((0, 15)), DppCtrl::from_code(ROW_SHARE).code()),
    ("row_newbcast", Some((0, 15)), DppCtrl::from_code(ROW_SHARE).code()),
    ("row_xmask", Some((0, 15)), DppCtrl::from_code(ROW_XMASK).code()),
];

coded_operand! {
    /// Which lane each lane reads in DPP16. A row is 16 lanes.
    DppCtrl = OperandType::new(CONTROLS)
        .style(Style::Custom { print: print_control, parse: parse_control })
        .expected("a lane pattern of this processor, such as `row_shl:1` or `quad_perm:[1,0,3,2]`")
}

impl DppCtrl {
    /// No DPP16.
    pub const DEFAULT: Self = Self(Value::ABSENT);
    /// Shifts the wave left by one lane. GFX8 and GFX9.
    pub const WAVE_SHL: Self = Self::from_code(0x130);
    /// Rotates the wave left by one lane. GFX8 and GFX9.
    pub const WAVE_ROL: Self = Self::from_code(0x134);
    /// Shifts the wave right by one lane. GFX8 and GFX9.
    pub const WAVE_SHR: Self = Self::from_code(0x138);
    /// Rotates the wave right by one lane. GFX8 and GFX9.
    pub const WAVE_ROR: Self = Self::from_code(0x13c);
    /// Reverses each row.
    pub const ROW_MIRROR: Self = Self::from_code(0x140);
    /// Reverses each half of a row.
    pub const ROW_HALF_MIRROR: Self = Self::from_code(0x141);
    /// Gives the last lane of each row to the next row. GFX8 and GFX9.
    pub const ROW_BCAST15: Self = Self::from_code(0x142);
    /// Gives lane 31 to the last two rows. GFX8 and GFX9.
    pub const ROW_BCAST31: Self = Self::from_code(0x143);

    const fn code(self) -> i64 {
        self.0.int_or(-1)
    }

    /// In each four lanes, lane `i` reads `lanes[i]`, which is 0 to 3.
    pub const fn quad_perm(lanes: [u8; 4]) -> Self {
        Self::from_code(pack_lanes(&lanes))
    }

    /// Shifts each row left by 1 to 15 lanes.
    pub const fn row_shl(lanes: u8) -> Self {
        Self::in_row(ROW_SHL, lanes)
    }

    /// Shifts each row right by 1 to 15 lanes.
    pub const fn row_shr(lanes: u8) -> Self {
        Self::in_row(ROW_SHR, lanes)
    }

    /// Rotates each row right by 1 to 15 lanes.
    pub const fn row_ror(lanes: u8) -> Self {
        Self::in_row(ROW_ROR, lanes)
    }

    /// Gives one lane of each row to all of it. From GFX10, and on gfx90a and its heirs as `row_newbcast`.
    pub const fn row_share(lane: u8) -> Self {
        Self::in_row(ROW_SHARE, lane)
    }

    /// In each row, lane `i` reads lane `i ^ mask`. From GFX10.
    pub const fn row_xmask(mask: u8) -> Self {
        Self::in_row(ROW_XMASK, mask)
    }

    const fn in_row(pattern: u32, number: u8) -> Self {
        Self::from_code(if number < 16 { pattern | number as u32 } else { OUT_OF_RANGE })
    }

    /// Whether `value` is a [`row_share`](Self::row_share).
    #[doc(hidden)]
    pub const fn is_row_share(value: Value) -> bool {
        value.int_or(0) & !15 == ROW_SHARE as i64
    }
}

coded_operand! {
    /// Which lane each lane reads in DPP8.
    Dpp8 = OperandType::new(&[Choice::unsigned(24)])
        .style(Style::Custom { print: print_dpp8, parse: parse_dpp8 })
        .expected("eight lanes from 0 to 7, such as `dpp8:[1,0,3,2,5,4,7,6]`")
}

impl Dpp8 {
    /// No DPP8.
    pub const DEFAULT: Self = Self(Value::ABSENT);

    /// In each eight lanes, lane `i` reads `lanes[i]`, which is 0 to 7.
    pub const fn new(lanes: [u8; 8]) -> Self {
        Self::from_code(pack_lanes(&lanes))
    }
}

impl From<[u8; 8]> for Dpp8 {
    fn from(lanes: [u8; 8]) -> Self {
        Self::new(lanes)
    }
}

/// The class of a `bool` that is written `bound_ctrl:1`: a lane whose source is out of range reads 0, and is not
/// disabled. Before GFX11, `bound_ctrl:0` is an older spelling of the same.
pub const BOUND_CTRL: OperandType = switch(&[Choice::integers(0, 1)], parse_bound_ctrl);
/// The class of a `bool` that is written as its name and `:1`, as `fi:1` is.
pub const SWITCH: OperandType = switch(&[Choice::integers(0, 1)], parse_switch);
/// The class of `fi` in DPP8. Its code is the low two bits of the number, 233 or 234, in the first source's place.
pub const DPP8_FI: OperandType = switch(&[Choice::integers(0, 1).code(1)], parse_switch);

/// The operands in the last word of a form with DPP16. `FI` says where it has `fi`.
#[fields]
pub struct Dpp16Word<const FI: Predicate = { isa_core::Predicate::ALWAYS }> {
    dpp_ctrl: crate::operand::DppCtrl,
    #[operand(range = 0..=15, default = 15, hex)]
    row_mask: u8,
    #[operand(range = 0..=15, default = 15, hex)]
    bank_mask: u8,
    #[operand(default, class = crate::operand::BOUND_CTRL)]
    bound_ctrl: bool,
    #[operand(default, class = crate::operand::SWITCH, requires = FI)]
    fi: bool,
}

/// The same for DPP8.
#[fields]
pub struct Dpp8Word {
    dpp8: crate::operand::Dpp8,
    #[operand(default, class = crate::operand::DPP8_FI)]
    fi: bool,
}

const fn switch(
    choices: &'static [Choice],
    parse: fn(&mut Parser<'_, '_>) -> Result<Value, SyntaxError>,
) -> OperandType {
    OperandType::new(choices).style(Style::Custom { print: print_switch, parse })
}

fn print_switch(out: &mut Printer<'_, '_>, value: Value) -> fmt::Result {
    write!(out, "{}:", out.operand().name)?;
    out.plain(value)
}

fn parse_switch(input: &mut Parser<'_, '_>) -> Result<Value, SyntaxError> {
    let name = input.operand().name;
    input.expect(name)?;
    input.expect(":")?;
    input.integer().map(Value::from_int)
}

fn parse_bound_ctrl(input: &mut Parser<'_, '_>) -> Result<Value, SyntaxError> {
    let value = parse_switch(input)?;
    Ok(if value.is_set() || GFX11_UP.holds(input.target()) { value } else { Value::from_int(1) })
}

/// Packs a permutation of 4 or 8 lanes, the first lowest.
const fn pack_lanes(lanes: &[u8]) -> u32 {
    let (mut code, mut at) = (0, lanes.len());
    while at > 0 {
        at -= 1;
        if lanes[at] as usize >= lanes.len() {
            return OUT_OF_RANGE;
        }
        code = code * lanes.len() as u32 + lanes[at] as u32;
    }
    code
}

fn print_lanes(out: &mut Printer<'_, '_>, name: &str, code: i64, count: i64) -> fmt::Result {
    out.write_str(name)?;
    for at in 0..count as u32 {
        write!(out, "{}{}", if at == 0 { ":[" } else { "," }, code / count.pow(at) % count)?;
    }
    out.write_str("]")
}

fn parse_lanes(input: &mut Parser<'_, '_>, count: i64, range: &'static str) -> Result<Value, SyntaxError> {
    input.expect(":")?;
    let mut code = 0;
    for at in 0..count as u32 {
        input.expect(if at == 0 { "[" } else { "," })?;
        let (start, lane) = (input.position(), input.integer()?);
        if !(0..count).contains(&lane) {
            return Err(input.error_from(start, range).under(&isa_core::rules::IMMEDIATE_RANGE));
        }
        code += lane * count.pow(at);
    }
    input.expect("]").map(|()| Value::from_int(code))
}

fn print_dpp8(out: &mut Printer<'_, '_>, value: Value) -> fmt::Result {
    match value.int() {
        Some(code @ 0..0x100_0000) => print_lanes(out, "dpp8", code, 8),
        _ => out.write_str("dpp8:").and_then(|()| out.hex(value)),
    }
}

fn parse_dpp8(input: &mut Parser<'_, '_>) -> Result<Value, SyntaxError> {
    input.expect("dpp8")?;
    parse_lanes(input, 8, "a lane of `dpp8` is 0 to 7")
}

fn print_control(out: &mut Printer<'_, '_>, value: Value) -> fmt::Result {
    let code = value.int_or(-1);
    if (0..0x100).contains(&code) {
        return print_lanes(out, "quad_perm", code, 4);
    }
    let is_cdna = out.context().has(GFX90A_INSTS);
    for &(name, numbers, first) in PATTERNS.iter().filter(|(name, ..)| !is_cdna || *name != "row_share") {
        match numbers {
            None if code == first => return out.write_str(name),
            Some((min, max)) if (first..=first + max - min).contains(&code) => {
                return write!(out, "{name}:{}", code - first + min);
            }
            _ => {}
        }
    }
    out.write_str("dpp_ctrl:").and_then(|()| out.hex(value))
}

fn parse_control(input: &mut Parser<'_, '_>) -> Result<Value, SyntaxError> {
    let start = input.position();
    if input.eat("quad_perm") {
        return parse_lanes(input, 4, "a lane of `quad_perm` is 0 to 3");
    }
    let Some(&(name, numbers, code)) = PATTERNS.iter().find(|(name, ..)| input.eat(name)) else {
        return Err(input.expected("a lane pattern, such as `row_shl:1`"));
    };
    if numbers.is_none() {
        return Ok(Value::from_int(code));
    }
    input.expect(":")?;
    let number = input.integer()?;
    let code = PATTERNS.iter().filter(|(other, ..)| *other == name).find_map(|&(_, numbers, first)| {
        numbers.filter(|&(min, max)| (min..=max).contains(&number)).map(|(min, _)| first + number - min)
    });
    let message = match (name, code) {
        ("row_share", _) if !input.target().has(GFX10_INSTS) => "`row_share` needs GFX10 or later",
        ("row_newbcast", _) if !input.target().has(GFX90A_INSTS) => {
            "`row_newbcast` needs gfx90a or a later CDNA processor"
        }
        (_, Some(code)) => return Ok(Value::from_int(code)),
        ("row_bcast", None) => "`row_bcast` takes 15 or 31",
        ("row_shl" | "row_shr" | "row_ror", None) => "a row moves by 1 to 15 lanes",
        ("row_share" | "row_newbcast" | "row_xmask", None) => "the lanes of a row are 0 to 15",
        (_, None) => "the whole wave moves by 1 lane only",
    };
    Err(input.error_from(start, message).under(&isa_core::rules::IMMEDIATE_RANGE))
}
