//! Statements to SSA. The control flow is structured, so PHIs go at the head of each loop and after each `if`.
//!
//! No edge is critical, as regalloc2 demands: both ways out of a conditional branch get a block of their own.

use std::collections::{HashMap, HashSet};
use std::error::Error;

use isa_core::function::{Block, MachineFunction, MachineInst};
use isa_core::{Context, Inst, Instruction, Operand, Symbol, SymbolKind};
use isa_riscv::inst::{Add, And, Beq, Div, Mul, Or, Ori, Rem, Sll, Slt, Sltiu, Sltu, Sra, Srai, Sub, Xor, Xori};
use isa_riscv::mir::PRESERVED;
use isa_riscv::mir::pseudo::{Branch, Return};
use isa_riscv::pseudo::{Call, Li};
use isa_riscv::reg::{A0, A1, A2, A3, A4, A5, A6, A7, ZERO};
use isa_riscv::{Gpr, Riscv, Subtarget};

use crate::parse::{Expression, Function, Statement, Term};

const ARGUMENTS: [Gpr; 8] = [A0, A1, A2, A3, A4, A5, A6, A7];

/// A pseudo-instruction of our own: the magnitude of a number. It writes `rd` before its last read of `rs`.
#[derive(Instruction, Clone, Copy)]
#[instruction(isa = Riscv, name = "abs", expands = expand_abs)]
struct Abs {
    #[operand(def, early_clobber)]
    rd: Gpr,
    rs: Gpr,
}

fn expand_abs(context: &Context<'_>, emit: &mut dyn FnMut(Inst)) {
    let [rd, rs] = ["rd", "rs"].map(|name| Gpr::from_value(context.get(name)).expect("it has been verified"));
    emit(Srai::new(rd, rs, 63).into());
    emit(Ori::new(rd, rd, 1).into());
    emit(Mul::new(rd, rd, rs).into());
}

/// A call's symbol is the position of the function in the program, where `putchar` follows the last.
pub fn lower(program: &[Function<'_>], subtarget: &Subtarget) -> Result<Vec<MachineFunction>, Box<dyn Error>> {
    let mut callees = HashMap::new();
    let signatures = program.iter().map(|function| (function.name, function.parameters.len())).chain([("putchar", 1)]);
    for (id, (name, parameters)) in (0..).zip(signatures) {
        if callees.insert(name, (Symbol::new(SymbolKind::External, id), parameters)).is_some() || name == "abs" {
            return Err(format!("`{name}` is defined twice").into());
        } else if parameters > ARGUMENTS.len() {
            return Err(format!("`{name}` has more than {} parameters", ARGUMENTS.len()).into());
        }
    }
    if !matches!(callees.get("main"), Some((_, 0))) {
        return Err("there is no function `main()`".into());
    }
    let lower = |source: &Function<'_>| {
        let mut function = MachineFunction::new(source.name, subtarget);
        let block = function.add_block();
        let builder = Builder { function, block, variables: Vec::new(), callees: &callees, subtarget };
        builder.function(source).map_err(|error| format!("in `{}`: {error}", source.name).into())
    };
    program.iter().map(lower).collect()
}

struct Builder<'a> {
    function: MachineFunction,
    block: Block,
    /// Those in scope, the innermost last, each with the register that holds it now.
    variables: Vec<(&'a str, Gpr)>,
    callees: &'a HashMap<&'a str, (Symbol, usize)>,
    subtarget: &'a Subtarget,
}

impl<'a> Builder<'a> {
    fn function(mut self, source: &Function<'a>) -> Result<MachineFunction, Box<dyn Error>> {
        for (name, register) in source.parameters.iter().zip(ARGUMENTS) {
            self.function[self.block].live_ins.push(register.into());
            let value = self.copy_from(register);
            self.variables.push((name, value));
        }
        if self.statements(&source.body)? {
            let zero = self.define(|rd| Li::new(rd, 0));
            self.return_with(zero);
        }
        Ok(self.function)
    }

