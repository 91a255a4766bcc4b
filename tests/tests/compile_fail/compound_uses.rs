use isa_core::{compound, includes};
use isa_tests::tiny::*;

#[compound]
#[mode("[{base}]", bits(kind(0), all(base[3:0])))]
#[mode("[{offset}]", bits(kind(1), all(offset[3:0])))]
#[derive(Clone, Copy)]
struct Place {
    base: Option<Gpr>,
    #[operand(range = 0..=15, default)]
    offset: u8,
}

#[includes]
#[derive(Instruction)]
#[instruction(isa = Tiny, syntax = "op", encoding(000 place.kind place.all))]
struct NotShown {
    #[operand(include)]
    place: Place,
}

#[includes]
#[derive(Instruction)]
#[instruction(isa = Tiny, syntax = "op {place}", encoding(0000 place.all))]
struct NotPlaced {
    #[operand(include)]
    place: Place,
}

#[includes]
#[derive(Instruction)]
#[instruction(isa = Tiny, syntax = "op {place}", encoding(00 place.kind place.all place.mod))]
struct UnknownBits {
    #[operand(include)]
    place: Place,
}

#[includes]
#[derive(Instruction)]
#[instruction(isa = Tiny, syntax = "op {place}", encoding(000 place.kind !place.all))]
struct Inverted {
    #[operand(include)]
    place: Place,
}

#[includes]
#[derive(Instruction)]
#[instruction(isa = Tiny, syntax = "op {place}", encoding(00 place.kind place.all))]
struct NotWholeBytes {
    #[operand(include)]
    place: Place,
}

#[includes]
#[derive(Instruction)]
#[instruction(isa = Tiny, syntax = "op {place}, {place_base}", encoding(place.kind 000 place.all; 0000 place_base[3:0]))]
struct NameTaken {
    #[operand(include)]
    place: Place,
    place_base: Gpr,
}

#[compound]
#[mode("[{offset}]", bits(all(offset[3:0])), offset(range = 0..=16))]
#[mode("{offset}", bits(all(offset[3:0])), offset(range = 0..=7), requires = all(OLD, NEW))]
#[derive(Clone, Copy)]
struct Faulty {
    offset: u8,
}

#[includes]
#[derive(Instruction)]
#[instruction(isa = Tiny, syntax = "op {place}", encoding(0000 place.all))]
struct FaultyModes {
    #[operand(include)]
    place: Faulty,
}

#[compound]
#[mode("[{base}]")]
#[mode("[{base}, {index}]")]
#[derive(Clone, Copy)]
struct NoDefault {
    base: Gpr,
    index: Gpr,
}

#[includes]
#[derive(Instruction)]
#[instruction(isa = Tiny, syntax = "op {place}")]
struct ModeNeverUsed {
    #[operand(include)]
    place: NoDefault,
}

#[compound]
#[mode("[{base}]")]
#[mode("[{index}]")]
#[derive(Clone, Copy)]
struct Twins {
    base: Option<Gpr>,
    index: Option<Gpr>,
}

#[includes]
#[derive(Instruction)]
#[instruction(isa = Tiny, syntax = "op {place}")]
struct OneText {
    #[operand(include)]
    place: Twins,
}

#[compound]
#[mode("[{base}]", bits(all(base[3:0])))]
#[mode("[{offset}]", bits(all(offset[3:0])))]
#[derive(Clone, Copy)]
struct Alike {
    base: Option<Gpr>,
    #[operand(range = 0..=15, default)]
    offset: u8,
}

#[includes]
#[derive(Instruction)]
#[instruction(isa = Tiny, syntax = "op {place}", encoding(0000 place.all))]
struct OneWord {
    #[operand(include)]
    place: Alike,
}

instruction_set! { static SET: Tiny = [OneWord]; }

#[compound]
#[mode("[{base} + {offset}]")]
#[mode("[{base} + {times}]")]
#[derive(Clone, Copy)]
struct Sums {
    base: Gpr,
    #[operand(range = 0..=7)]
    offset: Option<u8>,
    #[operand(range = 4..=9)]
    times: Option<u8>,
}

#[includes]
#[derive(Instruction)]
#[instruction(isa = Tiny, syntax = "op {place}")]
struct OneEnding {
    #[operand(include)]
    place: Sums,
}

#[compound]
#[mode("[{base}]")]
#[mode("[{base}]", moves = true)]
#[derive(Clone, Copy)]
struct Hidden {
    base: Gpr,
    #[operand(default)]
    moves: bool,
}

#[includes]
#[derive(Instruction)]
#[instruction(isa = Tiny, syntax = "op {place}")]
struct FieldIsLost {
    #[operand(include)]
    place: Hidden,
}

fn main() {}
