//! The part of Advanced SIMD that compilers and C libraries commonly use.
//!
//! A row whose mnemonic is also that of a scalar instruction has `V` after its name, or `S` if it is itself a scalar.

use isa_core::{includes, instructions};

use crate::arch::A64;
use crate::format::memory::{LOAD, STORE};
use crate::format::vector::*;
use crate::operand::class::*;
use crate::operand::immediate::{BYTE_MASK, SHORT_FLOAT, bytes_code, bytes_value, float_code, float_value};
use crate::operand::{Arrangement, Element, Lane, Lanes, ListAddress, ListLane};
use crate::reg::{Fpr, Gpr, Vector, XZR};
use crate::rules::*;

#[includes]
instructions! {
    /// Advanced SIMD.
    pub static VECTOR, each(checked_if(test));

    // Three same, integers: U opcode
    #[instruction(name = "shadd", opcode = 0b0_00000)]                   pub type Shadd = Row<ThreeSame<Bhs>>;
    #[instruction(name = "uhadd", opcode = 0b1_00000)]                   pub type Uhadd = Row<ThreeSame<Bhs>>;
    #[instruction(name = "sqadd", opcode = 0b0_00001)]                   pub type Sqadd = Row<ThreeSame<Bhsd>>;
    #[instruction(name = "uqadd", opcode = 0b1_00001)]                   pub type Uqadd = Row<ThreeSame<Bhsd>>;
    #[instruction(name = "srhadd", opcode = 0b0_00010)]                  pub type Srhadd = Row<ThreeSame<Bhs>>;
    #[instruction(name = "urhadd", opcode = 0b1_00010)]                  pub type Urhadd = Row<ThreeSame<Bhs>>;
    #[instruction(name = "sqsub", opcode = 0b0_00101)]                   pub type Sqsub = Row<ThreeSame<Bhsd>>;
    #[instruction(name = "uqsub", opcode = 0b1_00101)]                   pub type Uqsub = Row<ThreeSame<Bhsd>>;
    #[instruction(name = "cmgt", opcode = 0b0_00110)]                    pub type Cmgt = Row<ThreeSame<Bhsd>>;
    #[instruction(name = "cmhi", opcode = 0b1_00110)]                    pub type Cmhi = Row<ThreeSame<Bhsd>>;
    #[instruction(name = "cmge", opcode = 0b0_00111)]                    pub type Cmge = Row<ThreeSame<Bhsd>>;
    #[instruction(name = "cmhs", opcode = 0b1_00111)]                    pub type Cmhs = Row<ThreeSame<Bhsd>>;
    #[instruction(name = "sshl", opcode = 0b0_01000)]                    pub type Sshl = Row<ThreeSame<Bhsd>>;
    #[instruction(name = "ushl", opcode = 0b1_01000)]                    pub type Ushl = Row<ThreeSame<Bhsd>>;
    #[instruction(name = "smax", opcode = 0b0_01100)]                    pub type Smax = Row<ThreeSame<Bhs>>;
    #[instruction(name = "umax", opcode = 0b1_01100)]                    pub type Umax = Row<ThreeSame<Bhs>>;
    #[instruction(name = "smin", opcode = 0b0_01101)]                    pub type Smin = Row<ThreeSame<Bhs>>;
    #[instruction(name = "umin", opcode = 0b1_01101)]                    pub type Umin = Row<ThreeSame<Bhs>>;
    #[instruction(name = "sabd", opcode = 0b0_01110)]                    pub type Sabd = Row<ThreeSame<Bhs>>;
    #[instruction(name = "uabd", opcode = 0b1_01110)]                    pub type Uabd = Row<ThreeSame<Bhs>>;
    #[instruction(name = "add_v", mnemonic = "add", opcode = 0b0_10000)] pub type AddV = Row<ThreeSame<Bhsd>>;
    #[instruction(name = "sub_v", mnemonic = "sub", opcode = 0b1_10000)] pub type SubV = Row<ThreeSame<Bhsd>>;
    #[instruction(name = "cmtst", opcode = 0b0_10001)]                   pub type Cmtst = Row<ThreeSame<Bhsd>>;
    #[instruction(name = "cmeq", opcode = 0b1_10001)]                    pub type Cmeq = Row<ThreeSame<Bhsd>>;
    #[instruction(name = "mla", opcode = 0b0_10010)]                     pub type Mla = Row<ThreeSameInto<Bhs>>;
    #[instruction(name = "mls", opcode = 0b1_10010)]                     pub type Mls = Row<ThreeSameInto<Bhs>>;
    #[instruction(name = "mul_v", mnemonic = "mul", opcode = 0b0_10011)] pub type MulV = Row<ThreeSame<Bhs>>;
    #[instruction(name = "smaxp", opcode = 0b0_10100)]                   pub type Smaxp = Row<ThreeSame<Bhs>>;
    #[instruction(name = "umaxp", opcode = 0b1_10100)]                   pub type Umaxp = Row<ThreeSame<Bhs>>;
    #[instruction(name = "sminp", opcode = 0b0_10101)]                   pub type Sminp = Row<ThreeSame<Bhs>>;
    #[instruction(name = "uminp", opcode = 0b1_10101)]                   pub type Uminp = Row<ThreeSame<Bhs>>;
    #[instruction(name = "addp", opcode = 0b0_10111)]                    pub type Addp = Row<ThreeSame<Bhsd>>;

    // Three same, bits: U opcode, and size
    #[instruction(name = "and_v", mnemonic = "and", opcode = 0b0_00011)] pub type AndV = Row<ThreeSame<Bytes<0b00>>>;
    #[instruction(name = "bic_v", mnemonic = "bic", opcode = 0b0_00011)] pub type BicV = Row<ThreeSame<Bytes<0b01>>>;
    #[instruction(name = "orr_v", mnemonic = "orr", opcode = 0b0_00011, alias("mov {rd}.{t}, {rn}.{t}", rm = rn))]
    pub type OrrV = Row<ThreeSame<Bytes<0b10>>>;
    #[instruction(name = "orn_v", mnemonic = "orn", opcode = 0b0_00011)] pub type OrnV = Row<ThreeSame<Bytes<0b11>>>;
    #[instruction(name = "eor_v", mnemonic = "eor", opcode = 0b1_00011)] pub type EorV = Row<ThreeSame<Bytes<0b00>>>;
    #[instruction(name = "bsl", opcode = 0b1_00011)]                     pub type Bsl = Row<ThreeSameInto<Bytes<0b01>>>;
    #[instruction(name = "bit", opcode = 0b1_00011)]                     pub type Bit = Row<ThreeSameInto<Bytes<0b10>>>;
    #[instruction(name = "bif", opcode = 0b1_00011)]                     pub type Bif = Row<ThreeSameInto<Bytes<0b11>>>;

    // Three same, floats: U opcode, and the upper bit of size
    #[instruction(name = "fmaxnm_v", mnemonic = "fmaxnm", opcode = 0b0_11000)] pub type FmaxnmV = Row<ThreeSame<Sd<0>>>;
    #[instruction(name = "fminnm_v", mnemonic = "fminnm", opcode = 0b0_11000)] pub type FminnmV = Row<ThreeSame<Sd<1>>>;
    #[instruction(name = "fmla", opcode = 0b0_11001)]                          pub type Fmla = Row<ThreeSameInto<Sd<0>>>;
    #[instruction(name = "fmls", opcode = 0b0_11001)]                          pub type Fmls = Row<ThreeSameInto<Sd<1>>>;
    #[instruction(name = "fadd_v", mnemonic = "fadd", opcode = 0b0_11010)]     pub type FaddV = Row<ThreeSame<Sd<0>>>;
    #[instruction(name = "fsub_v", mnemonic = "fsub", opcode = 0b0_11010)]     pub type FsubV = Row<ThreeSame<Sd<1>>>;
    #[instruction(name = "fcmeq", opcode = 0b0_11100)]                         pub type Fcmeq = Row<ThreeSame<Sd<0>>>;
    #[instruction(name = "fmax_v", mnemonic = "fmax", opcode = 0b0_11110)]     pub type FmaxV = Row<ThreeSame<Sd<0>>>;
    #[instruction(name = "fmin_v", mnemonic = "fmin", opcode = 0b0_11110)]     pub type FminV = Row<ThreeSame<Sd<1>>>;
    #[instruction(name = "faddp", opcode = 0b1_11010)]                         pub type Faddp = Row<ThreeSame<Sd<0>>>;
    #[instruction(name = "fabd", opcode = 0b1_11010)]                          pub type Fabd = Row<ThreeSame<Sd<1>>>;
    #[instruction(name = "fmul_v", mnemonic = "fmul", opcode = 0b1_11011)]     pub type FmulV = Row<ThreeSame<Sd<0>>>;
    #[instruction(name = "fcmge", opcode = 0b1_11100)]                         pub type Fcmge = Row<ThreeSame<Sd<0>>>;
    #[instruction(name = "fcmgt", opcode = 0b1_11100)]                         pub type Fcmgt = Row<ThreeSame<Sd<1>>>;
    #[instruction(name = "fdiv_v", mnemonic = "fdiv", opcode = 0b1_11111)]     pub type FdivV = Row<ThreeSame<Sd<0>>>;

    // Three different: U opcode
    #[instruction(name = "saddl", opcode = 0b0_0000)]                       pub type Saddl = Row<ThreeLong>;
    #[instruction(name = "uaddl", opcode = 0b1_0000)]                       pub type Uaddl = Row<ThreeLong>;
    #[instruction(name = "saddw", opcode = 0b0_0001)]                       pub type Saddw = Row<ThreeWide>;
    #[instruction(name = "uaddw", opcode = 0b1_0001)]                       pub type Uaddw = Row<ThreeWide>;
    #[instruction(name = "ssubl", opcode = 0b0_0010)]                       pub type Ssubl = Row<ThreeLong>;
    #[instruction(name = "usubl", opcode = 0b1_0010)]                       pub type Usubl = Row<ThreeLong>;
    #[instruction(name = "ssubw", opcode = 0b0_0011)]                       pub type Ssubw = Row<ThreeWide>;
    #[instruction(name = "usubw", opcode = 0b1_0011)]                       pub type Usubw = Row<ThreeWide>;
    #[instruction(name = "smlal", opcode = 0b0_1000)]                       pub type Smlal = Row<ThreeLongInto>;
    #[instruction(name = "umlal", opcode = 0b1_1000)]                       pub type Umlal = Row<ThreeLongInto>;
    #[instruction(name = "smull_v", mnemonic = "smull", opcode = 0b0_1100)] pub type SmullV = Row<ThreeLong>;
    #[instruction(name = "umull_v", mnemonic = "umull", opcode = 0b1_1100)] pub type UmullV = Row<ThreeLong>;

    // Two-register miscellaneous, integers: U opcode
    #[instruction(name = "rev64_v", mnemonic = "rev64", opcode = 0b0_00000)]          pub type Rev64V = Row<TwoSame<Bhs>>;
    #[instruction(name = "rev32_v", mnemonic = "rev32", opcode = 0b1_00000)]          pub type Rev32V = Row<TwoSame<Bh>>;
    #[instruction(name = "rev16_v", mnemonic = "rev16", opcode = 0b0_00001)]          pub type Rev16V = Row<TwoSame<Bytes<0b00>>>;
    #[instruction(name = "saddlp", opcode = 0b0_00010)]                               pub type Saddlp = Row<PairwiseLong>;
    #[instruction(name = "uaddlp", opcode = 0b1_00010)]                               pub type Uaddlp = Row<PairwiseLong>;
    #[instruction(name = "clz_v", mnemonic = "clz", opcode = 0b1_00100)]              pub type ClzV = Row<TwoSame<Bhs>>;
    #[instruction(name = "cnt", opcode = 0b0_00101)]                                  pub type Cnt = Row<TwoSame<Bytes<0b00>>>;
    #[instruction(name = "mvn_v", mnemonic = "mvn", opcode = 0b1_00101, also("not"))] pub type MvnV = Row<TwoSame<Bytes<0b00>>>;
    #[instruction(name = "rbit_v", mnemonic = "rbit", opcode = 0b1_00101)]            pub type RbitV = Row<TwoSame<Bytes<0b01>>>;
    #[instruction(name = "abs", opcode = 0b0_01011)]                                  pub type Abs = Row<TwoSame<Bhsd>>;
    #[instruction(name = "neg_v", mnemonic = "neg", opcode = 0b1_01011)]              pub type NegV = Row<TwoSame<Bhsd>>;
    #[instruction(name = "xtn", opcode = 0b0_10010)]                                  pub type Xtn = Row<TwoNarrow<Bhs>>;
    #[instruction(name = "sqxtun", opcode = 0b1_10010)]                               pub type Sqxtun = Row<TwoNarrow<Bhs>>;
    #[instruction(name = "sqxtn", opcode = 0b0_10100)]                                pub type Sqxtn = Row<TwoNarrow<Bhs>>;
    #[instruction(name = "uqxtn", opcode = 0b1_10100)]                                pub type Uqxtn = Row<TwoNarrow<Bhs>>;

    // Two-register miscellaneous, floats: U opcode, and the upper bit of size
    #[instruction(name = "fabs_v", mnemonic = "fabs", opcode = 0b0_01111)]     pub type FabsV = Row<TwoSame<Sd<1>>>;
    #[instruction(name = "fneg_v", mnemonic = "fneg", opcode = 0b1_01111)]     pub type FnegV = Row<TwoSame<Sd<1>>>;
    #[instruction(name = "fcvtn", opcode = 0b0_10110)]                         pub type Fcvtn = Row<TwoNarrow<Hs>>;
    #[instruction(name = "fcvtl", opcode = 0b0_10111)]                         pub type Fcvtl = Row<TwoLong<Hs>>;
    #[instruction(name = "frintn_v", mnemonic = "frintn", opcode = 0b0_11000)] pub type FrintnV = Row<TwoSame<Sd<0>>>;
    #[instruction(name = "frintp_v", mnemonic = "frintp", opcode = 0b0_11000)] pub type FrintpV = Row<TwoSame<Sd<1>>>;
    #[instruction(name = "frinta_v", mnemonic = "frinta", opcode = 0b1_11000)] pub type FrintaV = Row<TwoSame<Sd<0>>>;
    #[instruction(name = "frintm_v", mnemonic = "frintm", opcode = 0b0_11001)] pub type FrintmV = Row<TwoSame<Sd<0>>>;
    #[instruction(name = "frintz_v", mnemonic = "frintz", opcode = 0b0_11001)] pub type FrintzV = Row<TwoSame<Sd<1>>>;
    #[instruction(name = "fcvtzs_v", mnemonic = "fcvtzs", opcode = 0b0_11011)] pub type FcvtzsV = Row<TwoSame<Sd<1>>>;
    #[instruction(name = "fcvtzu_v", mnemonic = "fcvtzu", opcode = 0b1_11011)] pub type FcvtzuV = Row<TwoSame<Sd<1>>>;
    #[instruction(name = "scvtf_v", mnemonic = "scvtf", opcode = 0b0_11101)]   pub type ScvtfV = Row<TwoSame<Sd<0>>>;
    #[instruction(name = "ucvtf_v", mnemonic = "ucvtf", opcode = 0b1_11101)]   pub type UcvtfV = Row<TwoSame<Sd<0>>>;
    #[instruction(name = "fsqrt_v", mnemonic = "fsqrt", opcode = 0b1_11111)]   pub type FsqrtV = Row<TwoSame<Sd<1>>>;

    // Comparisons with zero: U opcode
    #[instruction(name = "cmgt_zero", mnemonic = "cmgt", opcode = 0b0_01000)]   pub type CmgtZero = Row<WithZero>;
    #[instruction(name = "cmge_zero", mnemonic = "cmge", opcode = 0b1_01000)]   pub type CmgeZero = Row<WithZero>;
    #[instruction(name = "cmeq_zero", mnemonic = "cmeq", opcode = 0b0_01001)]   pub type CmeqZero = Row<WithZero>;
    #[instruction(name = "cmle_zero", mnemonic = "cmle", opcode = 0b1_01001)]   pub type CmleZero = Row<WithZero>;
    #[instruction(name = "cmlt_zero", mnemonic = "cmlt", opcode = 0b0_01010)]   pub type CmltZero = Row<WithZero>;
    #[instruction(name = "fcmgt_zero", mnemonic = "fcmgt", opcode = 0b0_01100)] pub type FcmgtZero = Row<WithFloatZero>;
    #[instruction(name = "fcmge_zero", mnemonic = "fcmge", opcode = 0b1_01100)] pub type FcmgeZero = Row<WithFloatZero>;
    #[instruction(name = "fcmeq_zero", mnemonic = "fcmeq", opcode = 0b0_01101)] pub type FcmeqZero = Row<WithFloatZero>;
    #[instruction(name = "fcmle_zero", mnemonic = "fcmle", opcode = 0b1_01101)] pub type FcmleZero = Row<WithFloatZero>;
    #[instruction(name = "fcmlt_zero", mnemonic = "fcmlt", opcode = 0b0_01110)] pub type FcmltZero = Row<WithFloatZero>;

    // Across lanes: U opcode
    #[instruction(name = "saddlv", opcode = 0b0_00011, properties(WIDENS))] pub type Saddlv = Row<Across>;
    #[instruction(name = "uaddlv", opcode = 0b1_00011, properties(WIDENS))] pub type Uaddlv = Row<Across>;
    #[instruction(name = "smaxv", opcode = 0b0_01010)]                      pub type Smaxv = Row<Across>;
    #[instruction(name = "umaxv", opcode = 0b1_01010)]                      pub type Umaxv = Row<Across>;
    #[instruction(name = "sminv", opcode = 0b0_11010)]                      pub type Sminv = Row<Across>;
    #[instruction(name = "uminv", opcode = 0b1_11010)]                      pub type Uminv = Row<Across>;
    #[instruction(name = "addv", opcode = 0b0_11011)]                       pub type Addv = Row<Across>;

    // Shift by immediate: U opcode
    #[instruction(name = "sshr", opcode = 0b0_00000)] pub type Sshr = Row<ShiftBy<RIGHT>>;
    #[instruction(name = "ushr", opcode = 0b1_00000)] pub type Ushr = Row<ShiftBy<RIGHT>>;
    #[instruction(name = "ssra", opcode = 0b0_00010)] pub type Ssra = Row<ShiftInto>;
    #[instruction(name = "usra", opcode = 0b1_00010)] pub type Usra = Row<ShiftInto>;
    #[instruction(name = "sri", opcode = 0b1_01000)]  pub type Sri = Row<ShiftInto>;
    #[instruction(name = "shl", opcode = 0b0_01010)]  pub type Shl = Row<ShiftBy<LEFT>>;
    #[instruction(name = "shrn", opcode = 0b0_10000)] pub type Shrn = Row<ShiftNarrow>;
    #[instruction(name = "sshll", opcode = 0b0_10100,
        alias("sxtl{part} {rd}.{wide}, {rn}.{t}", amount = 0, parse_only))]
    pub type Sshll = Row<ShiftLong>;
    #[instruction(name = "ushll", opcode = 0b1_10100,
        alias("uxtl{part} {rd}.{wide}, {rn}.{t}", amount = 0, parse_only))]
    pub type Ushll = Row<ShiftLong>;

    // Vector x indexed element: U opcode
    #[instruction(name = "mla_lane", mnemonic = "mla", opcode = 0b1_0000)]   pub type MlaLane = Row<ByElementInto<Hs, false>>;
    #[instruction(name = "mls_lane", mnemonic = "mls", opcode = 0b1_0100)]   pub type MlsLane = Row<ByElementInto<Hs, false>>;
    #[instruction(name = "mul_lane", mnemonic = "mul", opcode = 0b0_1000)]   pub type MulLane = Row<ByElement<Hs, false>>;
    #[instruction(name = "fmla_lane", mnemonic = "fmla", opcode = 0b0_0001)] pub type FmlaLane = Row<ByElementInto<Sd<0>, true>>;
    #[instruction(name = "fmls_lane", mnemonic = "fmls", opcode = 0b0_0101)] pub type FmlsLane = Row<ByElementInto<Sd<0>, true>>;
    #[instruction(name = "fmul_lane", mnemonic = "fmul", opcode = 0b0_1001)] pub type FmulLane = Row<ByElement<Sd<0>, true>>;

    // Scalars: U opcode
    #[instruction(name = "sshl_s", mnemonic = "sshl", opcode = 0b0_01000)]     pub type SshlS = Row<ScalarThree<ScalarD>>;
    #[instruction(name = "ushl_s", mnemonic = "ushl", opcode = 0b1_01000)]     pub type UshlS = Row<ScalarThree<ScalarD>>;
    #[instruction(name = "add_s", mnemonic = "add", opcode = 0b0_10000)]       pub type AddS = Row<ScalarThree<ScalarD>>;
    #[instruction(name = "sub_s", mnemonic = "sub", opcode = 0b1_10000)]       pub type SubS = Row<ScalarThree<ScalarD>>;
    #[instruction(name = "fabd_s", mnemonic = "fabd", opcode = 0b1_11010)]     pub type FabdS = Row<ScalarThree<ScalarSd<1>>>;
    #[instruction(name = "abs_s", mnemonic = "abs", opcode = 0b0_01011)]       pub type AbsS = Row<ScalarTwo<ScalarD>>;
    #[instruction(name = "neg_s", mnemonic = "neg", opcode = 0b1_01011)]       pub type NegS = Row<ScalarTwo<ScalarD>>;
    #[instruction(name = "fcvtzs_s", mnemonic = "fcvtzs", opcode = 0b0_11011)] pub type FcvtzsS = Row<ScalarTwo<ScalarSd<1>>>;
    #[instruction(name = "fcvtzu_s", mnemonic = "fcvtzu", opcode = 0b1_11011)] pub type FcvtzuS = Row<ScalarTwo<ScalarSd<1>>>;
    #[instruction(name = "scvtf_s", mnemonic = "scvtf", opcode = 0b0_11101)]   pub type ScvtfS = Row<ScalarTwo<ScalarSd<0>>>;
    #[instruction(name = "ucvtf_s", mnemonic = "ucvtf", opcode = 0b1_11101)]   pub type UcvtfS = Row<ScalarTwo<ScalarSd<0>>>;
    #[instruction(name = "sshr_s", mnemonic = "sshr", opcode = 0b0_00000)]     pub type SshrS = Row<ScalarShift<RIGHT>>;
    #[instruction(name = "ushr_s", mnemonic = "ushr", opcode = 0b1_00000)]     pub type UshrS = Row<ScalarShift<RIGHT>>;
    #[instruction(name = "shl_s", mnemonic = "shl", opcode = 0b0_01010)]       pub type ShlS = Row<ScalarShift<LEFT>>;

    // Scalar pairwise: U, the upper bit of size, opcode
    #[instruction(name = "addp_s", mnemonic = "addp", opcode = 0b0_1_11011)]   pub type AddpS = Row<Pairwise<Only<3>>>;
    #[instruction(name = "faddp_s", mnemonic = "faddp", opcode = 0b1_0_01101)] pub type FaddpS = Row<Pairwise<Two>>;

    // Permute: opcode
    #[instruction(name = "uzp1", opcode = 0b001)] pub type Uzp1 = Row<Permute>;
    #[instruction(name = "trn1", opcode = 0b010)] pub type Trn1 = Row<Permute>;
    #[instruction(name = "zip1", opcode = 0b011)] pub type Zip1 = Row<Permute>;
    #[instruction(name = "uzp2", opcode = 0b101)] pub type Uzp2 = Row<Permute>;
    #[instruction(name = "trn2", opcode = 0b110)] pub type Trn2 = Row<Permute>;
    #[instruction(name = "zip2", opcode = 0b111)] pub type Zip2 = Row<Permute>;
    #[instruction(isa = A64, syntax = "ext {rd}.{t}, {rn}.{t}, {rm}.{t}, #{index}", rules(within_vector),
        encoding(0 t[0] 101110 00 0 rm[4:0] 0 index[3:0] 0 rn[4:0] rd[4:0]))]
    pub struct Ext { #[operand(include)] vectors: ThreeSame<Bytes<0>>, #[operand(range = 0..=15)] pub index: u8 }

    // Table lookup
    #[instruction(name = "tbl1", mnemonic = "tbl")] pub type Tbl1 = Row<Lookup<1>>;
    #[instruction(name = "tbl2", mnemonic = "tbl")] pub type Tbl2 = Row<Lookup<2>>;
    #[instruction(name = "tbl3", mnemonic = "tbl")] pub type Tbl3 = Row<Lookup<3>>;
    #[instruction(name = "tbl4", mnemonic = "tbl")] pub type Tbl4 = Row<Lookup<4>>;

    // Modified immediate: op
    #[instruction(name = "movi_b", mnemonic = "movi", opcode = 0b0)]    pub type MoviB = Row<Immediate<0>>;
    #[instruction(name = "movi_h", mnemonic = "movi", opcode = 0b0)]    pub type MoviH = Row<Immediate<1>>;
    #[instruction(name = "mvni_h", mnemonic = "mvni", opcode = 0b1)]    pub type MvniH = Row<Immediate<1>>;
    #[instruction(name = "movi_s", mnemonic = "movi", opcode = 0b0)]    pub type MoviS = Row<Immediate<2>>;
    #[instruction(name = "mvni_s", mnemonic = "mvni", opcode = 0b1)]    pub type MvniS = Row<Immediate<2>>;
    #[instruction(name = "movi_ones", mnemonic = "movi", opcode = 0b0)] pub type MoviOnes = Row<ImmediateOnes>;
    #[instruction(name = "mvni_ones", mnemonic = "mvni", opcode = 0b1)] pub type MvniOnes = Row<ImmediateOnes>;
    #[instruction(name = "orr_imm_h", mnemonic = "orr", opcode = 0b0)]  pub type OrrImmH = Row<ImmediateInto<1>>;
    #[instruction(name = "bic_imm_h", mnemonic = "bic", opcode = 0b1)]  pub type BicImmH = Row<ImmediateInto<1>>;
    #[instruction(name = "orr_imm_s", mnemonic = "orr", opcode = 0b0)]  pub type OrrImmS = Row<ImmediateInto<2>>;
    #[instruction(name = "bic_imm_s", mnemonic = "bic", opcode = 0b1)]  pub type BicImmS = Row<ImmediateInto<2>>;
    #[instruction(isa = A64, name = "movi_d", syntax = "movi {rd}, #{imm}",
        encoding(0 0 1 0111100000 imm[7:5] 1110 01 imm[4:0] rd[4:0]))]
    pub struct MoviD {
        #[operand(def, class = D::CLASS)] pub rd: Fpr,
        #[operand(class = BYTE_MASK, computed(bytes_code, bytes_value))] pub imm: u64,
    }
    #[instruction(isa = A64, name = "movi_2d", syntax = "movi {rd}.2d, #{imm}",
        encoding(0 1 1 0111100000 imm[7:5] 1110 01 imm[4:0] rd[4:0]))]
    pub struct Movi2d {
        #[operand(def)] pub rd: Vector,
        #[operand(class = BYTE_MASK, computed(bytes_code, bytes_value))] pub imm: u64,
    }
    #[instruction(isa = A64, name = "fmov_v", syntax = "fmov {rd}.{t}, #{imm}",
        encoding(0 t[0] t[1] 0111100000 imm[7:5] 1111 01 imm[4:0] rd[4:0]))]
    pub struct FmovV {
        #[operand(class = Sd::<0>::CLASS)] pub t: Arrangement,
        #[operand(def)] pub rd: Vector,
        #[operand(computed(float_code, float_value), decimals = 8, expected = SHORT_FLOAT)] pub imm: f64,
    }

    // Copy
    #[instruction(isa = A64, syntax = "dup {rd}.{t}, {integer}", rules(elements_agree),
        encoding(0 t[0] 0 01110000 t[5:1] 0 0001 1 integer[4:0] rd[4:0]))]
    pub struct Dup {
        #[operand(class = Filled::CLASS)] pub t: Arrangement,
        #[operand(def)] pub rd: Vector,
        #[operand(restore = holder)] pub integer: Gpr,
    }
    #[instruction(isa = A64, name = "dup_lane", syntax = "dup {rd}.{t}, {rn}.{lane}", rules(elements_agree),
        encoding(0 t[0] 0 01110000 lane.imm5 0 0000 1 rn[4:0] rd[4:0]))]
    pub struct DupLane {
        #[operand(class = Bhsd::CLASS, restore = of_lanes)] pub t: Arrangement,
        #[operand(def)] pub rd: Vector,
        pub rn: Vector,
        #[operand(include)] pub lane: Lane,
    }
    #[instruction(isa = A64, name = "dup_s", syntax = "mov {scalar}, {rn}.{lane}", also("dup"), rules(elements_agree),
        encoding(01 0 11110000 lane.imm5 0 0000 1 rn[4:0] scalar[4:0]))]
    pub struct DupS {
        #[operand(def, class = Scalar::CLASS, restore = element)] pub scalar: Fpr,
        pub rn: Vector,
        #[operand(include)] pub lane: Lane,
    }
    #[instruction(isa = A64, name = "ins", syntax = "mov {rd}.{lane}, {integer}", also("ins"), rules(elements_agree),
        encoding(0 1 0 01110000 lane.imm5 0 0011 1 integer[4:0] rd[4:0]))]
    pub struct Ins {
        #[operand(def)] pub rd: Vector,
        #[operand(tied = rd)] pub old: Vector,
        #[operand(include)] pub lane: Lane,
        #[operand(restore = holder)] pub integer: Gpr,
    }
    #[instruction(isa = A64, name = "ins_lane", syntax = "mov {rd}.{lanes}", also("ins"),
        encoding(0 1 1 01110000 lanes.all rd[4:0]))]
    pub struct InsLane {
        #[operand(def)] pub rd: Vector,
        #[operand(tied = rd)] pub old: Vector,
        #[operand(include)] pub lanes: Lanes,
    }
    #[instruction(isa = A64, syntax = "smov {rd}, {rn}.{lane}", rules(lane_is_smaller),
        encoding(0 rd[5] 0 01110000 lane.imm5 0 0101 1 rn[4:0] rd[4:0]))]
    pub struct Smov { #[operand(def)] pub rd: Gpr, pub rn: Vector, #[operand(include)] pub lane: Lane }
    #[instruction(isa = A64, syntax = "umov {integer}, {rn}.{lane}", rules(elements_agree),
        encoding(0 integer[5] 0 01110000 lane.imm5 0 0111 1 rn[4:0] integer[4:0]),
        alias("mov {integer}, {rn}.s[{lane_index}]", lane_size = Element::S),
        alias("mov {integer}, {rn}.d[{lane_index}]", lane_size = Element::D))]
    pub struct Umov { #[operand(def)] pub integer: Gpr, pub rn: Vector, #[operand(include)] pub lane: Lane }

    // Load/store multiple structures: opcode
    #[instruction(name = "st1", opcode = 0b0111)]                     pub type St1 = Row<Structures<Any, 1, STORE>>;
    #[instruction(name = "ld1", opcode = 0b0111)]                     pub type Ld1 = Row<Structures<Any, 1, LOAD>>;
    #[instruction(name = "st1x2", mnemonic = "st1", opcode = 0b1010)] pub type St1x2 = Row<Structures<Any, 2, STORE>>;
    #[instruction(name = "ld1x2", mnemonic = "ld1", opcode = 0b1010)] pub type Ld1x2 = Row<Structures<Any, 2, LOAD>>;
    #[instruction(name = "st1x3", mnemonic = "st1", opcode = 0b0110)] pub type St1x3 = Row<Structures<Any, 3, STORE>>;
    #[instruction(name = "ld1x3", mnemonic = "ld1", opcode = 0b0110)] pub type Ld1x3 = Row<Structures<Any, 3, LOAD>>;
    #[instruction(name = "st1x4", mnemonic = "st1", opcode = 0b0010)] pub type St1x4 = Row<Structures<Any, 4, STORE>>;
    #[instruction(name = "ld1x4", mnemonic = "ld1", opcode = 0b0010)] pub type Ld1x4 = Row<Structures<Any, 4, LOAD>>;
    #[instruction(name = "st2", opcode = 0b1000)]                     pub type St2 = Row<Structures<Bhsd, 2, STORE>>;
    #[instruction(name = "ld2", opcode = 0b1000)]                     pub type Ld2 = Row<Structures<Bhsd, 2, LOAD>>;
    #[instruction(name = "st3", opcode = 0b0100)]                     pub type St3 = Row<Structures<Bhsd, 3, STORE>>;
    #[instruction(name = "ld3", opcode = 0b0100)]                     pub type Ld3 = Row<Structures<Bhsd, 3, LOAD>>;
    #[instruction(name = "st4", opcode = 0b0000)]                     pub type St4 = Row<Structures<Bhsd, 4, STORE>>;
    #[instruction(name = "ld4", opcode = 0b0000)]                     pub type Ld4 = Row<Structures<Bhsd, 4, LOAD>>;

    // Load/store single structure: the low bit of opcode, R
    #[instruction(name = "ld1r", opcode = 0b0_0)] pub type Ld1r = Row<Replicate<1>>;
    #[instruction(name = "ld2r", opcode = 0b0_1)] pub type Ld2r = Row<Replicate<2>>;
    #[instruction(isa = A64, name = "st1_lane", syntax = "st1 {{ {rt}.{lane}, {address}", flags(store),
        encoding(0 lane.q 001101 address.post 0 0 address.rm lane.rest address.rn rt[4:0]))]
    pub struct St1Lane {
        pub rt: Vector,
        #[operand(include)] pub lane: ListLane,
        #[operand(include)] pub address: ListAddress,
    }
    #[instruction(isa = A64, name = "ld1_lane", syntax = "ld1 {{ {rt}.{lane}, {address}", flags(load),
        encoding(0 lane.q 001101 address.post 1 0 address.rm lane.rest address.rn rt[4:0]))]
    pub struct Ld1Lane {
        #[operand(def)] pub rt: Vector,
        #[operand(tied = rt)] pub old: Vector,
        #[operand(include)] pub lane: ListLane,
        #[operand(include)] pub address: ListAddress,
    }
}
