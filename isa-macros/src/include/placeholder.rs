//! Finding the fields that stand for another struct's, in a struct or in a whole table.

use proc_macro2::{Delimiter, Group, TokenStream, TokenTree};
use quote::ToTokens;
use syn::ext::IdentExt;
use syn::{Field, FieldsNamed, GenericArgument, Path, PathArguments, Type, TypePath};

use crate::ast::ungroup;
use crate::attr::{Tokens, args, parse_all};
use crate::errors::Errors;
use crate::gather::{Add, Gather};

pub const NO_EFFECT: &str = "this has no effect, since the included fields come as they are declared; remove it";

/// `#[operand(include)] name: Lender<A, B>`
pub struct Placeholder<'a> {
    pub path: &'a Path,
}

impl<'a> Placeholder<'a> {
    pub fn new(field: &'a Field) -> Option<Self> {
        match ungroup(&field.ty) {
            Type::Path(path) if path.qself.is_none() => Some(Self { path: &path.path }),
            _ => None,
        }
    }

    /// Reports what is wrong with it.
    pub fn check(field: &Field, errors: &Errors) {
        for arg in args(&field.attrs, "operand", errors) {
            match arg.name.as_str() {
                "include" => _ = arg.flag(errors),
                _ => errors.on(&arg.key, NO_EFFECT),
            }
        }
        for other in field.attrs.iter().filter(|it| !it.path().is_ident("operand") && !it.path().is_ident("doc")) {
            errors.on(other, NO_EFFECT);
        }

        if Placeholder::new(field).is_none() {
            errors.on(&field.ty, "name a format or a `#[fields]` struct by its path");
        }
    }

    /// The lender's macro.
    pub fn lender(&self) -> TokenStream {
        without_arguments(self.path)
    }

    pub fn arguments(&self) -> Vec<&'a GenericArgument> {
        match self.path.segments.last().map(|last| &last.arguments) {
            Some(PathArguments::AngleBracketed(list)) => list.args.iter().gather(),
            _ => Vec::new(),
        }
    }
}

fn without_arguments(path: &Path) -> TokenStream {
    let mut path = path.clone();
    path.segments.iter_mut().for_each(|segment| segment.arguments = PathArguments::None);
    path.into_token_stream()
}

/// The path of `ty` without generic arguments, if it is a path.
pub fn bare_path(ty: &Type) -> Option<TokenStream> {
    if let Type::Path(TypePath { qself: None, path }) = ungroup(ty) { Some(without_arguments(path)) } else { None }
}

pub fn is_placeholder(field: &Field) -> bool {
    field.attrs.iter().any(|attribute| says_include(attribute.meta.to_token_stream()))
}

/// Whether this is the inside of `#[operand(include)]`. Whatever is wrong with other attributes is left to the derive.
fn says_include(attribute: TokenStream) -> bool {
    match &Tokens::new(attribute).bare().0[..] {
        [TokenTree::Ident(name), TokenTree::Group(keys)] if name == "operand" => {
            parse_all(&Tokens::new(keys.stream()), &Errors::default()).iter().any(|arg| arg.name == "include")
        }
        _ => false,
    }
}

/// Calls `visit` on each placeholder in `tokens`.
pub fn each(tokens: TokenStream, errors: &Errors, visit: &mut dyn FnMut(&Field)) {
    rewrite(tokens, errors, &mut |field| {
        visit(field);
        Vec::new()
    });
}

/// `tokens`, with each placeholder replaced by the fields that `replace` gives for it.
pub fn rewrite(tokens: TokenStream, errors: &Errors, replace: &mut dyn FnMut(&Field) -> Vec<Field>) -> TokenStream {
    let is_mark = |tree| matches!(tree, TokenTree::Group(it) if it.delimiter() == Delimiter::Bracket && says_include(it.stream()));
    let visit = |tree| {
        let TokenTree::Group(group) = &tree else { return tree };
        let inside = match group.delimiter() {
            Delimiter::Brace if group.stream().into_iter().any(is_mark) => {
                let fields = errors.check(syn::parse2(group.to_token_stream()));
                fields.map_or_else(|| group.stream(), |fields| splice(&fields, errors, replace))
            }
            Delimiter::Brace | Delimiter::None => rewrite(group.stream(), errors, replace),
            Delimiter::Bracket | Delimiter::Parenthesis => return tree,
        };
        refill(group, inside).into()
    };
    tokens.into_iter().map(visit).collect()
}

/// `group`, with other contents.
pub fn refill(group: &Group, inside: TokenStream) -> Group {
    let mut new = Group::new(group.delimiter(), inside);
    new.set_span(group.span());
    new
}

fn splice(fields: &FieldsNamed, errors: &Errors, replace: &mut dyn FnMut(&Field) -> Vec<Field>) -> TokenStream {
    let name = |field: &Field| field.ident.as_ref().filter(|_| !is_placeholder(field)).map(IdentExt::unraw);
    let mut names = fields.named.iter().filter_map(name).gather();
    let mut all = Vec::new();
    for field in &fields.named {
        if !is_placeholder(field) {
            all.push(field.clone());
            continue;
        }
        for lent in replace(field) {
            match name(&lent) {
                Some(name) if names.contains(&name) => {
                    errors.on(&field.ty, format!("this brings a second field `{name}`; remove or rename one"));
                }
                name => {
                    names.add(name);
                    all.push(lent);
                }
            }
        }
    }
    quote::quote!(#(#all,)*)
}
