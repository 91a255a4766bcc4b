//! The registers of one instruction, in the few bits that the checks need.

use base::reg::{FLAT_SCRATCH, M0, VCC, XNACK_MASK};
use base::{AGPRS, SGPRS, VGPRS};
use isa_core::descriptor::OperandInfo;
use isa_core::{Context, Control, File, Flags, Reg};

use crate::reserved_sgprs;

/// The files whose registers a descriptor counts.
pub(super) const FILES: [File; 3] = [VGPRS, AGPRS, SGPRS];

/// A set of the registers that may be set at an entry: a bit for each low scalar register, and then `v0` to `v2`.
pub(super) type Low = u64;
pub(super) const FIRST_VECTOR: u32 = 61;

pub(super) fn low(reg: Reg) -> Low {
    let bits = (1_u64.unbounded_shl(reg.width().into())).wrapping_sub(1).unbounded_shl(reg.index());
    match () {
        () if reg.is_virtual() => 0,
        () if reg.is_in(SGPRS) => bits & ((1 << FIRST_VECTOR) - 1),
        () if reg.is_in(VGPRS) => bits << FIRST_VECTOR,
        () => 0,
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Usage {
    /// For each of [`FILES`] one more than its highest register, and then how many reserved ones it needs.
    pub ends: [u16; 4],
    pub reads: Low,
    pub writes: Low,
}

/// The registers that an instruction names, each with its operand.
pub(super) fn registers<'a>(inst: &Context<'a>) -> impl Iterator<Item = (&'static OperandInfo, Reg)> + use<'a> {
    inst.descriptor().operands().iter().zip(inst.values()).filter_map(|(info, value)| Some((info, value.reg()?)))
}

pub(super) fn is_access(flags: Flags) -> bool {
    flags.contains(Flags::LOAD) || flags.contains(Flags::STORE)
}

impl Usage {
    pub fn of(inst: &Context<'_>) -> Self {
        let (mut own, mut is_indexed) = (Self::default(), false);
        for (info, reg) in registers(inst) {
            own.count(reg, inst);
            *if info.def { &mut own.writes } else { &mut own.reads } |= low(reg);
        }
        for implicit in inst.descriptor().implicit().filter(|it| it.when.holds(inst.target())) {
            // Every flat access is said to read `flat_scratch`, though few need it.
            if implicit.reg.overlaps(VCC.reg()) {
                own.count(implicit.reg, inst);
            }
            is_indexed |= implicit.reg == M0.reg() && !implicit.def;
        }
        let flags = inst.descriptor().flags();
        if is_indexed && !is_access(flags) || flags.control() == Control::Call {
            (own.reads, own.writes) = (0, Low::MAX);
        }
        own
    }

    fn count(&mut self, reg: Reg, inst: &Context<'_>) {
        let (kind, end) = match FILES.iter().position(|file| reg.is_in(*file)) {
            _ if reg.is_virtual() => return,
            Some(file) => (file, (reg.index() as u16).saturating_add(reg.width().into())),
            None => match [VCC, FLAT_SCRATCH, XNACK_MASK].map(|it| it.reg().overlaps(reg)) {
                [false, false, false] => return,
                [true, ..] => (FILES.len(), VCC.reg().width().into()),
                [_, flat, xnack] => (FILES.len(), reserved_sgprs(inst.target(), true, flat, xnack).into()),
            },
        };
        self.ends[kind] = self.ends[kind].max(end);
    }
}
