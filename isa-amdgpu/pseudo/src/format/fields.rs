//! The runs of fields that several rows have.

use isa_core::fields;

/// Which lanes end.
#[fields]
pub(super) struct Lanes {
    /// The lanes.
    pub condition: SSrc<Mask>,
    /// The value of the condition for which they go.
    #[operand(class = INTEGER)]
    pub value: i64,
}

/// The same, by a comparison.
#[fields]
pub(super) struct Comparison {
    /// The left side.
    pub src: Src<F32>,
    /// The right side.
    #[operand(class = INTEGER)]
    pub limit: i64,
    /// LLVM's code for the comparison.
    #[operand(class = INTEGER)]
    pub comparison: i64,
}

/// What is called.
#[fields]
pub(super) struct Callee {
    /// The address.
    pub address: SReg<B64>,
    /// The function, or 0.
    #[operand(class = SYMBOL)]
    pub callee: i32,
}

/// A result, and a source of this class.
#[fields]
pub(super) struct Move<D, const CLASS: OperandType> {
    /// The result.
    #[operand(def)]
    pub dst: D,
    /// The source.
    #[operand(class = CLASS)]
    pub src: Loose,
}

/// A result, and two sources of this class.
#[fields]
pub(super) struct Arithmetic<D, const CLASS: OperandType> {
    /// The result.
    #[operand(def)]
    pub dst: D,
    /// The left side.
    #[operand(class = CLASS)]
    pub src0: Loose,
    /// The right side.
    #[operand(class = CLASS)]
    pub src1: Loose,
}

/// The same for scalars, with a carry out.
#[fields]
pub(super) struct Sum {
    /// The result.
    #[operand(def)]
    pub dst: SReg,
    /// The carry.
    #[operand(def)]
    pub carry_out: SReg<Mask>,
    /// The left side.
    #[operand(class = SCALAR_32)]
    pub src0: Loose,
    /// The right side.
    #[operand(class = SCALAR_32)]
    pub src1: Loose,
}

/// An element of a tuple.
#[fields]
pub(super) struct Element {
    /// The element.
    #[operand(def)]
    pub dst: VReg,
    /// The tuple.
    pub data: VReg<Dwords<0>>,
}

/// A tuple that is changed in place.
#[fields]
pub(super) struct Replaced<R> {
    /// The new tuple.
    #[operand(def)]
    pub data: R,
    /// The old one.
    #[operand(tied = data)]
    pub old: R,
}

/// Which element, in any lane.
#[fields]
pub(super) struct Index {
    /// Which element.
    pub index: Src,
    /// Added to the index.
    #[operand(class = INTEGER)]
    pub offset: i64,
}

/// Which element, in indexing mode.
#[fields]
pub(super) struct ModeIndex {
    /// Which.
    pub index: SSrc,
    /// LLVM's number for the sub-register that index 0 means.
    #[operand(class = INTEGER)]
    pub start: i64,
}

/// Where vector registers are saved.
#[fields]
pub(super) struct VectorSlot {
    /// The frame slot.
    #[operand(class = SLOT)]
    pub slot: i32,
    /// The stack pointer.
    pub base: SReg,
    /// Added to the address.
    #[operand(class = INTEGER)]
    pub offset: i64,
}
