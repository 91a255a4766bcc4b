//! The formats of ray tracing.

use isa_core::{Context, Finding, Inst, Predicate, Target, Value};

use crate::operand::image_address::{first_entry, later_entry};
use crate::operand::register::AddressReg;
use base::feature::*;
use base::operand::{B64, DataType, Dwords, SReg, VReg, takes};
use base::property::{IMAGE, TRACES_RAYS};
use base::{Amdgpu, Format, reg};

/// The four registers that describe a tree.
type Descriptor = SReg<Dwords<4>, { takes::SGPR }>;

/// A test of a node whose pointer has `POINTER` registers, with an address that is a tuple, or a list that takes
/// `WORDS` more words.
#[derive(Format, Clone, Copy)]
#[format(isa = Amdgpu, syntax = "{vdata}, {vaddr}, {srsrc}{? {a16}}", flags(load), properties(IMAGE, TRACES_RAYS), reads(reg::EXEC))]
#[format(encoding(
    111100 0 opcode[6:0] 0 0 1 0 0 1 1111 0 0 000 00 opcode[7];
    0 a16 0000 00000 srsrc[6:2] vdata[7:0] vaddr[7:0],
    when = GFX10 & Predicate::constant(WORDS == 0),
))]
#[format(encoding(
    111100 0 opcode[6:0] 0 0 1 0 0 1 1111 0 0 000 10 opcode[7];
    0 a16 0000 00000 srsrc[6:2] vdata[7:0] vaddr[7:0];
    vaddr4[7:0] vaddr3[7:0] vaddr2[7:0] vaddr1[7:0];
    vaddr8[7:0] vaddr7[7:0] vaddr6[7:0] vaddr5[7:0],
    when = GFX10 & Predicate::constant(WORDS == 2),
))]
#[format(encoding(
    111100 0 opcode[6:0] 0 0 1 0 0 1 1111 0 0 000 11 opcode[7];
    0 a16 0000 00000 srsrc[6:2] vdata[7:0] vaddr[7:0];
    vaddr4[7:0] vaddr3[7:0] vaddr2[7:0] vaddr1[7:0];
    vaddr8[7:0] vaddr7[7:0] vaddr6[7:0] vaddr5[7:0];
    00000000 vaddr11[7:0] vaddr10[7:0] vaddr9[7:0],
    when = GFX10 & Predicate::constant(WORDS == 3),
))]
#[format(encoding(
    111100 opcode[7:0] 0 a16 1 000 1111 1 00 000 0 0;
    00000000000 srsrc[6:2] vdata[7:0] vaddr[7:0],
    when = GFX11 & Predicate::constant(WORDS == 0),
))]
#[format(encoding(
    111100 opcode[7:0] 0 a16 1 000 1111 1 00 000 0 1;
    00000000000 srsrc[6:2] vdata[7:0] vaddr[7:0];
    vaddr4[7:0] vaddr3[7:0] vaddr2[7:0] vaddr1[7:0],
    when = GFX11 & Predicate::constant(WORDS == 1),
))]
#[format(encoding(
    110100 1111 opcode[7:0] 0000000 a16 0 1 0 000;
    vaddr4[7:0] 000000 srsrc[8:0] 0 vdata[7:0];
    vaddr3[7:0] vaddr2[7:0] vaddr1[7:0] vaddr[7:0],
    when = GFX12 & Predicate::constant(WORDS == 1),
))]
#[format(mir(
    vdata, vaddr,
    optional(vaddr1, vaddr2, vaddr3, vaddr4, vaddr5, vaddr6, vaddr7, vaddr8, vaddr9, vaddr10, vaddr11),
    srsrc, a16, suffix = Self::SUFFIX, hook = a16_matches_name,
))]
struct RayForm<const POINTER: u8, const WORDS: u8> {
    #[operand(def)]
    vdata: VReg<Dwords<4>>,
    #[operand(class = first_entry(WORDS), width = Self::entry::<0>)]
    vaddr: AddressReg,
    #[operand(class = later_entry(1, WORDS), width = Self::entry::<1>, default, implied)]
    vaddr1: AddressReg,
    #[operand(class = later_entry(1, WORDS), width = Self::entry::<2>, default, implied)]
    vaddr2: AddressReg,
    #[operand(class = later_entry(1, WORDS), width = Self::entry::<3>, default, implied)]
    vaddr3: AddressReg,
    #[operand(class = later_entry(1, WORDS), width = Self::entry::<4>, default, implied)]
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
    #[operand(default)]
    a16: bool,
}

impl<const POINTER: u8, const WORDS: u8> RayForm<POINTER, WORDS> {
    const SUFFIX: &str = if WORDS == 0 { "(_a16|)_sa_gfx#" } else { "(_a16|)_(nsa_gfx10|nsa_gfx11|gfx12)" };

