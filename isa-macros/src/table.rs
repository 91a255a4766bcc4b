//! Parsing a table of `instructions!`.

use proc_macro2::{Delimiter, Group, Ident, TokenStream, TokenTree};
use quote::{ToTokens, quote};
use syn::parse::{Parse, ParseStream};
use syn::{Attribute, Token, Type, Visibility};

use crate::attr::Tokens;

syn::custom_keyword!(each);
syn::custom_keyword!(Row);

pub struct Table {
    /// The path of `isa_core`.
    pub core: TokenStream,
    pub attributes: Vec<Attribute>,
    pub vis: Visibility,
    pub name: Ident,
    /// `each(...)`, which is added to every row's attribute.
    pub each: Tokens,
    pub lines: Vec<Line>,
}

pub struct Line {
    pub attributes: Vec<Attribute>,
    pub vis: Visibility,
    pub ident: Ident,
    pub body: Body,
}

pub enum Body {
    /// The fields of `struct Name ...`, which the derive reads.
    Struct(TokenStream),
    /// The format of `type Name = Row<Format>;`.
    Alias(Box<Type>),
}

impl Parse for Table {
    fn parse(input: ParseStream<'_>) -> syn::Result<Self> {
        let core = input.parse::<TokenTree>()?.into_token_stream();
        let (attributes, vis) = (input.call(Attribute::parse_outer)?, input.parse()?);
        input.parse::<Token![static]>()?;
        let (name, mut each, mut lines) = (input.parse()?, quote!(each()), Vec::new());
        if input.parse::<Option<Token![,]>>()?.is_some() {
            let (key, list) = (input.parse::<each>()?, input.parse::<Group>()?);
            each = quote!(#key #list);
        }
        input.parse::<Token![;]>()?;
        while !input.is_empty() {
            lines.push(input.parse()?);
        }
        Ok(Self { core, attributes, vis, name, each: Tokens::new(each), lines })
    }
}

impl Parse for Line {
    fn parse(input: ParseStream<'_>) -> syn::Result<Self> {
        let (attributes, vis) = (input.call(Attribute::parse_outer)?, input.parse()?);
        if input.parse::<Option<Token![type]>>()?.is_some() {
            let ident = input.parse()?;
            input.parse::<Token![=]>()?;
            input.parse::<Row>().map_err(|error| syn::Error::new(error.span(), "write `Row<Format>`"))?;
            input.parse::<Token![<]>()?;
            let body = Body::Alias(input.parse()?);
            input.parse::<Token![>]>()?;
            input.parse::<Token![;]>()?;
            return Ok(Self { attributes, vis, ident, body });
        }
        let expected = |error: syn::Error| syn::Error::new(error.span(), "a row is a `struct`, or a `type`");
        input.parse::<Token![struct]>().map_err(expected)?;
        let ident = input.parse()?;
        let fields: Group = input.parse()?;
        let end = (fields.delimiter() != Delimiter::Brace).then(|| input.parse::<Token![;]>()).transpose()?;
        Ok(Self { attributes, vis, ident, body: Body::Struct(quote!(#fields #end)) })
    }
}