    /// Tells whether control reaches their end.
    fn statements(&mut self, statements: &[Statement<'a>]) -> Result<bool, Box<dyn Error>> {
        let (outer, mut goes_on) = (self.variables.len(), true);
        for statement in statements {
            if !goes_on {
                return Err("a statement follows the last `return`".into());
            }
            match statement {
                Statement::Let(name, value) => {
                    let value = self.expression(value)?;
                    self.variables.push((name, value));
                }
                Statement::Assign(name, value) => *self.variable(name)? = self.expression(value)?,
                Statement::Evaluate(value) => _ = self.expression(value)?,
                Statement::Return(value) => {
                    let value = self.expression(value)?;
                    self.return_with(value);
                    goes_on = false;
                }
                Statement::While(condition, body) => self.repeat(condition, body)?,
                Statement::If(condition, then, otherwise) => goes_on = self.choose(condition, then, otherwise)?,
            }
        }
        self.variables.truncate(outer);
        Ok(goes_on)
    }

    fn repeat(&mut self, condition: &Expression<'a>, body: &[Statement<'a>]) -> Result<(), Box<dyn Error>> {
        let (before, entering, mut assigned) = (self.block, self.variables.clone(), HashSet::new());
        collect_assigned(body, &mut assigned);
        let carried: Vec<usize> = (0..entering.len()).filter(|&at| assigned.contains(entering[at].0)).collect();
        carried.iter().for_each(|&at| self.variables[at].1 = self.function.virt());
        let (head, at_head) = (self.start_block(), self.variables.clone());
        self.jump(before, head)?;
        let condition = self.expression(condition)?;

        self.start_block();
        let latch = self.statements(body)?.then_some(self.block);
        if let Some(latch) = latch {
            self.jump(latch, head)?;
        }
        let phis = carried.iter().map(|&at| {
            let around = latch.map(|latch| (self.variables[at].1, latch));
            MachineInst::phi(at_head[at].1, [(entering[at].1, before)].into_iter().chain(around))
        });
        self.function[head].instructions.splice(..0, phis);

        self.variables = at_head;
        let exit = self.start_block();
        self.branch_unless(head, condition, exit)
    }

