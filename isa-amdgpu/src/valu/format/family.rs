//! The formats that the tables name. Each lists its forms from the shortest to the most general.

use isa_core::Format;

use super::long::{E64, LongDpp8, LongDpp16};
use super::options::*;
use super::setters::has;
use super::shape::{Profile, Shape, Signature, Table, With};
use super::short::{Dpp16, E32, Sdwa, ShortDpp8};
use crate::Amdgpu;
use crate::operand::{Mask, SReg, Src, VReg};
use crate::valu::operand::dpp::{Dpp8, DppCtrl};
use crate::valu::operand::modifier::{Omod, OpSel, Select, Unused};

/// Lets [`Modifiers`](crate::valu::Modifiers) set a group of a family's fields.
macro_rules! has_fields {
    ($name:ident: vop3) => { has_fields!($name: op_sel: OpSel); };
    ($name:ident: omod) => { has_fields!($name: omod: Omod); };
    ($name:ident: dst_sel) => { has_fields!($name: dst_sel: Select, dst_unused: Unused); };
    ($name:ident: src0_sel) => { has_fields!($name: src0_sel: Select); };
    ($name:ident: src1_sel) => { has_fields!($name: src1_sel: Select); };
    ($name:ident: dpp) => {
        has_fields!($name: dpp_ctrl: DppCtrl, row_mask: u8, bank_mask: u8, bound_ctrl: bool, dpp8: Dpp8, fi: bool);
    };
    ($name:ident: $operand:ident) => {};
    ($name:ident: $($field:ident: $ty:ty),*) => {$(
        impl<S: Signature, const OPTIONS: u32> has::$field for $name<S, OPTIONS> {
            fn field(&mut self) -> &mut $ty {
                &mut self.$field
            }
        }
    )*};
}

