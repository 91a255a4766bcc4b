//! The addresses of one round of assembling, and the next round's guess at its own.

use std::ops::Range;

/// What a round of assembling arrived at.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Layout {
    /// By definition.
    pub labels: Vec<i64>,
    pub sections: Vec<i64>,
    /// The offsets of each fill, alignment and gap before an `.org`, in the order of the output.
    pub gaps: Vec<Range<usize>>,
}

/// The last round's addresses, moved by how much the gaps before them have changed in this one. Without that, a table
/// with an `.org` for each entry would take a round for each.
pub(crate) struct Estimate<'a> {
    last: &'a Layout,
    drift: i64,
    /// The drift at each label, and at each section's start, that has been passed.
    labels: Vec<Option<i64>>,
    sections: Vec<Option<i64>>,
}

impl<'a> Estimate<'a> {
    pub fn new(last: &'a Layout) -> Self {
        Self { last, drift: 0, labels: vec![None; last.labels.len()], sections: vec![None; last.sections.len()] }
    }

    pub fn label(&self, id: u32) -> i64 {
        self.last.labels[id as usize].wrapping_add(self.labels[id as usize].unwrap_or(self.drift))
    }

    pub fn section(&self, section: usize) -> i64 {
        self.last.sections[section].wrapping_add(self.sections[section].unwrap_or(self.drift))
    }

    pub fn pass_label(&mut self, id: u32) {
        self.labels[id as usize] = Some(self.drift);
    }

    pub fn pass_section(&mut self, section: usize) {
        self.sections[section] = Some(self.drift);
    }

    /// Passes a gap whose `size` follows from its offset.
    pub fn pass_gap(&mut self, number: usize, size: impl FnOnce(usize) -> usize) {
        let last = &self.last.gaps[number];
        self.drift += size(last.start.wrapping_add_signed(self.drift as isize)) as i64 - last.len() as i64;
    }
}
