use isa_tests::tiny::*;

#[derive(Instruction)]
#[instruction(name = "op", opcode = 1)]
#[instruction(alias("by {rd}, {rs}", shift = |shift| shift))]
struct ReadsHidden(Unary);

#[derive(Instruction)]
#[instruction(name = "op", opcode = 1)]
#[instruction(alias("by {rd}, {rs}, {n}", shift = |n| 1 - n, let n(range = 0..=1)))]
struct NoWayBack(Unary);

#[derive(Instruction)]
#[instruction(name = "op", opcode = 1)]
#[instruction(alias("by {rd}, {rs}, {n}", shift = |n| 1 - n, let n(range = 0..=1) = |shift| 1 - shift, parse_only))]
struct IdleWayBack(Unary);

#[derive(Instruction)]
#[instruction(name = "op", opcode = 1)]
#[instruction(alias("by {rd}, {rs}, {n}", shift = 0, let n(range = 0..=1) = |shift| 1 - shift))]
struct Unread(Unary);

#[derive(Instruction)]
#[instruction(name = "op", opcode = 1)]
#[instruction(alias("by {rd}, {rs}", shift = 0, let n(range = 0..=1) = |shift| 1 - shift))]
struct Unshown(Unary);

#[derive(Instruction)]
#[instruction(name = "op", opcode = 1)]
#[instruction(alias("by {rd}, {rs}, {n}", shift = |n| 1 - n, let n(range = 0..=1) = |shift| 1 - shift, let n(range = 0..=1) = |shift| 1 - shift))]
struct DeclaredTwice(Unary);

#[derive(Instruction)]
#[instruction(name = "op", opcode = 1)]
#[instruction(alias("by {rd}, {rs}, {n}", shift = |n| 1 - n, let n(range = 0..=1, minus = 1) = |shift| shift))]
struct KeyOfBits(Unary);

#[derive(Instruction)]
#[instruction(name = "op", opcode = 1)]
#[instruction(alias("by {rd}, {rs}, {n}", shift = |n| 1 - n, let n(range = 0..=1, decimals = 2) = |shift| shift))]
struct KeyOfFloat(Unary);

#[derive(Instruction)]
#[instruction(name = "op", opcode = 1)]
#[instruction(alias("by {rd}, {rs}, {n}", shift = |n| 1 - n))]
struct Undeclared(Unary);

#[derive(Instruction)]
#[instruction(name = "op", opcode = 1)]
#[instruction(alias("by {rd}, {rs}", shift = |rs| rs, let rs(range = 0..=1) = |shift| shift))]
struct NameTaken(Unary);

#[derive(Instruction)]
#[instruction(name = "op", opcode = 1)]
#[instruction(alias("by {rd}, {rs}, {n}", shft = |n| n, let n(range = 0..=1) = |shift| 1 - shift))]
struct GivesStranger(Unary);

#[derive(Instruction)]
#[instruction(name = "op", opcode = 1)]
#[instruction(alias("same {rd}, {rs}", if = |rd, rs| rd == rs))]
struct WrongType(Unary);

#[derive(Instruction)]
#[instruction(name = "op", opcode = 1)]
#[instruction(alias("same {rd}, {rs}", print_if = |rt: Gpr| rt == Gpr::new(0)))]
struct ConditionOnStranger(Unary);

#[derive(Instruction)]
#[instruction(name = "op", opcode = 1)]
#[instruction(alias("same {rd}, {rs}", if = true))]
struct NoClosure(Unary);

#[derive(Instruction)]
#[instruction(name = "op", opcode = 1)]
#[instruction(alias("same {rd}, {rs}", print_if = |shift| shift == 0, parse_only))]
struct NeverPrinted(Unary);

fn main() {}
