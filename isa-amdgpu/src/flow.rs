//! The checks across instructions: the Cargo feature `flow`.

use ::flow::{counters, hazards, layout, scalars};
use isa_core::flow::{Check, Checks};

use crate::INSTRUCTIONS;

/// All of them. [`Checks::verify`] runs them on a code buffer or a function, and
/// [`CodeBuffer::finish_cured`](isa_core::buffer::CodeBuffer::finish_cured) inserts the waits and no-ops that one
/// lacks.
pub static CHECKS: Checks = Checks::new(
    &INSTRUCTIONS,
    &[
        Check::new(|graph, report| counters::check(graph, &INSTRUCTIONS, report), counters::RULES)
            .after(&["si-insert-waitcnts", "SIInsertWaitcnts"], |graph| counters::shows_waits(graph, &INSTRUCTIONS)),
        Check::new(|graph, report| hazards::check(graph, &INSTRUCTIONS, report), &hazards::RULES)
            .after(&["post-RA-hazard-rec", "PostRAHazardRecognizer"], hazards::shows_cures),
        Check::new(|graph, report| scalars::check(graph, &INSTRUCTIONS, report), scalars::RULES)
            .after(&["amdgpu-wait-sgpr-hazards", "AMDGPUWaitSGPRHazards"], hazards::shows_cures),
        Check::new(layout::check, layout::RULES)
            .after(&["post-RA-hazard-rec", "PostRAHazardRecognizer"], hazards::shows_cures),
        crate::kernel::CHECK,
    ],
);
