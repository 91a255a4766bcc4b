use isa_tests::tiny::*;

#[derive(Instruction)]
#[instruction(isa = Tiny, name = "ping", overrides(Pong), encoding(00000000))]
struct Ping {}

#[derive(Instruction)]
#[instruction(isa = Tiny, name = "pong", overrides(Ping), encoding(00000000))]
struct Pong {}

#[derive(Instruction)]
#[instruction(isa = Tiny, name = "rock", overrides(Scissors), encoding(11111111))]
struct Rock {}

#[derive(Instruction)]
#[instruction(isa = Tiny, name = "paper", overrides(Rock), encoding(11111111))]
struct Paper {}

#[derive(Instruction)]
#[instruction(isa = Tiny, name = "scissors", overrides(Paper), encoding(11111111))]
struct Scissors {}

instruction_set! {
    static SET: Tiny = [Rock, Paper, Scissors];
}

fn main() {}
