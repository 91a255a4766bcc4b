//! The checks of a definition that need types and constants, and so run in const evaluation, not in the macro.
//!
//! Each gives a message that says what to change, and generated code hands it to [`report`] at the span of the mistake.

/// Returns the message of a check that has one.
macro_rules! bail {
    ($found:expr) => {
        if let Some(message) = $found {
            return Some(message);
        }
    };
}

#[doc(hidden)]
pub mod architecture;
#[doc(hidden)]
pub mod definition;
#[doc(hidden)]
pub mod family;
#[doc(hidden)]
pub mod form;
mod formulas;
mod glue;
mod irregular;
mod outline;
mod placement;
mod reading;
mod search;
#[doc(hidden)]
pub mod set;
mod siblings;
#[doc(hidden)]
pub mod syntax;
#[doc(hidden)]
pub mod ty;
mod values;
mod words;

use crate::{Arch, Kind, Value};

const CAPACITY: usize = 600;

/// Text built in const code. What does not fit is left off.
#[derive(Clone, Copy, Debug)]
pub struct Message {
    bytes: [u8; CAPACITY],
    len: usize,
}

impl Message {
    #[inline]
    pub(crate) const fn new(text: &str) -> Self {
        Self { bytes: [0; CAPACITY], len: 0 }.text(text)
    }

    #[inline]
    pub(crate) const fn text(mut self, text: &str) -> Self {
        if self.len + text.len() <= CAPACITY {
            self.bytes.split_at_mut(self.len).1.split_at_mut(text.len()).0.copy_from_slice(text.as_bytes());
            self.len += text.len();
        }
        self
    }

    #[inline]
    pub(crate) const fn name(self, name: &str) -> Self {
        self.text("`").text(name).text("`")
    }

    #[inline]
    pub(crate) const fn number(self, number: i128) -> Self {
        if number < 0 { self.text("-") } else { self }.digits(number.unsigned_abs())
    }

    #[inline]
    const fn digits(self, number: u128) -> Self {
        let digit = "0123456789".split_at((number % 10) as usize).1.split_at(1).0;
        if number < 10 { self } else { self.digits(number / 10) }.text(digit)
    }

    #[inline]
    pub(crate) const fn range(self, (min, max): (i128, i128)) -> Self {
        self.number(min).text("..=").number(max)
    }

    /// An integer, or a register by the names in its file.
    #[inline]
    const fn value(self, arch: &Arch, value: Value) -> Self {
        match value.kind() {
            Kind::Int(int) => self.number(int as i128),
            Kind::Huge(int) => self.number(int as i128),
            Kind::Reg(reg) => {
                let Some(file) = arch.file_of(reg) else { return self.text("a value") };
                let number = reg.index() / file.span as u32;
                let named = match file.name(number) {
                    Some(name) => self.text(name),
                    None => self.text(file.prefix).number(number as i128),
                };
                match (reg.width() / file.span, reg.half()) {
                    (_, Some(half)) if file.half.is_none() => named.text(half.suffix()),
                    (width @ 2.., _) => named.text(" with a width of ").number(width as i128),
                    _ => named,
                }
            }
            Kind::Absent => self.text("leaving it out"),
            _ => self.text("a value"),
        }
    }

    #[inline]
    pub(crate) const fn as_str(&self) -> &str {
        match core::str::from_utf8(self.bytes.split_at(self.len).0) {
            Ok(text) => text,
            Err(_) => "",
        }
    }
}

/// Fails compilation with the message, if there is one.
#[track_caller]
#[inline]
pub const fn report(problem: Option<Message>) {
    if let Some(message) = problem {
        panic!("{}", message.as_str());
    }
}
