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

fn main() {}
