//! Macro parameters and arguments, and putting the one in place of the other.

use std::borrow::Cow;
use std::cell::Cell;

use crate::limits::MACRO_PARAMETERS;
use crate::rules::MACRO_ARGUMENTS;
use crate::text::fault::{Fault, quote};
use crate::text::lex::{is_name_byte, quoted_len, split_list, split_word, unquote};
use crate::text::source::Span;

#[derive(Debug)]
pub(crate) struct Macro {
    pub parameters: Vec<Parameter>,
    pub body: Span,
    /// How often it has been called, for `\+`.
    pub calls: Cell<usize>,
}

#[derive(Debug)]
pub(crate) struct Parameter {
    name: String,
    default: String,
    required: bool,
    /// It takes the rest of the line.
    variadic: bool,
}

/// An argument, unless it is left out, and what follows it and its comma.
type Split<'t> = (Option<Cow<'t, str>>, &'t str);
type Evaluate<'a> = &'a dyn Fn(&str) -> Result<i64, Fault>;

/// Reads arguments.
#[derive(Clone, Copy)]
pub(crate) struct Arguments<'a> {
    /// After `.altmacro`, this gives `%expression` its value.
    pub evaluate: Option<Evaluate<'a>>,
}

fn after_comma(text: &str) -> &str {
    let text = text.trim_ascii_start();
    text.strip_prefix(',').unwrap_or(text).trim_ascii_start()
}

