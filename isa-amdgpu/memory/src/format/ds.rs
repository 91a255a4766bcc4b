//! DS: the layouts, with LLVM's opcodes for them, and the operands of each kind of access.

use isa_core::text::{Parser, Printer, SyntaxError};
use isa_core::{Choice, Operand, OperandType, Style, Value, fields, includes};

use crate::operand::register::{DATA, DataReg, only_if};
use crate::operand::swizzle::Swizzle;
use crate::rules::access::same_file;
use base::feature::*;
use base::operand::{B32, B64, DataType, VReg, Void, parse_source, print_source, takes};
use base::property::{ADDRESSED_BY_M0, GLOBAL_SHARE, LOCAL, SYNCHRONISES};
use base::{AGPRS, Amdgpu, Format, VGPRS, reg};

/// The one offset of an access, in bytes.
pub(crate) const OFFSET: OperandType = OperandType::new(&[Choice::unsigned(16)]).signed_in_mir();

/// An access with one offset, a result `R`, and the data `D0` and `D1`. Before GFX9, `m0` limits the address.
#[derive(Format, Clone, Copy)]
#[format(isa = Amdgpu, syntax = "{?{vdst}, }{addr}{?, {data0}}{?, {data1}}{? offset:{offset}}{? {gds}}")]
#[format(reads(!GFX9_UP => reg::M0, reg::EXEC), rules(same_file), properties(LOCAL))]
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
struct DsForm<R: DataType, D0: DataType, D1: DataType, const RESULT: u32 = DATA> {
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
#[format(isa = Amdgpu, reads(!GFX9_UP => reg::M0, reg::EXEC), rules(same_file), properties(LOCAL))]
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
struct DsPairForm<R: DataType, D: DataType> {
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

/// The modifiers of a family with one address.
#[fields]
struct Single {
    /// Bytes added to the address.
    #[operand(default)]
    pub offset: u32,
    /// Whether it goes to the global data share, and not the local one.
    #[operand(default)]
    pub gds: bool,
}

/// Those of one with two.
#[fields]
struct Pair {
    /// Added to the first address, in units of the data's size, or of 64 times that.
    #[operand(default)]
    pub offset0: u32,
    /// The same for the second address.
    #[operand(default)]
    pub offset1: u32,
    /// Whether it goes to the global data share, and not the local one.
    #[operand(default)]
    pub gds: bool,
}

/// A load. A [`B16`](base::operand::B16) goes to half of the register, and the other half is kept.
#[includes]
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Amdgpu, into, forms(DsForm<T, Void, Void>))]
#[non_exhaustive]
pub struct DsLoad<T: DataType = B32> {
    /// What is loaded.
    pub vdst: DataReg<T>,
    /// The address in bytes.
    pub addr: VReg,
    #[operand(include)]
    modifiers: Single,
}

/// A load whose result may start at an odd register, even where other tuples may not.
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Amdgpu, into, forms(DsForm<T, Void, Void, UNALIGNED>))]
#[non_exhaustive]
pub struct DsLoadUnaligned<T: DataType> {
    /// What is loaded.
    pub vdst: DataReg<T>,
    /// The address in bytes.
    pub addr: VReg,
    /// Bytes added to the address.
    #[operand(default)]
    pub offset: u32,
}

const UNALIGNED: u32 = DATA | takes::UNALIGNED;

/// A store, or an atomic operation that returns nothing.
#[includes]
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Amdgpu, into, forms(DsForm<Void, T, Void>))]
#[non_exhaustive]
pub struct DsUpdate<T: DataType = B32> {
    /// The address in bytes.
    pub addr: VReg,
    /// The data.
    pub data0: DataReg<T>,
    #[operand(include)]
    modifiers: Single,
}

/// An atomic operation with two operands that returns nothing.
#[includes]
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Amdgpu, into, forms(DsForm<Void, T, T>))]
#[non_exhaustive]
pub struct DsUpdate2<T: DataType = B32> {
    /// The address in bytes.
    pub addr: VReg,
    /// The first operand.
    pub data0: DataReg<T>,
    /// The second operand.
    pub data1: DataReg<T>,
    #[operand(include)]
    modifiers: Single,
}

