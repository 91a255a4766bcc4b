//! Holds kernels against their code.

mod budget;
mod effect;
mod entry;
mod reach;
mod usage;

use alloc::collections::BTreeMap;
use alloc::format;
use alloc::vec::Vec;

use base::feature::WAVE32;
use isa_core::flow::{At, Builder, Check, Finding, Graph, Report, Source};

use self::usage::Usage;
use crate::rules::{ALL, WAVE_SIZE};
use crate::{Field, Kernel, Kernels, Setting};

/// The checks of the [`Kernels`] that a graph has attached. Without any it does nothing.
pub const CHECK: Check = Check::new(run, ALL);

/// A kernel with its code, for [`Checks::verify`](isa_core::flow::Checks::verify).
#[derive(Debug)]
pub struct Around<'a, S> {
    kernel: &'a Kernel,
    code: &'a S,
}

impl Kernel {
    /// It with its code, such as a buffer. It starts at the function of its name, or else at the first instruction.
    pub fn around<'a, S: Source>(&'a self, code: &'a S) -> Around<'a, S> {
        Around { kernel: self, code }
    }
}

impl<S: Source> Source for Around<'_, S> {
    fn build(&self, builder: &mut Builder<'_>) {
        builder.attach(Kernels {
            is_alone: true,
            ..Kernels::new([self.kernel.clone()].into(), Vec::new(), &mut |_, _| {})
        });
        self.code.build(builder);
    }
}

/// The kernels that have code, in its order.
struct Starts<'a>(Vec<(At, &'a Kernel)>);

impl<'a> Starts<'a> {
    fn new(kernels: &'a Kernels, graph: &Graph) -> Self {
        let mut by_name: BTreeMap<_, _> = kernels.all.iter().map(|kernel| (kernel.name.as_str(), kernel)).collect();
        let mut starts = Vec::new();
        for together in graph.symbols().chunk_by(|a, b| a.at == b.at) {
            // A kernel that another function follows at once has no instruction of its own, or is a second name.
            let mut last = None;
            for symbol in together {
                last = by_name.remove(symbol.name.as_str()).or(last.filter(|_| !symbol.is_function));
            }
            starts.extend(last.map(|kernel| (together[0].at, kernel)));
        }
        starts.extend(by_name.into_values().filter(|_| kernels.is_alone && !graph.is_empty()).map(|it| (At(0), it)));
        Self(starts)
    }

    fn at(&self, at: At) -> Option<&'a Kernel> {
        self.0.binary_search_by_key(&at, |(start, _)| *start).ok().map(|found| self.0[found].1)
    }
}

fn run(graph: &Graph, report: &mut Report) {
    let Some(kernels) = graph.attached::<Kernels>().filter(|kernels| !kernels.all.is_empty()) else { return };
    let (starts, usages) = (Starts::new(kernels, graph), graph.table(Usage::of));
    let mut reach = reach::Reach::new(graph, &starts);
    for &(start, kernel) in &starts.0 {
        for problem in kernels.is_alone.then(|| kernel.descriptor.problems()).into_iter().flatten() {
            report.add(|| Finding::new(problem.rule, start, problem.message).warning_unless(!kernel.is_sound));
        }
        let mut peaks = budget::Peaks::default();
        reach.walk(start, kernel, &mut |node| peaks.add(&usages[node.id], node.at), report);
        if kernel.is_sound {
            peaks.check(kernel, report);
            wave_size(kernel, start, graph, report);
        }
    }
    entry::check(graph, &starts, &usages, report);
}

fn wave_size(kernel: &Kernel, start: At, graph: &Graph, report: &mut Report) {
    let (Some(first), lanes) = (graph.node(start), kernel.descriptor.lanes()) else { return };
    let own = if first.inst.has(WAVE32) { 32 } else { 64 };
    if own != lanes && kernel.descriptor.setting(Field::WavefrontSize32) != Setting::Default {
        let message =
            format!("this code is for waves of {own} lanes, but the descriptor of `{}` has {lanes}", kernel.name);
        report.add(|| Finding::new(&WAVE_SIZE, start, message));
    }
}
