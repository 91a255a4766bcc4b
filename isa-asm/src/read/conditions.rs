//! `.if` and its relatives.

use super::Reader;
use crate::rules;
use crate::text::fault::Fault;
use crate::text::lex;
use crate::text::source::Span;

/// An `.if` that is still open.
#[derive(Debug)]
pub(super) struct Condition {
    opened: Span,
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

fn unopened(name: &str) -> Fault {
    Fault::error(rules::UNBALANCED_BLOCK, format!("`{name}` has no `.if`"))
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
            ".endif" => self.conditions.pop().ok_or_else(|| unopened(name)).and_then(|_| lex::nothing(operands)),
            _ => return None,
        })
    }

    fn open_condition(&mut self, name: &str) -> Result<&mut Condition, Fault> {
        self.conditions.last_mut().ok_or_else(|| unopened(name))
    }

    /// Closes the conditions beyond the first `outer`, and complains of the outermost.
    pub(super) fn abandon_conditions(&mut self, outer: usize) -> Result<(), Fault> {
        let Some(unclosed) = self.conditions.drain(outer.min(self.conditions.len())..).next() else { return Ok(()) };
        self.statement = unclosed.opened;
        Err(Fault::error(rules::UNBALANCED_BLOCK, "this block has no `.endif`"))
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
            ".ifdef" | ".ifndef" | ".ifnotdef" => self.is_defined(lex::name(operands)?) == (name == ".ifdef"),
            ".ifb" | ".ifnb" => operands.is_empty() == (name == ".ifb"),
            ".ifc" | ".ifnc" => {
                // Brackets mean nothing here: the first comma outside a string divides the two.
                let (bytes, mut at) = (operands.as_bytes(), 0);
                while bytes.get(at).is_some_and(|byte| *byte != b',') {
                    at += lex::quoted_len(&bytes[at..]);
                }
                let right = operands.get(at + 1..).ok_or_else(|| Fault::syntax("expected two texts and a comma"))?;
                (operands[..at].trim_ascii() == right.trim_ascii()) == (name == ".ifc")
            }
            ".ifeqs" | ".ifnes" => {
                let [left, right] = lex::operands(operands)?;
                lex::string(left).and(lex::string(right))?;
                (left == right) == (name == ".ifeqs")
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
