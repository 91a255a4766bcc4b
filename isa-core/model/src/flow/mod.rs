//! Checks across instructions: a graph of the code, a forward dataflow solver, and what they find.
//!
//! A [`Source`], such as a code buffer or a function, gives its instructions to a [`Builder`], which makes a [`Graph`].
//! An [`Analysis`] is a state, a join and a step, and [`solve`] runs one over the graph. An architecture lists its own
//! in its [`Checks`].
//!
//! Not knowing is explicit. Where control comes from somewhere unseen, and after an instruction that could not be read,
//! the state is [`Analysis::unknown`], and nothing is reported from that.
//!
//! `docs/flow.md` has a whole analysis.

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
