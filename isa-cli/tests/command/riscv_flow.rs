//! RISC-V's checks across instructions. In each case `;` ends a line, and `f` is an exported function.

use serde_json::json;

use crate::elf::{Elf, FUNC, TEXT};
use crate::{Outcome, isa};

const GLOBAL: u8 = 0x10;
const SAVE_RA: &str = "addi sp, sp, -16; sd ra, 8(sp)";
const RESTORE_RA: &str = "ld ra, 8(sp); addi sp, sp, 16";

fn source(body: &str) -> String {
    format!(".globl f; .type f, @function; f: {body}; ").replace("; ", "\n")
}

fn verify(march: &str, body: &str) -> Outcome {
    isa(&format!("verify --format json --march {march} -"), source(body))
}

/// The rules that are broken, each error with a `!`.
fn rules(outcome: &Outcome) -> String {
    let name = |record: &serde_json::Value| {
        format!("{}{}", record["rule"].as_str().unwrap(), if record["severity"] == "error" { "!" } else { "" })
    };
    outcome.records("diagnostic").iter().map(name).collect::<Vec<_>>().join(" ")
}

#[track_caller]
fn check(march: &str, cases: &[(&str, &str)]) {
    for (body, expected) in cases {
        assert_eq!(rules(&verify(march, body)), *expected, "{body}");
    }
}

#[test]
fn a_fault_under_vtype_is_an_error_only_on_every_path() {
    let (m1, m2, m4) = ("vsetvli t0, a0, e8, m1", "vsetvli t0, a0, e8, m2", "vsetvli t0, a0, e8, m4");
    let odd = "vadd.vv v1, v8, v8";
    check(
        "rv64gcv",
        &[
            (&format!("{m2}; beqz a1, 1f; {m4}; 1: {odd}; ret"), "vector-group-alignment!"),
            (&format!("{m1}; beqz a1, 1f; {m4}; 1: {odd}; ret"), "vector-group-alignment"),
            (&format!("beqz a1, 1f; {m4}; 1: {odd}; ret"), "vector-group-alignment"),
            (&format!("{m1}; 1: {odd}; {m2}; bnez a1, 1b; ret"), "vector-group-alignment"),
            (&format!("{m1}; beqz a1, 1f; {m4}; ret; 1: {odd}; ret"), ""),
            (&format!("{m4}; vsetvl t0, a0, a1; {odd}; ret"), ""),
            (&format!("{m1}; vwmacc.vv v2, v3, v4; ret"), "vector-group-overlap"),
            (&format!("{m1}; vwadd.vv v8, v8, v12; ret"), "vector-source-overlap!"),
            (&format!("{m2}; vmv1r.v v1, v3; vl1r.v v1, (a0); ret"), ""),
            ("vsetvli t0, a0, 4; vmv1r.v v1, v3; ret", "vector-type-reserved vector-type!"),
            ("vsetvli t0, a0, e64, mf2; vadd.vv v1, v2, v3; ret", "vector-type-portable"),
            (&format!("{m1}; beqz a1, 1f; {m2}; 1: vsetvli zero, zero, e16, m2; ret"), "vector-length-kept"),
            (&format!("{m1}; vsetvli t0, zero, e8, m2; vsetivli zero, 0, e8, m4; ret"), ""),
        ],
    );
    assert_eq!(verify("rv64gcv", &format!("{odd}; {m1}; {odd}; ret")).column("summary", "left_out"), [json!(1)]);
}

#[test]
fn vtype_goes_into_helpers_and_is_lost_in_other_calls() {
    let around = |call: &str, rest: &str| {
        format!("{SAVE_RA}; vsetvli t0, a0, e8, m2; {call}; vmv.v.i v1, 0; {RESTORE_RA}; ret; {rest}")
    };
    check(
        "rv64gcv",
        &[
            (&around("call g", ""), "vector-type-lost"),
            (&around("jalr a1", ""), "vector-type-lost"),
            (&around("ecall", ""), "vector-type-lost"),
            (&around("call g", ".globl g; g: ret"), "vector-type-lost"),
            (&around("ebreak", ""), "vector-group-alignment!"),
            (&around("call g", "g: ret"), "vector-group-alignment!"),
            (&around("call g", "g: vsetvli t0, a0, e8, m1; ret"), ""),
            (&around("call g", "g: tail h"), ""),
            (&around("jalr t0, a1", ""), ""),
            ("vsetvli t0, a0, e8, m2; jal t0, g; ret; g: vmv.v.i v1, 0; jr t0", "vector-group-alignment!"),
        ],
    );
}

