//! Compiles many modules as one program, drops those that are refused, and runs the rest.

use std::collections::BTreeMap;
use std::fs;
use std::io;
use std::ops::Range;
use std::path::Path;
use std::process::Command;

use serde_json::Value;

/// What became of a module.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// One of the checks refused it, with this message.
    Refused(String),
    /// It compiled, and passed.
    Sound,
    /// The compiler refused it, but not through a check. This is its message.
    Accident(String),
    /// It compiled, and failed with this message.
    Unsound(String),
}

/// Judges the modules of `seeds`, in a crate in `folder`.
///
/// # Errors
/// If Cargo cannot be run, or fails for no fault of a module.
pub fn judge(seeds: Range<u64>, folder: &Path) -> io::Result<BTreeMap<u64, Outcome>> {
    let (here, source) = (Path::new(env!("CARGO_MANIFEST_DIR")), folder.join("src"));
    if source.exists() {
        fs::remove_dir_all(&source)?;
    }
    fs::create_dir_all(source.join("support"))?;
    fs::write(folder.join("Cargo.toml"), manifest(&here.join("../../isa-core")))?;
    fs::copy(here.join("../../Cargo.lock"), folder.join("Cargo.lock"))?;
    for file in fs::read_dir(here.join("support"))? {
        let file = file?;
        fs::copy(file.path(), source.join("support").join(file.file_name()))?;
    }
    seeds.clone().try_for_each(|seed| fs::write(source.join(format!("m{seed}.rs")), crate::module(seed)))?;
    let cargo = |command| {
        let mut cargo = Command::new(env!("CARGO"));
        cargo
            .args([command, "--quiet", "--offline", "--message-format=json", "--target-dir=target"])
            .current_dir(folder);
        cargo.output()
    };

    // The compiler reports in phases, so a later one may refuse more.
    let mut outcomes = BTreeMap::new();
    loop {
        let left: Vec<_> = seeds.clone().filter(|seed| !outcomes.contains_key(seed)).collect();
        fs::write(source.join("main.rs"), program(&left))?;
        let (run, before) = (cargo("run")?, outcomes.len());
        let lines = run.stdout.split(|byte| *byte == b'\n');
        let records: Vec<Value> = lines.filter_map(|line| serde_json::from_slice(line).ok()).collect();
        for record in &records {
            if let Some((seed, outcome)) = outcome(record) {
                // What follows a refusal may only follow from it, but nothing excuses a panic.
                if matches!(&outcome, Outcome::Accident(text) if text.contains("derive panicked")) {
                    outcomes.remove(&seed);
                }
                outcomes.entry(seed).or_insert(outcome);
            }
        }
        if seeds.clone().all(|seed| outcomes.contains_key(&seed)) {
            return Ok(outcomes);
        } else if outcomes.len() == before {
            let errors: String = records.iter().filter_map(|record| record["message"]["rendered"].as_str()).collect();
            return Err(io::Error::other(errors + &String::from_utf8_lossy(&run.stderr)));
        }
    }
}

fn manifest(core: &Path) -> String {
    format!(
        "package = {{ name = \"modules\", edition = \"2024\" }}\nworkspace = {{}}\ndependencies.isa-core.path = {core:?}\n\
         [profile.dev]\ndebug = false\nincremental = false\nbuild-override.opt-level = 1\npackage.isa-core-model.opt-level = 1\n"
    )
}

fn program(seeds: &[u64]) -> String {
    let modules: String = seeds.iter().map(|seed| format!("mod m{seed};\n")).collect();
    let calls: String = seeds.iter().map(|seed| format!("    support::report({seed}, m{seed}::test);\n")).collect();
    format!("#![allow(warnings)]\nmod support;\n{modules}fn main() {{\n{calls}}}\n")
}

/// How messages start that are Rust's own, although they have no code or come from a panic.
const RAW: &[&str] = &[
    "proc-macro",
    "custom attribute",
    "cannot find",
    "no rules expected",
    "unexpected",
    "expected one of",
    "expected identifier",
    "expected expression",
    "assertion failed",
    "called `",
    "index out of",
    "attempt to",
    "internal error",
    "mid > len",
];

/// Reads an error of the compiler, or a line of the program.
fn outcome(record: &Value) -> Option<(u64, Outcome)> {
    if let Some(seed) = record["seed"].as_u64() {
        return Some((
            seed,
            record["fault"].as_str().map_or(Outcome::Sound, |fault| Outcome::Unsound(fault.to_owned())),
        ));
    }
    let error = Some(&record["message"]).filter(|message| message["level"] == "error")?;
    let (text, rendered) = (error["message"].as_str()?.to_owned(), error["rendered"].as_str()?);
    let seed = rendered.split("src/m").skip(1).find_map(|rest| rest.split_once(".rs")?.0.parse().ok())?;
    let is_check = match error["code"]["code"].as_str() {
        Some("E0080") => text.starts_with("evaluation panicked"),
        Some("E0277") => text.contains("cannot be an operand"),
        code => code.is_none(),
    };
    let is_raw = RAW.iter().any(|raw| text.trim_start_matches("evaluation panicked: ").starts_with(raw));
    Some((seed, if is_check && !is_raw { Outcome::Refused(text) } else { Outcome::Accident(rendered.to_owned()) }))
}
