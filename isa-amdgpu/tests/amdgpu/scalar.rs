//! The scalar families.

use isa_amdgpu::inst::*;
use isa_amdgpu::operand::{CachePolicy, Counters, Hwreg};
use isa_amdgpu::{INSTRUCTIONS, Subtarget, reg, s};
use isa_core::text::NoSymbols;
use isa_core::{Flags, Instruction};

use crate::{assemble, disassemble, round_trip};

#[test]
fn arithmetic_and_control() {
    round_trip("gfx600", "s_bitset1_b64 s[2:3], 7", "871e82be");
    round_trip("gfx803", "s_and_saveexec_b64 s[4:5], vcc", "6a2084be");
    round_trip("gfx1100", "s_and_not1_saveexec_b32 s4, vcc_lo", "6a3084be");
    round_trip("gfx900", "s_cbranch_join s2", "022e80be");
    round_trip("gfx900", "s_movreld_b32 s1, 0x3456", "ff2c81be56340000");
    round_trip("gfx1200", "s_add_co_ci_u32 s1, 0x3456, 0x3456", "ffff018256340000");
    round_trip("gfx1200", "s_fmamk_f32 s0, s1, 0x3f800000, s2", "010200a30000803f");
    round_trip("gfx1150", "s_add_f16 s0, 1.0, 0x1234", "f2ff80a434120000");
    round_trip("gfx900", "s_movk_i32 s1, 0xffff", "ffff01b0");
    round_trip("gfx900", "s_cbranch_scc0 65533", "fdff84bf");
    round_trip("gfx1030", "s_endpgm", "000081bf");
    round_trip("gfx1100", "s_endpgm 3", "0300b0bf");
    round_trip("gfx1200", "s_barrier_signal -1", "c14e80be");
    round_trip("gfx1100", "s_waitcnt_vscnt null, 0x1", "01007cbc");
}

#[test]
fn scalar_memory_on_each_layout() {
    round_trip("gfx600", "s_load_dwordx2 s[4:5], s[2:3], 0xff", "ff0342c0");
    round_trip("gfx700", "s_load_dword s1, s[2:3], 0x100", "ff8200c000010000");
    round_trip("gfx700", "s_buffer_load_dword s1, s[4:7], s9", "098400c2");
    round_trip("gfx803", "s_store_dword s1, s[2:3], m0 glc", "410041c07c000000");
    round_trip("gfx900", "s_load_dword s1, s[2:3], s4", "410000c004000000");
    round_trip("gfx900", "s_load_dword s1, s[2:3], s4 offset:0x0", "414002c000000008");
    round_trip("gfx900", "s_atomic_cmpswap s[4:5], s[2:3], -0x4 glc", "010107c2fcff1f00");
    round_trip("gfx900", "s_dcache_discard s[2:3], s4 offset:0x40", "0140a2c040000008");
    round_trip("gfx1030", "s_load_dwordx4 s[4:7], s[2:3], null dlc", "014108f4000000fa");
    round_trip("gfx1100", "s_load_b512 s[4:19], s[2:3], s0 offset:-0x100000 glc", "014110f400001000");
    round_trip("gfx1200", "s_load_b96 s[4:6], s[2:3], 0x0 th:TH_LOAD_NT scope:SCOPE_SYS", "01a1e0f4000000f8");
    round_trip("gfx1200", "s_prefetch_data s[2:3], -0x4, null, 31", "c1c704f4fcfffff8");
}

#[test]
fn symbolic_operands() {
    round_trip("gfx803", "s_waitcnt vmcnt(1) lgkmcnt(2)", "71028cbf");
    round_trip("gfx900", "s_waitcnt vmcnt(33)", "718f8cbf");
    round_trip("gfx1100", "s_waitcnt vmcnt(63) expcnt(7) lgkmcnt(63)", "f7ff89bf");
    round_trip("gfx1200", "s_wait_alu depctr_sa_sdst(0) depctr_va_vdst(3)", "9e3f88bf");
    round_trip("gfx1100", "s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(SALU_CYCLE_1)", "910487bf");
    round_trip("gfx900", "s_getreg_b32 s1, hwreg(HW_REG_HW_ID, 8, 4)", "041a81b8");
    round_trip("gfx1200", "s_setreg_imm32_b32 hwreg(HW_REG_WAVE_MODE), -1", "01f880b9ffffffff");
    round_trip("gfx900", "s_sendmsg sendmsg(MSG_GS, GS_OP_EMIT, 3)", "220390bf");
    round_trip("gfx1100", "s_sendmsg_rtn_b64 s[0:1], sendmsg(MSG_RTN_GET_REALTIME)", "834d80be");
    round_trip("gfx900", "s_set_gpr_idx_on s1, gpr_idx(SRC0,DST)", "010911bf");
    round_trip("gfx1200", "s_version (UC_VERSION_GFX12|UC_VERSION_W32_BIT)|UC_VERSION_MDP_BIT", "09c080b0");
}

#[test]
fn other_spellings_give_the_same_bytes() {
    for (on, line, usual) in [
        ("gfx1200", "s_load_dword s0, s[0:1]", "s_load_b32 s0, s[0:1], 0x0"),
        ("gfx900", "s_waitcnt vmcnt_sat(100) & lgkmcnt(1), expcnt(1)", "s_waitcnt expcnt(1) lgkmcnt(1)"),
        ("gfx1200", "s_getreg_b32 s0, {size: 3, id: HW_REG_MODE}", "s_getreg_b32 s0, hwreg(HW_REG_WAVE_MODE, 0, 3)"),
        ("gfx900", "s_branch -3", "s_branch 65533"),
        // LLVM would print only the counters, and lose the other bits.
        ("gfx803", "s_waitcnt -1", "s_waitcnt 0xffff"),
    ] {
        assert_eq!(disassemble(on, &assemble(on, line).unwrap()), usual);
    }
}

