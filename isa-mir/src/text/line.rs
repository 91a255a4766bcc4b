//! One line of a function's body, which MIR files and logs spell alike.

use isa_core::function::OperandFlags as Flags;

use super::Malformed;
use super::cursor::Cursor;
use super::operand::{Kind, Written, numbered, operand, register_flag};

pub(crate) enum Line<'a> {
    Blank,
    Block {
        number: u32,
        abnormal_entry: bool,
    },
    /// The entries are in the operand buffer, as they are for the next two.
    Successors,
    LiveIns,
    Instruction(Statement<'a>),
    EndOfBundle,
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Statement<'a> {
    pub opcode: &'a str,
    pub frame_setup: bool,
    pub loads: bool,
    pub stores: bool,
    pub opens_bundle: bool,
    pub closes_bundle: bool,
}

/// `text` without its indentation and the slot index that a log may put first.
pub(crate) fn content(text: &str) -> &str {
    let text = text.trim_ascii_start();
    let digits = text.bytes().take_while(u8::is_ascii_digit).count();
    match text[digits..].strip_prefix('B') {
        Some(rest) if digits > 0 => rest.trim_ascii_start(),
        _ => text,
    }
}

/// Reads a line, already stripped to its [`content`]. Its operands replace those in `operands`.
pub(crate) fn line<'a>(text: &'a str, operands: &mut Vec<Written<'a>>) -> Result<Line<'a>, Malformed<'a>> {
    operands.clear();
    let mut cursor = Cursor::new(text);
    cursor.blanks();
    let line = match cursor.peek() {
        b';' | b'#' => return Ok(Line::Blank),
        b'}' => {
            cursor.eat(b'}');
            Line::EndOfBundle
        }
        b'b' if cursor.eat_str("bb.") => block(&mut cursor)?,
        b's' if cursor.eat_str("successors:") => {
            successors(&mut cursor, operands)?;
            Line::Successors
        }
        b'l' if cursor.eat_str("liveins:") => {
            live_ins(&mut cursor, operands)?;
            Line::LiveIns
        }
        _ => return instruction(cursor, operands).map(Line::Instruction),
    };
    cursor.blanks();
    if cursor.at_end() { Ok(line) } else { Err(cursor.expected("the end of the line")) }
}

fn block<'a>(cursor: &mut Cursor<'a>) -> Result<Line<'a>, Malformed<'a>> {
    let number = numbered(cursor)?;
    // A log does not quote the name of the IR block, so it may hold anything.
    let rest = cursor.rest();
    let label = rest.split_once(';').map_or(rest, |(label, _)| label).trim_ascii_end();
    if !label.ends_with(':') {
        return Err(cursor.expected("a colon after the block's label"));
    }
    *cursor = Cursor::new(&rest[rest.len()..]);
    let attributes = label.split_once('(').map_or("", |(_, attributes)| attributes);
    let is_abnormal = |word: &str| ["landing-pad", "inlineasm-br-indirect-target"].contains(&word);
    Ok(Line::Block { number, abnormal_entry: attributes.split([',', ' ', ')']).any(is_abnormal) })
}

fn successors<'a>(cursor: &mut Cursor<'a>, blocks: &mut Vec<Written<'a>>) -> Result<(), Malformed<'a>> {
    cursor.blanks();
    while !cursor.at_end() {
        let block = operand(cursor)?;
        if !matches!(block.kind, Kind::Block(_)) {
            return Err(Malformed { at: block.text, expected: "a block" });
        }
        blocks.push(block);
        if cursor.peek() == b'(' {
            cursor.group()?;
        }
        cursor.blanks();
        if !cursor.eat(b',') {
            break;
        }
        cursor.blanks();
    }
    Ok(())
}

fn live_ins<'a>(cursor: &mut Cursor<'a>, registers: &mut Vec<Written<'a>>) -> Result<(), Malformed<'a>> {
    cursor.blanks();
    while !cursor.at_end() {
        if cursor.peek() != b'$' {
            return Err(cursor.expected("a physical register"));
        }
        // A lane mask follows a colon, and so reads as a class.
        registers.push(operand(cursor)?);
        if !cursor.eat(b',') {
            break;
        }
        cursor.blanks();
    }
    Ok(())
}

