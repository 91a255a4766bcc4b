//! Proof that an instruction is legal and encodable, and stubs that are proved at compile time.

use core::fmt;

use crate::{Architecture, Encoded, Inst, Instruction, Subtarget, Violation};

/// An instruction of the architecture `A` that is legal on its [`subtarget`](Self::subtarget) and has an encoding
/// there: it is no pseudo-instruction, and has no virtual register or open operand.
///
/// [`Instruction::verified`] and [`Inst::verified`] are the only ways to get one, and it cannot be changed, so emitting
/// it cannot fail. `I` is the instruction's struct; [`erase`](Self::erase) gives one type for all of them.
pub struct Verified<A, I = Inst> {
    inst: I,
    encoded: Encoded,
    subtarget: Subtarget<A>,
    to_inst: fn(&I, &Subtarget<A>) -> Inst,
}

impl<A, I> Verified<A, I> {
    /// The instruction.
    pub const fn inst(&self) -> &I {
        &self.inst
    }

    /// Its bytes.
    pub const fn encoded(&self) -> &Encoded {
        &self.encoded
    }

    /// The subtarget that it was verified for.
    pub const fn subtarget(&self) -> &Subtarget<A> {
        &self.subtarget
    }

    /// Gives up the proof, so that the instruction can be changed.
    pub fn into_inner(self) -> I {
        self.inst
    }

    pub(crate) fn dynamic(&self) -> Inst {
        (self.to_inst)(&self.inst, &self.subtarget)
    }
}

impl<A: Architecture, I: Instruction<Isa = A>> Verified<A, I> {
    #[inline]
    pub(crate) fn new(inst: I, subtarget: &Subtarget<A>) -> Result<Self, Violation> {
        let to_inst = |inst: &I, on: &_| inst.to_inst(on).expect("an instruction that encodes has a form");
        Ok(Self { encoded: inst.encode(subtarget)?, inst, subtarget: *subtarget, to_inst })
    }

    /// The same proof of the dynamic form.
    pub fn erase(&self) -> Verified<A> {
        Verified { inst: self.dynamic(), encoded: self.encoded, subtarget: self.subtarget, to_inst: |inst, _| *inst }
    }
}

impl Inst {
    /// Verifies and encodes it, and keeps the proof.
    ///
    /// # Errors
    /// As [`encode`](Self::encode).
    pub fn verified<A: Architecture>(self, subtarget: &Subtarget<A>) -> Result<Verified<A>, Violation> {
        Ok(Verified { encoded: self.encode(subtarget)?, inst: self, subtarget: *subtarget, to_inst: |inst, _| *inst })
    }
}

impl<A, I: Clone> Clone for Verified<A, I> {
    fn clone(&self) -> Self {
        Self { inst: self.inst.clone(), ..*self }
    }
}

impl<A, I: Copy> Copy for Verified<A, I> {}

impl<A, I> AsRef<[u8]> for Verified<A, I> {
    fn as_ref(&self) -> &[u8] {
        self.encoded.as_bytes()
    }
}

impl<A, I: fmt::Display> fmt::Display for Verified<A, I> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.inst.fmt(f)
    }
}

impl<A, I: fmt::Display> fmt::Debug for Verified<A, I> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Verified({}, {:x})", self.inst, self.encoded)
    }
}

/// The bytes of some typed instructions, as a `&'static [u8; N]`, verified and encoded at compile time.
///
/// `stub!(RV64, [Addi::new(A0, A0, 1), Jalr::new(ZERO, RA, 0)])` takes a constant [`Subtarget`] and constant
/// instructions. One that is illegal, or has no encoding, fails `cargo check` with its violation.
#[macro_export]
macro_rules! stub {
    ($subtarget:expr, [$($inst:expr),+ $(,)?] $(,)?) => {{
        const __PARTS: &[$crate::Encoded] = &[$(
            match $inst.encode(&$subtarget) {
                ::core::result::Result::Ok(encoded) => encoded,
                ::core::result::Result::Err(violation) => violation.panic(),
            }
        ),+];
        const __BYTES: [u8; $crate::__private::stub_len(__PARTS)] = $crate::__private::stub_bytes(__PARTS);
        &__BYTES
    }};
}

#[doc(hidden)]
pub const fn stub_len(parts: &[Encoded]) -> usize {
    let mut len = 0;
    each!(part in parts => { len += part.len(); });
    len
}

#[doc(hidden)]
pub const fn stub_bytes<const N: usize>(parts: &[Encoded]) -> [u8; N] {
    let (mut bytes, mut at) = ([0; N], 0);
    each!(part in parts => {
        bytes.split_at_mut(at).1.split_at_mut(part.len()).0.copy_from_slice(part.as_bytes());
        at += part.len();
    });
    bytes
}
