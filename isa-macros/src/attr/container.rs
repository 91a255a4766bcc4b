//! `#[instruction(...)]` and `#[format(...)]`

use proc_macro2::{Ident, Span};
use quote::ToTokens;
use syn::parse::Parser;
use syn::punctuated::Punctuated;
use syn::{LitStr, Token, Type};

use super::alias::Alias;
use super::args::{Arg, Tokens, parse_all};
use super::encoding::{Encoding, OpcodeField};
use super::predicate::{Gated, Predicate};

use crate::errors::{Errors, advice};
use crate::gather::{Add, Gather};

const FLAGS: &[&str] =
    &["load", "store", "branch", "call", "return", "terminator", "conditional", "indirect", "barrier", "side_effects"];

/// `operand = value`
pub struct Preset {
    pub name: Ident,
    pub value: Tokens,
}

pub enum MirSlot {
    Operand(Ident),
    Marks(Ident),
    Extra,
}

#[derive(Default)]
pub struct Mir {
    /// Each with the condition under which it is there.
    pub slots: Vec<(MirSlot, Option<Tokens>)>,
    /// Where the run of optional slots starts, and its length.
    pub optional: Option<(u8, u8)>,
    pub early_clobber: bool,
    pub presets: Vec<Preset>,
    pub suffix: Option<Tokens>,
    pub when: Option<Predicate>,
    pub hook: Option<Tokens>,
}

pub enum Flag {
    /// The name of a constant of `Flags`.
    Named(Ident),
    Computed(Tokens),
}

#[derive(Default)]
pub struct Attrs {
    /// Every key that was given, with its span.
    pub keys: Vec<(String, Span)>,
    pub core: Option<Tokens>,
    pub isa: Option<Tokens>,
    pub name: Option<LitStr>,
    pub requires: Option<Predicate>,
    pub flags: Vec<Flag>,
    pub flow: Option<Tokens>,
    pub properties: Vec<Tokens>,
    pub reads: Vec<Gated>,
    pub writes: Vec<Gated>,
    pub rules: Vec<Tokens>,

    pub syntax: Option<LitStr>,
    pub encodings: Vec<Encoding>,
    /// Whether some encoding did not parse, so that what it would have placed is unknown.
    pub lost_encoding: bool,
    pub opcode_fields: Option<Vec<OpcodeField>>,
    pub mir: Vec<Mir>,
    pub suffixes: Option<Arg>,
    pub forms: Option<Vec<Type>>,
    pub into: Option<Span>,
    pub overrides_forms: Option<Span>,

    pub mnemonic: Option<LitStr>,
    pub opcodes: Option<Vec<Gated>>,
    pub checked_if: Option<Tokens>,
    /// The name that the crates of one library share, if they are checked against each other in one test.
    pub library: Option<LitStr>,
    pub llvm: Option<Vec<Tokens>>,
    /// Each with the name of its role.
    pub spellings: Vec<(&'static str, Gated)>,
    pub aliases: Vec<Alias>,
    pub overrides: Vec<Tokens>,
    pub expands: Option<Tokens>,
    pub early_clobber: Option<Tokens>,
    pub form_predicates: Vec<(Ident, Predicate)>,
}

impl Attrs {
    /// Reads `args`, of which only those in `known` may be used.
    pub fn new(
        args: Vec<Arg>,
        known: &[&str],
        misplaced: impl Fn(&str) -> Option<&'static str>,
        errors: &Errors,
    ) -> Self {
        let (mut all, mut shared) = (Self::default(), None);
        let mut queue = args.into_iter().map(|arg| (arg, false)).rev().gather();
        while let Some((arg, in_each)) = queue.pop() {
            if arg.name == "each" {
                let inner = parse_all(&arg.inside(errors).unwrap_or_default(), errors);
                queue.add(inner.into_iter().map(|arg| (arg, true)).rev());
                continue;
            }
            all.keys.push((arg.name.clone(), arg.key.span()));
            if let Some(reason) = misplaced(&arg.name).filter(|_| !known.contains(&arg.name.as_str())) {
                errors.on(&arg.key, format!("`{}` does not belong here: {reason}", arg.name));
            } else if !known.contains(&arg.name.as_str()) {
                arg.unknown(known, errors);
                all.keys.push(("unknown".to_owned(), arg.key.span()));
            } else if in_each && arg.name == "requires" {
                arg.set(&mut shared, predicate(&arg, errors), errors);
            } else {
                all.read(arg, errors);
            }
        }
        all.requires = match (all.requires.take(), shared) {
            (Some(own), Some(shared)) => Some(Predicate { span: own.span, ..shared.join("and", &own) }),
            (own, shared) => own.or(shared),
        };
        if let Some(fields) = &all.opcode_fields {
            all.encodings.iter_mut().for_each(|encoding| encoding.resolve(fields, errors));
        }
        all
    }

