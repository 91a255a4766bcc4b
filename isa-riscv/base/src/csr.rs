//! The control and status registers, by name.

use core::fmt;

use isa_core::text::{Parser, Printer, SyntaxError};
use isa_core::{Choice, Operand, OperandType, Style, Value, rules};

use crate::feature::RV64;

/// The number of a control and status register. It need not have a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Csr(pub u16);

crate::operand::numbered!(
    Csr,
    OperandType::new(&[Choice::unsigned(12)])
        .style(Style::Custom { print, parse })
        .expected("the name of a CSR, or a number in 0..=4095")
);

impl Csr {
    /// Whether a write to it traps, as the top two bits of its number say.
    pub const fn is_read_only(self) -> bool {
        self.0 >> 10 == 0b11
    }

    /// Whether only RV32 has it.
    pub const fn is_rv32_only(self) -> bool {
        self.0 < 4096 && RV32_ONLY[self.0 as usize / 64] >> (self.0 % 64) & 1 != 0
    }
}

/// A bit for each number.
const RV32_ONLY: &[u64; 64] = &{
    let (mut bits, mut rows) = ([0; 64], ROWS);
    while let [Row { csr, rv32_only, .. }, rest @ ..] = rows {
        bits[csr.0 as usize / 64] |= (*rv32_only as u64) << (csr.0 % 64);
        rows = rest;
    }
    bits
};

struct Row {
    csr: Csr,
    /// In capitals.
    name: &'static str,
    /// Whether it holds the upper half of a register that RV64 has whole.
    rv32_only: bool,
}

/// Names that are read but not printed: older ones, and the views of the trigger registers.
const OTHER_NAMES: [(&str, Csr); 12] = [
    ("sbadaddr", STVAL),
    ("sptbr", SATP),
    ("mbadaddr", MTVAL),
    ("dscratch", DSCRATCH0),
    ("mcontrol", TDATA1),
    ("mcontrol6", TDATA1),
    ("icount", TDATA1),
    ("itrigger", TDATA1),
    ("etrigger", TDATA1),
    ("tmexttrigger", TDATA1),
    ("textra32", TDATA3),
    ("textra64", TDATA3),
];

fn print(out: &mut Printer<'_, '_>, value: Value) -> fmt::Result {
    let row = Csr::from_value(value).and_then(|csr| ROWS.binary_search_by_key(&csr, |row| row.csr).ok());
    match row.map(|at| &ROWS[at]).filter(|row| !(row.rv32_only && out.context().has(RV64))) {
        Some(row) => row.name.chars().try_for_each(|letter| write!(out, "{}", letter.to_ascii_lowercase())),
        None => out.plain(value),
    }
}

fn parse(input: &mut Parser<'_, '_>) -> Result<Value, SyntaxError> {
    let (start, word) = (input.position(), input.peek_token());
    let rows = ROWS.iter().map(|row| (row.name, row.csr, row.rv32_only));
    let mut names = rows.chain(OTHER_NAMES.map(|(name, csr)| (name, csr, false)));
    let Some((_, csr, rv32_only)) = names.find(|(name, ..)| name.eq_ignore_ascii_case(word)) else {
        return input.expression().ok().filter(|value| value.int().is_some()).ok_or_else(|| input.mismatch());
    };
    input.advance(word.len());
    if rv32_only && input.target().has(RV64) {
        return Err(input.error_from(start, "only RV32 has this CSR").under(&rules::OPERAND_UNAVAILABLE));
    }
    Ok(csr.value())
}

macro_rules! csrs {
    (@rv32) => { false };
    (@rv32 RV32) => { true };
    ($($name:ident = $number:literal $($base:ident)?,)*) => {
        $(
            #[doc = concat!("CSR ", stringify!($number) $(, ", on ", stringify!($base), " only")?, ".")]
            pub const $name: Csr = Csr($number);
        )*
        static ROWS: &[Row] = &[$(Row { csr: $name, name: stringify!($name), rv32_only: csrs!(@rv32 $($base)?) }),*];
    };
}

