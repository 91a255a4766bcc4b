use isa_tests::tiny::*;

#[rule(name = "distinct")]
const fn distinct(rd: Value, rt: Value) -> Option<Finding> {
    Finding::new("must differ").when(rd.same(rt))
}

#[derive(Instruction)]
#[instruction(name = "op", opcode = 1, rules(distinct))]
struct Bad(Unary);

fn main() {}
