//! A small architecture that uses every part of the model.

use core::marker::PhantomData;

use isa_core::text::{Notation, Parser, Printer, SpecifierStyle, SyntaxError};
use isa_core::{
    Choice, Choices, Context, Finding, Format, Inst, Instruction, Mark, Nil, Operand, OperandType, Predicate,
    Properties, RegisterFile, Specifier, Style, Value, Variadic, architecture, features, instruction_set, instructions,
    operand_enum, register_type, rule,
};

features! {
    pub static FEATURES, one_of(OLD, NEW);

    OLD = "old";
    NEW = "new", implies(MUL);
    MUL = "mul";
    DIV = "div", implies(MUL);
    TINY = "tiny", excludes(DIV);
}

pub const LOW: Specifier = Specifier(1);

architecture! {
    pub struct Toy {
        name: "toy",
        byte_order: Little,
        features: FEATURES,
        files: {
            R = RegisterFile::new("r", 16).names(&["zero"]).other_names(&[("sp", 15)]),
            F = RegisterFile::new("f", 16),
            STATUS = RegisterFile::new("", 1).names(&["flags"]),
        },
        notation: Notation::new().specifiers(SpecifierStyle::Percent, &["lo"]),
    }
}

register_type! {
    pub struct Gpr(Toy, R) = OperandType::new(&[R.range(0, 7), R.range(8, 15).when(TINY.predicate().not())]);
    pub struct Fpr(Toy, F);
}

pub const fn r(index: u32) -> Gpr {
    Gpr::new(index)
}

const HIGH: OperandType = OperandType::new(&[R.range(8, 15).code(0)]);
const FLAGS: isa_core::Reg = STATUS.reg(0);

operand_enum! {
    pub enum Rounding {
        Nearest = 0 => "rn",
        Zero = 1 => "rz",
        Up = 3 => "ru" if NEW,
    }
}

/// Set on instructions whose result may be an input.
const IN_PLACE: Properties = Properties::new(0);

/// The result is not an input.
#[rule(name = "toy-distinct")]
const fn distinct(context: &Context<'_>, rd: Value, rs: Value) -> Option<Finding> {
    Finding::new("the result must differ from the input").on("rd").when(rd.same(rs) && !context.is(IN_PLACE))
}

/// Writing `zero` does nothing.
#[rule(name = "toy-useless", warning)]
const fn useless(rd: Value) -> Option<Finding> {
    Finding::new("has no effect").when(rd.same(r(0).value()))
}

/// A literal comes only with the form that can shift it.
#[rule(name = "toy-long-literal")]
const fn long_literal(a: Value, shift: Option<Value>) -> Option<Finding> {
    Finding::new("takes no literal in this form").on("a").when(shift.is_none() && a.int_or(0) > 7)
}

/// Generic over its operand types themselves.
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Toy, syntax = "{rd}, {rs}{?, {rounding}}", encoding(rounding[1:0] opcode[3:0] rs[3:0] rd[3:0] 00))]
#[non_exhaustive]
pub struct Unary<D: Operand = Gpr, S: Operand = D> {
    #[operand(def)]
    pub rd: D,
    pub rs: S,
    #[operand(default)]
    pub rounding: Rounding,
}

#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Toy, syntax = "{rd}, {?{offset}}({base}){? {volatile}}", flags(load))]
#[format(encoding(offset[9:2] ? 0 opcode[3:0] base[3:0] rd[3:0] 01, when = OLD))]
#[format(encoding(offset[9:2] ? volatile opcode[3:0] base[3:0] rd[3:0] 01, when = NEW))]
#[format(mir(rd, base, offset))]
pub struct Load {
    #[operand(def)]
    pub rd: Gpr,
    pub base: Gpr,
    #[operand(range(OLD => 0..=1020, NEW => -512..=508), align = 4, default, symbols(LOW), frame_slot)]
    pub offset: i32,
    #[operand(default, requires = NEW)]
    pub volatile: bool,
}

pub const NEG: Mark = Mark::new(0);

/// Says which values a [`Source`] takes.
pub trait Class: Copy + 'static {
    const NEGATES: bool;
    const LITERAL: Predicate;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Short;
impl Class for Short {
    const NEGATES: bool = false;
    const LITERAL: Predicate = Predicate::ALWAYS;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Long;
impl Class for Long {
    const NEGATES: bool = true;
    const LITERAL: Predicate = NEW.predicate();
}

/// A register, a small constant or a literal. Generic over a marker, so that `value` is visible to its format.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Source<C>(Value, PhantomData<C>);

impl<C: Class> Source<C> {
    const CHOICES: Choices = Choices::new()
        .push(R.all())
        .push(Choice::integers(0, 7).code(16))
        .push(Choice::integers(-4, -1).code(24).descending())
        .push(Choice::integers(-0x8000, 0xffff).trailing(31, 2).synonym().when(C::LITERAL));
    const MARKS: &'static [Mark] = if C::NEGATES { &[NEG] } else { &[] };

    pub const fn new(value: Value) -> Self {
        Self(value, PhantomData)
    }

    pub const fn value(self) -> Value {
        self.0
    }
}

impl<C: Class> Operand for Source<C> {
    const TYPE: &'static OperandType = &OperandType::new(Self::CHOICES.as_slice())
        .marks(Self::MARKS)
        .style(Style::Custom { print: print_source, parse: parse_source });

    fn into_value(self) -> Value {
        self.0
    }

