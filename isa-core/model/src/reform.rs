//! Taking an instruction from one form of its family to another, and finding the form that takes a symbol.

use crate::descriptor::OperandInfo;
use crate::{Accepts, Descriptor, Finding, Inst, Symbol, SymbolKind, Target, Violation, rules};

impl Inst {
    /// It with a label, symbol or frame slot in the last operand that takes that kind. [`with`](Self::with) names the
    /// operand instead.
    ///
    /// In a family, a label or symbol replaces the last number for which any form takes one. If the present form does
    /// not, the result is in the first that does.
    ///
    /// # Errors
    /// The first error of the result, or that no operand takes it.
    pub fn open(mut self, symbol: impl Into<Symbol>, target: &Target) -> Result<Self, Violation> {
        self.put_symbol(symbol.into(), target).map(|()| self)
    }

    fn put_symbol(&mut self, symbol: Symbol, target: &Target) -> Result<(), Violation> {
        let kind = if symbol.kind == SymbolKind::FrameSlot { Accepts::FrameSlots } else { Accepts::Symbols };
        let takes = |info: &OperandInfo| info.ty.takes_kind(kind) && !info.variadic;
        let (own, operands) = (self.descriptor(), self.descriptor().operands());
        let takers = |key| {
            let others = own.definition().descriptors().filter(move |form| *form != own && form.is_available(target));
            let has_taker =
                move |form: &Descriptor| form.form().position(key).is_some_and(|at| takes(&form.operands()[at]));
            core::iter::once(own).chain(others).filter(has_taker)
        };
        let held = || operands.iter().zip(self.values());
        let is_family = own.definition().forms.len() > 1 && kind == Accepts::Symbols;
        let number =
            held().rposition(|(info, value)| is_family && value.int().is_some() && takers(info.key).next().is_some());
        let Some(at) = number.or_else(|| held().rposition(|(info, _)| takes(info))) else {
            let finding = Finding::new("has no operand that takes this kind of symbol");
            return Err(self.context(target).violation(&rules::OPERAND_KIND, finding));
        };
        self.values_mut()[at] = symbol.into();
        let mut first = None;
        for form in takers(operands[at].key) {
            let Some(moved) = self.in_form(form, target) else { continue };
            match moved.verify(target) {
                Ok(()) => {
                    *self = moved;
                    return Ok(());
                }
                Err(violation) => first = first.or(Some(violation)),
            }
        }
        first.map_or_else(|| self.verify(target), Err)
    }

    /// The same operands, by name, in another form of its definition. Nothing if that would drop an operand that says
    /// something, or make one up. The result is not verified.
    pub(crate) fn in_form(&self, to: Descriptor, target: &Target) -> Option<Self> {
        let (from, values) = (self.descriptor(), self.values());
        if from == to {
            return Some(*self);
        } else if from.form().is_variadic() || to.form().is_variadic() || values.len() != from.operands().len() {
            return None;
        }
        let (mut moved, mut given) = (Self::blank(to), 0_u32);
        for (info, value) in from.operands().iter().zip(values) {
            let is_unsaid = match info.infer {
                Some(infer) => infer(&self.context(target)) == *value,
                None => follows(info) && info.unwritten(values, target) == *value,
            };
            match to.form().position(info.key) {
                Some(at) if value.is_absent() && is_unsaid && follows(&to.operands()[at]) => {}
                Some(at) => (moved.values_mut()[at], given) = (*value, given | 1 << at),
                None if is_unsaid => {}
                None => return None,
            }
        }
        to.form().complete(moved.values_mut(), given, target);
        moved.infer(given, target);
        to.operands().iter().enumerate().all(|(at, info)| given >> at & 1 != 0 || follows(info)).then_some(moved)
    }
}

/// Whether it has a value without being given one.
fn follows(info: &OperandInfo) -> bool {
    info.default.is_some() || info.tied.is_some() || info.ty.is_nil()
}
