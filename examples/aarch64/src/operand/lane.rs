//! One element of a vector. The larger it is, the fewer bits its index has.
#![allow(missing_docs, reason = "each has a size and an index")]

use isa_core::compound;

use super::Element;
use crate::reg::Vector;

/// As the instructions that copy have it.
#[compound]
#[mode("b[{index}]", bits(imm5(index[3:0] 1)), size = Element::B, index(range = 0..=15))]
#[mode("h[{index}]", bits(imm5(index[2:0] 10)), size = Element::H, index(range = 0..=7))]
#[mode("s[{index}]", bits(imm5(index[1:0] 100)), size = Element::S, index(range = 0..=3))]
#[mode("d[{index}]", bits(imm5(index[0] 1000)), size = Element::D, index(range = 0..=1))]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lane {
    pub size: Element,
    pub index: u8,
}

/// One that is written, and one of `rn` that is read.
#[compound]
#[mode("b[{to}], {rn}.b[{from}]", bits(all(to[3:0] 1 0 from[3:0] 1 rn[4:0])), size = Element::B, to(range = 0..=15),
    from(range = 0..=15))]
#[mode("h[{to}], {rn}.h[{from}]", bits(all(to[2:0] 10 0 from[2:0] 0 1 rn[4:0])), size = Element::H, to(range = 0..=7),
    from(range = 0..=7))]
#[mode("s[{to}], {rn}.s[{from}]", bits(all(to[1:0] 100 0 from[1:0] 00 1 rn[4:0])), size = Element::S, to(range = 0..=3),
    from(range = 0..=3))]
#[mode("d[{to}], {rn}.d[{from}]", bits(all(to[0] 1000 0 from[0] 000 1 rn[4:0])), size = Element::D, to(range = 0..=1),
    from(range = 0..=1))]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lanes {
    pub size: Element,
    pub to: u8,
    pub rn: Vector,
    pub from: u8,
}

/// As a multiplication has it. Halfwords leave four bits for the register.
#[compound]
#[mode("{rm}.h[{index}]", bits(size(01), lm(index[1:0] rm[3:0]), h(index[2])), size = Element::H, index(range = 0..=7),
    rm(class = LOW_VECTORS), requires = Predicate::constant(!FLOAT))]
#[mode("{rm}.s[{index}]", bits(size(10), lm(index[0] rm[4:0]), h(index[1])), size = Element::S, index(range = 0..=3))]
#[mode("{rm}.d[{index}]", bits(size(11), lm(0 rm[4:0]), h(index[0])), size = Element::D, index(range = 0..=1),
    requires = Predicate::constant(FLOAT))]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Factor<const FLOAT: bool> {
    pub rm: Vector,
    pub size: Element,
    pub index: u8,
}

/// As a load or a store has it, at the end of its list.
#[compound]
#[mode("b }}[{index}]", bits(q(index[3]), rest(000 index[2:0])), size = Element::B, index(range = 0..=15))]
#[mode("h }}[{index}]", bits(q(index[2]), rest(010 index[1:0] 0)), size = Element::H, index(range = 0..=7))]
#[mode("s }}[{index}]", bits(q(index[1]), rest(100 index[0] 00)), size = Element::S, index(range = 0..=3))]
#[mode("d }}[{index}]", bits(q(index[0]), rest(100 001)), size = Element::D, index(range = 0..=1))]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ListLane {
    pub size: Element,
    pub index: u8,
}
