//! Checks of a form: its operands against their types, their bits, and each other.

use super::Message;
use crate::descriptor::{Encoding, Form, Implicit, OperandInfo};
use crate::{Accepts, Arch, Choice, Flags, MAX_LENGTH, OperandType, Predicate, Rule, Value};

macro_rules! bail {
    ($found:expr) => {
        if let Some(message) = $found {
            return Some(message);
        }
    };
}
pub(super) use bail;

/// Checks the operand at `at`. `declared` is the type of its field, if its attribute narrows that.
pub const fn operand(arch: &Arch, form: &Form, at: usize, declared: Option<&OperandType>) -> Option<Message> {
    let info = &form.operands[at];
    if form.requires.may == 0 {
        return None;
    }
    let [first, ..] = info.ty.choices else {
        return Some(Message::new("").name(info.name).text(" takes no value at all"));
    };
    if let Some(declared) = declared {
        each!(choice in info.ty.choices => { bail!(narrowing(info, choice, declared)); });
    }
    if info.early_clobber && !info.ty.takes_kind(Accepts::Registers) && !info.ty.is_nil() {
        return Some(Message::new("").name(info.name).text(" is no register, so it cannot be `early_clobber`"));
    }
    if info.requires.may_not != 0 && matches!(info.default, None) {
        return Some(
            Message::new("").name(info.name).text(" has `requires`, so it needs a `default` for the other subtargets"),
        );
    }
    if let Some(default) = info.default
        && !is_start_of(first, default, info)
        && !covers(info, default)
    {
        return Some(Message::new("the default of ").name(info.name).text(" is not one of its values"));
    }
    if matches!((info.restore, form.rules), (Some(_), [])) {
        let message = Message::new("").name(info.name).text(" has `restore`, so some of its values lose bits");
        return Some(message.text("; add a rule that refuses those"));
    }
    if let Some(def) = info.tied {
        bail!(tie(info, &form.operands[def as usize]));
    }
    // Const evaluation is slow, so the usual case does not look at the choices one by one.
    let index = &info.ty.index;
    let needed = if index.code_bits < 64 { (1 << index.code_bits) - 1 } else { !0 };
    each!(encoding in form.encodings => {
        let has_room = index.code_bits < 64
            && encoding.fields.placed[at] & needed == needed
            && (needed != 0 || matches!(info.ty.choices, [Choice { accepts: Accepts::Absent, .. }]))
            && info.ty.marks & !encoding.fields.marks[at] == 0
            && (!index.has_trailing || encoding.len as usize + 8 <= MAX_LENGTH);
        if !has_room {
            bail!(placement(arch, form, encoding, at));
        }
    });
    None
}

/// Whether `value` is plainly the first of `choice`, as most defaults are.
const fn is_start_of(choice: &Choice, value: Value, info: &OperandInfo) -> bool {
    matches!((choice.accepts, info.exclude), (Accepts::Absent | Accepts::Integers, []))
        && value.head == choice.accepts as u64
        && value.bits as i64 == choice.min
        && choice.min <= choice.max
        && choice.align_log2 == 0
}

const fn covers(info: &OperandInfo, value: Value) -> bool {
    each!(choice in info.ty.choices => {
        if choice.covers(value) {
            return !info.excludes(value) && info.stray_marks(value) == 0;
        }
    });
    false
}

/// Checks a choice from an attribute against itself and the field's type.
const fn narrowing(info: &OperandInfo, choice: &Choice, declared: &OperandType) -> Option<Message> {
    if matches!(choice.accepts, Accepts::Registers) {
        each!(wider in declared.choices => {
            if matches!(wider.accepts, Accepts::Registers) && wider.file == choice.file {
                return None;
            }
        });
        return Some(Message::new("the class of ").name(info.name).text(" has registers that its type cannot hold"));
    }
    if !matches!(choice.accepts, Accepts::Integers) {
        return None;
    }
    const fn range(info: &OperandInfo, choice: &Choice) -> Message {
        Message::new("the range ").range(choice.min, choice.max).text(" of ").name(info.name)
    }
    let step = 1 << choice.align_log2;
    if choice.min > choice.max {
        return Some(range(info, choice).text(" is empty; put the lower end first"));
    }
    if choice.min % step != 0 || choice.max % step != 0 {
        let ends = range(info, choice).text(" must start and end at multiples of its alignment, ").number(step);
        return Some(ends.text("; write ").range((choice.min + step - 1) & -step, choice.max & -step));
    }
    let (mut min, mut max) = (i64::MAX, i64::MIN);
    each!(wider in declared.choices => {
        if matches!(wider.accepts, Accepts::Integers) {
            min = if wider.min < min { wider.min } else { min };
            max = if wider.max > max { wider.max } else { max };
        }
    });
    if min > max {
        Some(
            Message::new("")
                .name(info.name)
                .text(" has a range, but its type holds no integers; use `class` for registers"),
        )
    } else if choice.min < min || choice.max > max {
        Some(
            range(info, choice)
                .text(" is beyond its type, which holds ")
                .range(min, max)
                .text("; narrow the range or widen the type"),
        )
    } else {
        None
    }
}

