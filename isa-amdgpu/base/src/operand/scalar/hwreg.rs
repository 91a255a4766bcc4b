//! Bits of a hardware register: `hwreg(HW_REG_MODE, 4, 2)`, or `{id: 1, offset: 4, size: 2}`.

use core::fmt;

use isa_core::text::{Parser, Printer, SyntaxError};
use isa_core::{Predicate, Rule, Target, Value};

use super::{as_bits16, as_known_bits16, bits16, bounded, is_call};
use crate::feature::*;

pub(super) static HWREG: Rule = Rule::new(
    "amd-hwreg",
    "A hardware register is a number up to 63 or a name that the processor has. Its bits start at 0 to 31, and there \
     are 1 to 32 of them.",
)
.example("gfx803", "s_getreg_b32 s0, hwreg(HW_REG_SH_MEM_BASES)", "s_getreg_b32 s0, hwreg(HW_REG_MODE)");

immediates! {
    /// Some bits of a hardware register.
    Hwreg = bits16(print, parse);
}

impl Hwreg {
    /// `size` bits of register `id`, from bit `offset` on. If one of these is out of range, it fails to verify.
    pub const fn new(id: u8, offset: u8, size: u8) -> Self {
        let fits = id < 64 && offset < 32 && matches!(size, 1..=32);
        Self(if fits { id as i64 | (offset as i64) << 6 | (size as i64 - 1) << 11 } else { 1 << 16 })
    }

    /// The number of the register that `target` has under a name such as `HW_REG_MODE`.
    pub fn id(name: &str, target: &Target) -> Option<u8> {
        let name = name.strip_prefix("HW_REG_")?;
        // GFX12 put `WAVE_` before many names, and the old ones are still read.
        let is_it = |known: &str| known == name || known.strip_prefix("WAVE_") == Some(name);
        NAMES.iter().find(|(_, known, when)| when.holds(target) && is_it(known)).map(|(id, ..)| *id)
    }
}

const ON_GFX12: Predicate = GFX12.predicate();
const ON_GFX11: Predicate = GFX11.predicate();
const ON_GFX10: Predicate = GFX10.predicate();
const ON_GFX940: Predicate = GFX940_INSTS.predicate();
const TO_GFX11: Predicate = ON_GFX12.not();
const GFX9_GFX10: Predicate = GFX9_UP.and(GFX11_UP.not());
const GFX10_GFX11: Predicate = GFX10_UP.and(TO_GFX11);

/// Each follows `HW_REG_`. The first that a processor has for a number is printed.
static NAMES: &[(u8, &str, Predicate)] = &[
    (1, "MODE", TO_GFX11),
    (2, "STATUS", TO_GFX11),
    (3, "TRAPSTS", TO_GFX11),
    (4, "HW_ID", GFX10_UP.not()),
    (5, "GPR_ALLOC", TO_GFX11),
    (6, "LDS_ALLOC", TO_GFX11),
    (7, "IB_STS", Predicate::ALWAYS),
    (15, "SH_MEM_BASES", GFX9_UP.and(TO_GFX11)),
    (16, "TBA_LO", GFX9_GFX10),
    (17, "TBA_HI", GFX9_GFX10),
    (18, "TMA_LO", GFX9_GFX10),
    (19, "TMA_HI", GFX9_GFX10),
    (20, "XCC_ID", ON_GFX940),
    (21, "SQ_PERF_SNAPSHOT_DATA", ON_GFX940),
    (22, "SQ_PERF_SNAPSHOT_DATA1", ON_GFX940),
    (23, "SQ_PERF_SNAPSHOT_PC_LO", ON_GFX940),
    (24, "SQ_PERF_SNAPSHOT_PC_HI", ON_GFX940),
    (20, "FLAT_SCR_LO", GFX10_GFX11),
    (21, "FLAT_SCR_HI", GFX10_GFX11),
    (22, "XNACK_MASK", ON_GFX10.and(GFX10_B_ENCODING.predicate().not())),
    (23, "HW_ID1", GFX10_GFX11),
    (23, "HW_ID", ON_GFX10),
    (24, "HW_ID2", GFX10_GFX11),
    (25, "POPS_PACKER", ON_GFX10),
    (29, "SHADER_CYCLES", SHADER_CYCLES_REGISTER.predicate()),
    (18, "PERF_SNAPSHOT_PC_LO", ON_GFX11),
    (19, "PERF_SNAPSHOT_PC_HI", ON_GFX11),
    (27, "PERF_SNAPSHOT_DATA", ON_GFX11),
    (1, "WAVE_MODE", ON_GFX12),
    (2, "WAVE_STATUS", ON_GFX12),
    (4, "WAVE_STATE_PRIV", ON_GFX12),
    (5, "WAVE_GPR_ALLOC", ON_GFX12),
    (6, "WAVE_LDS_ALLOC", ON_GFX12),
    (10, "PERF_SNAPSHOT_DATA", ON_GFX12),
    (11, "PERF_SNAPSHOT_PC_LO", ON_GFX12),
    (12, "PERF_SNAPSHOT_PC_HI", ON_GFX12),
    (15, "PERF_SNAPSHOT_DATA1", ON_GFX12),
    (16, "PERF_SNAPSHOT_DATA2", ON_GFX12),
    (17, "WAVE_EXCP_FLAG_PRIV", ON_GFX12),
    (18, "WAVE_EXCP_FLAG_USER", ON_GFX12),
    (19, "WAVE_TRAP_CTRL", ON_GFX12),
    (20, "WAVE_SCRATCH_BASE_LO", ON_GFX12),
    (21, "WAVE_SCRATCH_BASE_HI", ON_GFX12),
    (23, "WAVE_HW_ID1", ON_GFX12),
    (24, "WAVE_HW_ID2", ON_GFX12),
    (26, "WAVE_SCHED_MODE", ON_GFX12),
    (29, "SHADER_CYCLES_LO", ON_GFX12),
    (30, "SHADER_CYCLES_HI", ON_GFX12),
    (31, "WAVE_DVGPR_ALLOC_LO", ON_GFX12),
    (32, "WAVE_DVGPR_ALLOC_HI", ON_GFX12),
];

