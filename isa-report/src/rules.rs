//! The rules that any kind of input can break.

use isa_core::Rule;

/// A file or an archive member has an instruction that was checked.
#[doc(hidden)]
pub static NOTHING_CHECKED: Rule = Rule::new(
    "nothing-checked",
    "A file, or a member of an archive, has an instruction that was checked, and no code in a section that is not \
     executable. Otherwise a clean result would say nothing of it.",
)
.warning()
.example("rv64i", ".ifdef FAST\nnop\n.endif", "FAST = 1\n.ifdef FAST\nnop\n.endif");

/// A feature has one of LLVM's names.
#[doc(hidden)]
pub static UNKNOWN_FEATURE: Rule = Rule::new(
    "unknown-feature",
    "A feature has one of LLVM's names, and is no vendor's own. An unknown one is left out, with its instructions.",
)
.warning()
.example("", "isa verify --target riscv64 --mattr +zbaa code.s", "isa verify --target riscv64 --mattr +zba code.s");

/// Each of those rules.
pub static RULES: &[&Rule] = &[&NOTHING_CHECKED, &UNKNOWN_FEATURE];
