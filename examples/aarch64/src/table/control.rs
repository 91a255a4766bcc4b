//! Branches, exceptions and system instructions.

use isa_core::instructions;

use crate::arch::{A64, PAUTH};
use crate::format::control::*;
use crate::operand::SystemRegister::{Cntvct, Ctr, Dczid, Midr};
use crate::operand::class::{Class, X};
use crate::operand::{CacheOperation, Condition, SystemRegister};
use crate::reg::{Gpr, LR, NZCV, SP};

instructions! {
    /// Branches, exceptions and system instructions.
    pub static CONTROL, each(checked_if(test));

    // Branches: op
    #[instruction(name = "b", opcode = 0b0, flags(branch))]            pub type B = Row<Jump>;
    #[instruction(name = "bl", opcode = 0b1, flags(call), writes(LR))] pub type Bl = Row<Jump>;
    #[instruction(name = "cbz", opcode = 0b0)]                         pub type Cbz = Row<CompareAndBranch>;
    #[instruction(name = "cbnz", opcode = 0b1)]                        pub type Cbnz = Row<CompareAndBranch>;
    #[instruction(name = "tbz", opcode = 0b0)]                         pub type Tbz = Row<TestAndBranch>;
    #[instruction(name = "tbnz", opcode = 0b1)]                        pub type Tbnz = Row<TestAndBranch>;
    #[instruction(isa = A64, name = "b_cond", syntax = "b.{cond} #{offset}", flags(branch, conditional), reads(NZCV),
        encoding(0101010 0 offset[20:2] 0 cond[3:0]))]
    pub struct BCond {
        pub cond: Condition,
        #[operand(range = -0x10_0000..=0xf_fffc, align = 4, pc_relative)] pub offset: i32,
    }

    // Unconditional branch (register): opc
    #[instruction(name = "br", opcode = 0b0000, flags(branch, indirect))]               pub type Br = Row<JumpRegister>;
    #[instruction(name = "blr", opcode = 0b0001, flags(call, indirect), writes(LR))]    pub type Blr = Row<JumpRegister>;
    #[instruction(name = "ret", opcode = 0b0010, flags(return), alias("ret", rn = LR))] pub type Ret = Row<JumpRegister>;
    #[instruction(isa = A64, name = "retaa", encoding(0xd65f0bff), requires = PAUTH, flags(return), reads(LR, SP))]
    pub struct Retaa {}
    #[instruction(isa = A64, name = "retab", encoding(0xd65f0fff), requires = PAUTH, flags(return), reads(LR, SP))]
    pub struct Retab {}

    // Exception generation: opc LL
    #[instruction(name = "svc", opcode = 0b000_01)] pub type Svc = Row<Exception>;
    #[instruction(name = "hvc", opcode = 0b000_10)] pub type Hvc = Row<Exception>;
    #[instruction(name = "smc", opcode = 0b000_11)] pub type Smc = Row<Exception>;
    #[instruction(name = "brk", opcode = 0b001_00)] pub type Brk = Row<Exception>;
    #[instruction(name = "hlt", opcode = 0b010_00)] pub type Hlt = Row<Exception>;
    #[instruction(isa = A64, syntax = "udf #{imm}", encoding(0x0000 imm[15:0]), flags(side_effects))]
    pub struct Udf { #[operand(range = 0..=0xffff)] pub imm: u16 }

    // Hints. A processor that lacks one does nothing, so none needs a feature.
    #[instruction(isa = A64, syntax = "hint #{imm}", encoding(0xd5032 imm[6:0] 11111), flags(side_effects),
        alias("nop", imm = 0), alias("yield", imm = 1), alias("wfe", imm = 2), alias("wfi", imm = 3),
        alias("sev", imm = 4), alias("sevl", imm = 5), alias("dgh", imm = 6), alias("xpaclri", imm = 7),
        alias("pacia1716", imm = 8), alias("pacib1716", imm = 10), alias("autia1716", imm = 12),
        alias("autib1716", imm = 14),
        alias("esb", imm = 16), alias("psb csync", imm = 17), alias("tsb csync", imm = 18),
        alias("gcsb dsync", imm = 19),
        alias("csdb", imm = 20), alias("clrbhb", imm = 22),
        alias("paciaz", imm = 24), alias("paciasp", imm = 25), alias("pacibz", imm = 26), alias("pacibsp", imm = 27),
        alias("autiaz", imm = 28), alias("autiasp", imm = 29), alias("autibz", imm = 30), alias("autibsp", imm = 31),
        alias("bti r", imm = 32), alias("bti", imm = 32), alias("bti c", imm = 34), alias("bti j", imm = 36),
        alias("bti jc", imm = 38),
        alias("pacm", imm = 39), alias("chkfeat x16", imm = 40))]
    pub struct Hint { #[operand(range = 0..=47)] pub imm: u8 }

    // Barriers: op2
    #[instruction(name = "dsb", opcode = 0b100)] pub type Dsb = Row<Barrier>;
    #[instruction(name = "dmb", opcode = 0b101)] pub type Dmb = Row<Barrier>;
    #[instruction(isa = A64, name = "isb", encoding(0xd5033fdf), flags(side_effects), alias("isb sy", parse_only))]
    pub struct Isb {}
    #[instruction(isa = A64, name = "clrex", encoding(0xd5033f5f), flags(side_effects))]
    pub struct Clrex {}

    // Caches
    #[instruction(isa = A64, name = "dc", encoding(1101010100 0 01 011 0111 operation[6:0] rt[4:0]),
        flags(side_effects))]
    pub struct Dc { pub operation: CacheOperation, #[operand(class = X::CLASS)] pub rt: Gpr }
    #[instruction(isa = A64, syntax = "ic ivau, {rt}", encoding(1101010100 0 01 011 0111 0101 001 rt[4:0]),
        flags(side_effects))]
    pub struct Ic { #[operand(class = X::CLASS)] pub rt: Gpr }

    // System register move
    #[instruction(isa = A64, name = "mrs", encoding(1101010100 1 11 register[13:0] rt[4:0]), flags(side_effects))]
    pub struct Mrs { #[operand(def, class = X::CLASS)] pub rt: Gpr, pub register: SystemRegister }
    #[instruction(isa = A64, name = "msr", encoding(1101010100 0 11 register[13:0] rt[4:0]), flags(side_effects))]
    pub struct Msr {
        #[operand(exclude(Midr, Ctr, Dczid, Cntvct))] pub register: SystemRegister,
        #[operand(class = X::CLASS)] pub rt: Gpr,
    }
}
