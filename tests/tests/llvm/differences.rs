//! Where we refuse, on purpose, what `llvm-mc` takes. Nothing else may differ.

/// The start of the subtarget's name, our rule, and the words that the line has.
const STRICTER: &[(&str, &str, &[&str])] = &[];

pub fn is_stricter(machine: &str, rule: &str, line: &str) -> bool {
    STRICTER.iter().any(|(on, name, words)| {
        machine.starts_with(on) && *name == rule && words.iter().all(|word| line.contains(word))
    })
}
