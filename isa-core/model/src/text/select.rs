//! Finding which instruction, form or alias a line is.

use super::alias::{Misfit, fill};
use super::error::Complaint;
use super::family::attempt_as_family;
use super::matcher::{Failure, Matcher};
use super::parser::Draft;
use super::{Cursor, ParseError, Span, Symbols, SyntaxError};
use crate::descriptor::{Alias, Computed, Form, Layout, OperandInfo};
use crate::key::same_word;
use crate::{Descriptor, Inst, InstructionSet, MAX_OPERANDS, Target, Value, Violation, rules};

/// An instruction read from text. It may still break a rule: verify or encode it next.
#[derive(Clone, Copy, Debug)]
pub struct Parsed {
    pub(super) draft: Draft,
    pub(super) mnemonic: Span,
    clean: bool,
}

impl Parsed {
    /// The instruction: the first form that is legal, or else the one that comes closest.
    pub fn inst(&self) -> &Inst {
        &self.draft.inst
    }

    /// Whether it is known to have no violation, not even a warning, so that verifying it again would find nothing.
    pub fn is_clean(&self) -> bool {
        self.clean
    }

    /// Where the operand at `index` is written, or else the mnemonic.
    pub fn span(&self, index: Option<usize>) -> Span {
        let written = index.filter(|at| *at < MAX_OPERANDS && self.draft.given >> at & 1 != 0);
        written.map_or(self.mnemonic, |at| self.draft.spans[at])
    }

    /// Makes it `inst`, whose operands are written where those of the same names are.
    pub(super) fn replace(&mut self, inst: &Inst) {
        let old = *self;
        (self.draft.inst, self.draft.given, self.clean) = (*inst, 0, false);
        for (at, info) in inst.descriptor().operands().iter().enumerate() {
            if let Some(was) =
                old.inst().descriptor().form().position(info.key).filter(|was| old.draft.given >> was & 1 != 0)
            {
                self.draft.spans[at] = old.draft.spans[was];
                self.draft.given |= 1 << at;
            }
        }
    }
}

/// A way to read the line.
#[derive(Clone, Copy)]
pub(super) struct Candidate {
    pub descriptor: Descriptor,
    pub alias: Option<&'static Alias>,
    /// A bit for each operand that the text leaves out.
    pub omitted: u32,
    /// As [`Draft::defaulted`].
    pub defaulted: u32,
    /// How many bytes at the end of the first word are for the syntax to read.
    pub unread: usize,
}

impl Candidate {
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn new(descriptor: Descriptor) -> Self {
        Self { descriptor, alias: None, omitted: 0, defaulted: 0, unread: 0 }
    }

    pub fn is_available(&self, target: &Target) -> bool {
        self.descriptor.is_available(target) && self.alias.is_none_or(|alias| alias.when.holds(target))
    }
}

/// Why a candidate will not do.
#[derive(Clone, Copy)]
pub(super) enum Setback {
    Syntax(Failure),
    Illegal(Violation),
    /// It has the shape of an alias, which does not stand for these operands.
    Misfit(Failure),
}

impl InstructionSet {
    /// Reads one instruction, without label or comment.
    ///
    /// A mnemonic without a suffix takes the first form that is legal.
    ///
    /// # Errors
    /// If the mnemonic is unknown, or the rest has the shape of none of its forms.
    #[inline]
    pub fn parse(&self, text: &str, target: &Target, symbols: &mut dyn Symbols) -> Result<Parsed, ParseError> {
        // It is large, so it is built where it will stay.
        let draft =
            Draft { inst: self.blank(), spans: [Span::default(); MAX_OPERANDS], given: 0, omitted: 0, defaulted: 0 };
        let mut outcome = Ok(Parsed { draft, mnemonic: Span::default(), clean: false });
        if let Ok(parsed) = &mut outcome
            && let Err(error) = self.read(Cursor::new(text, target, symbols), parsed)
        {
            outcome = Err(error);
        }
        outcome
    }

    fn read(&self, mut cursor: Cursor<'_>, parsed: &mut Parsed) -> Result<(), ParseError> {
        let (target, start, word) = (cursor.target, cursor.position(), cursor.peek_token());
        parsed.mnemonic = Span::new(start..start + word.len());
        // What one instruction only tolerates may be just what another prints.
        let notation = &target.arch.notation;
        let is_tolerant = notation.loose_commas || notation.optional_hash || !notation.negatable_flags.is_empty();
        let passes = [(false, false), (false, true), (true, false), (true, true)];
        for (is_lenient, shortened) in passes.into_iter().take(if is_tolerant { 4 } else { 2 }) {
            cursor.is_lenient = is_lenient;
            let fits = &mut |candidate| attempt(&mut cursor, parsed, candidate).is_ok();
            if self.any_candidate(word, target, shortened, fits) {
                return Ok(());
            }
        }
        if self.any_candidate(word, target, false, &mut |candidate| attempt_as_family(&mut cursor, parsed, candidate)) {
            return Ok(());
        }
        self.blame(&mut cursor, word, parsed)
    }

