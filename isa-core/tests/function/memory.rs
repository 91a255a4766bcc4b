//! What a verifier remembers of earlier instructions never changes a verdict.

use isa_core::function::{Class, MachineFunction, MachineInst, OperandFlags as Is, Part, Stage, Verifier};
use isa_core::{Flags, Reg, Value};

use crate::gpu::*;

#[test]
fn a_verifier_that_has_seen_much_agrees_with_a_new_one() {
    let mut state = 11u64;
    let mut random = |below: usize| {
        state = state.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (state >> 33) as usize % below
    };
    let mut f = MachineFunction::new("f", &GPU);
    let entry = f.add_block();
    let virtuals: Vec<Reg> = (0..192)
        .map(|id| match id % 3 {
            0 => f.virt::<Gpr>().reg(),
            1 => f.virt_in(Class::new("low", LOW.choices())),
            _ => f.virt::<Pair>().reg(),
        })
        .collect();
    // Some ids have the same low bits.
    let singles = [0, 1, 3, 4, 64, 129].map(|id| Gpr::virt(virtuals[id].index()));
    let (pair, mut veteran, mut legal) = (Pair::virt(virtuals[2].index()), Verifier::new(&Gpu, &GPU), 0);
    let values =
        [R.reg(1), R.reg(9), SP.reg(), pair.reg(), Part::new(1, 1).of(pair.reg()), Part::new(2, 1).of(pair.reg())];
    let values = [&values.map(Reg::value)[..], &[0, 127, 128].map(Value::from_int)].concat();
    for round in 0..40_000 {
        let [rd, a, b] = [(); 3].map(|()| singles[random(singles.len())]);
        f.stage = [Stage::SSA, Stage::OUT_OF_SSA][random(2)];
        f[entry].instructions.clear();
        let inst = match random(8) {
            0 => f.emit(entry, Li { rd, imm: 1 }),
            1 => f.emit(entry, add(rd, a, b)),
            2 => f.emit(entry, Adds { rd, a, b }),
            3 => f.emit(entry, Mac { rd, a, b, c: b }),
            4 => f.emit(entry, Mad { rd, a, b, c: b.into() }),
            5 => f.emit(entry, Store { value: a, base: b }),
            6 => f.emit(entry, LoadPair { rd: pair, base: b }),
            _ => f.push(entry, MachineInst::copy(rd, a)),
        };
        for _ in 0..random(3) {
            let at = random(inst.operands.len());
            let operand = &mut inst.operands[at];
            match random(6) {
                0 | 1 => operand.value = values[random(values.len())],
                2 | 3 => {
                    operand.flags |=
                        [Is::DEF, Is::KILL, Is::DEAD, Is::UNDEF, Is::EARLY_CLOBBER, Is::IMPLICIT][random(6)]
                }
                4 => operand.tied = [None, Some(0), Some(1)][random(3)],
                _ => inst.memory = [Flags::LOAD, Flags::STORE][random(2)],
            }
        }
        let [seen, afresh] = [veteran.faults(&f), Verifier::new(&Gpu, &GPU).faults(&f)].map(|it| format!("{it:?}"));
        assert_eq!(seen, afresh, "round {round}:\n{f}");
        let at = isa_core::function::Position { block: entry, index: 0 };
        legal += usize::from(veteran.check(&f, at, &f[entry].instructions[0].view()).is_ok());
    }
    assert!((10_000..30_000).contains(&legal), "{legal} are legal");
}
