//! What a code buffer needs to know of an architecture beyond its descriptors.

use crate::{Architecture, Inst, Reg, Specifier, Symbol, Target};

/// An architecture that a [`CodeBuffer`](super::CodeBuffer) can hold code for.
///
/// `impl Assemble for Mine {}` is enough for labels: an operand whose type is
/// [`pc_relative`](crate::OperandType::pc_relative) gets the distance to its symbol, and any other the address.
pub trait Assemble: Architecture {
    /// Its specifiers, longer branches, shorter encodings and padding.
    const RULES: CodeRules = CodeRules::new();
}

type Relax = fn(&Relaxation<'_>, &mut dyn FnMut(Inst));
type ThroughPool = fn(&PoolAccess<'_>, &mut dyn FnMut(Inst));
type Compress = fn(&Inst, &Target) -> Option<Inst>;

/// The hooks of an architecture. Whatever they produce is verified like any other instruction.
#[derive(Clone, Copy, Debug)]
pub struct CodeRules {
    pub(super) part: fn(Specifier) -> Option<Part>,
    pub(super) own_part: fn(&Inst, Specifier) -> Option<Part>,
    pub(super) relax: Option<Relax>,
    pub(super) compress: Option<Compress>,
    pub(super) pad: Option<fn(&mut [u8], &Target)>,
    pub(super) avoid: fn(&Inst, &Target) -> Option<i64>,
    pub(super) alignment: fn(&Target) -> u64,
    pub(super) pool_access: ThroughPool,
    pub(super) address_size: fn(&Target) -> u8,
    pub(super) callee_alignment: u8,
}

impl CodeRules {
    /// No specifiers, relaxation, compression, alignment or use of the pool; zeros for padding; addresses of 8 bytes.
    #[inline]
    pub const fn new() -> Self {
        let part =
            |specifier| (specifier == Specifier::NONE).then_some(Part::new(Base::Zero, |address, _| Some(address)));
        Self {
            part,
            own_part: |_, _| None,
            relax: None,
            compress: None,
            pad: None,
            avoid: |_, _| None,
            alignment: |_| 1,
            pool_access: |_, _| {},
            address_size: |_| 8,
            callee_alignment: 1,
        }
    }

    /// Says what each specifier computes, or `None` if only a linker can. A bare symbol in a pc-relative operand
    /// does not come here.
    #[must_use]
    #[inline]
    pub const fn specifiers(mut self, part: fn(Specifier) -> Option<Part>) -> Self {
        self.part = part;
        self
    }

    /// Says what a specifier computes in an instruction where it means something else than in the others, as a bare
    /// symbol does in AArch64's `adrp`. Where this gives `None`, [`specifiers`](Self::specifiers) is asked.
    #[must_use]
    #[inline]
    pub const fn specifiers_in(mut self, part: fn(&Inst, Specifier) -> Option<Part>) -> Self {
        self.own_part = part;
        self
    }

    /// Gives the sequences that stand in for a branch that cannot reach its label. The function emits nothing if
    /// there is no sequence of that [`level`](Relaxation::level).
    #[must_use]
    #[inline]
    pub const fn relaxation(mut self, relax: Relax) -> Self {
        self.relax = Some(relax);
        self
    }

    /// Gives the shorter instruction that does the same, if there is one.
    #[must_use]
    #[inline]
    pub const fn compression(mut self, compress: Compress) -> Self {
        self.compress = Some(compress);
        self
    }

    /// Says what the address of an instruction must be a multiple of, in bytes. Code is linked only at such an address.
    #[must_use]
    #[inline]
    pub const fn alignment(mut self, alignment: fn(&Target) -> u64) -> Self {
        self.alignment = alignment;
        self
    }

    /// Fills a gap of zeros, which ends at an aligned address, with instructions that do nothing.
    #[must_use]
    #[inline]
    pub const fn padding(mut self, pad: fn(&mut [u8], &Target)) -> Self {
        self.pad = Some(pad);
        self
    }

    /// Gives a distance, from the start of a branch to its label, at which the branch is relaxed though it would reach.
    #[must_use]
    #[inline]
    pub const fn avoided_distance(mut self, avoid: fn(&Inst, &Target) -> Option<i64>) -> Self {
        self.avoid = avoid;
        self
    }

    /// Gives the sequence that loads a word of the constant pool, or calls the address in it. The function emits nothing if
    /// there is none.
    #[must_use]
    #[inline]
    pub const fn pool_access(mut self, access: ThroughPool) -> Self {
        self.pool_access = access;
        self
    }

    /// Says how many bytes such a word has, from 1 to 8.
    #[must_use]
    #[inline]
    pub const fn address_size(mut self, size: fn(&Target) -> u8) -> Self {
        self.address_size = size;
        self
    }

    /// Says what the address of such a call must be a multiple of, where the jump would drop its low bits.
    ///
    /// # Panics
    /// If `bytes` is no power of two.
    #[must_use]
    #[track_caller]
    #[inline]
    pub const fn callee_alignment(mut self, bytes: u8) -> Self {
        assert!(bytes.is_power_of_two(), "an alignment in bytes is a power of two");
        self.callee_alignment = bytes;
        self
    }

    /// The shorter instruction that does the same as `inst`, if there is one.
    #[inline]
    pub fn compress(&self, inst: &Inst, target: &Target) -> Option<Inst> {
        self.compress?(inst, target)
    }

    /// Pads a gap of zeros in code, which ends at an aligned address.
    #[inline]
    pub fn pad(&self, gap: &mut [u8], target: &Target) {
        self.pad.into_iter().for_each(|pad| pad(gap, target));
    }
}

impl Default for CodeRules {
    #[inline]
    fn default() -> Self {
        Self::new()
    }
}

/// What a symbol's address is measured from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Base {
    /// Nothing: the operand takes the address itself.
    Zero,
    /// This many bytes after the start of the instruction.
    Instruction(u8),
    /// The operand completes an earlier instruction, and has its symbol and base. That is the one before it in the same
    /// expansion that has the same symbol, or else the one at the label that this operand names.
    Paired,
}

/// What a specifier computes.
#[derive(Clone, Copy, Debug)]
pub struct Part {
    pub(super) base: Base,
    pub(super) operand: Formula,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Formula {
    Distance(fn(i64, &Target) -> Option<i64>),
    Addresses(fn(u64, u64, &Target) -> Option<i64>),
}

impl Part {
    /// `operand` turns the distance from `base` into the operand, or gives `None` if it is too great.
    #[inline]
    pub const fn new(base: Base, operand: fn(i64, &Target) -> Option<i64>) -> Self {
        Self { base, operand: Formula::Distance(operand) }
    }

    /// `operand` is given two addresses: that of the symbol with its addend, and that of `base`. The distance between
    /// them is then not enough, so even a reference to a label waits for [`link`](super::Code::link).
    ///
    /// ```
    /// use isa_core::buffer::{Base, Part};
    ///
    /// const PAGES_APART: Part =
    ///     Part::with_place(Base::Instruction(0), |symbol, place, _| Some((symbol >> 12) as i64 - (place >> 12) as i64));
    /// ```
    #[inline]
    pub const fn with_place(base: Base, operand: fn(u64, u64, &Target) -> Option<i64>) -> Self {
        Self { base, operand: Formula::Addresses(operand) }
    }
}

/// A request for a longer form of a branch.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Relaxation<'a> {
    /// The branch as it was emitted, with its label. That of a family is in its longest form.
    pub inst: &'a Inst,
    /// 0 for the shortest replacement. Each further level reaches further.
    pub level: u8,
    /// The subtarget.
    pub target: &'a Target,
    /// A register that the sequence may overwrite.
    pub scratch: Option<Reg>,
}

/// What is done with a word of the constant pool.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Access {
    /// It is loaded into this register.
    Load(Reg),
    /// The address in it is called.
    Call,
}

/// A request for a sequence that reads a word of the constant pool.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct PoolAccess<'a> {
    /// What the sequence does.
    pub access: Access,
    /// The label of the word.
    pub entry: Symbol,
    /// The subtarget.
    pub target: &'a Target,
    /// A register that the sequence may overwrite.
    pub scratch: Option<Reg>,
}
