//! Tells what an assembler or a linker put between instructions from code.

use crate::Run;

const NOP: [u8; 4] = [0x13, 0, 0, 0];
const C_NOP: [u8; 2] = [1, 0];
/// So many zeros are no slip in code, wherever they end.
const LONG_GAP: usize = 8;

/// What fills the gaps in a run.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Padding {
    None,
    /// Zero words, outside functions.
    Amdgpu,
    /// Zeros, and one `c.nop` to reach a multiple of four, even where there are no compressed instructions.
    Riscv {
        /// Whether code anywhere in the file may be compressed, and so leave the next function or loop out of line.
        has_compressed: bool,
    },
    /// All of the run is under `R_RISCV_ALIGN`, for the linker to trim.
    Alignment,
}

/// How many bytes at `offset` are padding, although they might decode.
#[inline]
pub(crate) fn before_decoding(run: &Run<'_>, offset: usize) -> Option<usize> {
    if !run.zeros_are_padding || run.padding != Padding::Amdgpu {
        return None;
    }
    let zeros = leading_zeros(&run.bytes[offset..]);
    Some(if offset + zeros == run.bytes.len() { zeros } else { zeros & !3 }).filter(|len| *len > 0)
}

/// How many bytes at `offset`, which do not decode, are padding.
#[cold]
pub(crate) fn undecodable(run: &Run<'_>, offset: usize) -> Option<usize> {
    let (rest, address) = (&run.bytes[offset..], run.address + offset as u64);
    let is_filler = rest.starts_with(&[0, 0]) || rest.starts_with(&C_NOP);
    match run.padding {
        Padding::None | Padding::Amdgpu => None,
        // `ld.lld -r` repeats a `nop` until the gap is full, and may cut the last.
        _ if run.zeros_are_padding && NOP.starts_with(rest) => Some(rest.len()),
        Padding::Alignment => is_filler.then_some(2),
        Padding::Riscv { has_compressed } => {
            let may_be_out_of_line = has_compressed || run.zeros_are_padding || offset == 0;
            let realigns = is_filler && address % 4 == 2 && may_be_out_of_line;
            run.zeros_are_padding.then(|| gap(rest, address)).flatten().or(realigns.then_some(2))
        }
    }
}

/// The length of the zeros that start `rest`, if they lead up to a symbol, the section's end or an aligned address.
fn gap(rest: &[u8], address: u64) -> Option<usize> {
    let zeros = leading_zeros(rest);
    if zeros == rest.len() {
        return Some(zeros);
    }
    // The next instruction may start with a zero byte.
    let len = zeros & !1;
    let is_aligned = (address + len as u64).is_multiple_of((len as u64 + 1).next_power_of_two());
    (len >= LONG_GAP || len > 0 && is_aligned).then_some(len)
}

fn leading_zeros(bytes: &[u8]) -> usize {
    bytes.iter().take_while(|byte| **byte == 0).count()
}
