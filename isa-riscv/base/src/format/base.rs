//! The formats of the integer instructions.

use isa_core::Operand;

use crate::operand::class::{BRANCH_TARGET, JUMP_TARGET, OFFSET12, PC_UPPER, SHIFT, SIMM12, UPPER};
use crate::{Gpr, control};

crate::formats! {
    /// Two registers in and one out. The opcode is `funct7`, `funct3` and the major opcode.
    #[format(encoding(opcode[16:10] rs2[4:0] rs1[4:0] opcode[9:7] rd[4:0] opcode[6:0]), mir(rd, rs1, rs2))]
    pub struct RType<D: Operand = Gpr, S: Operand = D> {
        /// The result.
        #[operand(def)]
        pub rd: D,
        /// The first input.
        pub rs1: S,
        /// The second input.
        pub rs2: S,
    }

    /// One register in and one out. The opcode is `funct7`, the `rs2` field, `funct3` and the major opcode.
    #[format(encoding(opcode[21:10] rs1[4:0] opcode[9:7] rd[4:0] opcode[6:0]), mir(rd, rs1))]
    pub struct Unary<D: Operand = Gpr, S: Operand = D> {
        /// The result.
        #[operand(def)]
        pub rd: D,
        /// The input.
        pub rs1: S,
    }

    /// A register and a 12-bit immediate. The opcode is `funct3` and the major opcode.
    #[format(encoding(imm[11:0] rs1[4:0] opcode[9:7] rd[4:0] opcode[6:0]), mir(rd, rs1, imm))]
    pub struct IType {
        /// The result.
        #[operand(def)]
        pub rd: Gpr,
        /// The first input.
        pub rs1: Gpr,
        /// The second input.
        #[operand(class = SIMM12)]
        pub imm: i32,
    }

    /// A shift by a constant below XLEN. The opcode is `funct6`, `funct3` and the major opcode.
    #[format(encoding(opcode[15:10] shamt[5:0] rs1[4:0] opcode[9:7] rd[4:0] opcode[6:0]), mir(rd, rs1, shamt))]
    pub struct Shift {
        /// The result.
        #[operand(def)]
        pub rd: Gpr,
        /// The input.
        pub rs1: Gpr,
        /// The amount, or the index of a bit.
        #[operand(class = SHIFT)]
        pub shamt: u32,
    }

    /// A shift of a word by a constant. The opcode is `funct7`, `funct3` and the major opcode.
    #[format(encoding(opcode[16:10] shamt[4:0] rs1[4:0] opcode[9:7] rd[4:0] opcode[6:0]), mir(rd, rs1, shamt))]
    pub struct WordShift {
        /// The result.
        #[operand(def)]
        pub rd: Gpr,
        /// The input.
        pub rs1: Gpr,
        /// The amount.
        #[operand(range = 0..=31)]
        pub shamt: u32,
    }

    /// A load. The opcode is `funct3` and the major opcode.
    #[format(syntax = "{rd}, {!{offset}}({rs1})", flags(load), mir(rd, rs1, offset))]
    #[format(encoding(offset[11:0] rs1[4:0] opcode[9:7] rd[4:0] opcode[6:0]))]
    pub struct Load<R: Operand = Gpr> {
        /// What is loaded.
        #[operand(def)]
        pub rd: R,
        /// The base address.
        pub rs1: Gpr,
        /// Added to the base.
        #[operand(class = OFFSET12)]
        pub offset: i32,
    }

    /// A store. The opcode is `funct3` and the major opcode.
    #[format(syntax = "{rs2}, {!{offset}}({rs1})", flags(store), mir(rs2, rs1, offset))]
    #[format(encoding(offset[11:5] rs2[4:0] rs1[4:0] opcode[9:7] offset[4:0] opcode[6:0]))]
    pub struct Store<R: Operand = Gpr> {
        /// What is stored.
        pub rs2: R,
        /// The base address.
        pub rs1: Gpr,
        /// Added to the base.
        #[operand(class = OFFSET12)]
        pub offset: i32,
    }

    /// A conditional branch. The opcode is `funct3` and the major opcode.
    #[format(flags(branch, conditional), mir(rs1, rs2, offset))]
    #[format(encoding(offset[12|10:5] rs2[4:0] rs1[4:0] opcode[9:7] offset[4:1|11] opcode[6:0]))]
    pub struct BType {
        /// The left side of the comparison.
        pub rs1: Gpr,
        /// The right side.
        pub rs2: Gpr,
        /// The distance to the target.
        #[operand(class = BRANCH_TARGET)]
        pub offset: i32,
    }

    /// An upper immediate. The opcode is the major opcode.
    #[format(encoding(imm[19:0] rd[4:0] opcode[6:0]), mir(rd, imm))]
    pub struct UType {
        /// The result.
        #[operand(def)]
        pub rd: Gpr,
        /// Bits 31 to 12 of the value.
        #[operand(class = UPPER)]
        pub imm: u32,
    }

    /// An upper immediate that is a distance. The opcode is the major opcode.
    #[format(encoding(imm[19:0] rd[4:0] opcode[6:0]), mir(rd, imm))]
    pub struct PcUType {
        /// The result.
        #[operand(def)]
        pub rd: Gpr,
        /// Bits 31 to 12 of the distance.
        #[operand(class = PC_UPPER)]
        pub imm: u32,
    }

    /// A jump by a distance. The opcode is the major opcode.
    #[format(encoding(offset[20|10:1|11|19:12] rd[4:0] opcode[6:0]), flow = control::direct, mir(rd, offset))]
    pub struct JType {
        /// Gets the address of the next instruction.
        #[operand(def)]
        pub rd: Gpr,
        /// The distance to the target.
        #[operand(class = JUMP_TARGET)]
        pub offset: i32,
    }

    /// A jump through a register. The opcode is `funct3` and the major opcode.
    #[format(syntax = "{rd}, {!{offset}}({rs1})", flow = control::indirect, mir(rd, rs1, offset))]
    #[format(encoding(offset[11:0] rs1[4:0] opcode[9:7] rd[4:0] opcode[6:0]))]
    pub struct IndirectJump {
        /// Gets the address of the next instruction.
        #[operand(def)]
        pub rd: Gpr,
        /// The base of the target.
        pub rs1: Gpr,
        /// Added to the base.
        #[operand(class = OFFSET12)]
        pub offset: i32,
    }
}
