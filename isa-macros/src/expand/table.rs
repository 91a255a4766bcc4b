//! A table: its rows, and the group that lists them.
//!
//! A `struct` row goes to the derive. The `type` rows share one generic struct and, for each format, one set of methods,
//! which leaves each a single body to compile: its definition.

use proc_macro2::{Ident, Literal, TokenStream};
use quote::{ToTokens, format_ident, quote};
use syn::Type;

use super::{Cx, instruction, quiet};
use crate::ast::Item;
use crate::attr::Predicate;
use crate::errors::Errors;
use crate::gather::{Add, Gather};
use crate::table::{Body, Line, Table};

/// `aliases` has the instruction of each `type` row.
pub fn table(table: &Table, aliases: Vec<Item>, errors: &Errors) -> TokenStream {
    let Table { core, attributes, vis, name, lines, .. } = table;
    let module = format_ident!("{}_rows", name.to_string().to_lowercase(), span = name.span());
    let names = aliases.iter().map(|item| &item.ident);
    let output = if aliases.is_empty() { TokenStream::new() } else { quote!(#core::__rows!(#module: #(#names)*);) };
    let mut rows = Rows { table, module, errors, output, formats: Vec::new(), predicates: Vec::new() };
    let mut aliases = aliases.into_iter();
    let definitions: Vec<_> = lines
        .iter()
        .filter_map(|line @ Line { ident, .. }| match &line.body {
            Body::Alias(format) => Some(rows.alias(line, format, aliases.next()?)),
            Body::Struct(fields) => {
                rows.output.add(own_struct(table, line, fields));
                Some(quote!(*<#ident as #core::Instruction>::DEFINITION))
            }
        })
        .gather();
    let (len, mut output) = (definitions.len(), rows.output);
    output.add(quote! {
        #(#attributes)*
        #vis static #name: #core::Group = {
            // A group that joins this one would copy constants, but only points into a static.
            static __DEFINITIONS: [#core::Definition; #len] = [#(#definitions),*];
            static __ALL: [&#core::Definition; #len] = #core::__private::set::each_of(&__DEFINITIONS);
            #core::Group::new(&__ALL)
        };
    });
    output
}

/// The `type` rows so far, with the text of each format and predicate that they have named.
struct Rows<'a> {
    table: &'a Table,
    module: Ident,
    errors: &'a Errors,
    output: TokenStream,
    formats: Vec<String>,
    predicates: Vec<String>,
}

impl Rows<'_> {
    /// Emits a row, and gives an expression for its definition.
    fn alias(&mut self, Line { attributes, vis, ident, .. }: &Line, format: &Type, mut item: Item) -> TokenStream {
        let gates = item.attrs.opcodes.iter_mut().flatten().map(|opcode| &mut opcode.when);
        gates.chain([&mut item.attrs.requires]).flatten().for_each(|predicate| self.share(predicate));

        let (core, module, tokens) = (&self.table.core, &self.module, format.to_token_stream());
        let cx = Cx { item: &item, core, isa: quote!(<#tokens as #core::Format>::Isa), errors: self.errors };
        let defines = quote!(#core::__private::Defines<#tokens>);
        let (at, is_new) = note(&mut self.formats, tokens.to_string());
        let spelling = self.spelling(at);
        if is_new {
            let header = quote!(impl<__Name: #defines> #module::Row<#tokens, __Name #spelling>);
            self.output.add(instruction::wrapper_methods(&cx, &header, &quote!(, ::core::marker::PhantomData)));
        }
        let attributes = attributes.iter().filter(|attribute| !attribute.path().is_ident("instruction"));
        // Only the values of aliases draw lints, and the attribute takes time to compile.
        let quiet = (!item.attrs.aliases.is_empty()).then(quiet);
        let (definition, id) = (cx.definition(None), instruction::own_id(&cx));
        self.output.add(quote! {
            #(#attributes)*
            #vis type #ident = #module::Row<#tokens, #module::#ident #spelling>;

            #quiet
            impl #defines for #module::#ident {
                const ROW: #core::Definition = #definition;
                #id
            }
        });
        self.output.add(instruction::row_checks(&cx));
        quote!(#core::__private::completed::<#tokens>(<#module::#ident as #defines>::ROW))
    }

    /// Makes `predicate` a constant, which the rows that repeat it need not compile again.
    fn share(&mut self, predicate: &mut Predicate) {
        let (core, (at, is_new)) = (&self.table.core, note(&mut self.predicates, predicate.code.to_string()));
        let name = format_ident!("__{}_WHEN_{at}", self.table.name);
        if is_new {
            self.output.add(quote!(#[allow(unused_parens)] const #name: #core::Predicate = #predicate;));
        }
        predicate.code = name.into_token_stream();
    }

    /// `, n` if `n` instances of the same generic format came before the one at `at`. Two may be one type under two
    /// names, whose methods must not be defined twice.
    fn spelling(&self, at: usize) -> Option<TokenStream> {
        let head = self.formats[at].split('<').next();
        let earlier = self.formats[..at].iter().filter(|other| other.split('<').next() == head).count();
        (earlier > 0).then(|| Literal::usize_unsuffixed(earlier)).map(|earlier| quote!(, #earlier))
    }
}

/// The position of `text` in `known`, and whether it had to be added.
fn note(known: &mut Vec<String>, text: String) -> (usize, bool) {
    known.iter().position(|other| *other == text).map(|at| (at, false)).unwrap_or_else(|| {
        known.push(text);
        (known.len() - 1, true)
    })
}

fn own_struct(Table { core, each, .. }: &Table, line: &Line, fields: &TokenStream) -> TokenStream {
    let Line { attributes, vis, ident, .. } = line;
    quote! {
        #[derive(#core::Instruction, ::core::fmt::Debug, ::core::cmp::PartialEq)]
        #[instruction(crate = #core, #each)]
        #[allow(clippy::duplicated_attributes)]
        #(#attributes)*
        #vis struct #ident #fields

        // Deriving these would add bodies for the compiler to check.
        impl ::core::cmp::Eq for #ident {}
        impl ::core::marker::Copy for #ident {}
        #[allow(clippy::expl_impl_clone_on_copy)]
        impl ::core::clone::Clone for #ident {
            #[inline]
            fn clone(&self) -> Self {
                *self
            }
        }
    }
}
