//! The layouts of scalar memory instructions: SMRD up to GFX7, and SMEM since.
//!
//! An offset is a register, a constant, or from GFX9 both. Up to GFX7 a constant counts words, and since then bytes.

use isa_core::{Nil, Operand, fields, includes};

use crate::operand::*;
use crate::rules::{negative_offset, store_offset};
use base::feature::*;
use base::operand::{B32, B64, CachePolicy, DataType, ProbeMode, SReg, SSrc};
use base::property::SCALAR_MEMORY;
use base::{Amdgpu, Format};

/// What each form starts with.
#[fields]
struct DataAndBase<A, D, B> {
    /// The data.
    #[operand(def = A::RETURNS)]
    pub sdata: D,
    /// The address or the buffer.
    #[operand(class = Base::<B>::CLASS)]
    pub sbase: SReg<B>,
}

/// An offset in a register.
#[includes]
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Amdgpu, name = "register", overrides_forms, syntax = "{?{sdata}, }{sbase}, {offset}{? {cache}}")]
#[format(flags = A::FLAGS, rules(store_offset), properties(SCALAR_MEMORY))]
#[format(encoding(11000 opcode[4:0] sdata[6:0] sbase[6:1] 0 0 offset[6:0], when = GFX6 | GFX7))]
#[format(encoding(110000 opcode[7:0] 0 cache[0] ? 0 ? sdata[6:0] sbase[6:1];
    ????????????????????????? offset[6:0], when = GFX8 | GFX9))]
#[format(encoding(111101 opcode[7:0] ? cache[0] ? cache[2] ? sdata[6:0] sbase[6:1];
    offset[6:0] ???? 000000000000000000000, when = GFX10))]
#[format(encoding(111101 opcode[7:0] ??? cache[0] cache[2] sdata[6:0] sbase[6:1];
    offset[6:0] ???? 000000000000000000000, when = GFX11))]
#[format(mir(sdata, sbase, offset, cache, suffix = "_SGPR", when = !Kind::<A>::EXCHANGES))]
#[format(mir(sdata, sbase, offset, cache, suffix = "_SGPR_ec", early_clobber, when = Kind::<A>::LOADS))]
#[format(mir(sdata, sdata, sbase, offset, cache, suffix = "_SGPR_RTN", when = Kind::<A>::EXCHANGES))]
#[non_exhaustive]
pub struct SmemRegister<A: SmemAccess, D: Operand, B: DataType> {
    #[operand(include)]
    start: DataAndBase<A, D, B>,
    /// The offset.
    pub offset: SReg,
    /// The cache policy.
    #[operand(requires = Kind::<A>::HAS_CACHE)]
    pub cache: SmemPolicy<A>,
}

/// A constant offset. From GFX10, the register beside it is `null`.
#[includes]
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Amdgpu, name = "constant", overrides_forms, syntax = "{?{sdata}, }{sbase}{!, {offset}}{? {cache}}")]
#[format(flags = A::FLAGS, rules(negative_offset), properties(SCALAR_MEMORY))]
#[format(encoding(11000 opcode[4:0] sdata[6:0] sbase[6:1] offset[8:0], when = GFX6 | GFX7))]
#[format(encoding(110000 opcode[7:0] 1 cache[0] ? ? ? sdata[6:0] sbase[6:1];
    ???????????? offset[19:0], when = GFX8))]
#[format(encoding(110000 opcode[7:0] 1 cache[0] ? 0 ? sdata[6:0] sbase[6:1];
    ??????????? offset[20:0], when = GFX9))]
#[format(encoding(111101 opcode[7:0] ? cache[0] ? cache[2] ? sdata[6:0] sbase[6:1];
    1111101 ???? offset[20:0], when = GFX10))]
#[format(encoding(111101 opcode[7:0] ??? cache[0] cache[2] sdata[6:0] sbase[6:1];
    1111100 ???? offset[20:0], when = GFX11))]
#[format(encoding(111101 ? cache[1:0] cache[4:3] ?? opcode[5:0] sdata[6:0] sbase[6:1];
    1111100 ? offset[23:0], when = GFX12))]
