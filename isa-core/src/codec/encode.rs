//! Encoding. Only verified instructions come here.

use core::fmt;

use super::MAX_LENGTH;
use crate::descriptor::Bits;
use crate::{ByteOrder, Context, Finding, Kind, Violation, rules};

/// The bytes of one instruction, in memory order.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Encoded {
    bytes: [u8; MAX_LENGTH],
    len: u8,
}

impl Encoded {
    /// The bytes.
    #[inline(always)]
    pub const fn as_bytes(&self) -> &[u8] {
        self.bytes.split_at(self.len as usize).0
    }

    /// How many there are.
    #[inline(always)]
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
        pack(self, self.target.arch.byte_order)
    }
}

const fn unencodable(context: &Context<'_>, finding: Finding) -> Result<Encoded, Violation> {
    Err(context.violation(&rules::ENCODABLE, finding))
}

#[inline(always)]
pub(crate) const fn pack(context: &Context<'_>, order: ByteOrder) -> Result<Encoded, Violation> {
    let Context { descriptor, values, target } = *context;
    let (Some(encoding), Some(opcode)) = (descriptor.encoding(target), descriptor.definition.opcode(target)) else {
        return unencodable(context, Finding::new("has no encoding"));
    };
    let mut bits = encoding.pattern(opcode);
    let (mut word, mut word_len) = (0, 0);
    each!(at, value in values => {
        let number = match value.kind() {
            Kind::Reg(reg) if !reg.is_virtual() => reg.index() as i64,
            Kind::Int(int) => int,
            Kind::Absent => 0,
            Kind::Reg(_) => return unencodable(context, Finding::new("a virtual register has no encoding").at(at)),
            _ => return unencodable(context, Finding::new("an open operand must be resolved first").at(at)),
        };
        let Some(choice) = context.choice(at) else {
            return Err(crate::verify::diagnose::operand(descriptor, at, *value, target));
        };
        if choice.trailing != 0 {
            (word, word_len) = (choice.word_of(number), choice.trailing);
        }
        let code = choice.code_of(number) as u64;
        each!(segment in encoding.operands => {
            if segment.operand as usize == at {
                bits.place(segment, if segment.mark { value.marks() as u64 } else { code });
            }
        });
    });

    let mut bytes = to_bytes(encoding.reorder(bits, order));
    let mut at = 0;
    while at < word_len {
        let byte = if matches!(order, ByteOrder::Little) { at } else { word_len - 1 - at };
        bytes[(encoding.len + at) as usize] = (word >> (8 * byte)) as u8;
        at += 1;
    }
    Ok(Encoded { bytes, len: encoding.len + word_len })
}

#[inline(always)]
const fn to_bytes(bits: Bits) -> [u8; MAX_LENGTH] {
    let mut bytes = [0; MAX_LENGTH];
    each!(at, limb in &bits.0 => {
        bytes.split_at_mut(8 * at).1.split_at_mut(8).0.copy_from_slice(&limb.to_le_bytes());
    });
    bytes
}
