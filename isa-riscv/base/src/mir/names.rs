//! LLVM's names for registers, classes, sub-register indices and symbol flags.

use core::fmt;

use isa_core::function::{Class, Part};
use isa_core::{Architecture, Choice, Reg, Specifier, Target};

use crate::feature::RV64;
use crate::reg::{F, FRM, SSP, STATE, V, X};
use crate::{Riscv, specifier};

fn xlen(target: &Target) -> u16 {
    if target.has(RV64) { 64 } else { 32 }
}

/// A number below `limit`, written without a sign or leading zeros.
fn number(text: &str, limit: u8) -> Option<u8> {
    let plain = text == "0" || text.starts_with(|c: char| matches!(c, '1'..='9'));
    text.parse().ok().filter(|&number| plain && number < limit)
}

/// How many registers a group has: 1, 2, 4 or 8.
fn group(text: &str) -> Option<u8> {
    number(text, 9).filter(|size| size.is_power_of_two())
}

pub(super) fn register(name: &str, target: &Target) -> Option<(Reg, u16)> {
    let xlen = xlen(target);
    let state = Riscv::ARCH.files[usize::from(STATE.index())].names;
    if let Some(index) = state.iter().position(|known| *known == name) {
        return Some((STATE.reg(index as u32), xlen));
    }
    let (first, rest) = name.split_once('_').unwrap_or((name, ""));
    let (prefix, digits) = first.split_at_checked(1)?;
    let index = number(digits, 32).map(u32::from);
    Some(match (prefix, index, rest) {
        _ if name.ends_with('_') => return None,
        _ if name == "fcsr" => (FRM.with_width(2), xlen),
        // The state of a vendor's coprocessor, which only instructions without a definition touch.
        _ if name == "sf_vcix_state" => (STATE.reg(SSP.index() + 1), xlen),
        ("x", Some(index), "") => (X.reg(index), xlen),
        ("x", Some(index), "w") => (X.reg(index), 32),
        ("x", Some(index), "h") => (X.reg(index), 16),
        ("x", Some(0), "pair") => (X.reg(0).with_width(2), 2 * xlen),
        ("x", Some(index @ 2..), odd)
            if index % 2 == 0 && u32::from(number(odd.strip_prefix('x')?, 32)?) == index + 1 =>
        {
            (X.reg(index).with_width(2), 2 * xlen)
        }
        ("f", Some(index), "h") => (F.reg(index), 16),
        ("f", Some(index), "f") => (F.reg(index), 32),
        ("f", Some(index), "d") => (F.reg(index), 64),
        ("f", Some(index), "q") => (F.reg(index), 128),
        ("v", ..) => (vectors(name)?, 0),
        _ => return None,
    })
}

/// `v8`, the group `v8m2`, or the segment `v8m2_v10m2`.
fn vectors(name: &str) -> Option<Reg> {
    let field = |text: &str| {
        let text = text.strip_prefix('v')?;
        let (start, size) = match text.split_once('m') {
            Some((start, size)) => (number(start, 32)?, group(size).filter(|&size| size > 1)?),
            None => (number(text, 32)?, 1),
        };
        (start % size == 0).then_some((start, size))
    };
    let (start, size) = field(name.split('_').next()?)?;
    let extend = |width: u8, text| (width < 8 && field(text)? == (start + width, size)).then_some(width + size);
    Some(V.reg(start.into()).with_width(name.split('_').try_fold(0, extend)?))
}

pub(super) fn write_register(reg: Reg, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    let (index, width) = (reg.index(), u32::from(reg.width()));
    let prefix = Riscv::ARCH.files.get(usize::from(reg.file())).map_or("", |file| file.prefix);
    if prefix.is_empty() {
        return write!(f, "{}", reg.display(Riscv::ARCH));
    }
    write!(f, "{prefix}{index}")?;
    if reg.is_in(V) && width > 1 && width.is_power_of_two() && index % width == 0 {
        return write!(f, "m{width}");
    }
    (1..width).try_for_each(|next| write!(f, "_{prefix}{}", index.saturating_add(next)))
}

