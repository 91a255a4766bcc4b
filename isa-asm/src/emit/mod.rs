//! The last step: raw bytes.

mod listing;
mod segment;

use std::io::{self, Write};
use std::ops::Range;
use std::sync::OnceLock;

use isa_core::buffer::{self, ErrorKind};
use isa_report::Counts;

pub use self::listing::{Line, Listed};
use self::segment::Segment;
use crate::layout::{Extent, Goal, Layout, Measures, Placed, part_count};
use crate::limits;
use crate::text::fault::{Diagnostic, Fault, Stage};
use crate::unit::{Entry, Finding, Item, Unit};

/// Where the bytes of an instruction are. One with an error has none.
#[derive(Debug, Clone, Default)]
struct Encoded {
    offset: u32,
    held: Range<u32>,
}

/// A program as raw bytes: its code sections, then its data, then its zeroed data.
///
/// Padding and included binary files take no memory until [`bytes`](Self::bytes) is called, which
/// [`write_to`](Self::write_to) avoids.
#[derive(Debug)]
pub struct Assembly<'a> {
    unit: &'a Unit,
    /// The output, in order.
    segments: Vec<Segment<'a>>,
    size: u64,
    /// The bytes of the instructions, and of the integers that waited for the layout.
    held: Vec<u8>,
    /// By instruction.
    encoded: Vec<Encoded>,
    findings: Vec<Finding>,
    counts: Counts,
    whole: OnceLock<Result<Vec<u8>, Fault>>,
}

impl<'a> Assembly<'a> {
    pub(crate) fn new(unit: &'a Unit, address: u64) -> Self {
        let (segments, size, held, encoded, counts, whole) = Default::default();
        let mut assembly = Self { unit, segments, size, held, encoded, findings: unit.findings.clone(), counts, whole };
        if let Err(failure) = assembly.build(address) {
            assembly.findings.push(*failure);
            (assembly.segments, assembly.encoded) = Default::default();
        }
        unit.sort(&mut assembly.findings);
        for finding in &assembly.findings {
            let is_error =
                unit.judge(finding.clone(), Stage::Assemble, &mut assembly.counts).is_some_and(|it| it.is_error());
            if let Some(encoded) =
                assembly.encoded.get_mut(finding.before).filter(|_| is_error && finding.is_instruction)
            {
                *encoded = Encoded::default();
            }
        }
        (assembly.counts.verified, assembly.counts.unsupported) = (assembly.listing().count(), unit.unchecked);
        assembly
    }

    fn build(&mut self, address: u64) -> Result<(), Box<Finding>> {
        let unit = self.unit;
        let measures = Measures::new(unit, Goal::Image(address));
        let layout = Layout::new(unit, &measures);
        layout.failure.clone().map_or(Ok(()), Err)?;
        self.findings.extend_from_slice(&layout.findings);
        let placed = Placed { unit, layout: &layout };
        let loaded = layout
            .extents
            .iter()
            .filter(|it| unit.sections[it.section].is_loaded && it.addresses.start != it.addresses.end);
        check_size(placed, loaded.clone(), address)?;
        let asked = loaded.clone().map(|extent| 1 << unit.sections[extent.section].alignment_log2).max().unwrap_or(1);
        if !address.is_multiple_of(asked) {
            let message = buffer::Error::from(ErrorKind::Misaligned(asked)).to_string();
            self.findings.push(Finding::between(
                0,
                unit.start(),
                Fault::error(isa_core::rules::ENCODABLE.name, message),
            ));
        }
        let code = layout.sizes.iter().map(|size| *size as usize).sum::<usize>();
        let room = self
            .held
            .try_reserve(code + 8 * unit.items.len())
            .and(self.encoded.try_reserve_exact(unit.statements.len()));
        room.and(self.segments.try_reserve(2 * unit.items.len()))
            .map_err(|it| Finding::between(0, unit.start(), Fault::out_of_memory(it)))?;
        self.encode_instructions(placed, &measures);
        for extent in layout.extents.iter().filter(|it| unit.sections[it.section].is_loaded) {
            self.section(placed, extent, address);
        }
        Ok(())
    }

    /// Measuring has encoded those that have no note.
    fn encode_instructions(&mut self, placed: Placed<'_>, measures: &Measures) {
        let (unit, layout) = (self.unit, placed.layout);
        let mut notes = layout.notes.iter().peekable();
        for part in (0..part_count(unit)).flat_map(|part| measures.part(unit, part)) {
            let mut ready = &part.bytes[..];
            for size in &part.sizes {
                let (statement, start) = (self.encoded.len(), self.held.len());
                match notes.next_if(|(note, _)| note.statement as usize == statement) {
                    None => self.held.extend_from_slice(ready.split_off(..*size as usize).unwrap_or_default()),
                    Some((_, spot)) => {
                        let report = &mut |fault| self.findings.push(unit.finding(statement, fault));
                        let is_whole = placed.instruction(statement, layout.address(*spot), report, &mut |real| {
                            self.held.extend_from_slice(real.encoded.as_bytes());
                        });
                        self.held.truncate(if is_whole { usize::MAX } else { start });
                        unit.finish_numeric(statement, &mut self.held[start..]);
                    }
                }
                self.encoded.push(Encoded { offset: 0, held: start as u32..self.held.len() as u32 });
            }
        }
    }

