//! The layouts of RDNA's matrix instructions. The size of a matrix in registers follows the wave size.

use core::fmt::Debug;
use core::marker::PhantomData;

use isa_core::{Choice, Choices, OperandType, Predicate, fields, includes};

use crate::operand::per_operand::{FIRST_TWO, ONLY_THIRD, PerOperand, THREE, lists_from_marks};
use base::feature::{GFX11, GFX11_UP, GFX12, WAVE32, WAVE64};
use base::operand::takes::{INLINE, NULL, SOURCE_CODES, STATUS, VGPR};
use base::operand::{B32, Data, DataType, Dwords, Number, Src, Tuple, VReg, extend_choices, operand_type};
use base::property::WAVE_MATRIX;
use base::reg::EXEC;
use base::{Amdgpu, Format};

/// A marker for the elements of the factors A and B.
pub trait Element: Copy + Debug + Eq + 'static {
    /// The size of one.
    const BITS: u8;
    /// Whether they are integers. `neg_lo` then says which factors are signed.
    const INTEGER: bool;
}

macro_rules! elements {
    ($($(#[$meta:meta])* $name:ident = $bits:literal, $integer:literal;)*) => {$(
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub struct $name;

        impl Element for $name {
            const BITS: u8 = $bits;
            const INTEGER: bool = $integer;
        }
    )*};
}

elements! {
    /// Half-precision floats or bfloat16.
    Float16 = 16, false;
    /// 8-bit floats of either kind.
    Float8 = 8, false;
    /// Bytes.
    Int8 = 8, true;
    /// 4-bit integers.
    Int4 = 4, true;
}

/// Tuples of these sizes on GFX11 in wave32 and wave64, and of `gfx12` registers in wave32 or half that in wave64.
const fn sized(number: Number, set: u32, gfx11: [u8; 2], gfx12: u8) -> Choices {
    let rows = [
        (GFX11, WAVE32, gfx11[0]),
        (GFX11, WAVE64, gfx11[1]),
        (GFX12, WAVE32, gfx12),
        (GFX12, WAVE64, gfx12.div_ceil(2)),
    ];
    let (mut list, mut at) = (Choices::new(), 0);
    while at < rows.len() {
        let (generation, wave, width) = rows[at];
        list = extend_choices(list, Data::new(number, width), set, generation.predicate().and(wave.predicate()));
        at += 1;
    }
    list
}

/// The classes of a result and an addend of `T`. GFX11 gives a 16-bit element a whole register.
struct Sums<T>(PhantomData<T>);

impl<T: DataType> Sums<T> {
    const DATA: Data = Tuple::<T, 0>::DATA;
    const GFX12_WIDTH: u8 = (T::DATA.number.bits() / 4) as u8;
    /// On GFX11, `op_sel` says which half of each register is used.
    const SELECTS: Predicate = GFX11.predicate().and(Predicate::constant(T::DATA.is_16_bit()));

    const RESULTS: &'static Choices = &sized(T::DATA.number, VGPR, [8, 4], Self::GFX12_WIDTH);
    const TIED_ADDENDS: &'static Choices = &sized(T::DATA.number, VGPR | SOURCE_CODES, [8, 4], Self::GFX12_WIDTH);
    const ADDENDS: &'static Choices = &extend_choices(*Self::TIED_ADDENDS, T::DATA, INLINE | STATUS | NULL, GFX11_UP);

    const RESULT: OperandType = operand_type(Self::DATA, VGPR, Self::RESULTS.as_slice());
    const TIED_ADDEND: OperandType = operand_type(Self::DATA, VGPR, Self::TIED_ADDENDS.as_slice());
    const ADDEND: OperandType = operand_type(Self::DATA, VGPR, Self::ADDENDS.as_slice())
        .expected("as many vector registers as the result, or an inline constant");
}

/// The classes of the factors, whose inner dimension is `K`. GFX11 repeats a factor in each 16 lanes.
struct Factors<E, const K: u8>(PhantomData<E>);

impl<E: Element, const K: u8> Factors<E, K> {
    const WIDTH: u8 = K / 16 * E::BITS / 4;
    const FLOAT8: bool = !E::INTEGER && E::BITS == 8;
    const FLOAT16: bool = E::BITS == 16;

    const DENSE_LIST: &'static Choices = &sized(Number::Int32, VGPR | SOURCE_CODES, [2 * Self::WIDTH; 2], Self::WIDTH);
    const SPARSE_LIST: &'static Choices = &sized(Number::Int32, VGPR | SOURCE_CODES, [Self::WIDTH; 2], Self::WIDTH / 2);
    const DENSE: OperandType = operand_type(Dwords::<0>::DATA, VGPR, Self::DENSE_LIST.as_slice());
    const SPARSE: OperandType = operand_type(Dwords::<0>::DATA, VGPR, Self::SPARSE_LIST.as_slice());

    const NEG_LO: OperandType = match (E::INTEGER, Self::FLOAT8) {
        (true, _) => FIRST_TWO.with_choices(SIGNS),
        (_, true) => ONLY_THIRD,
        _ => THREE,
    };
    const NEG_HI: OperandType = if Self::FLOAT8 { ONLY_THIRD } else { THREE };

    /// One register holds the positions for this many sparse factors, less one.
    const KEYS: &'static [Choice] = &[
        Choice::integers(0, if K == 64 { 0 } else { 1 }).when(WAVE32.predicate()),
        Choice::integers(0, if E::BITS == 4 { 1 } else { 3 }).when(WAVE64.predicate()),
    ];
}

