//! LLVM's names for registers, sub-register indices and symbol flags.

use core::fmt;

use isa_core::function::Part;
use isa_core::{Architecture, File, Half, Reg, Specifier};

use crate::reg::{self, Scalar};
use crate::{AGPRS, Amdgpu, SGPRS, SPECIAL, TTMPS, VGPRS, specifier};

const FILES: [(&str, File); 4] = [("vgpr", VGPRS), ("sgpr", SGPRS), ("agpr", AGPRS), ("ttmp", TTMPS)];

/// The named registers that LLVM spells differently from assembly, or that are pairs.
const NAMED: [(&str, Scalar); 10] = [
    ("vcc", reg::VCC),
    ("exec", reg::EXEC),
    ("flat_scr", reg::FLAT_SCRATCH),
    ("flat_scr_lo", reg::FLAT_SCRATCH_LO),
    ("flat_scr_hi", reg::FLAT_SCRATCH_HI),
    ("xnack_mask", reg::XNACK_MASK),
    ("tba", reg::TBA),
    ("tma", reg::TMA),
    ("sgpr_null", reg::NULL),
    ("lds_direct", reg::LDS_DIRECT),
];

/// A number written without a sign or leading zeros.
pub(super) fn number(text: &str) -> Option<u16> {
    text.parse().ok().filter(|_| text == "0" || text.starts_with(|c: char| matches!(c, '1'..='9')))
}

pub(super) fn is_tuple_width(width: u8) -> bool {
    matches!(width, 1..=12 | 16 | 32)
}

fn split_half(name: &str) -> (&str, Option<Half>) {
    let with = |suffix, half| Some((name.strip_suffix(suffix)?, Some(half)));
    with("_lo16", Half::Low).or_else(|| with("_hi16", Half::High)).unwrap_or((name, None))
}

/// The first number and the count of a run such as `sub2_sub3`.
fn run(name: &str, prefix: &str) -> Option<(u16, u8)> {
    let numbers = || name.split('_').map(|word| number(word.strip_prefix(prefix)?));
    let first = numbers().next()??;
    let extend =
        |count: u8, number: Option<u16>| count.checked_add(1).filter(|_| number == first.checked_add(count.into()));
    Some((first, numbers().try_fold(0, extend)?))
}

/// What stands for a function's stack registers until they are chosen. These are the ones that a call gives it.
pub(super) fn placeholder(name: &str) -> Option<Reg> {
    match name {
        "sp_reg" => Some(SGPRS.reg(32)),
        "fp_reg" => Some(SGPRS.reg(33)),
        "private_rsrc_reg" => Some(SGPRS.reg(0).with_width(4)),
        _ => None,
    }
}

pub(super) fn register(name: &str) -> Option<(Reg, u16)> {
    let (name, half) = split_half(name);
    let numbered = FILES.into_iter().find_map(|(prefix, file)| {
        let (first, width) = run(name, prefix).filter(|&(_, width)| is_tuple_width(width))?;
        Some(file.reg(first.into()).with_width(width))
    });
    let reg = numbered.or_else(|| named(name)).or_else(|| placeholder(name))?;
    let bits = match half {
        Some(_) if reg.width() > 1 => return None,
        Some(_) => 16,
        None if reg.is_in(SPECIAL) && reg.index() >= reg::NULL.reg().index() => 0,
        None => 32 * u16::from(reg.width()),
    };
    Some((reg.with_half(half), bits))
}

fn named(name: &str) -> Option<Reg> {
    // `null` and the apertures are one register here, whatever the size that LLVM reads them at.
    let name = match name {
        "sgpr_null_hi" | "sgpr_null64" | "sgpr_null128" | "sgpr_null256" => "sgpr_null",
        _ if name.starts_with("src_") => name.strip_suffix("_lo").or(name.strip_suffix("_hi")).unwrap_or(name),
        "pc_reg" => "pc",
        _ => name,
    };
    let as_in_assembly = || reg::NAMES.iter().position(|known| *known == name).map(|index| SPECIAL.reg(index as u32));
    NAMED.iter().find(|(known, _)| *known == name).map(|(_, reg)| reg.reg()).or_else(as_in_assembly)
}

pub(super) fn write_register(reg: Reg, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    if let Some((name, _)) = NAMED.iter().find(|(_, named)| named.reg() == reg) {
        return f.write_str(name);
    }
    let Some((prefix, _)) = FILES.into_iter().find(|(_, file)| reg.is_in(*file)) else {
        return write!(f, "{}", reg.display(Amdgpu::ARCH));
    };
    for offset in 0..u32::from(reg.width()) {
        write!(f, "{}{prefix}{}", if offset == 0 { "" } else { "_" }, reg.index().saturating_add(offset))?;
    }
    reg.half().map_or(Ok(()), |half| f.write_str(if half == Half::Low { "_lo16" } else { "_hi16" }))
}

