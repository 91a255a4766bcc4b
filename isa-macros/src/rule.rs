//! `#[rule]`: a function over named operands becomes one over a context, and a type of the same name that holds its
//! description. One `use` imports both.

use proc_macro2::{Group, Ident, TokenStream, TokenTree};
use quote::{ToTokens, quote, quote_spanned};
use syn::ext::IdentExt;
use syn::parse::{ParseStream, Parser};
use syn::{Attribute, Token, Visibility};

use crate::attr::{self, Tokens};
use crate::errors::Errors;
use crate::gather::{Add, Gather};

struct Function {
    attrs: Vec<Attribute>,
    vis: Visibility,
    ident: Ident,
    parameters: Group,
    /// The return type and the body.
    rest: TokenStream,
}

fn function(input: ParseStream<'_>) -> syn::Result<Function> {
    let (attrs, vis) = (input.call(Attribute::parse_outer)?, input.parse()?);
    if input.parse::<Token![const]>().and_then(|_| input.parse::<Token![fn]>()).is_err() {
        return Err(input.error("a rule is a `const fn`, so that `verify` works in const context"));
    }
    Ok(Function { attrs, vis, ident: input.parse()?, parameters: input.parse()?, rest: input.parse()? })
}

/// The names in each `.get("name")`, `.on("name")`, `.position("name")` and `.opcode_field("name")` of a body.
fn named_operands(body: TokenStream) -> Vec<String> {
    let (trees, mut names): (Vec<_>, _) = (body.into_iter().gather(), Vec::new());
    for (at, tree) in trees.iter().enumerate() {
        let TokenTree::Group(group) = tree else { continue };
        let is_lookup = matches!(&trees[..at], [.., TokenTree::Punct(dot), TokenTree::Ident(method)]
            if dot.as_char() == '.' && ["get", "on", "position", "opcode_field"].iter().any(|name| method == name));
        match syn::parse2::<syn::LitStr>(group.stream()) {
            Ok(name) if is_lookup => names.push(name.value()),
            _ => names.add(named_operands(group.stream())),
        }
    }
    names
}

pub fn expand(arguments: TokenStream, item: TokenStream, errors: &Errors) -> TokenStream {
    let Some(Function { attrs, vis, ident, parameters, rest }) = errors.check(function.parse2(item.clone())) else {
        return item;
    };
    let (mut name, mut warning, mut example, mut core) = (None, None, None, None);
    for arg in attr::parse_all(&Tokens::new(arguments), errors) {
        match arg.name.as_str() {
            "name" => arg.set(&mut name, arg.value(errors).and_then(|value| value.string(errors)), errors),
            "warning" => arg.set(&mut warning, arg.flag(errors), errors),
            "example" => arg.set(&mut example, arg.inside(errors), errors),
            "crate" => arg.set(&mut core, arg.value(errors), errors),
            _ => arg.unknown(&["name", "warning", "example", "crate"], errors),
        }
    }
    let core = core.map_or_else(|| quote!(::isa_core), ToTokens::into_token_stream);
    let text = name.as_ref().map_or_else(|| ident.to_string().replace('_', "-"), syn::LitStr::value);
    if text.is_empty() || !text.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-')) {
        errors.at(
            name.map_or(ident.span(), |name| name.span()),
            "a rule's name is kebab-case, such as \"acme-distinct\"",
        );
    }

    let context = Ident::new("__context", ident.span());
    let (mut needs, mut passed, mut mentions) = (Vec::new(), Vec::new(), named_operands(rest.clone()));
    for parameter in attr::split(&Tokens::new(parameters.stream()), ',') {
        let Some((operand, ty)) = parameter.cut(":").and_then(|(name, ty)| Some((name.ident()?, ty))) else {
            errors.on(&parameter, "a rule's parameter is an operand's name with the type `Value`, or a `&Context`");
            continue;
        };
        let (name, ty) = (operand.unraw().to_string(), ty.to_token_stream().to_string());
        let key = crate::key(&name);
        mentions.retain(|mention| *mention != name);
        passed.push(if ty.starts_with('&') {
            quote_spanned!(operand.span()=> #context)
        } else if ty.contains("Option") {
            quote_spanned!(operand.span()=> #context.__find(#key))
        } else {
            needs.push(quote!((#key, #name)));
            quote_spanned!(operand.span()=> match #context.__find(#key) {
                ::core::option::Option::Some(value) => value,
                ::core::option::Option::None => #core::Value::ABSENT,
            })
        });
    }
    let (doc, warning) = (attr::doc(&attrs), warning.map(|_| quote!(.warning())));
    let example = example.map(|example| quote!(.example(#example)));
    let keys = mentions.iter().map(|name| crate::key(name));
    let own = crate::key(&format!("{ident} {text} {}", ident.span().unwrap().line()));
    let mentions = (!mentions.is_empty()).then(|| {
        quote!(rule.mentions = (&[#((#keys, #mentions)),*], #core::__private::crate_of(::core::module_path!()), #own);)
    });
    quote! {
        #(#attrs)*
        #[inline]
        #[must_use]
        #[allow(unused_qualifications)]
        #vis const fn #ident(#context: &#core::Context<'_>) -> ::core::option::Option<#core::Finding> {
            #[inline(always)]
            #[allow(clippy::inline_always)]
            const fn __check #parameters #rest
            __check(#(#passed),*)
        }

        #[doc(hidden)]
        #[allow(non_camel_case_types, dead_code, missing_debug_implementations, clippy::empty_structs_with_brackets)]
        #vis struct #ident {}

        #[allow(dead_code)]
        impl #ident {
            #[doc(hidden)]
            pub const RULE: &'static #core::Rule = &{
                let mut rule = #core::Rule::new(#text, #doc) #warning #example;
                rule.check = ::core::option::Option::Some(#ident);
                rule.needs = &[#(#needs),*];
                #mentions
                rule
            };
        }
    }
}
