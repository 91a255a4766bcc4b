//! Whole functions of machine instructions: a verifier, rewrites that keep the constraints, and a pass runner.
//!
//! The [`Verifier`] reads any IR that implements [`Function`]; [`MachineFunction`] is a ready one. It proves:
//!
//! - of each instruction, every rule of its definition, and that its operands' flags, ties, classes, sub-register
//!   indices, implicit registers and memory annotations are the definition's;
//! - of the blocks, that PHIs come first and match the predecessors, that terminators come last and match the
//!   successors, and that call frames pair up on every path;
//! - of the registers, that each one read holds a value: defined on every path, and not killed, dead or clobbered;
//! - that the function is in the [`Stage`] that it claims.
//!
//! It does not prove that a pass kept the function's meaning. Hazards are for [`flow`](crate::flow).
//!
//! Everything that allocates needs the `alloc` feature.
//!
//! ```
//! use isa_core::function::{Machine, MachineFunction, Verifier};
//! # use isa_core::{Instruction, Subtarget, architecture};
//! # architecture! { pub struct Tiny { name: "tiny", byte_order: Big } }
//!
//! #[derive(Instruction)]
//! #[instruction(isa = Tiny, name = "ret", flags(return), encoding(00000000))]
//! struct Return {}
//!
//! impl Machine for Tiny {}
//!
//! let tiny = Subtarget::<Tiny>::new();
//! let (mut function, mut verifier) = (MachineFunction::new("f", &tiny), Verifier::new(&Tiny, &tiny));
//! let entry = function.add_block();
//! function.emit(entry, Return {});
//! verifier.verify(&function)?;
//!
//! function.emit(entry, Return {}).reads(isa_core::Reg::virt(0, 9));
//! assert_eq!(verifier.verify(&function).unwrap_err().faults[0].rule.name, "virtual-register-defined");
//! # Ok::<(), isa_core::function::Report>(())
//! ```

mod class;
#[cfg(feature = "alloc")]
mod fault;
#[cfg(feature = "alloc")]
mod ir;
#[cfg(feature = "alloc")]
mod listing;
#[cfg(feature = "alloc")]
mod liveness;
pub mod mir;
mod operand;
#[cfg(feature = "alloc")]
mod passes;
#[cfg(feature = "alloc")]
mod rewrite;
pub mod rules;
mod signature;
#[cfg(feature = "alloc")]
mod verify;
mod view;

pub use class::Class;
pub use operand::{Block, MachineOperand, OperandFlags, Part};
pub use view::{Complain, Function, InstView, Machine, Name, Opcode, Role, Stage};
#[cfg(feature = "alloc")]
pub use {
    fault::{Fault, Report},
    ir::{BasicBlock, MachineFunction, MachineInst, Position},
    listing::Listing,
    passes::Passes,
    rewrite::Rewrite,
    verify::Verifier,
};
