//! Writing instructions and operands.

use core::fmt::{self, Write};

use super::SpecifierStyle;
use super::follow::{Bytes, Follow, Group};
use crate::descriptor::{Alias, Form, OperandInfo, Piece, touching};
use crate::{Arch, Context, Inst, Kind, OperandType, Reg, Specifier, Style, Symbol, SymbolKind, Value};

/// Writes the name of a symbol, given its kind and id.
pub type SymbolNames<'a> = &'a dyn Fn(Symbol, &mut dyn Write) -> fmt::Result;

/// An instruction ready to be shown. [`Inst::display`](crate::Inst::display) gives one.
#[derive(Clone, Copy)]
pub struct InstText<'a> {
    context: Context<'a>,
    aliases: bool,
    names: Option<SymbolNames<'a>>,
}

impl<'a> Context<'a> {
    /// Shows the instruction as its subtarget spells it.
    pub fn display(&self) -> InstText<'a> {
        InstText { context: *self, aliases: false, names: None }
    }
}

impl<'a> InstText<'a> {
    /// Uses an alias where one fits, such as `ret` for `jalr zero, 0(ra)`.
    #[must_use]
    pub fn aliases(mut self, aliases: bool) -> Self {
        self.aliases = aliases;
        self
    }

    /// Names the symbols, which are otherwise numbered.
    #[must_use]
    pub fn symbols(mut self, names: SymbolNames<'a>) -> Self {
        self.names = Some(names);
        self
    }

    /// Writes it. This is faster than going through `Display`.
    ///
    /// # Errors
    /// Those of `out`.
    pub fn write_to(&self, mut out: impl Write) -> fmt::Result {
        let Context { descriptor, values, target } = self.context;
        let (definition, form) = (descriptor.definition, descriptor.form());
        let alias = if self.aliases { definition.aliases.iter().find(|alias| self.fits(alias)) } else { None };
        if let Some(alias) = alias.filter(|alias| alias.computed.is_some()) {
            return self.write_computed(alias, &mut out);
        }
        let mut pieces = alias.map_or(form.syntax, |alias| alias.syntax);
        if !matches!(pieces, [Piece::Free, ..]) {
            out.write_str(alias.map_or_else(|| definition.mnemonic(target), |alias| alias.mnemonic))?;
        }
        if !form.suffix().is_empty() {
            out.write_str(form.suffix())?;
        }

        let may_infer = form.has_inferred && self.may_infer(pieces);
        while let [piece, rest @ ..] = pieces {
            pieces = rest;
            match *piece {
                // A length that the compiler knows spares a call to copy it.
                Piece::Text(", ") => out.write_str(", ")?,
                Piece::Text(text) => match *text.as_bytes() {
                    [.., b'#'] if self.drops_hash(rest) => out.write_str(&text[..text.len() - 1])?,
                    [mark @ ..0x80] => out.write_char(mark.into())?,
                    _ => out.write_str(text)?,
                },
                Piece::Group { len, always } => {
                    let (group, after) = rest.split_at(len.into());
                    if self.is_silent(Group { pieces: group, always }, may_infer) {
                        pieces = after;
                    }
                }
                Piece::Joined { .. } | Piece::Free => {}
                Piece::Mnemonic => out.write_str(definition.mnemonic(target))?,
                Piece::Operand(_) | Piece::Named(..) => {
                    let Some(at) = piece.operand(form) else { continue };
                    let info = &form.operands[at];
                    let Some((first, rest)) = values.get(at..).and_then(<[_]>::split_first) else { continue };
                    if form.has_lists && info.ty.list > 1 {
                        self.write_list(info, *first, touching(pieces), &mut out)?;
                        continue;
                    }
                    if let (Style::Plain, false, Some(reg)) = (info.ty.style, info.variadic, first.reg())
                        && let Some(name) = target.arch.register_name(reg)
                    {
                        match name.len() {
                            2 => out.write_str(&name[..2])?,
                            _ => out.write_str(name)?,
                        }
                        continue;
                    }
                    let mut printer = Printer { out: &mut out, text: self, info };
                    if first.is_symbol() && self.would_be_cut(*first, info, pieces) {
                        printer.write_str("(")?;
                        printer.operand_value(*first)?;
                        printer.write_str(")")?;
                    } else {
                        printer.operand_value(*first)?;
                    }
                    for value in if info.variadic { rest } else { &[] } {
                        printer.write_str(", ")?;
                        printer.operand_value(*value)?;
                    }
                }
            }
        }
        Ok(())
    }

    /// Whether a `#` before `later` is left out.
    #[inline(never)]
    fn drops_hash(&self, later: &[Piece]) -> bool {
        let Context { descriptor, values, target } = self.context;
        let next = later.first().and_then(|piece| values.get(piece.operand(descriptor.form())?));
        target.arch.notation.optional_hash && next.is_some_and(|value| value.is_symbol())
    }

