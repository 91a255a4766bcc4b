//! The dynamic form of an instruction.

use core::fmt;
use core::hash::{Hash, Hasher};

use crate::text::InstText;
use crate::{
    Context, Descriptor, Encoded, FeatureInfo, Format, Instruction, Reg, SingleForm, Target, Value, Violation,
};

/// The most operands that an [`Inst`] holds. A later release may hold more.
pub const MAX_OPERANDS: usize = 28;

/// Any instruction: a descriptor and its operands, held inline.
///
/// Decoding and parsing give one, and a typed instruction converts to and from one. It may be illegal.
///
/// ```
/// # use isa_core::{Instruction, Subtarget, architecture};
/// # architecture! { pub struct Tiny { name: "tiny", byte_order: Big } }
/// #[derive(Instruction, Debug, PartialEq)]
/// #[instruction(isa = Tiny, syntax = "wait {ticks}", encoding(0001 ticks[3:0]))]
/// struct Wait {
///     #[operand(range = 0..=15)]
///     ticks: u8,
/// }
///
/// let (tiny, inst) = (Subtarget::<Tiny>::new(), isa_core::Inst::from(Wait { ticks: 1 }));
/// assert_eq!(inst.with("ticks", 7).and_then(|inst| inst.to()), Some(Wait { ticks: 7 }));
/// let violation = inst.with("ticks", 16).unwrap().verify(&tiny).unwrap_err();
/// assert_eq!((violation.rule().name, violation.operand_index()), ("immediate-range", Some(0)));
/// ```
#[derive(Clone, Copy)]
// With padding before the values, the compiler fills a copy of them first.
#[repr(C)]
pub struct Inst {
    values: [Value; MAX_OPERANDS],
    descriptor: Descriptor,
    len: u8,
}

impl Inst {
    /// The instruction with these operands, unless there are more than [`MAX_OPERANDS`].
    #[inline]
    pub const fn new(descriptor: Descriptor, values: &[Value]) -> Option<Self> {
        if values.len() > MAX_OPERANDS {
            return None;
        }
        let mut inst = Self { descriptor, len: values.len() as u8, values: [Value::ABSENT; MAX_OPERANDS] };
        inst.values.split_at_mut(values.len()).0.copy_from_slice(values);
        Some(inst)
    }

    /// The instruction with every operand absent, and an empty variadic tail.
    #[inline]
    pub const fn blank(descriptor: Descriptor) -> Self {
        let len = descriptor.operands().len() - descriptor.form().is_variadic() as usize;
        Self { descriptor, len: len as u8, values: [Value::ABSENT; MAX_OPERANDS] }
    }

