use isa_core::{Half, RegisterFile, architecture, register_type};
use isa_tests::tiny::*;

mod no_view {
    use super::*;
    architecture! {
        pub struct Toy {
            name: "toy",
            byte_order: Big,
            files: {
                X = RegisterFile::new("x", 8),
                D = RegisterFile::new("d", 4).spanning(2),
            },
        }
    }
}

mod too_many {
    use super::*;
    architecture! {
        pub struct Toy {
            name: "toy",
            byte_order: Big,
            files: {
                X = RegisterFile::new("x", 8),
                D = RegisterFile::new("d", 8).view_of(X).spanning(2),
            },
        }
    }
}

mod odd_span {
    use super::*;
    architecture! {
        pub struct Toy {
            name: "toy",
            byte_order: Big,
            files: {
                X = RegisterFile::new("x", 8),
                D = RegisterFile::new("d", 2).view_of(X).spanning(3),
            },
        }
    }
}

mod span_and_half {
    use super::*;
    architecture! {
        pub struct Toy {
            name: "toy",
            byte_order: Big,
            files: {
                X = RegisterFile::new("x", 8),
                D = RegisterFile::new("d", 4).view_of(X).spanning(2).half(Half::Low),
            },
        }
    }
}

mod of_a_view {
    use super::*;
    architecture! {
        pub struct Toy {
            name: "toy",
            byte_order: Big,
            files: {
                X = RegisterFile::new("x", 8),
                W = RegisterFile::new("w", 8).view_of(X),
                B = RegisterFile::new("b", 8).view_of(W),
            },
        }
    }
}

mod foreign {
    use super::*;
    architecture! {
        pub struct Toy {
            name: "toy",
            byte_order: Big,
            files: {
                X = RegisterFile::new("x", 8),
                W = RegisterFile::new("w", 8).view_of(R),
            },
        }
    }
}

mod good {
    use super::*;
    architecture! {
        pub struct Toy {
            name: "toy",
            byte_order: Big,
            files: {
                X = RegisterFile::new("x", 8),
                W = RegisterFile::new("w", 8).view_of(X),
            },
        }
    }
}

register_type! { struct Word(good::Toy, good::W); }
const WHOLE: isa_core::OperandType = isa_core::OperandType::new(&[good::X.all()]);
register_type! { struct Mixed(good::Toy, good::W) = WHOLE; }

#[derive(Instruction)]
#[instruction(isa = good::Toy, name = "op")]
struct ClassOfAnotherView {
    #[operand(class = WHOLE)]
    rd: Word,
}

fn main() {}
