//! Finding which instruction, form or alias a line is.

use super::matcher::{Failure, Matcher};
use super::parser::Draft;
use super::{Cursor, ParseError, Span, Symbols, SyntaxError};
use crate::descriptor::Alias;
use crate::key::same_word;
use crate::{Allowed, Descriptor, Inst, InstructionSet, MAX_OPERANDS, Target, Value, Violation, rules};

/// An instruction read from text. It may still break a rule: verify or encode it next.
#[derive(Clone, Copy, Debug)]
pub struct Parsed {
    draft: Draft,
    mnemonic: Span,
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
}

/// A way to read the line.
#[derive(Clone, Copy)]
struct Candidate {
    descriptor: Descriptor,
    alias: Option<&'static Alias>,
}

/// Why a candidate will not do.
#[derive(Clone, Copy)]
enum Setback {
    Syntax(Failure),
    Illegal(Violation),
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
        let draft = Draft { inst: self.blank(), spans: [Span::default(); MAX_OPERANDS], given: 0 };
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
        let mnemonic = Span::new(start..start + word.len());
        parsed.mnemonic = mnemonic;

        // The second round only explains a failure, and takes in what the subtarget lacks.
        let mut closest: Option<((u8, u32), Candidate, Setback)> = None;
        for available in [true, false] {
            let found = self.any_candidate(word, target, available, &mut |candidate| {
                let Err(setback) = attempt(&mut cursor, parsed, candidate, available) else { return true };
                let rank = match setback {
                    Setback::Syntax(failure) => (u8::from(available), failure.0.span.start),
                    Setback::Illegal(_) if !available => {
                        (2, u32::MAX - parsed.inst().violations(target).count() as u32)
                    }
                    Setback::Illegal(violation) => (3, violation.progress()),
                };
                let is_closer = |(best, other, theirs): (_, Candidate, Setback)| {
                    // Of two forms that got as far, the later is the more general. Aliases are less so.
                    let one_definition = core::ptr::eq(other.descriptor.definition, candidate.descriptor.definition);
                    let general = available && candidate.alias.is_none() && (one_definition || other.alias.is_some());
                    let same_fault = matches!((setback, theirs), (Setback::Illegal(a), Setback::Illegal(b))
                        if a.rule().name == b.rule().name && a.value() == b.value());
                    rank > best || general && (rank == best || same_fault && !one_definition)
                };
                if closest.is_none_or(is_closer) {
                    closest = Some((rank, candidate, setback));
                }
                false
            });
            if found {
                return Ok(());
            }
        }

        let Some(((stage, _), candidate, setback)) = closest else {
            let unknown = SyntaxError::new(mnemonic, "unknown mnemonic").under(&rules::KNOWN_OPCODE);
            let error = if word.is_empty() { cursor.expected("a mnemonic") } else { unknown };
            return Err(ParseError { error, descriptor: None, operand: None });
        };
        let descriptor = Some(candidate.descriptor);
        match setback {
            Setback::Illegal(_) => {
                let _same_again = attempt(&mut cursor, parsed, candidate, false);
                Ok(())
            }
            Setback::Syntax(_) if stage == 0 => {
                let error = SyntaxError::new(mnemonic, "not on this subtarget").under(&rules::SUBTARGET_PREDICATE);
                Err(ParseError { error, descriptor, operand: None })
            }
            Setback::Syntax(Failure(error, info)) => {
                Err(ParseError { error, descriptor, operand: info.map(|info| (info.name, Allowed::new(info, target))) })
            }
        }
    }

    /// Offers `accept` each way to read `word` that the subtarget has, or lacks, until it takes one.
    fn any_candidate(
        &self,
        word: &str,
        target: &Target,
        available: bool,
        accept: &mut dyn FnMut(Candidate) -> bool,
    ) -> bool {
        let stems = word.bytes().enumerate().rev().filter(|(at, byte)| *at > 0 && matches!(byte, b'_' | b'.'));
        for len in core::iter::once(word.len()).chain(stems.map(|(at, _)| at).take(3)) {
            let (stem, suffix) = word.split_at(len);
            for definition in self.maybe_named(stem) {
                let is_mnemonic = match definition.spellings {
                    [] => same_word(definition.mnemonic, stem),
                    _ => definition.mnemonics(target).any(|name| same_word(name, stem)),
                };
                if !is_mnemonic && definition.aliases.is_empty() {
                    continue;
                }
                for (at, form) in definition.forms.iter().enumerate() {
                    let descriptor = Descriptor::new(definition, at);
                    if !form.suffixes.iter().any(|it| same_word(it, suffix))
                        || descriptor.is_available(target) != available
                        || !available && descriptor.bases(target.arch.features) == 0
                    {
                        continue;
                    }
                    if is_mnemonic && accept(Candidate { descriptor, alias: None }) {
                        return true;
                    }
                    for alias in definition.aliases {
                        if same_word(alias.mnemonic, stem)
                            && alias.when.holds(target)
                            && alias.stranger(form).is_none()
                            && accept(Candidate { descriptor, alias: Some(alias) })
                        {
                            return true;
                        }
                    }
                }
            }
        }
        false
    }
}

/// Reads the operands as `candidate` has them, and verifies the result.
#[inline(always)]
fn attempt(
    cursor: &mut Cursor<'_>,
    parsed: &mut Parsed,
    Candidate { descriptor, alias }: Candidate,
    known_available: bool,
) -> Result<(), Setback> {
    let (form, target, draft) = (descriptor.form(), cursor.target, &mut parsed.draft);
    cursor.rewind(parsed.mnemonic.end as usize);
    draft.inst.reset(descriptor).fill(Value::ABSENT);
    draft.given = 0;
    Matcher::run(cursor, draft, alias.map_or(form.syntax, |alias| alias.syntax)).map_err(Setback::Syntax)?;
    for preset in alias.map_or(&[][..], |alias| alias.presets) {
        if let Some((at, value)) = preset.resolve(form, draft.inst.values()) {
            draft.give(at, value, parsed.mnemonic);
        }
    }
    form.complete(draft.inst.values_mut(), draft.given, target);
    draft.inst.infer(draft.given, target);

    let mut outcome = Ok(());
    parsed.clean = true;
    let mut note = |violation: Violation| {
        parsed.clean = false;
        if violation.is_error() {
            outcome = Err(Setback::Illegal(violation));
        }
        outcome.is_ok()
    };
    let context = draft.inst.context(target);
    if known_available {
        context.visit_available(note)
    } else {
        context.visit_in_steps(&mut note)
    }
    outcome
}
