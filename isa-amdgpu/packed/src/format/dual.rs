//! VOPD: the layout of two operations, X and Y, in one word.
//!
//! An instruction is named after its X half. The Y half's operation is an operand, and there is a form for each shape
//! that its operands can have.

use core::fmt::Debug;

use isa_core::{Choices, Context, OperandType, Predicate, Value};

use crate::operand::dual::{operations_of_shape, read_operation};
use crate::rules::dual::{banks, destinations};
use crate::table::dual::DualOp;
use base::feature::{VOPD, WAVE32};
use base::operand::takes::{INLINE, LITERAL, SCALAR, VGPR};
use base::operand::{B32, DataType, F32, PkBF16, PkF16, SSrc, Src, VReg, Void};
use base::property::VECTOR;
use base::reg::{EXEC, MODE, VCC_LO};
use base::rules::constant_bus;
use base::{Amdgpu, Format, VGPRS};

/// A marker for the operands of one half. Those that it lacks are [`Void`].
pub trait Shape: Copy + Debug + Eq + 'static {
    /// Tells it from the other shapes.
    const ID: u8;
    /// Whether it reads `vcc_lo`.
    const READS_VCC: bool;
    /// The first source.
    type First: DataType;
    /// The second source, a vector register.
    type Second: DataType;
    /// The result's old value.
    type Kept: DataType;
    /// A literal between the sources.
    type Factor: DataType;
    /// A literal after the sources.
    type Addend: DataType;
}

macro_rules! shapes {
    ($($(#[$meta:meta])* $name:ident: $first:ty, $second:ty, $kept:ty, $factor:ty, $addend:ty, $vcc:literal;)*) => {
        enum Id { $($name),* }

        $(
            $(#[$meta])*
            #[derive(Clone, Copy, Debug, PartialEq, Eq)]
            pub struct $name;

            impl Shape for $name {
                const ID: u8 = Id::$name as u8;
                const READS_VCC: bool = $vcc;
                type First = $first;
                type Second = $second;
                type Kept = $kept;
                type Factor = $factor;
                type Addend = $addend;
            }
        )*
    };
}

shapes! {
    /// Two floats.
    Floats:        F32,    B32,  Void, Void, Void, false;
    /// Two integers.
    Integers:      B32,    B32,  Void, Void, Void, false;
    /// One source.
    Move:          B32,    Void, Void, Void, Void, false;
    /// Two sources, and `vcc_lo`.
    Select:        B32,    B32,  Void, Void, Void, true;
    /// Two floats, and the result's old value.
    Accumulate:    F32,    B32,  B32,  Void, Void, false;
    /// Two floats, and a literal that is added.
    LiteralAddend: F32,    B32,  Void, Void, F32,  false;
    /// A float, a literal that it is multiplied by, and a float that is added.
    LiteralFactor: F32,    B32,  Void, F32,  Void, false;
    /// Two pairs of half-precision floats, and the result's old value.
    DotF16:        PkF16,  B32,  B32,  Void, Void, false;
    /// Two pairs of bfloat16, and the result's old value.
    DotBF16:       PkBF16, B32,  B32,  Void, Void, false;
}

type Source<T> = Src<T, { VGPR | SCALAR | INLINE | LITERAL }>;
type Literal<T> = SSrc<T, LITERAL>;

struct Operations<Y>(Y);

impl<Y: Shape> Operations<Y> {
    const CHOICES: &'static Choices<8> = &operations_of_shape(Y::ID);
    const CLASS: OperandType = <DualOp as isa_core::Operand>::TYPE.with_choices(Self::CHOICES.as_slice());
}

/// The low bit of the second result is the opposite of the first's.
const fn opposite_parity(context: &Context<'_>) -> Value {
    match (context.get("vdst_x").reg(), context.get("vdst_y").reg()) {
        (Some(x), Some(y)) => VGPRS.reg(y.index() & !1 | !x.index() & 1).value(),
        _ => context.get("vdst_y"),
    }
}

#[derive(Format, Clone, Copy)]
#[format(isa = Amdgpu, suffixes("", "_e32"), requires = VOPD & WAVE32, rules(destinations, banks, constant_bus))]
#[format(reads(EXEC, Predicate::constant(X::READS_VCC || Y::READS_VCC) => VCC_LO), properties(VECTOR))]
#[format(reads(Predicate::constant(X::First::DATA.is_float() || Y::First::DATA.is_float()) => MODE))]
#[format(syntax = "{vdst_x}, {src0_x}{?, {factor_x}}{?, {src1_x}}{?, {addend_x}} :: \
    {op_y} {vdst_y}, {src0_y}{?, {factor_y}}{?, {src1_y}}{?, {addend_y}}")]
#[format(encoding(
    110010 opcode[3:0] op_y[4:0] src1_x[7:0] src0_x[8:0];
    vdst_x[7:0] vdst_y[7:1] src1_y[7:0] src0_y[8:0]
))]
#[format(mir(
    vdst_x, vdst_y, src0_x, factor_x, src1_x, addend_x, kept_x, src0_y, factor_y, src1_y, addend_y, kept_y,
    suffix = "_X_*", hook = read_operation
))]
struct Vopd<X: Shape, Y: Shape> {
    #[operand(class = Operations::<Y>::CLASS)]
    op_y: DualOp,
    #[operand(def)]
    vdst_x: VReg,
    #[operand(def, restore = opposite_parity)]
    vdst_y: VReg,
    src0_x: Source<X::First>,
    #[operand(implied)]
    factor_x: Literal<X::Factor>,
    src1_x: VReg<X::Second>,
    #[operand(implied)]
    addend_x: Literal<X::Addend>,
    #[operand(tied = vdst_x)]
    kept_x: VReg<X::Kept>,
    src0_y: Source<Y::First>,
    #[operand(implied)]
    factor_y: Literal<Y::Factor>,
    src1_y: VReg<Y::Second>,
    #[operand(implied)]
    addend_y: Literal<Y::Addend>,
    #[operand(tied = vdst_y)]
    kept_y: VReg<Y::Kept>,
}

/// Two operations that issue together, in wave32. `X` is the shape of the first.
///
/// A move has [`VReg::OFF`] for its second source. A float given for `src0_y` is single-precision, so give the bits of
/// a dot product's constant as an integer.
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Amdgpu, into)]
#[format(forms(
    Vopd<X, Floats>, Vopd<X, Move>, Vopd<X, Select>, Vopd<X, Integers>, Vopd<X, Accumulate>, Vopd<X, LiteralAddend>,
    Vopd<X, LiteralFactor>, Vopd<X, DotF16>, Vopd<X, DotBF16>
))]
#[non_exhaustive]
pub struct Dual<X: Shape> {
    /// The result of X.
    pub vdst_x: VReg,
    /// The first source of X.
    pub src0_x: Src<X::First>,
    /// The second source of X.
    pub src1_x: VReg,
    /// The operation of Y.
    pub op_y: DualOp,
    /// The result of Y.
    pub vdst_y: VReg,
    /// The first source of Y.
    pub src0_y: Src<F32>,
    /// The second source of Y.
    pub src1_y: VReg,
    /// The literal of `v_dual_fmamk_f32` as X.
    #[operand(default)]
    pub factor_x: SSrc<F32>,
    /// The literal of `v_dual_fmaak_f32` as X.
    #[operand(default)]
    pub addend_x: SSrc<F32>,
    /// The literal of `v_dual_fmamk_f32` as Y.
    #[operand(default)]
    pub factor_y: SSrc<F32>,
    /// The literal of `v_dual_fmaak_f32` as Y.
    #[operand(default)]
    pub addend_y: SSrc<F32>,
}
