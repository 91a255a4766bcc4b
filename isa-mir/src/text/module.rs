//! The LLVM IR module that may open a MIR file: its triple, and each function's attributes.

use std::borrow::Cow;
use std::collections::HashMap;

use memchr::memmem;

use super::{line_end, line_start};

#[derive(Default)]
pub(crate) struct Module<'a> {
    pub triple: Option<&'a str>,
    /// For each function, what follows its name.
    functions: HashMap<Cow<'a, [u8]>, &'a str>,
    groups: HashMap<&'a str, &'a str>,
}

impl<'a> Module<'a> {
    pub fn read(text: &'a str) -> Self {
        let triple = statements(text, "target triple").next().and_then(|rest| rest.split('"').nth(1));
        let function = |rest: &'a str| {
            let name = rest.split_once('@')?.1;
            let (name, rest) = name.strip_prefix('"').map_or_else(|| name.split_once('('), |it| it.split_once('"'))?;
            Some((unescaped(name), rest))
        };
        let group = |rest: &'a str| rest.split_once('=').map(|(number, body)| (number.trim_ascii(), body));
        Self {
            triple,
            functions: statements(text, "define ").filter_map(function).collect(),
            groups: statements(text, "attributes #").filter_map(group).collect(),
        }
    }

    /// The value of a function's attribute, such as `target-cpu`.
    pub fn attribute(&self, function: &[u8], name: &str) -> Option<&'a str> {
        let signature = *self.functions.get(function)?;
        let number = |text: &'a str| text.split(|c: char| !c.is_ascii_digit()).next();
        let groups = signature.split('#').skip(1).filter_map(|text| self.groups.get(number(text)?).copied());
        std::iter::once(signature).chain(groups).find_map(|text| {
            let mut ends = memmem::find_iter(text.as_bytes(), name).map(|at| at + name.len());
            ends.find_map(|end| text[end..].strip_prefix("\"=\"")?.split('"').next())
        })
    }
}

/// The bytes of a name, in which a backslash is followed by another or by two hexadecimal digits.
fn unescaped(name: &str) -> Cow<'_, [u8]> {
    if !name.contains('\\') {
        return name.as_bytes().into();
    }
    let (mut bytes, mut rest) = (Vec::new(), name);
    while let Some((before, after)) = rest.split_once('\\') {
        let code =
            after.split_at_checked(2).and_then(|(digits, rest)| Some((u8::from_str_radix(digits, 16).ok()?, rest)));
        let (byte, after) = code.unwrap_or((b'\\', after.strip_prefix('\\').unwrap_or(after)));
        bytes.extend(before.bytes().chain([byte]));
        rest = after;
    }
    bytes.extend(rest.bytes());
    bytes.into()
}

/// The rest of each line that starts with `keyword`.
pub(crate) fn statements<'a>(text: &'a str, keyword: &'static str) -> impl Iterator<Item = &'a str> {
    let finder = memmem::Finder::new(keyword);
    let mut from = 0;
    std::iter::from_fn(move || {
        loop {
            let at = from + finder.find(&text.as_bytes()[from..])?;
            from = line_end(text, at);
            if text[line_start(text, at)..at].trim_ascii().is_empty() {
                return Some(&text[at + keyword.len()..from]);
            }
        }
    })
}
