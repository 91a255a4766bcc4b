//! The graph, the solver and the cures, on a small architecture with one hazard.

use std::collections::BTreeSet;

use isa_core::buffer::{Assemble, CodeBuffer};
use isa_core::flow::{Analysis, At, Builder, Check, Checks, Destination, Finding, Node, Report, Source, To, solve};
use isa_core::{Flags, Inst, Rule, Subtarget};

isa_core::architecture! {
    /// Every instruction has two bytes.
    pub struct Tiny { name: "tiny", byte_order: Big }
}
impl Assemble for Tiny {}

isa_core::instructions! {
    static TABLE, each(isa = Tiny);
    #[instruction(name = "nop", encoding(00000000 00000001))]
    struct Nop {}
    #[instruction(name = "load", flags(load), encoding(00000001 00000000))]
    struct Load {}
    #[instruction(name = "store", flags(store), encoding(00000010 00000000))]
    struct Store {}
    #[instruction(name = "fence", flags(side_effects), encoding(00000011 00000000))]
    struct Fence {}
    #[instruction(name = "ret", flags(return, barrier), encoding(00000100 00000000))]
    struct Ret {}
    #[instruction(syntax = "if {to}", flags(branch, conditional), encoding(10 to[14:1]))]
    struct If {
        #[operand(range = -16384..=16382, align = 2, pc_relative)]
        to: i32,
    }
    #[instruction(syntax = "go {to}", flags(branch, barrier), encoding(11 to[14:1]))]
    struct Go {
        #[operand(range = -16384..=16382, align = 2, pc_relative)]
        to: i32,
    }
}
isa_core::instruction_set! { static INSTRUCTIONS: Tiny = [..TABLE]; }

const TINY: Subtarget<Tiny> = Subtarget::new();
static UNFENCED: Rule = Rule::new("unfenced", "A fence lies between a store and a load.").warning();

struct Stores;

impl Analysis for Stores {
    type State = Option<At>;

    fn unknown(&self) -> Option<At> {
        None
    }

    fn join(&self, state: &mut Option<At>, other: &Option<At>) -> bool {
        state.is_none() && other.inspect(|store| *state = Some(*store)).is_some()
    }

    fn step(&self, state: &mut Option<At>, node: Node<'_>, report: &mut Report) {
        if let Some(store) = state.filter(|_| node.flags.contains(Flags::LOAD)) {
            let found = || Finding::new(&UNFENCED, node.at, "too soon").because(store, "the store");
            report.add(|| found().cured_by(node.at, [Fence {}.into()]));
        } else if node.flags.contains(Flags::STORE) {
            *state = Some(node.at);
        } else if node.flags.contains(Flags::SIDE_EFFECTS) {
            *state = None;
        }
    }
}

static CHECK: Check = Check::new(|graph, report| solve(graph, &Stores, report), &[&UNFENCED]);
static CHECKS: Checks = Checks::new(&INSTRUCTIONS, &[CHECK]);

#[derive(Clone, Copy, Debug, PartialEq)]
enum Op {
    Nop,
    Load,
    Store,
    Fence,
    Ret,
    If(usize),
    Go(usize),
}

fn buffer(program: &[Op]) -> CodeBuffer<Tiny> {
    let mut code = CodeBuffer::new(&TINY);
    let labels: Vec<_> = program.iter().map(|_| code.label()).collect();
    for (op, label) in program.iter().zip(&labels) {
        code.bind(*label).unwrap();
        match *op {
            Op::Nop => code.emit(Nop {}),
            Op::Load => code.emit(Load {}),
            Op::Store => code.emit(Store {}),
            Op::Fence => code.emit(Fence {}),
            Op::Ret => code.emit(Ret {}),
            Op::If(to) => code.emit_to(If { to: 0 }, labels[to]),
            Op::Go(to) => code.emit_to(Go { to: 0 }, labels[to]),
        }
        .unwrap();
    }
    code
}

fn numbers(seed: u64) -> impl FnMut(usize) -> usize {
    let mut state = seed;
    move |below| {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (state >> 33) as usize % below
    }
}

