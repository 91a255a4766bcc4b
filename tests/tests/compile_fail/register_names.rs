use isa_core::{RegisterFile, architecture};

architecture! {
    struct Twice { name: "a", byte_order: Big, files: { A = RegisterFile::new("r", 4).names(&["sp", "SP"]) } }
}

architecture! {
    struct LikeAnother { name: "a", byte_order: Big, files: { B = RegisterFile::new("r", 4).names(&["r3"]) } }
}

architecture! {
    struct Prefixes { name: "a", byte_order: Big, files: { C = RegisterFile::new("r", 16), D = RegisterFile::new("r1", 4) } }
}

architecture! {
    struct Unnamed { name: "a", byte_order: Big, files: { E = RegisterFile::new("", 2).names(&["pc"]) } }
}

architecture! {
    struct Number { name: "a", byte_order: Big, files: { F = RegisterFile::new("r", 2).names(&["0"]) } }
}

isa_core::architecture! {
    struct Spaced { name: "spaced", byte_order: Big, files: { ACC = isa_core::RegisterFile::new("r", 2).names(&["acc", "acc 1"]) } }
}

isa_core::architecture! {
    struct Dotted { name: "dotted", byte_order: Big, files: { P = isa_core::RegisterFile::new("r", 2).names(&["p", "p.l"]) } }
}
isa_core::register_type! { struct Pointer(Dotted, P); }

const LOWER: isa_core::OperandType = isa_core::OperandType::new(&[P.all().half(isa_core::Half::Low)]);

#[derive(isa_core::Instruction)]
#[instruction(isa = Dotted, syntax = "op {r}")]
struct OfHalf {
    #[operand(class = LOWER)]
    r: Pointer,
}

fn main() {}
