//! Zhinxmin: half-precision conversions in the integer registers.

use base::feature::{RV32, RV64, ZDINX, ZHINXMIN};
use base::reg::{Gpr, GprPair};
use scalar::format::{ExactUnary, RoundedUnary};

base::instructions! {
    /// The instructions of this module.
    pub static INSTRUCTIONS, each(requires = ZHINXMIN);

    /// Converts half precision to single precision.
    #[instruction(name = "fcvt.s.h", opcode = 0b01000_00_00010, llvm = "FCVT_S_H_INX")]
    pub type FcvtSHInx = Row<ExactUnary<Gpr>>;

    /// Converts single precision to half precision.
    #[instruction(name = "fcvt.h.s", opcode = 0b01000_10_00000, llvm = "FCVT_H_S_INX")]
    pub type FcvtHSInx = Row<RoundedUnary<Gpr>>;

    /// Converts half precision to double precision.
    #[instruction(name = "fcvt.d.h", opcode = 0b01000_01_00010, requires = ZDINX & RV64, llvm = "FCVT_D_H_INX")]
    pub type FcvtDHInx = Row<ExactUnary<Gpr>>;

    /// Converts double precision to half precision.
    #[instruction(name = "fcvt.h.d", opcode = 0b01000_10_00001, requires = ZDINX & RV64, llvm = "FCVT_H_D_INX")]
    pub type FcvtHDInx = Row<RoundedUnary<Gpr>>;

    /// Converts half precision to double precision.
    #[instruction(name = "fcvt.d.h", opcode = 0b01000_01_00010, requires = ZDINX & RV32, llvm = "FCVT_D_H_IN32X")]
    pub type FcvtDHPair = Row<ExactUnary<GprPair, Gpr>>;

    /// Converts double precision to half precision.
    #[instruction(name = "fcvt.h.d", opcode = 0b01000_10_00001, requires = ZDINX & RV32, llvm = "FCVT_H_D_IN32X")]
    pub type FcvtHDPair = Row<RoundedUnary<Gpr, GprPair>>;
}
