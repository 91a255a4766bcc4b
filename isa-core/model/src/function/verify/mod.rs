//! The function verifier: one walk over the instructions, then the questions that span blocks.

mod control;
mod frames;
mod generic;
mod graph;
mod instruction;
mod memo;
mod overlap;
mod physical;
pub(super) mod sink;
mod subclass;
mod virtuals;

use alloc::vec::Vec;
use core::fmt;

use self::control::Control;
use self::frames::{Event, Frames};
use self::graph::Graph;
use self::instruction::Local;
use self::physical::{Need, Physical, State};
use self::sink::{Sink, Site};
use self::virtuals::{End, Virtuals};
use super::{Block, Fault, Function, InstView, Machine, Opcode, OperandFlags as Is, Position, Report, Role, rules};
use crate::lists::Lists;
use crate::{Flags, Reg, Target};

/// Verifies functions for one subtarget. It keeps its buffers from one function to the next; use one for each thread.
pub struct Verifier {
    target: Target,
    walk: Walk,
}

struct Walk {
    machine: &'static dyn Machine,
    local: Local,
    edges: Vec<(u32, u32)>,
    graph: Graph,
    control: Control,
    frames: Frames,
    physical: Physical,
    virtuals: Virtuals,
    /// What the current instruction or bundle does, once all its reads are done.
    kills: Vec<Reg>,
    preserved: Vec<Reg>,
    clobbers: bool,
    /// Each with the positions of its instruction and operand.
    writes: Vec<(Reg, Is, Need, u32, u32)>,
    /// The status registers that some block takes live-in, and by block those of them that are live at its end.
    status: Vec<Reg>,
    live_out: Vec<(u32, u32)>,
}

impl Verifier {
    /// A verifier for `target`, a subtarget of `machine`'s architecture.
    #[inline]
    pub fn new(machine: &'static dyn Machine, target: &Target) -> Self {
        let walk = Walk {
            machine,
            local: Local::new(machine),
            edges: Vec::new(),
            graph: Graph::default(),
            control: Control::default(),
            frames: Frames::default(),
            physical: Physical::new(target.arch()),
            virtuals: Virtuals::default(),
            kills: Vec::new(),
            preserved: Vec::new(),
            clobbers: false,
            writes: Vec::new(),
            status: Vec::new(),
            live_out: Vec::new(),
        };
        Self { target: *target, walk }
    }

    /// The subtarget.
    #[inline]
    pub fn target(&self) -> &Target {
        &self.target
    }

    /// Checks `function`.
    ///
    /// # Errors
    /// If it has an error. The report holds all of them, and the warnings.
    pub fn verify(&mut self, function: &impl Function) -> Result<(), Report> {
        let faults = self.faults(function);
        if faults.iter().any(Fault::is_error) { Err(Report::new(function, &self.target, faults)) } else { Ok(()) }
    }

    /// Every error and warning in `function`, in layout order.
    pub fn faults(&mut self, function: &impl Function) -> Vec<Fault> {
        let mut sink = Sink { names: function, target: &self.target, faults: Vec::new() };
        self.walk.function(function, &mut sink);
        sink.faults.sort_by_key(|fault| (fault.block, fault.instruction));
        sink.faults
    }

    /// Checks `inst` as if it stood at `at` in `function`, by every rule that needs no other instruction.
    ///
    /// This is how a pass over any IR asks before it changes something.
    ///
    /// # Errors
    /// The first error that it has.
    pub fn check(&mut self, function: &impl Function, at: Position, inst: &InstView<'_>) -> Result<(), Fault> {
        let mut sink = Sink { names: function, target: &self.target, faults: Vec::new() };
        let site = Site { block: at.block.0, instruction: Some(at.index as u32), operand: None };
        self.walk.local.check(function, inst, site, &mut sink);
        sink.faults.into_iter().find(Fault::is_error).map_or(Ok(()), Err)
    }
}

impl fmt::Debug for Verifier {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Verifier").field("target", &self.target).finish_non_exhaustive()
    }
}

