//! What the analyses need to know of each instruction, worked out once from its properties and operands.

mod access;
mod calls;
mod generation;
pub(crate) mod kind;
mod room;
mod wait;

use alloc::collections::BTreeMap;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::cell::OnceCell;
use core::ops::Range;

use base::operand::Data;
use base::property as is;
use isa_core::flow::{At, Graph};
use isa_core::{Context, Control, Descriptor, Flags, Half, Target};

pub(crate) use self::access::{Access, FIRST_SGPR, Span, file, role};
pub(crate) use self::calls::Helpers;
pub(crate) use self::generation::Generation;
use self::kind::{Kind, when};
pub(crate) use self::wait::{Alus, Counter, Counts, NO_WAIT};

#[derive(Clone, Debug)]
pub(crate) struct Facts {
    pub descriptor: Descriptor,
    pub kind: Kind,
    pub generation: Generation,
    accesses: Range<u32>,
    /// The files that it reads, and that it writes.
    pub files: [u8; 2],
    /// How many wait states it is.
    pub states: u8,
    /// How many of those an MFMA keeps the matrix core busy for.
    pub passes: u8,
    pub counts: Counts,
    pub alus: Alus,
}

impl Facts {
    #[inline]
    pub fn is(&self, kinds: Kind) -> bool {
        self.kind & kinds != 0
    }
}

/// The facts of a graph's instructions.
pub(crate) struct Table<'a> {
    pub graph: &'a Graph,
    pub facts: Vec<Facts>,
    accesses: Vec<Access>,
    /// The positions that lie within a number of bytes that the code adds to the program counter.
    counted: OnceCell<Vec<Range<At>>>,
}

impl<'a> Table<'a> {
    pub fn new(graph: &'a Graph) -> Self {
        let mut accesses = Vec::with_capacity(4 * graph.distinct().len());
        // Few sets of properties are in use, and most graphs have one subtarget.
        let mut stated = BTreeMap::new();
        let mut last = None::<(&Target, Generation)>;
        let facts = graph.distinct().map(|inst| {
            let (properties, target) = (inst.descriptor().properties(), inst.target());
            let kind = *stated.entry(properties).or_insert_with(|| kind::stated(properties));
            last = last.filter(|(known, _)| core::ptr::eq(*known, target));
            facts(&inst, kind, last.get_or_insert_with(|| (target, Generation::of(target))).1, &mut accesses)
        });
        let facts = facts.collect();
        Self { graph, facts, accesses, counted: OnceCell::new() }
    }

    #[inline]
    pub fn accesses(&self, facts: &Facts) -> &[Access] {
        &self.accesses[facts.accesses.start as usize..facts.accesses.end as usize]
    }

    pub fn at(&self, at: At) -> Option<&Facts> {
        self.graph.node(at).map(|node| &self.facts[node.id])
    }
}

pub(crate) fn clause_length(inst: &Context<'_>) -> u32 {
    (inst.get("simm16").int_or(0) as u32 & 63) + 1
}

/// A register as assembly writes it.
pub(crate) fn register_name(access: &Access, inst: &Context<'_>) -> String {
    let implicit = inst.descriptor().implicit().map(|implicit| Some(implicit.reg));
    let reg = inst.values().iter().map(|value| value.reg()).chain(implicit).nth(access.place.into()).flatten();
    reg.map_or_else(|| "this hardware register".into(), |reg| reg.display(inst.target().arch()).to_string())
}

#[inline]
fn facts(inst: &Context<'_>, stated: Kind, generation: Generation, all: &mut Vec<Access>) -> Facts {
    let (descriptor, first) = (inst.descriptor(), all.len());
    add_accesses(inst, stated, all);
    let accesses = &all[first..];
    let files = [role::READ, role::WRITTEN]
        .map(|role| accesses.iter().filter(|it| it.role & role != 0).fold(0, |files, it| files | it.file));
    let mut facts = Facts {
        descriptor,
        kind: kind::refine(stated, inst, generation, accesses),
        generation,
        accesses: first as u32..all.len() as u32,
        files,
        // What MIR keeps for the compiler's own use takes no time.
        states: u8::from(!descriptor.is_pseudo() || stated & kind::SALU == 0 || inst.control() != Control::Next),
        passes: 0,
        counts: [NO_WAIT; 7],
        alus: Alus::NONE,
    };
    if facts.is(kind::MFMA) {
        facts.passes = passes(inst, &facts, accesses);
    } else if facts.is(kind::NOP) && facts.is(kind::SALU) {
        facts.states = (inst.get("simm16").int_or(0) as u8 & (generation.longest_no_op() - 1)) + 1;
    } else if facts.is(kind::CONTROL | kind::LDS_LOAD) || generation >= Generation::Gfx1100 && files[0] & file::M0 != 0
    {
        (facts.counts, facts.alus) = (wait::counts(inst, generation), Alus::of(inst));
        let is_zero = |counter: Counter| facts.counts[counter as usize] == 0;
        facts.kind |= when(facts.is(kind::CONTROL) && facts.counts != [NO_WAIT; 7], kind::WAIT)
            | when([Counter::Loads, Counter::Exports, Counter::Local].into_iter().all(is_zero), kind::WAIT_ALL)
            | when(is_zero(Counter::Scalars.on(generation)), kind::WAIT_SCALARS)
            | when(is_zero(Counter::Stores), kind::WAIT_STORES)
            | when(facts.alus.sa_sdst == 0, kind::SA_SDST);
    }
    facts
}

