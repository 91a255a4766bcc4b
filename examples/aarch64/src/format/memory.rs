//! Loads and stores. `SIZE` is the logarithm of the bytes that one register transfers.

use isa_core::{Accepts, Flags, Format, Predicate, includes};

use crate::arch::{A64, LSE};
use crate::operand::class::*;
use crate::operand::{Address, IndexExtend, Narrow, Order, PairAddress, Writeback};
use crate::reg::Gpr;
use crate::rules::{index_suits_extension, pair_is_apart, same_size, status_is_apart, writeback_is_apart};

/// For a format's `LOADS`: it writes its registers.
pub const LOAD: bool = true;
/// For a format's `LOADS`: it reads them.
pub const STORE: bool = false;
/// For a format's `LOADS`: a prefetch has none.
pub const HINT: bool = false;

pub(super) const fn direction(loads: bool) -> Flags {
    if loads { Flags::LOAD } else { Flags::STORE }
}

const fn effect<Rt: Class>(loads: bool) -> Flags {
    if Rt::CLASS.takes_kind(Accepts::Registers) { direction(loads) } else { Flags::SIDE_EFFECTS }
}

/// Load/store register: unsigned immediate, pre-indexed, post-indexed and register offset.
#[includes]
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = A64, syntax = "{rt}, {address}", flags = effect::<Rt>(LOADS), opcode_fields(v opc[1:0]))]
#[format(encoding({SIZE % 4}[1:0] 111 v 0 address.scaled opc[1:0] address.how address.rn rt[4:0]))]
pub struct Single<Rt: Class, const SIZE: i64, const LOADS: bool, const UPDATES: bool = true> {
    #[operand(def = LOADS, class = Rt::CLASS)] pub rt: Rt::Of,
    #[operand(include)] pub address: Address<SIZE, UPDATES>,
}

/// Load/store register: unscaled immediate, and unprivileged.
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = A64, syntax = "{rt}, [{base}{?, #{offset}}]", flags = effect::<Rt>(LOADS))]
#[format(opcode_fields(size[1:0] v opc[1:0] unprivileged))]
#[format(encoding(size[1:0] 111 v 00 opc[1:0] 0 offset[8:0] unprivileged 0 base[4:0] rt[4:0]))]
pub struct Unscaled<Rt: Class, const LOADS: bool> {
    #[operand(def = LOADS, class = Rt::CLASS)] pub rt: Rt::Of,
    #[operand(class = XSp::CLASS)] pub base: Gpr,
    #[operand(range = -256..=255, default)] pub offset: i32,
}

/// Load register (literal).
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = A64, syntax = "{rt}, #{offset}", flags(load), opcode_fields(opc[1:0] v))]
#[format(encoding(opc[1:0] 011 v 00 offset[20:2] rt[4:0]))]
pub struct Literal<Rt: Class> {
    #[operand(def, class = Rt::CLASS)] pub rt: Rt::Of,
    #[operand(range = -0x10_0000..=0xf_fffc, align = 4, pc_relative)] pub offset: i32,
}

/// Load/store register pair. Without `UPDATES`, it is the pair that is not kept in a cache.
#[includes]
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = A64, syntax = "{rt}, {rt2}, {address}", flags = direction(LOADS), rules(pair_is_apart))]
#[format(opcode_fields(opc[1:0] v),
    encoding(opc[1:0] 101 v 0 address.how {LOADS} address.imm7 rt2[4:0] address.rn rt[4:0]))]
pub struct Pair<Rt: Class, const SIZE: i64, const LOADS: bool, const UPDATES: bool = true> {
    #[operand(def = LOADS, class = Rt::CLASS)] pub rt: Rt::Of,
    #[operand(def = LOADS, class = Rt::CLASS)] pub rt2: Rt::Of,
    #[operand(include)] pub address: PairAddress<SIZE, UPDATES>,
}