impl Walk {
    fn function(&mut self, function: &impl Function, sink: &mut Sink<'_>) {
        let blocks = function.block_count();
        self.edges.clear();
        self.status.clear();
        self.live_out.clear();
        for block in 0..blocks as u32 {
            for to in function.successors(Block(block)) {
                if to.index() < blocks {
                    self.edges.push((block, to.0));
                } else {
                    let other = sink.block(to.0);
                    let message = format_args!("the successor {other} does not exist");
                    sink.error(&rules::BLOCK_REFERENCE, Site::block(block), message);
                }
            }
            self.live_in_list(function, block, sink);
        }
        self.graph.build(blocks, &self.edges);
        self.control.start_function(blocks);
        self.virtuals.start(function.virtual_register_count(), blocks);
        self.physical.start_function();
        self.frames.start();
        (0..blocks as u32).for_each(|block| self.block(function, block, sink));
        self.virtuals.settle(&self.graph, sink);
        self.frames.settle(blocks, &self.graph, sink);
        self.status_live_ins(function, sink);
    }

    fn live_in_list(&mut self, function: &impl Function, block: u32, sink: &mut Sink<'_>) {
        let stage = function.stage();
        let may_have_any = block == 0 || stage.no_phis || function.is_landing_pad(Block(block));
        for reg in function.live_ins(Block(block)).filter(|_| stage.tracks_liveness) {
            let name = sink.register(reg);
            if reg.is_virtual() {
                sink.error(&rules::LIVE_INS, Site::block(block), format_args!("the live-in {name} is not physical"));
                continue;
            }
            match self.machine.role(reg, sink.target) {
                Role::Status if !self.status.contains(&reg) => self.status.push(reg),
                Role::Allocatable if !may_have_any && !function.is_always_live(reg) => {
                    let message =
                        format_args!("{name} is live-in, but only the entry may have such while PHIs are allowed");
                    sink.error(&rules::LIVE_IN_SSA, Site::block(block), message);
                }
                _ => {}
            }
        }
    }

    /// An allocatable live-in need not be written anywhere, so only status registers are followed across edges.
    fn status_live_ins(&self, function: &impl Function, sink: &mut Sink<'_>) {
        if self.status.is_empty() {
            return;
        }
        let mut live_out = Lists::default();
        live_out.group(function.block_count(), self.live_out.iter().copied());
        for block in (0..function.block_count() as u32).filter(|&block| !function.is_landing_pad(Block(block))) {
            for (index, &reg) in (0..).zip(&self.status) {
                let lacks = |from: &&u32| !live_out.of(**from).contains(&index);
                if function.live_ins(Block(block)).any(|live| live == reg)
                    && let Some(&from) = self.graph.predecessors.of(block).iter().find(lacks)
                {
                    let message = format_args!(
                        "{} is live-in, but not live at the end of {}",
                        sink.register(reg),
                        sink.block(from)
                    );
                    sink.error(&rules::LIVE_IN_FROM_PREDECESSOR, Site::block(block), message);
                }
            }
        }
    }

    fn block(&mut self, function: &impl Function, block: u32, sink: &mut Sink<'_>) {
        self.control.start_block();
        self.physical.start_block();
        // A list that a pass has worked out anew has all of each tuple that is read. The entry's is the caller's word.
        let need = if block == 0 { Need::Sure } else { Need::Likely };
        for reg in function.live_ins(Block(block)).filter(|reg| !reg.is_virtual()) {
            self.physical.set(reg, State::Live(need));
        }
        function.idle_live_ins(Block(block)).for_each(|reg| _ = self.physical.read(reg));
        let mut index = 0;
        function.instructions(Block(block), |inst| {
            if !inst.bundled {
                self.retire(function, block, sink);
            }
            self.instruction(function, &inst, Site { block, instruction: Some(index), operand: None }, sink);
            index += 1;
        });
        self.retire(function, block, sink);
        self.control.finish_block(block, &self.graph, &|block| function.is_landing_pad(Block(block)), sink);
        let live = (0..).zip(&self.status).filter(|(_, reg)| self.physical.is_live(**reg));
        self.live_out.extend(live.map(|(index, _)| (block, index)));
    }

