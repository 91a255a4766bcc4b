//! Advanced SIMD. The code of the arrangement `t` is the manual's `size:Q`.
//!
//! A format whose name ends in `Into` also reads its result.

use isa_core::{Format, OperandType, Predicate, includes};

use super::memory::direction;
use crate::arch::{A64, V};
use crate::operand::class::*;
use crate::operand::{Arrangement, Element, Factor, ListAddress, Part};
use crate::reg::{Fpr, Gpr, Vector, XZR};
use crate::rules::*;

const LOW_VECTORS: OperandType = OperandType::new(&[V.range(0, 15)]);

/// For a shift's `LEFT`.
pub const LEFT: bool = true;
/// For a shift's `LEFT`.
pub const RIGHT: bool = false;

/// Two-register miscellaneous.
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = A64, syntax = "{rd}.{t}, {rn}.{t}", opcode_fields(u op[4:0]))]
#[format(encoding(0 t[0] u 01110 t[2:1] 10000 op[4:0] 10 rn[4:0] rd[4:0]))]
pub struct TwoSame<T: Class> {
    #[operand(class = T::CLASS)] pub t: <T as Class>::Of,
    #[operand(def)] pub rd: Vector,
    pub rn: Vector,
}

/// The same, for a comparison of integers with zero.
#[includes]
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = A64, syntax = "{rd}.{t}, {rn}.{t}, #0", opcode_fields(u op[4:0]))]
#[format(encoding(0 t[0] u 01110 t[2:1] 10000 op[4:0] 10 rn[4:0] rd[4:0]))]
pub struct WithZero {
    #[operand(include)] same: TwoSame<Bhsd>,
}

/// The same, for floats.
#[includes]
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = A64, syntax = "{rd}.{t}, {rn}.{t}, #0.0", opcode_fields(u op[4:0]))]
#[format(encoding(0 t[0] u 01110 t[2:1] 10000 op[4:0] 10 rn[4:0] rd[4:0]))]
pub struct WithFloatZero {
    #[operand(include)] same: TwoSame<Sd<1>>,
}

/// The same, where neighbours are added into elements of twice their size.
#[includes]
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = A64, syntax = "{rd}.{wide}, {rn}.{t}", rules(elements_agree), opcode_fields(u op[4:0]))]
#[format(encoding(0 t[0] u 01110 t[2:1] 10000 op[4:0] 10 rn[4:0] rd[4:0]))]
pub struct PairwiseLong {
    #[operand(include)] narrow: TwoSame<Bhs>,
    #[operand(restore = twice)] pub wide: Arrangement,
}

/// The same, where the elements of half a vector grow to fill one.
#[includes]
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = A64, syntax = "{mnemonic}{part} {rd}.{wide}, {rn}.{t}", rules(elements_agree), opcode_fields(u op[4:0]))]
#[format(encoding(0 t[0]=part u 01110 t[2:1] 10000 op[4:0] 10 rn[4:0] rd[4:0]))]
pub struct TwoLong<T: Class> {
    #[operand(include)] narrow: TwoSame<T>,
    #[operand(restore = twice)] pub wide: Arrangement,
    #[operand(default)] pub part: Part,
}

/// The same, where they shrink. What writes the upper part keeps the lower.
#[includes]
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = A64, syntax = "{mnemonic}{part} {rd}.{t}, {rn}.{wide}", rules(elements_agree), opcode_fields(u op[4:0]))]
#[format(encoding(0 t[0]=part u 01110 t[2:1] 10000 op[4:0] 10 rn[4:0] rd[4:0]))]
pub struct TwoNarrow<T: Class> {
    #[operand(include)] sizes: TwoLong<T>,
    #[operand(tied = rd)] pub old: Vector,
}

/// Three same.
#[includes]
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = A64, syntax = "{rd}.{t}, {rn}.{t}, {rm}.{t}", opcode_fields(u op[4:0]))]
#[format(encoding(0 t[0] u 01110 t[2:1] 1 rm[4:0] op[4:0] 1 rn[4:0] rd[4:0]))]
pub struct ThreeSame<T: Class> {
    #[operand(include)] first: TwoSame<T>,
    pub rm: Vector,
}

