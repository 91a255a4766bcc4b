//! The formats that the tables name. Each lists its forms from the shortest to the most general.

use isa_core::includes;

use super::fields::*;
use super::long::{E64, LongDpp8, LongDpp16};
use super::options::VOP2_BEFORE_GFX10;
use super::shape::{Bare, ExecOnly, Profile, Shape, Signature, Table};
use super::short::{Dpp16, E32, Sdwa, ShortDpp8};
use base::operand::vector::dpp::{Dpp8, DppCtrl};
use base::operand::vector::modifier::{Omod, OpSel, Select, Unused};
use base::operand::{Mask, SReg, Src, VReg};
use base::{Amdgpu, Format};

/// Declares a family from its table, its number of sources, the flags of [`Shape`] that it sets, and its runs of fields.
macro_rules! family {
    ($(#[$meta:meta])* $name:ident($table:ident, $arity:literal $(, $flag:ident)*) $(with $option:ident)?: $($run:ident)*) => {
        #[includes]
        #[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
        #[format(isa = Amdgpu, into)]
        $(#[$meta])*
        #[non_exhaustive]
        pub struct $name<S: Signature, const OPTIONS: u32 = 0> {
            $(#[operand(include)] run: $run,)*
        }

        impl<S: Signature, const OPTIONS: u32> Profile for $name<S, OPTIONS> {
            const SHAPE: &'static Shape =
                &Shape { $($flag: true,)* ..Shape::new::<S>(Table::$table, $arity, OPTIONS $(| $option)?) };
        }

        $(settable!($name: $run);)*
    };
}

family! {
    /// One source.
    #[format(forms(E32<Self>, E64<Self>, Sdwa<Self>, Dpp16<Self>, ShortDpp8<Self>, LongDpp16<Self>, LongDpp8<Self>))]
    Vop1(Vop1, 1): Vdst Src0 OpSelClamp Scale DstSel Src0Sel Dpp
}

family! {
    /// Two sources.
    #[format(forms(E32<Self>, E64<Self>, Sdwa<Self>, Dpp16<Self>, ShortDpp8<Self>, LongDpp16<Self>, LongDpp8<Self>))]
    Vop2(Vop2, 2): Vdst Src0 Src1 OpSelClamp Scale DstSel Src0Sel Src1Sel Dpp
}

family! {
    /// Two sources, in VOP2 on the generations that an option names and in VOP3 on the others. Each opcode is that
    /// of its generation's table.
    #[format(forms(
        E32<Self>, E64<Self>, E64<Bare<Self>>, Sdwa<Self>, Dpp16<Self>, ShortDpp8<Self>, LongDpp16<Self>,
        LongDpp8<Self>,
    ))]
    Vop2Or3(Vop2, 2): Vdst Src0 Src1 OpSelClamp Scale DstSel Src0Sel Src1Sel Dpp
}

family! {
    /// Two sources, with no VOP3 form after GFX9.
    #[format(forms(E32<Self>, E32<Bare<Self>>, E64<Self>, Sdwa<Self>, Dpp16<Self>, ShortDpp8<Self>))]
    Vop2Dot(Vop2, 2, dot): Vdst Src0 Src1 OpSelClamp Scale DstSel Src0Sel Src1Sel Dpp
}

family! {
    /// Two sources, and a lane mask that chooses between them. The short forms read `vcc`.
    #[format(forms(E32<Self>, E64<Self>, Sdwa<Self>, Dpp16<Self>, ShortDpp8<Self>, LongDpp16<Self>, LongDpp8<Self>))]
    Vop2Select(Vop2, 2, mask_in): Vdst Src0 Src1 MaskIn OpSelClamp DstSel Src0Sel Src1Sel Dpp
}

family! {
    /// Two sources and a carry out, which the short forms write to `vcc`. It is VOP2 before GFX10, and then VOP3.
    #[format(forms(
        E32<Self>, E64<Self>, E64<Bare<Self>>, Sdwa<Self>, Dpp16<Self>, LongDpp16<Self>, LongDpp8<Self>,
    ))]
    Vop2CarryOut(Vop2, 2, carry_out) with VOP2_BEFORE_GFX10: Vdst Sdst Src0 Src1 OpSelClamp DstSel Src0Sel Src1Sel Dpp
}

family! {
    /// Two sources, a carry in and a carry out. The short forms use `vcc` for both.
    #[format(forms(E32<Self>, E64<Self>, Sdwa<Self>, Dpp16<Self>, ShortDpp8<Self>, LongDpp16<Self>, LongDpp8<Self>))]
    Vop2Carry(Vop2, 2, carry_out, mask_in): Vdst Sdst Src0 Src1 MaskIn OpSelClamp DstSel Src0Sel Src1Sel Dpp
}

family! {
    /// A comparison, which writes a bit for each lane. The short forms write `vcc`.
    #[format(forms(
        E32<Self>, E64<Self>, Sdwa<Self>, Sdwa<Bare<Self>>, Dpp16<Self>, ShortDpp8<Self>, LongDpp16<Self>,
        LongDpp8<Self>,
    ))]
    Vopc(Vopc, 2): Sdst Src0 Src1 OpSelClamp Src0Sel Src1Sel Dpp
}

family! {
    /// A comparison that writes `exec`. Before GFX10 it also writes `sdst`.
    #[format(forms(
        E32<Self>, E64<Self>, Sdwa<Self>, Sdwa<Bare<Self>>,
        E32<ExecOnly<Self>>, E64<ExecOnly<Self>>, Sdwa<ExecOnly<Self>>, Dpp16<ExecOnly<Self>>,
        ShortDpp8<ExecOnly<Self>>, LongDpp16<ExecOnly<Self>>, LongDpp8<ExecOnly<Self>>,
    ))]
    Vopcx(Vopc, 2, writes_exec): Src0 Src1 OptionalSdst OpSelClamp Src0Sel Src1Sel Dpp
}

family! {
    /// Three sources.
    #[format(forms(E64<Self>, LongDpp16<Self>, LongDpp8<Self>))]
    Vop3(Vop3, 3): Vdst Src0 Src1 Src2 OpSelClamp Scale Dpp
}

family! {
    /// Two sources, in VOP3 only.
    #[format(forms(E64<Self>, LongDpp16<Self>, LongDpp8<Self>))]
    Vop3Binary(Vop3, 2): Vdst Src0 Src1 OpSelClamp Scale Dpp
}

family! {
    /// Two sources and a lane mask that chooses between them, in VOP3 only.
    #[format(forms(E64<Self>, LongDpp16<Self>, LongDpp8<Self>))]
    Vop3Select(Vop3, 2, mask_in): Vdst Src0 Src1 MaskIn OpSelClamp Dpp
}

family! {
    /// Three sources, and a lane mask as a second result.
    #[format(forms(E64<Self>))]
    Vop3b(Vop3, 3, carry_out): Vdst Sdst Src0 Src1 Src2 OpSelClamp Scale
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
    const SHAPE: &'static Shape = &Shape::new::<base::operand::Void>(Table::Vop1, 0, OPTIONS);
}
