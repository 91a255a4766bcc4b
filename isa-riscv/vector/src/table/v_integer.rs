//! V and the Zve subsets: integer and fixed-point arithmetic.

use crate::format::{
    CarryScalar, CarrySigned, CarryVector, MultiplyAddScalar, MultiplyAddVector, SplatScalar, SplatSigned,
    UnmaskedScalar, UnmaskedSigned, UnmaskedVector, VectorMove, VectorScalar, VectorSigned, VectorUnary,
    VectorUnsigned, VectorVector,
};
use crate::rules::shape::{
    EIGHTH_VS2, HALF_VS2, HIGH_PRODUCT, MASK_RESULT, QUARTER_VS2, REDUCTION, WIDE_RESULT, WIDE_VS2,
};
use base::feature::ZVE32X;
use base::property::{ROUNDS_FIXED_POINT, SATURATES};
use base::reg::ZERO;

base::instructions! {
    /// The instructions of this module.
    pub static INSTRUCTIONS, each(requires = ZVE32X);

    /// Adds a vector.
    #[instruction(name = "vadd.vv", opcode = 0b000000_000)]
    pub type VaddVv = Row<VectorVector>;

    /// Adds a scalar.
    #[instruction(name = "vadd.vx", opcode = 0b000000_100)]
    pub type VaddVx = Row<VectorScalar>;

    /// Adds a constant.
    #[instruction(name = "vadd.vi", opcode = 0b000000_011)]
    pub type VaddVi = Row<VectorSigned>;

    /// Subtracts a vector.
    #[instruction(name = "vsub.vv", opcode = 0b000010_000)]
    pub type VsubVv = Row<VectorVector>;

    /// Subtracts a scalar.
    #[instruction(name = "vsub.vx", opcode = 0b000010_100)]
    pub type VsubVx = Row<VectorScalar>;

    /// Subtracts from a scalar.
    #[instruction(name = "vrsub.vx", opcode = 0b000011_100, alias("vneg.v {vd}, {vs2}{?, {vm}}", rs1 = ZERO))]
    pub type VrsubVx = Row<VectorScalar>;

    /// Subtracts from a constant.
    #[instruction(name = "vrsub.vi", opcode = 0b000011_011)]
    pub type VrsubVi = Row<VectorSigned>;

    /// Adds a vector without sign, into wide elements.
    #[instruction(name = "vwaddu.vv", opcode = 0b110000_010, properties(WIDE_RESULT))]
    pub type VwadduVv = Row<VectorVector>;

    /// Adds a scalar without sign, into wide elements.
    #[instruction(name = "vwaddu.vx", opcode = 0b110000_110, properties(WIDE_RESULT))]
    #[instruction(alias("vwcvtu.x.x.v {vd}, {vs2}{?, {vm}}", rs1 = ZERO))]
    pub type VwadduVx = Row<VectorScalar>;

    /// Adds a vector without sign, into wide elements. The first input is wide already.
    #[instruction(name = "vwaddu.wv", opcode = 0b110100_010, properties(WIDE_RESULT, WIDE_VS2))]
    pub type VwadduWv = Row<VectorVector>;

    /// Adds a scalar without sign, into wide elements. The first input is wide already.
    #[instruction(name = "vwaddu.wx", opcode = 0b110100_110, properties(WIDE_RESULT, WIDE_VS2))]
    pub type VwadduWx = Row<VectorScalar>;

    /// Adds a vector with sign, into wide elements.
    #[instruction(name = "vwadd.vv", opcode = 0b110001_010, properties(WIDE_RESULT))]
    pub type VwaddVv = Row<VectorVector>;

    /// Adds a scalar with sign, into wide elements.
    #[instruction(name = "vwadd.vx", opcode = 0b110001_110, properties(WIDE_RESULT))]
    #[instruction(alias("vwcvt.x.x.v {vd}, {vs2}{?, {vm}}", rs1 = ZERO))]
    pub type VwaddVx = Row<VectorScalar>;

    /// Adds a vector with sign, into wide elements. The first input is wide already.
    #[instruction(name = "vwadd.wv", opcode = 0b110101_010, properties(WIDE_RESULT, WIDE_VS2))]
    pub type VwaddWv = Row<VectorVector>;

    /// Adds a scalar with sign, into wide elements. The first input is wide already.
    #[instruction(name = "vwadd.wx", opcode = 0b110101_110, properties(WIDE_RESULT, WIDE_VS2))]
    pub type VwaddWx = Row<VectorScalar>;

    /// Subtracts a vector without sign, into wide elements.
    #[instruction(name = "vwsubu.vv", opcode = 0b110010_010, properties(WIDE_RESULT))]
    pub type VwsubuVv = Row<VectorVector>;

    /// Subtracts a scalar without sign, into wide elements.
    #[instruction(name = "vwsubu.vx", opcode = 0b110010_110, properties(WIDE_RESULT))]
    pub type VwsubuVx = Row<VectorScalar>;

    /// Subtracts a vector without sign, into wide elements. The first input is wide already.
    #[instruction(name = "vwsubu.wv", opcode = 0b110110_010, properties(WIDE_RESULT, WIDE_VS2))]
    pub type VwsubuWv = Row<VectorVector>;

    /// Subtracts a scalar without sign, into wide elements. The first input is wide already.
    #[instruction(name = "vwsubu.wx", opcode = 0b110110_110, properties(WIDE_RESULT, WIDE_VS2))]
    pub type VwsubuWx = Row<VectorScalar>;

    /// Subtracts a vector with sign, into wide elements.
    #[instruction(name = "vwsub.vv", opcode = 0b110011_010, properties(WIDE_RESULT))]
    pub type VwsubVv = Row<VectorVector>;

    /// Subtracts a scalar with sign, into wide elements.
    #[instruction(name = "vwsub.vx", opcode = 0b110011_110, properties(WIDE_RESULT))]
    pub type VwsubVx = Row<VectorScalar>;

    /// Subtracts a vector with sign, into wide elements. The first input is wide already.
    #[instruction(name = "vwsub.wv", opcode = 0b110111_010, properties(WIDE_RESULT, WIDE_VS2))]
    pub type VwsubWv = Row<VectorVector>;

    /// Subtracts a scalar with sign, into wide elements. The first input is wide already.
    #[instruction(name = "vwsub.wx", opcode = 0b110111_110, properties(WIDE_RESULT, WIDE_VS2))]
    pub type VwsubWx = Row<VectorScalar>;

    /// Extends elements with zeros to 2 times their width.
    #[instruction(name = "vzext.vf2", opcode = 0b010010_00110_010, properties(HALF_VS2))]
    pub type VzextVf2 = Row<VectorUnary>;

    /// Extends the sign of elements to 2 times their width.
    #[instruction(name = "vsext.vf2", opcode = 0b010010_00111_010, properties(HALF_VS2))]
    pub type VsextVf2 = Row<VectorUnary>;

    /// Extends elements with zeros to 4 times their width.
    #[instruction(name = "vzext.vf4", opcode = 0b010010_00100_010, properties(QUARTER_VS2))]
    pub type VzextVf4 = Row<VectorUnary>;

    /// Extends the sign of elements to 4 times their width.
    #[instruction(name = "vsext.vf4", opcode = 0b010010_00101_010, properties(QUARTER_VS2))]
    pub type VsextVf4 = Row<VectorUnary>;

    /// Extends elements with zeros to 8 times their width.
    #[instruction(name = "vzext.vf8", opcode = 0b010010_00010_010, properties(EIGHTH_VS2))]
    pub type VzextVf8 = Row<VectorUnary>;

    /// Extends the sign of elements to 8 times their width.
    #[instruction(name = "vsext.vf8", opcode = 0b010010_00011_010, properties(EIGHTH_VS2))]
    pub type VsextVf8 = Row<VectorUnary>;

    /// Adds a vector and a carry.
    #[instruction(name = "vadc.vvm", opcode = 0b010000_000)]
    pub type VadcVvm = Row<CarryVector>;

    /// Adds a scalar and a carry.
    #[instruction(name = "vadc.vxm", opcode = 0b010000_100)]
    pub type VadcVxm = Row<CarryScalar>;

    /// Adds a constant and a carry.
    #[instruction(name = "vadc.vim", opcode = 0b010000_011)]
    pub type VadcVim = Row<CarrySigned>;

    /// The carries from adding a vector and a carry.
    #[instruction(name = "vmadc.vvm", opcode = 0b010001_000, properties(MASK_RESULT))]
    pub type VmadcVvm = Row<CarryVector>;

    /// The carries from adding a scalar and a carry.
    #[instruction(name = "vmadc.vxm", opcode = 0b010001_100, properties(MASK_RESULT))]
    pub type VmadcVxm = Row<CarryScalar>;

    /// The carries from adding a constant and a carry.
    #[instruction(name = "vmadc.vim", opcode = 0b010001_011, properties(MASK_RESULT))]
    pub type VmadcVim = Row<CarrySigned>;

    /// The carries from adding a vector.
    #[instruction(name = "vmadc.vv", opcode = 0b010001_000, properties(MASK_RESULT))]
    pub type VmadcVv = Row<UnmaskedVector>;

    /// The carries from adding a scalar.
    #[instruction(name = "vmadc.vx", opcode = 0b010001_100, properties(MASK_RESULT))]
    pub type VmadcVx = Row<UnmaskedScalar>;

    /// The carries from adding a constant.
    #[instruction(name = "vmadc.vi", opcode = 0b010001_011, properties(MASK_RESULT))]
    pub type VmadcVi = Row<UnmaskedSigned>;

    /// Subtracts a vector and a borrow.
    #[instruction(name = "vsbc.vvm", opcode = 0b010010_000)]
    pub type VsbcVvm = Row<CarryVector>;

    /// Subtracts a scalar and a borrow.
    #[instruction(name = "vsbc.vxm", opcode = 0b010010_100)]
    pub type VsbcVxm = Row<CarryScalar>;

    /// The borrows from subtracting a vector and a borrow.
    #[instruction(name = "vmsbc.vvm", opcode = 0b010011_000, properties(MASK_RESULT))]
    pub type VmsbcVvm = Row<CarryVector>;

    /// The borrows from subtracting a scalar and a borrow.
    #[instruction(name = "vmsbc.vxm", opcode = 0b010011_100, properties(MASK_RESULT))]
    pub type VmsbcVxm = Row<CarryScalar>;

    /// The borrows from subtracting a vector.
    #[instruction(name = "vmsbc.vv", opcode = 0b010011_000, properties(MASK_RESULT))]
    pub type VmsbcVv = Row<UnmaskedVector>;

    /// The borrows from subtracting a scalar.
    #[instruction(name = "vmsbc.vx", opcode = 0b010011_100, properties(MASK_RESULT))]
    pub type VmsbcVx = Row<UnmaskedScalar>;

    /// And with a vector.
    #[instruction(name = "vand.vv", opcode = 0b001001_000)]
    pub type VandVv = Row<VectorVector>;

    /// And with a scalar.
    #[instruction(name = "vand.vx", opcode = 0b001001_100)]
    pub type VandVx = Row<VectorScalar>;

    /// And with a constant.
    #[instruction(name = "vand.vi", opcode = 0b001001_011)]
    pub type VandVi = Row<VectorSigned>;

    /// Or with a vector.
    #[instruction(name = "vor.vv", opcode = 0b001010_000)]
    pub type VorVv = Row<VectorVector>;

    /// Or with a scalar.
    #[instruction(name = "vor.vx", opcode = 0b001010_100)]
    pub type VorVx = Row<VectorScalar>;

    /// Or with a constant.
    #[instruction(name = "vor.vi", opcode = 0b001010_011)]
    pub type VorVi = Row<VectorSigned>;

    /// Exclusive or with a vector.
    #[instruction(name = "vxor.vv", opcode = 0b001011_000)]
    pub type VxorVv = Row<VectorVector>;

    /// Exclusive or with a scalar.
    #[instruction(name = "vxor.vx", opcode = 0b001011_100)]
    pub type VxorVx = Row<VectorScalar>;

    /// Exclusive or with a constant.
    #[instruction(name = "vxor.vi", opcode = 0b001011_011, alias("vnot.v {vd}, {vs2}{?, {vm}}", imm = -1))]
    pub type VxorVi = Row<VectorSigned>;

    /// Shifts left by a vector.
    #[instruction(name = "vsll.vv", opcode = 0b100101_000)]
    pub type VsllVv = Row<VectorVector>;

    /// Shifts left by a scalar.
    #[instruction(name = "vsll.vx", opcode = 0b100101_100)]
    pub type VsllVx = Row<VectorScalar>;

    /// Shifts left by a constant.
    #[instruction(name = "vsll.vi", opcode = 0b100101_011)]
    pub type VsllVi = Row<VectorUnsigned>;

    /// Shifts right by a vector, bringing in zeros.
    #[instruction(name = "vsrl.vv", opcode = 0b101000_000)]
    pub type VsrlVv = Row<VectorVector>;

    /// Shifts right by a scalar, bringing in zeros.
    #[instruction(name = "vsrl.vx", opcode = 0b101000_100)]
    pub type VsrlVx = Row<VectorScalar>;

    /// Shifts right by a constant, bringing in zeros.
    #[instruction(name = "vsrl.vi", opcode = 0b101000_011)]
    pub type VsrlVi = Row<VectorUnsigned>;

    /// Shifts right by a vector, copying the sign.
    #[instruction(name = "vsra.vv", opcode = 0b101001_000)]
    pub type VsraVv = Row<VectorVector>;

    /// Shifts right by a scalar, copying the sign.
    #[instruction(name = "vsra.vx", opcode = 0b101001_100)]
    pub type VsraVx = Row<VectorScalar>;

    /// Shifts right by a constant, copying the sign.
    #[instruction(name = "vsra.vi", opcode = 0b101001_011)]
    pub type VsraVi = Row<VectorUnsigned>;

    /// Shifts wide elements right by a vector, bringing in zeros, and narrows them.
    #[instruction(name = "vnsrl.wv", opcode = 0b101100_000, properties(WIDE_VS2))]
    pub type VnsrlWv = Row<VectorVector>;

    /// Shifts wide elements right by a scalar, bringing in zeros, and narrows them.
    #[instruction(name = "vnsrl.wx", opcode = 0b101100_100, properties(WIDE_VS2))]
    #[instruction(alias("vncvt.x.x.w {vd}, {vs2}{?, {vm}}", rs1 = ZERO))]
    pub type VnsrlWx = Row<VectorScalar>;

    /// Shifts wide elements right by a constant, bringing in zeros, and narrows them.
    #[instruction(name = "vnsrl.wi", opcode = 0b101100_011, properties(WIDE_VS2))]
    pub type VnsrlWi = Row<VectorUnsigned>;

    /// Shifts wide elements right by a vector, copying the sign, and narrows them.
    #[instruction(name = "vnsra.wv", opcode = 0b101101_000, properties(WIDE_VS2))]
    pub type VnsraWv = Row<VectorVector>;

    /// Shifts wide elements right by a scalar, copying the sign, and narrows them.
    #[instruction(name = "vnsra.wx", opcode = 0b101101_100, properties(WIDE_VS2))]
    pub type VnsraWx = Row<VectorScalar>;

    /// Shifts wide elements right by a constant, copying the sign, and narrows them.
    #[instruction(name = "vnsra.wi", opcode = 0b101101_011, properties(WIDE_VS2))]
    pub type VnsraWi = Row<VectorUnsigned>;

    /// Compares for equal to a vector.
    #[instruction(name = "vmseq.vv", opcode = 0b011000_000, properties(MASK_RESULT))]
    pub type VmseqVv = Row<VectorVector>;

    /// Compares for equal to a scalar.
    #[instruction(name = "vmseq.vx", opcode = 0b011000_100, properties(MASK_RESULT))]
    pub type VmseqVx = Row<VectorScalar>;

    /// Compares for equal to a constant.
    #[instruction(name = "vmseq.vi", opcode = 0b011000_011, properties(MASK_RESULT))]
    pub type VmseqVi = Row<VectorSigned>;

    /// Compares for not equal to a vector.
    #[instruction(name = "vmsne.vv", opcode = 0b011001_000, properties(MASK_RESULT))]
    pub type VmsneVv = Row<VectorVector>;

    /// Compares for not equal to a scalar.
    #[instruction(name = "vmsne.vx", opcode = 0b011001_100, properties(MASK_RESULT))]
    pub type VmsneVx = Row<VectorScalar>;

    /// Compares for not equal to a constant.
    #[instruction(name = "vmsne.vi", opcode = 0b011001_011, properties(MASK_RESULT))]
    pub type VmsneVi = Row<VectorSigned>;

    /// Compares for less than a vector, without sign.
    #[instruction(name = "vmsltu.vv", opcode = 0b011010_000, properties(MASK_RESULT))]
    #[instruction(alias("vmsgtu.vv {vd}, {vs1}, {vs2}{?, {vm}}", parse_only))]
    pub type VmsltuVv = Row<VectorVector>;

    /// Compares for less than a scalar, without sign.
    #[instruction(name = "vmsltu.vx", opcode = 0b011010_100, properties(MASK_RESULT))]
    pub type VmsltuVx = Row<VectorScalar>;

    /// Compares for less than a vector, with sign.
    #[instruction(name = "vmslt.vv", opcode = 0b011011_000, properties(MASK_RESULT))]
    #[instruction(alias("vmsgt.vv {vd}, {vs1}, {vs2}{?, {vm}}", parse_only))]
    pub type VmsltVv = Row<VectorVector>;

    /// Compares for less than a scalar, with sign.
    #[instruction(name = "vmslt.vx", opcode = 0b011011_100, properties(MASK_RESULT))]
    pub type VmsltVx = Row<VectorScalar>;

    /// Compares for at most a vector, without sign.
    #[instruction(name = "vmsleu.vv", opcode = 0b011100_000, properties(MASK_RESULT))]
    #[instruction(alias("vmsgeu.vv {vd}, {vs1}, {vs2}{?, {vm}}", parse_only))]
    pub type VmsleuVv = Row<VectorVector>;

    /// Compares for at most a scalar, without sign.
    #[instruction(name = "vmsleu.vx", opcode = 0b011100_100, properties(MASK_RESULT))]
    pub type VmsleuVx = Row<VectorScalar>;

    /// Compares for at most a constant, without sign.
    #[instruction(name = "vmsleu.vi", opcode = 0b011100_011, properties(MASK_RESULT))]
    pub type VmsleuVi = Row<VectorSigned>;

    /// Compares for at most a vector, with sign.
    #[instruction(name = "vmsle.vv", opcode = 0b011101_000, properties(MASK_RESULT))]
    #[instruction(alias("vmsge.vv {vd}, {vs1}, {vs2}{?, {vm}}", parse_only))]
    pub type VmsleVv = Row<VectorVector>;

    /// Compares for at most a scalar, with sign.
    #[instruction(name = "vmsle.vx", opcode = 0b011101_100, properties(MASK_RESULT))]
    pub type VmsleVx = Row<VectorScalar>;

    /// Compares for at most a constant, with sign.
    #[instruction(name = "vmsle.vi", opcode = 0b011101_011, properties(MASK_RESULT))]
    pub type VmsleVi = Row<VectorSigned>;

    /// Compares for greater than a scalar, without sign.
    #[instruction(name = "vmsgtu.vx", opcode = 0b011110_100, properties(MASK_RESULT))]
    pub type VmsgtuVx = Row<VectorScalar>;

    /// Compares for greater than a constant, without sign.
    #[instruction(name = "vmsgtu.vi", opcode = 0b011110_011, properties(MASK_RESULT))]
    pub type VmsgtuVi = Row<VectorSigned>;

    /// Compares for greater than a scalar, with sign.
    #[instruction(name = "vmsgt.vx", opcode = 0b011111_100, properties(MASK_RESULT))]
    pub type VmsgtVx = Row<VectorScalar>;

    /// Compares for greater than a constant, with sign.
    #[instruction(name = "vmsgt.vi", opcode = 0b011111_011, properties(MASK_RESULT))]
    pub type VmsgtVi = Row<VectorSigned>;

    /// The minimum with a vector, without sign.
    #[instruction(name = "vminu.vv", opcode = 0b000100_000)]
    pub type VminuVv = Row<VectorVector>;

    /// The minimum with a scalar, without sign.
    #[instruction(name = "vminu.vx", opcode = 0b000100_100)]
    pub type VminuVx = Row<VectorScalar>;

    /// The minimum with a vector, with sign.
    #[instruction(name = "vmin.vv", opcode = 0b000101_000)]
    pub type VminVv = Row<VectorVector>;

    /// The minimum with a scalar, with sign.
    #[instruction(name = "vmin.vx", opcode = 0b000101_100)]
    pub type VminVx = Row<VectorScalar>;

    /// The maximum with a vector, without sign.
    #[instruction(name = "vmaxu.vv", opcode = 0b000110_000)]
    pub type VmaxuVv = Row<VectorVector>;

    /// The maximum with a scalar, without sign.
    #[instruction(name = "vmaxu.vx", opcode = 0b000110_100)]
    pub type VmaxuVx = Row<VectorScalar>;

    /// The maximum with a vector, with sign.
    #[instruction(name = "vmax.vv", opcode = 0b000111_000)]
    pub type VmaxVv = Row<VectorVector>;

    /// The maximum with a scalar, with sign.
    #[instruction(name = "vmax.vx", opcode = 0b000111_100)]
    pub type VmaxVx = Row<VectorScalar>;

    /// Multiplies by a vector, and keeps the low halves.
    #[instruction(name = "vmul.vv", opcode = 0b100101_010)]
    pub type VmulVv = Row<VectorVector>;

    /// Multiplies by a scalar, and keeps the low halves.
    #[instruction(name = "vmul.vx", opcode = 0b100101_110)]
    pub type VmulVx = Row<VectorScalar>;

    /// Multiplies by a vector with sign, and keeps the high halves.
    #[instruction(name = "vmulh.vv", opcode = 0b100111_010, properties(HIGH_PRODUCT))]
    pub type VmulhVv = Row<VectorVector>;

    /// Multiplies by a scalar with sign, and keeps the high halves.
    #[instruction(name = "vmulh.vx", opcode = 0b100111_110, properties(HIGH_PRODUCT))]
    pub type VmulhVx = Row<VectorScalar>;

    /// Multiplies by a vector without sign, and keeps the high halves.
    #[instruction(name = "vmulhu.vv", opcode = 0b100100_010, properties(HIGH_PRODUCT))]
    pub type VmulhuVv = Row<VectorVector>;

    /// Multiplies by a scalar without sign, and keeps the high halves.
    #[instruction(name = "vmulhu.vx", opcode = 0b100100_110, properties(HIGH_PRODUCT))]
    pub type VmulhuVx = Row<VectorScalar>;

    /// Multiplies signed elements by a vector without sign, and keeps the high halves.
    #[instruction(name = "vmulhsu.vv", opcode = 0b100110_010, properties(HIGH_PRODUCT))]
    pub type VmulhsuVv = Row<VectorVector>;

    /// Multiplies signed elements by a scalar without sign, and keeps the high halves.
    #[instruction(name = "vmulhsu.vx", opcode = 0b100110_110, properties(HIGH_PRODUCT))]
    pub type VmulhsuVx = Row<VectorScalar>;

    /// Divides by a vector, without sign.
    #[instruction(name = "vdivu.vv", opcode = 0b100000_010)]
    pub type VdivuVv = Row<VectorVector>;

    /// Divides by a scalar, without sign.
    #[instruction(name = "vdivu.vx", opcode = 0b100000_110)]
    pub type VdivuVx = Row<VectorScalar>;

    /// Divides by a vector, with sign.
    #[instruction(name = "vdiv.vv", opcode = 0b100001_010)]
    pub type VdivVv = Row<VectorVector>;

    /// Divides by a scalar, with sign.
    #[instruction(name = "vdiv.vx", opcode = 0b100001_110)]
    pub type VdivVx = Row<VectorScalar>;

    /// The remainders of dividing by a vector, without sign.
    #[instruction(name = "vremu.vv", opcode = 0b100010_010)]
    pub type VremuVv = Row<VectorVector>;

    /// The remainders of dividing by a scalar, without sign.
    #[instruction(name = "vremu.vx", opcode = 0b100010_110)]
    pub type VremuVx = Row<VectorScalar>;

    /// The remainders of dividing by a vector, with sign.
    #[instruction(name = "vrem.vv", opcode = 0b100011_010)]
    pub type VremVv = Row<VectorVector>;

    /// The remainders of dividing by a scalar, with sign.
    #[instruction(name = "vrem.vx", opcode = 0b100011_110)]
    pub type VremVx = Row<VectorScalar>;

    /// Multiplies by a vector with sign, into wide elements.
    #[instruction(name = "vwmul.vv", opcode = 0b111011_010, properties(WIDE_RESULT))]
    pub type VwmulVv = Row<VectorVector>;

    /// Multiplies by a scalar with sign, into wide elements.
    #[instruction(name = "vwmul.vx", opcode = 0b111011_110, properties(WIDE_RESULT))]
    pub type VwmulVx = Row<VectorScalar>;

    /// Multiplies by a vector without sign, into wide elements.
    #[instruction(name = "vwmulu.vv", opcode = 0b111000_010, properties(WIDE_RESULT))]
    pub type VwmuluVv = Row<VectorVector>;

    /// Multiplies by a scalar without sign, into wide elements.
    #[instruction(name = "vwmulu.vx", opcode = 0b111000_110, properties(WIDE_RESULT))]
    pub type VwmuluVx = Row<VectorScalar>;

    /// Multiplies signed elements by a vector without sign, into wide elements.
    #[instruction(name = "vwmulsu.vv", opcode = 0b111010_010, properties(WIDE_RESULT))]
    pub type VwmulsuVv = Row<VectorVector>;

    /// Multiplies signed elements by a scalar without sign, into wide elements.
    #[instruction(name = "vwmulsu.vx", opcode = 0b111010_110, properties(WIDE_RESULT))]
    pub type VwmulsuVx = Row<VectorScalar>;

    /// Adds the product with a vector to the result.
    #[instruction(name = "vmacc.vv", opcode = 0b101101_010)]
    pub type VmaccVv = Row<MultiplyAddVector>;

    /// Adds the product with a scalar to the result.
    #[instruction(name = "vmacc.vx", opcode = 0b101101_110)]
    pub type VmaccVx = Row<MultiplyAddScalar>;

    /// Subtracts the product with a vector from the result.
    #[instruction(name = "vnmsac.vv", opcode = 0b101111_010)]
    pub type VnmsacVv = Row<MultiplyAddVector>;

    /// Subtracts the product with a scalar from the result.
    #[instruction(name = "vnmsac.vx", opcode = 0b101111_110)]
    pub type VnmsacVx = Row<MultiplyAddScalar>;

    /// Multiplies the result by a vector, and adds that to `vs2`.
    #[instruction(name = "vmadd.vv", opcode = 0b101001_010)]
    pub type VmaddVv = Row<MultiplyAddVector>;

    /// Multiplies the result by a scalar, and adds that to `vs2`.
    #[instruction(name = "vmadd.vx", opcode = 0b101001_110)]
    pub type VmaddVx = Row<MultiplyAddScalar>;

    /// Multiplies the result by a vector, and subtracts that from `vs2`.
    #[instruction(name = "vnmsub.vv", opcode = 0b101011_010)]
    pub type VnmsubVv = Row<MultiplyAddVector>;

    /// Multiplies the result by a scalar, and subtracts that from `vs2`.
    #[instruction(name = "vnmsub.vx", opcode = 0b101011_110)]
    pub type VnmsubVx = Row<MultiplyAddScalar>;

    /// Adds the unsigned product with a vector to a wide result.
    #[instruction(name = "vwmaccu.vv", opcode = 0b111100_010, properties(WIDE_RESULT))]
    pub type VwmaccuVv = Row<MultiplyAddVector>;

    /// Adds the unsigned product with a scalar to a wide result.
    #[instruction(name = "vwmaccu.vx", opcode = 0b111100_110, properties(WIDE_RESULT))]
    pub type VwmaccuVx = Row<MultiplyAddScalar>;

    /// Adds the signed product with a vector to a wide result.
    #[instruction(name = "vwmacc.vv", opcode = 0b111101_010, properties(WIDE_RESULT))]
    pub type VwmaccVv = Row<MultiplyAddVector>;

    /// Adds the signed product with a scalar to a wide result.
    #[instruction(name = "vwmacc.vx", opcode = 0b111101_110, properties(WIDE_RESULT))]
    pub type VwmaccVx = Row<MultiplyAddScalar>;

    /// Adds the product of a vector with sign and unsigned elements to a wide result.
    #[instruction(name = "vwmaccsu.vv", opcode = 0b111111_010, properties(WIDE_RESULT))]
    pub type VwmaccsuVv = Row<MultiplyAddVector>;

    /// Adds the product of a scalar with sign and unsigned elements to a wide result.
    #[instruction(name = "vwmaccsu.vx", opcode = 0b111111_110, properties(WIDE_RESULT))]
    pub type VwmaccsuVx = Row<MultiplyAddScalar>;

    /// Adds the product of a scalar without sign and signed elements to a wide result.
    #[instruction(name = "vwmaccus.vx", opcode = 0b111110_110, properties(WIDE_RESULT))]
    pub type VwmaccusVx = Row<MultiplyAddScalar>;

    /// Takes a vector where `v0` is set, and else `vs2`.
    #[instruction(name = "vmerge.vvm", opcode = 0b010111_000)]
    pub type VmergeVvm = Row<CarryVector>;

    /// Takes a scalar where `v0` is set, and else `vs2`.
    #[instruction(name = "vmerge.vxm", opcode = 0b010111_100)]
    pub type VmergeVxm = Row<CarryScalar>;

    /// Takes a constant where `v0` is set, and else `vs2`.
    #[instruction(name = "vmerge.vim", opcode = 0b010111_011)]
    pub type VmergeVim = Row<CarrySigned>;

    /// Copies a vector.
    #[instruction(name = "vmv.v.v", opcode = 0b010111_000)]
    pub type VmvVV = Row<VectorMove>;

    /// Copies a scalar to every element.
    #[instruction(name = "vmv.v.x", opcode = 0b010111_100)]
    pub type VmvVX = Row<SplatScalar>;

    /// Copies a constant to every element.
    #[instruction(name = "vmv.v.i", opcode = 0b010111_011)]
    pub type VmvVI = Row<SplatSigned>;

    /// Adds a vector without sign, and saturates.
    #[instruction(name = "vsaddu.vv", opcode = 0b100000_000, properties(SATURATES))]
    pub type VsadduVv = Row<VectorVector>;

    /// Adds a scalar without sign, and saturates.
    #[instruction(name = "vsaddu.vx", opcode = 0b100000_100, properties(SATURATES))]
    pub type VsadduVx = Row<VectorScalar>;

    /// Adds a constant without sign, and saturates.
    #[instruction(name = "vsaddu.vi", opcode = 0b100000_011, properties(SATURATES))]
    pub type VsadduVi = Row<VectorSigned>;

    /// Adds a vector with sign, and saturates.
    #[instruction(name = "vsadd.vv", opcode = 0b100001_000, properties(SATURATES))]
    pub type VsaddVv = Row<VectorVector>;

    /// Adds a scalar with sign, and saturates.
    #[instruction(name = "vsadd.vx", opcode = 0b100001_100, properties(SATURATES))]
    pub type VsaddVx = Row<VectorScalar>;

    /// Adds a constant with sign, and saturates.
    #[instruction(name = "vsadd.vi", opcode = 0b100001_011, properties(SATURATES))]
    pub type VsaddVi = Row<VectorSigned>;

    /// Subtracts a vector without sign, and saturates.
    #[instruction(name = "vssubu.vv", opcode = 0b100010_000, properties(SATURATES))]
    pub type VssubuVv = Row<VectorVector>;

    /// Subtracts a scalar without sign, and saturates.
    #[instruction(name = "vssubu.vx", opcode = 0b100010_100, properties(SATURATES))]
    pub type VssubuVx = Row<VectorScalar>;

    /// Subtracts a vector with sign, and saturates.
    #[instruction(name = "vssub.vv", opcode = 0b100011_000, properties(SATURATES))]
    pub type VssubVv = Row<VectorVector>;

    /// Subtracts a scalar with sign, and saturates.
    #[instruction(name = "vssub.vx", opcode = 0b100011_100, properties(SATURATES))]
    pub type VssubVx = Row<VectorScalar>;

    /// Adds a vector without sign, and halves.
    #[instruction(name = "vaaddu.vv", opcode = 0b001000_010, properties(ROUNDS_FIXED_POINT))]
    pub type VaadduVv = Row<VectorVector>;

    /// Adds a scalar without sign, and halves.
    #[instruction(name = "vaaddu.vx", opcode = 0b001000_110, properties(ROUNDS_FIXED_POINT))]
    pub type VaadduVx = Row<VectorScalar>;

    /// Adds a vector with sign, and halves.
    #[instruction(name = "vaadd.vv", opcode = 0b001001_010, properties(ROUNDS_FIXED_POINT))]
    pub type VaaddVv = Row<VectorVector>;

    /// Adds a scalar with sign, and halves.
    #[instruction(name = "vaadd.vx", opcode = 0b001001_110, properties(ROUNDS_FIXED_POINT))]
    pub type VaaddVx = Row<VectorScalar>;

    /// Subtracts a vector without sign, and halves.
    #[instruction(name = "vasubu.vv", opcode = 0b001010_010, properties(ROUNDS_FIXED_POINT))]
    pub type VasubuVv = Row<VectorVector>;

    /// Subtracts a scalar without sign, and halves.
    #[instruction(name = "vasubu.vx", opcode = 0b001010_110, properties(ROUNDS_FIXED_POINT))]
    pub type VasubuVx = Row<VectorScalar>;

    /// Subtracts a vector with sign, and halves.
    #[instruction(name = "vasub.vv", opcode = 0b001011_010, properties(ROUNDS_FIXED_POINT))]
    pub type VasubVv = Row<VectorVector>;

    /// Subtracts a scalar with sign, and halves.
    #[instruction(name = "vasub.vx", opcode = 0b001011_110, properties(ROUNDS_FIXED_POINT))]
    pub type VasubVx = Row<VectorScalar>;

    /// Multiplies fractions by a vector, rounds and saturates.
    #[instruction(name = "vsmul.vv", opcode = 0b100111_000, properties(ROUNDS_FIXED_POINT, SATURATES, HIGH_PRODUCT))]
    pub type VsmulVv = Row<VectorVector>;

    /// Multiplies fractions by a scalar, rounds and saturates.
    #[instruction(name = "vsmul.vx", opcode = 0b100111_100, properties(ROUNDS_FIXED_POINT, SATURATES, HIGH_PRODUCT))]
    pub type VsmulVx = Row<VectorScalar>;

    /// Shifts right by a vector, bringing in zeros, and rounds.
    #[instruction(name = "vssrl.vv", opcode = 0b101010_000, properties(ROUNDS_FIXED_POINT))]
    pub type VssrlVv = Row<VectorVector>;

    /// Shifts right by a scalar, bringing in zeros, and rounds.
    #[instruction(name = "vssrl.vx", opcode = 0b101010_100, properties(ROUNDS_FIXED_POINT))]
    pub type VssrlVx = Row<VectorScalar>;

    /// Shifts right by a constant, bringing in zeros, and rounds.
    #[instruction(name = "vssrl.vi", opcode = 0b101010_011, properties(ROUNDS_FIXED_POINT))]
    pub type VssrlVi = Row<VectorUnsigned>;

    /// Shifts right by a vector, copying the sign, and rounds.
    #[instruction(name = "vssra.vv", opcode = 0b101011_000, properties(ROUNDS_FIXED_POINT))]
    pub type VssraVv = Row<VectorVector>;

    /// Shifts right by a scalar, copying the sign, and rounds.
    #[instruction(name = "vssra.vx", opcode = 0b101011_100, properties(ROUNDS_FIXED_POINT))]
    pub type VssraVx = Row<VectorScalar>;

    /// Shifts right by a constant, copying the sign, and rounds.
    #[instruction(name = "vssra.vi", opcode = 0b101011_011, properties(ROUNDS_FIXED_POINT))]
    pub type VssraVi = Row<VectorUnsigned>;

    /// Shifts unsigned wide elements right by a vector, rounds, and saturates to narrow ones.
    #[instruction(name = "vnclipu.wv", opcode = 0b101110_000, properties(ROUNDS_FIXED_POINT, SATURATES, WIDE_VS2))]
    pub type VnclipuWv = Row<VectorVector>;

    /// Shifts unsigned wide elements right by a scalar, rounds, and saturates to narrow ones.
    #[instruction(name = "vnclipu.wx", opcode = 0b101110_100, properties(ROUNDS_FIXED_POINT, SATURATES, WIDE_VS2))]
    pub type VnclipuWx = Row<VectorScalar>;

    /// Shifts unsigned wide elements right by a constant, rounds, and saturates to narrow ones.
    #[instruction(name = "vnclipu.wi", opcode = 0b101110_011, properties(ROUNDS_FIXED_POINT, SATURATES, WIDE_VS2))]
    pub type VnclipuWi = Row<VectorUnsigned>;

    /// Shifts signed wide elements right by a vector, rounds, and saturates to narrow ones.
    #[instruction(name = "vnclip.wv", opcode = 0b101111_000, properties(ROUNDS_FIXED_POINT, SATURATES, WIDE_VS2))]
    pub type VnclipWv = Row<VectorVector>;

    /// Shifts signed wide elements right by a scalar, rounds, and saturates to narrow ones.
    #[instruction(name = "vnclip.wx", opcode = 0b101111_100, properties(ROUNDS_FIXED_POINT, SATURATES, WIDE_VS2))]
    pub type VnclipWx = Row<VectorScalar>;

    /// Shifts signed wide elements right by a constant, rounds, and saturates to narrow ones.
    #[instruction(name = "vnclip.wi", opcode = 0b101111_011, properties(ROUNDS_FIXED_POINT, SATURATES, WIDE_VS2))]
    pub type VnclipWi = Row<VectorUnsigned>;

    /// The sum of all elements.
    #[instruction(name = "vredsum.vs", opcode = 0b000000_010, properties(REDUCTION))]
    pub type VredsumVs = Row<VectorVector>;

    /// The and of all elements.
    #[instruction(name = "vredand.vs", opcode = 0b000001_010, properties(REDUCTION))]
    pub type VredandVs = Row<VectorVector>;

    /// The or of all elements.
    #[instruction(name = "vredor.vs", opcode = 0b000010_010, properties(REDUCTION))]
    pub type VredorVs = Row<VectorVector>;

    /// The exclusive or of all elements.
    #[instruction(name = "vredxor.vs", opcode = 0b000011_010, properties(REDUCTION))]
    pub type VredxorVs = Row<VectorVector>;

    /// The least element, without sign.
    #[instruction(name = "vredminu.vs", opcode = 0b000100_010, properties(REDUCTION))]
    pub type VredminuVs = Row<VectorVector>;

    /// The least element, with sign.
    #[instruction(name = "vredmin.vs", opcode = 0b000101_010, properties(REDUCTION))]
    pub type VredminVs = Row<VectorVector>;

    /// The greatest element, without sign.
    #[instruction(name = "vredmaxu.vs", opcode = 0b000110_010, properties(REDUCTION))]
    pub type VredmaxuVs = Row<VectorVector>;

    /// The greatest element, with sign.
    #[instruction(name = "vredmax.vs", opcode = 0b000111_010, properties(REDUCTION))]
    pub type VredmaxVs = Row<VectorVector>;

    /// The wide sum of all elements, without sign.
    #[instruction(name = "vwredsumu.vs", opcode = 0b110000_000, properties(REDUCTION, WIDE_RESULT))]
    pub type VwredsumuVs = Row<VectorVector>;

    /// The wide sum of all elements, with sign.
    #[instruction(name = "vwredsum.vs", opcode = 0b110001_000, properties(REDUCTION, WIDE_RESULT))]
    pub type VwredsumVs = Row<VectorVector>;
}