#[format(mir(sdata, sbase, offset, cache, suffix = "_IMM", when = !Kind::<A>::EXCHANGES))]
#[format(mir(sdata, sbase, offset, cache, suffix = "_IMM_ci", when = GFX7))]
#[format(mir(sdata, sbase, offset, cache, suffix = "_IMM_ec", early_clobber, when = Kind::<A>::LOADS))]
#[format(mir(sdata, sdata, sbase, offset, cache, suffix = "_IMM_RTN", when = Kind::<A>::EXCHANGES))]
#[non_exhaustive]
pub struct SmemConstant<A: SmemAccess, D: Operand, B: DataType> {
    #[operand(include)]
    start: DataAndBase<A, D, B>,
    /// The offset.
    #[operand(class = Base::<B>::OPTIONAL_OFFSET, default)]
    pub offset: i64,
    /// The cache policy.
    #[operand(requires = Kind::<A>::HAS_CACHE)]
    pub cache: SmemPolicy<A>,
}

/// An offset in a register, and a constant that is added to it.
#[includes]
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Amdgpu, name = "both", syntax = "{?{sdata}, }{sbase}, {offset}{! offset:{imm_offset}}{? {cache}}")]
#[format(flags = A::FLAGS, rules(negative_offset), properties(SCALAR_MEMORY))]
#[format(encoding(110000 opcode[7:0] 1 cache[0] ? 1 ? sdata[6:0] sbase[6:1];
    offset[6:0] ???? imm_offset[20:0], when = GFX9))]
#[format(encoding(111101 opcode[7:0] ? cache[0] ? cache[2] ? sdata[6:0] sbase[6:1];
    offset[6:0] ???? imm_offset[20:0], when = GFX10))]
#[format(encoding(111101 opcode[7:0] ??? cache[0] cache[2] sdata[6:0] sbase[6:1];
    offset[6:0] ???? imm_offset[20:0], when = GFX11))]
#[format(encoding(111101 ? cache[1:0] cache[4:3] ?? opcode[5:0] sdata[6:0] sbase[6:1];
    offset[6:0] ? imm_offset[23:0], when = GFX12))]
#[format(mir(sdata, sbase, offset, imm_offset, cache, suffix = "_SGPR(_OPT|)_IMM", when = !Kind::<A>::EXCHANGES))]
#[format(mir(sdata, sbase, offset, imm_offset, cache, suffix = "_SGPR_IMM_ec", early_clobber, when = Kind::<A>::LOADS))]
#[format(mir(sdata, sdata, sbase, offset, imm_offset, cache, suffix = "_SGPR_IMM_RTN", when = Kind::<A>::EXCHANGES))]
#[non_exhaustive]
pub struct SmemBoth<A: SmemAccess, D: Operand, B: DataType> {
    #[operand(include)]
    start: DataAndBase<A, D, B>,
    /// The offset.
    pub offset: SReg,
    /// The constant.
    #[operand(class = Base::<B>::OFFSET, default)]
    pub imm_offset: i64,
    /// The cache policy.
    #[operand(requires = Kind::<A>::HAS_CACHE)]
    pub cache: SmemPolicy<A>,
}

/// Where a family goes.
#[fields]
struct Address<B> {
    /// The address or the buffer.
    pub sbase: SReg<B>,
    /// The offset: a register or a constant.
    pub offset: SSrc,
    /// A constant that is added to a register offset.
    #[operand(default)]
    pub imm_offset: i64,
}

/// A load.
#[includes]
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Amdgpu, into)]
#[format(forms(SmemRegister<Load, SmemData<D>, B>, SmemConstant<Load, SmemData<D>, B>, SmemBoth<Load, SmemData<D>, B>))]
#[non_exhaustive]
pub struct SmemLoad<D: DataType = B32, B: DataType = B64> {
    /// The data.
    pub sdata: SmemData<D>,
    #[operand(include)]
    address: Address<B>,
    /// The cache policy.
    #[operand(default)]
    pub cache: CachePolicy,
}

/// A store.
#[includes]
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Amdgpu, into)]
#[format(forms(SmemRegister<Store, SmemData<D>, B>, SmemConstant<Store, SmemData<D>, B>, SmemBoth<Store, SmemData<D>, B>))]
#[non_exhaustive]
pub struct SmemStore<D: DataType = B32, B: DataType = B64> {
    #[operand(include)]
    operands: SmemLoad<D, B>,
}

