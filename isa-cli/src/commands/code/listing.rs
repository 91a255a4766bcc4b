//! What `decode` prints of an instruction.

use std::borrow::Cow;
use std::fmt::Write;

use isa_elf::{Content, Destination, Object, Run, Step, Walker};
use isa_report::Location;

use crate::report::{Batch, printable};

/// How instructions are printed.
#[derive(Clone, Copy)]
pub struct Listing {
    pub aliases: bool,
}

/// A run, and the image that it is part of unless it is raw.
pub type Surroundings<'r, 'a> = (&'r Run<'a>, Option<&'r Object<'a>>);

impl Listing {
    /// Lists a step. `text` is room to work in.
    #[inline]
    pub fn add(
        self,
        batch: &mut Batch,
        place: &Location<'_>,
        (walker, step): (&Walker<'_>, &Step<'_>),
        around: Option<Surroundings<'_, '_>>,
        text: &mut String,
    ) {
        match step.content {
            Content::Legal => {}
            // This keeps their place among the addresses.
            Content::Illegal | Content::Undecodable if around.is_some() && batch.is_for_people() => {
                return batch.instruction(place, step.bytes, "<invalid>");
            }
            _ => return,
        }
        text.clear();
        let _ = walker.inst().display(walker.target()).aliases(self.aliases).write_to(&mut *text);
        let (destination, relocation) = match around {
            Some((run, Some(object))) => (
                object.destination(run, step.address, walker.inst()),
                object.relocation(run, step.address, step.bytes.len()),
            ),
            Some((run, None)) => (Destination::as_encoded(run, step.address, walker.inst()), None),
            None => (None, None),
        };
        if !batch.is_for_people() {
            let target = destination.and_then(|it| it.name()).or_else(|| relocation.map(ToString::to_string));
            return batch.instruction_with_target(place, step.bytes, text, target.as_deref());
        }
        let end = text.len();
        let _ = match (destination, relocation) {
            (Some(destination), _) if self.aliases || relocation.is_some() => {
                text.write_str("  // ").and_then(|()| destination.write_to(&mut *text))
            }
            (_, Some(relocation)) => write!(text, "  // {relocation}"),
            _ => return batch.instruction(place, step.bytes, text),
        };
        if let Cow::Owned(escaped) = printable(&text[end..]) {
            text.replace_range(end.., &escaped);
        }
        batch.instruction(place, step.bytes, text);
    }
}

/// Names the section and the symbol that start with `run`.
pub fn heading(batch: &mut Batch, run: &Run<'_>, before: Option<&Run<'_>>) {
    if run.section_index != before.map_or(0, |before| before.section_index) {
        batch.line("");
        batch.line(&format!("section {}", run.section));
    }
    if let Some(symbol) = run.symbol.filter(|symbol| symbol.address == run.address) {
        batch.line("");
        batch.line(&format!("{symbol}:"));
    }
}
