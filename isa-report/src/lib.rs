//! What a verifier reports of a file: one [`Diagnostic`] for assembly, MIR and machine code.
//!
//! Only the [`Place`] differs between them, and each can give its place as a [`Location`], so one function prints them
//! all. [`Levels`] allow or deny a rule, and [`Counts`] sum up.
//!
//! ```
//! use isa_core::Severity;
//! use isa_report::{Counts, Diagnostic, Levels, Location};
//!
//! let place = Location { file: Some("a.s"), line: Some(3), ..Location::default() };
//! let found = |severity, rule| Diagnostic::new(severity, rule, "it is wrong", place);
//! let (levels, mut counts) = (Levels::new().allow("hint").allow("immediate-range"), Counts::default());
//!
//! assert!(levels.apply(found(Severity::Warning, "hint"), &mut counts).is_none());
//! let kept = levels.apply(found(Severity::Error, "immediate-range"), &mut counts).unwrap();
//! assert_eq!(kept.to_string(), "a.s:3: it is wrong [immediate-range]");
//! assert_eq!((counts.allowed, counts.errors), (1, 1));
//! ```

mod counts;
mod diagnostic;
pub mod flow;
mod levels;
mod place;
mod rules;

pub use counts::Counts;
pub use diagnostic::{Cause, Diagnostic, Named};
pub use levels::{Level, Levels};
pub use place::{Excerpt, Location, Place};
pub use rules::{NOTHING_CHECKED, RULES, UNKNOWN_FEATURE};
