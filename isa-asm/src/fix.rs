//! Inserts the cures that a file lacks, and leaves all its other lines as they were.

use std::ops::Range;

use isa_core::flow::{At, Checks, Finding};
use isa_report::Level;

use crate::flow::Built;
use crate::text::encoding::Original;
use crate::text::source::Span;
use crate::unit::Unit;
use crate::{NotText, Program};

/// A file with its cures.
#[derive(Debug)]
#[non_exhaustive]
pub struct Fixed {
    /// Its bytes, in the encoding and with the line ends that it had.
    pub bytes: Vec<u8>,
    /// How many instructions were inserted.
    pub inserted: usize,
    /// Those bytes as `read` gave them, to [`verify`](Program::verify) for what is left.
    pub program: Program,
}

/// Inserts the waits and no-ops that an assembly file lacks. `read` makes a [`Program`] of each version of its text.
///
/// Nothing is inserted in a macro, a repetition or an included file, where a distance that the code counts would
/// change, or for a rule that is allowed.
///
/// ```
/// # #[cfg(feature = "amdgpu")] {
/// use isa_asm::{Options, Program, dialect};
///
/// let gfx900: isa_amdgpu::Subtarget = "gfx900".parse()?;
/// let read = |text| Ok(Program::read("a.s", text, &gfx900, &mut dialect::Amdgpu::new("gfx900"), &Options::new())?);
/// let fixed = isa_asm::fix::<Box<dyn std::error::Error>>(b"s_load_dword s0, s[2:3], 0\ns_mov_b32 s1, s0\n".to_vec(), read)?;
/// assert_eq!(fixed.bytes, b"s_load_dword s0, s[2:3], 0\ns_waitcnt lgkmcnt(0)\ns_mov_b32 s1, s0\n");
/// # }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// If the bytes are no text, or those of `read`.
pub fn fix<E: From<NotText>>(
    mut bytes: Vec<u8>,
    mut read: impl FnMut(String) -> Result<Program, E>,
) -> Result<Fixed, E> {
    let (mut inserted, mut round) = (0, 0);
    loop {
        let program = read(crate::decode_text(bytes.clone())?)?;
        let insertions =
            program.built().filter(|_| round < Checks::MOST_ROUNDS).map(|(unit, built)| insertions(unit, built));
        match insertions.filter(|all| !all.is_empty()) {
            Some(all) => {
                inserted += all.iter().map(|it| it.lines.len()).sum::<usize>();
                bytes = apply(&bytes, &all);
            }
            None => return Ok(Fixed { bytes, inserted, program }),
        }
        round += 1;
    }
}

struct Insertion {
    /// From 1.
    line: usize,
    /// The text of that line before the victim.
    lead: String,
    lines: Vec<String>,
}

fn insertions(unit: &Unit, built: &Built) -> Vec<Insertion> {
    let (graph, span) = (&built.graph, |at: At| built.origin(unit, at).span);
    // Text that is read more than once, and the second of an expansion, have no place of their own.
    let mut spans: Vec<_> = (0..graph.len() as u32)
        .map(|at| (span(At(at)), at))
        .map(|(it, at)| (it.line, it.start, it.source, at))
        .collect();
    spans.sort_unstable();
    let is_first = |at: At| at.0 == 0 || span(At(at.0 - 1)) != span(at);
    let is_repeated = |own: Span| {
        let first = spans.partition_point(|it| (it.0, it.1, it.2) < (own.line, own.start, own.source));
        let same = spans[first..].iter().take_while(|it| (it.0, it.1, it.2) == (own.line, own.start, own.source));
        same.filter(|it| is_first(At(it.3))).nth(1).is_some()
    };
    let place = |at: At| unit.sources.written_at(span(at)).filter(|_| is_first(at) && !is_repeated(span(at)));
    let is_wanted = |finding: &Finding| {
        unit.levels.level(finding.rule.name) != Some(Level::Allow)
            && !unit.sources.allows(span(finding.at), finding.rule.name)
            && finding.cure.as_ref().is_some_and(|cure| place(cure.before).is_some())
    };
    let cures = Checks::new(unit.instructions, unit.checks.unwrap_or_default()).next_cures(graph, &is_wanted);
    let insertion = |cure: isa_core::flow::Cure| {
        let (target, (line, lead)) = (graph.node(cure.before)?.inst.target(), place(cure.before)?);
        let lines = cure.instructions.iter().map(|inst| inst.inst().display(target).to_string()).collect();
        Some(Insertion { line, lead: lead.to_owned(), lines })
    };
    let mut all: Vec<_> = cures.unwrap_or_default().into_iter().filter_map(insertion).collect();
    all.sort_by_key(|it| (it.line, it.lead.len()));
    all
}

fn apply(bytes: &[u8], insertions: &[Insertion]) -> Vec<u8> {
    let original = Original::new(bytes);
    let (text, lines): (_, Vec<Range<usize>>) = (original.text(), original.lines());
    let (mut out, mut copied) = (Vec::with_capacity(text.len()), 0);
    for Insertion { line, lead, lines: cures } in insertions {
        let Some(own) = lines.get(line - 1) else { continue };
        // The last line may have no end to copy.
        let mut ends = lines[..*line].iter().zip(&lines[1..]).rev().map(|(own, next)| &text[own.end..next.start]);
        let end = ends.next().unwrap_or(b"\n");
        let comment = lead.trim_ascii().strip_prefix("/*").and_then(|rest| rest.strip_suffix("*/"));
        let lead = if comment.is_some_and(|it| !it.contains("*/")) {
            &lead[..lead.len() - lead.trim_ascii_start().len()]
        } else {
            lead
        };
        let lead_bytes = lead.chars().map(|it| crate::escaped_byte(it).map_or(it.len_utf8(), |_| 1)).sum::<usize>();
        let indent: String = lead.chars().map(|it| if it == '\t' { it } else { ' ' }).collect();
        // After a label on the victim's line, the victim moves down.
        let at = (own.start + lead_bytes).min(own.end);
        out.extend_from_slice(&text[copied..at]);
        cures.iter().for_each(|cure| out.extend([cure.as_bytes(), end, indent.as_bytes()].concat()));
        copied = at;
    }
    out.extend_from_slice(&text[copied..]);
    original.encode(out)
}
