//! What a code buffer needs: pages and places in them, the constant pool, and padding.

use isa_core::buffer::{Access, Assemble, Base, CodeRules, Part, PoolAccess};
use isa_core::{Inst, Specifier, Target};

use crate::arch::{A64, LO12, X};
use crate::inst::{Blr, Hint, LdrLiteralX};
use crate::reg::{Gpr, x};

const IN_PAGE: u64 = 0xfff;

impl Assemble for A64 {
    const RULES: CodeRules =
        CodeRules::new().specifiers(part).pool_access(through_pool).padding(pad).alignment(|_| 4).callee_alignment(4);
}

fn part(specifier: Specifier) -> Option<Part> {
    match specifier {
        // Of all that take a bare symbol, only `adrp` is not relative to the instruction itself.
        Specifier::NONE => Some(Part::with_place(Base::Instruction(0), |symbol, place, _| {
            Some((symbol & !IN_PAGE).wrapping_sub(place & !IN_PAGE) as i64)
        })),
        LO12 => Some(Part::new(Base::Zero, |address, _| Some(address & IN_PAGE as i64))),
        _ => None,
    }
}

fn through_pool(request: &PoolAccess<'_>, emit: &mut dyn FnMut(Inst)) {
    let load = |rt| Inst::from(LdrLiteralX::new(rt, 0)).with("offset", request.entry);
    match request.access {
        Access::Load(reg) if reg.is_in(X) => load(Gpr::new(reg)).into_iter().for_each(emit),
        // The calling convention lets any call overwrite `x16`.
        Access::Call => load(x(16)).into_iter().chain([Blr::new(x(16)).into()]).for_each(emit),
        _ => {}
    }
}

fn pad(gap: &mut [u8], target: &Target) {
    if let Ok(nop) = Inst::from(Hint { imm: 0 }).encode(target) {
        gap.rchunks_exact_mut(4).for_each(|word| word.copy_from_slice(nop.as_bytes()));
    }
}
