//! How an image's modifiers decide its data, and which of them go together.

use isa_core::{Context, Finding, Value, rule};

use crate::operand::image_address::{Dim, has_tuple, register_limits, registers_due};
use base::feature::*;
use base::operand::ATOMIC;
use base::property::{COMPARE_AND_SWAP, GATHER, MULTISAMPLE};

/// The registers of the data: one for each component, or each two 16-bit ones, and one more for `tfe`.
pub(crate) const fn data_width(context: &Context<'_>) -> u8 {
    if context.get("vdata").is_absent() {
        return 0;
    }
    let selected = (context.get("dmask").int_or(0) & 15).count_ones() as u8;
    let components = if context.is(GATHER) { 4 } else { selected + (selected == 0) as u8 };
    let is_packed = context.get("d16").is_set() && !context.has(UNPACKED_D16_VMEM);
    (if is_packed { components.div_ceil(2) } else { components }) + context.get("tfe").is_set() as u8
}

/// A gather selects exactly one component. An atomic selects its 32-bit words from the first: 0x1 or 0x3, or for a
/// compare-and-swap 0x3 or 0xf.
#[rule(
    name = "amd-image-dmask",
    example(
        "gfx900",
        "image_gather4 v[0:3], v[4:5], s[8:15], s[16:19] dmask:0x3",
        "image_gather4 v[0:3], v[4:5], s[8:15], s[16:19] dmask:0x2"
    )
)]
pub(crate) const fn components(context: &Context<'_>, dmask: Value, tfe: Value) -> Option<Finding> {
    let (dmask, compares) = (dmask.int_or(0), context.is(COMPARE_AND_SWAP));
    let finding = match dmask {
        _ if context.is(GATHER) && dmask.count_ones() != 1 => Finding::new("a gather selects exactly one component"),
        _ if !context.is(ATOMIC) => return None,
        0x3 => return None,
        0x1 if !compares => return None,
        0xf if compares => return None,
        // LLVM counts the status register as the value to compare with.
        0x1 if tfe.is_set() => Finding::new("a compare-and-swap needs two words of data").warning(),
        _ if compares => Finding::new("a compare-and-swap selects 0x3 or 0xf"),
        _ => Finding::new("this atomic selects 0x1 or 0x3"),
    };
    Some(finding.on("dmask"))
}

/// A multisample load needs a multisample kind of image, and a gather of packed 16-bit data cannot have `tfe`.
#[rule(
    name = "amd-image-modifiers",
    example(
        "gfx1100",
        "image_msaa_load v[0:3], v[4:6], s[8:15] dmask:0x1 dim:SQ_RSRC_IMG_3D",
        "image_msaa_load v[0:3], v[4:6], s[8:15] dmask:0x1 dim:SQ_RSRC_IMG_2D_MSAA"
    )
)]
pub(crate) const fn modifiers(context: &Context<'_>, dim: Value) -> Option<Finding> {
    if context.is(MULTISAMPLE) {
        let finding = Finding::new("needs `SQ_RSRC_IMG_2D_MSAA` or `SQ_RSRC_IMG_2D_MSAA_ARRAY`").on("dim");
        return finding.when(dim.int_or(0) < Dim::D2Msaa as i64);
    }
    Finding::new("a gather cannot have both `d16` and `tfe`")
        .on("tfe")
        .when(context.is(GATHER) && data_width(context) == 3)
}

/// From GFX10 on, the operation, `dim` and `a16` give the number of address registers. It must be one that the
/// operation has.
#[rule(
    name = "amd-image-address-size",
    example(
        "gfx1030",
        "image_load_mip v0, v[4:8], s[8:15] dmask:0x1 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY",
        "image_load_mip v0, v[4:7], s[8:15] dmask:0x1 dim:SQ_RSRC_IMG_2D_ARRAY"
    )
)]
pub(crate) const fn address_size(context: &Context<'_>, vaddr: Value, vaddr1: Value) -> Option<Finding> {
    let Some(due) = registers_due(context) else { return None };
    let most = register_limits(context).1;
    let exists = match vaddr.reg() {
        Some(tuple) if vaddr1.is_absent() => has_tuple(context, tuple.width()),
        _ => due <= most,
    };
    let finding = Finding::new("this kind of image needs {} address registers, but the operation takes at most {}");
    finding.with(due as i64).with(most as i64).on("dim").when(!exists)
}

/// Only a sample may drop its result, and only from GFX10 on. A gather never may.
#[rule(
    name = "amd-image-data-size",
    example(
        "gfx900",
        "image_sample off, v[4:5], s[8:15], s[16:19] dmask:0x1",
        "image_sample v0, v[4:5], s[8:15], s[16:19] dmask:0x1"
    )
)]
pub(crate) const fn keeps_result(context: &Context<'_>, vdata: Value) -> Option<Finding> {
    let may_drop = GFX10_UP.holds(context.target()) && !context.is(GATHER);
    Finding::new("needs a result here").on("vdata").when(vdata.is_absent() && !may_drop)
}
