//! The layouts of CDNA's matrix instructions.

use core::fmt;
use core::marker::PhantomData;

use isa_core::text::{Parser, Printer, SyntaxError};
use isa_core::{
    Choice, Choices, Context, Finding, Inst, OperandType, Predicate, Style, Target, Value, fields, includes,
};

use crate::operand::per_operand::{FIRST_TWO, PerOperand, parse_list, print_list};
use crate::rules::mfma::{addend_file, addend_overlap, agrees_with_name};
use base::feature::{GFX90A_INSTS, GFX940_INSTS, GFX950_INSTS, MAI_INSTS, MFMA_INLINE_LITERAL_BUG};
use base::operand::takes::{AGPR, INLINE, SOURCE_CODES, STATUS, VGPR};
use base::operand::{B32, Data, DataType, Dwords, F32, Src, Tuple, VReg, choices, extend_choices, operand_type};
use base::property::{BLGP_NEGATES, MATRIX};
use base::reg::{EXEC, MODE};
use base::{AGPRS, Amdgpu, Format, VGPRS};

type Accumulator<T, const D: u8> = VReg<Tuple<T, D>, { VGPR | AGPR }>;
type Factor<const AB: u8> = VReg<Dwords<AB>, { VGPR | AGPR | SOURCE_CODES }>;
type Addend<T, const D: u8> = Src<Tuple<T, D>, { VGPR | AGPR | INLINE | STATUS }>;
type Single = VReg<B32, { VGPR | SOURCE_CODES }>;

/// The classes of the result and the addend. Before gfx90a both are accumulator registers.
struct Classes<T, const D: u8>(PhantomData<T>);

impl<T: DataType, const D: u8> Classes<T, D> {
    const DATA: Data = Tuple::<T, D>::DATA;
    const EITHER: Predicate = GFX90A_INSTS.predicate();

    const RESULTS: &'static Choices = &{
        let either = extend_choices(Choices::new(), Self::DATA, VGPR | AGPR, Self::EITHER);
        extend_choices(either, Self::DATA, AGPR, Self::EITHER.not())
    };
    const TIED_ADDENDS: &'static Choices =
        &extend_choices(choices(Self::DATA, AGPR | SOURCE_CODES), Self::DATA, VGPR | SOURCE_CODES, Self::EITHER);
    const ADDENDS: &'static Choices = &{
        let registers = extend_choices(*Self::TIED_ADDENDS, Self::DATA, STATUS, Predicate::ALWAYS);
        extend_choices(registers, Self::DATA, INLINE, MFMA_INLINE_LITERAL_BUG.predicate().not())
    };

    const RESULT: OperandType = operand_type(Self::DATA, VGPR | AGPR, Self::RESULTS.as_slice());
    const TIED_ADDEND: OperandType = operand_type(Self::DATA, VGPR | AGPR, Self::TIED_ADDENDS.as_slice());
    const ADDEND: OperandType = operand_type(Self::DATA, VGPR | AGPR, Self::ADDENDS.as_slice())
        .expected("registers of the result's file and size, or from gfx90a an inline constant");
}

/// The addend has no bit for its file.
const fn addend_in_result_file(context: &Context<'_>) -> Value {
    let addend = context.get("src2");
    match (addend.reg(), context.get("vdst").reg()) {
        (Some(reg), Some(result)) if reg.is_in(AGPRS) && result.is_in(VGPRS) => {
            VGPRS.reg(reg.index()).with_width(reg.width()).value()
        }
        _ => addend,
    }
}

/// The width of a factor: `AB`, or if that is 0, what its format takes: 8-bit, 6-bit or 4-bit floats.
const fn factor_width(fixed: u8, format: Value) -> u8 {
    match (fixed, format.int_or(0)) {
        (0, 2 | 3) => 6,
        (0, 4) => 4,
        (0, _) => 8,
        _ => fixed,
    }
}

const fn width_of_a<const AB: u8>(context: &Context<'_>) -> u8 {
    factor_width(AB, context.get("cbsz"))
}

const fn width_of_b<const AB: u8>(context: &Context<'_>) -> u8 {
    factor_width(AB, context.get("blgp"))
}

const BLGP: OperandType =
    OperandType::new(&[Choice::unsigned(3)]).style(Style::Custom { print: print_blgp, parse: parse_blgp });

fn blgp_negates(context: &Context<'_>) -> bool {
    context.is(BLGP_NEGATES) && context.has(GFX940_INSTS)
}

fn print_blgp(out: &mut Printer<'_, '_>, value: Value) -> fmt::Result {
    match value.int() {
        Some(bits @ 0..16) if blgp_negates(&out.context()) => {
            out.write_str("neg:").and_then(|()| print_list(out, bits, 3))
        }
        _ => out.write_str("blgp:").and_then(|()| out.plain(value)),
    }
}

fn parse_blgp(input: &mut Parser<'_, '_>) -> Result<Value, SyntaxError> {
    let negates = blgp_negates(&input.context());
    input.expect(if negates { "neg" } else { "blgp" })?;
    input.expect(":")?;
    if negates { parse_list(input).map(Value::from_int) } else { input.plain() }
}

