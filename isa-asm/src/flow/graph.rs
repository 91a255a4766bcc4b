//! Makes the graph of a file that has been laid out.

use std::ops::Range;

use isa_core::flow::{At, Builder, ElfFlags, Graph, Id, To, Written};
use isa_core::{Control, Target};

use super::Record;
use super::record::Kept;
use crate::describe::described;
use crate::layout::{Extent, Measures, PART, Placed, Role};
use crate::resolve::{Link, Real};
use crate::text::source::Span;
use crate::unit::{Atom, Binding, Check, Entry, Gap, Item, Size, SymbolKind, Term, Unit, Word};

/// Set in an origin that counts in [`Built::words`], and not among the statements.
const DATA: u32 = 1 << 31;

/// The most bytes of a `.fill` that are read as code.
const MOST_FILLED: u64 = 1024;

/// Whether it repeats something that may well be an instruction, and is no mere space.
fn is_filled_with_words(gap: &Gap) -> bool {
    gap.pattern.as_ref().is_some_and(|pattern| pattern.iter().any(|byte| *byte != pattern[0]))
}

/// Where a position of the graph was written.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Origin {
    /// How many instructions come before it.
    pub before: usize,
    /// Whether it is the next of those, and no data.
    pub is_instruction: bool,
    pub span: Span,
}

impl Origin {
    pub fn order(&self) -> (usize, bool) {
        (self.before, self.is_instruction)
    }
}

#[derive(Debug)]
pub(crate) struct Built {
    pub graph: Graph,
    words: Vec<Origin>,
}

impl Built {
    pub fn origin(&self, unit: &Unit, at: At) -> Origin {
        match self.graph.origin(at) {
            word if word & DATA != 0 => self.words[(word & !DATA) as usize],
            statement => {
                let span = unit.span_of(statement as usize);
                Origin { before: statement as usize, is_instruction: true, span }
            }
        }
    }
}

/// Data that control may run into, and that has not been decoded yet.
struct Data<'a> {
    address: u64,
    bytes: Vec<u8>,
    /// The offset at which each origin starts.
    origins: Vec<(usize, u32)>,
    target: &'a Target,
    /// Nothing if control is not seen to come to it.
    how: Option<Written>,
}

struct Maker<'a> {
    placed: Placed<'a>,
    builder: Builder<'static>,
    /// By part, with what is added to its ids.
    records: Vec<(Record, Id)>,
    /// By definition, whether an instruction goes to a label.
    is_target: Vec<bool>,
    /// Whether control is known to come to the labels since the last instruction or data.
    is_entered: bool,
    /// Whether there is such a label, or the start of the section.
    is_labelled: bool,
    data: Option<Data<'a>>,
    words: Vec<Origin>,
}

pub(super) fn build(placed: Placed<'_>, measures: &Measures) -> Built {
    let (unit, mut builder) = (placed.unit, Builder::new(placed.unit.instructions));
    let mut is_target = vec![false; unit.symbols.epoch() as usize];
    let adopt = |mut record: Record| {
        for (statement, term) in &record.terms {
            if let (Kept::Own(first, count @ 1.., _), Some(label)) =
                (record.kept[*statement as usize % PART], term.label())
            {
                is_target[label as usize] |= record.pool.get(first + Id::from(count) - 1).control() != Control::Next;
            }
        }
        let first = builder.pool().append(std::mem::take(&mut record.pool));
        (record, first)
    };
    let records = measures.take_records(unit).map(adopt).collect();
    builder.reserve(unit.statements.len());
    if unit.is_compiled {
        builder.compiled();
    }
    unit.abi.into_iter().for_each(|flags| builder.attach(ElfFlags(flags)));
    described(unit).attach.iter().for_each(|attach| attach(&mut builder));
    let mut maker = Maker {
        placed,
        builder,
        records,
        is_target,
        is_entered: false,
        is_labelled: false,
        data: None,
        words: Vec::new(),
    };
    for extent in placed.layout.extents.iter().filter(|_| placed.layout.failure.is_none()) {
        let section = &unit.sections[extent.section];
        if section.is_code() || section.has_instructions {
            maker.code(extent);
        } else if section.is_loaded {
            placed.contents(extent).for_each(|(entry, _)| maker.addresses_in(entry));
        }
    }
    Built { graph: maker.builder.finish(), words: maker.words }
}

