//! Where we differ from `llvm-mc` on purpose. Nothing else may differ.

/// Ratified instructions that LLVM 22 does not have.
pub fn is_missing_in_llvm(line: &str) -> bool {
    ["fcvt.h.q ", "fcvt.q.h "].iter().any(|mnemonic| line.starts_with(mnemonic))
}

/// The start of the subtarget's name, our rule, and the words that the line has.
const STRICTER: &[(&str, &str, &[&str])] = &[];

pub fn is_stricter(machine: &str, rule: &str, line: &str) -> bool {
    STRICTER.iter().any(|(on, name, words)| {
        machine.starts_with(on) && *name == rule && words.iter().all(|word| line.contains(word))
    })
}
