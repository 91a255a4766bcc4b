//! The kinds of instruction that a buffer takes.

use super::{CodeBuffer, Error};
use crate::{CompactInst, Inst, Instruction, Subtarget, Verified, Violation};

/// What [`CodeBuffer::emit`] takes: a typed instruction of the architecture `A`, or an [`Inst`], a [`CompactInst`] or a
/// [`Verified`], or a reference to one of those three. It is not to be implemented by hand.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is no instruction of `{A}`",
    label = "a buffer for `{A}` cannot take this"
)]
pub trait Emit<A>: Sized {
    #[doc(hidden)]
    fn __dynamic(&self, subtarget: &Subtarget<A>) -> Result<Inst, Violation>;

    #[doc(hidden)]
    #[inline]
    fn __emit(&self, buffer: &mut CodeBuffer<A>) -> Result<(), Error> {
        buffer.emit_inst(&self.__dynamic(&buffer.subtarget)?)
    }
}

impl<A, I: Instruction<Isa = A>> Emit<A> for I {
    #[inline]
    fn __dynamic(&self, subtarget: &Subtarget<A>) -> Result<Inst, Violation> {
        self.to_inst(subtarget)
    }

    #[inline]
    fn __emit(&self, buffer: &mut CodeBuffer<A>) -> Result<(), Error> {
        if !buffer.compress
            && I::DEFINITION.expand.is_none()
            && let Ok(encoded) = self.encode(&buffer.subtarget)
        {
            buffer.bytes.extend_from_slice(encoded.as_bytes());
            return Ok(());
        }
        // The general way also finds the error, or the symbol in a field.
        buffer.emit_inst(&self.to_inst(&buffer.subtarget)?)
    }
}

macro_rules! owned_or_borrowed {
    (impl<A $(, $parameter:ident)?> for $ty:ty { $($methods:tt)* }) => {
        impl<A $(, $parameter)?> Emit<A> for $ty { $($methods)* }
        impl<A $(, $parameter)?> Emit<A> for &$ty { $($methods)* }
    };
}

owned_or_borrowed!(impl<A> for Inst {
    #[inline]
    fn __dynamic(&self, _: &Subtarget<A>) -> Result<Inst, Violation> {
        Ok(Inst::clone(self))
    }

    #[inline]
    fn __emit(&self, buffer: &mut CodeBuffer<A>) -> Result<(), Error> {
        buffer.emit_inst(self)
    }
});

owned_or_borrowed!(impl<A> for CompactInst {
    #[inline]
    fn __dynamic(&self, _: &Subtarget<A>) -> Result<Inst, Violation> {
        Ok(self.inst())
    }
});

owned_or_borrowed!(impl<A, I> for Verified<A, I> {
    #[inline]
    fn __dynamic(&self, _: &Subtarget<A>) -> Result<Inst, Violation> {
        Ok(self.dynamic())
    }

    #[inline]
    fn __emit(&self, buffer: &mut CodeBuffer<A>) -> Result<(), Error> {
        if buffer.compress || *self.subtarget() != buffer.subtarget {
            return buffer.emit_inst(&self.dynamic());
        }
        buffer.bytes.extend_from_slice(self.encoded().as_bytes());
        Ok(())
    }
});
