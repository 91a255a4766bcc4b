//! A message to the host or to fixed-function hardware: `sendmsg(MSG_GS, GS_OP_EMIT, 0)`.

use core::fmt;

use isa_core::text::{Parser, Printer, SyntaxError};
use isa_core::{Choice, OperandType, Predicate, Rule, Style, Target, Value};

use super::{as_known_bits16, bits16, bounded, is_call};
use crate::feature::*;

pub(super) static SENDMSG: Rule = Rule::new(
    "amd-sendmsg",
    "A named message is one that the processor has. It has an operation exactly if it needs one, and a stream, from 0 \
     to 3, only if that operation emits or cuts geometry.",
)
.example("gfx900", "s_sendmsg sendmsg(MSG_GS)", "s_sendmsg sendmsg(MSG_GS, GS_OP_EMIT, 0)");

immediates! {
    /// A message's number, with its operation from bit 4 and its stream from bit 8.
    Message = bits16(print, parse);
    /// The number of a message that gets an answer.
    ReturningMessage = OperandType::new(&[Choice::unsigned(8)]).style(Style::Custom { print, parse });
}

#[derive(Clone, Copy)]
struct Operation {
    id: i64,
    name: &'static str,
    has_stream: bool,
    when: Predicate,
}

const fn operation(id: i64, name: &'static str, has_stream: bool) -> Operation {
    Operation { id, name, has_stream, when: Predicate::ALWAYS }
}

const GEOMETRY_DONE: &[Operation] = &[
    operation(0, "GS_OP_NOP", false),
    operation(1, "GS_OP_CUT", true),
    operation(2, "GS_OP_EMIT", true),
    operation(3, "GS_OP_EMIT_CUT", true),
];
const GEOMETRY: &[Operation] = GEOMETRY_DONE.split_at(1).1;
const SYSTEM: &[Operation] = &[
    operation(1, "SYSMSG_OP_ECC_ERR_INTERRUPT", false),
    operation(2, "SYSMSG_OP_REG_RD", false),
    Operation { when: GFX9_UP.not(), ..operation(3, "SYSMSG_OP_HOST_TRAP_ACK", false) },
    operation(4, "SYSMSG_OP_TTRACE_PC", false),
];

const TO_GFX10: Predicate = GFX11_UP.not();
const GFX9_TO_GFX11: Predicate = GFX9_UP.and(GFX12.predicate().not());

/// A message's number, name, processors, and the operations of which it needs one.
type Row = (i64, &'static str, Predicate, &'static [Operation]);

static MESSAGES: &[Row] = &[
    (1, "MSG_INTERRUPT", Predicate::ALWAYS, &[]),
    (2, "MSG_GS", TO_GFX10, GEOMETRY),
    (2, "MSG_HS_TESSFACTOR", GFX11_UP, &[]),
    (3, "MSG_GS_DONE", TO_GFX10, GEOMETRY_DONE),
    (3, "MSG_DEALLOC_VGPRS", GFX11_UP, &[]),
    (4, "MSG_SAVEWAVE", GFX8_UP.and(TO_GFX10), &[]),
    (5, "MSG_STALL_WAVE_GEN", GFX9_TO_GFX11, &[]),
    (6, "MSG_HALT_WAVES", GFX9_TO_GFX11, &[]),
    (7, "MSG_ORDERED_PS_DONE", GFX9_UP.and(TO_GFX10), &[]),
    (8, "MSG_EARLY_PRIM_DEALLOC", GFX9_UP.and(TO_GFX10), &[]),
    (9, "MSG_GS_ALLOC_REQ", GFX9_UP, &[]),
    (10, "MSG_GET_DOORBELL", GFX9_UP.and(TO_GFX10), &[]),
    (11, "MSG_GET_DDID", GFX10.predicate(), &[]),
    (15, "MSG_SYSMSG", Predicate::ALWAYS, SYSTEM),
    (128, "MSG_RTN_GET_DOORBELL", GFX11_UP, &[]),
    (129, "MSG_RTN_GET_DDID", GFX11_UP, &[]),
    (130, "MSG_RTN_GET_TMA", GFX11_UP, &[]),
    (131, "MSG_RTN_GET_REALTIME", GFX11_UP, &[]),
    (132, "MSG_RTN_SAVE_WAVE", GFX11_UP, &[]),
    (133, "MSG_RTN_GET_TBA", GFX11_UP, &[]),
    (134, "MSG_RTN_GET_TBA_TO_PC", GFX11_UP, &[]),
    (135, "MSG_RTN_GET_SE_AID_ID", GFX12.predicate(), &[]),
];

