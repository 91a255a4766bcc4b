//! `#[operand(...)]`

use proc_macro2::Span;
use syn::Attribute;

use super::args::{Arg, Tokens, args, parse_all};
use super::predicate::{Gated, Predicate};
use crate::errors::Errors;
use crate::gather::{Add, Gather};

const KEYS: &[&str] = &[
    "def",
    "range",
    "align",
    "nonzero",
    "exclude",
    "class",
    "tied",
    "early_clobber",
    "default",
    "requires",
    "implied",
    "no_setter",
    "width",
    "restore",
    "infer",
    "hex",
    "symbols",
    "frame_slot",
    "pc_relative",
    "computed",
    "expected",
    "minus",
    "only",
    "decimals",
    "list",
    "mask",
];

/// A key that stands alone, or takes a `bool` that may depend on a format's parameters.
pub struct Switch {
    pub span: Span,
    pub condition: Option<Tokens>,
}

pub struct Range {
    pub when: Option<Predicate>,
    pub start: Tokens,
    pub end: Tokens,
    pub inclusive: bool,
}

#[derive(Default)]
pub struct PcRelative {
    pub bias: Option<Tokens>,
    pub unit: Option<Tokens>,
    pub from_end: Option<Span>,
}

/// `computed(encode, decode)`
pub struct Computed {
    pub encode: Tokens,
    pub decode: Tokens,
}

#[derive(Default)]
pub struct OperandAttrs {
    /// Every key that was given, with its span.
    pub keys: Vec<(String, Span)>,
    pub def: Option<Switch>,
    pub early_clobber: Option<Switch>,
    pub ranges: Option<Vec<Range>>,
    pub align: Option<Tokens>,
    pub nonzero: Option<Span>,
    pub exclude: Option<Vec<Tokens>>,
    pub class: Option<Tokens>,
    pub tied: Option<Tokens>,
    /// The inner `None` is the type's own default.
    pub default: Option<Option<Tokens>>,
    pub requires: Option<Predicate>,
    pub implied: Option<Span>,
    pub no_setter: Option<Span>,
    pub width: Option<Tokens>,
    pub restore: Option<Hook>,
    pub infer: Option<Hook>,
    pub hex: Option<Span>,
    pub symbols: Option<Vec<Tokens>>,
    pub frame_slot: Option<Span>,
    pub pc_relative: Option<PcRelative>,
    pub computed: Option<Computed>,
    pub expected: Option<Tokens>,
    pub minus: Option<Tokens>,
    pub only: Option<Tokens>,
    pub decimals: Option<Tokens>,
    pub list: Option<Tokens>,
    pub mask: Option<Tokens>,
    /// In a form without an optional word, how many bits of its code are left.
    pub within: Option<Tokens>,
    /// The modes and fields of a compound, as `#[includes]` has put them here.
    pub compound: Option<Tokens>,
}

impl OperandAttrs {
    pub fn new(attrs: &[Attribute], errors: &Errors) -> Self {
        let mut all = Self::default();
        for arg in args(attrs, "operand", errors) {
            let optional = || if arg.is_bare() { None } else { arg.value(errors) };
            let switch = || Some(Switch { span: arg.key.span(), condition: optional() });
            match arg.name.as_str() {
                "def" => arg.set(&mut all.def, switch(), errors),
                "early_clobber" => arg.set(&mut all.early_clobber, switch(), errors),
                "range" => arg.set(&mut all.ranges, Some(ranges(&arg, errors)), errors),
                "align" => arg.set(&mut all.align, arg.value(errors), errors),
                "nonzero" => arg.set(&mut all.nonzero, arg.flag(errors), errors),
                "exclude" => arg.set(&mut all.exclude, Some(arg.items(errors)), errors),
                "class" => arg.set(&mut all.class, arg.value(errors), errors),
                "tied" => arg.set(&mut all.tied, arg.value(errors), errors),
                "default" => arg.set(&mut all.default, Some(optional()), errors),
                "requires" => {
                    arg.set(&mut all.requires, arg.value(errors).and_then(|it| Predicate::new(&it, errors)), errors)
                }
                "no_setter" => arg.set(&mut all.no_setter, arg.flag(errors), errors),
                "implied" => arg.set(&mut all.implied, arg.flag(errors), errors),
                "width" => arg.set(&mut all.width, arg.value(errors), errors),
                "infer" => arg.set(&mut all.infer, Hook::new(&arg, errors), errors),
                "restore" => arg.set(&mut all.restore, Hook::new(&arg, errors), errors),
                "hex" => arg.set(&mut all.hex, arg.flag(errors), errors),
                "symbols" => arg.set(&mut all.symbols, Some(arg.items(errors)), errors),
                "frame_slot" => arg.set(&mut all.frame_slot, arg.flag(errors), errors),
                "pc_relative" => arg.set(&mut all.pc_relative, Some(pc_relative(&arg, errors)), errors),
                "computed" => arg.set(&mut all.computed, computed(&arg, errors), errors),
                "expected" => arg.set(&mut all.expected, arg.value(errors), errors),
                "minus" => arg.set(&mut all.minus, arg.value(errors), errors),
                "only" => arg.set(&mut all.only, arg.value(errors), errors),
                "decimals" => arg.set(&mut all.decimals, arg.value(errors), errors),
                "list" => arg.set(&mut all.list, arg.value(errors), errors),
                "mask" => arg.set(&mut all.mask, arg.value(errors), errors),
                "__within" => {
                    all.within = arg.value(errors);
                    continue;
                }
                "__compound" => {
                    all.compound = arg.inside(errors);
                    continue;
                }
                "include" => errors.on(&arg.key, "`include` needs `#[includes]`, before the `derive` or on the table"),
                _ => arg.unknown(KEYS, errors),
            }
            all.keys.push((arg.name, arg.key.span()));
        }
        all.implied = all.implied.or(all.span_of("only"));
        all
    }

