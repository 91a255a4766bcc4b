//! Parsing attributes. Expressions stay as tokens, so that rustc's errors in them point at the user's text.

mod args;
mod container;
mod encoding;
mod operand;
mod predicate;
mod syntax;

pub use args::{Arg, Tokens, args, doc, is_punct, parse_all, split};
pub use container::{Alias, Attrs, Flag, Mir, MirSlot, Preset};
pub use encoding::{Encoding, Source};
pub use operand::{OperandAttrs, Switch};
pub use predicate::{Gated, Predicate};
pub use syntax::{Piece, Syntax};
