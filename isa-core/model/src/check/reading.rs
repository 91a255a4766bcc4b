//! Whether one template reads some text that another prints.
//!
//! It walks both at once, byte by byte where they have text, and branches at each group and each name. Spaces count for
//! nothing. It knows the parser's expressions, but not an operand's own printer or parser, at which it says no.

use super::glue;
use super::values::{Likeness, overlap, wraps};
use crate::descriptor::{Alias, Form, Layout, OperandInfo, Piece, Preset, touching};
use crate::key::key;
use crate::text::SpecifierStyle;
use crate::text::follow::{Bytes, Follow, Group, blank};
use crate::{Accepts, MAX_OPERANDS, Style, Symbol, SymbolKind, Target, Value};

#[derive(Clone, Copy)]
pub(super) struct Template {
    pub form: &'static Form,
    pub pieces: &'static [Piece],
    pub presets: &'static [Preset],
    /// What a [`Piece::Mnemonic`] stands for.
    pub mnemonic: &'static str,
    /// Set if the walk takes in the first word: its suffix, and whether the other template has a first word too.
    pub lead: Option<(&'static str, bool)>,
}

impl Template {
    #[inline]
    pub const fn of(form: &'static Form) -> Self {
        Self { form, pieces: form.syntax, presets: &[], mnemonic: "?", lead: None }
    }

    #[inline]
    pub const fn of_alias(form: &'static Form, alias: &Alias) -> Self {
        let presets = if alias.computed.is_none() { alias.presets } else { &[] };
        Self { pieces: alias.syntax, presets, ..Self::of(alias.form(form)) }
    }

    /// The text that a walk has at `stage` before the piece at `next`: the mnemonic, its suffix, and the end of the word.
    #[inline]
    const fn leading(&self, stage: u8, next: usize) -> Option<&'static [u8]> {
        match (stage, self.lead, Layout::of(self.pieces)) {
            (_, None, _) | (_, _, Layout::Free) => None,
            (0, ..) => Some(self.mnemonic.as_bytes()),
            (1, Some((suffix, _)), _) => Some(suffix.as_bytes()),
            (2, Some((_, true)), Layout::Plain) => Some(WORD_END),
            (2, Some((_, true)), Layout::Joined(end)) if next >= end => Some(WORD_END),
            _ => None,
        }
    }
}

#[derive(Clone, Copy)]
pub(super) enum Goal {
    /// All the text is read as a legal instruction.
    Whole,
    /// The same, within one definition, and some operand comes out differently.
    Other,
    /// These pieces of the reader take some of what the printer has after them, whether that is legal or not.
    Start(usize, usize),
}

#[derive(Clone, Copy)]
pub(super) enum Reading {
    /// The reader could have printed that text itself.
    Exact,
    /// It takes it for an expression or a symbol, or does without a comma.
    Loose,
}

/// How `reader` may take a text of `printer` on `on`, if it may.
#[inline]
pub(super) const fn reads(printer: &Template, reader: &Template, goal: Goal, on: &Target) -> Option<Reading> {
    let (printed, read, end) = match goal {
        Goal::Start(start, end) => (end, start, end),
        _ => (0, 0, reader.pieces.len()),
    };
    let mut walk = Walk { templates: [printer, reader], goal, end, on, tried: [0; 64], matches: 0, is_loose: false };
    let start = State {
        sides: [Side::at(printed), Side::at(read)],
        groups: [(0, 0); 4],
        depth: 0,
        done: 0,
        expression: None,
        sign: Sign::Plus,
        last: None,
        is_loose: false,
    };
    match walk.from(start) {
        false => None,
        true if walk.is_loose => Some(Reading::Loose),
        true => Some(Reading::Exact),
    }
}

/// No template has this byte.
const WORD_END: &[u8] = &[1];

const PRINTER: usize = 0;
const READER: usize = 1;
/// How many operands of a variadic tail are tried.
const MOST_REPEATS: u8 = 3;

/// A value that is the same as none that the printer has.
const UNKNOWN: Value = Value::from_float(0.0);

#[derive(Clone, Copy)]
struct Side {
    /// What is left of the last text, and the piece after it.
    text: &'static [u8],
    next: usize,
    repeats: u8,
    /// How many of the [leading](Template::leading) texts it has had.
    stage: u8,
    /// For the last list: its piece, the piece after a register's text, and how many registers are left.
    list: (usize, usize, u8),
    /// What the operands have got so far. A label stands for whatever the other side has under the same label.
    values: [Option<Value>; MAX_OPERANDS],
}

