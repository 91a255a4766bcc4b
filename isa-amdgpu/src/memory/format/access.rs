//! What the encodings have in common: the kinds of access, and the registers that hold their data.

use core::marker::PhantomData;

use isa_core::{Choice, Context, Finding, Flags, Nil, Operand, OperandType, Predicate, Properties, Style, Value, rule};

use crate::feature::*;
use crate::operand::{ATOMIC, CachePolicy, DataType, Dwords, VReg, Void, takes};
use crate::property::{ON_BUFFER, ON_FLOATS};

/// The registers that an access loads or stores: vector registers, or from gfx90a on accumulators.
pub type DataReg<T = Dwords<0>> = VReg<T, DATA>;

/// What a [`DataReg`] takes.
pub(crate) const DATA: u32 = takes::VGPR | takes::AGPR_FROM_GFX90A;

/// Vector registers whose number follows from the other operands, or `off`.
pub(crate) type AddressReg = VReg<Dwords<0>, { takes::VGPR | takes::OFF }>;

/// `class` if the operand is `present`, or else that of an operand that is not there.
pub(crate) const fn only_if(present: bool, class: &OperandType) -> OperandType {
    if present { *class } else { *Nil::TYPE }
}

/// What an instruction does with memory and its data registers.
pub(crate) trait Access: Copy + 'static {
    /// What it writes to registers.
    type Result: DataType;
    /// What it reads from them.
    type Data: DataType;
    /// The larger of the two, for the layouts that have one field for both.
    type Moved: DataType;

    const FLAGS: Flags;
    const REQUIRES: Predicate = Predicate::ALWAYS;
    const PROPERTIES: Properties = Properties::NONE;
    /// Whether what it loads goes to the local data share, at the address in `m0`.
    const TO_LDS: bool = false;
    /// Whether the `lds` bit says so, and not the opcode.
    const LDS_BIT: bool = false;

    const WRITES: bool = !Self::Result::DATA.is_absent();
    const HAS_DATA: Predicate = Predicate::constant(!Self::Data::DATA.is_absent());
    /// Whether it writes half of a register, and so reads the other half.
    const MERGES: bool = Self::Result::DATA.is_16_bit() && !Self::Result::DATA.is_float();
    const IS_ATOMIC: bool = Self::PROPERTIES.contains(ATOMIC);
    const IS_FETCH: bool = Self::IS_ATOMIC && Self::WRITES;

    /// The class of `returns`, which shares the return bit with the cache policy and so tells an atomic's two forms
    /// apart when decoding.
    const RETURNS: OperandType = only_if(Self::IS_ATOMIC, &OperandType::new(&[Choice::integer(Self::WRITES as i64)]));
    /// The class of `lds`.
    const LDS: OperandType = only_if(Self::LDS_BIT, &OperandType::new(&[Choice::integer(1)]).style(Style::Flag));
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Load<T>(PhantomData<T>);