const fn tie(input: &OperandInfo, result: &OperandInfo) -> Option<Message> {
    const fn both(input: &OperandInfo, result: &OperandInfo) -> Message {
        Message::new("").name(input.name).text(" is tied to ").name(result.name)
    }
    if input.ty.is_nil() {
        return None;
    }
    if input.def == result.def {
        let roles = if input.def { ", but both are results" } else { ", but neither is a result" };
        return Some(both(input, result).text(roles).text("; a tie joins an input to a `def`"));
    }
    each!(a in input.ty.choices => {
        each!(b in result.ty.choices => {
            let same_shape = a.file == b.file && (a.width == b.width || a.width == 0 || b.width == 0);
            let registers = matches!((a.accepts, b.accepts), (Accepts::Registers, Accepts::Registers));
            if registers && same_shape && a.min <= b.max && b.min <= a.max {
                return None;
            }
        });
    });
    Some(both(input, result).text(", but no register is in both their classes"))
}

/// Checks that `encoding` has a place for every bit that tells the values of the operand at `at` apart.
const fn placement(arch: &Arch, form: &Form, encoding: &Encoding, at: usize) -> Option<Message> {
    let info = &form.operands[at];
    let (placed, marks) = (encoding.fields.placed[at], encoding.fields.marks[at]);
    let bases = encoding.when.may & form.requires.may & info.requires.may & arch.features.base_mask;
    if bases == 0 || placed == 0 && matches!(info.tied, Some(_)) {
        return None;
    }
    let mut problem = None;
    if info.ty.marks & !marks != 0 && Predicate::satisfiable(&[&encoding.when, &form.requires], arch.features, bases) {
        return Some(Message::new("").name(info.name).text(" takes a mark that the encoding has no place for"));
    }
    each!(position, choice in info.ty.choices => {
        if choice.when.may & bases == 0 || matches!(choice.accepts, Accepts::Symbols | Accepts::FrameSlots) {
            continue;
        }
        let applies = [&encoding.when, &form.requires, &info.requires, &choice.when];
        if (encoding.len + choice.trailing) as usize > MAX_LENGTH {
            problem = Some(
                Message::new("with the trailing word of ").name(info.name).text(", the encoding is past 24 bytes"),
            );
        } else if placed != 0 {
            problem = fit(info, choice, placed);
        } else if choice.trailing == 0 && !is_only_value(arch, info, position, &applies) {
            let missing =
                Message::new("").name(info.name).text(" has no bits in an encoding where it takes more than one value");
            problem = Some(missing.text("; place it, or narrow it with `requires`, `range` or `class`"));
        }
        if matches!(problem, Some(_)) && Predicate::satisfiable(&applies, arch.features, bases) {
            return problem;
        }
        problem = None;
    });
    None
}

/// Whether the choice at `position` has one value, which is the one that decoding would give.
const fn is_only_value(arch: &Arch, info: &OperandInfo, position: usize, applies: &[&Predicate; 4]) -> bool {
    let choice = &info.ty.choices[position];
    let (Some(first), Some(last)) = (choice.first(), choice.value_at(choice.last())) else { return true };
    if info.width.is_some() && first.is_absent() {
        return true;
    }
    if !first.same(last) || info.default.is_some() && !info.is_default(first) {
        return false;
    }
    each!(at, other in info.ty.choices => {
        if at == position {
            break;
        }
        let both = [applies[0], applies[1], applies[2], applies[3], &other.when];
        if !other.covers(first) && other.first().is_some() && Predicate::satisfiable(&both, arch.features, !0) {
            return false;
        }
    });
    true
}

