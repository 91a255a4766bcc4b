//! MUBUF and MTBUF: the layouts, with LLVM's opcodes for them, and the operands of each kind of access.

use isa_core::text::{Parser, SyntaxError};
use isa_core::{
    Choice, Choices, Context, Finding, Inst, Operand, OperandType, Predicate, Style, Target, Value, fields, includes,
};

use super::access::{Access, Atomic, Load, Store, ToLds};
use crate::operand::data_format::{BufferFormat, parse_leading_format};
use crate::operand::register::{AddressReg, DataReg, only_if};
use crate::rules::access::{atomic_policy, atomic_return, known_hint};
use crate::rules::buffer::{one_address_mode, status_needs_load};
use base::feature::*;
use base::operand::{
    B32, CachePolicy, DataType, Dwords, SReg, SSrc, Void, choices, extend_choices, operand_type, parse_source,
    print_source, takes,
};
use base::property::{ADDRESSED_BY_M0, ON_BUFFER, UNCOUNTED};
use base::{Amdgpu, Format, reg};

/// The four registers that describe a buffer.
type Descriptor = SReg<Dwords<4>, { takes::SGPR }>;

const SCALAR_OFFSETS: &Choices = &extend_choices(
    choices(B32::DATA, takes::WRITABLE),
    B32::DATA,
    takes::STATUS | takes::INLINE,
    GFX12.predicate().not(),
);
const SCALAR_OFFSET: OperandType = operand_type(B32::DATA, takes::SCALAR, SCALAR_OFFSETS.as_slice())
    .expected("a scalar register, or before GFX12 an inline constant");
const OFFSET: OperandType = OperandType::new(&[Choice::unsigned(12), Choice::unsigned(23).when(GFX12.predicate())]);

/// The modifiers that both layouts have.
#[fields]
struct Modifiers {
    #[operand(default)]
    idxen: bool,
    #[operand(default)]
    offen: bool,
    #[operand(default, requires = GFX6 | GFX7)]
    addr64: bool,
    #[operand(class = OFFSET, default)]
    offset: u32,
    cache: CachePolicy,
}

/// MUBUF: the descriptor gives the format, if the operation converts.
#[includes]
#[derive(Format, Clone, Copy)]
#[format(isa = Amdgpu, requires = A::REQUIRES, flags = A::FLAGS, properties(A::PROPERTIES, ON_BUFFER))]
#[format(syntax = "{?{vdata}, }{vaddr}, {srsrc}, {soffset}{? {idxen}}{? {offen}}{? {addr64}}{? offset:{offset}}\
                   {? {cache}}{? {lds}}{? {tfe}}")]