/// MIR ends with the marks of the two scales, whose bits 2 and 3 are their `op_sel` and `op_sel_hi`.
fn scale_selects(inst: &mut Inst, name: &str, written: &[Value], target: &Target) -> Option<Finding> {
    let [.., first, second] = written else { return None };
    for (list, bit) in [("op_sel", 2), ("op_sel_hi", 3)] {
        *inst.get_mut(list)? = Value::from_int(first.int_or(0) >> bit & 1 | (second.int_or(0) >> bit & 1) << 1);
    }
    agrees_with_name(inst, name, written, target)
}

/// Each layout has a form whose addend is tied to the result, and one whose addend is free.
macro_rules! forms {
    ($plain:ident, $scaled:ident, $name:tt, $infix:tt, tied = $tied:expr, addend($($addend:tt)*) $(, $key:ident)?) => {
        #[derive(Format, Clone, Copy)]
        #[format(isa = Amdgpu, name = $name, suffixes("", "_e64"), requires = MAI_INSTS & Predicate::constant(D > 4 || !$tied) $(, $key)?)]
        #[format(syntax = "{vdst}, {src0}, {src1}, {src2}{? cbsz:{cbsz}}{? abid:{abid}}{? {blgp}}", properties(MATRIX))]
        #[format(encoding(
            110100111 opcode[6:0] vdst[9] abid[3:0] cbsz[2:0] vdst[7:0];
            blgp[2:0] src1[9] src0[9] src2[8:0] src1[8:0] src0[8:0]
        ))]
        #[format(reads(MODE, EXEC), rules(addend_file, addend_overlap))]
        #[format(mir(
            vdst, src0, src1, src2, cbsz, abid, blgp, hook = agrees_with_name,
            suffix = if AB == 0 { concat!("_f#_f#", $infix, "_e64") } else { concat!($infix, "_e64") }
        ))]
        #[format(mir(
            vdst, src0, src1, src2, cbsz, abid, blgp, hook = agrees_with_name, when = GFX90A_INSTS,
            suffix = if AB == 0 { concat!("_f#_f#", $infix, "_vgprcd_e64") } else { concat!($infix, "_vgprcd_e64") }
        ))]
        struct $plain<T: DataType, const D: u8, const AB: u8> {
            #[operand(def, class = Classes::<T, D>::RESULT, early_clobber = D > 4 && !$tied)]
            vdst: Accumulator<T, D>,
            #[operand(width = width_of_a::<AB>)]
            src0: Factor<AB>,
            #[operand(width = width_of_b::<AB>)]
            src1: Factor<AB>,
            #[operand(restore = addend_in_result_file, $($addend)*)]
            src2: Addend<T, D>,
            #[operand(default, range = 0..=7)]
            cbsz: u8,
            #[operand(default, range = 0..=15, requires = Predicate::constant(AB != 0))]
            abid: u8,
            #[operand(default, class = BLGP)]
            blgp: u8,
        }

        #[derive(Format, Clone, Copy)]
        #[format(isa = Amdgpu, name = $name, suffixes("", "_e64"), requires = GFX950_INSTS & Predicate::constant(D > 4 || !$tied) $(, $key)?)]
        #[format(syntax = "{vdst}, {src0}, {src1}, {src2}, {scale0}, {scale1}\
            {? op_sel:{op_sel}}{! op_sel_hi:{op_sel_hi}}{? cbsz:{cbsz}}{? blgp:{blgp}}")]
        #[format(encoding(
            110100111 0101100 ??? op_sel[1:0] ??? ????????;
            ??? op_sel_hi[1:0] ????????? scale1[8:0] scale0[8:0];
            110100111 opcode[6:0] vdst[9] 0001 cbsz[2:0] vdst[7:0];
            blgp[2:0] src1[9] src0[9] src2[8:0] src1[8:0] src0[8:0]
        ))]
        #[format(reads(MODE, EXEC), rules(addend_file, addend_overlap), properties(MATRIX))]
        #[format(mir(
            vdst, src0, src1, src2, cbsz, blgp, scale0, scale1, _, _, hook = scale_selects,
            suffix = concat!("_f#_f#", $infix, "_e64")
        ))]
        #[format(mir(
            vdst, src0, src1, src2, cbsz, blgp, scale0, scale1, _, _, hook = scale_selects,
            suffix = concat!("_f#_f#", $infix, "_vgprcd_e64")
        ))]
        struct $scaled<T: DataType, const D: u8> {
            #[operand(def)]
            vdst: Accumulator<T, D>,
            #[operand(width = width_of_a::<0>)]
            src0: Factor<0>,
            #[operand(width = width_of_b::<0>)]
            src1: Factor<0>,
            #[operand(restore = addend_in_result_file, $($addend)*)]
            src2: Addend<T, D>,
            scale0: Single,
            scale1: Single,
            #[operand(default, class = FIRST_TWO)]
            op_sel: PerOperand,
            #[operand(default, class = FIRST_TWO)]
            op_sel_hi: PerOperand,
            #[operand(default, range = 0..=7)]
            cbsz: u8,
            #[operand(default, range = 0..=7)]
            blgp: u8,
        }
    };
}

