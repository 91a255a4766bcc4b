//! The third step: puts the addresses of a layout into instructions and data, as far as that needs no linker.

use isa_core::buffer::{self, Base, ErrorKind, Hole};
use isa_core::{Encoded, Inst, Specifier, Target};

use crate::eval::{self, Forms, Instruction, Purpose, encode_closed};
use crate::layout::{Goal, Note, Placed, Role};
use crate::rules::{INSTRUCTION_ALIGNMENT, LABEL_REACH, RELOCATION, UNDEFINED_SYMBOL};
use crate::text::fault::{Fault, quote};
use crate::text::number::{Stored, Width, encode_integer};
use crate::unit::{Atom, Check, Expression, Term, is_temporary};

const NO_LINKER: &str = "the output is raw bytes, which no linker will complete";

/// What became of a symbol in an instruction or in data.
#[derive(Debug, Clone)]
pub(crate) enum Link {
    /// There is none, or it came to a number.
    None,
    /// It came to this address in this section.
    Resolved(usize, u64),
    /// It is left to a linker.
    Open(Term),
}

/// A real instruction at its address.
pub(crate) struct Real<'a> {
    pub inst: &'a Inst,
    pub address: u64,
    pub encoded: Encoded,
    pub link: Link,
}

/// An instruction with a symbol, at its address.
struct Site<'a> {
    statement: usize,
    section: usize,
    target: &'a Target,
    /// Whether a form that `llvm-mc` lacks would reach further.
    has_far_form: bool,
}

