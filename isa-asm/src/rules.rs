//! The rules of an assembly file. Those of its instructions are in [`isa_core::rules`] and in their definitions.

use isa_core::Rule;

macro_rules! file_rules {
    ($($(#[doc = $doc:literal])+ $constant:ident = $name:literal $(.$method:ident($($argument:expr),*))*;)*) => {
        $(
            $(#[doc = $doc])+
            pub const $constant: &str = $name;
        )*

        /// Each of the rules in this module, with its description and an example.
        pub static ALL: &[Rule] = &[$(Rule::new($name, concat!($($doc),+).trim_ascii())$(.$method($($argument),*))*),*];
    };
}

file_rules! {
    /// A directive is one that the assembler knows. An unknown one might hold or hide instructions, so it is never skipped.
    UNKNOWN_DIRECTIVE = "unknown-directive".example("rv64i", ".wrod 1", ".word 1");
    /// The operands of a directive have the shape and the values that it takes.
    DIRECTIVE_SYNTAX = "directive-syntax".example("rv64i", ".balign 3", ".balign 4");
    /// A directive is one whose effect can be reproduced here, and that raw bytes can hold if the file is assembled.
    UNSUPPORTED_DIRECTIVE = "unsupported-directive".example("rv64i", ".insn 10, 0x7f", "nop");
    /// Every macro, repeat, condition, comment and other block is closed, in the file or macro that opened it.
    UNBALANCED_BLOCK = "unbalanced-block".example("rv64i", ".rept 2\nnop", ".rept 2\nnop\n.endr");
    /// A macro is called with no more arguments than it has parameters, and with each that it requires.
    MACRO_ARGUMENTS = "macro-arguments"
        .example("rv64i", ".macro clear r:req\nli \\r, 0\n.endm\nclear", ".macro clear r:req\nli \\r, 0\n.endm\nclear a0");
    /// The file that `.include` or `.incbin` names can be read.
    INCLUDE = "include".example("rv64i", ".include \"no/such/file.s\"", "nop");
    /// A label or a macro is defined once. Numeric labels, and symbols given by `.set`, may be defined again.
    SYMBOL_REDEFINED = "symbol-redefined".example("rv64i", "top: nop\ntop: nop", "1: nop\n1: nop");
    /// A symbol has a value when one is needed. A condition or a count needs it at once. A `.L` label, the target of a
    /// GPU's branch and anything in raw bytes need it by the end of the file, since no linker will supply it.
    UNDEFINED_SYMBOL = "undefined-symbol".example("rv64i", ".if DEBUG\n.endif", "DEBUG = 1\n.if DEBUG\n.endif");
    /// The distance to a label, or its address, fits the instruction or a longer form of it.
    LABEL_REACH = "label-reach".example("rv64i", "j far\n.zero 0x100000\nfar: nop", "tail far\n.zero 0x100000\nfar: nop");
    /// A number fits the bytes that its directive stores, with a sign or without.
    DATA_RANGE = "data-range".example("rv64i", ".byte 256", ".byte 255");
    /// The file does not reach an `.error` or a `.warning` of its own.
    USER_MESSAGE = "user-message".example("rv64i", ".if 1\n.error \"no\"\n.endif", ".if 0\n.error \"no\"\n.endif");
    /// A line for the C preprocessor is only a comment to an assembler, so what it would have added or left out is not
    /// accounted for.
    PREPROCESSOR_LINE = "preprocessor-line".warning().example("rv64i", "#ifdef FAST\nnop\n#endif", ".ifdef FAST\nnop\n.endif");
    /// An instruction that is written as numbers has no definition to be checked against. It counts as unsupported.
    UNCHECKED_INSTRUCTION = "unchecked-instruction".warning().example("rv64i", ".insn 0x00100513", "addi a0, zero, 1");
    /// An expression with symbols comes to a number, or to something that a linker can complete in a field of that size.
    RELOCATION = "relocation".example("rv64i", "nop\n.word 2 * table", "table: nop\n.word table + 2");
    /// A section such as `.bss` takes no room in a file, and so holds only zeros.
    ZEROED_SECTION = "zeroed-section".example("rv64i", "nop\n.bss\n.word 5", "nop\n.bss\n.word 0");
    /// `llvm-mc` takes the file too. What breaks this rule has a plain meaning, and often the GNU assembler's, so `encode`
    /// does not report it. Allow the rule for a file that LLVM will never see.
    PORTABILITY = "portability".example("rv64i", "li a0, SIZE\nSIZE = 4", "SIZE = 4\nli a0, SIZE");
    /// An instruction, and the target of a branch, lie at an address that the processor can fetch from.
    INSTRUCTION_ALIGNMENT = "instruction-alignment".warning().example("rv64i", ".half 0\nnop", ".word 0\nnop");
    /// A symbol that the file neither defines nor declares is not nearly the name of a register. It would be left to the
    /// linker, where a register was probably meant.
    REGISTER_LIKE_SYMBOL = "register-like-symbol".warning().example("rv64i", "j a0", "jr a0");
    /// A comment that allows rules names them, and a region that it opens is closed.
    ALLOW_COMMENT = "allow-comment".warning().example("rv64i", "nop # isa-allow: portable", "nop # isa-allow: portability");
    /// A file stays within the limits on its size, its nesting and its expansion, and within the memory that there is.
    LIMIT = "limit".example("rv64i", ".macro again\nagain\n.endm\nagain", ".macro once\nnop\n.endm\nonce");
}
