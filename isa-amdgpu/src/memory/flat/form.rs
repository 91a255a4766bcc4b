//! The layouts, and LLVM's opcodes for them.

use isa_core::{Format, Operand, Predicate, Value};

use super::segment::{GlobalOrExec, Segment, address_width, keyed};
use crate::feature::*;
use crate::memory::access::{
    Access, AddressReg, DataReg, atomic_policy, atomic_return, known_hint, only_if, same_file,
};
use crate::operand::{B64, CachePolicy, SReg};
use crate::{Amdgpu, reg};

/// An access `A` to the address space `S`.
#[derive(Format, Clone, Copy)]
#[format(isa = Amdgpu, requires = S::REQUIRES & A::REQUIRES & Self::HAS_LDS_SPELLING)]
#[format(syntax = "{?{vdst}, }{vaddr}{?, {vdata}}{?, {saddr}}{? {offset}}{? {cache}}{? {lds}}")]
#[format(flags = A::FLAGS, properties(A::PROPERTIES), rules(same_file, known_hint, atomic_policy, atomic_return))]
#[format(reads(reg::EXEC, Self::READS_M0 => reg::M0, Self::READS_FLAT_SCRATCH => reg::FLAT_SCRATCH))]
#[format(encoding(
    110111 0 opcode[6:0] cache[1] cache[0]=returns 0000000000000000;
    vdst[7:0] 00000000 vdata[7:0] vaddr[7:0],
    when = GFX7 | GFX8,
))]
#[format(encoding(
    110111 cache[4] opcode[6:0] cache[1] cache[0]=returns {S::CODE}[1:0] {A::LDS_BIT as u8}[0] offset[12:0];
    vdst[7:0] vdst[9]=vdata[9] saddr[6:0] vdata[7:0] vaddr[7:0],
    when = GFX9 & !GFX940_INSTS,
))]
#[format(encoding(
    110111 cache[4] opcode[6:0] cache[1] cache[0]=returns {S::CODE}[1:0] vaddr[8] offset[12:0];
    vdst[7:0] vdst[9]=vdata[9] saddr[6:0] vdata[7:0] vaddr[7:0],
    when = GFX940_INSTS,
))]
#[format(encoding(
    110111 0 opcode[6:0] cache[1] cache[0]=returns {S::CODE}[1:0] {A::LDS_BIT as u8}[0] cache[2] offset[11:0];
    vdst[7:0] 0 saddr[6:0] vdata[7:0] vaddr[7:0],
    when = GFX10,
))]
#[format(encoding(
    110111 0 opcode[6:0] {S::CODE}[1:0] cache[1] cache[0]=returns cache[2] offset[12:0];
    vdst[7:0] vaddr[8] saddr[6:0] vdata[7:0] vaddr[7:0],
    when = GFX11,
))]
#[format(encoding(
    111011 {S::CODE}[1:0] 00 opcode[7:0] 0000000 saddr[6:0];
    0 vdata[7:0] cache[2:1] cache[0]=returns cache[4:3] vaddr[8] 000000000 vdst[7:0];
    offset[23:0] vaddr[7:0],
    when = GFX12,
))]
#[format(
    mir(
        vdst, vaddr, vdata, offset, cache, vdst_in,
        suffix = Self::PLAIN, set(saddr = Value::ABSENT), when = !S::IS_SCRATCH
    ),
    mir(vdst, saddr, vaddr, offset, cache, vdst_in, suffix = "_SADDR", when = S::IS_GLOBAL & !A::HAS_DATA),
    mir(vdst, vaddr, vdata, saddr, offset, cache, suffix = Self::WITH_BASE, when = S::IS_GLOBAL & A::HAS_DATA),
    mir(vdst, vdata, vaddr, offset, cache, vdst_in, set(saddr = Value::ABSENT), when = S::IS_SCRATCH),
    mir(
        vdst, vdata, saddr, offset, cache, vdst_in,
        suffix = "_SADDR", set(vaddr = Value::ABSENT), when = S::IS_SCRATCH
    ),
    mir(vdst, vdata, vaddr, saddr, offset, cache, vdst_in, suffix = "_SVS", when = S::IS_SCRATCH),
    mir(
        vdst, vdata, offset, cache, vdst_in,
        suffix = "_ST", set(vaddr = Value::ABSENT, saddr = Value::ABSENT), when = S::IS_SCRATCH
    )
)]
pub(super) struct FlatForm<S: Segment, A: Access> {
    #[operand(def)]
    vdst: DataReg<A::Result>,
    #[operand(class = S::VADDR, width = address_width::<S>)]
    vaddr: AddressReg,
    vdata: DataReg<A::Data>,
    #[operand(class = S::SADDR)]
    saddr: SReg<S::Base>,
    #[operand(class = keyed(S::OFFSET), default, requires = FLAT_INST_OFFSETS)]
    offset: i32,
    cache: CachePolicy,
    #[operand(class = A::LDS, implied)]
    lds: u8,
    #[operand(class = A::RETURNS, implied)]
    returns: u8,
    #[operand(class = only_if(A::MERGES, DataReg::<A::Result>::TYPE), tied = vdst)]
    vdst_in: DataReg<A::Result>,
}

