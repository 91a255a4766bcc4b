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

#[derive(Instruction)]
#[instruction(isa = Tiny, name = "last", syntax = "stop")]
struct Last {}

#[derive(Instruction)]
#[instruction(isa = Tiny, name = "middle", syntax = "stop", overrides(Last))]
struct Middle {}

#[derive(Instruction)]
#[instruction(isa = Tiny, name = "top", syntax = "stop", overrides(Middle, Last))]
struct Top {}

instruction_set! { static OUT_OF_ORDER: Tiny = [Last, Middle, Top]; }

fn main() {}
