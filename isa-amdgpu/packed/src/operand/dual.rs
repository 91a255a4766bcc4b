//! The operation of the Y half, as an operand.

use core::fmt;

use isa_core::text::{Parser, Printer, SyntaxError};
use isa_core::{Choice, Choices, Finding, Inst, Operand, OperandType, Predicate, Style, Target, Value};

use crate::table::dual::{DualOp, OPERATIONS};
use base::feature::{GFX11, GFX12};

/// A row of the table of operations.
pub(crate) struct Operation {
    pub op: DualOp,
    pub mnemonic: &'static str,
    /// A mnemonic that replaces the other where the predicate holds.
    pub replaced: &'static [(Predicate, &'static str)],
    pub llvm: &'static str,
    pub shape: u8,
}

impl Operation {
    fn mnemonic(&self, target: &Target) -> &'static str {
        // Under plain `Display` every predicate holds, and so does its opposite.
        let applies = |(when, _): &&(Predicate, _)| when.holds(target) && !when.not().holds(target);
        self.replaced.iter().find(applies).map_or(self.mnemonic, |(_, mnemonic)| mnemonic)
    }
}

/// The operations whose operands have the shape with this id.
pub(crate) const fn operations_of_shape(shape: u8) -> Choices<8> {
    let (mut list, mut rows) = (Choices::new(), OPERATIONS);
    while let [row, rest @ ..] = rows {
        if row.shape == shape {
            list = list.push(Choice::integer(row.op as i64));
        }
        rows = rest;
    }
    list
}

impl DualOp {
    /// It as a dynamic operand.
    pub const fn value(self) -> Value {
        Value::from_int(self as i64)
    }
}

fn row_of(value: Value) -> Option<&'static Operation> {
    OPERATIONS.iter().find(|row| row.op.value() == value)
}

impl Operand for DualOp {
    const TYPE: &'static OperandType = &OperandType::new(&[Choice::unsigned(5)])
        .style(Style::Custom { print, parse })
        .expected("an operation of this processor that can issue second and takes these operands");

    fn into_value(self) -> Value {
        self.value()
    }

    fn from_value(value: Value) -> Option<Self> {
        row_of(value).map(|row| row.op)
    }
}

fn print(out: &mut Printer<'_, '_>, value: Value) -> fmt::Result {
    match row_of(value) {
        Some(row) => out.write_str(row.mnemonic(out.context().target())),
        None => out.plain(value),
    }
}

/// Reads only the operations of the form's shape, so that an error comes from the form that was meant.
fn parse(input: &mut Parser<'_, '_>) -> Result<Value, SyntaxError> {
    let (target, info) = (input.target(), input.operand());
    let word = input.word().unwrap_or_default();
    let word = word.strip_suffix("_e32").unwrap_or(word);
    let mut rows = OPERATIONS.iter().filter(|row| info.choice(row.op.value(), target).is_some());
    rows.find(|row| row.mnemonic(target).eq_ignore_ascii_case(word))
        .map(|row| row.op.value())
        .ok_or_else(|| input.mismatch())
}

/// LLVM has an opcode for each pair, named `X_X_Y_generation`.
pub(crate) fn read_operation(inst: &mut Inst, name: &str, _: &[Value], target: &Target) -> Option<Finding> {
    let (second, generation) = name.split_once("_X_").and_then(|(_, rest)| rest.rsplit_once('_')).unwrap_or_default();
    let row = OPERATIONS.iter().find(|row| row.llvm.strip_prefix("V_DUAL_") == Some(second));
    let at = inst.descriptor().position("op_y")?;
    let Some(row) = row.filter(|row| inst.descriptor().operands()[at].choice(row.op.value(), target).is_some()) else {
        return Some(Finding::new("the opcode names no second operation that takes these operands"));
    };
    inst.values_mut()[at] = row.op.value();
    let is_ours = generation == "gfx11" && target.has(GFX11) || generation == "gfx12" && target.has(GFX12);
    Finding::new("the opcode is that of another generation").when(!is_ours)
}
