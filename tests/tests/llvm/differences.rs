//! Where we are known to differ from `llvm-mc`. Nothing else may differ.

use std::ops::Range;

use crate::excuse::Gives::{AsWritten, Breaks, Either, Like, Says};
use crate::excuse::{Excuse, Gives, Twin, twin};

pub static RISCV: &[Excuse] = &[
    // These are ratified, and LLVM 22 does not have them. Only the code of the format tells them from those of D.
    Excuse {
        name: "half-and-quad",
        on: "rv..-float",
        mnemonics: r"fcvt\.(h\.q|q\.h)",
        example: "fcvt.h.q fa0, fa1, dyn",
        ours: Like(&[twin(r"\.q ", ".d ").but(20..25, 3), twin(r"\.q\.", ".d.").but(25..27, 3)]),
        llvm: Says("unrecognized instruction mnemonic, did you mean: .*"),
    },
];

const fn out_of_range(operand: &'static str) -> Gives {
    Breaks("immediate-range", operand)
}

const fn wrong_register(operand: &'static str) -> Gives {
    Breaks("register-class", operand)
}

/// LLVM holds a sample with no result to the `dmask` of an atomic. That field starts at bit `at`.
const fn without_result(at: usize) -> [Twin; 2] {
    [
        twin("( off, .*) dmask:0x(?<number>[24-9a-e]) ", "$1 dmask:0x1 ").but_number(at..at + 4),
        twin(r"( off, .*\]) dim:", "$1 dmask:0x1 dim:").but(at..at + 4, 0),
    ]
}

const INVALID_OPERAND: Gives = Says("invalid operand for instruction");

const ALL: &str = "gfx.*";
const FROM_GFX8: &str = "gfx[891].*";
const FROM_GFX9: &str = "gfx[91].*";
const FROM_GFX10: &str = "gfx1.*";
const FROM_GFX11: &str = "gfx1[12]00";

/// The instructions whose modifiers are lists, with a bit for each operand.
const PACKED: &str = "v_(pk|dot.|fma_mix.*|mad_mix.*|mfma|wmma|swmmac|cvt_scalef32|cvt_sr)_.*";

/// Where some fields are.
const OP_SEL: Range<usize> = 11..15;
const VOP3_SRC1: Range<usize> = 41..50;
const VOP3_SRC2: Range<usize> = 50..59;
const DUAL_SRC0_X: Range<usize> = 0..9;
const DUAL_SRC0_Y: Range<usize> = 32..41;

/// The codes of some sources.
const VCC_LO: u64 = 106;
const TTMP0: u64 = 108;
const INVERSE_2PI: u64 = 248;
const LDS_DIRECT: u64 = 254;
const LITERAL: u64 = 255;

