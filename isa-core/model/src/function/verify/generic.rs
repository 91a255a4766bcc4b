//! The shapes of the opcodes that every architecture has.

use super::instruction::Classes;
use super::sink::{Sink, Site};
use crate::function::{Class, InstView, Machine, MachineOperand, Opcode, OperandFlags as Is, Part, Role, Stage, rules};
use crate::{Reg, Rule, Target};

#[derive(Clone, Copy)]
enum Slot {
    Result,
    VirtualResult,
    Input,
    VirtualInput,
    Block,
    Constant,
    Index,
}

impl Slot {
    #[inline]
    fn takes(self, operand: &MachineOperand) -> bool {
        let is_virtual = operand.reg().is_some_and(Reg::is_virtual);
        match self {
            Self::Result => operand.reg().is_some() && operand.is(Is::DEF),
            Self::VirtualResult => is_virtual && operand.is(Is::DEF),
            Self::Input => (operand.reg().is_some() || operand.value.is_absent()) && !operand.is(Is::DEF),
            Self::VirtualInput => is_virtual && !operand.is(Is::DEF),
            Self::Block => operand.block().is_some(),
            Self::Constant => operand.value.int().is_some(),
            Self::Index => operand.part().is_some() || operand.value.int_or(0) > 0,
        }
    }

    #[inline]
    fn words(self) -> &'static str {
        match self {
            Self::Result => "a register that is written",
            Self::VirtualResult => "a virtual register that is written",
            Self::Input => "a register that is read",
            Self::VirtualInput => "a virtual register that is read",
            Self::Block => "a block",
            Self::Constant => "a constant",
            Self::Index => "a sub-register index",
        }
    }
}

#[inline]
pub(super) fn check(
    inst: &InstView<'_>,
    stage: Stage,
    class: &Classes<'_>,
    machine: &dyn Machine,
    site: Site,
    sink: &mut Sink<'_>,
) {
    use Slot::{Block, Constant, Index, Input, Result, VirtualInput, VirtualResult};
    let (rule, fixed, repeated): (Option<&'static Rule>, &[Slot], &[Slot]) = match inst.opcode {
        Opcode::Copy => (None, &[Result, Input], &[]),
        Opcode::Phi => (Some(&rules::PHI_SHAPE), &[VirtualResult], &[VirtualInput, Block]),
        Opcode::RegSequence => (Some(&rules::REG_SEQUENCE_SHAPE), &[Result, Input, Index], &[Input, Index]),
        Opcode::InsertSubreg => (Some(&rules::INSERT_SUBREG_SHAPE), &[Result, Input, Input, Index], &[]),
        Opcode::ExtractSubreg => (None, &[Result, Input, Index], &[]),
        Opcode::SubregToReg => (Some(&rules::INSERT_SUBREG_SHAPE), &[Result, Constant, Input, Index], &[]),
        Opcode::ImplicitDef => (None, &[Result], &[]),
        Opcode::CallFrameSetup | Opcode::CallFrameDestroy => (None, &[Constant, Constant], &[]),
        _ => return,
    };
    let (opcode, operands) = (inst.opcode, inst.explicit());
    if opcode == Opcode::Phi && stage.no_phis {
        sink.error(&rules::FUNCTION_PROPERTIES, site, format_args!("a PHI in a function that claims to have none"));
    }
    if operands.len().checked_sub(fixed.len()).is_none_or(|rest| rest.checked_rem(repeated.len()).unwrap_or(rest) != 0)
    {
        let (rule, count) = (rule.unwrap_or(&crate::rules::OPERAND_COUNT), operands.len());
        return match repeated {
            [] => sink.error(rule, site, format_args!("{opcode} takes {} operands, not {count}", fixed.len())),
            _ => sink.error(rule, site, format_args!("{opcode} takes a result and then pairs, not {count} operands")),
        };
    }
    let mut slots = fixed.iter().chain(repeated.iter().cycle()).zip(operands).enumerate();
    if let Some((position, (slot, _))) = slots.find(|(_, (slot, operand))| !slot.takes(operand)) {
        let message = format_args!("{opcode}: operand {position} must be {}", slot.words());
        return sink.error(rule.unwrap_or(&crate::rules::OPERAND_KIND), site.operand(position), message);
    }
    for (position, operand) in operands.iter().enumerate() {
        if let Some(reg) =
            operand.reg().filter(|reg| !reg.is_virtual() && machine.role(*reg, sink.target) == Role::Missing)
        {
            let register = sink.register(reg);
            let message = format_args!("the subtarget has no register {register}");
            sink.error(&crate::rules::REGISTER_CLASS, site.operand(position), message);
        }
    }
    let shapes = Shapes { operands, class, machine, site };
    match opcode {
        Opcode::Copy => shapes.copy(sink),
        Opcode::RegSequence => shapes.reg_sequence(sink),
        Opcode::InsertSubreg | Opcode::SubregToReg => shapes.insert(sink),
        Opcode::ExtractSubreg => drop(shapes.index(1, 2, &rules::SUBREGISTER_INDEX, sink)),
        _ => {}
    }
}

