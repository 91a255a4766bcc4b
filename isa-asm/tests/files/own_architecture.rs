use isa_asm::dialect::{Conventions, Plain};
use isa_asm::{Options, Program};
use isa_core::buffer::Assemble;
use isa_core::{Instruction, Subtarget, architecture, instruction_set};

architecture! {
    pub struct Tiny { name: "tiny", byte_order: Big }
}

impl Assemble for Tiny {}

#[derive(Instruction, Clone, Copy)]
#[instruction(isa = Tiny, syntax = "jp {address}", encoding(0001 address[11:0]))]
struct Jump {
    #[operand(range = 0..=0xfff, symbols(isa_core::Specifier::NONE))]
    address: u16,
}

instruction_set! {
    static SET: Tiny = [Jump];
}

#[test]
fn a_users_architecture_gets_an_assembler() {
    let mut conventions = Conventions::new();
    (conventions.comment, conventions.separator, conventions.word_bytes) = ("--", None, Some(2));
    let text = ".rept 2 -- twice\njp end\n.endr\nend: .word end - -0x100";
    let program = Program::read(
        "tiny.s",
        text,
        &Subtarget::<Tiny>::new(),
        &mut Plain::new::<Tiny>(&SET, conventions),
        &Options::new(),
    );
    assert_eq!(program.unwrap().assemble().bytes(), Some(&[0x10, 4, 0x10, 4, 1, 4][..]));
}
