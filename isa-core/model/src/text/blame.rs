//! Choosing, of the ways to read a line that all fail, the one that was meant.

use super::error::{Complaint, Written};
use super::matcher::Failure;
use super::select::{Candidate, Setback, attempt};
use super::{Cursor, ParseError, Parsed, SyntaxError};
use crate::descriptor::{Layout, OperandInfo};
use crate::key::same_word;
use crate::{Allowed, InstructionSet, Target, rules};

/// What the subtarget lacks of a candidate.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Lack {
    Nothing,
    /// The form.
    Instruction,
    /// The alias, which may belong to an extension that the instruction does not need.
    Alias,
    /// The mnemonic: the instruction goes by another there.
    Name,
}

/// How close a candidate came, from the least to the most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Stage {
    /// The subtarget lacks it, and its operands are not these.
    Absent,
    /// The subtarget has another name for it, and its operands are not these.
    Renamed,
    /// The subtarget has it, and the text has another shape.
    Misshapen,
    /// It would do on another subtarget.
    Elsewhere,
    /// The subtarget has it, and an operand or a rule refuses it.
    Illegal,
}

#[derive(Clone, Copy)]
struct Suspect {
    candidate: Candidate,
    lack: Lack,
    setback: Option<Setback>,
    /// The stage, how far it got in that stage, and how well it explains the text there.
    rank: (Stage, u32, u32),
    /// How many of the operands that it has read are not among their values.
    misfits: usize,
    /// Whether it has a number where a register is due, or the other way round.
    has_stranger: bool,
}

impl Suspect {
    /// The operand that would not take what was written.
    fn operand(&self) -> Option<&'static OperandInfo> {
        match self.setback? {
            Setback::Syntax(Failure(error, info)) | Setback::Misfit(Failure(error, info)) => {
                info.filter(|_| matches!(error.complaint, Complaint::Operand))
            }
            Setback::Illegal(violation) => violation.allowed().and(violation.operand()),
        }
    }

    fn is_closer_than(&self, other: &Self, target: &Target) -> bool {
        let (ours, theirs) = (self.candidate, other.candidate);
        let one_definition = ours.descriptor.definition == theirs.descriptor.definition;
        // Namesakes, such as those for two widths or for a register and a number, differ in what else they take.
        if !one_definition && ours.alias.or(theirs.alias).is_none() && self.lack == Lack::Nothing {
            if [self.rank.0, other.rank.0] == [Stage::Illegal; 2] && self.has_stranger != other.has_stranger {
                return other.has_stranger;
            } else if self.rank == other.rank {
                return self.misfits < other.misfits;
            }
        }
        if self.lack != Lack::Nothing || ours.alias.is_some() || !one_definition && theirs.alias.is_none() {
            return self.rank > other.rank;
        }
        // An instruction is more general than an alias, so it says more truly what is allowed.
        let same_fault = matches!((self.setback, other.setback), (Some(Setback::Illegal(a)), Some(Setback::Illegal(b)))
            if a.rule().name == b.rule().name && a.value() == b.value());
        if self.rank != other.rank || theirs.alias.is_some() {
            return self.rank >= other.rank || same_fault && !one_definition;
        }
        // Nothing in the text asks for the later form, so it is blamed only for being the more general.
        let breadth = |info| Allowed::new(info, target).choices().count();
        match (self.operand(), other.operand()) {
            (Some(ours), Some(theirs)) if breadth(ours) != breadth(theirs) => breadth(ours) > breadth(theirs),
            _ => self.rank.0 == Stage::Illegal && ours.descriptor.form().suffix() == theirs.descriptor.form().suffix(),
        }
    }
}

impl InstructionSet {
    /// Leaves in `parsed` the illegal instruction that the line is, or else says why it is none.
    #[cold]
    pub(super) fn blame(&self, cursor: &mut Cursor<'_>, word: &str, parsed: &mut Parsed) -> Result<(), ParseError> {
        let (target, mnemonic) = (cursor.target, parsed.mnemonic);
        let mut closest: Option<Suspect> = None;
        let mut consider = |candidate: Candidate, lack: Lack| {
            let suspect = examine(cursor, parsed, candidate, lack, closest.as_ref());
            // A text with no mnemonic in front is tried for every line, and says nothing of one that starts otherwise.
            let is_foreign = candidate.unread == word.len()
                && matches!(suspect.setback, Some(Setback::Syntax(failure)) if failure.0.span.start <= mnemonic.start);
            if !is_foreign && closest.is_none_or(|other| suspect.is_closer_than(&other, target)) {
                closest = Some(suspect);
            }
            false
        };
        for shortened in [false, true] {
            self.any_candidate(word, target, shortened, &mut |candidate| consider(candidate, Lack::Nothing));
        }
        self.each_lacking(word, target, &mut consider);

        let Some(Suspect { candidate, lack, setback, rank: (stage, ..), .. }) = closest else {
            cursor.rewind(mnemonic.start as usize);
            let unknown = SyntaxError::new(mnemonic, "unknown mnemonic").under(&rules::KNOWN_OPCODE);
            let error = if word.is_empty() { cursor.expected("a mnemonic") } else { unknown };
            return Err(ParseError { error, written: None, operand: None });
        };
        let descriptor = candidate.descriptor;
        let written = Some(Written::new(descriptor, word));
        let complaint = match (lack, setback, candidate.alias) {
            (Lack::Nothing, Some(Setback::Syntax(Failure(error, info)) | Setback::Misfit(Failure(error, info))), _) => {
                let operand = info.map(|info| Allowed::new(info, target));
                return Err(ParseError { error, written, operand });
            }
            (Lack::Name, ..) => Complaint::Renamed(descriptor.definition.mnemonic(target)),
            (Lack::Alias, _, Some(alias)) => Complaint::Needs(Some(&alias.when)),
            _ if stage == Stage::Absent => Complaint::Needs(None),
            _ => {
                let _same_again = attempt(cursor, parsed, candidate);
                return Ok(());
            }
        };
        let error = SyntaxError { span: mnemonic, complaint, rule: &rules::SUBTARGET_PREDICATE };
        Err(ParseError { error, written, operand: None })
    }