/// An atomic operation that returns the old value.
#[includes]
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Amdgpu, into, forms(DsForm<T, T, Void>))]
#[non_exhaustive]
pub struct DsFetch<T: DataType = B32> {
    /// The old value.
    pub vdst: DataReg<T>,
    #[operand(include)]
    update: DsUpdate<T>,
}

/// An atomic operation with two operands that returns the old value.
#[includes]
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Amdgpu, into, forms(DsForm<T, T, T>))]
#[non_exhaustive]
pub struct DsFetch2<T: DataType = B32> {
    /// The old value.
    pub vdst: DataReg<T>,
    #[operand(include)]
    update: DsUpdate2<T>,
}

/// An atomic operation whose operand is in the data share too.
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Amdgpu, into, forms(DsForm<Void, Void, Void>))]
#[non_exhaustive]
pub struct DsInMemory {
    /// The address in bytes.
    pub addr: VReg,
    /// How far the operand is from the address.
    #[operand(default)]
    pub offset: u32,
    /// Whether it goes to the global data share, and not the local one.
    #[operand(default)]
    pub gds: bool,
}

/// A load from two addresses, of an `R` in all.
#[includes]
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Amdgpu, into, forms(DsPairForm<R, Void>))]
#[non_exhaustive]
pub struct DsLoadPair<R: DataType> {
    /// What is at the first address, then what is at the second.
    pub vdst: DataReg<R>,
    /// The address in bytes.
    pub addr: VReg,
    #[operand(include)]
    modifiers: Pair,
}

/// A store to two addresses.
#[includes]
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Amdgpu, into, forms(DsPairForm<Void, T>))]
#[non_exhaustive]
pub struct DsStorePair<T: DataType = B32> {
    /// The address in bytes.
    pub addr: VReg,
    /// What goes to the first address.
    pub data0: DataReg<T>,
    /// What goes to the second.
    pub data1: DataReg<T>,
    #[operand(include)]
    modifiers: Pair,
}

/// An exchange of a `T` at each of two addresses, which returns an `R` in all.
#[includes]
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Amdgpu, into, forms(DsPairForm<R, T>))]
#[non_exhaustive]
pub struct DsSwapPair<R: DataType, T: DataType> {
    /// What was at the first address, then what was at the second.
    pub vdst: DataReg<R>,
    #[operand(include)]
    store: DsStorePair<T>,
}

/// The modifiers of a form whose address is in no operand.
#[fields]
struct Unaddressed {
    /// Bytes added to the address.
    #[operand(class = OFFSET, default)]
    pub offset: u32,
    /// Whether it goes to the global data share, and not the local one.
    #[operand(default, requires = GDS)]
    pub gds: bool,
}

/// An operation with a result, at an address that `m0` gives.
#[includes]
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Amdgpu, into, syntax = "{vdst}{? offset:{offset}}{? {gds}}", properties(LOCAL, ADDRESSED_BY_M0))]
#[format(reads(reg::M0, reg::EXEC))]
#[format(encoding(
    110110 vdst[9] opcode[7:0] gds offset[15:0];
    vdst[7:0] 00000000 00000000 00000000,
    when = GCN3_ENCODING,
))]
#[format(encoding(110110 opcode[7:0] gds 0 offset[15:0]; vdst[7:0] 00000000 00000000 00000000, when = !GCN3_ENCODING))]
#[non_exhaustive]
pub struct DsResult {
    /// The result.
    #[operand(def)]
    pub vdst: DataReg<B32>,
    #[operand(include)]
    modifiers: Unaddressed,
}

/// A store at an address that `m0` and the lane's number give.
#[includes]
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Amdgpu, into, syntax = "{data0}{? offset:{offset}}{? {gds}}", properties(LOCAL, ADDRESSED_BY_M0))]
#[format(reads(reg::M0, reg::EXEC))]
#[format(encoding(
    110110 data0[9] opcode[7:0] gds offset[15:0];
    00000000 00000000 data0[7:0] 00000000,
    when = GCN3_ENCODING,
))]
#[format(encoding(110110 opcode[7:0] gds 0 offset[15:0]; 00000000 00000000 data0[7:0] 00000000, when = !GCN3_ENCODING))]
#[non_exhaustive]
pub struct DsStoreByLane {
    /// What is stored.
    pub data0: DataReg<B32>,
    #[operand(include)]
    modifiers: Unaddressed,
}

