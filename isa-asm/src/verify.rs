//! Parses and checks the instructions.

use std::hash::BuildHasher;
use std::sync::PoisonError;
use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::Relaxed;

use isa_core::Severity;
use isa_core::text::{ParseError, Parsed};
use rustc_hash::FxBuildHasher;

use crate::diagnostic::{Diagnostic, Fault, quote};
use crate::program::{Program, Statement};
use crate::scope::{Labels, Scope};

/// The instructions in one part: enough to be worth a thread's while.
const PART: usize = 1024;
const MOST_CLEAN_LINES: usize = 1 << 16;
const MOST_SUGGESTIONS: usize = 4096;

/// An empty [`Program::clean`] for this many instructions.
pub(crate) fn no_clean_lines(instructions: usize) -> Box<[AtomicU32]> {
    (0..instructions.min(MOST_CLEAN_LINES).next_power_of_two()).map(|_| AtomicU32::new(u32::MAX)).collect()
}

impl Program {
    /// Reports every error and warning, in the order of the file, and gives the number of instructions without an error.
    ///
    /// A symbol is legal wherever its specifier suits the operand. Whether it is defined and in reach is left to
    /// [`assemble`](Self::assemble).
    pub fn verify(&self, report: &mut dyn FnMut(Diagnostic)) -> usize {
        (0..self.parts()).map(|part| self.verify_part(part, report)).sum()
    }

    /// How many parts [`verify_part`](Self::verify_part) sees.
    #[must_use]
    pub fn parts(&self) -> usize {
        self.statements.len() / PART + 1
    }

    /// Does one part of the work of [`verify`](Self::verify). The parts can go to different threads.
    pub fn verify_part(&self, part: usize, report: &mut dyn FnMut(Diagnostic)) -> usize {
        let start = part.saturating_mul(PART);
        let mut faults = self.faults[self.faults.partition_point(|(before, ..)| *before < start)..].iter().peekable();
        let mut verified = 0;
        for index in start..start.saturating_add(PART).min(self.statements.len() + 1) {
            while let Some((_, span, fault)) = faults.next_if(|(before, ..)| *before == index) {
                report(self.sources.diagnose(*span, fault.clone()));
            }
            let Some(statement) = self.statements.get(index) else { break };
            let line = |it: &Statement| (self.sources.bytes(it.span), it.target);
            let slot = &self.clean[FxBuildHasher.hash_one(line(statement)) as usize & (self.clean.len() - 1)];
            if self.statements.get(slot.load(Relaxed) as usize).is_some_and(|it| line(it) == line(statement)) {
                verified += 1;
                continue;
            }
            let mut scope = Scope::new(&self.symbols, &self.sources, statement.epoch, Labels::Symbolic(None));
            let mut report = |fault| report(self.sources.diagnose(statement.span, fault));
            let is_clean = self.check(statement, &mut scope, &mut report, Parsed::is_clean);
            verified += usize::from(is_clean.is_some());
            if is_clean == Some(true) && !scope.met_name {
                slot.store(index as u32, Relaxed);
            }
        }
        verified
    }

    /// Reports what is wrong with an instruction, and hands it to `legal` if none of that is an error.
    pub(crate) fn check<T>(
        &self,
        statement: &Statement,
        scope: &mut Scope<'_>,
        report: &mut dyn FnMut(Fault),
        legal: impl FnOnce(&Parsed) -> T,
    ) -> Option<T> {
        let (text, target) = (self.sources.text(statement.span), &self.targets[statement.target as usize]);
        let parsed = match &self.instructions.parse(text, target, scope) {
            Ok(parsed) if parsed.is_clean() => return Some(legal(parsed)),
            Ok(parsed) => *parsed,
            Err(error) => {
                report(self.parse_fault(text, statement.target, error, scope.fault.take()));
                return None;
            }
        };
        let mut is_legal = true;
        for violation in parsed.inst().violations(target) {
            is_legal &= violation.severity() != Severity::Error;
            let fault =
                Fault { severity: violation.severity(), ..Fault::error(violation.rule().name, violation.to_string()) };
            report(fault.at(text.get(parsed.span(violation.operand_index()).range()).unwrap_or(text)));
        }
        is_legal.then(|| legal(&parsed))
    }

    #[cold]
    fn parse_fault(&self, text: &str, target: u32, error: &ParseError, cause: Option<Fault>) -> Fault {
        let part = text.get(error.span().range()).unwrap_or(text);
        let is_mnemonic = error.rule().name == isa_core::rules::KNOWN_OPCODE.name;
        let message = if is_mnemonic { format!("{error} {}", quote(part)) } else { error.to_string() };
        let mut fault = cause.unwrap_or_else(|| Fault::error(error.rule().name, message)).at(part);
        if let Some(odd) = text.chars().find(|c| !c.is_ascii() && !c.is_alphanumeric() || c.is_control() && *c != '\t')
        {
            fault.help = Some(match crate::escaped_byte(odd) {
                Some(byte) => format!("the byte {byte:#04x} is not UTF-8; retype it in ASCII"),
                None => format!("this statement has the character U+{:04X}; retype it in ASCII", u32::from(odd)),
            });
        } else if is_mnemonic {
            fault.help = self.nearest_mnemonic(part, target).map(|near| format!("the nearest mnemonic is `{near}`"));
        }
        fault
    }

    /// The search is slow, and a file of another architecture has the same few unknown words on every line.
    fn nearest_mnemonic(&self, word: &str, target: u32) -> Option<&'static str> {
        let mut known = self.suggestions.lock().unwrap_or_else(PoisonError::into_inner);
        let key = (word.to_ascii_lowercase(), target);
        if let Some(near) = known.get(&key) {
            return *near;
        }
        let near = self.instructions.nearest_mnemonic(&key.0, &self.targets[target as usize]);
        if known.len() < MOST_SUGGESTIONS {
            known.insert(key, near);
        }
        near
    }
}
