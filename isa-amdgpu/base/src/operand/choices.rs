//! The manual's table of sources: which registers and constants exist where, and their codes.

use isa_core::{Choice, Choices, File, Half, OperandType, Predicate, Style, Value};

use super::number::LITERAL_CODE;
use super::text::show_constant;
use super::{ABS, Data, NEG, SEXT, Width, parse_source, print_source, takes};
use crate::feature::*;
use crate::reg::{self, Scalar};
use crate::{AGPRS, SGPRS, SPECIAL, TTMPS, VGPRS, specifier};

const fn has(set: u32, any: u32) -> bool {
    set & any != 0
}

/// The values of an operand of type `data` that [`takes`] what is in `set`.
pub const fn choices(data: Data, set: u32) -> Choices {
    extend_choices(Choices::new(), data, set, Predicate::ALWAYS)
}

/// Appends [`choices`] that apply only `when` a predicate holds, for an operand that differs by processor.
pub const fn extend_choices(mut list: Choices, data: Data, set: u32, when: Predicate) -> Choices {
    let (base, scalars_when) = if has(set, takes::SDWA_CODES) { (256, when.and(GFX9_UP)) } else { (0, when) };
    match data.width {
        Width::Absent => return list.push(Choice::absent()),
        Width::LaneMask if has(set, takes::ONLY_VCC) => {
            list = list.push(Choice::register(reg::VCC_LO.reg()).code(106).when(when).when(WAVE32.predicate()));
            list = list.push(Choice::register(reg::VCC.reg()).code(106).when(when).when(WAVE64.predicate()));
        }
        Width::LaneMask => {
            list = scalars(list, 1, set, base, scalars_when.and(WAVE32.predicate()));
            list = scalars(list, 2, set, base, scalars_when.and(WAVE64.predicate()));
        }
        Width::Registers(width) => {
            list = vectors(list, data, set, when);
            list = scalars(list, width, set, base, scalars_when);
        }
    }
    if has(set, takes::INLINE) {
        list = data.number.inline_choices(list, base, scalars_when);
    }
    if has(set, takes::LITERAL | takes::LONG_LITERAL) {
        let when = if has(set, takes::LITERAL) { when } else { when.and(VOP3_LITERAL.predicate()) };
        // An operand that is always a literal has no field for a code.
        let code = if set == takes::LITERAL && list.as_slice().is_empty() { 0 } else { LITERAL_CODE };
        let symbols = Choice::symbols(specifier::IN_LITERALS).trailing(code, 4);
        list = list.extend(&[data.number.literal().code(code).when(when), symbols.when(when)]);
    }
    if has(set, takes::OFF) { list.push(Choice::absent().when(when)) } else { list }
}

const fn vectors(mut list: Choices, data: Data, set: u32, when: Predicate) -> Choices {
    let beside_scalars = has(set, takes::SCALAR | takes::INLINE | takes::LITERAL | takes::SOURCE_CODES);
    let base = if beside_scalars && !has(set, takes::SDWA_CODES) { 256 } else { 0 };
    let any_halves = takes::HALVES | takes::SHORT_HALVES | takes::OP_SEL_HALVES;
    if has(set, takes::VGPR) && data.is_16_bit() && has(set, any_halves) {
        let (halves, all) = (when.and(REAL_TRUE16.predicate()), VGPRS.all().code(base));
        let (reach, high) = match set & any_halves {
            takes::SHORT_HALVES => (VGPRS.range(0, 127).code(base), 1 << 7),
            takes::OP_SEL_HALVES => (all, 0),
            _ => (all, 1 << 10),
        };
        // A whole register stands for its low half, so it comes last, and the decoder prefers the half.
        list = list.extend(&[
            reach.half(Half::Low).when(halves),
            reach.half(Half::High).offset_codes(high).when(halves),
            reach.synonym().when(when),
        ]);
        if has(set, takes::SHORT_HALVES) {
            list = list.push(all.when(when).when(GFX11_UP.not()));
        }
    } else if has(set, takes::VGPR) {
        list = tuples(list, VGPRS, data.registers(), set, base, when);
    }
    if has(set, takes::AGPR) {
        let feature = if has(set, takes::AGPR_FROM_GFX90A & !takes::AGPR) { GFX90A_INSTS } else { MAI_INSTS };
        let base = if has(set, takes::VGPR) { base + 512 } else { base };
        list = tuples(list, AGPRS, data.registers(), set, base, when.and(feature.predicate()));
    }
    list
}

