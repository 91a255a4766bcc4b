//! Zacas: atomic compare-and-swap.

use base::feature::{RV32, RV64, ZABHA, ZACAS};
use base::reg::GprPair;
use scalar::format::CompareSwap;

base::instructions! {
    /// The instructions of this module.
    pub static INSTRUCTIONS, each(requires = ZACAS);

    /// Compares and swaps a byte.
    #[instruction(name = "amocas.b", opcode = 0b00101_00_000, requires = ZABHA)]
    pub type AmocasB = Row<CompareSwap>;

    /// Compares and swaps a byte, with acquire ordering.
    #[instruction(name = "amocas.b.aq", opcode = 0b00101_10_000, requires = ZABHA)]
    pub type AmocasBAq = Row<CompareSwap>;

    /// Compares and swaps a byte, with release ordering.
    #[instruction(name = "amocas.b.rl", opcode = 0b00101_01_000, requires = ZABHA)]
    pub type AmocasBRl = Row<CompareSwap>;

    /// Compares and swaps a byte, with both orderings.
    #[instruction(name = "amocas.b.aqrl", opcode = 0b00101_11_000, requires = ZABHA)]
    pub type AmocasBAqrl = Row<CompareSwap>;

    /// Compares and swaps a halfword.
    #[instruction(name = "amocas.h", opcode = 0b00101_00_001, requires = ZABHA)]
    pub type AmocasH = Row<CompareSwap>;

    /// Compares and swaps a halfword, with acquire ordering.
    #[instruction(name = "amocas.h.aq", opcode = 0b00101_10_001, requires = ZABHA)]
    pub type AmocasHAq = Row<CompareSwap>;

    /// Compares and swaps a halfword, with release ordering.
    #[instruction(name = "amocas.h.rl", opcode = 0b00101_01_001, requires = ZABHA)]
    pub type AmocasHRl = Row<CompareSwap>;

    /// Compares and swaps a halfword, with both orderings.
    #[instruction(name = "amocas.h.aqrl", opcode = 0b00101_11_001, requires = ZABHA)]
    pub type AmocasHAqrl = Row<CompareSwap>;

    /// Compares and swaps a word.
    #[instruction(name = "amocas.w", opcode = 0b00101_00_010)]
    pub type AmocasW = Row<CompareSwap>;

    /// Compares and swaps a word, with acquire ordering.
    #[instruction(name = "amocas.w.aq", opcode = 0b00101_10_010)]
    pub type AmocasWAq = Row<CompareSwap>;

    /// Compares and swaps a word, with release ordering.
    #[instruction(name = "amocas.w.rl", opcode = 0b00101_01_010)]
    pub type AmocasWRl = Row<CompareSwap>;

    /// Compares and swaps a word, with both orderings.
    #[instruction(name = "amocas.w.aqrl", opcode = 0b00101_11_010)]
    pub type AmocasWAqrl = Row<CompareSwap>;

    /// Compares and swaps a doubleword.
    #[instruction(name = "amocas.d", opcode = 0b00101_00_011, requires = RV64, llvm = "AMOCAS_D_RV64")]
    pub type AmocasD = Row<CompareSwap>;

    /// Compares and swaps a doubleword, with acquire ordering.
    #[instruction(name = "amocas.d.aq", opcode = 0b00101_10_011, requires = RV64, llvm = "AMOCAS_D_RV64_AQ")]
    pub type AmocasDAq = Row<CompareSwap>;

    /// Compares and swaps a doubleword, with release ordering.
    #[instruction(name = "amocas.d.rl", opcode = 0b00101_01_011, requires = RV64, llvm = "AMOCAS_D_RV64_RL")]
    pub type AmocasDRl = Row<CompareSwap>;

    /// Compares and swaps a doubleword, with both orderings.
    #[instruction(name = "amocas.d.aqrl", opcode = 0b00101_11_011, requires = RV64, llvm = "AMOCAS_D_RV64_AQRL")]
    pub type AmocasDAqrl = Row<CompareSwap>;

    /// Compares and swaps a doubleword in register pairs.
    #[instruction(name = "amocas.d", opcode = 0b00101_00_011, requires = RV32, llvm = "AMOCAS_D_RV32")]
    pub type AmocasDPair = Row<CompareSwap<GprPair>>;

    /// Compares and swaps a doubleword in register pairs, with acquire ordering.
    #[instruction(name = "amocas.d.aq", opcode = 0b00101_10_011, requires = RV32, llvm = "AMOCAS_D_RV32_AQ")]
    pub type AmocasDAqPair = Row<CompareSwap<GprPair>>;

    /// Compares and swaps a doubleword in register pairs, with release ordering.
    #[instruction(name = "amocas.d.rl", opcode = 0b00101_01_011, requires = RV32, llvm = "AMOCAS_D_RV32_RL")]
    pub type AmocasDRlPair = Row<CompareSwap<GprPair>>;

    /// Compares and swaps a doubleword in register pairs, with both orderings.
    #[instruction(name = "amocas.d.aqrl", opcode = 0b00101_11_011, requires = RV32, llvm = "AMOCAS_D_RV32_AQRL")]
    pub type AmocasDAqrlPair = Row<CompareSwap<GprPair>>;

    /// Compares and swaps a quadword in register pairs.
    #[instruction(name = "amocas.q", opcode = 0b00101_00_100, requires = RV64)]
    pub type AmocasQ = Row<CompareSwap<GprPair>>;

    /// Compares and swaps a quadword in register pairs, with acquire ordering.
    #[instruction(name = "amocas.q.aq", opcode = 0b00101_10_100, requires = RV64)]
    pub type AmocasQAq = Row<CompareSwap<GprPair>>;

    /// Compares and swaps a quadword in register pairs, with release ordering.
    #[instruction(name = "amocas.q.rl", opcode = 0b00101_01_100, requires = RV64)]
    pub type AmocasQRl = Row<CompareSwap<GprPair>>;

    /// Compares and swaps a quadword in register pairs, with both orderings.
    #[instruction(name = "amocas.q.aqrl", opcode = 0b00101_11_100, requires = RV64)]
    pub type AmocasQAqrl = Row<CompareSwap<GprPair>>;
}
