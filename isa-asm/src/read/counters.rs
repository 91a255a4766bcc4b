//! The symbols that follow the registers used, such as `.amdgcn.next_free_vgpr`.
//!
//! They are brought up to date only where a statement names one, so that other files pay nothing for them.

use isa_core::Reg;

use super::Reader;
use crate::dialect::Usage;
use crate::eval::Instruction;
use crate::text::fault::Fault;
use crate::text::source::Span;

#[derive(Debug, Default)]
pub(super) struct State {
    /// Whether any text so far has named a counter.
    pub is_watching: bool,
    /// How many instructions have been counted.
    counted: usize,
    /// For each counter, its last definition that was made here, and the registers used since the file last set it.
    usages: Vec<(u32, Usage)>,
}

fn usage_of(it: Instruction<'_>) -> Usage {
    let mut usage = Usage::default();
    let end = |reg: Reg| i64::from(reg.index()) + i64::from(reg.width());
    for reg in it.inst.values().iter().filter_map(|value| value.reg()) {
        usage.get_mut(usize::from(reg.file())).into_iter().for_each(|most| *most = end(reg).max(*most));
    }
    usage
}

fn join(usage: Usage, other: Usage) -> Usage {
    std::array::from_fn(|file| usage[file].max(other[file]))
}

impl Reader<'_> {
    fn names_counter(&self, text: &str) -> bool {
        let counters = self.unit.object_rules.iter().flat_map(|rules| rules.counters);
        counters.into_iter().any(|(name, _)| memchr::memmem::find(text.as_bytes(), name.as_bytes()).is_some())
    }

    pub(super) fn watch_for_counters(&mut self, text: Span) {
        self.counters.is_watching = self.counters.is_watching || self.names_counter(self.unit.sources.text(text));
    }

    #[inline]
    pub(super) fn mentions_counter(&self, statement: &str) -> bool {
        self.counters.is_watching && statement.contains('.') && self.names_counter(statement)
    }

    pub(super) fn reset_counters(&mut self) -> Result<(), Fault> {
        let counters = self.unit.object_rules.map_or(&[][..], |rules| rules.counters);
        let mut define = |name| Ok((self.unit.symbols.define_constant(name, 0, true)?, Usage::default()));
        self.counters.usages = counters.iter().map(|(name, _)| define(name)).collect::<Result<_, Fault>>()?;
        self.counters.counted = self.unit.statements.len();
        Ok(())
    }

    pub(super) fn update_counters(&mut self) -> Result<(), Fault> {
        let new = std::mem::replace(&mut self.counters.counted, self.unit.statements.len())..self.unit.statements.len();
        if new.is_empty() {
            return Ok(());
        }
        let cache = &mut self.early.get_mut().unplaced;
        let used =
            new.filter_map(|statement| cache.instruction(&self.unit, statement, usage_of)).fold(Usage::default(), join);
        let counters = self.unit.object_rules.map_or(&[][..], |rules| rules.counters);
        for (at, (name, count)) in counters.iter().enumerate() {
            let (own, before) = self.counters.usages[at];
            let is_own = self.unit.symbols.find(name, u32::MAX) == Some(own);
            let usage = if is_own { join(before, used) } else { used };
            let value = self.constant(name)?.max(count(&usage, &self.target()));
            self.counters.usages[at] = (self.unit.symbols.define_constant(name, value, true)?, usage);
        }
        Ok(())
    }

    /// Lets the last instruction, which names a counter, see its own registers in it.
    pub(super) fn count_own_registers(&mut self) -> Result<(), Fault> {
        self.update_counters()?;
        let epoch = self.unit.symbols.epoch();
        self.unit.statements.last_mut().into_iter().for_each(|last| last.epoch = epoch);
        Ok(())
    }
}
