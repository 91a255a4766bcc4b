//! Generated code is clean under the strictest lints, and works in `no_std`, in an older edition, under a renamed
//! dependency, inside a `macro_rules!`, and where the prelude's names mean something else.
#![no_std]
#![forbid(unsafe_code)]
#![deny(missing_docs, missing_debug_implementations, unused_qualifications, clippy::pedantic)]

use machine::{Finding, Format, Instruction, RegisterFile, Value, Variadic};

macro_rules! shadow {
    ($($name:ident)*) => {$(
        /// Not the prelude's.
        #[derive(Debug)]
        pub struct $name;
    )*};
}
shadow!(Result Ok Err Option Some None Into From Default Iterator FnOnce Sized);

/// Not the real one.
pub mod core {}

machine::features! {
    /// The features.
    pub static FEATURES, one_of(BASE);

    /// The base.
    BASE = "base";
    /// Counting.
    COUNT = "count";
}

machine::architecture! {
    /// The architecture.
    pub struct Strict {
        name: "strict",
        byte_order: Little,
        features: FEATURES,
        files: {
            /// The registers.
            R = RegisterFile::new("r", 4),
        },
    }
}

machine::properties! {
    /// The properties.
    pub const PROPERTIES;

    /// It takes long.
    pub SLOW;
    /// It takes longer.
    pub SLOWER, implies(SLOW);
}

machine::register_type! {
    /// A register.
    pub struct Gpr(Strict, R);
}

machine::operand_enum! {
    /// A direction.
    pub enum Way {
        /// Upwards.
        Up = 0 => "up",
        /// Downwards.
        Down = 1 => "down" if COUNT,
    }
}

/// The result is not the input.
#[machine::rule(name = "distinct", crate = machine)]
pub const fn distinct(rd: Value, r#in: Value) -> ::core::option::Option<Finding> {
    Finding::new("the registers must differ").when(rd.same(r#in))
}

macro_rules! format_of {
    ($name:ident, $step:ty, $range:expr, $bits:literal) => {
        /// A step.
        #[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
        #[format(crate = machine, isa = Strict, name = "only", rules(distinct))]
        #[format(encoding(opcode[3:0] step[3:0] $bits way rd[1:0] r#in[1:0]))]
        pub struct $name {
            /// The result.
            #[operand(def)]
            pub rd: Gpr,
            /// The input.
            pub r#in: Gpr,
            /// How far.
            #[operand(range = $range, nonzero)]
            pub step: $step,
            /// Which way.
            #[operand(default)]
            pub way: Way,
        }
    };
}
format_of!(Step, i8, -8..=7, 101);

/// Two registers.
#[machine::fields(crate = machine)]
pub struct Registers<T> {
    /// The result.
    pub rd: T,
    /// The input.
    pub r#in: T,
}

/// A family of that one format.
#[machine::includes(crate = machine)]
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(crate = machine, isa = Strict, into, forms(Step))]
pub struct AnyStep {
    #[operand(include)]
    registers: Registers<Gpr>,
    /// How far.
    pub step: i8,
}

macro_rules! table {
    ($($name:ident($format:ty) = $text:literal, $opcode:expr, $needs:expr;)*) => {
        machine::instructions! {
            /// The table.
            pub static STEPS;
            $(
                /// A row.
                #[instruction(name = $text, opcode = $opcode, requires = $needs)]
                pub struct $name(pub $format);
            )*
        }
    };
}
table! {
    Walk(Step) = "walk", 1, BASE;
    Run(AnyStep) = "run", 1 + 1, BASE & COUNT;
}

/// Takes any registers.
#[derive(Instruction, Debug)]
#[instruction(crate = machine, isa = Strict, name = "keep", flags(side_effects))]
pub struct Keep {
    /// The registers.
    pub all: Variadic<Gpr>,
}

machine::instruction_set! {
    /// Everything.
    pub static SET: Strict = [Keep, ..STEPS];
}

#[test]
fn it_all_works() {
    let on = machine::Subtarget::<Strict>::new().with(BASE);
    let walk = Walk::new(Gpr::new(1), Gpr::new(2), -1);
    assert_eq!(walk.encode(&on).unwrap().as_bytes(), [0b1010_0110, 0x1f]);
    assert_eq!(SET.decode(&[0b1010_0110, 0x1f], &on).unwrap().inst.to::<Walk>().unwrap(), walk);
    assert!(walk.way(Way::Down).verify(&on).is_err());
    assert!(Run::new(Gpr::new(1), Gpr::new(2), 1).verify(&on).unwrap_err().is_unavailable());
    assert_eq!(Run::new(Gpr::new(1), Gpr::new(1), 1).verify(&on.with(COUNT)).unwrap_err().rule().name, "distinct");
}