/// An atomic update. With `glc`, the old value replaces the data.
#[includes]
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Amdgpu, into)]
#[format(forms(
    SmemRegister<Update, SmemData<D>, B>, SmemConstant<Update, SmemData<D>, B>, SmemBoth<Update, SmemData<D>, B>,
    SmemRegister<Exchange, SmemData<D>, B>, SmemConstant<Exchange, SmemData<D>, B>, SmemBoth<Exchange, SmemData<D>, B>,
))]
#[non_exhaustive]
pub struct SmemAtomic<D: DataType = B32, B: DataType = B64> {
    #[operand(include)]
    operands: SmemLoad<D, B>,
}

/// A probe of the address translation cache.
#[includes]
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Amdgpu, into)]
#[format(forms(SmemRegister<Maintain, ProbeMode, B>, SmemConstant<Maintain, ProbeMode, B>, SmemBoth<Maintain, ProbeMode, B>))]
#[non_exhaustive]
pub struct SmemProbe<B: DataType = B64> {
    /// The kinds of access.
    pub sdata: ProbeMode,
    #[operand(include)]
    address: Address<B>,
}

/// An operation on the cache lines at an address.
#[includes]
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Amdgpu, into)]
#[format(forms(SmemRegister<Maintain, Nil, B64>, SmemConstant<Maintain, Nil, B64>, SmemBoth<Maintain, Nil, B64>))]
#[non_exhaustive]
pub struct SmemLines {
    #[operand(include)]
    address: Address<B64>,
}

/// An operation with a result and no address.
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Amdgpu, into, flags(side_effects), properties(SCALAR_MEMORY))]
#[format(encoding(11000 opcode[4:0] sdata[6:0] ?????? 0 ????????, when = GFX6 | GFX7))]
#[format(encoding(110000 opcode[7:0] 0 ???? sdata[6:0] ??????; ????????????????????????????????, when = GFX8 | GFX9))]
#[format(encoding(111101 opcode[7:0] ????? sdata[6:0] ??????; ????????????????????????????????, when = GFX10))]
#[non_exhaustive]
pub struct SmemRead<D: DataType> {
    /// The result.
    #[operand(def)]
    pub sdata: SmemData<D>,
}

/// An operation on a whole cache.
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Amdgpu, flags(side_effects), properties(SCALAR_MEMORY))]
#[format(encoding(11000 opcode[4:0] ????????????? 0 ????????, when = GFX6 | GFX7))]
#[format(encoding(110000 opcode[7:0] 0 ?????????????????; ????????????????????????????????, when = GFX8 | GFX9))]
#[format(encoding(111101 opcode[7:0] ??????????????????; ????????????????????????????????, when = GFX10 | GFX11))]
#[format(encoding(111101 ??????? opcode[5:0] ?????????????; ????????????????????????????????, when = GFX12))]
#[non_exhaustive]
pub struct SmemCache {}

/// What is prefetched.
#[fields]
struct Lines<B> {
    /// The offset in bytes.
    #[operand(class = Base::<B>::OPTIONAL_OFFSET)]
    pub offset: i64,
    /// With `count` added, how many cache lines follow the first.
    pub length: SReg,
    /// Added to `length`.
    #[operand(range = 0..=31)]
    pub count: i32,
}

/// A prefetch from an address or a buffer.
#[includes]
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Amdgpu, into, requires = GFX12, flags(load, store), properties(SCALAR_MEMORY))]
#[format(syntax = "{sbase}{!, {offset}}, {length}, {count}")]
#[format(encoding(111101 ??????? opcode[5:0] ?? count[4:0] sbase[6:1]; length[6:0] ? offset[23:0]))]
#[non_exhaustive]
pub struct SmemPrefetch<B: DataType = B64> {
    /// The address or the buffer.
    #[operand(class = Base::<B>::CLASS)]
    pub sbase: SReg<B>,
    #[operand(include)]
    lines: Lines<B>,
}

/// A prefetch relative to the program counter.
#[includes]
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Amdgpu, into, requires = GFX12, flags(load, store), syntax = "{!{offset}, }{length}, {count}")]
#[format(encoding(111101 ??????? opcode[5:0] ?? count[4:0] ??????; length[6:0] ? offset[23:0]))]
#[format(properties(SCALAR_MEMORY))]
#[non_exhaustive]
pub struct SmemPrefetchNear {
    #[operand(include)]
    lines: Lines<B64>,
}
