//! Instructions that exist only inside a compiler, as LLVM has them. They verify, and have no encoding.
//!
//! Those that assembly has too, such as `call`, are in `isa_riscv::pseudo`.
#![no_std]

mod fields;
mod format;

use isa_core::{Choice, Context, Inst, Instruction, OperandType, Value, includes, instruction_set};

use self::fields::*;
pub use self::format::*;
use base::feature::{RV32, RV64, ZVE32X};
use base::mir::names;
use base::operand::Address;
use base::reg::{FFLAGS, FRM, RA, SP, VL, VTYPE, VXRM, X, ZERO};
use base::specifier::{HI, LO, PCREL_LO, TPREL_LO};
use base::table::{Jal, Jalr};
use base::{Fpr, Gpr, GprPair, Riscv};

const NOT_ZERO: OperandType = OperandType::new(names::NOT_ZERO);
const ONLY_ZERO: OperandType = OperandType::new(&[X.range(0, 0)]);
const X7: OperandType = OperandType::new(&[X.range(7, 7)]);
const JUMP: OperandType = OperandType::new(names::JUMP);
const JUMP_NOT_X7: OperandType = OperandType::new(names::JUMP_NOT_X7);
const TAIL: OperandType = OperandType::new(names::TAIL);
const TAIL_NOT_X7: OperandType = OperandType::new(names::TAIL_NOT_X7);
const WORD: OperandType =
    OperandType::new(&[Choice::signed(64).when(RV64.predicate()), Choice::integers(i32::MIN as i64, u32::MAX as i64)]);

const ROUNDING: OperandType = OperandType::new(&[Choice::integers(0, 4), Choice::integer(7)]);
const ORDERING: OperandType = OperandType::new(&[Choice::integers(0, 2), Choice::integers(4, 7)]);
fn jump(context: &Context<'_>, emit: &mut dyn FnMut(Inst)) {
    Inst::new(Jal::DEFINITION.descriptor(), &[ZERO.value(), context.get("target")]).into_iter().for_each(emit);
}

fn ret(_: &Context<'_>, emit: &mut dyn FnMut(Inst)) {
    Inst::new(Jalr::DEFINITION.descriptor(), &[ZERO.value(), RA.value(), Value::from_int(0)])
        .into_iter()
        .for_each(emit);
}

