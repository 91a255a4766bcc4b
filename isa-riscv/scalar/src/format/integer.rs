//! The formats of scalar cryptography and of prefetches.

use isa_core::{Choice, OperandType};

use base::Gpr;
use base::operand::class::signed;

const PREFETCH_OFFSET: OperandType = signed(&[Choice::integers(-2048, 2016).align(32)]);

base::formats! {
    /// A round on one byte of a word. The opcode is `funct5`.
    #[format(encoding(bs[1:0] opcode[4:0] rs2[4:0] rs1[4:0] 000 rd[4:0] 0110011), mir(rd, rs1, rs2, bs))]
    pub struct ByteSelect {
        /// The result.
        #[operand(def)]
        pub rd: Gpr,
        /// What the round's output is added to.
        pub rs1: Gpr,
        /// The word that holds the byte.
        pub rs2: Gpr,
        /// Which byte.
        #[operand(range = 0..=3)]
        pub bs: u8,
    }

    /// A step of the AES key schedule.
    #[format(encoding(00110001 rnum[3:0] rs1[4:0] 001 rd[4:0] 0010011), mir(rd, rs1, rnum))]
    pub struct KeySchedule {
        /// The result.
        #[operand(def)]
        pub rd: Gpr,
        /// The previous key.
        pub rs1: Gpr,
        /// The round.
        #[operand(range = 0..=10)]
        pub rnum: u8,
    }

    /// A hint to fetch a cache block. The opcode is the `rs2` field.
    #[format(syntax = "{offset}({rs1})", flags(load, store), mir(rs1, offset))]
    #[format(encoding(offset[11:5] opcode[4:0] rs1[4:0] 110 00000 0010011))]
    pub struct Prefetch {
        /// The base address.
        pub rs1: Gpr,
        /// Added to the base.
        #[operand(class = PREFETCH_OFFSET)]
        pub offset: i32,
    }
}
