//! `isa describe`.

mod facts;

use std::collections::BTreeMap;

use isa_core::{Descriptor, InstructionSet, Target};
use serde_json::{Value, json};

use super::Run;
use super::explain::first_sentence;
use crate::failure::{Failure, Result};
use crate::report::Batch;
use crate::report::json::{self, text, value};
use crate::rules::USAGE;
use crate::subtarget::{FAMILIES, Request, Setup};
use facts::Facts;

pub fn run(run: &mut Run<'_>) -> Result {
    let names: Vec<_> = run.args.texts("name").collect();
    let setup = if run.flags.is_empty() && !names.is_empty() { None } else { Some(run.setup(&Request::default())?) };
    let mut batch = run.report.batch();
    if let (Some(setup), []) = (&setup, &names[..]) {
        list(setup, &mut batch);
    }
    for name in names {
        let found = match &setup {
            Some(setup) => on_subtarget(setup, name).map(|descriptors| (descriptors, setup.target, None)),
            None => anywhere(name),
        };
        match found {
            Ok((descriptors, target, sample)) => {
                descriptors
                    .into_iter()
                    .for_each(|it| show(&Facts::new(it, &target, name), sample.as_deref(), &mut batch));
            }
            Err(failure) => run.report.refuse(None, failure)?,
        }
    }
    run.report.write(batch)
}

fn list(setup: &Setup, batch: &mut Batch) {
    let (available, target) = (setup.family.instructions.available(&setup.target), &setup.target);
    if !batch.is_for_people() {
        return available.for_each(|descriptor| show(&Facts::new(descriptor, target, ""), None, batch));
    }
    let by_mnemonic: BTreeMap<_, _> = available.map(|it| (it.definition().mnemonic(target), it.doc())).collect();
    for (mnemonic, doc) in by_mnemonic {
        batch.line(format!("{mnemonic:27} {}", first_sentence(doc)).trim_end());
    }
}

/// The forms that go by `name`: a mnemonic or an alias, with a form's suffix or without, or an opcode of LLVM's.
fn named(instructions: &InstructionSet, name: &str) -> Vec<Descriptor> {
    let splits = || (1..=name.len()).rev().filter_map(|at| name.split_at_checked(at));
    let in_assembly = splits().map(|(stem, suffix)| {
        let has_suffix = |it: &Descriptor| {
            suffix.is_empty() || it.form().suffixes.iter().any(|own| own.eq_ignore_ascii_case(suffix))
        };
        instructions.named(stem).flat_map(|definition| definition.descriptors()).filter(has_suffix).collect::<Vec<_>>()
    });
    let in_mir = splits().map(|(stem, suffix)| {
        let has_suffix =
            |it: &Descriptor| suffix.is_empty() || it.form().mir.iter().any(|shape| shape.suffix == suffix);
        instructions.named_in_llvm(stem).flat_map(|definition| definition.descriptors()).filter(has_suffix).collect()
    });
    in_assembly.chain(in_mir).find(|found| !found.is_empty()).unwrap_or_default()
}

fn unknown(name: &str, near: Option<&str>) -> Failure {
    let failure = Failure::new(USAGE, format!("there is no instruction `{name}`"));
    near.into_iter().fold(failure, |failure, near| failure.help(format!("the nearest mnemonic is `{near}`")))
}

fn on_subtarget(setup: &Setup, name: &str) -> Result<Vec<Descriptor>> {
    let (instructions, target) = (setup.family.instructions, &setup.target);
    let (present, absent): (Vec<_>, Vec<_>) =
        named(instructions, name).into_iter().partition(|it| it.is_available(target));
    match absent.first() {
        _ if !present.is_empty() => Ok(present),
        Some(first) => Err(Failure::new(
            isa_core::rules::SUBTARGET_PREDICATE.name,
            format!("`{name}` needs {}", first.requirements()),
        )),
        None => Err(unknown(name, instructions.nearest_mnemonic(name, target))),
    }
}

