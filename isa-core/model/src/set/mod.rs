//! Instruction sets: the definitions of an architecture, with tables to find them by bits and by name.
//!
//! The tables are built in const evaluation, so a program starts with them ready, and building them is what finds
//! clashing names and overlapping encodings.

mod declare;
mod decode;
mod decoder;
#[doc(hidden)]
pub mod names;
#[doc(hidden)]
pub mod trie;

use core::fmt;

pub use decoder::Decoder;

use crate::arch::BASES;
use crate::check::set::{Checker, check_definitions, check_overlaps};

use crate::{Arch, Definition, Descriptor, Rule, Target, rules};

/// Some definitions, to be spread into a set. `instructions!` makes one.
#[derive(Clone, Copy, Debug)]
pub struct Group(&'static [&'static Definition]);

impl Group {
    /// A group of these definitions.
    pub const fn new(definitions: &'static [&'static Definition]) -> Self {
        Self(definitions)
    }

    /// Its definitions.
    pub const fn definitions(&self) -> &'static [&'static Definition] {
        self.0
    }
}

/// Instructions that can be decoded and parsed. [`instruction_set!`](crate::instruction_set) makes one.
pub struct InstructionSet {
    arch: &'static Arch,
    definitions: &'static [&'static Definition],
    tries: [trie::Trie; BASES],
    mnemonics: &'static [u32],
    llvm_names: &'static [u32],
    pub(crate) starts: names::Starts,
    /// The name of the crate that declares it.
    home: &'static str,
}

impl InstructionSet {
    #[doc(hidden)]
    pub const fn __new(
        arch: &'static Arch,
        definitions: &'static [&'static Definition],
        tries: [trie::Trie; BASES],
        mnemonics: &'static [u32],
        llvm_names: &'static [u32],
        home: &'static str,
    ) -> Self {
        let mut starts = names::Starts::of(definitions);
        starts.suffixes = starts.suffixes.with_first(arch.notation.idle_suffix);
        Self { arch, definitions, tries, mnemonics, llvm_names, starts, home }
    }

    /// Holds the instructions against each other, also those that `checked_if` spares the
    /// compiler. It is a part of `assert_round_trip`.
    ///
    /// # Panics
    /// With the message that the compiler would give.
    #[track_caller]
    #[inline]
    pub fn assert_no_overlap(&self) {
        check_definitions(self.arch, self.definitions, self.mnemonics, self.home, Checker::Test);
        for (trie, base) in self.tries.iter().zip(0..) {
            check_overlaps(self.arch, self.definitions, *trie, base, Checker::Test);
        }
    }

    /// Its architecture.
    pub const fn arch(&self) -> &'static Arch {
        self.arch
    }

    /// Its definitions, in the order listed.
    pub const fn definitions(&self) -> &'static [&'static Definition] {
        self.definitions
    }

    /// Each form of each instruction that `target` has.
    pub fn available(&self, target: &Target) -> impl Iterator<Item = Descriptor> {
        self.definitions.iter().flat_map(|definition| definition.descriptors()).filter(|it| it.is_available(target))
    }

    /// The definitions that go by `name` on some subtarget: as their name, a mnemonic or an alias. Case does not matter.
    pub fn named<'a>(&self, name: &'a str) -> impl Iterator<Item = &'static Definition> + use<'a> {
        self.maybe_named(name).filter(move |definition| {
            let is_it = |other: &str| other.eq_ignore_ascii_case(name);
            is_it(definition.name)
                || is_it(definition.mnemonic)
                || definition.spellings.iter().any(|spelling| is_it(spelling.mnemonic))
                || definition.aliases.iter().any(|alias| is_it(alias.mnemonic))
        })
    }

    /// Those that [`named`](Self::named) gives, and seldom some more.
    #[inline]
    pub(crate) fn maybe_named(&self, name: &str) -> impl Iterator<Item = &'static Definition> + use<> {
        names::probe(self.mnemonics, self.definitions, name)
    }

    /// The definitions that have `stem` among their [`llvm_names`](Definition::llvm_names).
    pub fn named_in_llvm<'a>(&self, stem: &'a str) -> impl Iterator<Item = &'static Definition> + use<'a> {
        names::probe(self.llvm_names, self.definitions, stem)
            .filter(move |definition| definition.llvm_names.contains(&stem))
    }

    /// The mnemonic of `target` that `word` is most likely a slip for.
    pub fn nearest_mnemonic(&self, word: &str, target: &Target) -> Option<&'static str> {
        let (limit, letters) = (1 + word.len() / 6, names::letters(word));
        // An edit adds or takes away two letters at most, which rules out most names at once.
        let is_near = |name: &&str| {
            !name.is_empty()
                && name.len().abs_diff(word.len()) <= limit
                && (names::letters(name) ^ letters).count_ones() as usize <= 2 * limit
        };
        let scored = self.definitions.iter().flat_map(|definition| {
            let all = definition.mnemonics(target).chain(definition.aliases.iter().map(|alias| alias.mnemonic));
            let close = all.filter(is_near).filter_map(|name| Some((names::distance(word, name, limit)?, name)));
            close
                .filter(|(distance, _)| *distance > 0 && definition.descriptors().any(|form| form.is_available(target)))
        });
        scored.min_by_key(|(distance, _)| *distance).map(|(_, name)| name)
    }

    /// The built-in rules, and then those of its definitions. A rule comes once for each use.
    pub fn rules(&self) -> impl Iterator<Item = &'static Rule> + use<> {
        let descriptors = self.definitions.iter().flat_map(|definition| definition.descriptors());
        rules::ALL.iter().copied().chain(descriptors.flat_map(Descriptor::rules))
    }
}

impl fmt::Debug for InstructionSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "InstructionSet({}, {} definitions)", self.arch.name, self.definitions.len())
    }
}