pub static AMDGPU: &[Excuse] = &[
    // LLVM drops the bits that do not fit.
    Excuse {
        name: "buffer-offset",
        on: "gfx[6-9].*|gfx1[01].*",
        mnemonics: "t?buffer_.*",
        example: "buffer_load_dword v1, off, s[4:7], s1 offset:4096",
        ours: out_of_range("offset"),
        llvm: Like(&[twin(r" offset:4096\b", "")]),
    },
    Excuse {
        name: "dmask",
        on: ALL,
        mnemonics: "image_.*",
        example: "image_load v1, v2, s[8:15] dmask:0x10",
        ours: out_of_range("dmask"),
        llvm: Like(&[twin(r"dmask:0x10\b", "dmask:0x0"), twin(r"dmask:-0x1\b", "dmask:0xf")]),
    },
    Excuse {
        name: "row-mask",
        on: FROM_GFX8,
        mnemonics: "v_.*",
        example: "v_mov_b32_dpp v1, v2 row_shl:1 row_mask:0x10 bank_mask:0xf",
        ours: out_of_range("row_mask"),
        llvm: Like(&[twin(r"row_mask:0x10\b", "row_mask:0x0"), twin(r"row_mask:-0x1\b", "row_mask:0xf")]),
    },
    Excuse {
        name: "bank-mask",
        on: FROM_GFX8,
        mnemonics: "v_.*",
        example: "v_mov_b32_dpp v1, v2 row_shl:1 row_mask:0xf bank_mask:0x10",
        ours: out_of_range("bank_mask"),
        llvm: Like(&[twin(r"bank_mask:0x10\b", "bank_mask:0x0"), twin(r"bank_mask:-0x1\b", "bank_mask:0xf")]),
    },
    // Under DPP8 it takes any number but 0 for 1.
    Excuse {
        name: "fetch-inactive",
        on: "gfx950|gfx1.*",
        mnemonics: "v_.*",
        example: "v_mov_b32_dpp v1, v2 row_shl:1 row_mask:0xf bank_mask:0xf fi:2",
        ours: out_of_range("fi"),
        llvm: Like(&[twin("( dpp8:.*) fi:2$", "$1 fi:1"), twin(" fi:2$", ""), twin(" fi:-1$", " fi:1")]),
    },
    Excuse {
        name: "truth-table",
        on: "gfx950",
        mnemonics: "v_bitop3_b(16|32)",
        example: "v_bitop3_b32 v1, v2, v3, v4 bitop3:0x100",
        ours: out_of_range("bitop3"),
        llvm: Like(&[twin(r"bitop3:0x100\b", "bitop3:0"), twin(r"bitop3:-1\b", "bitop3:0xff")]),
    },
    Excuse {
        name: "simm16",
        on: ALL,
        mnemonics: "s_.*",
        example: "s_nop 0x10000",
        ours: out_of_range("simm16"),
        llvm: Like(&[twin(" (0x10000|65536)$", " 0"), twin(" (-0x8001|-32769)$", " 0x7fff")]),
    },
    Excuse {
        name: "probe-mode",
        on: "gfx[89].*|gfx1[01].*",
        mnemonics: "s_atc_probe(_buffer)?",
        example: "s_atc_probe 0x80, s[2:3], 0x0",
        ours: out_of_range("sdata"),
        llvm: Like(&[twin(" 0x80, s", " 0, s"), twin(" -1, ", " 0x7f, ")]),
    },
    Excuse {
        name: "short-probe-mode",
        on: "gfx1200",
        mnemonics: "s_atc_probe(_buffer)?",
        example: "s_atc_probe 32, s[2:3], 0x0",
        ours: out_of_range("sdata"),
        llvm: Like(&[twin(" 32, ", " 0, "), twin(" -1, ", " 31, ")]),
    },
    Excuse {
        name: "prefetch-count",
        on: "gfx1200",
        mnemonics: "s_(buffer_)?prefetch_.*",
        example: "s_prefetch_inst s[2:3], 0x0, s4, 32",
        ours: out_of_range("count"),
        llvm: Like(&[twin(" 32$", " 0"), twin(" -1$", " 31")]),
    },
    Excuse {
        name: "setreg-literal",
        on: ALL,
        mnemonics: "s_setreg_imm32_b32",
        example: "s_setreg_imm32_b32 hwreg(HW_REG_MODE), 0x100000000",
        ours: out_of_range("literal"),
        llvm: Like(&[twin(" 0x100000000$", " 0"), twin(" -0x80000001$", " 0x7fffffff")]),
    },
    Excuse {
        name: "returning-message",
        on: FROM_GFX11,
        mnemonics: "s_sendmsg_rtn_b(32|64)",
        example: "s_sendmsg_rtn_b32 s1, 256",
        ours: out_of_range("message"),
        llvm: Like(&[twin(" 256$", " 0"), twin(" 65535$", " 255")]),
    },
    Excuse {
        name: "scaled-half",
        on: "gfx950",
        mnemonics: "v_cvt_scalef32_sr_(fp|bf)8_b?f16",
        example: "v_cvt_scalef32_sr_fp8_f16 v1, 0x10000, v2, v3",
        ours: out_of_range("src0"),
        llvm: Like(&[twin(" 0x10000,", " 0,")]),
    },
    Excuse {
        name: "wide-exponent",
        on: "gfx1200",
        mnemonics: "v_ldexp_f16_e64",
        example: "v_ldexp_f16_e64 v1, v2, 0x12345",
        ours: out_of_range("src1"),
        llvm: Like(&[twin(" 0x[0-9a-f]+([0-9a-f]{4})$", " 0x$1"), twin(" -0x8001$", " 0x7fff")]),
    },
    // LLVM drops a modifier that has no bit: here the entry of a list for an operand that is not there, or takes none.
    Excuse {
        name: "op-sel",
        on: FROM_GFX9,
        mnemonics: PACKED,
        example: "v_pk_add_f16 v1, v2, v3 op_sel:[0,0,1]",
        ours: out_of_range("op_sel"),
        llvm: Like(&[twin(r" op_sel:\[0,0,(0,)?1\]", "")]),
    },
    Excuse {
        name: "op-sel-hi",
        on: FROM_GFX9,
        mnemonics: PACKED,
        example: "v_pk_fma_f16 v1, v2, v3, v4 op_sel_hi:[0,0,0,1]",
        ours: out_of_range("op_sel_hi"),
        llvm: Like(&[twin(r" op_sel_hi:\[(0,0(,0)?),1\]", " op_sel_hi:[$1]")]),
    },
    Excuse {
        name: "neg-lo",
        on: FROM_GFX9,
        mnemonics: PACKED,
        example: "v_pk_add_f16 v1, v2, v3 neg_lo:[0,0,1]",
        ours: out_of_range("neg_lo"),
        llvm: Like(&[twin(r" neg_lo:\[0,0,(0,)?1\]", "")]),
    },
    Excuse {
        name: "neg-hi",
        on: FROM_GFX9,
        mnemonics: PACKED,
        example: "v_pk_add_f16 v1, v2, v3 neg_hi:[0,0,1]",
        ours: out_of_range("neg_hi"),
        llvm: Like(&[twin(r" neg_hi:\[0,0,(0,)?1\]", "")]),
    },
    Excuse {
        name: "neg-lo-of-bytes",
        on: "gfx1200",
        mnemonics: "v_dot4_f32_(fp|bf)8_(fp|bf)8_e64_dpp",
        example: "v_dot4_f32_fp8_bf8_e64_dpp v1, v2, v3, v4 neg_lo:[0,1,0] dpp8:[0,1,2,3,4,5,6,7]",
        ours: Breaks("immediate-alignment", "neg_lo"),
        llvm: Like(&[twin(r" neg_lo:\[0,1,0\]", "")]),
    },
    Excuse {
        name: "neg-hi-of-bytes",
        on: "gfx1200",
        mnemonics: "v_dot4_f32_(fp|bf)8_(fp|bf)8_e64_dpp",
        example: "v_dot4_f32_fp8_bf8_e64_dpp v1, v2, v3, v4 neg_hi:[0,1,0] dpp8:[0,1,2,3,4,5,6,7]",
        ours: Breaks("immediate-alignment", "neg_hi"),
        llvm: Like(&[twin(r" neg_hi:\[0,1,0\]", "")]),
    },
    Excuse {
        name: "op-sel-of-attribute",
        on: "gfx90[068]",
        mnemonics: "v_interp_p2_f16",
        example: "v_interp_p2_f16 v1, v2, attr0.x, v3 op_sel:[0,1,0,0]",
        ours: out_of_range("op_sel"),
        llvm: Like(&[twin(r"op_sel:\[(.),1,", "op_sel:[$1,0,")]),
    },
    Excuse {
        name: "op-sel-of-mask",
        on: "gfx1100",
        mnemonics: "v_cmp_.*16_e64",
        example: "v_cmp_lt_f16_e64 s1, v2.l, v3.l op_sel:[0,0,1]",
        ours: Breaks("amd-op-sel", "op_sel"),
        llvm: Like(&[twin(r" op_sel:\[0,0,1\]", "")]),
    },
    // To LLVM a list of zeros is no list, so the register's suffix wins.
    Excuse {
        name: "op-sel-against-half",
        on: "gfx1100",
        mnemonics: "v_.*",
        example: "v_add_f16_e64 v1.l, v2.h, v3.l op_sel:[0,0,0]",
        ours: Breaks("amd-true16", "op_sel"),
        llvm: Like(&[twin(r"(\.h\b.*) op_sel:\[0(,0)*\]", "$1")]),
    },
    Excuse {
        name: "div-scale-clamp",
        on: "gfx[67]00",
        mnemonics: "v_div_scale_f(32|64)",
        example: "v_div_scale_f32 v1, vcc, v2, v2, v3 clamp",
        ours: Breaks("operand-unavailable", "clamp"),
        llvm: Like(&[twin(" clamp", "")]),
    },
    Excuse {
        name: "cache-control-nt",
        on: "gfx942|gfx950",
        mnemonics: "buffer_(wbl2|inv)",
        example: "buffer_wbl2 nt",
        ours: out_of_range("cache"),
        llvm: Like(&[twin(" nt", "")]),
    },
    Excuse {
        name: "float-atomic-scc",
        on: "gfx90a",
        mnemonics: "(buffer|flat|global)_atomic_.*_f(16|32|64)",
        example: "global_atomic_add_f32 v1, v2, s[4:5] scc",
        ours: Breaks("amd-cache-policy", "cache"),
        llvm: Like(&[twin(" scc$", "")]),
    },
    Excuse {
        name: "buffer-atomic-dlc",
        on: "gfx10..",
        mnemonics: "buffer_atomic_.*",
        example: "buffer_atomic_add v1, off, s[4:7], s1 dlc",
        ours: Breaks("amd-cache-policy", "cache"),
        llvm: Like(&[twin(" dlc$", "")]),
    },
    // LLVM gives a literal's code to an encoding that has no room for one.
    Excuse {
        name: "literal-under-dpp",
        on: FROM_GFX11,
        mnemonics: "v_fma_mix(_f32|lo_f16|hi_f16)_e64_dpp",
        example: "v_fma_mix_f32_e64_dpp v1, v2, v3, 0x41 dpp8:[0,1,2,3,4,5,6,7]",
        ours: out_of_range("src2"),
        llvm: Like(&[twin(", 0x[0-9a-f]{2,4} ", ", 0 ").but(VOP3_SRC2, LITERAL)]),
    },
    // Only LLVM's machine verifier has the first two rules, and its assembler has the third only before GFX12.
    Excuse {
        name: "div-scale-sources",
        on: ALL,
        mnemonics: "v_div_scale_f(32|64)",
        example: "v_div_scale_f32 v1, vcc, v2, v3, v4",
        ours: Breaks("amd-div-scale-sources", "src0"),
        llvm: AsWritten(|operands| {
            let sources = [2, 3, 4].map(|at| first_word(operands[at]).trim_start_matches('-'));
            let is_register = |source: &&str| source.starts_with(char::is_alphabetic) && !source.contains('(');
            sources.iter().all(is_register) && !sources[1..].contains(&sources[0])
        }),
    },
    Excuse {
        name: "scalar-store-offset",
        on: "gfx803",
        mnemonics: "s_(buffer_)?store_dword(x2|x4)?",
        example: "s_store_dword s1, s[2:3], s4",
        ours: Breaks("amd-scalar-store-offset", "offset"),
        llvm: AsWritten(|operands| operands[2].starts_with(char::is_alphabetic) && first_word(operands[2]) != "m0"),
    },
    Excuse {
        name: "return-without-result",
        on: "gfx1200",
        mnemonics: "(flat|global)_atomic_.*",
        example: "flat_atomic_add_u32 v[2:3], v1 th:TH_ATOMIC_RETURN",
        ours: Breaks("amd-atomic-return", "cache"),
        llvm: Like(&[twin(" th:TH_ATOMIC_RETURN", "").but(52..53, 1), twin("_NT_RETURN", "_NT").but(52..53, 1)]),
    },
    // LLVM takes these registers, and gives them a code that means something else or nothing.
    Excuse {
        name: "read-only-result",
        on: FROM_GFX10,
        mnemonics: "v_(cmp_.*_sdwa|(add|sub|subrev)_co_.*|mad_(co_)?[iu]64_[iu]32|div_scale_.*)|s_get_barrier_state",
        example: "v_add_co_u32 v1, src_shared_base, v2, v3",
        ours: wrong_register("sdst"),
        llvm: Like(&[twin(" src_shared_base,", " vcc_hi,")]),
    },
    Excuse {
        name: "null-address-gfx10",
        on: "gfx10..",
        mnemonics: "scratch_.*|global_.*_addtid",
        example: "scratch_load_dword v1, off, null",
        ours: wrong_register("saddr"),
        llvm: Like(&[
            twin(r"(^global_.*) null\b", "$1 s[0:1]").but(48..55, 125),
            twin(r" null\b", " s0").but(48..55, 125),
        ]),
    },
    Excuse {
        name: "null-address",
        on: FROM_GFX11,
        mnemonics: "scratch_.*",
        example: "scratch_load_b32 v1, v2, null",
        ours: wrong_register("saddr"),
        llvm: Like(&[twin(r" null\b", " off")]),
    },
    Excuse {
        name: "null-barrier",
        on: "gfx1200",
        mnemonics: "s_barrier_(init|join|signal|signal_isfirst)|s_(get_barrier_state|wakeup_barrier)",
        example: "s_barrier_signal null",
        ours: wrong_register("barrier"),
        llvm: Either(&[twin(" null$", " 0"), twin(" null$", " 20")]),
    },
    Excuse {
        name: "lds-direct-in-x",
        on: FROM_GFX11,
        mnemonics: "v_dual_.*",
        example: "v_dual_mov_b32 v0, src_lds_direct :: v_dual_mov_b32 v1, v2",
        ours: wrong_register("src0_x"),
        llvm: Like(&[twin("src_lds_direct(.* :: )", "0$1").but(DUAL_SRC0_X, LDS_DIRECT)]),
    },
    Excuse {
        name: "lds-direct-in-y",
        on: FROM_GFX11,
        mnemonics: "v_dual_.*",
        example: "v_dual_mov_b32 v0, v2 :: v_dual_mov_b32 v1, src_lds_direct",
        ours: wrong_register("src0_y"),
        llvm: Like(&[twin("( :: .*)src_lds_direct", "${1}0").but(DUAL_SRC0_Y, LDS_DIRECT)]),
    },
    // The encoding holds these, and LLVM's assembler does not take them.
    Excuse {
        name: "constant-half",
        on: "gfx[67]00",
        mnemonics: "v_cvt_f32_f16_e64",
        example: "v_cvt_f32_f16_e64 v1, 1.0",
        ours: Like(&[twin(r"f32_f16(_e64 v\d+, -?[\d.]+( |$))", "f16_f32$1").but(17..26, 0x18b)]),
        llvm: Says("literal operands are not supported"),
    },
    Excuse {
        name: "inverse-2pi-in-sdwa",
        on: "gfx9..|gfx10..",
        mnemonics: "v_(.*_[biu]16|ldexp_f16)_sdwa",
        example: "v_cvt_f16_i16_sdwa v1, 0.15915494 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD",
        ours: Like(&[
            twin(r"0\.15915494( .*src1_sel)", "0.5$1").but(9..17, INVERSE_2PI),
            twin(r"0\.15915494", "0.5").but(32..40, INVERSE_2PI),
        ]),
        llvm: INVALID_OPERAND,
    },
    Excuse {
        name: "inverse-2pi-in-vop3",
        on: FROM_GFX11,
        mnemonics: "v_(.*16|alignb(it|yte)_b32)_e64_dpp|v_wmma_.*",
        example: "v_alignbit_b32_e64_dpp v1, v2, v3, 0.15915494 dpp8:[0,1,2,3,4,5,6,7]",
        ours: Like(&[
            twin(r"^(([^,]+, ){3})0\.15915494", "${1}0.5").but(VOP3_SRC2, INVERSE_2PI),
            twin(r"0\.15915494", "0.5").but(VOP3_SRC1, INVERSE_2PI),
        ]),
        llvm: INVALID_OPERAND,
    },
    Excuse {
        name: "op-sel-of-whole-registers",
        on: "gfx1100",
        mnemonics: "v_.*16.*_e64(_dpp)?",
        example: "v_add_f16_e64 v1, v2, v3 op_sel:[1,0,0]",
        ours: Like(&[
            twin(r" op_sel:\[1,0(,0)*\]", "").but(OP_SEL, 0b0001),
            twin(r" op_sel:\[0,1,0(,0)?\]", "").but(OP_SEL, 0b0010),
            twin(r" op_sel:\[1,1,0(,0)?\]", "").but(OP_SEL, 0b0011),
            twin(r" op_sel:\[0,(0,)*1\]", "").but(OP_SEL, 0b1000),
            twin(r" op_sel:\[1,(0,)*1\]", "").but(OP_SEL, 0b1001),
        ]),
        llvm: INVALID_OPERAND,
    },
    // It counts the `vcc_lo` that is written apart from the one that `v_dual_cndmask_b32` implies.
    Excuse {
        name: "dual-vcc",
        on: FROM_GFX11,
        mnemonics: "v_dual_.*",
        example: "v_dual_cndmask_b32 v0, vcc_lo, v2 :: v_dual_fmaak_f32 v1, v4, v7, 0x12345",
        ours: Like(&[
            twin(r"(cndmask_b32 v\d+, )vcc_lo(.* :: )", "${1}0$2").but(DUAL_SRC0_X, VCC_LO),
            twin("vcc_lo(.* :: v_dual_cndmask)", "0$1").but(DUAL_SRC0_X, VCC_LO),
            twin("(cndmask.*)vcc_lo", "${1}0").but(DUAL_SRC0_Y, VCC_LO),
        ]),
        llvm: Says(r"invalid operand \(violates constant bus restrictions\)"),
    },
    Excuse {
        name: "three-trap-registers",
        on: "gfx1200",
        mnemonics: "s_(buffer_)?load_b96",
        example: "s_load_b96 ttmp[0:2], s[2:3], 0x0",
        ours: Like(&[
            twin(r"ttmp\[0:2\]", "s[0:2]").but(6..13, TTMP0),
            twin(r"ttmp\[4:6\]", "s[0:2]").but(6..13, TTMP0 + 4),
            twin(r"ttmp\[8:10\]", "s[0:2]").but(6..13, TTMP0 + 8),
            twin(r"ttmp\[12:14\]", "s[0:2]").but(6..13, TTMP0 + 12),
        ]),
        llvm: Says("invalid or unsupported register size"),
    },
    Excuse {
        name: "float-add-in-accumulators",
        on: "gfx942|gfx950",
        mnemonics: "global_atomic_(add_f32|pk_add_f16)",
        example: "global_atomic_add_f32 a1, v[2:3], a4, off sc0",
        ours: Like(&[twin(r"^(\w+) a(\d+, v[^,]+), a(.* sc0)", "$1 v$2, v$3").but(55..56, 1)]),
        llvm: Says("operands are not valid for this GPU or mode"),
    },
    Excuse {
        name: "sample-without-result",
        on: "gfx1[01]..",
        mnemonics: "image_sample.*",
        example: "image_sample off, v2, s[8:15], s[4:7] dmask:0x7 dim:SQ_RSRC_IMG_1D",
        ours: Like(&without_result(8)),
        llvm: Says("invalid atomic image dmask"),
    },
    Excuse {
        name: "vsample-without-result",
        on: "gfx1200",
        mnemonics: "image_sample.*",
        example: "image_sample off, v2, s[8:15], s[4:7] dmask:0x7 dim:SQ_RSRC_IMG_1D",
        ours: Like(&without_result(22)),
        llvm: Says("invalid atomic image dmask"),
    },
    // LLVM makes a 16-bit integer inline if its bits are those of an inline constant of another type.
    Excuse {
        name: "inline-16-bit-integer",
        on: FROM_GFX10,
        mnemonics: "v_(ldexp_f16|cmpx?_class_f16)_e64|v_cvt_pk_f32_(fp|bf)8_e(32|64)",
        example: "v_ldexp_f16_e64 v1, v2, 0x4000",
        ours: Like(&[twin(" (0x4000|0xffff)$", " lit($1)")]),
        llvm: Like(&[twin(" 0x4000$", " 2.0"), twin(" 0xffff$", " -1")]),
    },
    // LLVM takes these and leaves them out of the bytes; we encode what is written.
    Excuse {
        name: "setreg-float",
        on: ALL,
        mnemonics: "s_setreg_imm32_b32",
        example: "s_setreg_imm32_b32 hwreg(HW_REG_MODE), 2.0",
        ours: Like(&[twin(r" 2\.0$", " 0x40000000")]),
        llvm: Like(&[twin(r" 2\.0$", " 0")]),
    },
    Excuse {
        name: "sc1-in-accumulators",
        on: "gfx942|gfx950",
        mnemonics: "(flat|global)_atomic_(add|min|max)_f64",
        example: "global_atomic_add_f64 a[0:1], v[2:3], a[4:5], off sc0 sc1",
        ours: Like(&[twin("(_f64 a.*) sc1$", "$1").but(25..26, 1)]),
        llvm: Like(&[twin("(_f64 a.*) sc1$", "$1")]),
    },
];

/// An operand without the modifiers that follow the last one.
fn first_word(operand: &str) -> &str {
    operand.split_once(' ').map_or(operand, |(word, _)| word)
}
