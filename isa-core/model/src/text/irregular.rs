//! Finding the instructions whose text does not start with just a mnemonic. They are tried after all others.

use super::select::Candidate;
use crate::descriptor::{Layout, MAX_SUFFIX, Piece};
use crate::key::same_word;
use crate::{Descriptor, InstructionSet, Target};

impl InstructionSet {
    /// Offers `accept` each such way, on any subtarget, to read a line whose first word is `word`, until it takes one:
    /// those with an operand in that word, the longest mnemonic first, and then those with no mnemonic in front.
    #[inline(never)]
    pub(super) fn any_irregular(&self, word: &str, target: &Target, accept: &mut dyn FnMut(Candidate) -> bool) -> bool {
        let lengths = (1..=word.len()).rev().take(MAX_SUFFIX).chain([0]);
        lengths.filter_map(|len| word.split_at_checked(len)).any(|(stem, unread)| {
            let suits = |pieces: &[Piece], is_named: &dyn Fn() -> bool| match Layout::of(pieces) {
                Layout::Plain => false,
                Layout::Joined(_) => is_named(),
                Layout::Free => stem.is_empty(),
            };
            self.maybe_named(stem).any(|definition| {
                (0..definition.forms.len()).map(|at| Descriptor::new(definition, at)).any(|descriptor| {
                    let (plain, form) =
                        (Candidate { unread: unread.len(), ..Candidate::new(descriptor) }, descriptor.form());
                    suits(form.syntax, &|| definition.mnemonics(target).any(|name| same_word(name, stem)))
                        && accept(plain)
                        || definition.aliases.iter().any(|alias| {
                            suits(alias.syntax, &|| same_word(alias.mnemonic, stem))
                                && alias.stranger(form).is_none()
                                && accept(Candidate { alias: Some(alias), ..plain })
                        })
                })
            })
        })
    }
}
