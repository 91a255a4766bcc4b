//! `.if` and its relatives.

use super::Reader;
use crate::diagnostic::Fault;
use crate::source::Span;
use crate::{lex, rules};

/// An `.if` that is still open.
#[derive(Debug)]
pub(super) struct Condition {
    pub opened: Span,
    state: State,
    seen_else: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum State {
    /// No branch has been taken yet.
    Looking,
    Reading,
    /// No further branch will be.
    Done,
}

impl Reader<'_> {
    pub(super) fn skipping(&self) -> bool {
        self.conditions.last().is_some_and(|condition| condition.state != State::Reading)
    }

    /// Handles `name` if it is one of these directives. They are followed in skipped text too.
    pub(super) fn condition_directive(&mut self, name: &str, operands: &str) -> Option<Result<(), Fault>> {
        Some(match name {
            ".if" | ".ifne" | ".ifeq" | ".ifge" | ".ifgt" | ".ifle" | ".iflt" | ".ifdef" | ".ifndef" | ".ifnotdef"
            | ".ifb" | ".ifnb" | ".ifc" | ".ifnc" | ".ifeqs" | ".ifnes" => {
                let state = if self.skipping() { State::Done } else { State::Looking };
                self.conditions.push(Condition { opened: self.statement, state, seen_else: false });
                self.branch(name, operands)
            }
            ".elseif" | ".else" => self.branch(name, operands),
            ".endif" => {
                self.open_condition(name).map(drop).map(|()| self.conditions.truncate(self.conditions.len() - 1))
            }
            _ => return None,
        })
    }

    /// The innermost `.if`, provided that this file or macro opened it.
    fn open_condition(&mut self, name: &str) -> Result<&mut Condition, Fault> {
        let outer = self.frames.last().map_or(0, |frame| frame.conditions);
        let own = self.conditions[outer..].last_mut();
        own.ok_or_else(|| Fault::error(rules::UNBALANCED_BLOCK, format!("`{name}` has no `.if`")))
    }

    fn branch(&mut self, name: &str, operands: &str) -> Result<(), Fault> {
        let condition = self.open_condition(name)?;
        let state = std::mem::replace(&mut condition.state, State::Done);
        if condition.seen_else {
            return Err(Fault::error(rules::UNBALANCED_BLOCK, format!("`{name}` follows the `.else` of its block")));
        }
        condition.seen_else = name == ".else";
        if name == ".else" && !operands.is_empty() {
            return Err(Fault::syntax("`.else` takes no operands")
                .at(operands)
                .help("write `.elseif` for a condition"));
        }
        if state == State::Looking {
            let holds = self.holds(name, operands)?;
            self.open_condition(name)?.state = if holds { State::Reading } else { State::Looking };
        }
        Ok(())
    }

    fn holds(&mut self, name: &str, operands: &str) -> Result<bool, Fault> {
        Ok(match name {
            ".else" => true,
            ".ifdef" | ".ifndef" | ".ifnotdef" => {
                self.program.symbols.is_defined(lex::name(operands)?) == (name == ".ifdef")
            }
            ".ifb" | ".ifnb" => operands.is_empty() == (name == ".ifb"),
            ".ifc" | ".ifnc" => {
                let [left, right] = lex::operands(operands)?;
                (left == right) == (name == ".ifc")
            }
            ".ifeqs" | ".ifnes" => {
                let [left, right] = lex::operands(operands)?;
                (lex::string(left)? == lex::string(right)?) == (name == ".ifeqs")
            }
            ".ifeq" => self.constant(operands)? == 0,
            ".ifge" => self.constant(operands)? >= 0,
            ".ifgt" => self.constant(operands)? > 0,
            ".ifle" => self.constant(operands)? <= 0,
            ".iflt" => self.constant(operands)? < 0,
            _ => self.constant(operands)? != 0,
        })
    }
}