/// Whether the registers of `class` have this part.
#[inline]
pub(super) fn has_part(class: &Class, part: Part, machine: &dyn Machine, target: &Target) -> bool {
    if class.is_none() {
        return true;
    }
    let inside = u16::from(part.offset) + u16::from(part.width) <= class.width.into() && class.virt(0).half().is_none();
    let small_enough = class.bits == 0 || part.bits <= class.bits;
    let exists = |whole| machine.role(part.of(whole), target) != Role::Missing;
    inside && small_enough && class.registers(machine, target).next().is_none_or(exists)
}

struct Shapes<'a> {
    operands: &'a [MachineOperand],
    class: &'a Classes<'a>,
    machine: &'a dyn Machine,
    site: Site,
}

impl Shapes<'_> {
    /// The register at `position`, if its shape is known.
    #[inline]
    fn shaped(&self, position: usize) -> Option<Reg> {
        let has_class = |reg: &Reg| (self.class)(reg.index()).is_some_and(|class| !class.is_none());
        self.operands[position].reg().filter(|reg| !reg.is_virtual() || has_class(reg))
    }

    #[inline]
    fn copy(&self, sink: &mut Sink<'_>) {
        let (to, from) = (&self.operands[0], &self.operands[1]);
        let fits = match (self.shaped(0), self.shaped(1)) {
            (Some(_), Some(_)) => self.machine.copy_fits(to, from),
            (Some(reg), None) if !reg.is_virtual() && self.machine.holds(reg, from.bits) => true,
            (None, Some(reg)) if !reg.is_virtual() && self.machine.holds(reg, to.bits) => true,
            _ => to.bits == from.bits || to.bits == 0 || from.bits == 0,
        };
        if let (Some(to), Some(from), false) = (to.reg(), from.reg(), fits) {
            let message = format_args!("COPY: {} and {} differ in size", sink.register(to), sink.register(from));
            sink.error(&rules::COPY_SIZE, self.site.operand(1), message);
        }
    }

    /// The index at `position`, if the register at `whole` has it.
    #[inline]
    fn index(&self, whole: usize, position: usize, rule: &'static Rule, sink: &mut Sink<'_>) -> Option<Part> {
        let part = self.operands[position].part()?;
        let Some(reg) = self.shaped(whole) else { return Some(part) };
        if u16::from(part.offset) + u16::from(part.width) <= reg.width().into() {
            return Some(part);
        }
        sink.error(rule, self.site.operand(position), format_args!("{} has no such sub-register", sink.register(reg)));
        None
    }

    #[inline]
    fn insert(&self, sink: &mut Sink<'_>) {
        let part = self.index(0, 3, &rules::INSERT_SUBREG_SHAPE, sink);
        if let (Some(part), Some(value)) = (part, self.shaped(2))
            && (value.width() > part.width
                || value.half().is_none() && part.half.is_some()
                || part.bits != 0 && self.operands[2].bits > part.bits)
        {
            let register = sink.register(value);
            let message = format_args!("{register} is wider than the sub-register that it goes into");
            sink.error(&rules::INSERT_SUBREG_SHAPE, self.site.operand(2), message);
        }
    }

    #[inline]
    fn reg_sequence(&self, sink: &mut Sink<'_>) {
        let result = &self.operands[0];
        let class = result.reg().filter(|reg| reg.is_virtual()).and_then(|reg| (self.class)(reg.index()));
        if class.is_some_and(|class| super::instruction::part(result, &class).is_some()) {
            let message = format_args!("REG_SEQUENCE defines a whole register, not a part of one");
            return sink.error(&rules::REG_SEQUENCE_SHAPE, self.site.operand(0), message);
        }
        // A bit for each half of the widest tuple.
        let mut filled = [0u64; 16];
        for position in (2..self.operands.len()).step_by(2) {
            let Some(part) = self.index(0, position, &rules::REG_SEQUENCE_LANES, sink) else { continue };
            let start = 2 * usize::from(part.offset);
            let halves = part.half.map_or(0..2 * usize::from(part.width), |half| half as usize - 1..half as usize);
            let mut overlaps = false;
            for half in halves.map(|half| start + half) {
                overlaps |= filled[half / 64] >> (half % 64) & 1 != 0;
                filled[half / 64] |= 1 << (half % 64);
            }
            if overlaps {
                let message = format_args!("REG_SEQUENCE: this index overlaps an earlier one");
                sink.error(&rules::REG_SEQUENCE_LANES, self.site.operand(position), message);
            }
        }
    }
}