#[format(reads(reg::EXEC, Predicate::constant(A::TO_LDS) => reg::M0))]
#[format(rules(one_address_mode, status_needs_load, known_hint, atomic_policy, atomic_return))]
#[format(encoding(
    111000 0 opcode[6:0] 0 {A::LDS_BIT as u8}[0] addr64 cache[0]=returns idxen offen offset[11:0];
    soffset[7:0] tfe cache[1] 0 srsrc[6:2] vdata[7:0] vaddr[7:0],
    when = GFX6 | GFX7,
))]
#[format(encoding(
    111000 0 opcode[6:0] cache[1] {A::LDS_BIT as u8}[0] 0 cache[0]=returns idxen offen offset[11:0];
    soffset[7:0] tfe 00 srsrc[6:2] vdata[7:0] vaddr[7:0],
    when = GCN3_ENCODING & !GFX90A_INSTS,
))]
#[format(encoding(
    111000 0 opcode[6:0] cache[1] {A::LDS_BIT as u8}[0] cache[4] cache[0]=returns idxen offen offset[11:0];
    soffset[7:0] vdata[9] 00 srsrc[6:2] vdata[7:0] vaddr[7:0],
    when = GFX90A_INSTS,
))]
#[format(encoding(
    111000 opcode[7:0] 0 {A::LDS_BIT as u8}[0] cache[2] cache[0]=returns idxen offen offset[11:0];
    soffset[7:0] tfe cache[1] 0 srsrc[6:2] vdata[7:0] vaddr[7:0],
    when = GFX10,
))]
#[format(encoding(
    111000 opcode[7:0] 000 cache[0]=returns cache[2:1] offset[11:0];
    soffset[7:0] idxen offen tfe srsrc[6:2] vdata[7:0] vaddr[7:0],
    when = GFX11,
))]
#[format(encoding(
    110001 000 tfe opcode[7:0] 0000000 soffset[6:0];
    idxen offen ??????1 cache[2:1] cache[0]=returns cache[4:3] srsrc[8:0] 0 vdata[7:0];
    offset[23:0] vaddr[7:0],
    when = GFX12,
))]
#[format(
    mir(
        vdata, vaddr, srsrc, soffset, offset, cache, _, vdata_in,
        suffix = Self::ADDRESSED, hook = mode_from_name, when = !Self::IS_ATOMIC
    ),
    mir(
        vdata, srsrc, soffset, offset, cache, _, vdata_in,
        suffix = Self::UNADDRESSED, hook = mode_from_name, when = !Self::IS_ATOMIC
    ),
    mir(
        vdata, vdata_in, vaddr, srsrc, soffset, offset, cache,
        suffix = Self::ADDRESSED, hook = mode_from_name, when = Self::IS_ATOMIC
    ),
    mir(
        vdata, vdata_in, srsrc, soffset, offset, cache,
        suffix = Self::UNADDRESSED, hook = mode_from_name, when = Self::IS_ATOMIC
    )
)]
struct MubufForm<A: Access> {
    #[operand(def = A::WRITES, class = only_if(!A::TO_LDS, <DataReg>::TYPE), width = data_width::<A>)]
    vdata: DataReg,
    #[operand(width = address_width)]
    vaddr: AddressReg,
    srsrc: Descriptor,
    #[operand(class = SCALAR_OFFSET)]
    soffset: SSrc,
    #[operand(include)]
    modifiers: Modifiers,
    #[operand(class = A::LDS, implied)]
    lds: u8,
    #[operand(default, requires = !GFX90A_INSTS)]
    tfe: bool,
    #[operand(class = A::RETURNS, implied)]
    returns: u8,
    #[operand(class = only_if(A::MERGES || A::IS_FETCH, <DataReg>::TYPE), tied = vdata)]
    vdata_in: DataReg<A::Result>,
}

impl<A: Access> MubufForm<A> {
    const IS_ATOMIC: Predicate = Predicate::constant(A::IS_ATOMIC);
    const ADDRESSED: &str = if A::IS_FETCH { "(_VBUFFER|)_(OFFEN|IDXEN|BOTHEN|ADDR64)_RTN" } else { ADDRESSED };
    const UNADDRESSED: &str = if A::IS_FETCH { "(_VBUFFER|)_OFFSET_RTN" } else { UNADDRESSED };
}

const ADDRESSED: &str = "(_gfx80|)(_TFE|)(_VBUFFER|)_(OFFEN|IDXEN|BOTHEN|ADDR64)(_exact|)";
const UNADDRESSED: &str = "(_gfx80|)(_TFE|)(_VBUFFER|)_OFFSET(_exact|)";

/// MTBUF: the instruction gives the format.
#[includes]
#[derive(Format, Clone, Copy)]
#[format(isa = Amdgpu, flags = A::FLAGS, properties(ON_BUFFER), reads(reg::EXEC), rules(one_address_mode, known_hint))]
#[format(syntax = "{vdata}, {vaddr}, {srsrc}, {soffset}{? format:{format}}{? {idxen}}{? {offen}}{? {addr64}}\
                   {? offset:{offset}}{? {cache}}")]
