//! What survives a call, by calling convention.

use isa_core::function::mir::CallMask;
use isa_core::{File, Reg};

use crate::{AGPRS, SGPRS, VGPRS};

const fn span(file: File, first: u32, last: u32) -> Reg {
    file.reg(first).with_width((last - first + 1) as u8)
}

/// `others`, and then every second run of eight from `v40` on.
const fn with_vectors<const N: usize>(others: &[Reg]) -> [Reg; N] {
    assert!(N == others.len() + 14);
    let mut all = [VGPRS.reg(0); N];
    let mut at = 0;
    while at < N {
        all[at] =
            if at < others.len() { others[at] } else { VGPRS.reg(40 + 16 * (at - others.len()) as u32).with_width(8) };
        at += 1;
    }
    all
}

const S: [Reg; 5] =
    [span(SGPRS, 30, 39), span(SGPRS, 48, 55), span(SGPRS, 64, 71), span(SGPRS, 80, 87), span(SGPRS, 96, 105)];
const GRAPHICS: [Reg; 2] = [span(SGPRS, 4, 31), span(SGPRS, 64, 105)];
const A: Reg = span(AGPRS, 32, 255);
const ALL_V: [Reg; 2] = [span(VGPRS, 0, 127), span(VGPRS, 128, 255)];
const ALL_A: [Reg; 2] = [span(AGPRS, 0, 127), span(AGPRS, 128, 255)];

pub(super) static MASKS: &[CallMask] = &[
    CallMask::new("csr_amdgpu", 956, &with_vectors::<19>(&S)),
    CallMask::new("csr_amdgpu_gfx90ainsts", 4428, &with_vectors::<20>(&[S[0], S[1], S[2], S[3], S[4], A])),
    CallMask::new("csr_amdgpu_si_gfx", 1167, &with_vectors::<16>(&GRAPHICS)),
    CallMask::new("csr_amdgpu_si_gfx_gfx90ainsts", 4639, &with_vectors::<17>(&[GRAPHICS[0], GRAPHICS[1], A])),
    CallMask::new("csr_amdgpu_cs_chainpreserve", 3886, &[span(VGPRS, 8, 255)]),
    CallMask::new("csr_amdgpu_noregs", 30, &[]),
    CallMask::new("csr_amdgpu_sgprs", 228, &S),
    CallMask::new("csr_amdgpu_si_gfx_sgprs", 439, &GRAPHICS),
    CallMask::new("csr_amdgpu_vgprs", 758, &with_vectors::<14>(&[])),
    CallMask::new("csr_amdgpu_agprs", 3502, &[A]),
    CallMask::new("amdgpu_allvgprs", 4014, &ALL_V),
    CallMask::new("amdgpu_allagprs", 4014, &ALL_A),
    CallMask::new("amdgpu_allvectorregs", 7998, &[ALL_V[0], ALL_V[1], ALL_A[0], ALL_A[1]]),
    CallMask::new("amdgpu_allallocatablesregs", 701, &[span(SGPRS, 0, 105)]),
];
