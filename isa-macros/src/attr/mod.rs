//! Parsing attributes. Expressions stay as tokens, so that rustc's errors in them point at the user's text.

mod alias;
mod args;
mod container;
mod encoding;
mod operand;
mod predicate;
mod syntax;

pub use alias::{Alias, Closure, declaration, is_declaration};
pub use args::{Arg, Tokens, args, doc, is_punct, parse_all, split};
pub use container::{Attrs, Flag, Mir, MirSlot, Preset};
pub use encoding::{Encoding, OpcodeField, Run, Source, flatten, runs};
pub use operand::{Computed, OperandAttrs, Switch};
pub use predicate::{Gated, Predicate};
pub use syntax::{Piece, Syntax, is_word};
