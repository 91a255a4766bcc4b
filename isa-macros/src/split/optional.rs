//! Optional words: `(0100 0 rd[3] 0 rs[3])?` is left out where it has nothing to say, as x86's REX prefix is.
//!
//! That makes two forms. In the first, which lacks the word, each operand is narrowed to the bits that are left.

use proc_macro2::{Delimiter, Group, TokenStream, TokenTree};
use quote::{ToTokens, quote};
use syn::ext::IdentExt;
use syn::parse_quote;

use super::Variant;
use crate::attr::{OpcodeField, Run, Source, Tokens, flatten, is_punct, runs, split};
use crate::errors::Errors;
use crate::gather::Gather;

const MISPLACED: &str = "an optional word holds operands and constants; move this out";

/// The optional word that `trees` start with, if they do.
pub fn word(trees: &[TokenTree]) -> Option<&Group> {
    match trees {
        [TokenTree::Group(group), mark, ..] if group.delimiter() == Delimiter::Parenthesis && is_punct(mark, '?') => {
            Some(group)
        }
        _ => None,
    }
}

/// Whether there is an optional word anywhere in `tokens`.
pub fn is_in(tokens: TokenStream) -> bool {
    let trees = Tokens::new(tokens).0;
    let opens = |(at, tree): (usize, &TokenTree)| match tree {
        TokenTree::Ident(key) if key == "alias" => Some(at + 1),
        _ => None,
    };
    // The closures of an alias are Rust, which has a `?` of its own.
    let skipped = trees.iter().enumerate().filter_map(opens).gather();
    (0..trees.len()).filter(|at| !skipped.contains(at)).any(|at| match &trees[at] {
        TokenTree::Group(group) => word(&trees[at..]).is_some() || is_in(group.stream()),
        _ => false,
    })
}

/// The bits of a mode, with its fixed ones as constants. Unlike those of an optional word itself, they say something.
pub fn guard(bits: Tokens) -> Tokens {
    let guarded = |tree: TokenTree| {
        let TokenTree::Literal(_) = tree else { return tree.into_token_stream() };
        let errors = Errors::default();
        let fixed = runs(&Tokens(vec![tree.clone()]), &errors);
        let each = fixed
            .iter()
            .map(|run| if matches!(run.source, Source::Fixed(true)) { quote!({ 1 }[0]) } else { quote!(0) });

        if errors.count() == 0 { quote!(#(#each)*) } else { tree.into_token_stream() }
    };
    Tokens::new(bits.0.into_iter().map(guarded).collect())
}

/// Reports the optional words of an encoding, as it is written, that no operand or constant decides on.
pub fn check(bits: &Tokens, variant: &Variant, errors: &Errors) {
    let (trees, quiet) = (flatten(bits), Errors::default());
    let fields = variant.others.iter().find(|arg| arg.name == "opcode_fields");
    let fields = fields.and_then(|arg| OpcodeField::all(arg, &quiet)).unwrap_or_default();
    let layout = split(bits, ',').into_iter().next().unwrap_or_default();
    let words = split(&layout, ';');
    if !words.is_empty() && words.iter().map(flatten).all(|it| it.len() == 2 && word(&it).is_some()) {
        errors.on(&layout, "every word is optional, so the instruction could have no bytes; remove a `?`");
    }
    for word in (0..trees.len()).filter_map(|at| word(&trees[at..])) {
        let inside = runs(&Tokens::new(word.stream()), &quiet);
        if is_in(word.stream()) {
            errors.on(word, "an optional word cannot hold another; put them side by side");
        } else if inside.iter().all(|run| matches!(run.source, Source::Fixed(_) | Source::Ignored)) {
            errors.on(word, "this word has only fixed bits, so it would always be left out; remove it, or its `?`");
        }
        for run in &inside {
            if matches!(&run.source, Source::Operand(name) if fields.iter().any(|field| field.name == *name)) {
                errors.at(run.span, MISPLACED);
            }
        }
    }
}

/// The forms of `variant`, the shortest first.
pub fn expand(variant: Variant, errors: &Errors) -> Vec<Variant> {
    let find = |(key, bits): &(proc_macro2::Ident, Tokens)| {
        let trees = flatten(bits);
        (0..trees.len())
            .find_map(|at| Some((at, word(&trees[at..])?.clone())))
            .map(|(at, word)| (key.clone(), trees, at, word))
    };
    let Some((key, trees, at, word)) = variant.encodings.iter().find_map(find) else { return vec![variant] };
    if variant.encodings.len() > 1 {
        errors.on(&word, "an optional word goes in a struct with one encoding; give the others a struct of their own");
    }
    let is_end = |tree: Option<&TokenTree>| tree.is_none_or(|tree| is_punct(tree, ';') || is_punct(tree, ','));
    if !is_end(trees[..at].last()) || !is_end(trees.get(at + 2)) {
        errors.on(&word, "only a whole word is optional; put `;` between it and its neighbours");
    }
    let encoding =
        |inside: &[TokenTree]| vec![(key.clone(), Tokens([&trees[..at], inside, &trees[at + 2..]].concat()))];
    let inside = Tokens::new(word.stream());
    let (mut short, mut long) = (
        Variant { encodings: encoding(&[]), is_shortened: true, ..variant.clone() },
        Variant { encodings: encoding(&inside.0), ..variant },
    );
    short.name.push("without its optional word".to_owned());
    long.name.push("with its optional word".to_owned());
    let rest = Tokens(short.encodings[0].1.0.iter().take_while(|tree| !is_punct(tree, ',')).cloned().gather());
    // After a mistake, the form that lacks the word would only repeat it.
    let is_possible = errors.count() == 0
        && leave_out(&mut short, &runs(&inside, &Errors::default()), &runs(&rest, &Errors::default()), errors);
    is_possible.then_some(short).into_iter().chain([long]).flat_map(|variant| expand(variant, errors)).gather()
}

/// Narrows `variant` to what needs none of the `lost` bits, unless it is plain that nothing does.
fn leave_out(variant: &mut Variant, lost: &[Run], kept: &[Run], errors: &Errors) -> bool {
    let (mut is_possible, core) = (true, variant.core());
    for run in lost {
        let (from, ones) = (run.from, u64::MAX >> (64 - run.len));
        match &run.source {
            Source::Constant(value) if value.stream().to_string() == "1" => is_possible = false,
            Source::Constant(value) => {
                variant.requires.push(quote!(#core::Predicate::constant((#value) as u64 >> #from & #ones == 0)))
            }
            Source::Opcode | Source::Mark(..) => errors.at(run.span, MISPLACED),
            Source::Operand(_) | Source::Fixed(_) | Source::Ignored => {}
        }
    }
    for field in &mut variant.fields {
        let is_own = |run: &&Run| matches!(&run.source, Source::Operand(name) if Some(name.unraw()) == field.ident.as_ref().map(IdentExt::unraw));
        let Some(lowest) = lost.iter().filter(is_own).min_by_key(|run| run.from) else { continue };
        if kept.iter().filter(is_own).any(|run| run.from >= lowest.from) {
            errors.at(lowest.span, "an optional word holds only the highest bits of an operand; move this out");
        }
        let mut bits = proc_macro2::Literal::u8_suffixed(lowest.from as u8);
        bits.set_span(lowest.span);
        field.attrs.push(parse_quote!(#[operand(__within = #bits)]));
    }
    is_possible
}