    /// Offers each way to read `word` that only other subtargets have.
    fn each_lacking(&self, word: &str, target: &Target, offer: &mut dyn FnMut(Candidate, Lack) -> bool) {
        if self.starts.has_irregular {
            self.any_irregular(word, target, &mut |candidate| {
                let lack = if candidate.descriptor.is_available(target) { Lack::Alias } else { Lack::Instruction };
                !candidate.is_available(target) && offer(candidate, lack)
            });
        }
        for (stem, suffix) in self.splits(word) {
            for definition in self.named(stem) {
                let is_read = definition.mnemonics(target).any(|name| same_word(name, stem));
                let is_known = same_word(definition.mnemonic, stem)
                    || definition.spellings.iter().any(|spelling| same_word(spelling.mnemonic, stem));
                for descriptor in definition.descriptors() {
                    let form = descriptor.form();
                    if !target.arch.notation.takes_suffix(form, suffix) || descriptor.bases(target.arch.features) == 0 {
                        continue;
                    }
                    let (plain, exists) = (Candidate::new(descriptor), descriptor.is_available(target));
                    if is_known && Layout::is_plain(form.syntax) && !(is_read && exists) {
                        offer(plain, if exists { Lack::Name } else { Lack::Instruction });
                    }
                    for alias in definition.aliases {
                        let applies = alias.when.holds(target);
                        if same_word(alias.mnemonic, stem)
                            && Layout::is_plain(alias.syntax)
                            && alias.stranger(form).is_none()
                            && !(applies && exists)
                        {
                            let lack = if applies { Lack::Instruction } else { Lack::Alias };
                            offer(Candidate { alias: Some(alias), ..plain }, lack);
                        }
                    }
                }
            }
        }
    }
}

fn examine(
    cursor: &mut Cursor<'_>,
    parsed: &mut Parsed,
    candidate: Candidate,
    lack: Lack,
    closest: Option<&Suspect>,
) -> Suspect {
    let setback = attempt(cursor, parsed, candidate).err();
    let lacking = if lack == Lack::Name { Stage::Renamed } else { Stage::Absent };
    let rank = if let Some(Setback::Syntax(failure)) = setback {
        // A comma may be read as the start of what follows it, or not.
        cursor.rewind(failure.0.span.start as usize);
        cursor.eat(",");
        let stage = if lack == Lack::Nothing { Stage::Misshapen } else { lacking };
        (stage, cursor.position() as u32, failure.0.is_specific().into())
    } else if let Some(Setback::Misfit(failure)) = setback {
        (if lack == Lack::Nothing { Stage::Illegal } else { lacking }, u32::MAX - 1, failure.1.is_some().into())
    } else {
        let violations = parsed.inst().violations(cursor.target);
        let errors = violations.filter(|it| it.is_error() && !it.is_unavailable()).count() as u32;
        // Another form of the same operation explains the text even with faults of its own. A namesake does not.
        let has_rival = closest.is_some_and(|other| {
            other.lack == Lack::Nothing && other.candidate.descriptor.definition != candidate.descriptor.definition
        });
        match (lack, setback) {
            // Registers that do not suit the short spelling may be the first few of the full one.
            (_, Some(Setback::Illegal(violation)))
                if candidate.omitted != 0 && violation.rule().name == rules::REGISTER_CLASS.name =>
            {
                (Stage::Misshapen, 0, 0)
            }
            (Lack::Nothing, Some(Setback::Illegal(violation))) => (Stage::Illegal, violation.progress(), !errors),
            _ if errors > 0 && (has_rival || lack == Lack::Name) => (lacking, u32::MAX, !errors),
            _ => (Stage::Elsewhere, !errors, u32::from(lack == Lack::Name)),
        }
    };
    let operands = parsed.inst().descriptor().operands().iter().zip(parsed.inst().values());
    let misfits = operands.filter(|(info, value)| !value.is_absent() && info.choice(**value, cursor.target).is_none());
    let has_stranger = misfits.clone().any(|(info, value)| !info.ty.takes_kind(value.accepted_by()));
    Suspect { candidate, lack, setback, rank, misfits: misfits.count(), has_stranger }
}
