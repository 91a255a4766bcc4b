//! What the random modules name, and the test of one that compiles.

mod agreement;
mod codes;

use std::fmt;
use std::panic::catch_unwind;

pub use agreement::test_typed;
pub use codes::*;
pub use isa_core::text::Notation;
use isa_core::text::{Parser, Printer, SpecifierStyle, SyntaxError};
pub use isa_core::*;

pub const LO: Specifier = Specifier(1);
pub const NEG: Mark = Mark::new(0);
pub const THREE: u32 = 3;
pub const TILDE: Style = Style::Custom { print: print_tilde, parse: parse_tilde };
pub use foreign::FOREIGN;

mod foreign {
    isa_core::features! { pub static FEATURES; FOREIGN = "a"; }
}

fn print_tilde(out: &mut Printer<'_, '_>, value: Value) -> fmt::Result {
    out.write_str(if value.has(NEG) { "~" } else { "?" })?;
    out.plain(value)
}

fn parse_tilde(input: &mut Parser<'_, '_>) -> Result<Value, SyntaxError> {
    let is_marked = input.eat("~") || input.expect("?").map(|()| false)?;
    Ok(input.plain()?.marked(NEG, is_marked))
}

#[macro_export]
macro_rules! toy {
    ($module:ident with $word:expr, $double:expr, $byte:expr) => {
        $crate::toy!(
            $module, Little, [], [], RegisterFile::new("r", 16), RegisterFile::new("f", 8),
            Notation::new().specifiers(text::SpecifierStyle::Percent, &["lo"]), $word, $double, $byte
        );
    };
    ($module:ident, $order:ident, $bases:tt, $more:tt, $r:expr, $f:expr, $notation:expr) => {
        toy!(
            $module, $order, $bases, $more, $r, $f, $notation,
            RegisterFile::new("w", 16).view_of(RF),
            RegisterFile::new("d", 8).view_of(RF).spanning(2),
            RegisterFile::new("", 4).names(&["ah", "bh", "ch", "dh"]).view_of(RF).half(Half::High)
        );
    };
    (
        $module:ident, $order:ident, [$($bases:tt)*], [$($more:tt)*], $r:expr, $f:expr, $notation:expr,
        $word:expr, $double:expr, $byte:expr
    ) => {
        pub mod $module {
            use super::*;

            features! { pub static FEATURES $($bases)*; A = "a"; B = "b"; C = "c", implies(A); D = "d", excludes(A); $($more)* }
            architecture! {
                pub struct Toy {
                    name: "toy",
                    byte_order: $order,
                    features: FEATURES,
                    files: { RF = $r, FF = $f, WORD = $word, DOUBLE = $double, BYTE = $byte },
                    notation: $notation,
                }
            }
            register_type! {
                pub struct R(Toy, RF);
                pub struct F(Toy, FF);
                pub struct Word(Toy, WORD);
                pub struct Double(Toy, DOUBLE);
                pub struct Byte(Toy, BYTE);
                pub struct Pair(Toy, RF, width = 2) = OperandType::new(&[RF.all().width(2).align(2)]);
            }
            register_union! { pub struct Either(Toy) = OperandType::new(&[WORD.all(), RF.all().code(16)]); }
            pub const TUPLE: OperandType = OperandType::new(&[RF.all().width(0)]);

            /// Whatever a class says.
            #[derive(Clone, Copy)]
            pub struct Any(pub Value);

            impl Any {
                pub const fn value(self) -> Value {
                    self.0
                }
            }

            impl Operand for Any {
                const TYPE: &'static OperandType = &OperandType::new(&[Choice::signed(64), RF.all(), FF.all()]);

                fn into_value(self) -> Value {
                    self.0
                }

                fn from_value(value: Value) -> Option<Self> {
                    Some(Self(value))
                }
            }
        }
    };
}

toy!(
    plain,
    Big,
    [],
    [],
    RegisterFile::new("r", 16),
    RegisterFile::new("f", 8),
    Notation::new().specifiers(SpecifierStyle::Percent, &["lo"])
);
toy!(
    based,
    Little,
    [, one_of(OLD, NEW)],
    [OLD = "old", excludes(B); NEW = "new";],
    RegisterFile::new("r", 16).names(&["zero", "", "x"]).other_names(&[("sp", 15)]),
    RegisterFile::new("f", 8),
    Notation::new().specifiers(SpecifierStyle::At, &["lo"]).loose_commas()
);
toy!(
    odd,
    Little,
    [],
    [],
    RegisterFile::new("%r", 16),
    RegisterFile::new("", 8).names(&["st", "st(1)", "st(2)", "k", "k.w", "eq", "$6", "f7"]),
    Notation::new().specifiers(SpecifierStyle::At, &["lo"]).optional_hash()
);

const fn number(value: Option<Value>) -> i64 {
    match value {
        Some(value) => match value.reg() {
            Some(reg) => reg.index() as i64,
            None => value.int_or(0),
        },
        None => 0,
    }
}

#[rule]
pub const fn idle() -> Option<Finding> {
    None
}

#[rule]
pub const fn ordered(a: Option<Value>, b: Option<Value>) -> Option<Finding> {
    Finding::new("is out of order").when(a.is_some() && b.is_some() && number(a) >= number(b))
}

#[rule]
pub const fn unordered(a: Option<Value>, b: Option<Value>) -> Option<Finding> {
    Finding::new("is in order").when(number(a) < number(b))
}

#[rule]
pub const fn misspelt(context: &Context<'_>) -> Option<Finding> {
    Finding::new("is set").when(context.get("aa").is_set())
}

/// A width that follows from the first operand, which may be the very one that it is for.
pub const fn counted(context: &Context<'_>) -> u8 {
    1 + (number(Some(context.get("a"))) & 1) as u8
}

pub const fn inferred(context: &Context<'_>) -> Value {
    Value::from_int(context.get("a").reg().is_some() as i64)
}

/// Gives a register the low bit of the first operand. It is wrong wherever that is not the one to restore.
pub const fn restored(context: &Context<'_>) -> Value {
    let last = context.values()[context.values().len() - 1];
    Reg::physical(0, (number(Some(last)) & 14 | number(Some(context.get("a"))) & 1) as u32).value()
}

pub fn is_even(operand: impl Operand) -> bool {
    number(Some(operand.into_value())) % 2 == 0
}

#[macro_export]
macro_rules! test_set {
    ($set:ident, $($instruction:ident),*) => {
        $($crate::support::test_typed(&$set, $instruction::verify, $instruction::encode);)*
        $set.assert_round_trip();
    };
}
pub use test_set;

/// Prints a line of JSON for one module.
pub fn report(seed: u64, test: fn()) {
    match catch_unwind(test).map_err(|panic| panic.downcast::<String>().map_or_else(|_| String::new(), |text| *text)) {
        Ok(()) => println!("{{\"seed\":{seed}}}"),
        Err(fault) => println!("{{\"seed\":{seed},\"fault\":{fault:?}}}"),
    }
}
