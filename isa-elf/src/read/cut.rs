//! Cuts an executable section into runs of instructions.

use std::collections::HashMap;

use super::marks::Mark;
use crate::padding::Padding;
use crate::{Mode, Run, Symbol};

/// Of several marks at one offset, the higher has the last word.
fn rank(mark: &Mark<'_>) -> u8 {
    match mark {
        Mark::Label { local: false, .. } => 1,
        Mark::End | Mark::Label { .. } | Mark::Stub(_) | Mark::Data | Mark::Alignment { .. } => 0,
        Mark::Code(_) | Mark::Object { .. } | Mark::Function { local: true, .. } => 2,
        Mark::Function { .. } => 3,
    }
}

pub(super) fn cut<'a>(
    whole: Run<'a>,
    mut marks: Vec<(u64, Mark<'a>)>,
    kernels: &HashMap<&str, Mode<'a>>,
    [code, data_runs]: &mut [Vec<Run<'a>>; 2],
) {
    let size = whole.bytes.len() as u64;
    marks.retain(|(offset, _)| *offset < size);
    marks.sort_by_key(|(offset, mark)| (*offset, rank(mark)));
    marks.push((size, Mark::End));
    let (mut start, mut function_end, mut object_end, mut alignment_end, mut data) = (0, 0, 0, 0, false);
    let (mut symbol, mut mode) = (None, whole.mode);
    for (offset, mark) in marks {
        if offset > start && start >= object_end {
            if data { &mut *data_runs } else { &mut *code }.push(Run {
                address: whole.address + start,
                bytes: &whole.bytes[start as usize..offset as usize],
                zeros_are_padding: start >= function_end,
                padding: if start < alignment_end { Padding::Alignment } else { whole.padding },
                symbol,
                mode,
                ..whole
            });
        }
        if start < function_end && function_end <= offset {
            symbol = None;
        }
        start = offset;
        let label = |name| Symbol {
            name,
            address: whole.address + offset,
            is_function: false,
            is_stub: false,
            is_exported: false,
        };
        match mark {
            Mark::Label { name, local } if offset >= function_end => {
                symbol = Some(Symbol { is_exported: !local, ..label(name) })
            }
            Mark::End | Mark::Label { .. } => {}
            Mark::Stub(name) => symbol = Some(Symbol { is_stub: true, ..label(name) }),
            Mark::Data => data = true,
            Mark::Code(next) => (data, mode) = (false, next),
            Mark::Alignment { end } => alignment_end = alignment_end.max(end),
            Mark::Object { end } => object_end = object_end.max(end),
            Mark::Function { name, end, local } => {
                (symbol, function_end) =
                    (Some(Symbol { is_function: true, is_exported: !local, ..label(name) }), function_end.max(end));
                if !kernels.is_empty() {
                    mode = kernels.get(name).copied().unwrap_or(whole.mode);
                }
            }
        }
    }
}