#[test]
fn elements_have_widths_that_the_subtarget_has() {
    const WIDTH: &str = "vector-element-width!";
    for (march, vtype, inst, expected) in [
        ("rv64gcv_zvfhmin", "e16, m1", "vfwcvt.f.f.v v2, v4", ""),
        ("rv64gcv_zvfhmin", "e16, m1", "vfncvt.rod.f.f.w v2, v4", WIDTH),
        ("rv64gcv", "e16, m1", "vfwcvt.f.x.v v2, v4", ""),
        ("rv64gcv", "e16, m1", "vfwcvt.x.f.v v2, v4", WIDTH),
        ("rv64gcv_zvfh", "e8, m1", "vfncvt.x.f.w v2, v4", ""),
        ("rv64gcv_zvfh", "e8, m1", "vfwadd.wf v2, v4, fa0", WIDTH),
        ("rv64gc_zve64f", "e32, m1", "vfwcvt.x.f.v v2, v4", ""),
        ("rv64gc_zve64f", "e32, m1", "vfwcvt.f.x.v v2, v4", WIDTH),
        ("rv64gc_zve64d", "e64, m1", "vmulh.vv v1, v2, v3", WIDTH),
        ("rv64gcv", "e64, m1", "vsmul.vv v1, v2, v3", ""),
        ("rv64gcv_zvfbfmin", "e32, m1", "vfwcvtbf16.f.f.v v2, v4", WIDTH),
        ("rv64gcv_zvknha", "e64, m2", "vsha2ms.vv v2, v4, v6", WIDTH),
        ("rv64gcv_zvknhb", "e64, m2", "vsha2ms.vv v2, v4, v6", ""),
        ("rv64gcv_zvknhb", "e64, m1", "vsha2ms.vv v2, v4, v6", "vector-element-group"),
        ("rv64gcv_zvknhb_zvl256b", "e64, m1", "vsha2ms.vv v2, v4, v6", ""),
    ] {
        check(march, &[(&format!("vsetvli t0, a0, {vtype}; {inst}; ret"), expected)]);
    }
}

#[test]
fn a_csr_access_that_traps_is_a_warning() {
    let traps = ["csrrw a0, cycle, zero", "csrsi vl, 1", "csrc mhartid, a0", "csrrsi a0, seed, 0", "csrr a0, 0x310"];
    traps.into_iter().for_each(|line| check("rv64g", &[(line, "csr-access")]));
    check("rv64g", &[("csrr a0, cycle; csrsi vl, 0; csrci frm, 7; csrrs a0, seed, a1; csrw cycle, zero", "")]);
    check("rv32g", &[("csrr a0, 0x310", ""), ("csrsi frm, 6", "reserved-rounding-mode")]);
    let reserved = ["li t0, 5; fsrm t0", "c.li t0, 7; nop; csrs frm, t0", "li t0, 0xa0; csrw fcsr, t0"];
    reserved.into_iter().for_each(|lines| check("rv64gc", &[(lines, "reserved-rounding-mode")]));
    let others =
        ["li t0, 5; csrw fcsr, t0", "li t0, 7; csrc frm, t0", "li t0, 5; c.addi t0, 7; andi t0, t0, 3; fsrm t0"];
    others.into_iter().for_each(|lines| check("rv64gc", &[(lines, "")]));
    check("rv64gc", &[("c.addi t0, 5; fsrm t0", ""), ("li t0, 5; 1: fsrm t1; li t0, 5; j 1b", "")]);
}

