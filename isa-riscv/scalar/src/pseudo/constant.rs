//! Building any constant in a register.
//!
//! The plain way takes a constant apart from the low end: 12 bits to add, then a shift, until `lui` can make the rest.
//! Each other way builds a related constant in the plain way, and ends in a step or two that give the wanted one.

use isa_core::{Inst, Target};

use crate::table::{
    AddUw, Addi, Addiw, Bclri, Bseti, Lui, Pack, Rori, Sh1add, Sh2add, Sh3add, Slli, SlliUw, Srli, Xori,
};
use base::Gpr;
use base::feature::{RV64, ZBA, ZBB, ZBKB, ZBS};
use base::reg::ZERO;

/// Hands `emit` a short sequence that leaves `value` in `rd`, and changes no other register. This is what `li` stands
/// for. It has at most eight instructions, none compressed, and uses Zba, Zbb, Zbs and Zbkb where that makes it shorter.
///
/// On RV32 the register holds the low 32 bits of `value`; [`Li`](super::Li) refuses one that has more.
///
/// ```
/// use isa_riscv::{Subtarget, pseudo, reg::A0};
///
/// let rv64: Subtarget = "rv64gc".parse()?;
/// let mut lines = Vec::new();
/// pseudo::load_constant(A0, 0xffff_ffff, &rv64, |inst| lines.push(inst.to_string()));
/// assert_eq!(lines, ["addi a0, zero, -1", "srli a0, a0, 32"]);
/// # Ok::<(), isa_core::SubtargetError>(())
/// ```
pub fn load_constant(rd: Gpr, value: i64, target: &Target, mut emit: impl FnMut(Inst)) {
    let plan = shortest(if target.has(RV64) { value } else { extend(value, 32) }, target);
    let mut so_far = ZERO;
    for step in &plan.steps[..plan.len] {
        emit(step.inst(rd, so_far));
        so_far = rd;
    }
}

/// One instruction, which works on the value so far.
#[derive(Clone, Copy, PartialEq)]
enum Step {
    Upper(u32),
    Add(i32),
    AddWord(i32),
    ShiftLeft(u32),
    ShiftWordLeft(u32),
    ShiftRight(u32),
    Rotate(u32),
    SetBit(u32),
    ClearBit(u32),
    Invert,
    ZeroExtend,
    RepeatWord,
    /// By 3, 5 or 9.
    Multiply(i64),
}

impl Step {
    fn inst(self, rd: Gpr, rs: Gpr) -> Inst {
        match self {
            Self::Upper(imm) => Lui::new(rd, imm).into(),
            Self::Add(imm) => Addi::new(rd, rs, imm).into(),
            Self::AddWord(imm) => Addiw::new(rd, rs, imm).into(),
            Self::ShiftLeft(by) => Slli::new(rd, rs, by).into(),
            Self::ShiftWordLeft(by) => SlliUw::new(rd, rs, by).into(),
            Self::ShiftRight(by) => Srli::new(rd, rs, by).into(),
            Self::Rotate(by) => Rori::new(rd, rs, by).into(),
            Self::SetBit(bit) => Bseti::new(rd, rs, bit).into(),
            Self::ClearBit(bit) => Bclri::new(rd, rs, bit).into(),
            Self::Invert => Xori::new(rd, rs, -1).into(),
            Self::ZeroExtend => AddUw::new(rd, rs, ZERO).into(),
            Self::RepeatWord => Pack::new(rd, rs, rs).into(),
            Self::Multiply(3) => Sh1add::new(rd, rs, rs).into(),
            Self::Multiply(5) => Sh2add::new(rd, rs, rs).into(),
            Self::Multiply(_) => Sh3add::new(rd, rs, rs).into(),
        }
    }
}

/// The plain way never needs more steps, so a longer plan is only counted.
const LONGEST: usize = 8;

#[derive(Clone, Copy)]
struct Plan {
    steps: [Step; LONGEST],
    len: usize,
}

impl Plan {
    const EMPTY: Self = Self { steps: [Step::Invert; LONGEST], len: 0 };

    fn then(mut self, step: Step) -> Self {
        if let Some(slot) = self.steps.get_mut(self.len) {
            *slot = step;
        }
        self.len += 1;
        self
    }

    fn then_if(self, needed: bool, step: Step) -> Self {
        if needed { self.then(step) } else { self }
    }

    fn then_each_bit(self, bits: i64, step: fn(u32) -> Step) -> Self {
        (0..64).filter(|bit| bits >> bit & 1 != 0).map(step).fold(self, Self::then)
    }

    fn improve(&mut self, other: Self) {
        if other.len < self.len {
            *self = other;
        }
    }
}

const HIGH_WORD: i64 = -1 << 32;

/// The low `bits` bits of `value`, with their sign.
fn extend(value: i64, bits: u32) -> i64 {
    value << (64 - bits) >> (64 - bits)
}

