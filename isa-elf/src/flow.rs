//! The checks across instructions, on machine code.

use isa_core::flow::{self, At, Builder, Graph, Report, To, Written};
use isa_core::{Control, Decoder, Inst, InstructionSet, Target};
use isa_report::flow::Positions;
use isa_report::{Counts, Levels};

use crate::{Destination, Diagnostic, Mode, Object, Place, Run, padding};

/// The graph of an image or of raw code, which can point a finding back at that.
#[derive(Debug)]
pub struct Flow<'a> {
    graph: Graph,
    /// By origin, each with whether it is data.
    runs: Vec<(Run<'a>, bool)>,
    /// What is wrong with the descriptors and the metadata of kernels.
    described: Vec<Diagnostic<'a>>,
}

impl<'a> Flow<'a> {
    /// The graph of an image, whose code in each mode is for the subtarget that `target` gives.
    #[must_use]
    pub fn new(object: &Object<'a>, instructions: &InstructionSet, target: &dyn Fn(Mode<'a>) -> Target) -> Self {
        let (code, data) = (object.runs.iter().map(|run| (*run, false)), object.data.iter().map(|run| (*run, true)));
        let mut runs: Vec<_> = code.chain(data).collect();
        runs.sort_by_key(|(run, _)| (object.space(run.section_index), run.address));
        let mut builder = Builder::new(instructions);
        builder.attach(flow::ElfFlags(object.flags));
        if object.is_compiled {
            builder.compiled();
        }
        object.named.iter().for_each(|&(section, address)| builder.names(To::Address(section as u32, address)));
        #[cfg(feature = "amdgpu")]
        let described = crate::kernels::attach(object, target, &mut builder);
        #[cfg(not(feature = "amdgpu"))]
        let described = Vec::new();
        Self { described, ..Self::build(builder, runs, Some(object), instructions, target) }
    }

    /// The graph of nothing but instructions, from address 0.
    #[must_use]
    pub fn raw(bytes: &'a [u8], instructions: &InstructionSet, target: &Target) -> Self {
        Self::build(Builder::new(instructions), vec![(Run::raw(bytes), false)], None, instructions, &|_| *target)
    }

    fn build(
        mut builder: Builder<'_>,
        runs: Vec<(Run<'a>, bool)>,
        object: Option<&Object<'a>>,
        instructions: &InstructionSet,
        target: &dyn Fn(Mode<'a>) -> Target,
    ) -> Self {
        let space = |run: &Run<'_>| object.map_or(0, |object| object.space(run.section_index));
        let (mut last, mut decoder) = (None::<&Run<'_>>, None::<Decoder<'_>>);
        builder.reserve(runs.iter().map(|(run, _)| run.bytes.len()).sum::<usize>() / 3);
        for (origin, (run, is_data)) in (0..).zip(&runs) {
            match last.replace(run) {
                Some(last) if space(last) == space(run) && last.end() > run.address => continue,
                Some(last) if space(last) == space(run) && last.end() < run.address => builder.cut(),
                Some(last) if space(last) != space(run) => builder.section(space(run)),
                Some(last) if last.symbol != run.symbol && last.symbol.is_some_and(|it| it.is_function) => {
                    builder.end_function();
                }
                Some(_) => {}
                None => builder.section(space(run)),
            }
            let symbol = run.symbol.filter(|it| it.address == run.address && (it.is_function || it.is_exported));
            symbol.iter().for_each(|it| builder.symbol(it.name, it.is_function, it.is_exported));
            let target = target(run.mode);
            if *is_data {
                let how =
                    if symbol.is_some_and(|it| it.is_function) { Written::AsEnteredData } else { Written::AsData };
                builder.decode(run.bytes, run.address, &target, how, &|_| origin);
            } else if run.padding == padding::Padding::Alignment {
                builder.align();
            } else {
                decoder.take_if(|decoder| *decoder.target() != target);
                let decoder = decoder.get_or_insert_with(|| Decoder::new(instructions, &target));
                add_code(&mut builder, (run, origin), object, decoder, instructions);
            }
        }
        Self { graph: builder.finish(), runs, described: Vec::new() }
    }

    /// What the checks run on.
    #[must_use]
    pub const fn graph(&self) -> &Graph {
        &self.graph
    }

    /// Counts what checks have found in the graph. What `levels` do not allow goes to `report`. `counts` must have the
    /// single instructions already, since one with an error here is no longer verified.
    pub fn report(
        &self,
        reports: Vec<Report>,
        levels: &Levels,
        counts: &mut Counts,
        report: &mut dyn FnMut(Diagnostic<'a>),
    ) {
        let ((findings, left_out), mut blamed) = (self.graph.gather(reports), None);
        counts.left_out += left_out;
        counts.verified += self.graph.verified_data(&findings);
        self.described.iter().filter_map(|found| levels.apply(found.clone(), counts)).for_each(&mut *report);
        for (at, found) in findings.iter().map(|it| it.at).zip(isa_report::flow::diagnose(&self.graph, &findings, self))
        {
            let Some(found) = levels.apply(found, counts) else { continue };
            let was_verified = !self.run(at).1 && self.graph.node(at).is_some_and(|node| node.inst.verify().is_ok());
            if found.is_error() && was_verified && blamed.replace(at) != Some(at) {
                counts.verified = counts.verified.saturating_sub(1);
            }
            report(found);
        }
    }

    fn run(&self, at: At) -> &(Run<'a>, bool) {
        &self.runs[self.graph.origin(at) as usize]
    }
}

fn add_code<'a>(
    builder: &mut Builder<'_>,
    (run, origin): (&Run<'a>, u32),
    object: Option<&Object<'a>>,
    decoder: &mut Decoder<'_>,
    instructions: &InstructionSet,
) {
    let (mut offset, mut has_decoded) = (0, false);
    while offset < run.bytes.len() {
        let (code, address) = (&run.bytes[offset..], run.address + offset as u64);
        let zeros = padding::before_decoding(run, offset);
        // After the first of the run, the builder remembers instructions of this subtarget.
        if let Some(bytes) = code.get(..instructions.skip(code)).filter(|_| has_decoded && zeros.is_none())
            && builder.push_repeat(bytes, address, origin)
        {
            object.into_iter().for_each(|object| name(builder, object, run, address, bytes.len()));
            offset += bytes.len();
            continue;
        }
        offset += match zeros.map_or_else(|| decoder.decode(code).map_err(|_| None), |len| Err(Some(len))) {
            Ok(len) => {
                builder.push_decoded(&decoder.inst().context(decoder.target()), &code[..len], address, origin);
                has_decoded = true;
                match (object, builder.last_control()) {
                    (Some(object), Some(Control::Next)) => name(builder, object, run, address, len),
                    (Some(object), _) => lead(builder, object, run, address, decoder.inst()),
                    (None, _) => {}
                }
                len
            }
            Err(Some(zeros)) => {
                builder.cut();
                zeros
            }
            Err(None) => padding::undecodable(run, offset).unwrap_or_else(|| {
                builder.push_unknown(address, origin);
                instructions.skip(code)
            }),
        };
    }
}

/// Tells the builder of an address that a relocation puts in the last instruction.
#[inline]
fn name<'a>(builder: &mut Builder<'_>, object: &Object<'a>, run: &Run<'a>, address: u64, len: usize) {
    if !object.relocations.is_empty()
        && let Some(relocation) = object.relocation(run, address, len)
        && let Some((section, offset)) = relocation.definition.filter(|_| relocation.takes_address())
    {
        builder.names(To::Address(section as u32, offset.wrapping_add_signed(relocation.addend)));
    }
}

/// Tells the builder where the last instruction goes, where its own operands do not.
#[inline]
fn lead<'a>(builder: &mut Builder<'_>, object: &Object<'a>, run: &Run<'a>, address: u64, inst: &Inst) {
    if !object.relocations.is_empty() || builder.last_control() != Some(Control::Branch) {
        match object.destination(run, address, inst) {
            Some(Destination::Inside { section_index, address, symbol }) => {
                builder.goes_to(To::Address(object.space(section_index), address));
                symbol.iter().filter(|it| it.address == address).for_each(|it| builder.goes_by(it.name));
            }
            Some(Destination::Outside { name, .. }) => {
                builder.goes_to(To::Outside);
                builder.goes_by(name);
            }
            None => {}
        }
    }
}

impl<'a> Positions for Flow<'a> {
    type Place = Place<'a>;

    fn diagnose(&self, finding: &flow::Finding, at: At) -> Diagnostic<'a> {
        let (run, address) = (&self.run(at).0, self.graph.address(at).unwrap_or_default());
        let place = Place { location: run.location(address), code: &run.bytes[(address - run.address) as usize..] };
        let cause = finding.cause.as_ref().map(|cause| (cause.at, "the cause"));
        let texts = [(at, "this")].into_iter().chain(cause);
        let notes = texts.filter_map(|(at, what)| Some(format!("{what} is `{}`", self.graph.node(at)?.inst.display())));
        Diagnostic::new(finding.severity, finding.rule.name, &finding.message, place).with_notes(notes)
    }

    fn name(&self, at: At) -> String {
        format!("{:#x}", self.graph.address(at).unwrap_or_default())
    }
}
