//! A random definition is refused, or round-trips. `SEEDS=0..10000` tries more than the usual few hundred, and
//! those from 1000000 on lean on what irregular architectures need. The refusals are listed in `refusals.txt`, beside
//! the modules in `target/tmp`.

use std::fmt::Write;
use std::path::Path;

use random_definitions::{Outcome, judge, module};

// It is compiled with each batch of modules, and here to be linted.
#[allow(dead_code, missing_docs, unused_imports)]
#[path = "../support/mod.rs"]
mod support;

const BATCH: u64 = 400;

/// What the usual seeds must have in some module that is sound: the texts that one of its lines holds, with `|`
/// between alternatives.
const KEYS: &[&[&str]] = &[
    &["computed(shifted|computed(zigzag|computed(gray|computed(power", "expected ="],
    &["computed(quarters|computed(awkward|computed(single"],
    &["computed(reserved"],
    &["computed(too_wide"],
    &["computed(lossy|computed(skewed"],
    &["computed(rounded"],
    &["decimals ="],
    &["minus ="],
    &["only ="],
    &["list ="],
    &["mask ="],
    &["from_end"],
    &[" !a["],
    &[" 0x"],
    &[")?;"],
    &["#[compound]", ")] #[mode("],
    &["#[compound]", "Option<"],
    &["forms(", "Option<"],
    &["alias(", ", let own_"],
    &["alias(", ", if ="],
    &["alias(", ", print_if ="],
    &[": Word"],
    &[": Double"],
    &[": Byte"],
    &[": Either"],
    &["toy!(own", "view_of", "spanning", "half"],
    &["syntax = \"op.{|syntax = \"OP.{|syntax = \"ld.{|syntax = \"ld_{|syntax = \"ld{a}"],
    &["syntax = \"{mnemonic}"],
    &["} {mnemonic}|} = {mnemonic}"],
    &["syntax = \"{a} ", "#[instruction("],
];

fn has(line: &str, alternatives: &str) -> bool {
    alternatives.split('|').any(|text| line.contains(text))
}

/// Whether the fault lies in a function of the definition, which is what the set's own test is there to find.
fn is_for_the_test(source: &str, fault: &str) -> bool {
    let has_function = ["rules(", "restore", "width ="].iter().any(|key| source.contains(key)) || source.contains("]=");
    fault.lines().skip(1).filter(|line| !line.starts_with(' ')).all(|line| {
        has_function && line.ends_with("no legal instance was found")
            || source.contains("synonym")
                && [": is in order", ": is out of order"].iter().any(|rule| line.ends_with(rule))
            || source.contains("TILDE") && line.contains("its text")
    }) && fault.contains("do not come back")
}

#[test]
fn each_is_refused_or_round_trips() {
    let chosen = std::env::var("SEEDS").ok();
    let (mut unseen, mut refusals) = (if chosen.is_some() { Vec::new() } else { KEYS.to_vec() }, String::new());
    let seeds = chosen.unwrap_or_else(|| format!("0..{BATCH}"));
    let (first, end): (u64, u64) =
        seeds.split_once("..").and_then(|(a, b)| a.parse().ok().zip(b.parse().ok())).expect("FIRST..END");
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("random-definitions");
    let [mut sound, mut refused, mut caught, mut faults] = [0; 4];
    for start in (first..end).step_by(BATCH as usize) {
        for (seed, outcome) in judge(start..end.min(start + BATCH), &folder).unwrap() {
            match outcome {
                Outcome::Sound => {
                    sound += 1;
                    let source = module(seed);
                    unseen.retain(|texts| !source.lines().any(|line| texts.iter().all(|text| has(line, text))));
                }
                Outcome::Refused(message) => {
                    refused += 1;
                    writeln!(refusals, "{seed}: {message}").unwrap();
                }
                Outcome::Unsound(fault) if is_for_the_test(&module(seed), &fault) => caught += 1,
                Outcome::Unsound(fault) | Outcome::Accident(fault) => {
                    faults += 1;
                    println!("seed {seed}: {fault}\n{}", module(seed));
                }
            }
        }
    }
    println!("{sound} sound, {refused} refused, {caught} caught by the set's test, {faults} faults");
    std::fs::write(folder.join("refusals.txt"), refusals).unwrap();
    assert!(faults == 0 && unseen.is_empty(), "{faults} faults; no sound module has {unseen:?}");
    assert!(5 * sound >= end - first && 5 * refused >= end - first, "too few are accepted, or too few refused");
}
