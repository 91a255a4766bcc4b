//! The runs of fields that the families are made of. `S` is the family's signature.

use isa_core::fields;

#[fields]
pub(super) struct Vdst {
    /// The result.
    pub vdst: VReg<S::Result>,
}

#[fields]
pub(super) struct Sdst {
    /// The lane mask that it writes.
    pub sdst: SReg<Mask>,
}

#[fields]
pub(super) struct OptionalSdst {
    /// The lane mask that it writes beside `exec`, before GFX10.
    #[operand(default)]
    pub sdst: SReg<Mask>,
}

#[fields]
pub(super) struct Src0 {
    /// The first source.
    pub src0: Src<S::Src0>,
}

#[fields]
pub(super) struct Src1 {
    /// The second source.
    pub src1: Src<S::Src1>,
}

#[fields]
pub(super) struct Src2 {
    /// The third source.
    pub src2: Src<S::Src2>,
}

#[fields]
pub(super) struct MaskIn {
    /// The lane mask that it reads.
    pub src2: SReg<Mask>,
}

#[fields]
pub(super) struct OpSelClamp {
    /// Which operands use their high half.
    #[operand(default, no_setter)]
    pub op_sel: OpSel,
    /// Limits a float result to 0..=1, and saturates an integer one.
    #[operand(default)]
    pub clamp: bool,
}

#[fields]
pub(super) struct Scale {
    /// What the result is multiplied by.
    #[operand(default, no_setter)]
    pub omod: Omod,
}

#[fields]
pub(super) struct DstSel {
    /// SDWA: the part of the result's register to write.
    #[operand(default, no_setter)]
    pub dst_sel: Select,
    /// SDWA: what becomes of the rest of it.
    #[operand(default, no_setter)]
    pub dst_unused: Unused,
}

#[fields]
pub(super) struct Src0Sel {
    /// SDWA: the part of the first source to read.
    #[operand(default, no_setter)]
    pub src0_sel: Select,
}

#[fields]
pub(super) struct Src1Sel {
    /// SDWA: the part of the second source to read.
    #[operand(default, no_setter)]
    pub src1_sel: Select,
}

#[fields]
pub(super) struct Dpp {
    /// DPP16: which lane each lane takes its first source from.
    #[operand(default, no_setter)]
    pub dpp_ctrl: DppCtrl,
    /// DPP16: a bit for each row that is written.
    #[operand(default = 15, no_setter)]
    pub row_mask: u8,
    /// DPP16: a bit for each four lanes of a row that are written.
    #[operand(default = 15, no_setter)]
    pub bank_mask: u8,
    /// DPP16: a lane whose source is out of range reads 0, and is not disabled.
    #[operand(default, no_setter)]
    pub bound_ctrl: bool,
    /// DPP8: which lane each lane takes its first source from.
    #[operand(default, no_setter)]
    pub dpp8: Dpp8,
    /// DPP: inactive lanes can be read too.
    #[operand(default, no_setter)]
    pub fi: bool,
}

/// Lets [`Modifiers`](crate::Modifiers) set those fields of a run that have no setter.
macro_rules! settable {
    ($family:ident: OpSelClamp) => { settable!($family: op_sel: OpSel); };
    ($family:ident: Scale) => { settable!($family: omod: Omod); };
    ($family:ident: DstSel) => { settable!($family: dst_sel: Select, dst_unused: Unused); };
    ($family:ident: Src0Sel) => { settable!($family: src0_sel: Select); };
    ($family:ident: Src1Sel) => { settable!($family: src1_sel: Select); };
    ($family:ident: Dpp) => {
        settable!($family: dpp_ctrl: DppCtrl, row_mask: u8, bank_mask: u8, bound_ctrl: bool, dpp8: Dpp8, fi: bool);
    };
    ($family:ident: $other:ident) => {};
    ($family:ident: $($field:ident: $ty:ty),*) => {$(
        impl<S: Signature, const OPTIONS: u32> super::setters::has::$field for $family<S, OPTIONS> {
            fn field(&mut self) -> &mut $ty {
                &mut self.$field
            }
        }
    )*};
}
pub(super) use settable;
