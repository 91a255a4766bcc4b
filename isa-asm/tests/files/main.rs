//! Whole assembly files. The expected bytes are those of `llvm-mc`, linked at address 0.

mod allowances;
mod amdgpu;
mod bad_input;
mod data;
mod directives;
mod expansion;
mod kernels;
mod kernels_beside_llvm;
mod layout;
mod output;
mod own_architecture;
mod riscv;

use isa_asm::{Diagnostic, Dialect, Options, Program, dialect};
use isa_core::Target;

fn read(on: &str, text: &str) -> Result<Program, Box<Diagnostic>> {
    read_with(on, text, &Options::new())
}

fn read_with(on: &str, text: &str, options: &Options) -> Result<Program, Box<Diagnostic>> {
    let (target, mut dialect): (Target, Box<dyn Dialect>) = if on.starts_with("gfx") {
        let mut target = on.parse::<isa_amdgpu::Subtarget>().unwrap().into();
        let dialect = dialect::Amdgpu::new(on).with_system(None, text).with_wave_sizes(text, &mut target);
        (target, Box::new(dialect))
    } else {
        (on.parse::<isa_riscv::Subtarget>().unwrap().into(), Box::new(dialect::Riscv::new()))
    };
    Program::read("test.s", text, &target, &mut *dialect, options)
}

/// The bytes of a file that has no error, in hex.
#[track_caller]
fn hex(on: &str, text: &str) -> String {
    let program = read(on, text).unwrap();
    let assembly = program.assemble();
    let bytes = assembly.bytes().unwrap_or_else(|| panic!("{:#?}", assembly.diagnostics().collect::<Vec<_>>()));
    bytes.iter().map(|byte| format!("{byte:02x}")).collect()
}

fn diagnostics(on: &str, text: &str) -> Vec<Diagnostic> {
    let mut found = Vec::new();
    read(on, text).unwrap().verify(&mut |diagnostic| found.push(diagnostic));
    found
}

/// The line and the rule of each thing that verifying finds, but for there being no instruction.
fn verified(on: &str, text: &str) -> Vec<(usize, &'static str)> {
    diagnostics(on, text).iter().filter(|it| it.rule != "nothing-checked").map(|it| (it.line, it.rule)).collect()
}

/// The same for assembling.
fn assembled(on: &str, text: &str) -> Vec<(usize, &'static str)> {
    match read(on, text) {
        Ok(program) => program.assemble().diagnostics().map(|it| (it.line, it.rule)).collect(),
        Err(limit) => vec![(limit.line, limit.rule)],
    }
}

/// Each row has a file that breaks the rule and nothing else, and a near one that is clean. `|` ends a line.
#[track_caller]
fn pairs(on: &str, rule: &str, rows: &[(&str, &str)]) {
    for (bad, good) in rows {
        let rules: Vec<_> = verified(on, &bad.replace('|', "\n")).into_iter().map(|(_, rule)| rule).collect();
        assert_eq!(rules, [rule], "{bad}");
        assert_eq!(verified(on, &good.replace('|', "\n")), [], "{good}");
    }
}

/// Each row has a file and its bytes. `|` ends a line.
#[track_caller]
fn rows(on: &str, rows: &[(&str, &str)]) {
    rows.iter().for_each(|(text, bytes)| assert_eq!(hex(on, &text.replace('|', "\n")), *bytes, "{text}"));
}

#[test]
fn each_rule_is_broken_by_its_bad_example_and_kept_by_its_good_one() {
    for rule in isa_asm::rules::ALL {
        let example = rule.example.unwrap();
        let is_read = |text| read(example.on, text).is_ok();
        let both = |text| {
            [if is_read(text) { verified(example.on, text) } else { vec![] }, assembled(example.on, text)].concat()
        };
        assert!(both(example.bad).iter().any(|(_, name)| *name == rule.name), "{}", rule.name);
        assert_eq!(both(example.good), [], "{}", rule.name);
    }
}
