//! A struct with a compound operand or an optional word stands for several forms.
//!
//! Each is written out here as a hidden format, and the struct becomes their family. The later stages then see nothing
//! that a user could not have written at length.

mod mode;
mod optional;

pub use mode::Compound;
use proc_macro2::{Ident, TokenStream};
use quote::{ToTokens, format_ident, quote};
use syn::{Data, DataStruct, DeriveInput, Field, Fields, LitStr, parse_quote};

use crate::ast::{Origin, Role};
use crate::attr::{Arg, Tokens, args, parse_all};
use crate::errors::Errors;
use crate::gather::{Add, Gather};

/// The keys that each form gets, whatever the role of the struct.
const OF_FORMS: [&str; 7] = ["syntax", "encoding", "opcode_fields", "mir", "suffixes", "rules", "overrides_forms"];

/// A form in the making.
#[derive(Clone)]
struct Variant {
    /// What errors call it.
    name: Vec<String>,
    syntax: Option<LitStr>,
    /// Each with its key.
    encodings: Vec<(Ident, Tokens)>,
    /// All must hold.
    requires: Vec<TokenStream>,
    others: Vec<Arg>,
    fields: Vec<Field>,
    /// Whether it lacks an optional word.
    is_shortened: bool,
}

/// The struct itself if it has one form, or else each of its forms and then their family.
pub fn split(input: DeriveInput, role: Role, errors: &Errors) -> Vec<(DeriveInput, Origin)> {
    let Data::Struct(DataStruct { fields: Fields::Named(fields), .. }) = &input.data else {
        return vec![(input, Origin::Written)];
    };
    let attribute = if role == Role::Instruction { "instruction" } else { "format" };
    let own = input.attrs.iter().filter(|it| it.path().is_ident(attribute));
    let has_optional = own.clone().any(|it| optional::is_in(it.meta.to_token_stream()));
    if !has_optional && fields.named.iter().all(|field| Compound::of(field).is_none()) {
        return vec![(input, Origin::Written)];
    }

    // What a table's `each` gives is as if it stood on the row, but for a predicate, which joins the row's own.
    let (each, own): (Vec<_>, Vec<_>) =
        args(&input.attrs, attribute, errors).into_iter().partition(|arg| arg.name == "each");
    let (shared, each): (Vec<_>, Vec<_>) =
        each.iter().flat_map(|arg| keys_in(arg, errors)).partition(|arg| arg.name == "requires");
    let (whole, family_args) = Variant::new([each, own].concat(), &fields.named, role, errors);
    whole.encodings.iter().for_each(|(_, bits)| optional::check(bits, &whole, errors));
    let by_mode = fields.named.iter().fold(vec![whole], |variants, field| match Compound::of(field) {
        Some(compound) => variants.iter().flat_map(|variant| compound.apply(field, variant, errors)).gather(),
        None => variants,
    });
    let variants = by_mode.into_iter().flat_map(|variant| optional::expand(variant, errors)).gather();
    if variants.len() > usize::from(u8::MAX) {
        errors.on(&input.ident, format!("this stands for {} forms, but a family has at most 255", variants.len()));
        return Vec::new();
    }

    let (_, arguments, _) = input.generics.split_for_impl();
    let origins = variants.iter().map(|it| Origin::Variant { of: role, is_shortened: it.is_shortened }).gather();
    let forms = variants.into_iter().enumerate().map(|(at, variant)| variant.finish(&input, at)).gather();
    let (names, attribute) = (forms.iter().map(|form| &form.ident), format_ident!("{attribute}"));
    let mut family = input.clone();
    family.attrs.retain(|it| !it.path().is_ident(&attribute));
    family.attrs.push(parse_quote!(#[#attribute(#(#family_args,)* each(#(#shared),*), forms(#(#names #arguments),*))]));
    forms.into_iter().zip(origins).chain([(family, Origin::Split)]).gather()
}

/// The declaration of a form's struct.
pub fn declare(form: &DeriveInput) -> TokenStream {
    let DeriveInput { vis, ident, generics, .. } = form;
    let fields = if let Data::Struct(data) = &form.data { data.fields.iter().gather() } else { Vec::new() };
    let (fields, bounds) = (fields.iter().map(|Field { ident, ty, .. }| quote!(#ident: #ty)), &generics.where_clause);
    let parameters = generics.type_params().map(|parameter| &parameter.ident);
    quote! {
        #[doc(hidden)]
        #[allow(dead_code, missing_debug_implementations, non_camel_case_types, unreachable_pub)]
        #vis struct #ident #generics #bounds { #(#fields,)* __parameters: ::core::marker::PhantomData<(#(#parameters,)*)> }
    }
}

impl Variant {
    /// The struct as one form, and the keys that its family keeps.
    fn new<'a>(
        args: Vec<Arg>,
        fields: impl IntoIterator<Item = &'a Field>,
        role: Role,
        errors: &Errors,
    ) -> (Self, Vec<Arg>) {
        let fields = fields.into_iter().cloned().gather();
        let mut whole = Self {
            name: Vec::new(),
            syntax: None,
            encodings: Vec::new(),
            requires: Vec::new(),
            others: Vec::new(),
            fields,
            is_shortened: false,
        };
        let mut family = Vec::new();
        for arg in args {
            let name = arg.name.as_str();
            let is_shared = matches!(name, "crate" | "isa") || name == "syntax" && role == Role::Instruction;
            let is_of_forms = OF_FORMS.contains(&name) || role == Role::Format && name != "into";
            if is_shared || !is_of_forms {
                family.push(arg.clone());
            }
            match name {
                _ if !is_shared && !is_of_forms => {}
                "forms" => errors.on(&arg.key, "a compound or an optional word makes it a family already; remove this"),
                "syntax" => arg.set(&mut whole.syntax, arg.value(errors).and_then(|it| it.string(errors)), errors),
                "encoding" => whole.encodings.add(arg.inside(errors).map(|bits| (arg.key.clone(), bits))),
                "requires" => whole.requires.add(arg.value(errors).map(ToTokens::into_token_stream)),
                "name" => errors.on(&arg.key, "its forms have no name of their own; remove this"),
                _ => whole.others.push(arg),
            }
        }
        (whole, family)
    }

    /// The path of `isa_core`.
    fn core(&self) -> TokenStream {
        let stated = self.others.iter().find(|arg| arg.name == "crate").and_then(|arg| arg.value(&Errors::default()));
        stated.map_or_else(|| quote!(::isa_core), ToTokens::into_token_stream)
    }

    fn finish(self, written: &DeriveInput, at: usize) -> DeriveInput {
        let DeriveInput { vis, ident, generics, .. } = written;
        let Self { name, syntax, encodings, requires, others, fields, .. } = self;
        let (ident, name, bounds) =
            (format_ident!("__{ident}Form{at}", span = ident.span()), name.join(", "), &generics.where_clause);
        let (syntax, encodings) = (syntax.iter(), encodings.iter().map(|(key, bits)| quote!(#key(#bits))));
        let requires = match &requires[..] {
            [] => None,
            [one] => Some(quote!(requires = #one)),
            _ => Some(quote!(requires = all(#(#requires),*))),
        };
        parse_quote! {
            #[format(name = #name, #(syntax = #syntax,)* #(#encodings,)* #(#others,)* #requires)]
            #vis struct #ident #generics #bounds { #(#fields),* }
        }
    }
}

fn operand_keys(field: &Field) -> Vec<Arg> {
    args(&field.attrs, "operand", &Errors::default())
}

fn keys_in(arg: &Arg, errors: &Errors) -> Vec<Arg> {
    parse_all(&arg.inside(errors).unwrap_or_default(), errors)
}
