//! One hazard: a producer, a consumer, and what must lie between them.

use core::ops::RangeInclusive;

use isa_core::Rule;

use crate::facts::kind::Kind;
use crate::facts::{Facts, Generation, role};

/// Instructions by their kinds, and the registers of theirs that matter.
#[derive(Clone, Copy)]
pub(super) struct Side {
    any: Kind,
    all: Kind,
    none: Kind,
    /// With none, no register matters.
    pub roles: u16,
    pub files: u8,
    /// Whether they need not be those of the other side, although they are of its files.
    pub is_any_register: bool,
}

/// Those of any of these kinds.
pub(super) const fn a(any: Kind) -> Side {
    Side { any, all: 0, none: 0, roles: 0, files: 0, is_any_register: false }
}

impl Side {
    pub const fn that_is(self, all: Kind) -> Self {
        Self { all, ..self }
    }

    pub const fn but(self, none: Kind) -> Self {
        Self { none, ..self }
    }

    pub const fn uses(self, roles: u16, files: u8) -> Self {
        Self { roles, files, ..self }
    }

    pub const fn reads(self, files: u8) -> Self {
        self.uses(role::READ, files)
    }

    pub const fn writes(self, files: u8) -> Self {
        self.uses(role::WRITTEN, files)
    }

    pub const fn any_register(self) -> Self {
        Self { is_any_register: true, ..self }
    }

    /// Whether an instruction may be one, by its kinds and the files that it touches.
    pub fn admits(&self, facts: &Facts) -> bool {
        let files = facts.files[usize::from(self.roles & (role::WRITTEN | role::RESULT) != 0)];
        let touches = self.roles == 0 || files & self.files != 0;
        facts.is(self.any) && facts.kind & self.all == self.all && !facts.is(self.none) && touches
    }
}

/// A producer and a consumer that have a register in common.
pub(super) struct Pair<'a> {
    pub producer: &'a Facts,
    pub consumer: &'a Facts,
    /// Whether their registers are just the same.
    pub is_exact: bool,
    /// What the consumer does with them.
    pub role: u16,
}

#[derive(Clone, Copy)]
pub(super) enum Cure {
    /// So many wait states, which `s_nop` gives.
    States(u8),
    /// The same, by the pair.
    StatesBy(fn(&Pair<'_>) -> u8),
    /// These instructions. `{}` is the consumer's first source.
    Insert(&'static str),
    /// A wait on `va_vdst` for no more than the VALUs between.
    CountedVdst,
}

/// A counter of the ALUs that the producer counts on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Counted {
    Not,
    /// On `va_vdst`, out of order.
    AsTranscendental,
    AsValu,
    /// On `vm_vsrc`.
    AsMemory,
}

#[derive(Clone, Copy)]
pub(super) struct Row {
    pub rule: &'static Rule,
    generations: u16,
    pub producer: Side,
    /// An instruction that must lie between them for there to be a hazard.
    pub through: Option<Side>,
    pub consumer: Side,
    pub cure: Cure,
    /// The instructions that end it.
    pub until: [Side; 2],
    /// Those that end it once the instruction `through` has been passed. With this alone, that is not needed.
    pub then_until: Option<Side>,
    pub needs_through: bool,
    /// It ends after so many wait states, VALUs, and transcendentals.
    pub lasts: [u8; 3],
    pub counted: Counted,
    /// If a second producer must follow `through`: it comes within so many VALUs, and the consumer within so many more.
    pub second: Option<[u8; 2]>,
}

/// A hazard on these generations.
pub(super) const fn hazard(rule: &'static Rule, on: RangeInclusive<Generation>, producer: Side, consumer: Side) -> Row {
    Row {
        rule,
        generations: (2 << *on.end() as u16) - (1 << *on.start() as u16),
        producer,
        through: None,
        consumer,
        cure: Cure::States(0),
        until: [a(0); 2],
        then_until: None,
        needs_through: false,
        lasts: [u8::MAX; 3],
        counted: Counted::Not,
        second: None,
    }
}

impl Row {
    pub fn is_on(&self, generation: Generation) -> bool {
        self.generations >> generation as u16 & 1 != 0
    }

    pub const fn but_not_on(mut self, generation: Generation) -> Self {
        self.generations &= !(1 << generation as u16);
        self
    }

    pub const fn states(self, states: u8) -> Self {
        Self { cure: Cure::States(states), ..self.within_states(states) }
    }

    pub const fn states_by(self, need: fn(&Pair<'_>) -> u8, most: u8) -> Self {
        Self { cure: Cure::StatesBy(need), ..self.within_states(most) }
    }

    pub const fn insert(self, text: &'static str) -> Self {
        Self { cure: Cure::Insert(text), ..self }
    }

    pub const fn counted_vdst(self) -> Self {
        Self { cure: Cure::CountedVdst, counted: Counted::AsValu, ..self }
    }

    pub const fn through(self, between: Side) -> Self {
        Self { through: Some(between), needs_through: true, ..self }
    }

    pub const fn and_second(self, between: u8, after: u8) -> Self {
        Self { second: Some([between, after]), ..self.within(after, after) }
    }

    pub const fn until(mut self, end: Side) -> Self {
        self.until = [end, self.until[0]];
        self
    }

    /// It ends at a `second` that follows a `first`.
    pub const fn until_both(self, first: Side, second: Side) -> Self {
        Self { through: Some(first), then_until: Some(second), ..self }
    }

    pub const fn within_states(mut self, states: u8) -> Self {
        self.lasts[0] = states;
        self
    }

    pub const fn within(mut self, valus: u8, transcendentals: u8) -> Self {
        (self.lasts[1], self.lasts[2]) = (valus, transcendentals);
        self
    }

    pub const fn counted(self, counted: Counted) -> Self {
        Self { counted, ..self }
    }
}
