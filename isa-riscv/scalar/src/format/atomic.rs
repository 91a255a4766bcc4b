//! The formats of the atomic instructions. In each, the opcode is `funct5`, the `aq` and `rl` bits, and `funct3`.

use isa_core::Operand;

use base::Gpr;
use base::property::NEEDS_RESERVATION;

base::formats! {
    /// A load that reserves or acquires.
    #[format(syntax = "{rd}, {?0}({rs1})", flags(load), mir(rd, rs1))]
    #[format(encoding(opcode[9:3] 00000 rs1[4:0] opcode[2:0] rd[4:0] 0101111))]
    pub struct AtomicLoad {
        /// What is loaded.
        #[operand(def)]
        pub rd: Gpr,
        /// The address.
        pub rs1: Gpr,
    }

    /// A store that releases.
    #[format(syntax = "{rs2}, {?0}({rs1})", flags(store), mir(rs2, rs1))]
    #[format(encoding(opcode[9:3] rs2[4:0] rs1[4:0] opcode[2:0] 00000 0101111))]
    pub struct AtomicStore {
        /// What is stored.
        pub rs2: Gpr,
        /// The address.
        pub rs1: Gpr,
    }

    /// A store that needs a reservation.
    #[format(syntax = "{rd}, {rs2}, {?0}({rs1})", flags(store), properties(NEEDS_RESERVATION), mir(rd, rs2, rs1))]
    #[format(encoding(opcode[9:3] rs2[4:0] rs1[4:0] opcode[2:0] rd[4:0] 0101111))]
    pub struct StoreConditional {
        /// Gets 0 if it stored.
        #[operand(def)]
        pub rd: Gpr,
        /// What is stored.
        pub rs2: Gpr,
        /// The address.
        pub rs1: Gpr,
    }

    /// Reads memory, and writes back what an operation makes of it.
    #[format(syntax = "{rd}, {rs2}, {?0}({rs1})", flags(load, store), mir(rd, rs2, rs1))]
    #[format(encoding(opcode[9:3] rs2[4:0] rs1[4:0] opcode[2:0] rd[4:0] 0101111))]
    pub struct Amo {
        /// Gets the old value.
        #[operand(def)]
        pub rd: Gpr,
        /// The operation's other input.
        pub rs2: Gpr,
        /// The address.
        pub rs1: Gpr,
    }

    /// Compare and swap.
    #[format(syntax = "{rd}, {rs2}, {?0}({rs1})", flags(load, store), mir(rd, expected, rs2, rs1))]
    #[format(encoding(opcode[9:3] rs2[4:0] rs1[4:0] opcode[2:0] rd[4:0] 0101111))]
    pub struct CompareSwap<R: Operand = Gpr> {
        /// Gets the old value.
        #[operand(def)]
        pub rd: R,
        /// What the old value is compared with.
        #[operand(tied = rd)]
        pub expected: R,
        /// What is stored if they are equal.
        pub rs2: R,
        /// The address.
        pub rs1: Gpr,
    }
}
