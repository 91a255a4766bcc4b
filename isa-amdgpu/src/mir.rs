//! AMD GPUs in whole functions, and LLVM's names for their things.
//!
//! [`Amdgpu`](struct@crate::Amdgpu) is the [`Machine`](isa_core::function::Machine) that a [function verifier](isa_core::function) takes, and the [`Dialect`](isa_core::function::mir::Dialect) that a
//! reader of MIR takes. [`class`] has the register classes, and [`pseudo`] the instructions that exist only inside a
//! compiler.

pub use base::mir::{class, rules};
#[doc(inline)]
pub use pseudo;
