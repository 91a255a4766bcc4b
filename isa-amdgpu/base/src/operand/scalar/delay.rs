//! What `s_delay_alu` waits for: `instid0(VALU_DEP_1) | instskip(NEXT) | instid1(SALU_CYCLE_1)`.

use core::fmt;

use isa_core::Value;
use isa_core::text::{Parser, Printer, SyntaxError};

use super::{as_bits16, bits16, is_call};

immediates! {
    /// The earlier instructions that the next one, and one after it, depend on.
    Delay = bits16(print, parse);
}

const DEPENDENCIES: &[&str] = &[
    "NO_DEP",
    "VALU_DEP_1",
    "VALU_DEP_2",
    "VALU_DEP_3",
    "VALU_DEP_4",
    "TRANS32_DEP_1",
    "TRANS32_DEP_2",
    "TRANS32_DEP_3",
    "FMA_ACCUM_CYCLE_1",
    "SALU_CYCLE_1",
    "SALU_CYCLE_2",
    "SALU_CYCLE_3",
];
const SKIPS: &[&str] = &["SAME", "NEXT", "SKIP_1", "SKIP_2", "SKIP_3", "SKIP_4"];

/// Each field's name, lowest bit, mask and values. The last takes in the unused bits, so that they have no name.
const FIELDS: [(&str, u16, u16, &[&str]); 3] =
    [("instid0", 0, 0xf, DEPENDENCIES), ("instskip", 4, 0x7, SKIPS), ("instid1", 7, 0x1ff, DEPENDENCIES)];

fn print(out: &mut Printer<'_, '_>, value: Value) -> fmt::Result {
    let Some(bits) = as_bits16(value).filter(|bits| *bits != 0) else { return out.plain(value) };
    let fields = FIELDS.map(|(field, shift, mask, names)| (field, usize::from(bits >> shift & mask), names));
    if fields.iter().any(|(_, at, names)| *at >= names.len()) {
        return out.hex(value);
    }
    let mut separator = "";
    for (field, at, names) in fields.into_iter().filter(|(_, at, _)| *at != 0) {
        write!(out, "{separator}{field}({})", names[at])?;
        separator = " | ";
    }
    Ok(())
}

fn parse(input: &mut Parser<'_, '_>) -> Result<Value, SyntaxError> {
    if !is_call(input) {
        return input.plain();
    }
    let mut bits = 0;
    loop {
        let field = FIELDS.iter().find(|(field, ..)| input.eat(field));
        let (_, shift, _, names) = field.ok_or_else(|| input.expected("`instid0`, `instskip` or `instid1`"))?;
        input.expect("(")?;
        let at = names.iter().position(|name| input.eat(name));
        bits |= (at.ok_or_else(|| input.expected("one of this field's names"))? as i64) << shift;
        input.expect(")")?;
        if !input.eat("|") {
            return Ok(Value::from_int(bits));
        }
    }
}
