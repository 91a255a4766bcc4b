//! What measuring keeps of each instruction, so that the graph need not parse it again.

use isa_core::Target;
use isa_core::flow::{Id, Pool};

use crate::eval::Instruction;
use crate::unit::Term;

#[derive(Debug, Clone, Copy)]
pub(super) enum Kept {
    /// It has an error.
    Nothing,
    /// So many instructions of the pool, from this one on, and whether it has a symbol.
    Own(Id, u8, bool),
    /// The same as this other statement, which is `Own`.
    Like(u32),
    /// Its operands are known only with a layout.
    Later,
}

/// The instructions of one part.
#[derive(Debug, Default)]
pub(crate) struct Record {
    pub(super) pool: Pool,
    /// By statement.
    pub(super) kept: Vec<Kept>,
    /// Each statement that has a symbol, with that.
    pub(super) terms: Vec<(u32, Term)>,
}

impl Record {
    /// Starts on the next statement.
    pub fn open(&mut self) {
        self.kept.push(Kept::Nothing);
    }

    pub fn like(&mut self, other: u32) {
        self.set(Kept::Like(other));
    }

    pub fn later(&mut self) {
        self.set(Kept::Later);
    }

    pub fn own(&mut self, statement: usize, it: &Instruction<'_>, target: &Target) {
        if it.term.as_ref().is_some_and(|term| term.atoms().next().is_none()) {
            return self.later();
        }
        let ids = self.pool.add_expanded(it.inst, target);
        self.set(
            ids.and_then(|ids| Some(Kept::Own(ids.start, ids.len().try_into().ok()?, it.term.is_some())))
                .unwrap_or(Kept::Later),
        );
        self.terms.extend(it.term.clone().map(|term| (statement as u32, term)));
    }

    fn set(&mut self, kept: Kept) {
        self.kept.last_mut().into_iter().for_each(|last| *last = kept);
    }
}
