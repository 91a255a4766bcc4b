//! The modes of a compound: `#[mode("text", bits(name(...), ...), field(keys), field = VALUE, let more: Type (keys))]`

use proc_macro2::{Ident, TokenTree};
use quote::{ToTokens, format_ident, quote};
use syn::ext::IdentExt;
use syn::parse::{Parse, ParseStream};
use syn::{Attribute, Field, FieldsNamed, LitStr, parse_quote};

use super::{Variant, keys_in, operand_keys};
use crate::ast::{FieldKind, argument};
use crate::attr::{Arg, Piece, Syntax, Tokens, declaration, flatten, is_declaration, is_punct, parse_all, split};
use crate::errors::{Errors, advice};
use crate::gather::{Add, Gather};

/// The keys of a mode that its form gets as they are.
const OF_FORM: [&str; 7] = ["rules", "flags", "flow", "properties", "reads", "writes", "overrides_forms"];

/// The keys of a field that have nothing to say where a mode gives it one value.
const OF_VALUES: [&str; 9] =
    ["align", "nonzero", "exclude", "minus", "computed", "expected", "symbols", "frame_slot", "pc_relative"];

pub struct Compound {
    pub modes: Vec<Attribute>,
    pub fields: FieldsNamed,
}

impl Parse for Compound {
    fn parse(input: ParseStream<'_>) -> syn::Result<Self> {
        Ok(Self { modes: input.call(Attribute::parse_outer)?, fields: input.parse()? })
    }
}

struct Mode {
    text: LitStr,
    /// The runs of bits that an encoding places as `operand.name`.
    bits: Vec<(String, Tokens)>,
    fields: Vec<Field>,
    /// Each field, with a key of it that does not hold here.
    replaced: Vec<(String, String)>,
    requires: Option<Tokens>,
    others: Vec<Arg>,
}

fn name_of(field: &Field) -> String {
    field.ident.as_ref().map(|ident| ident.unraw().to_string()).unwrap_or_default()
}

impl Compound {
    /// The compound that `field` is, if it is one.
    pub fn of(field: &Field) -> Option<Self> {
        let arg = operand_keys(field).into_iter().find(|arg| arg.name == "__compound")?;
        syn::parse2(arg.inside(&Errors::default())?.into_token_stream()).ok()
    }

    /// Reports what is wrong with it wherever it is used.
    pub fn check(&self, name: &Ident, errors: &Errors) {
        let modes = self.modes(errors);
        let Some(first) = modes.first() else {
            if self.modes.is_empty() {
                errors.on(name, "a compound needs a `#[mode(\"text\", bits(...))]` for each way to write it");
            }
            return;
        };
        for (has, lacks) in modes.iter().flat_map(|mode| [(first, mode), (mode, first)]) {
            for (name, _) in has.bits.iter().filter(|(name, _)| lacks.run(name).is_none()) {
                errors.on(
                    &lacks.text,
                    format!("another mode has the bits `{name}`; add them, as `{name}()` if there are none"),
                );
            }
        }
        for field in self.fields.named.iter().filter(|field| modes.iter().all(|mode| !mode.has(&name_of(field)))) {
            errors.on(&field.ident, "no mode has this field; show it in one, or remove it");
        }
        for field in &self.fields.named {
            if Self::of(field).is_some() || matches!(FieldKind::of(&field.ty), FieldKind::Variadic(_)) {
                errors.on(&field.ty, "each field of a compound is one operand; put this beside the compound");
            }
            let name = name_of(field);
            for arg in operand_keys(field).iter().filter(|arg| !matches!(&*arg.name, "default" | "no_setter")) {
                let mut users = modes.iter().filter(|mode| mode.has(&name)).peekable();
                if users.peek().is_some() && users.all(|mode| mode.replaced.contains(&(name.clone(), arg.name.clone())))
                {
                    errors.on(&arg.key, "every mode replaces this, so it has no effect; remove it");
                }
            }
        }
    }