fn instruction<'a>(mut cursor: Cursor<'a>, operands: &mut Vec<Written<'a>>) -> Result<Statement<'a>, Malformed<'a>> {
    results(&mut cursor, operands)?;
    let mut statement = Statement::default();
    loop {
        statement.opcode = cursor.word();
        if statement.opcode.is_empty() {
            return Err(cursor.expected("an opcode"));
        }
        cursor.blanks();
        if statement.opcode.as_bytes()[0].is_ascii_uppercase() || !INSTRUCTION_FLAGS.contains(&statement.opcode) {
            break;
        }
        statement.frame_setup |= statement.opcode == "frame-setup";
    }
    // These have a grammar of their own, and neither read nor write a register.
    if statement.opcode == "CFI_INSTRUCTION" || statement.opcode.starts_with("DBG_") {
        return Ok(statement);
    }
    while !matches!(cursor.peek(), b';' | b':' | b'{' | b'}') {
        let written = operand(&mut cursor)?;
        if !matches!(written.kind, Kind::Other) || !ANNOTATIONS.iter().any(|name| written.text.starts_with(name)) {
            operands.push(written);
        }
        // A log writes inline assembly's second operand, its attributes, after the first with no comma.
        if matches!(written.kind, Kind::Symbol(..)) && written.text.ends_with(']') {
            operands.push(Written { kind: Kind::Other, ..written });
        }
        if !cursor.eat(b',') {
            break;
        }
        cursor.blanks();
    }
    if cursor.eat_str("::") {
        memory_operands(&mut cursor, &mut statement)?;
    }
    // A log puts the brace after the comment that gives the source location.
    let opens_late = cursor.at_end() && cursor.rest().ends_with(" {") && statement.opcode == "BUNDLE";
    statement.opens_bundle = cursor.eat(b'{') || opens_late;
    statement.closes_bundle = cursor.eat(b'}');
    cursor.blanks();
    if cursor.at_end() { Ok(statement) } else { Err(cursor.expected("a comma or the end of the instruction")) }
}

/// The registers before the `=`, if there are any.
fn results<'a>(cursor: &mut Cursor<'a>, operands: &mut Vec<Written<'a>>) -> Result<(), Malformed<'a>> {
    let is_result = match cursor.peek() {
        b'%' | b'$' | b'_' => true,
        first => first.is_ascii_lowercase() && register_flag(cursor.clone().word()).is_some(),
    };
    if !is_result {
        return Ok(());
    }
    loop {
        let mut result = operand(cursor)?;
        if !matches!(result.kind, Kind::Register(_)) {
            return Err(Malformed { at: result.text, expected: "a register" });
        }
        result.flags |= Flags::DEF;
        operands.push(result);
        let more = cursor.eat(b',');
        if !more && !cursor.eat(b'=') {
            return Err(cursor.expected("`=`"));
        }
        cursor.blanks();
        if !more {
            return Ok(());
        }
    }
}

fn memory_operands<'a>(cursor: &mut Cursor<'a>, statement: &mut Statement<'a>) -> Result<(), Malformed<'a>> {
    loop {
        cursor.blanks();
        if cursor.peek() != b'(' {
            return Err(cursor.expected("a memory operand"));
        }
        let inside = cursor.group()?;
        let mut words = Cursor::new(inside);
        loop {
            words.blanks();
            match words.name()? {
                "load" => (statement.loads, statement.stores) = (true, statement.stores || words.starts_with(" store")),
                "store" => statement.stores = true,
                "" => return Err(Malformed { at: inside, expected: "`load` or `store`" }),
                _ => continue,
            }
            break;
        }
        cursor.blanks();
        if !cursor.eat(b',') {
            return Ok(());
        }
    }
}

#[rustfmt::skip]
const INSTRUCTION_FLAGS: [&str; 21] = [
    "nofpexcept", "nsw", "nuw", "frame-setup", "frame-destroy", "contract", "nnan", "ninf", "nsz", "arcp", "afn",
    "reassoc", "exact", "disjoint", "nneg", "nusw", "samesign", "inbounds", "unpredictable", "noconvergent",
    "nomerge",
];

/// What may follow the operands, and is none.
#[rustfmt::skip]
const ANNOTATIONS: [&str; 9] = [
    "debug-location", "debug-instr-number", "pre-instr-symbol", "post-instr-symbol", "heap-alloc-marker",
    "pcsections", "mmra", "cfi-type", "deactivation-symbol",
];
