//! The formats of the pseudo-instructions that load or store a 16-bit register.

use isa_core::Value;

use super::access::Access;
use super::segment::{Segment, address_width, keyed};
use crate::operand::register::AddressReg;
use base::feature::*;
use base::operand::{CachePolicy, DataType, SReg, VReg, takes};
use base::property::LOCAL;
use base::{Amdgpu, Format, reg};

type HalfReg<T> = VReg<T, { takes::VGPR | takes::HALVES }>;

#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Amdgpu, syntax = "{?{vdst}, }{vaddr}{?, {vdata}}{?, {saddr}}{? {offset}}{? {cache}}")]
#[format(flags = A::FLAGS, reads(reg::EXEC, !S::IS_GLOBAL => reg::FLAT_SCRATCH), properties(S::UNIT))]
#[format(
    mir(vdst, vaddr, vdata, offset, cache, suffix = "_t16", set(saddr = Value::ABSENT), when = !S::IS_SCRATCH),
    mir(vdst, saddr, vaddr, offset, cache, suffix = "_SADDR_t16", when = S::IS_GLOBAL & !A::HAS_DATA),
    mir(vaddr, vdata, saddr, offset, cache, suffix = "_SADDR_t16", when = S::IS_GLOBAL & A::HAS_DATA),
    mir(vdst, vdata, vaddr, offset, cache, suffix = "_t16", set(saddr = Value::ABSENT), when = S::IS_SCRATCH),
    mir(vdst, vdata, saddr, offset, cache, suffix = "_SADDR_t16", set(vaddr = Value::ABSENT), when = S::IS_SCRATCH),
    mir(vdst, vdata, vaddr, saddr, offset, cache, suffix = "_SVS_t16", when = S::IS_SCRATCH),
    mir(
        vdst, vdata, offset, cache,
        suffix = "_ST_t16", set(vaddr = Value::ABSENT, saddr = Value::ABSENT), when = S::IS_SCRATCH
    )
)]
pub(crate) struct FlatHalf<S: Segment, A: Access> {
    #[operand(def)]
    vdst: HalfReg<A::Result>,
    #[operand(class = S::VADDR, width = address_width::<S>)]
    vaddr: AddressReg,
    vdata: HalfReg<A::Data>,
    #[operand(class = S::SADDR)]
    saddr: SReg<S::Base>,
    #[operand(class = keyed(S::OFFSET), default)]
    offset: i32,
    cache: CachePolicy,
}

#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Amdgpu, syntax = "{?{vdst}, }{addr}{?, {data0}}{? offset:{offset}}{? {gds}}", reads(reg::EXEC))]
#[format(properties(LOCAL))]
pub(crate) struct DsHalf<R: DataType, D: DataType> {
    #[operand(def)]
    vdst: HalfReg<R>,
    addr: VReg,
    data0: HalfReg<D>,
    #[operand(range = 0..=65535, default)]
    offset: u32,
    #[operand(default, requires = GDS)]
    gds: bool,
}