impl Placed<'_> {
    /// Reports what is wrong with an instruction at `address`, and hands `take` the real instructions that it comes to.
    /// Tells whether those were all.
    pub fn instruction(
        self,
        statement: usize,
        address: u64,
        report: &mut dyn FnMut(Fault),
        take: &mut dyn FnMut(Real<'_>),
    ) -> bool {
        let (unit, mut warnings, mut at) = (self.unit, Vec::new(), address);
        let mut take = |inst: &Inst, encoded: Encoded, link| {
            take(Real { inst, address: at, encoded, link });
            at = at.wrapping_add(encoded.len() as u64);
        };
        let encode = |it: Instruction<'_>| match &it.term {
            Some(term) => self.open(statement, address, &it, term, &mut warnings, &mut take),
            None => encode_closed(unit, statement, self.layout.goal.compresses(unit), &it, |inst, encoded| {
                take(inst, encoded, Link::None)
            }),
        };
        let outcome = self.view().instruction(statement, Purpose::Report, report, encode).value;
        warnings.into_iter().for_each(&mut *report);
        outcome.is_some_and(|outcome| outcome.map_err(report).is_ok())
    }

    fn open(
        self,
        statement: usize,
        mut address: u64,
        it: &Instruction<'_>,
        term: &Term,
        warnings: &mut Vec<Fault>,
        take: &mut dyn FnMut(&Inst, Encoded, Link),
    ) -> Result<(), Fault> {
        let (unit, size) = (self.unit, self.layout.sizes[statement] as usize);
        let forms = Forms::new(unit, statement, self.layout.goal.compresses(unit), it)?;
        let unsettled = || {
            Fault::error(isa_core::rules::ENCODABLE.name, "this instruction has no form of the size that it was given")
        };
        // Two forms of a family may be of one size.
        let chosen = match self.layout.notes_in(statement..statement + 1) {
            [(Note { role: Role::Branch(branch), .. }, _)] => Some(*branch.shape),
            [(Note { role: Role::Dependent, .. }, _)] => {
                self.layout.distance_to(term, address).and_then(|distance| forms.reaching(distance, size))
            }
            _ => None,
        };
        let shape = chosen.into_iter().chain(forms.all()).find(|shape| shape.size() == size).ok_or_else(unsettled)?;
        let has_far_form = shape.reach().is_some() && forms.all().any(|shape| shape.reach().is_none());
        let site =
            Site { statement, section: unit.section_at(statement), target: &unit.mode(statement).target, has_far_form };
        let (mut outcome, mut anchor) = (Ok(()), None);
        forms.instructions(shape, |inst, hole| {
            let filled = match hole {
                _ if outcome.is_err() => return,
                None => inst
                    .encode(site.target)
                    .map(|encoded| (encoded, Link::None))
                    .map_err(|it| self.fault(ErrorKind::Illegal(it), term)),
                Some(hole) => self.base(&site, hole, address, term, &mut anchor).and_then(|(term, base)| {
                    self.fill(&site, inst, hole, Term { specifier: hole.symbol().specifier, ..term }, base, warnings)
                }),
            };
            match filled {
                Ok((encoded, link)) => {
                    address = address.wrapping_add(encoded.len() as u64);
                    take(inst, encoded, link);
                }
                Err(fault) => outcome = Err(fault),
            }
        });
        outcome
    }

    /// The symbol that a hole at `address` stands for, and what that is measured from. `anchor` keeps both from one
    /// instruction of an expansion to the next.
    fn base(
        self,
        site: &Site<'_>,
        hole: Hole,
        address: u64,
        term: &Term,
        anchor: &mut Option<(Term, Origin)>,
    ) -> Result<(Term, Origin), Fault> {
        Ok(match hole.base() {
            Base::Instruction(bias) => {
                let origin = Origin {
                    place: Some((site.section, address.wrapping_add(bias.into()))),
                    needs_linker: hole.needs_linker(),
                };
                anchor.insert((term.clone(), origin)).clone()
            }
            Base::Paired => {
                anchor.clone().or_else(|| self.anchor(term)).ok_or_else(|| self.fault(ErrorKind::Unpaired, term))?
            }
            _ => (term.clone(), Origin { place: None, needs_linker: false }),
        })
    }

    /// The symbol of the instruction that `label` names, and what that is measured from.
    fn anchor(self, label: &Term) -> Option<(Term, Origin)> {
        let (note, spot) = self.layout.anchor_at(self.unit, label.label().filter(|_| label.addend == 0)?)?;
        let (statement, address) = (note.statement as usize, self.layout.address(*spot));
        let first_hole = |it: Instruction<'_>| {
            let (forms, mut first) = (Forms::new(self.unit, statement, false, &it).ok()?, None);
            forms.instructions(forms.all().next()?, |_, hole| first = first.or(hole));
            let (hole, term) = first.zip(it.term)?;
            let Base::Instruction(bias) = hole.base() else { return None };
            let place = Some((self.unit.section_at(statement), address.wrapping_add(bias.into())));
            Some((term, Origin { place, needs_linker: hole.needs_linker() }))
        };
        self.view().instruction(statement, Purpose::Measure, &mut drop, first_hole).value?
    }

    fn fill(
        self,
        site: &Site<'_>,
        inst: &Inst,
        hole: Hole,
        term: Term,
        origin: Origin,
        warnings: &mut Vec<Fault>,
    ) -> Result<(Encoded, Link), Fault> {
        let (unit, goal, target) = (self.unit, self.layout.goal, site.target);
        let plug = |number| Hole::plug(inst, number, target).map_err(|it| self.fault(ErrorKind::Illegal(it), &term));
        if term.atoms().next().is_none() && !hole.is_branch() {
            let fold = target.arch().notation.fold_specifier.and_then(|fold| fold(term.specifier, term.addend));
            if let Some(number) = term.number().or(fold) {
                return Ok((plug(Some(number))?, Link::None));
            }
        }
        let needs_linker = hole.needs_linker() || origin.needs_linker;
        let section = term.label().and_then(|label| unit.section_of(label));
        let is_known = !needs_linker
            && term.minus.is_none()
            && match (&term.plus, goal) {
                (Some(Atom::Outside(_)), _) => false,
                (_, Goal::Object) if hole.needs_place() => false,
                (None, Goal::Object) => origin.place.is_none(),
                (_, Goal::Object) => origin.place.is_some_and(|(own, _)| Some(own) == section),
                _ => true,
            };
        if !is_known {
            self.leave_open(&term, needs_linker, site.section, None)?;
            return Ok((plug(None)?, Link::Open(term)));
        }
        self.check_loaded(&term)?;
        let address = term.label().map_or(0, |label| self.layout.label(label)).wrapping_add_signed(term.addend);
        let filled = hole.fill(inst, address, origin.place.map_or(0, |(_, base)| base), target);
        let filled = filled.map_err(|kind| self.fault(kind, &term));
        if goal == Goal::Object && term.label().is_some_and(|label| unit.symbols.is_preemptible(label)) {
            // The linker has the last word on a global symbol, and will most likely say the same.
            warnings.extend(filled.err().map(Fault::lenient));
            return Ok((plug(None)?, Link::Open(term)));
        }
        let alignment = u64::from(unit.instruction_alignment);
        let is_aligned = address.is_multiple_of(alignment);
        let is_far =
            |fault: &Fault| goal == Goal::Object && site.has_far_form && fault.rule == LABEL_REACH && is_aligned;
        let encoded = filled.map_err(|fault| match is_far(&fault) {
            true => fault.encodable().help("`call` reaches further; `encode` makes one of this, but llvm-mc does not"),
            false => fault,
        })?;
        if hole.is_branch() && !is_aligned && !unit.numeric.contains_key(&site.statement) {
            let message =
                format!("{} is not at a multiple of {alignment}, as an instruction must be", quote(&self.name(&term)));
            warnings.push(Fault::warning(INSTRUCTION_ALIGNMENT, message));
        }
        Ok((encoded, section.map_or(Link::None, |section| Link::Resolved(section, address))))
    }

    /// Whether a branch that was measured without a fault has none where it lies.
    pub fn is_fulfilled(self, role: &Role, address: u64) -> bool {
        match role {
            Role::None => true,
            Role::Dependent => false,
            Role::Paired(label) => self.layout.anchor_at(self.unit, *label).is_some(),
            Role::Branch(branch) => {
                let to = self.layout.label(branch.label).wrapping_add_signed(branch.addend);
                let alignment = u64::from(self.unit.instruction_alignment);
                branch.shape.reaches(to.wrapping_sub(address) as i64)
                    && to.is_multiple_of(alignment)
                    && address.is_multiple_of(alignment)
            }
        }
    }

    /// The bytes of an integer in the section `section`. They are zeros if it is left to a linker.
    pub fn integer(self, expression: Expression, width: Width, section: usize) -> Result<(Stored, Link), Fault> {
        let (term, order) = (self.view().evaluate(expression)?, self.unit.byte_order());
        let label = term.label().filter(|_| self.layout.goal != Goal::Object && term.specifier == Specifier::NONE);
        let number = term.number().or(label.map(|label| (self.layout.label(label) as i64).wrapping_add(term.addend)));
        match number {
            Some(number) => {
                self.check_loaded(&term).and(encode_integer(number, width, order)).map(|bytes| (bytes, Link::None))
            }
            None => {
                self.leave_open(&term, term.specifier != Specifier::NONE, section, Some(width))?;
                Ok((encode_integer(0, width, order)?, Link::Open(term)))
            }
        }
    }

    /// Checks an expression that writes nothing.
    pub fn check(self, expression: Expression, check: Check) -> Result<(), Fault> {
        match check {
            Check::SizeOf(symbol) => match self.unit.symbols.by_number(symbol as usize) {
                (name, _, Some(_)) if !is_temporary(name) => self.view().number(expression).map(drop),
                _ => Ok(()),
            },
            Check::Relocatable => defines_temporaries(&self.view().evaluate(expression)?),
        }
    }

    /// Refuses what no linker will complete. `width` is that of the data, or `None` for an instruction.
    fn leave_open(self, term: &Term, needs_linker: bool, section: usize, width: Option<Width>) -> Result<(), Fault> {
        defines_temporaries(term)?;
        if self.layout.goal.is_emitted() {
            let outside = term.outside().next().filter(|_| !needs_linker);
            return Err(outside
                .map_or_else(|| self.fault(ErrorKind::NeedsLinker, term), eval::undefined)
                .help(NO_LINKER));
        }
        let Some(rules) = self.unit.object_rules else { return Ok(()) };
        let is_own = |atom: &Atom| matches!(atom, Atom::Label(id) if self.unit.section_of(*id) == Some(section));
        let why = match (&term.plus, &term.minus, width) {
            (None, Some(_), _) => "a symbol can be taken only from another",
            (_, _, Some(Width::Uleb | Width::Sleb)) => {
                "a number of varying length must be a constant, or a distance within a section"
            }
            (_, Some(_), Some(_)) if rules.subtracts_anything => return Ok(()),
            (_, Some(_), None) if rules.subtracts_anything => "an instruction takes a distance only within a section",
            (_, Some(minus), _) if !is_own(minus) => "what is taken from a symbol must be a label of this section",
            (plus, _, Some(Width::Bytes(..4))) if !rules.narrow_labels || matches!(plus, Some(Atom::Outside(_))) => {
                "an address needs 4 or 8 bytes"
            }
            _ => return Ok(()),
        };
        let undefined = term.outside().next().map(|name| format!("{} is not defined in this file", quote(name)));
        Err(Fault { help: undefined, ..Fault::error(RELOCATION, format!("no relocation can give this value: {why}")) })
    }

    fn check_loaded(self, term: &Term) -> Result<(), Fault> {
        let section = term.label().and_then(|label| self.unit.section_of(label)).map(|it| &self.unit.sections[it]);
        match section.filter(|section| self.layout.goal.is_emitted() && !section.is_loaded) {
            Some(section) => {
                let message =
                    format!("{} lies in {}, which is not loaded", quote(&self.name(term)), quote(&section.name));
                Err(Fault::error(UNDEFINED_SYMBOL, message))
            }
            None => Ok(()),
        }
    }

    pub fn atom_name<'t>(&'t self, atom: &'t Atom) -> &'t str {
        match atom {
            Atom::Label(id) => self.unit.symbols.name_of(*id).0,
            Atom::Outside(name) => name,
        }
    }

    fn name(self, term: &Term) -> String {
        term.plus.as_ref().map_or_else(|| format!("{:#x}", term.addend), |atom| self.atom_name(atom).to_owned())
    }

    #[cold]
    fn fault(self, kind: ErrorKind, term: &Term) -> Fault {
        let rule = match kind {
            ErrorKind::Illegal(violation) => violation.rule().name,
            ErrorKind::OutOfReach { .. } => LABEL_REACH,
            ErrorKind::NeedsLinker => UNDEFINED_SYMBOL,
            ErrorKind::Unpaired => isa_core::rules::SYMBOL_SPECIFIER.name,
            _ => isa_core::rules::ENCODABLE.name,
        };
        Fault::error(rule, buffer::Error::for_symbol(kind, self.name(term)).to_string())
    }
}

/// What a symbol is measured from.
#[derive(Clone, Copy)]
struct Origin {
    /// A section and an address, or nothing for the symbol's address itself.
    place: Option<(usize, u64)>,
    needs_linker: bool,
}

fn defines_temporaries(term: &Term) -> Result<(), Fault> {
    term.outside().find(|name| is_temporary(name)).map_or(Ok(()), |name| Err(eval::undefined(name)))
}
