//! The formats of the instructions that set the vector length and type.

use crate::rules::{portable_type, supported_type};
use base::Gpr;
use base::operand::Vtype;
use base::reg::{VL, VTYPE};

base::formats! {
    /// Both from registers.
    #[format(mir(rd, rs1, rs2))]
    #[format(encoding(1000000 rs2[4:0] rs1[4:0] 111 rd[4:0] 1010111))]
    #[format(flags(side_effects), writes(VL, VTYPE))]
    pub struct ConfigureByRegisters {
        /// Gets the new length.
        #[operand(def)]
        pub rd: Gpr,
        /// The length wanted. `zero` asks for the greatest, or with `rd` also `zero` keeps the length.
        pub rs1: Gpr,
        /// The type.
        pub rs2: Gpr,
    }

    /// The length from a register, and a constant type.
    #[format(mir(rd, rs1, vtype))]
    #[format(encoding(0 vtype[10:0] rs1[4:0] 111 rd[4:0] 1010111))]
    #[format(flags(side_effects), writes(VL, VTYPE), rules(supported_type, portable_type))]
    pub struct ConfigureByLength {
        /// Gets the new length.
        #[operand(def)]
        pub rd: Gpr,
        /// The length wanted. `zero` asks for the greatest, or with `rd` also `zero` keeps the length.
        pub rs1: Gpr,
        /// The type.
        pub vtype: Vtype,
    }

    /// Both constant.
    #[format(mir(rd, length, vtype))]
    #[format(encoding(11 vtype[9:0] length[4:0] 111 rd[4:0] 1010111))]
    #[format(flags(side_effects), writes(VL, VTYPE), rules(supported_type, portable_type))]
    pub struct ConfigureByConstants {
        /// Gets the new length.
        #[operand(def)]
        pub rd: Gpr,
        /// The length wanted.
        #[operand(range = 0..=31)]
        pub length: u32,
        /// The type.
        #[operand(class = Vtype::SHORT)]
        pub vtype: Vtype,
    }
}