forms!(
    Tied,
    TiedScaled,
    "mac",
    "_mac",
    tied = true,
    addend(tied = vdst, class = Classes::<T, D>::TIED_ADDEND),
    overrides_forms
);
forms!(Untied, UntiedScaled, "e64", "", tied = false, addend(class = Classes::<T, D>::ADDEND));

/// The operands of a dense MFMA.
#[fields]
struct Matrices<T, const D: u8, const AB: u8> {
    /// The result D.
    pub vdst: Accumulator<T, D>,
    /// The factor A.
    pub src0: Factor<AB>,
    /// The factor B.
    pub src1: Factor<AB>,
    /// The addend C.
    pub src2: Addend<T, D>,
}

/// An MFMA whose result is `D` registers of `T`, and whose factors are `AB` registers each. With 0, `cbsz` and `blgp`
/// give the formats of A and B, and so their sizes.
///
/// A result of more than four registers has two forms with one encoding. In `"mac"`, which is tried first, the addend
/// is tied to the result. In `"e64"` the result is early-clobber. [`Definition::form`](isa_core::Definition::form)
/// gives either.
#[includes]
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Amdgpu, into, forms(Tied<T, D, AB>, Untied<T, D, AB>))]
#[non_exhaustive]
pub struct Mfma<T: DataType, const D: u8, const AB: u8> {
    #[operand(include)]
    matrices: Matrices<T, D, AB>,
    /// One block of A is broadcast to two to this power blocks.
    #[operand(default)]
    pub cbsz: u8,
    /// Which block of A is broadcast.
    #[operand(default)]
    pub abid: u8,
    /// How the lanes of B are permuted. For doubles from gfx940, bits that negate A, B and C.
    #[operand(default)]
    pub blgp: u8,
}

/// An MFMA of small floats whose factors are scaled by powers of two, with a result of `D` registers. It has the same
/// two forms as [`Mfma`].
#[includes]
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Amdgpu, into, forms(TiedScaled<F32, D>, UntiedScaled<F32, D>))]
#[non_exhaustive]
pub struct ScaledMfma<const D: u8> {
    #[operand(include)]
    matrices: Matrices<F32, D, 0>,
    /// Holds the exponent that scales A.
    pub scale0: Single,
    /// Holds the exponent that scales B.
    pub scale1: Single,
    /// The low bit of the number of the byte that holds each exponent.
    #[operand(default)]
    pub op_sel: PerOperand,
    /// The high bit of the number of the byte that holds each exponent.
    #[operand(default)]
    pub op_sel_hi: PerOperand,
    /// The format of A: fp8, bf8, fp6, bf6 or fp4, counted from 0.
    #[operand(default)]
    pub cbsz: u8,
    /// The format of B: fp8, bf8, fp6, bf6 or fp4, counted from 0.
    #[operand(default)]
    pub blgp: u8,
}

#[derive(Format, Clone, Copy)]
#[format(isa = Amdgpu, suffixes("", "_e64"), requires = GFX940_INSTS, reads(MODE, EXEC), properties(MATRIX))]
#[format(syntax = "{vdst}, {src0}, {src1}, {src2}{? cbsz:{cbsz}}{? abid:{abid}}")]
#[format(encoding(
    110100111 opcode[6:0] vdst[9] abid[3:0] cbsz[2:0] vdst[7:0];
    000 src1[9] src0[9] src2[8:0] src1[8:0] src0[8:0]
))]
#[format(mir(vdst, src0, src1, src2, cbsz, abid, addend, suffix = "_e64"))]
struct Sparse<const D: u8, const A: u8, const B: u8> {
    #[operand(def)]
    vdst: Accumulator<B32, D>,
    src0: Factor<A>,
    src1: Factor<B>,
    src2: Single,
    #[operand(tied = vdst)]
    addend: Accumulator<B32, D>,
    #[operand(default, range = 0..=7)]
    cbsz: u8,
    #[operand(default, range = 0..=15)]
    abid: u8,
}

/// An MFMA that adds to its result, and whose factor A keeps two of every four elements. The parameters are the sizes
/// of the matrices in registers.
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Amdgpu, into, forms(Sparse<D, A, B>))]
#[non_exhaustive]
pub struct SparseMfma<const D: u8, const A: u8, const B: u8> {
    /// The addend and result.
    pub vdst: Accumulator<B32, D>,
    /// The sparse factor A.
    pub src0: Factor<A>,
    /// The factor B.
    pub src1: Factor<B>,
    /// The positions of the elements of A.
    pub src2: Single,
    /// Unless this is 0, `abid` is ignored.
    #[operand(default)]
    pub cbsz: u8,
    /// Which set of positions in `src2` is used.
    #[operand(default)]
    pub abid: u8,
}
