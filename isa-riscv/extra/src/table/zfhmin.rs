//! Zfhmin: half-precision loads, stores, moves and conversions. Zfbfmin has the first three too.

use base::feature::{D, Q, ZFBFMIN, ZFHMIN};
use base::precision::{FROM_DOUBLE, FROM_QUAD, FROM_SINGLE, HALF, TO_DOUBLE, TO_QUAD, TO_SINGLE};
use base::reg::{Fpr, Gpr};
use scalar::format::{ExactUnary, Load, RoundedUnary, Store, Unary};

base::instructions! {
    /// The instructions of this module.
    pub static INSTRUCTIONS, each(properties(HALF));

    /// Loads a half-precision number.
    #[instruction(name = "flh", opcode = 0b001_0000111, requires = ZFHMIN | ZFBFMIN)]
    pub type Flh = Row<Load<Fpr>>;

    /// Stores a half-precision number.
    #[instruction(name = "fsh", opcode = 0b001_0100111, requires = ZFHMIN | ZFBFMIN)]
    pub type Fsh = Row<Store<Fpr>>;

    /// Copies the bits of a half-precision number to an integer register.
    #[instruction(name = "fmv.x.h", opcode = 0b1110010_00000_000_1010011, requires = ZFHMIN | ZFBFMIN)]
    pub type FmvXH = Row<Unary<Gpr, Fpr>>;

    /// Copies the bits of a half-precision number from an integer register.
    #[instruction(name = "fmv.h.x", opcode = 0b1111010_00000_000_1010011, requires = ZFHMIN | ZFBFMIN)]
    pub type FmvHX = Row<Unary<Fpr, Gpr>>;

    /// Converts half precision to single precision.
    #[instruction(name = "fcvt.s.h", opcode = 0b01000_00_00010, requires = ZFHMIN, properties(TO_SINGLE))]
    pub type FcvtSH = Row<ExactUnary>;

    /// Converts single precision to half precision.
    #[instruction(name = "fcvt.h.s", opcode = 0b01000_10_00000, requires = ZFHMIN, properties(FROM_SINGLE))]
    pub type FcvtHS = Row<RoundedUnary>;

    /// Converts half precision to double precision.
    #[instruction(name = "fcvt.d.h", opcode = 0b01000_01_00010, requires = ZFHMIN & D, properties(TO_DOUBLE))]
    pub type FcvtDH = Row<ExactUnary>;

    /// Converts double precision to half precision.
    #[instruction(name = "fcvt.h.d", opcode = 0b01000_10_00001, requires = ZFHMIN & D, properties(FROM_DOUBLE))]
    pub type FcvtHD = Row<RoundedUnary>;

    /// Converts half precision to quad precision.
    #[instruction(name = "fcvt.q.h", opcode = 0b01000_11_00010, requires = ZFHMIN & Q, properties(TO_QUAD))]
    pub type FcvtQH = Row<ExactUnary>;

    /// Converts quad precision to half precision.
    #[instruction(name = "fcvt.h.q", opcode = 0b01000_10_00011, requires = ZFHMIN & Q, properties(FROM_QUAD))]
    pub type FcvtHQ = Row<RoundedUnary>;
}
