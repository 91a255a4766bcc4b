//! A form: operands, syntax, encodings and rules, stated once for many instructions.

use super::{Code, Context, Encoding, Flags, MirShape, Piece, Properties, Rule};
use crate::codec::Reader;
use crate::text::follow::Bytes;
use crate::{Choice, Mark, OperandType, Predicate, Reg, Style, Target, Value};

/// A register that an instruction reads or writes without naming it.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Implicit {
    /// The register.
    pub reg: Reg,
    /// Whether it is written, not read.
    pub def: bool,
    /// Where it applies.
    pub when: Predicate,
}

impl Implicit {
    #[doc(hidden)]
    pub const fn __new(reg: Reg, def: bool, when: Predicate) -> Self {
        Self { reg, def, when }
    }
}

/// One explicit operand.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct OperandInfo {
    /// The field's name.
    pub name: &'static str,
    /// The values that it takes, as narrowed by its attribute.
    pub ty: &'static OperandType,
    /// Values of the type that it does not take.
    pub exclude: &'static [Value],
    /// Whether it is written, not read.
    pub def: bool,
    /// For an input, the position of the result that must be in the same register.
    pub tied: Option<u8>,
    /// Whether the format makes it early-clobber; see [`Descriptor::is_early_clobber`](super::Descriptor::is_early_clobber).
    pub early_clobber: bool,
    /// Whether it stands for any number of operands.
    pub variadic: bool,
    /// Its value where it is not given.
    pub default: Option<Value>,
    /// Where this fails, it takes only its default.
    pub requires: Predicate,
    /// Computes its width in registers from the other operands. 0 means that it is left out.
    pub width: Option<fn(&Context<'_>) -> u8>,
    /// Gives its value after decoding, where the encoding leaves out bits that follow from the other operands.
    pub restore: Option<fn(&Context<'_>) -> Value>,
    /// Computes its value from the other operands where assembly or a family leaves it out.
    pub infer: Option<fn(&Context<'_>) -> Value>,
    /// Turns its value into its code and back, in place of the codes of its type.
    pub code: Option<&'static Code>,
    #[doc(hidden)]
    pub key: u64,
}

impl OperandInfo {
    #[doc(hidden)]
    pub const fn __new(name: &'static str, key: u64, ty: &'static OperandType) -> Self {
        Self {
            name,
            ty,
            exclude: &[],
            def: false,
            tied: None,
            early_clobber: false,
            variadic: false,
            default: ty.default,
            requires: Predicate::ALWAYS,
            width: None,
            restore: None,
            infer: None,
            code: None,
            key,
        }
    }

    /// The choice that takes `value` on `target`, if the operand by itself allows it. A computed
    /// [`code`](Self::code) may still refuse it.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub const fn choice(&self, value: Value, target: &Target) -> Option<&'static Choice> {
        if self.permits(value, target) { self.ty.find(value, target) } else { None }
    }

    /// Whether `value` passes the conditions that stand beside the choices.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) const fn permits(&self, value: Value, target: &Target) -> bool {
        self.stray_marks(value) == 0 && !self.excludes(value) && (self.requires.holds(target) || self.is_default(value))
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) const fn stray_marks(&self, value: Value) -> u8 {
        value.marks() & !self.ty.marks & !(1 << Mark::TRAILING.0)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) const fn excludes(&self, value: Value) -> bool {
        each!(excluded in self.exclude => {
            if excluded.same(value.unmarked()) {
                return true;
            }
        });
        false
    }

    /// Whether it is [`Nil`](crate::Nil), or no subtarget has it. Neither assembly nor MIR shows such an operand.
    #[inline]
    pub const fn is_missing(&self) -> bool {
        self.ty.is_nil() || self.requires.is_never()
    }

    /// Whether `value` is its default.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub const fn is_default(&self, value: Value) -> bool {
        matches!(self.default, Some(default) if default.same(value))
    }

    /// Its value among `values` where nothing gives one: that of the result that it is tied to, or the implied one.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) const fn unwritten(&self, values: &[Value], target: &Target) -> Value {
        match self.tied {
            Some(def) if !self.ty.is_nil() => values[def as usize],
            _ => self.implied(target),
        }
    }

    /// Its value where neither text nor bits give one: its default, or else the first that it takes on `target`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub const fn implied(&self, target: &Target) -> Value {
        if let Some(default) = self.default { default } else { self.first_value(target) }
    }

    #[inline]
    const fn first_value(&self, target: &Target) -> Value {
        each!(choice in self.ty.choices => {
            if choice.when.holds(target) && let Some((first, _)) = choice.numbers() && let Some(value) = choice.value_at(first) {
                return value;
            }
        });
        Value::ABSENT
    }
}

