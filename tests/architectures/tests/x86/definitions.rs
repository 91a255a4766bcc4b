//! x86-64's `mov`, `add`, `lea`, `jmp` and `jcc` for 32 and 64 bits, in LLVM's Intel syntax.

use isa_core::buffer::Assemble;
use isa_core::{
    Choice, Format, Operand, OperandType, RegisterFile, Style, architecture, compound, fields, includes,
    instruction_set, instructions, operand_enum, register_type,
};

architecture! {
    pub struct X86 {
        name: "x86-64",
        byte_order: Little,
        files: {
            R = RegisterFile::new("r", 16).names(&["rax", "rcx", "rdx", "rbx", "rsp", "rbp", "rsi", "rdi"]),
            E = RegisterFile::new("", 16).view_of(R).names(&[
                "eax", "ecx", "edx", "ebx", "esp", "ebp", "esi", "edi",
                "r8d", "r9d", "r10d", "r11d", "r12d", "r13d", "r14d", "r15d",
            ]),
            FLAGS = RegisterFile::new("", 1).names(&["eflags"]),
        },
    }
}
impl Assemble for X86 {}

register_type! {
    pub struct R64(X86, R);
    pub struct R32(X86, E);
}
pub const RSP: R64 = R64::new(4);
pub const RBP: R64 = R64::new(5);
pub const R12: R64 = R64::new(12);
pub const R13: R64 = R64::new(13);

operand_enum! {
    pub enum Size { Dword = 0 => "dword", Qword = 1 => "qword" }
    pub enum Scale { One = 0 => "1", Two = 1 => "2", Four = 2 => "4", Eight = 3 => "8" }
    pub enum Cond {
        O = 0 => "o", No = 1 => "no", B = 2 => "b" | "c" | "nae", Ae = 3 => "ae" | "nc" | "nb",
        E = 4 => "e" | "z", Ne = 5 => "ne" | "nz", Be = 6 => "be" | "na", A = 7 => "a" | "nbe",
        S = 8 => "s", Ns = 9 => "ns", P = 10 => "p" | "pe", Np = 11 => "np" | "po",
        L = 12 => "l" | "nge", Ge = 13 => "ge" | "nl", Le = 14 => "le" | "ng", G = 15 => "g" | "nle",
    }
}

/// A register of one operand size.
pub trait Gpr: Operand {
    /// The bit REX.W.
    const W: usize;
    const ACCUMULATOR: OperandType;
}
impl Gpr for R32 {
    const W: usize = 0;
    const ACCUMULATOR: OperandType = OperandType::new(&[E.range(0, 0)]);
}
impl Gpr for R64 {
    const W: usize = 1;
    const ACCUMULATOR: OperandType = OperandType::new(&[R.range(0, 0)]);
}

const DISP8: OperandType = OperandType::new(&[Choice::signed(8)]).style(Style::TERM);
const DISP32: OperandType = OperandType::new(&[Choice::signed(32)]).style(Style::TERM);

/// A place in memory: the bits REX.X and REX.B, the fields `mod` and `rm` of ModRM, and what follows that byte.
/// An `rm` of 4 announces a SIB byte, an index of 4 is none, and so is a base of 5 where `mod` is 0.
#[compound]
#[mode("[{base}]", bits(xb(0 base[3]), md(00), rm(base[2:0]), tail()), base(exclude(RSP, RBP, R12, R13)))]
#[mode("[{base}]", bits(xb(0 base[3]), md(00), rm(100), tail(00 100 base[2:0])), base(exclude(RBP, R13)))]
#[mode("[{base}{? {disp}}]", bits(xb(0 base[3]), md(01), rm(base[2:0]), tail(disp[7:0])),
    base(exclude(RSP, R12)), disp(class = DISP8))]