    fn instruction(&mut self, function: &impl Function, inst: &InstView<'_>, site: Site, sink: &mut Sink<'_>) {
        let before = sink.faults.len();
        let is_plain = self.local.check(function, inst, site, sink);
        if sink.faults.len() > before && function.stage().tracks_liveness {
            overlap::weigh(inst, &self.physical, before, sink);
        }
        self.control.instruction(inst, !is_plain, site, sink);
        let size = |at: usize| inst.operands.get(at).map_or(0, |size| size.value.int_or(0));
        match inst.opcode {
            Opcode::Meta => return,
            Opcode::CallFrameSetup => self.frames.record(site, Event::Setup(size(0).saturating_add(size(1)))),
            Opcode::CallFrameDestroy => self.frames.record(site, Event::Destroy(size(0))),
            opcode if opcode.flags().contains(Flags::RETURN) => self.frames.record(site, Event::Return),
            Opcode::Phi => self.control.phi(inst.operands, site, &self.graph, sink, |position, from| {
                let input = &inst.operands[position];
                if let Some(reg) = input.reg().filter(|reg| is_declared(function, *reg) && !input.is(Is::UNDEF)) {
                    self.virtuals.read_on_edge(reg.index(), from, site.operand(position));
                }
            }),
            _ => {}
        }
        if let Some(preserved) = inst.preserved {
            self.clobbers = true;
            self.preserved.extend_from_slice(preserved);
        }
        let (index, is_phi) = (site.instruction.unwrap_or(0), matches!(inst.opcode, Opcode::Phi));
        for (position, operand) in inst.operands.iter().enumerate() {
            let Some(reg) = operand.reg().filter(|reg| !reg.is_virtual() || is_declared(function, *reg)) else {
                continue;
            };
            let (mut flags, mut reads) = (operand.flags, !is_phi);
            if operand.is(Is::DEF) {
                if reg.is_virtual() && instruction::part(operand, &function.class(reg.index())).is_some() {
                    flags |= Is::SUBREGISTER;
                }
                // Writing a part keeps the rest. The entry block may start a register that way, as it may in LLVM.
                reads = reg.is_virtual() && flags.contains(Is::SUBREGISTER) && site.block != 0;
                // A bundle's head only repeats what its instructions define.
                if !reg.is_virtual() || inst.opcode != Opcode::Bundle {
                    self.writes.push((reg, flags, overlap::need(inst, reg), index, position as u32));
                }
            }
            if reads && !operand.is(Is::UNDEF) && !operand.is(Is::INTERNAL) {
                self.read(function, reg, site.operand(position), sink);
                if operand.is(Is::KILL) {
                    self.kills.push(reg);
                }
            }
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn read(&mut self, function: &impl Function, reg: Reg, site: Site, sink: &mut Sink<'_>) {
        if reg.is_virtual() {
            self.virtuals.read(reg.index(), site, sink);
        } else if function.stage().tracks_liveness
            && !self.physical.read(reg)
            && matches!(self.machine.role(reg, sink.target), Role::Allocatable | Role::Status)
            && !function.is_always_live(reg)
        {
            self.physical.report_read(reg, site, sink);
        }
    }

    /// Applies the kills, then the call's clobbers, then the writes of the instruction or bundle just read.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn retire(&mut self, function: &impl Function, block: u32, sink: &mut Sink<'_>) {
        let stage = function.stage();
        for &reg in self.kills.iter().filter(|_| stage.tracks_liveness) {
            if reg.is_virtual() {
                self.virtuals.end(reg.index(), block, End::Killed)
            } else {
                self.physical.set(reg, State::Killed)
            }
        }
        self.kills.clear();
        if core::mem::take(&mut self.clobbers) {
            self.physical.clobber(&self.preserved);
            self.preserved.clear();
        }
        for &(reg, ..) in self.writes.iter().filter(|(reg, flags, ..)| flags.contains(Is::DEAD) && !reg.is_virtual()) {
            self.physical.set(reg, State::Dead);
        }
        for &(reg, flags, need, index, position) in &self.writes {
            let (dead, partial) = (flags.contains(Is::DEAD), flags.contains(Is::SUBREGISTER));
            if !reg.is_virtual() {
                if !dead {
                    self.physical.set(reg, State::Live(need));
                }
                continue;
            }
            let again = self.virtuals.define(reg.index(), block);
            if stage.ssa && (again || partial) {
                let site = Site { block, instruction: Some(index), operand: None }.operand(position as usize);
                let what = if again { "has a second definition" } else { "is defined in part" };
                sink.error(&rules::SSA_SINGLE_DEF, site, format_args!("{} {what}, in SSA form", sink.register(reg)));
            }
            if dead && !partial && stage.tracks_liveness {
                self.virtuals.end(reg.index(), block, End::Dead);
            }
        }
        self.writes.clear();
    }
}

fn is_declared(function: &impl Function, reg: Reg) -> bool {
    reg.is_virtual() && (reg.index() as usize) < function.virtual_register_count()
}