    /// Changes the descriptor, and gives the operands for the caller to overwrite.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn reset(&mut self, descriptor: Descriptor) -> &mut [Value] {
        self.descriptor = descriptor;
        self.len = (descriptor.operands().len() - usize::from(descriptor.form().is_variadic())) as u8;
        self.values_mut()
    }

    /// As [`reset`](Self::reset), for a form that has an encoding, and with all the storage.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn reset_encodable(&mut self, descriptor: Descriptor) -> &mut [Value; MAX_OPERANDS] {
        self.descriptor = descriptor;
        self.len = descriptor.operands().len() as u8;
        &mut self.values
    }

    /// Appends an operand, if there is room.
    pub(crate) fn push(&mut self, value: Value) -> Option<()> {
        *self.values.get_mut(usize::from(self.len))? = value;
        self.len += 1;
        Some(())
    }

    /// Which instruction it is.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub const fn descriptor(&self) -> Descriptor {
        self.descriptor
    }

    /// The operands, in the order of [`Descriptor::operands`].
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub const fn values(&self) -> &[Value] {
        self.values.split_at(self.len as usize).0
    }

    /// The operands, to change.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub const fn values_mut(&mut self) -> &mut [Value] {
        self.values.split_at_mut(self.len as usize).0
    }

    /// The operand of this name.
    pub fn get(&self, name: &str) -> Option<Value> {
        self.values().get(self.descriptor.position(name)?).copied()
    }

    /// The operand of this name, to change.
    pub fn get_mut(&mut self, name: &str) -> Option<&mut Value> {
        let at = self.descriptor.position(name)?;
        self.values_mut().get_mut(at)
    }

    /// It with another value for the operand of this name, if it has one. The value may be a label, symbol or frame slot.
    #[must_use]
    pub fn with(mut self, name: &str, value: impl Into<Value>) -> Option<Self> {
        *self.get_mut(name)? = value.into();
        Some(self)
    }

    /// Computes each operand that has [`infer`](crate::descriptor::OperandInfo::infer) and is at its default, unless
    /// its bit in `given` is set.
    #[inline]
    pub(crate) fn infer(&mut self, given: u32, target: &Target) {
        if !self.descriptor.form().has_inferred {
            return;
        }
        for (at, info) in self.descriptor().operands().iter().enumerate() {
            if let Some(infer) = info.infer
                && given >> at & 1 == 0
                && info.is_default(self.values()[at])
            {
                self.values_mut()[at] = infer(&self.context(target));
            }
        }
    }

    /// Gives each register that has a [`width`](crate::descriptor::OperandInfo::width) that width, for text that names
    /// only its first. An operand with no bit in `given` may be left out by it.
    pub(crate) fn widen(&mut self, given: u32, target: &Target) {
        for (at, info) in self.descriptor().operands().iter().enumerate().take(self.values().len()) {
            let due = info.width.map(|width| width(&self.context(target)));
            if let Some(due) = due.filter(|due| *due > 0 || given >> at & 1 == 0) {
                self.values_mut()[at] = crate::codec::widened(self.values()[at], due);
            }
        }
        let form = self.descriptor.form();
        form.complete(self.values_mut(), given | !form.tied, target);
    }

    /// It on a subtarget, as rules see it.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub const fn context<'a>(&'a self, target: &'a Target) -> Context<'a> {
        Context::new(self.descriptor, self.values(), target)
    }

    /// Checks it.
    ///
    /// # Errors
    /// The first error. Warnings count only on a strict subtarget.
    pub fn verify(&self, target: &Target) -> Result<(), Violation> {
        self.context(target).verify()
    }

    /// Every violation, warnings too.
    pub fn violations<'a>(&'a self, target: &'a Target) -> impl Iterator<Item = Violation> {
        self.context(target).violations()
    }

    /// Verifies and encodes it.
    ///
    /// # Errors
    /// The first error, or that it is a pseudo-instruction or has an operand that is not a number yet.
    pub fn encode(&self, target: &Target) -> Result<Encoded, Violation> {
        self.context(target).encode()
    }

    /// How many bytes it takes if it is legal, unless it is a pseudo-instruction. It is not verified.
    #[inline]
    pub fn size(&self, target: &Target) -> Option<usize> {
        let operands = self.descriptor.operands().iter().zip(self.values());
        let coded = operands.filter(|(info, _)| info.ty.index.code_offset.is_none());
        let trailing = coded.filter_map(|(info, value)| Some(info.choice(*value, target)?.trailing)).max();
        Some(usize::from(self.descriptor.encoding(target)?.len + trailing.unwrap_or(0)))
    }

    /// Verifies it, and hands `emit` the instructions that it stands for: itself, unless its definition `expands`.
    ///
    /// # Errors
    /// The first error, before anything is emitted.
    pub fn expand(&self, target: &Target, emit: &mut dyn FnMut(Inst)) -> Result<(), Violation> {
        self.verify(target)?;
        match self.descriptor.definition.expand {
            Some(expand) => expand(&self.context(target), emit),
            None => emit(*self),
        }
        Ok(())
    }

    /// Shows it as `target` spells it. Plain `Display` knows no subtarget, and uses the original mnemonic.
    pub fn display<'a>(&'a self, target: &'a Target) -> InstText<'a> {
        self.context(target).display()
    }

    /// The typed form, if it is an `I` whose fields can hold the operands.
    pub fn to<I: Instruction>(&self) -> Option<I> {
        let is_one = self.descriptor.definition == I::DEFINITION;
        is_one.then(|| I::Operands::__from_inst(self)).flatten().map(I::from_operands)
    }

    /// The registers that it reads on `target`, implicit ones included.
    pub fn uses<'a>(&'a self, target: &'a Target) -> impl Iterator<Item = Reg> {
        self.registers(false, target).chain(self.descriptor.implicit_uses(target))
    }

    /// The registers that it writes on `target`, implicit ones included.
    pub fn defs<'a>(&'a self, target: &'a Target) -> impl Iterator<Item = Reg> {
        self.registers(true, target).chain(self.descriptor.implicit_defs(target))
    }

    /// The base and the features of `target` that it cannot do without: with only these,
    /// and those that they imply, it is legal and has the same bytes. Operands count, since a register or a range may
    /// need a feature. Where either of two would do, this gives one; [`Descriptor::requirements`] shows them all.
    ///
    /// # Errors
    /// If it is illegal on `target`.
    pub fn features_needed(
        &self,
        target: &Target,
    ) -> Result<impl Iterator<Item = &'static FeatureInfo> + use<>, Violation> {
        self.verify(target)?;
        let (all, bytes, mut least) = (target.feature_table().all(), self.encode(target).ok(), *target);
        for info in all.iter().rev().filter(|info| target.has(info.feature)) {
            let fewer = least.without(info.feature);
            if fewer.base == least.base && self.verify(&fewer).is_ok() && self.encode(&fewer).ok() == bytes {
                least = fewer;
            }
        }
        let needed = move || all.iter().filter(move |info| least.has(info.feature));
        // Of two that imply each other, the first stands for both.
        let covers = |by: &FeatureInfo, info: &FeatureInfo| {
            by.implies.contains(info.feature)
                && (!info.implies.contains(by.feature) || by.feature.index() < info.feature.index())
        };
        Ok(needed().filter(move |info| !needed().any(|other| covers(other, info))))
    }

    fn registers<'a>(&'a self, def: bool, target: &'a Target) -> impl Iterator<Item = Reg> {
        let operands =
            self.values().iter().enumerate().filter_map(|(at, value)| Some((self.descriptor.operand(at)?, *value)));
        operands
            .filter(move |(info, _)| info.def == def)
            .flat_map(|(info, value)| info.ty.registers(value, target.arch))
    }

    /// Lets `visit` change each explicit register operand, given its position. Marks stay as they are. A list is its first
    /// register, and a mask is no register.
    pub fn visit_registers(&mut self, mut visit: impl FnMut(usize, &mut Reg)) {
        for (at, value) in self.values_mut().iter_mut().enumerate() {
            if let Some(mut reg) = value.reg() {
                visit(at, &mut reg);
                *value = reg.value().marked_like(*value);
            }
        }
    }
}

/// An instruction with several forms needs a subtarget to choose one: see [`Instruction::to_inst`].
impl<I: Instruction<Operands: SingleForm>> From<I> for Inst {
    #[inline]
    fn from(typed: I) -> Self {
        let descriptor = I::DEFINITION.descriptor();
        typed.operands().__with_values(|values| Self::new(descriptor, values)).unwrap_or(Self::blank(descriptor))
    }
}

impl fmt::Display for Inst {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.display(&Target::wildcard(self.descriptor.arch())).fmt(f)
    }
}

impl fmt::Debug for Inst {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Inst({self})")
    }
}

impl PartialEq for Inst {
    fn eq(&self, other: &Self) -> bool {
        self.descriptor == other.descriptor && self.values() == other.values()
    }
}

impl Eq for Inst {}

impl Hash for Inst {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.descriptor, self.values()).hash(state);
    }
}
