//! What LLVM's opcode names mean.

use isa_core::descriptor::{MirShape, MirSlot};
use isa_core::function::Opcode;
use isa_core::function::mir::{Dialect, Signature};
use isa_core::{Descriptor, Target};

/// A form that an opcode name may stand for.
pub(crate) struct Candidate {
    pub descriptor: Descriptor,
    pub shape: Option<&'static MirShape>,
    /// The explicit operands in LLVM's order.
    pub slots: Vec<MirSlot>,
    /// Whether LLVM uses the name on this subtarget.
    pub applies: bool,
}

#[derive(Clone, Copy)]
pub(crate) enum Meaning {
    Generic(Opcode),
    /// Where its candidates start and end. Either the subtarget has them all, or it has none.
    Target(u32, u32),
    /// Where its signature is.
    Derived(u32),
    Unsupported,
    Mistake,
}

pub(crate) fn meaning(
    name: &str,
    dialect: &dyn Dialect,
    target: &Target,
    all: &mut Vec<Candidate>,
    signatures: &mut Vec<Signature>,
) -> Meaning {
    if let Some(opcode) = generic(name, dialect) {
        return Meaning::Generic(opcode);
    }
    let mut candidates = Vec::new();
    for (stem, suffix) in (1..=name.len()).rev().filter_map(|length| name.split_at_checked(length)) {
        dialect.definitions(stem, &mut |definition| {
            for descriptor in definition.descriptors() {
                let shapes = descriptor.form().mir;
                if shapes.is_empty() && suffix.is_empty() {
                    candidates.push(candidate(descriptor, None, 0, target));
                }
                for shape in shapes.iter().filter(|shape| shape.matches(suffix)) {
                    let lengths = 0..=shape.optional.1;
                    candidates.extend(lengths.map(|optional| candidate(descriptor, Some(shape), optional, target)));
                }
            }
        });
    }
    let rank = |candidate: &Candidate| (candidate.descriptor.is_available(target), candidate.applies);
    match candidates.iter().map(rank).max() {
        Some(best) => {
            let start = all.len() as u32;
            all.extend(candidates.into_iter().filter(|candidate| rank(candidate) == best));
            Meaning::Target(start, all.len() as u32)
        }
        None if name.starts_with("G_") || UNMODELLED.contains(&name) || dialect.is_unmodelled(name) => {
            Meaning::Unsupported
        }
        None => dialect.derive(name, target).map_or(Meaning::Mistake, |signature| {
            signatures.push(signature);
            Meaning::Derived(signatures.len() as u32 - 1)
        }),
    }
}

/// The candidate that has the first `optional` of the shape's optional slots.
fn candidate(descriptor: Descriptor, shape: Option<&'static MirShape>, optional: u8, target: &Target) -> Candidate {
    let operands = descriptor.operands();
    let mut slots: Vec<MirSlot> = match shape {
        Some(&MirShape { slots, optional: (start, len), .. }) => {
            [&slots[..usize::from(start + optional)], &slots[usize::from(start + len)..]].concat()
        }
        None => {
            let with =
                |def| (0..).zip(operands).filter(move |(_, info)| info.def == def).map(|(at, _)| MirSlot::Operand(at));
            with(true).chain(with(false)).collect()
        }
    };
    slots.retain(|slot| slot.is_written(descriptor));
    Candidate { descriptor, shape, slots, applies: shape.is_none_or(|shape| shape.when.holds(target)) }
}

fn generic(name: &str, dialect: &dyn Dialect) -> Option<Opcode> {
    Some(match name {
        "COPY" => Opcode::Copy,
        "PHI" | "G_PHI" => Opcode::Phi,
        "REG_SEQUENCE" => Opcode::RegSequence,
        "INSERT_SUBREG" => Opcode::InsertSubreg,
        "EXTRACT_SUBREG" => Opcode::ExtractSubreg,
        "SUBREG_TO_REG" => Opcode::SubregToReg,
        "IMPLICIT_DEF" | "INIT_UNDEF" => Opcode::ImplicitDef,
        "KILL" | "FAKE_USE" => Opcode::Kill,
        "BUNDLE" => Opcode::Bundle,
        "ADJCALLSTACKUP" if dialect.stack_grows_up() => Opcode::CallFrameSetup,
        "ADJCALLSTACKDOWN" if !dialect.stack_grows_up() => Opcode::CallFrameSetup,
        "ADJCALLSTACKUP" | "ADJCALLSTACKDOWN" => Opcode::CallFrameDestroy,
        "CFI_INSTRUCTION"
        | "EH_LABEL"
        | "GC_LABEL"
        | "ANNOTATION_LABEL"
        | "DBG_VALUE"
        | "DBG_VALUE_LIST"
        | "DBG_INSTR_REF"
        | "DBG_PHI"
        | "DBG_LABEL"
        | "LIFETIME_START"
        | "LIFETIME_END"
        | "PSEUDO_PROBE"
        | "MEMBARRIER"
        | "JUMP_TABLE_DEBUG_INFO" => Opcode::Meta,
        _ => return None,
    })
}

/// Whether control never goes on past this opcode, which has no descriptor.
pub(crate) fn is_barrier(name: &str) -> bool {
    matches!(name, "G_BR" | "G_BRINDIRECT" | "G_BRJT")
}

/// The other opcodes that every target of LLVM has.
#[rustfmt::skip]
const UNMODELLED: &[&str] = &[
    "INLINEASM", "INLINEASM_BR", "COPY_TO_REGCLASS", "COPY_LANEMASK", "ARITH_FENCE", "STACKMAP", "FENTRY_CALL",
    "PATCHPOINT", "LOAD_STACK_GUARD", "PREALLOCATED_SETUP", "PREALLOCATED_ARG", "STATEPOINT", "LOCAL_ESCAPE",
    "FAULTING_OP", "PATCHABLE_OP", "PATCHABLE_FUNCTION_ENTER", "PATCHABLE_RET", "PATCHABLE_FUNCTION_EXIT",
    "PATCHABLE_TAIL_CALL", "PATCHABLE_EVENT_CALL", "PATCHABLE_TYPED_EVENT_CALL", "ICALL_BRANCH_FUNNEL", "RELOC_NONE",
    "CONVERGENCECTRL_ENTRY", "CONVERGENCECTRL_ANCHOR", "CONVERGENCECTRL_LOOP", "CONVERGENCECTRL_GLUE",
];
