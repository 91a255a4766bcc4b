//! How an attribute is named: `attr3.y`, `p10`.

use core::fmt;

use isa_core::text::{Parser, Printer, SyntaxError};
use isa_core::{Choice, Operand, OperandType, Style, Value, operand_enum};

operand_enum! {
    /// One of the four components of an attribute.
    pub enum Channel {
        /// The first.
        X = 0 => "x",
        /// The second.
        Y = 1 => "y",
        /// The third.
        Z = 2 => "z",
        /// The fourth.
        W = 3 => "w",
    }

    /// One of the three numbers that give an attribute over a triangle.
    pub enum Parameter {
        /// Its value at vertex 1, less that at vertex 0.
        P10 = 0 => "p10",
        /// Its value at vertex 2, less that at vertex 0.
        P20 = 1 => "p20",
        /// Its value at vertex 0.
        P0 = 2 => "p0",
    }
}

/// The class of an attribute's number. It is one word with the operand `channel`, so it reads and writes that too.
pub(crate) const ATTRIBUTE: OperandType =
    OperandType::new(&[Choice::integers(0, 32)]).style(Style::Custom { print, parse });

const CHANNELS: &[(i64, &str)] = match Channel::TYPE.style {
    Style::Names(names) => names,
    _ => panic!("an enum's values have names"),
};

fn print(out: &mut Printer<'_, '_>, value: Value) -> fmt::Result {
    let channel = out.context().get("channel");
    out.write_str("attr")?;
    out.plain(value)?;
    out.write_str(".")?;
    match CHANNELS.iter().find(|(number, _)| channel.int() == Some(*number)) {
        Some((_, name)) => out.write_str(name),
        None => out.plain(channel),
    }
}

fn parse(input: &mut Parser<'_, '_>) -> Result<Value, SyntaxError> {
    let parts = input.peek_word().and_then(|word| {
        let (number, channel) = word.strip_prefix("attr")?.split_once('.')?;
        Some((number.parse::<i64>().ok()?, CHANNELS.iter().find(|(_, name)| *name == channel)?.0))
    });
    let (number, channel) =
        parts.ok_or_else(|| input.expected("an attribute and its channel, from `attr0.x` to `attr32.w`"))?;
    input.word();
    input.set("channel", Value::from_int(channel));
    Ok(Value::from_int(number))
}
