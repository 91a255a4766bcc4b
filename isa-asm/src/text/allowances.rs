//! The comments that allow a rule: `isa-allow: RULE` for one line, and `isa-allow-begin: RULE` up to `isa-allow-end`.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::fault::{Fault, quote};
use super::lex;
use crate::rules::ALLOW_COMMENT;

const KEYWORD: &str = "isa-allow";

/// For each rule, the lines on which it is allowed, in order and apart.
#[derive(Debug, Default)]
pub(crate) struct Allowances(FxHashMap<String, Vec<Range<u32>>>);

/// A comment's own line, the part of the text to blame, and what is wrong.
pub(crate) type Complaint = (u32, Range<usize>, Fault);

impl Allowances {
    /// `comment` is what starts one in this dialect, beside `//`, `/*` and `#`.
    pub fn find(text: &str, comment: &str, is_rule: &dyn Fn(&str) -> bool) -> (Self, Vec<Complaint>) {
        let (mut all, mut complaints, mut open) = (Self::default(), Vec::new(), Vec::new());
        let (mut line, mut counted, mut done) = (1, 0, 0);
        for at in memchr::memmem::find_iter(text.as_bytes(), KEYWORD) {
            if at < done {
                continue;
            }
            let start = text[..at].rfind('\n').map_or(0, |end| end + 1);
            done = text[at..].find('\n').map_or(text.len(), |length| at + length);
            let Some(code) = before_comment(&text[start..at], comment) else { continue };
            (line, counted) = (line + lex::count_lines(&text.as_bytes()[counted..at]), at);
            let mut complain =
                |message: String| complaints.push((line, at..done, Fault::warning(ALLOW_COMMENT, message)));
            let rest = &text[at + KEYWORD.len()..done];
            let (kind, list) = rest.split_at(rest.find([':', ' ', '\t', '*']).unwrap_or(rest.len()));
            let rules = rule_names(list);
            rules
                .iter()
                .filter(|rule| !is_rule(rule))
                .for_each(|rule| complain(format!("there is no rule {}", quote(rule))));
            match kind {
                "-end" => match open.pop() {
                    Some((first, _, rules)) => all.add(rules, first..line + 1),
                    None => complain(format!("there is no `{KEYWORD}-begin` before this")),
                },
                "" | "-begin" if rules.is_empty() => complain(format!("name a rule, as in `{KEYWORD}{kind}: RULE`")),
                "-begin" => open.push((line, at..done, rules)),
                "" => all.add(rules, line..line + if code.trim_ascii().is_empty() { 2 } else { 1 }),
                _ => complain(format!("expected `{KEYWORD}:`, `{KEYWORD}-begin:` or `{KEYWORD}-end`")),
            }
        }
        let unclosed = || Fault::warning(ALLOW_COMMENT, format!("this has no `{KEYWORD}-end`, and so allows nothing"));
        complaints.extend(open.into_iter().map(|(line, range, _)| (line, range, unclosed())));
        for ranges in all.0.values_mut() {
            ranges.sort_by_key(|lines| lines.start);
            ranges.dedup_by(|next, kept| {
                let joins = next.start <= kept.end;
                kept.end = if joins { kept.end.max(next.end) } else { kept.end };
                joins
            });
        }
        (all, complaints)
    }

    fn add(&mut self, rules: Vec<&str>, lines: Range<u32>) {
        rules.into_iter().for_each(|rule| self.0.entry(rule.to_owned()).or_default().push(lines.clone()));
    }

    pub fn allows(&self, rule: &str, line: u32) -> bool {
        let covering = |ranges: &Vec<Range<u32>>| ranges.get(ranges.partition_point(|it| it.end <= line)).cloned();
        self.0.get(rule).and_then(covering).is_some_and(|lines| lines.contains(&line))
    }
}

/// What comes before the comment that is open at the end of `line`, if one is.
fn before_comment<'a>(line: &'a str, comment: &str) -> Option<&'a str> {
    let (bytes, mut at) = (line.as_bytes(), line.len() - line.trim_ascii_start().len());
    if bytes.get(at) == Some(&b'#') {
        return Some("");
    }
    while at < bytes.len() {
        if ["//", "/*", comment].iter().any(|start| !start.is_empty() && bytes[at..].starts_with(start.as_bytes())) {
            return line.get(..at);
        }
        at += lex::quoted_len(&bytes[at..]);
    }
    None
}

/// The names in `: a, b`. Any words after the last are a reason, for people.
fn rule_names(list: &str) -> Vec<&str> {
    let mut names = Vec::new();
    for item in list.trim_ascii_start().strip_prefix(':').into_iter().flat_map(|list| list.split(',')) {
        let item = item.trim_ascii();
        let name = item.split(|it: char| !it.is_alphanumeric() && it != '-' && it != '_').next().unwrap_or(item);
        names.extend(Some(name).filter(|name| !name.is_empty()));
        if name.len() < item.len() {
            break;
        }
    }
    names
}