#[format(encoding(
    111010 format[6:0] opcode[2:0] addr64 cache[0] idxen offen offset[11:0];
    soffset[7:0] 0 cache[1] 0 srsrc[6:2] vdata[7:0] vaddr[7:0],
    when = GFX6 | GFX7,
))]
#[format(encoding(
    111010 format[6:0] opcode[3:0] cache[0] idxen offen offset[11:0];
    soffset[7:0] vdata[9] cache[1] cache[4] srsrc[6:2] vdata[7:0] vaddr[7:0],
    when = GFX8 | GFX9,
))]
#[format(encoding(
    111010 format[6:0] opcode[2:0] cache[2] cache[0] idxen offen offset[11:0];
    soffset[7:0] 0 cache[1] opcode[3] srsrc[6:2] vdata[7:0] vaddr[7:0],
    when = GFX10,
))]
#[format(encoding(
    111010 format[6:0] opcode[3:0] cache[0] cache[2:1] offset[11:0];
    soffset[7:0] idxen offen 0 srsrc[6:2] vdata[7:0] vaddr[7:0],
    when = GFX11,
))]
#[format(encoding(
    110001 000 0 1000 opcode[3:0] 0000000 soffset[6:0];
    idxen offen format[6:0] cache[2:0] cache[4:3] srsrc[8:0] 0 vdata[7:0];
    offset[23:0] vaddr[7:0],
    when = GFX12,
))]
#[format(mir(vdata, vaddr, srsrc, soffset, offset, format, cache, _, suffix = ADDRESSED, hook = mode_from_name))]
#[format(mir(vdata, srsrc, soffset, offset, format, cache, _, suffix = UNADDRESSED, hook = mode_from_name))]
struct MtbufForm<A: Access> {
    #[operand(def = A::WRITES, class = *<DataReg>::TYPE, width = data_width::<A>)]
    vdata: DataReg<A::Moved>,
    #[operand(width = address_width)]
    vaddr: AddressReg,
    srsrc: Descriptor,
    #[operand(class = SCALAR_OFFSET.style(Style::Custom { print: print_source, parse: parse_typed_offset }))]
    soffset: SSrc,
    #[operand(default)]
    format: BufferFormat,
    #[operand(include)]
    modifiers: Modifiers,
}

fn parse_typed_offset(input: &mut Parser<'_, '_>) -> Result<Value, SyntaxError> {
    if let Some(format) = parse_leading_format(input)? {
        input.set("format", format);
    }
    parse_source(input)
}

/// The registers of the data, of which half-precision components fill one for each two, and one more for `tfe`.
const fn data_width<A: Access>(context: &Context<'_>) -> u8 {
    let data = A::Moved::DATA;
    let is_packed = data.number.bits() == 16 && !context.has(UNPACKED_D16_VMEM);
    let has_status = A::WRITES && !A::IS_ATOMIC && context.get("tfe").is_set();
    (if is_packed { data.registers().div_ceil(2) } else { data.registers() }) + has_status as u8
}

const fn address_width(context: &Context<'_>) -> u8 {
    if context.get("addr64").is_set() {
        return 2;
    }
    context.get("idxen").is_set() as u8 + context.get("offen").is_set() as u8
}

/// LLVM has an opcode for each way to address a buffer.
fn mode_from_name(inst: &mut Inst, name: &str, _: &[Value], _: &Target) -> Option<Finding> {
    for word in name.split('_') {
        let operands: &[(&str, Value)] = match word {
            "OFFSET" => &[("vaddr", Value::ABSENT)],
            "OFFEN" => &[("offen", SET)],
            "IDXEN" => &[("idxen", SET)],
            "BOTHEN" => &[("idxen", SET), ("offen", SET)],
            "ADDR64" => &[("addr64", SET)],
            "TFE" => &[("tfe", SET)],
            _ => &[],
        };
        for &(operand, value) in operands {
            let Some(at) = inst.descriptor().position(operand) else {
                return Some(Finding::new("has no such variant"));
            };
            inst.values_mut()[at] = value;
        }
    }
    None
}

const SET: Value = Value::from_int(1);

/// Where a family goes, and how it uses the caches.
#[fields]
struct Address {
    /// The index, the offset or both, as `idxen` and `offen` say.
    #[operand(default)]
    pub vaddr: AddressReg,
    /// The buffer's descriptor.
    pub srsrc: Descriptor,
    /// Bytes added to the address of every lane.
    pub soffset: SSrc,
    /// Whether `vaddr` starts with an index.
    #[operand(default)]
    pub idxen: bool,
    /// Whether `vaddr` ends with an offset in bytes.
    #[operand(default)]
    pub offen: bool,
    /// Whether `vaddr` is a 64-bit address. GFX6 and GFX7.
    #[operand(default)]
    pub addr64: bool,
    /// More bytes added to the address.
    #[operand(default)]
    pub offset: u32,
    /// How it uses the caches.
    #[operand(default)]
    pub cache: CachePolicy,
}