/// Checks the codes of `choice` against the bits that have a place.
const fn fit(info: &OperandInfo, choice: &Choice, placed: u64) -> Option<Message> {
    let step = 1 << choice.align_log2;
    let (a, b) = (choice.code_of(choice.min.wrapping_add(step - 1) & -step), choice.code_of(choice.last()));
    let (low, high) = if a <= b { (a, b) } else { (b, a) };
    let top = 64 - placed.leading_zeros();
    let (signed, unsigned_max, signed_max) = (choice.code < 0, u64::MAX >> (64 - top), i64::MAX >> (64 - top));
    let fits = if signed { low >= !signed_max && high <= signed_max } else { high as u64 <= unsigned_max };

    // The bits that differ between codes, and those that are set in all of them.
    let differing = if low == high { 0 } else { u64::MAX >> (low ^ high).leading_zeros() };
    let steady = (1 << (choice.align_log2 - choice.shift)) - 1;
    let dropped = (differing & !steady | low as u64) & unsigned_max & !placed;
    if fits && (dropped == 0 || info.restore.is_some()) {
        return None;
    }

    let (name, bit) = (Message::new("").name(info.name), dropped.trailing_zeros() as i64);
    let is_own_code = matches!(choice.accepts, Accepts::Integers) && choice.code == choice.min && choice.trailing == 0;
    Some(if !fits && is_own_code {
        let takes = name.text(" takes ").range(choice.min, choice.max).text(", but its ").number(top as i64);
        if !signed {
            takes.text(" bits hold ").range(0, unsigned_max as i64).text("; narrow the range or place more bits")
        } else if high as u64 <= unsigned_max && low >= !signed_max {
            let hold = takes
                .text(" bits hold either ")
                .range(!signed_max, signed_max)
                .text(" or ")
                .range(0, unsigned_max as i64);
            hold.text("; make the range signed or unsigned")
        } else {
            takes.text(" bits hold ").range(!signed_max, signed_max).text("; narrow the range or place more bits")
        }
    } else if !fits {
        let class =
            if matches!(choice.accepts, Accepts::Registers) { "the register class of " } else { "the type of " };
        let needs =
            Message::new(class).name(info.name).text(" has codes up to ").number(high).text(", too large for its ");
        needs.number(top as i64).text(" bits; use a smaller `class` or place more bits")
    } else if is_own_code && (bit as u32) < placed.trailing_zeros() {
        let align = name
            .text(" has no place for bit ")
            .number(bit)
            .text(", which its alignment lets be set; place it, or add `align = ");
        align.number(1 << placed.trailing_zeros()).text("`")
    } else {
        Message::new("bit ")
            .number(bit)
            .text(" of ")
            .name(info.name)
            .text(" is dropped; give it a place in the encoding")
    })
}

/// Checks a predicate that gates something.
pub const fn predicate(arch: &Arch, predicate: &Predicate) -> Option<Message> {
    if !predicate.belongs_to(arch.features) {
        Some(Message::new("this predicate names a feature that is not ").text(arch.name).text("'s"))
    } else if Predicate::satisfiable(&[predicate], arch.features, !0) {
        None
    } else {
        Some(Message::new("this predicate can never hold: no subtarget has these features together"))
    }
}

/// Checks that no subtarget has two of the form's encodings.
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
pub const fn rule(form: &Form, rule: &Rule) -> Option<Message> {
    each!((key, name) in rule.needs => {
        if let None = form.position(*key) {
            let reads = Message::new("the rule ").name(rule.name).text(" reads ").name(name).text(", which is no operand here");
            return Some(reads.text("; rename its parameter, or make that an `Option<Value>`"));
        }
    });
    None
}

/// Checks that each form of a family can be built from its fields, and that each field reaches a form.
pub const fn family(forms: &[&Form], fields: &[crate::__private::Field]) -> Option<Message> {
    each!(field in fields => {
        let mut reached = false;
        each!(form in forms => { reached = reached || matches!(form.position(field.key), Some(_)); });
        if !reached {
            return Some(Message::new("no form has an operand ").name(field.name));
        }
    });
    None
}