#[mode("[{base}{? {disp}}]", bits(xb(0 base[3]), md(01), rm(100), tail(00 100 base[2:0]; disp[7:0])), disp(class = DISP8))]
#[mode("[{base}{? {disp}}]", bits(xb(0 base[3]), md(10), rm(base[2:0]), tail(disp[31:0])), base(exclude(RSP, R12)))]
#[mode("[{base}{? {disp}}]", bits(xb(0 base[3]), md(10), rm(100), tail(00 100 base[2:0]; disp[31:0])))]
#[mode("[{base} + {?{scale}*}{index}]", base(exclude(RBP, R13)),
    bits(xb(index[3] base[3]), md(00), rm(100), tail(scale[1:0] index[2:0] base[2:0])))]
#[mode("[{base} + {?{scale}*}{index}{? {disp}}]", disp(class = DISP8),
    bits(xb(index[3] base[3]), md(01), rm(100), tail(scale[1:0] index[2:0] base[2:0]; disp[7:0])))]
#[mode("[{base} + {?{scale}*}{index}{? {disp}}]",
    bits(xb(index[3] base[3]), md(10), rm(100), tail(scale[1:0] index[2:0] base[2:0]; disp[31:0])))]
#[mode("[{scale}*{index}{? {disp}}]", bits(xb(index[3] 0), md(00), rm(100), tail(scale[1:0] index[2:0] 101; disp[31:0])))]
#[mode("[{disp}]", bits(xb(00), md(00), rm(100), tail(00 100 101; disp[31:0])), disp(range = i32::MIN..=i32::MAX))]
#[mode("[rip{? {disp}}]", bits(xb(00), md(00), rm(101), tail(disp[31:0])), rip = true)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mem {
    pub base: Option<R64>,
    #[operand(exclude(RSP))]
    pub index: Option<R64>,
    #[operand(default)]
    pub scale: Scale,
    #[operand(class = DISP32, default)]
    pub disp: i32,
    #[operand(default)]
    pub rip: bool,
}

/// A number whose sign is extended. The opcode's bit `short` says that it has one byte.
#[compound]
#[mode("{value}", bits(short(1), bytes(value[7:0])), value(range = -128..=127))]
#[mode("{value}", bits(short(0), bytes(value[31:0])), value(range = i32::MIN..=i32::MAX))]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Imm {
    pub value: i32,
}

/// A register and a number to add to it. The accumulator has an opcode of its own.
#[compound]
#[mode("{dst}, {imm}", bits(b(dst[3]), rest(0x83; 11 000 dst[2:0]; imm[7:0])), imm(range = -128..=127), let old: T (tied = dst))]
#[mode("{dst}, {imm}", bits(b(0), rest(0x05; imm[31:0])), dst(class = T::ACCUMULATOR, implied), let old: T (tied = dst))]
#[mode("{dst}, {imm}", bits(b(dst[3]), rest(0x81; 11 000 dst[2:0]; imm[31:0])), let old: T (tied = dst))]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Addition<T> {
    #[operand(def)]
    pub dst: T,
    #[operand(range = i32::MIN..=i32::MAX)]
    pub imm: i32,
}

/// How far a jump goes from its own end.
#[compound]
#[mode("{by}", bits(short(1), bytes(by[7:0])), by(range = -128..=127))]
#[mode("{by}", bits(short(0), bytes(by[31:0])), by(range = i32::MIN..=i32::MAX))]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Distance {
    #[operand(pc_relative(from_end))]
    pub by: i32,
}

#[fields]
struct Place<const W: usize> {
    #[operand(only = [Size::Dword, Size::Qword][W])]
    pub size: Size,
    #[operand(include)]
    pub mem: Mem,
}