#[test]
fn saves_are_followed_through_the_stack() {
    const SAVED: &str = "restores-saved-register";
    let framed = |body: &str| format!("addi sp, sp, -32; {body}; addi sp, sp, 32; ret");
    check(
        "rv64gc",
        &[
            (&framed("sd s1, 8(sp); li s1, 1; ld s1, 8(sp)"), ""),
            (&framed("sd s1, 8(sp); li s1, 1; ld s1, 0(sp)"), SAVED),
            (&framed("sd s1, 8(sp); li s1, 1; ld s1, 40(sp)"), SAVED),
            (&framed("sw s1, 8(sp); li s1, 1; lw s1, 8(sp)"), SAVED),
            (&framed("sd s1, 8(sp); sb a0, 15(sp); ld s1, 8(sp)"), SAVED),
            (&framed("sd s1, 8(sp); sb a0, 16(sp); sw a0, 4(sp); ld s1, 8(sp)"), ""),
            (&framed("sd s1, 8(sp); sd s2, 0(sp); ld s1, 0(sp); ld s2, 8(sp)"), SAVED),
            (&framed("sd s1, 8(sp); li s1, 1; beqz a0, 1f; ld s1, 8(sp); 1: nop"), SAVED),
            (&framed("beqz a0, 1f; sd s1, 8(sp); 1: ld s1, 8(sp)"), SAVED),
            (&framed("fsd fs1, 8(sp); fmv.d fs1, fa0; fld fs1, 8(sp)"), ""),
            (&framed("fsw fs11, 8(sp); fmv.d fs11, fa0; flw fs11, 8(sp)"), "restores-saved-float"),
            ("sd ra, -8(sp); call g; ld ra, -8(sp); ret", "restores-return-address"),
            ("mv t0, s1; li s1, 1; mv s1, t0; ret", ""),
            ("fmv.d ft0, fs0; fmv.d fs0, fa0; fmv.d fs0, ft0; ret", ""),
            ("addi s1, s1, 1; ret", SAVED),
            ("mv t1, ra; call g; mv ra, t1; ret", "restores-return-address"),
            ("mv t1, ra; call g; mv ra, t1; ret; g: ret", ""),
            (&framed("sd ra, 8(sp); lw a0, 0(a0); call g; mv s1, a0; ld ra, 8(sp); j 1f; g: ret; 1: nop"), SAVED),
            ("mv t1, ra; li s1, 1; jr t1", SAVED),
            ("li s1, 1; tail g", SAVED),
            ("li s1, 1; j g; .globl g; g: ret", SAVED),
            ("call g; tail exit", ""),
        ],
    );
    check(
        "rv32imac_zcmp",
        &[
            ("cm.push {ra, s0-s1}, -32; call g; li s1, 1; cm.popret {ra, s0-s1}, 32", ""),
            ("cm.push {ra, s0-s1}, -16; li s2, 1; cm.popret {ra, s0-s1}, 16", SAVED),
            ("cm.push {ra, s0}, -16; call g; li s0, 1; lw s0, 12(sp); lw ra, 8(sp); addi sp, sp, 16; ret", ""),
        ],
    );
    check("rv32i_zilsd", &[(&framed("sd s0, 8(sp); li s1, 1; lw s1, 12(sp)"), "")]);
}

#[test]
fn the_stack_pointer_comes_back() {
    const STACK: &str = "restores-stack-pointer";
    check(
        "rv64gc",
        &[
            ("li t0, 70000; sub sp, sp, t0; add sp, sp, t0; ret", ""),
            ("li t0, 70000; sub sp, sp, t0; addi t0, t0, -16; add sp, sp, t0; ret", STACK),
            ("addi sp, sp, -16; beqz a0, 1f; addi sp, sp, 16; 1: ret", STACK),
            (&format!("{SAVE_RA}; beqz a0, 1f; {RESTORE_RA}; 1: ret"), STACK),
            ("mv t0, sp; 1: addi sp, sp, -16; bnez a0, 1b; mv sp, t0; ret", ""),
            ("addi t0, sp, -64; 1: addi sp, sp, -16; bne sp, t0, 1b; addi sp, sp, 64; ret", ""),
            (&format!("{SAVE_RA}; call g; ld ra, 8(sp); tail h"), STACK),
            (&format!("{SAVE_RA}; tail h"), ""),
            ("mv t0, sp; sub sp, sp, a0; addi sp, t0, 16; ret", STACK),
        ],
    );
}