impl<'a> Maker<'a> {
    fn code(&mut self, extent: &Extent) {
        let unit = self.placed.unit;
        self.builder.section(extent.section as u32);
        self.builder.label(unit.sections[extent.section].start);
        (self.is_entered, self.is_labelled) = (false, true);
        for (entry, addresses) in self.placed.contents(extent) {
            match entry {
                Entry::Instruction(statement) => {
                    self.adopt();
                    self.flush();
                    self.instruction(statement, addresses.start);
                    (self.is_entered, self.is_labelled) = (false, false);
                }
                Entry::Item(index, item) => {
                    self.addresses_in(entry);
                    self.item(item, unit.items[index].0 as usize, extent.section, addresses);
                }
            }
        }
        self.flush();
    }

    fn addresses_in(&mut self, entry: Entry<'_>) {
        if let Entry::Item(_, Item::Integer(expression, _)) = entry
            && let Ok(Term { plus: Some(Atom::Label(label)), .. }) = self.placed.view().evaluate(*expression)
        {
            self.builder.names(To::Label(label));
        }
    }

    fn item(&mut self, item: &Item, before: usize, section: usize, addresses: Range<u64>) {
        let unit = self.placed.unit;
        match item {
            Item::Label(id) => {
                self.flush();
                let (name, named) = unit.symbols.name_of(*id);
                let is_function =
                    named.kind == SymbolKind::Function || described(unit).subjects.binary_search(id).is_ok();
                let is_exported = named.binding.is_some_and(|binding| binding != Binding::Local);
                self.builder.label(*id);
                if is_function || is_exported {
                    self.builder.symbol(name, is_function, is_exported);
                }
                self.is_labelled = true;
                self.is_entered |= is_function || self.is_target[*id as usize];
            }
            Item::Check(_, Check::SizeOf(_)) => {
                self.flush();
                self.builder.end_function();
            }
            _ if addresses.is_empty() => {}
            Item::Gap(gap) if matches!(gap.size, Size::Align { .. }) => self.flush(),
            Item::Gap(gap) if addresses.end - addresses.start <= MOST_FILLED && is_filled_with_words(gap) => {
                let pattern = gap.pattern.iter().flat_map(|pattern| pattern.iter().copied());
                let bytes: Vec<_> = pattern.cycle().take((addresses.end - addresses.start) as usize).collect();
                self.data(&bytes, addresses.start, (before, gap.span), &unit.modes[gap.mode as usize].target, false);
            }
            Item::Bytes(range) => {
                let words = &unit.words[unit.words.partition_point(|word| word.bytes.end <= range.start)..];
                for Word { bytes, span, mode, is_instruction } in
                    words.iter().take_while(|it| it.bytes.start < range.end)
                {
                    let address = addresses.start + u64::from(bytes.start - range.start);
                    let (bytes, target) =
                        (&unit.data[bytes.start as usize..bytes.end as usize], &unit.modes[*mode as usize].target);
                    self.data(bytes, address, (before, *span), target, *is_instruction);
                }
            }
            Item::Integer(expression, width) => match self.placed.integer(*expression, *width, section) {
                Ok((bytes, Link::None)) => {
                    let mode = before.checked_sub(1).map_or(&unit.modes[0], |last| unit.mode(last));
                    self.data(&bytes, addresses.start, (before, expression.span), &mode.target, false);
                }
                _ => self.unread(addresses.start, before, expression.span),
            },
            _ => self.unread(addresses.start, before, unit.start()),
        }
    }

    fn origin(&mut self, before: usize, span: Span) -> u32 {
        self.words.push(Origin { before, is_instruction: false, span });
        DATA | (self.words.len() as u32 - 1)
    }

    /// Bytes that are not at hand.
    fn unread(&mut self, address: u64, before: usize, span: Span) {
        self.flush();
        if std::mem::take(&mut self.is_entered) || self.builder.falls_in() {
            let origin = self.origin(before, span);
            self.builder.push_unknown(address, origin);
        }
        self.builder.cut();
    }

    fn data(&mut self, bytes: &[u8], address: u64, (before, span): (usize, Span), target: &'a Target, is_code: bool) {
        if is_code || self.data.as_ref().is_some_and(|data| data.how == Some(Written::AsCode) || data.target != target)
        {
            self.flush();
        }
        let is_labelled = std::mem::take(&mut self.is_labelled);
        let how = match std::mem::take(&mut self.is_entered) {
            _ if is_code => Some(Written::AsCode),
            true => Some(Written::AsEnteredData),
            false if self.data.is_some() || self.builder.falls_in() => Some(Written::AsData),
            false if is_labelled => None,
            false => return self.builder.cut(),
        };
        let origin = self.origin(before, span);
        let data = self.data.get_or_insert(Data { address, bytes: Vec::new(), origins: Vec::new(), target, how });
        data.origins.push((data.bytes.len(), origin));
        data.bytes.extend_from_slice(bytes);
    }

