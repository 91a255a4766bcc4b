//! A struct that includes another's fields is what it would be with those written out.

use isa_core::{Operand, Subtarget, fields, includes, instructions};
use isa_tests::tiny::*;

/// From another crate, with one parameter given and one that defaults to it.
#[includes]
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Tiny, syntax = "{rd}, {rs}, {count}{? lsl {shift}}")]
#[format(encoding(opcode[3:0] count[1:0] shift[1:0] rd[3:0] rs[3:0]))]
struct Repeated {
    #[operand(include)]
    unary: isa_tests::tiny::Unary<Fpr>,
    #[operand(range = 0..=3)]
    count: u8,
}

struct Limit<const N: u8>;

impl<const N: u8> Limit<N> {
    const MOST: u8 = N;
}

/// The parameter `MOST` must not replace the associated constant of that name.
#[fields]
struct Amount<L, const MOST: u8 = 1> {
    #[operand(range = 0..=L::MOST, default = MOST)]
    amount: u8,
}

#[fields]
struct Shifted<T, const CLASS: isa_core::OperandType> {
    #[operand(class = CLASS)]
    source: T,
    #[operand(include)]
    amount: Amount<Limit<7>>,
}

#[includes]
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Tiny)]
struct Generic<T: Operand, const N: u8> {
    first: T,
    #[operand(include)]
    amount: Amount<Limit<N>, { N - 1 }>,
}

#[includes]
instructions! {
    static ROWS;

    #[instruction(name = "rep", opcode = 5)]
    struct Repeat(Repeated);

    #[instruction(name = "generic")]
    struct Three(Generic<Gpr, 3>);

    #[instruction(isa = Tiny, name = "low")]
    struct Low {
        #[operand(def)]
        rd: Gpr,
        #[operand(include)]
        input: Shifted<Gpr, LOW>,
    }

    #[instruction(isa = Tiny, name = "high")]
    struct High {
        #[operand(include)]
        input: Shifted<Gpr, HIGH>,
        #[operand(include)]
        last: Last,
    }
}

#[test]
fn a_format_of_another_crate_brings_its_fields_attributes_and_setters() {
    let (old, new) = (Subtarget::<Tiny>::new().with(OLD), Subtarget::<Tiny>::new().with(NEW));
    let repeat = Repeat::new(Fpr::new(1), Fpr::new(2), 1).shift(3);
    assert_eq!(repeat.0, Repeated { rd: Fpr::new(1), rs: Fpr::new(2), shift: 3, count: 1 });
    assert_eq!(repeat.encode(&new).unwrap().as_bytes(), [0b0101_0111, 0x12]);
    assert!(repeat.verify(&old).is_err());
    assert!(Repeat::DEFINITION.forms[0].operands[0].def);
}

#[test]
fn fields_take_the_place_of_the_one_that_stands_for_them() {
    let names = |at: usize| ROWS.definitions()[at].forms[0].operands.iter().map(|it| it.name).collect::<Vec<_>>();
    assert_eq!(names(0), ["rd", "rs", "shift", "count"]);
    assert_eq!(names(2), ["rd", "source", "amount"]);
    assert_eq!(names(3), ["source", "amount", "last"]);
}

#[test]
fn each_include_has_its_own_arguments() {
    let (on, r) = (Subtarget::<Tiny>::new().with(NEW), Gpr::new);
    let low = |source, amount| Low { rd: r(0), source, amount }.verify(&on).is_ok();
    assert_eq!([low(r(7), 7), low(r(8), 7), low(r(7), 8)], [true, false, false]);
    let high = |source| High { source, amount: 0, last: r(15) }.verify(&on).is_ok();
    assert_eq!([high(r(7)), high(r(8))], [false, true]);

    let three = Three::new(r(1));
    assert_eq!(three.0.amount, 2);
    assert!(three.amount(3).verify(&on).is_ok() && three.amount(4).verify(&on).is_err());
}

#[fields]
struct Bounded<const MOST: u8> {
    #[operand(range = 0..=MOST)]
    k: u8,
}

#[fields]
struct Doubled<const HALF: u8> {
    #[operand(include)]
    bounded: Bounded<{ HALF * 2 }>,
}

#[fields]
struct Inverted<const MASK: u8> {
    #[operand(range = 0..=!MASK)]
    j: u8,
}

#[includes]
#[derive(Instruction, Clone, Copy)]
#[instruction(isa = Tiny, name = "computed")]
struct Computed {
    #[operand(include)]
    doubled: Doubled<{ 2 + 2 }>,
    #[operand(include)]
    inverted: Inverted<240>,
}

#[test]
fn an_argument_keeps_its_grouping_and_its_type() {
    let is_legal = |k, j| Computed { k, j }.verify(&Subtarget::<Tiny>::new().with(NEW)).is_ok();
    assert_eq!([is_legal(8, 15), is_legal(9, 15), is_legal(8, 16)], [true, false, false]);
}
