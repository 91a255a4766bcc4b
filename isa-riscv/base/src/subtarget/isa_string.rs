//! ISA strings: a base or profile, then extensions, each perhaps with a version.

use isa_core::{Feature, SubtargetError, Target};

use super::names;
use crate::feature::{
    A, C, D, E, F, FEATURES, M, Q, RV32, RV64, ZICNTR, ZICSR, ZIFENCEI, ZIHINTPAUSE, ZIHPM, ZVE32X, ZVL32B,
};

/// What `g` stands for, beside the base.
const GENERAL: [Feature; 6] = [M, A, F, D, ZICSR, ZIFENCEI];
/// The extensions at major version 2, as the base is. The others are at 1.
const SECOND_VERSIONS: [Feature; 12] = [E, M, A, F, D, Q, C, ZICSR, ZIFENCEI, ZICNTR, ZIHPM, ZIHINTPAUSE];

macro_rules! refuse {
    ($($message:tt)*) => { return Err(SubtargetError::new(format_args!($($message)*))) };
}

pub(super) fn read<'a>(
    mut target: Target,
    text: &'a str,
    unknown: &mut dyn FnMut(&'a str),
) -> Result<Target, SubtargetError> {
    if !text.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_') {
        refuse!("`{}` is no RISC-V processor, profile or ISA string such as `rv64gc`", text.escape_debug());
    }
    let mut words = text.split('_');
    let first = words.next().unwrap_or(text);
    target = match names::profile(first) {
        Some(isa) => read(target, isa, unknown)?,
        None => base(target, first, unknown)?,
    };
    words.try_fold(target, |target, word| match word {
        "" => refuse!("`{text}` lacks an extension after a `_`"),
        _ => extensions(target, word, unknown),
    })
}

/// Reads `rv64i` and the extensions that follow it without a `_`.
fn base<'a>(target: Target, word: &'a str, unknown: &mut dyn FnMut(&'a str)) -> Result<Target, SubtargetError> {
    let (target, rest) = match word.split_at_checked(4) {
        Some((width, rest)) if width.eq_ignore_ascii_case("rv32") => (target.with(RV32), rest),
        Some((width, rest)) if width.eq_ignore_ascii_case("rv64") => (target.with(RV64), rest),
        _ => refuse!("`{word}` is no RISC-V processor or profile, and an ISA string starts with `rv32` or `rv64`"),
    };
    let (letter, rest) = rest.split_at_checked(1).unwrap_or_default();
    let (major, rest) = version(rest);
    let target = match letter {
        "i" | "I" => target,
        "e" | "E" => target.with(E),
        "g" | "G" => GENERAL.into_iter().fold(target, Target::with),
        _ => refuse!("`{word}` needs `i`, `e` or `g` after `{}`", &word[..4]),
    };
    check_version(letter, major, 2)?;
    extensions(target, rest, unknown)
}

/// Reads single letters, and then perhaps one longer name.
fn extensions<'a>(
    mut target: Target,
    mut word: &'a str,
    unknown: &mut dyn FnMut(&'a str),
) -> Result<Target, SubtargetError> {
    while let Some(first) = word.bytes().next() {
        let len = match first.to_ascii_lowercase() {
            b'z' | b's' | b'x' => without_version(word).len(),
            b'i' | b'e' | b'g' => refuse!("`{}` is a base, and comes right after `rv32` or `rv64`", &word[..1]),
            b'0'..=b'9' => refuse!("the version `{word}` follows no extension"),
            _ => 1,
        };
        let (name, (major, rest)) = (&word[..len], version(&word[len..]));
        match target.feature_table().all().iter().find(|info| info.name.eq_ignore_ascii_case(name)) {
            Some(info) => {
                if info.feature.index() < FEATURES.all().len() {
                    check_version(name, major, 1 + u32::from(SECOND_VERSIONS.contains(&info.feature)))?;
                }
                target = target.with(info.feature);
            }
            None => unknown(name),
        }
        word = rest;
    }
    Ok(target)
}

/// Takes a version such as `2` or `2p1` from the start of `text`, and gives its major number and the rest.
fn version(text: &str) -> (Option<&str>, &str) {
    let rest = text.trim_start_matches(is_digit);
    let major = Some(&text[..text.len() - rest.len()]).filter(|major| !major.is_empty());
    let minor = rest.strip_prefix(['p', 'P']).filter(|minor| major.is_some() && minor.starts_with(is_digit));
    (major, minor.map_or(rest, |minor| minor.trim_start_matches(is_digit)))
}

/// A long name may hold digits, but does not end in one.
fn without_version(word: &str) -> &str {
    let name = word.trim_end_matches(is_digit);
    let major = name.strip_suffix(['p', 'P']).filter(|major| name.len() < word.len() && major.ends_with(is_digit));
    major.map_or(name, |major| major.trim_end_matches(is_digit))
}

fn is_digit(character: char) -> bool {
    character.is_ascii_digit()
}

fn check_version(name: &str, major: Option<&str>, newest: u32) -> Result<(), SubtargetError> {
    match major.map(|major| (major, major.parse::<u32>())) {
        Some((_, Ok(0))) => refuse!("version 0 of `{name}` is a draft, whose encodings may differ from those ratified"),
        Some((major, number)) if !matches!(number, Ok(number) if number <= newest) => {
            refuse!("`{name}` has no version {major}; the newest is {newest}")
        }
        _ => Ok(()),
    }
}

pub(super) fn check_vector_length(target: Target) -> Result<Target, SubtargetError> {
    if target.has(ZVL32B) && !target.has(ZVE32X) {
        refuse!("a `zvl` extension sets the length of the vector registers, and needs `v` or a `zve` extension");
    }
    Ok(target)
}
