//! Operands that are one of a few names.
#![allow(missing_docs, reason = "each variant is its name in the manual")]

use isa_core::{Operand, Value, operand_enum};

operand_enum! {
    /// A test of the flags.
    pub enum Condition {
        Eq = 0 => "eq", Ne = 1 => "ne", Hs = 2 => "hs" | "cs", Lo = 3 => "lo" | "cc",
        Mi = 4 => "mi", Pl = 5 => "pl", Vs = 6 => "vs", Vc = 7 => "vc",
        Hi = 8 => "hi", Ls = 9 => "ls", Ge = 10 => "ge", Lt = 11 => "lt",
        Gt = 12 => "gt", Le = 13 => "le", Al = 14 => "al", Nv = 15 => "nv",
    }

    /// How a register is shifted.
    pub enum Shift { Lsl = 0 => "lsl", Lsr = 1 => "lsr", Asr = 2 => "asr", Ror = 3 => "ror" }

    /// How a register is extended.
    pub enum Extend {
        Uxtb = 0 => "uxtb", Uxth = 1 => "uxth", Uxtw = 2 => "uxtw", Uxtx = 3 => "uxtx",
        Sxtb = 4 => "sxtb", Sxth = 5 => "sxth", Sxtw = 6 => "sxtw", Sxtx = 7 => "sxtx",
    }

    /// How an index is extended. It is shifted, and no more, where the manual's `option` is 3.
    pub enum IndexExtend { Uxtw = 2 => "uxtw", Sxtw = 6 => "sxtw", Sxtx = 7 => "sxtx" }

    /// When an offset is added to the base register itself: before the access, or after it.
    pub enum Writeback { Never = 0 => "never", Before = 1 => "before", After = 2 => "after" }

    /// The ordering of an atomic operation, in its mnemonic.
    pub enum Order { Relaxed = 0 => "", Release = 1 => "l", Acquire = 2 => "a", Both = 3 => "al" }

    /// The size of an atomic operation on less than a register, in its mnemonic.
    pub enum Narrow { Byte = 0 => "b", Halfword = 1 => "h" }

    /// The elements of a vector: their letter, and how many.
    pub enum Arrangement {
        B8 = 0 => "8b", B16 = 1 => "16b", H4 = 2 => "4h", H8 = 3 => "8h",
        S2 = 4 => "2s", S4 = 5 => "4s", D1 = 6 => "1d", D2 = 7 => "2d",
    }

    /// The size of one element.
    pub enum Element { B = 0 => "b", H = 1 => "h", S = 2 => "s", D = 3 => "d" }

    /// Which half of a vector has the narrow elements, in the mnemonic.
    pub enum Part { Lower = 0 => "", Upper = 1 => "2" }

    /// What a prefetch is for, which cache it fills, and whether the data is to stay there.
    pub enum Prefetch {
        PldL1Keep = 0 => "pldl1keep", PldL1Strm = 1 => "pldl1strm", PldL2Keep = 2 => "pldl2keep",
        PldL2Strm = 3 => "pldl2strm", PldL3Keep = 4 => "pldl3keep", PldL3Strm = 5 => "pldl3strm",
        PldSlcKeep = 6 => "pldslckeep", PldSlcStrm = 7 => "pldslcstrm", PliL1Keep = 8 => "plil1keep",
        PliL1Strm = 9 => "plil1strm", PliL2Keep = 10 => "plil2keep", PliL2Strm = 11 => "plil2strm",
        PliL3Keep = 12 => "plil3keep", PliL3Strm = 13 => "plil3strm", PliSlcKeep = 14 => "plislckeep",
        PliSlcStrm = 15 => "plislcstrm", PstL1Keep = 16 => "pstl1keep", PstL1Strm = 17 => "pstl1strm",
        PstL2Keep = 18 => "pstl2keep", PstL2Strm = 19 => "pstl2strm", PstL3Keep = 20 => "pstl3keep",
        PstL3Strm = 21 => "pstl3strm", PstSlcKeep = 22 => "pstslckeep", PstSlcStrm = 23 => "pstslcstrm",
    }

    /// What a barrier orders, and for whom.
    pub enum Domain {
        OshLd = 1 => "oshld", OshSt = 2 => "oshst", Osh = 3 => "osh",
        NshLd = 5 => "nshld", NshSt = 6 => "nshst", Nsh = 7 => "nsh",
        IshLd = 9 => "ishld", IshSt = 10 => "ishst", Ish = 11 => "ish",
        Ld = 13 => "ld", St = 14 => "st", Sy = 15 => "sy",
    }

    /// What a program may do to a line of the data cache. The code is `CRm:op2`.
    pub enum CacheOperation {
        Zva = 0b0100_001 => "zva", Cvac = 0b1010_001 => "cvac",
        Cvau = 0b1011_001 => "cvau", Civac = 0b1110_001 => "civac",
    }

    /// The system registers that programs use. The code is `op1:CRn:CRm:op2`.
    pub enum SystemRegister {
        Midr = 0b000_0000_0000_000 => "MIDR_EL1",
        Ctr = 0b011_0000_0000_001 => "CTR_EL0",
        Dczid = 0b011_0000_0000_111 => "DCZID_EL0",
        Nzcv = 0b011_0100_0010_000 => "NZCV",
        Fpcr = 0b011_0100_0100_000 => "FPCR",
        Fpsr = 0b011_0100_0100_001 => "FPSR",
        Tpidr = 0b011_1101_0000_010 => "TPIDR_EL0",
        Tpidrro = 0b011_1101_0000_011 => "TPIDRRO_EL0",
        Cntfrq = 0b011_1110_0000_000 => "CNTFRQ_EL0",
        Cntvct = 0b011_1110_0000_010 => "CNTVCT_EL0",
    }
}

impl Condition {
    /// The one that holds where this does not. `al` and `nv` both always hold, and have none.
    pub fn inverse(self) -> Option<Self> {
        Self::from_value(Value::from_int(self as i64 ^ 1)).filter(|_| !matches!(self, Self::Al | Self::Nv))
    }
}

impl Extend {
    /// The one that leaves a register of so many bits as it is.
    pub fn whole(bits: i64) -> Self {
        if bits == 64 { Self::Uxtx } else { Self::Uxtw }
    }
}

impl Order {
    /// Whether later accesses wait for the value that is loaded.
    pub fn acquires(self) -> bool {
        matches!(self, Self::Acquire | Self::Both)
    }
}
