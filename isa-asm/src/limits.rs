//! The limits past which a file is refused. They lie well above what compilers and kernel generators write.

/// The bytes in one file, whether given, included or produced.
pub const FILE_BYTES: usize = 1 << 30;
/// The bytes in one instruction, label or macro call.
pub const STATEMENT_BYTES: usize = 1 << 16;
/// The parameters of one macro.
pub const MACRO_PARAMETERS: usize = 256;
/// How deeply macros, repeats and included files may nest.
pub const NESTING: usize = 256;
/// The bytes that macros, repeats and repeated includes may add, beyond [`EXPANSION_FACTOR`] times those of the files.
pub const EXPANSION_BYTES: usize = 32 << 20;
/// See [`EXPANSION_BYTES`].
pub const EXPANSION_FACTOR: usize = 16;
/// The errors and warnings in labels and directives.
pub const FAULTS: usize = 1_000_000;
/// How many times a file may be laid out while its operands depend on distances between labels.
pub const LAYOUT_ROUNDS: usize = 32;
/// How often symbols that wait for later ones may be evaluated before the end of the file.
pub const EARLY_EVALUATIONS: usize = 1 << 23;
