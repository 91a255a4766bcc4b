//! Macro parameters and arguments, and putting the one in place of the other.

use std::cell::Cell;
use std::fmt::Write;

use crate::diagnostic::{Fault, quote};
use crate::lex::{is_name_byte, quoted_len, split_word, unquote};
use crate::limits::MACRO_PARAMETERS;
use crate::rules::MACRO_ARGUMENTS;
use crate::source::Span;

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

/// Reads `a, b=1, c:req, d:vararg`.
pub(crate) fn parameters(mut text: &str) -> Result<Vec<Parameter>, Fault> {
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
        let (mut qualifier, mut default) = ("", "");
        if let Some(after) = rest.strip_prefix(':') {
            (qualifier, rest) = split_word(after.trim_ascii_start());
            if !matches!(qualifier, "req" | "vararg") {
                return Err(Fault::syntax("expected `req` or `vararg`").at(qualifier));
            }
        }
        if let Some(after) = rest.strip_prefix('=') {
            (default, rest) = split_argument(after.trim_ascii_start());
        }
        let (required, variadic) = (qualifier == "req", qualifier == "vararg");
        list.push(Parameter { name: name.to_owned(), default: default.to_owned(), required, variadic });
        text = after_comma(rest);
    }
    Ok(list)
}

fn after_comma(text: &str) -> &str {
    text.strip_prefix(',').unwrap_or(text).trim_ascii_start()
}

/// Splits off one argument, and the comma after it. A space ends it too, unless an operator stands beside the space.
pub(crate) fn split_argument(text: &str) -> (&str, &str) {
    let is_operator = |byte: u8| b"+-*/|&^<>=!~".contains(&byte);
    let bytes = text.as_bytes();
    let (mut at, mut depth) = (0, 0usize);
    while let Some(byte) = bytes.get(at) {
        match byte {
            b',' if depth == 0 => break,
            b'(' | b'[' => depth += 1,
            b')' | b']' => depth = depth.saturating_sub(1),
            b' ' | b'\t' if depth == 0 && at > 0 => {
                let after = bytes[at..].trim_ascii_start();
                if !is_operator(bytes[at - 1]) && !after.first().copied().is_some_and(is_operator) {
                    break;
                }
                at = bytes.len() - after.len();
                continue;
            }
            _ => {}
        }
        at += quoted_len(&bytes[at..]);
    }
    (unquote(text[..at].trim_ascii_end()), after_comma(text[at..].trim_ascii_start()))
}

impl Macro {
    /// Pairs each parameter's name with its text in this call.
    pub fn bind<'a>(&'a self, name: &str, mut text: &'a str) -> Result<Vec<(&'a str, &'a str)>, Fault> {
        let fault = |message: String| Fault::error(MACRO_ARGUMENTS, format!("the macro {} {message}", quote(name)));
        let mut bound: Vec<_> = self.parameters.iter().map(|p| (p.name.as_str(), p.default.as_str())).collect();
        let mut next = 0;
        while !text.is_empty() {
            let (word, rest) = split_word(text);
            if let Some(value) = rest.strip_prefix('=').filter(|value| !word.is_empty() && !value.starts_with('=')) {
                let position = self.parameters.iter().position(|parameter| parameter.name == word);
                next = position.ok_or_else(|| fault(format!("has no parameter {}", quote(word))).at(word))?;
                text = value.trim_ascii_start();
            }
            let Some(parameter) = self.parameters.get(next) else {
                return Err(fault(format!("takes at most {} arguments", self.parameters.len())).at(text));
            };
            let (argument, rest) = if parameter.variadic { (text, "") } else { split_argument(text) };
            if !argument.is_empty() {
                bound[next].1 = argument;
            }
            (text, next) = (rest, next + 1);
        }
        match self.parameters.iter().zip(&bound).find(|(parameter, (_, text))| parameter.required && text.is_empty()) {
            Some((missing, _)) => Err(fault(format!("needs a value for {}", quote(&missing.name)))),
            None => Ok(bound),
        }
    }
}

/// The values of `\@` and `\+`, where they have one.
#[derive(Clone, Copy)]
pub(crate) struct Counters {
    pub all_calls: Option<usize>,
    pub own_calls: usize,
}

/// The body with the arguments put in, or `None` if that would pass `most` bytes.
pub(crate) fn substitute(mut body: &str, bound: &[(&str, &str)], counters: Counters, most: usize) -> Option<String> {
    let mut text = String::with_capacity(body.len());
    while let Some((before, rest)) = body.split_once('\\') {
        text.push_str(before);
        let (name, after) = rest.split_at(rest.bytes().take_while(|&byte| is_name_byte(byte)).count());
        body = if let Some((_, argument)) = bound.iter().find(|(parameter, _)| *parameter == name) {
            text.push_str(argument);
            after.strip_prefix("\\()").unwrap_or(after)
        } else if let Some((after, count)) =
            rest.strip_prefix('@').zip(counters.all_calls).or(rest.strip_prefix('+').zip(Some(counters.own_calls)))
        {
            write!(text, "{count}").ok()?;
            after.strip_prefix("\\()").unwrap_or(after)
        } else if let Some(after) = rest.strip_prefix("()") {
            after
        } else {
            // The name may be a parameter of a block inside this one, which needs the separator after it too.
            let kept = if !name.is_empty() && after.starts_with("\\()") { name.len() + 3 } else { name.len() };
            text.extend(["\\", &rest[..kept]]);
            &rest[kept..]
        };
        if text.len() > most {
            return None;
        }
    }
    text.push_str(body);
    Some(text)
}
