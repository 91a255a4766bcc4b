//! Rules that are allowed or denied.

use std::collections::BTreeMap;

use isa_core::Severity;

use crate::{Counts, Diagnostic, Named, Place};

/// What becomes of the findings of a rule.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Level {
    /// They are counted and not reported, unless the code cannot be encoded.
    Allow,
    /// They are errors.
    Deny,
}

/// The rules whose findings do not keep their own severity. For one rule, the last level given wins.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Levels(BTreeMap<String, Level>);

impl Levels {
    /// Levels that change nothing.
    pub const fn new() -> Self {
        Self(BTreeMap::new())
    }

    /// Gives the rule of this name a level.
    #[must_use]
    pub fn with(mut self, rule: impl Into<String>, level: Level) -> Self {
        self.0.insert(rule.into(), level);
        self
    }

    /// Gives it [`Level::Allow`].
    #[must_use]
    pub fn allow(self, rule: impl Into<String>) -> Self {
        self.with(rule, Level::Allow)
    }

    /// Gives it [`Level::Deny`].
    #[must_use]
    pub fn deny(self, rule: impl Into<String>) -> Self {
        self.with(rule, Level::Deny)
    }

    /// The level of the rule of this name, if it has been given one.
    pub fn level(&self, rule: &str) -> Option<Level> {
        self.0.get(rule).copied()
    }

    /// Counts a finding, and gives it as it is to be reported, or nothing if it is allowed.
    pub fn apply<P: Place>(&self, mut found: Diagnostic<P>, counts: &mut Counts) -> Option<Diagnostic<P>> {
        match self.level(found.rule.name()) {
            Some(Level::Allow) if found.is_allowable => {
                counts.allowed += 1;
                return None;
            }
            Some(Level::Allow) => found.notes.push("this cannot be allowed, since it cannot be encoded".to_owned()),
            Some(Level::Deny) => found.severity = Severity::Error,
            None => {}
        }
        *if found.is_error() { &mut counts.errors } else { &mut counts.warnings } += 1;
        Some(found)
    }
}

#[cfg(test)]
mod tests {
    use Severity::{Error, Warning};

    use super::*;
    use crate::Location;

    #[test]
    fn only_what_encodes_is_allowed_and_the_last_level_wins() {
        let levels = Levels::new().deny("allowed").allow("allowed").allow("denied").deny("denied");
        let mut counts = Counts::default();
        for (rule, severity, is_encodable, reported) in [
            ("allowed", Warning, false, None),
            ("allowed", Error, true, None),
            ("allowed", Error, false, Some(Error)),
            ("denied", Warning, true, Some(Error)),
            ("other", Warning, true, Some(Warning)),
        ] {
            let found = Diagnostic::new(severity, rule, "", Location::default()).allowable_if(is_encodable);
            assert_eq!(levels.apply(found, &mut counts).map(|it| it.severity), reported, "{rule} {severity:?}");
        }
        assert_eq!(counts, Counts { allowed: 2, errors: 2, warnings: 1, ..Counts::default() });
    }
}