impl<T: DataType> Access for Load<T> {
    type Result = T;
    type Data = Void;
    type Moved = T;
    const FLAGS: Flags = Flags::LOAD;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Store<T>(PhantomData<T>);

impl<T: DataType> Access for Store<T> {
    type Result = Void;
    type Data = T;
    type Moved = T;
    const FLAGS: Flags = Flags::STORE;
}

/// An atomic that takes a `D` and returns an `R`, which may be [`Void`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Atomic<R, D>(PhantomData<(R, D)>);

impl<R: DataType, D: DataType> Access for Atomic<R, D> {
    type Result = R;
    type Data = D;
    type Moved = D;
    const FLAGS: Flags = Flags::LOAD.union(Flags::STORE);
    const PROPERTIES: Properties = if D::DATA.is_float() { ATOMIC.union(ON_FLOATS) } else { ATOMIC };
    // The float atomics of gfx908 cannot return.
    const REQUIRES: Predicate =
        if R::DATA.is_float() { MAI_INSTS.predicate().not().or(GFX90A_INSTS.predicate()) } else { Predicate::ALWAYS };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct ToLds<const BIT: bool>;

impl<const BIT: bool> Access for ToLds<BIT> {
    type Result = Void;
    type Data = Void;
    type Moved = Void;
    const FLAGS: Flags = Flags::LOAD.union(Flags::STORE);
    const REQUIRES: Predicate = GFX11_UP.not();
    const TO_LDS: bool = true;
    const LDS_BIT: bool = BIT;
}

/// Whether both are registers, and of different files.
const fn mix_files(a: Option<Value>, b: Option<Value>) -> bool {
    let (Some(a), Some(b)) = (a, b) else { return false };
    matches!((a.reg(), b.reg()), (Some(a), Some(b)) if a.file() != b.file())
}

/// The data operands and the result of one memory instruction are all vector registers or all accumulators, since one
/// bit of the encoding speaks for them all.
#[rule(name = "amd-agpr-same-file", example("gfx90a", "ds_write2_b32 v1, a2, v3", "ds_write2_b32 v1, a2, a3"))]
pub(crate) const fn same_file(
    vdst: Option<Value>,
    vdata: Option<Value>,
    data0: Option<Value>,
    data1: Option<Value>,
) -> Option<Finding> {
    let finding = Finding::new("the data and the result must be all vector registers or all accumulators");
    if mix_files(vdst, vdata) {
        Some(finding.on("vdata"))
    } else if mix_files(vdst, data0) {
        Some(finding.on("data0"))
    } else {
        finding.on("data1").when(mix_files(data0, data1))
    }
}

/// An atomic has a result exactly if its return bit is set: `glc`, `sc0` on gfx942, or `th:TH_ATOMIC_RETURN` on GFX12.
#[rule(
    name = "amd-atomic-return",
    example("gfx900", "flat_atomic_add v1, v[2:3], v4", "flat_atomic_add v1, v[2:3], v4 glc")
)]
pub(crate) const fn atomic_return(returns: Value, cache: Value) -> Option<Finding> {
    match (returns.int(), cache.int_or(0) & 1) {
        (Some(1), 0) => Some(Finding::new("has a result, so it needs the return bit (glc, sc0 or TH_ATOMIC_RETURN)")),
        (Some(0), 1) => Some(Finding::new("has the return bit set, but no result").on("cache")),
        _ => None,
    }
}

/// An atomic has fewer cache policies than other accesses: no `scc` for floats on gfx90a, no `dlc` for buffers on
/// GFX10, and on GFX12 not the hint that would mean bypassing the caches at the scope of the system.
#[rule(
    name = "amd-cache-policy",
    example("gfx90a", "flat_atomic_add_f64 v[2:3], v[4:5] scc", "flat_atomic_add_x2 v[2:3], v[4:5] scc")
)]
pub(crate) const fn atomic_policy(context: &Context<'_>, cache: Value) -> Option<Finding> {
    const BYPASS: u8 = CachePolicy::SCOPE_SYS.0 | CachePolicy::TH_ATOMIC_NT.0 | CachePolicy::TH_ATOMIC_RETURN.0;
    let (bits, is_gfx90a) = (cache.int_or(0), context.has(GFX90A_INSTS) && !context.has(GFX940_INSTS));
    let message = if !context.is(ATOMIC) {
        return None;
    } else if is_gfx90a && context.is(ON_FLOATS) && bits & CachePolicy::SCC.0 as i64 != 0 {
        "an atomic on floats has no `scc`"
    } else if context.has(GFX10) && context.is(ON_BUFFER) && bits & CachePolicy::DLC.0 as i64 != 0 {
        "an atomic on a buffer has no `dlc` on GFX10"
    } else if context.has(GFX12) && bits == BYPASS as i64 {
        "`TH_ATOMIC_NT_RETURN` does not go with `SCOPE_SYS`"
    } else {
        return None;
    };
    Some(Finding::new(message).on("cache"))
}

/// On GFX12, the temporal hint is one that has a meaning for the kind of access: a load has no hint 7, and an atomic
/// neither 5 nor 7.
#[rule(name = "amd-cache-policy")]
pub(crate) const fn known_hint(context: &Context<'_>, cache: Value) -> Option<Finding> {
    let hint = cache.int_or(0) & 7;
    let is_reserved = if context.is(ATOMIC) {
        hint & 5 == 5
    } else {
        hint == 7 && !context.descriptor().flags().contains(Flags::STORE)
    };
    Finding::new("the temporal hint {} is reserved").with(hint).on("cache").when(is_reserved && context.has(GFX12))
}
