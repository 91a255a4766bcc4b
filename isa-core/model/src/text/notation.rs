//! How an architecture's assembly spells registers, numbers and symbols.

use core::fmt;

use super::{Cursor, SyntaxError};
use crate::descriptor::Form;
use crate::key::same_word;
use crate::{Arch, Half, Reg, Specifier};

/// Where a symbol's specifier goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SpecifierStyle {
    /// `%hi(name)`
    Percent,
    /// `name@hi`
    At,
    /// `:hi:name`, which applies to all of the expression after it
    Colon,
}

/// Reads a register at the cursor. `Ok(None)` means that none is there, and the caller puts the cursor back.
pub type ParseRegister = fn(&mut Cursor<'_>) -> Result<Option<Reg>, SyntaxError>;

/// The habits of an architecture's assembly. The default is that of most assemblers.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Notation {
    /// The names of [`Specifier`] 1 and on.
    pub specifiers: &'static [&'static str],
    /// Where they go.
    pub specifier_style: SpecifierStyle,
    /// Applies a specifier to a constant, as in `%hi(0x12345678)`.
    pub fold_specifier: Option<fn(Specifier, i64) -> Option<i64>>,
    /// Whether the parser lets commas between operands be left out, or added before modifiers and at the end.
    pub loose_commas: bool,
    /// Whether the `#` before an operand may be left out. It is not printed before a symbol.
    pub optional_hash: bool,
    /// A suffix that is read and ignored after the mnemonic of any form that states no suffixes.
    pub idle_suffix: &'static str,
    /// The flags that may be written as clear, with `no` in front of their names.
    pub negatable_flags: &'static [&'static str],
    /// Writes a physical register, in place of the names in its file.
    pub print_register: Option<fn(Reg, &mut dyn fmt::Write) -> fmt::Result>,
    /// Reads a register, in place of the names in the files.
    pub parse_register: Option<ParseRegister>,
}

impl Notation {
    /// Registers by the names in their files, and no specifiers.
    pub const fn new() -> Self {
        let specifier_style = SpecifierStyle::Percent;
        Self {
            specifiers: &[],
            specifier_style,
            fold_specifier: None,
            loose_commas: false,
            optional_hash: false,
            idle_suffix: "",
            negatable_flags: &[],
            print_register: None,
            parse_register: None,
        }
    }

    /// Names the specifiers.
    #[must_use]
    pub const fn specifiers(mut self, style: SpecifierStyle, names: &'static [&'static str]) -> Self {
        self.specifier_style = style;
        self.specifiers = names;
        self
    }

    /// Sets [`fold_specifier`](Self::fold_specifier).
    #[must_use]
    pub const fn fold_specifier(mut self, fold: fn(Specifier, i64) -> Option<i64>) -> Self {
        self.fold_specifier = Some(fold);
        self
    }

    /// Sets [`loose_commas`](Self::loose_commas).
    #[must_use]
    pub const fn loose_commas(mut self) -> Self {
        self.loose_commas = true;
        self
    }

    /// Sets [`optional_hash`](Self::optional_hash).
    #[must_use]
    pub const fn optional_hash(mut self) -> Self {
        self.optional_hash = true;
        self
    }

    /// Sets [`idle_suffix`](Self::idle_suffix).
    #[must_use]
    pub const fn idle_suffix(mut self, suffix: &'static str) -> Self {
        self.idle_suffix = suffix;
        self
    }

    /// Sets [`negatable_flags`](Self::negatable_flags).
    #[must_use]
    pub const fn negatable_flags(mut self, names: &'static [&'static str]) -> Self {
        self.negatable_flags = names;
        self
    }

    /// Whether `suffix` may follow the mnemonic in `form`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn takes_suffix(&self, form: &Form, suffix: &str) -> bool {
        match form.suffixes {
            [""] => suffix.is_empty() || same_word(self.idle_suffix, suffix),
            stated => stated.iter().any(|it| same_word(it, suffix)),
        }
    }

    /// Gives registers their own printer and parser.
    #[must_use]
    pub const fn registers(mut self, print: fn(Reg, &mut dyn fmt::Write) -> fmt::Result, parse: ParseRegister) -> Self {
        self.print_register = Some(print);
        self.parse_register = Some(parse);
        self
    }
}

impl Default for Notation {
    fn default() -> Self {
        Self::new()
    }
}

impl Arch {
    /// The name in its file, if that is all that is printed for `reg`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn register_name(&self, reg: Reg) -> Option<&'static str> {
        let is_plain = !reg.is_virtual() && reg.part() == 0 && self.notation.print_register.is_none();
        self.files.get(usize::from(reg.file()))?.name(reg.index()).filter(|_| is_plain)
    }

    pub(crate) fn write_register(&self, reg: Reg, out: &mut dyn fmt::Write) -> fmt::Result {
        let file = self.file_of(reg);
        let number = reg.index() / file.map_or(1, |file| file.span.into());
        if reg.is_virtual() {
            write!(out, "%{}", reg.index())?;
            if reg.offset() != 0 {
                write!(
                    out,
                    "[{}:{}]",
                    reg.offset(),
                    (u32::from(reg.offset()) + u32::from(reg.width())).saturating_sub(1)
                )?;
            }
        } else if let Some(print) = self.notation.print_register {
            return print(reg, out);
        } else if let Some(name) = file.and_then(|file| file.name(number)) {
            // A tuple goes by its first register, as a pair does in RISC-V.
            out.write_str(name)?;
        } else {
            write!(out, "{}{}", file.map_or("?", |file| file.prefix), number)?;
        }
        let is_named = |half: &Half| file.is_some_and(|file| file.half == Some(*half));
        reg.half().filter(|half| !is_named(half)).map_or(Ok(()), |half| out.write_str(half.suffix()))
    }
}

impl Reg {
    /// Shows it as the assembly of `arch` does, or as `%7` if it is virtual.
    pub fn display(self, arch: &'static Arch) -> impl fmt::Display {
        super::ValueText::new(arch, None, self.value())
    }
}
