//! The formats of the compressed instructions that push and pop, jump through a table, or use the shadow stack.

use isa_core::{Choice, OperandType};

use base::operand::class::SAVED;
use base::operand::{POPPED, PUSHED, RegisterList};
use base::property::{POPS, PUSHES};
use base::reg::{A0, A1, RA, SP, SSP, T0};
use base::rules::distinct_results;
use base::{Gpr, control};

const ONLY_RA: OperandType = OperandType::new(&[Choice::register(RA.reg())]);
const ONLY_T0: OperandType = OperandType::new(&[Choice::register(T0.reg())]);

base::formats! {
    /// A jump through the table at `jvt`.
    #[format(encoding(101000 index[7:0] 10), flow = control::computed_jump, mir(index))]
    pub struct CTableJump {
        /// The entry.
        #[operand(range = 0..=31)]
        pub index: u32,
    }

    /// A call through the table at `jvt`.
    #[format(encoding(101000 index[7:0] 10), writes(RA), flow = control::computed_call, mir(index))]
    pub struct CTableCall {
        /// The entry.
        #[operand(range = 32..=255)]
        pub index: u32,
    }

    /// Copies `a0` and `a1` to saved registers.
    #[format(encoding(101011 r1s[2:0] 01 r2s[2:0] 10), reads(A0, A1), rules(distinct_results), mir(r1s, r2s))]
    pub struct CSaveArguments {
        /// Gets `a0`.
        #[operand(def, class = SAVED)]
        pub r1s: Gpr,
        /// Gets `a1`.
        #[operand(def, class = SAVED)]
        pub r2s: Gpr,
    }

    /// Copies saved registers to `a0` and `a1`.
    #[format(encoding(101011 r1s[2:0] 11 r2s[2:0] 10), writes(A0, A1), mir(r1s, r2s))]
    pub struct CPassArguments {
        /// Goes to `a0`.
        #[operand(class = SAVED)]
        pub r1s: Gpr,
        /// Goes to `a1`.
        #[operand(class = SAVED)]
        pub r2s: Gpr,
    }

    /// Pushes `ra` onto the shadow stack.
    #[format(syntax = "{rs2}")]
    #[format(encoding(0110 0000 1000 0001), flags(store), reads(SSP), writes(SSP), mir(rs2))]
    pub struct CShadowPush {
        /// Always `ra`.
        #[operand(class = ONLY_RA, default = RA, implied)]
        pub rs2: Gpr,
    }

    /// Pops from the shadow stack, and compares with `t0`.
    #[format(syntax = "{rs1}")]
    #[format(encoding(0110 0010 1000 0001), flags(load), reads(SSP), writes(SSP), mir(rs1))]
    pub struct CShadowPop {
        /// Always `t0`.
        #[operand(class = ONLY_T0, default = T0, implied)]
        pub rs1: Gpr,
    }

    /// Saves registers, and makes a stack frame.
    #[format(encoding(101 11000 list[3:0] extra[5:4] 10), flags(store), reads(SP), writes(SP), mir(list, extra))]
    #[format(properties(PUSHES))]
    pub struct CPush {
        /// The registers.
        pub list: RegisterList,
        /// The bytes of the frame beyond the list's own. Assembly writes the sum, negated.
        #[operand(class = PUSHED)]
        pub extra: u32,
    }

    /// Restores registers, and drops a stack frame. The opcode is bits 12 to 8.
    #[format(encoding(101 opcode[4:0] list[3:0] extra[5:4] 10), flags(load), reads(SP), writes(SP), mir(list, extra))]
    #[format(properties(POPS))]
    pub struct CPop {
        /// The registers.
        pub list: RegisterList,
        /// The bytes of the frame beyond the list's own. Assembly writes the sum.
        #[operand(class = POPPED)]
        pub extra: u32,
    }
}