#[includes]
base::instructions! {
    static GROUP, each(isa = Riscv);

    /// Goes to a block.
    #[instruction(name = "PseudoBR", llvm = "PseudoBR", flags(branch), expands = jump)]
    pub struct Branch {
        /// The block.
        #[operand(range = -1048576..=1048574, align = 2, pc_relative)]
        pub target: i32,
    }

    /// Returns to `ra`.
    #[instruction(name = "PseudoRET", llvm = "PseudoRET", flags(return), expands = ret)]
    pub struct Return {}

    /// Goes to the address in a register.
    #[instruction(name = "PseudoBRIND", llvm = "PseudoBRIND", flags(branch, indirect))]
    pub struct IndirectBranch {
        #[operand(include)]
        target: Target<JUMP>,
    }

    /// Calls the address in a register.
    #[instruction(name = "PseudoCALLIndirect", llvm = "PseudoCALLIndirect", flags(call, indirect), writes(RA))]
    pub struct IndirectCall {
        /// The address.
        #[operand(class = JUMP)]
        pub callee: Gpr,
    }

    /// Leaves for the address in a register.
    #[instruction(name = "PseudoTAILIndirect", llvm = "PseudoTAILIndirect", flags(call, return, indirect), reads(SP))]
    pub struct IndirectTailCall {
        /// The address.
        #[operand(class = TAIL)]
        pub callee: Gpr,
    }

    /// Goes to the address in a register other than `x7`.
    #[instruction(name = "PseudoBRINDNonX7", llvm = "PseudoBRINDNonX7", flags(branch, indirect))]
    pub struct IndirectBranchNotX7 {
        #[operand(include)]
        target: Target<JUMP_NOT_X7>,
    }

    /// Calls the address in a register other than `x7`.
    #[instruction(name = "PseudoCALLIndirectNonX7", flags(call, indirect), writes(RA))]
    #[instruction(llvm = "PseudoCALLIndirectNonX7")]
    pub struct IndirectCallNotX7 {
        /// The address.
        #[operand(class = JUMP_NOT_X7)]
        pub callee: Gpr,
    }

    /// Leaves for the address in a register other than `x7`.
    #[instruction(name = "PseudoTAILIndirectNonX7", flags(call, return, indirect), reads(SP))]
    #[instruction(llvm = "PseudoTAILIndirectNonX7")]
    pub struct IndirectTailCallNotX7 {
        /// The address.
        #[operand(class = TAIL_NOT_X7)]
        pub callee: Gpr,
    }

    /// Goes to the address in a register, which is `x7`.
    #[instruction(name = "PseudoBRINDX7", llvm = "PseudoBRINDX7", flags(branch, indirect))]
    pub struct IndirectBranchX7 {
        #[operand(include)]
        target: Target<X7>,
    }

    /// Calls the address in a register, which is `x7`.
    #[instruction(name = "PseudoCALLIndirectX7", llvm = "PseudoCALLIndirectX7", flags(call, indirect), writes(RA))]
    pub struct IndirectCallX7 {
        /// The address.
        #[operand(class = X7)]
        pub callee: Gpr,
    }

    /// Leaves for the address in a register, which is `x7`.
    #[instruction(name = "PseudoTAILIndirectX7", flags(call, return, indirect), reads(SP))]
    #[instruction(llvm = "PseudoTAILIndirectX7")]
    pub struct IndirectTailCallX7 {
        /// The address.
        #[operand(class = X7)]
        pub callee: Gpr,
    }

    /// Loads any constant.
    #[instruction(name = "PseudoMovImm", llvm = "PseudoMovImm")]
    pub struct MoveImmediate {
        /// The result.
        #[operand(def)]
        pub rd: Gpr,
        /// The constant.
        #[operand(class = WORD)]
        pub imm: i64,
    }

    /// Loads an absolute address.
    #[instruction(name = "PseudoMovAddr", llvm = "PseudoMovAddr")]
    pub struct MoveAddress {
        /// The result.
        #[operand(def)]
        pub rd: Gpr,
        /// Its upper bits.
        #[operand(range = 0..=0xfffff, symbols(HI))]
        pub upper: i32,
        /// Its lower bits.
        #[operand(range = -2048..=2047, symbols(LO))]
        pub lower: i32,
    }

    /// Loads a thread-local offset through a TLS descriptor.
    #[instruction(name = "PseudoLA_TLSDESC", llvm = "PseudoLA_TLSDESC", flags(load))]
    pub struct DescriptorOffset {
        /// The result.
        #[operand(def)]
        pub rd: Gpr,
        /// The symbol.
        pub symbol: Address,
    }

    /// Chooses between integer registers.
    #[instruction(name = "Select_GPR_Using_CC_GPR")]
    #[instruction(llvm(
        "Select_GPR_Using_CC_GPR", "Select_FPR16INX_Using_CC_GPR", "Select_FPR32INX_Using_CC_GPR",
        "Select_FPR64INX_Using_CC_GPR"
    ))]
    pub type Select = Row<Selection<Gpr>>;

    /// Chooses between float registers.
    #[instruction(name = "Select_FPR_Using_CC_GPR")]
    #[instruction(llvm("Select_FPR16_Using_CC_GPR", "Select_FPR32_Using_CC_GPR", "Select_FPR64_Using_CC_GPR"))]
    pub type SelectFloat = Row<Selection<Fpr>>;

    /// Chooses between pairs.
    #[instruction(name = "Select_FPR64IN32X_Using_CC_GPR", llvm = "Select_FPR64IN32X_Using_CC_GPR")]
    pub type SelectPair = Row<Selection<GprPair>>;

    /// Joins two words into a double.
    #[instruction(name = "BuildPairF64Pseudo", llvm = "BuildPairF64Pseudo", requires = RV32)]
    pub struct BuildDouble {
        /// The double.
        #[operand(def)]
        pub rd: Fpr,
        /// Its low word.
        pub low: Gpr,
        /// Its high word.
        pub high: Gpr,
    }

    /// Splits a double into two words.
    #[instruction(name = "SplitF64Pseudo", llvm = "SplitF64Pseudo", requires = RV32)]
    pub struct SplitDouble {
        #[operand(include)]
        words: Words,
        /// The double.
        pub rs: Fpr,
    }

    /// Compares floats without raising the invalid flag for a quiet NaN.
    #[instruction(name = "PseudoQuietFL", flags(side_effects))]
    #[instruction(llvm(
        "PseudoQuietFLE_H", "PseudoQuietFLE_S", "PseudoQuietFLE_D", "PseudoQuietFLT_H", "PseudoQuietFLT_S",
        "PseudoQuietFLT_D"
    ))]
    pub struct QuietCompare {
        /// The result.
        #[operand(def)]
        pub rd: Gpr,
        /// The left side.
        pub rs1: Fpr,
        /// The right side.
        pub rs2: Fpr,
    }

    /// Rounds a float to a whole number.
    #[instruction(name = "PseudoFROUND", llvm("PseudoFROUND_H", "PseudoFROUND_S", "PseudoFROUND_D"))]
    pub struct RoundFloat {
        /// The result.
        #[operand(def)]
        pub rd: Fpr,
        /// The float.
        pub rs1: Fpr,
        /// The magnitude from which every float is whole.
        pub limit: Fpr,
        /// The rounding mode.
        #[operand(class = ROUNDING)]
        pub mode: u8,
    }

    /// Copies a float between integer registers.
    #[instruction(name = "PseudoMV_FPR_INX", llvm("PseudoMV_FPR16INX", "PseudoMV_FPR32INX"))]
    pub struct MoveNarrowFloat {
        /// The result.
        #[operand(def)]
        pub rd: Gpr,
        /// The source.
        pub rs: Gpr,
    }

    /// Loads a double into a pair.
    #[instruction(name = "PseudoRV32ZdinxLD", llvm = "PseudoRV32ZdinxLD", requires = RV32, flags(load))]
    pub struct LoadPair {
        /// The result.
        #[operand(def)]
        pub rd: GprPair,
        /// The address.
        pub base: Gpr,
        /// Added to it.
        #[operand(range = -2048..=2047, symbols(LO, PCREL_LO, TPREL_LO))]
        pub offset: i32,
    }

    /// Stores a double from a pair.
    #[instruction(name = "PseudoRV32ZdinxSD", llvm = "PseudoRV32ZdinxSD", requires = RV32, flags(store))]
    pub struct StorePair {
        /// The double.
        pub rs: GprPair,
        /// The address.
        #[operand(class = NOT_ZERO)]
        pub base: Gpr,
        /// Added to it.
        #[operand(range = -2048..=2047, symbols(LO, PCREL_LO, TPREL_LO))]
        pub offset: i32,
    }

    /// A loop that updates memory atomically.
    #[instruction(name = "PseudoAtomic", flags(load, store))]
    #[instruction(llvm(
        "PseudoAtomicSwap32", "PseudoAtomicSwap64", "PseudoAtomicLoadAdd32", "PseudoAtomicLoadAdd64",
        "PseudoAtomicLoadSub32", "PseudoAtomicLoadSub64", "PseudoAtomicLoadAnd32", "PseudoAtomicLoadAnd64",
        "PseudoAtomicLoadOr32", "PseudoAtomicLoadOr64", "PseudoAtomicLoadXor32", "PseudoAtomicLoadXor64",
        "PseudoAtomicLoadNand32", "PseudoAtomicLoadNand64", "PseudoAtomicLoadMax32", "PseudoAtomicLoadMax64",
        "PseudoAtomicLoadMin32", "PseudoAtomicLoadMin64", "PseudoAtomicLoadUMax32", "PseudoAtomicLoadUMax64",
        "PseudoAtomicLoadUMin32", "PseudoAtomicLoadUMin64"
    ))]
    pub struct AtomicUpdate {
        #[operand(include)]
        results: Results,
        /// The address.
        pub address: Gpr,
        /// The operand.
        pub value: Gpr,
        /// LLVM's memory ordering.
        #[operand(class = ORDERING)]
        pub ordering: u8,
    }

    /// The same, for part of a word.
    #[instruction(name = "PseudoMaskedAtomic", flags(load, store))]
    #[instruction(llvm(
        "PseudoMaskedAtomicSwap32", "PseudoMaskedAtomicLoadAdd32", "PseudoMaskedAtomicLoadSub32",
        "PseudoMaskedAtomicLoadNand32"
    ))]
    pub struct MaskedAtomicUpdate {
        #[operand(include)]
        results: Results,
        #[operand(include)]
        update: MaskedUpdate,
        /// LLVM's memory ordering.
        #[operand(class = ORDERING)]
        pub ordering: u8,
    }

    /// An unsigned minimum or maximum of part of a word.
    #[instruction(name = "PseudoMaskedAtomicUnsignedBound", flags(load, store))]
    #[instruction(llvm("PseudoMaskedAtomicLoadUMax32", "PseudoMaskedAtomicLoadUMin32"))]
    pub struct MaskedAtomicUnsignedBound {
        #[operand(include)]
        results: Results,
        /// Used by the loop too.
        #[operand(def, early_clobber)]
        pub second_scratch: Gpr,
        #[operand(include)]
        update: MaskedUpdate,
        /// LLVM's memory ordering.
        #[operand(class = ORDERING)]
        pub ordering: u8,
    }

    /// A signed minimum or maximum of part of a word.
    #[instruction(name = "PseudoMaskedAtomicBound", flags(load, store))]
    #[instruction(llvm("PseudoMaskedAtomicLoadMax32", "PseudoMaskedAtomicLoadMin32"))]
    pub struct MaskedAtomicBound {
        #[operand(include)]
        results: Results,
        /// Used by the loop too.
        #[operand(def, early_clobber)]
        pub second_scratch: Gpr,
        #[operand(include)]
        update: MaskedUpdate,
        /// The shift that extends its sign.
        pub shift: Gpr,
        /// LLVM's memory ordering.
        #[operand(class = ORDERING)]
        pub ordering: u8,
    }

    /// A loop that compares and exchanges.
    #[instruction(name = "PseudoCmpXchg", llvm("PseudoCmpXchg32", "PseudoCmpXchg64"), flags(load, store))]
    pub struct CompareExchange {
        #[operand(include)]
        results: Results,
        #[operand(include)]
        exchange: Exchange,
        /// LLVM's memory ordering.
        #[operand(class = ORDERING)]
        pub ordering: u8,
    }

    /// The same, for part of a word.
    #[instruction(name = "PseudoMaskedCmpXchg32", llvm = "PseudoMaskedCmpXchg32", flags(load, store))]
    pub struct MaskedCompareExchange {
        #[operand(include)]
        results: Results,
        #[operand(include)]
        exchange: Exchange,
        /// The part.
        pub mask: Gpr,
        /// LLVM's memory ordering.
        #[operand(class = ORDERING)]
        pub ordering: u8,
    }

    /// Reads `frm`.
    #[instruction(name = "ReadFRM", llvm = "ReadFRM", reads(FRM))]
    pub type ReadFrm = Row<Read>;

    /// Writes `frm`.
    #[instruction(name = "WriteFRM", llvm = "WriteFRM", writes(FRM))]
    pub type WriteFrm = Row<Write>;

    /// Writes a constant to `frm`.
    #[instruction(name = "WriteFRMImm", llvm = "WriteFRMImm", writes(FRM))]
    pub type WriteFrmImmediate = Row<WriteImmediate>;

    /// Reads `fflags`.
    #[instruction(name = "ReadFFLAGS", llvm = "ReadFFLAGS", reads(FFLAGS), flags(side_effects))]
    pub type ReadFflags = Row<Read>;

    /// Writes `fflags`.
    #[instruction(name = "WriteFFLAGS", llvm = "WriteFFLAGS", writes(FFLAGS), flags(side_effects))]
    pub type WriteFflags = Row<Write>;

    /// Reads `fcsr`.
    #[instruction(name = "ReadFCSR", llvm = "ReadFCSR", reads(FRM, FFLAGS))]
    pub type ReadFcsr = Row<Read>;

    /// Writes `fcsr`.
    #[instruction(name = "WriteFCSR", llvm = "WriteFCSR", writes(FRM, FFLAGS))]
    pub type WriteFcsr = Row<Write>;

    /// Writes a constant to `fcsr`.
    #[instruction(name = "WriteFCSRImm", llvm = "WriteFCSRImm", writes(FRM, FFLAGS))]
    pub type WriteFcsrImmediate = Row<WriteImmediate>;

    /// Sets or clears bits of `fcsr`.
    #[instruction(name = "ChangeFCSR", llvm("SetFCSR", "ClearFCSR"), reads(FRM, FFLAGS), writes(FRM, FFLAGS))]
    pub type ChangeFcsr = Row<Write>;

    /// Sets or clears constant bits of `fcsr`.
    #[instruction(name = "ChangeFCSRImm", reads(FRM, FFLAGS), writes(FRM, FFLAGS))]
    #[instruction(llvm("SetFCSRImm", "ClearFCSRImm"))]
    pub type ChangeFcsrImmediate = Row<WriteImmediate>;

    /// Reads `frm`, and writes a constant to it.
    #[instruction(name = "SwapFRMImm", llvm = "SwapFRMImm", reads(FRM), writes(FRM))]
    pub struct SwapFrmImmediate {
        /// The result.
        #[operand(def)]
        pub rd: Gpr,
        /// The constant.
        #[operand(range = 0..=31)]
        pub imm: u8,
    }

    /// Writes a constant to `vxrm`.
    #[instruction(name = "WriteVXRMImm", llvm = "WriteVXRMImm", writes(VXRM))]
    pub type WriteVxrmImmediate = Row<WriteImmediate>;

    /// Reads `vl`.
    #[instruction(name = "PseudoReadVL", llvm = "PseudoReadVL", reads(VL))]
    pub type ReadVl = Row<Read>;

    /// Reads `vlenb`.
    #[instruction(name = "PseudoReadVLENB", llvm = "PseudoReadVLENB")]
    pub type ReadVlenb = Row<Read>;

    /// Gets a multiple of `vlenb` by setting the length to its maximum.
    #[instruction(name = "PseudoReadVLENBViaVSETVLIX0", requires = ZVE32X, writes(VL, VTYPE))]
    #[instruction(llvm = "PseudoReadVLENBViaVSETVLIX0")]
    pub struct ReadVlenbBySetting {
        /// The result.
        #[operand(def, class = NOT_ZERO)]
        pub rd: Gpr,
        /// The power of two.
        #[operand(range = 0..=31)]
        pub shift: u8,
    }

    /// Sets the vector length and type.
    #[instruction(name = "PseudoVSETVLI", llvm = "PseudoVSETVLI", requires = ZVE32X, writes(VL, VTYPE))]
    pub struct SetLength {
        /// The length granted.
        #[operand(def)]
        pub rd: Gpr,
        #[operand(include)]
        setting: Setting<NOT_ZERO>,
    }

    /// Sets a constant vector length, and the type.
    #[instruction(name = "PseudoVSETIVLI", llvm = "PseudoVSETIVLI", requires = ZVE32X, writes(VL, VTYPE))]
    pub struct SetLengthImmediate {
        /// The length granted.
        #[operand(def)]
        pub rd: Gpr,
        /// The length asked for.
        #[operand(range = 0..=31)]
        pub length: u8,
        /// The vector type.
        #[operand(range = 0..=1023)]
        pub vtype: u16,
    }

    /// Sets the greatest vector length, and the type.
    #[instruction(name = "PseudoVSETVLIX0", llvm = "PseudoVSETVLIX0", requires = ZVE32X, writes(VL, VTYPE))]
    pub struct SetMaximumLength {
        /// The length granted.
        #[operand(def, class = NOT_ZERO)]
        pub rd: Gpr,
        #[operand(include)]
        setting: Setting<ONLY_ZERO>,
    }

    /// Sets the vector type, and keeps the length.
    #[instruction(name = "PseudoVSETVLIX0X0", llvm = "PseudoVSETVLIX0X0", requires = ZVE32X, writes(VL, VTYPE))]
    pub struct KeepLength {
        /// `zero`.
        #[operand(def, class = ONLY_ZERO)]
        pub rd: Gpr,
        #[operand(include)]
        setting: Setting<ONLY_ZERO>,
    }

    /// Reads both halves of a counter.
    #[instruction(name = "ReadCounterWide", llvm = "ReadCounterWide", requires = RV32, flags(side_effects))]
    pub struct ReadWideCounter {
        #[operand(include)]
        words: Words,
        /// Its CSR.
        #[operand(range = 0..=4095)]
        pub low_csr: u16,
        /// Its CSR.
        #[operand(range = 0..=4095)]
        pub high_csr: u16,
    }

    /// Grows the stack a page at a time.
    #[instruction(name = "PROBED_STACKALLOC", flags(load, store, side_effects), reads(SP), writes(SP))]
    #[instruction(llvm("PROBED_STACKALLOC", "PROBED_STACKALLOC_DYN", "PROBED_STACKALLOC_RVV"))]
    pub type ProbeStack = Row<Write>;
}

instruction_set! {
    /// Each of the instructions in this module.
    pub static INSTRUCTIONS: Riscv = [..GROUP];
}
