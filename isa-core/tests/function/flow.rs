//! Reads of virtual registers across blocks: against a plain search, and at scale.

use isa_core::function::{Block, MachineFunction, MachineInst, Opcode, OperandFlags as Is, Stage};

use super::*;

#[derive(Clone, Copy, PartialEq)]
enum Step {
    Define,
    Read,
    Kill,
}

/// Whether some path reaches a read while the register holds no value.
fn reads_nothing(steps: &[Vec<Step>], edges: &[Vec<usize>]) -> bool {
    let mut seen = vec![[false; 2]; steps.len()];
    let mut pending = vec![(0, false)];
    while let Some((block, mut live)) = pending.pop() {
        if std::mem::replace(&mut seen[block][usize::from(live)], true) {
            continue;
        }
        for step in &steps[block] {
            if *step != Step::Define && !live {
                return true;
            }
            live = *step != Step::Kill;
        }
        pending.extend(edges[block].iter().map(|&to| (to, live)));
    }
    false
}

#[test]
fn a_read_is_refused_exactly_if_some_path_brings_no_value() {
    let mut state = 7u64;
    let mut random = |below: usize| {
        state = state.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (state >> 33) as usize % below
    };
    let (mut verifier, mut legal) = (Verifier::new(&Gpu, &GPU), 0);
    for round in 0..60_000 {
        let count = 2 + random(14);
        let mut edges = vec![Vec::new(); count];
        // Long chains give the verifier blocks to pass over.
        let reach = 1 + random(count);
        (1..count).for_each(|to| edges[to - 1 - random(to.min(reach))].push(to));
        for _ in 0..random(count) {
            let (from, to) = (random(count), random(count));
            if !edges[from].contains(&to) {
                edges[from].push(to);
            }
        }
        let mut steps = vec![Vec::new(); count];
        (0..=random(3)).for_each(|_| steps[random(count).min(random(count))].push(Step::Define));
        (0..=random(3)).for_each(|_| steps[random(count)].push([Step::Read, Step::Kill][random(2)]));

        let mut f = MachineFunction::new("f", &GPU);
        f.stage = Stage::OUT_OF_SSA;
        let reg: Gpr = f.virt();
        for (steps, edges) in steps.iter().zip(&edges) {
            let block = f.add_block();
            for step in steps {
                match step {
                    Step::Define => _ = f.push(block, MachineInst::implicit_def(reg)),
                    Step::Read => _ = f.push(block, MachineInst::copy(SP, reg)),
                    Step::Kill => f.push(block, MachineInst::copy(SP, reg)).operands[1].flags |= Is::KILL,
                }
            }
            f.push(block, MachineInst::new(Opcode::Unknown, []));
            f[block].successors = edges.iter().map(|&to| Block(to as u32)).collect();
        }
        let faults = verifier.faults(&f);
        assert_eq!(!faults.is_empty(), reads_nothing(&steps, &edges), "round {round}:\n{f}{faults:?}");
        legal += usize::from(faults.is_empty());
    }
    assert!(legal > 2_000, "too few of the functions are legal to show much: {legal}");
}

/// A chain of loops inside one big loop. Each block has a PHI and a value that lives for half of the function.
fn chain(blocks: u32) -> MachineFunction {
    let (mut f, entry) = start();
    let mut carried = constant(&mut f, entry);
    let mut long_lived = vec![carried];
    for number in 1..blocks - 1 {
        let (block, previous) = (f.add_block(), Block(number - 1));
        f[previous].successors.push(block);
        let (phi, next) = (f.virt(), f.virt());
        let from_end = (number == 1).then_some((carried, Block(blocks - 1)));
        f.push(block, MachineInst::phi(phi, [(carried, previous), (next, block)].into_iter().chain(from_end)));
        let mut value = phi;
        for _ in 0..6 {
            let rd = f.virt();
            f.emit(block, add(rd, value, long_lived[number as usize / 2])).operands[1].flags |= Is::KILL;
            value = rd;
        }
        f.emit(block, add(next, value, value));
        long_lived.push(constant(&mut f, block));
        f.emit(block, branch(next, block));
        carried = next;
    }
    let last = f.add_block();
    f[Block(blocks - 2)].successors.push(last);
    for &reg in &long_lived[blocks as usize / 2..] {
        f.push(last, MachineInst::copy(SP, reg)).operands[1].flags |= Is::KILL;
    }
    f.emit(last, jump(Block(1)));
    f
}

