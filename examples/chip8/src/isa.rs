//! The architecture and its 35 instructions, with the scrolling and large sprites of SUPER-CHIP.

use isa_core::buffer::Assemble;
use isa_core::{
    Finding, Format, Reg, RegisterFile, Specifier, Value, architecture, features, instruction_set, instructions,
    register_type, rule,
};

features! {
    /// What an interpreter may have beyond the original.
    pub static FEATURES;

    /// Scrolling, two resolutions and sprites of 16 by 16.
    SUPER = "super";
}

const NAMES: &[&str] =
    &["v0", "v1", "v2", "v3", "v4", "v5", "v6", "v7", "v8", "v9", "va", "vb", "vc", "vd", "ve", "vf"];

architecture! {
    /// CHIP-8: every instruction is one 16-bit word, high byte first.
    pub struct Chip8 {
        name: "chip8",
        byte_order: Big,
        features: FEATURES,
        files: {
            /// The data registers.
            DATA = RegisterFile::new("v", 16).names(NAMES),
            /// The registers that no operand names.
            SPECIAL = RegisterFile::new("", 3).names(&["i", "dt", "st"]),
        },
    }
}

impl Assemble for Chip8 {}

register_type! {
    /// A data register.
    pub struct V(Chip8, DATA);
}

/// The register that indexes a jump.
pub const V0: V = V::new(0);
/// The flag register.
pub const VF: V = V::new(15);
/// The address register.
pub const I: Reg = SPECIAL.reg(0);
/// The delay timer.
pub const DT: Reg = SPECIAL.reg(1);
/// The sound timer.
pub const ST: Reg = SPECIAL.reg(2);

/// Arithmetic sets `vf` last, so a result that goes there is lost.
#[rule(name = "chip8-result-in-flag", warning)]
pub const fn result_in_flag(x: Value) -> Option<Finding> {
    Finding::new("the flag overwrites the result").on("x").when(x.same(VF.value()))
}

/// No operands.
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Chip8, encoding(00000000 opcode[7:0]))]
pub struct Bare {}

/// An address, or a label.
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Chip8, encoding(opcode[3:0] address[11:0]))]
pub struct Address {
    #[operand(range = 0..=0xfff, hex, symbols(Specifier::NONE))]
    pub address: u16,
}

/// A register, which is a result if `WRITES`, and a byte.
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Chip8, encoding(opcode[3:0] x[3:0] byte[7:0]))]
pub struct RegByte<const WRITES: bool> {
    #[operand(def = WRITES)]
    pub x: V,
    #[operand(range = 0..=255)]
    pub byte: u8,
}

/// Two registers, of which the first is a result if `WRITES`.
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Chip8, encoding(opcode[7:4] x[3:0] y[3:0] opcode[3:0]))]
pub struct RegReg<const WRITES: bool> {
    #[operand(def = WRITES)]
    pub x: V,
    pub y: V,
}

/// `x = old op y`, where `old` is in the same register as `x`. The original interpreter changes `vf` in all of these.
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Chip8, syntax = "{x}, {y}", encoding(1000 x[3:0] y[3:0] opcode[3:0]), writes(VF), rules(result_in_flag))]
pub struct Alu {
    #[operand(def)]
    pub x: V,
    #[operand(tied = x)]
    pub old: V,
    pub y: V,
}

/// The number of a key, in a register.
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Chip8, encoding(1110 x[3:0] opcode[7:0]))]
pub struct Key {
    pub x: V,
}

