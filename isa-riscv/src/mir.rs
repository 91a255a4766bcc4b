//! RISC-V in whole functions, and LLVM's names for its things.
//!
//! [`Riscv`](struct@crate::Riscv) is the [`Machine`](isa_core::function::Machine) that a [function verifier](isa_core::function) takes, and the [`Dialect`](isa_core::function::mir::Dialect) that a reader
//! of MIR takes. [`pseudo`] has the instructions that exist only inside a compiler.

#[doc(inline)]
pub use ::mir as pseudo;
pub use base::mir::{PRESERVED, PRESERVED_WITH_FLOATS, rules};
