//! An instruction on a generic format from another crate, built, verified and encoded in const context.

use isa_core::{Encoded, Subtarget};
use isa_tests::tiny::{Fpr, Gpr, Instruction, MUL, NEW, OLD, Tiny, Unary};

#[derive(Instruction, Clone, Copy)]
#[instruction(name = "convert", opcode(OLD => 1, NEW => 0b10_0001), requires = MUL)]
struct Convert(Unary<Fpr, Gpr>);

const ON: Subtarget<Tiny> = Subtarget::new().with(NEW).with(MUL);
const CONVERT: Convert = Convert::new(Fpr::new(3), Gpr::new(12)).shift(2);

#[test]
fn it_is_all_done_by_the_compiler() {
    const BYTES: Encoded = match CONVERT.encode(&ON) {
        Ok(bytes) => bytes,
        Err(violation) => violation.panic(),
    };
    assert_eq!(BYTES.as_bytes(), [0b1000_0110, 0x3c]);
    assert_eq!(CONVERT.to_string(), "convert f3, r12 lsl 2");

    const { assert!(CONVERT.shift(4).verify(&ON).is_err()) };
    const { assert!(CONVERT.verify(&ON.without(MUL)).is_err()) };
    const { assert!(CONVERT.verify(&ON.without(NEW).with(OLD)).is_err()) };
}
