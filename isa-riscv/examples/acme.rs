//! A custom instruction, declared, refused and encoded.
#![allow(missing_docs)]

use isa_core::Instruction;
use isa_riscv::reg::{A0, A1};
use isa_riscv::{Gpr, Riscv, Subtarget};

#[derive(Instruction, Clone, Copy)]
#[instruction(isa = Riscv, syntax = "acme.addi {rd}, {rs1}, {imm}")]
#[instruction(encoding(imm[11:0] rs1[4:0] 000 rd[4:0] 0001011))]
pub struct AcmeAddi {
    #[operand(def)]
    pub rd: Gpr,
    pub rs1: Gpr,
    #[operand(range = -2048..=2047)]
    pub imm: i32,
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let rv64: Subtarget = "rv64gc".parse()?;
    let add = AcmeAddi { rd: A0, rs1: A1, imm: 4096 };
    println!("{}", add.verify(&rv64).unwrap_err()); // names acme.addi, imm, 4096 and -2048..=2047
    assert!(add.encode(&rv64).is_err());
    assert_eq!(AcmeAddi { imm: 7, ..add }.encode(&rv64)?.as_bytes(), [0x0b, 0x85, 0x75, 0x00]);
    Ok(())
}
