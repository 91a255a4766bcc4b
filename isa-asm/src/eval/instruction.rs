//! Parses and checks one instruction.

use isa_core::text::{ParseError, Parsed};
use isa_core::{Inst, Severity, Target};

use super::scope::{Met, Numbers};
use super::{Scope, View, explain, slips};
use crate::dialect::ObjectRules;
use crate::text::fault::Fault;
use crate::unit::Term;

/// An instruction that breaks no rule of its own.
pub(crate) struct Instruction<'a> {
    pub inst: &'a Inst,
    /// What its open operand stands for.
    pub term: Option<Term>,
    /// Whether a number that was not known where it stands has been put in, which may decide its size.
    pub is_late: bool,
}

/// Why an instruction is parsed.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Purpose {
    /// The file is still being read, and may yet define any symbol.
    Early,
    /// No one will read the messages, some of which are slow to make.
    Measure,
    Report,
}

/// What parsing an instruction came to, and came across.
pub(crate) struct Outcome<T> {
    pub value: Option<T>,
    pub met: Met,
    pub blocked: Vec<u32>,
}

fn is_legal(parsed: &Parsed, target: &Target) -> bool {
    parsed.is_clean() || parsed.inst().verify(target).is_ok()
}

impl View<'_> {
    /// Reports what is wrong with the instruction `statement`, and hands it to `legal` if that leaves it an encoding.
    #[inline]
    pub fn instruction<T>(
        self,
        statement: usize,
        purpose: Purpose,
        report: &mut dyn FnMut(Fault),
        legal: impl FnOnce(Instruction<'_>) -> T,
    ) -> Outcome<T> {
        let (unit, at) = (self.unit, self.unit.statements[statement]);
        let (text, target) = (unit.sources.text(at.span), &unit.modes[at.mode as usize].target);
        let numbers = if unit.object_rules.is_some() { Numbers::Late } else { Numbers::None };
        let mut scope = Scope::new(self, at.epoch).keeping_open(numbers);
        let mut parsed = unit.instructions.parse(text, target, &mut scope);
        let mut is_late = numbers == Numbers::None && scope.met_late();
        if let Some(rules) = &unit.object_rules
            && (scope.met.name || !parsed.as_ref().is_ok_and(Parsed::is_clean))
            && let Some(numbers) = self.second_reading(statement, rules, &parsed, &scope, report)
        {
            scope = Scope::new(self, at.epoch).keeping_open(numbers);
            (parsed, is_late) = (unit.instructions.parse(text, target, &mut scope), scope.met_late());
        }
        let hint = (purpose == Purpose::Report && !parsed.as_ref().is_ok_and(|it| is_legal(it, target)))
            .then(|| self.hint(statement));
        let report =
            &mut |fault: Fault| report(Fault { help: hint.flatten().map(str::to_owned).or(fault.help), ..fault });
        let value = match &parsed {
            Ok(parsed) if parsed.is_clean() || report_violations(parsed, text, target, report) => {
                let open = parsed.inst().values().iter().position(|value| value.symbol().is_some());
                let term = open.map(|at| scope.term(parsed.inst().values()[at]));
                let is_usable = purpose == Purpose::Early
                    || slips::check(unit, text, target, parsed, open.zip(term.as_ref()), report);
                is_usable.then(|| legal(Instruction { inst: parsed.inst(), term, is_late }))
            }
            Ok(_) => None,
            Err(error) => {
                report(explain::parse_fault(unit, text, target, error, scope.fault.take(), purpose == Purpose::Report));
                None
            }
        };
        Outcome { value, met: scope.met, blocked: scope.blocked }
    }

    /// Says so if an illegal instruction would do on the subtarget that the file may have been written for.
    #[cold]
    fn hint(self, statement: usize) -> Option<&'static str> {
        let (unit, at) = (self.unit, self.unit.statements[statement]);
        let (other, hint) = (unit.object_rules.as_ref()?.other_subtarget)(&unit.mode(statement).target)?;
        let parsed = unit.instructions.parse(unit.sources.text(at.span), &other, &mut Scope::new(self, at.epoch));
        parsed.is_ok_and(|parsed| is_legal(&parsed, &other)).then_some(hint)
    }

    /// How to read an instruction again that will not do with its late numbers open, as `llvm-mc` leaves them.
    fn second_reading(
        self,
        statement: usize,
        rules: &ObjectRules,
        first: &Result<Parsed, ParseError>,
        scope: &Scope<'_>,
        report: &mut dyn FnMut(Fault),
    ) -> Option<Numbers> {
        let (unit, at) = (self.unit, self.unit.statements[statement]);
        let (text, target) = (unit.sources.text(at.span), &unit.modes[at.mode as usize].target);
        let first = first.as_ref().ok();
        if let Some(parsed) = first.filter(|parsed| is_legal(parsed, target)) {
            let branches_to_number = |(at, value): (usize, &isa_core::Value)| {
                value.symbol().is_some()
                    && scope.term(*value).number().is_some()
                    && slips::is_relative(parsed.inst(), at)
            };
            if rules.branches_anywhere
                || !scope.met_late()
                || !parsed.inst().values().iter().enumerate().any(branches_to_number)
            {
                return None;
            }
        }
        let read = |numbers| {
            let parsed = unit.instructions.parse(text, target, &mut Scope::new(self, at.epoch).keeping_open(numbers));
            parsed.ok().filter(|parsed| is_legal(parsed, target))
        };
        if scope.met_late() {
            if read(Numbers::Specified).is_some_and(|it| scope.met_later() || !(rules.takes_distance)(it.inst())) {
                report(match scope.met_later() {
                    true => {
                        Fault::unportable("this operand, since its symbol is defined later").help("define it earlier")
                    }
                    false => Fault::unportable("a distance between labels in this operand"),
                });
            }
            return Some(Numbers::Specified);
        }
        let takes_address =
            scope.met.constant && read(Numbers::Named).is_some_and(|it| (rules.takes_address)(it.inst()));
        takes_address.then_some(Numbers::Named)
    }
}

/// Tells whether none of them is an error.
#[cold]
fn report_violations(parsed: &Parsed, text: &str, target: &Target, report: &mut dyn FnMut(Fault)) -> bool {
    let mut is_legal = true;
    for violation in parsed.inst().violations(target) {
        is_legal &= violation.severity() != Severity::Error;
        let fault =
            Fault { severity: violation.severity(), ..Fault::error(violation.rule().name, violation.to_string()) };
        report(fault.at(text.get(parsed.span(violation.operand_index()).range()).unwrap_or(text)));
    }
    is_legal
}
