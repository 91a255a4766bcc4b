//! Cuts a file into fragments, and puts its pieces in the order of the output.

use std::collections::TryReserveError;

use super::{Extent, Fragment, Layout, Measures, Piece, Role, Spot, Tail, part_count};
use crate::unit::{Item, Unit};

/// No address space is larger, and sums of a few such sizes do not overflow.
pub(super) const MOST_BYTES: u64 = 1 << 60;

impl Layout {
    pub(super) fn cut(&mut self, unit: &Unit, measures: &Measures) -> Result<(), TryReserveError> {
        let parts = (0..part_count(unit)).map(|part| measures.part(unit, part)).collect::<Result<Vec<_>, _>>()?;
        let notes = parts.iter().map(|part| part.notes.len()).sum();
        let tails = unit.items.iter().filter(|(_, item)| self.fixed_size(item).is_none()).count();
        self.sizes.try_reserve_exact(unit.statements.len())?;
        self.notes.try_reserve_exact(notes)?;
        self.labels.try_reserve_exact(unit.symbols.epoch() as usize)?;
        self.pieces.try_reserve_exact(unit.switches.len() + 1)?;
        self.fragments.try_reserve_exact(notes + tails + unit.switches.len() + 1)?;
        self.labels.resize(unit.symbols.epoch() as usize, Spot::default());
        for part in parts {
            self.sizes.extend_from_slice(&part.sizes);
            self.notes.extend(part.notes.iter().map(|note| (note.clone(), Spot::default())));
        }

        let mut cutter = Cutter { layout: self, fixed: 0, statement: 0, note: 0, follows_instruction: false };
        let mut piece = Piece { chain: 0, fragments: 0..0, items: 0..0, statements: 0..0 };
        for (index, (before, item)) in unit.items.iter().enumerate() {
            cutter.instructions(*before as usize)?;
            match (item, cutter.layout.fixed_size(item)) {
                (Item::Label(id), _) => cutter.layout.labels[*id as usize] = cutter.spot(),
                (Item::Switch(chain), _) => piece = cutter.end_piece(piece, index, *chain),
                (_, Some(0)) => {}
                (_, Some(size)) => {
                    (cutter.fixed, cutter.follows_instruction) =
                        ((cutter.fixed + size.min(MOST_BYTES)).min(MOST_BYTES), false)
                }
                (_, None) => {
                    cutter.end_fragment(Tail::Item(index as u32), 0);
                    cutter.follows_instruction = false;
                }
            }
        }
        cutter.instructions(unit.statements.len())?;
        cutter.end_piece(piece, unit.items.len(), 0);
        self.order(unit);
        Ok(())
    }

    /// Code comes first, then data, then zeros, each in the order of the file.
    fn order(&mut self, unit: &Unit) {
        self.pieces.sort_by_key(|piece| {
            let chain = unit.chains[piece.chain as usize];
            let section = &unit.sections[chain.section];
            (!section.is_loaded, !section.is_code(), section.is_zeroed(), section.rank, chain.section, chain.number)
        });
        let section_of = |piece: &Piece| unit.chains[piece.chain as usize].section;
        for pieces in self.pieces.chunk_by(|a, b| section_of(a) == section_of(b)) {
            let (index, first) = (section_of(&pieces[0]), self.extents.last().map_or(0, |last| last.pieces.end));
            let section = &unit.sections[index];
            let least = if section.has_instructions { unit.instruction_alignment.into() } else { 1 };
            let alignment = u64::max(1 << section.alignment_log2, least);
            self.labels[section.start as usize] = Spot { fragment: pieces[0].fragments.start as u32, offset: 0 };
            self.extents.push(Extent {
                section: index,
                addresses: 0..0,
                alignment,
                pieces: first..first + pieces.len(),
            });
        }
    }
}

struct Cutter<'a> {
    layout: &'a mut Layout,
    /// The bytes of the fragment so far.
    fixed: u64,
    /// The next instruction, and the next note.
    statement: usize,
    note: usize,
    follows_instruction: bool,
}

impl Cutter<'_> {
    fn spot(&self) -> Spot {
        Spot { fragment: self.layout.fragments.len() as u32, offset: self.fixed }
    }

    fn end_fragment(&mut self, tail: Tail, tail_size: u64) {
        self.layout.fragments.push(Fragment {
            address: 0,
            fixed: std::mem::take(&mut self.fixed),
            tail,
            tail_size,
            round: 0,
        });
    }

    /// Ends `piece` before the item `item`, and gives the next.
    fn end_piece(&mut self, mut piece: Piece, item: usize, chain: u32) -> Piece {
        self.end_fragment(Tail::None, 0);
        let (fragment, statement) = (self.layout.fragments.len(), self.statement);
        (piece.fragments.end, piece.items.end, piece.statements.end) = (fragment, item, statement);
        self.layout.pieces.push(piece);
        self.follows_instruction = false;
        Piece { chain, fragments: fragment..fragment, items: item..item, statements: statement..statement }
    }

    /// Passes the instructions before `end`.
    fn instructions(&mut self, end: usize) -> Result<(), TryReserveError> {
        if self.statement < end && !std::mem::replace(&mut self.follows_instruction, true) {
            self.layout.starts.try_reserve(1)?;
            self.layout.starts.push((self.statement as u32, self.spot()));
        }
        while self.statement < end {
            let noted = self.layout.notes.get(self.note).map_or(end, |(note, _)| end.min(note.statement as usize));
            self.fixed += self.layout.sizes[self.statement..noted].iter().map(|size| u64::from(*size)).sum::<u64>();
            self.statement = noted;
            if noted == end {
                break;
            }
            let (size, spot) = (self.layout.sizes[noted].into(), self.spot());
            let (note, place) = &mut self.layout.notes[self.note];
            *place = spot;
            match &note.role {
                Role::Branch(branch) if branch.can_grow => self.end_fragment(Tail::Note(self.note as u32), size),
                Role::Dependent => self.end_fragment(Tail::Note(self.note as u32), size),
                _ => self.fixed += size,
            }
            (self.statement, self.note) = (noted + 1, self.note + 1);
        }
        Ok(())
    }
}
