//! The const `verify` and `encode` of a struct agree with those of its dynamic form.

use std::collections::BTreeSet;

use isa_core::{Encoded, Instruction, Reg, Subtarget, Value, Violation, instances};

use crate::toy::*;
use crate::{NEW_TOY, OLD_TOY};

type Verdicts = (Result<(), Violation>, Result<Encoded, Violation>);

/// The subtarget decides only how far its range goes, which the const path works out in a way of its own.
#[derive(Instruction, Clone, Copy)]
#[instruction(isa = Toy, name = "shift", encoding(000000 by[3:0] rd[3:0] 00))]
struct Shift {
    #[operand(def)]
    rd: Gpr,
    #[operand(range(OLD => 1..=3, NEW => 1..=8))]
    by: i32,
}

/// Spoils legal instances of `I` at random, and gives the rules that they broke.
fn compare<I: Instruction<Isa = Toy>>(typed: fn(&I, &Subtarget<Toy>) -> Verdicts) -> BTreeSet<&'static str> {
    let subtargets = [OLD_TOY, OLD_TOY.with(TINY), OLD_TOY.with(DIV).strict(), NEW_TOY, NEW_TOY.strict()];
    let registers =
        [R.reg(0), R.reg(1), R.reg(8), R.reg(16), F.reg(1), F.reg(2).with_width(2), Reg::virt(R.index(), 1)];
    let numbers = [-1025, -4, 0, 1, 2, 3, 8, 300, 301, 1020, 1024, 0x10000];
    let mut spoilers = [&registers.map(Reg::value)[..], &numbers.map(Value::from_int)].concat();
    spoilers.push(r(1).value().marked(NEG, true));

    let mut state = 5u64;
    let mut random = |below: usize| {
        state = state.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (state >> 33) as usize % below
    };
    let (forms, mut broken, mut legal) = (I::DEFINITION.descriptors().collect::<Vec<_>>(), BTreeSet::new(), 0);
    for seed in 0..4000 {
        let (form, home) = (forms[random(forms.len())], subtargets[random(subtargets.len())]);
        let Some(mut inst) = instances::legal(form, &home, seed) else { continue };
        let values = inst.values_mut();
        for _ in 0..random(3).min(values.len()) {
            let choices = [spoilers[random(spoilers.len())], values[random(values.len())]];
            values[random(values.len())] = choices[random(2)];
        }
        let Some(it) = inst.to::<I>() else { continue };
        for on in &subtargets {
            let dynamic = it.to_inst(on);
            let expected = (dynamic.and_then(|inst| inst.verify(on)), dynamic.and_then(|inst| inst.encode(on)));
            assert_eq!(typed(&it, on), expected, "{inst} on {on:?}");
            assert_eq!(Instruction::encode(&it, on), expected.1, "{inst} on {on:?}");
            legal += usize::from(expected.0.is_ok());
            broken.extend(expected.1.err().map(|violation| violation.rule().name));
        }
    }
    assert!(legal > 100, "{} has only {legal} legal instances", I::DEFINITION.name);
    broken
}

#[test]
fn they_give_the_same_bytes_or_the_same_error() {
    let mut broken = BTreeSet::new();
    macro_rules! compare {
        ($($name:ident)*) => {$(broken.extend(compare::<$name>(|it, on| ($name::verify(it, on), $name::encode(it, on))));)*};
    }
    compare!(Mov Nop Sqrt Swap Flip Widen Ld Add Mul Accumulate Halt Jump Fill Double Call Shift);
    let expected = "early-clobber-overlap encodable immediate-alignment immediate-range literal-count operand-kind \
                    operand-unavailable register-class register-width subtarget-predicate tied-operands toy-distinct";
    assert!(expected.split(' ').all(|rule| broken.contains(rule)), "{broken:?}");
}

#[test]
fn a_form_that_breaks_a_rule_of_the_instruction_gives_way_to_the_next() {
    let length = |a: i64| Mul::new(r(1), (a,), (r(2),)).encode(&NEW_TOY).unwrap().len();
    assert_eq!((length(7), length(300)), (2, 6));
}
