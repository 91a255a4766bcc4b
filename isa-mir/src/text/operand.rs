//! One operand, as written.

use isa_core::function::OperandFlags as Flags;

use super::Malformed;
use super::cursor::Cursor;

/// How a register is named.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Name<'a> {
    None,
    Physical(&'a str),
    Numbered(u32),
    Named(&'a str),
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Register<'a> {
    pub name: Name<'a>,
    /// Empty when there is none, as are the next two.
    pub index: &'a str,
    pub class: &'a str,
    pub low_level_type: &'a str,
    pub tied: Option<u32>,
}

/// The tables of a function that an operand may point into.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Table {
    Stack,
    FixedStack,
    Constants,
    JumpTables,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Kind<'a> {
    Register(Register<'a>),
    Integer(i64),
    Block(u32),
    Entry(Table, u32, i64),
    /// A global, external or assembler symbol or a block's address, with its sigil, and an addend.
    Symbol(&'a str, i64),
    SubRegister(&'a str),
    /// An integer that the architecture spells as a dot and a name.
    Spelled(&'a str),
    /// A bare word: the name of a call's clobber mask.
    Mask(&'a str),
    /// The registers that a call preserves. A log lists only the first few.
    MaskList(&'a str),
    /// Metadata, a typed constant, a predicate: nothing that a machine instruction encodes.
    Other,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Written<'a> {
    pub text: &'a str,
    pub kind: Kind<'a>,
    pub flags: Flags,
    pub target_flags: &'a str,
}

pub(crate) fn register_flag(word: &str) -> Option<Flags> {
    Some(match word {
        "implicit" => Flags::IMPLICIT,
        "killed" => Flags::KILL,
        "renamable" => Flags::RENAMABLE,
        "implicit-def" => Flags::IMPLICIT | Flags::DEF,
        "dead" => Flags::DEAD,
        "undef" => Flags::UNDEF,
        "def" => Flags::DEF,
        "early-clobber" => Flags::EARLY_CLOBBER,
        "internal" => Flags::INTERNAL,
        "debug-use" => Flags::DEBUG | Flags::UNDEF,
        _ => return None,
    })
}

/// Reads an operand and the blanks after it.
pub(crate) fn operand<'a>(cursor: &mut Cursor<'a>) -> Result<Written<'a>, Malformed<'a>> {
    let start = *cursor;
    let mut flags = Flags::NONE;
    let mut target_flags = "";
    let kind = loop {
        let here = *cursor;
        match cursor.peek() {
            b'$' => break physical(cursor)?,
            b'%' => break percent(cursor)?,
            b'-' | b'0'..=b'9' => break Kind::Integer(integer(cursor)?),
            b'@' | b'&' => {
                let _ = cursor.eat(b'@') || cursor.eat(b'&');
                if cursor.name()?.is_empty() && !cursor.since(here).ends_with('"') {
                    return Err(cursor.expected("a symbol's name"));
                }
                let name = cursor.since(here);
                cursor.blanks();
                // A log puts inline assembly's attributes after its text.
                if cursor.peek() == b'[' {
                    cursor.skip_operand()?;
                }
                break Kind::Symbol(name, addend(cursor)?);
            }
            b'<' => {
                let inside = cursor.group()?;
                break match inside.strip_prefix("regmask") {
                    Some(list) => Kind::MaskList(list),
                    None if inside.starts_with("mcsymbol") => Kind::Symbol(cursor.since(here), addend(cursor)?),
                    None => Kind::Other,
                };
            }
            b'!' => {
                cursor.skip_operand()?;
                break Kind::Other;
            }
            _ => {}
        }
        let word = cursor.word();
        if let Some(flag) = register_flag(word) {
            flags |= flag;
        } else if word == "target-flags" && cursor.peek() == b'(' {
            target_flags = cursor.group()?;
        } else {
            break worded(cursor, word, here)?;
        }
        cursor.blanks();
    };
    if flags != Flags::NONE && !matches!(kind, Kind::Register(_)) {
        return Err(start.expected("a register after the register flags"));
    }
    let text = cursor.since(start);
    cursor.blanks();
    Ok(Written { text, kind, flags, target_flags })
}

/// The operands that start with a word.
fn worded<'a>(cursor: &mut Cursor<'a>, word: &'a str, start: Cursor<'a>) -> Result<Kind<'a>, Malformed<'a>> {
    let called = cursor.peek() == b'(';
    Ok(match word {
        "" => return Err(start.expected("an operand")),
        _ if word.starts_with('.') => Kind::Spelled(&word[1..]),
        "_" => register(cursor, Name::None)?,
        "CustomRegMask" if called => Kind::MaskList(cursor.group()?),
        "blockaddress" | "target-index" if called => {
            cursor.group()?;
            Kind::Symbol(cursor.since(start), addend(cursor)?)
        }
        _ => {
            cursor.skip_operand()?;
            if cursor.since(start).len() == word.len() { Kind::Mask(word) } else { Kind::Other }
        }
    })
}

fn physical<'a>(cursor: &mut Cursor<'a>) -> Result<Kind<'a>, Malformed<'a>> {
    cursor.eat(b'$');
    // A log writes the flag word of an inline assembly operand as `$0:[reguse]`.
    if cursor.peek().is_ascii_digit() {
        cursor.skip_operand()?;
        return Ok(Kind::Other);
    }
    match cursor.register_name() {
        "" => Err(cursor.expected("a register's name")),
        "noreg" => register(cursor, Name::None),
        name => register(cursor, Name::Physical(name)),
    }
}

fn percent<'a>(cursor: &mut Cursor<'a>) -> Result<Kind<'a>, Malformed<'a>> {
    cursor.eat(b'%');
    if let Some(number) = cursor.number() {
        return register(cursor, Name::Numbered(number));
    }
    let name = cursor.register_name();
    let table = match name {
        "" => return Err(cursor.expected("a register's name or number")),
        _ if cursor.peek() != b'.' => return register(cursor, Name::Named(name)),
        "bb" => return Ok(Kind::Block(numbered(cursor)?)),
        "subreg" => {
            cursor.eat(b'.');
            return Ok(Kind::SubRegister(cursor.word()));
        }
        "ir" | "ir-block" => {
            cursor.skip_operand()?;
            return Ok(Kind::Other);
        }
        "stack" => Table::Stack,
        "fixed-stack" => Table::FixedStack,
        "const" => Table::Constants,
        "jump-table" => Table::JumpTables,
        _ => return register(cursor, Name::Named(name)),
    };
    Ok(Kind::Entry(table, numbered(cursor)?, addend(cursor)?))
}

/// `.3` or `.3.name`.
pub(crate) fn numbered<'a>(cursor: &mut Cursor<'a>) -> Result<u32, Malformed<'a>> {
    cursor.eat(b'.');
    let number = cursor.number().ok_or(cursor.expected("a number"))?;
    if cursor.eat(b'.') {
        cursor.name()?;
    }
    Ok(number)
}

