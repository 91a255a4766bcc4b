//! MIMG, VIMAGE and VSAMPLE: the layouts, with LLVM's opcodes for them, and the operands of each kind of access.

use isa_core::{
    Choice, Context, Finding, Flags, Inst, Operand, OperandType, Predicate, Target, Value, fields, includes,
};

use super::access::{Access, Atomic, Load, Store};
use crate::operand::image_address::{Dim, ENTRIES, entry_width, first_entry, later_entry};
use crate::operand::register::{AddressReg, DATA, DataReg, only_if};
use crate::rules::access::{atomic_policy, atomic_return, known_hint};
use crate::rules::image::{address_size, components, data_width, keeps_result, modifiers};
use base::feature::*;
use base::operand::{B32, CachePolicy, DataType, Dwords, SReg, Void, choices, operand_type, takes};
use base::property::IMAGE;
use base::{Amdgpu, Format, reg};

/// The eight registers that describe an image.
type Descriptor = SReg<Dwords<8>, { takes::SGPR }>;

/// The result of a sample. No bit says `off`, so that decodes as the registers from `v0` on.
const SAMPLED: OperandType = operand_type(
    Dwords::<0>::DATA,
    DATA | takes::OFF,
    const { &choices(Dwords::<0>::DATA, DATA).push(Choice::absent().synonym()) }.as_slice(),
);

/// How an operation treats texels.
trait Texels: Copy + 'static {
    /// The sampler's descriptor, or [`Void`].
    type Sampler: DataType;

    /// Whether the data may have 16 bits.
    const D16: bool;
    /// Whether GFX12 gives it the layout of the sampling operations.
    const VSAMPLE: bool = !Self::Sampler::DATA.is_absent();
}

