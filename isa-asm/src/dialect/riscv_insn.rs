//! `.insn`: an instruction given as a number, or as the fields of a base format.

use isa_core::Target;

use super::Directive;
use crate::diagnostic::{Fault, quote};
use crate::{lex, rules};

#[rustfmt::skip]
const OPCODES: &[(&str, i64)] = &[
    ("LOAD", 0x03), ("LOAD_FP", 0x07), ("CUSTOM_0", 0x0b), ("MISC_MEM", 0x0f), ("OP_IMM", 0x13), ("AUIPC", 0x17),
    ("OP_IMM_32", 0x1b), ("STORE", 0x23), ("STORE_FP", 0x27), ("CUSTOM_1", 0x2b), ("AMO", 0x2f), ("OP", 0x33),
    ("LUI", 0x37), ("OP_32", 0x3b), ("MADD", 0x43), ("MSUB", 0x47), ("NMSUB", 0x4b), ("NMADD", 0x4f), ("OP_FP", 0x53),
    ("OP_V", 0x57), ("CUSTOM_2", 0x5b), ("BRANCH", 0x63), ("JALR", 0x67), ("JAL", 0x6f), ("SYSTEM", 0x73),
    ("OP_VE", 0x77), ("CUSTOM_3", 0x7b),
];

#[derive(Clone, Copy)]
enum Field {
    Opcode,
    /// At this bit.
    Register(u32),
    /// So many bits, at this bit.
    Unsigned(u32, u32),
    /// Runs of bits, as the lowest, how many, and where they go. Lower bits must be zero.
    Signed(&'static [(u32, u32, u32)]),
}

use Field::{Opcode, Register, Signed, Unsigned};

const FUNCT3: Field = Unsigned(3, 12);
const RD: Field = Register(7);
const RS1: Field = Register(15);
const RS2: Field = Register(20);

/// The fields in the order written, with `offset(base)` as `base, offset`.
const FORMATS: &[(&[&str], &[Field])] = &[
    (&["r"], &[Opcode, FUNCT3, Unsigned(7, 25), RD, RS1, RS2]),
    (&["r", "r4"], &[Opcode, FUNCT3, Unsigned(2, 25), RD, RS1, RS2, Register(27)]),
    (&["i"], &[Opcode, FUNCT3, RD, RS1, Signed(&[(0, 12, 20)])]),
    (&["s"], &[Opcode, FUNCT3, RS2, RS1, Signed(&[(0, 5, 7), (5, 7, 25)])]),
    (&["b", "sb"], &[Opcode, FUNCT3, RS1, RS2, Signed(&[(1, 4, 8), (5, 6, 25), (11, 1, 7), (12, 1, 31)])]),
    (&["u"], &[Opcode, RD, Unsigned(20, 12)]),
    (&["j", "uj"], &[Opcode, RD, Signed(&[(1, 10, 21), (11, 1, 20), (12, 8, 12), (20, 1, 31)])]),
];

pub(super) fn encode(directive: &Directive<'_>, target: &Target) -> Result<Vec<u8>, Fault> {
    let (format, rest) = lex::split_word(directive.operands);
    if matches!(format, "cr" | "ci" | "ciw" | "css" | "cl" | "cs" | "ca" | "cb" | "cj") {
        let fault = Fault::error(rules::UNSUPPORTED_DIRECTIVE, format!("`.insn {format}` is not supported"));
        return Err(fault.at(format).help("give the bits instead, as in `.insn 2, 0x4505`"));
    } else if !FORMATS.iter().any(|(names, _)| names.contains(&format)) {
        return number(directive);
    }
    let mut operands: Vec<_> = lex::split_list(rest).collect();
    if let Some((offset, base)) = operands.last().and_then(|last| last.strip_suffix(')')?.rsplit_once('('))
        && target.arch().register_named(base.trim_ascii()).is_some()
    {
        operands.splice(operands.len() - 1.., [base.trim_ascii(), if offset.is_empty() { "0" } else { offset }]);
    }
    let found = FORMATS.iter().find(|(names, fields)| names.contains(&format) && fields.len() == operands.len());
    let (_, fields) =
        found.ok_or_else(|| Fault::syntax(format!("the format `{format}` has another number of fields")))?;
    let mut bits = fields.iter().zip(operands).map(|(field, text)| place(*field, text, directive, target));
    Ok(bits.try_fold(0, |word, bits| Ok::<_, Fault>(word | bits? as u32))?.to_le_bytes().to_vec())
}

fn place(field: Field, text: &str, directive: &Directive<'_>, target: &Target) -> Result<i64, Fault> {
    let within = |min: i64, max: i64, step: i64| {
        let value = directive.constant(text)?;
        let steps = if step > 1 { format!(", in steps of {step}") } else { String::new() };
        let fault = || {
            Fault::error(
                isa_core::rules::IMMEDIATE_RANGE.name,
                format!("this is {value}, but must be in {min}..={max}{steps}"),
            )
        };
        Some(value).filter(|value| (min..=max).contains(value) && value % step == 0).ok_or_else(|| fault().at(text))
    };
    match field {
        Opcode => match OPCODES
            .iter()
            .find(|(name, _)| *name == text)
            .map_or_else(|| within(0, 127, 1), |(_, opcode)| Ok(*opcode))?
        {
            opcode if opcode & 3 == 3 => Ok(opcode),
            _ => Err(Fault::syntax("the opcode of a 32-bit instruction ends in two one bits").at(text)),
        },
        Register(at) => match target.arch().register_named(text).map(|reg| reg.index()).filter(|index| *index < 32) {
            Some(index) => Ok(i64::from(index) << at),
            None => Err(Fault::syntax(format!("{} is no register", quote(text))).at(text)),
        },
        Unsigned(bits, at) => Ok(within(0, (1 << bits) - 1, 1)? << at),
        Signed(runs) => {
            let (step, half) = (1 << runs[0].0, runs.iter().fold(0, |_, (low, count, _)| 1_i64 << (low + count - 1)));
            let value = within(-half, half - step, step)?;
            Ok(runs.iter().fold(0, |word, (low, count, at)| word | (value >> low & ((1 << count) - 1)) << at))
        }
    }
}

/// `.insn VALUE` or `.insn LENGTH, VALUE`.
fn number(directive: &Directive<'_>) -> Result<Vec<u8>, Fault> {
    let [first, second] = lex::operands(directive.operands)?;
    let text = if second.is_empty() { first } else { second };
    let bytes = directive.constant(text)?.to_le_bytes();
    let length = match bytes[0].trailing_ones() {
        0..=1 => 2,
        2..=4 => 4,
        5 => 6,
        6 => 8,
        _ => return Err(Fault::error(rules::UNSUPPORTED_DIRECTIVE, "`.insn` takes at most 64 bits").at(text)),
    };
    if !second.is_empty() && directive.constant(first)? != length as i64
        || bytes[length..].iter().any(|byte| *byte != 0)
    {
        return Err(
            Fault::syntax(format!("the low bits of this value make it an instruction of {length} bytes")).at(text)
        );
    }
    Ok(bytes[..length].to_vec())
}