impl Side {
    #[inline]
    const fn at(next: usize) -> Self {
        Self { text: &[], next, repeats: 0, stage: 0, list: (usize::MAX, 0, 0), values: [None; MAX_OPERANDS] }
    }
}

/// An expression that the reader is in.
#[derive(Clone, Copy)]
struct Expression {
    parentheses: u8,
    wants_term: bool,
    /// Whether it has an operator, so that it may have any value.
    is_compound: bool,
    /// Whether the reader takes its one term.
    fits: bool,
}

/// Which side's text has a minus that the other takes as a part of its number.
#[derive(Clone, Copy)]
enum Sign {
    Plus,
    Printed,
    Read,
}

#[derive(Clone, Copy)]
struct State {
    sides: [Side; 2],
    /// For each group that the reader is in, where its run of neighbours starts and where it ends itself.
    groups: [(usize, usize); 4],
    depth: usize,
    /// A bit for the place of each group that the reader has been through.
    done: u128,
    expression: Option<Expression>,
    sign: Sign,
    /// The last byte that was read, or a space after it.
    last: Option<u8>,
    is_loose: bool,
}

/// What a side has next.
#[derive(Clone, Copy)]
enum Item {
    Byte(u8),
    /// A register, number or symbol, for the operand at this position.
    Operand(usize),
    End,
}

struct Walk<'a> {
    templates: [&'a Template; 2],
    goal: Goal,
    /// Where the reader ends.
    end: usize,
    on: &'a Target,
    /// For each piece of the reader, a bit for each piece of the printer from which its names have been tried.
    tried: [u64; 64],
    /// How many texts were read as the same instruction.
    matches: usize,
    is_loose: bool,
}

/// The next item of a side, or else returns the outcome of its branches.
macro_rules! item {
    ($next:expr) => {
        match $next {
            Ok(item) => item,
            Err(outcome) => return outcome,
        }
    };
}

