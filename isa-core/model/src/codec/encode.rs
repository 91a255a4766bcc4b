//! Encoding. Only verified instructions come here.

use core::fmt;

use super::MAX_LENGTH;
use crate::descriptor::{Bits, Encoding};
use crate::operand::SHORT;
use crate::verify::{ANY, Detail};
use crate::{ByteOrder, Choice, Context, Descriptor, FEW, Finding, Inst, OperandType, Target, Value, Violation, rules};

/// The bytes of one instruction, in memory order.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Encoded {
    bytes: [u8; MAX_LENGTH],
    len: u8,
}

impl Encoded {
    /// The bytes.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub const fn as_bytes(&self) -> &[u8] {
        self.bytes.split_at(self.len as usize).0
    }

    /// How many there are.
    #[cfg_attr(not(debug_assertions), inline(always))]
    #[expect(clippy::len_without_is_empty, reason = "it is never empty")]
    pub const fn len(&self) -> usize {
        self.len as usize
    }
}

impl AsRef<[u8]> for Encoded {
    fn as_ref(&self) -> &[u8] {
        self.as_bytes()
    }
}

/// Two digits for each byte, in memory order.
impl fmt::LowerHex for Encoded {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.as_bytes().iter().try_for_each(|byte| write!(f, "{byte:02x}"))
    }
}

impl fmt::Debug for Encoded {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Encoded({self:x})")
    }
}

impl Context<'_> {
    /// Verifies the instruction and encodes it.
    ///
    /// # Errors
    /// The first error, or that it is a pseudo-instruction or has an operand that is not a number yet.
    pub fn encode(&self) -> Result<Encoded, Violation> {
        self.verify()?;
        if self.descriptor.form().has_codes { self.pack_coded() } else { pack(self) }
    }

    #[inline(never)]
    fn pack_coded(&self) -> Result<Encoded, Violation> {
        let Some(mut inst) = Inst::new(self.descriptor, self.values) else { return pack(self) };
        for (info, value) in self.descriptor.operands().iter().zip(inst.values_mut()) {
            if let Some(code) = info.code.filter(|_| !value.is_symbol()).and_then(|code| (code.encode)(*value)) {
                *value = Value::from_unsigned(code);
            }
        }
        pack(&inst.context(self.target))
    }
}

/// Encodes a verified instruction, in which each operand whose code is computed has been replaced by that.
pub(crate) const fn pack(context: &Context<'_>) -> Result<Encoded, Violation> {
    pack_as::<ANY>(context, context.target.arch.byte_order)
}

/// As [`pack`]. For a typed instruction of `N` operands it folds to shifts.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(crate) const fn pack_as<const N: usize>(context: &Context<'_>, order: ByteOrder) -> Result<Encoded, Violation> {
    let Some(mut packer) = Packer::new(context) else {
        return Err(context.violation(&rules::ENCODABLE, Finding::new("has no encoding")).error());
    };
    macro_rules! place {
        ($at:ident) => {
            if !packer.operand(context, $at) {
                return Err(unresolved(context.descriptor, $at, context.values[$at], context.target).error());
            }
        };
    }
    if const { N <= FEW } {
        unrolled!(at in N => { place!(at) });
    } else {
        each!(at, _ in context.values => { place!(at) });
    }
    Ok(packer.finish(order))
}

#[cold]
const fn unresolved(descriptor: Descriptor, at: usize, value: Value, target: &Target) -> Violation {
    let message = match value.reg() {
        Some(_) => "a virtual register has no encoding",
        None => "an open operand must be resolved first",
    };
    Violation::new(&rules::ENCODABLE, descriptor, Some(at), value, Detail::Message(message, [0; 3]), target)
}

struct Packer {
    encoding: &'static Encoding,
    bits: Bits,
    word: u64,
    word_len: u8,
}

impl Packer {
    #[cfg_attr(not(debug_assertions), inline(always))]
    const fn new(context: &Context<'_>) -> Option<Self> {
        let Context { descriptor, target, .. } = *context;
        match (descriptor.encoding(target), descriptor.definition.opcode(target)) {
            (Some(encoding), Some(opcode)) => {
                Some(Self { encoding, bits: encoding.pattern(opcode), word: 0, word_len: 0 })
            }
            _ => None,
        }
    }

    /// Places an operand, unless it is virtual or open.
    #[cfg_attr(not(debug_assertions), inline(always))]
    const fn operand(&mut self, context: &Context<'_>, at: usize) -> bool {
        let value = context.values[at];
        let Some(number) = value.number() else { return false };
        let info = &context.descriptor.operands()[at];
        let code = match info.ty.index.code_offset {
            _ if info.code.is_some() => number as u64,
            Some(offset) => number.wrapping_add(offset) as u64,
            None => self.code(info.ty, value, number, context.target),
        };
        each!(segment in self.encoding.segments(at) => {
            if segment.mark {
                self.bits.place(segment, value.marks() as u64);
            } else if segment.from + segment.len < info.ty.index.code_bits || info.ty.index.code_bits == 64 || info.code.is_some() {
                self.bits.place(segment, code);
            } else {
                // No legal code has a bit above these, so they need no mask.
                self.bits.0[segment.at as usize / 64] |= code >> segment.from << (segment.at % 64);
            }
        });
        true
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    const fn code(&mut self, ty: &OperandType, value: Value, number: i64, target: &Target) -> u64 {
        if ty.choices.len() > SHORT {
            return if let Some(choice) = ty.find(value, target) { self.take(choice, number) } else { 0 };
        }
        // A short list runs to its end, so that it unrolls into selects over constants.
        let (mut code, mut found) = (0, false);
        each!(choice in ty.choices => {
            if !found && choice.takes(value, target) {
                (code, found) = (self.take(choice, number), true);
            }
        });
        code
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    const fn take(&mut self, choice: &Choice, number: i64) -> u64 {
        if choice.trailing != 0 {
            (self.word, self.word_len) = (choice.word_of(number), choice.trailing);
        }
        choice.code_of(number) as u64
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    const fn finish(self, order: ByteOrder) -> Encoded {
        let Self { encoding, bits, word, word_len } = self;
        let mut bytes = to_bytes(encoding.reorder(encoding.flip(bits), order));
        let mut at = 0;
        while at < word_len {
            let byte = if matches!(order, ByteOrder::Little) { at } else { word_len - 1 - at };
            bytes[(encoding.len + at) as usize] = (word >> (8 * byte)) as u8;
            at += 1;
        }
        Encoded { bytes, len: encoding.len + word_len }
    }
}

#[cfg_attr(not(debug_assertions), inline(always))]
const fn to_bytes(bits: Bits) -> [u8; MAX_LENGTH] {
    let mut bytes = [0; MAX_LENGTH];
    each!(at, limb in &bits.0 => {
        bytes.split_at_mut(8 * at).1.split_at_mut(8).0.copy_from_slice(&limb.to_le_bytes());
    });
    bytes
}
