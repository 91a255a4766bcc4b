//! The test of a set for what neither the compiler nor the verifier can decide: its own printers and parsers.

use alloc::collections::BTreeSet;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use alloc::{format, vec};

use super::{Instance, Random, follow, legal, of, subtargets, symbols};
use crate::text::Symbols;
use crate::{Accepts, Descriptor, Inst, InstructionSet, Mark, Symbol, SymbolKind, Target, Value};

/// About how many seeded instances a set gets in all, and the most that one form gets on one subtarget.
const SEEDED: usize = 100_000;
const MOST_SEEDS: usize = 100;
/// How many instructions a failure names.
const MOST_SHOWN: usize = 20;

/// The name of the one symbol that the instances have.
const NAME: &str = "some_symbol";

/// Takes every name for an outside symbol, as an assembler does.
struct Outside;

impl Symbols for Outside {
    #[inline]
    fn resolve(&mut self, name: &str) -> Option<Value> {
        Some(Symbol::new(SymbolKind::External, u32::from(name != NAME)).into())
    }
}

impl InstructionSet {
    /// Tests that each instruction comes back from its bytes and from its text, as itself or as what its definition
    /// declares to be the same. It tries both ends of every range and seeded instances, on each subtarget that makes a
    /// difference to the instruction. The result is always the same.
    ///
    /// Put `#[test] fn round_trip() { SET.assert_round_trip() }` beside a set.
    ///
    /// # Panics
    /// If one does not, or has no legal instance. The message has the instruction, its operands and the subtarget.
    #[track_caller]
    #[inline]
    pub fn assert_round_trip(&self) {
        let mut random = Random(0);
        self.round_trip(|descriptor| subtargets::relevant(descriptor, &mut random), true);
    }

    /// As [`assert_round_trip`](Self::assert_round_trip), on these subtargets, for an architecture in which only some
    /// combinations of features make sense.
    ///
    /// # Panics
    /// If an instruction does not come back.
    #[track_caller]
    #[inline]
    pub fn assert_round_trip_on(&self, targets: &[Target]) {
        self.round_trip(|descriptor| targets.iter().filter(|it| descriptor.is_available(it)).copied().collect(), false);
    }

    #[track_caller]
    fn round_trip(&self, mut targets: impl FnMut(Descriptor) -> Vec<Target>, is_everywhere: bool) {
        self.assert_no_overlap();
        let descriptors = self.definitions().iter().flat_map(|definition| definition.descriptors());
        let plan: Vec<_> = descriptors.map(|descriptor| (descriptor, targets(descriptor))).collect();
        let seeds = (SEEDED / plan.iter().map(|(_, targets)| targets.len()).sum::<usize>().max(1)).clamp(1, MOST_SEEDS);
        let (mut faults, mut bounded, mut random) = (Vec::new(), BTreeSet::new(), Random(0));
        for forms in plan.chunk_by(|a, b| a.0.definition() == b.0.definition()) {
            let (mut fault, mut has_instance) = (None, false);
            for (descriptor, target) in
                forms.iter().flat_map(|(it, targets)| targets.iter().map(move |target| (*it, target)))
            {
                let Some(start) = legal(descriptor, target, 0) else { continue };
                let mut all = vec![start];
                // Instructions of one format have the same boundaries, but an alias is an instruction's own.
                let key = (core::ptr::from_ref(descriptor.form()), subtargets::signature(descriptor, target));
                if bounded.insert(key) || !descriptor.definition().aliases.is_empty() {
                    all.extend(of(descriptor, target).iter().map(|instance| instance.inst));
                    all.extend(beyond_numbers(&start, target, &mut random));
                }
                all.extend((0..seeds).filter_map(|_| legal(descriptor, target, random.next() | 1)));
                let aliased: Vec<_> = all.iter().flat_map(|inst| as_aliases(inst, target)).collect();
                let computed = as_computed_aliases(descriptor, target, seeds, &mut random);
                let mut legal = all.iter().chain(&aliased).chain(&computed).filter(|inst| inst.verify(target).is_ok());
                fault = fault
                    .or_else(|| legal.find_map(|inst| Some(describe(inst, target, &self.trip(inst, target).err()?))));
                has_instance = true;
            }
            let (definition, is_for_text) =
                (forms[0].0.definition(), forms.iter().any(|(it, _)| !needs_frame_slot(*it)));
            if is_everywhere && !has_instance && is_for_text && forms.iter().any(|(_, targets)| !targets.is_empty()) {
                fault = Some(format!("{} ({}): no legal instance was found", definition.name, definition.type_name));
            }
            faults.extend(fault);
        }
        let shown = faults[..faults.len().min(MOST_SHOWN)].join("\n");
        assert!(
            faults.is_empty(),
            "{} of {} instructions do not come back:\n{shown}",
            faults.len(),
            self.definitions().len()
        );
    }

