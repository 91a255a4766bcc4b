//! A random definition is refused, or round-trips. `SEEDS=0..10000` tries more than the usual few hundred.

use std::path::Path;

use random_definitions::{Outcome, judge, module};

// It is compiled with each batch of modules, and here to be linted.
#[allow(dead_code, missing_docs, unused_imports)]
#[path = "../support/mod.rs"]
mod support;

const BATCH: u64 = 400;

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
    let seeds = std::env::var("SEEDS").unwrap_or_else(|_| format!("0..{BATCH}"));
    let (first, end): (u64, u64) =
        seeds.split_once("..").and_then(|(a, b)| a.parse().ok().zip(b.parse().ok())).expect("FIRST..END");
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("random-definitions");
    let [mut sound, mut refused, mut caught, mut faults] = [0; 4];
    for start in (first..end).step_by(BATCH as usize) {
        for (seed, outcome) in judge(start..end.min(start + BATCH), &folder).unwrap() {
            match outcome {
                Outcome::Sound => sound += 1,
                Outcome::Refused(_) => refused += 1,
                Outcome::Unsound(fault) if is_for_the_test(&module(seed), &fault) => caught += 1,
                Outcome::Unsound(fault) | Outcome::Accident(fault) => {
                    faults += 1;
                    println!("seed {seed}: {fault}\n{}", module(seed));
                }
            }
        }
    }
    println!("{sound} sound, {refused} refused, {caught} caught by the set's test, {faults} faults");
    assert_eq!(faults, 0);
    assert!(5 * sound >= end - first && 5 * refused >= end - first, "too few are accepted, or too few refused");
}
