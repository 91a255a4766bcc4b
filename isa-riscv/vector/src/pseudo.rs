//! The vector comparisons that the hardware lacks.

use isa_core::{Choice, Context, Finding, Instruction, Operand, OperandType, Value, rule};

use crate::rules::shape::MASK_RESULT;
use crate::rules::{mask_overlap, one_width};
use crate::table::{
    VmandnMm, VmnandMm, VmorMm, VmseqVv, VmsgtVi, VmsgtuVi, VmsleVi, VmsleuVi, VmsltVx, VmsltuVx, VmsneVv, VmxorMm,
};
use base::expand::{Emit, build};
use base::feature::ZVE32X;
use base::operand::Mask;
use base::operand::class::signed;
use base::reg::V0;
use base::{Gpr, Vr};

const ONE_PAST_SIMM5: OperandType = signed(&[Choice::integers(-15, 16)]);
const MASKED: OperandType = Mask::TYPE.with_choices(&[Choice::register(V0.reg())]);

/// The scratch register of a masked `vmsge.vx` is not its result, whose old value is still needed.
#[rule(name = "vector-scratch", example("rv64gcv", "vmsge.vx v4, v8, a0, v0.t, v4", "vmsge.vx v4, v8, a0, v0.t, v5"))]
const fn distinct_scratch(vd: Value, scratch: Value) -> Option<Finding> {
    Finding::new("the scratch register must differ from the result").on("scratch").when(vd.same(scratch))
}

base::formats! {
    /// A comparison that is made with the constant before.
    #[format(syntax = "{vd}, {vs2}, {imm}{?, {vm}}", mir(vd, vs2, imm, vm))]
    #[format(properties(MASK_RESULT), rules(one_width))]
    pub struct CompareNextConstant {
        /// The result.
        #[operand(def)]
        pub vd: Vr,
        /// The first input.
        pub vs2: Vr,
        /// The constant.
        #[operand(class = ONE_PAST_SIMM5)]
        pub imm: i32,
        /// The mask.
        #[operand(default)]
        pub vm: Mask,
    }

    /// A comparison that is made by inverting another. Under a mask, its result cannot be `v0`.
    #[format(syntax = "{vd}, {vs2}, {rs1}{?, {vm}}", mir(vd, vs2, rs1), mir(vd, vs2, rs1, vm, suffix = "_M"))]
    #[format(rules(mask_overlap, one_width))]
    pub struct CompareInverted {
        /// The result.
        #[operand(def)]
        pub vd: Vr,
        /// The first input.
        pub vs2: Vr,
        /// The second input, for every element.
        pub rs1: Gpr,
        /// The mask.
        #[operand(default)]
        pub vm: Mask,
    }

    /// The same under a mask, for any result.
    #[format(syntax = "{vd}, {vs2}, {rs1}, {vm}, {scratch}", mir(vd, scratch, vs2, rs1, vm))]
    #[format(rules(distinct_scratch))]
    pub struct CompareWithScratch {
        /// The result.
        #[operand(def)]
        pub vd: Vr,
        /// The first input.
        pub vs2: Vr,
        /// The second input, for every element.
        pub rs1: Gpr,
        /// Always `v0.t`.
        #[operand(class = MASKED, default = Mask::V0, implied)]
        pub vm: Mask,
        /// Overwritten.
        #[operand(def, exclude(V0))]
        pub scratch: Vr,
    }
}

