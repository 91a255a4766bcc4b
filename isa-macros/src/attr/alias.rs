//! `alias("text", operand = value, operand = |other| value, let own: Type (keys) = |operand| value, if = |operand| test)`

use proc_macro2::{Delimiter, Ident, Span, TokenTree};
use quote::{ToTokens, quote};
use syn::Type;
use syn::parse::Parser;

use super::args::{Arg, Tokens, is_punct, parse_all, split};
use super::container::{Preset, predicate, preset};
use super::predicate::Predicate;
use super::syntax::Syntax;
use crate::errors::Errors;
use crate::gather::Add;

pub struct Alias {
    pub mnemonic: String,
    pub syntax: Syntax,
    pub presets: Vec<Preset>,
    pub when: Option<Predicate>,
    pub parse_only: Option<Span>,
    /// The operands of the instruction that closures give.
    pub forward: Vec<(Ident, Closure)>,
    /// Its own operands, and the closures that give them unless it is never printed.
    pub own: Vec<(syn::Field, Option<Closure>)>,
    pub condition: Option<Closure>,
    pub preference: Option<Closure>,
}

/// A closure whose parameters name operands.
pub struct Closure {
    pub parameters: Vec<(Ident, Type)>,
    pub body: Tokens,
}

impl Alias {
    pub fn new(arg: &Arg, errors: &Errors) -> Option<Self> {
        let items = arg.items(errors);
        let Some((template, options)) = items.split_first() else {
            errors.on(&arg.key, "write `alias(\"mv {rd}, {rs1}\", imm = 0)`");
            return None;
        };
        let (mnemonic, syntax) = Syntax::whole(&template.string(errors)?, errors)?;
        let (presets, forward, own) = (Vec::new(), Vec::new(), Vec::new());
        let mut alias = Self {
            mnemonic,
            syntax,
            presets,
            when: None,
            parse_only: None,
            forward,
            own,
            condition: None,
            preference: None,
        };
        for option in options {
            if is_declaration(option) {
                let (field, value) =
                    option.cut("=").map_or((option.clone(), None), |(field, value)| (field, Some(value)));
                let closure = value.map(|value| Closure::new(&value, errors));
                alias.own.add(declaration(&field, errors).map(|field| (field, closure.flatten())));
            } else {
                parse_all(option, errors).iter().for_each(|option| alias.read(option, errors));
            }
        }
        Some(alias)
    }

    fn read(&mut self, option: &Arg, errors: &Errors) {
        let closure = || Closure::new(&option.value(errors)?, errors);
        match option.name.as_str() {
            "when" => option.set(&mut self.when, predicate(option, errors), errors),
            "parse_only" => option.set(&mut self.parse_only, option.flag(errors), errors),
            "if" => option.set(&mut self.condition, closure(), errors),
            "print_if" => option.set(&mut self.preference, closure(), errors),
            _ => match preset(option, errors) {
                Some(Preset { name, value }) if is_punct(&value.bare().0[0], '|') => {
                    self.forward.add(closure().map(|closure| (name, closure)));
                }
                other => self.presets.add(other),
            },
        }
    }

    pub fn is_computed(&self) -> bool {
        !self.forward.is_empty() || !self.own.is_empty() || self.condition.is_some() || self.preference.is_some()
    }
}

pub fn is_declaration(tokens: &Tokens) -> bool {
    matches!(tokens.0.first(), Some(TokenTree::Ident(word)) if word == "let")
}

/// The field that `let name: Type (keys)` stands for. Without a type, it is an `i64`.
pub fn declaration(tokens: &Tokens, errors: &Errors) -> Option<syn::Field> {
    let (rest, keys) = match &tokens.0[1..] {
        [rest @ .., TokenTree::Group(keys)] if keys.delimiter() == Delimiter::Parenthesis => (rest, keys.stream()),
        rest => (rest, quote!()),
    };
    let Some((name, ty)) = typed_name(&Tokens(rest.to_vec())) else {
        errors.on(tokens, "write `let name`, then perhaps `: Type`, and perhaps an operand's keys in parentheses");
        return None;
    };
    errors.check(syn::Field::parse_named.parse2(quote!(#[operand(#keys)] #name: #ty)))
}

fn typed_name(tokens: &Tokens) -> Option<(Ident, Type)> {
    let (name, ty) = tokens.cut(":").map_or((tokens.clone(), quote!(i64)), |(name, ty)| (name, ty.to_token_stream()));
    Some((name.ident()?, syn::parse2(ty).ok()?))
}

impl Closure {
    fn new(tokens: &Tokens, errors: &Errors) -> Option<Self> {
        let parts =
            tokens.bare().cut("|").filter(|(before, _)| before.0.is_empty()).and_then(|(_, rest)| rest.cut("|"));
        let closure = parts.filter(|(_, body)| !body.0.is_empty()).and_then(|(parameters, body)| {
            Some(Self { parameters: split(&parameters, ',').iter().map(typed_name).collect::<Option<_>>()?, body })
        });
        if closure.is_none() {
            errors.on(tokens, "expected a closure whose parameters name operands, such as `|shift| 63 - shift`");
        }
        closure
    }
}
