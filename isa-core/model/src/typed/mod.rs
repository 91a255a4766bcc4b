//! The traits of typed instructions and formats.

#[doc(hidden)]
pub(crate) mod family;
pub(crate) mod plain;
pub(crate) mod row;
#[doc(hidden)]
pub mod support;

use core::fmt;

use crate::descriptor::Form;
use crate::verify::Progress;
use crate::{Architecture, Context, Definition, Encoded, Inst, Subtarget, Symbol, Target, Value, Violation};

/// An instruction as a struct. `#[derive(Instruction)]` implements it.
///
/// It is not to be implemented by hand, and may gain methods. The derive also gives the struct inherent `verify` and `encode` methods, which work in const context.
pub trait Instruction: Sized + fmt::Display {
    /// Its architecture.
    type Isa: Architecture;
    /// The struct that holds its operands: its format, or itself.
    type Operands: Format<Isa = Self::Isa>;
    /// Everything that its definition states.
    const DEFINITION: &'static Definition;

    /// One that overrides another states this itself, so that two which override each other get a clear error.
    #[doc(hidden)]
    const __ID: u64 = Self::DEFINITION.__id;

    /// Its operands.
    fn operands(&self) -> &Self::Operands;

    /// The instruction with these operands.
    fn from_operands(operands: Self::Operands) -> Self;

    /// Checks it.
    ///
    /// # Errors
    /// The first error. Warnings count only on a strict subtarget.
    #[inline]
    fn verify(&self, subtarget: &Subtarget<Self::Isa>) -> Result<(), Violation> {
        with_context(self, subtarget, |context| context.verify())?
    }

    /// Verifies and encodes it, in the first form that is legal.
    ///
    /// # Errors
    /// The first error, or that it is a pseudo-instruction or has a virtual register.
    #[inline]
    fn encode(&self, subtarget: &Subtarget<Self::Isa>) -> Result<Encoded, Violation> {
        match Self::DEFINITION.rules {
            [] => self.operands().__encode_as(Self::DEFINITION, subtarget),
            _ => with_context(self, subtarget, |context| context.encode())?,
        }
    }

    /// Verifies and encodes it, and keeps the proof.
    ///
    /// # Errors
    /// As [`encode`](Self::encode).
    #[inline]
    fn verified(self, subtarget: &Subtarget<Self::Isa>) -> Result<crate::Verified<Self::Isa, Self>, Violation> {
        crate::Verified::new(self, subtarget)
    }

    /// Every violation, warnings too.
    fn violations(&self, subtarget: &Subtarget<Self::Isa>) -> impl Iterator<Item = Violation> + use<Self> {
        let (inst, target, mut progress) = (self.to_inst(subtarget), *subtarget.target(), Progress::START);
        let in_form = core::iter::from_fn(move || inst.as_ref().ok()?.context(&target).next_violation(&mut progress));
        inst.err().into_iter().chain(in_form)
    }

    /// The dynamic form: the first that is legal on the subtarget, or else the one that comes closest.
    ///
    /// # Errors
    /// Only if it has several forms, and none has all the modifiers that are set.
    fn to_inst(&self, subtarget: &Subtarget<Self::Isa>) -> Result<Inst, Violation> {
        self.operands().__with_values(|values| choose::<Self>(values, subtarget))
    }

    /// The dynamic form, with a label, symbol or frame slot in place of the number that the struct holds.
    ///
    /// It goes where [`Inst::open`] puts it. [`Inst::with`] names the operand instead.
    ///
    /// # Errors
    /// The first error of the result, or that no operand takes it.
    fn open(&self, symbol: impl Into<Symbol>, subtarget: &Subtarget<Self::Isa>) -> Result<Inst, Violation> {
        self.to_inst(subtarget)?.open(symbol, subtarget)
    }

    /// The typed form of `inst`, if it is this instruction and the fields can hold its operands.
    fn from_inst(inst: &Inst) -> Option<Self> {
        inst.to()
    }
}

#[cfg_attr(not(debug_assertions), inline(always))]
fn with_context<I: Instruction, R>(
    typed: &I,
    target: &Target,
    work: impl FnOnce(&Context<'_>) -> R,
) -> Result<R, Violation> {
    typed.operands().__with_values(|values| match I::Operands::__IS_FAMILY {
        false => Ok(work(&Context::new(I::DEFINITION.descriptor(), values, target))),
        true => choose::<I>(values, target).map(|inst| work(&inst.context(target))),
    })
}

#[inline]
fn choose<I: Instruction>(values: &[Value], target: &Target) -> Result<Inst, Violation> {
    let descriptor = I::DEFINITION.descriptor();
    if I::Operands::__IS_FAMILY {
        family::choose(I::DEFINITION, I::Operands::__FIELDS, values, target)
    } else {
        Ok(Inst::new(descriptor, values).unwrap_or(Inst::blank(descriptor)))
    }
}

/// Operands, syntax, encodings and rules that many instructions share. `#[derive(Format)]`
/// implements it, and nothing else may.
#[diagnostic::on_unimplemented(message = "`{Self}` is not a format", label = "add `#[derive(Format)]` to its struct")]
pub trait Format: Sized {
    /// Its architecture.
    type Isa: Architecture;
    /// Its forms, in order of preference.
    const FORMS: &'static [&'static Form];

    /// The fields of a family, which its forms take by name. Empty if the fields are the operands of its one form.
    #[doc(hidden)]
    const __FIELDS: &'static [family::Field] = &[];

    #[doc(hidden)]
    const __IS_FAMILY: bool = false;

    /// Evaluating it checks a generic format.
    #[doc(hidden)]
    const __CHECKED: () = ();
    /// What has its const `verify` and `encode`: itself, or [`Plain`](plain::Plain).
    #[doc(hidden)]
    type __Path;

    #[doc(hidden)]
    fn __with_values<R>(&self, work: impl FnOnce(&[Value]) -> R) -> R;

    /// Verifies and encodes it, but for the rules of `definition` itself.
    #[doc(hidden)]
    fn __encode_as(&self, definition: &'static Definition, target: &Target) -> Result<Encoded, Violation>;

    #[doc(hidden)]
    fn __from_inst(inst: &Inst) -> Option<Self>;
}

/// A format with one form, whose instructions convert to an [`Inst`] without a subtarget.
#[diagnostic::on_unimplemented(
    message = "`{Self}` has several forms",
    label = "a subtarget must choose among them: call `to_inst`"
)]
pub trait SingleForm: Format {}