    #[inline(never)]
    fn write_computed(&self, alias: &Alias, out: &mut dyn Write) -> fmt::Result {
        let written = alias.computed.and_then(|computed| computed.write(alias, &self.context)).ok_or(fmt::Error)?;
        InstText { context: written.context(self.context.target), ..*self }.write_to(out)
    }

    /// Writes the registers of a list, each but the last with the pieces that touch it.
    #[inline(never)]
    fn write_list(&self, info: &'static OperandInfo, first: Value, each: &[Piece], out: &mut dyn Write) -> fmt::Result {
        let Context { descriptor, values, target } = self.context;
        Printer { out, text: self, info }.operand_value(first)?;
        for reg in info.ty.registers(first, target.arch).skip(1) {
            for piece in each {
                if let Piece::Text(text) = piece {
                    out.write_str(text)?;
                } else if let Some(at) = piece.operand(descriptor.form()).filter(|at| *at < values.len()) {
                    Printer { out, text: self, info: &descriptor.operands()[at] }.operand_value(values[at])?;
                }
            }
            out.write_str(", ")?;
            target.arch.write_register(reg, out)?;
        }
        Ok(())
    }

    /// Whether `group` is left out. With `may_infer`, that goes for quiet operands that have what `infer` gives, too.
    #[inline]
    fn is_silent(&self, Group { pieces, always }: Group<'_>, may_infer: bool) -> bool {
        let form = self.context.descriptor.form();
        let is_silent = |at: usize| {
            self.context.values.get(at).is_none_or(|value| {
                let info = &form.operands[at];
                let may_go = (!always || self.aliases && info.ty.quiet_default) && info.is_default(*value);
                // What is left out is read as what `infer` gives.
                let is_inferred = |infer: fn(&Context<'_>) -> Value| infer(&self.context) == *value;
                info.is_missing()
                    || may_go && info.infer.is_none_or(is_inferred)
                    || info.ty.quiet_inferred
                        && (may_infer || info.is_default(*value))
                        && info.infer.is_some_and(is_inferred)
            })
        };
        let mut operands = pieces.iter().filter_map(|piece| piece.operand(form)).peekable();
        (operands.peek().is_some() || !always) && operands.all(is_silent)
    }

    /// Whether the text of `pieces` would read back if it left out all that can be inferred.
    fn may_infer(&self, pieces: &[Piece]) -> bool {
        let Context { descriptor, target, .. } = self.context;
        let form = descriptor.form();
        let takes_suffix = |earlier: &&Form| target.arch.notation.takes_suffix(earlier, form.suffix());
        let groups = (0..pieces.len()).filter_map(|at| Group::at(pieces, at)).filter(|it| self.is_silent(*it, true));
        // An earlier form, which infers nothing, could be the one to read it.
        form.operands.iter().any(|info| info.ty.quiet_inferred)
            && !descriptor.definition.forms[..descriptor.form_index()].iter().any(takes_suffix)
            && self.is_inferred_back(groups.flat_map(|group| group.pieces).filter_map(|piece| piece.operand(form)))
    }

    /// Whether the parser gives the `omitted` operands the values that they have. It infers one after another, so a
    /// function sees the later ones at their defaults.
    fn is_inferred_back(&self, omitted: impl Iterator<Item = usize>) -> bool {
        let Context { descriptor, values, target } = self.context;
        let (Some(mut inst), mut given) = (Inst::new(descriptor, values), !0) else { return false };
        for at in omitted.filter(|at| *at < values.len()) {
            if let OperandInfo { infer: Some(_), default: Some(default), .. } = descriptor.operands()[at] {
                (inst.values_mut()[at], given) = (default, given & !(1 << at));
            }
        }
        inst.infer(given, target);
        inst.values() == values
    }

    /// Whether a symbol has an operator of its own, and the parser would take one there for a part of the `later` text.
    fn would_be_cut(&self, value: Value, info: &OperandInfo, later: &[Piece]) -> bool {
        let (arch, form) = (self.context.target.arch, self.context.descriptor.form());
        let Some(symbol) = value.symbol().filter(|_| !matches!(info.ty.style, Style::Custom { .. })) else {
            return false;
        };
        let has_at = symbol.specifier != Specifier::NONE && arch.notation.specifier_style == SpecifierStyle::At;
        (symbol.addend != 0 || has_at) && Follow::new(arch, form, later).stops().meets(Bytes::OPERATORS)
    }

    /// Whether reading `alias` back would give these operands.
    fn fits(&self, alias: &Alias) -> bool {
        let Context { descriptor, values, target } = self.context;
        let form = descriptor.form();
        let holds = |preset: &crate::descriptor::Preset| {
            preset.resolve(form, values).is_some_and(|(at, due)| values.get(at) == Some(&due))
        };
        if !alias.prints
            || !alias.when.holds(target)
            || !alias.presets.iter().all(holds)
            || alias.stranger(form).is_some()
        {
            return false;
        }
        if let Some(computed) = alias.computed {
            return computed.write(alias, &self.context).is_some();
        }
        let mentioned = alias.mentions(form);
        let is_implied = |(at, info): (usize, &OperandInfo)| {
            if mentioned >> at & 1 != 0 || info.variadic && at == values.len() {
                return true;
            }
            let unwritten = descriptor.definition.family_default(info);
            let is_unwritten = unwritten.unwrap_or_else(|| info.unwritten(values, target)) == values[at];
            // An earlier form, which infers nothing, may be the one to read the alias.
            info.infer.map_or(is_unwritten, |infer| {
                infer(&self.context) == values[at] && (is_unwritten || descriptor.form_index() == 0)
            })
        };
        values.len() + usize::from(form.is_variadic()) >= form.operands.len()
            && form.operands.iter().enumerate().all(is_implied)
            && (!form.has_inferred || self.is_inferred_back((0..values.len()).filter(|at| mentioned >> at & 1 == 0)))
    }
}

impl fmt::Display for InstText<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write_to(f)
    }
}

