//! Register classes, for virtual registers.
//!
//! The named registers that only a trap handler or the hardware uses are in no class here, as nothing is allocated to
//! them.

use isa_core::function::Class;
use isa_core::{Choice, Half, Target};

use super::names::{is_tuple_width, number};
use crate::feature::{VGPR_ALIGN2, WAVE32};
use crate::reg::{EXEC, EXEC_LO, M0, Scalar, VCC};
use crate::{AGPRS, SGPRS, SPECIAL, TTMPS, VGPRS};

/// `width` vector registers, aligned as `target` demands.
pub const fn vector(width: u8, target: &Target) -> Class {
    tuples("vreg", const { &[V] }, width, vector_alignment(width, target))
}

/// `width` accumulator registers, aligned as `target` demands.
pub const fn accumulator(width: u8, target: &Target) -> Class {
    tuples("areg", const { &[A] }, width, vector_alignment(width, target))
}

/// `width` general scalar registers.
pub const fn scalar(width: u8) -> Class {
    tuples("sgpr", const { &[S] }, width, scalar_alignment(width))
}

/// A bit for each lane, in general scalar registers or `vcc`.
pub const fn lane_mask(target: &Target) -> Class {
    let width = if target.has(WAVE32) { 1 } else { 2 };
    tuples("sreg", PLAIN, width, width)
}

const fn vector_alignment(width: u8, target: &Target) -> u8 {
    if width > 1 && target.has(VGPR_ALIGN2) { 2 } else { 1 }
}

pub(super) const fn scalar_alignment(width: u8) -> u8 {
    match width {
        0 | 1 => 1,
        2 => 2,
        _ => 4,
    }
}

const fn tuples(name: &'static str, members: &'static [Choice], width: u8, align: u8) -> Class {
    Class::new(name, members).tuples(width, align).bits(32 * width as u16)
}

const fn only(named: Scalar) -> Choice {
    SPECIAL.range(named.reg().index(), named.reg().index() + named.reg().width() as u32 - 1)
}

const V: Choice = VGPRS.all();
const A: Choice = AGPRS.all();
const S: Choice = SGPRS.all();
const V128: Choice = VGPRS.range(0, 127);
const PLAIN: &[Choice] = &[S, only(VCC)];
const WITH_EXEC: &[Choice] = &[S, only(VCC), only(EXEC)];

/// The classes whose names do not follow a pattern.
static IRREGULAR: &[Class] = &[
    tuples("sreg_32", &[S, only(VCC), only(EXEC), only(M0)], 1, 1),
    tuples("sregorlds_32", &[S, only(VCC), only(EXEC), only(M0)], 1, 1),
    tuples("sreg_32_xm0", WITH_EXEC, 1, 1),
    tuples("sreg_32_xexec", &[S, only(VCC), only(M0)], 1, 1),
    tuples("sreg_32_xexec_hi", &[S, only(VCC), only(EXEC_LO), only(M0)], 1, 1),
    tuples("sreg_32_xexec_hi_and_sreg_32_xm0", &[S, only(VCC), only(EXEC_LO)], 1, 1),
    tuples("sreg_32_xm0_xexec", PLAIN, 1, 1),
    tuples("sreg_64", WITH_EXEC, 2, 2),
    tuples("sreg_64_encodable", WITH_EXEC, 2, 2),
    tuples("sreg_64_xexec", PLAIN, 2, 2),
    tuples("sreg_64_xexec_xnull", PLAIN, 2, 2),
    tuples("ccr_sgpr_64", &[SGPRS.range(0, 29)], 2, 2),
    tuples("gfx_ccr_sgpr_64", &[SGPRS.range(36, 63)], 2, 2),
    tuples("vgpr_32_lo128", &[V128], 1, 1),
    tuples("vregorlds_32", &[V], 1, 1),
    Class::new("vgpr_16", &[V.half(Half::Low), V.half(Half::High)]).bits(16),
    Class::new("vgpr_16_lo128", &[V128.half(Half::Low), V128.half(Half::High)]).bits(16),
    Class::new("agpr_lo16", &[A.half(Half::Low)]).bits(16),
    Class::new("sgpr_lo16", &[S.half(Half::Low)]).bits(16),
    Class::new("sreg_lo16", &[S.half(Half::Low)]).bits(16),
];

/// The class that LLVM calls `name`.
pub(super) fn named(name: &str, target: &Target) -> Option<Class> {
    let exact = |name: &str| IRREGULAR.iter().find(|class| class.name == name).copied().or_else(|| regular(name));
    match name {
        "sgpr" | "vgpr" | "agpr" | "vcc" => Some(Class::NONE),
        // A condition for each lane, until a pass gives it a class of the wave's size.
        "vreg_1" | "sreg_1" | "sreg_1_xexec" => Some(lane_mask(target).bits(1)),
        // TableGen names the subclasses that it infers after the class that they come from.
        _ => exact(name).or_else(|| {
            ["_with_", "_and_"].into_iter().find_map(|word| exact(name.split_once(word)?.0)).map(Class::approximate)
        }),
    }
}

/// `vreg_96_align2`, `sgpr_256`, `av_32` and the like.
fn regular(name: &str) -> Option<Class> {
    let (name, aligned) = name.strip_suffix("_align2").map_or((name, false), |name| (name, true));
    let (kind, bits) = name.strip_suffix("_lo256").or(name.strip_suffix("_xnull")).unwrap_or(name).split_once('_')?;
    let width = number(bits).filter(|bits| bits % 32 == 0).and_then(|bits| u8::try_from(bits / 32).ok())?;
    let (vector, scalar) = (if aligned { 2 } else { 1 }, scalar_alignment(width));
    Some(match (kind, width) {
        _ if !is_tuple_width(width) || aligned && width == 1 => return None,
        ("vgpr", 1) | ("vreg", 2..) => tuples("vreg", const { &[V] }, width, vector),
        ("agpr", 1) | ("areg", 2..) => tuples("areg", const { &[A] }, width, vector),
        ("av", _) => tuples("av", const { &[V, A] }, width, vector),
        ("vs", 1 | 2) => tuples("vs", const { &[V, S] }, width, vector),
        ("sgpr" | "sreg", _) if !aligned => tuples("sgpr", const { &[S] }, width, scalar),
        ("ttmp", _) if !aligned => tuples("ttmp", const { &[TTMPS.all()] }, width, scalar),
        _ => return None,
    })
}
