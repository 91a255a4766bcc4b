//! Reads data that control runs into as the instructions that it is.

use alloc::format;
use alloc::string::ToString;

use super::{At, Builder, Finding};
use crate::{Control, Rule, Target};

static DATA_AS_CODE: Rule = Rule::new(
    "data-as-code",
    "Data that control runs into is an instruction of the subtarget. If it is one, it is verified like any other.",
)
.warning()
.example("rv64i", "nop\n.4byte 0x02b50533", "nop\n.4byte 0x00b50533");

/// The rules that making a graph applies.
pub static RULES: &[&Rule] = &[&DATA_AS_CODE];

/// What the source knows of some bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Written {
    /// They are instructions, and what is wrong with any one of them is reported elsewhere.
    AsCode,
    /// They are data, which is code as far as control runs into it.
    AsData,
    /// The same, and control is known to come to their start.
    AsEnteredData,
}

impl Builder<'_> {
    /// Whether control falls into what comes next.
    #[inline]
    pub fn falls_in(&self) -> bool {
        let last = self.next().0.checked_sub(1).and_then(|last| self.graph.node(At(last)));
        last.is_some_and(|last| last.flags.falls_through()) && self.cuts.last() != Some(&self.next())
    }

    /// Adds the instructions in `bytes`, which lie at `address`. `origin` gives that of the one at an offset.
    #[inline]
    pub fn decode(&mut self, bytes: &[u8], address: u64, target: &Target, how: Written, origin: &dyn Fn(usize) -> u32) {
        let mut offset = 0;
        while offset < bytes.len() {
            let (code, at, own) = (&bytes[offset..], self.next(), address.wrapping_add(offset as u64));
            let is_entered = how == Written::AsEnteredData && offset == 0;
            if how != Written::AsCode && !is_entered && !self.falls_in() {
                return self.cut();
            }
            // A call may well be followed by data for its callee, or never come back.
            let is_doubtful = !is_entered && self.last_control() == Some(Control::Call);
            match self.instructions.decode(code, target) {
                Ok(decoded) if how != Written::AsCode && is_doubtful && decoded.inst.verify(target).is_err() => {
                    return self.cut();
                }
                Ok(decoded) => {
                    let inst = decoded.inst.context(target);
                    self.push_decoded(&inst, &code[..decoded.len], own, origin(offset));
                    offset += decoded.len;
                    for violation in inst.violations().filter(|_| how != Written::AsCode) {
                        let found = Finding::new(violation.rule(), at, violation.to_string());
                        let help = format!("control runs into this data, which is `{}`", inst.display());
                        self.graph.findings.push(found.warning_unless(violation.is_error()).help(help));
                    }
                }
                Err(_) if how == Written::AsCode => {
                    self.push_unknown(own, origin(offset));
                    offset += self.instructions.skip(code);
                }
                Err(_) if is_doubtful => return self.cut(),
                Err(error) => {
                    self.push_unknown(own, origin(offset));
                    let message = format!("control runs into this data, which cannot be decoded: {error}");
                    return self.graph.findings.push(Finding::new(&DATA_AS_CODE, at, message));
                }
            }
        }
    }
}
