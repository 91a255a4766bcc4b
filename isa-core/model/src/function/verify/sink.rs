//! Where the checks put what they find.

use alloc::string::ToString;
use alloc::vec::Vec;
use core::fmt;

use crate::function::{Block, Fault, Function, Name};
use crate::{Reg, Rule, Severity, Target, Violation};

/// A block, or an instruction in it, or one of its operands.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Site {
    pub block: u32,
    pub instruction: Option<u32>,
    pub operand: Option<u32>,
}

impl Site {
    #[inline]
    pub fn block(block: u32) -> Self {
        Self { block, instruction: None, operand: None }
    }

    #[inline]
    pub fn operand(self, operand: usize) -> Self {
        Self { operand: Some(operand as u32), ..self }
    }
}

/// The part of [`Function`] that messages need, as an object.
pub(in crate::function) trait Names {
    fn write(&self, name: Name, target: &Target, f: &mut fmt::Formatter<'_>) -> fmt::Result;
}

impl<F: Function> Names for F {
    fn write(&self, name: Name, target: &Target, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write_name(name, target, f)
    }
}

#[derive(Clone, Copy)]
pub(in crate::function) struct Shown<'a>(pub Name, pub &'a dyn Names, pub &'a Target);

impl fmt::Display for Shown<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.1.write(self.0, self.2, f)
    }
}

pub(super) struct Sink<'a> {
    pub names: &'a dyn Names,
    pub target: &'a Target,
    pub faults: Vec<Fault>,
}

impl<'a> Sink<'a> {
    #[inline]
    pub fn block(&self, block: u32) -> Shown<'a> {
        Shown(Name::Block(Block(block)), self.names, self.target)
    }

    #[inline]
    pub fn virtual_register(&self, id: u32) -> Shown<'a> {
        Shown(Name::Virtual(id), self.names, self.target)
    }

    #[inline]
    pub fn register(&self, reg: Reg) -> Shown<'a> {
        Shown(if reg.is_virtual() { Name::Virtual(reg.index()) } else { Name::Physical(reg) }, self.names, self.target)
    }

    #[cold]
    #[inline]
    pub fn error(&mut self, rule: &'static Rule, site: Site, message: fmt::Arguments<'_>) {
        self.push(rule, Severity::Error, site, message, None);
    }

    #[cold]
    #[inline]
    pub fn violation(&mut self, violation: Violation, severity: Severity, site: Site) {
        let site = violation.operand_index().map_or(site, |operand| site.operand(operand));
        self.push(violation.rule(), severity, site, format_args!("{violation}"), Some(violation));
    }

    #[inline]
    fn push(
        &mut self,
        rule: &'static Rule,
        severity: Severity,
        site: Site,
        message: fmt::Arguments<'_>,
        violation: Option<Violation>,
    ) {
        self.faults.push(Fault {
            rule,
            severity,
            block: Block(site.block),
            instruction: site.instruction.map(|index| index as usize),
            operand: site.operand.map(|index| index as usize),
            message: message.to_string(),
            violation: violation.map(alloc::boxed::Box::new),
        });
    }
}
