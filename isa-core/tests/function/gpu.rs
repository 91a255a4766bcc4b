//! A small architecture with tuples, ties, a status register and a limit across operands.

use isa_core::function::{Machine, Role};
use isa_core::{
    Choice, Finding, Operand, OperandType, Reg, RegisterFile, Subtarget, Target, Value, architecture, instructions,
    register_type, rule,
};

architecture! {
    pub struct Gpu {
        name: "gpu",
        byte_order: Little,
        files: {
            R = RegisterFile::new("r", 16),
            STATUS = RegisterFile::new("", 1).names(&["flags"]),
        },
    }
}

register_type! {
    pub struct Gpr(Gpu, R);
    pub struct Pair(Gpu, R, width = 2) = OperandType::new(&[R.all().width(2).align(2)]);
}

pub const GPU: Subtarget<Gpu> = Subtarget::new();
pub const FLAGS: Reg = STATUS.reg(0);
pub const SP: Gpr = Gpr::new(15);
pub const LOW: OperandType = OperandType::new(&[R.range(0, 7)]);

/// A register or a small constant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Source(Value);

impl Source {
    pub const fn value(self) -> Value {
        self.0
    }
}

impl From<Gpr> for Source {
    fn from(reg: Gpr) -> Self {
        Self(reg.value())
    }
}

impl Operand for Source {
    const TYPE: &'static OperandType = &OperandType::new(&[R.all(), Choice::signed(8)]);

    fn into_value(self) -> Value {
        self.0
    }

    fn from_value(value: Value) -> Option<Self> {
        Some(Self(value))
    }
}

pub fn add(rd: Gpr, a: Gpr, b: Gpr) -> Add {
    Add { rd, a: a.into(), b: b.into() }
}

impl Machine for Gpu {
    fn role(&self, reg: Reg, _: &Target) -> Role {
        match reg {
            FLAGS => Role::Status,
            _ if reg == SP.reg() => Role::Reserved,
            _ => Role::Allocatable,
        }
    }
}

/// At most one input is a constant.
#[rule(name = "one-constant")]
const fn one_constant(a: Value, b: Value) -> Option<Finding> {
    Finding::new("has two constants").on("b").when(a.int().is_some() && b.int().is_some())
}

instructions! {
    #[allow(dead_code)]
    pub static ALL, each(isa = Gpu);

    #[instruction(name = "li")]
    pub struct Li {
        #[operand(def)]
        pub rd: Gpr,
        #[operand(range = -128..=127)]
        pub imm: i32,
    }

    #[instruction(name = "add", rules(one_constant))]
    pub struct Add {
        #[operand(def)]
        pub rd: Gpr,
        pub a: Source,
        pub b: Source,
    }

    #[instruction(name = "adds", writes(FLAGS))]
    pub struct Adds {
        #[operand(def)]
        pub rd: Gpr,
        pub a: Gpr,
        pub b: Gpr,
    }

    #[instruction(name = "mac")]
    pub struct Mac {
        #[operand(def)]
        pub rd: Gpr,
        pub a: Gpr,
        pub b: Gpr,
        #[operand(tied = rd)]
        pub c: Gpr,
    }

    #[instruction(name = "mad")]
    pub struct Mad {
        #[operand(def, early_clobber)]
        pub rd: Gpr,
        pub a: Gpr,
        pub b: Gpr,
        pub c: Source,
    }

    #[instruction(name = "st", flags(store))]
    pub struct Store {
        #[operand(class = LOW)]
        pub value: Gpr,
        pub base: Gpr,
    }

    #[instruction(name = "ld2", flags(load))]
    pub struct LoadPair {
        #[operand(def)]
        pub rd: Pair,
        pub base: Gpr,
    }

    #[instruction(name = "bz", flags(branch, conditional))]
    pub struct BranchIfZero {
        pub a: Gpr,
        #[operand(range = -128..=127, pc_relative)]
        pub to: i32,
    }

    #[instruction(name = "j", flags(branch))]
    pub struct Jump {
        #[operand(range = -128..=127, pc_relative)]
        pub to: i32,
    }

    #[instruction(name = "call", flags(call))]
    pub struct Call {
        pub callee: Gpr,
    }

    #[instruction(name = "ret", flags(return))]
    pub struct Return {}
}
