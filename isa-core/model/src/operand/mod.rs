//! Operand values, and the types that say which of them are legal.

mod choice;
mod codes;
mod declare;
mod index;
mod list;
mod reg;
pub(crate) mod survey;
mod ty;
mod value;
mod variadic;

pub use choice::{Accepts, Choice, Choices};
pub(crate) use codes::{Run, common_number};
pub use reg::{File, Half, Reg, RegisterFile};
pub(crate) use ty::SHORT;
pub use ty::{Nil, Operand, OperandType, PcRelative, ShowBits, Style};
pub use value::{Kind, Mark, Specifier, Symbol, SymbolKind, Value};
pub use variadic::Variadic;
