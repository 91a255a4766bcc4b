//! Expressions as the GNU and LLVM assemblers read them: 64-bit, with their operator precedence.

use super::{Cursor, SpecifierStyle, SyntaxError};
use crate::{Kind, Specifier, Symbol, Target, Value};

/// How deeply an expression may nest.
const MAX_DEPTH: u8 = 64;

/// Gives meaning to the names in expressions.
pub trait Symbols {
    /// The integer or [`Symbol`] that `name` stands for. `.`, `1f` and `1b` are names too.
    ///
    /// The parser tries several forms, so it may ask for a name that ends up unused.
    fn resolve(&mut self, name: &str) -> Option<Value>;

    /// The value of `left - right`, for two different symbols.
    fn difference(&mut self, left: Symbol, right: Symbol) -> Option<Value> {
        let _ = (left, right);
        None
    }

    /// What `name(a, b, ...)` means, if `name` is a function: an operation that folds the constants from the left.
    fn function(&mut self, name: &str) -> Option<fn(i64, i64) -> i64> {
        let _ = name;
        None
    }

    /// As [`function`](Self::function), for one that is no fold: how many arguments it takes, at most 8, and its value.
    #[doc(hidden)]
    fn fixed_function(&mut self, name: &str) -> Option<(usize, FixedFunction)> {
        let _ = name;
        None
    }

    /// The value of `left + right`.
    fn sum(&mut self, left: Symbol, right: Symbol) -> Option<Value> {
        let _ = (left, right);
        None
    }

    /// The value of `0 - symbol`.
    fn negation(&mut self, symbol: Symbol) -> Option<Value> {
        let _ = symbol;
        None
    }

    /// A symbol at address 0, for a number that has to stay an open operand: that symbol with the number as its addend.
    ///
    /// Every operator takes such a number and gives another. A specifier makes one of a constant, and is not folded.
    fn origin(&self) -> Option<Symbol> {
        None
    }

    /// Whether square brackets group as parentheses do. In an operand they usually mean something else.
    fn groups_with_brackets(&self) -> bool {
        false
    }
}

/// Computes a function from its arguments, on a subtarget.
#[doc(hidden)]
pub type FixedFunction = fn(&[i64], &Target) -> i64;

/// Knows no names.
#[derive(Clone, Copy, Debug, Default)]
pub struct NoSymbols;

impl Symbols for NoSymbols {
    fn resolve(&mut self, _: &str) -> Option<Value> {
        None
    }
}

/// Longer operators come before their prefixes. A greater number binds tighter.
const OPERATORS: [(&str, u8); 20] = [
    ("||", 1),
    ("&&", 2),
    ("==", 3),
    ("!=", 3),
    ("<>", 3),
    ("<=", 3),
    (">=", 3),
    ("<<", 6),
    (">>", 6),
    ("<", 3),
    (">", 3),
    ("+", 4),
    ("-", 4),
    ("|", 5),
    ("!", 5),
    ("^", 5),
    ("&", 5),
    ("*", 6),
    ("/", 6),
    ("%", 6),
];

fn compute(operator: &str, a: i64, b: i64) -> Result<i64, &'static str> {
    let amount = u32::try_from(b).unwrap_or(u32::MAX);
    let truth = |holds: bool| -i64::from(holds);
    Ok(match operator {
        "||" => i64::from(a != 0 || b != 0),
        "&&" => i64::from(a != 0 && b != 0),
        "==" => truth(a == b),
        "!=" | "<>" => truth(a != b),
        "<=" => truth(a <= b),
        ">=" => truth(a >= b),
        "<" => truth(a < b),
        ">" => truth(a > b),
        "<<" => a.checked_shl(amount).ok_or("a shift must be by 0 to 63 bits")?,
        ">>" => (a as u64).checked_shr(amount).ok_or("a shift must be by 0 to 63 bits")? as i64,
        "+" => a.wrapping_add(b),
        "-" => a.wrapping_sub(b),
        "|" => a | b,
        "!" => a | !b,
        "^" => a ^ b,
        "&" => a & b,
        "*" => a.wrapping_mul(b),
        _ if b == 0 => return Err("division by zero"),
        "/" => a.wrapping_div(b),
        _ => a.wrapping_rem(b),
    })
}

