//! `describe`, `explain` and `completions`.

use serde_json::json;

use crate::isa;

#[test]
fn describe_shows_operands_and_bits() {
    let outcome = isa("describe --format json --march rv64gc beq", "");
    let layout = outcome.records("description")[0]["layout"].as_array().unwrap().clone();
    assert_eq!(
        layout.iter().map(|row| row["bits"].as_str().unwrap()).collect::<Vec<_>>(),
        ["31", "30:25", "24:20", "19:15", "14:12", "11:8", "7", "6:0"]
    );
    assert_eq!(layout[7]["content"], "1100011");
    assert!(isa("describe --march rv64gc addi", "").out.contains("-2048..=2047"));
    let outcome = isa("describe --format json --mcpu gfx900 S_MOVRELS_B32", "");
    assert_eq!(outcome.column("description", "implicit_uses"), [json!(["m0"])]);
}

#[test]
fn describe_says_where_a_jump_goes() {
    let has = |name: &str, key: &str, flag: &str| {
        let flags = &isa(&format!("describe --format json --march rv64gc {name}"), "").column("description", key)[0];
        flags.as_array().is_some_and(|flags| flags.contains(&json!(flag)))
    };
    assert!(has("j", "flags", "branch") && !has("j", "flags_by_operands", "call"));
    assert!(has("ret", "flags", "return") && !has("ret", "flags", "branch"));
    assert!(has("jal", "flags_by_operands", "call") && !has("jal", "flags", "call"));
}

#[test]
fn describe_lists_a_subtarget_and_says_what_is_missing() {
    let has = |flags: &str, name: &str| {
        isa(&format!("describe {flags}"), "").out.lines().any(|line| line.split(' ').next() == Some(name))
    };
    assert!(has("--march rv64im", "mulw") && !has("--march rv32im", "mulw"));
    assert!(has("mulw", "mulw"));
    isa("describe --march rv64i mul", "").assert_refused("needs");
    isa("describe --march rv64i ecal", "").assert_refused("`ecall`");
}

#[test]
fn explain_shows_a_rule_with_its_examples() {
    let text = isa("explain immediate-range", "").out;
    assert!(text.contains("addi a0, a0, 2048") && text.contains("addi a0, a0, 2047"), "{text}");
    isa("explain immediate", "").assert_refused("immediate-range");
    assert!(isa("explain", "").out.lines().any(|line| line.starts_with("unknown-directive ")));
}

#[test]
#[cfg(feature = "amdgpu")]
fn every_example_of_an_instruction_rule_is_true() {
    let mut wrong = Vec::new();
    for rule in isa("explain --format json", "").records("rule") {
        let Some(on) = rule["subtarget"].as_str().filter(|on| !on.is_empty()) else { continue };
        let run = |example: &str| {
            let verb = if rule["rule"] == "label-reach" { "encode" } else { "verify" };
            let flag = if on.starts_with("gfx") { "mcpu" } else { "march" };
            // The example of a directive needs no instruction.
            let allow = if rule["rule"] == "nothing-checked" { "" } else { "--allow nothing-checked" };
            isa(&format!("{verb} --format json {allow} --{flag} {on} -"), rule[example].as_str().unwrap())
                .column("diagnostic", "rule")
        };
        let (bad, good) = (run("bad"), run("good"));
        if !bad.contains(&rule["rule"]) || !good.is_empty() {
            wrong.push(format!("{}: bad gives {bad:?}, good gives {good:?}", rule["rule"]));
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn completions_cover_the_flags() {
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        assert!(isa(&format!("completions {shell}"), "").out.contains("deny-warnings"), "{shell}");
    }
}

#[test]
#[cfg(feature = "amdgpu")]
fn no_rule_of_release_0_1_has_lost_its_name() {
    let names = isa("explain --format json", "").column("rule", "rule");
    let lost: Vec<_> =
        include_str!("rules_0_1.txt").split_whitespace().filter(|name| !names.contains(&json!(name))).collect();
    assert!(lost.is_empty(), "{lost:?}");
}
