//! Decodes and verifies one instruction after another.

use isa_core::{DecodeError, Decoder, Inst, InstructionSet, Rule, Severity, Target, Violation, rules};
use isa_report::{Counts, Levels, Location};

use crate::{Run, padding, unused};

static TRUNCATED: Rule = Rule::new("truncated-instruction", "The code does not end within an instruction.").example(
    "rv64i",
    "13 05 10",
    "13 05 10 00",
);

static UNUSED_FIELD: Rule = Rule::new(
    "unused-field",
    "A field that the instruction has no operand for is zero. Otherwise its text does not give the same bytes back, and \
     a later processor may give them a meaning.",
)
.warning()
.example("gfx900", "0xd1160001 0x00060702", "0xd1160001 0x00020702");

/// The rules that only machine code can break. It also answers to [`isa_core::rules`], the rules of its instructions,
/// and [`isa_report::RULES`].
pub static RULES: &[&Rule] = &[&TRUNCATED, &UNUSED_FIELD];

/// An error or a warning in machine code. The fields of its [`Place`] can be read as its own.
pub type Diagnostic<'a> = isa_report::Diagnostic<Place<'a>>;

/// A place in machine code.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Place<'a> {
    /// The section, address and symbol. [`verify`](crate::verify) adds the file.
    pub location: Location<'a>,
    /// The code from there to the end of its run.
    pub code: &'a [u8],
}

impl isa_report::Place for Place<'_> {
    type Rule = &'static str;

    fn location(&self) -> Location<'_> {
        self.location
    }
}

/// What some bytes are.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Content {
    /// An instruction with no error, which is in [`Walker::inst`].
    Legal,
    /// An instruction with an error, which is there too.
    Illegal,
    /// No instruction of the subtarget.
    Undecodable,
    /// What an assembler or a linker put between instructions. It is neither checked nor counted.
    Padding,
}

/// An instruction, or the bytes that were stepped over in place of one.
#[derive(Debug, Clone, Copy)]
#[non_exhaustive]
pub struct Step<'a> {
    /// Where it starts.
    pub address: u64,
    /// Its bytes, of which there is at least one.
    pub bytes: &'a [u8],
    /// What they are.
    pub content: Content,
}

/// Goes through the code of one subtarget. It learns as it goes, so keep it from one run to the next.
#[derive(Debug, Clone)]
pub struct Walker<'s> {
    instructions: &'s InstructionSet,
    decoder: Decoder<'s>,
}

impl<'s> Walker<'s> {
    /// A walker for the instructions that `target` has in a set.
    #[must_use]
    pub fn new(instructions: &'s InstructionSet, target: &Target) -> Self {
        Self { instructions, decoder: Decoder::new(instructions, target) }
    }

    /// The subtarget.
    #[must_use]
    pub const fn target(&self) -> &Target {
        self.decoder.target()
    }

    /// The instruction of the last step, if that had one.
    #[must_use]
    #[inline]
    pub const fn inst(&self) -> &Inst {
        self.decoder.inst()
    }

    /// Decodes, verifies and counts what is at `offset` in `run`, or gives nothing at the end. What `levels` do not
    /// allow goes to `report`. An instruction that decodes has an encoding, so any rule that it breaks can be allowed.
    #[inline]
    pub fn step<'a>(
        &mut self,
        run: &Run<'a>,
        offset: usize,
        levels: &Levels,
        counts: &mut Counts,
        report: &mut dyn FnMut(Diagnostic<'a>),
    ) -> Option<Step<'a>> {
        let (code, address) = (run.bytes.get(offset..).filter(|code| !code.is_empty())?, run.address + offset as u64);
        let step = |len, content| Some(Step { address, bytes: &code[..len], content });
        if let Some(len) = padding::before_decoding(run, offset) {
            return step(len, Content::Padding);
        }
        let (place, errors) = (|| Place { location: run.location(address), code }, counts.errors);
        let mut report = |found| levels.apply(found, counts).into_iter().for_each(&mut *report);
        let decoded = self.decoder.decode(code).or_else(|error| {
            let (len, field) = self.decode_leniently(code, &error).ok_or(error)?;
            report(self.unused_field(field, place(), len));
            Ok(len)
        });
        match decoded {
            Ok(len) => {
                self.decoder.for_each_violation(|violation| report(self.violation(&violation, place(), len)));
                let is_legal = counts.errors == errors;
                counts.verified += usize::from(is_legal);
                step(len, if is_legal { Content::Legal } else { Content::Illegal })
            }
            Err(error) => {
                if let Some(len) = padding::undecodable(run, offset) {
                    return step(len, Content::Padding);
                }
                let len = self.skip(code, &error);
                report(undecodable(&error, place(), len));
                step(len, Content::Undecodable)
            }
        }
    }

    /// Decodes `code` if only an unused field is in the way, and gives its length and that field's name.
    #[cold]
    fn decode_leniently(&mut self, code: &[u8], error: &DecodeError) -> Option<(usize, &'static str)> {
        let DecodeError::Illegal(violation) = error else { return None };
        let target = *self.target();
        violation.descriptor().definition().descriptors().filter(|form| form.is_available(&target)).find_map(|form| {
            let (cleared, field) = unused::clear(code, form, &target)?;
            let len = self.decoder.decode(&cleared).ok()?;
            (self.inst().descriptor() == form).then_some((len, field))
        })
    }

    /// How many bytes to step over when they do not decode. The rest of a known layout is no instruction of its own.
    #[cold]
    fn skip(&self, code: &[u8], error: &DecodeError) -> usize {
        let layout = match error {
            DecodeError::Truncated => return code.len(),
            DecodeError::Illegal(violation) if !violation.is_unavailable() => {
                violation.descriptor().encoding(self.target())
            }
            _ => None,
        };
        layout.map_or_else(|| self.instructions.skip(code), |layout| usize::from(layout.len).clamp(1, code.len()))
    }

    #[cold]
    fn violation<'a>(&self, violation: &Violation, place: Place<'a>, len: usize) -> Diagnostic<'a> {
        Diagnostic::new(violation.severity(), violation.rule().name, violation.to_string(), place)
            .with_notes([self.note(&place.code[..len])])
            .allowable_if(true)
    }

    #[cold]
    fn unused_field<'a>(&self, field: &str, place: Place<'a>, len: usize) -> Diagnostic<'a> {
        let message = format!("{}: the field `{field}` is unused, but is not zero", self.inst().descriptor());
        let mut found = Diagnostic::new(UNUSED_FIELD.severity, UNUSED_FIELD.name, message, place);
        if self.target().is_strict() {
            found.severity = Severity::Error;
        }
        found.with_notes([self.note(&place.code[..len])])
    }

    fn note(&self, bytes: &[u8]) -> String {
        format!("{} is `{}`", hex(bytes), self.inst().display(self.target()))
    }
}

#[cold]
fn undecodable<'a>(error: &DecodeError, place: Place<'a>, len: usize) -> Diagnostic<'a> {
    let rule = match error {
        DecodeError::Truncated => &TRUNCATED,
        DecodeError::Illegal(violation) => violation.rule(),
        _ => &rules::KNOWN_OPCODE,
    };
    Diagnostic::new(Severity::Error, rule.name, format!("cannot decode {}: {error}", hex(&place.code[..len])), place)
}

fn hex(bytes: &[u8]) -> String {
    bytes.iter().take(isa_core::MAX_LENGTH).map(|byte| format!("{byte:02x}")).collect::<Vec<_>>().join(" ")
}