// In the order of their numbers, which the printer searches by.
csrs! {
    FFLAGS = 0x001, FRM = 0x002, FCSR = 0x003, VSTART = 0x008, VXSAT = 0x009, VXRM = 0x00a, VCSR = 0x00f, SSP = 0x011,
    SEED = 0x015, JVT = 0x017,
    SSTATUS = 0x100, SIE = 0x104, STVEC = 0x105, SCOUNTEREN = 0x106, SENVCFG = 0x10a, SSTATEEN0 = 0x10c,
    SSTATEEN1 = 0x10d, SSTATEEN2 = 0x10e, SSTATEEN3 = 0x10f, SIEH = 0x114 RV32, SCOUNTINHIBIT = 0x120,
    SSCRATCH = 0x140, SEPC = 0x141, SCAUSE = 0x142, STVAL = 0x143, SIP = 0x144, STIMECMP = 0x14d, SCTRCTL = 0x14e,
    SCTRSTATUS = 0x14f, SISELECT = 0x150, SIREG = 0x151, SIREG2 = 0x152, SIREG3 = 0x153, SIPH = 0x154 RV32,
    SIREG4 = 0x155, SIREG5 = 0x156, SIREG6 = 0x157, STOPEI = 0x15c, STIMECMPH = 0x15d RV32, SCTRDEPTH = 0x15f,
    SATP = 0x180, SRMCFG = 0x181,
    VSSTATUS = 0x200, VSIE = 0x204, VSTVEC = 0x205, VSIEH = 0x214 RV32,
    VSSCRATCH = 0x240, VSEPC = 0x241, VSCAUSE = 0x242, VSTVAL = 0x243, VSIP = 0x244, VSTIMECMP = 0x24d,
    VSCTRCTL = 0x24e, VSISELECT = 0x250, VSIREG = 0x251, VSIREG2 = 0x252, VSIREG3 = 0x253, VSIPH = 0x254 RV32,
    VSIREG4 = 0x255, VSIREG5 = 0x256, VSIREG6 = 0x257, VSTOPEI = 0x25c, VSTIMECMPH = 0x25d RV32,
    VSATP = 0x280,
    MSTATUS = 0x300, MISA = 0x301, MEDELEG = 0x302, MIDELEG = 0x303, MIE = 0x304, MTVEC = 0x305, MCOUNTEREN = 0x306,
    MVIEN = 0x308, MVIP = 0x309, MENVCFG = 0x30a, MSTATEEN0 = 0x30c, MSTATEEN1 = 0x30d, MSTATEEN2 = 0x30e,
    MSTATEEN3 = 0x30f, MSTATUSH = 0x310 RV32, MEDELEGH = 0x312 RV32, MIDELEGH = 0x313 RV32, MIEH = 0x314 RV32,
    MVIENH = 0x318 RV32, MVIPH = 0x319 RV32, MENVCFGH = 0x31a RV32, MSTATEEN0H = 0x31c RV32, MSTATEEN1H = 0x31d RV32,
    MSTATEEN2H = 0x31e RV32, MSTATEEN3H = 0x31f RV32, MCOUNTINHIBIT = 0x320, MCYCLECFG = 0x321, MINSTRETCFG = 0x322,
    MHPMEVENT3 = 0x323, MHPMEVENT4 = 0x324, MHPMEVENT5 = 0x325, MHPMEVENT6 = 0x326, MHPMEVENT7 = 0x327,
    MHPMEVENT8 = 0x328, MHPMEVENT9 = 0x329, MHPMEVENT10 = 0x32a, MHPMEVENT11 = 0x32b, MHPMEVENT12 = 0x32c,
    MHPMEVENT13 = 0x32d, MHPMEVENT14 = 0x32e, MHPMEVENT15 = 0x32f, MHPMEVENT16 = 0x330, MHPMEVENT17 = 0x331,
    MHPMEVENT18 = 0x332, MHPMEVENT19 = 0x333, MHPMEVENT20 = 0x334, MHPMEVENT21 = 0x335, MHPMEVENT22 = 0x336,
    MHPMEVENT23 = 0x337, MHPMEVENT24 = 0x338, MHPMEVENT25 = 0x339, MHPMEVENT26 = 0x33a, MHPMEVENT27 = 0x33b,
    MHPMEVENT28 = 0x33c, MHPMEVENT29 = 0x33d, MHPMEVENT30 = 0x33e, MHPMEVENT31 = 0x33f,
    MSCRATCH = 0x340, MEPC = 0x341, MCAUSE = 0x342, MTVAL = 0x343, MIP = 0x344, MTINST = 0x34a, MTVAL2 = 0x34b,
    MCTRCTL = 0x34e, MISELECT = 0x350, MIREG = 0x351, MIREG2 = 0x352, MIREG3 = 0x353, MIPH = 0x354 RV32,
    MIREG4 = 0x355, MIREG5 = 0x356, MIREG6 = 0x357, MTOPEI = 0x35c,
    PMPCFG0 = 0x3a0, PMPCFG1 = 0x3a1 RV32, PMPCFG2 = 0x3a2, PMPCFG3 = 0x3a3 RV32, PMPCFG4 = 0x3a4,
    PMPCFG5 = 0x3a5 RV32, PMPCFG6 = 0x3a6, PMPCFG7 = 0x3a7 RV32, PMPCFG8 = 0x3a8, PMPCFG9 = 0x3a9 RV32,
    PMPCFG10 = 0x3aa, PMPCFG11 = 0x3ab RV32, PMPCFG12 = 0x3ac, PMPCFG13 = 0x3ad RV32, PMPCFG14 = 0x3ae,
    PMPCFG15 = 0x3af RV32, PMPADDR0 = 0x3b0, PMPADDR1 = 0x3b1, PMPADDR2 = 0x3b2, PMPADDR3 = 0x3b3, PMPADDR4 = 0x3b4,
    PMPADDR5 = 0x3b5, PMPADDR6 = 0x3b6, PMPADDR7 = 0x3b7, PMPADDR8 = 0x3b8, PMPADDR9 = 0x3b9, PMPADDR10 = 0x3ba,
    PMPADDR11 = 0x3bb, PMPADDR12 = 0x3bc, PMPADDR13 = 0x3bd, PMPADDR14 = 0x3be, PMPADDR15 = 0x3bf,
    PMPADDR16 = 0x3c0, PMPADDR17 = 0x3c1, PMPADDR18 = 0x3c2, PMPADDR19 = 0x3c3, PMPADDR20 = 0x3c4, PMPADDR21 = 0x3c5,
    PMPADDR22 = 0x3c6, PMPADDR23 = 0x3c7, PMPADDR24 = 0x3c8, PMPADDR25 = 0x3c9, PMPADDR26 = 0x3ca, PMPADDR27 = 0x3cb,
    PMPADDR28 = 0x3cc, PMPADDR29 = 0x3cd, PMPADDR30 = 0x3ce, PMPADDR31 = 0x3cf, PMPADDR32 = 0x3d0, PMPADDR33 = 0x3d1,
    PMPADDR34 = 0x3d2, PMPADDR35 = 0x3d3, PMPADDR36 = 0x3d4, PMPADDR37 = 0x3d5, PMPADDR38 = 0x3d6, PMPADDR39 = 0x3d7,
    PMPADDR40 = 0x3d8, PMPADDR41 = 0x3d9, PMPADDR42 = 0x3da, PMPADDR43 = 0x3db, PMPADDR44 = 0x3dc, PMPADDR45 = 0x3dd,
    PMPADDR46 = 0x3de, PMPADDR47 = 0x3df, PMPADDR48 = 0x3e0, PMPADDR49 = 0x3e1, PMPADDR50 = 0x3e2, PMPADDR51 = 0x3e3,
    PMPADDR52 = 0x3e4, PMPADDR53 = 0x3e5, PMPADDR54 = 0x3e6, PMPADDR55 = 0x3e7, PMPADDR56 = 0x3e8, PMPADDR57 = 0x3e9,
    PMPADDR58 = 0x3ea, PMPADDR59 = 0x3eb, PMPADDR60 = 0x3ec, PMPADDR61 = 0x3ed, PMPADDR62 = 0x3ee, PMPADDR63 = 0x3ef,
    SCONTEXT = 0x5a8,
    HSTATUS = 0x600, HEDELEG = 0x602, HIDELEG = 0x603, HIE = 0x604, HTIMEDELTA = 0x605, HCOUNTEREN = 0x606,
    HGEIE = 0x607, HVIEN = 0x608, HVICTL = 0x609, HENVCFG = 0x60a, HSTATEEN0 = 0x60c, HSTATEEN1 = 0x60d,
    HSTATEEN2 = 0x60e, HSTATEEN3 = 0x60f, HEDELEGH = 0x612 RV32, HIDELEGH = 0x613 RV32, HTIMEDELTAH = 0x615 RV32,
    HVIENH = 0x618 RV32, HENVCFGH = 0x61a RV32, HSTATEEN0H = 0x61c RV32, HSTATEEN1H = 0x61d RV32,
    HSTATEEN2H = 0x61e RV32, HSTATEEN3H = 0x61f RV32,
    HTVAL = 0x643, HIP = 0x644, HVIP = 0x645, HVIPRIO1 = 0x646, HVIPRIO2 = 0x647, HTINST = 0x64a, HVIPH = 0x655 RV32,
    HVIPRIO1H = 0x656 RV32, HVIPRIO2H = 0x657 RV32,
    HGATP = 0x680, HCONTEXT = 0x6a8,
    MCYCLECFGH = 0x721 RV32, MINSTRETCFGH = 0x722 RV32, MHPMEVENT3H = 0x723 RV32, MHPMEVENT4H = 0x724 RV32,
    MHPMEVENT5H = 0x725 RV32, MHPMEVENT6H = 0x726 RV32, MHPMEVENT7H = 0x727 RV32, MHPMEVENT8H = 0x728 RV32,
    MHPMEVENT9H = 0x729 RV32, MHPMEVENT10H = 0x72a RV32, MHPMEVENT11H = 0x72b RV32, MHPMEVENT12H = 0x72c RV32,
    MHPMEVENT13H = 0x72d RV32, MHPMEVENT14H = 0x72e RV32, MHPMEVENT15H = 0x72f RV32, MHPMEVENT16H = 0x730 RV32,
    MHPMEVENT17H = 0x731 RV32, MHPMEVENT18H = 0x732 RV32, MHPMEVENT19H = 0x733 RV32, MHPMEVENT20H = 0x734 RV32,
    MHPMEVENT21H = 0x735 RV32, MHPMEVENT22H = 0x736 RV32, MHPMEVENT23H = 0x737 RV32, MHPMEVENT24H = 0x738 RV32,
    MHPMEVENT25H = 0x739 RV32, MHPMEVENT26H = 0x73a RV32, MHPMEVENT27H = 0x73b RV32, MHPMEVENT28H = 0x73c RV32,
    MHPMEVENT29H = 0x73d RV32, MHPMEVENT30H = 0x73e RV32, MHPMEVENT31H = 0x73f RV32,
    MNSCRATCH = 0x740, MNEPC = 0x741, MNCAUSE = 0x742, MNSTATUS = 0x744, MSECCFG = 0x747, MSECCFGH = 0x757 RV32,
    TSELECT = 0x7a0, TDATA1 = 0x7a1, TDATA2 = 0x7a2, TDATA3 = 0x7a3, TINFO = 0x7a4, TCONTROL = 0x7a5, MCONTEXT = 0x7a8,
    MSCONTEXT = 0x7aa, DCSR = 0x7b0, DPC = 0x7b1, DSCRATCH0 = 0x7b2, DSCRATCH1 = 0x7b3,
    MCYCLE = 0xb00, MINSTRET = 0xb02, MHPMCOUNTER3 = 0xb03, MHPMCOUNTER4 = 0xb04, MHPMCOUNTER5 = 0xb05,
    MHPMCOUNTER6 = 0xb06, MHPMCOUNTER7 = 0xb07, MHPMCOUNTER8 = 0xb08, MHPMCOUNTER9 = 0xb09, MHPMCOUNTER10 = 0xb0a,
    MHPMCOUNTER11 = 0xb0b, MHPMCOUNTER12 = 0xb0c, MHPMCOUNTER13 = 0xb0d, MHPMCOUNTER14 = 0xb0e, MHPMCOUNTER15 = 0xb0f,
    MHPMCOUNTER16 = 0xb10, MHPMCOUNTER17 = 0xb11, MHPMCOUNTER18 = 0xb12, MHPMCOUNTER19 = 0xb13, MHPMCOUNTER20 = 0xb14,
    MHPMCOUNTER21 = 0xb15, MHPMCOUNTER22 = 0xb16, MHPMCOUNTER23 = 0xb17, MHPMCOUNTER24 = 0xb18, MHPMCOUNTER25 = 0xb19,
    MHPMCOUNTER26 = 0xb1a, MHPMCOUNTER27 = 0xb1b, MHPMCOUNTER28 = 0xb1c, MHPMCOUNTER29 = 0xb1d, MHPMCOUNTER30 = 0xb1e,
    MHPMCOUNTER31 = 0xb1f,
    MCYCLEH = 0xb80 RV32, MINSTRETH = 0xb82 RV32, MHPMCOUNTER3H = 0xb83 RV32, MHPMCOUNTER4H = 0xb84 RV32,
    MHPMCOUNTER5H = 0xb85 RV32, MHPMCOUNTER6H = 0xb86 RV32, MHPMCOUNTER7H = 0xb87 RV32, MHPMCOUNTER8H = 0xb88 RV32,
    MHPMCOUNTER9H = 0xb89 RV32, MHPMCOUNTER10H = 0xb8a RV32, MHPMCOUNTER11H = 0xb8b RV32, MHPMCOUNTER12H = 0xb8c RV32,
    MHPMCOUNTER13H = 0xb8d RV32, MHPMCOUNTER14H = 0xb8e RV32, MHPMCOUNTER15H = 0xb8f RV32, MHPMCOUNTER16H = 0xb90 RV32,
    MHPMCOUNTER17H = 0xb91 RV32, MHPMCOUNTER18H = 0xb92 RV32, MHPMCOUNTER19H = 0xb93 RV32, MHPMCOUNTER20H = 0xb94 RV32,
    MHPMCOUNTER21H = 0xb95 RV32, MHPMCOUNTER22H = 0xb96 RV32, MHPMCOUNTER23H = 0xb97 RV32, MHPMCOUNTER24H = 0xb98 RV32,
    MHPMCOUNTER25H = 0xb99 RV32, MHPMCOUNTER26H = 0xb9a RV32, MHPMCOUNTER27H = 0xb9b RV32, MHPMCOUNTER28H = 0xb9c RV32,
    MHPMCOUNTER29H = 0xb9d RV32, MHPMCOUNTER30H = 0xb9e RV32, MHPMCOUNTER31H = 0xb9f RV32,
    CYCLE = 0xc00, TIME = 0xc01, INSTRET = 0xc02, HPMCOUNTER3 = 0xc03, HPMCOUNTER4 = 0xc04, HPMCOUNTER5 = 0xc05,
    HPMCOUNTER6 = 0xc06, HPMCOUNTER7 = 0xc07, HPMCOUNTER8 = 0xc08, HPMCOUNTER9 = 0xc09, HPMCOUNTER10 = 0xc0a,
    HPMCOUNTER11 = 0xc0b, HPMCOUNTER12 = 0xc0c, HPMCOUNTER13 = 0xc0d, HPMCOUNTER14 = 0xc0e, HPMCOUNTER15 = 0xc0f,
    HPMCOUNTER16 = 0xc10, HPMCOUNTER17 = 0xc11, HPMCOUNTER18 = 0xc12, HPMCOUNTER19 = 0xc13, HPMCOUNTER20 = 0xc14,
    HPMCOUNTER21 = 0xc15, HPMCOUNTER22 = 0xc16, HPMCOUNTER23 = 0xc17, HPMCOUNTER24 = 0xc18, HPMCOUNTER25 = 0xc19,
    HPMCOUNTER26 = 0xc1a, HPMCOUNTER27 = 0xc1b, HPMCOUNTER28 = 0xc1c, HPMCOUNTER29 = 0xc1d, HPMCOUNTER30 = 0xc1e,
    HPMCOUNTER31 = 0xc1f, VL = 0xc20, VTYPE = 0xc21, VLENB = 0xc22,
    CYCLEH = 0xc80 RV32, TIMEH = 0xc81 RV32, INSTRETH = 0xc82 RV32, HPMCOUNTER3H = 0xc83 RV32,
    HPMCOUNTER4H = 0xc84 RV32, HPMCOUNTER5H = 0xc85 RV32, HPMCOUNTER6H = 0xc86 RV32, HPMCOUNTER7H = 0xc87 RV32,
    HPMCOUNTER8H = 0xc88 RV32, HPMCOUNTER9H = 0xc89 RV32, HPMCOUNTER10H = 0xc8a RV32, HPMCOUNTER11H = 0xc8b RV32,
    HPMCOUNTER12H = 0xc8c RV32, HPMCOUNTER13H = 0xc8d RV32, HPMCOUNTER14H = 0xc8e RV32, HPMCOUNTER15H = 0xc8f RV32,
    HPMCOUNTER16H = 0xc90 RV32, HPMCOUNTER17H = 0xc91 RV32, HPMCOUNTER18H = 0xc92 RV32, HPMCOUNTER19H = 0xc93 RV32,
    HPMCOUNTER20H = 0xc94 RV32, HPMCOUNTER21H = 0xc95 RV32, HPMCOUNTER22H = 0xc96 RV32, HPMCOUNTER23H = 0xc97 RV32,
    HPMCOUNTER24H = 0xc98 RV32, HPMCOUNTER25H = 0xc99 RV32, HPMCOUNTER26H = 0xc9a RV32, HPMCOUNTER27H = 0xc9b RV32,
    HPMCOUNTER28H = 0xc9c RV32, HPMCOUNTER29H = 0xc9d RV32, HPMCOUNTER30H = 0xc9e RV32, HPMCOUNTER31H = 0xc9f RV32,
    SCOUNTOVF = 0xda0, STOPI = 0xdb0,
    HGEIP = 0xe12,
    VSTOPI = 0xeb0,
    MVENDORID = 0xf11, MARCHID = 0xf12, MIMPID = 0xf13, MHARTID = 0xf14, MCONFIGPTR = 0xf15,
    MTOPI = 0xfb0,
}
