use isa_tests::tiny::*;

#[derive(Instruction)]
#[instruction(isa = Tiny, name = "op", encoding((0100 000 rd[3])? 00000 rd[2:0]))]
struct PartOfWord {
    rd: Gpr,
}

#[derive(Instruction)]
#[instruction(isa = Tiny, name = "op", encoding((0x40)?; 0000 rd[3:0]))]
struct OnlyFixed {
    rd: Gpr,
}

#[derive(Instruction)]
#[instruction(isa = Tiny, name = "op", encoding((0100 000 rd[0])?; 00000 rd[3:1]))]
struct LowBits {
    rd: Gpr,
}

#[derive(Instruction)]
#[instruction(isa = Tiny, name = "op", opcode = 1, encoding((0100 opcode[2:0] rd[3])?; 00000 rd[2:0]))]
struct HoldsOpcode {
    rd: Gpr,
}

#[derive(Instruction)]
#[instruction(isa = Tiny, name = "op", opcode = 0, opcode_fields(w))]
#[instruction(encoding((0100 w 00 rd[3])?; 00000 rd[2:0]))]
struct HoldsOpcodeField {
    rd: Gpr,
}

#[derive(Instruction)]
#[instruction(isa = Tiny, name = "op", encoding((0100 000 rd[3]; (0x5 000 rd[2])?)?; 000000 rd[1:0]))]
struct Nested {
    rd: Gpr,
}

#[derive(Instruction)]
#[instruction(isa = Tiny, name = "op", encoding((0100 000 rd[3]); 00000 rd[2:0]))]
struct NoMark {
    rd: Gpr,
}

#[derive(Instruction)]
#[instruction(isa = Tiny, name = "op", encoding((0100 rd[3:0])?))]
struct AllOptional {
    rd: Gpr,
}

#[derive(Instruction)]
#[instruction(isa = Tiny, name = "op", encoding((0100 000 rd[3])?; 00000 rd[2:0], when = OLD))]
#[instruction(encoding(0000 rd[3:0], when = NEW))]
struct TwoEncodings {
    rd: Gpr,
}

#[derive(Instruction)]
#[instruction(isa = Tiny, name = "op", encoding((k[15:8])?; k[7:0]))]
struct Signed {
    #[operand(range = -32768..=32767)]
    k: i16,
}

#[derive(Instruction)]
#[instruction(isa = Tiny, name = "op", encoding((0100 000 rd[3])?; 0100 0 rd[2:0]))]
struct Ambiguous {
    rd: Gpr,
}

instruction_set! { static SET: Tiny = [Ambiguous]; }

fn main() {}
