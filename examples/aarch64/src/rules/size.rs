//! The sizes of registers, and of the numbers that count their bits.

use isa_core::{Context, Finding, Value, rule};

use super::{bits, general, unless};

/// The registers of an operation have one size.
#[rule(name = "a64-same-size")]
pub const fn same_size(context: &Context<'_>) -> Option<Finding> {
    let (mut names, mut due): (&[&str], _) = (&["rd", "rn", "rm", "ra", "rs", "rt", "rt2"], 0);
    while let [name, rest @ ..] = names {
        match bits(context.get(name)) {
            0 => {}
            size if due == 0 || size == due => due = size,
            _ => return Some(Finding::new("the registers must be of one size").on(name)),
        }
        names = rest;
    }
    None
}

/// A shift, or the number of a bit, is less than the size of the register.
#[rule(name = "a64-within-register")]
pub const fn within_register(context: &Context<'_>) -> Option<Finding> {
    let (mut names, size): (&[&str], _) = (&["amount", "immr", "imms", "lsb", "bit"], bits(context.values()[0]));
    while let [name, rest @ ..] = names {
        if size == 32 && context.get(name).int_or(0) >= 32 {
            return Some(Finding::new("with a `w` register, this must be less than 32").on(name));
        }
        names = rest;
    }
    None
}

/// The register that `tbz` tests, by the shortest name that has the bit.
pub const fn tested(context: &Context<'_>) -> Value {
    general(context.get("rt"), context.get("bit").int_or(0) >= 32)
}

/// The register that is extended.
pub const fn extended(context: &Context<'_>) -> Value {
    general(context.get("source"), bits(context.get("rd")) == 64 && context.get("extend").int_or(0) & 3 == 3)
}

/// Only `uxtx` and `sxtx` extend an `x` register, and only into another.
#[rule(name = "a64-extended-register")]
pub const fn source_suits_extension(context: &Context<'_>) -> Option<Finding> {
    unless(
        context,
        "source",
        extended(context),
        "this is an `x` register just where `uxtx` or `sxtx` extends it to one",
    )
}

/// A fixed-point number has no more bits of fraction than its register has bits.
#[rule(name = "a64-fraction")]
pub const fn fraction_fits(integer: Value, fbits: Value) -> Option<Finding> {
    Finding::new("with a `w` register, this must be at most 32")
        .on("fbits")
        .when(bits(integer) == 32 && fbits.int_or(0) > 32)
}

/// `fmov` converts nothing, so its registers have one size, unless one is a half.
#[rule(name = "a64-move-size")]
pub const fn moves_whole(integer: Value, float: Value) -> Option<Finding> {
    Finding::new("the registers must be of one size")
        .on("float")
        .when(bits(float) != 16 && bits(float) != bits(integer))
}

/// `fcvt` goes from one precision to another.
#[rule(name = "a64-other-precision")]
pub const fn changes_precision(rd: Value, rn: Value) -> Option<Finding> {
    Finding::new("the precisions must differ").on("rn").when(bits(rd) == bits(rn))
}
