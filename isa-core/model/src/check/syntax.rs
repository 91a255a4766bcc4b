//! Checks of one template: what it prints, it reads back.

use super::Message;
use super::form::has_custom_text;
use super::reading::{Goal, Template};
use super::search::{self, Question};
use super::values::varies;
use crate::descriptor::{Form, Layout, OperandInfo, Piece};
use crate::key::after;
use crate::text::follow::{Bytes, Follow, Group, blank, is_shown};
use crate::{Accepts, Arch, Style};

/// Checks the form's own syntax.
#[inline]
pub const fn syntax(arch: &'static Arch, form: &'static Form) -> Option<Message> {
    if form.requires.may == 0 || form.__is_shortened {
        return None;
    }
    each!(at, info in if has_custom_text(form) { &[] } else { form.operands } => {
        if info.ty.marks != 0 {
            let marks = Message::new("").name(info.name).text(" takes marks, which its text does not show");
            return Some(marks.text("; give its type a `Style::Custom` that does"));
        } else if !is_shown(form, form.syntax, at) && (info.variadic || info.tied.is_none() && varies(arch, info, [&form.requires; 2])) {
            let hidden = Message::new("").name(info.name).text(" takes several values, but the syntax does not show it");
            return Some(hidden.text("; add `{").text(info.name).text("}` to it, or narrow it to one value"));
        }
    });
    template(arch, &Template::of(form))
}

/// Checks the syntax of a form or of an alias.
#[inline]
pub(super) const fn template(arch: &'static Arch, template: &Template) -> Option<Message> {
    let Template { form, pieces, .. } = *template;
    let (word, after) = match Layout::of(pieces) {
        Layout::Plain => pieces.split_at(0),
        Layout::Joined(end) => pieces.split_at(end),
        Layout::Free => pieces.split_at(pieces.len()),
    };
    if !word.is_empty() && !matches!(form.suffixes, [only] if only.is_empty()) {
        return Some(Message::new("`suffixes` follow a mnemonic that is a word by itself; write them into the syntax"));
    }
    each!(piece in if let [Piece::Joined { .. }, word @ ..] = word { word } else { &[] } => {
        bail!(within_word(arch, form, piece));
    });
    if Follow::new(arch, form, after).adjacent.meets(Bytes::WORD) {
        let joined = Message::new("what follows the mnemonic would be read as a part of it");
        return Some(joined.text("; put a space between them, or use `suffixes`"));
    }
    let template = Template { presets: &[], ..*template };
    each!(at, piece in pieces => {
        let rest = pieces.split_at(at + 1).1;
        match (*piece, piece.operand(form)) {
            (Piece::Group { len, always }, _) => {
                bail!(group(arch, &template, at, Group { pieces: rest.split_at(len as usize).0, always }));
            }
            (_, Some(index)) if !matches!(form.operands[index].ty.style, Style::Custom { .. }) => {
                let info = &form.operands[index];
                bail!(end(arch, info, Follow::new(arch, form, rest)));
                let may_be_empty = info.variadic || blank(form, info, Group::around(pieces, at)).is_some();
                if may_be_empty && takes_what_follows(arch, &template, at, at + 1) {
                    let empty = Message::new("").name(info.name).text(" can be printed as nothing, and would then read");
                    return Some(empty.text(" what follows it; put a mark between them"));
                }
            }
            _ => {}
        }
    });
    None
}

/// Checks that a piece which is joined to the mnemonic prints only what a word can have.
#[inline]
const fn within_word(arch: &Arch, form: &Form, piece: &Piece) -> Option<Message> {
    let (name, mut is_word) = match (*piece, piece.operand(form)) {
        (Piece::Text(text), _) => (text, Bytes::WORD.has_all(text)),
        (_, Some(at)) => (form.operands[at].name, !form.operands[at].ty.is_list()),
        _ => return None,
    };
    if let Some(at) = piece.operand(form) {
        match form.operands[at].ty.style {
            Style::Names(names) => each!((_, name) in names => { is_word &= Bytes::WORD.has_all(name); }),
            Style::Flag | Style::Custom { .. } => {}
            style => each!(choice in form.operands[at].ty.choices => {
                is_word &= !matches!(style, Style::Float { .. }) && choice.ends().0 >= 0 && choice.specifiers == 0;
                if let (Accepts::Registers, None, Some(file)) =
                    (choice.accepts, arch.notation.print_register, arch.file_of(choice.reg_at(0)))
                {
                    is_word &= Bytes::WORD.has_all(file.prefix);
                    each!(name in file.names => { is_word &= Bytes::WORD.has_all(name); });
                }
            }),
        }
    }
    let joined = Message::new("").name(name).text(" is joined to the mnemonic, so it can have only letters, digits,");
    if is_word { None } else { Some(joined.text(" `_`, `.` and `$`; put a space before it, or change its spelling")) }
}

