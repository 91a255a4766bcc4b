//! The constant that a register was given just before an instruction.

use isa_core::flow::{At, Graph};
use isa_core::{Control, Reg};

use base::property::ADDS;
use base::reg::ZERO;

/// How many instructions it looks back.
const REACH: u32 = 8;

/// The instruction that sets `reg` on the only way to `at`, and the constant.
pub fn constant_before(graph: &Graph, at: At, reg: Reg) -> Option<(At, i64)> {
    let is_only_way = |from: &u32| !graph.is_branched_to(At(from + 1)) && graph.symbols_at(At(from + 1)).is_empty();
    let straight = (at.0.saturating_sub(REACH)..at.0).rev().take_while(is_only_way).map_while(|at| graph.node(At(at)));
    let mut straight = straight.take_while(|node| node.flags.control() == Control::Next);
    let writer = straight.find(|node| {
        let mut operands = node.inst.descriptor().operands().iter().zip(node.inst.values());
        operands.any(|(info, value)| info.def && value.reg().is_some_and(|own| own.overlaps(reg)))
    })?;
    let is_constant = writer.inst.is(ADDS) && writer.inst.get("rs1").reg().is_none_or(|from| from == ZERO.reg());
    Some((writer.at, writer.inst.get("imm").int().filter(|_| is_constant)?))
}
