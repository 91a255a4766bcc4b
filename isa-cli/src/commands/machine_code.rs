//! Decodes, verifies and lists one instruction at a time.

use std::fmt::Write;

use isa_core::{DecodeError, InstructionSet, Severity, rules};
use isa_report::{Diagnostic, Excerpt, Location};

use crate::report::{Batch, Quoted};
use crate::rules::TRUNCATED;
use crate::subtarget::Machine;

/// How instructions are printed, if they are.
#[derive(Clone, Copy)]
pub struct Listing {
    pub aliases: bool,
}

pub struct Decoder {
    instructions: &'static InstructionSet,
    listing: Option<Listing>,
    inner: isa_core::Decoder<'static>,
    /// What [`print`](Self::print) has written.
    pub text: String,
}

impl Decoder {
    pub fn new(machine: &Machine, listing: Option<Listing>) -> Self {
        let instructions = machine.family.instructions;
        Self {
            instructions,
            listing,
            inner: isa_core::Decoder::new(instructions, &machine.target),
            text: String::new(),
        }
    }

    /// The decoder in `kept` if that is for `machine`, and otherwise a new one there.
    pub fn reuse<'a>(kept: &'a mut Option<Self>, machine: &Machine, listing: Option<Listing>) -> &'a mut Self {
        if kept.as_ref().is_some_and(|it| *it.inner.target() != machine.target) {
            *kept = None;
        }
        kept.get_or_insert_with(|| Self::new(machine, listing))
    }

    /// Reads the instruction at the start of `bytes`, and gives its length.
    #[inline]
    pub fn decode(&mut self, bytes: &[u8]) -> Result<usize, DecodeError> {
        self.inner.decode(bytes)
    }

    /// How many bytes to step over when they do not decode.
    pub fn skip(&self, bytes: &[u8], error: &DecodeError) -> usize {
        if *error == DecodeError::Truncated { bytes.len() } else { self.instructions.skip(bytes) }
    }

    /// Reports what is wrong with the instruction that was decoded, and tells whether it is legal.
    #[inline]
    pub fn verify(&self, batch: &mut Batch, place: &Location<'_>, source: Option<&str>, bytes: &[u8]) -> bool {
        let mut legal = true;
        self.inner.for_each_violation(|violation| {
            legal &= !violation.is_error();
            let (message, notes) = (
                violation.to_string(),
                [format!("{} is `{}`", hex(bytes), self.inner.inst().display(self.inner.target()))],
            );
            let diagnostic = Diagnostic::new(
                violation.severity(),
                violation.rule().name,
                message,
                Quoted(*place, source.map(whole)),
            );
            batch.diagnostic(diagnostic.with_notes(notes));
        });
        batch.counts.verified += usize::from(legal);
        legal
    }

    /// Puts the instruction that was decoded in `text`, and tells whether it is to be listed.
    #[inline]
    pub fn print(&mut self) -> bool {
        self.text.clear();
        self.listing.is_some_and(|Listing { aliases }| {
            self.inner.inst().display(self.inner.target()).aliases(aliases).write_to(&mut self.text).is_ok()
        })
    }

    /// Where the instruction that was decoded branches to from `address`, if the listing is to show that.
    pub fn destination(&self, address: u64) -> Option<u64> {
        self.listing.filter(|listing| listing.aliases)?;
        self.inner.inst().descriptor().operands().iter().zip(self.inner.inst().values()).find_map(|(info, value)| {
            let relative = info.ty.pc_relative?;
            Some(address.wrapping_add_signed(
                value.int()?.wrapping_mul(relative.unit.into()).wrapping_add(relative.bias.into()),
            ))
        })
    }

    /// Keeps the place of bytes that have an error, in a listing for people.
    pub fn list_invalid(&self, batch: &mut Batch, place: &Location<'_>, bytes: &[u8]) {
        if self.listing.is_some() && batch.is_for_people() {
            batch.instruction(place, bytes, "<invalid>");
        }
    }
}

#[cold]
pub fn report_undecodable(
    batch: &mut Batch,
    place: &Location<'_>,
    source: Option<&str>,
    bytes: &[u8],
    error: &DecodeError,
    help: Option<&str>,
) {
    let rule = match error {
        DecodeError::Truncated => TRUNCATED,
        DecodeError::Illegal(violation) => violation.rule().name,
        _ => rules::KNOWN_OPCODE.name,
    };
    let message = format!("cannot decode {}: {error}", hex(bytes));
    batch
        .diagnostic(Diagnostic::new(Severity::Error, rule, message, Quoted(*place, source.map(whole))).with_help(help));
}

fn whole(text: &str) -> Excerpt<'_> {
    Excerpt { text, highlight: 0..text.len() }
}

fn hex(bytes: &[u8]) -> String {
    bytes.iter().take(isa_core::MAX_LENGTH).fold(String::new(), |mut text, byte| {
        let _ = write!(text, "{}{byte:02x}", if text.is_empty() { "" } else { " " });
        text
    })
}