impl Arguments<'_> {
    /// Reads `a, b=1, c:req, d:vararg`.
    pub fn parameters(self, mut text: &str) -> Result<Vec<Parameter>, Fault> {
        let mut list: Vec<Parameter> = Vec::new();
        text = after_comma(text);
        while !text.is_empty() {
            let (name, mut rest) = split_word(text);
            if name.is_empty() {
                return Err(Fault::syntax("expected the name of a parameter").at(text));
            } else if list.len() == MACRO_PARAMETERS {
                return Err(Fault::limit(format!("this macro is past the limit of {MACRO_PARAMETERS} parameters")));
            } else if list.iter().any(|other| other.name == name) {
                return Err(Fault::syntax(format!("there is already a parameter {}", quote(name))).at(name));
            } else if list.last().is_some_and(|last| last.variadic) {
                return Err(Fault::syntax("no parameter can follow a `:vararg` one").at(name));
            }
            let (mut qualifier, mut default) = ("", None);
            if let Some(after) = rest.strip_prefix(':') {
                (qualifier, rest) = split_word(after.trim_ascii_start());
                if !matches!(qualifier, "req" | "vararg") {
                    return Err(Fault::syntax("expected `req` or `vararg`").at(qualifier));
                }
            }
            (default, text) = match rest.strip_prefix('=') {
                Some(after) => split_argument(after.trim_ascii_start())?,
                None => (default, after_comma(rest)),
            };
            let (required, variadic) = (qualifier == "req", qualifier == "vararg");
            list.push(Parameter {
                name: name.to_owned(),
                default: default.unwrap_or_default().into(),
                required,
                variadic,
            });
        }
        Ok(list)
    }

    /// Pairs each parameter's name with its text in this call.
    pub fn bind<'t>(self, called: &'t Macro, name: &str, call: &'t str) -> Result<Vec<(&'t str, Cow<'t, str>)>, Fault> {
        let fault = |message: String| Fault::error(MACRO_ARGUMENTS, format!("the macro {} {message}", quote(name)));
        let too_many = || fault(format!("takes at most {} arguments", called.parameters.len()));
        let mut given = vec![None; called.parameters.len()];
        let (mut text, mut count, mut by_name) = (call, 0, false);
        while !text.is_empty() {
            let (mut at, (word, rest)) = (count, split_word(text));
            if let Some(value) = rest.strip_prefix('=').filter(|value| is_name(word) && !value.starts_with('=')) {
                let position = called.parameters.iter().position(|parameter| parameter.name == word);
                at = position.ok_or_else(|| fault(format!("has no parameter {}", quote(word))).at(word))?;
                (text, by_name) = (value.trim_ascii_start(), true);
            } else if by_name {
                return Err(fault("takes no argument by position after one by name".to_owned()).at(text));
            }
            let parameter = called.parameters.get(at).ok_or_else(|| too_many().at(text))?;
            let (argument, rest) = self.next(text, parameter.variadic)?;
            given[at] = argument.or(given[at].take());
            (text, count) = (rest, count + 1);
            if text.is_empty() && !parameter.variadic && count == given.len() && call.ends_with(',') {
                return Err(too_many().at(&call[call.len() - 1..]));
            }
        }
        let bound = called.parameters.iter().zip(given).map(|(parameter, argument)| match argument {
            None if parameter.required => Err(fault(format!("needs a value for {}", quote(&parameter.name)))),
            argument => Ok((parameter.name.as_str(), argument.unwrap_or(Cow::from(&parameter.default)))),
        });
        bound.collect()
    }

    /// The values of `.irp`.
    pub fn list(self, mut text: &str) -> Result<Vec<Cow<'_, str>>, Fault> {
        let (mut values, mut last_given) = (Vec::new(), 0);
        while !text.is_empty() {
            let (value, rest) = self.next(text, false)?;
            last_given = if value.is_some() { values.len() + 1 } else { last_given };
            values.try_reserve(1).map_err(Fault::out_of_memory)?;
            values.push(value.unwrap_or_default());
            text = rest;
        }
        values.truncate(last_given);
        Ok(values)
    }

    fn next(self, text: &str, is_variadic: bool) -> Result<Split<'_>, Fault> {
        if let Some((evaluate, rest)) = self.evaluate.zip(text.strip_prefix('%')) {
            let rest = rest.trim_ascii_start();
            let whole = split_list(rest).next().unwrap_or(rest);
            let (value, rest) =
                evaluate(whole).map(|value| (value, after_comma(&rest[whole.len()..]))).or_else(|fault| {
                    // A space may have ended it.
                    let (first, rest) = split_argument(rest)?;
                    evaluate(&first.unwrap_or_default()).map(|value| (value, rest)).map_err(|_| fault)
                })?;
            return Ok((Some(value.to_string().into()), rest));
        } else if let Some((string, rest)) = self.evaluate.and_then(|_| angle_string(text)) {
            return Ok((Some(string.into()), after_comma(rest)));
        }
        if is_variadic { Ok((Some(text.into()).filter(|_| !text.is_empty()), "")) } else { split_argument(text) }
    }
}

fn is_name(word: &str) -> bool {
    word.starts_with(|c: char| !c.is_ascii_digit())
}

/// Reads `<text>`, in which `!` escapes the next character.
fn angle_string(text: &str) -> Option<(String, &str)> {
    let (mut string, mut characters) = (String::new(), text.strip_prefix('<')?.chars());
    loop {
        match characters.next()? {
            '>' => return Some((string, characters.as_str())),
            '!' => string.push(characters.next()?),
            other => string.push(other),
        }
    }
}

