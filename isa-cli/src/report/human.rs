//! Reports for people, in the manner of rustc.

use std::fmt::Write;
use std::ops::Range;

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};
use isa_core::Severity;
use isa_report::{Counts, Diagnostic, Excerpt, Location, Named, Place};

use super::escape::{digits, hex, printable};

/// How many characters of a message, a name or a line are shown.
const LONGEST: usize = 1000;
/// The text of a listed instruction starts after this many bytes' worth of hex, if they fit.
const BYTES_COLUMN: usize = 8;

pub fn clip(text: &str) -> String {
    match text.char_indices().nth(LONGEST) {
        Some((end, _)) => format!("{}...", printable(&text[..end])),
        None => printable(text).into_owned(),
    }
}

/// Makes an excerpt printable, line by line, and moves its highlight along.
fn printable_excerpt(excerpt: &Excerpt<'_>) -> (String, Range<usize>) {
    let Excerpt { text, highlight } = excerpt;
    let parts = text
        .split_at_checked(highlight.end)
        .and_then(|(head, tail)| Some((head.split_at_checked(highlight.start)?, tail)));
    let ((before, marked), after) = parts.unwrap_or((("", text), ""));
    let [before, marked, after] =
        [before, marked, after].map(|part| part.split('\n').map(clip).collect::<Vec<_>>().join("\n"));
    (format!("{before}{marked}{after}"), before.len()..before.len() + marked.len())
}

/// The file, and for machine code the place in it.
fn origin(place: &Location<'_>) -> Option<String> {
    let mut origin = clip(place.file?);
    if let Some(address) = place.address {
        let _ = write!(origin, " at {address:#x}");
    }
    if let Some((name, offset)) = place.symbol {
        let _ = write!(origin, " <{}+{offset:#x}>", clip(name));
    }
    if let Some(section) = place.section {
        let _ = write!(origin, " in {}", clip(section));
    }
    Some(origin)
}

/// Adds a place to a report, with its excerpt if it has one.
fn with_place<'a>(
    group: Group<'a>,
    place: &Location<'_>,
    excerpt: Option<Excerpt<'_>>,
    label: Option<String>,
) -> Group<'a> {
    let kind = if label.is_some() { AnnotationKind::Context } else { AnnotationKind::Primary };
    match (excerpt, place.line, origin(place), label) {
        (Some(excerpt), Some(line), origin, label) => {
            let (text, highlight) = printable_excerpt(&excerpt);
            let first_line = line.saturating_sub(text[..highlight.start].matches('\n').count()).max(1);
            let snippet = Snippet::source(text).line_start(first_line).path(origin).fold(false);
            group.element(snippet.annotation(kind.span(highlight).label(label)))
        }
        (_, _, Some(origin), Some(label)) => group.element(Level::NOTE.message(format!("{origin}: {label}"))),
        (_, Some(line), Some(origin), None) => group.element(Origin::path(origin).line(line)),
        (_, None, Some(origin), None) => group.element(Origin::path(origin)),
        (_, _, None, _) => group,
    }
}

pub fn diagnostic(place: &Location<'_>, diagnostic: &Diagnostic<impl Place>, color: bool) -> String {
    let level = if diagnostic.severity == Severity::Error { Level::ERROR } else { Level::WARNING };
    let mut group = Group::with_title(level.primary_title(clip(&diagnostic.message)).id(diagnostic.rule.name()));
    group = with_place(group, place, diagnostic.excerpt(), None);
    if let Some(cause) = &diagnostic.cause {
        group = with_place(group, &super::of_cause(cause, place), cause.place.excerpt(), Some(clip(&cause.message)));
    }
    let block = place.block.map(|number| format!("bb.{number}"));
    let within = [("in function", place.function), ("block", block.as_deref()), ("after pass", place.pass)];
    let within: Vec<_> =
        within.iter().filter_map(|(label, name)| Some(format!("{label} `{}`", clip((*name)?)))).collect();
    let notes = (!within.is_empty())
        .then(|| within.join(", "))
        .into_iter()
        .chain(diagnostic.notes.iter().map(|note| clip(note)));
    group = group.elements(notes.map(|note| Level::NOTE.message(note)));
    group = group.elements(diagnostic.help.as_deref().map(|help| Level::HELP.message(clip(help))));
    if color { Renderer::styled() } else { Renderer::plain() }.render(&[group]) + "\n"
}

/// Code at an address is listed as `objdump` would; other code so that `isa decode --hex` can read it back. `text` must
/// be [`printable`].
pub fn instruction(out: &mut Vec<u8>, place: &Location<'_>, bytes: &[u8], text: &str) {
    match place.address.map(u32::try_from) {
        // The usual line has one layout, and is put together without a call.
        Some(Ok(address)) if bytes.len() <= BYTES_COLUMN => {
            const BYTES_START: usize = 11;
            let mut line = [b' '; BYTES_START + 2 * BYTES_COLUMN + 2];
            line[..8].copy_from_slice(address.to_be_bytes().map(digits).as_flattened());
            line[8] = b':';
            for (pair, byte) in line[BYTES_START..].as_chunks_mut().0.iter_mut().zip(bytes) {
                *pair = digits(*byte);
            }
            out.extend_from_slice(&line);
        }
        _ => {
            if let Some(address) = place.address {
                hex(out, &address.to_be_bytes()[if address >> 32 == 0 { 4 } else { 0 }..]);
                out.extend_from_slice(b":  ");
            }
            let end = out.len() + 2 * bytes.len().max(BYTES_COLUMN) + 2;
            hex(out, bytes);
            out.resize(end, b' ');
            out.extend_from_slice(if place.address.is_none() { b"# " } else { b"" });
        }
    }
    out.extend_from_slice(text.as_bytes());
    out.push(b'\n');
}

fn plural(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

pub fn closing_note(counts: &Counts, hidden: [usize; 2]) -> Option<String> {
    let hidden = hidden.into_iter().zip(["more error", "more warning"]).filter(|(count, _)| *count > 0);
    let hidden: Vec<_> = hidden.map(|(count, noun)| plural(count, noun)).collect();
    let mut note = String::new();
    if !hidden.is_empty() {
        let _ = writeln!(note, "{} not shown; `--error-limit 0` or `--format json` gives all.", hidden.join(" and "));
    }
    (counts.errors + counts.warnings > 0).then(|| note + "For more about a rule, try `isa explain RULE`.")
}

pub fn inserted(count: usize, counts: &Counts) -> String {
    let left = format!("{} and {}", plural(counts.errors, "error"), plural(counts.warnings, "warning"));
    let lines = if count > 0 && counts.errors + counts.warnings > 0 { ", at the lines of the output" } else { "" };
    format!("{} inserted; {left} left{lines}", plural(count, "instruction"))
}

pub fn summary(counts: &Counts, refused: usize) -> String {
    let [verified, errors, warnings] =
        [(counts.verified, "instruction"), (counts.errors, "error"), (counts.warnings, "warning")]
            .map(|(count, noun)| plural(count, noun));
    let mut summary = format!("{verified} verified, {errors}, {warnings}");
    if counts.unsupported > 0 {
        let _ = write!(summary, ", {} unsupported", counts.unsupported);
    }
    if counts.left_out > 0 {
        let _ = write!(summary, ", {} in an unknown state", counts.left_out);
    }
    if counts.allowed > 0 {
        let _ = write!(summary, ", {} allowed", counts.allowed);
    }
    if refused > 0 {
        let _ = write!(summary, "; {} not checked", plural(refused, "file"));
    }
    summary
}
