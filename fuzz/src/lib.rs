//! What the targets share.

use std::sync::LazyLock;

use isa_core::function::mir::Dialect;
use isa_core::{Architecture, InstructionSet, Target};
use isa_mir::Format;
use libfuzzer_sys::Corpus;

const NAMES: [&str; 10] = [
    "rv64gcv_zba_zbb_zbs_zfa_zfh_zcb_zacas_zvbb",
    "rv32ima_zca_zcmp_zcmt_zdinx_zilsd",
    "gfx700",
    "gfx803",
    "gfx900",
    "gfx90a",
    "gfx950",
    "gfx1030",
    "gfx1100",
    "gfx1200",
];

/// A subtarget to try an input on.
pub struct Setup {
    pub name: &'static str,
    pub is_riscv: bool,
    pub set: &'static InstructionSet,
    pub target: Target,
}

static SETUPS: LazyLock<[Setup; NAMES.len()]> = LazyLock::new(|| {
    NAMES.map(|name| {
        let is_riscv = name.starts_with("rv");
        let (arch, set) = match is_riscv {
            true => (isa_riscv::Riscv::ARCH, &isa_riscv::INSTRUCTIONS),
            false => (isa_amdgpu::Amdgpu::ARCH, &isa_amdgpu::INSTRUCTIONS),
        };
        Setup { name, is_riscv, set, target: Target::parse(arch, name).unwrap() }
    })
});

/// The first byte of an input chooses the subtarget; `0` to `9` are those above.
pub fn split(input: &[u8]) -> Option<(&'static Setup, &[u8])> {
    let (first, rest) = input.split_first()?;
    Some((&SETUPS[usize::from(first.wrapping_sub(b'0')) % NAMES.len()], rest))
}

/// Verifies the functions in `input`, if it is in this format.
pub fn functions(input: &[u8], format: Format) -> Corpus {
    let Some((setup, bytes)) = split(input) else { return Corpus::Reject };
    let text = String::from_utf8_lossy(bytes);
    if Format::of(&text) != Some(format) {
        return Corpus::Reject;
    }
    let dialect: &'static dyn Dialect = if setup.is_riscv { &isa_riscv::Riscv } else { &isa_amdgpu::Amdgpu };
    drop(isa_mir::verify(&text, dialect, &setup.target));
    Corpus::Keep
}
