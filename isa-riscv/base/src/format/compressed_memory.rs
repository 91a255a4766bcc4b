//! The formats of the compressed loads and stores.

use isa_core::{Choice, OperandType};

use crate::Gpr;
use crate::operand::class::{Compressible, GPRC, ONLY_SP, offset};

use crate::reg::SP;

const BYTE: OperandType = offset(&[Choice::integers(0, 3)]);
const HALF: OperandType = offset(&[Choice::integers(0, 2).align(2)]);
const WORD: OperandType = offset(&[Choice::integers(0, 124).align(4)]);
const DOUBLE: OperandType = offset(&[Choice::integers(0, 248).align(8)]);
const STACK_WORD: OperandType = offset(&[Choice::integers(0, 252).align(4)]);
const STACK_DOUBLE: OperandType = offset(&[Choice::integers(0, 504).align(8)]);

crate::formats! {
    /// Loads a byte. The opcode is `funct6`.
    #[format(syntax = "{rd}, {!{offset}}({rs1})", flags(load), mir(rd, rs1, offset))]
    #[format(encoding(opcode[5:0] rs1[2:0] offset[0|1] rd[2:0] 00))]
    pub struct CLoadByte {
        /// What is loaded.
        #[operand(def, class = GPRC)]
        pub rd: Gpr,
        /// The base address.
        #[operand(class = GPRC)]
        pub rs1: Gpr,
        /// Added to the base.
        #[operand(class = BYTE)]
        pub offset: u32,
    }

    /// Stores a byte. The opcode is `funct6`.
    #[format(syntax = "{rs2}, {!{offset}}({rs1})", flags(store), mir(rs2, rs1, offset))]
    #[format(encoding(opcode[5:0] rs1[2:0] offset[0|1] rs2[2:0] 00))]
    pub struct CStoreByte {
        /// What is stored.
        #[operand(class = GPRC)]
        pub rs2: Gpr,
        /// The base address.
        #[operand(class = GPRC)]
        pub rs1: Gpr,
        /// Added to the base.
        #[operand(class = BYTE)]
        pub offset: u32,
    }

    /// Loads a halfword. The opcode is `funct6` and `funct1`.
    #[format(syntax = "{rd}, {!{offset}}({rs1})", flags(load), mir(rd, rs1, offset))]
    #[format(encoding(opcode[6:1] rs1[2:0] opcode[0] offset[1] rd[2:0] 00))]
    pub struct CLoadHalf {
        /// What is loaded.
        #[operand(def, class = GPRC)]
        pub rd: Gpr,
        /// The base address.
        #[operand(class = GPRC)]
        pub rs1: Gpr,
        /// Added to the base.
        #[operand(class = HALF)]
        pub offset: u32,
    }

    /// Stores a halfword. The opcode is `funct6` and `funct1`.
    #[format(syntax = "{rs2}, {!{offset}}({rs1})", flags(store), mir(rs2, rs1, offset))]
    #[format(encoding(opcode[6:1] rs1[2:0] opcode[0] offset[1] rs2[2:0] 00))]
    pub struct CStoreHalf {
        /// What is stored.
        #[operand(class = GPRC)]
        pub rs2: Gpr,
        /// The base address.
        #[operand(class = GPRC)]
        pub rs1: Gpr,
        /// Added to the base.
        #[operand(class = HALF)]
        pub offset: u32,
    }

    /// Loads a word. The opcode is `funct3`.
    #[format(syntax = "{rd}, {!{offset}}({rs1})", flags(load), mir(rd, rs1, offset))]
    #[format(encoding(opcode[2:0] offset[5:3] rs1[2:0] offset[2|6] rd[2:0] 00))]
    pub struct CLoadWord<R: Compressible = Gpr> {
        /// What is loaded.
        #[operand(def, class = R::COMPRESSED)]
        pub rd: R,
        /// The base address.
        #[operand(class = GPRC)]
        pub rs1: Gpr,
        /// Added to the base.
        #[operand(class = WORD)]
        pub offset: u32,
    }

    /// Stores a word. The opcode is `funct3`.
    #[format(syntax = "{rs2}, {!{offset}}({rs1})", flags(store), mir(rs2, rs1, offset))]
    #[format(encoding(opcode[2:0] offset[5:3] rs1[2:0] offset[2|6] rs2[2:0] 00))]
    pub struct CStoreWord<R: Compressible = Gpr> {
        /// What is stored.
        #[operand(class = R::COMPRESSED)]
        pub rs2: R,
        /// The base address.
        #[operand(class = GPRC)]
        pub rs1: Gpr,
        /// Added to the base.
        #[operand(class = WORD)]
        pub offset: u32,
    }

    /// Loads a doubleword. The opcode is `funct3`.
    #[format(syntax = "{rd}, {!{offset}}({rs1})", flags(load), mir(rd, rs1, offset))]
    #[format(encoding(opcode[2:0] offset[5:3] rs1[2:0] offset[7:6] rd[2:0] 00))]
    pub struct CLoadDouble<R: Compressible = Gpr> {
        /// What is loaded.
        #[operand(def, class = R::COMPRESSED)]
        pub rd: R,
        /// The base address.
        #[operand(class = GPRC)]
        pub rs1: Gpr,
        /// Added to the base.
        #[operand(class = DOUBLE)]
        pub offset: u32,
    }

    /// Stores a doubleword. The opcode is `funct3`.
    #[format(syntax = "{rs2}, {!{offset}}({rs1})", flags(store), mir(rs2, rs1, offset))]
    #[format(encoding(opcode[2:0] offset[5:3] rs1[2:0] offset[7:6] rs2[2:0] 00))]
    pub struct CStoreDouble<R: Compressible = Gpr> {
        /// What is stored.
        #[operand(class = R::COMPRESSED)]
        pub rs2: R,
        /// The base address.
        #[operand(class = GPRC)]
        pub rs1: Gpr,
        /// Added to the base.
        #[operand(class = DOUBLE)]
        pub offset: u32,
    }

    /// Loads a word from the stack. The opcode is `funct3`.
    #[format(syntax = "{rd}, {!{offset}}({rs1})", flags(load), mir(rd, rs1, offset))]
    #[format(encoding(opcode[2:0] offset[5] rd[4:0] offset[4:2|7:6] 10))]
    pub struct CLoadWordSp<R: Compressible = Gpr> {
        /// What is loaded.
        #[operand(def, exclude(R::NOT_LOADED))]
        pub rd: R,
        /// Always `sp`.
        #[operand(class = ONLY_SP, default = SP, implied)]
        pub rs1: Gpr,
        /// Added to the base.
        #[operand(class = STACK_WORD)]
        pub offset: u32,
    }

    /// Stores a word on the stack. The opcode is `funct3`.
    #[format(syntax = "{rs2}, {!{offset}}({rs1})", flags(store), mir(rs2, rs1, offset))]
    #[format(encoding(opcode[2:0] offset[5:2|7:6] rs2[4:0] 10))]
    pub struct CStoreWordSp<R: Compressible = Gpr> {
        /// What is stored.
        pub rs2: R,
        /// Always `sp`.
        #[operand(class = ONLY_SP, default = SP, implied)]
        pub rs1: Gpr,
        /// Added to the base.
        #[operand(class = STACK_WORD)]
        pub offset: u32,
    }

    /// Loads a doubleword from the stack. The opcode is `funct3`.
    #[format(syntax = "{rd}, {!{offset}}({rs1})", flags(load), mir(rd, rs1, offset))]
    #[format(encoding(opcode[2:0] offset[5] rd[4:0] offset[4:3|8:6] 10))]
    pub struct CLoadDoubleSp<R: Compressible = Gpr> {
        /// What is loaded.
        #[operand(def, exclude(R::NOT_LOADED))]
        pub rd: R,
        /// Always `sp`.
        #[operand(class = ONLY_SP, default = SP, implied)]
        pub rs1: Gpr,
        /// Added to the base.
        #[operand(class = STACK_DOUBLE)]
        pub offset: u32,
    }

    /// Stores a doubleword on the stack. The opcode is `funct3`.
    #[format(syntax = "{rs2}, {!{offset}}({rs1})", flags(store), mir(rs2, rs1, offset))]
    #[format(encoding(opcode[2:0] offset[5:3|8:6] rs2[4:0] 10))]
    pub struct CStoreDoubleSp<R: Compressible = Gpr> {
        /// What is stored.
        pub rs2: R,
        /// Always `sp`.
        #[operand(class = ONLY_SP, default = SP, implied)]
        pub rs1: Gpr,
        /// Added to the base.
        #[operand(class = STACK_DOUBLE)]
        pub offset: u32,
    }
}
