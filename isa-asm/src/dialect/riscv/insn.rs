//! `.insn`: an instruction given as a number, or as the fields of a format.

use isa_core::Target;
use isa_riscv::feature::ZCA;

use crate::dialect::{Directive, Effect};
use crate::rules;
use crate::text::fault::{Fault, quote};
use crate::text::lex;

#[rustfmt::skip]
const OPCODES: &[(&str, i64)] = &[
    ("LOAD", 0x03), ("LOAD_FP", 0x07), ("CUSTOM_0", 0x0b), ("MISC_MEM", 0x0f), ("OP_IMM", 0x13), ("AUIPC", 0x17),
    ("OP_IMM_32", 0x1b), ("STORE", 0x23), ("STORE_FP", 0x27), ("CUSTOM_1", 0x2b), ("AMO", 0x2f), ("OP", 0x33),
    ("LUI", 0x37), ("OP_32", 0x3b), ("MADD", 0x43), ("MSUB", 0x47), ("NMSUB", 0x4b), ("NMADD", 0x4f), ("OP_FP", 0x53),
    ("OP_V", 0x57), ("CUSTOM_2", 0x5b), ("BRANCH", 0x63), ("JALR", 0x67), ("JAL", 0x6f), ("SYSTEM", 0x73),
    ("OP_VE", 0x77), ("CUSTOM_3", 0x7b),
];

const QUADRANTS: &[(&str, i64)] = &[("C0", 0), ("C1", 1), ("C2", 2)];

/// Runs of bits, as the lowest, how many, and where they go. Lower bits must be zero.
type Runs = &'static [(u32, u32, u32)];

#[derive(Clone, Copy)]
enum Field {
    Opcode,
    Quadrant,
    /// At this bit.
    Register(u32),
    /// One of the eight from number 8 on, at this bit.
    Popular(u32),
    Unsigned(Runs),
    Signed(Runs),
}

use Field::{Opcode, Popular, Quadrant, Register, Signed, Unsigned};

const FUNCT3: Field = Unsigned(&[(0, 3, 12)]);
const SHORT_FUNCT3: Field = Unsigned(&[(0, 3, 13)]);
const RD: Field = Register(7);
const RS1: Field = Register(15);
const RS2: Field = Register(20);

struct Format {
    names: &'static [&'static str],
    /// In the order written, with `offset(base)` as `base, offset`.
    fields: &'static [Field],
    /// If the last field may be a symbol: an instruction with that field, and its other bits.
    stand_in: Option<(&'static str, u32)>,
}

const fn format(
    names: &'static [&'static str],
    fields: &'static [Field],
    stand_in: Option<(&'static str, u32)>,
) -> Format {
    Format { names, fields, stand_in }
}

const BRANCH: Runs = &[(1, 4, 8), (5, 6, 25), (11, 1, 7), (12, 1, 31)];
const JUMP: Runs = &[(1, 10, 21), (11, 1, 20), (12, 8, 12), (20, 1, 31)];
const SHORT_BRANCH: Runs = &[(1, 2, 3), (3, 2, 10), (5, 1, 2), (6, 2, 5), (8, 1, 12)];
const SHORT_JUMP: Runs = &[(1, 3, 3), (4, 1, 11), (5, 1, 2), (6, 1, 7), (7, 1, 6), (8, 2, 9), (10, 1, 8), (11, 1, 12)];

#[rustfmt::skip]
const FORMATS: &[Format] = &[
    format(&["r"], &[Opcode, FUNCT3, Unsigned(&[(0, 7, 25)]), RD, RS1, RS2], None),
    format(&["r", "r4"], &[Opcode, FUNCT3, Unsigned(&[(0, 2, 25)]), RD, RS1, RS2, Register(27)], None),
    format(&["i"], &[Opcode, FUNCT3, RD, RS1, Signed(&[(0, 12, 20)])], Some(("addi zero, zero, {}", 0x13))),
    format(&["s"], &[Opcode, FUNCT3, RS2, RS1, Signed(&[(0, 5, 7), (5, 7, 25)])], Some(("sb zero, {}(zero)", 0x23))),
    format(&["b", "sb"], &[Opcode, FUNCT3, RS1, RS2, Signed(BRANCH)], Some(("beq zero, zero, {}", 0x63))),
    format(&["u"], &[Opcode, RD, Unsigned(&[(0, 20, 12)])], Some(("lui zero, {}", 0x37))),
    format(&["j", "uj"], &[Opcode, RD, Signed(JUMP)], Some(("jal zero, {}", 0x6f))),
    format(&["cr"], &[Quadrant, Unsigned(&[(0, 4, 12)]), RD, Register(2)], None),
    format(&["ci"], &[Quadrant, SHORT_FUNCT3, RD, Signed(&[(0, 5, 2), (5, 1, 12)])], None),
    format(&["ciw"], &[Quadrant, SHORT_FUNCT3, Popular(2), Unsigned(&[(0, 8, 5)])], None),
    format(&["css"], &[Quadrant, SHORT_FUNCT3, Register(2), Unsigned(&[(0, 6, 7)])], None),
    format(&["cl", "cs"], &[Quadrant, SHORT_FUNCT3, Popular(2), Popular(7), Unsigned(&[(0, 2, 5), (2, 3, 10)])], None),
    format(&["ca"], &[Quadrant, Unsigned(&[(0, 6, 10)]), Unsigned(&[(0, 2, 5)]), Popular(7), Popular(2)], None),
    format(&["cb"], &[Quadrant, SHORT_FUNCT3, Popular(7), Signed(SHORT_BRANCH)], Some(("c.beqz s0, {}", 0xc001))),
    format(&["cj"], &[Quadrant, SHORT_FUNCT3, Signed(SHORT_JUMP)], Some(("c.j {}", 0xa001))),
];

