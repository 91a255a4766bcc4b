//! Constant folding, and removing what it leaves unused.
//!
//! Nothing here knows the range of an immediate. The pass proposes a rewrite, and the descriptor refuses it or not.

use std::collections::HashMap;

use isa_core::function::{MachineFunction, MachineInst, MachineOperand, Opcode, OperandFlags, Rewrite, Verifier};
use isa_core::{Definition, Flags, Inst, Instruction, Reg};
use isa_riscv::inst::{Add, Addi, And, Andi, Mul, Or, Ori, Sll, Slli, Slt, Slti, Sra, Srai, Sub, Xor, Xori};
use isa_riscv::pseudo::Li;
use isa_riscv::reg::ZERO;

/// An operation on two registers.
struct Operation {
    definition: &'static Definition,
    evaluate: fn(i64, i64) -> i64,
    commutes: bool,
    /// The instruction that has a constant for its second input, and the name of that operand.
    immediate: Option<(&'static Definition, &'static str)>,
}

impl Operation {
    const fn of<I: Instruction>(evaluate: fn(i64, i64) -> i64) -> Self {
        Self { definition: I::DEFINITION, evaluate, commutes: false, immediate: None }
    }

    const fn commutes(self) -> Self {
        Self { commutes: true, ..self }
    }

    const fn or<I: Instruction>(self, operand: &'static str) -> Self {
        Self { immediate: Some((I::DEFINITION, operand)), ..self }
    }
}

static OPERATIONS: [Operation; 9] = [
    Operation::of::<Add>(i64::wrapping_add).commutes().or::<Addi>("imm"),
    Operation::of::<Sub>(i64::wrapping_sub),
    Operation::of::<Mul>(i64::wrapping_mul),
    Operation::of::<And>(|a, b| a & b).commutes().or::<Andi>("imm"),
    Operation::of::<Or>(|a, b| a | b).commutes().or::<Ori>("imm"),
    Operation::of::<Xor>(|a, b| a ^ b).commutes().or::<Xori>("imm"),
    Operation::of::<Slt>(|a, b| (a < b).into()).or::<Slti>("imm"),
    Operation::of::<Sll>(|a, b| a << (b & 63)).or::<Slli>("shamt"),
    Operation::of::<Sra>(|a, b| a >> (b & 63)).or::<Srai>("shamt"),
];

/// Gives the number of rewrites made.
pub fn fold_constants(function: &mut MachineFunction, verifier: &mut Verifier) -> usize {
    let (mut constants, mut folds) = (HashMap::new(), 0);
    for at in function.positions() {
        let Some(inst) = function[at].to_inst() else { continue };
        let proposals = proposals(&inst, &constants);
        folds += usize::from(proposals.iter().any(|rewrite| rewrite.apply(verifier, function, at).is_ok()));
        if let Some(Li(constant)) = function[at].to_inst().and_then(|inst| inst.to()) {
            constants.insert(constant.rd.reg(), constant.imm);
        }
    }
    folds
}

/// The best comes first.
fn proposals(inst: &Inst, constants: &HashMap<Reg, i64>) -> Vec<Rewrite<'static>> {
    let constant = |name| constants.get(&inst.get(name)?.reg()?).copied();
    let (a, b, mut proposals) = (constant("rs1"), constant("rs2"), Vec::new());
    if let Some(operation) = OPERATIONS.iter().find(|it| it.definition == inst.descriptor().definition()) {
        let into = |definition: &'static Definition| Rewrite::new().opcode(definition.descriptor()).without("rs2");
        if let (Some(a), Some(b)) = (a, b) {
            proposals.push(into(Li::DEFINITION).without("rs1").operand("imm", (operation.evaluate)(a, b)));
        }
        if let Some((immediate, name)) = operation.immediate {
            proposals.extend(b.map(|b| into(immediate).operand(name, b)));
            let swapped = a.zip(inst.get("rs2")).filter(|_| operation.commutes);
            proposals.extend(swapped.map(|(a, rs2)| into(immediate).operand("rs1", rs2).operand(name, a)));
        }
    }
    let zeros = ["rs1", "rs2"].into_iter().filter(|name| constant(name) == Some(0));
    proposals.extend(zeros.map(|name| Rewrite::new().operand(name, ZERO)));
    proposals
}

/// Keeps what has an effect, and whatever that depends on.
pub fn remove_dead_code(function: &mut MachineFunction) {
    let registers = |inst: &MachineInst, def: bool| -> Vec<Reg> {
        let operands = inst.operands.iter().filter(|operand| operand.is(OperandFlags::DEF) == def);
        operands.filter_map(MachineOperand::reg).collect()
    };
    let (mut unneeded, mut needed) = (HashMap::new(), Vec::new());
    for at in function.positions() {
        match registers(&function[at], true)[..] {
            [result] if result.is_virtual() && is_pure(function[at].opcode) => _ = unneeded.insert(result, at),
            _ => needed.push(at),
        }
    }
    while let Some(at) = needed.pop() {
        needed.extend(registers(&function[at], false).iter().filter_map(|input| unneeded.remove(input)));
    }
    for block in &mut function.blocks {
        block.instructions.retain(|inst| !registers(inst, true).iter().any(|result| unneeded.contains_key(result)));
    }
}

fn is_pure(opcode: Opcode) -> bool {
    opcode.flags() == Flags::NONE
}
