use isa_tests::tiny::*;

isa_core::operand_enum! {
    enum Test { Eq = 0 => "eq", Ne = 1 => "ne" }
}

#[derive(Instruction)]
#[instruction(isa = Tiny, syntax = "b{test} {rs}")]
struct Branch {
    test: Test,
    rs: Gpr,
}

#[derive(Instruction)]
#[instruction(isa = Tiny, syntax = "beq {rs}")]
struct Equal {
    rs: Gpr,
}

instruction_set! { static PLAIN_AND_JOINED: Tiny = [Branch, Equal]; }

#[derive(Instruction)]
#[instruction(isa = Tiny, syntax = "bn{e} {rs}")]
struct Longer {
    e: bool,
    rs: Gpr,
}

instruction_set! { static TWO_JOINED: Tiny = [Branch, Longer]; }

#[derive(Format, Clone, Copy)]
#[format(isa = Tiny, syntax = "{rd} {mnemonic} {rs}")]
struct Update {
    rd: Gpr,
    rs: Gpr,
}

#[derive(Instruction)]
#[instruction(name = "add", mnemonic = "+=")]
struct Add(Update);

#[derive(Instruction)]
#[instruction(isa = Tiny, name = "plus", syntax = "{rd} += {rs}")]
struct Plus {
    rd: Gpr,
    #[operand(class = LOW)]
    rs: Gpr,
}

instruction_set! { static TWO_FREE: Tiny = [Add, Plus]; }

#[derive(Instruction)]
#[instruction(isa = Tiny, syntax = "r0 += {rs}")]
struct First {
    rs: Gpr,
}

instruction_set! { static PLAIN_AND_FREE: Tiny = [Add, First]; }

#[derive(Instruction)]
#[instruction(isa = Tiny, name = "set", syntax = "{rd} = {k}")]
struct Set {
    rd: Gpr,
    #[operand(range = -8..=7)]
    k: i8,
}

#[derive(Instruction)]
#[instruction(isa = Tiny, name = "negate", syntax = "{rd} = -{k}")]
struct Negate {
    rd: Gpr,
    #[operand(range = 1..=200)]
    k: u8,
}

instruction_set! { static BY_SIGN: Tiny = [Set, Negate]; }

isa_core::architecture! {
    struct Odd { name: "odd", byte_order: Big, files: { P = isa_core::RegisterFile::new("%p", 4) } }
}
isa_core::register_type! { struct Marked(Odd, P); }

#[derive(Instruction)]
#[instruction(isa = Odd, name = "fixed", syntax = "{rd} = %p0")]
struct Fixed {
    rd: Marked,
}

#[derive(Instruction)]
#[instruction(isa = Odd, name = "any", syntax = "{rd} = {rs}")]
struct Any {
    rd: Marked,
    rs: Marked,
}

instruction_set! { static BY_REGISTER_NAME: Odd = [Fixed, Any]; }

fn main() {}