impl fmt::Debug for InstText<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write_to(f)
    }
}

/// What an operand type's own printer is given. Write to it with `write!`.
pub struct Printer<'p, 'a> {
    out: &'p mut dyn Write,
    text: &'p InstText<'a>,
    info: &'static OperandInfo,
}

impl<'a> Printer<'_, 'a> {
    /// The operand being written.
    pub fn operand(&self) -> &'static OperandInfo {
        self.info
    }

    /// The whole instruction. Under plain `Display` its subtarget has no features, and every predicate holds.
    pub fn context(&self) -> Context<'a> {
        self.text.context
    }

    /// Whether the reader asked for aliases, and so for friendly spellings.
    pub fn uses_aliases(&self) -> bool {
        self.text.aliases
    }

    /// Writes a register, number or symbol as [`Style::Plain`] does, without its marks.
    ///
    /// # Errors
    /// Those of the writer.
    pub fn plain(&mut self, value: Value) -> fmt::Result {
        write_value(self.out, self.text.context.target.arch, value, Style::Plain, self.text.names)
    }

    /// Writes a value as [`Style::Hex`] does, without its marks.
    ///
    /// # Errors
    /// Those of the writer.
    pub fn hex(&mut self, value: Value) -> fmt::Result {
        write_value(self.out, self.text.context.target.arch, value, Style::Hex, self.text.names)
    }

    /// Writes a register.
    ///
    /// # Errors
    /// Those of the writer.
    pub fn register(&mut self, reg: Reg) -> fmt::Result {
        self.plain(reg.value())
    }

    /// Lets `write!` work without importing a trait.
    ///
    /// # Errors
    /// Those of the writer.
    pub fn write_fmt(&mut self, arguments: fmt::Arguments<'_>) -> fmt::Result {
        self.out.write_fmt(arguments)
    }

    /// Writes text.
    ///
    /// # Errors
    /// Those of the writer.
    pub fn write_str(&mut self, text: &str) -> fmt::Result {
        self.out.write_str(text)
    }

    #[inline]
    fn operand_value(&mut self, value: Value) -> fmt::Result {
        match (self.info.ty.style, value.int()) {
            _ if value.is_absent() && self.info.ty.is_nil() => Ok(()),
            (Style::Custom { print, .. }, _) => print(self, value),
            (Style::Flag, Some(0)) => Ok(()),
            (Style::Flag, Some(1)) => self.out.write_str(self.info.name),
            (style, _) => write_value(self.out, self.text.context.target.arch, value, style, self.text.names),
        }
    }
}

impl fmt::Debug for Printer<'_, '_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Printer").field(&self.info.name).finish()
    }
}

#[inline]
fn write_value(
    out: &mut dyn Write,
    arch: &Arch,
    value: Value,
    style: Style,
    names: Option<SymbolNames<'_>>,
) -> fmt::Result {
    match (value.kind(), style) {
        (Kind::Absent, _) => Ok(()),
        (Kind::Reg(reg), _) => arch.write_register(reg, out),
        (Kind::Int(_) | Kind::Huge(_), Style::Mask(file)) => super::list::write_mask(out, arch, file, value.bits),
        (Kind::Int(_) | Kind::Huge(_), Style::Float { decimals }) => {
            write_float(out, f64::from_bits(value.bits), decimals)
        }
        (Kind::Int(int), Style::Hex) => write!(out, "{}{:#x}", if int < 0 { "-" } else { "" }, int.unsigned_abs()),
        (Kind::Int(int), Style::Names(names)) => match names.iter().find(|(number, _)| *number == int) {
            Some((_, name)) => out.write_str(name),
            None => write_decimal(out, int),
        },
        (Kind::Int(int), _) => write_decimal(out, int),
        (Kind::Huge(int), Style::Hex) => write!(out, "{int:#x}"),
        (Kind::Huge(int), _) => write!(out, "{int}"),
        (Kind::Float(float), _) => write!(out, "{float:?}"),
        (Kind::Symbol(symbol), _) => write_symbol(out, arch, symbol, names),
    }
}