pub(super) fn part(name: &str) -> Option<Part> {
    let (name, half) = match name {
        "lo16" => ("sub0", Some(Half::Low)),
        "hi16" => ("sub0", Some(Half::High)),
        _ => split_half(name),
    };
    let (first, width) = run(name, "sub").filter(|&(first, width)| first < 32 && width <= 32 - first as u8)?;
    match half {
        Some(half) => (width == 1).then_some(Part::half(first as u8, half)),
        None => Some(Part::new(first as u8, width)),
    }
}

pub(super) fn specifier(flag: &str) -> Option<Specifier> {
    Some(match flag.strip_prefix("amdgpu-")? {
        "rel32-lo" => specifier::REL32_LO,
        "rel32-hi" => specifier::REL32_HI,
        "abs32-lo" => specifier::ABS32_LO,
        "abs32-hi" => specifier::ABS32_HI,
        "gotprel32-lo" => specifier::GOTPCREL32_LO,
        "gotprel32-hi" => specifier::GOTPCREL32_HI,
        "gotprel" | "gotprel64" => specifier::GOTPCREL,
        "rel64" => specifier::REL64,
        "abs64" => specifier::ABS64,
        _ => return None,
    })
}

/// The operand of `S_DELAY_ALU`, as in `id0_VALU_DEP_1_skip_NEXT_id1_SALU_CYCLE_2`.
pub(super) fn delay(name: &str) -> Option<i64> {
    let counted = |text: &str, word, base, most| Some(base + number(text.strip_prefix(word)?).filter(|&n| n <= most)?);
    let dependency = |text: &str| match text {
        "NONE" => Some(0),
        _ => [("VALU_DEP_", 0, 4), ("TRANS32_DEP_", 4, 3), ("SALU_CYCLE_", 8, 7)]
            .into_iter()
            .find_map(|(word, base, most)| counted(text, word, base, most)),
    };
    let name = name.strip_prefix("id0_")?;
    let (first, rest) = name.split_once("_skip_").unwrap_or((name, "SAME_id1_NONE"));
    let (skip, second) = rest.split_once("_id1_")?;
    let skip = match skip {
        "SAME" => 0,
        "NEXT" => 1,
        _ => counted(skip, "SKIP_", 1, 6)?,
    };
    Some((dependency(first)? | skip << 4 | dependency(second)? << 7).into())
}

/// What LLVM's other opcodes start with: rare pseudo-instructions, and the instructions of processors after gfx1201.
const UNMODELLED: &str = "\
    FPTRUNC_ SI_BLOCK_ SI_CS_CHAIN_ SI_ILLEGAL_COPY SI_INIT_WHOLE_ SI_PC_ADD_REL_OFFSET64 SI_TCRETURN_GFX_ SI_WHOLE_ \
    CLUSTER_ TENSOR_ DS_ATOMIC_ DS_LOAD_TR FLAT_LOAD_MONITOR FLAT_PREFETCH GLOBAL_LOAD_ASYNC GLOBAL_LOAD_MONITOR \
    GLOBAL_LOAD_TR GLOBAL_PREFETCH GLOBAL_STORE_ASYNC S_ADD_PC S_GET_SHADER S_MONITOR S_SETPRIO_INC S_SET_VGPR \
    S_WAIT_ASYNCCNT S_WAIT_TENSORCNT S_WAIT_XCNT S_WAKEUP_BARRIER V_ADD_MAX V_ADD_MIN V_ADD_U64 V_SUB_U64 V_MUL_U64 \
    V_MAX_I64 V_MAX_U64 V_MIN_I64 V_MIN_U64 V_MAD_NC V_MAD_U32 V_FMAAK_F64 V_FMAMK_F64 V_CVT_F16_ V_CVT_PK_ V_CVT_SCALE \
    V_CVT_SR_ V_PERMLANE_ V_PERM_PK16 V_PK_ADD_M V_PK_MAX3 V_PK_MAX_NUM V_PK_MIN3 V_PK_MIN_NUM V_SAT_PK4 V_TANH \
    V_SWMMAC_ V_WMMA_ V_DUAL_";

pub(super) fn is_unmodelled(opcode: &str) -> bool {
    opcode.starts_with("V_") && opcode.contains("_BF16") || UNMODELLED.split(' ').any(|start| opcode.starts_with(start))
}
