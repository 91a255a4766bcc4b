use isa_tests::tiny::*;

#[derive(Format, Clone, Copy)]
#[format(isa = Tiny, name = "short", encoding(0000 k[3:0]))]
struct Short {
    #[operand(range = 0..=15)]
    k: u8,
}

#[derive(Format, Clone, Copy)]
#[format(isa = Tiny, name = "scaled", encoding(k[11:4]))]
struct Scaled {
    #[operand(range = 0..=4080, align = 16)]
    k: u16,
}

#[derive(Format, Clone, Copy)]
#[format(isa = Tiny, forms(Short, Scaled))]
struct Either {
    k: u16,
}

#[derive(Instruction)]
#[instruction(name = "op")]
struct Op(Either);

instruction_set! {
    static SET: Tiny = [Op];
}

fn main() {}
