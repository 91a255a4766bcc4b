//! Finished code, and the references in it that still need an address.

use alloc::collections::BTreeMap;
use alloc::string::String;
use alloc::vec::Vec;
use core::ops::Range;

use super::flow::{Map, Moves};
use super::layout::{Shifts, Site, SiteKind, alignment_mask};
use super::open::{Open, Stored, placeholder};
use super::word::WordFormat;
use super::{Base, CodeRules, Error, ErrorKind, Hole, Label, Names, Patch, PatchSite, Position, Slot, SlotSite};
use crate::{Inst, Specifier, Symbol, SymbolKind, Target};

const MOST_BYTES: usize = 1 << 31;

/// How a distance or an address gets into the code.
#[derive(Clone, Debug)]
enum Field {
    Operand { inst: Stored, target: Target, hole: Hole },
    Word(WordFormat),
}

/// A reference that needs an address from outside: that of an outside symbol, or that of the code itself.
#[derive(Clone, Debug)]
pub struct Relocation {
    position: Position,
    range: Range<usize>,
    symbol: Symbol,
    name: String,
    /// The offset of the symbol, if it is a label.
    label: Option<usize>,
    /// The offset that the symbol is measured from, unless the field takes the address itself.
    base: Option<usize>,
    field: Field,
    /// What the distance or address must be a multiple of, beyond what the field demands.
    multiple: i64,
    lacks_scratch: bool,
    /// What the address of the code must be a multiple of.
    alignment: u64,
}

impl Relocation {
    /// The bytes that it rewrites: one instruction, or one data word.
    #[inline]
    pub fn range(&self) -> Range<usize> {
        self.range.clone()
    }

    /// The symbol, with its specifier and addend.
    #[inline]
    pub fn symbol(&self) -> Symbol {
        self.symbol
    }

    /// The name of the symbol.
    #[inline]
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The offset that the symbol is measured from, or `None` if the field takes its address.
    #[inline]
    pub fn base(&self) -> Option<usize> {
        self.base
    }

    /// The instruction with its operand still open, or `None` for a data word.
    #[inline]
    pub fn inst(&self) -> Option<Inst> {
        match &self.field {
            Field::Operand { inst, .. } => Some(inst.inst()),
            Field::Word(_) => None,
        }
    }

    /// Resolves it in `memory`, which holds the code and will run at `address`. `resolve` gives the addresses of outside
    /// symbols. It can be applied again, to move the code or the symbol.
    ///
    /// # Errors
    /// If the address is misaligned, or the symbol has no address or is out of reach. The memory is then as it was.
    pub fn apply(
        &self,
        memory: &mut [u8],
        address: u64,
        resolve: impl FnOnce(&str) -> Option<u64>,
    ) -> Result<(), Error> {
        let bytes = memory.get_mut(self.range()).ok_or(ErrorKind::MemoryTooSmall(self.range.end))?;
        if !address.is_multiple_of(self.alignment) {
            return Err(ErrorKind::Misaligned(self.alignment).into());
        }
        let own = |offset: usize| address.wrapping_add(offset as u64);
        let symbol = self.label.map(own).or_else(|| resolve(&self.name)).ok_or(ErrorKind::Undefined);
        let outcome = symbol.and_then(|symbol| self.write(bytes, symbol, self.base.map_or(0, own)));
        outcome.map_err(|kind| Error::from(kind).about(self.name.clone(), self.position))
    }

    #[inline]
    fn write(&self, bytes: &mut [u8], symbol: u64, place: u64) -> Result<(), ErrorKind> {
        let address = symbol.wrapping_add_signed(self.symbol.addend);
        let (value, relative) = (address.wrapping_sub(place) as i64, self.base.is_some());
        match &self.field {
            Field::Operand { inst, target, hole } => {
                let encoded = hole.fill_exactly(&inst.inst(), [address, place], self.multiple, bytes.len(), target)?;
                bytes.copy_from_slice(encoded.as_bytes());
            }
            Field::Word(format) => format.store(bytes, value, relative)?,
        }
        Ok(())
    }
}

/// The contents of a finished [`CodeBuffer`](super::CodeBuffer).
#[derive(Clone, Debug)]
pub struct Code {
    pub(super) bytes: Vec<u8>,
    pub(super) shifts: Shifts,
    /// How cures have moved what the buffer's positions refer to.
    pub(super) moves: Moves,
    pub(super) map: Map,
    pub(super) names: Names,
    pub(super) relocations: Vec<Relocation>,
    pub(super) alignment: u64,
}

impl Code {
    /// The bytes. They are ready to run at any suitably aligned address if there are no
    /// [`relocations`](Self::relocations).
    #[inline]
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// The references that still need an address, in order.
    #[inline]
    pub fn relocations(&self) -> &[Relocation] {
        &self.relocations
    }