fn passes(inst: &Context<'_>, facts: &Facts, accesses: &[Access]) -> u8 {
    let results = accesses.first().map_or(0, Access::width);
    let is_8_bit = |format| inst.get(format).int_or(0) < 2;
    let passes = match (results, inst.is(is::SEVERAL_BLOCKS)) {
        (2, _) => return 4,
        (8, _) => return if facts.generation == Generation::Gfx950 { 16 } else { 8 },
        (4, true) => return 2,
        (16, true) => return 8,
        (32, _) => return 16,
        (4, _) => 8,
        _ => 16,
    };
    let is_halved = facts.generation >= Generation::Gfx942 && facts.is(kind::XDL);
    if is_halved && !(inst.is(is::FORMATS) && (is_8_bit("cbsz") || is_8_bit("blgp"))) { passes / 2 } else { passes }
}

#[inline]
fn add_accesses(inst: &Context<'_>, kind: Kind, all: &mut Vec<Access>) {
    let (descriptor, first) = (inst.descriptor(), all.len());
    let is_load = kind & (kind::VMEM | kind::LDS) != 0 && !descriptor.flags().contains(Flags::STORE);
    for (place, (info, value)) in descriptor.operands().iter().zip(inst.values()).enumerate() {
        let Some(reg) = value.reg() else { continue };
        let role = match (info.def, info.tied, info.name) {
            // `m0` decides which register this really is.
            (true, ..) if inst.is(is::WRITES_INDEXED) => continue,
            (false, _, "src0") if inst.is(is::READS_INDEXED) => continue,
            (true, ..) => role::WRITTEN | role::RESULT,
            // A load merges into its result when it comes back.
            (_, Some(_), _) if is_load => continue,
            (_, Some(_), _) if kind & kind::VMEM != 0 => role::READ | role::SOURCE | role::DATA,
            (_, Some(_), _) if kind & kind::PERMLANE == 0 => role::READ | role::ADDEND,
            (.., "vdata") => role::READ | role::SOURCE | role::DATA,
            (.., "src1") if kind & (kind::READLANE | kind::WRITELANE) != 0 => role::READ | role::SOURCE | role::LANE,
            (.., "src2") if kind & (kind::MFMA | kind::WMMA | kind::DOT) != 0 && inst.get("addend").is_absent() => {
                role::READ | role::ADDEND
            }
            (.., "src2") if reg.width() == 2 && all.get(first).is_some_and(|result| result.width() == 1) => {
                role::READ | role::SOURCE | role::MASK
            }
            _ if Data::of(info.ty).is_some_and(Data::is_16_bit) && reads_low_halves(inst) => {
                role::READ | role::SOURCE | role::NARROW
            }
            _ => role::READ | role::SOURCE,
        };
        all.extend(Access::new(reg, place, role));
    }
    let half = [(is::LOW_HALF, Half::Low), (is::HIGH_HALF, Half::High)].into_iter().find(|(it, _)| inst.is(*it));
    if let Some(((_, half), result)) = half.zip(all.get_mut(first)).filter(|(_, it)| it.span.end - it.span.start == 2) {
        result.span = result.span.half(half);
    }
    for (place, implicit) in (inst.values().len()..).zip(descriptor.implicit()) {
        let role = if implicit.def { role::WRITTEN } else { role::READ | role::MASK };
        all.extend(Access::new(implicit.reg, place, role).filter(|_| implicit.when.holds(inst.target())));
    }
    for (property, name, role) in
        [(is::GETS_HARDWARE, "simm16", role::READ), (is::SETS_HARDWARE, "hwreg", role::WRITTEN)]
    {
        if inst.is(property) {
            let span = Span::hardware(inst.get(name).int_or(0) as u32 & 63);
            all.push(Access { place: u8::MAX, span, file: file::HARDWARE, role });
        }
    }
}

fn reads_low_halves(inst: &Context<'_>) -> bool {
    !inst.get("op_sel").is_set() && inst.get("src0_sel").is_absent() && inst.is(is::VECTOR)
}
