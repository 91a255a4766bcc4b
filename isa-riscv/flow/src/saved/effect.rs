//! What an instruction does to the registers and the stack, as far as saves and restores need it.

use isa_core::flow::Node;
use isa_core::{Context, Control, Flags, Operand, Reg};

use crate::convention::link;
use base::feature::RV64;
use base::operand::RegisterList;
use base::precision;
use base::property::{ADDS, ADDS_WORDS, DOUBLEWORD, POPS, PUSHES, SUBTRACTS, UPPER_ADDRESS, UPPER_CONSTANT, WORD};
use base::reg::{self, F, X};

/// A register that is followed: the integer ones by their numbers, and then `fs0` to `fs11`.
pub type Index = u8;
/// A bit for each [`Index`].
pub type Set = u64;

pub const COUNT: usize = 44;
pub const ZERO: Index = reg::ZERO.reg().index() as Index;
pub const RA: Index = reg::RA.reg().index() as Index;
pub const SP: Index = reg::SP.reg().index() as Index;
pub const ARGUMENT_RESULTS: Set = 0b11 << reg::A0.reg().index();
/// `s0` and `s1`, which are all that the E conventions save.
pub const FIRST_SAVED: Set = 0b11 << reg::S0.reg().index();
pub const SAVED: Set = FIRST_SAVED | 0x3ff << reg::S2.reg().index();
pub const SAVED_FLOATS: Set = 0xfff << 32;

pub fn members(mut set: Set) -> impl Iterator<Item = Index> {
    core::iter::from_fn(move || {
        let lowest = (set != 0).then_some(set.trailing_zeros() as Index);
        set &= set.wrapping_sub(1);
        lowest
    })
}

pub fn register(index: Index) -> Reg {
    match index.checked_sub(32) {
        // The saved floats have the numbers of the saved integers.
        Some(nth) => F.reg(members(SAVED).nth(nth.into()).unwrap_or(0).into()),
        None => X.reg(index.into()),
    }
}

fn set_of(reg: Reg) -> Set {
    let own = 1_u64.unbounded_shl(reg.width().into()).wrapping_sub(1).unbounded_shl(reg.index()) & 0xffff_ffff;
    match () {
        () if reg.is_in(X) => own,
        () if reg.is_in(F) && own & SAVED != 0 => 1 << (32 + (SAVED & (own - 1)).count_ones()),
        () => 0,
    }
}

/// An address: a register and a distance from it.
pub type Address = (Index, i32);

#[derive(Clone, Copy)]
pub enum Action {
    /// The result is the sum of these, or with `subtracts` has the second taken away.
    Sum {
        left: Index,
        right: Index,
        constant: i32,
        subtracts: bool,
        is_word: bool,
    },
    NearAddress,
    /// Each result in turn, of so many bytes.
    Load(Address, u8),
    /// Each of these registers in turn, of so many bytes.
    Store(Address, u8, Set),
    /// These registers, of so many bytes each, in a frame of this size.
    Push(Set, u8, i32),
    Pop(Set, u8, i32),
    /// A load whose address is not followed.
    OtherLoad,
    /// It links this register, or is a request to the environment.
    Call(Option<Index>),
    /// A branch or a return, which may go through this register.
    Jump(Option<Index>),
    Other,
}

#[derive(Clone, Copy)]
pub struct Effect {
    pub action: Action,
    pub reads: Set,
    pub writes: Set,
}

impl Effect {
    #[inline]
    pub fn of(Node { inst, flags, .. }: Node<'_>) -> Self {
        let (mut reads, mut writes) = (0, 0);
        for (info, value) in inst.descriptor().operands().iter().zip(inst.values()) {
            *if info.def { &mut writes } else { &mut reads } |= value.reg().map_or(0, set_of);
        }
        inst.descriptor().implicit_defs(inst.target()).for_each(|reg| writes |= set_of(reg));
        let action = match flags.control() {
            _ if inst.is(PUSHES) || inst.is(POPS) => frame(&inst),
            Control::Call => Some(Action::Call(link(&inst).and_then(|reg| members(set_of(reg)).next()))),
            Control::Next if flags.contains(Flags::LOAD) => Some(access(&inst, false).unwrap_or(Action::OtherLoad)),
            Control::Next if flags.contains(Flags::STORE) => access(&inst, true),
            Control::Next => arithmetic(&inst),
            _ if flags.contains(Flags::CONDITIONAL) => Some(Action::Jump(None)),
            _ => Some(Action::Jump(members(reads).next())),
        };
        Self { action: action.unwrap_or(Action::Other), reads, writes: writes & !(1 << ZERO) }
    }
}

pub fn register_bytes(inst: &Context<'_>) -> u8 {
    if inst.has(RV64) { 8 } else { 4 }
}

/// An operand's register, or `zero` if the instruction has none.
#[inline]
fn index(inst: &Context<'_>, name: &str) -> Index {
    inst.get(name).reg().and_then(|reg| members(set_of(reg)).next()).unwrap_or(ZERO)
}

fn arithmetic(inst: &Context<'_>) -> Option<Action> {
    let (subtracts, is_word, imm) = (inst.is(SUBTRACTS), inst.is(ADDS_WORDS), inst.get("imm"));
    let constant = match () {
        () if inst.is(UPPER_ADDRESS) => return Some(Action::NearAddress),
        () if inst.is(UPPER_CONSTANT) => (imm.int()? << 12) as i32,
        () if !(inst.is(ADDS) || subtracts || is_word) => return None,
        () if imm.is_absent() => 0,
        () => imm.int()?.try_into().ok()?,
    };
    Some(Action::Sum { left: index(inst, "rs1"), right: index(inst, "rs2"), constant, subtracts, is_word })
}

fn access(inst: &Context<'_>, stores: bool) -> Option<Action> {
    let address = (index(inst, "rs1"), inst.get("offset").int()?.try_into().ok()?);
    let data = inst.get(if stores { "rs2" } else { "rd" }).reg()?;
    let bytes = match () {
        () if inst.is(DOUBLEWORD) => 8,
        () if inst.is(WORD) => 4,
        // All that matters of a narrower integer is that it is no whole register.
        () => precision::bits(inst.descriptor(), !stores).map_or(1, |bits| (bits / 8) as u8),
    };
    let each = bytes / data.width().max(1);
    Some(if stores { Action::Store(address, each, set_of(data)) } else { Action::Load(address, each) })
}

fn frame(inst: &Context<'_>) -> Option<Action> {
    let (list, bytes) = (RegisterList::from_value(inst.get("list"))?, register_bytes(inst));
    let size = i32::try_from(inst.get("extra").int()?.checked_add(list.stack_bytes(bytes).into())?).ok()?;
    let registers = members(SAVED).take(list.saved().into()).fold(1 << RA, |set, index| set | 1 << index);
    Some(if inst.is(PUSHES) { Action::Push(registers, bytes, size) } else { Action::Pop(registers, bytes, size) })
}