/// Declares a family from its table, its number of sources, its own options, and the names of its groups of fields.
macro_rules! family {
    ($(#[$($meta:tt)*])* $name:ident($table:ident, $arity:literal, $options:expr): $($group:ident)*) => {
        family!(@ [$(#[$($meta)*])* $name] [] $($group)*);
        $(has_fields!($name: $group);)*

        impl<S: Signature, const OPTIONS: u32> Profile for $name<S, OPTIONS> {
            const SHAPE: Shape = Shape::new::<S>(Table::$table, $arity, OPTIONS | $options);
        }
    };
    (@ [$(#[$($meta:tt)*])* $name:ident] [$($fields:tt)*]) => {
        #[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
        #[format(isa = Amdgpu, into)]
        $(#[$($meta)*])*
        #[non_exhaustive]
        pub struct $name<S: Signature, const OPTIONS: u32 = 0> { $($fields)* }
    };
    (@ $head:tt [$($fields:tt)*] vdst $($rest:ident)*) => { family!(@ $head [$($fields)*
        /// The result.
        pub vdst: VReg<S::Result>,
    ] $($rest)*); };
    (@ $head:tt [$($fields:tt)*] sdst $($rest:ident)*) => { family!(@ $head [$($fields)*
        /// The lane mask that it writes.
        pub sdst: SReg<Mask>,
    ] $($rest)*); };
    (@ $head:tt [$($fields:tt)*] optional_sdst $($rest:ident)*) => { family!(@ $head [$($fields)*
        /// The lane mask that it writes beside `exec`, before GFX10.
        #[operand(default)]
        pub sdst: SReg<Mask>,
    ] $($rest)*); };
    (@ $head:tt [$($fields:tt)*] src0 $($rest:ident)*) => { family!(@ $head [$($fields)*
        /// The first source.
        pub src0: Src<S::Src0>,
    ] $($rest)*); };
    (@ $head:tt [$($fields:tt)*] src1 $($rest:ident)*) => { family!(@ $head [$($fields)*
        /// The second source.
        pub src1: Src<S::Src1>,
    ] $($rest)*); };
    (@ $head:tt [$($fields:tt)*] src2 $($rest:ident)*) => { family!(@ $head [$($fields)*
        /// The third source.
        pub src2: Src<S::Src2>,
    ] $($rest)*); };
    (@ $head:tt [$($fields:tt)*] mask $($rest:ident)*) => { family!(@ $head [$($fields)*
        /// The lane mask that it reads.
        pub src2: SReg<Mask>,
    ] $($rest)*); };
    (@ $head:tt [$($fields:tt)*] vop3 $($rest:ident)*) => { family!(@ $head [$($fields)*
        /// Which operands use their high half.
        #[operand(default, no_setter)]
        pub op_sel: OpSel,
        /// Limits a float result to 0..=1, and saturates an integer one.
        #[operand(default)]
        pub clamp: bool,
    ] $($rest)*); };
    (@ $head:tt [$($fields:tt)*] omod $($rest:ident)*) => { family!(@ $head [$($fields)*
        /// What the result is multiplied by.
        #[operand(default, no_setter)]
        pub omod: Omod,
    ] $($rest)*); };
    (@ $head:tt [$($fields:tt)*] dst_sel $($rest:ident)*) => { family!(@ $head [$($fields)*
        /// SDWA: the part of the result's register to write.
        #[operand(default, no_setter)]
        pub dst_sel: Select,
        /// SDWA: what becomes of the rest of it.
        #[operand(default, no_setter)]
        pub dst_unused: Unused,
    ] $($rest)*); };
    (@ $head:tt [$($fields:tt)*] src0_sel $($rest:ident)*) => { family!(@ $head [$($fields)*
        /// SDWA: the part of the first source to read.
        #[operand(default, no_setter)]
        pub src0_sel: Select,
    ] $($rest)*); };
    (@ $head:tt [$($fields:tt)*] src1_sel $($rest:ident)*) => { family!(@ $head [$($fields)*
        /// SDWA: the part of the second source to read.
        #[operand(default, no_setter)]
        pub src1_sel: Select,
    ] $($rest)*); };
    (@ $head:tt [$($fields:tt)*] dpp $($rest:ident)*) => { family!(@ $head [$($fields)*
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
    ] $($rest)*); };
}

family! {
    /// One source.
    #[format(forms(E32<Self>, E64<Self>, Sdwa<Self>, Dpp16<Self>, ShortDpp8<Self>, LongDpp16<Self>, LongDpp8<Self>))]
    Vop1(Vop1, 1, 0): vdst src0 vop3 omod dst_sel src0_sel dpp
}

family! {
    /// Two sources.
    #[format(forms(E32<Self>, E64<Self>, Sdwa<Self>, Dpp16<Self>, ShortDpp8<Self>, LongDpp16<Self>, LongDpp8<Self>))]
    Vop2(Vop2, 2, 0): vdst src0 src1 vop3 omod dst_sel src0_sel src1_sel dpp
}

family! {
    /// Two sources, in VOP2 on the generations that an option names and in VOP3 on the others. Each opcode is that
    /// of its generation's table.
    #[format(forms(
        E32<Self>, E64<Self>, E64<With<Self, BARE>>, Sdwa<Self>, Dpp16<Self>, ShortDpp8<Self>, LongDpp16<Self>,
        LongDpp8<Self>,
    ))]
    Vop2Or3(Vop2, 2, 0): vdst src0 src1 vop3 omod dst_sel src0_sel src1_sel dpp
}

family! {
    /// Two sources, with no VOP3 form after GFX9.
    #[format(forms(E32<Self>, E32<With<Self, BARE>>, E64<Self>, Sdwa<Self>, Dpp16<Self>, ShortDpp8<Self>))]
    Vop2Dot(Vop2, 2, DOT): vdst src0 src1 vop3 omod dst_sel src0_sel src1_sel dpp
}

family! {
    /// Two sources, and a lane mask that chooses between them. The short forms read `vcc`.
    #[format(forms(E32<Self>, E64<Self>, Sdwa<Self>, Dpp16<Self>, ShortDpp8<Self>, LongDpp16<Self>, LongDpp8<Self>))]
    Vop2Select(Vop2, 2, MASK_IN): vdst src0 src1 mask vop3 dst_sel src0_sel src1_sel dpp
}

family! {
    /// Two sources and a carry out, which the short forms write to `vcc`. It is VOP2 before GFX10, and then VOP3.
    #[format(forms(
        E32<Self>, E64<Self>, E64<With<Self, BARE>>, Sdwa<Self>, Dpp16<Self>, LongDpp16<Self>, LongDpp8<Self>,
    ))]
    Vop2CarryOut(Vop2, 2, CARRY_OUT | VOP2_BEFORE_GFX10): vdst sdst src0 src1 vop3 dst_sel src0_sel src1_sel dpp
}

family! {
    /// Two sources, a carry in and a carry out. The short forms use `vcc` for both.
    #[format(forms(E32<Self>, E64<Self>, Sdwa<Self>, Dpp16<Self>, ShortDpp8<Self>, LongDpp16<Self>, LongDpp8<Self>))]
    Vop2Carry(Vop2, 2, CARRY_OUT | MASK_IN): vdst sdst src0 src1 mask vop3 dst_sel src0_sel src1_sel dpp
}

family! {
    /// A comparison, which writes a bit for each lane. The short forms write `vcc`.
    #[format(forms(
        E32<Self>, E64<Self>, Sdwa<Self>, Sdwa<With<Self, BARE>>, Dpp16<Self>, ShortDpp8<Self>, LongDpp16<Self>,
        LongDpp8<Self>,
    ))]
    Vopc(Vopc, 2, 0): sdst src0 src1 vop3 src0_sel src1_sel dpp
}