fn print(out: &mut Printer<'_, '_>, value: Value) -> fmt::Result {
    let Some(bits) = as_bits16(value) else { return out.hex(value) };
    let (target, id, offset, size) = (out.context().target(), bits & 63, bits >> 6 & 31, (bits >> 11) + 1);
    let named = NAMES.iter().find(|(known, _, when)| u16::from(*known) == id && when.holds(target));
    match as_known_bits16(value, target).and(named) {
        Some((_, name, _)) => write!(out, "hwreg(HW_REG_{name}")?,
        None => write!(out, "hwreg({id}")?,
    }
    if (offset, size) == (0, 32) { out.write_str(")") } else { write!(out, ", {offset}, {size})") }
}

/// The names, ranges and complaints of the three parts.
const PARTS: [(&str, (i64, i64), &str); 3] = [
    ("id", (0, 63), "the number of a hardware register is 0 to 63"),
    ("offset", (0, 31), "the first bit is 0 to 31"),
    ("size", (1, 32), "the number of bits is 1 to 32"),
];

fn part(input: &mut Parser<'_, '_>, at: usize) -> Result<u8, SyntaxError> {
    let start = input.position();
    if let Some(name) = input.peek_word().filter(|word| at == 0 && word.starts_with("HW_REG_")) {
        if let Some(id) = Hwreg::id(name, input.target()) {
            input.word();
            return Ok(id);
        }
        // It may be a constant of the user's.
        return bounded(input, PARTS[at].1, "", &HWREG)
            .map(|id| id as u8)
            .map_err(|_| input.error_from(start, "the processor has no hardware register of this name").under(&HWREG));
    }
    bounded(input, PARTS[at].1, PARTS[at].2, &HWREG).map(|int| int as u8)
}

fn parse(input: &mut Parser<'_, '_>) -> Result<Value, SyntaxError> {
    let mut parts = [None; 3];
    if is_call(input) && input.eat("hwreg") {
        input.expect("(")?;
        parts[0] = Some(part(input, 0)?);
        if input.eat(",") {
            parts[1] = Some(part(input, 1)?);
            input.expect(",")?;
            parts[2] = Some(part(input, 2)?);
        }
        input.expect(")")?;
    } else if input.eat("{") {
        while parts == [None; 3] || input.eat(",") {
            let found = (0..3).find(|at| parts[*at].is_none() && input.eat(PARTS[*at].0));
            let at = found.ok_or_else(|| input.expected("`id`, `offset` or `size`, each at most once"))?;
            input.expect(":")?;
            parts[at] = Some(part(input, at)?);
        }
        input.expect("}")?;
    } else {
        return bounded(input, (0, 0xffff), "expected `hwreg(...)`, or its 16 bits", &HWREG).map(Value::from_int);
    }
    Ok(Hwreg::new(parts[0].unwrap_or(0), parts[1].unwrap_or(0), parts[2].unwrap_or(32)).value())
}
