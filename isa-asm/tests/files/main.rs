//! Whole assembly files. The expected bytes are those of `llvm-mc`, linked at address 0.

mod amdgpu;
mod bad_input;
mod expansion;
mod own_architecture;
mod riscv;

use isa_asm::{Diagnostic, Dialect, Options, Program, dialect};
use isa_core::Target;

fn read(on: &str, text: &str) -> Result<Program, Box<Diagnostic>> {
    let (target, mut dialect): (Target, Box<dyn Dialect>) = if on.starts_with("gfx") {
        let mut target = on.parse::<isa_amdgpu::Subtarget>().unwrap().into();
        let dialect = dialect::Amdgpu::new(on).with_wave_sizes(text, &mut target);
        (target, Box::new(dialect))
    } else {
        (on.parse::<isa_riscv::Subtarget>().unwrap().into(), Box::new(dialect::Riscv::new()))
    };
    Program::read("test.s", text, &target, &mut *dialect, &Options::new())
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

/// The line and the rule of each thing that verifying finds.
fn verified(on: &str, text: &str) -> Vec<(usize, &'static str)> {
    diagnostics(on, text).iter().map(|it| (it.line, it.rule)).collect()
}

/// The same for assembling.
fn assembled(on: &str, text: &str) -> Vec<(usize, &'static str)> {
    match read(on, text) {
        Ok(program) => program.assemble().diagnostics().map(|it| (it.line, it.rule)).collect(),
        Err(limit) => vec![(limit.line, limit.rule)],
    }
}

#[test]
fn each_rule_is_broken_by_its_bad_example_and_kept_by_its_good_one() {
    for rule in isa_asm::rules::ALL {
        let example = rule.example.unwrap();
        assert!(assembled(example.on, example.bad).iter().any(|(_, name)| *name == rule.name), "{}", rule.name);
        assert_eq!(assembled(example.on, example.good), [], "{}", rule.name);
    }
}
