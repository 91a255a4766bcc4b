//! A buffer and its finished code as sources for the checks across instructions, and the insertion of cures.

use alloc::vec::Vec;
use core::ops::Range;

use super::layout::{Site, SiteKind};
use super::{Code, CodeBuffer, Error, Label, Position};
use crate::flow::{Builder, Checks, Cure, Graph, Outcome, Source, To, Written};
use crate::{Control, SymbolKind, Target};

/// What a buffer holds besides instructions of its first subtarget.
#[derive(Clone, Debug)]
pub(super) enum Mark {
    /// So many bytes of data.
    Data(usize),
    Function(Label),
    Subtarget(Target),
}

/// What the checks need to know of finished code. Each list is in the order of the offsets.
#[derive(Clone, Debug, Default)]
pub(super) struct Map {
    marks: Vec<(usize, Mark)>,
    /// The bytes of each instruction or word with a symbol, and the offset of that if it is a label.
    references: Vec<(Range<usize>, Option<usize>, crate::Symbol)>,
    padding: Vec<Range<usize>>,
}

impl<A> CodeBuffer<A> {
    /// Starts a function that code outside the buffer may call, and gives its label. The checks across instructions
    /// hold it to the calling convention.
    pub fn function(&mut self, name: &str) -> Label {
        let (label, position) = (self.named_label(name), self.position());
        self.names.binding(label.0).into_iter().for_each(|slot| *slot = Some(position));
        self.marks.push((position, Mark::Function(label)));
        label
    }

    /// As [`finish`](Self::finish), but first inserts the cures that `checks` find it to lack, such as waits and
    /// no-ops. Gives the code, and what is left to be said of that. Labels, positions and patch sites stay good.
    ///
    /// # Errors
    /// As `finish`.
    pub fn finish_cured(mut self, checks: &Checks) -> Result<(Code, Outcome), Error> {
        self.place_pool();
        let mut curing = Curing { code: self.clone().finish()?, buffer: self, inserted: Vec::new(), failure: None };
        let outcome = checks.cure(&mut curing, &|_| true, &mut Curing::insert);
        curing.failure.map_or(Ok((curing.code, outcome)), Err)
    }

    /// Notes in `code` what its bytes do not show.
    pub(super) fn map(&self, code: &mut Code) {
        let mut map = Map::default();
        map.marks.extend(self.marks.iter().map(|(position, mark)| (code.shifts.offset(*position), mark.clone())));
        for (sites, Site { bytes_before: bytes, kind }) in self.sites.iter().enumerate() {
            let at = |sites: usize| code.shifts.offset(Position { sites, bytes: *bytes });
            let range = at(sites)..at(sites + 1);
            let symbol = match kind {
                SiteKind::Open(open) => open.symbol,
                SiteKind::Word { symbol, .. } => {
                    map.marks.push((range.start, Mark::Data(range.len())));
                    *symbol
                }
                SiteKind::Align { pattern, .. } => {
                    map.padding.extend(pattern.is_some().then_some(range));
                    continue;
                }
            };
            let label = code.names.position(symbol).map(|label| code.shifts.offset(label));
            map.references.push((range, label.map(|label| label.wrapping_add_signed(symbol.addend as isize)), symbol));
        }
        map.marks.sort_by_key(|(offset, mark)| (*offset, matches!(mark, Mark::Data(_))));
        code.map = map;
    }
}

impl<A> Source for CodeBuffer<A> {
    fn build(&self, builder: &mut Builder<'_>) {
        self.clone().finish_reporting(drop).build(builder);
    }
}

/// A position's address is its offset.
impl Source for Code {
    #[inline]
    fn build(&self, builder: &mut Builder<'_>) {
        let Map { marks, references, padding } = &self.map;
        let (mut marks, mut references) = (marks.iter().peekable(), references.iter().peekable());
        let (mut padding, mut at, mut target) = (padding.iter().peekable(), 0, None);
        builder.section(0);
        while at < self.bytes().len() {
            let (mut how, mut end) = (Written::AsCode, self.bytes().len());
            while let Some((start, mark)) = marks.next_if(|(start, _)| *start <= at) {
                match mark {
                    Mark::Subtarget(next) => target = Some(next),
                    Mark::Function(label) => builder.symbol(&self.names.name(label.symbol()), true, true),
                    Mark::Data(len) => (how, end) = (Written::AsData, start + len),
                }
            }
            if let Some(gap) = padding.next_if(|gap| gap.start <= at && how == Written::AsCode) {
                at = at.max(gap.end);
                continue;
            }
            let reference = references.next_if(|(range, ..)| range.start <= at);
            let next = reference.map(|(range, ..)| range.end).or(references.peek().map(|(range, ..)| range.start));
            let limits = [next, marks.peek().map(|(start, _)| *start), padding.peek().map(|gap| gap.start)];
            end = limits.into_iter().flatten().filter(|limit| *limit > at).fold(end, usize::min);
            let Some(target) = target else { return };
            match how {
                Written::AsData if reference.is_some() => builder.cut(),
                // A buffer starts with code, even where that is given as bytes.
                Written::AsData if at == 0 => {
                    builder.decode(&self.bytes()[..end], 0, target, Written::AsEnteredData, &|_| 0)
                }
                _ => builder.decode(&self.bytes()[at..end], at as u64, target, how, &|_| 0),
            }
            if let Some(&(_, label, symbol)) = reference {
                builder.symbolic();
                let to = label.map_or(To::Outside, |label| To::Address(0, label as u64));
                match builder.last_control().filter(|_| how == Written::AsCode) {
                    None | Some(Control::Next) => builder.names(to),
                    Some(_) => builder.goes_to(to),
                }
                if symbol.kind == SymbolKind::External {
                    builder.goes_by(&self.names.name(symbol));
                }
            }
            at = end;
        }
    }
}