const SIGNS: &[Choice] = &[Choice::unsigned(2), Choice::unsigned(3).when(GFX11.predicate())];

type Matrix = VReg<Dwords<0>>;
type Addend<T> = Src<Tuple<T, 0>, { VGPR | INLINE | STATUS }>;

/// A form whose addend is tied to the result, and one whose addend is free.
macro_rules! form {
    ($form:ident, $name:tt, addend($($addend:tt)*) $(, $more:meta)?) => {
        #[derive(Format, Clone, Copy)]
        #[format(isa = Amdgpu, name = $name, suffixes("", "_e64"), requires = GFX11_UP, reads(EXEC))]
        #[format(properties(WAVE_MATRIX))]
        #[format(syntax = "{vdst}, {src0}, {src1}, {src2}\
            {? op_sel:{op_sel}}{? op_sel_hi:{op_sel_hi}}{? neg_lo:{neg_lo}}{? neg_hi:{neg_hi}}{? {clamp}}")]
        #[format(encoding(
            11001100 0 opcode[6:0] clamp op_sel_hi[2] op_sel[2:0] neg_hi[2:0] vdst[7:0];
            neg_lo[2:0] op_sel_hi[1:0] src2[8:0] src1[8:0] src0[8:0]
        ))]
        #[format(mir(
            vdst, marks(src0), src0, marks(src1), src1, marks(src2), src2, clamp, op_sel, op_sel_hi, neg_lo, neg_hi,
            suffix = concat!("_", $name, "_w#"), when = GFX11, hook = lists_from_marks
        ))]
        $(#[$more])?
        #[format(mir(
            vdst, marks(src0), src0, marks(src1), src1, marks(src2), src2, neg_lo, neg_hi, hook = lists_from_marks,
            suffix = concat!("_w#_", $name), when = GFX12 & Predicate::constant(Factors::<E, K>::FLOAT16)
        ))]
        #[format(mir(
            vdst, src0, src1, marks(src2), src2, neg_lo, neg_hi, hook = lists_from_marks,
            suffix = concat!("_w#_", $name), when = GFX12 & Predicate::constant(Factors::<E, K>::FLOAT8)
        ))]
        #[format(mir(
            vdst, marks(src0), src0, marks(src1), src1, src2, clamp, neg_lo, hook = lists_from_marks,
            suffix = concat!("_w#_", $name), when = GFX12 & Predicate::constant(E::INTEGER)
        ))]
        struct $form<T: DataType, E: Element, const K: u8> {
            #[operand(def, early_clobber, class = Sums::<T>::RESULT)]
            vdst: Matrix,
            #[operand(class = Factors::<E, K>::DENSE)]
            src0: Factor<E>,
            #[operand(class = Factors::<E, K>::DENSE)]
            src1: Factor<E>,
            #[operand($($addend)*)]
            src2: Addend<T>,
            #[operand(default, class = THREE, requires = Sums::<T>::SELECTS)]
            op_sel: PerOperand,
            #[operand(default = PerOperand::new(0b111), class = THREE, requires = Sums::<T>::SELECTS)]
            op_sel_hi: PerOperand,
            #[operand(default, class = Factors::<E, K>::NEG_LO)]
            neg_lo: PerOperand,
            #[operand(default, class = Factors::<E, K>::NEG_HI, requires = GFX11 | Predicate::constant(!E::INTEGER))]
            neg_hi: PerOperand,
            #[operand(default, requires = Predicate::constant(E::INTEGER))]
            clamp: bool,
        }
    };
}

type Factor<E> = VReg<Elements<E>>;

/// Any number of registers of `E`.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Elements<E>(PhantomData<E>);

impl<E: Element> DataType for Elements<E> {
    const DATA: Data = Dwords::<0>::DATA;
}

form! {
    Tied, "twoaddr", addend(tied = vdst, class = Sums::<T>::TIED_ADDEND),
    format(overrides_forms, mir(
        vdst, marks(src0), src0, marks(src1), src1, marks(src2), src2, op_sel, op_sel_hi, neg_lo, neg_hi,
        suffix = "_TIED_twoaddr_w#", when = Sums::<T>::SELECTS, hook = lists_from_marks
    ))
}
form!(Untied, "threeaddr", addend(class = Sums::<T>::ADDEND));