const ANY: &[Choice] = &[X.all()];
const COMPRESSED: &[Choice] = &[X.range(8, 15)];
pub const NOT_ZERO: &[Choice] = &[X.range(1, 31)];
pub const JUMP: &[Choice] = &[X.range(6, 31)];
pub const JUMP_NOT_X7: &[Choice] = &[X.range(6, 6), X.range(8, 31)];
pub const TAIL: &[Choice] = &[X.range(6, 7), X.range(10, 17), X.range(28, 31)];
pub const TAIL_NOT_X7: &[Choice] = &[X.range(6, 6), X.range(10, 17), X.range(28, 31)];
const FLOATS: &[Choice] = &[F.all()];
const COMPRESSED_FLOATS: &[Choice] = &[F.range(8, 15)];

/// Those without a size are of XLEN bits.
static CLASSES: &[Class] = &[
    Class::new("gpr", ANY),
    Class::new("gprall", ANY),
    Class::new("gprnox0", NOT_ZERO),
    Class::new("gprnox2", &[X.range(0, 1), X.range(3, 31)]),
    Class::new("gprnox31", &[X.range(0, 30)]),
    Class::new("gprnox0x2", &[X.range(1, 1), X.range(3, 31)]),
    Class::new("gprjalr", JUMP),
    Class::new("gprjalrnonx7", JUMP_NOT_X7),
    Class::new("gprtc", TAIL),
    Class::new("gprtcnonx7", TAIL_NOT_X7),
    Class::new("gprc", COMPRESSED),
    Class::new("gprc_and_gprtc", &[X.range(10, 15)]),
    Class::new("gprc_and_sr07", &[X.range(8, 9)]),
    Class::new("sr07", &[X.range(8, 9), X.range(18, 23)]),
    Class::new("gprx1x5", &[X.range(1, 1), X.range(5, 5)]),
    Class::new("gprx0", &[X.range(0, 0)]),
    Class::new("gprx1", &[X.range(1, 1)]),
    Class::new("gprx5", &[X.range(5, 5)]),
    Class::new("gprx7", &[X.range(7, 7)]),
    Class::new("sp", &[X.range(2, 2)]),
    Class::new("gprpair", ANY).tuples(2, 2),
    Class::new("gprpairnox0", NOT_ZERO).tuples(2, 2),
    Class::new("gprpairc", COMPRESSED).tuples(2, 2),
    Class::new("gprf16", ANY).bits(16),
    Class::new("gprf16nox0", NOT_ZERO).bits(16),
    Class::new("gprf16c", COMPRESSED).bits(16),
    Class::new("gprf32", ANY).bits(32),
    Class::new("gprf32nox0", NOT_ZERO).bits(32),
    Class::new("gprf32c", COMPRESSED).bits(32),
    Class::new("fpr16", FLOATS).bits(16),
    Class::new("fpr32", FLOATS).bits(32),
    Class::new("fpr64", FLOATS).bits(64),
    Class::new("fpr128", FLOATS).bits(128),
    Class::new("fpr16c", COMPRESSED_FLOATS).bits(16),
    Class::new("fpr32c", COMPRESSED_FLOATS).bits(32),
    Class::new("fpr64c", COMPRESSED_FLOATS).bits(64),
];

pub(super) fn class(name: &str, target: &Target) -> Option<Class> {
    let named = |name: &str| {
        let scalar = CLASSES.iter().find(|class| class.name == name);
        let sized =
            |class: &Class| if class.bits == 0 { class.bits(xlen(target) * u16::from(class.width)) } else { *class };
        scalar.map(sized).or_else(|| vector_class(name))
    };
    // TableGen names the subclasses that it infers after the class that they come from.
    let inferred = || ["_with_", "_and_"].into_iter().find_map(|word| named(name.split_once(word)?.0));
    let bank = matches!(name, "gprb" | "fprb" | "vrb").then_some(Class::NONE);
    named(name).or(bank).or_else(|| inferred().map(Class::approximate))
}

/// `vr`, the groups `vrm2`, the segments `vrn3m2`, and each of those without `v0`.
fn vector_class(name: &str) -> Option<Class> {
    let (name, members) = match name.strip_suffix("nov0") {
        _ if name == "vmv0" => ("vr", const { &[V.range(0, 0)] }),
        Some(name) => (name, const { &[V.range(1, 31)] }),
        None => (name, const { &[V.all()] }),
    };
    let (fields, size) = match name {
        "vr" | "vm" | "zzz_vm" | "zzz_vrmf2" | "zzz_vrmf4" | "zzz_vrmf8" => (1, 1),
        _ => match name.strip_prefix("vr")?.split_once('m')? {
            ("", size) => (1, group(size).filter(|&size| size > 1)?),
            (fields, size) => (number(fields.strip_prefix('n')?, 9).filter(|&fields| fields > 1)?, group(size)?),
        },
    };
    (fields * size <= 8).then(|| Class::new("vr", members).tuples(fields * size, size))
}