    fn read(&mut self, arg: Arg, errors: &Errors) {
        let string = || arg.value(errors)?.string(errors);
        let spellings = |role| Gated::all(&arg, errors).into_iter().map(move |gated| (role, gated));
        match arg.name.as_str() {
            "crate" => arg.set(&mut self.core, arg.value(errors), errors),
            "isa" => arg.set(&mut self.isa, arg.value(errors), errors),
            "name" => arg.set(&mut self.name, string(), errors),
            "requires" => arg.set(&mut self.requires, predicate(&arg, errors), errors),
            "flags" => self.flags.add(flags(&arg, errors)),
            "flow" => arg.set(&mut self.flow, arg.value(errors), errors),
            "properties" => self.properties.add(arg.items(errors)),
            "reads" => self.reads.add(Gated::all(&arg, errors)),
            "writes" => self.writes.add(Gated::all(&arg, errors)),
            "rules" => self.rules.add(arg.items(errors)),
            "syntax" => arg.set(&mut self.syntax, string(), errors),
            "encoding" => match Encoding::new(&arg, errors) {
                Some(encoding) => self.encodings.push(encoding),
                None => self.lost_encoding = true,
            },
            "opcode_fields" => arg.set(&mut self.opcode_fields, OpcodeField::all(&arg, errors), errors),
            "mir" => self.mir.push(mir(&arg, errors)),
            "forms" => {
                let types = Punctuated::<Type, Token![,]>::parse_terminated;
                let list = arg.inside(errors).and_then(|list| errors.check(types.parse2(list.to_token_stream())));
                arg.set(&mut self.forms, list.map(|list| list.into_iter().gather()), errors);
            }
            "into" => arg.set(&mut self.into, arg.flag(errors), errors),
            "overrides_forms" => arg.set(&mut self.overrides_forms, arg.flag(errors), errors),
            "mnemonic" => arg.set(&mut self.mnemonic, string(), errors),
            "opcode" => arg.set(&mut self.opcodes, Some(Gated::all(&arg, errors)), errors),
            "checked_if" => match &arg.items(errors)[..] {
                [condition, library @ ..] if library.len() < 2 => {
                    self.library = library.first().and_then(|name| name.string(errors));
                    arg.set(&mut self.checked_if, Some(condition.clone()), errors);
                }
                _ => errors.on(&arg.key, "write `checked_if(CONDITION)` or `checked_if(CONDITION, \"library\")`"),
            },
            "llvm" => arg.set(&mut self.llvm, Some(arg.items(errors)), errors),
            "also" => self.spellings.add(spellings("Also")),
            "renamed" => self.spellings.add(spellings("Renamed")),
            "replaced" => self.spellings.add(spellings("Replaced")),
            "alias" => self.aliases.add(Alias::new(&arg, errors)),
            "overrides" => self.overrides.add(arg.items(errors)),
            "expands" => arg.set(&mut self.expands, arg.value(errors), errors),
            "early_clobber" => arg.set(&mut self.early_clobber, arg.value(errors), errors),
            "form" => {
                let forms = parse_all(&arg.inside(errors).unwrap_or_default(), errors);
                self.form_predicates
                    .add(forms.iter().filter_map(|form| Some((form.key.clone(), predicate(form, errors)?))));
            }
            _ if self.suffixes.is_some() => errors.on(&arg.key, "`suffixes` is given twice; remove one"),
            _ => self.suffixes = Some(arg),
        }
    }