macro_rules! texels {
    ($($(#[$meta:meta])* $name:ident: $sampler:ty, d16 = $d16:literal $(, vsample = $vsample:literal)?;)*) => {$(
        $(#[$meta])*
        #[derive(Clone, Copy)]
        struct $name;

        impl Texels for $name {
            type Sampler = $sampler;
            const D16: bool = $d16;
            $(const VSAMPLE: bool = $vsample;)?
        }
    )*};
}

texels! {
    /// Converts them from or to the image's format.
    Converted: Void, d16 = true;
    /// Leaves them as they are.
    Raw: Void, d16 = false;
    /// Reads several samples of one.
    Samples: Void, d16 = true, vsample = true;
    /// Filters them.
    Filtered: Dwords<4>, d16 = true;
    /// Only works out which would be filtered.
    Selected: Dwords<4>, d16 = false;
}

/// An operation that has a result, but reads only descriptors.
#[derive(Clone, Copy)]
struct Query;

impl Access for Query {
    type Result = B32;
    type Data = Void;
    type Moved = B32;
    const FLAGS: Flags = Flags::NONE;
}

/// An access `A` whose address is a tuple, or a list that takes `WORDS` more words.
#[derive(Format, Clone, Copy)]
#[format(isa = Amdgpu, requires = IMAGE_INSTS, flags = A::FLAGS, properties(A::PROPERTIES, IMAGE), reads(reg::EXEC))]
#[format(syntax = "{vdata}, {vaddr}, {srsrc}{?, {ssamp}}{? dmask:{dmask}}{? dim:{dim}}{? {unorm}}{? {cache}}\
                   {? {r128}}{? {a16}}{? {tfe}}{? {lwe}}{? {da}}{? {d16}}")]
#[format(rules(components, keeps_result, modifiers, address_size, known_hint, atomic_policy, atomic_return))]
#[format(encoding(
    111100 cache[1] opcode[6:0] lwe tfe r128 da cache[0]=returns unorm dmask[3:0] 00000000;
    d16 00000 ssamp[6:2] srsrc[6:2] vdata[7:0] vaddr[7:0],
    when = !GFX9_UP & Self::TUPLE,
))]
#[format(encoding(
    111100 cache[1] opcode[6:0] lwe tfe a16 da cache[0]=returns unorm dmask[3:0] 00000000;
    d16 00000 ssamp[6:2] srsrc[6:2] vdata[7:0] vaddr[7:0],
    when = GFX9 & !GFX90A_INSTS & Self::TUPLE,
))]
#[format(encoding(
    111100 cache[1] opcode[6:0] lwe vdata[9] a16 da cache[0]=returns unorm dmask[3:0] cache[4] 0000000;
    d16 00000 ssamp[6:2] srsrc[6:2] vdata[7:0] vaddr[7:0],
    when = GFX90A_INSTS & Self::TUPLE,
))]
#[format(encoding(
    111100 cache[1] opcode[6:0] lwe tfe r128 0 cache[0]=returns unorm dmask[3:0] cache[2] 0 dim[2:0] 00 opcode[7];
    d16 a16 0000 ssamp[6:2] srsrc[6:2] vdata[7:0] vaddr[7:0],
    when = GFX10 & Self::TUPLE,
))]
#[format(encoding(
    111100 cache[1] opcode[6:0] lwe tfe r128 0 cache[0]=returns unorm dmask[3:0] cache[2] 0 dim[2:0] 01 opcode[7];
    d16 a16 0000 ssamp[6:2] srsrc[6:2] vdata[7:0] vaddr[7:0];
    vaddr4[7:0] vaddr3[7:0] vaddr2[7:0] vaddr1[7:0],
    when = GFX10 & Self::ONE_WORD,
))]
#[format(encoding(
    111100 cache[1] opcode[6:0] lwe tfe r128 0 cache[0]=returns unorm dmask[3:0] cache[2] 0 dim[2:0] 10 opcode[7];
    d16 a16 0000 ssamp[6:2] srsrc[6:2] vdata[7:0] vaddr[7:0];
    vaddr4[7:0] vaddr3[7:0] vaddr2[7:0] vaddr1[7:0];
    vaddr8[7:0] vaddr7[7:0] vaddr6[7:0] vaddr5[7:0],
    when = GFX10 & Self::TWO_WORDS,
))]
#[format(encoding(
    111100 cache[1] opcode[6:0] lwe tfe r128 0 cache[0]=returns unorm dmask[3:0] cache[2] 0 dim[2:0] 11 opcode[7];
    d16 a16 0000 ssamp[6:2] srsrc[6:2] vdata[7:0] vaddr[7:0];
    vaddr4[7:0] vaddr3[7:0] vaddr2[7:0] vaddr1[7:0];
    vaddr8[7:0] vaddr7[7:0] vaddr6[7:0] vaddr5[7:0];
    00000000 vaddr11[7:0] vaddr10[7:0] vaddr9[7:0],
    when = GFX10 & Self::THREE_WORDS,
))]
#[format(encoding(
    111100 opcode[7:0] d16 a16 r128 cache[0]=returns cache[2:1] dmask[3:0] unorm 00 dim[2:0] 0 0;
    0 ssamp[6:2] 000 lwe tfe srsrc[6:2] vdata[7:0] vaddr[7:0],
    when = GFX11 & Self::TUPLE,
))]
#[format(encoding(
    111100 opcode[7:0] d16 a16 r128 cache[0]=returns cache[2:1] dmask[3:0] unorm 00 dim[2:0] 0 1;
    0 ssamp[6:2] 000 lwe tfe srsrc[6:2] vdata[7:0] vaddr[7:0];
    vaddr4[7:0] vaddr3[7:0] vaddr2[7:0] vaddr1[7:0],
    when = GFX11 & Self::ONE_WORD,
))]
#[format(encoding(
    110100 dmask[3:0] opcode[7:0] 0000000 a16 d16 r128 0 dim[2:0];
    vaddr4[7:0] tfe cache[2:1] cache[0]=returns cache[4:3] srsrc[8:0] 0 vdata[7:0];
    vaddr3[7:0] vaddr2[7:0] vaddr1[7:0] vaddr[7:0],
    when = Self::VIMAGE & Self::ONE_WORD,
))]
#[format(encoding(
    111001 dmask[3:0] opcode[7:0] unorm 000000 a16 d16 r128 tfe dim[2:0];
    ssamp[8:0] cache[2:0] cache[4:3] srsrc[8:0] lwe vdata[7:0];
    vaddr3[7:0] vaddr2[7:0] vaddr1[7:0] vaddr[7:0],
    when = Self::VSAMPLE & Self::ONE_WORD,
))]
#[format(mir(
    vdata, vdata_in, vaddr, srsrc, ssamp, dmask, unorm, cache, r128, tfe, lwe, da, d16,
    suffix = "(_NORTN|)_V#_V#(_si|_vi|)", hook = widths_match_name, when = !GFX9_UP,
))]
#[format(mir(
    vdata, vdata_in, vaddr, srsrc, ssamp, dmask, unorm, cache, a16, tfe, lwe, da, d16,
    suffix = "(_NORTN|)_V#_V#(_vi|)", hook = widths_match_name, when = GFX9,
))]
#[format(mir(
    vdata, vdata_in, vaddr, srsrc, ssamp, dmask, unorm, cache, a16, lwe, da, d16,
    suffix = "(_NORTN|)_V#_V#_gfx90a", hook = widths_match_name, when = GFX90A_INSTS,
))]
#[format(mir(
    vdata, vdata_in, vaddr,
    optional(vaddr1, vaddr2, vaddr3, vaddr4, vaddr5, vaddr6, vaddr7, vaddr8, vaddr9, vaddr10, vaddr11),
    srsrc, ssamp, dmask, dim, unorm, cache, r128, a16, tfe, lwe, d16,
    suffix = Self::WITH_DIM, hook = widths_match_name, when = GFX10_UP & !Self::VIMAGE,
))]
#[format(mir(
    vdata, vdata_in, vaddr, optional(vaddr1, vaddr2, vaddr3, vaddr4), srsrc, dmask, dim, cache, r128, a16, tfe, d16,
    suffix = "(_NORTN|)_V#_V#_gfx12", hook = widths_match_name, when = Self::VIMAGE,
))]
#[format(mir(
    vaddr, optional(vaddr1, vaddr2, vaddr3, vaddr4, vaddr5, vaddr6, vaddr7, vaddr8, vaddr9, vaddr10, vaddr11),
    srsrc, ssamp, dmask, dim, unorm, cache, r128, a16, tfe, lwe, d16,
    suffix = "_nortn_V#(_nsa|)_gfx#", set(vdata = Value::ABSENT), when = GFX10_UP,
))]
struct ImageForm<A: Access, K: Texels, const WORDS: u8> {
    #[operand(def = A::WRITES, class = Self::DATA, width = data_width)]
    vdata: DataReg<A::Moved>,
    #[operand(class = first_entry(WORDS), width = Self::entry::<0>)]
    vaddr: AddressReg,
    #[operand(class = later_entry(1, WORDS), width = Self::entry::<1>, default, implied)]
    vaddr1: AddressReg,
    #[operand(class = later_entry(1, WORDS), width = Self::entry::<2>, default, implied)]
    vaddr2: AddressReg,
    #[operand(class = later_entry(1, WORDS), width = Self::entry::<3>, default, implied)]
    vaddr3: AddressReg,
    #[operand(class = later_entry(1, WORDS), width = Self::entry::<4>, default, implied, requires = !Self::VSAMPLE)]
    vaddr4: AddressReg,
    #[operand(class = later_entry(2, WORDS), width = Self::entry::<5>, default, implied)]
    vaddr5: AddressReg,
    #[operand(class = later_entry(2, WORDS), width = Self::entry::<6>, default, implied)]
    vaddr6: AddressReg,
    #[operand(class = later_entry(2, WORDS), width = Self::entry::<7>, default, implied)]
    vaddr7: AddressReg,
    #[operand(class = later_entry(2, WORDS), width = Self::entry::<8>, default, implied)]
    vaddr8: AddressReg,
    #[operand(class = later_entry(3, WORDS), width = Self::entry::<9>, default, implied)]
    vaddr9: AddressReg,
    #[operand(class = later_entry(3, WORDS), width = Self::entry::<10>, default, implied)]
    vaddr10: AddressReg,
    #[operand(class = later_entry(3, WORDS), width = Self::entry::<11>, default, implied)]
    vaddr11: AddressReg,
    srsrc: Descriptor,
    ssamp: SReg<K::Sampler, { takes::SGPR }>,
    #[operand(range = 0..=15, hex, default)]
    dmask: u8,
    #[operand(default)]
    dim: Dim,
    #[operand(default, requires = !Self::VIMAGE)]
    unorm: bool,
    cache: CachePolicy,
    #[operand(default, requires = MIMG_R128)]
    r128: bool,
    #[operand(default, requires = A16)]
    a16: bool,
    #[operand(default, requires = !GFX90A_INSTS)]
    tfe: bool,
    #[operand(default, requires = !Self::VIMAGE)]
    lwe: bool,
    #[operand(default, requires = !GFX10_UP)]
    da: bool,
    #[operand(default, requires = GFX8_UP & Predicate::constant(K::D16))]
    d16: bool,
    #[operand(class = A::RETURNS, implied)]
    returns: u8,
    #[operand(class = only_if(A::IS_FETCH, <DataReg>::TYPE), tied = vdata)]
    vdata_in: DataReg,
}

