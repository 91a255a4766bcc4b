//! AMD GPUs in whole functions, and LLVM's names for their things.

pub mod class;
mod masks;
mod names;
pub mod rules;

use core::fmt;

use isa_core::function::mir::{CallMask, Dialect, Selection};
use isa_core::function::rules::COPY_SIZE;
use isa_core::function::{Class, Complain, InstView, Machine, MachineOperand, Opcode, Part, Role};
use isa_core::rules::{REGISTER_CLASS, SUBTARGET_PREDICATE};
use isa_core::{Definition, Flags, Reg, Rule, Specifier, Target};

use crate::feature::{GFX10_UP, MAI_INSTS, VGPR_ALIGN2};
use crate::property::{EXPANDED_BY_SELECTION, IMAGE};
use crate::reg::{NULL, SCC, SGPR_COUNTS, VCC};
use crate::{AGPRS, Amdgpu, SGPRS, SPECIAL, TTMPS, VGPRS};

impl Machine for Amdgpu {
    fn role(&self, reg: Reg, target: &Target) -> Role {
        let (count, role) = match reg {
            _ if reg.is_in(SGPRS) => {
                let counts = SGPR_COUNTS.iter().filter(|(_, when)| when.holds(target));
                (counts.fold(0, |most, (count, _)| most.max(*count)), Role::Allocatable)
            }
            _ if reg.is_in(TTMPS) => (16, Role::Reserved),
            _ if reg.is_in(AGPRS) && !target.has(MAI_INSTS) => return Role::Missing,
            _ if !reg.is_in(SPECIAL) => (256, Role::Allocatable),
            _ if VCC.reg().contains(reg) => return Role::Allocatable,
            _ if reg == SCC.reg() => return Role::Status,
            _ if reg == NULL.reg() && !GFX10_UP.holds(target) => return Role::Missing,
            _ => return Role::Reserved,
        };
        let is_scalar = reg.is_in(SGPRS) || reg.is_in(TTMPS);
        let is_aligned = !is_scalar || reg.index().is_multiple_of(class::scalar_alignment(reg.width()).into());
        if is_aligned && reg.index().saturating_add(reg.width().into()) <= count { role } else { Role::Missing }
    }

    /// A half may be copied to or from a whole register. A condition, and a register that has no size of its own, may
    /// be copied to or from anything.
    fn copy_fits(&self, to: &MachineOperand, from: &MachineOperand) -> bool {
        let width = |operand: &MachineOperand| {
            let is_sized = |reg: &Reg| reg.is_virtual() || !reg.is_in(SPECIAL) || reg.index() < NULL.reg().index();
            operand.reg().filter(|reg| operand.bits != 1 && is_sized(reg)).map(Reg::width)
        };
        width(to).zip(width(from)).is_none_or(|(to, from)| to == from)
    }

    /// A lane mask holds a condition, and one register holds 16 bits.
    fn holds(&self, reg: Reg, bits: u16) -> bool {
        bits == 1 && !rules::is_vector(reg) || bits == 16 && reg.width() == 1
    }

    /// A sample with no result fills a cache, which LLVM counts as a store so that it is not removed.
    fn accesses(&self, inst: &InstView<'_>) -> Flags {
        let is_image = matches!(inst.opcode, Opcode::Target(descriptor) if descriptor.properties().contains(IMAGE));
        let has_no_result = is_image && inst.operand("vdata").is_some_and(|(_, data)| data.value.is_absent());
        inst.opcode.flags().union(if has_no_result { Flags::STORE } else { Flags::NONE })
    }

    fn check(&self, inst: &InstView<'_>, _: &Target, complain: &mut Complain<'_>) {
        rules::check(inst, complain);
    }

    fn check_out_of_ssa(&self, inst: &InstView<'_>, _: &Target, complain: &mut Complain<'_>) {
        rules::check_out_of_ssa(inst, complain);
    }
}

