//! Families: one struct whose fields go, by name, to whichever of several forms is legal.

use crate::descriptor::Form;
use crate::verify::Detail;
use crate::{Context, Definition, Descriptor, Inst, MAX_OPERANDS, Target, Value, Violation, rules};

/// A field of a family's struct.
#[derive(Clone, Copy, Debug)]
pub struct Field {
    pub name: &'static str,
    pub key: u64,
    /// A form without this operand can be used only while the field has this value.
    pub default: Option<Value>,
}

/// The search for the first legal form.
#[derive(Debug)]
pub struct Search {
    definition: &'static Definition,
    fields: &'static [Field],
    /// The first form that has not been rejected.
    next: usize,
    closest: Option<Violation>,
}

impl Search {
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub const fn new(definition: &'static Definition, fields: &'static [Field]) -> Self {
        Self { definition, fields, next: 0, closest: None }
    }

    /// Whether `form` is still to be tried.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub const fn is_open(&self, form: usize) -> bool {
        self.next <= form
    }

    /// The instruction in form `form`, if that is open and has an operand for each field that is set.
    pub const fn place(&mut self, form: usize, values: &[Value], target: &Target) -> Option<Inst> {
        let descriptor = Descriptor::new(self.definition, form);
        let [_, shared, own] = descriptor.predicates();
        if !self.is_open(form) || shared.is_never() || own.is_never() {
            return None;
        }
        let (mut inst, mut given) = (Inst::blank(descriptor), 0);
        each!(index, field in self.fields => {
            if let Some(at) = descriptor.form().position(field.key) {
                // An unset modifier takes the form's own default, which may differ from form to form.
                let unset = matches!(field.default, Some(default) if default.same(values[index]));
                if !unset || descriptor.operands()[at].default.is_none() {
                    // A form that needs a field that was left out was not meant, so its complaint would mislead.
                    if unset && self.closest.is_some() && descriptor.operands()[at].choice(values[index], target).is_none() {
                        return None;
                    }
                    inst.values_mut()[at] = values[index];
                    given |= 1 << at;
                }
            } else if !matches!(field.default, Some(default) if default.same(values[index])) {
                let context = Context::new(descriptor, &[], target);
                self.reject(context.raise(&rules::OPERAND_MODIFIER, None, Detail::NoForm(field.name)));
                return None;
            }
        });
        descriptor.form().complete(inst.values_mut(), given, target);
        Some(inst)
    }

    /// Whether a check of a form has found no error. If it has, that form is rejected.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub const fn passes(&mut self, found: Option<Violation>) -> bool {
        let Some(violation) = found else { return true };
        self.reject(violation);
        false
    }

    /// Notes why a form will not do. Of two that got as far, the later is the more general.
    const fn reject(&mut self, violation: Violation) {
        self.next = violation.descriptor().form_index() + 1;
        if !matches!(&self.closest, Some(closest) if closest.progress() > violation.progress()) {
            self.closest = Some(violation);
        }
    }

    /// Why no form will do.
    pub const fn failure(&self, target: &Target) -> Violation {
        let first = Context::new(self.definition.descriptor(), &[], target);
        match self.closest {
            Some(violation) => violation,
            None => first.raise(&rules::SUBTARGET_PREDICATE, None, Detail::Unavailable),
        }
    }
}

pub(super) fn choose(
    definition: &'static Definition,
    fields: &'static [Field],
    values: &[Value],
    target: &Target,
) -> Result<Inst, Violation> {
    let mut search = Search::new(definition, fields);
    let inferred = |mut inst: Inst| {
        inst.infer(0, target);
        inst
    };
    for form in 0..definition.forms.len() {
        if let Some(inst) = search.place(form, values, target).map(inferred)
            && search.passes(inst.verify(target).err())
        {
            return Ok(inst);
        }
    }
    search.next = 0;
    let closest =
        search.closest.and_then(|it| search.place(it.descriptor().form_index(), values, target)).map(inferred);
    closest.ok_or_else(|| search.failure(target))
}

/// `inst` in the first form that is legal and `suits`, as if the family's struct held its operands.
pub(crate) fn in_other_form(inst: &Inst, target: &Target, suits: &dyn Fn(&Form) -> bool) -> Option<Inst> {
    let definition = inst.descriptor().definition;
    let values = field_values::<MAX_OPERANDS>(inst, definition.__fields)?;
    let mut search = Search::new(definition, definition.__fields);
    (0..definition.forms.len()).filter(|at| suits(definition.forms[*at])).find_map(|at| {
        let mut other = search.place(at, &values, target)?;
        other.infer(0, target);
        other.verify(target).is_ok().then_some(other)
    })
}

/// The value of each of a family's fields in `inst`: its operand of that name, or else the field's default. Nothing if
/// `inst` says more than they can hold.
pub fn field_values<const N: usize>(inst: &Inst, fields: &[Field]) -> Option<[Value; N]> {
    let mut values = [Value::ABSENT; N];
    for (value, field) in values.iter_mut().zip(fields) {
        *value = match inst.descriptor().form().position(field.key) {
            Some(at) => *inst.values().get(at)?,
            None => field.default?,
        };
    }
    is_within(inst, fields).then_some(values)
}

/// Whether a family's fields hold all that `inst` says: each operand without a field is tied, implied or at its default.
fn is_within(inst: &Inst, fields: &[Field]) -> bool {
    let values = inst.values();
    inst.descriptor().operands().iter().zip(values).all(|(info, value)| match info.tied {
        _ if fields.iter().any(|field| field.key == info.key) => true,
        Some(def) if !info.ty.is_nil() => values.get(usize::from(def)) == Some(value),
        _ => info.default.is_none_or(|default| default == *value),
    })
}
