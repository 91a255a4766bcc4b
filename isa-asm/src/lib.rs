//! Reads assembly files as compilers and people write them, to verify them or to assemble them to raw bytes.
//!
//! The instructions are parsed by [`isa_core`]. This crate adds the file around them: labels, comments, symbols, data,
//! sections, macros, conditions and includes. It works for any architecture: a [`Dialect`] says which, and
//! [`dialect::Plain`] is one for an instruction set of your own.
//!
//! ```
//! # #[cfg(feature = "riscv")] {
//! use isa_asm::{Options, Program, dialect};
//!
//! let text = "
//!     .set STEP, -1
//! 1:  addi a0, a0, STEP
//!     bnez a0, 1b
//! ";
//! let rv64: isa_riscv::Subtarget = "rv64i".parse()?;
//! let program = Program::read("loop.s", text, &rv64, &mut dialect::Riscv::new(), &Options::new())?;
//! assert_eq!(program.verify(&mut |diagnostic| panic!("{diagnostic}")), 2);
//! assert_eq!(program.assemble().bytes(), Some(&[0x13, 0x05, 0xf5, 0xff, 0xe3, 0x1e, 0x05, 0xfe][..]));
//! # }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// Each module uses only those above it.
pub mod limits;
mod memory;
pub mod rules;

mod text;

pub mod dialect;
mod options;

mod unit;

mod eval;

mod describe;
mod read;

mod layout;

mod resolve;

mod emit;
mod flow;
pub mod object;
mod verify;

mod program;

mod fix;

#[cfg(all(test, feature = "riscv"))]
mod sample;

pub use dialect::Dialect;
pub use emit::{Assembly, Line, Listed};
pub use fix::{Fixed, fix};
pub use options::Options;
pub use program::Program;
pub use text::encoding::{NotText, decode_text, escaped_byte};
pub use text::fault::{Diagnostic, Fault, Place};
pub use text::number::parse_integer;
