//! How registers are written: `v3`, `v3.h`, `s[4:7]`, `[s4, s5]`, `vcc`.

use core::fmt::{self, Write};

use isa_core::text::{Cursor, SyntaxError};
use isa_core::{File, Half, Reg};

use super::{NAMES, PAIR_NAMES, SCC};
use crate::{AGPRS, SGPRS, SPECIAL, TTMPS, VGPRS};

/// Longer prefixes come first. The last of a file's is printed.
const PREFIXES: [(&str, File); 5] = [("v", VGPRS), ("s", SGPRS), ("acc", AGPRS), ("a", AGPRS), ("ttmp", TTMPS)];

pub(crate) fn print(reg: Reg, out: &mut dyn Write) -> fmt::Result {
    let (first, width) = (reg.index(), reg.width());
    let Some((prefix, _)) = PREFIXES.iter().rfind(|(_, file)| reg.is_in(*file)) else {
        let name = match width {
            2 if first % 2 == 0 => PAIR_NAMES.get(first as usize / 2),
            _ => None,
        };
        return out.write_str(name.or(NAMES.get(first as usize)).unwrap_or(&"?"));
    };
    out.write_str(prefix)?;
    if width == 1 {
        write!(out, "{first}")?;
    } else {
        write!(out, "[{first}:{}]", i64::from(first) + i64::from(width) - 1)?;
    }
    reg.half().map_or(Ok(()), |half| out.write_str(if half == Half::Low { ".l" } else { ".h" }))
}

pub(crate) fn parse(input: &mut Cursor<'_>) -> Result<Option<Reg>, SyntaxError> {
    let start = input.position();
    if !input.eat("[") {
        return single(input);
    }
    let Some(mut list) = single(input)? else { return Ok(None) };
    let mut last = list;
    while last.width() == 1 && last.half().is_none() {
        if !input.eat(",") {
            input.expect("]")?;
            let is_pair = list.width() == 2 && list.index() % 2 == 0 && (list.index() as usize) < 2 * PAIR_NAMES.len();
            if list.is_in(SPECIAL) && list.width() > 1 && !is_pair {
                break;
            }
            return Ok(Some(list));
        }
        let next = single(input)?.ok_or_else(|| input.expected("a register"))?;
        if next.file() != last.file() || next.index().checked_sub(1) != Some(last.index()) || list.width() == u8::MAX {
            break;
        }
        (list, last) = (list.with_width(list.width() + 1), next);
    }
    Err(input.error_from(start, "a list takes single registers of one file, in a row and ascending"))
}

fn single(input: &mut Cursor<'_>) -> Result<Option<Reg>, SyntaxError> {
    let start = input.position();
    let Some(word) = input.word() else { return Ok(None) };
    let Some((rest, file)) = PREFIXES.iter().find_map(|(prefix, file)| Some((word.strip_prefix(prefix)?, *file)))
    else {
        return Ok(named(word));
    };
    let (reg, suffix) = if rest.is_empty() && input.eat("[") {
        let first = input.integer()?;
        let last = if input.eat(":") { input.integer()? } else { first };
        input.expect("]")?;
        let width = last.checked_sub(first).and_then(|more| u8::try_from(more).ok()?.checked_add(1));
        let (Ok(first), Some(width)) = (u32::try_from(first), width) else {
            return Err(input.error_from(start, "a range of registers runs upwards from 0 or more, to at most 255"));
        };
        (file.reg(first).with_width(width), if input.adjacent().starts_with('.') { input.word() } else { None })
    } else {
        let (digits, suffix) = rest.split_at(rest.bytes().take_while(u8::is_ascii_digit).count());
        if digits.is_empty() || !matches!(suffix, "" | ".l" | ".h") {
            return Ok(named(word));
        }
        let index = digits.parse().map_err(|_| input.error_from(start, "there is no register of this number"))?;
        (file.reg(index), Some(suffix))
    };
    match suffix {
        None | Some("") => Ok(Some(reg)),
        Some(".l") => Ok(Some(reg.with_half(Some(Half::Low)))),
        Some(".h") => Ok(Some(reg.with_half(Some(Half::High)))),
        Some(_) => Err(input.error_from(start, "the half of a register is `.l` or `.h`")),
    }
}

fn named(word: &str) -> Option<Reg> {
    if let Some(at) = PAIR_NAMES.iter().position(|name| *name == word) {
        return Some(SPECIAL.reg(2 * at as u32).with_width(2));
    }
    // The sources may be written without `src_`. Those from `SCC` on are never written.
    let written = &NAMES[..SCC.reg().index() as usize];
    let at = written.iter().position(|name| *name == word || name.strip_prefix("src_") == Some(word))?;
    Some(SPECIAL.reg(at as u32))
}
