//! The registers and constants that each operand takes in each encoding.
//!
//! Every type here is a static, which all the operations that have it share.

use core::marker::PhantomData;

use isa_core::{Choice, Choices, Nil, Operand, OperandType, Predicate, Value};

use super::options::*;
use super::shape::{Profile, Shape};
use base::feature::{DPP_SRC1_SGPR, GFX9, GFX9_UP, GFX10_UP, GFX11_UP, WAVE32, WAVE64};
use base::operand::takes::*;
use base::operand::{
    ABS, B16, B32, B64, BF16, Data, DataType, Dwords, F16, F32, F64, Mask, NEG, PkBF16, PkF16, PkF32, PkI16, SEXT,
    SReg, Src, Vcc, choices, extend_choices, operand_type,
};
use base::reg;

// The encodings.
pub const SHORT: u8 = 0;
pub const LONG: u8 = 1;
pub const SHORT_SDWA: u8 = 2;
pub const SHORT_DPP: u8 = 3;
pub const SHORT_DPP8: u8 = 4;
pub const LONG_DPP: u8 = 5;

// The operands. The sources are 0 to 2.
pub const VDST: usize = 3;
pub const SDST: usize = 4;
pub const OLD: usize = 5;

/// Operand `AT` of an operation in one encoding. It is [`Nil`] if the operation has no such operand.
#[derive(Clone, Copy)]
pub struct Slot<P, const ENCODING: u8, const AT: usize>(Value, PhantomData<P>);

impl<P, const ENCODING: u8, const AT: usize> Slot<P, ENCODING, AT> {
    pub const fn value(self) -> Value {
        self.0
    }
}

impl<P: Profile, const ENCODING: u8, const AT: usize> Operand for Slot<P, ENCODING, AT> {
    const TYPE: &'static OperandType = slot_type(P::SHAPE, ENCODING, AT);

    fn into_value(self) -> Value {
        self.0
    }

    fn from_value(value: Value) -> Option<Self> {
        Some(Self(value, PhantomData))
    }
}

/// One operand type with each set of marks that a source may take.
struct Marked {
    plain: OperandType,
    sext: OperandType,
    neg: OperandType,
    neg_abs: OperandType,
}

const fn marked(plain: OperandType) -> Marked {
    Marked { plain, sext: plain.marks(&[SEXT]), neg: plain.marks(&[NEG]), neg_abs: plain.marks(&[NEG, ABS]) }
}

/// What one data type takes in each kind of field.
struct Classes {
    short_vgpr: Marked,
    short_source: Marked,
    long_vgpr: Marked,
    long_source: Marked,
    sdwa_source: Marked,
    dpp_src1: Marked,
    dpp_src2: Marked,
}

/// A reference to a static with this value.
macro_rules! shared {
    ($ty:ty = $value:expr) => {{
        static SHARED: $ty = $value;
        &SHARED
    }};
}

/// `set`, unless `data` is too wide for SDWA and for VOP3 with DPP. Those forms then exist nowhere, and long lists in
/// them would only cost time to compile.
const fn if_narrow(data: Data, set: u32) -> u32 {
    if data.registers() > 1 { 0 } else { set }
}

macro_rules! classes {
    ($data:expr, $choices:ident) => {
        classes! { $data, $choices:
            short_vgpr = VGPR | SHORT_HALVES,
            short_source = VECTOR_SOURCE | SHORT_HALVES,
            long_vgpr = VGPR | OP_SEL_HALVES,
            long_source = VGPR | SCALAR | INLINE | OP_SEL_HALVES | LONG_LITERAL | LDS_DIRECT,
            sdwa_source = VGPR | SDWA_CODES | if_narrow($data, SCALAR | INLINE),
            dpp_src2 = VGPR | OP_SEL_HALVES | if_narrow($data, SCALAR | INLINE)
        }
    };
    ($data:expr, $choices:ident: $($field:ident = $set:expr),*) => {{
        static CLASSES: Classes = Classes {
            $($field: {
                static LIST: Choices = $choices($data, $set);
                marked(operand_type($data, $set, LIST.as_slice()))
            },)*
            dpp_src1: {
                static LIST: Choices = {
                    let vgprs = $choices($data, VGPR | SOURCE_CODES | OP_SEL_HALVES);
                    extend_choices(vgprs, $data, if_narrow($data, SCALAR | INLINE), DPP_SRC1_SGPR.predicate())
                };
                let expected = "a vector register, or from gfx1150 on a scalar one or an inline constant";
                marked(operand_type($data, VGPR, LIST.as_slice()).expected(expected))
            },
        };
        &CLASSES
    }};
}

const fn classes(data: Data) -> &'static Classes {
    macro_rules! among {
        ($($ty:ty),*) => {$(
            if data.tag() == const { <$ty>::DATA.tag() } {
                return classes!(<$ty>::DATA, choices);
            }
        )*};
    }
    among!(B32, F32, F16, B16, F64, B64, PkF16, PkBF16, PkI16, BF16, PkF32, Dwords<4>, Mask);
    panic!("the formats of the vector unit take no operand of this type")
}

/// The values of an integer that has the width of `data` before GFX11, and 16 bits from then on.
const fn narrowed(data: Data, set: u32) -> Choices {
    let (before, literals) = (GFX11_UP.not(), set & (LITERAL | LONG_LITERAL));
    let vgprs = set & !(SCALAR | INLINE | LDS_DIRECT | literals) | if set & SCALAR == 0 { 0 } else { SOURCE_CODES };
    let list = extend_choices(extend_choices(Choices::new(), data, vgprs, before), B16::DATA, vgprs, GFX11_UP);
    let list = extend_choices(list, data, set & !(VGPR | literals), Predicate::ALWAYS);
    extend_choices(extend_choices(list, data, literals, before), B16::DATA, literals, GFX11_UP)
}

