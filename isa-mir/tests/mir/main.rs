//! MIR files and pass logs, through the public API.

mod amdgpu;
mod amdgpu_packed;
mod bad_input;
mod files;
mod logs;
mod registers;
mod riscv;
mod riscv_vector;
mod selection;

use isa_amdgpu::Amdgpu;
use isa_core::function::mir::Dialect;
use isa_core::{Architecture, Target};
use isa_mir::{Checked, Error};
use isa_riscv::Riscv;

fn try_verify<'a>(subtarget: &str, text: &'a str) -> Result<Checked<'a>, Error> {
    let (dialect, arch): (&dyn Dialect, _) =
        if subtarget.starts_with("gfx") { (&Amdgpu, Amdgpu::ARCH) } else { (&Riscv, Riscv::ARCH) };
    isa_mir::verify(text, dialect, &Target::parse(arch, subtarget).unwrap())
}

fn verify<'a>(subtarget: &str, text: &'a str) -> Checked<'a> {
    try_verify(subtarget, text).unwrap()
}

fn rules(checked: &Checked<'_>) -> Vec<&'static str> {
    checked.diagnostics.iter().map(|found| found.rule.name).collect()
}

/// A file of one function. `|` separates the lines of its body.
fn function(body: &str) -> String {
    format!("---\nname: f\ntracksRegLiveness: true\nbody: |\n  bb.0:\n    {}\n...\n", body.replace(" | ", "\n    "))
}

/// The same with more keys.
fn function_with(keys: &str, body: &str) -> String {
    function(body).replace("body:", &format!("{keys}\nbody:"))
}

/// A log's dump of one block. `|` separates its lines.
fn one_dump(pass: &str, properties: &str, body: &str) -> String {
    let body = body.replace(" | ", "\n  ");
    format!(
        "# *** IR Dump {pass} ***:\n# Machine code for function f: {properties}\n\nbb.0:\n  {body}\n\n\
         # End machine code for function f.\n\n"
    )
}

/// The rules that `text` breaks between spaces, with `?` after a warning.
fn verdict(subtarget: &str, text: &str) -> String {
    let show = |it: &isa_mir::Diagnostic<'_>| format!("{}{}", it.rule.name, if it.is_error() { "" } else { "?" });
    verify(subtarget, text).diagnostics.iter().map(show).collect::<Vec<_>>().join(" ")
}

/// Each row is a body, and the rules that it breaks between spaces.
#[track_caller]
fn check(subtarget: &str, rows: &[(&str, &str)]) {
    for (body, expected) in rows {
        let text = function(body);
        let checked = verify(subtarget, &text);
        assert_eq!(rules(&checked).join(" "), *expected, "{body}\n{:#?}", checked.diagnostics);
    }
}

#[test]
fn the_example_of_each_rule_breaks_that_rule_and_its_twin_none() {
    let all = [isa_core::function::rules::ALL, isa_riscv::mir::rules::ALL, isa_amdgpu::mir::rules::ALL, isa_mir::RULES]
        .concat();
    let examples: Vec<_> = all.iter().filter_map(|rule| Some((rule.name, rule.example?))).collect();
    assert!(examples.len() > 30);
    for (name, example) in examples {
        let (bad, good) = (verify(example.on, example.bad), verify(example.on, example.good));
        assert_eq!(rules(&bad), [name], "{}", example.bad);
        assert_eq!(rules(&good), [""; 0], "{}", example.good);
    }
}
