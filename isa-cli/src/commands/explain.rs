//! `isa explain`.

use std::collections::BTreeMap;

use isa_core::Rule;
use isa_report::{Level, Levels};

use crate::failure::{Failure, Result};
use crate::report::{Batch, Report, json, severity_name};
use crate::rules::USAGE;
use crate::subtarget::FAMILIES;

/// Every rule by its name. Several definitions may each enforce a part of one.
fn rules() -> BTreeMap<&'static str, Vec<&'static Rule>> {
    let instructions = FAMILIES.iter().flat_map(|family| family.instructions.rules());
    let of_targets = FAMILIES.iter().flat_map(|family| family.other_rules).copied().flatten();
    let functions = isa_core::function::rules::ALL.iter().chain(of_targets).chain(isa_mir::RULES).copied();
    let of_files = isa_asm::rules::ALL.iter().chain(isa_elf::RULES.iter().chain(isa_report::RULES).copied());
    let mut by_name = BTreeMap::<_, Vec<&Rule>>::new();
    let across = FAMILIES.iter().filter_map(|family| family.mir.checks()).flat_map(isa_core::flow::Checks::rules);
    let across = across.chain(isa_core::flow::RULES.iter().copied());
    for rule in instructions.chain(across).chain(functions).chain(of_files).chain(crate::rules::ALL) {
        let parts = by_name.entry(rule.name).or_default();
        if parts.iter().all(|part| part.doc != rule.doc) {
            parts.push(rule);
        }
    }
    by_name
}

/// The parts of the rule that someone has typed the name of.
fn find<'a>(rules: &'a BTreeMap<&str, Vec<&'static Rule>>, name: &str) -> Result<&'a [&'static Rule]> {
    let name = name.trim().trim_matches(['[', ']']).to_ascii_lowercase().replace('_', "-");
    rules.get(name.as_str()).map(Vec::as_slice).ok_or_else(|| {
        let shares_a_word = |other: &&&str| name.split('-').any(|word| word.len() > 3 && other.contains(word));
        let near: Vec<_> = rules.keys().filter(shares_a_word).take(8).copied().collect();
        let help = if near.is_empty() {
            "`isa explain` lists the rules".to_owned()
        } else {
            format!("there are {}", near.join(", "))
        };
        Failure::new(USAGE, format!("there is no rule `{name}`")).help(help)
    })
}

/// The levels that the flags give. A misspelt rule is refused, since denying it would deny nothing.
pub fn levels(flags: &[(&str, Level)]) -> Result<Levels> {
    let rules = if flags.is_empty() { BTreeMap::new() } else { rules() };
    flags.iter().try_fold(Levels::new(), |levels, (name, level)| Ok(levels.with(find(&rules, name)?[0].name, *level)))
}

pub fn run(name: Option<&str>, report: &mut Report) -> Result {
    let (rules, mut batch) = (rules(), report.batch());
    match name {
        None if batch.is_for_people() => {
            let width = rules.keys().map(|name| name.len()).max().unwrap_or(0);
            for (name, parts) in &rules {
                batch.line(&format!("{name:width$}  {}", first_sentence(parts[0].doc)));
            }
        }
        None => rules.values().flatten().for_each(|rule| show(rule, &mut batch)),
        Some(name) => {
            let parts = find(&rules, name)?;
            for (index, rule) in parts.iter().enumerate() {
                if index > 0 {
                    batch.line("");
                }
                show(rule, &mut batch);
            }
        }
    }
    report.write(batch)
}

/// The first sentence of a doc comment, on one line.
pub fn first_sentence(doc: &str) -> String {
    let text = doc.split("\n\n").next().unwrap_or(doc).split_whitespace().collect::<Vec<_>>().join(" ");
    text.split_inclusive(". ").next().unwrap_or_default().trim_end().to_owned()
}

fn show(rule: &Rule, batch: &mut Batch) {
    let severity = severity_name(rule.severity);
    if !batch.is_for_people() {
        let head = [("rule", rule.name), ("severity", severity), ("doc", rule.doc)];
        let example = rule.example.iter().flat_map(|it| [("subtarget", it.on), ("bad", it.bad), ("good", it.good)]);
        let entries: Vec<_> = head.into_iter().chain(example).map(|(key, text)| json::text(key, text)).collect();
        return json::record(&mut batch.out, "rule", &[&entries]);
    }
    batch.line(&format!("{severity}[{}]", rule.name));
    batch.line("");
    rule.doc.lines().for_each(|line| batch.line(line.trim()));
    if let Some(example) = rule.example {
        let on = if example.on.is_empty() { String::new() } else { format!(", on {}", example.on) };
        for (heading, text) in
            [(format!("This breaks it{on}:"), example.bad), ("This keeps it:".to_owned(), example.good)]
        {
            ["", &heading, ""].into_iter().for_each(|line| batch.line(line));
            text.lines().for_each(|line| batch.line(&format!("    {line}")));
        }
    }
}
