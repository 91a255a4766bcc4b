use isa_core::Context;
use isa_tests::tiny::*;

#[rule]
const fn distinct(context: &Context<'_>) -> Option<Finding> {
    Finding::new("must differ").when(context.get("rd").same(context.get("rss")))
}

#[derive(Instruction)]
#[instruction(name = "op", opcode = 1, rules(distinct))]
struct Op(Unary);

instruction_set! {
    static SET: Tiny = [Op];
}

fn main() {}