    #[inline]
    fn trip(&self, inst: &Inst, target: &Target) -> Result<(), String> {
        if let Ok(bytes) = inst.encode(target) {
            let back = self
                .decode(bytes.as_bytes(), target)
                .map_err(|error| format!("its bytes {bytes:x} do not decode: {error}"))?;
            let (first, own) = (back.inst.descriptor(), inst.descriptor());
            let is_declared = first.definition().overrides(own.definition())
                || first.definition() == own.definition()
                    && first.form_index() < own.form_index()
                    && first.form().overrides_forms;
            if !is_declared && (back.len != bytes.len() || first != own || !agree(inst, &back.inst, target)) {
                return Err(format!("its bytes {bytes:x} decode as {}", operands(&back.inst)));
            }
        }
        for aliases in [false, true] {
            let text = inst.display(target).aliases(aliases).symbols(&|_, out| out.write_str(NAME)).to_string();
            let read = self
                .parse(&text, target, &mut Outside)
                .map_err(|error| format!("its text `{text}` does not parse: {error}"))?;
            let (back, own) = (read.inst().descriptor().definition(), inst.descriptor().definition());
            read.inst().verify(target).map_err(|error| format!("its text `{text}` is refused: {error}"))?;
            let is_declared = back.overrides(own) || own.expand.is_some() && expands_to(inst, read.inst(), target);
            if !is_declared && (back != own || !agree(inst, read.inst(), target)) {
                return Err(format!("its text `{text}` is read as {}", operands(read.inst())));
            }
        }
        Ok(())
    }
}

/// Whether `real` is all that the pseudo-instruction `inst` stands for.
#[inline]
fn expands_to(inst: &Inst, real: &Inst, target: &Target) -> bool {
    let mut parts = Vec::new();
    inst.expand(target, &mut |part| parts.push(part)).is_ok() && parts == [*real]
}

#[inline]
fn needs_frame_slot(descriptor: Descriptor) -> bool {
    descriptor.operands().iter().any(|info| info.ty.choices.iter().all(|choice| choice.accepts == Accepts::FrameSlots))
}

/// `start` with each symbol that it takes, and with some operands in a variadic tail.
#[inline]
fn beyond_numbers(start: &Inst, target: &Target, random: &mut Random) -> Vec<Inst> {
    let mut all = Vec::new();
    for (at, info) in start.descriptor().operands().iter().enumerate() {
        let mut inst = *start;
        if info.variadic {
            all.extend((0..3).filter_map(|_| inst.push(random.value(info, target)).map(|()| inst)));
            continue;
        }
        for symbol in symbols(info, target).flat_map(|symbol| [0, 4, -4].map(|addend| symbol.with_addend(addend))) {
            inst.values_mut()[at] = symbol.into();
            all.push(inst);
        }
    }
    all
}

/// `inst` with the operands that each alias fixes, which chance would seldom give it.
#[inline]
fn as_aliases<'a>(inst: &'a Inst, target: &'a Target) -> impl Iterator<Item = Inst> + use<'a> {
    let form = inst.descriptor().form();
    inst.descriptor().definition().aliases.iter().filter(|alias| alias.stranger(form).is_none()).map(move |alias| {
        let mut inst = *inst;
        form.complete(inst.values_mut(), alias.mentions(form), target);
        for preset in alias.presets {
            if let Some((at, value)) = preset.resolve(form, inst.values()) {
                inst.values_mut()[at] = value;
            }
        }
        follow(&mut inst, None, target);
        inst
    })
}

/// What each alias with closures stands for, at the boundaries of its own operands and at seeded ones.
#[inline]
fn as_computed_aliases(descriptor: Descriptor, target: &Target, seeds: usize, random: &mut Random) -> Vec<Inst> {
    let mut all = Vec::new();
    for (alias, computed) in descriptor.definition().aliases.iter().filter_map(|alias| Some((alias, alias.computed?))) {
        let written = computed.written.descriptor();
        let bounds = of(written, target).into_iter().filter(Instance::is_legal).map(|instance| instance.inst);
        let shown = bounds.chain((0..seeds).filter_map(|_| legal(written, target, random.next() | 1)));
        all.extend(shown.filter_map(|inst| computed.read(alias, &inst.context(target), descriptor).ok()));
    }
    all
}

/// Whether two forms of one definition have the same operands, by name. One that only either has is at its default.
#[inline]
fn agree(own: &Inst, back: &Inst, target: &Target) -> bool {
    if own.descriptor() == back.descriptor() {
        let context = own.context(target);
        return own.values().len() == back.values().len()
            && back.values().iter().enumerate().all(|(at, value)| context.means(at, *value));
    }
    [(own, back), (back, own)].iter().all(|(one, other)| {
        one.descriptor().operands().iter().zip(one.values()).enumerate().all(|(at, (info, value))| {
            match other.get(info.name) {
                Some(theirs) => one.context(target).means(at, theirs.marked(Mark::TRAILING, false)) || *value == theirs,
                None if one.descriptor().definition.family_default(info) == Some(*value) => true,
                None => *value == info.unwritten(one.values(), target) || value.is_absent(),
            }
        })
    })
}

/// It without its own printers, which may be what is wrong.
#[inline]
fn operands(inst: &Inst) -> String {
    let (descriptor, mut text) = (inst.descriptor(), String::new());
    for (at, value) in inst.values().iter().enumerate() {
        let info = descriptor.operand(at);
        let shown = crate::text::ValueText::new(descriptor.arch(), info, *value);
        let marks = if value.marks() == 0 { String::new() } else { format!(" marked {:#b}", value.marks()) };
        text += &format!("{} {}: {shown}{marks}", if at == 0 { "" } else { "," }, info.map_or("", |info| info.name));
    }
    format!("{descriptor} ({}) {{{text} }}", descriptor.definition().type_name)
}

#[inline]
fn describe(inst: &Inst, target: &Target, fault: &str) -> String {
    format!("{}: {fault}\n    on {target:?}", operands(inst))
}
