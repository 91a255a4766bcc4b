//! The formats of the compressed instructions that compute and jump.

use isa_core::{Choice, OperandType};

use crate::Gpr;
use crate::operand::class::{GPRC, ONLY_SP, SHIFT, SHORT_BRANCH_TARGET, SHORT_JUMP_TARGET, SIMM6, signed};
use crate::reg::{SP, ZERO};

/// The 20-bit values that six bits extend to, apart from 0.
const SHORT_UPPER: OperandType =
    OperandType::new(&[Choice::integers(1, 31), Choice::integers(0xf_ffe0, 0xf_ffff).code(32)]);
const STACK_CHANGE: OperandType = signed(&[Choice::integers(-512, 496).align(16)]);

crate::formats! {
    /// No operands. The opcode is the whole parcel.
    #[format(encoding(opcode[15:0]), mir())]
    pub struct CBare {}

    /// A `c.nop` with a constant, which is a hint.
    #[format(encoding(000 imm[5] 00000 imm[4:0] 01), mir(imm))]
    pub struct CHint {
        /// The constant.
        #[operand(class = SIMM6, nonzero)]
        pub imm: i32,
    }

    /// Adds a constant in place. The opcode is `funct3`.
    #[format(syntax = "{rd}, {imm}", encoding(opcode[2:0] imm[5] rd[4:0] imm[4:0] 01), mir(rd, rs1, imm))]
    pub struct CAddImmediate {
        /// The result.
        #[operand(def, exclude(ZERO))]
        pub rd: Gpr,
        /// The input, in the same register.
        #[operand(tied = rd, exclude(ZERO))]
        pub rs1: Gpr,
        /// The constant.
        #[operand(class = SIMM6)]
        pub imm: i32,
    }

    /// Masks with a constant in place.
    #[format(syntax = "{rd}, {imm}", encoding(100 imm[5] 10 rd[2:0] imm[4:0] 01), mir(rd, rs1, imm))]
    pub struct CAndImmediate {
        /// The result.
        #[operand(def, class = GPRC)]
        pub rd: Gpr,
        /// The input, in the same register.
        #[operand(tied = rd, class = GPRC)]
        pub rs1: Gpr,
        /// The constant.
        #[operand(class = SIMM6)]
        pub imm: i32,
    }

    /// Loads a constant.
    #[format(encoding(010 imm[5] rd[4:0] imm[4:0] 01), mir(rd, imm))]
    pub struct CImmediate {
        /// The result.
        #[operand(def)]
        pub rd: Gpr,
        /// The constant.
        #[operand(class = SIMM6)]
        pub imm: i32,
    }

    /// Loads an upper immediate.
    #[format(encoding(011 imm[5] rd[4:0] imm[4:0] 01), mir(rd, imm))]
    pub struct CUpperImmediate {
        /// The result.
        #[operand(def, exclude(SP))]
        pub rd: Gpr,
        /// Bits 31 to 12 of the value.
        #[operand(class = SHORT_UPPER)]
        pub imm: u32,
    }

    /// Adjusts the stack pointer.
    #[format(syntax = "{rd}, {imm}", encoding(011 imm[9] 00010 imm[4|6|8:7|5] 01), mir(rd, rs1, imm))]
    pub struct CStackAdjust {
        /// Always `sp`.
        #[operand(def, class = ONLY_SP, default = SP, implied)]
        pub rd: Gpr,
        /// The input, in the same register.
        #[operand(tied = rd, class = ONLY_SP, default = SP, implied)]
        pub rs1: Gpr,
        /// The change.
        #[operand(class = STACK_CHANGE, nonzero)]
        pub imm: i32,
    }

    /// Forms the address of something on the stack.
    #[format(syntax = "{rd}, {rs1}, {imm}")]
    #[format(encoding(000 imm[5:4|9:6|2|3] rd[2:0] 00), reads(SP), mir(rd, rs1, imm))]
    pub struct CStackAddress {
        /// The result.
        #[operand(def, class = GPRC)]
        pub rd: Gpr,
        /// Always `sp`.
        #[operand(class = ONLY_SP, default = SP, implied)]
        pub rs1: Gpr,
        /// Added to the stack pointer.
        #[operand(range = 4..=1020, align = 4)]
        pub imm: u32,
    }

    /// Shifts left in place.
    #[format(syntax = "{rd}, {shamt}", encoding(000 shamt[5] rd[4:0] shamt[4:0] 10), mir(rd, rs1, shamt))]
    pub struct CShiftLeft {
        /// The result.
        #[operand(def)]
        pub rd: Gpr,
        /// The input, in the same register.
        #[operand(tied = rd)]
        pub rs1: Gpr,
        /// The amount.
        #[operand(class = SHIFT)]
        pub shamt: u32,
    }

    /// Shifts right in place. The opcode is `funct2`.
    #[format(syntax = "{rd}, {shamt}", mir(rd, rs1, shamt))]
    #[format(encoding(100 shamt[5] opcode[1:0] rd[2:0] shamt[4:0] 01))]
    pub struct CShiftRight {
        /// The result.
        #[operand(def, class = GPRC)]
        pub rd: Gpr,
        /// The input, in the same register.
        #[operand(tied = rd, class = GPRC)]
        pub rs1: Gpr,
        /// The amount.
        #[operand(class = SHIFT)]
        pub shamt: u32,
    }

    /// Copies a register.
    #[format(encoding(1000 rd[4:0] rs2[4:0] 10), mir(rd, rs2))]
    pub struct CMove {
        /// The result.
        #[operand(def)]
        pub rd: Gpr,
        /// The input.
        #[operand(exclude(ZERO))]
        pub rs2: Gpr,
    }

    /// Adds any register in place.
    #[format(syntax = "{rd}, {rs2}", encoding(1001 rd[4:0] rs2[4:0] 10), mir(rd, rs1, rs2))]
    pub struct CAddRegister {
        /// The result.
        #[operand(def)]
        pub rd: Gpr,
        /// The input, in the same register.
        #[operand(tied = rd)]
        pub rs1: Gpr,
        /// The second input.
        #[operand(exclude(ZERO))]
        pub rs2: Gpr,
    }

    /// An operation in place on two of `x8` to `x15`. The opcode is `funct6` and `funct2`.
    #[format(syntax = "{rd}, {rs2}", encoding(opcode[7:2] rd[2:0] opcode[1:0] rs2[2:0] 01), mir(rd, rs1, rs2))]
    pub struct CBinary {
        /// The result.
        #[operand(def, class = GPRC)]
        pub rd: Gpr,
        /// The input, in the same register.
        #[operand(tied = rd, class = GPRC)]
        pub rs1: Gpr,
        /// The second input.
        #[operand(class = GPRC)]
        pub rs2: Gpr,
    }

    /// An operation in place on one of `x8` to `x15`. The opcode is `funct5`.
    #[format(syntax = "{rd}", encoding(100111 rd[2:0] opcode[4:0] 01), mir(rd, rs1))]
    pub struct CUnary {
        /// The result.
        #[operand(def, class = GPRC)]
        pub rd: Gpr,
        /// The input, in the same register.
        #[operand(tied = rd, class = GPRC)]
        pub rs1: Gpr,
    }

    /// A branch on zero. The opcode is `funct3`.
    #[format(flags(branch, conditional), mir(rs1, offset))]
    #[format(encoding(opcode[2:0] offset[8|4:3] rs1[2:0] offset[7:6|2:1|5] 01))]
    pub struct CBranch {
        /// What is tested.
        #[operand(class = GPRC)]
        pub rs1: Gpr,
        /// The distance to the target.
        #[operand(class = SHORT_BRANCH_TARGET)]
        pub offset: i32,
    }

    /// A jump by a distance. The opcode is `funct3`.
    #[format(encoding(opcode[2:0] offset[11|4|9:8|10|6|7|3:1|5] 01), mir(offset))]
    pub struct CJump {
        /// The distance to the target.
        #[operand(class = SHORT_JUMP_TARGET)]
        pub offset: i32,
    }

    /// A jump through a register. The opcode is `funct4`.
    #[format(encoding(opcode[3:0] rs1[4:0] 00000 10), mir(rs1))]
    pub struct CJumpRegister {
        /// The target.
        #[operand(exclude(ZERO))]
        pub rs1: Gpr,
    }
}
