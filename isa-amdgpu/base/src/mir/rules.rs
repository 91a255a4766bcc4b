//! The rules that need more of an instruction than its explicit operands' values.

use isa_core::function::rules::IMPLICIT_OPERANDS;
use isa_core::function::{Complain, InstView, MachineOperand, Opcode, OperandFlags};
use isa_core::{Descriptor, Flags, Reg, Rule};

use crate::property::{IMAGE, READS_INDEXED, WRITES_INDEXED};
use crate::reg::SCC;
use crate::{AGPRS, SGPRS, SPECIAL, TTMPS, VGPRS};

macro_rules! rules {
    ($($(#[doc = $doc:literal])+ $constant:ident = $name:literal on $on:literal: $bad:literal => $good:literal;)*) => {
        $(
            $(#[doc = $doc])+
            pub static $constant: Rule = Rule::new($name, concat!($($doc),+).trim_ascii()).example(
                $on,
                concat!("---\nname: f\nbody: |\n  bb.0:\n    ", $bad, "\n..."),
                concat!("---\nname: f\nbody: |\n  bb.0:\n    ", $good, "\n..."),
            );
        )*

        /// Each of the rules in this module.
        pub static ALL: &[&Rule] = &[$(&$constant),*];
    };
}

rules! {
    /// No `COPY` goes from a vector register to a scalar one: no instruction does that. Only in SSA form may one that
    /// has a virtual register, for a later pass to mend.
    COPY_VECTOR_TO_SCALAR = "amd-copy-vector-to-scalar" on "gfx900":
        "$sgpr8 = COPY $vgpr3" => "$vgpr3 = COPY $sgpr8";
    /// An indexed move has the whole tuple that it indexes as an implicit operand. One that writes into the tuple has it
    /// as a write and a read that are tied.
    MOVREL_IMPLICIT = "amd-v-movrel-implicit" on "gfx803":
        "$vgpr7 = V_MOVRELS_B32_e32 $vgpr2, implicit $m0, implicit $exec"
        => "$vgpr7 = V_MOVRELS_B32_e32 $vgpr2, implicit $m0, implicit $exec, implicit $vgpr2_vgpr3";
    /// An SDWA instruction that keeps the rest of its result reads it, through an implicit operand tied to the result.
    SDWA_PRESERVE = "amd-sdwa-preserve" on "gfx900":
        "$vgpr4 = V_NOT_B32_sdwa 0, $vgpr2, 0, 0, 2, 6, implicit $exec"
        => "$vgpr4 = V_NOT_B32_sdwa 0, $vgpr2, 0, 0, 2, 6, implicit $exec, implicit $vgpr4(tied-def 0)";
    /// An image access is annotated with its load or store.
    IMAGE_MEMORY_OPERAND = "amd-image-memory-operand" on "gfx900":
        "$vgpr2 = IMAGE_LOAD_V1_V1 $vgpr0, undef %0:sgpr_256, 1, 0, 0, 0, 0, 0, 0, 0, implicit $exec"
        => "$vgpr2 = IMAGE_LOAD_V1_V1 $vgpr0, undef %0:sgpr_256, 1, 0, 0, 0, 0, 0, 0, 0, implicit $exec :: (load (s32))";
}

const UNUSED_PRESERVE: i64 = 2;

pub(super) fn check(inst: &InstView<'_>, complain: &mut Complain<'_>) {
    match inst.opcode {
        Opcode::Copy => copy(inst, false, complain),
        Opcode::CallFrameSetup | Opcode::CallFrameDestroy if !inst.has_implicit(SCC.reg(), true) => {
            complain(
                &IMPLICIT_OPERANDS,
                None,
                format_args!("moving the stack writes $scc, but this lacks `implicit-def $scc`"),
            );
        }
        Opcode::Target(descriptor) => {
            preserve(descriptor, inst, complain);
            let has = |property| descriptor.properties().contains(property);
            if has(READS_INDEXED) || has(WRITES_INDEXED) {
                indexed(descriptor, inst, has(WRITES_INDEXED), complain);
            } else if has(IMAGE) {
                image(descriptor, inst, complain);
            }
        }
        _ => {}
    }
}

pub(super) fn check_out_of_ssa(inst: &InstView<'_>, complain: &mut Complain<'_>) {
    if inst.opcode == Opcode::Copy {
        copy(inst, true, complain);
    }
}

pub(super) fn is_vector(reg: Reg) -> bool {
    reg.is_in(VGPRS) || reg.is_in(AGPRS)
}

/// Checks a copy that has a virtual register, or else one that has none.
fn copy(inst: &InstView<'_>, has_virtual: bool, complain: &mut Complain<'_>) {
    let [to, from, ..] = inst.operands else { return };
    // A condition for each lane is in no file yet.
    let (Some(to), Some(from)) = (to.reg().filter(|reg| !reg.is_virtual() || to.bits != 1), from.reg()) else { return };
    let is_scalar = [SGPRS, TTMPS, SPECIAL].iter().any(|file| to.is_in(*file));
    if is_scalar && is_vector(from) && has_virtual == (to.is_virtual() || from.is_virtual()) {
        complain(
            &COPY_VECTOR_TO_SCALAR,
            Some(1),
            format_args!("COPY: a scalar register cannot hold a value for each lane"),
        );
    }
}

fn preserve(descriptor: Descriptor, inst: &InstView<'_>, complain: &mut Complain<'_>) {
    if let Some((position, unused)) = inst.operand("dst_unused")
        && unused.value.int() == Some(UNUSED_PRESERVE)
        && descriptor.operand(position).is_some_and(|info| !info.is_missing())
        && inst.operands[0].reg().is_some_and(is_vector)
        && inst.operands.iter().all(|operand| operand.tied != Some(0))
    {
        let message = format_args!("{descriptor} keeps the rest of its result, but no implicit read is tied to that");
        complain(&SDWA_PRESERVE, Some(position), message);
    }
}

fn indexed(descriptor: Descriptor, inst: &InstView<'_>, writes: bool, complain: &mut Complain<'_>) {
    let Some((position, base)) = inst.operand(if writes { "vdst" } else { "src0" }) else { return };
    let is_tuple = |operand: &MachineOperand| {
        let holds_base = |tuple: Reg| !tuple.is_in(SPECIAL) && base.reg().is_some_and(|base| tuple.contains(base));
        !operand.is(OperandFlags::DEF) && operand.reg().is_some_and(holds_base) && (!writes || operand.tied.is_some())
    };
    if !inst.implicit().iter().any(is_tuple) {
        let how = if writes { "an implicit write and a read tied to it" } else { "an implicit read" };
        complain(
            &MOVREL_IMPLICIT,
            Some(position),
            format_args!("{descriptor} needs the tuple that holds this register as {how}"),
        );
    }
}

fn image(descriptor: Descriptor, inst: &InstView<'_>, complain: &mut Complain<'_>) {
    let flags = descriptor.flags();
    if inst.memory == Flags::NONE && (flags.contains(Flags::LOAD) || flags.contains(Flags::STORE)) {
        complain(&IMAGE_MEMORY_OPERAND, None, format_args!("{descriptor} has no memory annotation"));
    }
}