base::instructions! {
    /// The vector pseudo-instructions.
    pub static VECTOR, each(requires = ZVE32X);

    /// Compares for less than a constant, with sign.
    #[instruction(name = "vmslt.vi", llvm = "PseudoVMSLT_VI", expands = with_previous::<VmsleVi>)]
    pub type VmsltVi = Row<CompareNextConstant>;

    /// Compares for at least a constant, with sign.
    #[instruction(name = "vmsge.vi", llvm = "PseudoVMSGE_VI", expands = with_previous::<VmsgtVi>)]
    pub type VmsgeVi = Row<CompareNextConstant>;

    /// Compares for less than a constant, without sign.
    #[instruction(name = "vmsltu.vi", llvm = "PseudoVMSLTU_VI", expands = unsigned_less)]
    pub type VmsltuVi = Row<CompareNextConstant>;

    /// Compares for at least a constant, without sign.
    #[instruction(name = "vmsgeu.vi", llvm = "PseudoVMSGEU_VI", expands = unsigned_at_least)]
    pub type VmsgeuVi = Row<CompareNextConstant>;

    /// Compares for at least a scalar, with sign.
    #[instruction(name = "vmsge.vx", llvm = "PseudoVMSGE_VX", expands = inverted::<VmsltVx>)]
    pub type VmsgeVx = Row<CompareInverted>;

    /// Compares for at least a scalar, without sign.
    #[instruction(name = "vmsgeu.vx", llvm = "PseudoVMSGEU_VX", expands = inverted::<VmsltuVx>)]
    pub type VmsgeuVx = Row<CompareInverted>;

    /// Compares for at least a scalar, with sign, under a mask and into any register.
    #[instruction(name = "vmsge.vx.scratch", mnemonic = "vmsge.vx", llvm = "PseudoVMSGE_VX_M_T")]
    #[instruction(expands = through_scratch::<VmsltVx>)]
    pub type VmsgeVxScratch = Row<CompareWithScratch>;

    /// Compares for at least a scalar, without sign, under a mask and into any register.
    #[instruction(name = "vmsgeu.vx.scratch", mnemonic = "vmsgeu.vx", llvm = "PseudoVMSGEU_VX_M_T")]
    #[instruction(expands = through_scratch::<VmsltuVx>)]
    pub type VmsgeuVxScratch = Row<CompareWithScratch>;
}

fn with_previous<I: Instruction>(context: &Context<'_>, emit: Emit<'_>) {
    let [vd, vs2, imm, vm] = ["vd", "vs2", "imm", "vm"].map(|name| context.get(name));
    emit(build::<I>(&[vd, vs2, (imm.int_or(0) - 1).into(), vm]));
}

/// Nothing is below 0, so there the answer is that of comparing the input with itself.
fn unsigned<I: Instruction, AtZero: Instruction>(context: &Context<'_>, emit: Emit<'_>) {
    match context.get("imm").int() {
        Some(0) => emit(build::<AtZero>(&["vd", "vs2", "vs2", "vm"].map(|name| context.get(name)))),
        _ => with_previous::<I>(context, emit),
    }
}

fn unsigned_less(context: &Context<'_>, emit: Emit<'_>) {
    unsigned::<VmsleuVi, VmsneVv>(context, emit);
}

fn unsigned_at_least(context: &Context<'_>, emit: Emit<'_>) {
    unsigned::<VmsgtuVi, VmseqVv>(context, emit);
}

fn inverted<Less: Instruction>(context: &Context<'_>, emit: Emit<'_>) {
    let operands @ [vd, _, _, vm] = ["vd", "vs2", "rs1", "vm"].map(|name| context.get(name));
    emit(build::<Less>(&operands));
    emit(if vm.is_absent() { build::<VmnandMm>(&[vd, vd, vd]) } else { build::<VmxorMm>(&[vd, vd, vm]) });
}

fn through_scratch<Less: Instruction>(context: &Context<'_>, emit: Emit<'_>) {
    let [vd, vs2, rs1, vm, scratch] = ["vd", "vs2", "rs1", "vm", "scratch"].map(|name| context.get(name));
    emit(build::<Less>(&[scratch, vs2, rs1, Value::ABSENT]));
    if vd == vm {
        return emit(build::<VmandnMm>(&[vd, vd, scratch]));
    }
    emit(build::<VmandnMm>(&[scratch, vm, scratch]));
    emit(build::<VmandnMm>(&[vd, vd, vm]));
    emit(build::<VmorMm>(&[vd, scratch, vd]));
}