/// The factors of a family.
#[fields]
struct Product<E> {
    /// The factor A.
    pub src0: Factor<E>,
    /// The factor B.
    pub src1: Factor<E>,
}

/// Its last modifiers.
#[fields]
struct Signs {
    /// Negates the low halves of A and B, and all of any source C. For integers, says which factors are signed.
    #[operand(default)]
    pub neg_lo: PerOperand,
    /// Negates the high halves of A and B, and takes the absolute value of any source C.
    #[operand(default)]
    pub neg_hi: PerOperand,
    /// Saturates an integer result.
    #[operand(default)]
    pub clamp: bool,
}

/// A WMMA of 16 by `K` factors of `E`, whose 16 by 16 result is of `T`.
///
/// It has two forms with one encoding. In `"twoaddr"`, which is tried first, the addend is tied to the result; in
/// `"threeaddr"` it is not. The result is early-clobber in both.
#[includes]
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Amdgpu, into, forms(Tied<T, E, K>, Untied<T, E, K>))]
#[non_exhaustive]
pub struct Wmma<T: DataType, E: Element, const K: u8 = 16> {
    /// The result D.
    pub vdst: Matrix,
    #[operand(include)]
    factors: Product<E>,
    /// The addend C.
    pub src2: Addend<T>,
    /// On GFX11, the third bit puts 16-bit C and D in the high halves of their registers.
    #[operand(default)]
    pub op_sel: PerOperand,
    /// On GFX11, encoded for a 16-bit result.
    #[operand(default = PerOperand::new(0b111))]
    pub op_sel_hi: PerOperand,
    #[operand(include)]
    signs: Signs,
}

#[derive(Format, Clone, Copy)]
#[format(isa = Amdgpu, suffixes("", "_e64"), requires = GFX12, reads(EXEC), properties(WAVE_MATRIX))]
#[format(syntax = "{vdst}, {src0}, {src1}, {src2}\
    {? index_key:{index_key}}{? neg_lo:{neg_lo}}{? neg_hi:{neg_hi}}{? {clamp}}")]
#[format(encoding(
    11001100 0 opcode[6:0] clamp 1 0 index_key[1:0] 0 neg_hi[1:0] vdst[7:0];
    0 neg_lo[1:0] 11 src2[8:0] src1[8:0] src0[8:0]
))]
#[format(mir(
    vdst, marks(src0), src0, marks(src1), src1, addend, src2, index_key, clamp, neg_lo, neg_hi, hook = lists_from_marks,
    suffix = "_w#_twoaddr", when = Predicate::constant(!Factors::<E, K>::FLOAT8) & (WAVE64 | Predicate::constant(K != 64))
))]
#[format(mir(
    vdst, marks(src0), src0, marks(src1), src1, addend, src2, clamp, neg_lo, hook = lists_from_marks,
    suffix = "_w32_twoaddr", when = WAVE32 & Predicate::constant(K == 64)
))]
#[format(mir(vdst, src0, src1, addend, src2, index_key, suffix = "_w#_twoaddr", when = Predicate::constant(Factors::<E, K>::FLOAT8)))]
struct Sparse<T: DataType, E: Element, const K: u8> {
    #[operand(def, early_clobber, class = Sums::<T>::RESULT)]
    vdst: VReg<Tuple<T, 0>>,
    #[operand(class = Factors::<E, K>::SPARSE)]
    src0: Factor<E>,
    #[operand(class = Factors::<E, K>::DENSE)]
    src1: Factor<E>,
    src2: VReg<B32, { VGPR | SOURCE_CODES }>,
    #[operand(tied = vdst, class = Sums::<T>::RESULT)]
    addend: VReg<Tuple<T, 0>>,
    #[operand(default, class = OperandType::new(Factors::<E, K>::KEYS))]
    index_key: u8,
    #[operand(default, class = FIRST_TWO, requires = Predicate::constant(!Factors::<E, K>::FLOAT8))]
    neg_lo: PerOperand,
    #[operand(default, class = FIRST_TWO, requires = Predicate::constant(Factors::<E, K>::FLOAT16))]
    neg_hi: PerOperand,
    #[operand(default, requires = Predicate::constant(E::INTEGER))]
    clamp: bool,
}

/// A WMMA that adds to its result, and whose factor A keeps two of every four elements.
#[includes]
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Amdgpu, into, forms(Sparse<T, E, K>))]
#[non_exhaustive]
pub struct SparseWmma<T: DataType, E: Element, const K: u8 = 32> {
    /// The addend and result.
    pub vdst: VReg<Tuple<T, 0>>,
    #[operand(include)]
    factors: Product<E>,
    /// The positions of the elements of A.
    pub src2: VReg,
    /// Which set of positions in `src2` is used.
    #[operand(default)]
    pub index_key: u8,
    #[operand(include)]
    signs: Signs,
}