/// A fixed exchange between lanes, which touches no memory.
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Amdgpu, into, syntax = "{vdst}, {addr}{? offset:{offset}}{? {gds}}", properties(LOCAL))]
#[format(reads(reg::EXEC))]
#[format(encoding(
    110110 vdst[9] opcode[7:0] gds offset[15:0];
    vdst[7:0] 00000000 00000000 addr[7:0],
    when = GCN3_ENCODING,
))]
#[format(encoding(110110 opcode[7:0] gds 0 offset[15:0]; vdst[7:0] 00000000 00000000 addr[7:0], when = !GCN3_ENCODING))]
#[non_exhaustive]
pub struct DsSwizzle {
    /// The result.
    #[operand(def)]
    pub vdst: DataReg<B32>,
    /// The data, which the encoding has in place of an address.
    pub addr: VReg,
    /// Which lane each lane reads.
    #[operand(default)]
    pub offset: Swizzle,
    /// Whether it goes to the global data share, and not the local one.
    #[operand(default, requires = GDS)]
    pub gds: bool,
}

/// An exchange in which each lane names another, and which touches no memory.
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Amdgpu, into, syntax = "{vdst}, {addr}, {data0}{? offset:{offset}}", properties(LOCAL))]
#[format(reads(reg::EXEC), rules(same_file), mir(vdst, addr, data0, offset, suffix = "(_agpr|)"))]
#[format(encoding(
    110110 vdst[9]=data0[9] opcode[7:0] 0 offset[15:0];
    vdst[7:0] 00000000 data0[7:0] addr[7:0],
    when = GCN3_ENCODING,
))]
#[format(encoding(110110 opcode[7:0] 0 0 offset[15:0]; vdst[7:0] 00000000 data0[7:0] addr[7:0], when = !GCN3_ENCODING))]
#[non_exhaustive]
pub struct DsPermute {
    /// The result.
    #[operand(def)]
    pub vdst: DataReg<B32>,
    /// Four times the number of the other lane.
    pub addr: VReg,
    /// The data.
    pub data0: DataReg<B32>,
    /// Added to `addr`.
    #[operand(class = OFFSET, default)]
    pub offset: u32,
}

/// An operation on an ordered counter of the global data share.
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Amdgpu, into, syntax = "{vdst}, {addr}{? offset:{offset}} gds", properties(LOCAL, GLOBAL_SHARE))]
#[format(flags(load, store), reads(reg::M0, reg::EXEC))]
#[format(encoding(110110 0 opcode[7:0] 1 offset[15:0]; vdst[7:0] 00000000 00000000 addr[7:0], when = GCN3_ENCODING))]
#[format(encoding(110110 opcode[7:0] 1 0 offset[15:0]; vdst[7:0] 00000000 00000000 addr[7:0], when = !GCN3_ENCODING))]
#[non_exhaustive]
pub struct DsOrdered {
    /// The counter's old value.
    #[operand(def)]
    pub vdst: VReg,
    /// The data, which the encoding has in place of an address.
    pub addr: VReg,
    /// Which counter, and what to do with it.
    #[operand(class = OFFSET, default)]
    pub offset: u32,
}

/// A global wave sync operation without data.
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Amdgpu, into, syntax = "{? offset:{offset}} gds", properties(LOCAL, SYNCHRONISES))]
#[format(requires = GWS, flags(load, store, side_effects), reads(reg::M0, reg::EXEC))]
#[format(encoding(110110 0 opcode[7:0] 1 offset[15:0]; 00000000 00000000 00000000 00000000, when = GCN3_ENCODING))]
#[format(encoding(110110 opcode[7:0] 1 0 offset[15:0]; 00000000 00000000 00000000 00000000, when = !GCN3_ENCODING))]
#[non_exhaustive]
pub struct GwsSignal {
    /// Added to the resource's number in `m0`.
    #[operand(class = OFFSET, default)]
    pub offset: u32,
}

