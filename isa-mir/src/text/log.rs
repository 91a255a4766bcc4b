//! Finds the machine functions in the output of `-print-after-all`, `-print-after` or a verifier failure.

use memchr::memmem;
use rustc_hash::FxHashSet;

use super::{line_end, line_start};

pub(crate) const OPENING: &str = "# Machine code for function ";
const BANNER: &str = "*** IR Dump ";
const BEFORE: &str = "Before ";
pub(crate) const CLOSING: &str = "# End machine code for function";

/// One function, as one pass left it.
#[derive(Clone, Copy)]
pub(crate) struct Dump<'a> {
    pub name: &'a str,
    pub properties: &'a str,
    pub margin: Margin<'a>,
    pub pass: Option<&'a str>,
    pub body: &'a str,
    /// Whether the closing line is there.
    pub complete: bool,
    /// Whether the log shows that the function's prologue has been inserted.
    pub has_prologue: bool,
}

impl Dump<'_> {
    pub fn has(&self, property: &str) -> bool {
        self.properties.split(',').any(|word| word.trim_ascii() == property)
    }

    /// Whether it is from after a pass whose name has one of these parts.
    pub fn is_after(&self, parts: &[&str]) -> bool {
        self.pass.is_some_and(|pass| !pass.starts_with(BEFORE) && parts.iter().any(|part| pass.contains(part)))
    }

    /// The same for a dump from before such a pass.
    pub fn is_before(&self, parts: &[&str]) -> bool {
        self.pass.is_some_and(|pass| pass.starts_with(BEFORE) && parts.iter().any(|part| pass.contains(part)))
    }
}

/// What stands before each line of a dump.
#[derive(Clone, Copy, Default)]
pub(crate) struct Margin<'a> {
    /// What another program put there.
    prefix: &'a str,
    /// Whether a blank, `+` or `-` follows that, as from `-print-changed=diff`.
    is_diff: bool,
}

impl<'a> Margin<'a> {
    /// The margin of a dump whose opening line starts with `lead`, and follows the text `before`.
    fn new(lead: &'a str, before: &'a str) -> Self {
        // Only `-print-changed` writes a banner with no comment sign.
        let banner = before.rsplit('\n').take(3).find_map(|line| line.split_once(BANNER)).map(|(prefix, _)| prefix);
        let is_marked = |prefix: &&str| lead.get(prefix.len()..).is_some_and(|it| matches!(plain(it), " " | "+" | "-"));
        match banner.filter(is_marked) {
            Some(prefix) => Self { prefix: &lead[..prefix.len()], is_diff: true },
            None => Self { prefix: lead, is_diff: false },
        }
    }

    /// `line` without the margin. Of a line that the pass has removed, nothing is left.
    #[inline]
    pub fn strip<'t>(&self, line: &'t str) -> &'t str {
        let line = strip(line, self.prefix);
        if !self.is_diff {
            return line;
        }
        let line = plain(line);
        if line.starts_with('-') { &line[..0] } else { line.strip_prefix('+').unwrap_or(line) }
    }
}

/// `text` without the colour that `-print-changed=cdiff` gives it.
fn plain(text: &str) -> &str {
    let text = ["\x1b[31m", "\x1b[32m"].iter().find_map(|colour| text.strip_prefix(colour)).unwrap_or(text);
    text.strip_suffix("\x1b[0m").unwrap_or(text)
}

/// Each dump, with the text between it and the one before. Also gives the text after the last.
pub(crate) fn dumps(text: &str) -> (Vec<(&str, Dump<'_>)>, &str) {
    let bytes = text.as_bytes();
    let (opening, closing) = (memmem::Finder::new(OPENING), memmem::Finder::new(CLOSING));
    let (mut dumps, mut framed) = (Vec::new(), FxHashSet::default());
    let mut between = 0;
    let mut next = opening.find(bytes);
    while let Some(at) = next {
        let (start, end) = (line_start(text, at), line_end(text, at));
        next = opening.find(&bytes[end..]).map(|found| end + found);
        let before = &text[between.min(start)..start];
        let margin = Margin::new(&text[start..at], before);
        let Some((_, title)) = margin.strip(&text[start..end]).split_once(OPENING) else { continue };
        let limit = next.map_or(text.len(), |next| line_start(text, next));
        let close = closing.find(&bytes[end..limit]).map(|found| line_start(text, end + found).max(end));
        let title = title.trim_ascii_end();
        let (name, properties) = title.rsplit_once(':').unwrap_or((title, ""));
        let (pass, body, complete) = (pass(before, name), &text[end..close.unwrap_or(limit)], close.is_some());
        let mut dump = Dump { name, properties, margin, pass, body, complete, has_prologue: false };
        if dump.is_after(&["prologepilog", "PrologEpilog"]) {
            framed.insert(name);
        } else if !dump.has("NoVRegs") {
            framed.remove(name);
        }
        dump.has_prologue = framed.contains(name);
        dumps.push((before, dump));
        between = close.unwrap_or(end);
    }
    (dumps, &text[between..])
}

/// The pass named by the last banner in `before`.
fn pass<'a>(before: &'a str, function: &str) -> Option<&'a str> {
    before.rsplit('\n').find_map(|line| {
        let Some((_, banner)) = line.split_once(BANNER) else {
            return line.split_once("# After ").map(|(_, pass)| pass.trim_ascii());
        };
        // A dump from before a pass keeps the word, so that the pass is not blamed.
        let banner = banner.strip_prefix("After ").unwrap_or(banner);
        let banner = banner.split_once(" ***").map_or(banner, |(pass, _)| pass).trim_ascii();
        Some(banner.strip_suffix(function).and_then(|rest| rest.strip_suffix(" on ")).unwrap_or(banner))
    })
}

/// `line` without `prefix`. Numbers and runs of blanks match loosely, as timestamps and line numbers change.
fn strip<'a>(line: &'a str, prefix: &str) -> &'a str {
    if let Some(rest) = line.strip_prefix(prefix) {
        return rest;
    }
    let (mut rest, mut pattern) = (line, prefix.trim_ascii());
    while let Some(expected) = pattern.chars().next() {
        rest = rest.trim_ascii_start();
        let is_digit = |c: char| c.is_ascii_digit();
        if is_digit(expected) && rest.starts_with(is_digit) {
            (rest, pattern) = (rest.trim_start_matches(is_digit), pattern.trim_start_matches(is_digit));
        } else if let Some(after) = rest.strip_prefix(expected) {
            (rest, pattern) = (after, &pattern[expected.len_utf8()..]);
        } else {
            return if rest.is_empty() { rest } else { line };
        }
        pattern = pattern.trim_ascii_start();
    }
    rest
}