impl Cursor<'_> {
    /// Takes an expression, and gives an integer or a symbol. A specifier may follow all of it, as in `(name+4)@lo`.
    ///
    /// # Errors
    /// If it is malformed, names something unknown, or does with a symbol what no relocation can.
    pub fn expression(&mut self) -> Result<Value, SyntaxError> {
        let start = self.position();
        let value = self.binary(1, 0)?;
        if self.target.arch.notation.specifier_style != SpecifierStyle::At || !self.adjacent().starts_with('@') {
            return Ok(value);
        }
        self.advance(1);
        let specifier = self.specifier()?;
        self.specify(value, specifier, start)
    }

    /// Takes an expression that has no binary operator outside parentheses, as is due between the bars of `|x|`.
    ///
    /// # Errors
    /// As [`expression`](Self::expression).
    pub fn term(&mut self) -> Result<Value, SyntaxError> {
        self.unary(0)
    }

    /// Takes an expression whose value is known.
    ///
    /// # Errors
    /// As [`expression`](Self::expression), or if it depends on a symbol.
    #[inline]
    pub fn integer(&mut self) -> Result<i64, SyntaxError> {
        let start = self.position();
        self.expression()?.int().ok_or_else(|| self.error_from(start, "expected a constant"))
    }

    fn binary(&mut self, least: u8, depth: u8) -> Result<Value, SyntaxError> {
        let start = self.position();
        let left = self.unary(depth)?;
        self.operations(start, left, least, depth)
    }

    /// Takes the rest of a sum, from an operator on, as if a 0 stood before that.
    #[inline]
    pub(super) fn rest_of_sum(&mut self) -> Result<Value, SyntaxError> {
        let start = self.position();
        self.operations(start, Value::from_int(0), 1, 0)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn operations(&mut self, start: usize, mut left: Value, least: u8, depth: u8) -> Result<Value, SyntaxError> {
        while !matches!(self.peek(), None | Some(b',' | b')' | b'(' | b']' | b':' | b'a'..=b'z')) {
            let rest = self.rest();
            let found = OPERATORS.iter().find(|(operator, _)| rest.starts_with(operator));
            let Some(&(operator, binding)) = found.filter(|(_, binding)| *binding >= least) else { break };
            // With nothing to its right, this mark belongs to the instruction's syntax.
            if operator == "!" && matches!(rest[1..].trim_ascii_start().as_bytes(), [] | [b',' | b']', ..]) {
                break;
            }
            self.advance(operator.len());
            let right = self.binary(binding + 1, depth + 1)?;
            left = self.apply(operator, left, right).map_err(|message| self.error_from(start, message))?;
        }
        Ok(left)
    }

    fn apply(&mut self, operator: &str, left: Value, right: Value) -> Result<Value, &'static str> {
        let shifted = |symbol: Symbol, by: i64| Ok(symbol.with_addend(symbol.addend.wrapping_add(by)).into());
        if let (Some(a), Some(b)) = (self.number_in(left), self.number_in(right)) {
            return Ok(self.open_if(left.is_symbol() || right.is_symbol(), compute(operator, a, b)?));
        }
        let kind = |value: Value| self.number_in(value).map_or(value.kind(), Kind::Int);
        let outcome = match (operator, kind(left), kind(right)) {
            ("+", Kind::Symbol(symbol), Kind::Int(by)) | ("+", Kind::Int(by), Kind::Symbol(symbol)) => {
                return shifted(symbol, by);
            }
            ("-", Kind::Symbol(symbol), Kind::Int(by)) => return shifted(symbol, by.wrapping_neg()),
            ("-", Kind::Symbol(a), Kind::Symbol(b)) if a.with_addend(0) == b.with_addend(0) => {
                return Ok(self.open_if(true, a.addend.wrapping_sub(b.addend)));
            }
            ("-", Kind::Symbol(a), Kind::Symbol(b)) => {
                return self.symbols.difference(a, b).ok_or("the distance between these symbols is not known");
            }
            ("-", Kind::Int(from), Kind::Symbol(symbol)) => {
                self.symbols.negation(symbol.with_addend(symbol.addend.wrapping_sub(from)))
            }
            ("+", Kind::Symbol(a), Kind::Symbol(b)) => self.symbols.sum(a, b),
            _ => None,
        };
        outcome.ok_or("only a constant can be added to or taken from a symbol")
    }

    /// The integer, or the number that stays [open](Symbols::origin).
    #[inline]
    fn number_in(&self, value: Value) -> Option<i64> {
        let open = || value.symbol().filter(|symbol| Some(symbol.with_addend(0)) == self.symbols.origin());
        value.int().or_else(|| Some(open()?.addend))
    }

    #[inline]
    fn open_if(&self, is_open: bool, number: i64) -> Value {
        let origin = if is_open { self.symbols.origin() } else { None };
        origin.map_or(number.into(), |origin| origin.with_addend(number).into())
    }

    fn unary(&mut self, depth: u8) -> Result<Value, SyntaxError> {
        let start = self.position();
        if depth > MAX_DEPTH {
            return Err(self.error_from(start, "the expression nests more than 64 deep"));
        }
        let notation = &self.target.arch.notation;
        match self.peek() {
            Some(b'0'..=b'9') => self.number(),
            Some(sign @ (b'-' | b'+' | b'~' | b'!')) => {
                self.advance(1);
                let value = self.unary(depth + 1)?;
                let number = match (sign, self.number_in(value)) {
                    (b'+', _) => return Ok(value),
                    (b'-', Some(int)) => int.wrapping_neg(),
                    (b'~', Some(int)) => !int,
                    (_, Some(int)) => i64::from(int == 0),
                    (_, None) => return Err(self.error_from(start, "this operator takes a constant")),
                };
                Ok(self.open_if(value.is_symbol(), number))
            }
            Some(b'(') => self.parenthesised(depth),
            Some(b'[') if self.symbols.groups_with_brackets() => {
                self.advance(1);
                let value = self.binary(1, depth + 1)?;
                self.expect("]").map(|()| value)
            }
            Some(b'%') if notation.specifier_style == SpecifierStyle::Percent => {
                self.advance(1);
                let specifier = self.specifier()?;
                let value = self.parenthesised(depth)?;
                self.specify(value, specifier, start)
            }
            Some(b':') if notation.specifier_style == SpecifierStyle::Colon => {
                self.advance(1);
                let specifier = self.specifier()?;
                self.expect(":")?;
                let value = self.binary(1, depth + 1)?;
                self.specify(value, specifier, start)
            }
            Some(b'\'') => self.character(),
            _ => {
                let name =
                    self.quoted().or_else(|| self.word()).ok_or_else(|| self.expected("a number or a symbol"))?;
                if self.adjacent().trim_ascii_start().starts_with('(') {
                    if let Some(fold) = self.symbols.function(name) {
                        return self.call(fold, depth);
                    } else if let Some((count, function)) = self.symbols.fixed_function(name) {
                        return self.fixed_call(count, function, depth);
                    }
                }
                let value = self.symbols.resolve(name).ok_or_else(|| self.error_from(start, "unknown symbol"))?;
                if !self.adjacent().starts_with('@') {
                    return Ok(value);
                }
                self.advance(1);
                let specifier = self.specifier()?;
                self.specify(value, specifier, start)
            }
        }
    }

    fn call(&mut self, fold: fn(i64, i64) -> i64, depth: u8) -> Result<Value, SyntaxError> {
        let mut folded = None;
        let is_open =
            self.arguments(depth, &mut |next| folded = Some(folded.map_or(next, |so_far| fold(so_far, next))))?;
        Ok(self.open_if(is_open, folded.unwrap_or(0)))
    }

    fn fixed_call(&mut self, count: usize, function: FixedFunction, depth: u8) -> Result<Value, SyntaxError> {
        let (start, mut arguments, mut given) = (self.position(), [0; 8], 0);
        let is_open = self.arguments(depth, &mut |next| {
            arguments.get_mut(given).into_iter().for_each(|slot| *slot = next);
            given += 1;
        })?;
        match arguments.get(..count).filter(|_| given == count) {
            Some(arguments) => Ok(self.open_if(is_open, function(arguments, self.target))),
            None => Err(self.error_from(start, "the function takes another number of arguments")),
        }
    }

    /// Takes a list of numbers in parentheses, and tells whether any is open.
    fn arguments(&mut self, depth: u8, take: &mut dyn FnMut(i64)) -> Result<bool, SyntaxError> {
        self.expect("(")?;
        let mut is_open = false;
        loop {
            let (start, value) = (self.position(), self.binary(1, depth + 1)?);
            take(self.number_in(value).ok_or_else(|| self.error_from(start, "expected a constant"))?);
            is_open |= value.is_symbol();
            if !self.eat(",") {
                return self.expect(")").map(|()| is_open);
            }
        }
    }

    fn parenthesised(&mut self, depth: u8) -> Result<Value, SyntaxError> {
        self.expect("(")?;
        let value = self.binary(1, depth + 1)?;
        self.expect(")").map(|()| value)
    }

    /// Takes the longest specifier that is next, since one may hold an `@` itself.
    fn specifier(&mut self) -> Result<Specifier, SyntaxError> {
        let start = self.position();
        let mut longest = None;
        for (name, number) in self.target.arch.notation.specifiers.iter().zip(1..) {
            if self.eat(name) {
                longest = longest.max(Some((name.len(), number)));
                self.rewind(start);
            }
        }
        let (len, number) = longest.ok_or_else(|| self.expected("a known specifier"))?;
        self.advance(len);
        Ok(Specifier(number))
    }

    fn specify(&mut self, value: Value, specifier: Specifier, start: usize) -> Result<Value, SyntaxError> {
        let fold = self.target.arch.notation.fold_specifier;
        let specified = match value.kind() {
            Kind::Symbol(symbol) if symbol.specifier == Specifier::NONE => {
                Some(symbol.with_specifier(specifier).into())
            }
            Kind::Int(int) => match self.symbols.origin() {
                Some(origin) => Some(origin.with_addend(int).with_specifier(specifier).into()),
                None => fold.and_then(|fold| fold(specifier, int)).map(Value::from_int),
            },
            _ => None,
        };
        specified.ok_or_else(|| self.error_from(start, "this specifier takes a plain symbol"))
    }

    fn number(&mut self) -> Result<Value, SyntaxError> {
        let (start, token) = (self.position(), self.peek_token());
        self.advance(token.len());
        let (digits, radix) = match token.as_bytes() {
            [number @ .., b'f' | b'b'] if number.iter().all(u8::is_ascii_digit) => {
                return self.symbols.resolve(token).ok_or_else(|| self.error_from(start, "no such numeric label"));
            }
            [b'0', b'x' | b'X', ..] => (&token[2..], 16),
            [b'0', b'b' | b'B', ..] => (&token[2..], 2),
            [b'0', b'0'..=b'9', ..] => (&token[1..], 8),
            _ => (token, 10),
        };
        // Assemblers take the suffixes of C's integers, and ignore them.
        match u64::from_str_radix(digits.trim_end_matches(['u', 'U', 'l', 'L']), radix) {
            Ok(bits) => Ok(Value::from_int(bits as i64)),
            Err(error) if *error.kind() == core::num::IntErrorKind::PosOverflow => {
                Err(self.error_from(start, "the number does not fit in 64 bits"))
            }
            Err(_) => Err(self.error_from(start, "expected an integer")),
        }
    }

    fn character(&mut self) -> Result<Value, SyntaxError> {
        let (byte, len) = match *self.rest().as_bytes() {
            [_, b'\\', escaped @ ..0x80, b'\'', ..] => {
                let escapes = [(b'n', b'\n'), (b't', b'\t'), (b'r', b'\r'), (b'b', 8), (b'f', 12), (b'0', 0)];
                (escapes.iter().find(|(letter, _)| *letter == escaped).map_or(escaped, |(_, byte)| *byte), 4)
            }
            [_, byte @ ..0x80, b'\'', ..] => (byte, 3),
            _ => return Err(self.expected("one character between single quotes")),
        };
        self.advance(len);
        Ok(Value::from_int(byte.into()))
    }
}

impl<'a> Cursor<'a> {
    fn quoted(&mut self) -> Option<&'a str> {
        let (name, _) = self.rest().strip_prefix('"')?.split_once('"')?;
        self.advance(name.len() + 2);
        Some(name)
    }
}