    fn from_value(value: Value) -> Option<Self> {
        Some(Self::new(value))
    }
}

impl<C: Class, T: Into<Value>> From<(T,)> for Source<C> {
    fn from((value,): (T,)) -> Self {
        Self::new(value.into())
    }
}

fn print_source(out: &mut Printer<'_, '_>, value: Value) -> core::fmt::Result {
    out.write_str(if value.has(NEG) { "neg " } else { "" })?;
    out.plain(value)
}

fn parse_source(input: &mut Parser<'_, '_>) -> Result<Value, SyntaxError> {
    let negated = input.eat("neg");
    Ok(input.plain()?.marked(NEG, negated))
}

#[derive(Format, Clone, Copy)]
#[format(isa = Toy, name = "short", suffixes(".s", ""), encoding(opcode[0] b[3:0] a[4:0] rd[3:0] 10))]
pub struct ShortForm {
    #[operand(def)]
    pub rd: Gpr,
    pub a: Source<Short>,
    pub b: Gpr,
}

#[derive(Format, Clone, Copy)]
#[format(isa = Toy, name = "long", suffixes(".l", ""), syntax = "{rd}, {a}, {b}{?, {c}}{? {clamp}}{? shift:{shift}}")]
#[format(encoding(0 opcode[4:0] rd[3:0] 0000 11; clamp shift[1:0] a.NEG b.NEG 0 b[4:0] a[4:0], opcode_offset = 8))]
pub struct LongForm<C: Class> {
    #[operand(def)]
    pub rd: Gpr,
    pub a: Source<C>,
    pub b: Source<C>,
    #[operand(implied)]
    pub c: Nil,
    #[operand(default)]
    pub clamp: bool,
    #[operand(default, range = 0..4)]
    pub shift: u8,
}

/// A family: its fields go to the first form that is legal.
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Toy, into, forms(ShortForm, LongForm<Long>))]
pub struct Alu {
    pub rd: Gpr,
    pub a: Source<Long>,
    pub b: Source<Long>,
    #[operand(default)]
    pub clamp: bool,
    #[operand(default)]
    pub shift: u8,
}

const fn data_width(context: &Context<'_>) -> u8 {
    context.get("count").int_or(1) as u8
}

/// Any number of registers in a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tuple(pub Value);

impl Tuple {
    pub const fn value(self) -> Value {
        self.0
    }
}

impl Operand for Tuple {
    const TYPE: &'static OperandType = &OperandType::new(&[F.all().width(0)]);

    fn into_value(self) -> Value {
        self.0
    }

    fn from_value(value: Value) -> Option<Self> {
        Some(Self(value))
    }
}

fn expand_double(context: &Context<'_>, emit: &mut dyn FnMut(Inst)) {
    let rd = Gpr::from_value(context.get("rd")).unwrap();
    emit(Accumulate { rd, old: rd, rs: rd }.into());
}

instructions! {
    pub static INSTRUCTIONS;

    /// Copies a register.
    #[instruction(name = "mov", opcode = 0, alias("clear {rd}", rs = r(0)), alias("keep {rd}", rs = rd))]
    pub struct Mov(pub Unary);
    #[instruction(isa = Toy, name = "nop", encoding(00 0000 0000 0000 00), overrides(Mov))]
    pub struct Nop {}
    #[instruction(name = "sqrt", opcode(OLD => 1, NEW => 2), renamed(NEW => "root"), requires = DIV | NEW & !TINY)]
    pub struct Sqrt(pub Unary<Fpr>);
    #[instruction(name = "swap", opcode = 3, rules(distinct, useless), writes(FLAGS))]
    pub struct Swap(pub Unary);
    #[instruction(name = "flip", opcode = 4, rules(distinct), properties(IN_PLACE))]
    pub struct Flip(pub Unary);
    #[instruction(name = "widen", opcode = 5, early_clobber = rd)]
    pub struct Widen(pub Unary);
    #[instruction(name = "ld", opcode = 0)]
    pub struct Ld(pub Load);
    #[instruction(name = "add", opcode = 0)]
    pub struct Add(pub Alu);
    #[instruction(name = "mul", opcode = 1, requires = MUL, form(short = NEW), rules(long_literal))]
    pub struct Mul(pub Alu);

    #[instruction(isa = Toy, syntax = "acc {rd}, {rs}", encoding(00 0110 0 rs[2:0] rd[3:0] 00))]
    pub struct Accumulate {
        #[operand(def)]
        pub rd: Gpr,
        #[operand(tied = rd)]
        pub old: Gpr,
        #[operand(class = HIGH)]
        pub rs: Gpr,
    }

    /// Shares its fixed bits with `jump`, whose offset is never 0.
    #[instruction(isa = Toy, name = "halt", encoding(00 0111 00000000 00), flags(terminator, barrier))]
    pub struct Halt {}

    #[instruction(isa = Toy, name = "jump", encoding(offset[10:9] 0111 offset[8:1] 00), flags(branch))]
    pub struct Jump {
        #[operand(range = -1024..=1022, align = 2, nonzero, pc_relative)]
        pub offset: i16,
    }

    #[instruction(isa = Toy, name = "fill", encoding(00 1000 00 count[1:0] data[3:0] 00))]
    pub struct Fill {
        #[operand(def, width = data_width)]
        pub data: Tuple,
        #[operand(range = 1..=3)]
        pub count: u8,
    }

    #[instruction(isa = Toy, name = "double", expands = expand_double)]
    pub struct Double {
        #[operand(def)]
        pub rd: Gpr,
    }
}

#[derive(Instruction, Clone, Copy, Debug, PartialEq, Eq)]
#[instruction(isa = Toy, name = "call", flags(call), reads(r(15)))]
pub struct Call {
    #[operand(range = 0..=9)]
    pub callee: u64,
    pub arguments: Variadic<Gpr>,
}

instruction_set! {
    pub static SET: Toy = [..INSTRUCTIONS, Call];
}