pub(super) fn encode(directive: &Directive<'_>, target: &Target) -> Result<Effect, Fault> {
    let (name, rest) = lex::split_word(directive.operands);
    let mut named = FORMATS.iter().filter(|format| format.names.contains(&name)).peekable();
    if named.peek().is_none() {
        if rest.starts_with(|c: char| c.is_ascii_alphanumeric()) {
            return Err(Fault::syntax(format!("unknown format {}", quote(name))).at(name));
        }
        return number(directive, target).map(Effect::Unchecked);
    }
    let mut operands: Vec<_> = lex::split_list(rest).collect();
    if let Some((offset, base)) = operands.last().and_then(|last| last.strip_suffix(')')?.rsplit_once('('))
        && target.arch().register_named(base.trim_ascii()).is_some()
    {
        operands.splice(operands.len() - 1.., [base.trim_ascii(), if offset.is_empty() { "0" } else { offset }]);
    }
    let found = named.find(|format| format.fields.len() == operands.len());
    let format = found.ok_or_else(|| Fault::syntax(format!("the format `{name}` has another number of fields")))?;
    let length = if matches!(format.fields[0], Quadrant) { compressed(target).map(|()| 2)? } else { 4 };
    let open = operands.pop_if(|last| format.stand_in.is_some() && directive.constant(last).is_err());
    let mut bits = format.fields.iter().zip(operands).map(|(field, text)| place(*field, text, directive, target));
    let word = bits.try_fold(0, |word, bits| Ok::<_, Fault>(word | bits? as u32))?;
    let bytes = |word: u32| word.to_le_bytes()[..length].to_vec();
    Ok(match open.zip(format.stand_in) {
        Some((symbol, (text, own))) => {
            Effect::UncheckedLike { stand_in: text.replace("{}", symbol), difference: bytes(word ^ own) }
        }
        None => Effect::Unchecked(bytes(word)),
    })
}

fn compressed(target: &Target) -> Result<(), Fault> {
    let fault =
        || Fault::error(isa_core::rules::SUBTARGET_PREDICATE.name, "an instruction of 2 bytes needs `c` or `zca`");
    target.has(ZCA).then_some(()).ok_or_else(fault)
}

fn place(field: Field, text: &str, directive: &Directive<'_>, target: &Target) -> Result<i64, Fault> {
    let within = |min: i64, max: i64, step: i64| {
        let value = directive.constant(text)?;
        let fault = || {
            let steps = if step > 1 { format!(", in steps of {step}") } else { String::new() };
            let message = format!("this is {value}, but must be in {min}..={max}{steps}");
            Fault::error(isa_core::rules::IMMEDIATE_RANGE.name, message).at(text)
        };
        Some(value).filter(|value| (min..=max).contains(value) && value % step == 0).ok_or_else(fault)
    };
    let named = |names: &[(&str, i64)], max: i64| {
        let found = names.iter().find(|(name, _)| name.eq_ignore_ascii_case(text));
        found.map_or_else(|| within(0, max, 1), |(_, number)| Ok(*number))
    };
    let register = |numbers: std::ops::Range<u32>, what: &str| {
        let index = target.arch().register_named(text).map(|reg| reg.index()).filter(|index| numbers.contains(index));
        index
            .map(|index| i64::from(index - numbers.start))
            .ok_or_else(|| Fault::syntax(format!("{} is {what}", quote(text))).at(text))
    };
    match field {
        Opcode => named(OPCODES, 127).inspect(|opcode| {
            if opcode & 3 != 3 {
                directive.report(
                    Fault::syntax("the opcode of a 32-bit instruction ends in two one bits").lenient().at(text),
                );
            }
        }),
        Quadrant => named(QUADRANTS, 2),
        Register(at) => Ok(register(0..32, "no register")? << at),
        Popular(at) => Ok(register(8..16, "none of the registers 8 to 15")? << at),
        Unsigned(runs) | Signed(runs) => {
            let (step, end) = (1 << runs[0].0, runs.iter().fold(0, |_, (low, count, _)| 1_i64 << (low + count)));
            let least = if matches!(field, Signed(_)) { -end / 2 } else { 0 };
            let value = within(least, least + end - step, step)?;
            Ok(runs.iter().fold(0, |word, (low, count, at)| word | (value >> low & ((1 << count) - 1)) << at))
        }
    }
}

/// `.insn VALUE` or `.insn LENGTH, VALUE`.
fn number(directive: &Directive<'_>, target: &Target) -> Result<Vec<u8>, Fault> {
    let [first, second] = lex::operands(directive.operands)?;
    let text = if second.is_empty() { first } else { second };
    let bytes = directive.constant(text)?.to_le_bytes();
    let length = match bytes[0].trailing_ones() {
        0..=1 => compressed(target).map(|()| 2)?,
        2..=4 => 4,
        // A longer instruction needs its length said.
        _ if second.is_empty() && bytes[4..] == [0; 4] => 4,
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
    if second.is_empty() && length > 4 {
        directive.report(Fault::unportable("an instruction of more than 4 bytes without its length").at(text));
    }
    Ok(bytes[..length].to_vec())
}