/// What may follow a register's name: `.sub0:vreg_64(s64)(tied-def 0)`.
fn register<'a>(cursor: &mut Cursor<'a>, name: Name<'a>) -> Result<Kind<'a>, Malformed<'a>> {
    let mut register = Register { name, index: "", class: "", low_level_type: "", tied: None };
    if cursor.eat(b'.') {
        register.index = cursor.register_name();
        if register.index.is_empty() {
            return Err(cursor.expected("a sub-register index"));
        }
    }
    if cursor.peek() == b':' && !cursor.starts_with("::") {
        cursor.eat(b':');
        cursor.blanks();
        register.class = cursor.register_name();
        if register.class.is_empty() {
            return Err(cursor.expected("a register class"));
        }
    }
    loop {
        let mut ahead = *cursor;
        ahead.blanks();
        if ahead.peek() != b'(' {
            return Ok(Kind::Register(register));
        }
        let inside = ahead.group()?.trim_ascii();
        *cursor = ahead;
        match inside.strip_prefix("tied-def").map(|number| number.trim_ascii().parse()) {
            Some(Ok(number)) => register.tied = Some(number),
            Some(Err(_)) => return Err(Malformed { at: inside, expected: "the number of the tied result" }),
            None => register.low_level_type = inside,
        }
    }
}

fn integer<'a>(cursor: &mut Cursor<'a>) -> Result<i64, Malformed<'a>> {
    let start = *cursor;
    let negative = cursor.eat(b'-');
    let magnitude = if cursor.eat_str("0x") {
        u64::from_str_radix(cursor.register_name(), 16).ok()
    } else {
        cursor.digits().parse().ok()
    };
    // An unsigned number stands for its bit pattern.
    let value = magnitude.and_then(|bits| if negative { 0i64.checked_sub_unsigned(bits) } else { Some(bits as i64) });
    value.ok_or(start.expected("an integer of at most 64 bits"))
}

fn addend<'a>(cursor: &mut Cursor<'a>) -> Result<i64, Malformed<'a>> {
    let mut ahead = *cursor;
    ahead.blanks();
    let negative = ahead.eat(b'-');
    if !negative && !ahead.eat(b'+') {
        return Ok(0);
    }
    ahead.blanks();
    let value = integer(&mut ahead)?;
    *cursor = ahead;
    Ok(if negative { value.wrapping_neg() } else { value })
}

/// The size of a GlobalISel type such as `s32` or `<2 x s16>`. Pointers and scalable vectors have none here.
pub(crate) fn type_bits(text: &str) -> Option<u16> {
    let scalar = |text: &str| text.strip_prefix('s')?.parse::<u16>().ok();
    match text.strip_prefix('<').and_then(|text| text.strip_suffix('>')?.split_once(" x ")) {
        Some((count, element)) => count.parse::<u16>().ok()?.checked_mul(scalar(element)?),
        None => scalar(text),
    }
}
