//! Reading the text after a mnemonic against one syntax.

use super::cursor::is_word_byte;
use super::error::Complaint;
use super::follow::{Follow, Group, blank};
use super::parser::Draft;
use super::{Cursor, Parser, Span, SyntaxError};
use crate::descriptor::{Form, OperandInfo, Piece, touching};
use crate::key::after;
use crate::{Accepts, Style, Value, rules};

/// A syntax error, and the operand being read.
#[derive(Clone, Copy)]
pub(super) struct Failure(pub SyntaxError, pub Option<&'static OperandInfo>);

impl Failure {
    /// How far it got, and how well it explains the text there.
    fn reach(&self) -> (u32, bool) {
        (self.0.span.start, self.0.is_specific())
    }
}

pub(super) struct Matcher<'m, 'a> {
    cursor: &'m mut Cursor<'a>,
    draft: &'m mut Draft,
    form: &'static Form,
    syntax: &'static [Piece],
    /// The innermost group that is being read.
    group: Option<Group<'static>>,
    /// The furthest that an abandoned group got. It explains leftover text better than "unexpected" does.
    abandoned: Option<Failure>,
}

impl<'m, 'a> Matcher<'m, 'a> {
    /// Reads all the rest of the text into `draft`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn run(cursor: &'m mut Cursor<'a>, draft: &'m mut Draft, syntax: &'static [Piece]) -> Result<(), Failure> {
        let form = draft.inst.descriptor().form();
        let mut matcher = Self { cursor, draft, form, syntax, group: None, abandoned: None };
        let result = matcher.pieces(syntax).and_then(|()| matcher.end());
        result.map_err(|failure| match matcher.abandoned {
            Some(abandoned) if abandoned.reach() > failure.reach() => abandoned,
            _ => failure,
        })
    }

    fn end(&mut self) -> Result<(), Failure> {
        if self.cursor.is_done() {
            return Ok(());
        }
        let (start, rest) = (self.cursor.position(), self.cursor.rest().trim_end());
        let span = Span::new(start..start + rest.len());
        let leftover =
            |message, rule| Err(Failure(SyntaxError { span, complaint: Complaint::Leftover(message), rule }, None));
        match rest.as_bytes() {
            [] => Ok(()),
            [b',']
                if self.cursor.is_lenient && self.draft.given != 0 && self.cursor.target.arch.notation.loose_commas =>
            {
                Ok(())
            }
            [b',', ..] => leftover("too many operands", &rules::OPERAND_COUNT),
            _ => leftover("this is no operand or modifier of the instruction", &rules::SYNTAX),
        }
    }

    fn pieces(&mut self, mut pieces: &'static [Piece]) -> Result<(), Failure> {
        while let [piece, rest @ ..] = pieces {
            match *piece {
                Piece::Group { .. } => {
                    pieces = self.groups(pieces)?;
                    continue;
                }
                Piece::Text(text) if self.punctuation(text) => {}
                Piece::Text(text) => self.text(text, rest)?,
                Piece::Operand(_) | Piece::Named(..) => {
                    piece.operand(self.form).map_or(Ok(()), |at| self.operand(at, rest))?
                }
                Piece::Joined { len } => {
                    let (word, after) = rest.split_at(len.into());
                    self.rest_of_word(word)?;
                    pieces = after;
                    continue;
                }
                Piece::Mnemonic => self.mnemonic(rest)?,
                Piece::Free => {}
            }
            pieces = rest;
        }
        Ok(())
    }

    /// Reads what makes one word with the mnemonic.
    #[inline(never)]
    fn rest_of_word(&mut self, pieces: &'static [Piece]) -> Result<(), Failure> {
        let whole = self.cursor.cut_at_word_end();
        let outcome = self.pieces(pieces).and_then(|()| match self.cursor.is_done() {
            true => Ok(()),
            false => Err(Failure(self.cursor.expected("the end of the mnemonic").under(&rules::KNOWN_OPCODE), None)),
        });
        self.cursor.uncut(whole);
        outcome
    }

    /// Reads the longest of the mnemonics, within a text that does not start with one.
    #[inline(never)]
    fn mnemonic(&mut self, later: &'static [Piece]) -> Result<(), Failure> {
        let (definition, start, mut end) = (self.draft.inst.descriptor().definition, self.cursor.position(), None);
        for name in definition.mnemonics(self.cursor.target) {
            end = end.max(self.text(name, later).ok().map(|()| self.cursor.position()));
            self.cursor.rewind(start);
        }
        let printed = definition.mnemonic(self.cursor.target);
        end.map(|end| self.cursor.rewind(end))
            .ok_or_else(|| Failure(self.cursor.complain(Complaint::Token(printed)), None))
    }

    /// Takes `text` if it is next, and is just a space or one mark, as most texts are.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn punctuation(&mut self, text: &str) -> bool {
        match *text.as_bytes() {
            [b' '] => true,
            [mark] | [mark, b' '] if !is_word_byte(mark) && self.cursor.peek() == Some(mark) => {
                self.cursor.advance(1);
                true
            }
            _ => false,
        }
    }

    #[inline(never)]
    fn text(&mut self, text: &'static str, later: &'static [Piece]) -> Result<(), Failure> {
        let mut rest = text.trim_ascii_start();
        if rest.len() < text.len() && rest.starts_with(|first: char| first.is_ascii_alphabetic() || first == ':') {
            self.eat_loose_comma(self.group.map(|group| group.pieces));
        }
        while let Some(&first) = rest.as_bytes().first() {
            let len = if is_word_byte(first) { rest.bytes().take_while(|byte| is_word_byte(*byte)).count() } else { 1 };
            let (token, after) = rest.split_at(len);
            rest = after.trim_ascii_start();
            // The last word may run straight into an operand, as in `attr{index}`.
            let next = self.cursor.rest().as_bytes();
            let runs_on =
                after.is_empty() && next.get(..len).is_some_and(|start| start.eq_ignore_ascii_case(token.as_bytes()));
            let goes_on =
                |next: &u8| next.is_ascii_digit() || is_word_byte(*next) && self.follow(later).adjacent.has(*next);
            if runs_on && next.get(len).is_some_and(goes_on) {
                self.cursor.advance(len);
            } else if !self.cursor.eat(token) && !self.may_skip(first) {
                let error = self.cursor.complain(Complaint::Token(token));
                let too_few = SyntaxError::new(error.span, "too few operands").under(&rules::OPERAND_COUNT);
                return Err(Failure(if first == b',' && self.cursor.is_done() { too_few } else { error }, None));
            }
        }
        Ok(())
    }

    /// Skips a comma that the syntax does not have, unless it may be the one that comes after `group`.
    #[inline]
    fn eat_loose_comma(&mut self, group: Option<&[Piece]>) {
        let arch = self.cursor.target.arch;
        if self.draft.given != 0 && arch.notation.loose_commas && self.cursor.peek() == Some(b',') {
            let after = group.map_or(&[][..], |group| &self.syntax[self.position(group) + group.len()..]);
            if !Follow::new(arch, self.form, after).any().has(b',') {
                self.cursor.advance(1);
            }
        }
    }

    /// Where `pieces` start in the syntax.
    #[inline]
    fn position(&self, pieces: &[Piece]) -> usize {
        (pieces.as_ptr().addr() - self.syntax.as_ptr().addr()) / size_of::<Piece>()
    }

    fn may_skip(&mut self, token: u8) -> bool {
        let notation = &self.cursor.target.arch.notation;
        match token {
            b',' => notation.loose_commas && !self.cursor.is_done(),
            b'#' => notation.optional_hash && self.cursor.is_lenient,
            _ => false,
        }
    }

    /// What the syntax can print from `later` on, which may be the end of a group.
    #[inline]
    fn follow(&self, later: &[Piece]) -> Follow {
        match &self.syntax[self.position(later)..] {
            [] => Follow::NOTHING,
            [Piece::Text(text), ..] if matches!(text.as_bytes(), [b',' | b'(' | b')' | b']', ..]) => Follow::NOTHING,
            rest => Follow::new(self.cursor.target.arch, self.form, rest),
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn operand(&mut self, at: usize, later: &'static [Piece]) -> Result<(), Failure> {
        let info = &self.form.operands[at];
        if info.variadic {
            return self.variadic(at, info, later);
        }
        let (value, span) = self.read(info, later)?;
        if self.draft.given >> at & 1 != 0 && self.is_repeat(at, span) && self.draft.inst.values()[at] != value {
            return Err(Failure(SyntaxError::new(span, "this must repeat the earlier operand"), None));
        }
        self.draft.give(at, value, span);
        if self.form.has_lists && info.ty.list > 1 { self.rest_of_list(at, later) } else { Ok(()) }
    }

    /// Reads the registers of a list after the first, or a dash and the last.
    #[inline(never)]
    fn rest_of_list(&mut self, at: usize, later: &'static [Piece]) -> Result<(), Failure> {
        let (info, first, mut position) = (&self.form.operands[at], self.draft.inst.values()[at], 1);
        while position < info.ty.list {
            self.pieces(touching(later))?;
            if position == 1 && self.cursor.eat("-") {
                position = info.ty.list - 1;
            } else {
                self.cursor.expect(",").map_err(|error| Failure(error, None))?;
            }
            let (value, span) = self.read(info, later)?;
            if value.reg() != info.ty.member(first, position.into(), self.cursor.target.arch) {
                let error = SyntaxError::new(span, "this is not the register that the list must have here");
                return Err(Failure(error.under(&rules::REGISTER_CLASS), None));
            }
            (self.draft.spans[at].end, position) = (span.end, position + 1);
        }
        Ok(())
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn read(&mut self, info: &'static OperandInfo, later: &'static [Piece]) -> Result<(Value, Span), Failure> {
        let start = self.cursor.position();
        let is_plain = matches!(info.ty.style, Style::Plain | Style::Hex);
        let follow = match info.ty.style {
            Style::Custom { .. } => Follow::NOTHING,
            // Most flags that are tried are not there.
            Style::Flag if after(self.cursor.rest().as_bytes(), info.name.as_bytes()).is_none() => Follow::NOTHING,
            _ => self.follow(later),
        };
        let draft = &mut *self.draft;
        let mut read = |cursor: &mut Cursor<'_>| Parser { cursor, draft, info, start }.read(follow.adjacent);
        let read = if is_plain && follow.stops().0 != 0 {
            self.cursor.before(follow.stops(), read)
        } else {
            read(self.cursor)
        };
        match read {
            Ok(value)
                if !is_plain
                    || info.ty.takes_kind(value.accepted_by())
                        && self.group.is_none()
                        && !info.ty.takes_kind(Accepts::Absent) =>
            {
                Ok((value, self.cursor.span_from(start)))
            }
            _ => self.doubt(read, info, start),
        }
    }

    /// Settles what was read for an operand that may not be there at all.
    #[inline(never)]
    fn doubt(
        &mut self,
        read: Result<Value, SyntaxError>,
        info: &'static OperandInfo,
        start: usize,
    ) -> Result<(Value, Span), Failure> {
        let blank = blank(self.form, info, self.group);
        let may_be_other = || blank.is_some() || self.group.is_some_and(|group| group.may_be_silent(self.form));
        let error = match read {
            // Where it must be there, the verifier says better what is wrong with it.
            Ok(value) if info.ty.reads(value) || !may_be_other() => return Ok((value, self.cursor.span_from(start))),
            Ok(_) => Parser { cursor: self.cursor, draft: self.draft, info, start }.mismatch(),
            Err(error) => error,
        };
        let Some(value) = blank else { return Err(Failure(error, Some(info))) };
        self.abandon(Failure(error, Some(info)));
        self.cursor.rewind(start);
        Ok((value, Span::new(start..start)))
    }

    fn abandon(&mut self, failure: Failure) {
        if self.abandoned.is_none_or(|abandoned| abandoned.reach() < failure.reach()) {
            self.abandoned = Some(failure);
        }
    }

    #[cold]
    fn variadic(&mut self, first: usize, info: &'static OperandInfo, later: &'static [Piece]) -> Result<(), Failure> {
        let (start, mut at, mut goes_on) = (self.cursor.position(), first, !self.cursor.is_done());
        while goes_on {
            let read = self.read(info, later);
            // An empty tail leaves the text to what follows it.
            if at == first && !later.is_empty() && !read.is_ok_and(|(value, _)| info.ty.reads(value)) {
                self.cursor.rewind(start);
                break;
            }
            let (value, span) = read?;
            self.draft.inst.push(value).ok_or(Failure(SyntaxError::new(span, "too many operands to hold"), None))?;
            self.draft.give(at, value, span);
            (at, goes_on) = (at + 1, self.cursor.eat(","));
        }
        Ok(())
    }

    /// Whether the syntax shows the operand twice. A parser that sets another operand is not that.
    fn is_repeat(&self, at: usize, span: Span) -> bool {
        let shown = self.syntax.iter().filter(|piece| piece.operand(self.form) == Some(at));
        self.draft.spans[at].end <= span.start && (self.form.has_lists || shown.count() > 1)
    }

    /// Reads the run of groups at the start of `pieces` in any order, and gives what follows it.
    #[inline(never)]
    fn groups(&mut self, pieces: &'static [Piece]) -> Result<&'static [Piece], Failure> {
        let mut done = 0_u64;
        loop {
            let (before, mut rest, mut missing) = (done, pieces, None);
            let mut bit = 1;
            while let [Piece::Group { len, always }, tail @ ..] = rest {
                let (group, after) = tail.split_at(usize::from(*len));
                if done & bit == 0 {
                    match self.group(group, *always) {
                        Ok(true) => done |= bit,
                        Ok(false) => {}
                        Err(failure) => {
                            missing = missing.or(Some(failure));
                            // What has no default is positional: later groups must not take its place.
                            if matches!(group.first(), Some(Piece::Text(text)) if text.starts_with(',')) {
                                return Err(failure);
                            }
                        }
                    }
                }
                (rest, bit) = (after, bit << 1);
            }
            if done == before || missing.is_none() && self.cursor.is_done() {
                return missing.map_or(Ok(rest), Err);
            }
        }
    }

    /// Whether the group is here. An error means that it is not, and cannot be left out.
    fn group(&mut self, group: &'static [Piece], always: bool) -> Result<bool, Failure> {
        let (mut optional, mut any, mut missing) = (true, false, true);
        for at in group.iter().filter_map(|piece| piece.operand(self.form)) {
            let info = &self.form.operands[at];
            optional &=
                info.default.is_some() || info.variadic || info.tied.is_some() || self.draft.defaulted >> at & 1 != 0;
            (any, missing) = (true, missing && (info.is_missing() || self.draft.omitted >> at & 1 != 0));
        }
        if any && missing || optional && self.cursor.is_done() {
            return Ok(false);
        }
        let (start, given) = (self.cursor.position(), self.draft.given);
        let spaced = matches!(group.first(), Some(Piece::Text(text)) if text.starts_with(' '));
        // A group that starts with a word takes the comma with that word.
        if matches!(group.first(), Some(Piece::Text(" "))) {
            self.eat_loose_comma(Some(group));
        }
        let outer = self.group.replace(Group { pieces: group, always });
        let outcome = self.pieces(group);
        self.group = outer;
        let Err(failure) = outcome else { return Ok(true) };
        self.cursor.rewind(start);
        self.cursor.eat(",");
        // A modifier of which nothing was written explains nothing.
        let is_unwritten =
            spaced && failure.0.span.start as usize <= self.cursor.position() && !failure.0.is_specific();
        self.cursor.rewind(start);
        self.draft.given = given;
        if !is_unwritten {
            self.abandon(failure);
        }
        if optional { Ok(false) } else { Err(failure) }
    }
}