#[test]
fn each_fault_is_filed_under_its_rule() {
    for (on, line, rule) in [
        ("gfx900", "s_movrels_b32 s1, 5", "operand-kind"),
        ("gfx1030", "s_cbranch_join s2", "subtarget-predicate"),
        ("gfx900", "s_add_u32 s1, 100, 101", "literal-count"),
        ("gfx1200", "s_fmaak_f32 s0, 100, s1, 101", "literal-count"),
        ("gfx900", "s_nop 65536", "immediate-range"),
        ("gfx900", "s_cmpk_eq_u32 s1, -1", "immediate-range"),
        ("gfx600", "s_load_dword s1, s[2:3], 256", "immediate-range"),
        ("gfx900", "s_buffer_load_dword s1, s[4:7], -1", "immediate-range"),
        ("gfx900", "s_load_dword m0, s[2:3], 0", "register-class"),
        ("gfx1100", "s_waitcnt_vscnt s1, 0", "register-class"),
        ("gfx803", "s_store_dword s1, s[2:3], s4", "amd-scalar-store-offset"),
        ("gfx900", "s_waitcnt lgkmcnt(16)", "amd-waitcnt"),
        ("gfx1010", "s_waitcnt_depctr depctr_hold_cnt(0)", "amd-waitcnt"),
        ("gfx900", "s_getreg_b32 s1, hwreg(1, 0, 33)", "amd-hwreg"),
        ("gfx803", "s_getreg_b32 s1, hwreg(HW_REG_SH_MEM_BASES)", "amd-hwreg"),
        ("gfx900", "s_sendmsg sendmsg(MSG_GS_DONE, GS_OP_NOP, 0)", "amd-sendmsg"),
        ("gfx900", "s_sendmsg sendmsg(MSG_DEALLOC_VGPRS)", "amd-sendmsg"),
    ] {
        let target: Subtarget = on.parse().unwrap();
        let broken = match INSTRUCTIONS.parse(line, &target, &mut NoSymbols) {
            Ok(parsed) => parsed.inst().verify(&target).expect_err(line).rule(),
            Err(error) => error.rule(),
        };
        assert_eq!(broken.name, rule, "{line}");
    }
}

#[test]
fn typed_instructions_pick_their_form() {
    let gfx900: Subtarget = "gfx900".parse().unwrap();
    let same = |bytes: isa_core::Encoded, line| assert_eq!(Ok(format!("{bytes:x}")), assemble("gfx900", line));
    same(SLoadDwordx4::new(s(4..8), s(0..2), 16).encode(&gfx900).unwrap(), "s_load_dwordx4 s[4:7], s[0:1], 16");
    let both = SLoadDword::new(s(4), s(0..2), reg::M0).imm_offset(8);
    same(both.encode(&gfx900).unwrap(), "s_load_dword s4, s[0:1], m0 offset:8");
    assert!(both.verify(&"gfx803".parse().unwrap()).is_err());
    let atomic = SAtomicAdd::new(s(4), s(0..2), 0).cache(CachePolicy::GLC);
    same(atomic.encode(&gfx900).unwrap(), "s_atomic_add s4, s[0:1], 0 glc");
    same(SWaitcnt::new(Counters::new(&gfx900).vmcnt(17)).encode(&gfx900).unwrap(), "s_waitcnt vmcnt(17)");
    same(SGetregB32::new(s(0), Hwreg::new(1, 4, 2)).encode(&gfx900).unwrap(), "s_getreg_b32 s0, hwreg(1, 4, 2)");
    assert!(SGetregB32::new(s(0), Hwreg::new(64, 0, 1)).verify(&gfx900).is_err());
    assert!(SMovkI32::new(s(0), 0x8000).verify(&gfx900).is_err());
}

#[test]
fn an_atomic_has_a_result_only_with_glc() {
    let gfx900: Subtarget = "gfx900".parse().unwrap();
    for (line, returns) in [("s_atomic_add s4, s[0:1], 0", false), ("s_atomic_add s4, s[0:1], 0 glc", true)] {
        let descriptor = INSTRUCTIONS.parse(line, &gfx900, &mut NoSymbols).unwrap().inst().descriptor();
        assert_eq!(descriptor.operands()[0].def, returns);
    }
    assert!(SCbranchScc0::DEFINITION.descriptor().flags().contains(Flags::CONDITIONAL));
}

#[test]
fn a_newer_load_is_explained_by_a_form_that_some_processor_has() {
    let gfx1100: Subtarget = "gfx1100".parse().unwrap();
    for line in ["s_load_u8 s0, s[4:5], 4", "s_load_u8 s0, s[4:5], s6", "s_load_b96 s[0:2], s[4:5], s6 offset:4"] {
        let parsed = INSTRUCTIONS.parse(line, &gfx1100, &mut NoSymbols).unwrap();
        let all: Vec<_> = parsed.inst().violations(&gfx1100).map(|violation| violation.to_string()).collect();
        assert!(matches!(&all[..], [only] if only.ends_with("needs gfx12")), "{all:?}");
    }
}
