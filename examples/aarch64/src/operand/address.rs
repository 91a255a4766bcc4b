//! Addressing modes.

use isa_core::compound;

use super::{IndexExtend, Writeback};
use crate::reg::Gpr;

/// The address of one register's worth, `1 << SIZE` bytes. Without `UPDATES`, the base cannot be written back.
#[compound]
#[mode("[{base}{?, #{offset}}]", bits(scaled(1), how(offset[11:0]), rn(base[4:0])),
    offset(class = Offset12::<SIZE>::CLASS))]
#[mode("[{base}, #{offset}]!", bits(scaled(0), how(0 offset[8:0] 11), rn(base[4:0])), offset(range = -256..=255),
    writeback = Writeback::Before, base(def), let old: Gpr (tied = base, class = XSp::CLASS),
    rules(writeback_is_apart), requires = Predicate::constant(UPDATES))]
#[mode("[{base}], #{offset}", bits(scaled(0), how(0 offset[8:0] 01), rn(base[4:0])), offset(range = -256..=255),
    writeback = Writeback::After, base(def), let old: Gpr (tied = base, class = XSp::CLASS),
    rules(writeback_is_apart), requires = Predicate::constant(UPDATES))]
#[mode("[{base}, {index}]", bits(scaled(0), how(1 index[4:0] 011 0 10), rn(base[4:0])), index(class = X::CLASS))]
#[mode("[{base}, {index}, lsl #{shift}]", bits(scaled(0), how(1 index[4:0] 011 shift 10), rn(base[4:0])),
    index(class = X::CLASS))]
#[mode("[{base}, {index}, {extend}]",
    bits(scaled(0), how(1 index[4:0] extend[2:1] extend[0]=index[5] 0 10), rn(base[4:0])),
    rules(index_suits_extension))]
#[mode("[{base}, {index}, {extend} #{shift}]",
    bits(scaled(0), how(1 index[4:0] extend[2:1] extend[0]=index[5] shift 10), rn(base[4:0])),
    rules(index_suits_extension))]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Address<const SIZE: i64, const UPDATES: bool> {
    /// Where it starts.
    #[operand(class = XSp::CLASS)]
    pub base: Gpr,
    /// Bytes to add.
    #[operand(default)]
    pub offset: i32,
    /// Whether the base keeps the sum.
    #[operand(default)]
    pub writeback: Writeback,
    /// A register to add in place of those.
    pub index: Option<Gpr>,
    /// How that is extended.
    pub extend: Option<IndexExtend>,
    /// How far it is then shifted, which can only be `SIZE`.
    #[operand(class = Scale::<SIZE>::CLASS)]
    pub shift: Option<u8>,
}

/// The address of two registers' worth, each `1 << SIZE` bytes.
#[compound]
#[mode("[{base}{?, #{offset}}]", bits(how({UPDATES} 0), imm7(offset[6:0]), rn(base[4:0])))]
#[mode("[{base}, #{offset}]!", bits(how(11), imm7(offset[6:0]), rn(base[4:0])),
    writeback = Writeback::Before, base(def), let old: Gpr (tied = base, class = XSp::CLASS),
    rules(writeback_is_apart), requires = Predicate::constant(UPDATES))]
#[mode("[{base}], #{offset}", bits(how(01), imm7(offset[6:0]), rn(base[4:0])),
    writeback = Writeback::After, base(def), let old: Gpr (tied = base, class = XSp::CLASS),
    rules(writeback_is_apart), requires = Predicate::constant(UPDATES))]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PairAddress<const SIZE: i64, const UPDATES: bool> {
    /// Where it starts.
    #[operand(class = XSp::CLASS)]
    pub base: Gpr,
    /// Bytes to add.
    #[operand(class = Offset7::<SIZE>::CLASS, default)]
    pub offset: i32,
    /// Whether the base keeps the sum.
    #[operand(default)]
    pub writeback: Writeback,
}

/// The address of a list of vectors. After the access, the base may move on.
#[compound]
#[mode("[{base}]", bits(post(0), rm(00000), rn(base[4:0])))]
#[mode("[{base}], #{bytes}", bits(post(1), rm(11111), rn(base[4:0])), bytes(range = 1..=64, restore = transferred),
    base(def), let old: Gpr (tied = base, class = XSp::CLASS), rules(steps_over_the_data))]
#[mode("[{base}], {step}", bits(post(1), rm(step[4:0]), rn(base[4:0])), step(class = X::CLASS, exclude(XZR)),
    base(def), let old: Gpr (tied = base, class = XSp::CLASS))]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ListAddress {
    /// Where it starts.
    #[operand(class = XSp::CLASS)]
    pub base: Gpr,
    /// Moves the base by as many bytes as are transferred.
    pub bytes: Option<u8>,
    /// Moves it by a register.
    pub step: Option<Gpr>,
}
