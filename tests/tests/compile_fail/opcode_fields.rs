use isa_tests::tiny::*;

#[derive(Instruction)]
#[instruction(isa = Tiny, syntax = "a", opcode = 1, opcode_fields(size[1:0]), encoding(00000 size[2:0] opcode[7:0]))]
struct TooWide {}

#[derive(Instruction)]
#[instruction(isa = Tiny, syntax = "b", opcode = 1, opcode_fields(size[2:1]), encoding(opcode[7:0]))]
struct NotWhole {}

#[derive(Instruction)]
#[instruction(isa = Tiny, syntax = "c", opcode = 1, opcode_fields(size[3:0] size[3:0]), encoding(opcode[7:0]))]
struct NamedTwice {}

#[derive(Instruction)]
#[instruction(isa = Tiny, syntax = "d", opcode = 1, opcode_fields(size[7:0]), encoding(size[7:0], opcode_offset = 1))]
struct Moved {}

#[derive(Instruction)]
#[instruction(isa = Tiny, syntax = "e", opcode = 4, opcode_fields(size[1:0]), encoding(opcode[7:0]))]
struct Beyond {}

#[isa_core::rule]
const fn is_small(context: &isa_core::Context<'_>) -> Option<isa_core::Finding> {
    isa_core::Finding::new("is large").when(matches!(context.opcode_field("sise"), Some(2..)))
}

#[derive(Instruction)]
#[instruction(isa = Tiny, syntax = "f", opcode = 1, opcode_fields(size[7:0]), encoding(size[7:0]), rules(is_small))]
struct Misspelt {}

instruction_set! { static SET: Tiny = [Misspelt]; }

fn main() {}
