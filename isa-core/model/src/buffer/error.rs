//! What can go wrong in a code buffer.

use alloc::boxed::Box;
use alloc::string::String;
use core::fmt;

use super::Position;
use crate::Violation;

/// The kinds of [`Error`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// An instruction is illegal or cannot be encoded.
    Illegal(Violation),
    /// A label is used, and was never bound.
    Unbound,
    /// A label was bound a second time.
    BoundTwice,
    /// The buffer did not make this symbol.
    Foreign,
    /// The caller gave no address for an outside symbol.
    Undefined,
    /// The distance to a symbol, or its address, does not suit the field.
    #[non_exhaustive]
    OutOfReach {
        /// The distance in bytes, or the address.
        value: i64,
        /// Whether it is a distance.
        relative: bool,
        /// What the instruction says of it.
        violation: Option<Violation>,
        /// Whether the branch has a longer form, given a [scratch register](super::CodeBuffer::set_scratch).
        needs_scratch: bool,
    },
    /// An operand should complete the instruction at a label, and there is no such instruction there.
    Unpaired,
    /// Only a linker can compute this specifier, as with a global offset table or thread-local storage.
    NeedsLinker,
    /// An instruction has two different symbols.
    SeveralSymbols,
    /// A data word is not of 1 to 8 bytes, or its symbol has a specifier.
    BadWord,
    /// A number does not suit its word in the constant pool.
    #[non_exhaustive]
    BadNumber {
        /// The number.
        number: u64,
        /// The bytes of the word.
        size: u8,
        /// What it must be a multiple of, as the address of a function.
        multiple: u8,
    },
    /// An alignment in bytes is no power of two.
    BadAlignment(usize),
    /// The architecture gives no sequence for this call or load through the constant pool.
    Unsupported,
    /// The code would be larger than 2 GiB.
    TooLarge,
    /// The memory is shorter than this many bytes.
    MemoryTooSmall(usize),
    /// The address is not a multiple of this alignment, which the code asks for.
    Misaligned(u64),
    /// The bytes to patch are not the instruction that was emitted there.
    Overwritten,
    /// The instruction to patch has no operand of that name, or none that was emitted with a symbol.
    NoSuchOperand,
    /// The new operand would change the length of the instruction.
    LengthChanged,
}

impl ErrorKind {
    #[inline]
    pub(super) const fn out_of_reach(value: i64, relative: bool, violation: Option<Violation>) -> Self {
        Self::OutOfReach { value, relative, violation, needs_scratch: false }
    }
}

/// A failure to emit, finish, link or patch code. It names the label or symbol at fault.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(Box<Details>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    kind: ErrorKind,
    symbol: Option<String>,
    position: Option<Position>,
}

impl Error {
    /// An error about the symbol of this name, for an assembler that lays code out itself.
    #[doc(hidden)]
    pub fn for_symbol(kind: ErrorKind, name: impl Into<String>) -> Self {
        Self(Box::new(Details { kind, symbol: Some(name.into()), position: None }))
    }

    #[inline]
    pub(super) fn about(mut self, symbol: String, position: Position) -> Self {
        self.0.symbol = Some(symbol);
        self.at(position)
    }

    #[inline]
    pub(super) fn at(mut self, position: Position) -> Self {
        self.0.position = Some(position);
        self
    }

    /// What went wrong.
    #[inline]
    pub fn kind(&self) -> &ErrorKind {
        &self.0.kind
    }

    /// The name of the label or symbol, if the error is about one.
    #[inline]
    pub fn symbol(&self) -> Option<&str> {
        self.0.symbol.as_deref()
    }

    /// Where the buffer stood when the instruction or reference at fault was emitted.
    #[inline]
    pub fn position(&self) -> Option<Position> {
        self.0.position
    }
}

impl From<ErrorKind> for Error {
    #[cold]
    #[inline]
    fn from(kind: ErrorKind) -> Self {
        Self(Box::new(Details { kind, symbol: None, position: None }))
    }
}

impl From<Violation> for Error {
    #[cold]
    #[inline]
    fn from(violation: Violation) -> Self {
        ErrorKind::Illegal(violation).into()
    }
}

impl fmt::Display for Error {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = self.symbol().unwrap_or_default();
        match self.kind() {
            ErrorKind::Illegal(violation) => violation.fmt(f),
            ErrorKind::Unbound => write!(f, "the label `{name}` is never bound"),
            ErrorKind::BoundTwice => write!(f, "the label `{name}` is already bound"),
            ErrorKind::Foreign => write!(f, "`{name}` is no label or outside symbol of this buffer"),
            ErrorKind::Undefined => write!(f, "the symbol `{name}` is not defined"),
            ErrorKind::OutOfReach { value, relative, violation, needs_scratch } => {
                match relative {
                    true => write!(f, "cannot reach `{name}`, which is {value} bytes away")?,
                    false => write!(f, "cannot hold the address of `{name}`, which is {value:#x}")?,
                }
                violation.map_or(Ok(()), |violation| write!(f, ": {violation}"))?;
                f.write_str(if *needs_scratch { "; to reach further, name a register with `set_scratch`" } else { "" })
            }
            ErrorKind::Unpaired => write!(f, "`{name}` does not label an instruction that this operand can complete"),
            ErrorKind::NeedsLinker => write!(f, "only a linker can resolve this kind of reference to `{name}`"),
            ErrorKind::SeveralSymbols => f.write_str("an instruction can refer to only one symbol"),
            ErrorKind::BadWord => {
                write!(f, "a word that holds `{name}` must be of 1 to 8 bytes, and have no specifier")
            }
            ErrorKind::BadNumber { number, multiple, .. } if !number.is_multiple_of((*multiple).into()) => {
                write!(f, "cannot call {number:#x}: the address of a function is a multiple of {multiple}")
            }
            ErrorKind::BadNumber { number, size, .. } => {
                write!(f, "{number:#x} does not fit in a word of {size} bytes")
            }
            ErrorKind::BadAlignment(bytes) => write!(f, "cannot align to {bytes} bytes, which is no power of two"),
            ErrorKind::Unsupported => {
                f.write_str("the architecture has no such call or load through the constant pool")
            }
            ErrorKind::TooLarge => f.write_str("the code would be larger than 2 GiB"),
            ErrorKind::MemoryTooSmall(needed) => write!(f, "the memory must be at least {needed} bytes long"),
            ErrorKind::Misaligned(alignment) => write!(f, "the address of the code must be a multiple of {alignment}"),
            ErrorKind::Overwritten => f.write_str("the bytes to patch are not the instruction that was emitted there"),
            ErrorKind::NoSuchOperand => f.write_str("the instruction to patch has no such operand"),
            ErrorKind::LengthChanged => f.write_str("the new operand would change the length of the instruction"),
        }
    }
}

impl core::error::Error for Error {}
