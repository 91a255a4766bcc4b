//! Chooses the size of everything whose size depends on addresses.

use alloc::boxed::Box;
use alloc::vec::Vec;

use super::open::Open;
use super::word::WordFormat;
use super::{CodeRules, Label, Names, Position};
use crate::{Symbol, Target};

/// Real code settles in a few rounds. A chain in which each branch pushes just one more out of reach would take as many
/// rounds as it has links, so after this many, every branch that could yet be pushed out is relaxed at once.
const EXACT_ROUNDS: usize = 32;

/// Something between the settled bytes that has to wait for the layout.
#[derive(Clone, Debug)]
pub(super) struct Site {
    pub bytes_before: usize,
    pub kind: SiteKind,
}

#[derive(Clone, Debug)]
pub(super) enum SiteKind {
    Open(Open),
    Word { symbol: Symbol, from: Option<Label>, format: WordFormat },
    Align { log2: u8, most: usize, pattern: Option<Box<[u8]>>, target: Target },
}

/// For each site, and for the end, the total size of the sites before it.
#[derive(Clone, Debug, Default)]
pub(super) struct Shifts(Vec<usize>);

impl Shifts {
    fn new(sites: &[Site], mut size: impl FnMut(&SiteKind, usize) -> usize) -> Self {
        let mut shifts = Vec::with_capacity(sites.len() + 1);
        let total = sites.iter().fold(0_usize, |shift, site| {
            shifts.push(shift);
            shift.saturating_add(size(&site.kind, shift.saturating_add(site.bytes_before)))
        });
        shifts.push(total);
        Self(shifts)
    }

    #[inline]
    pub fn offset(&self, position: Position) -> usize {
        position.bytes.saturating_add(self.0.get(position.sites).or(self.0.last()).copied().unwrap_or(0))
    }
}

/// One less than the alignment.
#[inline]
pub(super) fn alignment_mask(log2: u8) -> usize {
    1_usize.checked_shl(log2.into()).map_or(usize::MAX, |alignment| alignment - 1)
}

#[inline]
fn size_at(site: &SiteKind, offset: usize) -> usize {
    match site {
        SiteKind::Open(open) => open.shape.size,
        SiteKind::Word { format, .. } => format.size.into(),
        SiteKind::Align { log2, most, .. } => {
            Some(offset.wrapping_neg() & alignment_mask(*log2)).filter(|gap| gap <= most).unwrap_or(0)
        }
    }
}

#[inline]
fn greatest_size(site: &SiteKind, rules: &CodeRules) -> usize {
    match site {
        SiteKind::Open(open) => open.shapes(rules).map(|shape| shape.size).max().unwrap_or(0),
        SiteKind::Word { format, .. } => format.size.into(),
        SiteKind::Align { log2, most, .. } => alignment_mask(*log2).min(*most),
    }
}

/// How it is decided that a form of a branch will do.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Fit {
    /// By the ends of its operand's range. That is quick, and nearly always enough.
    Bounds,
    /// By encoding it too, since a rule, an alignment or a computed code may refuse a distance between those ends.
    Encoding,
}

/// Lengthens branches until each reaches its label or has no longer form. No branch ever shrinks, so this ends.
#[inline]
pub(super) fn relax(sites: &mut [Site], names: &Names, rules: &CodeRules, fit: Fit) -> Shifts {
    let mut by_bounds = |open: &mut Open, distance| !open.shape.reaches(distance) && open.grow(distance, rules);
    let mut by_encoding = |open: &mut Open, distance| {
        open.replacement(open.shape, distance, rules).map(|shape| open.shape = shape).is_some()
    };
    loop {
        for _ in 0..EXACT_ROUNDS {
            let shifts = Shifts::new(sites, size_at);
            if !grow(sites, &shifts, names, &mut by_bounds)
                && (fit == Fit::Bounds || !grow(sites, &shifts, names, &mut by_encoding))
            {
                return shifts;
            }
        }
        let worst = Shifts::new(sites, |site, _| greatest_size(site, rules));
        grow(sites, &worst, names, &mut by_bounds);
    }
}

/// Offers `lengthen` each branch with the distance to its label in this layout, and tells whether it changed any.
fn grow(sites: &mut [Site], shifts: &Shifts, names: &Names, lengthen: &mut impl FnMut(&mut Open, i64) -> bool) -> bool {
    let mut grown = false;
    for (index, site) in sites.iter_mut().enumerate() {
        if let SiteKind::Open(open) = &mut site.kind
            && open.can_grow
            && let Some(label) = names.position(open.symbol)
        {
            let from = shifts.offset(Position { sites: index, bytes: site.bytes_before });
            let distance = (shifts.offset(label) as i64).wrapping_sub(from as i64).saturating_add(open.symbol.addend);
            grown |= lengthen(open, distance);
        }
    }
    grown
}