/// No suffix is longer, so that a long word costs the parser no more than a short one.
pub(crate) const MAX_SUFFIX: usize = 64;
const NAME_SLOTS: usize = 64;

/// The operands, syntax, encodings and rules that the instructions of a format share.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Form {
    /// What `form(...)` in an instruction calls it.
    pub name: &'static str,
    /// The explicit operands.
    pub operands: &'static [OperandInfo],
    /// What may follow the mnemonic. The first is printed.
    pub suffixes: &'static [&'static str],
    /// The text after the mnemonic.
    pub syntax: &'static [Piece],
    /// The bit layouts. If there are any, the form exists only where one applies.
    pub encodings: &'static [Encoding],
    /// Which subtargets have it.
    pub requires: Predicate,
    /// What its instructions do besides computing results.
    pub flags: Flags,
    /// Gives the flags that follow from its operands.
    pub flow: Option<super::Flow>,
    /// The architecture's own properties.
    pub properties: Properties,
    /// The registers that it reads or writes without naming them.
    pub implicit: &'static [Implicit],
    /// The rules across its operands.
    pub rules: &'static [&'static Rule],
    /// How LLVM's MIR writes it. If empty, under the plain name, with the results and then the inputs.
    pub mir: &'static [MirShape],
    /// The key, lowest bit and length of each named field of the opcode.
    #[doc(hidden)]
    pub opcode_fields: &'static [(u64, u8, u8)],
    #[doc(hidden)]
    pub key: u64,
    /// What its operands need beyond their own choices, so that most forms skip those checks.
    pub(crate) has_trailing: bool,
    pub(crate) has_word_sizes: bool,
    pub(crate) has_relations: bool,
    pub(crate) has_inferred: bool,
    pub(crate) has_lists: bool,
    pub(crate) has_codes: bool,
    /// Whether its text has an operand in its first word, or no mnemonic in front.
    pub(crate) is_irregular: bool,
    /// A bit for each input that is tied.
    pub(crate) tied: u32,
    /// A bit for each operand that a `width` or `restore` function completes after decoding.
    pub(crate) completed: u32,
    /// Whether some encoding leaves it to the verifier to see that the operands come back.
    pub(crate) must_read_back: bool,
    /// The bases on which each operand plainly has a value, whatever the other features are.
    pub(crate) sure_on: u16,
    /// Whether, in a family, it may match words that a later form matches too.
    #[doc(hidden)]
    pub overrides_forms: bool,
    /// Whether it lacks an optional word, so that a later form has all its texts.
    #[doc(hidden)]
    pub __is_shortened: bool,
    /// The bytes that its suffixes start with.
    pub(crate) suffix_starts: Bytes,
    /// Identifies its architecture.
    pub(crate) arch: u32,
    /// For the low bits of a name's key, the first operand that may have that name.
    first_named: [u8; NAME_SLOTS],
    /// The decoder of its operands, compiled for this form, if it is simple enough to be worth that.
    pub(crate) reader: Option<Reader>,
}