#[test]
fn what_switches_contexts_or_has_its_own_convention_is_let_be() {
    let quiet = [
        "ld s0, 0(a0); ld ra, 8(a0); ld sp, 16(a0); li s1, 0; ret",
        "ld s0, 0(a0); ret",
        "ld ra, 8(sp); addi sp, sp, 16; ret",
        "addi sp, sp, -16; sd s0, 0(sp); jr t0",
        "call t0, save; li s0, 1; tail restore",
        "csrw mscratch, s0; li s0, 1; csrr s0, mscratch; ret",
        "li s0, 1; mret",
        "la ra, h; tail g",
        "ret; .type g, @function; g: li s0, 1; ret",
    ];
    check("rv64gc", &quiet.map(|body| (body, "")));
    // A compiler's file does not name its ABI, but shows it.
    check("rv64gc", &[(".ident \"cc\"; fmv.d fs0, fa0; ret", ""), (".attribute stack_align, 8; li s2, 1; ret", "")]);
}

#[test]
fn an_elf_header_says_whether_floats_are_saved() {
    // fmv.d fs0, fa0; ret
    let code = [0x22a5_0453_u32, 0x0000_8067].map(u32::to_le_bytes).concat();
    for (flags, expected) in [(0b100, "restores-saved-float"), (0b000, "")] {
        let mut object = Elf::riscv("rv64g", &code).symbol("f", GLOBAL | FUNC, TEXT, 0, 8);
        object.flags = flags;
        assert_eq!(rules(&isa("verify --format json -", object.bytes())), expected);
    }
}

#[test]
fn a_loop_of_lr_and_sc_is_constrained() {
    const PROGRESS: &str = "lr-sc-progress";
    let with = |between: &str, retry: &str| {
        format!("1: lr.w t0, (a0); {between}; sc.w t1, t0, (a0); beqz t1, 3f; {retry}; j 1b; 3: ret")
    };
    let nops = |count: usize| format!(".rept {count}; nop; .endr");
    check(
        "rv64gc_zcb",
        &[
            (&with(&nops(11), "nop"), ""),
            (&with(&nops(11), &nops(2)), PROGRESS),
            (&with(&nops(300), "nop"), PROGRESS),
            (&with("c.not a1; bltz t0, 2f; neg t0, t0; 2: nop", "nop"), ""),
            (&with("bltz t0, 2f; mul t0, t0, t0; 2: nop", "nop"), PROGRESS),
            (&with("2: addi t0, t0, -1; bgtz t0, 2b", "nop"), PROGRESS),
            (&with("nop", "fence"), PROGRESS),
            ("1: lr.w t0, (a0); sc.d t1, t0, (a0); bnez t1, 1b; ret", PROGRESS),
            ("lr.w t0, (a0); lw t0, 0(a1); sc.w a0, t0, (a0); ret", ""),
            ("1: lw a2, 0(a0); 2: lr.w t0, (a0); bne t0, a2, 1b; sc.w t1, a1, (a0); bnez t1, 2b; bnez a3, 1b; ret", ""),
        ],
    );
}

#[test]
fn what_may_be_called_through_a_pointer_has_a_pad() {
    let local = ".type g, @function; g: ret";
    check(
        "rv64g_zicfilp",
        &[
            (&format!("lpad 0; tail g; {local}"), ""),
            (&format!("lpad 0; lla a0, g; ret; {local}"), "landing-pad-missing"),
            (&format!("lpad 0; ret; {local}; .data; .dword g"), "landing-pad-missing"),
            ("auipc a0, 0; ret", "landing-pad-missing"),
            ("mret", ""),
            (".ident \"cc\"; ret", ""),
        ],
    );
}

#[test]
fn room_of_a_computed_size_is_given_back() {
    let room = "csrr t0, vlenb; sub sp, sp, t0";
    check(
        "rv64gcv",
        &[
            (&format!("{room}; ret"), "restores-stack-pointer"),
            (&format!("{room}; add sp, sp, t0; ret"), ""),
            (&format!("mv t1, sp; {room}; mv sp, t1; ret"), ""),
        ],
    );
}

#[test]
fn the_system_call_to_exit_does_not_come_back_and_text_may_follow_a_call() {
    let around = |number: u32| format!("bnez a0, 1f; li s0, 1; li a7, {number}; li a0, 0; ecall; 1: ret");
    check("rv64gc", &[(&around(93), ""), (&around(64), "restores-saved-register"), ("call g; .asciz \"hello\"", "")]);
}
