//! Cures are written as assembly, so that the tables read like the manual's and need no family of instructions.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use isa_core::flow::{At, Finding};
use isa_core::text::NoSymbols;
use isa_core::{InstructionSet, Target};

use crate::facts::Generation;

/// Says that inserting `lines` mends a finding, and gives it those as its cure if there is a place for them.
pub(crate) fn insert(
    found: Finding,
    lines: &str,
    before: Option<At>,
    set: &InstructionSet,
    target: &Target,
) -> Finding {
    let parse = |line| set.parse(line, target, &mut NoSymbols).ok().map(|parsed| *parsed.inst());
    let cure: Option<Vec<_>> = lines.lines().map(parse).collect();
    let texts: Vec<_> = match &cure {
        Some(cure) => cure.iter().map(|inst| format!("`{}`", inst.display(target))).collect(),
        None => lines.lines().map(|line| format!("`{line}`")).collect(),
    };
    let place = match before {
        Some(before) if before == found.at => "before it",
        Some(_) => "before the clause or the address computation that it is part of",
        None => "before it, and correct the distances that this changes",
    };
    let found = found.help(format!("insert {} {place}", texts.join(" and ")));
    match before.zip(cure) {
        Some((before, cure)) => found.cured_by(before, cure),
        None => found,
    }
}

/// The no-ops that take so many wait states.
pub(crate) fn no_ops(states: u8, generation: Generation) -> String {
    let most = generation.longest_no_op();
    let lengths = (0..states.div_ceil(most)).map(|done| most.min(states - done * most));
    lengths.map(|length| format!("s_nop {}\n", length - 1)).collect()
}