    /// Takes data for code if it is all legal, and is the only way to the instruction that comes next.
    #[inline]
    fn adopt(&mut self) {
        if let Some(Data { bytes, target, how: how @ None, .. }) = &mut self.data
            && (self.placed.unit.instructions.disassemble(bytes, target))
                .all(|(_, inst)| inst.is_ok_and(|inst| inst.verify(target).is_ok()))
        {
            *how = Some(Written::AsEnteredData);
        }
    }

    #[inline]
    fn flush(&mut self) {
        if let Some(Data { address, bytes, origins, target, how }) = self.data.take() {
            let Some(how) = how else { return self.builder.cut() };
            let origin = |offset: usize| origins[origins.partition_point(|(start, _)| *start <= offset) - 1].1;
            self.builder.decode(&bytes, address, target, how, &origin);
        }
    }

    fn kept(&self, statement: usize) -> (Kept, Id) {
        let (record, first) = &self.records[statement / PART];
        (record.kept[statement % PART], *first)
    }

    fn instruction(&mut self, statement: usize, address: u64) {
        let kept = match self.kept(statement) {
            (Kept::Like(other), _) => self.kept(other as usize),
            own => own,
        };
        let has_term = matches!(kept.0, Kept::Own(_, _, true));
        let (unit, origin) = (self.placed.unit, statement as u32);
        match kept {
            _ if !unit.numeric.is_empty() && unit.numeric.contains_key(&statement) => {
                self.builder.push_unknown(address, origin);
            }
            // Each of an expansion takes at least a byte, and no distance leads between them.
            (Kept::Own(id, count, _), first) => {
                (0..count).for_each(|k| self.builder.push(first + id + Id::from(k), address + u64::from(k), origin));
            }
            (Kept::Later, _) => return self.parse_again(statement, address),
            _ => return self.builder.push_unknown(address, origin),
        }
        let terms = &self.records[statement / PART].0.terms;
        if has_term && let Ok(found) = terms.binary_search_by_key(&origin, |(statement, _)| *statement) {
            let term = terms[found].1.clone();
            self.builder.symbolic();
            self.refer(&term, statement, address);
        }
    }

    #[cold]
    fn parse_again(&mut self, statement: usize, address: u64) {
        let (placed, first, origin) = (self.placed, self.builder.next(), statement as u32);
        let target = &placed.unit.mode(statement).target;
        let mut open = None;
        placed.instruction(statement, address, &mut drop, &mut |Real { address, encoded, link, .. }| {
            self.builder.decode(encoded.as_bytes(), address, target, Written::AsCode, &|_| origin);
            if let Link::Open(term) = link {
                open = Some(term);
            }
        });
        self.builder.symbolic();
        match open {
            _ if self.builder.next() == first => self.builder.push_unknown(address, origin),
            Some(term) => self.refer(&term, statement, address),
            None => {}
        }
    }

    /// Tells the builder of the symbol in the last instruction.
    fn refer(&mut self, term: &Term, statement: usize, address: u64) {
        let Placed { unit, layout } = self.placed;
        let to = match term.label().and_then(|label| Some((label, unit.section_of(label)?))) {
            Some((label, _)) if term.addend == 0 => To::Label(label),
            Some((label, section)) => To::Address(section as u32, layout.label(label).wrapping_add_signed(term.addend)),
            None => To::Outside,
        };
        match (self.builder.last_control(), to) {
            (None | Some(Control::Next), To::Outside) => {}
            (None | Some(Control::Next), _) => {
                let notes = layout.notes_in(statement..statement + 1);
                if !notes.iter().any(|(note, _)| matches!(note.role, Role::Paired(_))) {
                    self.builder.names(to);
                }
            }
            (Some(Control::Branch), To::Address(section, to)) if section as usize == unit.section_at(statement) => {
                self.builder.goes_to(To::Distance(to.wrapping_sub(address) as i64));
            }
            _ => {
                self.builder.goes_to(to);
                term.plus.iter().for_each(|atom| self.builder.goes_by(self.placed.atom_name(atom)));
            }
        }
    }
}
