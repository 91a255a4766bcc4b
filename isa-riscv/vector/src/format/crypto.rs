//! The formats of the vector instructions that work on groups of elements. The opcode is `funct6`.

use crate::rules::source_overlap;
use base::Vr;
use base::reg::{VL, VTYPE};

base::formats! {
    /// A vector and the old result. The opcode has the `vs1` field too.
    #[format(syntax = "{vd}, {vs2}", mir(vd, old, vs2))]
    #[format(encoding(opcode[10:5] 1 vs2[4:0] opcode[4:0] 010 vd[4:0] 1110111))]
    #[format(reads(VL, VTYPE), rules(source_overlap))]
    pub struct CryptoUnary {
        /// The result.
        #[operand(def)]
        pub vd: Vr,
        /// The old value of the result, which is an input too.
        #[operand(tied = vd)]
        pub old: Vr,
        /// The input.
        pub vs2: Vr,
    }

    /// Two vectors and the old result.
    #[format(syntax = "{vd}, {vs2}, {vs1}", mir(vd, old, vs2, vs1))]
    #[format(encoding(opcode[5:0] 1 vs2[4:0] vs1[4:0] 010 vd[4:0] 1110111))]
    #[format(reads(VL, VTYPE), rules(source_overlap))]
    pub struct CryptoBinary {
        /// The result.
        #[operand(def)]
        pub vd: Vr,
        /// The old value of the result, which is an input too.
        #[operand(tied = vd)]
        pub old: Vr,
        /// The first input.
        pub vs2: Vr,
        /// The second input.
        pub vs1: Vr,
    }

    /// A vector, the old result and a round number.
    #[format(syntax = "{vd}, {vs2}, {imm}", mir(vd, old, vs2, imm))]
    #[format(encoding(opcode[5:0] 1 vs2[4:0] imm[4:0] 010 vd[4:0] 1110111))]
    #[format(reads(VL, VTYPE), rules(source_overlap))]
    pub struct CryptoRound {
        /// The result.
        #[operand(def)]
        pub vd: Vr,
        /// The old value of the result, which is an input too.
        #[operand(tied = vd)]
        pub old: Vr,
        /// The input.
        pub vs2: Vr,
        /// The round.
        #[operand(range = 0..=31)]
        pub imm: u32,
    }

    /// A vector and a round number.
    #[format(mir(vd, vs2, imm))]
    #[format(encoding(opcode[5:0] 1 vs2[4:0] imm[4:0] 010 vd[4:0] 1110111))]
    #[format(reads(VL, VTYPE))]
    pub struct CryptoKey {
        /// The result.
        #[operand(def)]
        pub vd: Vr,
        /// The input.
        pub vs2: Vr,
        /// The round.
        #[operand(range = 0..=31)]
        pub imm: u32,
    }

    /// Two vectors.
    #[format(mir(vd, vs2, vs1))]
    #[format(encoding(opcode[5:0] 1 vs2[4:0] vs1[4:0] 010 vd[4:0] 1110111))]
    #[format(reads(VL, VTYPE), rules(source_overlap))]
    pub struct CryptoExpand {
        /// The result.
        #[operand(def)]
        pub vd: Vr,
        /// The first input.
        pub vs2: Vr,
        /// The second input.
        pub vs1: Vr,
    }
}
