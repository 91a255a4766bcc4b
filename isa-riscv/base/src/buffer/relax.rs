//! The longer forms of branches and jumps.
//!
//! | From | To |
//! |---|---|
//! | a compressed branch or jump | the one of four bytes |
//! | a branch | the opposite branch around a `jal`, and then around an `auipc` and a `jalr` |
//! | `jal` | `auipc` and `jalr`, through its link register or else the scratch register |

use isa_core::buffer::Relaxation;
use isa_core::{Definition, Inst, Instruction, Value};

use super::build;
use crate::reg::{RA, ZERO};
use crate::specifier::{PCREL_HI, PCREL_LO};
use crate::table::{Auipc, Beq, Bge, Bgeu, Blt, Bltu, Bne, CBeqz, CBnez, CJ, CJal, Jal, Jalr};

static OPPOSITES: [[&Definition; 2]; 3] =
    [[Beq::DEFINITION, Bne::DEFINITION], [Blt::DEFINITION, Bge::DEFINITION], [Bltu::DEFINITION, Bgeu::DEFINITION]];

pub(super) fn relax(request: &Relaxation<'_>, emit: &mut dyn FnMut(Inst)) {
    sequence(request).into_iter().flatten().flatten().for_each(emit);
}

fn sequence(request: &Relaxation<'_>) -> Option<[Option<Inst>; 3]> {
    let (inst, level) = match (widen(request.inst), request.level.checked_sub(1)) {
        (Some(wide), None) => return Some([Some(wide), None, None]),
        (Some(wide), Some(level)) => (wide, level),
        (None, _) => (*request.inst, request.level),
    };
    let (zero, scratch) = (ZERO.value(), request.scratch.map(Value::from).filter(|scratch| *scratch != ZERO.value()));
    let far = |link: Value, label: Value| {
        let (base, label) = (if link == zero { scratch? } else { link }, label.symbol()?);
        let [upper, lower] = [PCREL_HI, PCREL_LO].map(|part| label.with_specifier(part).into());
        Some([build::<Auipc>(&[base, upper]), build::<Jalr>(&[link, base, lower])])
    };
    let definition = inst.descriptor().definition();
    match (inst.values(), level) {
        (&[link, label], 0) if definition == Jal::DEFINITION => {
            far(link, label).map(|[first, second]| [first, second, None])
        }
        (&[rs1, rs2, label], 0 | 1) => {
            let opposite =
                OPPOSITES.iter().find_map(|pair| Some(pair[1 - pair.iter().position(|it| *it == definition)?]))?;
            let skip = |bytes| Inst::new(opposite.descriptor(), &[rs1, rs2, Value::from_int(bytes)]);
            match level {
                0 => Some([skip(8), build::<Jal>(&[zero, label]), None]),
                _ => far(zero, label).map(|[first, second]| [skip(12), first, second]),
            }
        }
        _ => None,
    }
}

fn widen(inst: &Inst) -> Option<Inst> {
    let is = |definition| inst.descriptor().definition() == definition;
    match *inst.values() {
        [rs1, label] if is(CBeqz::DEFINITION) => build::<Beq>(&[rs1, ZERO.value(), label]),
        [rs1, label] if is(CBnez::DEFINITION) => build::<Bne>(&[rs1, ZERO.value(), label]),
        [label] if is(CJ::DEFINITION) => build::<Jal>(&[ZERO.value(), label]),
        [label] if is(CJal::DEFINITION) => build::<Jal>(&[RA.value(), label]),
        _ => None,
    }
}
