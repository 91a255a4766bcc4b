//! What an instruction is, as bits that follow from its properties and operands.

use base::feature::{WAVE64, XNACK};
use base::operand::Select;
use base::property as is;
use base::reg::{LDS_DIRECT, SRC_EXECZ, SRC_VCCZ};
use isa_core::{Context, Control, Flags, Properties};

use super::{Access, Generation, file, role};

pub(crate) type Kind = u64;

macro_rules! kinds {
    ($($(#[$meta:meta])* $name:ident $(= $property:ident)?,)*) => {
        #[allow(non_camel_case_types, clippy::upper_case_acronyms)]
        enum Bit { $($name),* }
        $($(#[$meta])* pub(crate) const $name: Kind = 1 << Bit::$name as u32;)*
        /// The kinds that are just a property.
        const STATED: &[(Properties, Kind)] = &[$($((is::$property, $name),)?)*];
    };
}

kinds! {
    /// The vector ALU, with its matrix core.
    VALU = VECTOR,
    /// The scalar ALU, with program control.
    SALU,
    SMEM = SCALAR_MEMORY,
    BUFFER = ON_BUFFER,
    IMAGE = IMAGE,
    /// Global or scratch memory.
    SEGMENT = SEGMENT,
    FLAT = FLAT,
    /// With the global data share.
    LDS = LOCAL,
    GDS = GLOBAL_SHARE,
    GWS = SYNCHRONISES,
    EXPORT = EXPORT,
    LDS_LOAD = PARAMETER_LOAD,
    CONTROL = PROGRAM_CONTROL,

    TRANS = TRANSCENDENTAL,
    MFMA = MATRIX,
    /// An MFMA of 64-bit floats, and from gfx942 one of 32-bit floats. Any other is XDL.
    DGEMM = DOUBLE_FACTORS,
    SGEMM,
    XDL,
    WMMA = WAVE_MATRIX,
    DOT = DOT_PRODUCT,
    FMA64 = DOUBLE_FMA,
    DIV_FMAS = ENDS_DIVISION,
    DPP = FROM_OTHER_LANES,
    READLANE = READS_LANE,
    WRITELANE = WRITES_LANE,
    PERMLANE = PERMUTES,
    NOP = IDLES,
    /// It writes a part of a vector register other than the start.
    PARTIAL = WRITES_NIBBLES,
    /// It has `vccz` or `execz` as a source.
    READS_ZERO_FLAG,
    /// A VALU that writes a mask, a carry or `exec`.
    WRITES_MASK,
    /// It moves between the accumulators and the other registers.
    ACCUMULATOR_MOVE,

    BY_M0 = ADDRESSED_BY_M0,
    FLOAT_ATOMIC = FLOAT_ATOMIC,
    WRITE_BACK = WRITES_BACK,
    STORE,
    /// It both reads and writes memory.
    ATOMIC,
    /// A store or an atomic whose data the vector ALU can overtake.
    WIDE_STORE,
    /// An image access with scattered addresses, of 16 bytes or more.
    LONG_NSA,
    /// A buffer access whose offset has bit 1 or 2.
    ODD_OFFSET,
    /// A scalar access through a buffer's descriptor.
    SCALAR_BUFFER,
    /// A load that writes one of its own sources.
    OVERWRITES_SOURCE,

    SENDMSG = SENDS,
    RFE = LEAVES_TRAP,
    SETS_TRAP_STATUS,
    /// It sets the bit of the mode that makes the wave skip its vector instructions, and no other.
    SETS_SKIP,
    DENORM_MODE = SETS_DENORMALS,
    MOVREL = INDEXES_SCALARS,
    GETPC = READS_PC,
    CLAUSE = STARTS_CLAUSE,
    DELAY = DELAYS,
    BRANCH,
    ENDPGM,
    /// It writes all of `vcc`, or one half of it in a wave that has both.
    WRITES_VCC,
    WRITES_HALF_VCC,

    /// It waits on a counter of memory; and for all of them, for scalar loads, or for stores to be 0.
    WAIT,
    WAIT_ALL,
    WAIT_SCALARS,
    WAIT_STORES,
    /// It waits on a counter of the ALUs; and for the scalar ALU's results.
    DEPCTR = AWAITS_ALUS,
    SA_SDST,

    /// What the subtarget has, for the rows that need more than its generation.
    WITH_XNACK,
    IN_WAVE64,
}

/// Any access to vector memory.
pub(crate) const VMEM: Kind = BUFFER | IMAGE | SEGMENT | FLAT;
pub(crate) const ANY: Kind = !0;

pub(super) const fn when(holds: bool, kind: Kind) -> Kind {
    if holds { kind } else { 0 }
}

/// The kinds that some properties give by themselves.
pub(super) fn stated(properties: Properties) -> Kind {
    let kind = STATED.iter().fold(0, |all, (property, kind)| all | when(properties.contains(*property), *kind));
    kind | when(kind & (VALU | SMEM | VMEM | LDS | EXPORT | LDS_LOAD) == 0, SALU)
}

/// Adds the kinds that take a look at the operands.
pub(super) fn refine(mut kind: Kind, inst: &Context<'_>, generation: Generation, accesses: &[Access]) -> Kind {
    let find = |roles, files| accesses.iter().find(|access| access.is(roles, files));
    kind |= when(inst.has(XNACK), WITH_XNACK) | when(inst.has(WAVE64), IN_WAVE64);
    if let Some(vcc) = find(role::WRITTEN, file::VCC) {
        kind |= if vcc.width() == 1 && inst.has(WAVE64) { WRITES_HALF_VCC } else { WRITES_VCC };
    }
    if kind & MFMA != 0 {
        let is_sgemm = generation >= Generation::Gfx942 && inst.is(is::SINGLE_FACTORS);
        kind | if is_sgemm { SGEMM } else { when(kind & DGEMM == 0, XDL) }
    } else if kind & VALU != 0 {
        let writes_mask = kind & (READLANE | TRANS) == 0 && find(role::WRITTEN, file::SCALAR | file::EXEC).is_some();
        let mut named = inst.values().iter().filter_map(|value| value.reg());
        let special = named.find(|reg| [LDS_DIRECT, SRC_VCCZ, SRC_EXECZ].iter().any(|special| special.reg() == *reg));
        kind | when(writes_mask, WRITES_MASK)
            | when(find(!0, file::AGPR).is_some(), ACCUMULATOR_MOVE)
            | special.map_or(0, |reg| if reg == LDS_DIRECT.reg() { BY_M0 } else { READS_ZERO_FLAG })
            | when(matches!(generation, Generation::Gfx942 | Generation::Gfx950) && is_partial(inst), PARTIAL)
    } else if kind & SALU != 0 {
        let control = inst.control();
        let status = super::Span::hardware(TRAP_STATUS);
        kind | when(matches!(control, Control::Branch | Control::Indirect), BRANCH)
            | when(inst.is(is::SETS_HARDWARE) && inst.get("hwreg").int() == Some(MODE_SKIP), SETS_SKIP)
            | when(control == Control::Return && kind & CONTROL != 0, ENDPGM)
            | when(find(role::WRITTEN, file::HARDWARE).is_some_and(|it| it.span == status), SETS_TRAP_STATUS)
    } else {
        kind | of_memory(kind, inst, accesses)
    }
}

const TRAP_STATUS: u32 = 3;
/// `hwreg(HW_REG_MODE, 28, 1)`.
const MODE_SKIP: i64 = 28 << 6 | 1;

fn of_memory(kind: Kind, inst: &Context<'_>, accesses: &[Access]) -> Kind {
    let is_wide = accesses.iter().any(|access| access.role & role::DATA != 0 && access.width() > 2);
    let has_scalar_offset = kind & BUFFER != 0 && inst.get("soffset").reg().is_some();
    let overwrites =
        |result: &Access| accesses.iter().any(|it| it.role & role::SOURCE != 0 && it.span.overlaps(result.span));
    let size = || isa_core::Inst::new(inst.descriptor(), inst.values())?.size(inst.target());
    when(inst.descriptor().flags().contains(Flags::STORE), STORE)
        | when(inst.descriptor().flags().contains(Flags::LOAD.union(Flags::STORE)), ATOMIC)
        | when(kind & LDS != 0 && inst.get("gds").is_set(), GDS)
        | when(is_wide && kind & (BUFFER | SEGMENT | FLAT) != 0 && !has_scalar_offset, WIDE_STORE)
        | when(kind & SMEM != 0 && inst.get("sbase").reg().is_some_and(|base| base.width() == 4), SCALAR_BUFFER)
        | when(kind & IMAGE != 0 && size().is_some_and(|size| size >= 16), LONG_NSA)
        | when(kind & BUFFER != 0 && inst.get("offset").int_or(0) & 6 != 0, ODD_OFFSET)
        | when(accesses.iter().any(|it| it.role & role::WRITTEN != 0 && overwrites(it)), OVERWRITES_SOURCE)
}

fn is_partial(inst: &Context<'_>) -> bool {
    let whole = Select::Dword as i64;
    let Some(at) = inst.descriptor().position("op_sel").filter(|at| inst.values()[*at].is_set()) else {
        return inst.get("dst_sel").int_or(whole) != whole;
    };
    // The entry of the result is the last that the list takes. A packed operation has none.
    let most = inst.descriptor().operands()[at].ty.choices().iter().map(|choice| choice.max).max().unwrap_or(0);
    let result = match inst.is(is::SELECTS_BYTE) {
        true => 0b1100,
        false if most == 0b111 && inst.get("src2").is_absent() => 0b100,
        false => 0b1000,
    };
    inst.get("op_sel_hi").is_absent() && inst.values()[at].int_or(0) & result != 0
}