fn message(id: i64, target: &Target) -> Option<&'static Row> {
    MESSAGES.iter().find(|row| row.0 == id && row.2.holds(target))
}

fn print(out: &mut Printer<'_, '_>, value: Value) -> fmt::Result {
    let target = out.context().target();
    let Some(bits) = as_known_bits16(value, target).map(i64::from) else { return out.plain(value) };
    // From GFX11 the number has 8 bits, and covers those of the operation.
    let (id, op, stream) =
        if target.has(GFX11_INSTS) { (bits & 255, 0, 0) } else { (bits & 15, bits >> 4 & 7, bits >> 8 & 3) };
    if id | op << 4 | stream << 8 != bits {
        return write!(out, "{bits}");
    }
    if let Some((_, name, _, operations)) = message(id, target) {
        match operations.iter().find(|it| it.id == op && it.when.holds(target)) {
            Some(it) if it.has_stream => return write!(out, "sendmsg({name}, {}, {stream})", it.name),
            Some(it) if stream == 0 => return write!(out, "sendmsg({name}, {})", it.name),
            None if operations.is_empty() && bits == id => return write!(out, "sendmsg({name})"),
            _ => {}
        }
    }
    write!(out, "sendmsg({id}, {op}, {stream})")
}

fn parse(input: &mut Parser<'_, '_>) -> Result<Value, SyntaxError> {
    let (start, target) = (input.position(), input.target());
    if !(is_call(input) && input.eat("sendmsg")) {
        return bounded(input, (0, 0xffff), "expected `sendmsg(...)`, or its 16 bits", &SENDMSG).map(Value::from_int);
    }
    input.expect("(")?;
    let named = MESSAGES.iter().find(|row| input.eat(row.1));
    let id = match named {
        Some(row) => row.0,
        None if target.has(GFX11_INSTS) => bounded(input, (0, 255), "a message's number is 0 to 255", &SENDMSG)?,
        None => bounded(input, (0, 15), "a message's number is 0 to 15", &SENDMSG)?,
    };
    let known = named.or_else(|| message(id, target)).map_or(&[][..], |row| row.3);
    let mut operations = known.iter().filter(|it| it.when.holds(target));
    let (mut op, mut stream) = (None, None);
    if input.eat(",") {
        op = Some(match operations.clone().find(|it| input.eat(it.name)) {
            Some(it) => it.id,
            None => bounded(input, (0, 7), "an operation's number is 0 to 7", &SENDMSG)?,
        });
        if input.eat(",") {
            stream = Some(bounded(input, (0, 3), "a stream is 0 to 3", &SENDMSG)?);
        }
    }
    input.expect(")")?;

    // A message that is given by its number may have any operation.
    let complaint = named.and_then(|row| match operations.find(|it| Some(it.id) == op) {
        _ if !row.2.holds(target) => Some("the processor has no such message"),
        None if known.is_empty() => op.map(|_| "this message has no operation"),
        None => Some("this message needs one of its own operations"),
        Some(it) => stream.filter(|_| !it.has_stream).map(|_| "this operation has no stream"),
    });
    match complaint {
        Some(complaint) => Err(input.error_from(start, complaint).under(&SENDMSG)),
        None => Ok(Value::from_int(id | op.unwrap_or(0) << 4 | stream.unwrap_or(0) << 8)),
    }
}
