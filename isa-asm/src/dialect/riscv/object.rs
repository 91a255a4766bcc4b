//! RISC-V's object files.

use isa_core::{Inst, Instruction};
use isa_riscv::feature::{RV64, ZCA};
use isa_riscv::inst::{Addi, Auipc};
use isa_riscv::pseudo::{Call, CallLinking, Tail};
use isa_riscv::reg::ZERO;

use crate::dialect::ObjectRules;

const RELOCATIONS: &str = "NONE 32 64 RELATIVE COPY JUMP_SLOT TLS_DTPMOD32 TLS_DTPMOD64 TLS_DTPREL32 TLS_DTPREL64 \
    TLS_TPREL32 TLS_TPREL64 TLSDESC BRANCH JAL CALL CALL_PLT GOT_HI20 TLS_GOT_HI20 TLS_GD_HI20 PCREL_HI20 PCREL_LO12_I \
    PCREL_LO12_S HI20 LO12_I LO12_S TPREL_HI20 TPREL_LO12_I TPREL_LO12_S TPREL_ADD ADD8 ADD16 ADD32 ADD64 SUB8 SUB16 \
    SUB32 SUB64 GOT32_PCREL ALIGN RVC_BRANCH RVC_JUMP RELAX SUB6 SET6 SET8 SET16 SET32 32_PCREL IRELATIVE PLT32 \
    SET_ULEB128 SUB_ULEB128 TLSDESC_HI20 TLSDESC_LOAD_LO12 TLSDESC_ADD_LO12 TLSDESC_CALL VENDOR QC_ABS20_U \
    QC_E_BRANCH QC_E_32 QC_E_CALL_PLT NDS_BRANCH_10 CHERIOT1_COMPARTMENT_HI CHERIOT1_COMPARTMENT_LO_I \
    CHERIOT1_COMPARTMENT_LO_S CHERIOT1_COMPARTMENT_SIZE";

fn is<I: Instruction>(inst: &Inst) -> bool {
    inst.descriptor().definition() == I::DEFINITION
}

pub(super) const RULES: ObjectRules = ObjectRules {
    instruction_alignment: |target| if target.has(ZCA) { 2 } else { 4 },
    address_bytes: |target| if target.has(RV64) { 8 } else { 4 },
    // A `li` that is one instruction.
    takes_distance: |inst| is::<Addi>(inst) && inst.get("rs1") == Some(ZERO.value()),
    takes_address: |inst| is::<Call>(inst) || is::<CallLinking>(inst) || is::<Tail>(inst) || is::<Auipc>(inst),
    takes_symbol: |_| true,
    branches_anywhere: true,
    subtracts_anything: true,
    narrow_labels: false,
    word_specifiers: &["%pltpcrel", "%gotpcrel"],
    is_relocation: |name| {
        let is_custom =
            |name: &str| name.strip_prefix("CUSTOM").and_then(|number| number.parse::<u8>().ok()) >= Some(192);
        let is_listed = |name: &str| RELOCATIONS.split(' ').any(|known| known == name);
        matches!(name, "BFD_RELOC_NONE" | "BFD_RELOC_32" | "BFD_RELOC_64")
            || name.strip_prefix("R_RISCV_").is_some_and(|name| is_listed(name) || is_custom(name))
    },
    functions: &[],
    counters: &[],
    describe: None,
    other_subtarget: |_| None,
};
