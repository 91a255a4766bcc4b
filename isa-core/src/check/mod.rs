//! The checks of a definition that need types and constants, and so run in const evaluation, not in the macro.
//!
//! Each gives a message that says what to change, and generated code hands it to [`report`] at the span of the mistake.

#[doc(hidden)]
pub mod definition;
#[doc(hidden)]
pub mod form;

const CAPACITY: usize = 400;

/// Text built in const code. What does not fit is left off.
#[derive(Clone, Copy, Debug)]
pub struct Message {
    bytes: [u8; CAPACITY],
    len: usize,
}

impl Message {
    pub(crate) const fn new(text: &str) -> Self {
        Self { bytes: [0; CAPACITY], len: 0 }.text(text)
    }

    pub(crate) const fn text(mut self, text: &str) -> Self {
        if self.len + text.len() <= CAPACITY {
            self.bytes.split_at_mut(self.len).1.split_at_mut(text.len()).0.copy_from_slice(text.as_bytes());
            self.len += text.len();
        }
        self
    }

    pub(crate) const fn name(self, name: &str) -> Self {
        self.text("`").text(name).text("`")
    }

    pub(crate) const fn number(self, number: i64) -> Self {
        if number < 0 { self.text("-") } else { self }.digits(number.unsigned_abs())
    }

    const fn digits(self, number: u64) -> Self {
        let digit = "0123456789".split_at((number % 10) as usize).1.split_at(1).0;
        if number < 10 { self } else { self.digits(number / 10) }.text(digit)
    }

    pub(crate) const fn range(self, min: i64, max: i64) -> Self {
        self.number(min).text("..=").number(max)
    }

    pub(crate) const fn as_str(&self) -> &str {
        match core::str::from_utf8(self.bytes.split_at(self.len).0) {
            Ok(text) => text,
            Err(_) => "",
        }
    }
}

/// Fails compilation with the message, if there is one.
#[track_caller]
pub const fn report(problem: Option<Message>) {
    if let Some(message) = problem {
        panic!("{}", message.as_str());
    }
}
