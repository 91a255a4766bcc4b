//! Checks of a form: its operands against their types, their bits, and each other.

use super::Message;
use super::placement::placement;
use super::ty::{flaw, half_named, same_code, same_spelling};
use super::values::{Likeness, covers, overlap};
use crate::descriptor::{Form, Implicit, MAX_SUFFIX, OperandInfo};
use crate::text::follow::{Bytes, blank, is_shown};
use crate::{Accepts, Arch, Choice, Flags, MAX_LENGTH, OperandType, Predicate, Rule, Style, Target, Value};

/// What the derive knows of an operand's type.
#[derive(Clone, Copy, Debug)]
pub enum Declared {
    /// It is that of the field.
    Whole,
    /// A `range` narrows this type of the field.
    Range(&'static OperandType),
    /// A `class` replaces it, or `hex` its spelling.
    Class(&'static OperandType),
}

/// `form` where `requires` holds. A predicate that is wrong by itself has its own report, and narrows nothing.
#[inline]
pub const fn narrowed(arch: &Arch, form: &Form, requires: Predicate) -> Form {
    let mut form = *form;
    if predicate(arch, &requires).is_none() {
        form.requires = requires;
    }
    form
}

/// Checks the operand at `at`.
#[inline]
pub const fn operand(arch: &'static Arch, form: &Form, at: usize, declared: Declared) -> Option<Message> {
    let info = &form.operands[at];
    if form.requires.may == 0 {
        return None;
    }
    let [first, ..] = info.ty.choices else {
        return Some(Message::new("").name(info.name).text(" takes no value at all"));
    };
    if let Declared::Range(OperandType { style: Style::Names(_), .. }) = declared {
        let ranged = Message::new("").name(info.name).text(" is an enum, so it cannot have a `range`");
        return Some(ranged.text("; leave variants out with `exclude`"));
    }
    if let Declared::Range(declared) | Declared::Class(declared) = declared {
        each!(choice in info.ty.choices => { bail!(narrowing(info, choice, declared)); });
    }
    bail!(flaw(arch, info));
    if matches!(info.width, None) {
        bail!(same_spelling(arch, info, [&form.requires; 2]));
    }
    bail!(half_named(arch, info));
    bail!(attributes(arch, form, info));
    if let Some(default) = info.default
        && !is_start_of(first, default, info)
        && !covers(info, default)
    {
        let cure = if default.is_absent() { "; add `Choice::absent()` to its class" } else { "" };
        return Some(Message::new("the default of ").name(info.name).text(" is not one of its values").text(cure));
    }
    each!(earlier in if info.ty.index.has_trailing { form.operands.split_at(at).0 } else { &[] } => {
        if always_trails(earlier) && always_trails(info) && !may_share_word(earlier, info) {
            let both = Message::new("").name(earlier.name).text(" and ").name(info.name);
            return Some(both.text(" are always in the one trailing word, but never agree on it; give one of them bits"));
        }
    });
    if let Some(def) = info.tied {
        bail!(tie(arch, form, at, &form.operands[def as usize]));
    }
    if info.ty.is_list() {
        bail!(list(arch, info));
    }
    if info.code.is_some() {
        return computed(arch, form, at);
    }
    // Const evaluation is slow, so the usual case does not look at the choices one by one.
    let index = &info.ty.index;
    let needed = if index.code_bits < 64 { (1 << index.code_bits) - 1 } else { !0 };
    each!(encoding in form.encodings => {
        let placed = encoding.fields.placed[at];
        let has_room = index.code_bits < 64
            && placed & needed == needed
            && (needed != 0 || matches!(info.ty.choices, [Choice { accepts: Accepts::Absent, .. }]))
            && info.ty.marks & !encoding.fields.marks[at] == 0
            && (!index.has_trailing || encoding.len as usize + 8 <= MAX_LENGTH);
        if !has_room {
            bail!(placement(arch, form, encoding, at));
        }
        // Where a function completes the value, the verifier sees to it that it comes back.
        if form.completed >> at & 1 == 0 && (placed != 0 || index.has_trailing) {
            bail!(same_code(arch, info, 64 - placed.leading_zeros(), [&encoding.when, &form.requires]));
        }
    });
    None
}

/// Checks an operand whose code is computed. Whether each code fits is left to the verifier.
#[inline]
const fn computed(arch: &Arch, form: &Form, at: usize) -> Option<Message> {
    let info = &form.operands[at];
    let (index, name) = (&info.ty.index, Message::new("").name(info.name));
    if index.has_trailing || index.has_synonyms || info.ty.marks != 0 || info.ty.takes_kind(Accepts::Absent) {
        return Some(name.text(" is `computed`, so its class must be of plain integers; remove the other choices"));
    }
    each!(encoding in form.encodings => {
        if encoding.fields.sharing >> at & 1 != 0 {
            return Some(name.text(" is `computed`, so it cannot share a bit; give it bits of its own"));
        } else if encoding.fields.placed[at] == 0 {
            bail!(placement(arch, form, encoding, at));
        }
    });
    None
}

/// Checks a list or a mask of registers.
#[inline]
const fn list(arch: &Arch, info: &OperandInfo) -> Option<Message> {
    let name = Message::new("").name(info.name);
    each!(choice in info.ty.choices => {
        let complaint = match (info.ty.style, arch.file_of(choice.reg_at(0))) {
            (Style::Mask(file), _) if file.arch != arch.id as u16 => " is a mask of another architecture's file; name one of this one's",
            (Style::Mask(_), _) if info.ty.list > 1 || !matches!(choice.accepts, Accepts::Integers) || choice.ends().0 < 0 => {
                " is a `mask`, so it takes only integers from 0 on; narrow it"
            }
            (Style::Mask(file), _) if file.count() < 64 && choice.ends().1 >> file.count() != 0 => {
                " has a bit for a register that its file lacks; narrow the range"
            }
            (Style::Mask(_), _) => continue,
            (Style::Plain, Some(file)) if matches!(choice.accepts, Accepts::Registers) && choice.width != 0 && info.width.is_none() => {
                if info.ty.list as u32 * choice.width as u32 <= file.count as u32 * file.span as u32 {
                    continue;
                }
                " is a `list` of more registers than its file has; shorten it"
            }
            _ => " is a `list`, so it takes only plain registers of one width; narrow it",
        };
        return Some(name.text(complaint));
    });
    None
}

/// Checks that the default of a computed operand has a code.
#[inline]
pub const fn default_has_code(name: &str, code: Option<u64>) -> Option<Message> {
    if code.is_some() {
        None
    } else {
        Some(Message::new("the default of ").name(name).text(" has no code; choose one that has"))
    }
}

#[inline]
const fn always_trails(info: &OperandInfo) -> bool {
    each!(at, choice in info.ty.choices => {
        let mut trails = choice.trailing != 0;
        // An earlier choice may take all its values.
        each!(earlier in if trails { &[] } else { info.ty.choices.split_at(at).0 } => {
            let is_wider = earlier.min <= choice.min && choice.max <= earlier.max && earlier.align_log2 <= choice.align_log2;
            trails |= is_wider && earlier.trailing != 0 && earlier.when.is_always() && earlier.shape() == choice.shape() && choice.specifiers == 0;
        });
        if !trails {
            return false;
        }
    });
    true
}

#[inline]
const fn may_share_word(a: &OperandInfo, b: &OperandInfo) -> bool {
    each!(x in a.ty.choices => {
        each!(y in b.ty.choices => {
            let may_meet = match (x.word_run(), y.word_run()) {
                (Some(one), Some(other)) => one.low < 0 || other.low < 0 || one.meet(other).is_some(),
                _ => true,
            };
            if x.trailing != 0 && x.trailing == y.trailing && may_meet {
                return true;
            }
        });
    });
    false
}

/// Checks that each key of an operand has what it needs.
#[inline]
const fn attributes(arch: &Arch, form: &Form, info: &OperandInfo) -> Option<Message> {
    let complaint = match info {
        OperandInfo { early_clobber: true, ty, .. }
            if !ty.takes_kind(Accepts::Registers) && !ty.is_nil() && !ty.is_list() =>
        {
            " is no register, so it cannot be `early_clobber`"
        }
        OperandInfo { default: None, .. } if info.requires.may_not != 0 => {
            " has `requires`, so it needs a `default` for the other subtargets"
        }
        _ if info.requires.may_not != 0 && !info.requires.belongs_to(arch.features) => {
            " requires a feature of another architecture; use one of this one's"
        }
        OperandInfo { default: None, infer: Some(_), .. } => {
            " has no `default`, so it is never left out and `infer` is never called; add one"
        }
        OperandInfo { infer: Some(_), .. } if !info.is_missing() && blank(form, info, None).is_some() => {
            " has a value that is printed as nothing, which would be read as what `infer` gives; give it a spelling"
        }
        OperandInfo { width: Some(_), .. }
            if !info.ty.takes_kind(Accepts::Registers) && !info.ty.takes_kind(Accepts::Absent) =>
        {
            " is no register, so it has no `width`; remove that"
        }
        OperandInfo { restore: Some(_), .. } if matches!(form.encodings, []) => {
            " is in no encoding, so `restore` has no effect; remove it"
        }
        OperandInfo { restore: Some(_), .. } if matches!(form.rules, []) => {
            " has `restore`, so some of its values lose bits; add a rule that refuses those"
        }
        _ => return None,
    };
    Some(Message::new("").name(info.name).text(complaint))
}

/// Checks that `hex`, `nonzero` and each `exclude` change something.
#[inline]
pub const fn has_effect(arch: &Arch, info: &OperandInfo, is_nonzero: bool, is_hex: bool) -> Option<Message> {
    let (name, has_integers) = (Message::new("").name(info.name), info.ty.takes_kind(Accepts::Integers));
    if is_hex && !has_integers {
        return Some(name.text(" takes no integers, so `hex` has no effect; remove it"));
    } else if is_nonzero && !has_integers {
        return Some(name.text(" takes no integers, so `nonzero` has no effect; name the register in `exclude(...)`"));
    }
    each!(at, value in info.exclude => {
        let mut is_taken = false;
        each!(choice in info.ty.choices => { is_taken |= value.marks() == 0 && choice.covers(*value); });
        if !is_taken || matches!(value.reg(), Some(reg) if reg.is_virtual()) {
            let key = if is_nonzero && at == 0 { "`nonzero`" } else { "`exclude`" };
            let never = name.text(" never takes ").value(arch, *value).text(", so ").text(key);
            return Some(never.text(" has no effect on it; correct or remove that"));
        }
    });
    None
}

/// Checks that no range lies within another wherever it applies. Ranges add up, so it would narrow nothing.
#[inline]
pub const fn ranges(arch: &Arch, info: &OperandInfo) -> Option<Message> {
    each!(at, inner in info.ty.choices => {
        each!(other, outer in info.ty.choices => {
            let ((low, high), (least, greatest)) = (inner.ends(), outer.ends());
            if at != other
                && matches!((inner.accepts, outer.accepts), (Accepts::Integers, Accepts::Integers))
                && least <= low && low <= high && high <= greatest
                && Predicate::satisfiable(&[&inner.when], arch.features, !0)
                && !Predicate::satisfiable(&[&inner.when, &outer.when.not()], arch.features, !0)
            {
                let idle = Message::new("the range ").range(inner.ends()).text(" of ").name(info.name);
                let idle = idle.text(" has no effect, since ").range(outer.ends()).text(" applies wherever it does");
                return Some(idle.text("; make their predicates exclude each other"));
            }
        });
    });
    None
}

/// Whether `value` is plainly the first of `choice`, as most defaults are.
#[inline]
const fn is_start_of(choice: &Choice, value: Value, info: &OperandInfo) -> bool {
    matches!((choice.accepts, info.exclude), (Accepts::Absent | Accepts::Integers, []))
        && value.head == choice.accepts as u64
        && value.bits as i64 == choice.min
        && choice.min <= choice.max
        && choice.align_log2 == 0
}

/// Checks a choice from an attribute against itself and the field's type.
#[inline]
const fn narrowing(info: &OperandInfo, choice: &Choice, declared: &OperandType) -> Option<Message> {
    if matches!(choice.accepts, Accepts::Registers) {
        each!(wider in declared.choices => {
            if matches!(wider.accepts, Accepts::Registers) && wider.reg_at(0).named_in() == choice.reg_at(0).named_in() {
                if wider.arch != choice.arch && wider.arch != 0 && choice.arch != 0 {
                    let foreign = Message::new("the class and the type of ").name(info.name);
                    return Some(foreign.text(" are of different architectures; use two of one"));
                }
                return None;
            }
        });
        return Some(Message::new("the class of ").name(info.name).text(" has registers that its type cannot hold"));
    }
    if !matches!(choice.accepts, Accepts::Integers) {
        return None;
    }
    #[inline]
    const fn range(info: &OperandInfo, choice: &Choice) -> Message {
        Message::new("the range ").range(choice.ends()).text(" of ").name(info.name)
    }
    let (step, (low, high)) = (1 << choice.align_log2, choice.ends());
    if low > high {
        return Some(range(info, choice).text(" is empty; put the lower end first"));
    }
    if low % step != 0 || high % step != 0 {
        let ends = range(info, choice).text(" must start and end at multiples of its alignment, ").number(step);
        return Some(ends.text("; write ").range(((low + step - 1) & -step, high & -step)));
    }
    let (mut min, mut max) = (i128::MAX, i128::MIN);
    each!(wider in declared.choices => {
        if matches!(wider.accepts, Accepts::Integers) {
            let (least, greatest) = wider.ends();
            (min, max) = (if least < min { least } else { min }, if greatest > max { greatest } else { max });
        }
    });
    if min > max {
        Some(
            Message::new("")
                .name(info.name)
                .text(" has a range, but its type holds no integers; use `class` for registers"),
        )
    } else if low < min || high > max {
        Some(
            range(info, choice)
                .text(" is beyond its type, which holds ")
                .range((min, max))
                .text("; narrow the range or widen the type"),
        )
    } else {
        None
    }
}

#[inline]
const fn tie(arch: &'static Arch, form: &Form, at: usize, result: &OperandInfo) -> Option<Message> {
    #[inline]
    const fn both(input: &OperandInfo, result: &OperandInfo) -> Message {
        Message::new("").name(input.name).text(" is tied to ").name(result.name)
    }
    let input = &form.operands[at];
    if input.ty.is_nil() {
        return None;
    }
    if input.def == result.def {
        let roles = if input.def { ", but both are results" } else { ", but neither is a result" };
        return Some(both(input, result).text(roles).text("; a tie joins an input to a `def`"));
    }
    if input.ty.list != result.ty.list {
        return Some(both(input, result).text(", but they are lists of different lengths; give both the same `list`"));
    }
    let has_registers = input.ty.takes_kind(Accepts::Registers) && result.ty.takes_kind(Accepts::Registers);
    if !has_registers || !overlap(input, result, Likeness::Same, &Target::wildcard(arch)) {
        return Some(both(input, result).text(", but no register is in both their classes"));
    }
    each!(encoding in if result.ty.index.has_synonyms { form.encodings } else { &[] } => {
        if encoding.fields.placed[at] == 0 && !covers_all(input, result) {
            let copied = both(input, result).text(" and decoded as a copy of it, which may be a synonym that it does not");
            return Some(copied.text(" take; narrow the result in its place"));
        }
    });
    // A tie binds only registers, and not their marks.
    let mut is_copied = !is_shown(form, form.syntax, at) && !has_custom_text(form);
    each!(encoding in form.encodings => { is_copied |= encoding.fields.placed[at] == 0; });
    each!(info in if is_copied { &[input, result] } else { &[] } => {
        if info.ty.marks != 0 || info.ty.takes_kind(Accepts::Integers) || info.ty.takes_kind(Accepts::Absent) || info.ty.takes_kind(Accepts::Symbols) {
            let more = both(input, result).text(" and copied from it, but ").name(info.name);
            return Some(more.text(" takes more than plain registers; narrow it, or show and place the input"));
        }
    });
    None
}

/// Whether `input` plainly takes each register of `result`.
#[inline]
const fn covers_all(input: &OperandInfo, result: &OperandInfo) -> bool {
    each!(choice in result.ty.choices => {
        let Some((first, last)) = choice.numbers() else { continue };
        each!(end in &[choice.value_at(first), choice.value_at(last)] => {
            if matches!(end, Some(end) if !result.excludes(*end) && !covers(input, *end)) {
                return false;
            }
        });
    });
    each!(excluded in input.exclude => {
        if covers(result, *excluded) {
            return false;
        }
    });
    true
}

/// Whether some operand has its own printer, which may show the others too.
#[inline]
pub(super) const fn has_custom_text(form: &Form) -> bool {
    each!(info in form.operands => {
        if let Style::Custom { .. } = info.ty.style {
            return true;
        }
    });
    false
}

/// Checks a predicate that gates something.
#[inline]
pub const fn predicate(arch: &Arch, predicate: &Predicate) -> Option<Message> {
    if !predicate.belongs_to(arch.features) {
        Some(Message::new("this predicate names a feature that is not ").text(arch.name).text("'s"))
    } else if Predicate::satisfiable(&[predicate], arch.features, !0) {
        None
    } else {
        Some(Message::new("this predicate can never hold: no subtarget has these features together"))
    }
}

/// Checks a predicate within something that `requires` another.
#[inline]
pub const fn gate(arch: &Arch, gate: &Predicate, requires: &Predicate) -> Option<Message> {
    // `Predicate::NEVER` is how a macro or a constant switches something off.
    if gate.may_not == 0 || gate.is_constant() {
        return None;
    }
    bail!(predicate(arch, gate));
    if Predicate::satisfiable(&[gate, requires], arch.features, !0) || predicate(arch, requires).is_some() {
        return None;
    }
    let never = Message::new("this predicate never holds where `requires` does, so what it gates has no effect");
    Some(never.text("; correct one of them"))
}

/// Checks that the predicates of a generic format are of its architecture. They need not be able to hold.
#[inline]
pub const fn own_features(arch: &Arch, form: &Form) -> Option<Message> {
    let mut is_own = form.requires.belongs_to(arch.features);
    each!(encoding in form.encodings => { is_own &= encoding.when.belongs_to(arch.features); });
    each!(implicit in form.implicit => { is_own &= implicit.when.belongs_to(arch.features); });
    if is_own {
        None
    } else {
        Some(Message::new("a predicate here names a feature that is not ").text(arch.name).text("'s"))
    }
}

/// Checks that the constant `text`, which has this key, loses no bit.
#[inline]
pub const fn constant(form: &Form, key: u64, text: &str) -> Option<Message> {
    each!(encoding in form.encodings => {
        if encoding.wide_constant == key && encoding.when.may & form.requires.may != 0 {
            let wide = Message::new("the constant ").name(text).text(" has a bit set that the encoding has no place for");
            return Some(wide.text("; place more bits, or mask those that are meant to go"));
        }
    });
    None
}

#[inline]
pub const fn suffixes(form: &Form) -> Option<Message> {
    each!(suffix in form.suffixes => {
        if !Bytes::WORD.has_all(suffix) || suffix.len() > MAX_SUFFIX {
            let odd = Message::new("the suffix ").name(suffix);
            return Some(odd.text(" must be of up to 64 letters, digits, `_`, `.` and `$`, as the mnemonic is"));
        }
    });
    if form.suffixes.is_empty() {
        Some(Message::new("no mnemonic can be read without a suffix; add \"\""))
    } else {
        None
    }
}

/// Checks that no subtarget has two of the form's encodings.
#[inline]
pub const fn encodings(arch: &Arch, form: &Form) -> Option<Message> {
    let mut encodings = form.encodings;
    while let [a, later @ ..] = encodings {
        encodings = later;
        each!(b in later => {
            let bases = a.when.may & b.when.may & form.requires.may & arch.features.base_mask;
            if bases != 0 && Predicate::satisfiable(&[&a.when, &b.when, &form.requires], arch.features, !0) {
                return Some(Message::new("a subtarget can have two of these encodings; give each a `when` that excludes the others"));
            }
        });
    }
    None
}

#[inline]
pub const fn flags(flags: Flags) -> Option<Message> {
    let (branch, call, returns) =
        (flags.contains(Flags::BRANCH), flags.contains(Flags::CALL), flags.contains(Flags::RETURN));
    Some(Message::new(if branch && call {
        "the flags `branch` and `call` contradict each other: a branch stays in the function; keep one"
    } else if branch && returns {
        "the flags `branch` and `return` contradict each other: a branch stays in the function; keep one"
    } else if flags.contains(Flags::CONDITIONAL) && flags.contains(Flags::BARRIER) {
        "the flags `conditional` and `barrier` contradict each other: one may fall through, the other never does; keep one"
    } else if !(branch || call || returns) && (flags.contains(Flags::CONDITIONAL) || flags.contains(Flags::INDIRECT)) {
        "the flags `conditional` and `indirect` need `branch`, `call` or `return` beside them"
    } else {
        return None;
    }))
}

#[inline]
pub const fn implicit(arch: &Arch, implicit: &Implicit) -> Option<Message> {
    let (reg, file) = (implicit.reg, implicit.reg.file() as usize);
    if !reg.is_virtual()
        && file < arch.files.len()
        && reg.index() as u64 + reg.width() as u64 <= arch.files[file].count as u64
    {
        return None;
    }
    Some(Message::new("this implicit register is not a physical register of ").text(arch.name))
}

/// Checks that `form` has the operands that `rule` reads.
#[inline]
pub const fn rule(form: &Form, rule: &Rule) -> Option<Message> {
    each!((key, name) in rule.needs => {
        if let None = form.position(*key) {
            let reads = Message::new("the rule ").name(rule.name).text(" reads ").name(name).text(", which is no operand here");
            return Some(reads.text("; rename its parameter, or make that an `Option<Value>`"));
        }
    });
    None
}