/// Load exclusive, and load/store ordered.
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = A64, syntax = "{rt}, [{base}]", flags = direction(LOADS).union(Flags::SIDE_EFFECTS))]
#[format(opcode_fields(size[1:0] o2 o0), encoding(size[1:0] 001000 o2 {LOADS} 0 11111 o0 11111 base[4:0] rt[4:0]))]
pub struct Ordered<Rt: Class, const LOADS: bool> {
    #[operand(def = LOADS, class = Rt::CLASS)] pub rt: Rt::Of,
    #[operand(class = XSp::CLASS)] pub base: Gpr,
}

/// Load-acquire that may pass an earlier release.
#[includes]
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = A64, syntax = "{rt}, [{base}]", flags(load, side_effects))]
#[format(encoding(opcode[1:0] 111 0 00 1 0 1 11111 1 100 00 base[4:0] rt[4:0]))]
pub struct WeakAcquire<Rt: Class> {
    #[operand(include)] access: Ordered<Rt, LOAD>,
}

/// Store exclusive.
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = A64, syntax = "{status}, {rt}, [{base}]", flags(store, side_effects), rules(status_is_apart))]
#[format(opcode_fields(size[1:0] o0), encoding(size[1:0] 001000 0 0 0 status[4:0] o0 11111 base[4:0] rt[4:0]))]
pub struct StoreExclusive<Rt: Class> {
    #[operand(def, class = W::CLASS)] pub status: Gpr,
    #[operand(class = Rt::CLASS)] pub rt: Rt::Of,
    #[operand(class = XSp::CLASS)] pub base: Gpr,
}

/// Load exclusive pair.
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = A64, syntax = "{rt}, {rt2}, [{base}]", flags(load, side_effects), rules(same_size, pair_is_apart))]
#[format(encoding(1 rt[5]=rt2[5] 001000 0 1 1 11111 opcode[0] rt2[4:0] base[4:0] rt[4:0]))]
pub struct LoadExclusivePair {
    #[operand(def)] pub rt: Gpr,
    #[operand(def)] pub rt2: Gpr,
    #[operand(class = XSp::CLASS)] pub base: Gpr,
}

/// Store exclusive pair.
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = A64, syntax = "{status}, {rt}, {rt2}, [{base}]", flags(store, side_effects),
    rules(same_size, status_is_apart))]
#[format(encoding(1 rt[5]=rt2[5] 001000 0 0 1 status[4:0] opcode[0] rt2[4:0] base[4:0] rt[4:0]))]
pub struct StoreExclusivePair {
    #[operand(def, class = W::CLASS)] pub status: Gpr,
    pub rt: Gpr,
    pub rt2: Gpr,
    #[operand(class = XSp::CLASS)] pub base: Gpr,
}

/// Atomic memory operations.
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = A64, syntax = "{mnemonic}{order} {rs}, {rt}, [{base}]", requires = LSE, rules(same_size))]
#[format(flags(load, store), encoding(1 rs[5]=rt[5] 111 0 00 order[1:0] 1 rs[4:0] opcode[3:0] 00 base[4:0] rt[4:0]))]
pub struct Atomic {
    #[operand(default)] pub order: Order,
    pub rs: Gpr,
    #[operand(def)] pub rt: Gpr,
    #[operand(class = XSp::CLASS)] pub base: Gpr,
}

/// The same, on a byte or a halfword.
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = A64, syntax = "{mnemonic}{order}{size} {rs}, {rt}, [{base}]", requires = LSE)]
#[format(flags(load, store), encoding(0 size 111 0 00 order[1:0] 1 rs[4:0] opcode[3:0] 00 base[4:0] rt[4:0]))]
pub struct NarrowAtomic {
    #[operand(default)] pub order: Order,
    pub size: Narrow,
    #[operand(class = W::CLASS)] pub rs: Gpr,
    #[operand(def, class = W::CLASS)] pub rt: Gpr,
    #[operand(class = XSp::CLASS)] pub base: Gpr,
}
