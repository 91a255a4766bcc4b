//! Replays a bug from LLVM. Operand folding put a constant into an MFMA's addend, which takes the untied form of the
//! instruction. That form's result is early-clobber, and the pass did not say so.
//!
//! Run it with `cargo run -p isa-amdgpu --example lost_early_clobber`.

use std::error::Error;

use isa_amdgpu::inst::VMfmaF64_16x16x4f64 as Mfma;
use isa_amdgpu::mir::class;
use isa_amdgpu::mir::pseudo::{EitherMove64, Loose, Return};
use isa_amdgpu::{Amdgpu, Subtarget};
use isa_core::function::{
    MachineFunction, MachineInst, MachineOperand, Opcode, Part, Passes, Position, Rewrite, Verifier,
};
use isa_core::{Descriptor, Instruction, Value};

/// `D = A * A + 0`, as instruction selection leaves it.
fn multiply(gpu: &Subtarget) -> Result<MachineFunction, Box<dyn Error>> {
    let mut f = MachineFunction::new("multiply", gpu);
    let entry = f.add_block();
    let a = f.virt_in(class::vector(2, gpu));
    let [zero, addend, product] = [2, 8, 8].map(|width| f.virt_in(class::accumulator(width, gpu)));
    f.push(entry, MachineInst::implicit_def(a));
    f.emit(entry, EitherMove64 { dst: zero.value().into(), src: Loose(0.into()) });
    f.push(entry, MachineInst::reg_sequence(addend, [0, 2, 4, 6].map(|offset| (zero, Part::new(offset, 2)))));
    f.emit(entry, Mfma::new(product.value(), a.value(), a.value(), addend.value()).to_inst(gpu)?);
    f.emit(entry, Return {});
    Ok(f)
}

/// The constant that fills all of a register.
fn constant(f: &MachineFunction, register: Value) -> Option<Value> {
    let defines = |inst: &&MachineInst| inst.operands.first().is_some_and(|result| result.value == register);
    let definition = f.positions().map(|at| &f[at]).find(defines)?;
    if definition.opcode == EitherMove64::DEFINITION.descriptor().into() {
        return Some(definition.operands[1].value);
    }
    let mut parts = definition.operands.iter().skip(1).step_by(2).map(|part| constant(f, part.value));
    let first = parts.next().filter(|_| definition.opcode == Opcode::RegSequence)??;
    parts.all(|part| part == Some(first)).then_some(first)
}

/// Each tied MFMA whose addend is a constant, with its untied form and that constant.
fn folds(f: &MachineFunction) -> Vec<(Position, Descriptor, Value)> {
    let fold = |at: Position| {
        let Opcode::Target(tied) = f[at].opcode else { return None };
        let (_, addend) = f[at].view().operand("src2").filter(|(_, addend)| addend.tied.is_some())?;
        Some((at, tied.definition().form("e64")?, constant(f, addend.value)?))
    };
    f.positions().filter_map(fold).collect()
}

fn fold_carelessly(f: &mut MachineFunction, _: &mut Verifier) {
    for (at, untied, constant) in folds(f) {
        f[at].opcode = untied.into();
        f[at].operands[3] = MachineOperand::input(constant);
    }
}

fn fold_by_rewrites(f: &mut MachineFunction, verifier: &mut Verifier) {
    for (at, untied, constant) in folds(f) {
        if let Err(reason) = Rewrite::new().opcode(untied).operand("src2", constant).apply(verifier, f, at) {
            println!("not folded: {}", reason.message);
        }
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let gpu: Subtarget = "gfx90a".parse()?;
    let mut verifier = Verifier::new(&Amdgpu, &gpu);

    let mut f = multiply(&gpu)?;
    println!("Before folding:\n{f}");
    let careless = Passes::new().then("fold-operands", fold_carelessly).run(&mut f, &mut verifier);
    println!("The careless pass is caught:\n{}", careless.err().ok_or("the careless pass went unnoticed")?);

    let mut f = multiply(&gpu)?;
    Passes::new().then("fold-operands", fold_by_rewrites).run(&mut f, &mut verifier)?;
    println!("With a rewrite, it is correct:\n{f}");
    Ok(())
}

#[test]
fn the_careless_pass_is_caught_and_the_careful_one_is_not() {
    main().unwrap();
}
