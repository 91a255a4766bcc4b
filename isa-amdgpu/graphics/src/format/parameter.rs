//! The formats of loading parameters, and of interpolation from registers.

use isa_core::{Nil, Operand, Predicate};

use crate::operand::attribute::{ATTRIBUTE, Channel};
use base::feature::{GFX11, GFX11_UP, GFX12};
use base::operand::takes::{FLOAT_NEG, OP_SEL_HALVES, SOURCE_CODES, VGPR};
use base::operand::vector::modifier::OpSel;
use base::operand::{DataType, F32, NEG, Src, VReg};
use base::property::{PARAMETER_LOAD, VECTOR};
use base::reg::{EXEC, M0};
use base::rules::halves::{infer_op_sel, read_op_sel, restore_half, true16};
use base::{Amdgpu, Format};

/// The layouts of a load. It has an attribute if it `NAMES` one.
macro_rules! load {
    ($(#[$meta:meta])* $form:ident { $($more:tt)* }) => {
        #[derive(Format, Clone, Copy)]
        #[format(isa = Amdgpu, flags(load), reads(M0, EXEC), properties(PARAMETER_LOAD))]
        $(#[$meta])*
        struct $form<const NAMES: bool> {
            #[operand(def)]
            vdst: VReg,
            #[operand(class = if NAMES { ATTRIBUTE } else { *Nil::TYPE })]
            attr: u8,
            #[operand(implied, class = if NAMES { *Channel::TYPE } else { *Nil::TYPE })]
            channel: Channel,
            #[operand(default, range = 0..=15)]
            wait_vdst: u8,
            $($more)*
        }
    };
}

load! {
    #[format(name = "gfx11", requires = GFX11, syntax = "{vdst}{?, {attr}}{! wait_vdst:{wait_vdst}}")]
    #[format(encoding(11001110 00 opcode[1:0] wait_vdst[3:0] attr[5:0] channel[1:0] vdst[7:0]))]
    #[format(mir(vdst, attr, channel, wait_vdst))]
    Gfx11 {}
}

load! {
    #[format(name = "gfx12", requires = GFX12)]
    #[format(syntax = "{vdst}{?, {attr}}{! wait_va_vdst:{wait_vdst}}{! wait_vm_vsrc:{wait_vm_vsrc}}")]
    #[format(encoding(11001110 wait_vm_vsrc 0 opcode[1:0] wait_vdst[3:0] attr[5:0] channel[1:0] vdst[7:0]))]
    #[format(mir(vdst, attr, channel, wait_vdst, wait_vm_vsrc))]
    Gfx12 {
        #[operand(default, range = 0..=1)]
        wait_vm_vsrc: u8,
    }
}

/// A load of an attribute's parameters.
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Amdgpu, into, forms(Gfx11<true>, Gfx12<true>))]
#[non_exhaustive]
pub struct LoadParameters {
    /// The result.
    pub vdst: VReg,
    /// Which attribute: 0 to 32.
    pub attr: u8,
    /// Which of its components.
    pub channel: Channel,
    /// Waits until at most this many vector instructions have yet to write their results.
    #[operand(default)]
    pub wait_vdst: u8,
    /// On GFX12, 0 waits until vector memory instructions have read their sources, and 1 does not.
    #[operand(default)]
    pub wait_vm_vsrc: u8,
}

/// A load of the value that `m0` points at.
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Amdgpu, into, forms(Gfx11<false>, Gfx12<false>))]
#[non_exhaustive]
pub struct LoadDirect {
    /// The result.
    pub vdst: VReg,
    /// Waits until at most this many vector instructions have yet to write their results.
    #[operand(default)]
    pub wait_vdst: u8,
    /// On GFX12, 0 waits until vector memory instructions have read their sources, and 1 does not.
    #[operand(default)]
    pub wait_vm_vsrc: u8,
}

type Source<T> = Src<T, { VGPR | SOURCE_CODES | OP_SEL_HALVES | FLOAT_NEG }>;

#[derive(Format, Clone, Copy)]
#[format(isa = Amdgpu, suffixes("", "_e64"), requires = GFX11_UP, reads(M0, EXEC), rules(true16), properties(VECTOR))]
#[format(syntax = "{vdst}, {src0}, {src1}, {src2}{? {clamp}}{? {op_sel}}{! wait_exp:{wait_exp}}")]
#[format(encoding(
    11001101 0 opcode[6:0] clamp op_sel[3:0] wait_exp[2:0] vdst[7:0];
    src2.NEG src1.NEG src0.NEG 00 src2[8:0] src1[8:0] src0[8:0]
))]
#[format(mir(
    vdst, marks(src0), src0, marks(src1), src1, marks(src2), src2, clamp, op_sel, wait_exp, hook = read_op_sel,
    suffix = if P::DATA.is_16_bit() { "_inreg_(t16|fake16)" } else { "_inreg" }
))]
struct Step<D: DataType, P: DataType, C: DataType> {
    #[operand(def, restore = restore_half::<3>)]
    vdst: VReg<D, { VGPR | OP_SEL_HALVES }>,
    #[operand(restore = restore_half::<0>)]
    src0: Source<P>,
    src1: Source<F32>,
    #[operand(restore = restore_half::<2>)]
    src2: Source<C>,
    #[operand(default)]
    clamp: bool,
    #[operand(default, requires = Predicate::constant(P::DATA.is_16_bit()), infer = infer_op_sel)]
    op_sel: OpSel,
    #[operand(default, range = 0..=7)]
    wait_exp: u8,
}

/// VINTERP: a step of interpolation with a result of type `D`, parameters of type `P` and an addend of type `C`.
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Amdgpu, into, forms(Step<D, P, C>))]
#[non_exhaustive]
pub struct Vinterp<D: DataType = F32, P: DataType = D, C: DataType = D> {
    /// The result.
    pub vdst: VReg<D, { VGPR | OP_SEL_HALVES }>,
    /// The parameters, as loaded: the one to multiply is read from a neighbouring lane.
    pub src0: Source<P>,
    /// The barycentric coordinate.
    pub src1: Source<F32>,
    /// The addend: in the first step the parameters again, and in the second the result of the first.
    pub src2: Source<C>,
    /// Clamps the result to 0 to 1.
    #[operand(default)]
    pub clamp: bool,
    /// Which operands are high halves. It follows from registers such as `v(1).high()`.
    #[operand(default)]
    pub op_sel: OpSel,
    /// Waits until at most this many exports and parameter loads are outstanding.
    #[operand(default)]
    pub wait_exp: u8,
}