    fn modes(&self, errors: &Errors) -> Vec<Mode> {
        self.modes.iter().filter_map(|mode| Mode::new(mode, &self.fields, errors)).gather()
    }

    /// `variant` in each mode of its operand `field`.
    pub(super) fn apply(&self, field: &Field, variant: &Variant, errors: &Errors) -> Vec<Variant> {
        let operand = name_of(field);
        if variant.syntax.as_ref().is_none_or(|syntax| substitute(&syntax.value(), &operand, "") == syntax.value()) {
            errors.on(&field.ident, format!("`{operand}` is missing from the syntax; add `{{{operand}}}` to it"));
        }
        for part in self.fields.named.iter().map(|part| format!("{operand}_{}", name_of(part))) {
            if let Some(other) = variant.fields.iter().find(|other| name_of(other) == part) {
                errors.on(&other.ident, format!("a field of `{operand}` is the operand `{part}` already; rename one"));
                return Vec::new();
            }
        }
        // Their own mistakes have been reported at the compound.
        let modes = self.modes(&Errors::default());
        for (name, _) in modes.first().into_iter().flat_map(|mode| &mode.bits) {
            let is_placed = |bits: &Tokens| {
                flatten_all(bits)
                    .windows(3)
                    .any(|trees| run_named(trees, &operand).is_some_and(|it| it.unraw() == name))
            };
            for (key, _) in variant.encodings.iter().filter(|(_, bits)| !is_placed(bits)) {
                errors.on(key, format!("this encoding has no place for `{operand}.{name}`; add it"));
            }
        }
        modes.iter().enumerate().map(|(at, mode)| mode.apply(&operand, at, variant.clone(), errors)).gather()
    }
}

impl Mode {
    fn new(attribute: &Attribute, declared: &FieldsNamed, errors: &Errors) -> Option<Self> {
        let items = split(&Tokens::new(errors.check(attribute.meta.require_list())?.tokens.clone()), ',');
        let Some((text, options)) = items.split_first() else {
            errors.on(attribute, "write `#[mode(\"text\", bits(...))]`");
            return None;
        };
        let Some(text) = text.string(&Errors::default()) else {
            errors.on(text, "a mode starts with its text, as in `#[mode(\"[{base}]\", bits(...))]`");
            return None;
        };
        let syntax = Syntax::operands(&text, true, errors)?;
        let mut mode = Self {
            text,
            bits: Vec::new(),
            fields: Vec::new(),
            replaced: Vec::new(),
            requires: None,
            others: Vec::new(),
        };
        let (names, mut narrowed): (Vec<_>, Vec<Arg>) = (declared.named.iter().map(name_of).gather(), Vec::new());
        let (extra, options): (Vec<_>, Vec<_>) = options.iter().partition(|option| is_declaration(option));
        for arg in options.into_iter().flat_map(|option| parse_all(option, errors)) {
            match arg.name.as_str() {
                "bits" => {
                    for run in keys_in(&arg, errors) {
                        if mode.run(&run.name).is_some() {
                            errors.on(&run.key, format!("the mode has the bits `{}` twice; remove one", run.name));
                        } else {
                            mode.bits.push((run.name.clone(), run.inside(errors).unwrap_or_default()));
                        }
                    }
                }
                "requires" => arg.set(&mut mode.requires, arg.value(errors), errors),
                _ if narrowed.iter().any(|other| other.name == arg.name) => arg.set(&mut Some(()), None, errors),
                _ if names.contains(&arg.name) => narrowed.push(arg),
                name if OF_FORM.contains(&name) => mode.others.push(arg),
                _ => arg.unknown(
                    &names.iter().map(String::as_str).chain(["bits", "requires"]).chain(OF_FORM).gather(),
                    errors,
                ),
            }
        }
        let extra = extra.into_iter().filter_map(|tokens| declaration(tokens, errors)).gather();
        for (field, name) in declared.named.iter().zip(&names) {
            let own = narrowed.iter().find(|arg| arg.name == *name);
            let is_placed = mode.bits.iter().flat_map(|(_, bits)| flatten(bits)).any(|tree| is_word(&tree, name));
            let shown = syntax.pieces.iter().find(|piece| piece.names().contains(&name.as_str()));
            if own.is_some() || is_placed || shown.is_some() {
                mode.add(field, own, matches!(shown, Some(Piece::Group { .. })), errors);
            }
        }
        for field in extra {
            let name = name_of(&field);
            if names.contains(&name) || mode.has(&name) {
                errors.on(&field.ident, format!("there is a field `{name}` already; rename this one"));
            } else {
                mode.fields.push(field);
            }
        }
        for name in syntax.names().into_iter().filter(|name| !mode.has(name)) {
            errors.on(&mode.text, format!("the mode names `{name}`, which is no field; {}", advice(name, &names)));
        }
        Some(mode)
    }