    /// What its address must be a multiple of: the greatest alignment that was asked for, or that of an instruction.
    #[inline]
    pub fn alignment(&self) -> u64 {
        self.alignment
    }

    /// The offset of a position of the buffer.
    #[inline]
    pub fn offset(&self, position: Position) -> usize {
        self.shifts.offset(self.moves.of_content(position))
    }

    /// The offset of a label, if it was bound.
    #[inline]
    pub fn label_offset(&self, label: Label) -> Option<usize> {
        self.names.position(label.symbol()).map(|position| self.shifts.offset(position))
    }

    /// What changes the instruction at `site` from now on. It does not borrow the code.
    #[inline]
    pub fn patch(&self, site: PatchSite) -> Patch {
        site.at(self.offset(site.position))
    }

    /// What changes the callee or the constant at `site` from now on. It does not borrow the code.
    ///
    /// # Errors
    /// If the site is another buffer's.
    #[inline]
    pub fn slot(&self, SlotSite { label, format }: SlotSite) -> Result<Slot, Error> {
        let foreign = || Error::for_symbol(ErrorKind::Foreign, self.names.name(label.symbol()));
        Ok(Slot { offset: self.label_offset(label).ok_or_else(foreign)?, format })
    }

    /// Writes the code to the start of `memory`, which will run at `address`, with every relocation resolved.
    /// `resolve` gives the addresses of outside symbols.
    ///
    /// # Errors
    /// If the memory is too small, the address is misaligned, or a symbol has no address or is out of reach. The memory
    /// is then as it was.
    pub fn link(
        &self,
        memory: &mut [u8],
        address: u64,
        mut resolve: impl FnMut(&str) -> Option<u64>,
    ) -> Result<(), Error> {
        let memory = memory.get_mut(..self.bytes.len()).ok_or(ErrorKind::MemoryTooSmall(self.bytes.len()))?;
        if !address.is_multiple_of(self.alignment) {
            return Err(ErrorKind::Misaligned(self.alignment).into());
        }
        if self.relocations.is_empty() {
            memory.copy_from_slice(&self.bytes);
        } else {
            let mut linked = self.bytes.clone();
            self.relocations.iter().try_for_each(|relocation| relocation.apply(&mut linked, address, &mut resolve))?;
            memory.copy_from_slice(&linked);
        }
        Ok(())
    }

    #[inline]
    pub(super) fn write(
        settled: &mut Vec<u8>,
        sites: &[Site],
        shifts: Shifts,
        names: Names,
        rules: &CodeRules,
        report: &mut dyn FnMut(Error),
    ) -> Self {
        let size = shifts.offset(Position { sites: sites.len(), bytes: settled.len() });
        let (bytes, moves, map, relocations) = Default::default();
        let mut code = Self { bytes, shifts, moves, map, names, relocations, alignment: 1 };
        if size > MOST_BYTES {
            report(ErrorKind::TooLarge.into());
            return code;
        } else if sites.is_empty() {
            return Self { bytes: core::mem::take(settled), ..code };
        }
        code.bytes.reserve_exact(size);
        let mut writer = Writer { code, rules, report, anchors: BTreeMap::new(), paired: Vec::new() };
        let mut copied = 0;
        for (index, site) in sites.iter().enumerate() {
            writer.code.bytes.extend_from_slice(&settled[copied..site.bytes_before]);
            copied = site.bytes_before;
            writer.site(&site.kind, Position { sites: index, bytes: copied });
        }
        writer.code.bytes.extend_from_slice(&settled[copied..]);
        writer.pair();
        writer.code
    }

    /// Demands an address at which instructions can run.
    #[inline]
    pub(super) fn aligned(mut self, alignment: u64) -> Self {
        self.alignment = self.alignment.max(alignment);
        self.relocations.iter_mut().for_each(|relocation| relocation.alignment = self.alignment);
        self
    }
}

/// The symbol and base of an instruction that a later one may complete.
type Anchor = (Symbol, usize);

struct Writer<'a> {
    code: Code,
    rules: &'a CodeRules,
    report: &'a mut dyn FnMut(Error),
    /// By the offset of the instruction.
    anchors: BTreeMap<usize, Anchor>,
    /// References to a label at an anchor, which may come later in the code.
    paired: Vec<Relocation>,
}