const fn tuples(mut list: Choices, file: File, width: u8, set: u32, base: i64, when: Predicate) -> Choices {
    let any = file.all().code(base).when(when);
    if width == 1 || has(set, takes::UNALIGNED) {
        return list.push(any.width(width));
    }
    if width == 0 {
        list = list.push(any);
    }
    let aligned = VGPR_ALIGN2.predicate();
    list.extend(&[any.width(width).when(aligned.not()), any.width(width).align(2).when(aligned)])
}

const fn scalars(mut list: Choices, width: u8, set: u32, base: i64, when: Predicate) -> Choices {
    let before_gfx9 = GFX9_UP.not();
    let gfx8_gfx9 = GCN3_ENCODING.predicate();
    let [fewest, more, most] = reg::SGPR_COUNTS;
    // What is taken, the registers, their first code, and where.
    let rows = [
        (takes::SGPR, SGPRS.range(0, fewest.0 - 1), 0, fewest.1),
        (takes::SGPR, span(reg::VCC, reg::VCC), 106, Predicate::ALWAYS),
        (takes::EXEC, span(reg::EXEC, reg::EXEC), 126, Predicate::ALWAYS),
        (takes::SGPR, SGPRS.range(0, more.0 - 1), 0, more.1),
        (takes::SGPR, SGPRS.range(0, most.0 - 1), 0, most.1),
        (takes::SGPR, TTMPS.range(0, 11), 112, before_gfx9),
        (takes::SGPR, TTMPS.range(0, 15), 108, GFX9_UP),
        (takes::SGPR, span(reg::FLAT_SCRATCH, reg::FLAT_SCRATCH), 104, GFX7.predicate()),
        (takes::SGPR, span(reg::FLAT_SCRATCH, reg::FLAT_SCRATCH), 102, gfx8_gfx9),
        (takes::SGPR, span(reg::XNACK_MASK, reg::XNACK_MASK), 104, gfx8_gfx9.and(XNACK_SUPPORT.predicate())),
        (takes::SGPR, span(reg::TBA, reg::TMA), 108, before_gfx9),
    ];
    let align = if width > 2 {
        4
    } else if width == 2 {
        2
    } else {
        1
    };
    let mut at = 0;
    while at < rows.len() {
        let (flag, choice, code, exists) = rows[at];
        if has(set, flag) && (choice.file != SPECIAL.index() || width <= 2) {
            list = list.push(choice.width(width).align(align).code(base + code).when(when).when(exists));
        }
        at += 1;
    }

    // These stand in for a constant. Where none is taken, only those of 32 bits are, and only for 32 bits.
    let any_status = has(set, takes::INLINE | takes::ANY_STATUS & !takes::STATUS);
    let apertures = GFX9_UP.and(Predicate::constant(any_status));
    let lds_direct = GFX11_UP.not().and(GFX90A_INSTS.predicate().not());
    let rows = [
        (takes::M0, span(reg::M0, reg::M0), 124, GFX11_UP.not()),
        (takes::M0, span(reg::M0, reg::M0), 125, GFX11_UP),
        (takes::NULL, span(reg::NULL, reg::NULL), 125, GFX10.predicate()),
        (takes::NULL, span(reg::NULL, reg::NULL), 124, GFX11_UP),
        (takes::STATUS, span(reg::SRC_SHARED_BASE, reg::SRC_PRIVATE_LIMIT), 235, apertures),
        (
            takes::STATUS,
            span(reg::SRC_POPS_EXITING_WAVE_ID, reg::SRC_POPS_EXITING_WAVE_ID),
            239,
            GFX9_UP.and(GFX11_UP.not()),
        ),
        (takes::STATUS, span(reg::SRC_VCCZ, reg::SRC_EXECZ), 251, GFX11_UP.not()),
        (takes::STATUS, span(reg::SRC_SCC, reg::SRC_SCC), 253, Predicate::ALWAYS),
        (takes::LDS_DIRECT, span(reg::LDS_DIRECT, reg::LDS_DIRECT), 254, lds_direct),
    ];
    let set = if width > 1 { set & !(takes::M0 | takes::LDS_DIRECT) } else { set };
    let set = if width > 1 && !any_status { set & !takes::STATUS } else { set };
    let mut at = 0;
    while at < rows.len() {
        let (flag, choice, code, exists) = rows[at];
        if has(set, flag) {
            list = list.push(choice.code(base + code).when(when).when(exists));
        }
        at += 1;
    }
    list
}

