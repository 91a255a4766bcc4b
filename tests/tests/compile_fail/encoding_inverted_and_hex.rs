use isa_tests::tiny::*;

#[derive(Instruction)]
#[instruction(isa = Tiny, name = "op", encoding(!0000 rd[3:0]))]
struct InvertedZeros {
    rd: Gpr,
}

#[derive(Instruction)]
#[instruction(isa = Tiny, name = "op", opcode = 1, encoding(!opcode[3:0] rd[3:0]))]
struct InvertedOpcode {
    rd: Gpr,
}

#[derive(Instruction)]
#[instruction(isa = Tiny, name = "op", encoding(0000 !!rd[3:0]))]
struct InvertedTwice {
    rd: Gpr,
}

#[derive(Instruction)]
#[instruction(isa = Tiny, name = "op", encoding(0000 rd[3:0] !))]
struct InvertedNothing {
    rd: Gpr,
}

#[derive(Instruction)]
#[instruction(isa = Tiny, name = "op", encoding(0 !rd[3]=rs[3] rd[2:0] rs[2:0] 0))]
struct HalfInverted {
    rd: Gpr,
    rs: Gpr,
}

#[derive(Instruction)]
#[instruction(isa = Tiny, name = "op", encoding(0xfu8 rd[3:0]))]
struct Suffix {
    rd: Gpr,
}

#[derive(Instruction)]
#[instruction(isa = Tiny, name = "op", encoding(0b0101 rd[3:0]))]
struct Binary {
    rd: Gpr,
}

#[derive(Instruction)]
#[instruction(isa = Tiny, name = "op", encoding(0x0f rd[3:0]))]
struct DigitTooMany {
    rd: Gpr,
}

fn main() {}