static REPEATED: Marked = {
    static LIST: Choices = {
        let registers = choices(PkF16::DATA, VECTOR_SOURCE & !(INLINE | LITERAL) | ANY_STATUS);
        let list = extend_choices(registers, PkF16::DATA, INLINE, GFX11_UP.not());
        let list = PkF16::DATA.number.repeated_inline_choices(list, GFX11_UP);
        extend_choices(list, PkF16::DATA, LITERAL, Predicate::ALWAYS)
    };
    marked(operand_type(PkF16::DATA, VECTOR_SOURCE, LIST.as_slice()))
};

/// A lane mask in a field of 8 bits or more.
static ANY_MASK: OperandType = *<SReg<Mask, { WRITABLE | ANY_STATUS }>>::TYPE;
/// The carry out of VOP3.
static CARRY: OperandType = *<SReg<Mask>>::TYPE;
static NIL: OperandType = *Nil::TYPE;

/// A comparison's result in SDWA: 0 means `vcc`, and from GFX9 on bit 7 makes the rest a register's code.
static SDWA_MASK: OperandType = {
    const LIST: Choices = {
        let vcc = [
            Choice::register(reg::VCC_LO.reg()).code(0).when(WAVE32.predicate()),
            Choice::register(reg::VCC.reg()).code(0).when(WAVE64.predicate()),
        ];
        let (mut list, mut others) = (Choices::new().extend(&vcc), <SReg<Mask>>::TYPE.choices());
        while let [choice, rest @ ..] = others {
            list = list.push(choice.offset_codes(0x80).when(GFX9_UP));
            others = rest;
        }
        list
    };
    operand_type(Mask::DATA, VGPR, LIST.as_slice()).expected("`vcc`, or from GFX9 on any lane mask")
};

/// Where a comparison writes only `exec`, VOP3 has that register's code in place of a result.
static NO_MASK: OperandType = Nil::TYPE.with_choices(&[Choice::absent().code(126)]);

const fn slot_type(shape: &Shape, encoding: u8, at: usize) -> &'static OperandType {
    let is_long = matches!(encoding, LONG | LONG_DPP);
    match at {
        VDST | OLD if shape.result.is_absent() || at == OLD && !shape.reads_result() => &NIL,
        VDST | OLD if is_long => &classes(shape.result).long_vgpr.plain,
        VDST | OLD => &classes(shape.result).short_vgpr.plain,
        SDST if shape.exec_only && is_long => &NO_MASK,
        SDST if shape.exec_only || !shape.is_compare() && !shape.carry_out => &NIL,
        SDST if is_long && shape.is_compare() => &ANY_MASK,
        SDST if is_long => &CARRY,
        SDST if shape.is_compare() && encoding == SHORT_SDWA => &SDWA_MASK,
        SDST => implied_vcc(shape, encoding),
        2 if shape.mask_in && is_long => &ANY_MASK,
        2 if shape.mask_in => implied_vcc(shape, encoding),
        _ if at >= shape.arity => &NIL,
        _ if shape.has(NARROWED) && at + 1 == shape.arity => source(shape, encoding, at, classes!(B32::DATA, narrowed)),
        _ => source(shape, encoding, at, classes(shape.sources[at])),
    }
}

/// The `vcc` that a short encoding implies, with where assembly may leave it out.
const fn implied_vcc(shape: &Shape, encoding: u8) -> &'static OperandType {
    match (shape.carry_out, shape.mask_in, encoding) {
        (false, _, SHORT) => shared!(OperandType = Vcc::TYPE.omissible(&Predicate::ALWAYS)),
        // Before GFX9 these had the names that now mean no carry, so leaving `vcc` out would hide that it is written.
        (true, false, SHORT) => shared!(OperandType = Vcc::TYPE.omissible(&GFX9.predicate())),
        _ => shared!(OperandType = Vcc::TYPE.omissible(&GFX10_UP)),
    }
}

const fn source(shape: &Shape, encoding: u8, at: usize, classes: &'static Classes) -> &'static OperandType {
    let data = shape.sources[at];
    let is_indexed = shape.has(INDEXED_SOURCE);
    let ty = match (encoding, at) {
        (SHORT | LONG, _) if is_indexed => shared!(Marked = marked(*<Src<B32, { VGPR | SOURCE_CODES }>>::TYPE)),
        (LONG, _) if data.registers() > 2 => shared!(Marked = marked(*<Src<Dwords<4>, { VGPR | SOURCE_CODES }>>::TYPE)),
        (SHORT, 0) if shape.has(REPEATS_INLINE) => &REPEATED,
        (SHORT, 0) => &classes.short_source,
        (LONG, _) => &classes.long_source,
        (SHORT_SDWA, _) if !is_indexed => &classes.sdwa_source,
        (LONG_DPP, 0) => &classes.long_vgpr,
        (LONG_DPP, 1) => &classes.dpp_src1,
        (LONG_DPP, _) => &classes.dpp_src2,
        _ => &classes.short_vgpr,
    };
    // A selection treats its sources as floats, and so does a test for a 16-bit class from GFX11 on.
    let is_float = data.is_float() || shape.is_select();
    let is_class = shape.has(CLASS) && shape.has(NARROWED);
    match encoding {
        SHORT | SHORT_DPP8 => &ty.plain,
        SHORT_SDWA if !is_float && !shape.has(READS_BYTE | READS_BYTE_PAIR) => &ty.sext,
        _ if !is_float && (!is_class || encoding == SHORT_SDWA) => &ty.plain,
        // The second layout of VOP3 has a result where the first has the bits for absolute values.
        _ if shape.carry_out => &ty.neg,
        _ => &ty.neg_abs,
    }
}
