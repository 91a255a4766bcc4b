//! Syntax templates: text, `{operand}`, `{? optional }` and `{! optional but always printed }`.

use proc_macro2::Span;
use syn::LitStr;

use crate::errors::Errors;

pub enum Piece {
    Text(String),
    Operand(String),
    Group { always: bool, pieces: Vec<Piece> },
}

pub struct Syntax {
    pub span: Span,
    pub pieces: Vec<Piece>,
}

impl Syntax {
    /// Parses a template that has operands only, as a format's does.
    pub fn operands(template: &LitStr, errors: &Errors) -> Option<Self> {
        let text = template.value();
        // A space belongs inside a leading group, so that it goes when the group does.
        let spaced = match text.get(..2) {
            _ if text.is_empty() => text,
            Some("{?" | "{!") if text[2..].starts_with(' ') => text,
            _ => format!(" {text}"),
        };
        Self::parse(&spaced, template.span(), errors)
    }

    /// Parses a template that starts with the mnemonic.
    pub fn whole(template: &LitStr, errors: &Errors) -> Option<(String, Self)> {
        let text = template.value();
        let (mnemonic, rest) = text.split_at(text.find([' ', '{']).unwrap_or(text.len()));
        if mnemonic.is_empty() || rest.starts_with('{') && !rest.starts_with("{?") && !rest.starts_with("{!") {
            errors.on(template, "the syntax starts with the mnemonic and a space, as in \"add {rd}, {rs}\"");
            return None;
        }
        Some((mnemonic.to_owned(), Self::parse(rest, template.span(), errors)?))
    }

    fn parse(mut text: &str, span: Span, errors: &Errors) -> Option<Self> {
        if !text.is_ascii() {
            errors.at(span, "the syntax must be ASCII");
            return None;
        }
        pieces(&mut text, false).map(|pieces| Self { span, pieces }).map_err(|message| errors.at(span, message)).ok()
    }

    /// The operands that it shows, in order.
    pub fn names(&self) -> Vec<&str> {
        fn visit<'a>(pieces: &'a [Piece], names: &mut Vec<&'a str>) {
            for piece in pieces {
                match piece {
                    Piece::Text(_) => {}
                    Piece::Operand(name) => names.push(name),
                    Piece::Group { pieces, .. } => visit(pieces, names),
                }
            }
        }
        let mut names = Vec::new();
        visit(&self.pieces, &mut names);
        names
    }
}

fn pieces(rest: &mut &str, in_group: bool) -> Result<Vec<Piece>, &'static str> {
    let mut all = Vec::new();
    loop {
        let (literal, len) = match rest.as_bytes() {
            [] if in_group => return Err("a `{?` group is not closed; add `}`"),
            [] => return Ok(all),
            [b'}', ..] if in_group => {
                *rest = &rest[1..];
                return Ok(all);
            }
            [brace @ (b'{' | b'}'), next, ..] if brace == next => (*brace, 2),
            [b'}', ..] => return Err("this `}` closes nothing; write `}}` for the character itself"),
            [b'{', kind @ (b'?' | b'!'), ..] => {
                *rest = &rest[2..];
                all.push(Piece::Group { always: *kind == b'!', pieces: pieces(rest, true)? });
                continue;
            }
            [b'{', ..] => {
                let (name, after) =
                    rest[1..].split_once('}').ok_or("a `{` is not closed; write `{{` for the character itself")?;
                all.push(Piece::Operand(name.trim().to_owned()));
                *rest = after;
                continue;
            }
            [byte, ..] => (*byte, 1),
        };
        *rest = &rest[len..];
        match all.last_mut() {
            Some(Piece::Text(text)) => text.push(literal.into()),
            _ => all.push(Piece::Text(char::from(literal).into())),
        }
    }
}
