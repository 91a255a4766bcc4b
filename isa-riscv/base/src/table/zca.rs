//! Zca: the compressed integer instructions, which are most of C. Their hint encodings are legal.

use crate::control;
use crate::feature::{RV32, RV64, ZCA, ZIHINTNTL};
use crate::format::{
    CAddImmediate, CAddRegister, CAndImmediate, CBare, CBinary, CBranch, CHint, CImmediate, CJump, CJumpRegister,
    CLoadDouble, CLoadDoubleSp, CLoadWord, CLoadWordSp, CMove, CShiftLeft, CShiftRight, CStackAddress, CStackAdjust,
    CStoreDouble, CStoreDoubleSp, CStoreWord, CStoreWordSp, CUpperImmediate,
};
use crate::property::{ADDS, ADDS_WORDS, DOUBLEWORD, SUBTRACTS, UPPER_CONSTANT, WORD};
use crate::reg::{GP, RA, SP, T0, TP, ZERO};

crate::instructions! {
    /// The instructions of this module.
    pub static INSTRUCTIONS, each(requires = ZCA);

    /// Traps: all zeros are never an instruction.
    #[instruction(name = "c.unimp", opcode = 0x0000, flags(side_effects), flow = control::trap)]
    pub type CUnimp = Row<CBare>;

    /// Does nothing.
    #[instruction(name = "c.nop", opcode = 0x0001, alias("c.addi zero, 0", parse_only))]
    #[instruction(alias("c.addi x0, 0", parse_only))]
    pub type CNop = Row<CBare>;

    /// Does nothing, as a hint.
    #[instruction(name = "c.nop.hint", mnemonic = "c.nop", alias("c.addi zero, {imm}", parse_only))]
    #[instruction(alias("c.addi x0, {imm}", parse_only))]
    pub type CNopHint = Row<CHint>;

    /// Adds a constant to the stack pointer, into another register.
    #[instruction(name = "c.addi4spn", properties(ADDS))]
    pub type CAddi4spn = Row<CStackAddress>;

    /// Loads a word.
    #[instruction(name = "c.lw", opcode = 0b010, llvm("C_LW", "C_LW_INX"), properties(WORD))]
    pub type CLw = Row<CLoadWord>;

    /// Loads a doubleword.
    #[instruction(name = "c.ld", opcode = 0b011, requires = RV64, properties(DOUBLEWORD))]
    pub type CLd = Row<CLoadDouble>;

    /// Stores a word.
    #[instruction(name = "c.sw", opcode = 0b110, llvm("C_SW", "C_SW_INX"), properties(WORD))]
    pub type CSw = Row<CStoreWord>;

    /// Stores a doubleword.
    #[instruction(name = "c.sd", opcode = 0b111, requires = RV64, properties(DOUBLEWORD))]
    pub type CSd = Row<CStoreDouble>;

    /// Adds a constant.
    #[instruction(name = "c.addi", opcode = 0b000, properties(ADDS))]
    pub type CAddi = Row<CAddImmediate>;

    /// Calls.
    #[instruction(name = "c.jal", opcode = 0b001, requires = RV32, flags(call), writes(RA))]
    pub type CJal = Row<CJump>;

    /// Adds a constant to a word.
    #[instruction(name = "c.addiw", opcode = 0b001, requires = RV64, properties(ADDS_WORDS))]
    pub type CAddiw = Row<CAddImmediate>;

    /// Loads a constant.
    #[instruction(name = "c.li", properties(ADDS))]
    pub type CLi = Row<CImmediate>;

    /// Adds a multiple of 16 to the stack pointer.
    #[instruction(name = "c.addi16sp", properties(ADDS))]
    pub type CAddi16sp = Row<CStackAdjust>;

    /// Loads an upper immediate.
    #[instruction(name = "c.lui", properties(UPPER_CONSTANT))]
    pub type CLui = Row<CUpperImmediate>;

    /// Shifts right, bringing in zeros.
    #[instruction(name = "c.srli", opcode = 0b00, alias("c.srli64 {rd}", shamt = 0, parse_only))]
    pub type CSrli = Row<CShiftRight>;

    /// Shifts right, copying the sign.
    #[instruction(name = "c.srai", opcode = 0b01, alias("c.srai64 {rd}", shamt = 0, parse_only))]
    pub type CSrai = Row<CShiftRight>;

    /// And with a constant.
    #[instruction(name = "c.andi")]
    pub type CAndi = Row<CAndImmediate>;

    /// Subtracts.
    #[instruction(name = "c.sub", opcode = 0b100011_00, properties(SUBTRACTS))]
    pub type CSub = Row<CBinary>;

    /// Exclusive or.
    #[instruction(name = "c.xor", opcode = 0b100011_01)]
    pub type CXor = Row<CBinary>;

    /// Or.
    #[instruction(name = "c.or", opcode = 0b100011_10)]
    pub type COr = Row<CBinary>;

    /// And.
    #[instruction(name = "c.and", opcode = 0b100011_11)]
    pub type CAnd = Row<CBinary>;

    /// Subtracts words.
    #[instruction(name = "c.subw", opcode = 0b100111_00, requires = RV64)]
    pub type CSubw = Row<CBinary>;

    /// Adds words.
    #[instruction(name = "c.addw", opcode = 0b100111_01, requires = RV64)]
    pub type CAddw = Row<CBinary>;

    /// Jumps.
    #[instruction(name = "c.j", opcode = 0b101, flags(branch, barrier))]
    pub type CJ = Row<CJump>;

    /// Branches if zero.
    #[instruction(name = "c.beqz", opcode = 0b110)]
    pub type CBeqz = Row<CBranch>;

    /// Branches if not zero.
    #[instruction(name = "c.bnez", opcode = 0b111)]
    pub type CBnez = Row<CBranch>;

    /// Shifts left.
    #[instruction(name = "c.slli", alias("c.slli64 {rd}", shamt = 0, parse_only))]
    pub type CSlli = Row<CShiftLeft>;

    /// Loads a word from the stack.
    #[instruction(name = "c.lwsp", opcode = 0b010, llvm("C_LWSP", "C_LWSP_INX"), properties(WORD))]
    pub type CLwsp = Row<CLoadWordSp>;

    /// Loads a doubleword from the stack.
    #[instruction(name = "c.ldsp", opcode = 0b011, requires = RV64, properties(DOUBLEWORD))]
    pub type CLdsp = Row<CLoadDoubleSp>;

    /// Copies a register.
    #[instruction(name = "c.mv", properties(ADDS))]
    pub type CMv = Row<CMove>;

    /// Adds.
    #[instruction(name = "c.add", alias("c.ntl.p1", rd = ZERO, rs2 = SP, when = ZIHINTNTL), properties(ADDS))]
    #[instruction(alias("c.ntl.pall", rd = ZERO, rs2 = GP, when = ZIHINTNTL))]
    #[instruction(alias("c.ntl.s1", rd = ZERO, rs2 = TP, when = ZIHINTNTL))]
    #[instruction(alias("c.ntl.all", rd = ZERO, rs2 = T0, when = ZIHINTNTL))]
    pub type CAdd = Row<CAddRegister>;

    /// Jumps through a register.
    #[instruction(name = "c.jr", opcode = 0b1000, flags(terminator, barrier), flow = control::unlinked)]
    pub type CJr = Row<CJumpRegister>;

    /// Calls the debugger.
    #[instruction(name = "c.ebreak", opcode = 0x9002, flags(side_effects), flow = control::request)]
    pub type CEbreak = Row<CBare>;

    /// Calls through a register.
    #[instruction(name = "c.jalr", opcode = 0b1001, flags(call), flow = control::computed_call, writes(RA))]
    pub type CJalr = Row<CJumpRegister>;

    /// Stores a word on the stack.
    #[instruction(name = "c.swsp", opcode = 0b110, llvm("C_SWSP", "C_SWSP_INX"), properties(WORD))]
    pub type CSwsp = Row<CStoreWordSp>;

    /// Stores a doubleword on the stack.
    #[instruction(name = "c.sdsp", opcode = 0b111, requires = RV64, properties(DOUBLEWORD))]
    pub type CSdsp = Row<CStoreDoubleSp>;
}
