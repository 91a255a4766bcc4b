//! Reads data that control runs into as the instructions that it is.

use alloc::format;
use alloc::string::ToString;

use super::{At, Builder, Finding, Graph};
use crate::{Control, Rule, Severity, Target};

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
        // `reach` is the furthest offset that a branch among the bytes goes to.
        let (mut offset, mut reach, mut was_stepped_over) = (0, 0, false);
        let follows_call = how == Written::AsData && self.last_control() == Some(Control::Call);
        while offset < bytes.len() {
            let (code, at, own) = (&bytes[offset..], self.next(), address.wrapping_add(offset as u64));
            let is_entered = how == Written::AsEnteredData && offset == 0;
            let is_stranded = how != Written::AsCode && !is_entered && !self.falls_in();
            if is_stranded && (offset > reach || offset == 0) {
                return self.cut();
            }
            // What a branch steps over may be data, as may what follows a call.
            was_stepped_over = offset < reach && (is_stranded || was_stepped_over);
            let is_doubtful =
                was_stepped_over || follows_call || !is_entered && self.last_control() == Some(Control::Call);
            let decoded = self.instructions.decode(code, target);
            if how != Written::AsCode && is_doubtful && !decoded.as_ref().is_ok_and(|it| it.inst.verify(target).is_ok())
            {
                self.cut();
                offset += self.instructions.skip(code);
                continue;
            }
            match decoded {
                Ok(decoded) => {
                    let inst = decoded.inst.context(target);
                    self.push_decoded(&inst, &code[..decoded.len], own, origin(offset));
                    let to = inst.distance().and_then(|distance| offset.checked_add_signed(distance.try_into().ok()?));
                    reach = to.filter(|to| *to < bytes.len()).map_or(reach, |to| to.max(reach));
                    offset += decoded.len;
                    self.graph.data.extend((how != Written::AsCode).then_some(at));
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
                Err(error) => {
                    self.push_unknown(own, origin(offset));
                    let message = format!("control runs into this data, which cannot be decoded: {error}");
                    self.graph.findings.push(Finding::new(&DATA_AS_CODE, at, message));
                    if reach <= offset {
                        return;
                    }
                    self.cut();
                    offset += self.instructions.skip(code);
                }
            }
        }
    }
}

impl Graph {
    /// How many instructions were decoded from data, and have no error among `findings`, which are in order.
    #[inline]
    pub fn verified_data(&self, findings: &[Finding]) -> usize {
        let own =
            |at: At| findings[findings.partition_point(|it| it.at < at)..].iter().take_while(move |it| it.at == at);
        self.data.iter().filter(|at| own(**at).all(|it| it.severity != Severity::Error)).count()
    }
}
