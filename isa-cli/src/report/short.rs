//! One line for each diagnostic, as editors and build logs expect of a compiler.

use isa_report::{Diagnostic, Location, Named, Place};

use super::human::clip;
use super::severity_name;

pub fn diagnostic(location: &Location<'_>, found: &Diagnostic<impl Place>) -> String {
    let within = match *location {
        // A line that a macro produced has no column of its own.
        Location { line: Some(line), column, .. } => format!(":{line}:{}", column.unwrap_or(1)),
        Location { section: Some(section), address: Some(address), .. } => format!(":{}:{address:#x}", clip(section)),
        Location { address: Some(address), .. } => format!(":{address:#x}"),
        _ => String::new(),
    };
    let (file, severity) = (clip(location.file.unwrap_or("isa")), severity_name(found.severity));
    let cause = found.cause.as_ref().map(|cause| match cause.place.location() {
        Location { line: Some(line), .. } => format!(" (line {line}: {})", clip(&cause.message)),
        Location { address, .. } => format!(" ({:#x}: {})", address.unwrap_or_default(), clip(&cause.message)),
    });
    let cause = cause.unwrap_or_default();
    format!("{file}{within}: {severity}: {}{cause} [{}]", clip(&found.message), found.rule.name())
}
