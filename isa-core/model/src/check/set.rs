//! Checks of the instructions of a set against each other: no name, word or text is two of them.

use super::family::called;
use super::outline::Outlines;
use super::reading::{Goal, Reading, Template, reads};
use super::search::{self, Question};
use super::words::{Side, plainly_apart};
use super::{Message, report};
use crate::descriptor::{Form, Layout, SpellingRole};
use crate::key::{Seen, after, same_caseless, same_text};
use crate::set::names::{Probe, Starts};
use crate::set::trie::{Pattern, Trie, span};
use crate::{Arch, Definition, Descriptor, Predicate, Rule, Target};

type All<'a> = &'a [&'static Definition];

/// Who runs the checks.
#[derive(Clone, Copy, Debug)]
pub enum Checker {
    /// It leaves out the pairs of instructions that their own crate's tests hold against each other.
    Compiler,
    /// It leaves out nothing, since it is about a thousand times as fast.
    Test,
}

impl Checker {
    #[inline]
    pub(super) const fn trusts(self, a: &Definition, b: &Definition) -> bool {
        matches!(self, Self::Compiler) && a.__checked_in != 0 && a.__checked_in == b.__checked_in
    }

    #[inline]
    const fn trusts_all(self, mut all: All<'_>) -> bool {
        let (Self::Compiler, home @ 1..) = (self, all[0].__checked_in) else { return false };
        // What a user adds is mostly at the end.
        while let [earlier @ .., Definition { __checked_in, .. }] = all
            && *__checked_in == home
        {
            all = earlier;
        }
        all.is_empty()
    }
}

/// Checks the patterns of one base. Two that can match one word are in one leaf, with an overriding one first.
#[track_caller]
#[inline]
pub const fn check_overlaps(arch: &'static Arch, all: All<'_>, trie: Trie, base: u8, checker: Checker) {
    if trie.patterns.is_empty() || checker.trusts_all(all) {
        return;
    }
    let Some(any) = Target::any_with_base(arch, base as usize) else { return };
    each!(node in trie.nodes => {
        if (*node >> 16) as u16 <= 1 {
            continue;
        }
        let (mut first, len) = span(*node);
        let end = first + len;
        while first < end {
            let (a, mut second) = (&trie.patterns[first], first + 1);
            while second < end {
                let b = &trie.patterns[second];
                // The definition and the form are in the low bits.
                if (a.place ^ b.place) & 0xff_ffff != 0 && (a.bits ^ b.bits) & a.mask & b.mask == 0
                    && !checker.trusts(all[a.place as u16 as usize], all[b.place as u16 as usize]) {
                    report(same_word(all, a, b, &any));
                }
                second += 1;
            }
            first += 1;
        }
    });
}

#[inline]
const fn same_word(all: All<'_>, a: &Pattern, b: &Pattern, any: &Target) -> Option<Message> {
    let ((first, first_encoding, first_row), (second, second_encoding, second_row)) = (a.parts(all), b.parts(all));
    let (is_family, order) = (a.definition() == b.definition(), any.arch.byte_order);
    if if is_family { first.form().overrides_forms } else { first.definition.overrides(second.definition) } {
        return None;
    }
    let one = Side::new(first.form(), first_encoding, first_row.number, order);
    let other = Side::new(second.form(), second_encoding, second_row.number, order);
    if plainly_apart(&one, &other, any) {
        return None;
    }
    let ([p0, p1, p2], [q0, q1, q2]) = (first.predicates(), second.predicates());
    let both = [p0, q0, p1, q1, p2, q2, &first_row.when, &second_row.when, &first_encoding.when, &second_encoding.when];
    if !search::somewhere(any.arch, any.base, &both, &Question::Word(&one, &other)) {
        return None;
    }
    if is_family {
        let forms = called(naming(Message::new("in "), first.definition).text(", "), first.form(), first.form_index());
        let forms = called(forms.text(" and "), second.form(), second.form_index()).text(" can match the same word");
        return Some(
            forms.text("; change an encoding, or put `overrides_forms` on the first if the word is meant to be that"),
        );
    }
    let (first, second) = (first.definition, second.definition);
    let message = naming(naming(Message::new(""), first).text(" and "), second).text(" can match the same word");
    let message = message.text("; change an encoding or a predicate, or put `overrides(").text(first.type_name);
    Some(message.text(")` on `").text(second.type_name).text("`, or the other way round"))
}

#[inline]
const fn naming(message: Message, definition: &Definition) -> Message {
    message.name(definition.name).text(" (").text(definition.type_name).text(")")
}

/// Whether the crate `home` declares `rule`. A library that checks its rows in its tests may also have parts that are
/// named after it.
#[inline]
const fn is_from(rule: &Rule, home: &str, definition: &Definition) -> bool {
    match after(rule.mentions.1.as_bytes(), home.as_bytes()) {
        Some([]) => true,
        Some([b'_', ..]) => definition.__checked_in != 0,
        _ => false,
    }
}

/// Checks all that is not a word. `names` is the table of mnemonics, and `home` the name of the set's crate.
#[track_caller]
#[inline]
pub const fn check_definitions(arch: &'static Arch, all: All<'_>, names: &[u32], home: &str, checker: Checker) {
    if checker.trusts_all(all) && all[0].forms[0].arch == arch.id {
        return;
    }
    let (Starts { suffixes: starts, has_irregular }, mut overridden) = (Starts::of(all), Seen::NONE);
    let (mut mentions, mut outlines) = (Mentions { found: [0; 256] }, Outlines::NONE);
    each!(definition in all => {
        each!(id in definition.__overrides => { overridden.insert(*id); });
    });
    each!(at, definition in all => {
        if definition.forms[0].arch != arch.id {
            report(Some(naming(Message::new(""), definition).text(" is not an instruction of ").text(arch.name).text("; leave its group out")));
        }
        report(same_name(arch, all, names, at));
        if has_irregular {
            report(super::irregular::check(arch, all, at, checker, &mut outlines));
        }
        let mut number = 0;
        while let Some(name) = Name::of(definition, number) {
            report(same_text_as_earlier(arch, all, names, at, &name, checker, &mut outlines));
            each!(split, byte in if starts.0 == 0 { &[] } else { name.text.as_bytes() } => {
                if split > 0 && *byte < 0x80 && starts.has(*byte) {
                    report(same_text_by_suffix(arch, all, names, &name, split, checker));
                }
            });
            number += 1;
        }
        each!(form in if checker.trusts(definition, definition) { &[] } else { definition.forms } => {
            each!(rules in &[form.rules, definition.rules] => {
                each!(rule in rules => {
                    if let [_, ..] = rule.mentions.0 && is_from(rule, home, definition) {
                        report(mentions.check(all, form, rule));
                    }
                });
            });
        });
        if overridden.has(definition.__id) {
            report(hidden(arch, all, definition));
        }
    });
}

#[inline]
const fn same_name(arch: &Arch, all: All<'_>, names: &[u32], at: usize) -> Option<Message> {
    let (own, mut probe) = (all[at], Probe::new(names, all[at].name));
    while let Some(other) = probe.next() {
        if other < at && same_text(all[other].name, own.name) && coexist(arch, all[other], own) {
            let both = Message::new("").name(all[other].type_name).text(" and ").name(own.type_name);
            let named = both.text(" are both named ").name(own.name);
            return Some(named.text("; give one another `name`, or predicates that exclude each other"));
        }
    }
    None
}

#[inline]
const fn coexist(arch: &Arch, a: &Definition, b: &Definition) -> bool {
    each!(first in a.opcode_rows() => {
        each!(second in b.opcode_rows() => {
            if Predicate::satisfiable(&[&a.requires, &first.when, &b.requires, &second.when], arch.features, !0) {
                return true;
            }
        });
    });
    false
}

/// A mnemonic of a definition, or the first word of an alias.
#[derive(Clone, Copy)]
pub(super) struct Name {
    definition: &'static Definition,
    pub text: &'static str,
    /// Where it is read.
    pub when: Predicate,
    pub alias: Option<usize>,
}

impl Name {
    /// Those of a definition, in the order in which the parser tries them.
    #[inline]
    pub const fn of(definition: &'static Definition, number: usize) -> Option<Self> {
        let (spellings, aliases) = (definition.spellings, definition.aliases);
        let (text, when, alias) = match number {
            0 => (definition.mnemonic, Predicate::ALWAYS, None),
            _ if number <= spellings.len() => (spellings[number - 1].mnemonic, spellings[number - 1].when, None),
            _ if number <= spellings.len() + aliases.len() => {
                let at = number - 1 - spellings.len();
                (aliases[at].mnemonic, aliases[at].when, Some(at))
            }
            _ => return None,
        };
        let mut name = Self { definition, text, when, alias };
        each!(spelling in if number == 0 { spellings } else { &[] } => {
            if matches!(spelling.role, SpellingRole::Replaced) && name.when.has_room_for(&spelling.when) {
                name.when = name.when.and(spelling.when.not());
            }
        });
        Some(name)
    }

    #[inline]
    pub const fn template(&self, form: &'static Form) -> Option<Template> {
        let template = match self.alias {
            _ if form.requires.may == 0 || form.__is_shortened && self.definition.aliases.is_empty() => return None,
            None => Template::of(form),
            Some(at) if self.definition.aliases[at].stranger(form).is_some() => return None,
            Some(at) => Template::of_alias(form, &self.definition.aliases[at]),
        };
        Some(Template { mnemonic: self.text, ..template })
    }

    /// What would be a mistake if this read a text of `printer`. The compiler cannot tell what closures give.
    #[inline]
    pub const fn goal(&self, printer: &Self) -> Goal {
        let is_own = self.definition.__id == printer.definition.__id;
        if is_own && !self.is_computed() && !printer.is_computed() { Goal::Other } else { Goal::Whole }
    }

    #[inline]
    const fn is_computed(&self) -> bool {
        matches!(self.alias, Some(at) if self.definition.aliases[at].computed.is_some())
    }

    /// How a text of `printer` is taken for this name, which is tried first. `rest` is what this has beyond that name.
    #[inline]
    pub const fn misreads(&self, arch: &'static Arch, printer: &Self, rest: &str) -> Option<Reading> {
        let is_own = self.definition.__id == printer.definition.__id;
        each!(read_at, read in self.definition.forms => {
            each!(printed_at, printed in printer.definition.forms => {
                // A definition tries all its ways to write one form before the next form.
                if is_own && rest.is_empty() && read_at > printed_at || !same_suffix(read, printed, rest) {
                    continue;
                }
                let (Some(reader), Some(text)) = (self.template(read), printer.template(printed)) else { continue };
                if !Layout::is_plain(reader.pieces) || !Layout::is_plain(text.pieces) {
                    continue;
                }
                let goal = self.goal(printer);
                let Some(reading) = reads(&text, &reader, goal, &Target::wildcard(arch)) else { continue };
                let both = [Descriptor::new(self.definition, read_at), Descriptor::new(printer.definition, printed_at)];
                if on_one_subtarget(arch, both, [&self.when, &printer.when], &Question::Text { printer: text, reader, goal }) {
                    return Some(reading);
                }
            });
        });
        None
    }
}

/// Whether some suffix of `short` is `rest` and then a suffix of `long`.
#[inline]
const fn same_suffix(long: &Form, short: &Form, rest: &str) -> bool {
    each!(whole in short.suffixes => {
        let Some(end) = after(whole.as_bytes(), rest.as_bytes()) else { continue };
        each!(suffix in long.suffixes => {
            if let Some([]) = after(end, suffix.as_bytes()) {
                return true;
            }
        });
    });
    false
}

#[inline]
pub(super) const fn on_one_subtarget(
    arch: &'static Arch,
    both: [Descriptor; 2],
    names: [&Predicate; 2],
    question: &Question<'_>,
) -> bool {
    let ([p0, p1, p2], [q0, q1, q2]) = (both[0].predicates(), both[1].predicates());
    each!(first in both[0].definition.opcode_rows() => {
        each!(second in both[1].definition.opcode_rows() => {
            let mut x = 0;
            while let Some(p3) = encoding_gate(both[0].form(), x) {
                let mut y = 0;
                while let Some(q3) = encoding_gate(both[1].form(), y) {
                    let gates = [p0, q0, p1, q1, p2, q2, p3, q3, &first.when, &second.when, names[0], names[1]];
                    if search::somewhere(arch, !0, &gates, question) {
                        return true;
                    }
                    y += 1;
                }
                x += 1;
            }
        });
    });
    false
}

/// Where the encoding at `at` applies. A form without any has one stand-in.
#[inline]
const fn encoding_gate(form: &'static Form, at: usize) -> Option<&'static Predicate> {
    match at {
        _ if at < form.encodings.len() => Some(&form.encodings[at].when),
        0 => Some(&Predicate::ALWAYS),
        _ => None,
    }
}

/// Holds `name`, of the definition at `at`, against those of the same spelling that the parser tries first.
#[inline]
const fn same_text_as_earlier(
    arch: &'static Arch,
    all: All<'_>,
    names: &[u32],
    at: usize,
    name: &Name,
    checker: Checker,
    outlines: &mut Outlines,
) -> Option<Message> {
    let mut probe = Probe::new(names, name.text);
    while let Some(earlier) = probe.next()
        && earlier != at
    {
        let (other, mut number) = (all[earlier], 0);
        let is_settled = name.text.is_empty()
            || checker.trusts(other, all[at])
            || other.overrides(all[at])
            || !outlines.get(arch, all, earlier).may_read(arch, &outlines.get(arch, all, at))
            || !coexist(arch, other, all[at]);
        while !is_settled && let Some(first) = Name::of(other, number) {
            if same_caseless(first.text, name.text)
                && let Some(reading) = first.misreads(arch, name, "")
            {
                return Some(one_text(&first, name, matches!(reading, Reading::Loose)));
            }
            number += 1;
        }
    }
    None
}

/// Holds `name` against those that give the same word with a suffix, which starts at `split`.
#[inline]
const fn same_text_by_suffix(
    arch: &'static Arch,
    all: All<'_>,
    names: &[u32],
    name: &Name,
    split: usize,
    checker: Checker,
) -> Option<Message> {
    let (stem, rest) = name.text.split_at(split);
    let mut probe = Probe::new(names, stem);
    while let Some(at) = probe.next() {
        let mut number = 0;
        let is_settled = checker.trusts(name.definition, all[at]) || name.definition.overrides(all[at]);
        while !is_settled && let Some(other) = Name::of(all[at], number) {
            if same_caseless(other.text, stem) && name.misreads(arch, &other, rest).is_some() {
                return Some(one_text(name, &other, false));
            }
            number += 1;
        }
    }
    None
}

#[inline]
pub(super) const fn one_text(first: &Name, second: &Name, is_by_order: bool) -> Message {
    #[inline]
    const fn describe(message: Message, name: &Name) -> Message {
        let message = message.text(if name.alias.is_some() { "the alias " } else { "" });
        message.name(name.text).text(" (").text(name.definition.type_name).text(")")
    }
    let both = describe(describe(Message::new("a text of "), second).text(" would be read as "), first);
    let (winner, loser) = (first.definition.type_name, second.definition.type_name);
    if first.definition.__id == second.definition.__id {
        both.text(", with other operands; change its mnemonic or its syntax")
    } else if second.definition.overrides(first.definition) {
        // Those that override any other are tried in the order listed.
        both.text(", which it overrides; list `").text(loser).text("` before `").text(winner).text("`")
    } else if is_by_order {
        both.text(", which takes an expression or a symbol there; list `")
            .text(loser)
            .text("` before `")
            .text(winner)
            .text("`")
    } else {
        let cure = both.text("; change a mnemonic, a syntax or a predicate, or put `overrides(").text(loser);
        cure.text(")` on `").text(winner).text("` if that is meant")
    }
}

/// The operands that rules name and some form has, as keys.
struct Mentions {
    found: [u64; 256],
}

impl Mentions {
    /// Checks that each operand that `rule` names is in `form`, or else in another that it is attached to.
    #[inline]
    const fn check(&mut self, all: All<'_>, form: &Form, rule: &Rule) -> Option<Message> {
        each!((key, name) in rule.mentions.0 => {
            if has_name(form, *key) {
                continue;
            }
            let pair = *key ^ rule.mentions.2;
            if self.found[pair as usize % self.found.len()] == pair {
                continue;
            }
            if !is_attached_beside(all, rule, *key) {
                let names = Message::new("the rule ").name(rule.name).text(" names ").name(name);
                let names = names.text(", which is no operand of anything in this set that it is attached to");
                return Some(names.text("; correct the name, or make it a parameter of type `Option<Value>`"));
            }
            self.found[pair as usize % self.found.len()] = pair;
        });
        None
    }
}

/// Whether an operand or a field of the opcode has the name whose key is `key`.
#[inline]
const fn has_name(form: &Form, key: u64) -> bool {
    each!((field, ..) in form.opcode_fields => {
        if *field == key {
            return true;
        }
    });
    form.position(key).is_some()
}

#[inline]
const fn is_attached_beside(all: All<'_>, rule: &Rule, operand: u64) -> bool {
    each!(definition in all => {
        each!(form in definition.forms => {
            each!(rules in &[form.rules, definition.rules] => {
                each!(other in rules => {
                    if other.mentions.2 == rule.mentions.2 && has_name(form, operand) {
                        return true;
                    }
                });
            });
        });
    });
    false
}

/// Checks that each form of `victim` keeps some word from those that override it, on some subtarget.
#[inline]
const fn hidden(arch: &'static Arch, all: All<'_>, victim: &'static Definition) -> Option<Message> {
    let (mut rivals, mut len) = ([victim; 64], 0);
    each!(other in all => {
        if !matches!(other.__overrides, []) && len < rivals.len() && other.overrides(victim) && other.__id != victim.__id {
            rivals[len] = other;
            len += 1;
        }
    });
    let (rivals, mut has_words) = (rivals.split_at(len).0, false);
    each!(at, form in victim.forms => {
        let [p0, p1, p2] = Descriptor::new(victim, at).predicates();
        each!(row in victim.opcode_rows() => {
            each!(encoding in form.encodings => {
                let side = Side::new(form, encoding, row.number, arch.byte_order);
                if search::somewhere(arch, !0, &[p0, p1, p2, &row.when, &encoding.when], &Question::Visible(&side, rivals)) {
                    return None;
                }
                has_words = true;
            });
        });
    });
    let ([first, others @ ..], true) = (rivals, has_words) else { return None };
    let taken = naming(Message::new("every word of "), victim).text(" goes to `").text(first.type_name);
    let taken =
        taken.text(if others.is_empty() { "`, which overrides it" } else { "` and the others that override it" });
    Some(taken.text(", so it can never be decoded; change an encoding, or make it an `alias` of the other"))
}