#[includes]
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = A64, syntax = "{rd}.{t}, {rn}.{t}, {rm}.{t}", opcode_fields(u op[4:0]))]
#[format(encoding(0 t[0] u 01110 t[2:1] 1 rm[4:0] op[4:0] 1 rn[4:0] rd[4:0]))]
pub struct ThreeSameInto<T: Class> {
    #[operand(include)] same: ThreeSame<T>,
    #[operand(tied = rd)] pub old: Vector,
}

/// Permute.
#[includes]
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = A64, syntax = "{rd}.{t}, {rn}.{t}, {rm}.{t}")]
#[format(encoding(0 t[0] 001110 t[2:1] 0 rm[4:0] 0 opcode[2:0] 10 rn[4:0] rd[4:0]))]
pub struct Permute {
    #[operand(include)] same: ThreeSame<Bhsd>,
}

/// Three different, with two narrow sources.
#[includes]
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = A64, syntax = "{mnemonic}{part} {rd}.{wide}, {rn}.{t}, {rm}.{t}", rules(elements_agree))]
#[format(opcode_fields(u op[3:0]), encoding(0 t[0]=part u 01110 t[2:1] 1 rm[4:0] op[3:0] 00 rn[4:0] rd[4:0]))]
pub struct ThreeLong {
    #[operand(include)] first: TwoLong<Bhs>,
    pub rm: Vector,
}

#[includes]
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = A64, syntax = "{mnemonic}{part} {rd}.{wide}, {rn}.{t}, {rm}.{t}", rules(elements_agree))]
#[format(opcode_fields(u op[3:0]), encoding(0 t[0]=part u 01110 t[2:1] 1 rm[4:0] op[3:0] 00 rn[4:0] rd[4:0]))]
pub struct ThreeLongInto {
    #[operand(include)] long: ThreeLong,
    #[operand(tied = rd)] pub old: Vector,
}

/// Three different, with one narrow source.
#[includes]
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = A64, syntax = "{mnemonic}{part} {rd}.{wide}, {rn}.{wide}, {rm}.{t}", rules(elements_agree))]
#[format(opcode_fields(u op[3:0]), encoding(0 t[0]=part u 01110 t[2:1] 1 rm[4:0] op[3:0] 00 rn[4:0] rd[4:0]))]
pub struct ThreeWide {
    #[operand(include)] long: ThreeLong,
}

/// Across lanes.
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = A64, syntax = "{scalar}, {rn}.{t}", rules(elements_agree), opcode_fields(u op[4:0]))]
#[format(encoding(0 t[0] u 01110 t[2:1] 11000 op[4:0] 10 rn[4:0] scalar[4:0]))]
pub struct Across {
    #[operand(class = Many::CLASS)] pub t: Arrangement,
    #[operand(def, class = Scalar::CLASS, restore = element)] pub scalar: Fpr,
    pub rn: Vector,
}

/// Scalar pairwise.
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = A64, syntax = "{scalar}, {rn}.{t}", rules(elements_agree), opcode_fields(u a op[4:0]))]
#[format(encoding(01 u 11110 a t[0] 11000 op[4:0] 10 rn[4:0] scalar[4:0]))]
pub struct Pairwise<T: Class> {
    #[operand(class = T::CLASS)] pub t: <T as Class>::Of,
    #[operand(def, class = Scalar::CLASS, restore = element)] pub scalar: Fpr,
    pub rn: Vector,
}

/// Scalar two-register miscellaneous.
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = A64, rules(same_size), opcode_fields(u op[4:0]))]
#[format(encoding(01 u 11110 rd[6:5]=rn[6:5] 10000 op[4:0] 10 rn[4:0] rd[4:0]))]
pub struct ScalarTwo<R: Class> {
    #[operand(def, class = R::CLASS)] pub rd: <R as Class>::Of,
    #[operand(class = R::CLASS)] pub rn: <R as Class>::Of,
}

/// Scalar three same.
#[includes]
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = A64, rules(same_size), opcode_fields(u op[4:0]))]
#[format(encoding(01 u 11110 rd[6:5]=rn[6:5]=rm[6:5] 1 rm[4:0] op[4:0] 1 rn[4:0] rd[4:0]))]
pub struct ScalarThree<R: Class> {
    #[operand(include)] first: ScalarTwo<R>,
    #[operand(class = R::CLASS)] pub rm: <R as Class>::Of,
}

