//! The formats of the privileged instructions, cache blocks and the shadow stack.

use base::Gpr;

use base::operand::class::LINK;
use base::reg::{SSP, ZERO};

base::formats! {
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