/// A global wave sync operation with a count.
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Amdgpu, into, syntax = "{data0}{? offset:{offset}} gds", properties(LOCAL, SYNCHRONISES))]
#[format(requires = GWS, flags(store, side_effects), reads(reg::M0, reg::EXEC))]
#[format(encoding(
    110110 data0[9] opcode[7:0] 1 offset[15:0];
    00000000 00000000 00000000 data0[7:0],
    when = GCN3_ENCODING,
))]
#[format(encoding(110110 opcode[7:0] 1 0 offset[15:0]; 00000000 00000000 00000000 data0[7:0], when = !GCN3_ENCODING))]
#[non_exhaustive]
pub struct GwsCount {
    /// The count, from the first active lane. From gfx90a on, the register is even.
    #[operand(class = GWS_DATA)]
    pub data0: DataReg<B32>,
    /// Added to the resource's number in `m0`.
    #[operand(class = OFFSET, default)]
    pub offset: u32,
}

/// To keep the register even, MIR names the pair that it starts.
const GWS_DATA: OperandType = OperandType::new(&[
    VGPRS.all().when(VGPR_ALIGN2.predicate().not()),
    even(VGPRS.all()),
    even(VGPRS.all().width(2).synonym()),
    even(AGPRS.all().code(512)),
    even(AGPRS.all().code(512).width(2).synonym()),
])
.style(Style::Custom { print: print_single, parse: parse_single });

const fn even(registers: Choice) -> Choice {
    registers.align(2).when(GFX90A_INSTS.predicate())
}

fn print_single(out: &mut Printer<'_, '_>, value: Value) -> core::fmt::Result {
    print_source(out, value.reg().map_or(value, |reg| reg.with_width(1).value()))
}

fn parse_single(input: &mut Parser<'_, '_>) -> Result<Value, SyntaxError> {
    let (start, value) = (input.position(), parse_source(input)?);
    match value.reg() {
        Some(reg) if reg.width() > 1 => Err(input.error_from(start, "the count is one register")),
        _ => Ok(value),
    }
}

/// An operation on a register that counts what geometry shaders have streamed out.
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Amdgpu, into, syntax = "{vdst}, {data0}{? offset:{offset}} gds", properties(LOCAL, GLOBAL_SHARE))]
#[format(flags(load, store, side_effects), reads(reg::M0, reg::EXEC))]
#[format(encoding(110110 opcode[7:0] 1 0 offset[15:0]; vdst[7:0] 00000000 data0[7:0] 00000000, when = GFX11_UP))]
#[non_exhaustive]
pub struct DsStreamOut {
    /// The old value.
    #[operand(def)]
    pub vdst: VReg<B64>,
    /// The operand.
    pub data0: VReg,
    /// Which register.
    #[operand(class = OFFSET, default)]
    pub offset: u32,
}

/// A step on a ray's stack of nodes, which pushes a `P` and pops an `R`.
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Amdgpu, into, syntax = "{vdst}, {addr}, {data0}, {data1}{? offset:{offset}}", properties(LOCAL))]
#[format(flags(load, store, side_effects), reads(reg::M0, reg::EXEC))]
#[format(encoding(110110 opcode[7:0] 0 0 offset[15:0]; vdst[7:0] data1[7:0] data0[7:0] addr[7:0], when = GFX11_UP))]
#[non_exhaustive]
pub struct DsStack<R: DataType, P: DataType> {
    /// The nodes to visit next.
    #[operand(def)]
    pub vdst: VReg<R>,
    /// The state of the stack, which is updated.
    #[operand(def)]
    pub addr: VReg,
    /// The same register, as it is read.
    #[operand(tied = addr)]
    pub addr_in: VReg,
    /// The node that was visited last.
    pub data0: VReg,
    /// The nodes to push.
    pub data1: VReg<P>,
    /// The size and behaviour of the stack.
    #[operand(class = OFFSET, default)]
    pub offset: u32,
}
