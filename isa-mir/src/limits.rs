//! What the reader refuses as too large. Nesting has no limit, as nothing recurses on it.

/// The longest input, in bytes.
pub const INPUT_BYTES: usize = u32::MAX as usize;

/// The highest number of a virtual register, block, frame slot, constant or jump table. A high number below the limit
/// costs no more memory than a low one.
pub const NUMBER: u32 = (1 << 28) - 1;

/// The most operands of one instruction.
pub const OPERANDS: usize = u16::MAX as usize;

/// The longest name of an opcode or register class, in bytes.
pub const NAME_BYTES: usize = 1024;
