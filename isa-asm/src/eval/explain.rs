//! The messages for what cannot be parsed or has no value.

use std::cell::RefCell;

use isa_core::text::ParseError;
use isa_core::{InstructionSet, Target};
use rustc_hash::FxHashMap;

use crate::rules::UNDEFINED_SYMBOL;
use crate::text::encoding::escaped_byte;
use crate::text::fault::{Fault, quote};
use crate::unit::Unit;

const MOST_SUGGESTIONS: usize = 4096;

pub(crate) fn undefined(name: &str) -> Fault {
    let message = match name.strip_suffix('f').filter(|number| number.bytes().all(|byte| byte.is_ascii_digit())) {
        Some(number) if !number.is_empty() => format!("no label `{number}` follows"),
        _ => format!("the symbol {} is not defined", quote(name)),
    };
    Fault::error(UNDEFINED_SYMBOL, message)
}

#[cold]
pub(super) fn parse_fault(
    unit: &Unit,
    text: &str,
    target: &Target,
    error: &ParseError,
    cause: Option<Fault>,
    explains: bool,
) -> Fault {
    if !explains {
        return Fault::error(error.rule().name, String::new());
    }
    let part = text.get(error.span().range()).unwrap_or(text);
    let is_mnemonic = error.rule().name == isa_core::rules::KNOWN_OPCODE.name;
    let message = if is_mnemonic { format!("{error} {}", quote(part)) } else { error.to_string() };
    let mut fault = cause.unwrap_or_else(|| Fault::error(error.rule().name, message)).at(part);
    if let Some(odd) = text.chars().find(|c| !c.is_ascii() && !c.is_alphanumeric() || c.is_control() && *c != '\t') {
        fault.help = Some(match escaped_byte(odd) {
            Some(byte) => format!("the byte {byte:#04x} is not UTF-8; retype it in ASCII"),
            None => format!("this statement has the character U+{:04X}; retype it in ASCII", u32::from(odd)),
        });
    } else if is_mnemonic {
        let near = nearest_mnemonic(unit.instructions, part, target);
        fault.help = near.map(|near| format!("the nearest mnemonic is `{near}`"));
    }
    fault
}

/// The search is slow, and a file of another architecture has the same few unknown words on every line.
fn nearest_mnemonic(set: &'static InstructionSet, word: &str, target: &Target) -> Option<&'static str> {
    type Known = (Option<(*const InstructionSet, Target)>, FxHashMap<String, Option<&'static str>>);
    thread_local!(static KNOWN: RefCell<Known> = RefCell::default());
    KNOWN.with_borrow_mut(|(asked, known)| {
        let key = (std::ptr::from_ref(set), *target);
        if asked.replace(key) != Some(key) || known.len() >= MOST_SUGGESTIONS {
            known.clear();
        }
        *known.entry(word.to_ascii_lowercase()).or_insert_with_key(|word| set.nearest_mnemonic(word, target))
    })
}
