//! Printing and parsing one instruction. Both follow the syntax in its descriptor.

pub(crate) mod alias;
mod blame;
mod cursor;
mod error;
mod expression;
mod family;
pub(crate) mod follow;
mod irregular;
mod list;
mod matcher;
mod notation;
mod parser;
mod printer;
pub(crate) mod register_names;
mod select;
mod sign;

pub use cursor::Cursor;
pub use error::{ParseError, Span, SyntaxError};
pub use expression::{FixedFunction, NoSymbols, Symbols};
pub use notation::{Notation, SpecifierStyle};
pub use parser::Parser;
pub(crate) use printer::ValueText;
pub use printer::{InstText, Printer, SymbolNames};
pub use select::Parsed;