impl<S: Segment, A: Access> FlatForm<S, A> {
    /// gfx942 gives loads to the local data share opcodes of their own, in place of the `lds` bit.
    const HAS_LDS_SPELLING: Predicate = match (A::TO_LDS, A::LDS_BIT) {
        (true, true) => GFX940_INSTS.predicate().not(),
        (true, false) => GFX940_INSTS.predicate(),
        (false, _) => Predicate::ALWAYS,
    };
    const READS_M0: Predicate = Predicate::constant(A::TO_LDS);
    const READS_FLAT_SCRATCH: Predicate = S::IS_GLOBAL.or(Self::READS_M0).not();
    const PLAIN: &str = if A::IS_FETCH { "_RTN(_agpr|)" } else { "" };
    const WITH_BASE: &str = if A::IS_FETCH { "_SADDR_RTN(_agpr|)" } else { "_SADDR" };
}

/// An access to global memory at an address that follows from the lane's number.
#[derive(Format, Clone, Copy)]
#[format(isa = Amdgpu, requires = GFX10_B_ENCODING, flags = A::FLAGS, reads(reg::EXEC), rules(known_hint))]
#[format(syntax = "{vdst}{vdata}, {saddr}{? {offset}}{? {cache}}")]
#[format(encoding(
    110111 0 opcode[6:0] cache[1:0] 10 0 cache[2] offset[11:0];
    vdst[7:0] 0 saddr[6:0] vdata[7:0] 00000000,
    when = GFX10,
))]
#[format(encoding(
    110111 0 opcode[6:0] 10 cache[1:0] cache[2] offset[12:0];
    vdst[7:0] 0 saddr[6:0] vdata[7:0] 00000000,
    when = GFX11,
))]
#[format(encoding(
    111011 10 00 opcode[7:0] 0000000 saddr[6:0];
    0 vdata[7:0] cache[2:0] cache[4:3] 0000000000 vdst[7:0];
    offset[23:0] 00000000,
    when = GFX12,
))]
#[format(mir(vdst, vdata, offset, cache, set(saddr = Value::ABSENT)))]
#[format(mir(vdst, vdata, saddr, offset, cache, suffix = "_SADDR"))]
pub(super) struct ByLaneForm<A: Access> {
    #[operand(def)]
    vdst: DataReg<A::Result>,
    vdata: DataReg<A::Data>,
    #[operand(class = GlobalOrExec::SADDR)]
    saddr: SReg<B64>,
    #[operand(class = keyed(GlobalOrExec::OFFSET), default)]
    offset: i32,
    cache: CachePolicy,
}
