//! Fields that an instruction has no operand for. Some assemblers fill them, and LLVM's disassembler ignores them.

use isa_core::descriptor::Segment;
use isa_core::{ByteOrder, Descriptor, MAX_LENGTH, Target};

/// The start of `code` with the unused fields of `descriptor` cleared, and the name of one that was not clear.
pub(crate) fn clear(code: &[u8], descriptor: Descriptor, target: &Target) -> Option<(Vec<u8>, &'static str)> {
    let encoding = descriptor.encoding(target).filter(|_| target.arch().byte_order == ByteOrder::Little)?;
    let operand = |segment: &Segment| &descriptor.operands()[usize::from(segment.operand)];
    let bits = |segment: &Segment| usize::from(segment.at)..usize::from(segment.at) + usize::from(segment.len);
    let (unused, used): (Vec<_>, Vec<_>) = encoding.operands.iter().partition(|segment| operand(segment).ty.is_nil());
    let (mut cleared, mut name) = (code[..code.len().min(MAX_LENGTH)].to_vec(), None);
    for segment in unused {
        for bit in bits(segment).filter(|bit| !used.iter().any(|other| bits(other).contains(bit))) {
            let (byte, mask) = (cleared.get_mut(bit / 8)?, 1 << (bit % 8));
            name = name.or((*byte & mask != 0).then_some(operand(segment).name));
            *byte &= !mask;
        }
    }
    Some((cleared, name?))
}
