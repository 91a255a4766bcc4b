//! Reading subtargets.
//!
//! A [`Subtarget`](crate::Subtarget) parses from any of these, in either case:
//!
//! | Text | Example |
//! |---|---|
//! | an ISA string | `rv64gc_zba_zbb` |
//! | the same with versions, as in ELF and `.attribute arch` | `rv32i2p1_m2p0_zicsr2p0` |
//! | a profile, perhaps with more extensions | `rva23u64`, `rva22u64_v` |
//! | one of LLVM's processors | `generic-rv64`, `sifive-u74` |
//!
//! ```
//! use isa_riscv::{Subtarget, feature};
//!
//! assert!("rva23u64".parse::<Subtarget>()?.has(feature::ZVE32X));
//! let error = "rv64gc_zcmp".parse::<Subtarget>().unwrap_err();
//! assert!(error.to_string().contains("same encodings"));
//! # Ok::<(), isa_core::SubtargetError>(())
//! ```

mod isa_string;
mod names;

use isa_core::{Architecture, Feature, SubtargetError, Target};

use crate::Riscv;
use crate::feature::{C, D, E, F, RV32, RV64, ZCD, ZCE, ZCF, ZCLSD, ZCMP, ZCMT, ZFINX, ZILSD};

/// Features that cannot go together, and why.
const CONFLICTS: [(Feature, Feature, &str); 7] = [
    (RV32, RV64, "a subtarget has one register width"),
    (F, ZFINX, "the first keeps floats in the f registers, and the second in the x registers"),
    (ZCD, ZCMP, "they use the same encodings, and `c` with `d` implies `zcd`; write `zca` in place of `c`"),
    (ZCD, ZCMT, "they use the same encodings, and `c` with `d` implies `zcd`; write `zca` in place of `c`"),
    (ZCF, ZCLSD, "they use the same encodings, and `c` with `f` implies `zcf`; write `zca` in place of `c`"),
    (ZCF, RV64, "RV64 uses those encodings for `c.ld` and `c.sd`"),
    (ZILSD, RV64, "RV64 uses those encodings for its own `ld` and `sd`"),
];

pub(crate) fn parse(text: &str) -> Result<Target, SubtargetError> {
    let mut unknown = None;
    let target = with_isa(Target::new(Riscv::ARCH), text, |name| unknown = unknown.or(Some(name)))?;
    match unknown {
        Some(name) => Err(SubtargetError::new(format_args!("`{name}` is no ratified RISC-V extension"))),
        None => Ok(target),
    }
}

/// Adds to `target` what an ISA string, profile or processor has, and hands each extension that is not in its feature
/// table to `unknown`.
///
/// Parsing a [`Subtarget`](crate::Subtarget) does this to one without features, and refuses what is unknown. Call it
/// yourself to get past a vendor's extensions, or to read your own after [`Target::extended`].
///
/// # Errors
/// Says what is malformed or contradictory.
pub fn with_isa<'a>(target: Target, text: &'a str, mut unknown: impl FnMut(&'a str)) -> Result<Target, SubtargetError> {
    let text = names::processor(text).unwrap_or(text);
    isa_string::check_vector_length(settle(isa_string::read(target, text, &mut unknown)?)?)
}

/// Applies a list of LLVM's features such as `+zba,-c`, left to right, and hands each unknown name to `unknown`.
///
/// Profiles and LLVM's tuning features are known. So are ratified extensions that LLVM still calls `experimental-`.
///
/// # Errors
/// Names two features that cannot go together, and says why.
pub fn with_features<'a>(
    mut target: Target,
    list: &'a str,
    mut unknown: impl FnMut(&'a str),
) -> Result<Target, SubtargetError> {
    for word in list.split(',').map(str::trim).filter(|word| !word.is_empty()) {
        let (adds, name) = (!word.starts_with('-'), word.strip_prefix(['+', '-']).unwrap_or(word));
        let feature = target.feature_table().find(name.strip_prefix("experimental-").unwrap_or(name));
        target = match (feature, names::profile(name)) {
            (Some(feature), _) if adds => target.with(feature),
            (Some(feature), _) => target.without(feature),
            (None, Some(_)) if adds => isa_string::read(target, name, &mut unknown)?,
            // LLVM lists what a subtarget lacks too, and lacking what we do not know changes nothing.
            _ if !adds && names::is_unmodelled(name) => target,
            _ if name == "i" && adds && !list.split(',').any(|word| word.trim() == "+e") => target.without(E),
            (None, profile) => {
                if name != "i" && profile.is_none() && !names::is_tuning(name) {
                    unknown(name);
                }
                target
            }
        };
    }
    settle(target)
}

/// Adds what only a combination of features implies, and refuses contradictions.
fn settle(mut target: Target) -> Result<Target, SubtargetError> {
    if target.has(C) && target.has(D) {
        target = target.with(ZCD);
    }
    if (target.has(C) || target.has(ZCE)) && target.has(F) && target.has(RV32) {
        target = target.with(ZCF);
    }
    if let Some((first, second, why)) = CONFLICTS.iter().find(|(a, b, _)| target.has(*a) && target.has(*b)) {
        let [first, second] = [first, second].map(|feature| target.feature_table().name(*feature));
        return Err(SubtargetError::new(format_args!("`{first}` and `{second}` exclude each other: {why}")));
    }
    if !target.has(RV32) && !target.has(RV64) {
        return Err(SubtargetError::new(format_args!("a RISC-V subtarget needs `32bit` or `64bit`")));
    }
    target.consistent()
}
