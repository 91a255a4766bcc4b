//! Which values of `vtype` a subtarget has.

use isa_core::{Context, Feature, Finding, Value, rule};

use base::feature::{ZVE64X, ZVL64B, ZVL128B, ZVL256B, ZVL512B, ZVL1024B, ZVL2048B};
use base::operand::Vtype;

/// The base-two logarithm of ELEN.
pub(super) const fn widest(context: &Context<'_>) -> i8 {
    if context.has(ZVE64X) { 6 } else { 5 }
}

/// How many elements a group holds on every core of the subtarget, from the base-two logarithms of SEW and LMUL. Bits
/// beyond 2048 in a register are not counted, since no rule needs them.
pub fn least_length(context: &Context<'_>, sew: i8, lmul: i8) -> u32 {
    const DOUBLINGS: [Feature; 6] = [ZVL64B, ZVL128B, ZVL256B, ZVL512B, ZVL1024B, ZVL2048B];
    let vlen = 5 + DOUBLINGS.iter().filter(|feature| context.has(**feature)).count() as i32;
    1_u32.unbounded_shl((vlen + i32::from(lmul) - i32::from(sew)) as u32)
}

/// The base-two logarithms of SEW and LMUL, unless the type sets `vill`.
pub(super) const fn supported(context: &Context<'_>, vtype: Vtype) -> Option<(i8, i8)> {
    match vtype.shape() {
        Some((sew, lmul)) if sew.log2() <= widest(context) && lmul.log2() >= 3 - widest(context) => {
            Some((sew.log2(), lmul.log2()))
        }
        _ => None,
    }
}

/// What is wrong with a type that cores may or may not have.
pub(super) const fn unportable(context: &Context<'_>, vtype: Vtype) -> Option<Finding> {
    let Some((sew, lmul)) = supported(context, vtype) else { return None };
    let most = widest(context) + lmul;
    Finding::new("with this LMUL a core need only have elements of up to {} bits").with(1 << most).when(sew > most)
}

/// A constant `vtype` has no reserved bit or code, no elements wider than ELEN, and no LMUL below 8/ELEN. Any other
/// sets `vill`, and the next vector instruction traps.
#[rule(
    name = "vector-type-reserved",
    warning,
    example("rv32i_zve32x", "vsetvli a0, a1, e64, m1, ta, ma", "vsetvli a0, a1, e32, m1, ta, ma")
)]
pub const fn supported_type(context: &Context<'_>, vtype: Value) -> Option<Finding> {
    let Some(bits @ 0..2048) = vtype.int() else { return None };
    let finding = match Vtype(bits as u16).shape() {
        Some((sew, _)) if sew.log2() > widest(context) => Finding::new("elements of 64 bits need zve64x"),
        Some(_) => Finding::new("an LMUL of 1/8 is reserved without zve64x"),
        None => Finding::new("this vtype is reserved"),
    };
    finding.on("vtype").when(supported(context, Vtype(bits as u16)).is_none())
}

/// SEW is at most LMUL times ELEN. A core need not have wider elements in a fraction of a register, and may set `vill`.
#[rule(
    name = "vector-type-portable",
    warning,
    example("rv64gcv", "vsetvli a0, a1, e32, mf4, ta, ma", "vsetvli a0, a1, e32, mf2, ta, ma")
)]
pub const fn portable_type(context: &Context<'_>, vtype: Value) -> Option<Finding> {
    let Some(bits @ 0..2048) = vtype.int() else { return None };
    let Some(finding) = unportable(context, Vtype(bits as u16)) else { return None };
    Some(finding.on("vtype"))
}
