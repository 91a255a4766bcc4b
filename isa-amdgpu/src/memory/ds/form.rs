//! The layouts of accesses with an address.

use isa_core::{Choice, Format, Operand, OperandType};

use crate::feature::*;
use crate::memory::access::{DATA, DataReg, only_if, same_file};
use crate::operand::{DataType, VReg};
use crate::{Amdgpu, reg};

/// The one offset of an access, in bytes.
pub(super) const OFFSET: OperandType = OperandType::new(&[Choice::unsigned(16)]).signed_in_mir();

/// An access with one offset, a result `R`, and the data `D0` and `D1`. Before GFX9, `m0` limits the address.
#[derive(Format, Clone, Copy)]
#[format(isa = Amdgpu, syntax = "{?{vdst}, }{addr}{?, {data0}}{?, {data1}}{? offset:{offset}}{? {gds}}")]
#[format(reads(!GFX9_UP => reg::M0, reg::EXEC), rules(same_file))]
#[format(encoding(
    110110 vdst[9]=data0[9]=data1[9] opcode[7:0] gds offset[15:0];
    vdst[7:0] data1[7:0] data0[7:0] addr[7:0],
    when = GCN3_ENCODING,
))]
#[format(encoding(
    110110 opcode[7:0] gds 0 offset[15:0];
    vdst[7:0] data1[7:0] data0[7:0] addr[7:0],
    when = !GCN3_ENCODING,
))]
#[format(mir(vdst, addr, data0, data1, offset, gds, vdst_in, suffix = "(_gfx9|_agpr|)"))]
pub(super) struct DsForm<R: DataType, D0: DataType, D1: DataType, const RESULT: u32 = DATA> {
    #[operand(def)]
    vdst: VReg<R, RESULT>,
    addr: VReg,
    data0: DataReg<D0>,
    data1: DataReg<D1>,
    #[operand(class = OFFSET, default)]
    offset: u32,
    #[operand(default, requires = GDS)]
    gds: bool,
    #[operand(class = only_if(R::DATA.is_16_bit(), DataReg::<R>::TYPE), tied = vdst)]
    vdst_in: DataReg<R>,
}

/// An access to two places, with a result `R` for both and the data `D` for each.
#[derive(Format, Clone, Copy)]
#[format(syntax = "{?{vdst}, }{addr}{?, {data0}}{?, {data1}}{? offset0:{offset0}}{? offset1:{offset1}}{? {gds}}")]
#[format(isa = Amdgpu, reads(!GFX9_UP => reg::M0, reg::EXEC), rules(same_file))]
#[format(encoding(
    110110 vdst[9]=data0[9]=data1[9] opcode[7:0] gds offset1[7:0] offset0[7:0];
    vdst[7:0] data1[7:0] data0[7:0] addr[7:0],
    when = GCN3_ENCODING,
))]
#[format(encoding(
    110110 opcode[7:0] gds 0 offset1[7:0] offset0[7:0];
    vdst[7:0] data1[7:0] data0[7:0] addr[7:0],
    when = !GCN3_ENCODING,
))]
#[format(mir(vdst, addr, data0, data1, offset0, offset1, gds, suffix = "(_gfx9|_agpr|)"))]
pub(super) struct DsPairForm<R: DataType, D: DataType> {
    #[operand(def)]
    vdst: DataReg<R>,
    addr: VReg,
    data0: DataReg<D>,
    data1: DataReg<D>,
    #[operand(range = 0..=255, default)]
    offset0: u32,
    #[operand(range = 0..=255, default)]
    offset1: u32,
    #[operand(default, requires = GDS)]
    gds: bool,
}
