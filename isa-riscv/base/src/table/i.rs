//! The base integer instructions of RV32I and RV64I, which the E bases have too.

use crate::control;
use crate::feature::{RV64, ZICFILP, ZIHINTNTL, ZIHINTPAUSE};
use crate::format::{
    BType, Bare, FenceSets, IType, IndirectJump, JType, Load, PcUType, RType, Shift, Store, UType, WordShift,
};
use crate::operand::FenceSet;
use crate::property::{ADDS, ADDS_WORDS, DOUBLEWORD, SUBTRACTS, SYSTEM_CALL, UPPER_ADDRESS, UPPER_CONSTANT, WORD};
use crate::reg::{GP, RA, SP, T0, TP, ZERO};

crate::instructions! {
    /// The instructions of this module.
    pub static INSTRUCTIONS;

    /// Loads an upper immediate.
    #[instruction(name = "lui", opcode = 0b0110111, properties(UPPER_CONSTANT))]
    pub struct Lui(pub UType);

    /// Adds an upper immediate to the address of the instruction.
    #[instruction(name = "auipc", opcode = 0b0010111, alias("lpad {imm}", rd = ZERO, when = ZICFILP))]
    #[instruction(properties(UPPER_ADDRESS))]
    pub struct Auipc(pub PcUType);

    /// Jumps, and links.
    #[instruction(name = "jal", opcode = 0b1101111, alias("j {offset}", rd = ZERO), alias("jal {offset}", rd = RA))]
    pub struct Jal(pub JType);

    /// Jumps through a register, and links.
    #[instruction(name = "jalr", opcode = 0b000_1100111, alias("ret", rd = ZERO, rs1 = RA, offset = 0))]
    #[instruction(alias("jr {rs1}", rd = ZERO, offset = 0), alias("jalr {rs1}", rd = RA, offset = 0))]
    #[instruction(alias("jalr {rd}, {rs1}", offset = 0), alias("jr {!{offset}}({rs1})", rd = ZERO))]
    #[instruction(alias("jalr {!{offset}}({rs1})", rd = RA), alias("jr {rs1}, {offset}", rd = ZERO, parse_only))]
    #[instruction(alias("jalr {rs1}, {offset}", rd = RA, parse_only), alias("jalr {rd}, {rs1}, {offset}", parse_only))]
    pub struct Jalr(pub IndirectJump);

    /// Branches if equal.
    #[instruction(name = "beq", opcode = 0b000_1100011, alias("beqz {rs1}, {offset}", rs2 = ZERO))]
    pub struct Beq(pub BType);

    /// Branches if not equal.
    #[instruction(name = "bne", opcode = 0b001_1100011, alias("bnez {rs1}, {offset}", rs2 = ZERO))]
    pub struct Bne(pub BType);

    /// Branches if less, with sign.
    #[instruction(name = "blt", opcode = 0b100_1100011, alias("bltz {rs1}, {offset}", rs2 = ZERO))]
    #[instruction(alias("bgtz {rs2}, {offset}", rs1 = ZERO), alias("bgt {rs2}, {rs1}, {offset}", parse_only))]
    pub struct Blt(pub BType);

    /// Branches if greater or equal, with sign.
    #[instruction(name = "bge", opcode = 0b101_1100011, alias("blez {rs2}, {offset}", rs1 = ZERO))]
    #[instruction(alias("bgez {rs1}, {offset}", rs2 = ZERO), alias("ble {rs2}, {rs1}, {offset}", parse_only))]
    pub struct Bge(pub BType);

    /// Branches if less, without sign.
    #[instruction(name = "bltu", opcode = 0b110_1100011, alias("bgtu {rs2}, {rs1}, {offset}", parse_only))]
    pub struct Bltu(pub BType);

    /// Branches if greater or equal, without sign.
    #[instruction(name = "bgeu", opcode = 0b111_1100011, alias("bleu {rs2}, {rs1}, {offset}", parse_only))]
    pub struct Bgeu(pub BType);

    /// Loads a byte, and extends its sign.
    #[instruction(name = "lb", opcode = 0b000_0000011)]
    pub struct Lb(pub Load);

    /// Loads a halfword, and extends its sign.
    #[instruction(name = "lh", opcode = 0b001_0000011, llvm("LH", "LH_INX"))]
    pub struct Lh(pub Load);

    /// Loads a word, and extends its sign.
    #[instruction(name = "lw", opcode = 0b010_0000011, llvm("LW", "LW_INX"), properties(WORD))]
    pub struct Lw(pub Load);

    /// Loads a doubleword.
    #[instruction(name = "ld", opcode = 0b011_0000011, requires = RV64, properties(DOUBLEWORD))]
    pub struct Ld(pub Load);

    /// Loads a byte, and extends it with zeros.
    #[instruction(name = "lbu", opcode = 0b100_0000011)]
    pub struct Lbu(pub Load);

    /// Loads a halfword, and extends it with zeros.
    #[instruction(name = "lhu", opcode = 0b101_0000011)]
    pub struct Lhu(pub Load);

    /// Loads a word, and extends it with zeros.
    #[instruction(name = "lwu", opcode = 0b110_0000011, requires = RV64)]
    pub struct Lwu(pub Load);

    /// Stores a byte.
    #[instruction(name = "sb", opcode = 0b000_0100011)]
    pub struct Sb(pub Store);

    /// Stores a halfword.
    #[instruction(name = "sh", opcode = 0b001_0100011, llvm("SH", "SH_INX"))]
    pub struct Sh(pub Store);

    /// Stores a word.
    #[instruction(name = "sw", opcode = 0b010_0100011, llvm("SW", "SW_INX"), properties(WORD))]
    pub struct Sw(pub Store);

    /// Stores a doubleword.
    #[instruction(name = "sd", opcode = 0b011_0100011, requires = RV64, properties(DOUBLEWORD))]
    pub struct Sd(pub Store);

    /// Adds a constant.
    #[instruction(name = "addi", opcode = 0b000_0010011, alias("nop", rd = ZERO, rs1 = ZERO, imm = 0))]
    #[instruction(properties(ADDS))]
    #[instruction(alias("li {rd}, {imm}", rs1 = ZERO), alias("mv {rd}, {rs1}", imm = 0))]
    #[instruction(alias("move {rd}, {rs1}", imm = 0, parse_only), alias("add {rd}, {rs1}, {imm}", parse_only))]
    pub struct Addi(pub IType);

    /// Gives 1 if less than a constant, with sign.
    #[instruction(name = "slti", opcode = 0b010_0010011, alias("slt {rd}, {rs1}, {imm}", parse_only))]
    pub struct Slti(pub IType);

    /// Gives 1 if less than a constant, without sign.
    #[instruction(name = "sltiu", opcode = 0b011_0010011, alias("seqz {rd}, {rs1}", imm = 1))]
    #[instruction(alias("sltu {rd}, {rs1}, {imm}", parse_only))]
    pub struct Sltiu(pub IType);

    /// Exclusive or with a constant.
    #[instruction(name = "xori", opcode = 0b100_0010011, alias("not {rd}, {rs1}", imm = -1))]
    #[instruction(alias("xor {rd}, {rs1}, {imm}", parse_only))]
    pub struct Xori(pub IType);

    /// Or with a constant.
    #[instruction(name = "ori", opcode = 0b110_0010011, alias("or {rd}, {rs1}, {imm}", parse_only))]
    pub struct Ori(pub IType);

    /// And with a constant.
    #[instruction(name = "andi", opcode = 0b111_0010011, alias("zext.b {rd}, {rs1}", imm = 255))]
    #[instruction(alias("and {rd}, {rs1}, {imm}", parse_only))]
    pub struct Andi(pub IType);

    /// Shifts left by a constant.
    #[instruction(name = "slli", opcode = 0b000000_001_0010011, alias("sll {rd}, {rs1}, {shamt}", parse_only))]
    pub struct Slli(pub Shift);

    /// Shifts right by a constant, bringing in zeros.
    #[instruction(name = "srli", opcode = 0b000000_101_0010011, alias("srl {rd}, {rs1}, {shamt}", parse_only))]
    pub struct Srli(pub Shift);

    /// Shifts right by a constant, copying the sign.
    #[instruction(name = "srai", opcode = 0b010000_101_0010011, alias("sra {rd}, {rs1}, {shamt}", parse_only))]
    pub struct Srai(pub Shift);

    /// Adds.
    #[instruction(name = "add", opcode = 0b0000000_000_0110011, properties(ADDS))]
    #[instruction(alias("ntl.p1", rd = ZERO, rs1 = ZERO, rs2 = SP, when = ZIHINTNTL))]
    #[instruction(alias("ntl.pall", rd = ZERO, rs1 = ZERO, rs2 = GP, when = ZIHINTNTL))]
    #[instruction(alias("ntl.s1", rd = ZERO, rs1 = ZERO, rs2 = TP, when = ZIHINTNTL))]
    #[instruction(alias("ntl.all", rd = ZERO, rs1 = ZERO, rs2 = T0, when = ZIHINTNTL))]
    pub struct Add(pub RType);

    /// Subtracts.
    #[instruction(name = "sub", opcode = 0b0100000_000_0110011, alias("neg {rd}, {rs2}", rs1 = ZERO))]
    #[instruction(properties(SUBTRACTS))]
    pub struct Sub(pub RType);

    /// Shifts left.
    #[instruction(name = "sll", opcode = 0b0000000_001_0110011)]
    pub struct Sll(pub RType);

    /// Gives 1 if less, with sign.
    #[instruction(name = "slt", opcode = 0b0000000_010_0110011, alias("sltz {rd}, {rs1}", rs2 = ZERO))]
    #[instruction(alias("sgtz {rd}, {rs2}", rs1 = ZERO), alias("sgt {rd}, {rs2}, {rs1}", parse_only))]
    pub struct Slt(pub RType);

    /// Gives 1 if less, without sign.
    #[instruction(name = "sltu", opcode = 0b0000000_011_0110011, alias("snez {rd}, {rs2}", rs1 = ZERO))]
    #[instruction(alias("sgtu {rd}, {rs2}, {rs1}", parse_only))]
    pub struct Sltu(pub RType);

    /// Exclusive or.
    #[instruction(name = "xor", opcode = 0b0000000_100_0110011)]
    pub struct Xor(pub RType);

    /// Shifts right, bringing in zeros.
    #[instruction(name = "srl", opcode = 0b0000000_101_0110011)]
    pub struct Srl(pub RType);

    /// Shifts right, copying the sign.
    #[instruction(name = "sra", opcode = 0b0100000_101_0110011)]
    pub struct Sra(pub RType);

    /// Or.
    #[instruction(name = "or", opcode = 0b0000000_110_0110011)]
    pub struct Or(pub RType);

    /// And.
    #[instruction(name = "and", opcode = 0b0000000_111_0110011)]
    pub struct And(pub RType);

    /// Adds a constant to a word.
    #[instruction(name = "addiw", opcode = 0b000_0011011, requires = RV64, alias("sext.w {rd}, {rs1}", imm = 0))]
    #[instruction(properties(ADDS_WORDS))]
    #[instruction(alias("addw {rd}, {rs1}, {imm}", parse_only))]
    pub struct Addiw(pub IType);

    /// Shifts a word left by a constant.
    #[instruction(name = "slliw", opcode = 0b0000000_001_0011011, requires = RV64)]
    #[instruction(alias("sllw {rd}, {rs1}, {shamt}", parse_only))]
    pub struct Slliw(pub WordShift);

    /// Shifts a word right by a constant, bringing in zeros.
    #[instruction(name = "srliw", opcode = 0b0000000_101_0011011, requires = RV64)]
    #[instruction(alias("srlw {rd}, {rs1}, {shamt}", parse_only))]
    pub struct Srliw(pub WordShift);

    /// Shifts a word right by a constant, copying the sign.
    #[instruction(name = "sraiw", opcode = 0b0100000_101_0011011, requires = RV64)]
    #[instruction(alias("sraw {rd}, {rs1}, {shamt}", parse_only))]
    pub struct Sraiw(pub WordShift);

    /// Adds words.
    #[instruction(name = "addw", opcode = 0b0000000_000_0111011, requires = RV64)]
    pub struct Addw(pub RType);

    /// Subtracts words.
    #[instruction(name = "subw", opcode = 0b0100000_000_0111011, requires = RV64)]
    #[instruction(alias("negw {rd}, {rs2}", rs1 = ZERO))]
    pub struct Subw(pub RType);

    /// Shifts a word left.
    #[instruction(name = "sllw", opcode = 0b0000000_001_0111011, requires = RV64)]
    pub struct Sllw(pub RType);

    /// Shifts a word right, bringing in zeros.
    #[instruction(name = "srlw", opcode = 0b0000000_101_0111011, requires = RV64)]
    pub struct Srlw(pub RType);

    /// Shifts a word right, copying the sign.
    #[instruction(name = "sraw", opcode = 0b0100000_101_0111011, requires = RV64)]
    pub struct Sraw(pub RType);

    /// Orders accesses to memory and devices.
    #[instruction(name = "fence", alias("fence", pred = FenceSet::IORW, succ = FenceSet::IORW))]
    #[instruction(alias("pause", pred = FenceSet::W, succ = FenceSet::NONE, when = ZIHINTPAUSE))]
    pub struct Fence(pub FenceSets);

    /// Orders all accesses to memory but earlier writes with later reads.
    #[instruction(name = "fence.tso", opcode = 0x8330_000f)]
    pub struct FenceTso(pub Bare);

    /// Calls the execution environment.
    #[instruction(name = "ecall", opcode = 0x0000_0073, also("scall"), flow = control::request, properties(SYSTEM_CALL))]
    pub struct Ecall(pub Bare);

    /// Calls the debugger.
    #[instruction(name = "ebreak", opcode = 0x0010_0073, also("sbreak"), flow = control::request)]
    pub struct Ebreak(pub Bare);
}