impl Walk<'_> {
    #[inline]
    const fn info(&self, side: usize, at: usize) -> &'static OperandInfo {
        &self.templates[side].form.operands[at]
    }

    #[inline]
    const fn from(&mut self, mut state: State) -> bool {
        loop {
            if let Some(expression @ Expression { wants_term: false, .. }) = state.expression {
                return self.after_term(state, expression);
            }
            let read = item!(self.next(READER, &mut state));
            if let (Item::End, Goal::Start(..)) = (read, self.goal) {
                return self.ends_well(&state);
            }
            let printed = item!(self.next(PRINTER, &mut state));
            if !matches!(self.goal, Goal::Start(..)) && self.glued(&state, [printed, read]) {
                return true;
            }
            // A mask may be any text in braces.
            match (printed, read) {
                (Item::Operand(at), Item::Byte(byte)) if self.is_mask(PRINTER, at) => return byte == b'{',
                (Item::Byte(byte), Item::Operand(at)) if self.is_mask(READER, at) => return byte == b'{',
                (Item::Operand(a), Item::Operand(b)) if self.is_mask(PRINTER, a) != self.is_mask(READER, b) => {
                    return false;
                }
                (Item::End, Item::End) => return self.finish(&state),
                (Item::Byte(a), Item::Byte(b)) if a.eq_ignore_ascii_case(&b) && matches!(state.sign, Sign::Plus) => {
                    state.skip(PRINTER, 1);
                    state.skip(READER, 1);
                }
                (Item::Byte(_) | Item::Operand(_), Item::Byte(b',')) if self.on.arch.notation.loose_commas => {
                    state.skip(READER, 1);
                    state.is_loose = true;
                }
                (Item::Byte(b'#'), Item::Operand(at)) if self.drops_hash(&state, at) => {
                    state.skip(PRINTER, 1);
                    state.is_loose = true;
                }
                (Item::Operand(at), Item::Byte(b'-'))
                    if matches!(state.sign, Sign::Plus) && self.is_number(PRINTER, at) =>
                {
                    state.skip(READER, 1);
                    state.sign = Sign::Read;
                }
                (Item::Operand(at), Item::Byte(_)) => return self.spelled(state, READER, at),
                (Item::Byte(mark @ (b'(' | b'+' | b'-' | b'~' | b'!')), Item::Operand(at))
                    if self.is_number(READER, at) =>
                {
                    let mut expression = state.expression();
                    expression.parentheses += (mark == b'(') as u8;
                    expression.is_compound |=
                        matches!(mark, b'~' | b'!') || mark == b'-' && !matches!(state.sign, Sign::Plus);
                    (state.expression, state.is_loose) = (Some(expression), state.is_loose || mark != b'-');
                    state.sign = if mark == b'-' { Sign::Printed } else { state.sign };
                    state.skip(PRINTER, 1);
                }
                (Item::Byte(b'%' | b':'), Item::Operand(at))
                    if self.is_number(READER, at) && self.specifier(&state) > 0 =>
                {
                    state.expression = Some(Expression { is_compound: true, ..state.expression() });
                    (state.sides[READER].values[at], state.is_loose) = (Some(UNKNOWN), true);
                    state.skip(PRINTER, self.specifier(&state));
                }
                (Item::Byte(_), Item::Operand(at)) => return self.spelled(state, PRINTER, at),
                (Item::Operand(printed), Item::Operand(read)) => return self.operands(state, printed, read),
                _ => return false,
            }
        }
    }

    /// Whether the printer's `#` may be left out for a symbol, and the reader's operand at `at` takes one.
    #[inline]
    const fn drops_hash(&self, state: &State, at: usize) -> bool {
        let (Side { text, next, .. }, Template { form, pieces, .. }) = (state.sides[PRINTER], *self.templates[PRINTER]);
        self.on.arch.notation.optional_hash
            && text.len() == 1
            && next < pieces.len()
            && matches!(pieces[next].operand(form), Some(own) if form.operands[own].ty.takes_kind(Accepts::Symbols))
            && self.info(READER, at).ty.takes_kind(Accepts::Symbols)
    }

    #[inline]
    const fn is_mask(&self, side: usize, at: usize) -> bool {
        matches!(self.info(side, at).ty.style, Style::Mask(_))
    }

    #[inline]
    const fn is_number(&self, side: usize, at: usize) -> bool {
        let ty = self.info(side, at).ty;
        ty.takes_kind(Accepts::Integers) || side == READER && ty.takes_kind(Accepts::Symbols)
    }

    /// Follows the branches in which an operand of one side, with the text that touches it, is one word to the other:
    /// `{a}x{b}` or `1{a}` a number, and `{a}.h` half a register.
    #[inline]
    const fn glued(&mut self, state: &State, items: [Item; 2]) -> bool {
        each!(side, item in &items => {
            let Item::Operand(at) = *item else { continue };
            let (Side { text, next, .. }, template) = (state.sides[1 - side], self.templates[1 - side]);
            let Some((text, next)) = glue::word(template, text, next, self.info(side, at), side == READER, self.on) else { continue };
            let mut past = State { is_loose: true, last: Some(b'0'), ..*state };
            (past.sides[1 - side].text, past.sides[1 - side].next) = (text, next);
            past.sides[side].values[at] = Some(UNKNOWN);
            if self.took(past, 1 - side, 0, at, UNKNOWN, true) {
                return true;
            }
        });
        false
    }

    /// The length of the `%name` or `:name:` of a specifier that the printer has next, or 0.
    #[inline]
    const fn specifier(&self, state: &State) -> usize {
        let (notation, [mark, text @ ..]) = (&self.on.arch.notation, state.sides[PRINTER].text) else { return 0 };
        each!(name in notation.specifiers => {
            match (notation.specifier_style, *mark, crate::key::after(text, name.as_bytes())) {
                (SpecifierStyle::Percent, b'%', Some([b'(', ..])) => return 1 + name.len(),
                (SpecifierStyle::Colon, b':', Some([b':', ..])) => return 2 + name.len(),
                _ => {}
            }
        });
        0
    }

    /// Steps `side` to its next item. Where it branches, this follows the other branches first, and gives the outcome
    /// instead if one succeeds or none is left.
    #[inline]
    const fn next(&mut self, side: usize, state: &mut State) -> Result<Item, bool> {
        let template = self.templates[side];
        loop {
            let Side { text, next, stage, list: (list, list_end, left), .. } = state.sides[side];
            if let ([], Some(_)) = (text, template.lead)
                && (side == PRINTER || state.depth == 0)
                && let Some(text) = template.leading(stage, next)
            {
                (state.sides[side].text, state.sides[side].stage) = (text, stage + 1);
                continue;
            }
            match text {
                [b' ' | b'\t', ..] => {
                    state.sides[side].text = text.trim_ascii_start();
                    state.last = if side == PRINTER && state.last.is_some() { Some(b' ') } else { state.last };
                    continue;
                }
                [byte, ..] => return Ok(Item::Byte(*byte)),
                [] if left > 0 && next == list_end => {
                    (state.sides[side].text, state.sides[side].next, state.sides[side].list.2) = (b",", list, left - 1);
                    continue;
                }
                [] if side == READER && state.depth > 0 && next == state.groups[state.depth - 1].1 => {
                    state.depth -= 1;
                    state.sides[side].next = state.groups[state.depth].0;
                    continue;
                }
                [] if next == if side == READER { self.end } else { template.pieces.len() } => return Ok(Item::End),
                [] => {}
            }
            let goes_on = match (template.pieces[next], template.pieces[next].operand(template.form)) {
                (Piece::Text(text), _) => {
                    (state.sides[side].text, state.sides[side].next) = (text.as_bytes(), next + 1);
                    Ok(())
                }
                (Piece::Joined { .. } | Piece::Free | Piece::Mnemonic, _) => {
                    let text = if matches!(template.pieces[next], Piece::Mnemonic) { template.mnemonic } else { "" };
                    (state.sides[side].text, state.sides[side].next) = (text.as_bytes(), next + 1);
                    Ok(())
                }
                (Piece::Group { .. }, _) if side == READER => self.read_groups(state),
                (Piece::Group { .. }, _) => self.print_group(state),
                (_, Some(at)) if self.info(side, at).ty.is_nil() => {
                    state.sides[side].next += 1;
                    Ok(())
                }
                (_, Some(at)) => {
                    if let len @ 2.. = self.info(side, at).ty.list
                        && list != next
                    {
                        let each = touching(template.pieces.split_at(next + 1).1);
                        state.sides[side].list = (next, next + 1 + each.len(), len - 1);
                    }
                    return self.operand(side, state, at);
                }
                (_, None) => Err(false),
            };
            if let Err(outcome) = goes_on {
                return Err(outcome);
            }
        }
    }

    /// Follows the printer into a group, and then leaves `state` past it.
    #[inline]
    const fn print_group(&mut self, state: &mut State) -> Result<(), bool> {
        let (Template { form, pieces, .. }, at) = (*self.templates[PRINTER], state.sides[PRINTER].next);
        let Some(group) = Group::at(pieces, at) else { return Err(false) };
        state.sides[PRINTER].next = at + 1;
        if !group.may_be_silent(form) {
            return Ok(());
        } else if group.may_be_printed(form) && self.from(*state) {
            return Err(true);
        }
        state.sides[PRINTER].next += group.pieces.len();
        Ok(())
    }

    /// Follows the reader into each group of a run that it has not been through, and then leaves `state` past the run.
    #[inline]
    const fn read_groups(&mut self, state: &mut State) -> Result<(), bool> {
        let (Template { form, pieces, .. }, start) = (*self.templates[READER], state.sides[READER].next);
        let (mut at, mut is_complete) = (start, true);
        let limit = if state.depth > 0 { state.groups[state.depth - 1].1 } else { self.end };
        while at < limit
            && let Some(group) = Group::at(pieces, at)
        {
            let (bit, end) = (1 << (at % 128), at + 1 + group.pieces.len());
            if state.done & bit == 0 && !group.is_missing(form) {
                let mut inside = State { done: state.done | bit, ..*state };
                inside.sides[READER].next = at + 1;
                if inside.depth < inside.groups.len() {
                    inside.groups[inside.depth] = (start, end);
                    inside.depth += 1;
                }
                if self.from(inside) {
                    return Err(true);
                }
                is_complete &= group.is_optional(form);
            }
            at = end;
        }
        state.sides[READER].next = at;
        if is_complete { Ok(()) } else { Err(false) }
    }

    /// Follows each spelling of the operand at `at` that is text, and gives the item for the others.
    #[inline]
    const fn operand(&mut self, side: usize, state: &mut State, at: usize) -> Result<Item, bool> {
        let (Template { form, pieces, .. }, next) = (*self.templates[side], state.sides[side].next);
        let (info, is_amid) =
            (&form.operands[at], state.expression.is_some() && side == READER || !matches!(state.sign, Sign::Plus));
        let (names, nothing): (&[_], _) = match info.ty.style {
            Style::Custom { .. } => return Err(false),
            _ if is_amid && matches!(info.ty.style, Style::Plain | Style::Hex) => return Ok(Item::Operand(at)),
            Style::Names(names) => (names, blank(form, info, Group::around(pieces, next))),
            Style::Flag => (&[(1, info.name)], blank(form, info, Group::around(pieces, next))),
            _ => (&[], blank(form, info, Group::around(pieces, next))),
        };
        let mut past = *state;
        past.sides[side].next += 1;
        past.sides[side].values[at] = nothing;
        if (nothing.is_some() || info.variadic && state.sides[side].repeats == 0) && self.from(past) {
            return Err(true);
        } else if names.is_empty() {
            return Ok(Item::Operand(at));
        } else if side == READER && self.was_tried(state) {
            return Err(false);
        }
        let repeated = self.repeated(side, state, at);
        each!((number, name) in names => {
            let value = Value::from_int(*number);
            if matches!(repeated, Some(first) if !first.same(value)) {
                continue;
            }
            let is_taken = side == READER && matches!(self.goal, Goal::Start(..)) || info.choice(value, self.on).is_some();
            if is_taken && !name.trim_ascii().is_empty() {
                (past.sides[side].text, past.sides[side].values[at]) = (name.as_bytes(), Some(value));
                if self.from(past) {
                    return Err(true);
                }
            }
        });
        Err(false)
    }

    /// What the operand at `at` was after the first register of a list, if it now follows a later one. It is the same
    /// after each, and trying every name again would multiply the branches by their number for each register.
    #[inline]
    const fn repeated(&self, side: usize, state: &State, at: usize) -> Option<Value> {
        let (Template { form, pieces, .. }, Side { next, list: (start, end, left), .. }) =
            (self.templates[side], &state.sides[side]);
        let Some(list) = (if *start < *next && *next < *end { pieces[*start].operand(form) } else { None }) else {
            return None;
        };
        if *left + 1 < form.operands[list].ty.list { state.sides[side].values[at] } else { None }
    }

    /// Whether the walk has been here before, and has failed. Several enums in a row would otherwise multiply.
    #[inline]
    const fn was_tried(&mut self, state: &State) -> bool {
        let [
            Side { text: [], next: printed @ ..64, list: (usize::MAX, ..), stage: 0 | 3, .. },
            Side { next: read @ ..64, list: (usize::MAX, ..), .. },
        ] = state.sides
        else {
            return false;
        };
        let was_tried = self.tried[read] >> printed & 1 != 0 && state.done == 0 && !self.differs(state, false);
        self.tried[read] |= ((state.done == 0 && !self.differs(state, false)) as u64) << printed;
        was_tried && (self.matches == 0 || matches!(self.goal, Goal::Other))
    }

    /// Tries the text of `side` as a value of the other's operand at `at`.
    #[inline]
    const fn spelled(&mut self, state: State, side: usize, at: usize) -> bool {
        let (text, info) = (state.sides[side].text, self.info(1 - side, at));
        let any = side == PRINTER && matches!(self.goal, Goal::Start(..));
        let word = Bytes::WORD.run(text);
        if let (Style::Float { .. }, [b'0'..=b'9', ..]) = (info.ty.style, text) {
            return self.took(state, side, word, at, UNKNOWN, true);
        }
        if let Some((len, size)) = number(text, side == PRINTER) {
            let value =
                Value::__from_wide(if matches!(state.sign, Sign::Plus) || size > 1 << 63 { size } else { -size });
            let fits = if any { info.ty.takes_kind(Accepts::Integers) } else { info.choice(value, self.on).is_some() };
            return self.took(state, side, len, at, value, fits);
        }
        let mut len = if state.expression.is_some() || !matches!(state.sign, Sign::Plus) { 0 } else { text.len() };
        while len > 0 && info.ty.takes_kind(Accepts::Registers) {
            // A name may stop inside a word only where the template goes on with that word.
            if let Ok(name) = core::str::from_utf8(text.split_at(len).0)
                && let Some(reg) = self.on.arch.register_spelled(name)
                && let value = info.ty.tuple_from(reg, self.on)
                && (any && info.ty.reads(value) || info.choice(value, self.on).is_some())
                && self.took(state, side, len, at, value, true)
            {
                return true;
            }
            len -= 1;
        }
        if word == text.len() && self.numbers_a_file(&state, side, info) {
            let mut past = State { is_loose: true, ..state };
            past.sides[side].next += 1;
            return self.took(past, side, word, at, label(&state), true);
        }
        let is_symbol = side == PRINTER && word > 0 && info.ty.index.has_bare_symbols;
        is_symbol && self.took(State { is_loose: true, ..state }, side, word, at, label(&state), true)
    }

    /// Whether `side` has the prefix of a file that `info` takes, and then a number, as in `r{index}`.
    #[inline]
    const fn numbers_a_file(&self, state: &State, side: usize, info: &OperandInfo) -> bool {
        let (Side { text, next, .. }, Template { form, pieces, .. }) = (state.sides[side], *self.templates[side]);
        let is_numbered =
            next < pieces.len() && matches!(pieces[next].operand(form), Some(at) if self.is_number(side, at));
        each!(choice in if is_numbered { info.ty.choices } else { &[] } => {
            if matches!(choice.accepts, Accepts::Registers)
                && let Some(file) = self.on.arch.file_of(choice.reg_at(0))
                && let Some([]) = crate::key::after(text, file.prefix.as_bytes())
            {
                return true;
            }
        });
        false
    }

    /// Goes on after `len` bytes of the text of `side` have given `value` to the other's operand at `at`.
    #[inline]
    const fn took(&mut self, mut state: State, side: usize, len: usize, at: usize, value: Value, fits: bool) -> bool {
        state.skip(side, len);
        state.sides[1 - side].values[at] = Some(value);
        match side {
            PRINTER => self.term(state, at, fits, value.reg().is_none()),
            _ => fits && self.past_operand(State { sign: Sign::Plus, ..state }, PRINTER, at),
        }
    }

    #[inline]
    const fn operands(&mut self, mut state: State, printed: usize, read: usize) -> bool {
        let (given, wanted) = (self.info(PRINTER, printed), self.info(READER, read));
        let likeness = match state.sign {
            Sign::Plus if self.on.arch.notation.print_register.is_some() => Likeness::Same,
            Sign::Plus => Likeness::Spelled,
            Sign::Printed => Likeness::Negated(i128::MAX / 2),
            Sign::Read => Likeness::Negated(-1),
        };
        let is_term = given.ty.takes_kind(Accepts::Integers) && self.is_number(READER, read);
        let is_plain = state.expression.is_none() || is_term || given.ty.takes_kind(Accepts::Symbols);
        let mut fits = is_plain
            && match self.goal {
                Goal::Start(..) => same_kind(given, wanted, self.on),
                _ => overlap(given, wanted, likeness, self.on),
            };
        // Where no register is due, its name is a symbol.
        if !fits && given.ty.takes_kind(Accepts::Registers) && wanted.ty.index.has_bare_symbols {
            fits = !wanted.ty.takes_kind(Accepts::Registers) || state.expression.is_some();
            state.is_loose |= fits;
        }
        if !fits && is_plain && matches!(state.sign, Sign::Plus) && wraps(given, wanted, self.on) {
            (fits, state.is_loose) = (true, true);
        }
        let value = label(&state);
        state.sides[PRINTER].values[printed] = Some(value);
        state.sides[READER].values[read] =
            Some(if matches!(state.sign, Sign::Plus) { value } else { value.marked(crate::Mark::TRAILING, true) });
        (state.last, state.sides[PRINTER].next) = (Some(b'0'), state.sides[PRINTER].next + 1);
        if !fits && !is_term {
            return false;
        } else if given.variadic
            && state.sides[PRINTER].repeats < MOST_REPEATS
            && self.term(state.repeating(PRINTER), read, fits, is_term)
        {
            return true;
        }
        self.term(state, read, fits, is_term || wanted.ty.takes_kind(Accepts::Symbols))
    }

    /// Goes on after the reader's operand at `at` has read a register, or a term that may start an expression.
    #[inline]
    const fn term(&mut self, mut state: State, at: usize, fits: bool, may_go_on: bool) -> bool {
        state.sign = Sign::Plus;
        if !(may_go_on && self.is_number(READER, at)) {
            return fits && self.past_operand(state, READER, at);
        }
        self.after_term(state, Expression { wants_term: false, fits, ..state.expression() })
    }

    #[inline]
    const fn after_term(&mut self, mut state: State, expression: Expression) -> bool {
        let (Template { form, pieces, .. }, next) = (*self.templates[READER], state.sides[READER].next);
        let Some(at) = pieces[next].operand(form) else { return false };
        let may_end = expression.parentheses == 0 && (expression.fits || expression.is_compound);
        if may_end && self.past_operand(State { expression: None, ..state }, READER, at) {
            return true;
        }
        state.expression = Some(expression);
        let (is_outside, Item::Byte(mark)) = (expression.parentheses == 0, item!(self.next(PRINTER, &mut state)))
        else {
            return false;
        };
        let (len, expression) = match mark {
            b')' if !is_outside => (1, Expression { parentheses: expression.parentheses - 1, ..expression }),
            _ if is_outside && Follow::new(self.on.arch, form, pieces.split_at(next + 1).1).stops().has(mark) => {
                return false;
            }
            _ => {
                (operator(state.sides[PRINTER].text), Expression { wants_term: true, is_compound: true, ..expression })
            }
        };
        state.skip(PRINTER, len);
        state.sides[READER].values[at] =
            if expression.is_compound { Some(UNKNOWN) } else { state.sides[READER].values[at] };
        len > 0 && self.from(State { expression: Some(expression), is_loose: true, ..state })
    }

    /// Goes on after the operand at `at` of `side`, which comes again if it is variadic.
    #[inline]
    const fn past_operand(&mut self, mut state: State, side: usize, at: usize) -> bool {
        state.sides[side].next += 1;
        let may_repeat = self.info(side, at).variadic && state.sides[side].repeats < MOST_REPEATS;
        may_repeat && self.from(state.repeating(side)) || self.from(state)
    }

    /// Whether the reader has taken something, and has not stopped in the middle of a word.
    #[inline]
    const fn ends_well(&self, state: &State) -> bool {
        let Template { form, pieces, .. } = *self.templates[READER];
        match (state.last, state.sides[PRINTER].text) {
            (Some(last), [next, ..]) if last.is_ascii_alphanumeric() && Bytes::WORD.has(*next) => {
                Follow::new(self.on.arch, form, pieces.split_at(self.end).1).adjacent.has(*next)
            }
            (last, _) => last.is_some(),
        }
    }

    #[inline]
    const fn finish(&mut self, state: &State) -> bool {
        (self.matches, self.is_loose) = (self.matches + 1, state.is_loose);
        matches!(self.goal, Goal::Whole) || self.differs(state, true)
    }

    /// Whether an operand has come out differently on the two sides, among those that the text has given both, or with
    /// `is_whole` among all.
    #[inline]
    const fn differs(&self, state: &State, is_whole: bool) -> bool {
        each!(side, template in if matches!(self.goal, Goal::Other) { &self.templates } else { &[] } => {
            each!(at, info in template.form.operands => {
                let other = self.templates[1 - side].form.position(info.key);
                let is_given = state.sides[side].values[at].is_some();
                let is_same = match (other, is_whole) {
                    (Some(other), true) if self.may_differ_unwritten(state, side, at, other) => false,
                    (Some(other), _) if is_whole || is_given && state.sides[1 - side].values[other].is_some() => {
                        self.value(state, side, at).same(self.value(state, 1 - side, other))
                    }
                    (None, true) if !is_given && side == READER => info.infer.is_none() || info.is_missing(),
                    (None, true) => !is_given || info.is_default(self.value(state, side, at)) || info.tied.is_some(),
                    _ => !is_given,
                };
                if !is_same {
                    return true;
                }
            });
        });
        false
    }

    /// Whether the text leaves out the operand at `at` of `side`, and something else than data settles it there: a
    /// function that the other form's operand lacks, or a feature that is still open.
    #[inline]
    const fn may_differ_unwritten(&self, state: &State, side: usize, at: usize, other: usize) -> bool {
        let (info, counterpart) = (self.info(side, at), self.info(1 - side, other));
        if state.sides[side].values[at].is_some() || info.tied.is_some() || !self.templates[side].presets.is_empty() {
            return false;
        }
        each!(choice in if info.default.is_none() { info.ty.choices } else { &[] } => {
            if choice.when.holds(self.on) && choice.values().is_some() && !choice.covers(info.implied(self.on)) {
                return true;
            }
        });
        side == READER && info.infer.is_some() && counterpart.infer.is_none() && !counterpart.is_missing()
    }

    /// What the operand at `at` of `side` is in the end.
    #[inline]
    const fn value(&self, state: &State, side: usize, at: usize) -> Value {
        let Template { form, presets, .. } = *self.templates[side];
        let info = &form.operands[at];
        each!(preset in presets => {
            match (preset.key == info.key, preset.copy_of) {
                (true, None) => return preset.value,
                (true, Some(source)) => {
                    if let Some(from) = form.position(key(source)) && let Some(value) = state.sides[side].values[from] {
                        return value;
                    }
                }
                (false, _) => {}
            }
        });
        match (state.sides[side].values[at], info.tied) {
            (_, Some(def)) if !info.ty.is_nil() => self.value(state, side, def as usize),
            (Some(value), _) => value,
            (None, _) => info.implied(self.on),
        }
    }
}