instructions! {
    /// The original instructions.
    pub static BASE, each(isa = Chip8);

    /// Calls a routine of the host processor. The interpreter keeps a few such addresses for itself.
    #[instruction(name = "sys", opcode = 0x0, flags(call))]
    pub struct Sys(pub Address);
    /// Clears the screen.
    #[instruction(name = "cls", opcode = 0xe0, flags(side_effects), overrides(Sys))]
    pub struct Cls(pub Bare);
    /// Returns from a subroutine.
    #[instruction(name = "ret", opcode = 0xee, flags(return), overrides(Sys))]
    pub struct Ret(pub Bare);
    /// Jumps.
    #[instruction(name = "jp", opcode = 0x1, flags(branch))]
    pub struct Jp(pub Address);
    /// Calls a subroutine.
    #[instruction(name = "call", opcode = 0x2, flags(call))]
    pub struct Call(pub Address);

    /// Skips an instruction if `x` is the byte.
    #[instruction(name = "se.byte", mnemonic = "se", opcode = 0x3)]
    pub struct SeByte(pub RegByte<false>);
    /// Skips an instruction unless `x` is the byte.
    #[instruction(name = "sne.byte", mnemonic = "sne", opcode = 0x4)]
    pub struct SneByte(pub RegByte<false>);
    /// Skips an instruction if the registers are equal.
    #[instruction(name = "se", opcode = 0x50)]
    pub struct Se(pub RegReg<false>);
    /// Skips an instruction unless the registers are equal.
    #[instruction(name = "sne", opcode = 0x90)]
    pub struct Sne(pub RegReg<false>);
    /// Skips an instruction if the key is down.
    #[instruction(name = "skp", opcode = 0x9e)]
    pub struct Skp(pub Key);
    /// Skips an instruction unless the key is down.
    #[instruction(name = "sknp", opcode = 0xa1)]
    pub struct Sknp(pub Key);

    /// Loads a byte.
    #[instruction(name = "ld.byte", mnemonic = "ld", opcode = 0x6)]
    pub struct LdByte(pub RegByte<true>);
    /// Loads a random number, masked by the byte.
    #[instruction(name = "rnd", opcode = 0xc, flags(side_effects))]
    pub struct Rnd(pub RegByte<true>);
    /// Adds a byte, and leaves `vf` alone.
    #[instruction(name = "add.byte", syntax = "add {x}, {byte}", encoding(0111 x[3:0] byte[7:0]))]
    pub struct AddByte { #[operand(def)] pub x: V, #[operand(tied = x)] pub old: V, #[operand(range = 0..=255)] pub byte: u8 }
    /// Copies a register.
    #[instruction(name = "ld", opcode = 0x80)]
    pub struct Ld(pub RegReg<true>);
    /// Bitwise or.
    #[instruction(name = "or", opcode = 0x1)]
    pub struct Or(pub Alu);
    /// Bitwise and.
    #[instruction(name = "and", opcode = 0x2)]
    pub struct And(pub Alu);
    /// Bitwise exclusive or.
    #[instruction(name = "xor", opcode = 0x3)]
    pub struct Xor(pub Alu);
    /// Adds, with the carry in `vf`.
    #[instruction(name = "add", opcode = 0x4)]
    pub struct Add(pub Alu);
    /// Subtracts `y`, and clears `vf` on a borrow.
    #[instruction(name = "sub", opcode = 0x5)]
    pub struct Sub(pub Alu);
    /// Shifts right, into `vf`.
    #[instruction(name = "shr", opcode = 0x6, alias("shr {x}", y = x))]
    pub struct Shr(pub Alu);
    /// Subtracts from `y`, and clears `vf` on a borrow.
    #[instruction(name = "subn", opcode = 0x7)]
    pub struct Subn(pub Alu);
    /// Shifts left, into `vf`.
    #[instruction(name = "shl", opcode = 0xe, alias("shl {x}", y = x))]
    pub struct Shl(pub Alu);

    /// Points `i` at an address.
    #[instruction(name = "ld.i", syntax = "ld i, {address}", encoding(1010 address[11:0]), writes(I))]
    pub struct LdI { #[operand(range = 0..=0xfff, hex, symbols(Specifier::NONE))] pub address: u16 }
    /// Jumps to an address plus `v0`.
    #[instruction(name = "jp.v0", syntax = "jp v0, {address}", encoding(1011 address[11:0]), reads(V0), flags(branch, indirect))]
    pub struct JpV0 { #[operand(range = 0..=0xfff, hex, symbols(Specifier::NONE))] pub address: u16 }
    /// Draws the sprite at `i`, and sets `vf` on a collision. No rows means a large sprite.
    #[instruction(name = "drw", encoding(1101 x[3:0] y[3:0] rows[3:0]), reads(I), writes(VF), flags(load, side_effects))]
    pub struct Drw { pub x: V, pub y: V, #[operand(range(not(SUPER) => 1..=15, SUPER => 0..=15))] pub rows: u8 }

    /// Reads the delay timer.
    #[instruction(name = "ld.timer", syntax = "ld {x}, dt", encoding(1111 x[3:0] 00000111), reads(DT))]
    pub struct LdTimer { #[operand(def)] pub x: V }
    /// Waits for a key.
    #[instruction(name = "ld.key", syntax = "ld {x}, k", encoding(1111 x[3:0] 00001010), flags(side_effects))]
    pub struct LdKey { #[operand(def)] pub x: V }
    /// Sets the delay timer.
    #[instruction(name = "ld.dt", syntax = "ld dt, {x}", encoding(1111 x[3:0] 00010101), writes(DT))]
    pub struct LdDt { pub x: V }
    /// Sets the sound timer.
    #[instruction(name = "ld.st", syntax = "ld st, {x}", encoding(1111 x[3:0] 00011000), writes(ST))]
    pub struct LdSt { pub x: V }
    /// Advances `i`.
    #[instruction(name = "add.i", syntax = "add i, {x}", encoding(1111 x[3:0] 00011110), reads(I), writes(I))]
    pub struct AddI { pub x: V }
    /// Points `i` at the sprite of a digit.
    #[instruction(name = "ld.font", syntax = "ld f, {x}", encoding(1111 x[3:0] 00101001), writes(I))]
    pub struct LdFont { pub x: V }
    /// Stores three decimal digits at `i`.
    #[instruction(name = "ld.bcd", syntax = "ld b, {x}", encoding(1111 x[3:0] 00110011), reads(I), flags(store))]
    pub struct LdBcd { pub x: V }
    /// Stores `v0` to `x` at `i`, and advances `i`.
    #[instruction(name = "ld.save", syntax = "ld [i], {x}", encoding(1111 x[3:0] 01010101), reads(I), writes(I), flags(store))]
    pub struct Save { pub x: V }
    /// Loads `v0` to `x` from `i`, and advances `i`.
    #[instruction(name = "ld.restore", syntax = "ld {x}, [i]", encoding(1111 x[3:0] 01100101), reads(I), writes(I), flags(load))]
    pub struct Restore { #[operand(def)] pub x: V }
}

instructions! {
    /// The screen controls of SUPER-CHIP, which take more addresses from `sys`.
    pub static SCREEN, each(requires = SUPER, flags(side_effects), overrides(Sys));

    /// Scrolls down.
    #[instruction(isa = Chip8, name = "scd", encoding(00000000 1100 rows[3:0]))]
    pub struct Scd { #[operand(range = 0..=15)] pub rows: u8 }
    /// Scrolls right.
    #[instruction(name = "scr", opcode = 0xfb)]
    pub struct Scr(pub Bare);
    /// Scrolls left.
    #[instruction(name = "scl", opcode = 0xfc)]
    pub struct Scl(pub Bare);
    /// Switches to 64 by 32 pixels.
    #[instruction(name = "low", opcode = 0xfe)]
    pub struct Low(pub Bare);
    /// Switches to 128 by 64 pixels.
    #[instruction(name = "high", opcode = 0xff)]
    pub struct High(pub Bare);
}

instruction_set! {
    /// Every instruction, to decode and parse with.
    pub static INSTRUCTIONS: Chip8 = [..BASE, ..SCREEN];
}
