//! Zicsr: access to the control and status registers. As in LLVM, every subtarget has it.

use crate::feature::{F, RV32, ZFINX};
use crate::format::{Bare, CsrImmediate, CsrRegister};
use crate::property::{CLEARS_CSR, REPLACES_CSR};
use crate::reg::ZERO;
use crate::{control, csr};

crate::instructions! {
    /// The instructions of this module.
    pub static INSTRUCTIONS;

    /// Reads a CSR, and writes a register to it.
    #[instruction(name = "csrrw", opcode = 0b001, alias("fscsr {rs1}", rd = ZERO, csr = csr::FCSR, when = F | ZFINX))]
    #[instruction(properties(REPLACES_CSR))]
    #[instruction(alias("fscsr {rd}, {rs1}", csr = csr::FCSR, when = F | ZFINX))]
    #[instruction(alias("fssr {rs1}", rd = ZERO, csr = csr::FCSR, when = F | ZFINX, parse_only))]
    #[instruction(alias("fssr {rd}, {rs1}", csr = csr::FCSR, when = F | ZFINX, parse_only))]
    #[instruction(alias("fsrm {rs1}", rd = ZERO, csr = csr::FRM, when = F | ZFINX))]
    #[instruction(alias("fsrm {rd}, {rs1}", csr = csr::FRM, when = F | ZFINX))]
    #[instruction(alias("fsflags {rs1}", rd = ZERO, csr = csr::FFLAGS, when = F | ZFINX))]
    #[instruction(alias("fsflags {rd}, {rs1}", csr = csr::FFLAGS, when = F | ZFINX))]
    #[instruction(alias("csrw {csr}, {rs1}", rd = ZERO))]
    pub type Csrrw = Row<CsrRegister>;

    /// Reads a CSR, and sets the bits that a register has.
    #[instruction(name = "csrrs", opcode = 0b010, alias("rdcycle {rd}", csr = csr::CYCLE, rs1 = ZERO))]
    #[instruction(alias("rdtime {rd}", csr = csr::TIME, rs1 = ZERO))]
    #[instruction(alias("rdinstret {rd}", csr = csr::INSTRET, rs1 = ZERO))]
    #[instruction(alias("rdcycleh {rd}", csr = csr::CYCLEH, rs1 = ZERO, when = RV32))]
    #[instruction(alias("rdtimeh {rd}", csr = csr::TIMEH, rs1 = ZERO, when = RV32))]
    #[instruction(alias("rdinstreth {rd}", csr = csr::INSTRETH, rs1 = ZERO, when = RV32))]
    #[instruction(alias("frcsr {rd}", csr = csr::FCSR, rs1 = ZERO, when = F | ZFINX))]
    #[instruction(alias("frsr {rd}", csr = csr::FCSR, rs1 = ZERO, when = F | ZFINX, parse_only))]
    #[instruction(alias("frrm {rd}", csr = csr::FRM, rs1 = ZERO, when = F | ZFINX))]
    #[instruction(alias("frflags {rd}", csr = csr::FFLAGS, rs1 = ZERO, when = F | ZFINX))]
    #[instruction(alias("csrr {rd}, {csr}", rs1 = ZERO), alias("csrs {csr}, {rs1}", rd = ZERO))]
    pub type Csrrs = Row<CsrRegister>;

    /// Reads a CSR, and clears the bits that a register has.
    #[instruction(name = "csrrc", opcode = 0b011, alias("csrc {csr}, {rs1}", rd = ZERO), properties(CLEARS_CSR))]
    pub type Csrrc = Row<CsrRegister>;

    /// Reads a CSR, and writes a constant to it.
    #[instruction(name = "csrrwi", opcode = 0b101, alias("fsrmi {imm}", rd = ZERO, csr = csr::FRM, when = F | ZFINX))]
    #[instruction(properties(REPLACES_CSR))]
    #[instruction(alias("fsrmi {rd}, {imm}", csr = csr::FRM, when = F | ZFINX))]
    #[instruction(alias("fsflagsi {imm}", rd = ZERO, csr = csr::FFLAGS, when = F | ZFINX))]
    #[instruction(alias("fsflagsi {rd}, {imm}", csr = csr::FFLAGS, when = F | ZFINX))]
    #[instruction(alias("csrwi {csr}, {imm}", rd = ZERO), alias("csrw {csr}, {imm}", rd = ZERO, parse_only))]
    #[instruction(alias("csrrw {rd}, {csr}, {imm}", parse_only))]
    pub type Csrrwi = Row<CsrImmediate>;

    /// Reads a CSR, and sets the bits that a constant has.
    #[instruction(name = "csrrsi", opcode = 0b110, alias("csrsi {csr}, {imm}", rd = ZERO))]
    #[instruction(alias("csrs {csr}, {imm}", rd = ZERO, parse_only), alias("csrrs {rd}, {csr}, {imm}", parse_only))]
    pub type Csrrsi = Row<CsrImmediate>;

    /// Reads a CSR, and clears the bits that a constant has.
    #[instruction(name = "csrrci", opcode = 0b111, alias("csrci {csr}, {imm}", rd = ZERO), properties(CLEARS_CSR))]
    #[instruction(alias("csrc {csr}, {imm}", rd = ZERO, parse_only), alias("csrrc {rd}, {csr}, {imm}", parse_only))]
    pub type Csrrci = Row<CsrImmediate>;

    /// Traps: it is a write to the read-only `cycle`.
    #[instruction(name = "unimp", opcode = 0xc000_1073, overrides(Csrrw), flow = control::trap)]
    pub type Unimp = Row<Bare>;
}
