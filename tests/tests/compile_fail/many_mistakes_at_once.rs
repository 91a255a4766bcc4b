use isa_tests::tiny::*;

#[derive(Instruction)]
#[instruction(isa = Tiny, syntax = "op {rd}, {rs}, {small}, {large}", colour = 3)]
#[instruction(encoding(000 rd[3:0] rs[3:0] small[3:0] large[7:0]))]
struct Bad {
    #[operand(def, tied = rd)]
    rd: Gpr,
    #[operand(early_clobber)]
    rs: Gpr,
    #[operand(range = 9..=1)]
    small: u8,
    #[operand(range = 0..=999)]
    large: u16,
    extra: i32,
}

fn main() {}
