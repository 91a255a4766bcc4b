//! The formats of interpolation from the data share.

use isa_core::{Choice, Operand, OperandType, Predicate};

use crate::operand::attribute::{ATTRIBUTE, Channel, Parameter};
use base::feature::{GCN3_ENCODING, GFX8_UP, GFX9, GFX10, GFX11_UP, LDSBANKCOUNT16};
use base::operand::takes::{FLOAT_MARKS, SOURCE_CODES, VGPR};
use base::operand::vector::modifier::Omod;
use base::operand::{ABS, B32, Data, DataType, F32, NEG, Src, VReg, Void};
use base::property::{ADDRESSED_BY_M0, VECTOR};
use base::reg::{EXEC, M0, MODE};
use base::{Amdgpu, Format};
use packed::format::convert::op_sel_from_marks;
use packed::operand::per_operand::{PerOperand, list};

type Marked<T = F32> = VReg<T, { VGPR | SOURCE_CODES | FLOAT_MARKS }>;
/// A vector register, which may be negated or made absolute.
type Source = Src<F32, { VGPR | FLOAT_MARKS }>;

const fn source_class(is_parameter: bool, register: &OperandType) -> OperandType {
    if is_parameter { *Parameter::TYPE } else { *register }
}

/// The result's old value, if the instruction `ADDS` to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Kept<const ADDS: bool>;

impl<const ADDS: bool> DataType for Kept<ADDS> {
    const DATA: Data = if ADDS { B32::DATA } else { Void::DATA };
}

/// With `MOVE`, the source is a [`Parameter`].
#[derive(Format, Clone, Copy)]
#[format(isa = Amdgpu, name = "e32", suffixes("_e32", ""), requires = !GFX11_UP, reads(MODE, M0, EXEC))]
#[format(syntax = "{vdst}, {src0}, {attr}", properties(VECTOR, ADDRESSED_BY_M0))]
#[format(encoding(110101 vdst[7:0] opcode[1:0] attr[5:0] channel[1:0] src0[7:0], when = GCN3_ENCODING))]
#[format(encoding(110010 vdst[7:0] opcode[1:0] attr[5:0] channel[1:0] src0[7:0], when = !GCN3_ENCODING))]
#[format(mir(vdst, kept, src0, attr, channel))]
#[format(mir(vdst, src0, attr, channel, suffix = "_16bank", early_clobber, when = LDSBANKCOUNT16))]
struct Vintrp<const ADDS: bool, const MOVE: bool> {
    #[operand(def)]
    vdst: VReg,
    #[operand(tied = vdst)]
    kept: VReg<Kept<ADDS>>,
    #[operand(class = source_class(MOVE, <VReg<F32>>::TYPE))]
    src0: Src<F32>,
    #[operand(class = ATTRIBUTE)]
    attr: u8,
    #[operand(implied)]
    channel: Channel,
}

#[derive(Format, Clone, Copy)]
#[format(isa = Amdgpu, name = "e64", suffixes("_e64", ""), requires = GFX8_UP & !GFX11_UP, reads(MODE, M0, EXEC))]
#[format(syntax = "{vdst}, {src0}, {attr}{? {clamp}}{? {omod}}", properties(VECTOR, ADDRESSED_BY_M0))]
#[format(encoding(
    110100 opcode[9:0] clamp 0000 0 src0.ABS 0 vdst[7:0];
    0 src0.NEG 0 omod[1:0] 000000000 src0[8:0] 0 channel[1:0] attr[5:0], when = GCN3_ENCODING, opcode_offset = 0x270
))]
#[format(encoding(
    110101 opcode[9:0] clamp 0000 0 src0.ABS 0 vdst[7:0];
    0 src0.NEG 0 omod[1:0] 000000000 src0[8:0] 0 channel[1:0] attr[5:0], when = GFX10, opcode_offset = 0x200
))]
#[format(mir(vdst, only(!MOVE => marks(src0)), src0, attr, channel, clamp, omod, suffix = "_e64"))]
struct Vop3<const MOVE: bool> {
    #[operand(def)]
    vdst: VReg,
    #[operand(class = source_class(MOVE, <Marked>::TYPE))]
    src0: Src<F32>,
    #[operand(class = ATTRIBUTE)]
    attr: u8,
    #[operand(implied)]
    channel: Channel,
    #[operand(default)]
    clamp: bool,
    #[operand(default)]
    omod: Omod,
}

/// A step of single-precision interpolation. The second `ADDS` to its result.
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Amdgpu, into, forms(Vintrp<ADDS, false>, Vop3<false>))]
#[non_exhaustive]
pub struct Interpolate<const ADDS: bool> {
    /// The result.
    pub vdst: VReg,
    /// The barycentric coordinate.
    pub src0: Source,
    /// Which attribute: 0 to 32.
    pub attr: u8,
    /// Which of its components.
    pub channel: Channel,
    /// Clamps the result to 0 to 1.
    #[operand(default)]
    pub clamp: bool,
    /// Scales the result.
    #[operand(default)]
    pub omod: Omod,
}