/// Scalar shift by immediate.
#[includes]
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = A64, syntax = "{rd}, {rn}, #{amount}", opcode_fields(u op[4:0]))]
#[format(encoding(01 u 111110 amount[6:0] op[4:0] 1 rn[4:0] rd[4:0]))]
pub struct ScalarShift<const LEFT: bool> {
    #[operand(include)] registers: ScalarTwo<D>,
    #[operand(class = Places::<3, LEFT>::CLASS)] pub amount: u8,
}

/// Shift by immediate. The size of the elements and the amount share a field, so each size is a form.
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = A64, forms(ShiftOf<0, LEFT>, ShiftOf<1, LEFT>, ShiftOf<2, LEFT>, ShiftOf<3, LEFT>))]
pub struct ShiftBy<const LEFT: bool> {
    pub t: Arrangement,
    pub rd: Vector,
    pub rn: Vector,
    pub amount: u8,
}

#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = A64, syntax = "{rd}.{t}, {rn}.{t}, #{amount}", opcode_fields(u op[4:0]))]
#[format(encoding(0 t[0] u 011110 amount[6:0] op[4:0] 1 rn[4:0] rd[4:0]))]
pub struct ShiftOf<const SIZE: i64, const LEFT: bool> {
    #[operand(class = Only::<SIZE>::CLASS)] pub t: Arrangement,
    #[operand(def)] pub rd: Vector,
    pub rn: Vector,
    #[operand(class = Places::<SIZE, LEFT>::CLASS)] pub amount: u8,
}

#[includes]
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = A64, forms(ShiftOfInto<0>, ShiftOfInto<1>, ShiftOfInto<2>, ShiftOfInto<3>))]
pub struct ShiftInto {
    #[operand(include)] shift: ShiftBy<RIGHT>,
}

#[includes]
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = A64, syntax = "{rd}.{t}, {rn}.{t}, #{amount}", opcode_fields(u op[4:0]))]
#[format(encoding(0 t[0] u 011110 amount[6:0] op[4:0] 1 rn[4:0] rd[4:0]))]
pub struct ShiftOfInto<const SIZE: i64> {
    #[operand(include)] shift: ShiftOf<SIZE, RIGHT>,
    #[operand(tied = rd)] pub old: Vector,
}

/// Shift left into elements of twice the size.
#[includes]
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = A64, forms(ShiftOfLong<0>, ShiftOfLong<1>, ShiftOfLong<2>))]
pub struct ShiftLong {
    #[operand(include)] shift: ShiftBy<LEFT>,
    pub wide: Arrangement,
    #[operand(default)] pub part: Part,
}

#[includes]
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = A64, syntax = "{mnemonic}{part} {rd}.{wide}, {rn}.{t}, #{amount}", rules(elements_agree))]
#[format(opcode_fields(u op[4:0]), encoding(0 t[0]=part u 011110 amount[6:0] op[4:0] 1 rn[4:0] rd[4:0]))]
pub struct ShiftOfLong<const SIZE: i64> {
    #[operand(include)] shift: ShiftOf<SIZE, LEFT>,
    #[operand(restore = twice)] pub wide: Arrangement,
    #[operand(default)] pub part: Part,
}

/// Shift right into elements of half the size.
#[includes]
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = A64, forms(ShiftOfNarrow<0>, ShiftOfNarrow<1>, ShiftOfNarrow<2>))]
pub struct ShiftNarrow {
    #[operand(include)] shift: ShiftLong,
}

#[includes]
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = A64, syntax = "{mnemonic}{part} {rd}.{t}, {rn}.{wide}, #{amount}", rules(elements_agree))]
#[format(opcode_fields(u op[4:0]), encoding(0 t[0]=part u 011110 amount[6:0] op[4:0] 1 rn[4:0] rd[4:0]))]
pub struct ShiftOfNarrow<const SIZE: i64> {
    #[operand(include)] shift: ShiftOfInto<SIZE>,
    #[operand(restore = twice)] pub wide: Arrangement,
    #[operand(default)] pub part: Part,
}

