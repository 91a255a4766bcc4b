//! Two of T-Head's extensions, added to the shipped RISC-V from outside.
//!
//! ```
//! use isa_core::text::NoSymbols;
//! use isa_riscv::reg::{A0, A1, A2};
//! use xthead::{INSTRUCTIONS, ThLdd};
//!
//! let c910 = xthead::subtarget("rv64gc_xtheadba_xtheadmempair")?;
//! let load = ThLdd::new(A0, A1, A2, 3).encode(&c910)?;
//! assert_eq!(INSTRUCTIONS.decode(load.as_bytes(), &c910)?.inst.to_string(), "th.ldd a0, a1, (a2), 3, 4");
//! assert!(ThLdd::new(A0, A1, A0, 3).verify(&c910).is_err());
//! assert!(INSTRUCTIONS.parse("c.addi a0, 1", &c910, &mut NoSymbols)?.is_clean());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
#![no_std]

use isa_core::{Finding, Format, SubtargetError, Value, features, instruction_set, instructions, rule};
use isa_riscv::feature::RV64;
use isa_riscv::{Gpr, Riscv, Subtarget};

features! {
    /// The features of RISC-V, and T-Head's.
    pub static FEATURES, extends(isa_riscv::feature::FEATURES);

    /// Address calculation.
    XTHEADBA = "xtheadba";
    /// Loads and stores of two registers.
    XTHEADMEMPAIR = "xtheadmempair";
}

/// Reads an ISA string that may name these extensions.
///
/// # Errors
/// Says what is unknown, malformed or contradictory.
pub fn subtarget(isa: &str) -> Result<Subtarget, SubtargetError> {
    let mut unknown = None;
    let target =
        isa_riscv::subtarget::with_isa(*Subtarget::new().extended(&FEATURES), isa, |name| unknown = Some(name))?;
    match unknown {
        Some(name) => Err(SubtargetError::new(format_args!("`{name}` is no known extension"))),
        None => Ok(Subtarget::from_target(target).expect("it began as a RISC-V subtarget")),
    }
}

/// The two results and the base of a paired load are three different registers, so that it can be restarted.
#[rule(name = "xthead-distinct")]
pub const fn distinct(rd1: Value, rd2: Value, rs1: Value) -> Option<Finding> {
    let finding = Finding::new("the two results and the base must all differ");
    if rd1.same(rd2) { Some(finding.on("rd2")) } else { finding.on("rs1").when(rs1.same(rd1) || rs1.same(rd2)) }
}

/// An addition whose second input is shifted.
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Riscv, encoding(00000 shift[1:0] rs2[4:0] rs1[4:0] 001 rd[4:0] 0001011))]
pub struct ShiftedAdd {
    /// The result.
    #[operand(def)]
    pub rd: Gpr,
    /// The input that is not shifted.
    pub rs1: Gpr,
    /// The input that is.
    pub rs2: Gpr,
    /// The amount.
    #[operand(range = 0..=3)]
    pub shift: u8,
}

/// A load of two registers from `rs1 + (index << SHIFT)`. The opcode is `funct5`.
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Riscv, syntax = "{rd1}, {rd2}, ({rs1}), {index}, {shift}", flags(load), rules(distinct))]
#[format(encoding(opcode[4:0] index[1:0] rd2[4:0] rs1[4:0] 100 rd1[4:0] 0001011))]
pub struct LoadPair<const SHIFT: u8> {
    /// Gets the value at the lower address.
    #[operand(def)]
    pub rd1: Gpr,
    /// Gets the one after it.
    #[operand(def)]
    pub rd2: Gpr,
    /// The base address.
    pub rs1: Gpr,
    /// Which pair.
    #[operand(range = 0..=3)]
    pub index: u8,
    /// Assembly writes the shift, though it has only one value.
    #[operand(range = SHIFT..=SHIFT, default = SHIFT, implied)]
    pub shift: u8,
}

/// A store of two registers to `rs1 + (index << SHIFT)`. The opcode is `funct5`.
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Riscv, syntax = "{first}, {second}, ({rs1}), {index}, {shift}", flags(store))]
#[format(encoding(opcode[4:0] index[1:0] second[4:0] rs1[4:0] 101 first[4:0] 0001011))]
pub struct StorePair<const SHIFT: u8> {
    /// Goes to the lower address.
    pub first: Gpr,
    /// Goes after it.
    pub second: Gpr,
    /// The base address.
    pub rs1: Gpr,
    /// Which pair.
    #[operand(range = 0..=3)]
    pub index: u8,
    /// Assembly writes the shift, though it has only one value.
    #[operand(range = SHIFT..=SHIFT, default = SHIFT, implied)]
    pub shift: u8,
}

instructions! {
    /// T-Head's instructions alone.
    pub static XTHEAD;

    /// Adds a shifted register.
    #[instruction(name = "th.addsl", requires = XTHEADBA)]
    pub struct ThAddsl(pub ShiftedAdd);

    /// Loads two words, and extends their signs.
    #[instruction(name = "th.lwd", opcode = 0b11100, requires = XTHEADMEMPAIR)]
    pub struct ThLwd(pub LoadPair<3>);

    /// Loads two words, and extends them with zeros.
    #[instruction(name = "th.lwud", opcode = 0b11110, requires = XTHEADMEMPAIR)]
    pub struct ThLwud(pub LoadPair<3>);

    /// Loads two doublewords.
    #[instruction(name = "th.ldd", opcode = 0b11111, requires = XTHEADMEMPAIR & RV64)]
    pub struct ThLdd(pub LoadPair<4>);

    /// Stores two words.
    #[instruction(name = "th.swd", opcode = 0b11100, requires = XTHEADMEMPAIR)]
    pub struct ThSwd(pub StorePair<3>);

    /// Stores two doublewords.
    #[instruction(name = "th.sdd", opcode = 0b11111, requires = XTHEADMEMPAIR & RV64)]
    pub struct ThSdd(pub StorePair<4>);
}

instruction_set! {
    /// RISC-V with T-Head's instructions. This would not compile if one of them took a shipped name or encoding.
    pub static INSTRUCTIONS: Riscv = [..isa_riscv::INSTRUCTIONS, ..XTHEAD];
}