    /// Tells whether control goes on after it.
    fn choose(
        &mut self,
        condition: &Expression<'a>,
        then: &[Statement<'a>],
        otherwise: &[Statement<'a>],
    ) -> Result<bool, Box<dyn Error>> {
        let condition = self.expression(condition)?;
        let (test, entering, mut ends) = (self.block, self.variables.clone(), Vec::new());
        let mut last_start = test;
        for arm in [then, otherwise] {
            last_start = self.start_block();
            let goes_on = self.statements(arm)?;
            ends.extend(goes_on.then_some((self.block, std::mem::replace(&mut self.variables, entering.clone()))));
        }
        self.branch_unless(test, condition, last_start)?;
        let Some((_, first)) = ends.first() else { return Ok(false) };

        let join = self.start_block();
        ends.iter().try_for_each(|(end, _)| self.jump(*end, join))?;
        self.variables.clone_from(first);
        for at in (0..first.len()).filter(|&at| ends.iter().any(|(_, values)| values[at] != first[at])) {
            self.variables[at].1 = self.function.virt();
            let inputs = ends.iter().map(|(end, values)| (values[at].1, *end));
            self.function.push(join, MachineInst::phi(self.variables[at].1, inputs));
        }
        Ok(true)
    }

    fn expression(&mut self, terms: &Expression<'a>) -> Result<Gpr, String> {
        let mut stack = Vec::new();
        for term in terms {
            let value = match *term {
                Term::Number(number) => self.define(|rd| Li::new(rd, number)),
                Term::Variable(name) => *self.variable(name)?,
                Term::Call(name, count) => self.call(name, &stack.split_off(stack.len() - count))?,
                Term::Operator(operator) => {
                    let operands = stack.split_off(stack.len() - 2);
                    self.operate(operator, operands[0], operands[1])
                }
            };
            stack.push(value);
        }
        Ok(stack[0])
    }

    fn operate(&mut self, operator: &str, a: Gpr, b: Gpr) -> Gpr {
        match operator {
            "+" => self.define(|rd| Add::new(rd, a, b)),
            "-" => self.define(|rd| Sub::new(rd, a, b)),
            "*" => self.define(|rd| Mul::new(rd, a, b)),
            "/" => self.define(|rd| Div::new(rd, a, b)),
            "%" => self.define(|rd| Rem::new(rd, a, b)),
            "&" => self.define(|rd| And::new(rd, a, b)),
            "|" => self.define(|rd| Or::new(rd, a, b)),
            "^" => self.define(|rd| Xor::new(rd, a, b)),
            "<<" => self.define(|rd| Sll::new(rd, a, b)),
            ">>" => self.define(|rd| Sra::new(rd, a, b)),
            "<" => self.define(|rd| Slt::new(rd, a, b)),
            ">" => self.define(|rd| Slt::new(rd, b, a)),
            "<=" | ">=" => {
                let opposite = self.operate(if operator == "<=" { ">" } else { "<" }, a, b);
                self.define(|rd| Xori::new(rd, opposite, 1))
            }
            "==" => {
                let difference = self.operate("^", a, b);
                self.define(|rd| Sltiu::new(rd, difference, 1))
            }
            "!=" => {
                let difference = self.operate("^", a, b);
                self.define(|rd| Sltu::new(rd, ZERO, difference))
            }
            _ => unreachable!("the parser has no operator {operator}"),
        }
    }

    fn call(&mut self, name: &str, arguments: &[Gpr]) -> Result<Gpr, String> {
        if let ("abs", &[rs]) = (name, arguments) {
            return Ok(self.define(|rd| Abs { rd, rs }));
        }
        let callee = self.callees.get(name).filter(|(_, parameters)| *parameters == arguments.len());
        let (symbol, _) = callee.ok_or_else(|| format!("no function `{name}` takes {} arguments", arguments.len()))?;
        let registers = &ARGUMENTS[..arguments.len()];
        for (register, argument) in registers.iter().zip(arguments) {
            self.function.push(self.block, MachineInst::copy(*register, *argument));
        }
        let call = self.function.emit(self.block, Call::new((*symbol).into())).preserves(PRESERVED);
        registers.iter().fold(call, |call, register| call.reads(*register)).writes(A0);
        Ok(self.copy_from(A0))
    }

    fn return_with(&mut self, value: Gpr) {
        self.function.push(self.block, MachineInst::copy(A0, value));
        self.function.emit(self.block, Return {}).reads(A0);
    }

    fn jump(&mut self, from: Block, to: Block) -> Result<(), Box<dyn Error>> {
        self.function.emit(from, Branch { target: 0 }.open(to, self.subtarget)?);
        Ok(())
    }

    fn branch_unless(&mut self, from: Block, condition: Gpr, to: Block) -> Result<(), Box<dyn Error>> {
        self.function.emit(from, Beq::new(condition, ZERO, 0).open(to, self.subtarget)?);
        self.function.fall_through(from);
        Ok(())
    }

    fn start_block(&mut self) -> Block {
        self.block = self.function.add_block();
        self.block
    }

    /// Emits an instruction whose result is a new register.
    fn define<I: Into<Inst>>(&mut self, build: impl FnOnce(Gpr) -> I) -> Gpr {
        let rd = self.function.virt();
        self.function.emit(self.block, build(rd));
        rd
    }

    fn copy_from(&mut self, register: Gpr) -> Gpr {
        let rd = self.function.virt();
        self.function.push(self.block, MachineInst::copy(rd, register));
        rd
    }

    fn variable(&mut self, name: &str) -> Result<&mut Gpr, String> {
        let found = self.variables.iter_mut().rfind(|(other, _)| *other == name);
        found.map(|(_, register)| register).ok_or_else(|| format!("there is no variable `{name}`"))
    }
}

fn collect_assigned<'a>(statements: &[Statement<'a>], names: &mut HashSet<&'a str>) {
    for statement in statements {
        match statement {
            Statement::Assign(name, _) => _ = names.insert(name),
            Statement::While(_, body) => collect_assigned(body, names),
            Statement::If(_, then, otherwise) => [then, otherwise].iter().for_each(|arm| collect_assigned(arm, names)),
            _ => {}
        }
    }
}