pub(super) fn part(name: &str) -> Option<Part> {
    Some(match name.strip_prefix("sub_")? {
        "16" => Part::low_bits(16),
        "32" => Part::low_bits(32),
        "64" => Part::low_bits(64),
        "gpr_even" => Part::new(0, 1),
        "gpr_odd" => Part::new(1, 1),
        groups => vector_part(groups)?,
    })
}

/// The group `vrm2_1`, or the run of groups `vrm2_1_sub_vrm2_2`.
fn vector_part(name: &str) -> Option<Part> {
    let mut groups = name.split("_sub_").map(|text| {
        let (size, position) = text.strip_prefix("vrm")?.split_once('_')?;
        let size = group(size).filter(|&size| size < 8)?;
        Some((number(position, 8 / size)? * size, size))
    });
    let (start, size) = groups.next()??;
    let width = groups.try_fold(size, |width, next| (next? == (start + width, size)).then_some(width + size))?;
    Some(Part::new(start, width))
}

pub(super) fn specifier(flag: &str) -> Option<Specifier> {
    Some(match flag.strip_prefix("riscv-")? {
        "call" | "plt" => specifier::PLT,
        "lo" => specifier::LO,
        "hi" => specifier::HI,
        "pcrel-lo" => specifier::PCREL_LO,
        "pcrel-hi" => specifier::PCREL_HI,
        "got-hi" => specifier::GOT_PCREL_HI,
        "tprel-lo" => specifier::TPREL_LO,
        "tprel-hi" => specifier::TPREL_HI,
        "tprel-add" => specifier::TPREL_ADD,
        "tls-got-hi" => specifier::TLS_IE_PCREL_HI,
        "tls-gd-hi" => specifier::TLS_GD_PCREL_HI,
        "tlsdesc-hi" => specifier::TLSDESC_HI,
        "tlsdesc-load-lo" => specifier::TLSDESC_LOAD_LO,
        "tlsdesc-add-lo" => specifier::TLSDESC_ADD_LO,
        "tlsdesc-call" => specifier::TLSDESC_CALL,
        _ => return None,
    })
}

/// What LLVM's other opcodes start with: rarer pseudo-instructions, vendors' extensions, and drafts.
const UNMODELLED: &str = "\
    PseudoCC PseudoC_ADDI_NOP PseudoFROUND_ PseudoQuietFL PseudoLAImm PseudoLLAImm PseudoLD_ PseudoSD_ \
    PseudoLong PseudoMOP_ Select_ HWASAN_ KCFI_ Insn \
    CV_ MIPS_ NDS_ QC_ QK_ RI_ SF_ SMT_ TH_ VT_ PseudoCV_ PseudoNDS_ PseudoQC_ PseudoRI_ PseudoSF_ PseudoTH_ \
    BEQI BNEI VFNCVTBF16_SAT VFNCVT_F_F_Q VFNCVT_F_F_ALT_Q VFNCVT_SAT VGHSH_VS VGMUL_VS VQDOT \
    AADD ABS ASUB CLS MACC MERGE MHACC MHRACC MQ MSEQ MSLT MULHR MULHSU_ MULH_ MULQ MULSU_ MULU_ MUL_ MVM NCLIP NSAR \
    NSR PAA PAB PAD PAS PLI PLUI PM PN PPAIR PRED PS PUSAT PW REV16 REV_ SADD SATI SLX SRARI SRX SSH SSLAI SSUB \
    UNZIP16 UNZIP8 USATI WADD WMACC WMUL WSL WSUB WZIP ZIP16 ZIP8";

pub(super) fn is_unmodelled(opcode: &str) -> bool {
    let vector = opcode.strip_prefix("Pseudo").filter(|name| name.starts_with('V'));
    // A draft adds conversions of 8-bit floats to those of bfloat16.
    let has_byte_floats = |name: &str| name.contains("CVTBF16_F_F_") && name.contains("_E8");
    matches!(opcode, "ADDD" | "SUBD" | "SHA" | "SHAR")
        || vector.is_some_and(has_byte_floats)
        || UNMODELLED.split(' ').any(|start| vector.unwrap_or(opcode).starts_with(start))
}
