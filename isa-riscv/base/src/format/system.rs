//! The formats of fences, CSR accesses and instructions without operands.

use crate::Gpr;
use crate::operand::{Csr, FenceSet};
use crate::rules::{csr_access, rounding_mode};

crate::formats! {
    /// No operands. The opcode is the whole word.
    #[format(encoding(opcode[31:0]), flags(side_effects), mir())]
    pub struct Bare {}

    /// A fence between two sets of accesses.
    #[format(encoding(0000 pred[3:0] succ[3:0] 00000 000 00000 0001111), flags(side_effects), mir(pred, succ))]
    pub struct FenceSets {
        /// The accesses before it.
        pub pred: FenceSet,
        /// The accesses after it.
        pub succ: FenceSet,
    }

    /// Reads a CSR, and changes it by a register. The opcode is `funct3`.
    #[format(encoding(csr[11:0] rs1[4:0] opcode[2:0] rd[4:0] 1110011), flags(side_effects), mir(rd, csr, rs1))]
    #[format(rules(csr_access))]
    pub struct CsrRegister {
        /// Gets the old value.
        #[operand(def)]
        pub rd: Gpr,
        /// The CSR.
        pub csr: Csr,
        /// The new value, or the bits to change.
        pub rs1: Gpr,
    }

    /// Reads a CSR, and changes it by a constant. The opcode is `funct3`.
    #[format(encoding(csr[11:0] imm[4:0] opcode[2:0] rd[4:0] 1110011), flags(side_effects), mir(rd, csr, imm))]
    #[format(rules(csr_access, rounding_mode))]
    pub struct CsrImmediate {
        /// Gets the old value.
        #[operand(def)]
        pub rd: Gpr,
        /// The CSR.
        pub csr: Csr,
        /// The new value, or the bits to change.
        #[operand(range = 0..=31)]
        pub imm: u32,
    }
}