    pub fn may_be_checked(&self) -> bool {
        self.checked_if.as_ref().and_then(Tokens::ident).is_none_or(|word| word != "false")
    }

    pub fn span_of(&self, key: &str) -> Option<Span> {
        self.keys.iter().rev().find(|(name, _)| name == key).map(|(_, span)| *span)
    }
}

pub(super) fn predicate(arg: &Arg, errors: &Errors) -> Option<Predicate> {
    Predicate::new(&arg.value(errors)?, errors)
}

fn flags(arg: &Arg, errors: &Errors) -> Vec<Flag> {
    if !arg.is_list() {
        return arg.value(errors).map(Flag::Computed).into_iter().gather();
    }
    let parse = |item: &Tokens| match item.ident().map(|ident| (ident.to_string(), ident.span())) {
        Some((name, span)) if FLAGS.contains(&name.as_str()) => {
            Some(Flag::Named(Ident::new(&name.to_uppercase(), span)))
        }
        _ => {
            let name = item.to_token_stream().to_string();
            errors.on(item, format!("unknown flag `{name}`; {}", advice(&name, FLAGS)));
            None
        }
    };
    arg.items(errors).iter().filter_map(parse).gather()
}

pub(super) fn preset(arg: &Arg, errors: &Errors) -> Option<Preset> {
    Some(Preset { name: arg.key.clone(), value: arg.value(errors)? })
}

fn mir_slot(item: Arg, errors: &Errors) -> Option<MirSlot> {
    if item.is_bare() {
        return Some(if item.name == "_" { MirSlot::Extra } else { MirSlot::Operand(item.key) });
    }
    let name = item.inside(errors)?.ident().filter(|_| item.name == "marks");
    if name.is_none() {
        errors.on(&item.key, "write `marks(operand)`");
    }
    name.map(MirSlot::Marks)
}

fn mir(arg: &Arg, errors: &Errors) -> Mir {
    let mut mir = Mir::default();
    for item in parse_all(&arg.inside(errors).unwrap_or_default(), errors) {
        match item.name.as_str() {
            "early_clobber" if item.is_bare() => mir.early_clobber = true,
            name if item.is_bare() || name == "marks" => {
                mir.slots.add(mir_slot(item, errors).map(|slot| (slot, None)));
            }
            "only" => match item.inside(errors).and_then(|inside| inside.cut("=>")) {
                Some((condition, slots)) => {
                    let slots = parse_all(&slots, errors).into_iter().filter_map(|slot| mir_slot(slot, errors));
                    mir.slots.add(slots.map(|slot| (slot, Some(condition.clone()))));
                }
                None => errors.on(&item.key, "write `only(CONDITION => operand)`"),
            },
            "optional" => {
                let names = parse_all(&item.inside(errors).unwrap_or_default(), errors);
                item.set(&mut mir.optional, Some((mir.slots.len() as u8, names.len() as u8)), errors);
                mir.slots.add(names.into_iter().map(|name| (MirSlot::Operand(name.key), None)));
            }
            "set" => {
                let presets = parse_all(&item.inside(errors).unwrap_or_default(), errors);
                mir.presets.add(presets.iter().filter_map(|arg| preset(arg, errors)));
            }
            "suffix" => item.set(&mut mir.suffix, item.value(errors), errors),
            "when" => item.set(&mut mir.when, predicate(&item, errors), errors),
            "hook" => item.set(&mut mir.hook, item.value(errors), errors),
            _ => item.unknown(&["marks", "only", "optional", "set", "suffix", "when", "hook"], errors),
        }
    }
    mir
}