/// Modified immediate: a byte, shifted within each element.
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = A64, syntax = "{rd}.{t}, #{imm}{?, lsl #{shift}}")]
#[format(encoding(0 t[0] opcode[0] 0111100000 imm[7:5] shift[2:0] 0 01 imm[4:0] rd[4:0]))]
pub struct Immediate<const SIZE: i64> {
    #[operand(class = Only::<SIZE>::CLASS)] pub t: Arrangement,
    #[operand(def)] pub rd: Vector,
    #[operand(range = 0..=255)] pub imm: u8,
    #[operand(class = ByteShift::<SIZE>::CLASS, default)] pub shift: u8,
}

#[includes]
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = A64, syntax = "{rd}.{t}, #{imm}{?, lsl #{shift}}")]
#[format(encoding(0 t[0] opcode[0] 0111100000 imm[7:5] shift[2:0] 1 01 imm[4:0] rd[4:0]))]
pub struct ImmediateInto<const SIZE: i64> {
    #[operand(include)] immediate: Immediate<SIZE>,
    #[operand(tied = rd)] pub old: Vector,
}

/// The same, with ones shifted in.
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = A64, syntax = "{rd}.{t}, #{imm}, msl #{shift}")]
#[format(encoding(0 t[0] opcode[0] 0111100000 imm[7:5] 110 shift[3] 01 imm[4:0] rd[4:0]))]
pub struct ImmediateOnes {
    #[operand(class = Only::<2>::CLASS)] pub t: Arrangement,
    #[operand(def)] pub rd: Vector,
    #[operand(range = 0..=255)] pub imm: u8,
    #[operand(range = 8..=16, align = 8, minus = 8)] pub shift: u8,
}

/// Vector x indexed element.
#[includes]
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = A64, syntax = "{rd}.{t}, {rn}.{t}, {lane}", rules(elements_agree), opcode_fields(u op[3:0]))]
#[format(encoding(0 t[0] u 01111 lane.size lane.lm op[3:0] lane.h 0 rn[4:0] rd[4:0]))]
pub struct ByElement<T: Class, const FLOAT: bool> {
    #[operand(class = T::CLASS, restore = of_lanes)] pub t: <T as Class>::Of,
    #[operand(def)] pub rd: Vector,
    pub rn: Vector,
    #[operand(include)] pub lane: Factor<FLOAT>,
}

#[includes]
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = A64, syntax = "{rd}.{t}, {rn}.{t}, {lane}", rules(elements_agree), opcode_fields(u op[3:0]))]
#[format(encoding(0 t[0] u 01111 lane.size lane.lm op[3:0] lane.h 0 rn[4:0] rd[4:0]))]
pub struct ByElementInto<T: Class, const FLOAT: bool> {
    #[operand(include)] product: ByElement<T, FLOAT>,
    #[operand(tied = rd)] pub old: Vector,
}

/// Table lookup.
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = A64, syntax = "{rd}.{t}, {{ {table}.16b }}, {rm}.{t}")]
#[format(encoding(0 t[0] 001110 00 0 rm[4:0] 0 {COUNT - 1}[1:0] 0 00 table[4:0] rd[4:0]))]
pub struct Lookup<const COUNT: u8> {
    #[operand(class = Bytes::<0>::CLASS)] pub t: Arrangement,
    #[operand(def)] pub rd: Vector,
    #[operand(list = COUNT)] pub table: Vector,
    pub rm: Vector,
}

/// Load/store multiple structures.
#[includes]
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = A64, syntax = "{{ {rt}.{t} }}, {address}", flags = direction(LOADS))]
#[format(encoding(0 t[0] 001100 address.post {LOADS} 0 address.rm opcode[3:0] t[2:1] address.rn rt[4:0]))]
pub struct Structures<T: Class, const COUNT: u8, const LOADS: bool> {
    #[operand(def = LOADS, list = COUNT)] pub rt: Vector,
    #[operand(class = T::CLASS)] pub t: <T as Class>::Of,
    #[operand(include)] pub address: ListAddress,
}

/// Load a single structure, and replicate it.
#[includes]
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = A64, syntax = "{{ {rt}.{t} }}, {address}", flags(load), properties(REPLICATES), opcode_fields(op r))]
#[format(encoding(0 t[0] 001101 address.post 1 r address.rm 11 op 0 t[2:1] address.rn rt[4:0]))]
pub struct Replicate<const COUNT: u8> {
    #[operand(def, list = COUNT)] pub rt: Vector,
    pub t: Arrangement,
    #[operand(include)] pub address: ListAddress,
}
