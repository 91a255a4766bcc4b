use isa_tests::tiny::*;

isa_core::operand_enum! { enum Lanes { B = 0 => "b", H = 1 => "h" } }

#[derive(Instruction)]
#[instruction(isa = Tiny, name = "op")]
struct ListOfIntegers {
    #[operand(range = 0..=7, list = 2)]
    k: u8,
}

#[derive(Instruction)]
#[instruction(isa = Tiny, name = "op")]
struct ListOfNames {
    #[operand(list = 2)]
    k: Lanes,
}

#[derive(Instruction)]
#[instruction(isa = Tiny, name = "op")]
struct Empty {
    #[operand(list = 0)]
    k: Gpr,
}

#[derive(Instruction)]
#[instruction(isa = Tiny, name = "op")]
struct Single {
    #[operand(list = 1)]
    k: Gpr,
}

#[derive(Instruction)]
#[instruction(isa = Tiny, name = "op")]
struct LongerThanItsFile {
    #[operand(list = 17)]
    k: Gpr,
}

#[derive(Instruction)]
#[instruction(isa = Tiny, name = "op")]
struct TiedToLonger {
    #[operand(def, list = 3)]
    rd: Gpr,
    #[operand(tied = rd, list = 2)]
    rs: Gpr,
}

#[derive(Instruction)]
#[instruction(isa = Tiny, name = "op")]
struct TiedToList {
    #[operand(def, list = 3)]
    rd: Gpr,
    #[operand(tied = rd)]
    rs: Gpr,
}

#[derive(Instruction)]
#[instruction(isa = Tiny, name = "op")]
struct MaskOfRegister {
    #[operand(mask = R)]
    k: Gpr,
}

#[derive(Instruction)]
#[instruction(isa = Tiny, name = "op")]
struct MaskInHex {
    #[operand(range = 0..=255, mask = R, hex)]
    k: u8,
}

#[derive(Instruction)]
#[instruction(isa = Tiny, name = "op")]
struct Negative {
    #[operand(range = -1..=7, mask = R)]
    k: i8,
}

#[derive(Instruction)]
#[instruction(isa = Tiny, name = "op")]
struct WiderThanItsFile {
    #[operand(range = 0..=0x1ffff, mask = R)]
    k: u32,
}

#[derive(Instruction)]
#[instruction(isa = Tiny, name = "op")]
struct MaskOrLabel {
    #[operand(range = 0..=255, mask = R, pc_relative)]
    k: u8,
}

fn main() {}