macro_rules! formats {
    ($($(#[$($meta:tt)*])* struct $name:ident $(<$($t:ident)+: $bound:ident>)? { $($fields:tt)* })*) => {$(
        #[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
        #[format(isa = X86)]
        $(#[$($meta)*])*
        pub struct $name $(<$($t)+: $bound>)? { $($fields)* }
    )*};
}

#[includes]
formats! {
    #[format(encoding((0100 {T::W} src[3] 0 dst[3])?; opcode[7:0]; 11 src[2:0] dst[2:0]))]
    struct Transfer<T: Gpr> { #[operand(def)] pub dst: T, pub src: T }

    #[format(encoding((0100 {T::W} src[3] 0 dst[3])?; opcode[7:0]; 11 src[2:0] dst[2:0]))]
    struct Update<T: Gpr> { #[operand(def)] pub dst: T, #[operand(tied = dst)] pub old: T, pub src: T }

    #[format(syntax = "{dst}, {mem}")]
    #[format(encoding((0100 {T::W} dst[3] mem.xb)?; opcode[7:0]; mem.md dst[2:0] mem.rm; mem.tail))]
    struct Address<T: Gpr> { #[operand(def)] pub dst: T, #[operand(include)] pub mem: Mem }

    #[format(syntax = "{dst}, {size} ptr {mem}", flags(load))]
    #[format(encoding((0100 {T::W} dst[3] mem.xb)?; opcode[7:0]; mem.md dst[2:0] mem.rm; mem.tail))]
    struct Load<T: Gpr> { #[operand(def)] pub dst: T, #[operand(include)] place: Place<{ T::W }> }

    #[format(syntax = "{dst}, {size} ptr {mem}", flags(load))]
    #[format(encoding((0100 {T::W} dst[3] mem.xb)?; opcode[7:0]; mem.md dst[2:0] mem.rm; mem.tail))]
    struct LoadUpdate<T: Gpr> { #[operand(def)] pub dst: T, #[operand(tied = dst)] pub old: T, #[operand(include)] place: Place<{ T::W }> }

    #[format(syntax = "{size} ptr {mem}, {src}", flags(store))]
    #[format(encoding((0100 {T::W} src[3] mem.xb)?; opcode[7:0]; mem.md src[2:0] mem.rm; mem.tail))]
    struct Store<T: Gpr> { #[operand(include)] place: Place<{ T::W }>, pub src: T }

    #[format(syntax = "{size} ptr {mem}, {imm}", flags(store))]
    #[format(encoding((0100 {W} 0 mem.xb)?; 0xc7; mem.md 000 mem.rm; mem.tail; imm[31:0]))]
    struct StoreImm<const W: usize> { #[operand(include)] place: Place<W>, #[operand(range = i32::MIN..=i32::MAX)] pub imm: i32 }

    #[format(syntax = "{size} ptr {mem}, {imm}", flags(load, store))]
    #[format(encoding((0100 {W} 0 mem.xb)?; 1000_00 imm.short 1; mem.md opcode[2:0] mem.rm; mem.tail; imm.bytes))]
    struct UpdateMemImm<const W: usize> { #[operand(include)] place: Place<W>, #[operand(include)] pub imm: Imm }

    #[format(syntax = "{both}", encoding((0100 {T::W} 00 both.b)?; both.rest))]
    struct AddImm<T: Gpr> { #[operand(include)] pub both: Addition<T> }

    #[format(syntax = "{mnemonic}{cond} {offset}", encoding(0x7 cond[3:0]; offset[7:0]))]
    struct ShortIf { pub cond: Cond, #[operand(range = -128..=127, pc_relative(from_end))] pub offset: i32 }

    #[format(syntax = "{mnemonic}{cond} {offset}", encoding(0x0f; 0x8 cond[3:0]; offset[31:0]))]
    struct NearIf { pub cond: Cond, #[operand(range = i32::MIN..=i32::MAX, pc_relative(from_end))] pub offset: i32 }

    #[format(forms(ShortIf, NearIf))]
    struct Branch { pub cond: Cond, pub offset: i32 }
}

instructions! {
    static MOVES, each(mnemonic = "mov");
    #[instruction(name = "mov32rr", opcode = 0x89)] pub struct Mov32(pub Transfer<R32>);
    #[instruction(name = "mov64rr", opcode = 0x89)] pub struct Mov64(pub Transfer<R64>);
    #[instruction(name = "mov32rm", opcode = 0x8b)] pub struct Load32(pub Load<R32>);
    #[instruction(name = "mov64rm", opcode = 0x8b)] pub struct Load64(pub Load<R64>);
    #[instruction(name = "mov32mr", opcode = 0x89)] pub struct Store32(pub Store<R32>);
    #[instruction(name = "mov64mr", opcode = 0x89)] pub struct Store64(pub Store<R64>);
    #[instruction(name = "mov32mi")] pub struct StoreImm32(pub StoreImm<0>);
    #[instruction(name = "mov64mi")] pub struct StoreImm64(pub StoreImm<1>);
}

instructions! {
    static ADDS, each(mnemonic = "add", writes(FLAGS.reg(0)));
    #[instruction(name = "add32rr", opcode = 0x01)] pub struct Add32(pub Update<R32>);
    #[instruction(name = "add64rr", opcode = 0x01)] pub struct Add64(pub Update<R64>);
    #[instruction(name = "add32rm", opcode = 0x03)] pub struct AddFrom32(pub LoadUpdate<R32>);
    #[instruction(name = "add64rm", opcode = 0x03)] pub struct AddFrom64(pub LoadUpdate<R64>);
    #[instruction(name = "add32mr", opcode = 0x01, flags(load))] pub struct AddTo32(pub Store<R32>);
    #[instruction(name = "add64mr", opcode = 0x01, flags(load))] pub struct AddTo64(pub Store<R64>);
    #[instruction(name = "add32mi", opcode = 0)] pub struct AddImmTo32(pub UpdateMemImm<0>);
    #[instruction(name = "add64mi", opcode = 0)] pub struct AddImmTo64(pub UpdateMemImm<1>);
    #[instruction(name = "add32ri")] pub struct AddImm32(pub AddImm<R32>);
    #[instruction(name = "add64ri")] pub struct AddImm64(pub AddImm<R64>);
}

#[includes]
instructions! {
    static OTHERS, each(isa = X86);
    #[instruction(name = "lea32", mnemonic = "lea", opcode = 0x8d)] pub struct Lea32(pub Address<R32>);
    #[instruction(name = "lea64", mnemonic = "lea", opcode = 0x8d)] pub struct Lea64(pub Address<R64>);

    #[instruction(name = "mov32ri", syntax = "mov {dst}, {imm}", encoding((0100 000 dst[3])?; 10111 dst[2:0]; imm[31:0]))]
    pub struct MovImm32 { #[operand(def)] pub dst: R32, #[operand(range = i32::MIN..=i32::MAX)] pub imm: i32 }
    #[instruction(name = "mov64ri", syntax = "mov {dst}, {imm}", encoding(0100 100 dst[3]; 0xc7; 11 000 dst[2:0]; imm[31:0]))]
    pub struct MovImm64 { #[operand(def)] pub dst: R64, #[operand(range = i32::MIN..=i32::MAX)] pub imm: i32 }
    #[instruction(syntax = "movabs {dst}, {imm}", encoding(0100 100 dst[3]; 10111 dst[2:0]; imm[63:0]))]
    pub struct Movabs { #[operand(def)] pub dst: R64, #[operand(range = i64::MIN..=i64::MAX)] pub imm: i64 }

    #[instruction(name = "jmp64r", syntax = "jmp {to}", flags(branch, indirect, barrier))]
    #[instruction(encoding((0100 000 to[3])?; 0xff; 11 100 to[2:0]))]
    pub struct JmpReg { pub to: R64 }
    #[instruction(name = "jmp64m", syntax = "jmp qword ptr {mem}", flags(branch, indirect, barrier, load))]
    #[instruction(encoding((0100 00 mem.xb)?; 0xff; mem.md 100 mem.rm; mem.tail))]
    pub struct JmpMem { #[operand(include)] pub mem: Mem }
    #[instruction(syntax = "jmp {to}", flags(branch, barrier), encoding(1110_10 to.short 1; to.bytes))]
    pub struct Jmp { #[operand(include)] pub to: Distance }
    #[instruction(name = "j", flags(branch, conditional), reads(FLAGS.reg(0)))] pub struct Jcc(pub Branch);
}

instruction_set! { pub static SET: X86 = [..MOVES, ..ADDS, ..OTHERS]; }