    fn section(&mut self, placed: Placed<'_>, extent: &Extent, base: u64) {
        let unit = self.unit;
        // An empty section at the end adds no padding.
        let padding = extent.addresses.start.wrapping_sub(base) - self.size;
        if padding > 0 && extent.addresses.start != extent.addresses.end {
            self.add(Segment::Repeat(&[0], padding), padding);
        }
        for (entry, addresses) in placed.contents(extent) {
            let size = addresses.end.wrapping_sub(addresses.start);
            let segment = match entry {
                Entry::Instruction(statement) => {
                    self.encoded[statement].offset = self.size as u32;
                    Segment::Instructions(statement..statement + 1)
                }
                Entry::Item(_, Item::Bytes(range)) => {
                    Segment::Data(&unit.data[range.start as usize..range.end as usize])
                }
                Entry::Item(index, Item::Integer(expression, width)) => {
                    let start = self.held.len();
                    match placed.integer(*expression, *width, extent.section) {
                        Ok((mut bytes, _)) => {
                            bytes.lengthen(*width, size as usize);
                            self.held.extend_from_slice(&bytes);
                        }
                        Err(fault) => {
                            self.findings.push(Finding::between(unit.items[index].0 as usize, expression.span, fault))
                        }
                    }
                    self.held.resize(start + size as usize, 0);
                    Segment::Held(start..self.held.len())
                }
                Entry::Item(index, _) => match &unit.items[index] {
                    (_, Item::Gap(gap)) => match &gap.pattern {
                        Some(pattern) => Segment::Repeat(pattern, size),
                        None => Segment::Padding(&unit.modes[gap.mode as usize].target, size),
                    },
                    (_, Item::Binary(binary)) => Segment::File(binary),
                    (before, Item::Omitted(omitted)) => {
                        self.findings.push(Finding::between(*before as usize, omitted.span, omitted.fault.clone()));
                        continue;
                    }
                    _ => continue,
                },
            };
            self.add(segment, size);
        }
    }

    fn add(&mut self, segment: Segment<'a>, size: u64) {
        self.size += size;
        match (self.segments.last_mut(), segment) {
            _ if size == 0 => {}
            (Some(Segment::Instructions(last)), Segment::Instructions(next)) if last.end == next.start => {
                last.end = next.end
            }
            (Some(Segment::Held(last)), Segment::Held(next)) if last.end == next.start => last.end = next.end,
            (_, segment) => self.segments.push(segment),
        }
    }

    /// How many bytes there are, unless there is an error.
    #[must_use]
    pub fn size(&self) -> Option<u64> {
        (self.counts.errors == 0).then_some(self.size)
    }

    /// The bytes, unless there is an error. It is one if they cannot all be had in memory.
    #[must_use]
    pub fn bytes(&self) -> Option<&[u8]> {
        let gather = |size: u64| {
            let mut bytes = Vec::new();
            bytes.try_reserve_exact(size as usize).map_err(Fault::out_of_memory)?;
            self.write_to(&mut bytes)
                .map(|()| bytes)
                .map_err(|error| Fault::error(crate::rules::INCLUDE, error.to_string()))
        };
        let size = self.size()?;
        self.whole.get_or_init(|| gather(size)).as_deref().ok()
    }

    /// Writes the bytes, a little at a time.
    ///
    /// # Errors
    /// If the program has an error, and then nothing is written; those of `out`; and those of reading a file that
    /// `.incbin` names.
    pub fn write_to(&self, out: &mut dyn Write) -> io::Result<()> {
        self.size().ok_or_else(|| io::Error::new(io::ErrorKind::InvalidData, "the program has errors"))?;
        self.segments.iter().try_for_each(|segment| self.chunks(segment, &mut |chunk| out.write_all(chunk)))
    }

    /// Every error and warning, in the order of the file.
    pub fn diagnostics(&self) -> impl Iterator<Item = Diagnostic> {
        let late = self.whole.get().and_then(|whole| whole.as_ref().err());
        let late = late.map(|fault| Finding::between(0, self.unit.start(), fault.clone()));
        let all = self.findings.iter().cloned().chain(late);
        all.filter_map(|finding| self.unit.judge(finding, Stage::Assemble, &mut Counts::default()))
    }

    /// How many instructions were encoded, and how many findings were reported or allowed.
    #[must_use]
    pub fn counts(&self) -> Counts {
        self.counts
    }
}

/// Refuses an image that is past the limit, at the statement that takes it there.
fn check_size<'e>(
    placed: Placed<'_>,
    mut extents: impl Iterator<Item = &'e Extent>,
    base: u64,
) -> Result<(), Box<Finding>> {
    let is_past = |end: u64| end.wrapping_sub(base) > limits::FILE_BYTES as u64;
    let Some(extent) = extents.find(|extent| is_past(extent.addresses.end)) else { return Ok(()) };
    let span = match placed.contents(extent).find(|(_, addresses)| is_past(addresses.end)) {
        Some((Entry::Instruction(statement), _)) => placed.unit.statements[statement].span,
        Some((Entry::Item(_, Item::Gap(gap)), _)) => gap.span,
        _ => placed.unit.start(),
    };
    Err(Box::new(Finding::between(
        0,
        span,
        Fault::limit(format!("the output would be past the limit of {} bytes", limits::FILE_BYTES)),
    )))
}