/// The named registers from `first` to the end of `last`.
const fn span(first: Scalar, last: Scalar) -> Choice {
    SPECIAL.range(first.reg().index(), last.reg().index() + last.reg().width() as u32 - 1)
}

/// The type that has these [`choices`], with the spelling, marks and tag that go with `data` and `set`.
pub const fn operand_type(data: Data, set: u32, choices: &'static [Choice]) -> OperandType {
    let mut ty = OperandType::new(choices).tag(data.tag());
    if data.is_absent() {
        return ty.default(Value::ABSENT);
    }
    if has(set, takes::ANY_NEG_ABS) || has(set, takes::FLOAT_NEG) && data.is_float() {
        ty = ty.marks(&[NEG]);
    }
    if has(set, takes::ANY_NEG_ABS) || has(set, takes::FLOAT_ABS) && data.is_float() {
        ty = ty.marks(&[ABS]);
    }
    if has(set, takes::INT_SEXT) && !data.is_float() {
        ty = ty.marks(&[SEXT]);
    }
    if has(set, takes::INLINE | takes::SGPR) {
        ty = ty.expected(expected(data, set));
    }
    ty.style(Style::Custom { print: print_source, parse: parse_source }).show_bits(show_constant)
}

/// Says in a few words what a long list of choices takes.
const fn expected(data: Data, set: u32) -> &'static str {
    macro_rules! with_constants {
        ($($registers:literal),+) => {
            if has(set, takes::LITERAL) {
                concat!($($registers),+, ", or a constant that fits its type and a 32-bit literal")
            } else if has(set, takes::LONG_LITERAL) {
                concat!($($registers),+, ", an inline constant, or from GFX10 a 32-bit literal")
            } else if has(set, takes::INLINE) {
                concat!($($registers),+, ", or an inline constant")
            } else {
                concat!($($registers),+)
            }
        };
    }
    macro_rules! sized {
        ($file:literal) => {
            match data.width {
                Width::LaneMask => {
                    with_constants!("a lane mask (one scalar register in wave32, an even pair in wave64)")
                }
                Width::Registers(1) => with_constants!("one ", $file, "register that this operand takes here"),
                Width::Registers(2) => with_constants!("an aligned pair of ", $file, "registers"),
                Width::Registers(3) => with_constants!("an aligned run of 3 ", $file, "registers"),
                Width::Registers(4) => with_constants!("an aligned run of 4 ", $file, "registers"),
                Width::Registers(8) => with_constants!("an aligned run of 8 ", $file, "registers"),
                Width::Registers(16) => with_constants!("an aligned run of 16 ", $file, "registers"),
                _ => with_constants!("an aligned run of ", $file, "registers as wide as its data"),
            }
        };
    }
    match (has(set, takes::VGPR | takes::AGPR), has(set, takes::SGPR)) {
        (true, true) => sized!("vector or scalar "),
        (true, false) => sized!("vector "),
        (false, true) => sized!("scalar "),
        (false, false) if set & takes::SCALAR == 0 => "an inline constant",
        (false, false) if set & takes::SCALAR != takes::M0 => with_constants!("a named register"),
        (false, false) => with_constants!("`m0`"),
    }
}
