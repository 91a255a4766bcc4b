//! Checks across instructions: a graph of the code, a forward dataflow solver, and what they find.
//!
//! A [`Source`], such as a code buffer or a function, gives its instructions to a [`Builder`], which makes a [`Graph`].
//! An [`Analysis`] is a state, a join and a step, and [`solve`] runs one over the graph. An architecture lists its own
//! in its [`Checks`].
//!
//! Not knowing is explicit. Where control comes from somewhere unseen, and after an instruction that could not be read,
//! the state is [`Analysis::unknown`], and nothing is reported from that.
//!
//! ```
//! use isa_core::buffer::{Assemble, CodeBuffer};
//! use isa_core::flow::{Analysis, At, Check, Checks, Finding, Node, Report, solve};
//! use isa_core::{Flags, Rule};
//! # use isa_core::{Subtarget, architecture};
//! # architecture! { pub struct Tiny { name: "tiny", byte_order: Big } }
//! # impl Assemble for Tiny {}
//! # isa_core::instructions! {
//! #     static TABLE, each(isa = Tiny);
//! #     #[instruction(name = "load", flags(load), encoding(00000001))]
//! #     struct Load {}
//! #     #[instruction(name = "store", flags(store), encoding(00000010))]
//! #     struct Store {}
//! # }
//! # isa_core::instruction_set! { static INSTRUCTIONS: Tiny = [TABLE]; }
//!
//! static TOO_SOON: Rule = Rule::new("too-soon", "A load does not directly follow a store.").warning();
//!
//! struct StoreDelay;
//!
//! impl Analysis for StoreDelay {
//!     /// A store that may be the instruction before.
//!     type State = Option<At>;
//!
//!     fn unknown(&self) -> Option<At> {
//!         None
//!     }
//!
//!     fn join(&self, state: &mut Option<At>, other: &Option<At>) -> bool {
//!         state.is_none() && other.inspect(|store| *state = Some(*store)).is_some()
//!     }
//!
//!     fn step(&self, state: &mut Option<At>, node: Node<'_>, report: &mut Report) {
//!         if let Some(store) = state.filter(|_| node.flags.contains(Flags::LOAD)) {
//!             report.add(|| Finding::new(&TOO_SOON, node.at, "this load is too soon").because(store, "the store"));
//!         }
//!         *state = node.flags.contains(Flags::STORE).then_some(node.at);
//!     }
//! }
//!
//! static CHECKS: Checks =
//!     Checks::new(&INSTRUCTIONS, &[Check::new(|graph, report| solve(graph, &StoreDelay, report), &[&TOO_SOON])]);
//!
//! let mut buffer = CodeBuffer::new(&Subtarget::<Tiny>::new());
//! buffer.emit(Store {})?;
//! buffer.emit(Load {})?;
//! assert_eq!(CHECKS.verify(&buffer).findings[0].rule.name, "too-soon");
//! # Ok::<(), isa_core::buffer::Error>(())
//! ```

mod builder;
mod checks;
mod connect;
mod data;
mod function;
mod graph;
mod locate;
mod order;
mod path;
mod pool;
mod report;
mod seen;
mod solve;

pub use builder::{Builder, Compiled, ElfFlags, Source, To};
pub use checks::{Check, Checks, Outcome};
pub use data::{RULES, Written};
pub use function::InFunction;
pub use graph::{At, Destination, Entry, Graph, Node, Symbol};
pub use pool::{Id, Pool};
pub use report::{Cause, Cure, Finding, Report};
pub use solve::{Analysis, Edge, Way, solve};
