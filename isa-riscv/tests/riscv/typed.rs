//! Building instructions in Rust.

use isa_core::{Encoded, Instruction};
use isa_riscv::inst::{AmocasDPair, CAddi, CLwsp, CmPush, Csrrs, FaddS, Fence, FliD, VaddVv, Vsetvli};
use isa_riscv::operand::{FenceSet, FloatConstant, Lmul, Mask, RegisterList, Rounding, Sew, Vtype};
use isa_riscv::reg::*;
use isa_riscv::{Gpr, Riscv, Subtarget, csr, feature};

use crate::on;

#[derive(Instruction, Clone, Copy)]
#[instruction(isa = Riscv, syntax = "acme.addi {rd}, {rs1}, {imm}")]
#[instruction(encoding(imm[11:0] rs1[4:0] 000 rd[4:0] 0001011))]
struct AcmeAddi {
    #[operand(def)]
    rd: Gpr,
    rs1: Gpr,
    #[operand(range = -2048..=2047)]
    imm: i32,
}

#[test]
fn an_instruction_of_ones_own() {
    let rv64 = on("rv64gc");
    let add = AcmeAddi { rd: A0, rs1: A1, imm: 4096 };
    assert_eq!(add.verify(&rv64).unwrap_err().to_string(), "acme.addi: `imm` is 4096, but must be in -2048..=2047");
    assert!(add.encode(&rv64).is_err());
    assert_eq!(AcmeAddi { imm: 7, ..add }.encode(&rv64).unwrap().as_bytes(), [0x0b, 0x85, 0x75, 0x00]);
}

#[test]
fn constructors_take_what_has_no_default() {
    let vtype = Vtype::new(Sew::E32, Lmul::Mf2).tail_agnostic();
    for (built, text) in [
        (CAddi::new(A0, -1).to_string(), "c.addi a0, -1"),
        (CLwsp::new(A0, 8).to_string(), "c.lwsp a0, 8(sp)"),
        (CmPush::new(RegisterList::with_saved(12).unwrap(), 16).to_string(), "cm.push {ra, s0-s11}, -80"),
        (Csrrs::new(A0, csr::MSTATUS, ZERO).to_string(), "csrrs a0, mstatus, zero"),
        (Fence::new(FenceSet::I | FenceSet::R, FenceSet::W).to_string(), "fence ir, w"),
        (FaddS::new(FA0, FA1, FA2).rm(Rounding::Up).to_string(), "fadd.s fa0, fa1, fa2, rup"),
        (FliD::new(FA0, FloatConstant::of(2.5).unwrap()).to_string(), "fli.d fa0, 2.5"),
        (AmocasDPair::new(A0.pair(), A2.pair(), A4).to_string(), "amocas.d a0, a2, (a4)"),
        (Vsetvli::new(A0, A1, vtype).to_string(), "vsetvli a0, a1, e32, mf2, ta, mu"),
        (VaddVv::new(V1, V2, V3).vm(Mask::V0).to_string(), "vadd.vv v1, v2, v3, v0.t"),
    ] {
        assert_eq!(built, text);
    }
}

#[test]
fn encoding_works_in_const_context() {
    const RV64V: Subtarget = Subtarget::new().with(feature::RV64).with(feature::V);
    const ADD: Encoded = match VaddVv::new(V1, V2, V3).vm(Mask::V0).encode(&RV64V) {
        Ok(bytes) => bytes,
        Err(violation) => violation.panic(),
    };
    assert_eq!(ADD.as_bytes(), 0x0021_80d7_u32.to_le_bytes());
    assert!(VaddVv::new(V0, V2, V3).vm(Mask::V0).encode(&RV64V).is_err());
}
