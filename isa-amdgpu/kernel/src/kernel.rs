//! Pairs descriptors with their metadata, and holds the two against each other.

use alloc::collections::BTreeMap;
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use isa_core::Severity;

use crate::metadata::{Fact, Metadata, Reader};
use crate::rules::{KERNARG_SIZE, METADATA_SYMBOL, SEGMENT_SIZE, WAVE_SIZE};
use crate::{Descriptor, Field, Place, Problem};

/// A kernel, but for its code.
#[derive(Clone, Debug)]
pub struct Kernel {
    pub(crate) name: String,
    pub(crate) descriptor: Descriptor,
    pub(crate) metadata: Option<Metadata>,
    /// Whether its descriptor has no error, and so is worth holding anything against.
    pub(crate) is_sound: bool,
}

/// The kernels of a file. [Attached](isa_core::flow::Builder::attach) to a graph, they are held against its code.
#[derive(Clone, Debug)]
pub struct Kernels {
    pub(crate) all: Vec<Kernel>,
    /// Whether there is one, which starts with the code unless a symbol has its name, and whose problems are
    /// unreported.
    pub(crate) is_alone: bool,
}

impl Kernel {
    /// The kernel whose code has the symbol `name`.
    pub fn new(name: impl Into<String>, descriptor: Descriptor) -> Self {
        Self { name: name.into(), descriptor, metadata: None, is_sound: true }
    }

    /// Says that a part of its descriptor could not be read, so that nothing is held against the rest.
    #[must_use]
    pub fn incomplete(self) -> Self {
        Self { is_sound: false, ..self }
    }

    pub(crate) fn fact(&self, fact: Fact) -> Option<(u64, Place)> {
        self.metadata.as_ref()?.get(fact)
    }

    /// Whether its metadata counts spills, as only a compiler's or a generator's does.
    pub(crate) fn is_compiled(&self) -> bool {
        self.fact(Fact::Spills).is_some()
    }

    /// The bytes of arguments that it can count on, if anything says. A descriptor's 0 says nothing.
    pub(crate) fn kernarg_size(&self) -> Option<u64> {
        let listed = self.fact(Fact::KernargSize).map(|(size, _)| size);
        self.descriptor.get(Field::KernargSize).filter(|size| *size != 0).max(listed)
    }

    fn compare(&self, add: &mut dyn FnMut(Problem)) {
        let descriptor = &self.descriptor;
        if let Some((lanes, place)) = self.fact(Fact::WaveSize).filter(|(lanes, _)| *lanes != descriptor.lanes()) {
            let message =
                format!("`.wavefront_size` is {lanes}, but the descriptor's waves have {} lanes", descriptor.lanes());
            add(Problem::new(&WAVE_SIZE, place, message));
        }
        let segments =
            [(Fact::GroupSize, Field::GroupSegmentFixedSize), (Fact::PrivateSize, Field::PrivateSegmentFixedSize)];
        for (fact, field) in segments {
            if let Some(((listed, place), own)) = self.fact(fact).zip(descriptor.get(field))
                && listed != own
            {
                let message = format!("the metadata has {listed} bytes where `{}` is {own}", field.name());
                add(Problem::new(&SEGMENT_SIZE, place, message));
            }
        }
        let (listed, end) = (self.fact(Fact::KernargSize), self.fact(Fact::ArgumentsEnd));
        if let Some(((size, _), (end, place))) = listed.zip(end).filter(|((size, _), (end, _))| size < end) {
            let message = format!("this argument ends at byte {end}, but `.kernarg_segment_size` is {size}");
            add(Problem::new(&KERNARG_SIZE, place, message));
        }
        if let Some((size @ 1.., (end, _))) = descriptor.get(Field::KernargSize).zip(end.or(listed))
            && size < end
        {
            let message = format!("`.amdhsa_kernarg_size` is {size}, but the metadata's arguments take {end} bytes");
            add(Problem::new(&KERNARG_SIZE, Place::Field(Field::KernargSize), message));
        }
    }
}

impl Kernels {
    /// Checks each descriptor, by itself and against its entry in the documents of `metadata`. `report` gets the index
    /// of the kernel that a problem is of, if there is one.
    pub fn new(mut all: Vec<Kernel>, metadata: Vec<Reader>, report: &mut dyn FnMut(Option<usize>, Problem)) -> Self {
        let documents: Vec<_> = metadata.into_iter().map(|it| it.finish(|problem| report(None, problem))).collect();
        let has_metadata = !documents.is_empty() && documents.iter().all(Option::is_some);
        let by_name: BTreeMap<_, _> = all.iter().enumerate().map(|(at, kernel)| (kernel.name.as_str(), at)).collect();
        let mut owned = Vec::new();
        for entry in documents.into_iter().flatten().flatten() {
            let (symbol, place) = entry.symbol();
            match symbol.strip_suffix(".kd").and_then(|name| by_name.get(name)) {
                Some(at) => owned.push((*at, entry)),
                // Metadata may have a file to itself.
                None if all.is_empty() => {}
                None => {
                    report(None, Problem::new(&METADATA_SYMBOL, place, format!("no descriptor is called `{symbol}`")))
                }
            }
        }
        owned.into_iter().for_each(|(at, entry)| all[at].metadata = Some(entry));
        for (at, kernel) in all.iter_mut().enumerate() {
            let problems = kernel.descriptor.problems();
            kernel.is_sound &= problems.iter().all(|problem| problem.severity != Severity::Error);
            problems.into_iter().for_each(|problem| report(Some(at), problem));
            if has_metadata && kernel.metadata.is_none() {
                let message = format!("no kernel of the metadata has the `.symbol` `{}.kd`", kernel.name);
                report(Some(at), Problem::new(&METADATA_SYMBOL, Place::Descriptor, message));
            } else if kernel.is_sound {
                kernel.compare(&mut |problem| report(Some(at), problem));
            }
        }
        Self { all, is_alone: false }
    }
}