    /// Adds `field`, with the mode's `own` keys for it. It keeps its default only if the text may leave it out; elsewhere
    /// that is the family's.
    fn add(&mut self, field: &Field, own: Option<&Arg>, is_optional: bool, errors: &Errors) {
        // An error in the operand then points at this mode.
        let ident = own.map(|arg| &arg.key).or(field.ident.as_ref());
        let own = match own {
            Some(arg) if arg.is_list() => keys_in(arg, errors),
            Some(arg) => {
                let only = arg.value(errors).map(|value| quote::quote_spanned!(arg.key.span()=> only = #value));
                only.and_then(|only| Arg::new(&Tokens::new(only))).into_iter().gather()
            }
            None => Vec::new(),
        };
        let is_wrapped = matches!(FieldKind::of(&field.ty), FieldKind::Optional(_));
        let (replaced, mut kept): (Vec<_>, Vec<_>) =
            operand_keys(field).into_iter().partition(|arg| own.iter().any(|own| replaces(&own.name, &arg.name)));
        kept.retain(|arg| arg.name != "default" || is_optional && !is_wrapped);
        self.replaced.add(replaced.into_iter().map(|arg| (name_of(field), arg.name)));
        let ty = argument(&field.ty).filter(|_| is_wrapped).unwrap_or(&field.ty);
        self.fields.push(parse_quote!(#[operand(#(#kept,)* #(#own),*)] #ident: #ty));
    }

    fn has(&self, name: &str) -> bool {
        self.fields.iter().any(|field| name_of(field) == name)
    }

    fn run(&self, name: &str) -> Option<&Tokens> {
        self.bits.iter().find(|(other, _)| other == name).map(|(_, bits)| bits)
    }

    fn apply(&self, operand: &str, at: usize, mut variant: Variant, errors: &Errors) -> Variant {
        variant.name.push(format!("mode {} of {operand}", at + 1));
        let names = self.fields.iter().map(name_of);
        let text =
            names.fold(self.text.value(), |text, name| substitute(&text, &name, &format!("{{{operand}_{name}}}")));
        variant.syntax =
            variant.syntax.map(|whole| LitStr::new(&substitute(&whole.value(), operand, &text), whole.span()));
        variant.encodings.iter_mut().for_each(|(_, bits)| *bits = self.place(operand, bits, errors));
        variant.requires.add(self.requires.as_ref().map(ToTokens::to_token_stream));
        variant.others.add(self.others.iter().cloned());
        let own = self.fields.iter().map(|field| {
            let keys = operand_keys(field).into_iter().map(|arg| match arg.value(&Errors::default()) {
                Some(other) if arg.name == "tied" => {
                    let (key, other) = (&arg.key, self.renamed(operand, &other));
                    quote!(#key = #other)
                }
                _ => arg.into_token_stream(),
            });
            let (ident, ty) = (self.renamed(operand, &Tokens::new(field.ident.to_token_stream())), &field.ty);
            parse_quote!(#[operand(#(#keys),*)] #ident: #ty)
        });
        let at = variant.fields.iter().position(|field| name_of(field) == operand).unwrap_or_default();
        variant.fields.splice(at..=at, own);
        variant
    }

    /// `tokens`, with each field under the name that it has as a part of `operand`.
    fn renamed(&self, operand: &str, tokens: &Tokens) -> Tokens {
        let rename = |tree| match tree {
            TokenTree::Ident(name) if self.has(&name.unraw().to_string()) => {
                format_ident!("{operand}_{}", name.unraw(), span = name.span()).into()
            }
            other => other,
        };
        Tokens(flatten(tokens).into_iter().map(rename).gather())
    }

    /// `encoding`, with this mode's bits for each `operand.name`.
    fn place(&self, operand: &str, encoding: &Tokens, errors: &Errors) -> Tokens {
        let (trees, mut placed) = (flatten(encoding), Vec::new());
        let mut rest = &trees[..];
        while let [tree, after @ ..] = rest {
            if let Some(name) = run_named(rest, operand) {
                let known = self.bits.iter().map(|(name, _)| name).gather();
                let word = name.unraw().to_string();
                if let Some(mark) = placed.pop_if(|before| is_punct(before, '!')) {
                    errors.on(mark, format!("`!` inverts one operand; put it into the bits `{word}` of each mode"));
                }
                match self.run(&word) {
                    Some(bits) => placed.add(super::optional::guard(self.renamed(operand, bits)).0),
                    None => errors.on(name, format!("`{operand}` has no bits `{word}`; {}", advice(&word, &known))),
                }
                rest = &rest[3..];
                continue;
            }
            placed.push(match super::optional::word(rest) {
                Some(word) => crate::include::refill(
                    word,
                    self.place(operand, &Tokens::new(word.stream()), errors).into_token_stream(),
                )
                .into(),
                None => tree.clone(),
            });
            rest = after;
        }
        Tokens(placed)
    }
}

/// `template`, with `text` for each `{name}`.
fn substitute(mut template: &str, name: &str, text: &str) -> String {
    let mut whole = String::new();
    while let Some((before, after)) = template.split_once('{') {
        let (part, rest) = match (after.strip_prefix('{'), after.split_once('}')) {
            (Some(rest), _) => ("{{", rest),
            (None, Some((inside, rest))) if inside.trim() == name => (text, rest),
            _ => ("{", after),
        };
        (whole, template) = (whole + before + part, rest);
    }
    whole + template
}

fn is_word(tree: &TokenTree, word: &str) -> bool {
    matches!(tree, TokenTree::Ident(ident) if ident.unraw() == word)
}

/// The name in `operand.name`, if `trees` start with that.
fn run_named<'a>(trees: &'a [TokenTree], operand: &str) -> Option<&'a Ident> {
    match trees {
        [owner, dot, TokenTree::Ident(name), ..] if is_word(owner, operand) && is_punct(dot, '.') => Some(name),
        _ => None,
    }
}

fn flatten_all(tokens: &Tokens) -> Vec<TokenTree> {
    let open = |tree: &TokenTree| match tree {
        TokenTree::Group(group) => flatten_all(&Tokens::new(group.stream())),
        _ => vec![tree.clone()],
    };
    tokens.0.iter().flat_map(open).gather()
}

/// Whether a mode's key `own` takes the place of a field's `key`.
fn replaces(own: &str, key: &str) -> bool {
    const OF_RANGE: [&str; 5] = ["align", "symbols", "frame_slot", "pc_relative", "minus"];
    match (own, key) {
        ("range" | "class" | "only", "range" | "class" | "only") => true,
        ("only", _) => OF_VALUES.contains(&key),
        ("class", _) => OF_RANGE.contains(&key),
        _ => own == key,
    }
}