impl State {
    #[inline]
    const fn skip(&mut self, side: usize, len: usize) {
        let (taken, rest) = self.sides[side].text.split_at(len);
        self.sides[side].text = rest;
        if let [.., last] = taken {
            self.last = Some(*last);
        }
    }

    #[inline]
    const fn expression(&self) -> Expression {
        match self.expression {
            Some(expression) => expression,
            None => Expression { parentheses: 0, wants_term: true, is_compound: false, fits: false },
        }
    }

    /// It with a comma on `side`, and then the operand that it has just passed.
    #[inline]
    const fn repeating(mut self, side: usize) -> Self {
        let side = &mut self.sides[side];
        (side.text, side.next, side.repeats) = (b",", side.next - 1, side.repeats + 1);
        self
    }
}

/// A stand-in for the value at the printer's place.
#[inline]
const fn label(state: &State) -> Value {
    Value::from_symbol(Symbol::new(SymbolKind::Label, state.sides[PRINTER].next as u32))
}

/// Whether `wanted` reads some value of `given` without an error of syntax.
#[inline]
const fn same_kind(given: &OperandInfo, wanted: &OperandInfo, on: &Target) -> bool {
    each!(a in given.ty.choices => {
        each!(b in if a.when.holds(on) { wanted.ty.choices } else { &[] } => {
            let is_text = matches!(a.accepts, Accepts::Registers | Accepts::Integers | Accepts::Symbols);
            if is_text && a.accepts as u8 == b.accepts as u8 && (a.file == b.file || !matches!(a.accepts, Accepts::Registers)) {
                return true;
            }
        });
    });
    false
}