impl<A: Access, K: Texels, const WORDS: u8> ImageForm<A, K, WORDS> {
    const TUPLE: Predicate = Predicate::constant(WORDS == 0);
    const ONE_WORD: Predicate = Predicate::constant(WORDS == 1);
    const TWO_WORDS: Predicate = Predicate::constant(WORDS == 2);
    const THREE_WORDS: Predicate = Predicate::constant(WORDS == 3);
    const VIMAGE: Predicate = GFX12.predicate().and(Predicate::constant(!K::VSAMPLE));
    const VSAMPLE: Predicate = GFX12.predicate().and(Predicate::constant(K::VSAMPLE));
    const WITH_DIM: &str = match WORDS {
        0 => "(_NORTN|)_V#_V#_gfx(10|11)",
        _ => "(_NORTN|)_V#_V#_(nsa_gfx10|nsa_gfx11|gfx12)",
    };
    /// A sample may drop its result, and only fetch the texels.
    const DATA: OperandType = match K::D16 && !K::Sampler::DATA.is_absent() {
        true => SAMPLED,
        false => *<DataReg>::TYPE,
    };

    const fn entry<const AT: u8>(context: &Context<'_>) -> u8 {
        entry_width(context, AT, 1 + 4 * WORDS - Self::VSAMPLE.holds(context.target()) as u8)
    }
}

