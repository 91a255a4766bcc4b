//! The rules of functions. Those of single instructions are in [`crate::rules`].

use crate::Rule;

/// A MIR file of one function, whose first block has these lines.
macro_rules! mir {
    ($($property:literal)?; $($line:literal),*) => {
        concat!("---\nname: f\ntracksRegLiveness: true\n", $($property, "\n",)? "body: |\n  bb.0:\n", $("  ", $line, "\n",)* "...")
    };
}

macro_rules! rules {
    ($(
        $(#[doc = $doc:literal])+
        $constant:ident = $name:literal $(on $on:literal $(with $property:literal)?: [$($bad:literal),*] => [$($good:literal),*])?;
    )*) => {
        $(
            $(#[doc = $doc])+
            pub static $constant: Rule = Rule::new($name, concat!($($doc),+).trim_ascii())
                $(.example($on, mir!($($property)?; $($bad),*), mir!($($property)?; $($good),*)))?;
        )*

        /// Each of the rules in this module.
        pub static ALL: &[&Rule] = &[$(&$constant),*];
    };
}

rules! {
    /// A result is marked as written and an input is not. Only a result is `dead` or `early-clobber`, only an
    /// input `killed`, and only an operand of a debug instruction `debug-use`.
    DEF_USE = "def-use" on "rv64i":
        ["  ADDI $x2, $x2, 16"]
        => ["  $x2 = ADDI $x2, 16"];
    /// A result that is written before the inputs have all been read is marked `early-clobber`, so that the allocator
    /// keeps it apart from them.
    EARLY_CLOBBER_FLAG = "early-clobber-flag" on "gfx900":
        ["  %0:sreg_64 = IMPLICIT_DEF", "  %1:sreg_64_xexec = S_LOAD_DWORDX2_IMM_ec %0, 0, 0"]
        => ["  %0:sreg_64 = IMPLICIT_DEF", "  early-clobber %1:sreg_64_xexec = S_LOAD_DWORDX2_IMM_ec %0, 0, 0"];
    /// Each register that the definition reads or writes without naming it is an implicit operand, in whole. More are
    /// allowed.
    IMPLICIT_OPERANDS = "implicit-operands" on "rv64i":
        ["  PseudoCALL target-flags(riscv-call) &g"]
        => ["  PseudoCALL target-flags(riscv-call) &g, implicit-def $x1"];
    /// Only a virtual register takes a sub-register index, and only one that its class has.
    SUBREGISTER_INDEX = "subregister-index" on "gfx900":
        ["  %0:vreg_96 = IMPLICIT_DEF", "  $vgpr0 = COPY %0.sub3"]
        => ["  %0:vreg_96 = IMPLICIT_DEF", "  $vgpr0 = COPY %0.sub2"];
    /// `undef` on a virtual result says that its other parts do not matter, so it goes with a sub-register index.
    UNDEF_DEF = "undef-def" on "rv64i":
        ["  undef %0:gpr = COPY $x0"]
        => ["  %0:gpr = COPY $x0"];
    /// Only an instruction that may load is annotated with a load, and likewise for a store.
    MEMORY_OPERAND = "memory-operand" on "rv64i":
        ["  SB $x0, $x2, 0 :: (load (s8))"]
        => ["  SB $x0, $x2, 0 :: (store (s8))"];
    /// A reserved register is not `renamable`.
    RENAMABLE_RESERVED = "renamable-reserved" on "rv64i":
        ["  $x10 = COPY renamable $x4"]
        => ["  $x10 = COPY $x4"];
    /// A function that claims to have no PHI, or no virtual register, has none.
    FUNCTION_PROPERTIES = "function-properties" on "rv64i" with "noVRegs: true":
        ["  %0:gpr = COPY $x0"]
        => ["  $x5 = COPY $x0"];
    /// In SSA form a virtual register has one definition, which writes all of it.
    SSA_SINGLE_DEF = "ssa-single-def" on "rv64i" with "isSSA: true":
        ["  %0:gpr = COPY $x0", "  %0:gpr = COPY $x2"]
        => ["  %0:gpr = COPY $x0", "  %1:gpr = COPY $x2"];
    /// A virtual register that is read has a definition.
    VIRTUAL_REGISTER_DEFINED = "virtual-register-defined" on "rv64i":
        ["  $x10 = COPY %0:gpr"]
        => ["  $x10 = COPY undef %0:gpr"];
    /// Every path from the entry to a read of a virtual register passes a definition of it.
    DEF_DOMINATES_USE = "def-dominates-use" on "rv64i":
        ["  $x10 = COPY %0", "  %0:gpr = COPY $x0"]
        => ["  %0:gpr = COPY $x0", "  $x10 = COPY %0"];
    /// A physical register that is read is live-in, reserved, marked `undef`, or written earlier in the block and not
    /// clobbered by a call since. One live part is enough for a tuple. Once the prologue is in place, a callee-saved
    /// register that it does not save is live throughout.
    PHYSICAL_REGISTER_DEFINED = "physical-register-defined" on "rv64i":
        ["  $x10 = COPY $x11"]
        => ["  liveins: $x11", "  $x10 = COPY $x11"];
    /// A physical register that carries a value into a block is among the block's live-ins.
    LIVE_INS = "live-ins" on "rv64i":
        ["  $x5 = COPY $x0", "bb.1:", "  $x6 = COPY $x5"]
        => ["  $x5 = COPY $x0", "bb.1:", "  liveins: $x5", "  $x6 = COPY $x5"];
    /// A status register that is live-in is live at the end of each predecessor.
    LIVE_IN_FROM_PREDECESSOR = "live-in-from-predecessor" on "gfx900":
        ["bb.1:", "  liveins: $scc"]
        => ["  $scc = IMPLICIT_DEF", "bb.1:", "  liveins: $scc"];
    /// While PHIs are allowed, only the entry block and landing pads have allocatable live-ins.
    LIVE_IN_SSA = "live-in-ssa" on "rv64i" with "noPhis: false":
        ["  $x5 = COPY $x0", "bb.1:", "  liveins: $x5", "  $x6 = COPY $x5"]
        => ["  %0:gpr = COPY $x0", "bb.1:", "  $x6 = COPY %0"];
    /// After a `killed` read, in this block or a later one, a register is not read until it is written again.
    KILL_FLAG = "kill-flag" on "rv64i":
        ["  %0:gpr = COPY $x0", "  $x5 = COPY killed %0", "  $x6 = COPY %0"]
        => ["  %0:gpr = COPY $x0", "  $x5 = COPY %0", "  $x6 = COPY killed %0"];
    /// A `dead` result is not read.
    DEAD_FLAG = "dead-flag" on "rv64i":
        ["  dead $x5 = COPY $x0", "  $x6 = COPY $x5"]
        => ["  $x5 = COPY $x0", "  $x6 = COPY $x5"];
    /// A PHI has a virtual result, then pairs of a virtual register and a block.
    PHI_SHAPE = "phi-shape" on "rv64i":
        ["bb.1:", "  %1:gpr = PHI $x0, %bb.0"]
        => ["  %0:gpr = COPY $x0", "bb.1:", "  %1:gpr = PHI %0, %bb.0"];
    /// PHIs come before everything else in their block.
    PHI_POSITION = "phi-position" on "rv64i":
        ["  %0:gpr = COPY $x0", "bb.1:", "  $x5 = COPY %0", "  %1:gpr = PHI %0, %bb.0"]
        => ["  %0:gpr = COPY $x0", "bb.1:", "  %1:gpr = PHI %0, %bb.0", "  $x5 = COPY %0"];
    /// A PHI has one value for each predecessor, and none for another block. It may repeat a pair.
    PHI_PREDECESSORS = "phi-predecessors" on "rv64i":
        ["  %0:gpr = COPY $x0", "bb.1:", "  %1:gpr = PHI %0, %bb.0, %0, %bb.1"]
        => ["  %0:gpr = COPY $x0", "bb.1:", "  %1:gpr = PHI %0, %bb.0"];
    /// Each input of a PHI is defined on every path to the end of its block.
    PHI_INPUT_AVAILABLE = "phi-input-available" on "rv64i":
        ["bb.1:", "  %1:gpr = PHI %0, %bb.0", "  %0:gpr = COPY $x0"]
        => ["  %0:gpr = COPY $x0", "bb.1:", "  %1:gpr = PHI %0, %bb.0"];
    /// Only terminators follow a terminator, and none that may fall through follows an unconditional branch.
    TERMINATOR_ORDER = "terminator-order" on "rv64i":
        ["  PseudoRET", "  $x10 = COPY $x0"]
        => ["  $x10 = COPY $x0", "  PseudoRET"];
    /// A block that is named exists, and no two blocks have one name.
    BLOCK_REFERENCE = "block-reference" on "rv64i":
        ["  PseudoBR %bb.7"]
        => ["  PseudoBR %bb.0"];
    /// A block's successors are the targets of its branches and the block that it falls through to, each once.
    /// Landing pads aside, there are others only if a branch does not show where it goes.
    SUCCESSORS = "successors" on "rv64i":
        ["  successors: %bb.0, %bb.1", "  PseudoBR %bb.0", "bb.1:"]
        => ["  successors: %bb.0", "  PseudoBR %bb.0", "bb.1:"];
    /// The last block does not end in a branch that may fall through.
    FALL_OFF_END = "fall-off-end" on "rv64i":
        ["  BNE $x2, $x0, %bb.0"]
        => ["  BNE $x2, $x0, %bb.0", "bb.1:", "  PseudoRET"];
    /// On every path, a call frame that is set up is torn down with the same size, before the next one and before a
    /// return. The size that is set up is the sum of both operands. Out of SSA form, a MIR file also says `adjustsStack`.
    CALL_FRAME = "call-frame" on "rv64i":
        ["  ADJCALLSTACKDOWN 8, 0, implicit-def $x2, implicit $x2", "  PseudoRET"]
        => ["  ADJCALLSTACKDOWN 8, 0, implicit-def $x2, implicit $x2",
            "  ADJCALLSTACKUP 8, 0, implicit-def $x2, implicit $x2", "  PseudoRET"];
    /// Both sides of a `COPY` have the same size, and the same type if both have one.
    COPY_SIZE = "copy-size" on "gfx900":
        ["  $vgpr0 = COPY $exec"]
        => ["  $vgpr0 = COPY $exec_lo"];
    /// An inserted value goes into a sub-register that the result has, and is no wider than it.
    INSERT_SUBREG_SHAPE = "insert-subreg-shape" on "gfx900":
        ["  %0:vreg_96 = INSERT_SUBREG undef %1:vreg_96, $exec, %subreg.sub1"]
        => ["  %0:vreg_96 = INSERT_SUBREG undef %1:vreg_96, $exec, %subreg.sub1_sub2"];
    /// A `REG_SEQUENCE` writes a whole register, and reads pairs of a register and a sub-register index.
    REG_SEQUENCE_SHAPE = "reg-sequence-shape" on "gfx900":
        ["  %0:sreg_64 = REG_SEQUENCE $m0, %subreg.sub0, $m0"]
        => ["  %0:sreg_64 = REG_SEQUENCE $m0, %subreg.sub0, $m0, %subreg.sub1"];
    /// The indices of a `REG_SEQUENCE` exist in its result and do not overlap.
    REG_SEQUENCE_LANES = "reg-sequence-lanes" on "gfx900":
        ["  %0:sreg_64 = REG_SEQUENCE $m0, %subreg.sub1, $m0, %subreg.sub2"]
        => ["  %0:sreg_64 = REG_SEQUENCE $m0, %subreg.sub0, $m0, %subreg.sub1"];
    /// A frame slot, constant or jump table that is named is one that the function declares.
    OBJECT_REFERENCE = "object-reference" on "rv64i":
        ["  $x10 = ADDI %stack.0, 0"]
        => ["  $x10 = ADDI $x2, 0"];
    /// A rewrite gives each operand of the new opcode a value, and drops none that is in use.
    REWRITE = "rewrite";
}