fn write_float(out: &mut dyn Write, float: f64, decimals: u8) -> fmt::Result {
    // A word such as `inf` could be read as a name, and a NaN has more to say.
    if !float.is_finite() {
        return write!(out, "{:#x}", float.to_bits());
    }
    // Each binary place takes one decimal place.
    let scaled = float * (1_u64 << decimals.min(52)) as f64;
    let places = usize::from(decimals);
    if scaled as i64 as f64 == scaled { write!(out, "{float:.places$}") } else { write!(out, "{float:?}") }
}

/// As `write!` would, at a fraction of its cost for the small numbers that most operands are.
fn write_decimal(out: &mut dyn Write, int: i64) -> fmt::Result {
    const PAIRS: &str = {
        const DIGITS: [u8; 200] = {
            let (mut digits, mut at) = ([0; 200], 0);
            while at < 100 {
                (digits[2 * at], digits[2 * at + 1]) = (b'0' + at as u8 / 10, b'0' + at as u8 % 10);
                at += 1;
            }
            digits
        };
        if let Ok(text) = str::from_utf8(&DIGITS) { text } else { "" }
    };
    let pair = |number: usize, skip: bool| &PAIRS[2 * number + usize::from(skip)..2 * number + 2];
    let size @ ..10_000 = int.unsigned_abs() else { return write!(out, "{int}") };
    let (high, low) = (size as usize / 100, size as usize % 100);
    if int < 0 {
        out.write_char('-')?;
    }
    if high > 0 {
        out.write_str(pair(high, high < 10))?;
    }
    out.write_str(pair(low, size < 10))
}

#[inline(never)]
fn write_symbol(out: &mut dyn Write, arch: &Arch, symbol: Symbol, names: Option<SymbolNames<'_>>) -> fmt::Result {
    let notation = &arch.notation;
    let specifier = (symbol.specifier != Specifier::NONE)
        .then(|| notation.specifiers.get(usize::from(symbol.specifier.0) - 1).copied().unwrap_or("unknown"));
    let styled = |style| specifier.filter(|_| notation.specifier_style == style);
    let wraps = styled(SpecifierStyle::Percent);
    if let Some(name) = wraps {
        write!(out, "%{name}(")?;
    } else if let Some(name) = styled(SpecifierStyle::Colon) {
        write!(out, ":{name}:")?;
    }
    match (names, symbol.kind) {
        (Some(names), _) => names(symbol, out)?,
        (None, SymbolKind::Label) => write!(out, ".L{}", symbol.id)?,
        (None, SymbolKind::External) => write!(out, "symbol{}", symbol.id)?,
        (None, SymbolKind::FrameSlot) => write!(out, "%stack.{}", symbol.id)?,
    }
    if let Some(name) = styled(SpecifierStyle::At) {
        write!(out, "@{name}")?;
    }
    if symbol.addend != 0 {
        write!(out, "{:+}", symbol.addend)?;
    }
    out.write_str(if wraps.is_some() { ")" } else { "" })
}

/// A value by itself, as messages show it. An operand's own printer is not used, since it may need the others.
pub(crate) struct ValueText {
    arch: &'static Arch,
    ty: Option<&'static OperandType>,
    value: Value,
}

impl ValueText {
    pub fn new(arch: &'static Arch, info: Option<&OperandInfo>, value: Value) -> Self {
        Self { arch, ty: info.map(|info| info.ty), value }
    }
}

impl fmt::Display for ValueText {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some((ty, bits)) = self.ty.zip(self.value.int())
            && let Some(show) = ty.show_bits
        {
            return show(ty, bits, f);
        }
        let style = self.ty.map_or(Style::Plain, |ty| ty.style);
        match self.value.kind() {
            Kind::Absent => f.write_str("left out"),
            Kind::Symbol(symbol) if symbol.kind == SymbolKind::FrameSlot => f.write_str("a frame slot"),
            Kind::Symbol(symbol) if symbol.specifier == Specifier::NONE => f.write_str("a symbol"),
            _ => write_value(f, self.arch, self.value, style, Some(&|_, out| out.write_str("symbol"))),
        }
    }
}
