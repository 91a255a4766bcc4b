//! The rules that the command itself enforces.

use isa_core::Rule;

pub const UNREADABLE_INPUT: &str = "unreadable-input";
pub const EMPTY_INPUT: &str = "empty-input";
pub const USAGE: &str = "usage";
pub const SUBTARGET: &str = "subtarget";
pub const HEX_SYNTAX: &str = "hex-syntax";
pub const HEX_ORDER: &str = "hex-order";

pub static ALL: &[Rule] = &[
    Rule::new(UNREADABLE_INPUT, "A file can be read, is whole, and is assembly, MIR, a pass log, hex or ELF.").example(
        "",
        "isa verify code.bin",
        "isa verify --raw --march rv64gc code.bin",
    ),
    Rule::new(EMPTY_INPUT, "A file has something in it. An empty one is often what a failed step left behind.")
        .warning()
        .example(
            "",
            ": > code.s; isa verify --march rv64i code.s",
            "echo nop > code.s; isa verify --march rv64i code.s",
        ),
    Rule::new(USAGE, "The arguments suit the subcommand.").example("", "isa encode code.o", "isa decode code.o"),
    Rule::new(SUBTARGET, "The flags or the file name one subtarget, which is known and does not contradict itself.")
        .example("", "isa verify --target amdgcn code.s", "isa verify --mcpu gfx90a code.s"),
    Rule::new(HEX_SYNTAX, "A line of hex holds the whole bytes of one instruction.").example(
        "rv64i",
        "13 05 10 00 73 00 00 00",
        "13 05 10 00\n73 00 00 00",
    ),
    Rule::new(
        HEX_ORDER,
        "Hex is in the order that it is read in: bare digits in memory order unless --words is given, and a number with \
         `0x` as a word. Reversed, most words are still instructions, but the wrong ones.",
    )
    .warning()
    .example("gfx900", "7e000280\nbf810000", "0x7e000280\n0xbf810000"),
];