fn random(seed: u64) -> Vec<Op> {
    let mut below = numbers(seed);
    let len = 2 + below(40);
    let op = |_| {
        let to = below(len);
        [Op::Nop, Op::Load, Op::Load, Op::Store, Op::Fence, Op::Fence, Op::Ret, Op::If(to), Op::If(to), Op::Go(to)]
            [below(10)]
    };
    (0..len).map(op).collect()
}

/// The loads that some store reaches, by a plain search.
fn unfenced(program: &[Op]) -> Vec<usize> {
    let mut stack: Vec<_> = (0..program.len()).filter(|at| program[*at] == Op::Store).collect();
    let mut reached = BTreeSet::new();
    while let Some(at) = stack.pop() {
        match program.get(at).filter(|_| reached.insert(at)) {
            None | Some(Op::Fence | Op::Ret) => {}
            Some(Op::Go(to)) => stack.push(*to),
            Some(Op::If(to)) => stack.extend([*to, at + 1]),
            Some(_) => stack.push(at + 1),
        }
    }
    reached.into_iter().filter(|at| program[*at] == Op::Load).collect()
}

fn victims(source: &impl Source) -> Vec<usize> {
    CHECKS.verify(source).findings.iter().map(|finding| finding.at.index()).collect()
}

#[test]
fn the_solver_finds_what_a_search_finds_and_its_cures_leave_nothing() {
    let mut faulty = 0;
    for program in (0..2000).map(random) {
        let expected = unfenced(&program);
        assert_eq!(victims(&buffer(&program)), expected, "{program:?}");
        assert_eq!(victims(&buffer(&program).finish().unwrap()), expected, "{program:?}");

        let (code, outcome) = buffer(&program).finish_cured(&CHECKS).unwrap();
        assert!(outcome.findings.is_empty() && victims(&code).is_empty(), "{program:?}");
        assert_eq!(code.bytes().len(), 2 * (program.len() + expected.len()), "{program:?}");
        faulty += usize::from(!expected.is_empty());
    }
    assert!((500..1900).contains(&faulty), "{faulty}");
}

#[test]
fn a_finding_has_its_cause_and_the_branches_between() {
    let outcome = CHECKS.verify(&buffer(&[Op::Store, Op::If(3), Op::Fence, Op::Load]));
    let cause = outcome.findings[0].cause.as_ref().unwrap();
    assert_eq!((cause.at, &cause.branches[..]), (At(0), &[At(1)][..]));
    assert!(outcome.to_string().contains("0x2: if 4  <- taken"), "{outcome}");
}

#[test]
fn cures_move_labels_positions_and_patch_sites() {
    let mut code = CodeBuffer::new(&TINY);
    let (victim, end) = (code.label(), code.label());
    code.emit(Store {}).unwrap();
    code.emit_to(If { to: 0 }, end).unwrap();
    code.bind(victim).unwrap();
    code.emit(Load {}).unwrap();
    let position = code.position();
    let site = code.emit_patchable(&Nop {}.into()).unwrap();
    code.bind(end).unwrap();
    code.emit(Ret {}).unwrap();
    let (code, _) = code.finish_cured(&CHECKS).unwrap();
    assert_eq!(code.bytes(), [2, 0, 0x80, 4, 3, 0, 1, 0, 0, 1, 4, 0]);
    assert_eq!(code.label_offset(victim), Some(4), "a branch to the victim runs its cure");
    assert_eq!((code.offset(position), code.patch(site).offset(), code.label_offset(end)), (8, 8, Some(10)));
}

#[test]
fn nothing_is_inserted_within_a_distance_that_the_code_counts() {
    let mut code = CodeBuffer::new(&TINY);
    let all: [Inst; 4] = [Store {}.into(), If { to: 4 }.into(), Load {}.into(), Ret {}.into()];
    all.iter().for_each(|inst| code.emit_inst(inst).unwrap());
    let (code, outcome) = code.finish_cured(&CHECKS).unwrap();
    assert_eq!((code.bytes().len(), outcome.findings.len()), (8, 1));
}

