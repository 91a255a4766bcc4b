//! The derives of `isa-core`. Use them through that crate.
//!
//! The work goes one way: `split` makes several structs of one, `attr` parses, `ast` models, `valid` only rejects, and `expand` only emits. Mistakes
//! collect in one sink and the rest is still emitted, so one build shows them all and each gives one error.

mod ast;
mod attr;
mod errors;
mod expand;
mod gather;
mod include;
mod rule;
mod split;
mod table;
mod valid;

use proc_macro::TokenStream;

use crate::ast::{Item, Origin, Role};
use crate::errors::Errors;
use crate::gather::{Add, Gather};

/// Makes a struct an instruction.
///
/// The struct has named fields, which are its operands, or wraps one [`Format`](derive@Format). It gets `const fn
/// verify` and `const fn encode`, `Display`, and the `Instruction` trait; a wrapper also gets its format's
/// constructor and setters. The manual's page on attributes lists all that `#[instruction(...)]` and
/// `#[operand(...)]` take.
#[proc_macro_derive(Instruction, attributes(instruction, operand))]
pub fn derive_instruction(input: TokenStream) -> TokenStream {
    derive(input, Role::Instruction, true)
}

/// Makes a struct a format: operands, syntax, encodings and rules that many instructions share.
///
/// It may be generic. With `forms(...)` it is a family, whose fields go by name to the first of those formats that is
/// legal. It gets a `const fn new` for the fields without defaults, and a setter for each of the others. The
/// manual's page on attributes lists all that `#[format(...)]` and `#[operand(...)]` take.
#[proc_macro_derive(Format, attributes(format, operand))]
pub fn derive_format(input: TokenStream) -> TokenStream {
    derive(input, Role::Format, true)
}

/// As [`Format`](derive@Format), without the checks that run in const evaluation.
///
/// It is for a large crate whose own tests build it with the checks, as `checked_if` is for instructions. Import it
/// `as Format` under the opposite `cfg`. Each instance of a generic format is still checked by the rows that use it.
#[proc_macro_derive(UncheckedFormat, attributes(format, operand))]
pub fn derive_unchecked_format(input: TokenStream) -> TokenStream {
    derive(input, Role::Format, false)
}

/// Makes a `const fn` a rule, for `rules(...)` to attach: `#[rule(name = "acme-distinct")]`.
///
/// Its parameters name the operands that it reads, as `Value`, or as `Option<Value>` where a form may lack one. A
/// `&Context` may come first. It returns `Option<Finding>`, and its doc comment explains the rule to users. The
/// attribute also takes `warning`, `example("subtarget", "bad", "good")` and `crate = path`.
#[proc_macro_attribute]
pub fn rule(arguments: TokenStream, function: TokenStream) -> TokenStream {
    let errors = Errors::default();
    let output = rule::expand(arguments.into(), function.into(), &errors);
    errors.finish(output).into()
}

/// Replaces each field that is marked `#[operand(include)]` with the fields of the struct that its type names: a
/// [`Format`](derive@Format), or one with [`macro@fields`].
///
/// It goes before the `derive` of a struct, or on a whole `instructions!`. It takes `crate = path`. The manual's page
/// on attributes has an example.
#[proc_macro_attribute]
pub fn includes(arguments: TokenStream, item: TokenStream) -> TokenStream {
    let errors = Errors::default();
    let output = include::includes(arguments.into(), item.into(), &errors);
    errors.finish(output).into()
}

/// Makes a struct a run of fields for others to [include](macro@includes). It declares no type, so its parameters need
/// no bounds, and its const parameters may be of any type. It takes `crate = path`.
#[proc_macro_attribute]
pub fn fields(arguments: TokenStream, item: TokenStream) -> TokenStream {
    let errors = Errors::default();
    let output = include::fields(arguments.into(), item.into(), &errors);
    errors.finish(output).into()
}

/// Makes a struct one operand of several fields, such as an address, with a `#[mode(...)]` for each way to write and
/// encode it. A struct that [includes](macro@includes) it becomes a family with a form for each mode.
///
/// It gets a `const fn new` for the fields without defaults, and a setter for each of the others. It takes
/// `crate = path`. The manual's page on operand types has an example.
#[proc_macro_attribute]
pub fn compound(arguments: TokenStream, item: TokenStream) -> TokenStream {
    let errors = Errors::default();
    let output = include::compound(arguments.into(), item.into(), &errors);
    errors.finish(output).into()
}

#[doc(hidden)]
#[proc_macro]
pub fn __include(input: TokenStream) -> TokenStream {
    let errors = Errors::default();
    let output = include::resume(input.into(), &errors);
    errors.finish(output).into()
}

/// What `instructions!` calls, with the path of `isa_core` first.
#[doc(hidden)]
#[proc_macro]
pub fn table(input: TokenStream) -> TokenStream {
    let errors = Errors::default();
    let output = errors.check(syn::parse(input)).map(|table: table::Table| {
        let aliases = table.lines.iter().filter_map(|line| Item::alias(&table, line, &errors)).gather();
        aliases.iter().for_each(|item| valid::alias(item, &errors));
        expand::table(&table, aliases, &errors)
    });
    errors.finish(output.unwrap_or_default()).into()
}

fn derive(input: TokenStream, role: Role, is_checked: bool) -> TokenStream {
    let errors = Errors::default();
    let mut output = proc_macro2::TokenStream::new();
    let Some(input) = errors.check(syn::parse(input)) else { return errors.finish(output).into() };
    let mut lending = (role == Role::Format).then(|| include::lending_rule(&input));
    let parts = split::split(input, role, &errors);
    // What is left of a struct that could not be split would only be blamed for what follows from that.
    let is_whole = errors.count() == 0;
    let is_checked = is_checked && is_whole;
    for (input, origin) in parts {
        let is_variant = matches!(origin, Origin::Variant { .. });
        output.add(is_variant.then(|| split::declare(&input)));
        let Some(item) = Item::new(input, if is_variant { Role::Format } else { role }, origin, &errors) else {
            continue;
        };
        let item =
            Item { is_checked: item.is_checked && is_checked, lending: lending.take_if(|_| !is_variant), ..item };
        let muted = Errors::default();
        valid::check(&item, if is_whole { &errors } else { &muted });
        output.add(expand::item(&item, &errors));
    }
    errors.finish(output).into()
}

/// Tells the struct with this name from every other.
fn identity(ident: &proc_macro2::Ident) -> u64 {
    let place = ident.span().unwrap();
    let source = [&std::env::var("CARGO_CRATE_NAME").unwrap_or_default(), &place.file(), &ident.to_string()];
    key(&format!("{source:?} {} {}", place.line(), place.column()))
}

/// The FNV-1a hash of a name, as `isa_core` computes it.
fn key(name: &str) -> u64 {
    name.bytes().fold(0xcbf2_9ce4_8422_2325, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3))
}