impl Dialect for Amdgpu {
    fn definitions(&self, name: &str, found: &mut dyn FnMut(&'static Definition)) {
        self.pseudo.named_in_llvm(name).chain(self.real.named_in_llvm(name)).for_each(found);
    }

    #[cfg(feature = "alloc")]
    fn checks(&self) -> Option<&'static isa_core::flow::Checks> {
        self.checks
    }

    fn is_unmodelled(&self, opcode: &str) -> bool {
        // A suffix on a known name is an encoding, or a variant for a later processor.
        let is_known = |(end, _)| self.real.named_in_llvm(&opcode[..end]).next().is_some();
        names::is_unmodelled(opcode) || opcode.match_indices('_').any(is_known)
    }

    fn register(&self, name: &str, _: &Target) -> Option<(Reg, u16)> {
        names::register(name)
    }

    fn write_register(&self, reg: Reg, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        names::write_register(reg, f)
    }

    fn class(&self, name: &str, target: &Target) -> Option<Class> {
        class::named(name, target)
    }

    fn part(&self, name: &str) -> Option<Part> {
        names::part(name)
    }

    fn specifier(&self, flag: &str) -> Option<Specifier> {
        names::specifier(flag)
    }

    fn masks(&self) -> &'static [CallMask] {
        masks::MASKS
    }

    /// The scratch descriptor of a function and of a kernel, and the stack, frame and base pointers.
    fn frame_registers(&self) -> &'static [Reg] {
        const {
            &[
                SGPRS.reg(0).with_width(4),
                SGPRS.reg(96).with_width(4),
                SGPRS.reg(100).with_width(6),
                SGPRS.reg(32),
                SGPRS.reg(33),
                SGPRS.reg(34),
            ]
        }
    }

    /// Scalar registers are spilled to the lanes of vector ones.
    fn spill_registers(&self) -> &'static [Reg] {
        const { &[VGPRS.reg(0).with_width(128), VGPRS.reg(128).with_width(128)] }
    }

    /// A mask has a bit for each half.
    fn has_lane(&self, mask: u64, offset: u8) -> bool {
        mask.checked_shr(2 * u32::from(offset)).is_some_and(|lanes| lanes & 3 != 0)
    }

    fn continues_selection(&self, pass: &str) -> bool {
        ["si-fix-sgpr-copies", "SIFixSGPRCopies", "si-i1-copies", "SILowerI1Copies"].iter().any(|it| pass.contains(it))
    }

    /// SelectionDAG leaves it to those passes to choose an encoding that the processor has, to keep within the constant
    /// bus, to move operands to the right file and to align tuples. GlobalISel copies an unused carry to a register of
    /// any size.
    fn tolerates(&self, selection: Selection, rule: &Rule, opcode: Opcode, target: &Target) -> bool {
        let is = |other: &Rule| rule.name == other.name;
        match opcode {
            _ if selection == Selection::Global => is(&COPY_SIZE),
            Opcode::Target(descriptor) if is(&SUBTARGET_PREDICATE) => {
                descriptor.definition().descriptors().any(|other| other.is_available(target))
            }
            Opcode::Target(descriptor) if descriptor.properties().contains(EXPANDED_BY_SELECTION) => true,
            Opcode::Target(_) if is(&REGISTER_CLASS) => target.has(VGPR_ALIGN2),
            _ => is(&rules::COPY_VECTOR_TO_SCALAR) || matches!(rule.name, "amd-constant-bus" | "amd-writelane"),
        }
    }

    fn immediate(&self, name: &str) -> Option<i64> {
        names::delay(name)
    }

    fn stack_grows_up(&self) -> bool {
        true
    }

    fn reserves(&self, key: &str) -> bool {
        matches!(
            key,
            "scratchRSrcReg"
                | "frameOffsetReg"
                | "stackPtrOffsetReg"
                | "vgprForAGPRCopy"
                | "sgprForEXECCopy"
                | "longBranchReservedReg"
                | "wwmReservedRegs"
                | "spillPhysVGPRs"
        )
    }

    fn is_placeholder(&self, name: &str) -> bool {
        names::placeholder(name).is_some()
    }
}
