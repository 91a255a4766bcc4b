//! `verify` and `decode` on machine code.

pub mod binary;
pub mod hex;
mod listing;
mod order;
mod runs;

use isa_core::{DecodeError, rules};
use isa_elf::{Diagnostic, Walker};
pub use listing::Listing;

use crate::subtarget::Setup;

/// The walker in `kept` if that is for `setup`, and otherwise a new one there.
fn reuse<'a>(kept: &'a mut Option<Walker<'static>>, setup: &Setup) -> &'a mut Walker<'static> {
    kept.take_if(|walker| *walker.target() != setup.target);
    kept.get_or_insert_with(|| Walker::new(setup.family.instructions, &setup.target))
}

/// Says which flag would add an instruction that the subtarget lacks.
#[cold]
fn with_hint<'a>(found: Diagnostic<'a>, setup: &Setup) -> Diagnostic<'a> {
    if found.rule != rules::SUBTARGET_PREDICATE.name || !setup.family.has_extensions {
        return found;
    }
    let (instructions, target) = (setup.family.instructions, &setup.target);
    let Err(DecodeError::Illegal(violation)) = instructions.decode(found.code, target) else { return found };
    let table = target.feature_table();
    let mut named = violation.descriptor().predicates().into_iter().flat_map(|predicate| predicate.features(table));
    let cure = named.find(|feature| {
        let more = target.with(*feature);
        let keeps_the_rest = target.feature_names().all(|name| more.feature_names().any(|other| other == name));
        keeps_the_rest && more.consistent().is_ok_and(|more| instructions.decode(found.code, &more).is_ok())
    });
    let flag = cure.map_or_else(|| "it with --mattr".to_owned(), |feature| format!("--mattr +{}", table.name(feature)));
    found.with_help(Some(format!("if this code runs only where that is present, add {flag}")))
}
