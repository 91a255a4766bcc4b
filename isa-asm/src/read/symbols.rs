//! Labels, and the directives that define or describe a symbol.

use super::Reader;
use crate::eval::{self, Unplaced};
use crate::rules::{SYMBOL_REDEFINED, UNDEFINED_SYMBOL};
use crate::text::fault::{Fault, Stage, quote};
use crate::text::{lex, number};
use crate::unit::{Binding, Check, Finding, Formulas, Item, SymbolKind, is_temporary};

#[rustfmt::skip]
const TYPES: &[&str] = &[
    "function", "STT_FUNC", "gnu_indirect_function", "STT_GNU_IFUNC", "object", "STT_OBJECT", "tls_object", "STT_TLS",
    "common", "STT_COMMON", "notype", "STT_NOTYPE", "gnu_unique_object",
];
/// So many of those come first and are for functions.
const FUNCTION_TYPES: usize = 4;
/// More than the value of a formula takes.
const FORMULA_BYTES: usize = 256;

impl Reader<'_> {
    /// Handles `name` if it is one of these directives.
    pub(super) fn symbol_directive(&mut self, name: &str, operands: &str) -> Option<Result<(), Fault>> {
        let mut list = lex::split_list(operands);
        Some(match name {
            ".set" | ".equ" | ".equiv" | ".weakref" | ".lto_set_conditional" => {
                lex::operands(operands).and_then(|[symbol, value]| {
                    if symbol == "." {
                        self.report(Fault::unportable("`.` here").at(symbol).help("write `. = ` or `.org`"))?;
                    }
                    self.assign(symbol, value, matches!(name, ".set" | ".equ"))
                })
            }
            ".globl" | ".global" => list.try_for_each(|symbol| self.bind(symbol, Binding::Global)),
            ".weak" | ".weak_reference" => list.try_for_each(|symbol| self.bind(symbol, Binding::Weak)),
            ".local" => list.try_for_each(|symbol| self.bind(symbol, Binding::Local)),
            ".hidden" | ".protected" | ".internal" | ".memtag" | ".no_dead_strip" | ".lto_discard" => {
                list.try_for_each(|symbol| lex::name(symbol).map(|symbol| _ = self.unit.symbols.declare(symbol)))
            }
            ".extern" => {
                list.filter_map(|symbol| lex::name(symbol).ok())
                    .for_each(|symbol| _ = self.unit.symbols.declare(symbol));
                Ok(())
            }
            ".type" => self.symbol_type(operands),
            ".size" => lex::operands(operands).and_then(|[symbol, size]| {
                let symbol = self.unit.symbols.declare(lex::name(symbol)?).0;
                self.check_later(size, Check::SizeOf(symbol))
            }),
            ".comm" | ".common" | ".lcomm" => self.common(operands, name == ".lcomm"),
            ".symver" => lex::operands(operands).and_then(|[symbol, versioned, action]| match lex::name(symbol)? {
                _ if !versioned.contains('@') => Err(Fault::syntax("expected `name@version`").at(versioned)),
                _ if !matches!(action, "" | "remove") => {
                    Err(Fault::unportable("anything here but `remove`").at(action))
                }
                _ => Ok(()),
            }),
            ".addrsig" => lex::nothing(operands),
            ".addrsig_sym" => lex::name(operands).map(drop),
            ".cg_profile" => lex::operands(operands)
                .and_then(|[from, to, count]| lex::name(from).and(lex::name(to)).and(self.count(count)).map(drop)),
            _ => return None,
        })
    }

    /// Defines the dialect's symbols and the caller's.
    pub(super) fn predefine(&mut self) -> Result<(), Fault> {
        let is_redefinable = self.unit.object_rules.is_none();
        self.reset_counters()?;
        for (name, value) in self.dialect.constants() {
            self.unit
                .symbols
                .define_constant(name, value, is_redefinable)
                .map(drop)
                .or_else(|fault| self.report(fault))?;
        }
        let first = self.unit.symbols.epoch();
        for (name, value) in &self.options.symbols {
            self.unit.symbols.define_constant(name, *value, true).map(drop).or_else(|fault| self.report(fault))?;
        }
        self.callers = first..self.unit.symbols.epoch();
        Ok(())
    }

    pub(super) fn written_label(&mut self, written: &str) -> Result<(), Fault> {
        if written.starts_with(|c: char| c.is_ascii_digit()) {
            let invalid = || Fault::syntax("a label is a number, or does not start with a digit");
            return self.label(&number::literal(written).ok_or_else(invalid)?.to_string()).map(drop);
        } else if !written.is_ascii() && !written.starts_with('"') {
            self.report(Fault::unportable("a name that is not ASCII, unless it has quotes"))?;
        }
        self.label(if written == "." { lex::name(written)? } else { lex::unquote(written) }).map(drop)
    }

    pub(super) fn label(&mut self, name: &str) -> Result<u32, Fault> {
        let is_ordinary = !name.starts_with(".L");
        let names_section = is_ordinary && self.unit.symbols.get(name).is_some_and(|it| it.kind == SymbolKind::Section);
        let id = self.unit.symbols.define_label(name, self.sections.current)?;
        self.rank_section();
        self.push(Item::Label(id))?;
        if is_ordinary {
            if names_section {
                self.report(Fault::unportable("a label with the name of a section"))?;
            }
            let mut target = self.target();
            self.dialect.label(name, &mut target);
            self.select(target);
        }
        Ok(id)
    }

    /// Gives `.` the current address.
    pub(super) fn mark_here(&mut self) -> Result<(), Fault> {
        self.unit.symbols.reserve(1)?;
        let id = self.unit.symbols.define_label(".", self.sections.current)?;
        self.push(Item::Label(id))
    }

    pub(super) fn assign(&mut self, name: &str, value: &str, is_redefinable: bool) -> Result<(), Fault> {
        if name == "." {
            return self.origin(value, "");
        }
        let (name, expression) = (lex::name(name)?, self.expression(value));
        if !self.options.symbols.is_empty()
            && self.unit.symbols.find(name, u32::MAX).is_some_and(|id| self.callers.contains(&id))
        {
            self.report(Fault::unportable("to set a symbol that `--defsym` has defined").at(name))?;
        }
        match self.constant_or_later(value)? {
            Some(number) => self.unit.symbols.define_constant(name, number, is_redefinable).map(drop),
            None => self.unit.symbols.define_formula(name, expression, is_redefinable).map(drop),
        }
    }

    /// Checks the shape of an expression now, and its value once the file is laid out.
    pub(super) fn check_later(&mut self, text: &str, check: Check) -> Result<(), Fault> {
        match self.constant_or_later(text)? {
            Some(_) => Ok(()),
            None => self.push(Item::Check(self.expression(text), check)),
        }
    }

    fn bind(&mut self, symbol: &str, binding: Binding) -> Result<(), Fault> {
        let name = lex::name(symbol)?;
        let known = &mut self.unit.symbols.declare(name).1.binding;
        let before = known.replace(binding).filter(|before| *before != binding);
        match (before, binding) {
            (_, Binding::Global) if name.starts_with(".L") => {
                Err(Fault::unportable("a global name that starts with `.L`").at(symbol))
            }
            (None, _) | (Some(_), Binding::Weak) => Ok(()),
            (Some(before), _) => {
                // The GNU assembler keeps a weak symbol weak.
                *known = Some(if before == Binding::Weak { before } else { binding });
                let [before, now] = [before, binding].map(|it| format!("{it:?}").to_ascii_lowercase());
                Err(Fault::unportable(format!("to make {} {now} once it is {before}", quote(name))).at(symbol))
            }
        }
    }

    fn symbol_type(&mut self, operands: &str) -> Result<(), Fault> {
        let (symbol, rest) = lex::split_token(operands);
        let written = rest.strip_prefix(',').unwrap_or(rest).trim_ascii_start();
        let named = self.unit.symbols.declare(lex::name(symbol)?).1;
        let bare = lex::unquote(written.strip_prefix(['@', '%', '#']).unwrap_or(written).trim_ascii_start());
        match TYPES.iter().position(|known| *known == bare) {
            Some(..FUNCTION_TYPES) => named.kind = SymbolKind::Function,
            Some(_) => {}
            None => {
                let help = "there are @function, @object, @tls_object, @common, @notype, @gnu_indirect_function and @gnu_unique_object";
                return Err(Fault::syntax(format!("unknown type {}", quote(written))).at(written).help(help));
            }
        }
        Ok(())
    }

    /// Reserves room for a symbol in `.bss`. Only raw output has a common one there, after all the rest.
    fn common(&mut self, operands: &str, is_local: bool) -> Result<(), Fault> {
        let [name, size, alignment] = lex::operands(operands)?;
        let (name, size) = (lex::name(name)?, self.count(size)?);
        let bytes = if alignment.is_empty() { 1 } else { self.count(alignment)? };
        if !bytes.is_power_of_two() {
            return Err(Fault::syntax("the alignment must be a power of two").at(alignment));
        } else if is_local && !alignment.is_empty() {
            self.report(
                Fault::unportable("an alignment in `.lcomm`").at(alignment).help("write `.local` and `.comm`"),
            )?;
        }
        let is_local = is_local || self.unit.symbols.get(name).is_some_and(|it| it.binding == Some(Binding::Local));
        self.define_common(name, size, bytes.ilog2(), is_local)
    }

    pub(super) fn define_common(
        &mut self,
        name: &str,
        size: u64,
        alignment_log2: u32,
        is_local: bool,
    ) -> Result<(), Fault> {
        let (number, named) = self.unit.symbols.declare(name);
        if !is_local {
            match self.commons.insert(number, size) {
                Some(before) if before == size => return Ok(()),
                Some(before) => {
                    return Err(Fault::error(
                        SYMBOL_REDEFINED,
                        format!("{} already has the size {before}", quote(name)),
                    )
                    .at(name));
                }
                None => (named.kind, named.binding) = (SymbolKind::Common, named.binding.or(Some(Binding::Global))),
            }
        }
        self.in_zeroed_section(if is_local { 0 } else { u32::MAX }, |reader| {
            reader.align_to(alignment_log2, Some([0].into()), u64::MAX)?;
            reader.label(name)?;
            reader.repeat_pattern(size, [0].into())
        })
    }

    /// Evaluates every formula as far as that needs no layout, and reports the symbols that can have no value.
    pub(super) fn settle_formulas(&mut self) -> Result<(), Fault> {
        let (unit, mut formulas) = (&mut self.unit, Formulas::default());
        crate::memory::probe(unit.symbols.formulas.len() * FORMULA_BYTES).map_err(Fault::out_of_memory)?;
        eval::settle(unit, &Unplaced, true, &mut formulas, (0..unit.symbols.formulas.len() as u32).rev().collect());
        for (formula, (id, expression)) in unit.symbols.formulas.iter().enumerate() {
            let name = unit.symbols.name_of(*id).0;
            let why = match formulas.get(formula as u32).map(|found| &found.value) {
                // An object file has no entry for it, so only a use needs its value.
                _ if is_temporary(name) || unit.symbols.find(name, u32::MAX) != Some(*id) => continue,
                Some(Err(why)) => why.to_string(),
                Some(Ok(term)) if term.minus.is_some() => match term.outside().next() {
                    Some(outside) => eval::undefined(outside).message,
                    None => continue,
                },
                _ => continue,
            };
            let before = unit.statements.partition_point(|statement| statement.epoch <= *id);
            let fault = Fault::error(UNDEFINED_SYMBOL, format!("{} has no value: {why}", quote(name)));
            unit.findings.push(Finding::between(before, expression.span, fault.only(Stage::Verify)));
        }
        unit.formulas = formulas;
        Ok(())
    }
}