    pub fn span_of(&self, key: &str) -> Option<Span> {
        self.keys.iter().find(|(name, _)| name == key).map(|(_, span)| *span)
    }

    pub fn has_unknown_key(&self) -> bool {
        self.keys.iter().any(|(name, _)| !KEYS.contains(&name.as_str()))
    }
}

fn ranges(arg: &Arg, errors: &Errors) -> Vec<Range> {
    let parse = |Gated { when, value }: Gated| {
        let value = value.bare();
        let cut = value.cut("..=").map(|ends| (ends, true)).or_else(|| value.cut("..").map(|ends| (ends, false)));
        match cut {
            Some(((start, end), inclusive)) if !start.0.is_empty() && !end.0.is_empty() => {
                Some(Range { when, start, end, inclusive })
            }
            _ => {
                errors.on(&value, "expected a range with both ends, such as `-2048..=2047`");
                None
            }
        }
    };
    Gated::all(arg, errors).into_iter().filter_map(parse).gather()
}

fn computed(arg: &Arg, errors: &Errors) -> Option<Computed> {
    if let (true, [encode, decode]) = (arg.is_list(), &arg.items(&Errors::default())[..]) {
        return Some(Computed { encode: encode.clone(), decode: decode.clone() });
    }
    errors.on(&arg.key, "write `computed(to_code, to_value)`, with a `const fn` for each way");
    None
}

fn pc_relative(arg: &Arg, errors: &Errors) -> PcRelative {
    let mut all = PcRelative::default();
    let inside = if arg.is_bare() { None } else { arg.inside(errors) };
    for option in parse_all(&inside.unwrap_or_default(), errors) {
        match option.name.as_str() {
            "bias" => option.set(&mut all.bias, option.value(errors), errors),
            "unit" => option.set(&mut all.unit, option.value(errors), errors),
            "from_end" => option.set(&mut all.from_end, option.flag(errors), errors),
            _ => option.unknown(&["bias", "unit", "from_end"], errors),
        }
    }
    all
}

/// `key = function`, or in a generic format `key(CONDITION => function)`.
pub struct Hook {
    pub condition: Option<Tokens>,
    pub function: Tokens,
}

impl Hook {
    fn new(arg: &super::args::Arg, errors: &Errors) -> Option<Self> {
        match arg.is_list().then(|| arg.inside(errors)?.cut("=>")).flatten() {
            Some((condition, function)) => Some(Self { condition: Some(condition), function }),
            None => arg.value(errors).map(|function| Self { condition: None, function }),
        }
    }
}

/// An `Option` of the function.
impl quote::ToTokens for Hook {
    fn to_tokens(&self, tokens: &mut proc_macro2::TokenStream) {
        let (function, option) = (&self.function, quote::quote!(::core::option::Option));
        tokens.add(match &self.condition {
            Some(condition) => quote::quote!(if #condition { #option::Some(#function) } else { #option::None }),
            None => quote::quote!(#option::Some(#function)),
        });
    }
}