fn fits(value: i64, bits: u32) -> bool {
    extend(value, bits) == value
}

fn plain(value: i64, target: &Target) -> Plan {
    if target.has(ZBS) && value.count_ones() == 1 && (value == 0x800 || !fits(value, 32)) {
        return Plan::EMPTY.then(Step::SetBit(value.trailing_zeros()));
    }
    let low = extend(value, 12);
    let (rest, add) = (value.wrapping_sub(low), Step::Add(low as i32));
    if fits(value, 32) {
        // Just below 2^31, `lui` gives a negative number, and only a 32-bit addition wraps back.
        let add = if target.has(RV64) && !fits(rest, 32) { Step::AddWord(low as i32) } else { add };
        let upper = Step::Upper((rest >> 12) as u32 & 0xf_ffff);
        return Plan::EMPTY.then_if(rest != 0, upper).then_if(low != 0 || rest == 0, add);
    }
    if fits(rest, 32) {
        return plain(rest, target).then(add);
    }
    let is_unsigned_word = |part: i64| target.has(ZBA) && part & HIGH_WORD == 0 && !fits(part, 32);
    let mut shift = rest.trailing_zeros();
    let mut part = rest >> shift;
    // `lui` brings twelve zeros with it.
    if shift > 12 && !fits(part, 12) && (fits(part << 12, 32) || is_unsigned_word(part << 12)) {
        (part, shift) = (part << 12, shift - 12);
    }
    let shifted = match is_unsigned_word(part) {
        true => plain(part | HIGH_WORD, target).then(Step::ShiftWordLeft(shift)),
        false => plain(part, target).then(Step::ShiftLeft(shift)),
    };
    shifted.then_if(low != 0, add)
}

/// Builds a positive `value` at the top of the register, and moves it down.
fn from_the_top(value: i64, target: &Target) -> Plan {
    let zeros = value.leading_zeros();
    let filled = |fill: i64| plain(value << zeros | fill & !(-1 << zeros), target).then(Step::ShiftRight(zeros));
    let mut best = filled(-1);
    best.improve(filled(0));
    if zeros == 32 && target.has(ZBA) {
        best.improve(plain(value | HIGH_WORD, target).then(Step::ZeroExtend));
    }
    best
}

fn shortest(value: i64, target: &Target) -> Plan {
    let mut best = plain(value, target);
    if best.len > 1 && value & 0xfff != 0 && value & 1 == 0 {
        let zeros = value.trailing_zeros();
        let shifted = plain(value >> zeros, target).then(Step::ShiftLeft(zeros));
        // Six bits and a shift are no more instructions, and both compress.
        if shifted.len < best.len || fits(value >> zeros, 6) {
            best = shifted;
        }
    }
    if best.len <= 2 {
        return best;
    }
    if value & 0xfff != 0 && value & 0x1800 == 0x1000 {
        // Rounding up to 0x1800 makes the plain way carry, which leaves it more zeros to shift.
        let excess = (value & 0xfff) - 0x800;
        best.improve(plain(value - excess, target).then(Step::Add(excess as i32)));
    }
    best.improve(if value > 0 { from_the_top(value, target) } else { from_the_top(!value, target).then(Step::Invert) });
    if target.has(ZBKB) && extend(value, 32) == value >> 32 {
        best.improve(plain(value >> 32, target).then(Step::RepeatWord));
    }
    if target.has(ZBS) {
        with_single_bits(&mut best, value, target);
    }
    if target.has(ZBA) {
        with_multiples(&mut best, value, target);
    }
    if target.has(ZBB)
        && let Some(by) = (1..64).find(|by| fits(value.rotate_left(*by), 12))
    {
        best.improve(plain(value.rotate_left(by), target).then(Step::Rotate(by)));
    }
    best
}

fn with_single_bits(best: &mut Plan, value: i64, target: &Target) {
    let (positive, negative) = (value & i64::from(i32::MAX), value | i64::from(i32::MIN));
    let start = if positive == 0 { Plan::EMPTY } else { plain(positive, target) };
    best.improve(start.then_each_bit(value ^ positive, Step::SetBit));
    if let [Step::Add(1), Step::ShiftLeft(bit), ref rest @ ..] = best.steps[..best.len] {
        *best = rest.iter().copied().fold(Plan::EMPTY.then(Step::SetBit(bit)), Plan::then);
    }
    best.improve(plain(negative, target).then_each_bit(value ^ negative, Step::ClearBit));
}

fn with_multiples(best: &mut Plan, value: i64, target: &Target) {
    for low in [0, extend(value, 12)] {
        let product = value.wrapping_sub(low);
        for factor in [3, 5, 9].into_iter().filter(|factor| product % factor == 0 && fits(product / factor, 32)) {
            let multiplied = plain(product / factor, target).then(Step::Multiply(factor));
            best.improve(multiplied.then_if(low != 0, Step::Add(low as i32)));
        }
    }
}