/// A quadratic verifier would not finish this, and a recursive one would overflow the stack.
#[test]
fn a_million_instructions_in_a_hundred_thousand_blocks() {
    let run = || {
        let mut f = chain(100_000);
        assert!(f.positions().count() > 1_000_000);
        let late = f[Block(99_000)].instructions[8].operands[0].value;
        f[Block(50_000)].instructions[7].operands[2].value = late;
        let faults = Verifier::new(&Gpu, &GPU).faults(&f);
        let found: Vec<_> = faults.iter().map(|fault| (fault.rule.name, fault.block)).collect();
        assert_eq!(found, [("def-dominates-use", Block(50_000))]);
    };
    std::thread::Builder::new().stack_size(256 << 10).spawn(run).unwrap().join().unwrap();
}

/// Both arms of a branch define each register. As many loops follow, each with a way out to the reads, all inside one
/// big loop.
#[test]
fn many_registers_with_two_definitions_live_across_many_blocks() {
    const COUNT: u32 = 50_000;
    let (mut f, entry) = start();
    f.stage = Stage::OUT_OF_SSA;
    let registers: Vec<Gpr> = (0..COUNT).map(|_| f.virt()).collect();
    let (arms, first) = ([f.add_block(), f.add_block()], Block(3));
    f[entry].successors = arms.to_vec();
    for arm in arms {
        registers.iter().for_each(|&reg| _ = f.push(arm, MachineInst::implicit_def(reg)));
        f[arm].successors = vec![first];
    }
    for _ in 0..COUNT {
        let (head, body) = (f.add_block(), f.add_block());
        (f[head].successors, f[body].successors) = (vec![body, Block(body.0 + 1)], vec![head, Block(3 + 2 * COUNT)]);
    }
    let last = f.add_block();
    registers.iter().for_each(|&reg| f.push(last, MachineInst::copy(SP, reg)).operands[1].flags |= Is::KILL);
    f[last].successors = vec![entry];
    f[arms[1]].instructions.remove(7);
    f.push(Block(COUNT), MachineInst::copy(SP, registers[9])).operands[1].flags |= Is::KILL;
    (0..=last.0).for_each(|block| _ = f.push(Block(block), MachineInst::new(Opcode::Unknown, [])));
    assert_eq!(broken(&f), ["kill-flag", "def-dominates-use"]);
}

#[test]
fn live_ins_are_recomputed_around_a_loop() {
    let r = Gpr::new;
    let (mut f, entry) = start();
    let (head, exit) = (f.add_block(), f.add_block());
    f.stage = Stage::ALLOCATED;
    f.emit(entry, Li { rd: r(2), imm: 1 });
    f.fall_through(entry);
    f.push(head, MachineInst::copy(r(3), r(2)));
    f.emit(head, Adds { rd: r(2), a: r(1), b: SP });
    f.emit(head, branch(r(3), head));
    f.fall_through(head);
    f.push(exit, MachineInst::copy(Pair::new(0), Pair::new(4)));
    f.emit(exit, Return {}).reads(FLAGS).reads(r(1));
    assert!(!broken(&f).is_empty());

    f.recompute_live_ins(&Gpu);
    assert_eq!(f[entry].live_ins, [1, 4, 5].map(|index| r(index).reg()));
    assert_eq!(f[head].live_ins, [1, 2, 4, 5].map(|index| r(index).reg()));
    assert_eq!(f[exit].live_ins, [r(4).reg(), r(5).reg(), FLAGS]);
    assert_eq!(broken(&f), NOTHING);
    assert_eq!(f[head].instructions[1].to_inst(), Some(Adds { rd: r(2), a: r(1), b: SP }.into()));
    assert_eq!(f[head].instructions[0].to_inst(), None);
}