#[test]
fn data_is_code_only_where_control_runs_into_it() {
    let rules = |first: Op, data: &[u8]| {
        let mut code = buffer(&[Op::Store, first]);
        code.data(data);
        CHECKS.verify(&code).findings.iter().map(|finding| finding.rule.name).collect::<Vec<_>>()
    };
    assert_eq!(rules(Op::Nop, &[1, 0]), ["unfenced"]);
    assert_eq!(rules(Op::Nop, &[7, 7]), ["data-as-code"]);
    assert!(rules(Op::Ret, &[1, 0, 7, 7]).is_empty());
}

/// Calls a function with the builder.
struct Built<F>(F);

impl<F: Fn(&mut Builder<'_>)> Source for Built<F> {
    fn build(&self, builder: &mut Builder<'_>) {
        self.0(builder);
    }
}

fn add(builder: &mut Builder<'_>, inst: impl Into<Inst>, address: u64) {
    let id = builder.pool().add(&inst.into().context(&TINY));
    builder.push(id, address, 0);
}

#[test]
fn an_address_is_found_however_unevenly_the_code_lies() {
    for seed in 0..300 {
        let mut below = numbers(seed);
        let mut gap = || [2, 2, 4, 6, 1 << 12, 1 << 40][below(1 + seed as usize % 6)];
        let addresses: Vec<u64> = (0..=seed).scan(100, |at, _| Some(std::mem::replace(at, *at + gap()))).collect();
        let wanted: Vec<_> =
            addresses.iter().map(|_| addresses[below(addresses.len())] + below(3) as u64 * 2 - 2).collect();
        let graph = CHECKS.graph(&Built(|builder: &mut Builder<'_>| {
            builder.section(7);
            for (address, to) in addresses.iter().zip(&wanted) {
                add(builder, If { to: 0 }, *address);
                builder.goes_to(To::Address(7, *to));
            }
        }));
        for (at, to) in (0..).zip(&wanted) {
            let found = addresses.iter().position(|address| address == to);
            let expected = found.map_or(Destination::Outside, |to| Destination::Inside(At(to as u32)));
            assert_eq!(graph.destination(At(at)), Some(expected), "seed {seed}");
        }
    }
}

#[test]
fn a_remembered_encoding_gives_the_instruction_that_decoding_gives() {
    let mut below = numbers(1);
    let words: Vec<[u8; 2]> =
        (0..100_000).map(|_| [[0, 1], [1, 0], [4, 0], [0x80 | below(128) as u8, below(256) as u8]][below(4)]).collect();
    let decode = |word: &[u8]| INSTRUCTIONS.decode(word, &TINY).unwrap().inst;
    let graph = CHECKS.graph(&Built(|builder: &mut Builder<'_>| {
        builder.reserve(words.len());
        for (address, word) in (0..).step_by(2).zip(&words) {
            if !builder.push_repeat(word, address, 0) {
                builder.push_decoded(&decode(word).context(&TINY), word, address, 0);
            }
        }
    }));
    assert!(graph.len() == words.len() && graph.distinct().len() < words.len() / 4);
    for (node, word) in graph.nodes().zip(&words) {
        assert_eq!(Inst::new(node.inst.descriptor(), node.inst.values()), Some(decode(word)));
    }
}

#[test]
fn shares_of_a_check_find_what_the_whole_finds_and_a_long_chain_needs_no_stack() {
    static SHARED: Checks = Checks::new(&INSTRUCTIONS, &[CHECK.share(0, 3), CHECK.share(1, 3), CHECK.share(2, 3)]);
    const FUNCTIONS: u64 = 50_000;
    // Each function has a fault, and may go on into the next.
    let source = Built(|builder: &mut Builder<'_>| {
        for first in (0..FUNCTIONS).map(|function| 6 * function) {
            builder.symbol("f", true, true);
            add(builder, Store {}, first);
            add(builder, If { to: 2 }, first + 2);
            add(builder, Load {}, first + 4);
        }
    });
    let shared: Vec<_> = SHARED.verify(&source).findings.iter().map(|finding| finding.at.index()).collect();
    assert!(shared.len() as u64 == FUNCTIONS && shared == victims(&source));
}
