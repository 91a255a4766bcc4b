//! What follows from an operation's signature and options: where each form exists, and which modifiers it takes.

use core::marker::PhantomData;

use isa_core::{OperandType, Predicate};

use super::options::*;
use base::feature::*;
use base::operand::vector::modifier::{Bytes, OpSelLayout};
pub use base::operand::vector::signature::Signature;
use base::operand::{Data, DataType, Number, Void};

/// A type that stands for a [`Shape`], since a struct cannot be a const parameter. Each family is one.
pub trait Profile: Copy + 'static {
    // A value would be copied to a constant of its own wherever a method borrows it.
    const SHAPE: &'static Shape;
}

/// The same operation where it is [`bare`](Shape::bare).
#[derive(Clone, Copy)]
pub struct Bare<P>(PhantomData<P>);

impl<P: Profile> Profile for Bare<P> {
    const SHAPE: &'static Shape = &Shape { bare: true, ..*P::SHAPE };
}

/// The same comparison where it is [`exec_only`](Shape::exec_only).
#[derive(Clone, Copy)]
pub struct ExecOnly<P>(PhantomData<P>);

impl<P: Profile> Profile for ExecOnly<P> {
    const SHAPE: &'static Shape = &Shape { exec_only: true, ..*P::SHAPE };
}

/// The table that numbers an operation.
#[derive(Clone, Copy)]
pub enum Table {
    Vop1,
    Vop2,
    Vopc,
    Vop3,
}

/// All that the forms know of an operation: what its row gives, and what its family is.
#[derive(Clone, Copy)]
pub struct Shape {
    pub table: Table,
    /// Absent in a comparison.
    pub result: Data,
    /// A lane mask is not among them.
    pub sources: [Data; 3],
    pub arity: usize,
    pub options: u32,
    /// It writes a lane mask beside its result.
    pub carry_out: bool,
    /// Its third source is a lane mask.
    pub mask_in: bool,
    /// It is a comparison that writes `exec`.
    pub writes_exec: bool,
    /// It writes nothing else, as such a comparison does from GFX10 on.
    pub exec_only: bool,
    /// Its VOP3 form ends with GFX9.
    pub dot: bool,
    /// Its form has no rival, and is printed without a suffix.
    pub bare: bool,
}

pub const BEFORE_GFX8: Predicate = GFX8_UP.not();
pub const GCN3: Predicate = GCN3_ENCODING.predicate();
const BEFORE_GFX10: Predicate = GFX10_UP.not();
const ALWAYS: Predicate = Predicate::ALWAYS;
const NEVER: Predicate = Predicate::NEVER;

/// `predicate` if `holds`, and otherwise never.
pub const fn only(holds: bool, predicate: Predicate) -> Predicate {
    if holds { predicate } else { NEVER }
}

impl Shape {
    pub const fn new<S: Signature>(table: Table, arity: usize, options: u32) -> Self {
        let (mut sources, mut at) = ([S::Src0::DATA, S::Src1::DATA, S::Src2::DATA], arity);
        while at < sources.len() {
            sources[at] = Void::DATA;
            at += 1;
        }
        let result = if matches!(table, Table::Vopc) { Void::DATA } else { S::Result::DATA };
        let bare = matches!(table, Table::Vop3);
        Self {
            table,
            result,
            sources,
            arity,
            options,
            carry_out: false,
            mask_in: false,
            writes_exec: false,
            exec_only: false,
            dot: false,
            bare,
        }
    }

    /// Whether it has any of these options.
    pub const fn has(&self, options: u32) -> bool {
        self.options & options != 0
    }

    pub const fn is_vop1(&self) -> bool {
        matches!(self.table, Table::Vop1)
    }

    pub const fn is_vop2(&self) -> bool {
        matches!(self.table, Table::Vop2)
    }

    pub const fn is_compare(&self) -> bool {
        matches!(self.table, Table::Vopc)
    }

    /// Whether it has only a vector result, and so the first of VOP3's two layouts.
    pub const fn is_vop3a(&self) -> bool {
        !self.is_compare() && !self.carry_out
    }