/// LLVM has an opcode for each width of the data and of the address: `IMAGE_LOAD_V4_V2`.
fn widths_match_name(inst: &mut Inst, name: &str, _: &[Value], target: &Target) -> Option<Finding> {
    let context = inst.context(target);
    let width = |name: &&str| context.get(name).reg().map_or(0, |reg| i64::from(reg.width()));
    let mut stated = name.split('_').filter_map(|word| word.strip_prefix('V')?.parse::<i64>().ok());
    let (data, address) = (stated.next()?, stated.next()?);
    let finding = Finding::new("this opcode has {} data registers and {} address registers").with(data).with(address);
    finding.when(width(&"vdata") != data || ENTRIES.iter().map(width).sum::<i64>() != address)
}

/// The first operands of each family.
#[fields]
struct Start {
    /// The data: a register for each component that `dmask` selects.
    pub vdata: DataReg,
    /// The whole address, or from GFX10 on the first entry of a list.
    pub vaddr: AddressReg,
    /// A later entry of the address.
    #[operand(default)]
    pub vaddr1: AddressReg,
    /// A later entry of the address.
    #[operand(default)]
    pub vaddr2: AddressReg,
}

/// The last ones.
#[fields]
struct Modifiers {
    /// A bit for each component that it moves.
    #[operand(default)]
    pub dmask: u8,
    /// The kind of image. From GFX10 on, where it is required.
    #[operand(default)]
    pub dim: Dim,
    /// Whether the coordinates count texels, and do not run from 0 to 1.
    #[operand(default)]
    pub unorm: bool,
    /// How it uses the caches.
    #[operand(default)]
    pub cache: CachePolicy,
    /// Whether only four registers of the descriptor are read. Not on GFX9.
    #[operand(default)]
    pub r128: bool,
    /// Whether the parts of the address have 16 bits. From GFX9 on.
    #[operand(default)]
    pub a16: bool,
    /// Whether one more register gets the status of the access.
    #[operand(default)]
    pub tfe: bool,
    /// Whether a clamped level of detail is reported.
    #[operand(default)]
    pub lwe: bool,
    /// Whether the image is an array. Before GFX10.
    #[operand(default)]
    pub da: bool,
}

/// The last ones where the components are converted.
#[fields]
struct Converting {
    /// Whether the components have 16 bits. From GFX8 on.
    #[operand(default)]
    pub d16: bool,
    #[operand(include)]
    modifiers: Modifiers,
}

/// The operands of an access without a sampler, up to its modifiers.
#[fields]
struct Texel {
    #[operand(include)]
    start: Start,
    /// A later entry of the address.
    #[operand(default)]
    pub vaddr3: AddressReg,
    /// The image's descriptor.
    pub srsrc: Descriptor,
}

/// The operands of a load through a sampler, up to the seventh entry of its address.
#[fields]
struct Sampled {
    #[operand(include)]
    start: Start,
    /// A later entry of the address.
    #[operand(default)]
    pub vaddr3: AddressReg,
    /// A later entry of the address.
    #[operand(default)]
    pub vaddr4: AddressReg,
    /// A later entry of the address.
    #[operand(default)]
    pub vaddr5: AddressReg,
    /// A later entry of the address.
    #[operand(default)]
    pub vaddr6: AddressReg,
}

/// What follows the address where there is a sampler.
#[fields]
struct Descriptors {
    /// The image's descriptor.
    pub srsrc: Descriptor,
    /// The sampler's descriptor.
    pub ssamp: SReg<Dwords<4>>,
}