    /// Offers `accept` each way to read `word` that the subtarget has, until it takes one. The `shortened` ways are
    /// those without the operands that are [`omissible`](crate::OperandType::omissible).
    pub(super) fn any_candidate(
        &self,
        word: &str,
        target: &Target,
        shortened: bool,
        accept: &mut dyn FnMut(Candidate) -> bool,
    ) -> bool {
        for (stem, suffix) in self.splits(word) {
            for definition in self.maybe_named(stem) {
                let is_mnemonic = match definition.spellings {
                    [] => same_word(definition.mnemonic, stem),
                    _ => definition.mnemonics(target).any(|name| same_word(name, stem)),
                };
                if !is_mnemonic && definition.aliases.is_empty() {
                    continue;
                }
                for (at, form) in definition.forms.iter().enumerate() {
                    let mut plain = Candidate::new(Descriptor::new(definition, at));
                    if !target.arch.notation.takes_suffix(form, suffix) || !plain.descriptor.is_available(target) {
                        continue;
                    }
                    if shortened {
                        plain.omitted = omissible(form, target);
                        if is_mnemonic && plain.omitted != 0 && Layout::is_plain(form.syntax) && accept(plain) {
                            return true;
                        }
                        continue;
                    }
                    if is_mnemonic && Layout::is_plain(form.syntax) && accept(plain) {
                        return true;
                    }
                    for alias in definition.aliases {
                        if same_word(alias.mnemonic, stem)
                            && Layout::is_plain(alias.syntax)
                            && alias.when.holds(target)
                            && alias.stranger(form).is_none()
                            && accept(Candidate { alias: Some(alias), ..plain })
                        {
                            return true;
                        }
                    }
                }
            }
        }
        self.starts.has_irregular
            && self.any_irregular(word, target, &mut |candidate| {
                let omitted = if shortened && candidate.alias.is_none() {
                    omissible(candidate.descriptor.form(), target)
                } else {
                    0
                };
                shortened == (omitted != 0)
                    && candidate.is_available(target)
                    && accept(Candidate { omitted, ..candidate })
            })
    }

    /// The ways to part `word` into a mnemonic and a suffix, the longest mnemonic first.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn splits<'a>(&self, word: &'a str) -> impl Iterator<Item = (&'a str, &'a str)> + use<'a> {
        let (starts, ends) =
            (self.starts.suffixes, word.bytes().enumerate().skip(1).rev().take(crate::descriptor::MAX_SUFFIX));
        let ends = ends.filter(move |(_, byte)| starts.has(*byte)).map(|(at, _)| at);
        core::iter::once(word.len()).chain(ends).filter_map(|len| word.split_at_checked(len))
    }
}

/// A bit for each operand of `form` that assembly for `target` may leave out.
fn omissible(form: &Form, target: &Target) -> u32 {
    let may_go = |info: &OperandInfo| info.ty.omissible.is_some_and(|when| when.holds(target));
    form.operands.iter().enumerate().fold(0, |bits, (at, info)| bits | u32::from(may_go(info)) << at)
}

/// Reads the operands as `candidate` has them, and verifies the result.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn attempt(cursor: &mut Cursor<'_>, parsed: &mut Parsed, candidate: Candidate) -> Result<(), Setback> {
    let Candidate { descriptor, alias, omitted, defaulted, unread } = candidate;
    let (computed, target, draft) = (alias.and_then(|alias| alias.computed), cursor.target, &mut parsed.draft);
    let written = computed.map_or(descriptor, |computed| computed.written.descriptor());
    cursor.rewind(parsed.mnemonic.end as usize - unread);
    draft.inst.reset(written).fill(Value::ABSENT);
    (draft.given, draft.omitted, draft.defaulted) = (0, omitted, defaulted);
    Matcher::run(cursor, draft, alias.map_or(written.form().syntax, |alias| alias.syntax)).map_err(Setback::Syntax)?;

    let mut given = draft.given;
    for field in if defaulted == 0 { &[] } else { descriptor.definition.__fields } {
        if let Some(at) = written.form().position(field.key).filter(|at| (defaulted & !given) >> at & 1 != 0) {
            (draft.inst.values_mut()[at], given) = (field.default.unwrap_or_default(), given | 1 << at);
        }
    }
    fill(&mut draft.inst, given, alias.filter(|_| computed.is_none()), target);
    if let Some((alias, computed)) = alias.zip(computed) {
        convert(parsed, alias, computed, descriptor, target)?;
    }

    parsed.clean = true;
    for violation in parsed.draft.inst.violations(target) {
        parsed.clean = false;
        if violation.is_error() {
            return Err(Setback::Illegal(violation));
        }
    }
    Ok(())
}

/// Turns what a computed alias shows into the instruction. If that is illegal by itself, it stays.
#[inline(never)]
fn convert(
    parsed: &mut Parsed,
    alias: &Alias,
    computed: &Computed,
    real: Descriptor,
    target: &Target,
) -> Result<(), Setback> {
    parsed.clean = false;
    parsed.inst().verify(target).map_err(Setback::Illegal)?;
    let inst = computed.read(alias, &parsed.inst().context(target), real).map_err(|misfit| {
        Setback::Misfit(match misfit {
            Misfit::Operand(at) => {
                let error = SyntaxError {
                    span: parsed.span(Some(at)),
                    complaint: Complaint::Operand,
                    rule: &rules::IMMEDIATE_RANGE,
                };
                Failure(error, parsed.inst().descriptor().operand(at))
            }
            Misfit::Condition => Failure(
                SyntaxError::new(parsed.mnemonic, "this alias does not take these operands together")
                    .under(&rules::OPERAND_KIND),
                None,
            ),
        })
    })?;
    parsed.replace(&inst);
    Ok(())
}