/// Checks that the parser can tell where an operand ends.
#[inline]
const fn end(arch: &Arch, info: &OperandInfo, follow: Follow) -> Option<Message> {
    let is_number = info.ty.takes_kind(Accepts::Integers) || info.ty.takes_kind(Accepts::Symbols);
    let runs_on = match info.ty.style {
        _ if follow.any().0 == 0 => false,
        _ if info.variadic && follow.any().has(b',') => true,
        Style::Names(names) => goes_on(names, follow),
        Style::Float { .. } => follow.adjacent.meets(Bytes::WORD) || follow.any().meets(Bytes::OPERATORS),
        Style::Plain | Style::Hex if is_number && follow.is_signed => {
            let minus = Message::new("the minus of a negative number after ").name(info.name);
            return Some(minus.text(" would be read as a subtraction; put a comma between them"));
        }
        Style::Plain | Style::Hex => {
            let near = follow.stops().union(follow.adjacent);
            (follow.stops().0 != 0 || arch.register_names.is_odd) && near.meets(alphabet(arch, info))
        }
        _ => false,
    };
    if !runs_on {
        return None;
    }
    let joined = Message::new("").name(info.name).text(" can run into what follows it, so that the text does not show");
    Some(joined.text(" where it ends; put a space or a mark between them"))
}

/// Whether one name can go on, into what follows, to be another.
#[inline]
const fn goes_on(names: &[(i64, &str)], follow: Follow) -> bool {
    each!((_, long) in names => {
        let long = long.trim_ascii();
        if Bytes::of(long).meets(follow.any()) {
            each!((_, short) in names => {
                match (short.trim_ascii().as_bytes(), after(long.as_bytes(), short.trim_ascii().as_bytes())) {
                    ([_, ..], Some([next, ..])) if follow.adjacent.has(*next) => return true,
                    ([_, ..], Some(rest @ [b' ', ..])) if follow.spaced.has(rest.trim_ascii()[0]) => return true,
                    _ => {}
                }
            });
        }
    });
    false
}

/// The bytes that a plain operand's text can have after its first.
#[inline]
const fn alphabet(arch: &Arch, info: &OperandInfo) -> Bytes {
    let mut bytes = Bytes::NONE;
    each!(choice in info.ty.choices => {
        let more = match choice.accepts {
            Accepts::Integers if matches!(info.ty.style, Style::Hex) => Bytes::of("0123456789abcdefx"),
            Accepts::Integers => Bytes::DIGITS,
            Accepts::Symbols => Bytes::WORD,
            Accepts::Registers if arch.notation.print_register.is_some() => Bytes::DIGITS,
            Accepts::Registers => {
                let Some(file) = arch.file_of(choice.reg_at(0)) else { continue };
                let mut letters = Bytes::DIGITS.with_tail(file.prefix);
                each!(name in file.names => { letters = letters.with_tail(name); });
                if let (Some(half), None) = (choice.half, file.half) { letters.union(Bytes::of(half.suffix())) } else { letters }
            }
            _ => Bytes::NONE,
        };
        bytes = bytes.union(more);
    });
    bytes
}

/// Checks the group at `at` for when it is not printed, or is printed as nothing.
#[inline]
const fn group(arch: &'static Arch, template: &Template, at: usize, group: Group) -> Option<Message> {
    let form = template.form;
    let may_be_silent = group.may_be_silent(form);
    if !(may_be_silent || group.is_optional(form)) || group.is_missing(form) {
        return None;
    }
    let (mut name, mut is_visible, mut is_other) = (None, false, false);
    let mut skipped = 0;
    each!(offset, piece in group.pieces => {
        // An inner group that may be left out has its own check, and shows nothing for sure.
        if offset >= skipped && let Some(inner) = Group::at(group.pieces, offset) && inner.may_be_silent(form) {
            skipped = offset + 1 + inner.pieces.len();
        }
        let Some(index) = piece.operand(form) else {
            is_visible |= offset >= skipped && matches!(piece, Piece::Text(text) if !text.trim_ascii().is_empty());
            continue;
        };
        let info = &form.operands[index];
        name = if name.is_some() { name } else { Some(info.name) };
        match blank(form, info, Group::around(template.pieces, at + 1 + offset)) {
            _ if offset < skipped => {}
            Some(blank) => is_other |= !info.is_default(blank),
            None => is_visible |= !info.ty.is_nil(),
        }
    });
    let complaint = if is_other && !is_visible {
        " can be printed as nothing where it is not at its default; give the group some text, or change the default"
    } else if may_be_silent && takes_what_follows(arch, template, at + 1, at + 1 + group.pieces.len()) {
        ", when it is left out, would read the text that follows it; nest the later group in it, or give one a word of its own"
    } else {
        return None;
    };
    let subject =
        if let Some(name) = name { Message::new("the group of ").name(name) } else { Message::new("a group") };
    Some(subject.text(complaint))
}

/// Whether the pieces from `start` to `end` can read the start of what is printed after them.
#[inline]
const fn takes_what_follows(arch: &'static Arch, template: &Template, start: usize, end: usize) -> bool {
    let question = Question::Text { printer: *template, reader: *template, goal: Goal::Start(start, end) };
    end < template.pieces.len() && search::somewhere(arch, !0, &[&template.form.requires], &question)
}