    /// The address is the pointer, the ray's length, its origin, its direction and the inverse of that. With `a16`
    /// the last two share three registers. GFX10 lists single registers, and later generations these parts.
    const fn entry<const AT: u8>(context: &Context<'_>) -> u8 {
        let inverse = if context.get("a16").is_set() { 0 } else { 3 };
        let total = POINTER + 7 + inverse;
        match AT {
            0 if WORDS == 0 => total,
            _ if WORDS == 0 => 0,
            _ if context.has(GFX10) => (AT < total) as u8,
            0..5 => [POINTER, 1, 3, 3, inverse][AT as usize],
            _ => 0,
        }
    }
}

fn a16_matches_name(inst: &mut Inst, name: &str, _: &[Value], target: &Target) -> Option<Finding> {
    let differs = inst.context(target).get("a16").is_set() != name.contains("_a16");
    Finding::new("the opcode and its operand disagree about `a16`").on("a16").when(differs)
}

/// A test of a ray against one node, whose pointer has `POINTER` registers.
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Amdgpu, into, forms(RayForm<POINTER, 0>, RayForm<POINTER, 1>, RayForm<POINTER, 2>, RayForm<POINTER, 3>))]
#[non_exhaustive]
pub struct RayTest<const POINTER: u8> {
    /// The children that are hit, or where a triangle is.
    pub vdata: VReg<Dwords<4>>,
    /// The node and the ray, or the first entry of a list of them.
    pub vaddr: AddressReg,
    /// A later entry of the list.
    #[operand(default)]
    pub vaddr1: AddressReg,
    /// A later entry of the list.
    #[operand(default)]
    pub vaddr2: AddressReg,
    /// A later entry of the list.
    #[operand(default)]
    pub vaddr3: AddressReg,
    /// A later entry of the list.
    #[operand(default)]
    pub vaddr4: AddressReg,
    /// A later entry of the list.
    #[operand(default)]
    pub vaddr5: AddressReg,
    /// A later entry of the list.
    #[operand(default)]
    pub vaddr6: AddressReg,
    /// A later entry of the list.
    #[operand(default)]
    pub vaddr7: AddressReg,
    /// A later entry of the list.
    #[operand(default)]
    pub vaddr8: AddressReg,
    /// A later entry of the list.
    #[operand(default)]
    pub vaddr9: AddressReg,
    /// A later entry of the list.
    #[operand(default)]
    pub vaddr10: AddressReg,
    /// A later entry of the list.
    #[operand(default)]
    pub vaddr11: AddressReg,
    /// The tree's descriptor.
    pub srsrc: Descriptor,
    /// Whether the ray's direction and its inverse have 16-bit components.
    #[operand(default)]
    pub a16: bool,
}

/// A test of a ray against eight children, in the nodes that an `N` points at.
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Amdgpu, into, syntax = "{vdata}, [{base}, {extent}, {origin}, {direction}, {nodes}], {srsrc}")]
#[format(requires = BVH_DUAL_BVH_8_INSTS, flags(load), properties(IMAGE, TRACES_RAYS), reads(reg::EXEC))]
#[format(encoding(
    110100 1111 opcode[7:0] 0000000 0 0 1 0 000;
    nodes[7:0] 000000 srsrc[8:0] 0 vdata[7:0];
    direction[7:0] origin[7:0] extent[7:0] base[7:0],
    when = GFX12,
))]
#[format(mir(vdata, origin, direction, base, extent, origin_in, direction_in, nodes, srsrc, suffix = "_gfx12"))]
#[non_exhaustive]
pub struct WideRayTest<N: DataType> {
    /// The children that are hit, or where the triangles are.
    #[operand(def)]
    pub vdata: VReg<Dwords<10>>,
    /// The address of the tree.
    pub base: VReg<B64>,
    /// The ray's length, and the mask of instances that it sees.
    pub extent: VReg<B64>,
    /// The ray's origin, which an instance node transforms.
    #[operand(def)]
    pub origin: VReg<Dwords<3>>,
    /// The ray's direction, which an instance node transforms.
    #[operand(def)]
    pub direction: VReg<Dwords<3>>,
    /// The same registers as `origin`, as they are read.
    #[operand(tied = origin)]
    pub origin_in: VReg<Dwords<3>>,
    /// The same registers as `direction`, as they are read.
    #[operand(tied = direction)]
    pub direction_in: VReg<Dwords<3>>,
    /// Where the nodes are in the tree.
    pub nodes: VReg<N>,
    /// The tree's descriptor.
    pub srsrc: Descriptor,
}
