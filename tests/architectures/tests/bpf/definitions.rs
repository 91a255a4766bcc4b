//! eBPF, version 4 and little-endian, in LLVM's syntax.

use isa_core::buffer::Assemble;
use isa_core::{
    Choice, Format, Operand, OperandType, RegisterFile, Style, architecture, compound, fields, includes,
    instruction_set, instructions, operand_enum, register_type,
};

architecture! {
    pub struct Bpf {
        name: "bpf",
        byte_order: Little,
        files: { R = RegisterFile::new("r", 11), W = RegisterFile::new("w", 11).view_of(R) },
    }
}
impl Assemble for Bpf {}

register_type! {
    pub struct R64(Bpf, R);
    pub struct R32(Bpf, W);
}

operand_enum! {
    pub enum Test {
        Eq = 1 => "==", Above = 2 => ">", AboveEq = 3 => ">=", Set = 4 => "&", Ne = 5 => "!=", Greater = 6 => "s>",
        GreaterEq = 7 => "s>=", Below = 10 => "<", BelowEq = 11 => "<=", Less = 12 => "s<", LessEq = 13 => "s<=",
    }
    pub enum Unsigned { U32 = 0 => "u32", U16 = 1 => "u16", U8 = 2 => "u8", U64 = 3 => "u64" }
    pub enum Signed { S32 = 0 => "s32", S16 = 1 => "s16", S8 = 2 => "s8" }
    pub enum Bits { B16 = 16 => "16", B32 = 32 => "32", B64 = 64 => "64" }
    pub enum Logic { Add = 0 => "add", Or = 4 => "or", And = 5 => "and", Xor = 10 => "xor" }
}

/// A register of one width, with the classes of its instructions.
pub trait Gpr: Operand {
    const ALU: u8;
    const JUMP: u8;
    const SIZE: Unsigned;
    /// What it is loaded from, and stored to.
    const SIZES: OperandType;
}
impl Gpr for R32 {
    const ALU: u8 = 4;
    const JUMP: u8 = 6;
    const SIZE: Unsigned = Unsigned::U32;
    const SIZES: OperandType = Unsigned::TYPE.with_choices(&[Choice::integers(0, 2)]);
}
impl Gpr for R64 {
    const ALU: u8 = 7;
    const JUMP: u8 = 5;
    const SIZE: Unsigned = Unsigned::U64;
    const SIZES: OperandType = Unsigned::TYPE.with_choices(&[Choice::integer(3)]);
}

const OFFSET: OperandType = OperandType::new(&[Choice::signed(16)]).style(Style::TERM);
const fn distance(choices: &'static [Choice]) -> OperandType {
    OperandType::new(choices).style(Style::SIGNED).pc_relative(8, 8)
}
const LABELS: Choice = Choice::symbols(&[isa_core::Specifier::NONE]);
const NEAR: OperandType = distance(&[Choice::signed(16), LABELS]);
const FAR: OperandType = distance(&[Choice::signed(32), LABELS]);

/// A register, or else a number.
#[compound]
#[mode("{reg}", bits(kind(1), reg(reg[3:0]), imm(0x0000_0000)))]
#[mode("{imm}", bits(kind(0), reg(0000), imm(imm[31:0])))]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Source<T> {
    pub reg: Option<T>,
    #[operand(range = i32::MIN..=i32::MAX, default)]
    pub imm: i32,
}

#[fields]
struct Address {
    pub base: R64,
    #[operand(class = OFFSET)]
    pub offset: i16,
}

