//! Encodings, written as the manual's figure: high bit first, with `;` between words in memory order.

use proc_macro2::{Delimiter, Group, Ident, Literal, Span, TokenTree};

use super::args::{Arg, Tokens, is_punct, split};
use super::predicate::Predicate;
use crate::errors::Errors;
use crate::gather::{Add, Gather};

/// Where some bits come from.
#[derive(Clone)]
pub enum Source {
    Fixed(bool),
    Ignored,
    Opcode,
    Operand(Ident),
    Mark(Ident, Ident),
    Constant(Group),
}

/// Bits `from..from + len` of a source.
#[derive(Clone)]
pub struct Run {
    pub source: Source,
    pub from: u32,
    pub len: u32,
    /// Whether it has the same place as the run before it.
    pub shares: bool,
    /// Whether its place holds the opposite of each bit.
    pub inverted: bool,
    pub span: Span,
}

pub struct Encoding {
    pub span: Span,
    pub words: Vec<Vec<Run>>,
    pub when: Option<Predicate>,
    pub opcode_offset: Option<Tokens>,
}

/// A named run of an opcode's bits.
pub struct OpcodeField {
    pub name: Ident,
    pub from: u32,
    pub len: u32,
}

impl OpcodeField {
    /// Reads `opcode_fields(nf[2:0] width[2:0])`, which has the highest first.
    pub fn all(arg: &Arg, errors: &Errors) -> Option<Vec<Self>> {
        let (mut all, mut from) = (Vec::new(), 0);
        for run in runs(&arg.inside(errors)?, errors).into_iter().rev() {
            match run.source {
                Source::Operand(name) if run.from == 0 && !run.shares && from + run.len <= 64 => {
                    all.push(Self { name, from, len: run.len });
                    from += run.len;
                }
                _ => errors.at(run.span, "expected whole fields of at most 64 bits in all, as in `size[1:0] op[3:0]`"),
            }
        }
        all.reverse();
        Some(all)
    }
}

impl Encoding {
    pub fn new(arg: &Arg, errors: &Errors) -> Option<Self> {
        let mut encoding = Self { span: arg.key.span(), words: Vec::new(), when: None, opcode_offset: None };
        let before = errors.count();
        for part in split(&arg.inside(errors)?, ',') {
            match Arg::new(&part).filter(|option| !option.is_bare() && !option.is_list()) {
                Some(option) => match option.name.as_str() {
                    "when" => option.set(&mut encoding.when, Predicate::new(&option.value(errors)?, errors), errors),
                    "opcode_offset" => option.set(&mut encoding.opcode_offset, option.value(errors), errors),
                    _ => option.unknown(&["when", "opcode_offset"], errors),
                },
                None if encoding.words.is_empty() => {
                    encoding.words = split(&part, ';').iter().map(|word| runs(word, errors)).gather();
                }
                None => errors.on(&part, "fields stand side by side without commas; `;` starts the next word"),
            }
        }
        if encoding.words.is_empty() {
            errors.on(&arg.key, "the encoding has no bits; leave it out for a pseudo-instruction");
        }
        (errors.count() == before).then_some(encoding)
    }

    /// Turns the bits that it takes from `fields` into those of the opcode.
    pub fn resolve(&mut self, fields: &[OpcodeField], errors: &Errors) {
        let shared_with_next =
            self.runs().skip(1).enumerate().filter_map(|(at, next)| next.shares.then_some(at)).gather();
        for (at, run) in self.words.iter_mut().flatten().enumerate() {
            let Source::Operand(name) = &run.source else { continue };
            let Some(field) = fields.iter().find(|field| field.name == *name) else { continue };
            if run.shares || shared_with_next.contains(&at) {
                errors.at(run.span, format!("`{name}` is a field of the opcode; only operands can share a bit"));
            }
            if run.inverted {
                errors
                    .at(run.span, format!("`{name}` is a field of the opcode; only an operand's bits can be inverted"));
            }
            if run.from + run.len > field.len {
                errors.at(run.span, format!("the opcode's field `{name}` has only {} bits", field.len));
                run.source = Source::Ignored;
            } else {
                (run.source, run.from) = (Source::Opcode, field.from + run.from);
            }
        }
    }

    /// Each `{CONSTANT}` once, however many runs it has.
    pub fn constants(&self) -> Vec<&Group> {
        let mut all: Vec<&Group> = Vec::new();
        for run in self.runs() {
            if let Source::Constant(value) = &run.source
                && all.iter().all(|other| other.stream().to_string() != value.stream().to_string())
            {
                all.push(value);
            }
        }
        all
    }

    /// Its length in bytes.
    pub fn bytes(&self) -> u32 {
        self.runs().filter(|run| !run.shares).map(|run| run.len).sum::<u32>() / 8
    }

    pub fn runs(&self) -> impl Iterator<Item = &Run> {
        self.words.iter().flatten()
    }
}

pub fn flatten(tokens: &Tokens) -> Vec<TokenTree> {
    let open = |tree: &TokenTree| match tree {
        TokenTree::Group(group) if group.delimiter() == Delimiter::None => flatten(&Tokens::new(group.stream())),
        _ => vec![tree.clone()],
    };
    tokens.0.iter().flat_map(open).gather()
}

