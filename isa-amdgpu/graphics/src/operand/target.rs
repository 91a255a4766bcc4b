//! Where an export goes: `mrt0`, `pos1`, `param7`.

use core::fmt;

use isa_core::text::{Parser, Printer, SyntaxError};
use isa_core::{Choice, Operand, OperandType, Style, Value};

use base::feature::{GFX10_UP, GFX11_UP};

/// Targets that share a name. Where there are several, a number follows it.
struct Targets {
    name: &'static str,
    first: u8,
    count: u8,
}

const MRT: Targets = Targets { name: "mrt", first: 0, count: 8 };
const MRTZ: Targets = Targets { name: "mrtz", first: 8, count: 1 };
const NULL: Targets = Targets { name: "null", first: 9, count: 1 };
const POS: Targets = Targets { name: "pos", first: 12, count: 5 };
const PRIM: Targets = Targets { name: "prim", first: 20, count: 1 };
const BLEND: Targets = Targets { name: "dual_src_blend", first: 21, count: 2 };
const PARAM: Targets = Targets { name: "param", first: 32, count: 32 };
const TARGETS: [Targets; 7] = [MRT, MRTZ, NULL, POS, PRIM, BLEND, PARAM];

impl Targets {
    const fn all(&self) -> Choice {
        Choice::integers(self.first as i64, (self.first + self.count - 1) as i64)
    }

    /// One past the last gives a code that no processor takes, so that verifying reports it.
    const fn nth(&self, index: u8) -> ExportTarget {
        ExportTarget(if index < self.count { self.first + index } else { u8::MAX })
    }
}

/// Where an export goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ExportTarget(u8);

impl ExportTarget {
    /// The depth buffer.
    pub const MRTZ: Self = MRTZ.nth(0);
    /// Nowhere. Up to GFX10.
    pub const NULL: Self = NULL.nth(0);
    /// The connectivity of a primitive. From GFX10.
    pub const PRIM: Self = PRIM.nth(0);

    /// Render target 0 to 7.
    pub const fn mrt(index: u8) -> Self {
        MRT.nth(index)
    }

    /// Position 0 to 3, or from GFX10 to 4.
    pub const fn pos(index: u8) -> Self {
        POS.nth(index)
    }

    /// Source 0 or 1 of dual-source blending. From GFX11.
    pub const fn dual_src_blend(index: u8) -> Self {
        BLEND.nth(index)
    }

    /// Parameter 0 to 31. Up to GFX10.
    pub const fn param(index: u8) -> Self {
        PARAM.nth(index)
    }

    /// It as a dynamic operand.
    pub const fn value(self) -> Value {
        Value::from_int(self.0 as i64)
    }
}

impl Operand for ExportTarget {
    const TYPE: &'static OperandType = &OperandType::new(&[
        MRT.all(),
        MRTZ.all(),
        NULL.all().when(GFX11_UP.not()),
        Targets { count: 4, ..POS }.all(),
        POS.all().when(GFX10_UP),
        PRIM.all().when(GFX10_UP),
        BLEND.all().when(GFX11_UP),
        PARAM.all().when(GFX11_UP.not()),
    ])
    .style(Style::Custom { print: print_target, parse: parse_target })
    .expected(
        "mrt0 to mrt7, mrtz, or pos0 to pos3; up to GFX10 also null or param0 to param31; from GFX10 also pos4 or prim; \
         from GFX11 also dual_src_blend0 or dual_src_blend1",
    );

    fn into_value(self) -> Value {
        self.value()
    }

    fn from_value(value: Value) -> Option<Self> {
        u8::from_value(value).map(Self)
    }
}

fn print_target(out: &mut Printer<'_, '_>, value: Value) -> fmt::Result {
    match TARGETS.iter().find(|targets| targets.all().covers(value)) {
        Some(targets) if targets.count == 1 => out.write_str(targets.name),
        Some(targets) => write!(out, "{}{}", targets.name, value.int_or(0) - i64::from(targets.first)),
        None => out.write_str("invalid_target_").and_then(|()| out.plain(value)),
    }
}

fn parse_target(input: &mut Parser<'_, '_>) -> Result<Value, SyntaxError> {
    let word = input.word().unwrap_or_default();
    let found = TARGETS.iter().find_map(|targets| match word.strip_prefix(targets.name)? {
        "" if targets.count == 1 => Some(targets.nth(0)),
        number => number
            .parse()
            .ok()
            .filter(|index| targets.count > 1 && *index < targets.count)
            .map(|index| targets.nth(index)),
    });
    let target = found.ok_or_else(|| input.mismatch())?;
    input.eat(",");
    Ok(target.value())
}
