//! Zca: the compressed integer instructions, which are most of C. Their hint encodings are legal.

use crate::feature::{RV32, RV64, ZCA, ZIHINTNTL};
use crate::format::{
    CAddImmediate, CAddRegister, CAndImmediate, CBare, CBinary, CBranch, CHint, CImmediate, CJump, CJumpRegister,
    CLoadDouble, CLoadDoubleSp, CLoadWord, CLoadWordSp, CMove, CShiftLeft, CShiftRight, CStackAddress, CStackAdjust,
    CStoreDouble, CStoreDoubleSp, CStoreWord, CStoreWordSp, CUpperImmediate,
};
use crate::reg::{GP, RA, SP, T0, TP, ZERO};

instructions! {
    /// The instructions of this module.
    pub static INSTRUCTIONS, each(requires = ZCA);

    /// Traps: all zeros are never an instruction.
    #[instruction(name = "c.unimp", opcode = 0x0000, flags(side_effects))]
    pub struct CUnimp(pub CBare);

    /// Does nothing.
    #[instruction(name = "c.nop", opcode = 0x0001, alias("c.addi zero, 0", parse_only))]
    #[instruction(alias("c.addi x0, 0", parse_only))]
    pub struct CNop(pub CBare);

    /// Does nothing, as a hint.
    #[instruction(name = "c.nop.hint", mnemonic = "c.nop", alias("c.addi zero, {imm}", parse_only))]
    #[instruction(alias("c.addi x0, {imm}", parse_only))]
    pub struct CNopHint(pub CHint);

    /// Adds a constant to the stack pointer, into another register.
    #[instruction(name = "c.addi4spn")]
    pub struct CAddi4spn(pub CStackAddress);

    /// Loads a word.
    #[instruction(name = "c.lw", opcode = 0b010, llvm("C_LW", "C_LW_INX"))]
    pub struct CLw(pub CLoadWord);

    /// Loads a doubleword.
    #[instruction(name = "c.ld", opcode = 0b011, requires = RV64)]
    pub struct CLd(pub CLoadDouble);

    /// Stores a word.
    #[instruction(name = "c.sw", opcode = 0b110, llvm("C_SW", "C_SW_INX"))]
    pub struct CSw(pub CStoreWord);

    /// Stores a doubleword.
    #[instruction(name = "c.sd", opcode = 0b111, requires = RV64)]
    pub struct CSd(pub CStoreDouble);

    /// Adds a constant.
    #[instruction(name = "c.addi", opcode = 0b000)]
    pub struct CAddi(pub CAddImmediate);

    /// Calls.
    #[instruction(name = "c.jal", opcode = 0b001, requires = RV32, flags(call), writes(RA))]
    pub struct CJal(pub CJump);

    /// Adds a constant to a word.
    #[instruction(name = "c.addiw", opcode = 0b001, requires = RV64)]
    pub struct CAddiw(pub CAddImmediate);

    /// Loads a constant.
    #[instruction(name = "c.li")]
    pub struct CLi(pub CImmediate);

    /// Adds a multiple of 16 to the stack pointer.
    #[instruction(name = "c.addi16sp")]
    pub struct CAddi16sp(pub CStackAdjust);

    /// Loads an upper immediate.
    #[instruction(name = "c.lui")]
    pub struct CLui(pub CUpperImmediate);

    /// Shifts right, bringing in zeros.
    #[instruction(name = "c.srli", opcode = 0b00, alias("c.srli64 {rd}", shamt = 0, parse_only))]
    pub struct CSrli(pub CShiftRight);

    /// Shifts right, copying the sign.
    #[instruction(name = "c.srai", opcode = 0b01, alias("c.srai64 {rd}", shamt = 0, parse_only))]
    pub struct CSrai(pub CShiftRight);

    /// And with a constant.
    #[instruction(name = "c.andi")]
    pub struct CAndi(pub CAndImmediate);

    /// Subtracts.
    #[instruction(name = "c.sub", opcode = 0b100011_00)]
    pub struct CSub(pub CBinary);

    /// Exclusive or.
    #[instruction(name = "c.xor", opcode = 0b100011_01)]
    pub struct CXor(pub CBinary);

    /// Or.
    #[instruction(name = "c.or", opcode = 0b100011_10)]
    pub struct COr(pub CBinary);

    /// And.
    #[instruction(name = "c.and", opcode = 0b100011_11)]
    pub struct CAnd(pub CBinary);

    /// Subtracts words.
    #[instruction(name = "c.subw", opcode = 0b100111_00, requires = RV64)]
    pub struct CSubw(pub CBinary);

    /// Adds words.
    #[instruction(name = "c.addw", opcode = 0b100111_01, requires = RV64)]
    pub struct CAddw(pub CBinary);

    /// Jumps.
    #[instruction(name = "c.j", opcode = 0b101, flags(branch, barrier))]
    pub struct CJ(pub CJump);

    /// Branches if zero.
    #[instruction(name = "c.beqz", opcode = 0b110)]
    pub struct CBeqz(pub CBranch);

    /// Branches if not zero.
    #[instruction(name = "c.bnez", opcode = 0b111)]
    pub struct CBnez(pub CBranch);

    /// Shifts left.
    #[instruction(name = "c.slli", alias("c.slli64 {rd}", shamt = 0, parse_only))]
    pub struct CSlli(pub CShiftLeft);

    /// Loads a word from the stack.
    #[instruction(name = "c.lwsp", opcode = 0b010, llvm("C_LWSP", "C_LWSP_INX"))]
    pub struct CLwsp(pub CLoadWordSp);

    /// Loads a doubleword from the stack.
    #[instruction(name = "c.ldsp", opcode = 0b011, requires = RV64)]
    pub struct CLdsp(pub CLoadDoubleSp);

    /// Copies a register.
    #[instruction(name = "c.mv")]
    pub struct CMv(pub CMove);

    /// Adds.
    #[instruction(name = "c.add", alias("c.ntl.p1", rd = ZERO, rs2 = SP, when = ZIHINTNTL))]
    #[instruction(alias("c.ntl.pall", rd = ZERO, rs2 = GP, when = ZIHINTNTL))]
    #[instruction(alias("c.ntl.s1", rd = ZERO, rs2 = TP, when = ZIHINTNTL))]
    #[instruction(alias("c.ntl.all", rd = ZERO, rs2 = T0, when = ZIHINTNTL))]
    pub struct CAdd(pub CAddRegister);

    /// Jumps through a register.
    #[instruction(name = "c.jr", opcode = 0b1000, flags(terminator, barrier))]
    pub struct CJr(pub CJumpRegister);

    /// Calls the debugger.
    #[instruction(name = "c.ebreak", opcode = 0x9002, flags(side_effects))]
    pub struct CEbreak(pub CBare);

    /// Calls through a register.
    #[instruction(name = "c.jalr", opcode = 0b1001, flags(call), writes(RA))]
    pub struct CJalr(pub CJumpRegister);

    /// Stores a word on the stack.
    #[instruction(name = "c.swsp", opcode = 0b110, llvm("C_SWSP", "C_SWSP_INX"))]
    pub struct CSwsp(pub CStoreWordSp);

    /// Stores a doubleword on the stack.
    #[instruction(name = "c.sdsp", opcode = 0b111, requires = RV64)]
    pub struct CSdsp(pub CStoreDoubleSp);
}