/// A buffer, the bytes that are to be inserted in it by their positions, and the code of both.
struct Curing<A> {
    buffer: CodeBuffer<A>,
    inserted: Vec<(Position, Vec<u8>)>,
    code: Code,
    failure: Option<Error>,
}

impl<A> Source for Curing<A> {
    fn build(&self, builder: &mut Builder<'_>) {
        if self.failure.is_none() {
            self.code.build(builder);
        }
    }
}

impl<A> Curing<A> {
    fn insert(&mut self, graph: &Graph, cures: &[Cure]) {
        for cure in cures {
            let (Some(offset), Some(victim)) = (graph.address(cure.before), graph.node(cure.before)) else { continue };
            let mut bytes = Vec::new();
            for inst in &cure.instructions {
                match inst.inst().encode(victim.inst.target()) {
                    Ok(encoded) => bytes.extend_from_slice(encoded.as_bytes()),
                    Err(violation) => self.failure = Some(violation.into()),
                }
            }
            self.inserted.push((self.position_at(offset as usize), bytes));
        }
        self.inserted.sort_by_key(|(position, _)| *position);
        match self.finish() {
            Ok(code) => self.code = code,
            Err(error) => self.failure = Some(error),
        }
    }

    /// The last position of the buffer that is not past this offset of the code.
    fn position_at(&self, offset: usize) -> Position {
        let sites = &self.buffer.sites;
        let last = |mut range: Range<usize>, fits: &dyn Fn(usize) -> bool| {
            while range.len() > 1 {
                let middle = range.start + range.len() / 2;
                if fits(middle) { range.start = middle } else { range.end = middle }
            }
            range.start
        };
        let start = |count: usize| count.checked_sub(1).map_or(0, |site| sites[site].bytes_before);
        let fits = |sites: usize, bytes: usize| self.code.offset(Position { sites, bytes }) <= offset;
        let count = last(0..sites.len() + 1, &|count| fits(count, start(count)));
        let end = sites.get(count).map_or(self.buffer.bytes.len(), |site| site.bytes_before);
        Position { sites: count, bytes: last(start(count)..end + 1, &|bytes| fits(count, bytes)) }
    }

    fn finish(&self) -> Result<Code, Error> {
        let (mut buffer, mut moves, mut copied) = (self.buffer.clone(), Moves::default(), 0);
        buffer.bytes.clear();
        for (position, bytes) in &self.inserted {
            buffer.bytes.extend_from_slice(&self.buffer.bytes[copied..position.bytes]);
            buffer.bytes.extend_from_slice(bytes);
            copied = position.bytes;
            moves.0.push((*position, buffer.bytes.len() - copied));
        }
        buffer.bytes.extend_from_slice(&self.buffer.bytes[copied..]);
        for (sites, site) in buffer.sites.iter_mut().enumerate() {
            site.bytes_before = moves.of_content(Position { sites, bytes: site.bytes_before }).bytes;
        }
        buffer.names.bindings().for_each(|position| *position = moves.of_label(*position));
        for (position, mark) in &mut buffer.marks {
            *position = if let Mark::Data(_) = mark { moves.of_content(*position) } else { moves.of_label(*position) };
        }
        buffer.finish().map(|code| Code { moves, ..code })
    }
}

/// Each position at which bytes were inserted, with the total so far.
#[derive(Clone, Debug, Default)]
pub(super) struct Moves(Vec<(Position, usize)>);

impl Moves {
    /// Where what was emitted at a position has gone.
    #[inline]
    pub fn of_content(&self, position: Position) -> Position {
        self.moved(position, self.0.partition_point(|(at, _)| *at <= position))
    }

    /// A label stays before what is inserted at it.
    #[inline]
    fn of_label(&self, position: Position) -> Position {
        self.moved(position, self.0.partition_point(|(at, _)| *at < position))
    }

    #[inline]
    fn moved(&self, position: Position, passed: usize) -> Position {
        Position { bytes: position.bytes + self.0[..passed].last().map_or(0, |(_, total)| *total), ..position }
    }
}