/// A load that converts from the image's format.
#[includes]
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Amdgpu, into, forms(ImageForm<Load<B32>, Converted, 0>, ImageForm<Load<B32>, Converted, 1>))]
#[non_exhaustive]
pub struct MimgLoad {
    #[operand(include)]
    texel: Texel,
    #[operand(include)]
    modifiers: Converting,
}

/// A load of texels as they lie in memory.
#[includes]
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Amdgpu, into, forms(ImageForm<Load<B32>, Raw, 0>, ImageForm<Load<B32>, Raw, 1>))]
#[non_exhaustive]
pub struct MimgLoadRaw {
    #[operand(include)]
    texel: Texel,
    #[operand(include)]
    modifiers: Modifiers,
}

/// A load of one component from four samples of a texel.
#[includes]
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Amdgpu, into, forms(ImageForm<Load<B32>, Samples, 0>, ImageForm<Load<B32>, Samples, 1>))]
#[non_exhaustive]
pub struct MimgLoadSamples {
    #[operand(include)]
    texel: Texel,
    #[operand(include)]
    modifiers: Converting,
}

/// A store that converts to the image's format.
#[includes]
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Amdgpu, into, forms(ImageForm<Store<B32>, Converted, 0>, ImageForm<Store<B32>, Converted, 1>))]
#[non_exhaustive]
pub struct MimgStore {
    #[operand(include)]
    texel: Texel,
    #[operand(include)]
    modifiers: Converting,
}

/// A store of texels as they lie in memory.
#[includes]
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Amdgpu, into, forms(ImageForm<Store<B32>, Raw, 0>, ImageForm<Store<B32>, Raw, 1>))]
#[non_exhaustive]
pub struct MimgStoreRaw {
    #[operand(include)]
    texel: Texel,
    #[operand(include)]
    modifiers: Modifiers,
}

/// An atomic operation. The old value replaces the data if the cache policy has the return bit.
#[includes]
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Amdgpu, into)]
#[format(forms(
    ImageForm<Atomic<Void, B32>, Raw, 0>,
    ImageForm<Atomic<Void, B32>, Raw, 1>,
    ImageForm<Atomic<B32, B32>, Raw, 0>,
    ImageForm<Atomic<B32, B32>, Raw, 1>,
))]
#[non_exhaustive]
pub struct MimgAtomic {
    #[operand(include)]
    texel: Texel,
    #[operand(include)]
    modifiers: Modifiers,
}

/// A question about the image.
#[includes]
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Amdgpu, into, forms(ImageForm<Query, Raw, 0>, ImageForm<Query, Raw, 1>))]
#[non_exhaustive]
pub struct MimgQuery {
    #[operand(include)]
    texel: Texel,
    #[operand(include)]
    modifiers: Modifiers,
}

/// A question about what a sampler would read.
#[includes]
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Amdgpu, into, forms(ImageForm<Query, Selected, 0>, ImageForm<Query, Selected, 1>))]
#[non_exhaustive]
pub struct MimgQuerySampler {
    #[operand(include)]
    start: Start,
    #[operand(include)]
    descriptors: Descriptors,
    #[operand(include)]
    modifiers: Modifiers,
}

/// A load through a sampler.
#[includes]
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Amdgpu, into)]
#[format(forms(
    ImageForm<Load<B32>, Filtered, 0>,
    ImageForm<Load<B32>, Filtered, 1>,
    ImageForm<Load<B32>, Filtered, 2>,
))]
#[non_exhaustive]
pub struct MimgSample {
    #[operand(include)]
    start: Sampled,
    #[operand(include)]
    descriptors: Descriptors,
    #[operand(include)]
    modifiers: Converting,
}

/// A load through a sampler, with gradients in its address.
#[includes]
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Amdgpu, into)]
#[format(forms(
    ImageForm<Load<B32>, Filtered, 0>,
    ImageForm<Load<B32>, Filtered, 1>,
    ImageForm<Load<B32>, Filtered, 2>,
    ImageForm<Load<B32>, Filtered, 3>,
))]
#[non_exhaustive]
pub struct MimgSampleGradients {
    #[operand(include)]
    start: Sampled,
    /// A later entry of the address.
    #[operand(default)]
    pub vaddr7: AddressReg,
    /// A later entry of the address.
    #[operand(default)]
    pub vaddr8: AddressReg,
    /// A later entry of the address.
    #[operand(default)]
    pub vaddr9: AddressReg,
    /// A later entry of the address.
    #[operand(default)]
    pub vaddr10: AddressReg,
    /// A later entry of the address.
    #[operand(default)]
    pub vaddr11: AddressReg,
    #[operand(include)]
    descriptors: Descriptors,
    #[operand(include)]
    modifiers: Converting,
}
