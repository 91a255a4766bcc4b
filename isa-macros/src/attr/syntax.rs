//! Syntax templates: text, `{operand}`, `{? optional }` and `{! optional but always printed }`.

use proc_macro2::Span;
use syn::LitStr;

use crate::errors::Errors;
use crate::gather::Gather;

pub enum Piece {
    Text(String),
    Operand(String),
    Group {
        always: bool,
        pieces: Vec<Piece>,
    },
    /// What makes one word with the mnemonic.
    Joined(Vec<Piece>),
    /// Starts a text that does not start with the mnemonic.
    Free,
    Mnemonic,
}

const MNEMONIC: &str = "{mnemonic}";

pub struct Syntax {
    pub span: Span,
    pub pieces: Vec<Piece>,
}

impl Syntax {
    /// Parses a format's template. It has only operands, unless it says with `{mnemonic}` where that goes.
    pub fn operands(template: &LitStr, has_mnemonic_field: bool, errors: &Errors) -> Option<Self> {
        let (text, span) = (template.value(), template.span());
        if let Some(rest) = text.strip_prefix(MNEMONIC).filter(|_| !has_mnemonic_field) {
            return Self::parse(rest, span, errors).map(Self::joined);
        } else if text.contains(MNEMONIC) && !has_mnemonic_field {
            return Self::parse(&text, span, errors).map(Self::free);
        }
        // A space belongs inside a leading group, so that it goes when the group does.
        let spaced = match text.get(..2) {
            _ if text.is_empty() => text,
            Some("{?" | "{!") if text[2..].starts_with(' ') => text,
            _ => format!(" {text}"),
        };
        Self::parse(&spaced, span, errors)
    }

    /// Parses a whole text. The mnemonic is empty if it does not start with one.
    pub fn whole(template: &LitStr, errors: &Errors) -> Option<(String, Self)> {
        let (text, span) = (template.value(), template.span());
        if text.is_empty() || text.starts_with(' ') {
            errors.on(template, "the syntax starts with the mnemonic and a space, as in \"add {rd}, {rs}\"");
            return None;
        } else if !text.starts_with(is_word) {
            return Some((String::new(), Self::parse(&text, span, errors)?.free()));
        }
        let (mnemonic, rest) = text.split_at(text.find([' ', '{']).unwrap_or(text.len()));
        let syntax = |text| Self::parse(text, span, errors).map(Self::joined);
        // The dot of `b.{cond}` is no part of the name.
        let stem = mnemonic.trim_end_matches(['.', '_']);
        let is_cut = !stem.is_empty() && rest.starts_with('{') && !rest[1..].starts_with(['?', '!', '{']);
        let mnemonic = if is_cut { stem } else { mnemonic };
        Some((mnemonic.to_owned(), syntax(&text[mnemonic.len()..])?))
    }

    fn parse(mut text: &str, span: Span, errors: &Errors) -> Option<Self> {
        if !text.is_ascii() {
            errors.at(span, "the syntax must be ASCII");
            return None;
        }
        pieces(&mut text, false).map(|pieces| Self { span, pieces }).map_err(|message| errors.at(span, message)).ok()
    }

    /// Marks the pieces that make one word with the mnemonic before them, if there are any.
    fn joined(mut self) -> Self {
        let mut len = 0;
        while let Some(piece) = self.pieces.get_mut(len).filter(|piece| piece.starts_with_word()) {
            len += 1;
            if let Some(rest) = piece.cut_after_word() {
                self.pieces.insert(len, rest);
            }
        }
        if len > 0 {
            let word = self.pieces.drain(..len).gather();
            self.pieces.insert(0, Piece::Joined(word));
        }
        self
    }

    fn free(mut self) -> Self {
        fn place_mnemonic(pieces: &mut [Piece]) {
            for piece in pieces {
                match piece {
                    Piece::Operand(name) if name == "mnemonic" => *piece = Piece::Mnemonic,
                    Piece::Group { pieces, .. } => place_mnemonic(pieces),
                    _ => {}
                }
            }
        }
        place_mnemonic(&mut self.pieces);
        self.pieces.insert(0, Piece::Free);
        self
    }

    pub fn is_free(&self) -> bool {
        matches!(self.pieces[..], [Piece::Free, ..])
    }

    /// The operands that it shows, in order.
    pub fn names(&self) -> Vec<&str> {
        self.pieces.iter().flat_map(Piece::names).gather()
    }
}

impl Piece {
    pub fn names(&self) -> Vec<&str> {
        match self {
            Self::Operand(name) => vec![name],
            Self::Group { pieces, .. } | Self::Joined(pieces) => pieces.iter().flat_map(Self::names).gather(),
            Self::Text(_) | Self::Free | Self::Mnemonic => Vec::new(),
        }
    }

    pub fn has_mnemonic(&self) -> bool {
        match self {
            Self::Group { pieces, .. } => pieces.iter().any(Self::has_mnemonic),
            other => matches!(other, Self::Mnemonic),
        }
    }

    fn starts_with_word(&self) -> bool {
        match self {
            Self::Text(text) => text.starts_with(is_word),
            Self::Group { pieces, .. } => pieces.first().is_some_and(Self::starts_with_word),
            _ => true,
        }
    }

    /// Ends a text after its first word, and gives the rest.
    fn cut_after_word(&mut self) -> Option<Self> {
        let Self::Text(text) = self else { return None };
        text.find(|char| !is_word(char)).map(|end| Self::Text(text.split_off(end)))
    }
}

pub fn is_word(char: char) -> bool {
    char.is_ascii_alphanumeric() || matches!(char, '_' | '.' | '$')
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
        match &mut all[..] {
            // What touches an operand is a piece of its own, since a list repeats it.
            [.., Piece::Operand(_), Piece::Text(text)]
                if text.starts_with('.') && text.chars().all(is_word) && !is_word(literal.into()) =>
            {
                all.push(Piece::Text(char::from(literal).into()));
            }
            [.., Piece::Text(text)] => text.push(literal.into()),
            _ => all.push(Piece::Text(char::from(literal).into())),
        }
    }
}
