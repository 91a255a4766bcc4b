//! The rows that each instruction has a part in, as bits.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;

use super::row::{Counted, Row, Side};
use super::table::TABLES;
use crate::facts::Facts;

/// A bit for each row.
pub(super) type Rows = u128;

pub(super) const COUNT: usize = TABLES[0].len() + TABLES[1].len() + TABLES[2].len();
const _: () = assert!(COUNT <= Rows::BITS as usize);

pub(super) static ALL: [Row; COUNT] = {
    let (mut all, mut table, mut row, mut at) = ([TABLES[0][0]; COUNT], 0, 0, 0);
    while at < COUNT {
        all[at] = TABLES[table][row];
        (table, row) = if row + 1 == TABLES[table].len() { (table + 1, 0) } else { (table, row + 1) };
        at += 1;
    }
    all
};

pub(super) fn rows_where(holds: impl Fn(&Row) -> bool) -> Rows {
    ALL.iter().enumerate().fold(0, |rows, (at, row)| rows | Rows::from(holds(row)) << at)
}

pub(super) fn each(mut rows: Rows) -> impl Iterator<Item = (Rows, &'static Row)> {
    core::iter::from_fn(move || {
        let row = ALL.get(rows.trailing_zeros() as usize)?;
        let bit = rows & rows.wrapping_neg();
        rows ^= bit;
        Some((bit, row))
    })
}

/// The rows in which an instruction has each part.
#[derive(Clone, Copy)]
pub(super) struct Parts {
    pub produces: Rows,
    pub consumes: Rows,
    pub passes: Rows,
    pub ends: Rows,
    pub then_ends: Rows,
}

/// The longest that any row lasts, short of for ever.
pub(super) const LONGEST: usize = 20;

pub(super) struct Index {
    /// By id, a position in `parts`.
    of: Vec<u32>,
    parts: Vec<Parts>,
    /// For wait states, VALUs and transcendentals: by their number, the rows that are over.
    pub over: [[Rows; LONGEST + 1]; 3],
    pub need_through: Rows,
    pub need_second: Rows,
    pub by_valus: Rows,
    pub by_vdst: Rows,
    pub by_vsrc: Rows,
}

impl Index {
    pub fn new(facts: &[Facts]) -> Self {
        let (mut known, mut parts, mut last) = (BTreeMap::new(), Vec::new(), None);
        let number = |facts: &Facts| {
            let key = (facts.kind, facts.files, facts.generation);
            let number = last.filter(|(known, _)| *known == key).map(|(_, number)| number).unwrap_or_else(|| {
                *known.entry(key).or_insert_with(|| {
                    parts.push(Parts::of(facts));
                    parts.len() as u32 - 1
                })
            });
            last.insert((key, number)).1
        };
        let of = facts.iter().map(number).collect();
        // A row cannot be broken unless the graph has an instruction for each of its parts.
        let (consumed, passed) = parts.iter().fold((0, 0), |(a, b), it| (a | it.consumes, b | it.passes));
        let need_through = rows_where(|row| row.needs_through);
        parts.iter_mut().for_each(|it| it.produces &= consumed & (passed | !need_through));
        Self {
            of,
            parts,
            over: [0, 1, 2]
                .map(|unit| core::array::from_fn(|count| rows_where(|row| usize::from(row.lasts[unit]) <= count))),
            need_through,
            need_second: rows_where(|row| row.second.is_some()),
            by_valus: rows_where(|row| row.counted == Counted::AsValu),
            by_vdst: rows_where(|row| matches!(row.counted, Counted::AsValu | Counted::AsTranscendental)),
            by_vsrc: rows_where(|row| row.counted == Counted::AsMemory),
        }
    }

    #[inline]
    pub fn parts(&self, id: usize) -> &Parts {
        &self.parts[self.of[id] as usize]
    }
}

impl Parts {
    fn of(facts: &Facts) -> Self {
        let rows = |sides: fn(&Row) -> &[Side]| {
            rows_where(|row| row.is_on(facts.generation) && sides(row).iter().any(|side| side.admits(facts)))
        };
        Self {
            produces: rows(|row| core::slice::from_ref(&row.producer)),
            consumes: rows(|row| core::slice::from_ref(&row.consumer)),
            passes: rows(|row| row.through.as_slice()),
            ends: rows(|row| &row.until),
            then_ends: rows(|row| row.then_until.as_slice()),
        }
    }
}
