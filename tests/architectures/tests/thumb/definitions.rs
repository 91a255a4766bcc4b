//! Thumb-2's modified immediates, `push`, and the three views of the floating-point registers.

use isa_core::{Format, OperandType, RegisterFile, architecture, instruction_set, instructions, register_type};

architecture! {
    pub struct Thumb {
        name: "thumb",
        byte_order: Little,
        files: {
            R = RegisterFile::new("r", 16).names(&["", "", "", "", "", "", "", "", "", "", "", "", "", "sp", "lr", "pc"]),
            // Only the lower half of the bank has names for single registers.
            S = RegisterFile::new("s", 64),
            D = RegisterFile::new("d", 32).view_of(S).spanning(2),
            Q = RegisterFile::new("q", 16).view_of(S).spanning(4),
        },
    }
}

register_type! {
    pub struct Gpr(Thumb, R) = OperandType::new(&[R.range(0, 12), R.range(14, 14)]);
    pub struct Single(Thumb, S) = OperandType::new(&[S.range(0, 31)]);
    pub struct Double(Thumb, D);
    pub struct Quad(Thumb, Q);
}

/// What a byte is multiplied by, for the codes below 0x400.
const REPEATS: [u32; 4] = [1, 0x0001_0001, 0x0100_0100, 0x0101_0101];

const fn to_code(value: u32) -> Option<u64> {
    let mut at = 0;
    while at < REPEATS.len() {
        if value.is_multiple_of(REPEATS[at]) && value / REPEATS[at] < 256 {
            return Some((at as u64) << 8 | (value / REPEATS[at]) as u64);
        }
        at += 1;
    }
    let rotation = value.leading_zeros() + 8;
    let byte = value.rotate_left(rotation);
    if byte < 256 { Some((rotation << 7 | byte & 0x7f) as u64) } else { None }
}

const fn to_value(code: u64) -> Option<u32> {
    match (code as usize >> 8, code as u32 & 0xff) {
        (1..4, 0) => None,
        (at @ ..4, byte) => Some(byte * REPEATS[at]),
        (_, byte) => Some((byte | 0x80).rotate_right(code as u32 >> 7)),
    }
}

#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Thumb, syntax = "{rd}, {rn}, #{imm}")]
#[format(encoding(11110 imm[11] 0 opcode[3:0] 0 rn[3:0]; 0 imm[10:8] rd[3:0] imm[7:0]))]
pub struct Modified {
    #[operand(def)]
    pub rd: Gpr,
    pub rn: Gpr,
    #[operand(computed(to_code, to_value), expected = "a byte that is shifted left, or repeated")]
    pub imm: u32,
}

instructions! {
    static ALL, each(isa = Thumb);
    #[instruction(name = "and", opcode = 0)] pub struct And(pub Modified);
    #[instruction(name = "bic", opcode = 1)] pub struct Bic(pub Modified);
    #[instruction(name = "orr", opcode = 2)] pub struct Orr(pub Modified);
    #[instruction(name = "eor", opcode = 4)] pub struct Eor(pub Modified);

    #[instruction(syntax = "push {saved}", flags(store), reads(R.reg(13)), writes(R.reg(13)))]
    #[instruction(encoding(1011 010 saved[14] saved[7:0]))]
    pub struct Push { #[operand(range(1..=0xff, 0x4000..=0x40ff), mask = R)] pub saved: u16 }

    #[instruction(name = "vadd.s", syntax = "vadd.f32 {d}, {n}, {m}")]
    #[instruction(encoding(1110 1110 0 d[0] 11 n[4:1]; d[4:1] 1010 n[0] 0 m[0] 0 m[4:1]))]
    pub struct AddSingle { #[operand(def)] pub d: Single, pub n: Single, pub m: Single }
    #[instruction(name = "vadd.d", syntax = "vadd.f64 {d}, {n}, {m}")]
    #[instruction(encoding(1110 1110 0 d[4] 11 n[3:0]; d[3:0] 1011 n[4] 0 m[4] 0 m[3:0]))]
    pub struct AddDouble { #[operand(def)] pub d: Double, pub n: Double, pub m: Double }
    #[instruction(name = "vadd.q", syntax = "vadd.f32 {d}, {n}, {m}")]
    #[instruction(encoding(1110 1111 0 d[3] 00 n[2:0] 0; d[2:0] 0 1101 n[3] 1 m[3] 0 m[2:0] 0))]
    pub struct AddQuad { #[operand(def)] pub d: Quad, pub n: Quad, pub m: Quad }
}

instruction_set! { pub static SET: Thumb = [..ALL]; }
