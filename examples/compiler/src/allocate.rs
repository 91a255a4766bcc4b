//! Register allocation with regalloc2. No instruction is named here but those of a move: which operands are results,
//! tied or early-clobber comes from the descriptors.
//!
//! regalloc2 knows values, and no copies. So both sides of a `COPY` become one value, and a physical register becomes a
//! constraint on the value that it holds at the time.

use std::collections::HashMap;

use isa_core::function::{
    Block, Function as _, Machine, MachineFunction, MachineInst, MachineOperand, Opcode, OperandFlags, Role, Stage,
};
use isa_core::{Flags, Inst, Reg, Symbol, SymbolKind};
use isa_riscv::inst::{Ld, Sd};
use isa_riscv::reg::{RA, SP, X};
use isa_riscv::{Gpr, Riscv};
use regalloc2::{self as ra, Allocation, InstOrEdit, OperandConstraint, OperandKind, OperandPos, PReg, PRegSet, VReg};

use crate::{SCRATCH, is_callee_saved};

/// Takes a function of integer registers out of SSA, and gives the number of frame slots that it now uses.
///
/// # Panics
/// If it has a critical edge, a block without a terminator, or a block that comes before one that dominates it.
pub fn allocate(function: &mut MachineFunction) -> usize {
    let is_free = |reg: &Reg| {
        Riscv.role(*reg, function.target()) == Role::Allocatable && ![RA.reg(), SCRATCH.reg()].contains(reg)
    };
    let free: Vec<Reg> = (0..32).map(|index| X.reg(index)).filter(is_free).collect();
    let set = |saved: bool| {
        let members = free.iter().filter(|reg| is_callee_saved(**reg) == saved);
        [members.copied().map(physical).collect(), PRegSet::empty(), PRegSet::empty()]
    };
    let machine = ra::MachineEnv {
        preferred_regs_by_class: set(false),
        non_preferred_regs_by_class: set(true),
        scratch_by_class: [None; 3],
        fixed_stack_slots: Vec::new(),
    };
    let problem = Problem::new(function, &free);
    let options = ra::RegallocOptions { validate_ssa: true, ..Default::default() };
    let output = ra::run(&problem, &machine, &options).expect("the function is in the form that regalloc2 takes");

    for index in 0..function.blocks.len() {
        let block = Block(index as u32);
        function[block].instructions.clear();
        for item in output.block_insts_and_edits(&problem, ra::Block::new(index)) {
            match item {
                InstOrEdit::Edit(ra::Edit::Move { from, to }) => emit_move(function, block, *from, *to),
                InstOrEdit::Inst(at) => {
                    let step = &problem.steps[at.index()];
                    let Some(mut inst) = step.inst.clone() else { continue };
                    for (position, allocation) in step.positions.iter().zip(output.inst_allocs(at)) {
                        inst.operands[*position].value =
                            register(*allocation).expect("a register was asked for").value();
                    }
                    function[block].instructions.push(inst);
                }
            }
        }
    }
    function.stage = Stage::ALLOCATED;
    let arguments = function[Block(0)].live_ins.clone();
    function.recompute_live_ins(&Riscv);
    assert!(
        function[Block(0)].live_ins.iter().all(|reg| arguments.contains(reg)),
        "a register is read before it is set"
    );
    output.num_spillslots
}

fn emit_move(function: &mut MachineFunction, block: Block, from: Allocation, to: Allocation) {
    let in_slot = |access: Inst, slot: Allocation| {
        access.with("offset", Symbol::new(SymbolKind::FrameSlot, slot.index() as u32)).expect("it has an offset")
    };
    match (register(to), register(from)) {
        (Some(to), Some(from)) => function.push(block, MachineInst::copy(to, from)),
        (Some(to), None) => function.emit(block, in_slot(Ld::new(to, SP, 0).into(), from)),
        (None, Some(from)) => function.emit(block, in_slot(Sd::new(from, SP, 0).into(), to)),
        (None, None) => unreachable!("regalloc2 moves between slots through a register"),
    };
}

fn physical(reg: Reg) -> PReg {
    PReg::new(reg.index() as usize, ra::RegClass::Int)
}

fn register(allocation: Allocation) -> Option<Gpr> {
    allocation.as_reg().map(|reg| Gpr::new(reg.hw_enc() as u32))
}

/// An instruction as regalloc2 sees it.
#[derive(Default)]
struct Step {
    /// `None` for the step that defines the function's arguments.
    inst: Option<MachineInst>,
    operands: Vec<ra::Operand>,
    /// Where each of `operands` is in `inst`.
    positions: Vec<usize>,
    clobbers: PRegSet,
}

#[derive(Clone, Default)]
struct Node {
    steps: std::ops::Range<usize>,
    successors: Vec<ra::Block>,
    predecessors: Vec<ra::Block>,
    /// The results of its PHIs.
    parameters: Vec<VReg>,
    /// By successor: what the PHIs there take from this block.
    arguments: Vec<Vec<VReg>>,
}

#[derive(Default)]
struct Problem {
    steps: Vec<Step>,
    nodes: Vec<Node>,
    /// What each register holds, at the point that has been reached.
    values: HashMap<Reg, VReg>,
    value_count: usize,
}

