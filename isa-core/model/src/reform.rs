//! Taking an instruction from one form of its family to another, and finding the form that takes a symbol.

use crate::descriptor::OperandInfo;
use crate::typed::family::{Search, field_values};
use crate::{Accepts, Descriptor, Finding, Inst, MAX_OPERANDS, Symbol, SymbolKind, Target, Value, Violation, rules};

impl Inst {
    /// It with a label, symbol or frame slot in the last operand that takes that kind. [`with`](Self::with) names the
    /// operand instead.
    ///
    /// In a family, a label or symbol replaces the last number for which any form takes one. If the present form does
    /// not, the result is in the first that does.
    ///
    /// # Errors
    /// The first error of the result, or that no operand takes it.
    pub fn open(self, symbol: impl Into<Symbol>, target: &Target) -> Result<Self, Violation> {
        self.opened(symbol.into(), target)
    }

    fn opened(mut self, symbol: Symbol, target: &Target) -> Result<Self, Violation> {
        let kind = if symbol.kind == SymbolKind::FrameSlot { Accepts::FrameSlots } else { Accepts::Symbols };
        if kind == Accepts::Symbols
            && let Some(outcome) = self.opened_in_family(symbol, target)
        {
            return outcome;
        }
        let Some(at) = self.descriptor().operands().iter().zip(self.values()).rposition(|(info, _)| takes(info, kind))
        else {
            let finding = Finding::new("has no operand that takes this kind of symbol");
            return Err(self.context(target).violation(&rules::OPERAND_KIND, finding));
        };
        self.values_mut()[at] = symbol.into();
        self.verify(target).map(|()| self)
    }

    /// Nothing if it is of no family, or no form takes a symbol for one of its numbers.
    fn opened_in_family(&self, symbol: Symbol, target: &Target) -> Option<Result<Self, Violation>> {
        let (own, held) = (self.descriptor(), self.fields()?);
        let others = own.definition.descriptors().filter(|form| *form != own && form.is_available(target));
        let mut numbers = own.definition.__fields.iter().enumerate().rev().filter(|(at, _)| held[*at].int().is_some());
        numbers.find_map(|(at, field)| {
            let (mut fields, mut first) = (held, None);
            fields[at] = symbol.into();
            for form in core::iter::once(own).chain(others.clone()) {
                if form.form().position(field.key).is_some_and(|at| takes(&form.operands()[at], Accepts::Symbols))
                    && let Some(inst) = placed(form, &fields, target)
                {
                    match inst.verify(target) {
                        Ok(()) => return Some(Ok(inst)),
                        Err(violation) => first = first.or(Some(violation)),
                    }
                }
            }
            first.map(Err)
        })
    }

    /// The same operands in another form of its family, as if the family's struct held them. Nothing if that would drop
    /// one. The result is not verified.
    #[cfg(feature = "alloc")]
    pub(crate) fn in_form(&self, form: Descriptor, target: &Target) -> Option<Self> {
        if self.descriptor() == form { Some(*self) } else { placed(form, &self.fields()?, target) }
    }

    fn fields(&self) -> Option<[Value; MAX_OPERANDS]> {
        let fields = self.descriptor().definition.__fields;
        if fields.is_empty() { None } else { field_values(self, fields) }
    }
}

fn takes(info: &OperandInfo, kind: Accepts) -> bool {
    info.ty.takes_kind(kind) && !info.variadic
}

fn placed(form: Descriptor, fields: &[Value], target: &Target) -> Option<Inst> {
    let mut inst = Search::new(form.definition, form.definition.__fields).place(form.form_index(), fields, target)?;
    inst.infer(0, target);
    Some(inst)
}