    pub const fn is_select(&self) -> bool {
        self.mask_in && !self.carry_out
    }

    /// Whether it reads its result's register.
    pub const fn reads_result(&self) -> bool {
        self.has(ACCUMULATES | WRITES_HALF | WRITES_BYTE)
    }

    const fn is_float(&self) -> bool {
        self.result.is_float() || self.sources[0].is_float()
    }

    /// Whether some operand can be half a register.
    pub const fn has_halves(&self) -> bool {
        let [a, b, c] = self.sources;
        self.result.is_16_bit() || a.is_16_bit() || b.is_16_bit() || c.is_16_bit() || self.has(NARROWED)
    }

    const fn has_wide_source(&self) -> bool {
        let [a, b, c] = self.sources;
        a.registers() > 1 || b.registers() > 1 || c.registers() > 1
    }

    const fn is_wide(&self) -> bool {
        self.has_wide_source() || self.result.registers() > 1
    }

    pub const fn reads_mode(&self) -> Predicate {
        Predicate::constant(self.is_float() && !self.has(NO_MODE | CLASS))
    }

    pub const fn reads_m0(&self) -> Predicate {
        Predicate::constant(self.has(INDEXED_SOURCE | INDEXED_RESULT))
    }

    /// Where it has a 32-bit encoding.
    const fn is_short(&self) -> Predicate {
        match self.options & PLACES {
            VOP2_ON_GFX6 => BEFORE_GFX8,
            VOP2_ON_GFX8 => GCN3,
            VOP2_BEFORE_GFX10 => BEFORE_GFX10,
            VOP2_ON_GFX12 => GFX12.predicate(),
            VOP3_ON_GFX8 => GCN3.not(),
            VOP3_ON_GFX90A => GFX90A_INSTS.predicate().not(),
            _ if matches!(self.table, Table::Vop3) => NEVER,
            _ if self.exec_only => GFX10_UP,
            _ if self.writes_exec => BEFORE_GFX10,
            _ => ALWAYS,
        }
    }

    pub const fn e32(&self) -> Predicate {
        match (self.dot, self.bare) {
            (true, true) => GFX10_UP,
            (true, false) => BEFORE_GFX10,
            (false, _) => self.is_short(),
        }
    }

    pub const fn e64(&self) -> Predicate {
        if self.bare { self.is_short().not() } else { self.e32() }
    }

    pub const fn sdwa(&self) -> Predicate {
        let generations = match self.table {
            _ if self.has(READS_BYTE | READS_BYTE_PAIR) => GFX9.predicate(),
            _ if self.has(NO_DPP) || self.is_wide() => NEVER,
            _ if self.has(INDEXED_SOURCE | INDEXED_RESULT) => GFX10.predicate(),
            _ if self.has(ACCUMULATES) || self.bare => GFX8.predicate(),
            Table::Vopc => SDWA.predicate().and(GFX9_UP),
            _ => SDWA.predicate(),
        };
        generations.and(self.is_short())
    }

    pub const fn dpp(&self) -> Predicate {
        let generations = match self.table {
            _ if self.has(NO_DPP) => NEVER,
            _ if self.has(INDEXED_SOURCE | INDEXED_RESULT) => GFX10_UP,
            Table::Vopc => only(!self.is_wide(), GFX11_UP),
            Table::Vop1 | Table::Vop2 if self.has_wide_source() => DPP_64BIT.predicate(),
            _ if self.is_wide() => GCN3,
            _ if self.arity == 0 => SDWA.predicate(),
            _ => DPP.predicate(),
        };
        generations.and(self.is_short())
    }

    pub const fn dpp8(&self) -> Predicate {
        only(!self.is_wide(), self.dpp().and(DPP8.predicate()))
    }

    pub const fn e64_dpp(&self) -> Predicate {
        only(!self.has(NO_DPP) && !self.is_wide(), GFX11_UP)
    }