impl Problem {
    fn new(function: &MachineFunction, free: &[Reg]) -> Self {
        let mut problem = Self { nodes: vec![Node::default(); function.block_count()], ..Self::default() };
        let arguments = function[Block(0)].live_ins.iter();
        let operands = arguments.map(|reg| ra::Operand::reg_fixed_def(problem.define(*reg), physical(*reg))).collect();
        problem.steps.push(Step { operands, ..Step::default() });

        let mut start = 0;
        for (index, block) in function.blocks.iter().enumerate() {
            for inst in &block.instructions {
                let reg = |position: usize| inst.operands[position].reg().expect("the verifier has checked its shape");
                match inst.opcode {
                    Opcode::Copy => _ = problem.values.insert(reg(0), problem.values[&reg(1)]),
                    Opcode::Phi => {
                        let parameter = problem.define(reg(0));
                        problem.nodes[index].parameters.push(parameter);
                    }
                    _ => problem.add_step(inst, free),
                }
            }
            problem.nodes[index].steps = std::mem::replace(&mut start, problem.steps.len())..problem.steps.len();
            for &to in &block.successors {
                let phis = function[to].instructions.iter().take_while(|inst| inst.opcode == Opcode::Phi);
                let pairs = phis.flat_map(|phi| phi.operands[1..].chunks(2));
                let inputs = pairs.filter(|pair| pair[1].block() == Some(Block(index as u32)));
                let arguments = inputs.filter_map(|pair| pair[0].reg()).map(|reg| problem.values[&reg]).collect();
                problem.nodes[index].arguments.push(arguments);
                problem.nodes[index].successors.push(ra::Block::new(to.index()));
                problem.nodes[to.index()].predecessors.push(ra::Block::new(index));
            }
        }
        problem
    }

    fn define(&mut self, reg: Reg) -> VReg {
        let value = VReg::new(self.value_count, ra::RegClass::Int);
        self.value_count += 1;
        self.values.insert(reg, value);
        value
    }

    fn add_step(&mut self, inst: &MachineInst, free: &[Reg]) {
        let descriptor = inst.descriptor().expect("only copies and PHIs have no descriptor");
        let is_result = |operand: &MachineOperand| operand.is(OperandFlags::DEF);
        let mut registers: Vec<(usize, Reg)> = inst
            .operands
            .iter()
            .enumerate()
            .filter_map(|(position, operand)| Some((position, operand.reg()?)))
            .collect();
        registers.retain(|(_, reg)| reg.is_virtual() || free.contains(reg));
        // Inputs first, so that a register that is both gets its old value.
        registers.sort_by_key(|(position, _)| is_result(&inst.operands[*position]));

        let mut step = Step { inst: Some(inst.clone()), ..Step::default() };
        let is_clobbered = |reg: &&Reg| inst.preserved.is_some_and(|runs| !runs.iter().any(|run| run.contains(**reg)));
        step.clobbers = free.iter().filter(is_clobbered).copied().map(physical).collect();
        for &(position, reg) in &registers {
            let is_tied_here =
                |input: &usize| descriptor.operand(*input).and_then(|info| info.tied) == Some(position as u8);
            let constraint = match step.positions.iter().position(is_tied_here) {
                _ if !reg.is_virtual() => OperandConstraint::FixedReg(physical(reg)),
                Some(input) => OperandConstraint::Reuse(input),
                None => OperandConstraint::Reg,
            };
            step.operands.push(if is_result(&inst.operands[position]) {
                if !reg.is_virtual() {
                    step.clobbers.remove(physical(reg));
                }
                let when = if descriptor.is_early_clobber(position) { OperandPos::Early } else { OperandPos::Late };
                ra::Operand::new(self.define(reg), constraint, OperandKind::Def, when)
            } else {
                ra::Operand::new(self.values[&reg], constraint, OperandKind::Use, OperandPos::Early)
            });
            step.positions.push(position);
        }
        self.steps.push(step);
    }

    fn has(&self, at: ra::Inst, flag: Flags) -> bool {
        self.steps[at.index()].inst.as_ref().is_some_and(|inst| inst.opcode.flags().contains(flag))
    }
}

impl ra::Function for Problem {
    fn num_insts(&self) -> usize {
        self.steps.len()
    }

    fn num_blocks(&self) -> usize {
        self.nodes.len()
    }

    fn num_vregs(&self) -> usize {
        self.value_count
    }

    fn entry_block(&self) -> ra::Block {
        ra::Block::new(0)
    }

    fn block_insns(&self, block: ra::Block) -> ra::InstRange {
        let steps = &self.nodes[block.index()].steps;
        ra::InstRange::new(ra::Inst::new(steps.start), ra::Inst::new(steps.end))
    }

    fn block_succs(&self, block: ra::Block) -> &[ra::Block] {
        &self.nodes[block.index()].successors
    }

    fn block_preds(&self, block: ra::Block) -> &[ra::Block] {
        &self.nodes[block.index()].predecessors
    }

    fn block_params(&self, block: ra::Block) -> &[VReg] {
        &self.nodes[block.index()].parameters
    }

    fn branch_blockparams(&self, block: ra::Block, _: ra::Inst, successor: usize) -> &[VReg] {
        &self.nodes[block.index()].arguments[successor]
    }

    fn is_ret(&self, at: ra::Inst) -> bool {
        self.has(at, Flags::RETURN)
    }

    fn is_branch(&self, at: ra::Inst) -> bool {
        self.has(at, Flags::BRANCH)
    }

    fn inst_operands(&self, at: ra::Inst) -> &[ra::Operand] {
        &self.steps[at.index()].operands
    }

    fn inst_clobbers(&self, at: ra::Inst) -> PRegSet {
        self.steps[at.index()].clobbers
    }

    fn spillslot_size(&self, _: ra::RegClass) -> usize {
        1
    }
}