macro_rules! formats {
    ($($(#[$($meta:tt)*])* struct $name:ident<$t:ident> { $($fields:tt)* })*) => {$(
        #[includes]
        #[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
        #[format(isa = Bpf)]
        $(#[$($meta)*])*
        pub struct $name<$t: Gpr> { $($fields)* }
    )*};
}

formats! {
    #[format(syntax = "{dst} {mnemonic} {src}", opcode_fields(signed op[3:0]))]
    #[format(encoding(op[3:0] src.kind {T::ALU}[2:0]; src.reg dst[3:0]; 0x000 000 signed; src.imm))]
    struct Alu<T> { #[operand(def)] pub dst: T, #[operand(tied = dst)] pub old: T, #[operand(include)] pub src: Source<T> }

    #[format(syntax = "{dst} {mnemonic} {src}", encoding(0xb src.kind {T::ALU}[2:0]; src.reg dst[3:0]; 0x0000; src.imm))]
    struct Move<T> { #[operand(def)] pub dst: T, #[operand(include)] pub src: Source<T> }

    #[format(syntax = "{lhs} {test} {rhs} goto {skip}", flags(branch, conditional))]
    #[format(encoding(test[3:0] rhs.kind {T::JUMP}[2:0]; rhs.reg lhs[3:0]; skip[15:0]; rhs.imm))]
    struct Branch<T> { pub lhs: T, pub test: Test, #[operand(include)] pub rhs: Source<T>, #[operand(class = NEAR)] pub skip: i16 }

    #[format(syntax = "{dst} = {mnemonic}({size} *)({base} {offset})", flags(load))]
    #[format(encoding(011 size[1:0] 001; base[3:0] dst[3:0]; offset[15:0]; 0x0000_0000))]
    struct Load<T> { #[operand(def)] pub dst: T, #[operand(class = T::SIZES)] pub size: Unsigned, #[operand(include)] at: Address }

    #[format(syntax = "*({size} *)({base} {offset}) {mnemonic} {src}", flags(store))]
    #[format(encoding(011 size[1:0] 011; src[3:0] base[3:0]; offset[15:0]; 0x0000_0000))]
    struct Store<T> { #[operand(class = T::SIZES)] pub size: Unsigned, #[operand(include)] at: Address, pub src: T }

    #[format(syntax = "lock *({size} *)({base} {offset}) {mnemonic} {src}", flags(load, store))]
    #[format(encoding(110 size[1:0] 011; src[3:0] base[3:0]; offset[15:0]; 0x00_0000 opcode[3:0] 0x0))]
    struct Locked<T> { #[operand(only = T::SIZE)] pub size: Unsigned, #[operand(include)] at: Address, pub src: T }

    #[format(syntax = "{dst} = {mnemonic}{op}(({size} *)({base} {offset}), {src})", flags(load, store))]
    #[format(encoding(110 size[1:0] 011; dst[3:0] base[3:0]; offset[15:0]; 0x00_0000 op[3:0] 0x1))]
    struct Fetch<T> {
        #[operand(def)] pub dst: T, pub op: Logic, #[operand(only = T::SIZE)] pub size: Unsigned,
        #[operand(include)] at: Address, #[operand(tied = dst)] pub src: T,
    }
}

/// The rows for 32 and for 64 bits, from one line.
macro_rules! both_widths {
    ($($format:ident $mnemonic:literal $($opcode:literal)?: $narrow:ident $narrow_name:literal, $wide:ident $wide_name:literal;)*) => {
        instructions! {
            static OF_BOTH_WIDTHS;
            $(#[instruction(name = $narrow_name, mnemonic = $mnemonic $(, opcode = $opcode)?)] pub type $narrow = Row<$format<R32>>;
            #[instruction(name = $wide_name, mnemonic = $mnemonic $(, opcode = $opcode)?)] pub type $wide = Row<$format<R64>>;)*
        }
    };
}

both_widths! {
    Alu "+=" 0x00: Add32 "add32", Add "add";
    Alu "-=" 0x01: Sub32 "sub32", Sub "sub";
    Alu "*=" 0x02: Mul32 "mul32", Mul "mul";
    Alu "/=" 0x03: Div32 "div32", Div "div";
    Alu "s/=" 0x13: Sdiv32 "sdiv32", Sdiv "sdiv";
    Alu "|=" 0x04: Or32 "or32", Or "or";
    Alu "&=" 0x05: And32 "and32", And "and";
    Alu "<<=" 0x06: Lsh32 "lsh32", Lsh "lsh";
    Alu ">>=" 0x07: Rsh32 "rsh32", Rsh "rsh";
    Alu "%=" 0x09: Mod32 "mod32", Mod "mod";
    Alu "s%=" 0x19: Smod32 "smod32", Smod "smod";
    Alu "^=" 0x0a: Xor32 "xor32", Xor "xor";
    Alu "s>>=" 0x0c: Arsh32 "arsh32", Arsh "arsh";
    Move "=": Mov32 "mov32", Mov "mov";
    Branch "if": If32 "if32", If "if";
    Load "*": Ldx32 "ldx32", Ldx "ldx";
    Store "=": Stx32 "stx32", Stx "stx";
    Locked "+=" 0x0: LockAdd32 "lock_add32", LockAdd "lock_add";
    Locked "|=" 0x4: LockOr32 "lock_or32", LockOr "lock_or";
    Locked "&=" 0x5: LockAnd32 "lock_and32", LockAnd "lock_and";
    Locked "^=" 0xa: LockXor32 "lock_xor32", LockXor "lock_xor";
    Fetch "atomic_fetch_": FetchOp32 "fetch32", FetchOp "fetch";
}

#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Bpf, syntax = "{dst} = {mnemonic}{bits} {src}", encoding(opcode[7:0]; 0000 dst[3:0]; 0x0000; 0x00_0000 bits[7:0]))]
pub struct Swap {
    #[operand(def)]
    pub dst: R64,
    pub bits: Bits,
    #[operand(tied = dst)]
    pub src: R64,
}

#[includes]
instructions! {
    static OTHERS, each(isa = Bpf);
    #[instruction(name = "le", opcode = 0xd4)] pub struct Le(pub Swap);
    #[instruction(name = "be", opcode = 0xdc)] pub struct Be(pub Swap);
    #[instruction(name = "bswap", opcode = 0xd7)] pub struct Bswap(pub Swap);

    #[instruction(name = "neg32", syntax = "{dst} = -{src}", encoding(0x84; 0000 dst[3:0]; 0x0000_0000_0000))]
    pub struct Neg32 { #[operand(def)] pub dst: R32, #[operand(tied = dst)] pub src: R32 }
    #[instruction(name = "neg", syntax = "{dst} = -{src}", encoding(0x87; 0000 dst[3:0]; 0x0000_0000_0000))]
    pub struct Neg { #[operand(def)] pub dst: R64, #[operand(tied = dst)] pub src: R64 }
    #[instruction(name = "movsx32", syntax = "{dst} = (s{bits}){src}", encoding(0xbc; src[3:0] dst[3:0]; bits[15:0]; 0x0000_0000))]
    pub struct Movsx32 { #[operand(def)] pub dst: R32, #[operand(range(8..=8, 16..=16))] pub bits: u8, pub src: R32 }
    #[instruction(name = "movsx", syntax = "{dst} = (s{bits}){src}", encoding(0xbf; src[3:0] dst[3:0]; bits[15:0]; 0x0000_0000))]
    pub struct Movsx { #[operand(def)] pub dst: R64, #[operand(range(8..=8, 16..=16, 32..=32))] pub bits: u8, pub src: R64 }
    #[instruction(name = "lddw", syntax = "{dst} = {imm} ll")]
    #[instruction(encoding(0x18; 0000 dst[3:0]; 0x0000; imm[31:0]; 0x0000_0000; imm[63:32]))]
    pub struct Lddw { #[operand(def)] pub dst: R64, #[operand(range = i64::MIN..=i64::MAX)] pub imm: i64 }

    #[instruction(name = "ldxs", syntax = "{dst} = *({size} *)({base} {offset})", flags(load))]
    #[instruction(encoding(100 size[1:0] 001; base[3:0] dst[3:0]; offset[15:0]; 0x0000_0000))]
    pub struct Ldxs { #[operand(def)] pub dst: R64, pub size: Signed, #[operand(include)] at: Address }
    #[instruction(name = "st", syntax = "*({size} *)({base} {offset}) = {imm}", flags(store))]
    #[instruction(encoding(011 size[1:0] 010; 0000 base[3:0]; offset[15:0]; imm[31:0]))]
    pub struct St { pub size: Unsigned, #[operand(include)] at: Address, #[operand(range = i32::MIN..=i32::MAX)] pub imm: i32 }
    #[instruction(name = "xchg", syntax = "{dst} = xchg_64({base} {offset}, {src})", flags(load, store))]
    #[instruction(encoding(0xdb; dst[3:0] base[3:0]; offset[15:0]; 0x0000_00e1))]
    pub struct Xchg { #[operand(def)] pub dst: R64, #[operand(include)] at: Address, #[operand(tied = dst)] pub src: R64 }
    #[instruction(name = "cmpxchg", syntax = "r0 = cmpxchg_64({base} {offset}, r0, {src})", flags(load, store))]
    #[instruction(reads(R.reg(0)), writes(R.reg(0)), encoding(0xdb; src[3:0] base[3:0]; offset[15:0]; 0x0000_00f1))]
    pub struct Cmpxchg { #[operand(include)] at: Address, pub src: R64 }

    #[instruction(syntax = "goto {skip}", flags(branch, barrier), encoding(0x05; 0x00; skip[15:0]; 0x0000_0000))]
    pub struct Goto { #[operand(class = NEAR)] pub skip: i16 }
    #[instruction(syntax = "gotol {skip}", flags(branch, barrier), encoding(0x06; 0x00_0000; skip[31:0]))]
    pub struct Gotol { #[operand(class = FAR)] pub skip: i32 }
    #[instruction(syntax = "call {helper}", flags(call), encoding(0x85; 0x00_0000; helper[31:0]))]
    pub struct Call { #[operand(range = 0..=i32::MAX)] pub helper: i32 }
    #[instruction(syntax = "exit", flags(return, barrier), encoding(0x95; 0x00_0000_0000_0000))]
    pub struct Exit {}
}

instruction_set! { pub static SET: Bpf = [..OF_BOTH_WIDTHS, ..OTHERS]; }