/// The length and the value of the number that `text` starts with: as the parser takes one if `is_read`, or else as the
/// printer writes one.
#[inline]
const fn number(text: &[u8], is_read: bool) -> Option<(usize, i128)> {
    let (mut len, radix) = match text {
        [b'0', b'x' | b'X', ..] => (2, 16),
        [b'0', b'b' | b'B', b'0' | b'1', ..] if is_read => (2, 2),
        [b'0', b'0'..=b'7', ..] if is_read => (1, 8),
        [b'0'..=b'9', ..] => (0, 10),
        [b'\'', byte, b'\'', ..] if is_read => return Some((3, *byte as i128)),
        _ => return None,
    };
    let mut value = 0_u64;
    while len < text.len()
        && let Some(digit) = (text[len] as char).to_digit(radix)
    {
        (len, value) = (len + 1, value.saturating_mul(radix as u64).saturating_add(digit as u64));
    }
    while is_read && len < text.len() && matches!(text[len], b'u' | b'U' | b'l' | b'L') {
        len += 1;
    }
    Some((len, value as i128))
}

/// The length of the binary operator that `text` starts with, or 0.
#[inline]
const fn operator(text: &[u8]) -> usize {
    match text {
        [b'|', b'|', ..]
        | [b'&', b'&', ..]
        | [b'=' | b'!' | b'<' | b'>', b'=', ..]
        | [b'<', b'<' | b'>', ..]
        | [b'>', b'>', ..] => 2,
        [b'=' | b'@', ..] => 0,
        [mark, ..] => Bytes::OPERATORS.has(*mark) as usize,
        [] => 0,
    }
}
