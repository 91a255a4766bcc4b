//! What an operand takes: bits to be joined with `|`, as in `Src<F32, { VGPR | SCALAR | INLINE }>`.
//!
//! Scalar registers and constants have the codes of the manual's table of sources, 0 to 255. Beside any of those,
//! `v0` has the code 256; alone, 0.

/// Vector registers.
pub const VGPR: u32 = 1 << 0;
/// Accumulator registers, where the processor has them. Beside [`VGPR`], bit 9 of the code says which.
pub const AGPR: u32 = 1 << 1;
/// Scalar registers, with `ttmp`, `vcc`, `flat_scratch`, `xnack_mask`, `tba` and `tma`.
pub const SGPR: u32 = 1 << 2;
/// `m0`, if the operand is one register wide.
pub const M0: u32 = 1 << 3;
/// `exec` and its halves.
pub const EXEC: u32 = 1 << 4;
/// `null`.
pub const NULL: u32 = 1 << 5;
/// `src_scc`, `src_shared_base` and the like, whose codes need 8 bits. Without [`INLINE`], only those of 32 bits, and
/// only if the operand is one register wide.
pub const STATUS: u32 = 1 << 6;
/// `src_lds_direct`, if the operand is one register wide.
pub const LDS_DIRECT: u32 = 1 << 7;
/// The inline constants of the data type.
pub const INLINE: u32 = 1 << 8;
/// A 32-bit literal or a symbol, with the code 255. An operand that takes nothing else needs no field.
pub const LITERAL: u32 = 1 << 9;
/// The same, where the 64-bit vector encodings have literals.
pub const LONG_LITERAL: u32 = 1 << 10;
/// Being left out, which is written `off`. Its code is 0.
pub const OFF: u32 = 1 << 11;

/// The mark [`NEG`](super::NEG), if the data type is a float.
pub const FLOAT_NEG: u32 = 1 << 12;
/// The mark [`ABS`](super::ABS), if the data type is a float.
pub const FLOAT_ABS: u32 = 1 << 13;
/// The mark [`SEXT`](super::SEXT), if the data type is an integer.
pub const INT_SEXT: u32 = 1 << 14;
/// The marks `NEG` and `ABS`, whatever the data type.
pub const ANY_NEG_ABS: u32 = 1 << 15;

/// With `real-true16`, a 16-bit operand is a half of a vector register, and bit 10 of the code says which.
pub const HALVES: u32 = 1 << 16;
/// As in the 32-bit encodings: from GFX11 a 16-bit operand reaches only `v0` to `v127`, and with `real-true16` it is a
/// half of one, with bit 7 of the code saying which.
pub const SHORT_HALVES: u32 = 1 << 17;
/// `v0` has the code 256 even though the operand takes only vector registers.
pub const SOURCE_CODES: u32 = 1 << 18;
/// As in SDWA: `v0` has the code 0, and scalar registers and constants, taken from GFX9 on, have bit 8 set.
pub const SDWA_CODES: u32 = 1 << 19;
/// Vector tuples may start at an odd register on every processor.
pub const UNALIGNED: u32 = 1 << 20;
/// Narrows [`AGPR`] to the processors whose memory instructions take accumulator registers.
pub const AGPR_FROM_GFX90A: u32 = AGPR | 1 << 21;
/// `vcc` in wave64 and `vcc_lo` in wave32, for a [`Mask`](super::Mask) that takes nothing else.
pub const ONLY_VCC: u32 = 1 << 22;
/// As [`HALVES`], but both halves have one code, since `op_sel` says which.
pub const OP_SEL_HALVES: u32 = 1 << 27;
/// All of [`STATUS`] at any width, even in an operand that takes no constant.
pub const ANY_STATUS: u32 = STATUS | 1 << 28;

/// Every scalar register that can be written. Their codes need 7 bits.
pub const WRITABLE: u32 = SGPR | M0 | EXEC | NULL;
/// Every scalar register.
pub const SCALAR: u32 = WRITABLE | STATUS;
/// What a source of the scalar unit takes.
pub const SCALAR_SOURCE: u32 = SCALAR | INLINE | LITERAL;
/// What the first source of a 32-bit vector instruction takes.
pub const VECTOR_SOURCE: u32 = VGPR | SCALAR_SOURCE | LDS_DIRECT;
/// Both marks of a float.
pub const FLOAT_MARKS: u32 = FLOAT_NEG | FLOAT_ABS;
