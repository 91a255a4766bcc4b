//! Prints any [`Function`] in the manner of LLVM's MIR.

use core::fmt::{self, Display, Formatter};

use super::verify::sink::Shown;
use super::{Block, Function, InstView, MachineOperand, Name, OperandFlags as Is, Part};
use crate::{Flags, Half, Kind, Mark, Reg, Target};

/// Shows a function, with the operands of each instruction in its descriptor's order.
#[derive(Debug)]
pub struct Listing<'a, F> {
    function: &'a F,
    target: &'a Target,
}

struct With<F>(F);

impl<F: Fn(&mut Formatter<'_>) -> fmt::Result> Display for With<F> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.0(f)
    }
}

const FLAGS: [(Is, &str); 6] = [
    (Is::INTERNAL, "internal "),
    (Is::DEAD, "dead "),
    (Is::KILL, "killed "),
    (Is::UNDEF, "undef "),
    (Is::EARLY_CLOBBER, "early-clobber "),
    (Is::RENAMABLE, "renamable "),
];

impl<'a, F: Function> Listing<'a, F> {
    /// Shows `function`, whose subtarget is `target`.
    pub fn new(function: &'a F, target: &'a Target) -> Self {
        Self { function, target }
    }

    /// Shows one instruction of the function.
    pub fn instruction(&self, inst: InstView<'_>) -> impl Display {
        With(move |f: &mut Formatter<'_>| {
            let results = inst.explicit().iter().take_while(|operand| operand.is(Is::DEF)).count();
            for (position, operand) in inst.operands[..results].iter().enumerate() {
                self.operand(operand, "", f)?;
                f.write_str(if position + 1 < results { ", " } else { " = " })?;
            }
            write!(f, "{}", inst.opcode)?;
            for (position, operand) in inst.operands[results..].iter().enumerate() {
                f.write_str(if position == 0 { " " } else { ", " })?;
                let role = match (operand.is(Is::IMPLICIT), operand.is(Is::DEF)) {
                    (true, true) => "implicit-def ",
                    (true, false) => "implicit ",
                    (false, true) => "def ",
                    (false, false) => "",
                };
                self.operand(operand, role, f)?;
            }
            let notes = [
                (inst.preserved.is_some(), " <clobber mask>"),
                (inst.memory.contains(Flags::LOAD), " :: (load)"),
                (inst.memory.contains(Flags::STORE), " :: (store)"),
            ];
            notes.into_iter().filter(|(applies, _)| *applies).try_for_each(|(_, note)| f.write_str(note))
        })
    }

    pub(super) fn label(&self, block: Block) -> impl Display {
        With(move |f: &mut Formatter<'_>| {
            write!(f, "{}:", self.name(Name::Block(block)))?;
            for (position, to) in self.function.successors(block).enumerate() {
                write!(f, "{}{}", if position == 0 { " successors: " } else { ", " }, self.name(Name::Block(to)))?;
            }
            for (position, reg) in self.function.live_ins(block).enumerate() {
                write!(f, "{}{}", if position == 0 { " liveins: " } else { ", " }, self.name(Name::Physical(reg)))?;
            }
            Ok(())
        })
    }

    fn name(&self, name: Name) -> Shown<'a> {
        Shown(name, self.function, self.target)
    }

    fn operand(&self, operand: &MachineOperand, role: &str, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(role)?;
        FLAGS.iter().filter(|(flag, _)| operand.is(*flag)).try_for_each(|(_, word)| f.write_str(word))?;
        match (operand.value.kind(), operand.part(), operand.block()) {
            (_, Some(part), _) => write!(f, "%subreg{}", index(part))?,
            (_, _, Some(block)) => write!(f, "%{}", self.name(Name::Block(block)))?,
            (Kind::Absent, ..) => f.write_str("$noreg")?,
            (Kind::Reg(reg), ..) if reg.is_virtual() => self.virtual_register(reg, operand.is(Is::DEF), f)?,
            (Kind::Reg(reg), ..) => self.name(Name::Physical(reg)).fmt(f)?,
            (Kind::Int(int), ..) => int.fmt(f)?,
            (Kind::Huge(int), ..) => int.fmt(f)?,
            (Kind::Float(float), ..) => write!(f, "{float:?}")?,
            (Kind::Symbol(symbol), ..) => {
                let specifiers = self.target.arch().notation.specifiers;
                if let Some(name) = usize::from(symbol.specifier.0).checked_sub(1).and_then(|at| specifiers.get(at)) {
                    write!(f, "target-flags({name}) ")?;
                }
                self.name(Name::Symbol(symbol)).fmt(f)?;
                if symbol.addend != 0 {
                    write!(f, "{:+}", symbol.addend)?;
                }
            }
        }
        (0..7).filter(|&bit| operand.value.has(Mark::new(bit))).try_for_each(|bit| write!(f, "(mark {bit})"))?;
        operand.tied.map_or(Ok(()), |result| write!(f, "(tied-def {result})"))
    }

    fn virtual_register(&self, reg: Reg, with_class: bool, f: &mut Formatter<'_>) -> fmt::Result {
        self.name(Name::Virtual(reg.index())).fmt(f)?;
        if reg.index() as usize >= self.function.virtual_register_count() {
            return Ok(());
        }
        let class = self.function.class(reg.index());
        if reg != class.virt(reg.index()) {
            index(Part { half: reg.half(), ..Part::new(reg.offset(), reg.width()) }).fmt(f)?;
        }
        if with_class { write!(f, ":{}", class.name) } else { Ok(()) }
    }
}

#[inline]
fn index(part: Part) -> impl Display {
    With(move |f: &mut Formatter<'_>| match (part.half, part.width) {
        (Some(half), _) => write!(f, "[{}].{}", part.offset, if half == Half::Low { "lo" } else { "hi" }),
        (None, 0 | 1) => write!(f, "[{}]", part.offset),
        (None, width) => write!(f, "[{}:{}]", part.offset, u16::from(part.offset) + u16::from(width) - 1),
    })
}

impl<F: Function> Display for Listing<'_, F> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        writeln!(f, "function {}:", self.function.name().escape_debug())?;
        for block in (0..self.function.block_count() as u32).map(Block) {
            let mut result = writeln!(f, "  {}", self.label(block));
            self.function.instructions(block, |inst| {
                let indent = if inst.bundled { "      " } else { "    " };
                result = result.and_then(|()| writeln!(f, "{indent}{}", self.instruction(inst)));
            });
            result?;
        }
        Ok(())
    }
}
