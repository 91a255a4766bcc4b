//! The operands of an instruction as a string of bytes. Each starts with a tag, and equal operands give equal strings.
//!
//! A short way is taken only where it builds the same bits again, so all that is not foreseen here takes the long one.

use crate::{Descriptor, Inst, Kind, MAX_OPERANDS, Reg, Specifier, Symbol, SymbolKind, Value};

/// Nothing follows. The tags up to `SMALL` are the lengths of runs of operands that are [`usual`].
const END: u8 = 0;
/// Plus an integer less `LEAST_SMALL`.
const SMALL: u8 = 0x20;
/// Plus the length of the integer that follows.
const INTEGER: u8 = 0x40;
/// All the bits of the value follow, as four numbers of 32 bits in groups of seven.
const ANY: u8 = 0x4f;
/// Plus 16 times the position in `KINDS`, and the length of the addend. The specifier, the id and the addend follow.
const SYMBOL: u8 = 0x50;
/// Plus, from the top: whether it is virtual (1 bit), the file, the logarithm of the width, and the length less one of the
/// index that follows (2 bits each).
const REGISTER: u8 = 0x80;

const LEAST_SMALL: i64 = -8;
const MOST_SMALL: i64 = LEAST_SMALL + (INTEGER - SMALL - 1) as i64;
const KINDS: [SymbolKind; 3] = [SymbolKind::Label, SymbolKind::External, SymbolKind::FrameSlot];

pub(super) const LONGEST: usize = MAX_OPERANDS * (1 + 4 * 5);

#[inline]
fn usual(descriptor: Descriptor, at: usize) -> Value {
    descriptor.operand(at).and_then(|info| info.default).unwrap_or(Value::ABSENT)
}

#[inline]
fn register(tag: u8, index: u32) -> Reg {
    let file = tag >> 4 & 3;
    if tag & 0x40 != 0 { Reg::virt(file, index) } else { Reg::physical(file, index) }.with_width(1 << (tag >> 2 & 3))
}

/// The fewest bytes from which `int` comes back with its sign.
#[inline]
fn signed_len(int: i64) -> u8 {
    if int == 0 { 0 } else { ((65 - (int ^ int >> 63).leading_zeros()).div_ceil(8)) as u8 }
}

/// Writes the record over zeros, and gives its length.
#[inline]
pub(super) fn write(inst: &Inst, room: &mut [u8; LONGEST]) -> usize {
    let (mut out, mut is_in_run) = (Writer { room, len: 0 }, false);
    for (at, value) in inst.values().iter().enumerate() {
        let is_usual = *value == usual(inst.descriptor(), at);
        match (is_usual, core::mem::replace(&mut is_in_run, is_usual)) {
            (true, true) => out.room[out.len - 1] += 1,
            (true, false) => out.put(1, 1),
            (false, _) => out.value(*value),
        }
    }
    out.len
}

struct Writer<'a> {
    room: &'a mut [u8; LONGEST],
    len: usize,
}

impl Writer<'_> {
    #[inline]
    fn put(&mut self, bits: u64, len: u8) {
        for byte in bits.to_le_bytes().into_iter().take(len.into()) {
            self.room[self.len] = byte;
            self.len += 1;
        }
    }

    #[inline]
    fn tagged(&mut self, tag: u8, bits: u64, len: u8) {
        self.put(tag.into(), 1);
        self.put(bits, len);
    }

    #[inline]
    fn value(&mut self, value: Value) {
        match value.kind() {
            Kind::Int(int @ LEAST_SMALL..=MOST_SMALL) if Value::from_int(int) == value => {
                return self.tagged(SMALL + (int - LEAST_SMALL) as u8, 0, 0);
            }
            Kind::Int(int) if Value::from_int(int) == value => {
                return self.tagged(INTEGER + signed_len(int), int as u64, signed_len(int));
            }
            Kind::Reg(reg) => {
                let (last_byte, width) = ((reg.index() | 1).ilog2() as u8 / 8, reg.width().trailing_zeros() as u8);
                let tag =
                    REGISTER | u8::from(reg.is_virtual()) << 6 | (reg.file() & 3) << 4 | (width & 3) << 2 | last_byte;
                if register(tag, reg.index()).value() == value {
                    return self.tagged(tag, reg.index().into(), last_byte + 1);
                }
            }
            Kind::Symbol(symbol) if Value::from_symbol(symbol) == value => {
                if let Some(kind) = KINDS.iter().position(|kind| *kind == symbol.kind) {
                    let (len, name) =
                        (signed_len(symbol.addend), u64::from(symbol.id) << 8 | u64::from(symbol.specifier.0));
                    self.tagged(SYMBOL + 16 * kind as u8 + len, name, 5);
                    return self.put(symbol.addend as u64, len);
                }
            }
            _ => {}
        }
        self.put(ANY.into(), 1);
        for mut part in [value.head, value.head >> 32, value.bits, value.bits >> 32].map(|part| part as u32) {
            while part >= 0x80 {
                self.put(u64::from(part | 0x80), 1);
                part >>= 7;
            }
            self.put(part.into(), 1);
        }
    }
}

/// The instruction whose record [`write`] made.
#[inline]
pub(super) fn read(descriptor: Descriptor, record: &[u8]) -> Inst {
    let (mut input, mut values, mut len) = (Reader(record.iter()), [Value::ABSENT; MAX_OPERANDS], 0);
    loop {
        match input.unsigned(1) as u8 {
            END => return Inst::new(descriptor, &values[..len]).expect("they are in an array of that size"),
            run @ ..SMALL => {
                for _ in 0..run {
                    values[len] = usual(descriptor, len);
                    len += 1;
                }
            }
            tag => {
                values[len] = input.value(tag);
                len += 1;
            }
        }
    }
}

/// Gives zeros past the end.
struct Reader<'a>(core::slice::Iter<'a, u8>);

impl Reader<'_> {
    #[inline]
    fn unsigned(&mut self, len: u8) -> u64 {
        self.0.by_ref().take(len.into()).enumerate().fold(0, |bits, (at, byte)| bits | u64::from(*byte) << (8 * at))
    }

    #[inline]
    fn signed(&mut self, len: u8) -> i64 {
        let unused = (64 - 8 * len) % 64;
        (self.unsigned(len) as i64) << unused >> unused
    }

    #[inline]
    fn in_sevens(&mut self) -> u64 {
        let byte = self.unsigned(1);
        if byte < 0x80 { byte } else { byte & 0x7f | self.in_sevens() << 7 }
    }

    #[inline]
    fn value(&mut self, tag: u8) -> Value {
        match tag {
            ..INTEGER => Value::from_int(i64::from(tag - SMALL) + LEAST_SMALL),
            INTEGER..ANY => Value::from_int(self.signed(tag - INTEGER)),
            ANY => {
                let head = self.in_sevens() | self.in_sevens() << 32;
                Value { head, bits: self.in_sevens() | self.in_sevens() << 32 }
            }
            SYMBOL..REGISTER => {
                let (specifier, id) = (Specifier(self.unsigned(1) as u8), self.unsigned(4) as u32);
                let symbol = Symbol::new(KINDS[usize::from(tag - SYMBOL) / 16], id).with_specifier(specifier);
                symbol.with_addend(self.signed(tag % 16)).into()
            }
            REGISTER.. => register(tag, self.unsigned((tag & 3) + 1) as u32).value(),
        }
    }
}