impl Form {
    #[doc(hidden)]
    pub const fn __new(name: &'static str, operands: &'static [OperandInfo], syntax: &'static [Piece]) -> Self {
        let (mut word_sizes, mut tied, mut has_relations, mut has_inferred) = (0_u16, 0, false, false);
        let (mut first_named, mut completed, mut sure_on) = ([u8::MAX; NAME_SLOTS], 0, !0);
        let (mut has_lists, mut has_codes) = (false, false);
        each!(at, info in operands => {
            has_relations |= !matches!(info, OperandInfo { early_clobber: false, width: None, restore: None, .. });
            if !matches!(info, OperandInfo { width: None, restore: None, .. }) {
                completed |= 1 << (at % 32);
            }
            if matches!(info.tied, Some(_)) && !info.ty.is_nil() {
                tied |= 1 << (at % 32);
            }
            let is_plain = matches!(info.exclude, []) && tied >> (at % 32) == 0;
            sure_on &= if !is_plain { 0 } else if info.ty.index.is_fixed { info.ty.index.sure_on } else { info.ty.index.sure_on & !info.requires.may_not };
            word_sizes |= info.ty.index.word_sizes;
            has_inferred |= matches!(info.infer, Some(_));
            has_lists |= info.ty.list > 1 || matches!(info.ty.style, Style::Mask(_));
            has_codes |= matches!(info.code, Some(_));
            if let first @ &mut u8::MAX = &mut first_named[info.key as usize % NAME_SLOTS] {
                *first = at as u8;
            }
        });
        let has_word_sizes = word_sizes & word_sizes.wrapping_sub(1) != 0;
        Self {
            name,
            operands,
            suffixes: &[""],
            syntax,
            encodings: &[],
            requires: Predicate::ALWAYS,
            flags: Flags::NONE,
            flow: None,
            properties: Properties::NONE,
            implicit: &[],
            rules: &[],
            mir: &[],
            opcode_fields: &[],
            key: crate::key::key(name),
            has_trailing: word_sizes != 0,
            // Operands that read trailing words of different sizes may disagree even when they are decoded.
            has_relations: has_relations || tied != 0 || has_word_sizes || has_lists,
            has_word_sizes,
            has_inferred,
            has_lists,
            has_codes,
            is_irregular: !super::Layout::is_plain(syntax),
            tied,
            completed,
            must_read_back: false,
            sure_on,
            overrides_forms: false,
            __is_shortened: false,
            suffix_starts: Bytes::NONE,
            arch: 0,
            first_named,
            reader: None,
        }
    }

    #[doc(hidden)]
    pub const fn __specialise<F: crate::Format>(&mut self) {
        self.arch = <F::Isa as crate::Architecture>::ARCH.id;
        each!(encoding in self.encodings => { self.must_read_back |= self.completed | encoding.fields.sharing != 0; });
        each!(suffix in self.suffixes => { self.suffix_starts = self.suffix_starts.with_first(suffix); });
        self.reader = crate::codec::reader::<F>(self);
    }

    /// What is printed after the mnemonic.
    pub const fn suffix(&self) -> &'static str {
        if let [first, ..] = self.suffixes { first } else { "" }
    }

    /// Whether its last operand stands for any number.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub const fn is_variadic(&self) -> bool {
        matches!(self.operands, [.., last] if last.variadic)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) const fn position(&self, key: u64) -> Option<usize> {
        let mut at = self.first_named[key as usize % NAME_SLOTS] as usize;
        while at < self.operands.len() {
            if self.operands[at].key == key {
                return Some(at);
            }
            at += 1;
        }
        None
    }

    /// Gives each operand whose bit in `given` is clear its tied or implied value.
    #[inline]
    pub const fn complete(&self, values: &mut [Value], given: u32, target: &Target) {
        let len = if values.len() < self.operands.len() { values.len() } else { self.operands.len() };
        let mut missing = !given & ((1 << len) - 1);
        while missing != 0 {
            // A tied input comes last, since its result may be missing too.
            let at = match missing & !self.tied {
                0 => missing,
                untied => untied,
            }
            .trailing_zeros() as usize;
            values[at] = self.operands[at].unwritten(values, target);
            missing &= !(1 << at);
        }
    }
}
