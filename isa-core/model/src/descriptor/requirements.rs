//! Which subtargets have an instruction, in words.

use core::fmt;

use super::Descriptor;
use crate::{FeatureTable, Predicate};

/// Which subtargets have an instruction.
pub(crate) struct Requirements(pub Descriptor, pub &'static FeatureTable);

impl fmt::Display for Requirements {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self(descriptor, table) = *self;
        let predicates = descriptor.predicates();
        let rows = descriptor.definition.opcode_rows();
        let encodings = descriptor.form().encodings;
        let mut written = false;
        for (at, predicate) in predicates.iter().enumerate().filter(|(_, predicate)| !predicate.is_always()) {
            let alone = predicates[at + 1..].iter().all(|other| other.is_always()) && !written;
            let (open, close) = if alone || predicate.features(table).count() < 2 { ("", "") } else { ("(", ")") };
            write!(f, "{}{open}{}{close}", if written { " and " } else { "" }, predicate.display(table))?;
            written = true;
        }

        // Opcodes and layouts are mostly per base, and then read best as a list of bases.
        let stated = predicates.iter().fold(table.base_mask, |bases, predicate| bases & predicate.may);
        let row_gates = rows.iter().map(|row| &row.when);
        let encoding_gates = encodings.iter().map(|encoding| &encoding.when);
        let bases = descriptor.bases(table);
        let lead = if written { ", on " } else { "" };
        if bases & doubtful(row_gates.clone()) != 0 {
            f.write_str(lead)?;
            list(f, row_gates, |f, gate| gate.display(table).fmt(f))
        } else if bases == 0 && !written {
            f.write_str("an encoding that no subtarget has")
        } else if bases != stated && bases != 0 {
            f.write_str(lead)?;
            let bits = (0..table.bases.len()).filter(|bit| bases >> bit & 1 != 0);
            list(f, bits, |f, bit| f.write_str(table.name_at(table.bases[bit])))
        } else if written {
            Ok(())
        } else if bases & doubtful(encoding_gates.clone()) != 0 {
            list(f, encoding_gates, |f, gate| gate.display(table).fmt(f))
        } else {
            f.write_str("any subtarget")
        }
    }
}

/// The bases on which there are gates, and none of them is sure to hold.
fn doubtful<'a>(gates: impl Iterator<Item = &'a Predicate>) -> u16 {
    gates.map(|gate| gate.may_not).reduce(|a, b| a & b).unwrap_or(0)
}

/// Writes `a`, `a or b`, `a, b or c`.
pub(crate) fn list<T>(
    f: &mut fmt::Formatter<'_>,
    items: impl Iterator<Item = T>,
    mut write: impl FnMut(&mut fmt::Formatter<'_>, T) -> fmt::Result,
) -> fmt::Result {
    let mut items = items.enumerate().peekable();
    while let Some((at, item)) = items.next() {
        if at > 0 {
            f.write_str(if items.peek().is_some() { ", " } else { " or " })?;
        }
        write(f, item)?;
    }
    Ok(())
}
