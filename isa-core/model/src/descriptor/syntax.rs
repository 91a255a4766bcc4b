//! Assembly syntax as data, which both the printer and the parser follow.

use super::Form;
use crate::text::follow::Bytes;

/// A part of an instruction's text.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Piece {
    /// Text that is always there. The parser lets spaces vary.
    Text(&'static str),
    /// The operand at this position.
    Operand(u8),
    /// An operand by name, in an alias.
    Named(u64, &'static str),
    /// The next `len` pieces, which may be left out if their operands have defaults. The parser takes neighbouring
    /// groups in any order.
    Group {
        /// How many pieces it holds.
        len: u8,
        /// Whether it is printed even when its operands have their defaults.
        always: bool,
    },
    /// It comes first, and says that the next `len` pieces make one word with the mnemonic, as in `b.{cond}`.
    Joined {
        /// How many pieces that word has.
        len: u8,
    },
    /// It comes first, and says that the text does not start with the mnemonic.
    Free,
    /// The mnemonic, in such a text.
    Mnemonic,
}

impl Piece {
    /// The position in `form` of the operand that it stands for.
    #[inline]
    pub const fn operand(&self, form: &Form) -> Option<usize> {
        match *self {
            Self::Operand(index) => Some(index as usize),
            Self::Named(key, _) => form.position(key),
            _ => None,
        }
    }
}

/// Where a template has its mnemonic.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Layout {
    /// It is the first word, with any suffix.
    Plain,
    /// It starts the first word, which goes on up to the piece at this position.
    Joined(usize),
    /// It is among the pieces, or nowhere.
    Free,
}

impl Layout {
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub const fn of(pieces: &[Piece]) -> Self {
        match pieces {
            [Piece::Joined { len }, ..] => Self::Joined(1 + *len as usize),
            [Piece::Free, ..] => Self::Free,
            _ => Self::Plain,
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub const fn is_plain(pieces: &[Piece]) -> bool {
        !matches!(pieces, [Piece::Joined { .. } | Piece::Free, ..])
    }
}

/// The start of `pieces` that makes one word with an operand before them, as `.{size}` does.
pub(crate) const fn touching(pieces: &[Piece]) -> &[Piece] {
    let mut len = 0;
    each!(piece in pieces => {
        match piece {
            Piece::Text(text) if Bytes::WORD.has_all(text) => len += 1,
            Piece::Operand(_) | Piece::Named(..) => len += 1,
            _ => break,
        }
    });
    pieces.split_at(len).0
}
