//! Checks of an architecture's registers: each has a name that reads back as it.

use super::Message;
use crate::key::{Seen, after, caseless_hash, same_caseless};
use crate::{Accepts, Arch, Choice, OperandType, RegisterFile};

#[inline]
pub const fn architecture(arch: &Arch) -> Option<Message> {
    let mut seen = Seen::NONE;
    each!(at, file in arch.files => {
        if matches!(file.base, Some(base) if base.arch != arch.id as u16) {
            return Some(Message::new("a view is of another architecture's file; name one of ").text(arch.name).text("'s"));
        }
        if file.names.len() > file.count as usize {
            let lists = Message::new("a file of ").number(file.count as i128).text(" registers lists ");
            return Some(lists.number(file.names.len() as i128).text(" names; correct the count or the names"));
        }
        each!((name, index) in file.other_names => {
            if *index >= file.count {
                let past = Message::new("").name(name).text(" names register ").number(*index as i128);
                return Some(past.text(", which its file lacks; correct the number"));
            }
            bail!(listed(arch, name, (at, *index as u32), &mut seen));
        });
        each!(index, name in file.names => {
            if !name.is_empty() {
                bail!(listed(arch, name, (at, index as u32), &mut seen));
            }
        });
        if arch.notation.parse_register.is_none() {
            bail!(prefix(arch, at, file));
        }
    });
    each!(at, name in arch.notation.specifiers => {
        each!(earlier in arch.notation.specifiers.split_at(at).0 => {
            if same_caseless(earlier, name) {
                return Some(Message::new("two specifiers are named ").name(name).text("; rename one"));
            }
        });
    });
    None
}

/// Checks a name that is listed for the register `own`, as its file and index.
#[inline]
const fn listed(arch: &Arch, name: &str, own: (usize, u32), seen: &mut Seen) -> Option<Message> {
    if arch.notation.parse_register.is_none() {
        bail!(readable(name));
        each!(at, byte in name.as_bytes() => {
            if *byte == b' ' && arch.register_spelled(name.split_at(at).0).is_some() {
                let longer = Message::new("the register name ").name(name).text(" could be ").name(name.split_at(at).0);
                return Some(longer.text(" and the word after it; write it without the space"));
            }
        });
    }
    let may_repeat = seen.insert(caseless_hash(name) as u64);
    each!(at, file in arch.files => {
        let mut rival = match file.numbered(name) {
            Some(index) if file.name(index).is_none() && (at != own.0 || index != own.1) => Some(index),
            _ => None,
        };
        each!(index, other in if may_repeat { file.names } else { &[] } => {
            if (at != own.0 || index as u32 != own.1) && same_caseless(other, name) {
                rival = Some(index as u32);
            }
        });
        each!((other, index) in if may_repeat { file.other_names } else { &[] } => {
            if (at != own.0 || *index as u32 != own.1) && same_caseless(other, name) {
                rival = Some(*index as u32);
            }
        });
        if let Some(index) = rival {
            let both = Message::new("").name(name).text(" names two registers, numbers ").number(index as i128);
            return Some(both.text(" and ").number(own.1 as i128).text(", since case does not matter; rename one"));
        }
    });
    None
}

#[inline]
const fn readable(name: &str) -> Option<Message> {
    match name.as_bytes() {
        [] | [b'0'..=b'9' | b'-' | b'+' | b'~' | b'(' | ..=b' ', ..] | [.., ..=b' '] => {
            let bad = Message::new("the register name ").name(name).text(" would be read as a number, or not at all");
            Some(bad.text("; start it with a letter, or give the architecture its own `Notation::registers`"))
        }
        _ => None,
    }
}

#[inline]
const fn prefix(arch: &Arch, at: usize, file: &RegisterFile) -> Option<Message> {
    if file.prefix.is_empty() {
        let mut index = 0;
        while file.name(index).is_some() {
            index += 1;
        }
        let unnamed = Message::new("register ").number(index as i128).text(" of a file without a prefix has no name");
        return if index < file.count as u32 { Some(unnamed.text("; add a prefix or the name")) } else { None };
    }
    bail!(readable(file.prefix));
    each!(other_at, other in arch.files => {
        // The first name of `other` is the least that could be one of this file.
        let clash = match after(other.prefix.as_bytes(), file.prefix.as_bytes()) {
            Some([]) => other_at != at,
            Some(digits) => matches!(RegisterFile::number(digits), Some(tens @ 1..) if tens < (file.count as u32).div_ceil(10)),
            None => false,
        };
        if clash {
            let both = Message::new("the prefixes ").name(file.prefix).text(" and ").name(other.prefix);
            return Some(both.text(" give two registers one name, since case does not matter; change one"));
        }
    });
    None
}

/// Checks a `register_type!`, whose values are `held`.
#[inline]
pub const fn register_type(arch: &Arch, name: &str, held: Choice, class: &OperandType) -> Option<Message> {
    if held.arch != arch.id as u16 {
        return Some(
            Message::new("the file of ").name(name).text(" is not ").text(arch.name).text("'s; name one that is"),
        );
    }
    each!(choice in class.choices => {
        if matches!(choice.accepts, Accepts::Registers) && choice.file == held.file && choice.reg_at(0).named_in() == held.reg_at(0).named_in() && (choice.width == held.width || choice.width == 0) {
            return None;
        }
    });
    let none = Message::new("the class of ").name(name).text(" has no register of its file and width");
    Some(none.text("; make the two agree"))
}