pub fn runs(word: &Tokens, errors: &Errors) -> Vec<Run> {
    let (trees, mut all) = (flatten(word), Vec::new());
    let (mut rest, mut joins, mut follows_bang) = (&trees[..], Vec::new(), false);
    while let [tree, after @ ..] = rest {
        let span = tree.span();
        let inverted = std::mem::take(&mut follows_bang);
        let one = |source| Run { source, from: 0, len: 1, shares: false, inverted, span };
        rest = after;
        let source = match (tree, after) {
            (TokenTree::Literal(literal), _) => {
                all.add(fixed(literal, errors).into_iter().map(|bit| one(Source::Fixed(bit))));
                continue;
            }
            (_, [TokenTree::Ident(name), ..]) if is_punct(tree, '!') && name != "opcode" => {
                follows_bang = true;
                continue;
            }
            _ if is_punct(tree, '!') => {
                errors
                    .at(span, "`!` inverts the bits of an operand, as in `!rs[3:0]`; write others as they are stored");
                continue;
            }
            _ if is_punct(tree, '=') => {
                joins.push((all.len(), span));
                continue;
            }
            _ if is_punct(tree, '?') => Source::Ignored,
            (TokenTree::Ident(name), [dot, TokenTree::Ident(mark), after @ ..]) if is_punct(dot, '.') => {
                rest = after;
                Source::Mark(name.clone(), mark.clone())
            }
            (TokenTree::Ident(name), _) if name == "opcode" => Source::Opcode,
            (TokenTree::Ident(name), _) => Source::Operand(name.clone()),
            (TokenTree::Group(group), _) if group.delimiter() == Delimiter::Brace => Source::Constant(group.clone()),
            (TokenTree::Group(group), _) if group.delimiter() == Delimiter::Parenthesis => {
                errors.at(span, "parentheses mark an optional word; put `?` after them, or remove them");
                continue;
            }
            _ => {
                errors.at(span, "expected bits such as `0110`, `rd[4:0]`, `opcode[6:0]`, `{CONSTANT}[1:0]` or `?`");
                continue;
            }
        };
        match rest {
            [TokenTree::Group(group), after @ ..]
                if group.delimiter() == Delimiter::Bracket && !matches!(source, Source::Ignored | Source::Mark(..)) =>
            {
                rest = after;
                all.add(slices(group, errors).into_iter().map(|(from, len)| Run {
                    source: source.clone(),
                    from,
                    len,
                    shares: false,
                    inverted,
                    span,
                }));
            }
            _ => all.push(one(source)),
        }
    }
    let is_operand = |run: &Run| matches!(run.source, Source::Operand(_));
    for (at, span) in joins {
        match all.get_mut(at.wrapping_sub(1)..at + 1) {
            Some([before, after]) if before.inverted != after.inverted => {
                errors.at(span, "operands that share a bit both invert it, or neither")
            }
            Some([before, after]) if is_operand(before) && is_operand(after) && before.len == after.len => {
                after.shares = true;
            }
            _ => errors.at(span, "`=` stands between equally many bits of operands, as in `rd[5]=rs[5]`"),
        }
    }
    all.chunk_by(|_, next| next.shares).flat_map(bit_by_bit).gather()
}

/// Runs that have one place, as single bits if there are several.
fn bit_by_bit(runs: &[Run]) -> Vec<Run> {
    let each = |bit| runs.iter().map(move |run| Run { from: run.from + bit, len: 1, ..run.clone() });
    if runs.len() == 1 { runs.to_vec() } else { (0..runs[0].len).rev().flat_map(each).gather() }
}

/// The bits of `0110` or `0x0f`, the highest first.
fn fixed(literal: &Literal, errors: &Errors) -> Vec<bool> {
    let text = literal.to_string().replace('_', "");
    let (digits, bits) = text.strip_prefix("0x").map_or((&*text, 1), |digits| (digits, 4));
    let value = |digit: char| digit.to_digit(1 << bits);
    if !digits.chars().all(|digit| value(digit).is_some()) {
        errors.at(
            literal.span(),
            "fixed bits are written as bare zeros and ones, such as `0110011`, or in hex, as `0x0f`",
        );
    }
    digits.chars().flat_map(|digit| (0..bits).rev().map(move |bit| value(digit).unwrap_or(0) >> bit & 1 != 0)).gather()
}

/// The lowest bit and the length of each part of `[12|10:5]`.
fn slices(group: &Group, errors: &Errors) -> Vec<(u32, u32)> {
    let number = |tree: &TokenTree| tree.to_string().parse::<u32>().ok().filter(|bit| *bit < 64);
    let parse = |part: &Tokens| match &flatten(part)[..] {
        [bit] => number(bit).map(|bit| (bit, 1)),
        [high, colon, low] if is_punct(colon, ':') => {
            let (high, low) = (number(high)?, number(low)?);
            Some((low, high.checked_sub(low)? + 1))
        }
        _ => None,
    };
    let parts = split(&Tokens::new(group.stream()), '|');
    parts.iter().map(parse).collect::<Option<Vec<_>>>().filter(|all| !all.is_empty()).unwrap_or_else(|| {
        errors.at(group.span(), "expected bit numbers below 64, high before low, such as `[4:0]` or `[12|10:5]`");
        Vec::new()
    })
}
