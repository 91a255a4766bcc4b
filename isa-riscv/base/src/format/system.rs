//! The formats of fences, CSR accesses and the privileged instructions.

use crate::Gpr;
use crate::operand::class::LINK;
use crate::operand::{Csr, FenceSet};
use crate::reg::{SSP, ZERO};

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

    /// Drops cached translations. The opcode is `funct7`.
    #[format(encoding(opcode[6:0] rs2[4:0] rs1[4:0] 000 00000 1110011), flags(side_effects), mir(rs1, rs2))]
    pub struct Invalidate {
        /// The address, or `zero` for all.
        pub rs1: Gpr,
        /// The address space, or `zero` for all.
        pub rs2: Gpr,
    }

    /// A load from a guest's memory. The opcode is `funct7` and the `rs2` field.
    #[format(syntax = "{rd}, {?0}({rs1})", flags(load), mir(rd, rs1))]
    #[format(encoding(opcode[11:0] rs1[4:0] 100 rd[4:0] 1110011))]
    pub struct GuestLoad {
        /// What is loaded.
        #[operand(def)]
        pub rd: Gpr,
        /// The address.
        pub rs1: Gpr,
    }

    /// A store to a guest's memory. The opcode is `funct7`.
    #[format(syntax = "{rs2}, {?0}({rs1})", flags(store), mir(rs2, rs1))]
    #[format(encoding(opcode[6:0] rs2[4:0] rs1[4:0] 100 00000 1110011))]
    pub struct GuestStore {
        /// What is stored.
        pub rs2: Gpr,
        /// The address.
        pub rs1: Gpr,
    }

    /// An operation on a cache block. The opcode is `funct12`.
    #[format(syntax = "{?0}({rs1})", encoding(opcode[11:0] rs1[4:0] 010 00000 0001111), flags(store), mir(rs1))]
    pub struct CacheBlock {
        /// An address in the block.
        pub rs1: Gpr,
    }

    /// A push onto the shadow stack.
    #[format(encoding(1100111 rs2[4:0] 00000 100 00000 1110011), flags(store), reads(SSP), writes(SSP), mir(rs2))]
    pub struct ShadowPush {
        /// The return address.
        #[operand(class = LINK)]
        pub rs2: Gpr,
    }

    /// A pop from the shadow stack.
    #[format(encoding(110011011100 rs1[4:0] 100 00000 1110011), flags(load), reads(SSP), writes(SSP), mir(rs1))]
    pub struct ShadowPop {
        /// The return address to compare with.
        #[operand(class = LINK)]
        pub rs1: Gpr,
    }

    /// A read of the shadow stack pointer.
    #[format(encoding(110011011100 00000 100 rd[4:0] 1110011), reads(SSP), mir(rd))]
    pub struct ShadowRead {
        /// The result.
        #[operand(def, exclude(ZERO))]
        pub rd: Gpr,
    }
}
