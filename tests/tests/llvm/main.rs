//! Agreement with `llvm-mc`: the same verdict and the same bytes, on both sides of every boundary of every definition.

mod differences;

use std::collections::{BTreeMap, BTreeSet, HashSet};

use differences::Difference;
use isa_core::text::NoSymbols;
use isa_tests::sample::{self, Machine};
use llvm_mc::Verdict;

/// Our bytes for a line, or the rule that it breaks and the message.
fn ours(machine: &Machine, line: &str) -> Result<String, (&'static str, String)> {
    let parsed = machine
        .set
        .parse(line, &machine.target, &mut NoSymbols)
        .map_err(|error| (error.rule().name, error.to_string()))?;
    let (mut bytes, mut outcome) = (String::new(), Ok(()));
    let expanded = parsed.inst().expand(&machine.target, &mut |inst| match inst.encode(&machine.target) {
        Ok(encoded) => bytes += &format!("{encoded:x}"),
        Err(violation) => outcome = Err(violation),
    });
    expanded.and(outcome).map(|()| bytes).map_err(|violation| (violation.rule().name, violation.to_string()))
}

/// Compares one subtarget, and describes each kind of difference that is not explained.
fn compare(machine: &Machine, prologue: &str) -> String {
    let instances = machine.boundaries(6);
    let covered: HashSet<_> = instances.iter().map(|instance| instance.inst.descriptor().name()).collect();
    let missed = machine.set.available(&machine.target).filter(|it| !it.is_pseudo() && !covered.contains(it.name()));
    let mut report: String = missed.map(|it| format!("{}: {it} has no legal instance\n", machine.name)).collect();

    let insts = instances.iter().map(|instance| instance.inst).chain(machine.random(1));
    let lines: BTreeSet<String> = insts.map(|inst| inst.display(&machine.target).to_string()).collect();
    let lines: Vec<&str> = lines.iter().map(String::as_str).collect();
    let (mut same_bytes, mut both_refuse, mut explained) = (0, 0, 0);
    let mut misses: BTreeMap<String, (usize, String)> = BTreeMap::new();
    for (line, theirs) in lines.iter().zip(llvm_mc::assemble(&machine.llvm_flags, prologue, &lines)) {
        let (difference, detail) = match (ours(machine, line), theirs) {
            (_, Verdict::Unknown) => continue,
            (Ok(ours), Verdict::Bytes(theirs)) if ours == theirs => {
                same_bytes += 1;
                continue;
            }
            (Err(_), Verdict::Refused(_)) => {
                both_refuse += 1;
                continue;
            }
            (Ok(ours), Verdict::Bytes(theirs)) => (Difference::OtherBytes, format!("{ours}, LLVM {theirs}")),
            (Ok(_), Verdict::Refused(message)) => (Difference::LlvmRefuses, message),
            (Err((rule, message)), Verdict::Bytes(theirs)) => {
                (Difference::WeRefuse(rule), format!("{message}; LLVM {theirs}"))
            }
        };
        if differences::is_explained(machine.name, difference, line) {
            explained += 1;
            continue;
        }
        let family: String = line.split_inclusive(['_', '.', ' ']).take(2).collect();
        let (count, examples) = misses.entry(format!("{family} {difference:?}")).or_default();
        *count += 1;
        if count.is_power_of_two() {
            *examples += &format!("    {line}  # {detail}\n");
        }
    }
    println!("{}: {same_bytes} same bytes, {both_refuse} refused by both, {explained} explained", machine.name);
    assert!(same_bytes > 100 && both_refuse > 10, "{} was hardly compared", machine.name);
    report
        .extend(misses.iter().map(|(kind, (count, examples))| format!("{} x{count} {kind}\n{examples}", machine.name)));
    report
}

fn assert_agreement(machines: Vec<Machine>, prologue: &str) {
    let reports: Vec<String> = chosen(machines).iter().map(|machine| compare(machine, prologue)).collect();
    assert!(reports.concat().is_empty(), "differences from LLVM:\n{}", reports.concat());
}

/// `ISA_ONLY=gfx90a` narrows a run to one subtarget.
fn chosen(mut machines: Vec<Machine>) -> Vec<Machine> {
    machines.retain(|machine| {
        std::env::var("ISA_ONLY").map_or(true, |only| only.split(',').any(|name| name == machine.name))
    });
    machines
}

#[test]
#[ignore = "needs llvm-mc from LLVM 22"]
fn riscv_agrees_with_llvm() {
    assert_agreement(sample::riscv(), ".option exact");
}

#[test]
#[ignore = "needs llvm-mc from LLVM 22"]
fn amdgpu_agrees_with_llvm() {
    assert_agreement(sample::amdgpu(), "");
}
