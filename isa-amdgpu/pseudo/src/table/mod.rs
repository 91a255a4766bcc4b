//! The rows of the pseudo-instructions.

use isa_core::{Operand, Variadic, includes, instruction_set};

use super::format::fields::*;
use super::format::*;
use super::operand::*;
use super::rules::{inline_halves, of_bits, of_registers};
use base::Amdgpu;
use base::feature::{WAVE32, WAVE64};
use base::operand::takes::{AGPR, UNALIGNED, VGPR};
use base::operand::{B32, B64, Dwords, F32, Mask, SReg, SSrc, Src, VReg};
use base::property::EXPANDED_BY_SELECTION;
use base::reg::{EXEC, M0, SCC, VCC, VCC_LO};
use base::rules::constant_bus;

/// Vector or accumulator registers.
type Either<T> = VReg<T, { VGPR | AGPR | UNALIGNED }>;

#[includes]
base::instructions! {
    static GROUP, each(isa = Amdgpu);

    /// Narrows `exec` to a condition, and skips to a block if no lane is left. Also the matching else.
    #[instruction(name = "SI_IF", llvm("SI_IF", "SI_ELSE"), flags(terminator), reads(EXEC), writes(EXEC, SCC))]
    pub struct If {
        /// The lanes to restore.
        #[operand(def)]
        pub saved: SReg<Mask>,
        /// The lanes to run.
        pub condition: SReg<Mask>,
        /// The block.
        #[operand(class = BLOCK)]
        pub target: i32,
    }

    /// Adds lanes to those that have left a loop.
    #[instruction(name = "SI_IF_BREAK", writes(SCC))]
    pub type IfBreak = Row<Binary<SReg<Mask>, SReg<Mask>>>;

    /// Goes round again while a lane has not left.
    #[instruction(name = "SI_LOOP", flags(branch, conditional), reads(EXEC), writes(EXEC, SCC))]
    pub struct Loop {
        /// The lanes that have left.
        pub left: SReg<Mask>,
        /// The block.
        #[operand(class = BLOCK)]
        pub target: i32,
    }

    /// Goes round again while a lane is active.
    #[instruction(name = "SI_WATERFALL_LOOP", flags(branch, conditional), reads(EXEC))]
    pub struct WaterfallLoop {
        /// The block.
        #[operand(class = BLOCK)]
        pub target: i32,
    }

    /// A branch whose condition does not matter.
    #[instruction(name = "SI_BR_UNDEF", flags(branch, conditional))]
    pub struct BranchOnUndefined {
        /// The block.
        #[operand(class = BLOCK)]
        pub target: i32,
    }

    /// Restores lanes to `exec`.
    #[instruction(name = "SI_END_CF", flags(load, store, side_effects), reads(EXEC), writes(EXEC, SCC))]
    pub struct EndControlFlow {
        /// The lanes.
        pub saved: SReg<Mask>,
    }

    /// Ends or demotes lanes.
    #[instruction(name = "SI_KILL_I1_PSEUDO", flags(load, store), reads(EXEC), writes(EXEC, SCC))]
    #[instruction(llvm("SI_KILL_I1_PSEUDO", "SI_DEMOTE_I1"))]
    pub struct Kill {
        #[operand(include)]
        lanes: Lanes,
    }

    /// Ends lanes, as a terminator.
    #[instruction(name = "SI_KILL_I1_TERMINATOR", flags(terminator), reads(EXEC), writes(EXEC, SCC))]
    pub struct KillAtEnd {
        #[operand(include)]
        lanes: Lanes,
    }

    /// Ends lanes by a comparison.
    #[instruction(name = "SI_KILL_F32_COND_IMM_PSEUDO", flags(load, store))]
    #[instruction(reads(EXEC), writes(WAVE64 => VCC, WAVE32 => VCC_LO))]
    pub struct KillByCompare {
        #[operand(include)]
        lanes: Comparison,
    }

    /// The same, as a terminator.
    #[instruction(name = "SI_KILL_F32_COND_IMM_TERMINATOR", flags(terminator))]
    #[instruction(reads(EXEC), writes(WAVE64 => VCC, WAVE32 => VCC_LO))]
    pub struct KillByCompareAtEnd {
        #[operand(include)]
        lanes: Comparison,
    }

    /// Ends the wave if `scc` is 0.
    #[instruction(name = "SI_EARLY_TERMINATE_SCC0", flags(side_effects), reads(EXEC, SCC))]
    pub struct EndEarly {}

    /// Gives the lanes that are not helpers.
    #[instruction(name = "SI_PS_LIVE", llvm("SI_PS_LIVE", "SI_LIVE_MASK"), flags(load))]
    pub struct LiveLanes {
        /// The lanes.
        #[operand(def)]
        pub dst: SReg<Mask>,
    }

    /// Tells later passes something, or traps.
    #[instruction(name = "MARKER", flags(load, store, side_effects))]
    #[instruction(llvm(
        "WAVE_BARRIER", "SI_MASKED_UNREACHABLE", "SIMULATED_TRAP", "ENDPGM_TRAP", "S_WAITCNT_lds_direct"
    ))]
    pub struct Marker {}

    /// Steers the scheduler.
    #[instruction(name = "SCHED_BARRIER", llvm("SCHED_BARRIER", "IGLP_OPT"), flags(side_effects))]
    pub struct SchedulingHint {
        /// What it applies to.
        #[operand(class = INTEGER)]
        pub mask: i64,
    }

    /// Makes the scheduler group instructions.
    #[instruction(name = "SCHED_GROUP_BARRIER", flags(side_effects))]
    pub struct SchedulingGroup {
        /// Their kinds.
        #[operand(class = INTEGER)]
        pub mask: i64,
        /// How many.
        #[operand(class = INTEGER)]
        pub size: i64,
        /// Which groups are ordered together.
        #[operand(class = INTEGER)]
        pub id: i64,
    }

    /// Orders memory accesses.
    #[instruction(name = "ATOMIC_FENCE", flags(load, store, side_effects))]
    pub struct Fence {
        /// LLVM's memory ordering.
        #[operand(class = INTEGER)]
        pub ordering: i64,
        /// Whom it concerns.
        #[operand(class = INTEGER)]
        pub scope: i64,
    }

    /// A wait that a later pass may loosen.
    #[instruction(name = "S_WAITCNT_soft", flags(side_effects))]
    #[instruction(llvm(
        "S_WAITCNT_soft", "S_WAIT_LOADCNT_soft", "S_WAIT_STORECNT_soft", "S_WAIT_SAMPLECNT_soft",
        "S_WAIT_BVHCNT_soft", "S_WAIT_DSCNT_soft", "S_WAIT_KMCNT_soft"
    ))]
    pub struct SoftWait {
        /// The counters.
        #[operand(range = -0x8000..=0xffff)]
        pub counts: i32,
    }

    /// The same, for the counter of stores.
    #[instruction(name = "S_WAITCNT_VSCNT_soft", llvm = "S_WAITCNT_VSCNT_soft", flags(side_effects))]
    pub struct SoftWaitForStores {
        /// Added to the count.
        pub src: SReg,
        /// The count.
        #[operand(range = -0x8000..=0xffff)]
        pub count: i32,
    }

    /// Returns to the caller.
    #[instruction(name = "SI_RETURN", flags(return))]
    pub struct Return {}

    /// Returns to an address.
    #[instruction(name = "S_SETPC_B64_return", llvm = "S_SETPC_B64_return", flags(return))]
    pub struct ReturnTo {
        /// The address.
        pub address: SReg<B64>,
    }

    /// Runs on into code that the driver appends.
    #[instruction(name = "SI_RETURN_TO_EPILOG", flags(return))]
    pub struct ReturnToEpilog {
        /// What that code reads.
        #[operand(class = ANY_REGISTER)]
        pub values: Variadic<Loose>,
    }

    /// Calls an address.
    #[instruction(name = "SI_CALL", flags(call, indirect))]
    pub struct Call {
        /// The return address.
        #[operand(def)]
        pub link: SReg<B64>,
        #[operand(include)]
        callee: Callee,
    }

    /// The same, before the return address has a register.
    #[instruction(name = "SI_CALL_ISEL", flags(call, indirect))]
    pub struct SelectedCall {
        #[operand(include)]
        callee: Callee,
    }

    /// Leaves for an address.
    #[instruction(name = "SI_TCRETURN", flags(call, return, indirect))]
    #[instruction(llvm("SI_TCRETURN", "SI_TCRETURN_GFX", "SI_TCRETURN_CHAIN"))]
    pub struct TailCall {
        #[operand(include)]
        callee: Callee,
        /// How far the stack moves.
        #[operand(class = INTEGER)]
        pub adjustment: i64,
    }

    /// Forms an address from its distance.
    #[instruction(name = "SI_PC_ADD_REL_OFFSET", writes(SCC))]
    pub struct RelativeAddress {
        /// The address.
        #[operand(def)]
        pub dst: SReg<B64>,
        /// The low half of the distance.
        #[operand(class = SYMBOL)]
        pub low: i32,
        /// The high half, or 0.
        #[operand(class = SYMBOL)]
        pub high: i32,
    }

    /// Sets `m0`.
    #[instruction(name = "SI_INIT_M0", writes(M0))]
    pub struct InitM0 {
        /// The value.
        pub src: SSrc,
    }

    /// Sets `exec` to a constant.
    #[instruction(name = "SI_INIT_EXEC", writes(EXEC))]
    pub struct InitExec {
        /// The lanes.
        #[operand(class = INTEGER)]
        pub lanes: i64,
    }

    /// Sets `exec` from a count of lanes.
    #[instruction(name = "SI_INIT_EXEC_FROM_INPUT", writes(EXEC))]
    pub struct InitExecFromInput {
        /// Holds the count.
        pub src: SSrc,
        /// Where it does.
        #[operand(class = INTEGER)]
        pub shift: i64,
    }

    /// Gives the size of the static local data.
    #[instruction(name = "GET_GROUPSTATICSIZE")]
    pub struct GroupSize {
        /// The size.
        #[operand(def)]
        pub dst: SReg,
    }

    /// Reads bits of a hardware register that never change.
    #[instruction(name = "S_GETREG_B32_const", llvm = "S_GETREG_B32_const")]
    pub struct ConstantBits {
        /// The bits.
        #[operand(def)]
        pub dst: SReg,
        /// The register, the offset and the width.
        #[operand(range = -0x8000..=0xffff)]
        pub field: i32,
    }

    /// Reads the cycle counter.
    #[instruction(name = "GET_SHADERCYCLESHILO", flags(side_effects), writes(SCC))]
    pub struct Cycles {
        /// The count.
        #[operand(def)]
        pub dst: SReg<B64>,
    }

    /// `s_mov_b32` as a terminator.
    #[instruction(name = "S_MOV_B32_term", llvm = "S_MOV_B32_term", flags(terminator))]
    pub type MoveAtEnd32 = Row<Unary<SReg<B32>, SSrc<B32>>>;

    /// A 32-bit scalar logical operation as a terminator.
    #[instruction(name = "S_LOGIC_B32_term", flags(terminator), writes(SCC))]
    #[instruction(llvm("S_AND_B32_term", "S_ANDN2_B32_term", "S_OR_B32_term", "S_XOR_B32_term"))]
    pub type LogicAtEnd32 = Row<Binary<SReg<B32>, SSrc<B32>>>;

    /// `s_and_saveexec_b32` as a terminator.
    #[instruction(name = "S_AND_SAVEEXEC_B32_term", flags(terminator), reads(EXEC), writes(EXEC, SCC))]
    #[instruction(llvm = "S_AND_SAVEEXEC_B32_term")]
    pub type SaveExecAtEnd32 = Row<Unary<SReg<B32>, SSrc<B32>>>;

    /// Takes 32 bits as a lane mask.
    #[instruction(name = "S_INVERSE_BALLOT_U32")]
    #[instruction(properties(EXPANDED_BY_SELECTION))]
    pub struct InverseBallot32 {
        #[operand(include)]
        operands: Move<SReg<B32>, SCALAR_32>,
    }

    /// `s_mov_b64` as a terminator.
    #[instruction(name = "S_MOV_B64_term", llvm = "S_MOV_B64_term", flags(terminator))]
    pub type MoveAtEnd64 = Row<Unary<SReg<B64>, SSrc<B64>>>;

    /// A 64-bit scalar logical operation as a terminator.
    #[instruction(name = "S_LOGIC_B64_term", flags(terminator), writes(SCC))]
    #[instruction(llvm("S_AND_B64_term", "S_ANDN2_B64_term", "S_OR_B64_term", "S_XOR_B64_term"))]
    pub type LogicAtEnd64 = Row<Binary<SReg<B64>, SSrc<B64>>>;

    /// `s_and_saveexec_b64` as a terminator.
    #[instruction(name = "S_AND_SAVEEXEC_B64_term", flags(terminator), reads(EXEC), writes(EXEC, SCC))]
    #[instruction(llvm = "S_AND_SAVEEXEC_B64_term")]
    pub type SaveExecAtEnd64 = Row<Unary<SReg<B64>, SSrc<B64>>>;

    /// Takes 64 bits as a lane mask.
    #[instruction(name = "S_INVERSE_BALLOT_U64")]
    #[instruction(properties(EXPANDED_BY_SELECTION))]
    pub struct InverseBallot64 {
        #[operand(include)]
        operands: Move<SReg<B64>, SCALAR_64>,
    }

    /// Loads any 64-bit constant into scalar registers.
    #[instruction(name = "S_MOV_B64_IMM_PSEUDO")]
    pub struct MoveConstant64 {
        /// The result.
        #[operand(def)]
        pub dst: SReg<B64>,
        /// The constant.
        #[operand(class = CONSTANT)]
        pub value: i64,
    }

    /// Adds or subtracts 64-bit scalars.
    #[instruction(name = "S_ADD_U64_PSEUDO", llvm("S_ADD_U64_PSEUDO", "S_SUB_U64_PSEUDO"), writes(SCC))]
    #[instruction(properties(EXPANDED_BY_SELECTION))]
    pub struct Add64 {
        #[operand(include)]
        operands: Arithmetic<SReg<B64>, SCALAR_64>,
    }

    /// Multiplies the low words of 64-bit scalars.
    #[instruction(name = "S_MUL_U64_U32_PSEUDO", llvm("S_MUL_U64_U32_PSEUDO", "S_MUL_I64_I32_PSEUDO"))]
    pub struct Multiply64 {
        #[operand(include)]
        operands: Arithmetic<SReg<B64>, SCALAR_64>,
    }

    /// Adds or subtracts scalars, and gives the carry as a lane mask.
    #[instruction(name = "S_UADDO_PSEUDO", llvm("S_UADDO_PSEUDO", "S_USUBO_PSEUDO"), writes(SCC))]
    #[instruction(properties(EXPANDED_BY_SELECTION))]
    pub struct AddOverflow {
        #[operand(include)]
        sum: Sum,
    }

    /// The same, with a carry in.
    #[instruction(name = "S_ADD_CO_PSEUDO", llvm("S_ADD_CO_PSEUDO", "S_SUB_CO_PSEUDO"), writes(SCC))]
    #[instruction(properties(EXPANDED_BY_SELECTION))]
    pub struct AddCarry {
        #[operand(include)]
        sum: Sum,
        /// The carry.
        #[operand(class = *<SReg<Mask>>::TYPE)]
        pub carry_in: Loose,
    }

    /// Copies 64 bits into vector registers.
    #[instruction(name = "V_MOV_B64_PSEUDO", reads(EXEC))]
    pub struct VectorMove64 {
        #[operand(include)]
        operands: Move<VReg<B64>, SOURCE_64>,
    }

    /// Adds or subtracts 64-bit values in each lane.
    #[instruction(name = "V_ADD_U64_PSEUDO", llvm("V_ADD_U64_PSEUDO", "V_SUB_U64_PSEUDO"))]
    #[instruction(reads(EXEC), writes(WAVE64 => VCC, WAVE32 => VCC_LO))]
    pub struct VectorAdd64 {
        #[operand(include)]
        operands: Arithmetic<VReg<B64>, SOURCE_64>,
    }

    /// Chooses between 64-bit values in each lane.
    #[instruction(name = "V_CNDMASK_B64_PSEUDO", reads(EXEC))]
    #[instruction(rules(constant_bus), properties(EXPANDED_BY_SELECTION))]
    pub struct VectorSelect64 {
        /// The result.
        #[operand(def)]
        pub dst: VReg<B64>,
        /// Where the bit is 0.
        #[operand(class = LONG_SOURCE_64)]
        pub src0: Loose,
        /// Where it is 1.
        #[operand(class = LONG_SOURCE_64)]
        pub src1: Loose,
        /// The bits.
        pub mask: SSrc<Mask>,
    }

    /// Moves 64 bits between lanes.
    #[instruction(name = "V_MOV_B64_DPP_PSEUDO", reads(EXEC))]
    pub struct VectorMove64Dpp {
        /// The result.
        #[operand(def)]
        pub dst: VReg<B64>,
        /// What lanes without a source keep.
        #[operand(tied = dst)]
        pub old: VReg<B64>,
        /// The source.
        #[operand(class = *<VReg<B64>>::TYPE)]
        pub src: Loose,
        /// The pattern.
        #[operand(range = 0..=0x1ff)]
        pub control: u16,
        /// The rows written.
        #[operand(range = 0..=15)]
        pub row_mask: u8,
        /// The banks written.
        #[operand(range = 0..=15)]
        pub bank_mask: u8,
        /// Whether lanes without a source get 0.
        #[operand(range = -1..=1)]
        pub bound_ctrl: i8,
    }

    /// Loads a 32-bit constant into vector or accumulator registers.
    #[instruction(name = "AV_MOV_B32_IMM_PSEUDO", reads(EXEC))]
    pub struct EitherMove32 {
        #[operand(include)]
        operands: Move<Either<B32>, NO_LITERAL_32>,
    }

    /// Loads a 64-bit constant into vector or accumulator registers.
    #[instruction(name = "AV_MOV_B64_IMM_PSEUDO", reads(EXEC))]
    #[instruction(rules(inline_halves))]
    pub struct EitherMove64 {
        #[operand(include)]
        operands: Move<Either<B64>, INTEGER>,
    }

    /// Gives the inactive lanes another value.
    #[instruction(name = "V_SET_INACTIVE_B32", reads(EXEC))]
    #[instruction(rules(constant_bus))]
    pub struct SetInactive {
        /// The result.
        #[operand(def)]
        pub dst: VReg,
        /// Of the next.
        #[operand(range = 0..=31)]
        pub src0_modifiers: u8,
        /// For the active lanes.
        #[operand(class = LONG_SOURCE_32)]
        pub src0: Src,
        /// Of the next.
        #[operand(range = 0..=31)]
        pub src1_modifiers: u8,
        /// For the others.
        #[operand(class = LONG_SOURCE_32)]
        pub src1: Loose,
        /// The active lanes, once known.
        pub mask: SSrc<Mask>,
    }

    /// A copy that is computed for whole quads.
    #[instruction(name = "WQM", llvm("WQM", "SOFT_WQM"), reads(EXEC))]
    pub struct QuadCopy {
        /// The result.
        #[operand(def, class = ANY_REGISTER)]
        pub dst: Loose,
        /// The source.
        pub src: Loose,
    }

    /// A copy that is computed for whole quads or the whole wave, even in inactive lanes.
    #[instruction(name = "STRICT_WWM", llvm("STRICT_WWM", "STRICT_WQM"), reads(EXEC))]
    pub struct StrictCopy {
        /// The result.
        #[operand(def, early_clobber, class = ANY_REGISTER)]
        pub dst: Loose,
        /// The source.
        #[operand(class = ANY_REGISTER)]
        pub src: Loose,
    }

    /// A copy of every lane.
    #[instruction(name = "WWM_COPY")]
    pub struct WholeWaveCopy {
        /// The result.
        #[operand(def, class = ANY_REGISTER)]
        pub dst: Loose,
        /// The source.
        #[operand(class = ANY_REGISTER)]
        pub src: Loose,
    }

    /// Turns on the lanes of whole quads or of the whole wave.
    #[instruction(name = "ENTER_STRICT_WWM", reads(EXEC), writes(EXEC, SCC))]
    #[instruction(llvm("ENTER_STRICT_WWM", "ENTER_STRICT_WQM"))]
    pub struct EnterStrict {
        /// The lanes to restore.
        #[operand(def)]
        pub saved: SReg<Mask>,
        /// The lanes to turn on.
        #[operand(class = CONSTANT)]
        pub lanes: i64,
    }

    /// Restores `exec` after that.
    #[instruction(name = "EXIT_STRICT_WWM", llvm("EXIT_STRICT_WWM", "EXIT_STRICT_WQM"))]
    pub type ExitStrict = Row<Unary<SReg<Mask>, SReg<Mask>>>;

    /// Combines a 32-bit value over the active lanes.
    #[instruction(name = "WAVE_REDUCE_32", reads(EXEC))]
    #[instruction(llvm(
        "WAVE_REDUCE_ADD_PSEUDO_I32", "WAVE_REDUCE_SUB_PSEUDO_I32", "WAVE_REDUCE_MIN_PSEUDO_I32",
        "WAVE_REDUCE_MAX_PSEUDO_I32", "WAVE_REDUCE_UMIN_PSEUDO_U32", "WAVE_REDUCE_UMAX_PSEUDO_U32",
        "WAVE_REDUCE_AND_PSEUDO_B32", "WAVE_REDUCE_OR_PSEUDO_B32", "WAVE_REDUCE_XOR_PSEUDO_B32",
        "WAVE_REDUCE_FADD_PSEUDO_F32", "WAVE_REDUCE_FSUB_PSEUDO_F32", "WAVE_REDUCE_FMIN_PSEUDO_F32",
        "WAVE_REDUCE_FMAX_PSEUDO_F32"
    ))]
    pub struct Reduce32 {
        /// The result.
        #[operand(def)]
        pub dst: SReg,
        /// The value.
        pub src: Src,
        /// How.
        pub strategy: Loose,
    }

    /// Combines a 64-bit value over the active lanes.
    #[instruction(name = "WAVE_REDUCE_64", reads(EXEC))]
    #[instruction(llvm(
        "WAVE_REDUCE_ADD_PSEUDO_U64", "WAVE_REDUCE_SUB_PSEUDO_U64", "WAVE_REDUCE_MIN_PSEUDO_I64",
        "WAVE_REDUCE_MAX_PSEUDO_I64", "WAVE_REDUCE_UMIN_PSEUDO_U64", "WAVE_REDUCE_UMAX_PSEUDO_U64",
        "WAVE_REDUCE_AND_PSEUDO_B64", "WAVE_REDUCE_OR_PSEUDO_B64", "WAVE_REDUCE_XOR_PSEUDO_B64"
    ))]
    pub struct Reduce64 {
        #[operand(include)]
        operands: Move<SReg<B64>, SOURCE_64>,
        /// How.
        pub strategy: Loose,
    }

    /// Reads an element of a tuple.
    #[instruction(name = "SI_INDIRECT_SRC", llvm = "SI_INDIRECT_SRC_V", reads(EXEC), writes(M0, EXEC, SCC))]
    #[instruction(mir(dst, data, index, offset, suffix = "#", hook = of_registers))]
    pub struct IndexedRead {
        #[operand(include)]
        element: Element,
        #[operand(include)]
        index: Index,
    }

    /// Replaces an element of a tuple.
    #[instruction(name = "SI_INDIRECT_DST", llvm = "SI_INDIRECT_DST_V", reads(EXEC), writes(M0, EXEC, SCC))]
    #[instruction(mir(data, old, index, offset, value, suffix = "#", hook = of_registers))]
    pub struct IndexedWrite {
        #[operand(include)]
        tuple: Replaced<VReg<Dwords<0>>>,
        #[operand(include)]
        index: Index,
        /// The element.
        pub value: VReg,
    }

    /// Replaces the element of a vector tuple that `m0` says.
    #[instruction(name = "V_INDIRECT_REG_WRITE_MOVREL", llvm = "V_INDIRECT_REG_WRITE_MOVREL_B32_V", reads(M0, EXEC))]
    #[instruction(mir(data, old, value, start, suffix = "#", hook = of_registers))]
    pub struct RelativeWrite {
        #[operand(include)]
        tuple: Replaced<VReg<Dwords<0>>>,
        /// The element.
        pub value: Src,
        /// LLVM's number for the sub-register that index 0 means.
        #[operand(class = INTEGER)]
        pub start: i64,
    }

    /// Replaces the element of a scalar tuple that `m0` says.
    #[instruction(name = "S_INDIRECT_REG_WRITE_MOVREL", reads(M0))]
    #[instruction(llvm("S_INDIRECT_REG_WRITE_MOVREL_B32_V", "S_INDIRECT_REG_WRITE_MOVREL_B64_V"))]
    #[instruction(mir(data, old, value, start, suffix = "#"))]
    pub struct ScalarRelativeWrite {
        #[operand(include)]
        tuple: Replaced<SReg<Dwords<0>>>,
        /// The element.
        #[operand(class = ANY_SCALAR)]
        pub value: Loose,
        /// LLVM's number for the sub-register that index 0 means.
        #[operand(class = INTEGER)]
        pub start: i64,
    }

    /// Replaces an element of a tuple, in indexing mode.
    #[instruction(name = "V_INDIRECT_REG_WRITE_GPR_IDX", reads(M0, EXEC), writes(M0))]
    #[instruction(llvm = "V_INDIRECT_REG_WRITE_GPR_IDX_B32_V")]
    #[instruction(mir(data, old, value, index, start, suffix = "#", hook = of_registers))]
    pub struct ModeIndexedWrite {
        #[operand(include)]
        tuple: Replaced<VReg<Dwords<0>>>,
        /// The element.
        pub value: Src,
        #[operand(include)]
        index: ModeIndex,
    }

    /// Reads an element of a tuple, in indexing mode.
    #[instruction(name = "V_INDIRECT_REG_READ_GPR_IDX", reads(M0, EXEC), writes(M0))]
    #[instruction(llvm = "V_INDIRECT_REG_READ_GPR_IDX_B32_V")]
    #[instruction(mir(dst, data, index, start, suffix = "#", hook = of_registers))]
    pub struct ModeIndexedRead {
        #[operand(include)]
        element: Element,
        #[operand(include)]
        index: ModeIndex,
    }

    /// The move of such a read.
    #[instruction(name = "V_MOV_B32_indirect_read", llvm = "V_MOV_B32_indirect_read", reads(M0, EXEC))]
    pub type MoveFromIndexed = Row<Unary<VReg, Src>>;

    /// The move of such a write.
    #[instruction(name = "V_MOV_B32_indirect_write", llvm = "V_MOV_B32_indirect_write", reads(M0, EXEC))]
    pub struct MoveToIndexed {
        /// The register that index 0 means.
        pub base: VReg,
        /// The element.
        pub src: Src,
    }

    /// Saves scalar registers.
    #[instruction(name = "SI_SPILL_S_SAVE", llvm = "SI_SPILL_S", flags(store), reads(EXEC))]
    #[instruction(mir(data, slot, suffix = "#_SAVE", hook = of_bits))]
    pub struct SpillScalar {
        /// The registers.
        pub data: SReg<Dwords<0>>,
        /// The frame slot.
        #[operand(class = SLOT)]
        pub slot: i32,
    }

    /// Saves vector or accumulator registers.
    #[instruction(name = "SI_SPILL_V_SAVE", flags(store), reads(EXEC))]
    #[instruction(llvm("SI_SPILL_V", "SI_SPILL_A", "SI_SPILL_AV", "SI_SPILL_WWM_V", "SI_SPILL_WWM_AV"))]
    #[instruction(mir(data, slot, base, offset, suffix = "#_SAVE", hook = of_bits))]
    pub struct SpillVector {
        /// The registers.
        #[operand(class = ANY_VECTOR)]
        pub data: Loose,
        #[operand(include)]
        place: VectorSlot,
    }

    /// Reloads scalar registers.
    #[instruction(name = "SI_SPILL_S_RESTORE", llvm = "SI_SPILL_S", flags(load), reads(EXEC))]
    #[instruction(mir(data, slot, suffix = "#_RESTORE", hook = of_bits))]
    pub struct RestoreScalar {
        /// The registers.
        #[operand(def)]
        pub data: SReg<Dwords<0>>,
        /// The frame slot.
        #[operand(class = SLOT)]
        pub slot: i32,
    }

    /// Reloads vector or accumulator registers.
    #[instruction(name = "SI_SPILL_V_RESTORE", flags(load), reads(EXEC))]
    #[instruction(llvm("SI_SPILL_V", "SI_SPILL_A", "SI_SPILL_AV", "SI_SPILL_WWM_V", "SI_SPILL_WWM_AV"))]
    #[instruction(mir(data, slot, base, offset, suffix = "#_RESTORE", hook = of_bits))]
    pub struct RestoreVector {
        /// The registers.
        #[operand(def, class = ANY_VECTOR)]
        pub data: Loose,
        #[operand(include)]
        place: VectorSlot,
    }

    /// Saves a scalar register in a lane.
    #[instruction(name = "SI_SPILL_S32_TO_VGPR")]
    pub struct SpillToLane {
        /// The vector register.
        #[operand(def)]
        pub dst: VReg,
        /// The scalar one.
        pub src: SReg,
        /// The lane.
        #[operand(range = 0..=63)]
        pub lane: u8,
        /// Its other lanes.
        #[operand(tied = dst)]
        pub old: VReg,
    }

    /// Reloads a scalar register from a lane.
    #[instruction(name = "SI_RESTORE_S32_FROM_VGPR")]
    pub struct RestoreFromLane {
        /// The scalar register.
        #[operand(def)]
        pub dst: SReg,
        /// The vector one.
        pub src: VReg,
        /// The lane.
        #[operand(range = 0..=63)]
        pub lane: u8,
    }
}

instruction_set! {
    /// Each of the instructions in this module.
    pub static INSTRUCTIONS: Amdgpu = [..GROUP];
}
