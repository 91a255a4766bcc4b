use isa_tests::tiny::*;

#[rule(name = "never")]
fn never() -> Option<Finding> {
    None
}

fn main() {}