/// A load. A [`B16`](base::operand::B16) goes to half of the register, and the other half is kept. Components of
/// [`F16`](base::operand::F16) take a register for each two, except on most GFX8 processors.
#[includes]
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Amdgpu, into, forms(MubufForm<Load<T>>))]
#[non_exhaustive]
pub struct MubufLoad<T: DataType = B32> {
    /// What is loaded.
    pub vdata: DataReg<T>,
    #[operand(include)]
    address: Address,
    /// Whether one more register gets the status of the access.
    #[operand(default)]
    pub tfe: bool,
}

/// A store.
#[includes]
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Amdgpu, into, forms(MubufForm<Store<T>>))]
#[non_exhaustive]
pub struct MubufStore<T: DataType = B32> {
    /// What is stored.
    pub vdata: DataReg<T>,
    #[operand(include)]
    address: Address,
}

/// An atomic operation.
#[includes]
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Amdgpu, into, forms(MubufForm<Atomic<Void, T>>, MubufForm<Atomic<T, T>>))]
#[non_exhaustive]
pub struct MubufAtomic<T: DataType = B32> {
    /// The operand, which the old value replaces if the cache policy has the return bit.
    pub vdata: DataReg<T>,
    #[operand(include)]
    address: Address,
}

/// A load into the local data share, at the address in `m0`.
#[includes]
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Amdgpu, into, forms(MubufForm<ToLds<true>>))]
#[non_exhaustive]
pub struct MubufLoadLds {
    #[operand(include)]
    address: Address,
}

/// A load that converts from a format of its own.
#[includes]
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Amdgpu, into, forms(MtbufForm<Load<T>>))]
#[non_exhaustive]
pub struct MtbufLoad<T: DataType = B32> {
    /// What is loaded.
    pub vdata: DataReg<T>,
    #[operand(include)]
    address: Address,
    /// How the data lies in memory.
    #[operand(default)]
    pub format: BufferFormat,
}

/// A store that converts to a format of its own.
#[includes]
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Amdgpu, into, forms(MtbufForm<Store<T>>))]
#[non_exhaustive]
pub struct MtbufStore<T: DataType = B32> {
    /// What is stored.
    pub vdata: DataReg<T>,
    #[operand(include)]
    address: Address,
    /// How the data lies in memory.
    #[operand(default)]
    pub format: BufferFormat,
}

/// A store from the local data share, at the address in `m0`.
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Amdgpu, into, syntax = "{srsrc}, {soffset}{? offset:{offset}} lds{? {cache}}")]
#[format(flags(load, store), reads(reg::EXEC, reg::M0), mir(srsrc, soffset, offset, cache, _))]
#[format(properties(ON_BUFFER, ADDRESSED_BY_M0))]
#[format(encoding(
    111000 0 opcode[6:0] cache[1] 1 cache[4] cache[0] 00 offset[11:0];
    soffset[7:0] 000 srsrc[6:2] 0000000000000000,
    when = GCN3_ENCODING,
))]
#[non_exhaustive]
pub struct MubufStoreLds {
    /// The buffer's descriptor.
    pub srsrc: Descriptor,
    /// Bytes added to the address of every lane.
    #[operand(class = SCALAR_OFFSET)]
    pub soffset: SSrc,
    /// More bytes added to the address.
    #[operand(range = 0..=4095, default)]
    pub offset: u32,
    /// How it uses the caches.
    #[operand(default)]
    pub cache: CachePolicy,
}

/// An operation on a whole cache.
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Amdgpu, flags(side_effects), reads(reg::EXEC), properties(ON_BUFFER, UNCOUNTED))]
#[format(encoding(111000 opcode[7:0] 000000000000000000; 00000000000000000000000000000000, when = !GFX12))]
#[non_exhaustive]
pub struct MubufCache {}

/// An operation on the caches of a scope.
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Amdgpu, syntax = "{? {cache}}", flags(side_effects), properties(ON_BUFFER), reads(reg::EXEC))]
#[format(encoding(
    111000 opcode[7:0] 00 cache[4] cache[0] 00000000000000;
    00000000000000000000000000000000,
    when = GFX90A_INSTS,
))]
#[non_exhaustive]
pub struct MubufScope {
    /// The scope, in `sc0` and `sc1`. From gfx942 on.
    #[operand(class = SCOPE, default, requires = GFX940_INSTS)]
    pub cache: CachePolicy,
}

const SCOPE: OperandType = CachePolicy::TYPE
    .with_choices(&[Choice::integers(0, 1), Choice::integers(16, 17)])
    .expected("`sc0`, `sc1` or both");