/// With no flags, finds a subtarget that has the instruction, and gives its name too.
fn anywhere(name: &str) -> Result<(Vec<Descriptor>, Target, Option<String>)> {
    let mut near = None;
    for family in FAMILIES {
        let (instructions, arch) = (family.instructions, family.instructions.arch());
        let samples =
            || family.samples.iter().filter_map(|name| Some((Target::parse(arch, name).ok()?, (*name).to_owned())));
        let descriptors = named(instructions, name);
        let wanted =
            descriptors.iter().flat_map(|it| it.predicates()).flat_map(|predicate| predicate.features(arch.features));
        let extended = wanted.flat_map(|feature| {
            samples().filter_map(move |(target, name)| {
                Some((target.with(feature).consistent().ok()?, format!("{name} with {}", arch.features.name(feature))))
            })
        });
        for (target, sample) in samples().chain(extended) {
            let present: Vec<_> = descriptors.iter().copied().filter(|it| it.is_available(&target)).collect();
            if !present.is_empty() {
                return Ok((present, target, Some(sample)));
            }
        }
        if let Some(first) = descriptors.first() {
            let failure = Failure::new(USAGE, format!("`{name}` needs {}", first.requirements()));
            return Err(failure.help("name such a subtarget with --march or --mcpu"));
        }
        near = near.or_else(|| samples().find_map(|(target, _)| instructions.nearest_mnemonic(name, &target)));
    }
    Err(unknown(name, near))
}

fn show(facts: &Facts, sample: Option<&str>, batch: &mut Batch) {
    if !batch.is_for_people() {
        return record(facts, sample, batch);
    }
    if !batch.out.is_empty() {
        batch.line("");
    }
    batch.line(&facts.syntax);
    facts.doc.lines().for_each(|line| batch.line(format!("  {}", line.trim()).trim_end()));
    batch.line("");
    let mut rows = |heading: &str, rows: &[String]| {
        for (index, row) in rows.iter().filter(|row| !row.is_empty()).enumerate() {
            batch.line(&format!("  {:10} {row}", if index == 0 { heading } else { "" }));
        }
    };
    let width = facts.operands.iter().map(|operand| operand.name.len()).max().unwrap_or(0);
    let operands = facts.operands.iter().map(|operand| {
        let constraints = operand.constraints.iter().flat_map(|constraint| ["; ", constraint]).collect::<String>();
        format!("{:width$}  {}  {}{constraints}", operand.name, operand.role, operand.allowed)
    });
    rows("shown for", sample.map(str::to_owned).as_slice());
    rows("needs", std::slice::from_ref(&facts.requires));
    rows("operands", &operands.collect::<Vec<_>>());
    rows("reads", &[facts.implicit_uses.join(", ")]);
    rows("writes", &[facts.implicit_defs.join(", ")]);
    let by_operands = facts.flags_by_operands.join(", ");
    let by_operands = if by_operands.is_empty() { by_operands } else { format!("with some operands: {by_operands}") };
    rows("flags", &[facts.flags.join(", "), by_operands]);
    rows("rules", &[facts.rules.join(", ")]);
    rows("aliases", &facts.aliases);
    rows("in MIR", &[facts.llvm_names.join(", ")]);
    rows(
        "length",
        &[facts
            .length
            .map_or("that of its expansion".to_owned(), |length| format!("{length} bytes{}", facts.trailing))],
    );
    rows("bits", &facts.layout.iter().map(|(bits, content)| format!("{bits:>5}  {content}")).collect::<Vec<_>>());
}

fn record(facts: &Facts, sample: Option<&str>, batch: &mut Batch) {
    let operands = facts
        .operands
        .iter()
        .map(|it| json!({"name": it.name, "role": it.role, "allowed": it.allowed, "constraints": it.constraints}));
    let layout = facts.layout.iter().map(|(bits, content)| json!({"bits": bits, "content": content}));
    let entries = [
        text("name", &*facts.name),
        text("syntax", &*facts.syntax),
        text("doc", facts.doc),
        text("subtarget", sample),
        text("requires", &*facts.requires),
        value("operands", Some(operands.collect::<Value>())),
        value("implicit_uses", Some(&facts.implicit_uses[..])),
        value("implicit_defs", Some(&facts.implicit_defs[..])),
        value("flags", Some(&facts.flags[..])),
        value("flags_by_operands", Some(&facts.flags_by_operands[..]).filter(|flags| !flags.is_empty())),
        value("rules", Some(&facts.rules[..])),
        value("aliases", Some(&facts.aliases[..])),
        value("llvm_names", Some(&facts.llvm_names[..])),
        value("length", facts.length),
        value("layout", Some(layout.collect::<Value>())),
    ];
    json::record(&mut batch.out, "description", &[&entries]);
}