impl Writer<'_> {
    #[inline]
    fn site(&mut self, site: &SiteKind, position: Position) {
        let start = self.code.bytes.len();
        let end = self.code.offset(Position { sites: position.sites + 1, ..position });
        self.code.bytes.resize(end, 0);
        match site {
            SiteKind::Open(open) => self.open(open, position, start),
            &SiteKind::Word { symbol, from, format } => {
                let base = from.and_then(|from| self.code.label_offset(from));
                match from.filter(|_| base.is_none()) {
                    Some(unbound) => self.fail(ErrorKind::Unbound, unbound.symbol(), position),
                    None => self.resolve(reference(position, start..end, symbol, base, Field::Word(format))),
                }
            }
            SiteKind::Align { log2, pattern, target, .. } => {
                self.code.alignment = self.code.alignment.max((alignment_mask(*log2) as u64).saturating_add(1));
                let gap = &mut self.code.bytes[start..];
                match pattern {
                    // From the end, so that a pattern of several bytes is aligned.
                    Some(pattern) => {
                        gap.iter_mut().rev().zip(pattern.iter().rev().cycle()).for_each(|(to, from)| *to = *from)
                    }
                    None => self.rules.pad(gap, target),
                }
            }
        }
    }

    #[inline]
    fn open(&mut self, open: &Open, position: Position, mut at: usize) {
        let (rules, target, mut earlier) = (self.rules, open.target, None::<Anchor>);
        open.instructions(open.shape, rules, &mut |inst| {
            let Ok(encoded) = placeholder(&inst, &target) else { return };
            let (start, range) = (at, at..at + encoded.len());
            at = range.end;
            let Some(bytes) = self.code.bytes.get_mut(range.clone()) else { return };
            bytes.copy_from_slice(encoded.as_bytes());
            let Some(hole) = Hole::of(&inst, rules) else { return };
            let (symbol, field) = (hole.symbol(), Field::Operand { inst: Stored::new(&inst), target, hole });
            let mut reference = Relocation {
                multiple: open.shape.multiple(),
                lacks_scratch: open.lacks_scratch,
                ..reference(position, range, symbol, None, field)
            };
            match (hole.base(), earlier) {
                (Base::Zero, _) => {}
                (Base::Instruction(bias), _) => {
                    let anchor = (symbol, start + usize::from(bias));
                    (reference.base, earlier) = (Some(anchor.1), Some(anchor));
                    self.anchors.extend((symbol.specifier != Specifier::NONE).then_some((start, anchor)));
                }
                (Base::Paired, Some((first, base))) if first.with_specifier(symbol.specifier) == symbol => {
                    reference.base = Some(base)
                }
                (Base::Paired, _) => return self.paired.push(reference),
            }
            self.resolve(reference);
        });
    }

    #[inline]
    fn pair(&mut self) {
        for mut reference in core::mem::take(&mut self.paired) {
            let named = reference.symbol;
            let offset =
                self.code.names.position(named).filter(|_| named.addend == 0).map(|label| self.code.offset(label));
            match offset.and_then(|offset| self.anchors.get(&offset)) {
                Some(&(symbol, base)) => {
                    (reference.symbol, reference.base) = (symbol.with_specifier(named.specifier), Some(base));
                    self.resolve(reference);
                }
                None => self.fail(ErrorKind::Unpaired, named, reference.position),
            }
        }
        self.code.relocations.sort_by_key(|relocation| relocation.range.start);
    }

    /// Fills in a reference now if it is a distance within the code, and otherwise keeps it for the caller.
    #[inline]
    fn resolve(&mut self, mut reference: Relocation) {
        let (symbol, code) = (reference.symbol, &mut self.code);
        reference.label = code.names.position(symbol).map(|label| code.offset(label));
        let waits = matches!(reference.field, Field::Operand { hole, .. } if hole.needs_linker() || hole.needs_place());
        let outcome = match (reference.label, reference.base) {
            (None, _) if symbol.kind == SymbolKind::Label => Err(ErrorKind::Unbound),
            (Some(label), Some(base)) if !waits => {
                reference.write(&mut code.bytes[reference.range()], label as u64, base as u64)
            }
            _ => return code.relocations.push(Relocation { name: code.names.name(symbol), ..reference }),
        };
        if let Err(mut kind) = outcome {
            if let ErrorKind::OutOfReach { needs_scratch, .. } = &mut kind {
                *needs_scratch = reference.lacks_scratch;
            }
            code.bytes[reference.range()].fill(0);
            self.fail(kind, symbol, reference.position);
        }
    }

    #[inline]
    fn fail(&mut self, kind: ErrorKind, symbol: Symbol, position: Position) {
        (self.report)(Error::from(kind).about(self.code.names.name(symbol), position));
    }
}

#[inline]
fn reference(position: Position, range: Range<usize>, symbol: Symbol, base: Option<usize>, field: Field) -> Relocation {
    Relocation {
        position,
        range,
        symbol,
        name: String::new(),
        label: None,
        base,
        field,
        multiple: 1,
        lacks_scratch: false,
        alignment: 1,
    }
}
