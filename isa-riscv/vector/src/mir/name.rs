//! How LLVM spells a vector pseudo-instruction, and its choices that the real instruction does not imply.
//!
//! After `Pseudo` comes the mnemonic, then `_M2` or `_B8`, `_E32`, a second group size, `_MASK` and `_TIED`.

use isa_core::{Descriptor, InstructionSet};

/// The base-two logarithms of LMUL, from -3.
const GROUPS: [&str; 7] = ["_MF8", "_MF4", "_MF2", "_M1", "_M2", "_M4", "_M8"];
/// An operation on masks names SEW over LMUL. It runs with 8-bit elements, so these are the same sizes.
const RATIOS: [&str; 7] = ["_B64", "_B32", "_B16", "_B8", "_B4", "_B2", "_B1"];
/// The base-two logarithms of SEW, from 3.
const WIDTHS: [&str; 4] = ["_E8", "_E16", "_E32", "_E64"];
/// What stands for the `f` of a mnemonic: the base-two logarithms of the scalar's size, from 4.
const FLOATS: [&str; 3] = ["FPR16", "FPR32", "FPR64"];

/// Those that fill a mask with a constant, and the operations on any register with itself that do so.
const CONSTANTS: [(&str, &str); 2] = [("VMSET_M", "vmxnor.mm"), ("VMCLR_M", "vmxor.mm")];
/// It becomes a conversion to integers and one back, and has the operands of this one.
const ROUND: (&str, &str) = ("VFROUND_NOEXCEPT_V", "vfcvt.rtz.x.f.v");

/// The parts of a name. Sizes are base-two logarithms.
pub(super) struct Name<'a> {
    /// The mnemonic in capitals, with the size of a float scalar and `_ALT`.
    pub stem: &'a str,
    /// The size of its groups, or of the offsets of an indexed access.
    pub first_group: Option<i8>,
    /// The size of the operand whose size does not follow from that.
    pub second_group: Option<i8>,
    /// Whether `first_group` is written as a ratio.
    pub is_ratio: bool,
    pub sew: Option<i8>,
    pub is_masked: bool,
    /// Whether the wide input is the result's old value.
    pub is_tied: bool,
}

/// Takes one of `suffixes` off `text`, and gives its position counted from `first`.
fn take(text: &mut &str, suffixes: &[&str], first: i8) -> Option<i8> {
    let (value, rest) =
        (first..).zip(suffixes).find_map(|(value, suffix)| Some((value, text.strip_suffix(suffix)?)))?;
    *text = rest;
    Some(value)
}

impl<'a> Name<'a> {
    pub fn parse(mut text: &'a str) -> Option<Self> {
        let is_tied = take(&mut text, &["_TIED"], 0).is_some();
        let is_masked = take(&mut text, &["_MASK"], 0).is_some();
        let ratio = take(&mut text, &RATIOS, -3);
        let last = ratio.or_else(|| take(&mut text, &GROUPS, -3));
        let sew = take(&mut text, &WIDTHS, 3);
        let (first_group, second_group) = match take(&mut text, &GROUPS, -3) {
            None if sew.is_some() => return None,
            None => (last, None),
            first => (first, last),
        };
        let is_capitals =
            text.starts_with('V') && text.bytes().all(|it| matches!(it, b'A'..=b'Z' | b'0'..=b'9' | b'_'));
        let is_ratio = ratio.is_some();
        is_capitals.then_some(Self { stem: text, first_group, second_group, is_ratio, sew, is_masked, is_tied })
    }

    /// The instruction that it stands for.
    pub fn real(&self, set: &InstructionSet) -> Option<Descriptor> {
        if let Some((_, mnemonic)) = CONSTANTS.iter().find(|(stem, _)| *stem == self.stem) {
            return named(set, mnemonic);
        } else if self.stem == ROUND.0 {
            return named(set, ROUND.1).filter(|_| self.is_masked && self.sew.is_none());
        }
        let (mut mnemonic, mut len) = ([0; 24], 0);
        let mut rest = self.stem;
        while let Some(&byte) = rest.as_bytes().first() {
            if let Some(after) = rest.strip_prefix("_ALT") {
                rest = after;
                continue;
            }
            *mnemonic.get_mut(len)? = if byte == b'_' { b'.' } else { byte.to_ascii_lowercase() };
            rest = FLOATS.iter().find_map(|float| rest.strip_prefix(float)).unwrap_or(&rest[1..]);
            len += 1;
        }
        let floats: usize = FLOATS.iter().map(|float| self.stem.matches(float).count()).sum();
        let is_spelt = floats == usize::from(self.float().is_some()) && (!self.is_bfloat() || self.may_be_bfloat());
        named(set, str::from_utf8(&mnemonic[..len]).ok()?)
            .filter(|_| is_spelt && self.sew.is_some() == self.names_sew())
    }

    /// The size of its float scalar, which is in the kinds of operand that follow the operation.
    pub fn float(&self) -> Option<i8> {
        let (_, kinds) = self.stem.split_once('_')?;
        (4..).zip(FLOATS).find_map(|(size, float)| kinds.contains(float).then_some(size))
    }

    /// Whether its narrowest floats are bfloat16, as the draft extension Zvfbfa lets them be.
    pub fn is_bfloat(&self) -> bool {
        self.stem.contains("_ALT")
    }

    /// `_ALT` comes once, before the last word, or after it where no group size follows.
    fn may_be_bfloat(&self) -> bool {
        let after = self.stem.split_once("_ALT").map_or("", |(_, after)| after);
        let is_placed = match self.first_group {
            Some(_) => after.strip_prefix('_').is_some_and(|word| !word.contains('_') && !word.starts_with("ALT")),
            None => after.is_empty(),
        };
        is_placed
            && self.starts_with("VF VMF")
            && !self.starts_with(
                "VFIRST VFDIV VFRDIV VFSQRT VFRED VFWRED VFCVT VFWCVT_X VFWCVT_RTZ VFNCVT_F_X \
                 VFWCVTBF VFNCVTBF VFWMACCBF",
            )
    }

    /// Whether it converts between floats and integers.
    pub fn converts_integers(&self) -> bool {
        self.stem.split('_').any(|word| matches!(word, "X" | "XU")) && self.stem.contains("CVT")
    }

    /// LLVM has an opcode for each SEW where its scheduling models tell them apart.
    fn names_sew(&self) -> bool {
        let gives_integers = self.stem.contains("_X_F_") || self.stem.contains("_XU_F_");
        self.starts_with("VDIV VREM VRED VWRED VCOMPRESS VRGATHER_VV VRGATHEREI VSHA2MS")
            || self.starts_with("VF")
                && !gives_integers
                && !self.starts_with("VFIRST VFCLASS VFMERGE VFMV VFSLIDE VFROUND")
    }

    /// Whether it has no inputs, although the real instruction has.
    pub fn is_constant(&self) -> bool {
        CONSTANTS.iter().any(|(stem, _)| *stem == self.stem)
    }

    /// Whether LLVM keeps its inputs out of `v0`, which it does for this one of the instructions that read `v0`.
    pub fn keeps_inputs_from_mask(&self) -> bool {
        self.starts_with("VMERGE")
    }

    fn starts_with(&self, starts: &str) -> bool {
        starts.split(' ').any(|start| self.stem.starts_with(start))
    }
}

/// The real instruction with this name.
pub(super) fn named(set: &InstructionSet, name: &str) -> Option<Descriptor> {
    set.named(name).find(|it| it.name == name).map(|it| it.descriptor()).filter(|it| !it.is_pseudo())
}