/// A copy of one parameter of an attribute.
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Amdgpu, into, forms(Vintrp<false, true>, Vop3<true>))]
#[non_exhaustive]
pub struct MoveParameter {
    /// The result.
    pub vdst: VReg,
    /// Which parameter.
    pub src0: Parameter,
    /// Which attribute: 0 to 32.
    pub attr: u8,
    /// Which of its components.
    pub channel: Channel,
    /// Clamps the result to 0 to 1.
    #[operand(default)]
    pub clamp: bool,
    /// Scales the result.
    #[operand(default)]
    pub omod: Omod,
}

/// The second bit would be the attribute's, which has `high` for that.
const SELECTS: OperandType = list(
    4,
    &[Choice::integers(0, 1), Choice::integers(4, 5), Choice::integers(8, 9), Choice::integers(12, 13)],
    "a list of four bits, the second of them 0",
);

/// A step of half-precision interpolation. `C` is the type of a second source. The `LAST` step has no output scale.
/// With `SELECT`, it has `op_sel` on GFX9.
#[derive(Format, Clone, Copy)]
#[format(isa = Amdgpu, suffixes("", "_e64"), requires = GFX8_UP & !GFX11_UP, properties(VECTOR, ADDRESSED_BY_M0))]
#[format(reads(MODE, M0, EXEC))]
#[format(syntax = "{vdst}, {src0}, {attr}{?, {src2}}{? {high}}{? {clamp}}{? {omod}}{? op_sel:{op_sel}}")]
#[format(encoding(
    110100 opcode[9:0] clamp op_sel[3:0] src2.ABS src0.ABS 0 vdst[7:0];
    src2.NEG src0.NEG 0 omod[1:0] src2[8:0] src0[8:0] high channel[1:0] attr[5:0], when = GCN3_ENCODING
))]
#[format(encoding(
    110101 opcode[9:0] clamp op_sel[3:0] src2.ABS src0.ABS 0 vdst[7:0];
    src2.NEG src0.NEG 0 omod[1:0] src2[8:0] src0[8:0] high channel[1:0] attr[5:0], when = GFX10
))]
#[format(mir(vdst, marks(src0), src0, attr, channel, marks(src2), src2, high, clamp, omod, when = !(GFX9 & Predicate::constant(SELECT))))]
#[format(mir(
    vdst, marks(src0), src0, attr, channel, marks(src2), src2, high, clamp, op_sel,
    suffix = "_opsel", when = GFX9 & Predicate::constant(SELECT), hook = op_sel_from_marks
))]
struct Half<C: DataType, const LAST: bool, const SELECT: bool> {
    #[operand(def)]
    vdst: VReg,
    src0: Marked,
    #[operand(class = ATTRIBUTE)]
    attr: u8,
    #[operand(implied)]
    channel: Channel,
    src2: Marked<C>,
    #[operand(default)]
    high: bool,
    #[operand(default)]
    clamp: bool,
    #[operand(default, requires = Predicate::constant(!LAST))]
    omod: Omod,
    #[operand(default, class = SELECTS, requires = GFX9 & Predicate::constant(SELECT))]
    op_sel: PerOperand,
}

/// The first step of half-precision interpolation, with all its parameters in the local data share.
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Amdgpu, into, forms(Half<Void, false, false>))]
#[non_exhaustive]
pub struct InterpolateHalf {
    /// The result.
    pub vdst: VReg,
    /// The barycentric coordinate.
    pub src0: Source,
    /// Which attribute: 0 to 32.
    pub attr: u8,
    /// Which of its components.
    pub channel: Channel,
    /// Reads the high halves of the parameters.
    #[operand(default)]
    pub high: bool,
    /// Clamps the result to 0 to 1.
    #[operand(default)]
    pub clamp: bool,
    /// Scales the result.
    #[operand(default)]
    pub omod: Omod,
}

/// A step of half-precision interpolation whose addend is a register. The `LAST` step has no output scale. With
/// `SELECT`, it has `op_sel` on GFX9.
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Amdgpu, into, forms(Half<F32, LAST, SELECT>))]
#[non_exhaustive]
pub struct InterpolateHalfOnto<const LAST: bool, const SELECT: bool = false> {
    /// The result.
    pub vdst: VReg,
    /// The barycentric coordinate.
    pub src0: Source,
    /// Which attribute: 0 to 32.
    pub attr: u8,
    /// Which of its components.
    pub channel: Channel,
    /// The addend.
    pub src2: Source,
    /// Reads the high halves of the parameters.
    #[operand(default)]
    pub high: bool,
    /// Clamps the result to 0 to 1.
    #[operand(default)]
    pub clamp: bool,
    /// Scales the result.
    #[operand(default)]
    pub omod: Omod,
    /// The fourth bit writes the high half of the result.
    #[operand(default)]
    pub op_sel: PerOperand,
}