family! {
    /// A comparison that writes `exec`. Before GFX10 it also writes `sdst`.
    #[format(forms(
        E32<Self>, E64<Self>, Sdwa<Self>, Sdwa<With<Self, BARE>>,
        E32<With<Self, NO_SDST>>, E64<With<Self, NO_SDST>>, Sdwa<With<Self, NO_SDST>>, Dpp16<With<Self, NO_SDST>>,
        ShortDpp8<With<Self, NO_SDST>>, LongDpp16<With<Self, NO_SDST>>, LongDpp8<With<Self, NO_SDST>>,
    ))]
    Vopcx(Vopc, 2, WRITES_EXEC): src0 src1 optional_sdst vop3 src0_sel src1_sel dpp
}

family! {
    /// Three sources.
    #[format(forms(E64<Self>, LongDpp16<Self>, LongDpp8<Self>))]
    Vop3(Vop3, 3, BARE): vdst src0 src1 src2 vop3 omod dpp
}

family! {
    /// Two sources, in VOP3 only.
    #[format(forms(E64<Self>, LongDpp16<Self>, LongDpp8<Self>))]
    Vop3Binary(Vop3, 2, BARE): vdst src0 src1 vop3 omod dpp
}

family! {
    /// Two sources and a lane mask that chooses between them, in VOP3 only.
    #[format(forms(E64<Self>, LongDpp16<Self>, LongDpp8<Self>))]
    Vop3Select(Vop3, 2, BARE | MASK_IN): vdst src0 src1 mask vop3 dpp
}

family! {
    /// Three sources, and a lane mask as a second result.
    #[format(forms(E64<Self>))]
    Vop3b(Vop3, 3, BARE | CARRY_OUT): vdst sdst src0 src1 src2 vop3 omod
}

/// No operands.
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Amdgpu, into, forms(E32<Self>, E64<Self>, Sdwa<Self>, Dpp16<Self>, ShortDpp8<Self>))]
#[non_exhaustive]
pub struct Vop0<const OPTIONS: u32 = 0> {
    /// DPP16: the pattern, which has no effect.
    #[operand(default)]
    pub dpp_ctrl: DppCtrl,
    /// DPP8: the pattern, which has no effect.
    #[operand(default)]
    pub dpp8: Dpp8,
}

impl<const OPTIONS: u32> Profile for Vop0<OPTIONS> {
    const SHAPE: Shape = Shape::new::<crate::operand::Void>(Table::Vop1, 0, OPTIONS);
}