/// Splits off one argument. Outside parentheses a space ends it too, unless it stands beside an operator, and is then
/// dropped. So are the quotes of a string.
fn split_argument(text: &str) -> Result<Split<'_>, Fault> {
    let bytes = text.as_bytes();
    let is_name_at = |at: usize| bytes.get(at).copied().is_some_and(is_name_byte);
    let is_operator = |at: usize| match bytes.get(at) {
        Some(b'.') => !is_name_at(at + 1) && !is_name_at(at.wrapping_sub(1)),
        byte => byte.is_some_and(|byte| b"+-*/|&^<>=!~".contains(byte)),
    };
    let (mut built, mut copied, mut at, mut depth) = (None::<String>, 0, 0, 0_usize);
    let mut replace = |from: usize, to: usize, with: &str| {
        built.get_or_insert_default().extend([&text[copied..from], with]);
        copied = to;
    };
    while let Some(byte) = bytes.get(at) {
        let mut next = at + quoted_len(&bytes[at..]);
        match byte {
            b',' if depth == 0 => break,
            b'(' => depth += 1,
            b')' => depth = depth.saturating_sub(1),
            b'"' => replace(at, next, unquote(&text[at..next])),
            b'=' if bytes.get(next) == Some(&b'=') => next += 1,
            b'=' if at == 0 || !b"<>! \t".contains(&bytes[at - 1]) => {
                return Err(
                    Fault::error(MACRO_ARGUMENTS, "`=` in an argument needs quotes around it").at(&text[at..next])
                );
            }
            b' ' | b'\t' if depth == 0 => {
                next = bytes.len() - bytes[at..].trim_ascii_start().len();
                if !is_operator(at.wrapping_sub(1)) && !is_operator(next) {
                    break;
                }
                replace(at, next, "");
            }
            _ => {}
        }
        at = next;
    }
    if depth > 0 {
        return Err(Fault::error(MACRO_ARGUMENTS, "this argument lacks a `)`").at(text));
    }
    let argument = built.map_or(Cow::from(&text[..at]), |built| (built + &text[copied..at]).into());
    Ok(((at > 0).then_some(argument), after_comma(&text[at..])))
}

/// The values of `\@` and `\+`, where they have one.
#[derive(Clone, Copy)]
pub(crate) struct Counters {
    pub all_calls: Option<usize>,
    pub own_calls: usize,
}

pub(crate) struct Substitution<'a> {
    pub bound: &'a [(&'a str, Cow<'a, str>)],
    pub counters: Counters,
    /// After `.altmacro` a parameter needs no backslash, and `&` may end it.
    pub is_alternate: bool,
}

impl Substitution<'_> {
    /// The body with the arguments put in, or `None` if that would pass `most` bytes.
    pub fn apply<'t>(&'t self, mut body: &'t str, most: usize) -> Result<Option<String>, Fault> {
        let mut text = String::new();
        text.try_reserve(body.len()).map_err(Fault::out_of_memory)?;
        loop {
            let found = match self.is_alternate {
                true => body.bytes().position(|byte| byte == b'\\' || is_name_byte(byte)),
                false => memchr::memchr(b'\\', body.as_bytes()),
            };
            let (before, rest) = body.split_at(found.unwrap_or(body.len()));
            let (piece, after) = self.piece(rest);
            if text.len() + before.len() + piece.len() > most {
                return Ok(None);
            }
            text.try_reserve(before.len() + piece.len()).map_err(Fault::out_of_memory)?;
            text.extend([before, &piece]);
            if found.is_none() {
                return Ok(Some(text));
            }
            body = after;
        }
    }

    /// What the backslash or the word at the start of `text` stands for, and what follows it.
    fn piece<'t>(&'t self, text: &'t str) -> (Cow<'t, str>, &'t str) {
        let rest = text.strip_prefix('\\').unwrap_or(text);
        let (name, after) = rest.split_at(rest.bytes().take_while(|&byte| is_name_byte(byte)).count());
        let Counters { all_calls, own_calls } = self.counters;
        if let Some((_, argument)) = self.bound.iter().find(|(parameter, _)| *parameter == name) {
            (Cow::from(&**argument), after.strip_prefix('&').filter(|_| self.is_alternate).unwrap_or(after))
        } else if let Some((after, count)) =
            rest.strip_prefix('@').zip(all_calls).or(rest.strip_prefix('+').zip(Some(own_calls)))
        {
            (count.to_string().into(), after)
        } else if let Some(after) = rest.strip_prefix("()") {
            ("".into(), after)
        } else {
            (text[..text.len() - after.len()].into(), after)
        }
    }
}