    /// What VOP3 adds to the number that the operation has in its own table.
    pub const fn vop3_offset(&self, is_gcn3: bool) -> i64 {
        match self.table {
            Table::Vop1 if is_gcn3 => 0x140,
            Table::Vop1 => 0x180,
            Table::Vop2 if !self.bare => 0x100,
            _ => 0,
        }
    }

    /// The same for VOP3 with DPP, which exists from GFX11 on.
    pub const fn vop3_dpp_offset(&self) -> i64 {
        match self.options & PLACES {
            VOP2_ON_GFX6 | VOP2_ON_GFX8 | VOP2_BEFORE_GFX10 => 0,
            _ => self.vop3_offset(false),
        }
    }

    /// Whether `clamp` comes only with `op_sel`.
    pub const fn clamps_with_op_sel(&self) -> bool {
        self.has(OP_SEL_CLAMP & !OP_SEL | OP_SEL_GFX10)
    }

    /// Where VOP3 takes `clamp`.
    pub const fn clamp(&self) -> Predicate {
        if self.clamps_with_op_sel() {
            self.plain_op_sel()
        } else if self.has(READS_BYTE | READS_BYTE_PAIR) {
            GFX9.predicate()
        } else if self.has(UNSCALED | CLASS) || !self.is_float() && !self.has(CLAMP) && !self.carry_out {
            NEVER
        } else if self.result.is_float() && !self.carry_out {
            ALWAYS
        } else {
            GFX8_UP
        }
    }

    /// Where VOP3 takes an output scale.
    pub const fn omod(&self) -> Predicate {
        let is_scaled = self.has(OMOD) || self.result.is_float() && !self.has(UNSCALED);
        only(is_scaled, if self.has(READS_BYTE | READS_BYTE_PAIR) { GFX9.predicate() } else { ALWAYS })
    }

    /// Where it takes `op_sel` even on whole registers.
    pub const fn plain_op_sel(&self) -> Predicate {
        if self.has(OP_SEL | WRITES_HALF | WRITES_BYTE) {
            if self.has(PLACES) { GFX10_UP } else { GFX9_UP }
        } else if self.has(READS_BYTE | READS_BYTE_PAIR) {
            GFX12.predicate()
        } else {
            only(self.has(OP_SEL_GFX10), GFX10.predicate())
        }
    }

    pub const fn op_sel(&self) -> Predicate {
        self.plain_op_sel().or(only(self.has_halves(), REAL_TRUE16.predicate()))
    }

    pub const fn op_sel_type(&self, is_e64: bool) -> OperandType {
        let ty = self.op_sel_layout(is_e64).operand_type();
        // LLVM shows the halves of a selection only in its registers.
        if self.is_select() { ty.quiet_inferred() } else { ty }
    }

    const fn op_sel_layout(&self, is_e64: bool) -> OpSelLayout {
        let sources = self.arity as u32 + self.has(WRITES_BYTE) as u32;
        let layout = OpSelLayout::new(sources, true);
        if self.is_compare() {
            // LLVM lists an entry for the lane mask in one form, although it is always 0.
            OpSelLayout::new(sources, is_e64 && !self.exec_only).without(0b1000)
        } else if self.has(ACCUMULATES) {
            layout.repeating_result()
        } else if self.has(READS_BYTE) {
            layout.choosing(Bytes::Source)
        } else if self.has(WRITES_BYTE) {
            layout.choosing(Bytes::Result)
        } else if matches!(self.sources[1].number, Number::PkF16 | Number::PkBF16) {
            layout.without(0b11)
        } else {
            layout
        }
    }

    /// Whether SDWA can write a part of its result.
    pub const fn selects_result(&self) -> bool {
        !self.result.is_absent() && !self.has(READS_BYTE | READS_BYTE_PAIR)
    }

    /// Where SDWA takes `clamp`.
    pub const fn sdwa_clamp(&self) -> Predicate {
        if self.is_compare() { only(!self.exec_only, GFX8.predicate()) } else { Predicate::constant(self.arity > 0) }
    }
}
