//! `match` on a dynamic instruction.

use crate::{Format, Inst, Instruction};

/// A `match` on an [`Inst`], whose patterns name instructions and bind their typed operands.
///
/// | Pattern | Matches |
/// |---|---|
/// | `Addi { rd, imm: 0, .. }` | an `Addi`, by the fields of its format, or its own if it has no format |
/// | `Addi(operands)` | an `Addi`, by any pattern for that struct of fields |
/// | `Addi` | an `Addi`, whatever its operands are |
/// | `_` | anything; it must be the last arm |
///
/// Alternatives and guards are as in Rust, except that a name may have another type in each alternative. Only the last two
/// patterns match an instruction whose fields cannot hold its operands, as when one is a label.
///
/// It is one `match` on the identity of the definition, and converts operands only for the arms that name that one.
///
/// ```
/// use isa_core::{Format, Inst, architecture, instructions, match_inst};
///
/// architecture! { pub struct Tiny { name: "tiny", byte_order: Big } }
///
/// #[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
/// #[format(isa = Tiny, encoding(opcode[3:0] amount[3:0]))]
/// struct Step {
///     #[operand(range = 0..=15)]
///     amount: i32,
/// }
///
/// instructions! {
///     static MOVES;
///
///     #[instruction(name = "up", opcode = 1)]
///     struct Up(Step);
///     #[instruction(name = "down", opcode = 2)]
///     type Down = Row<Step>;
/// }
///
/// let rise = |inst: Inst| match_inst!(inst, {
///     Up { amount: 0 } | Down { amount: 0 } => None,
///     Up { amount } => Some(amount),
///     Down(step) if step.amount < 8 => Some(-step.amount),
///     _ => None,
/// });
/// assert_eq!(rise(Down::new(3).into()), Some(-3));
/// assert_eq!(rise(Down::new(9).into()), None);
/// ```
///
/// No list of instructions is complete, so a match without `_` does not compile:
///
/// ```compile_fail
/// # use isa_core::{Inst, Instruction, architecture, match_inst};
/// # architecture! { pub struct Tiny { name: "tiny", byte_order: Big } }
/// #[derive(Instruction)]
/// #[instruction(isa = Tiny, name = "halt", encoding(0000_0000))]
/// struct Halt {}
///
/// let halts = |inst: Inst| match_inst!(inst, { Halt => true });
/// ```
#[macro_export]
macro_rules! match_inst {
    ($inst:expr, {$(
        $($($name:ident)::* $(_)? $({ $($fields:tt)* })? $(($operands:pat))?)|+ $(if $guard:expr)? => $body:expr $(,)?
    )*} $(,)?) => {
        $crate::__match_inst!(@arms $inst; $(
            [$([$($name)::*] [$({ $($fields)* })? $(($operands))?])+] ($($guard)?) $body;
        )*)
    };
}

/// The second step of `match_inst!`. `_` is now an empty name, and a guard one token tree, which can go to each
/// alternative.
#[doc(hidden)]
#[macro_export]
macro_rules! __match_inst {
    (@arms $inst:expr; $([$([$($name:ident)::+] $shape:tt)+] $guard:tt $body:expr;)* [[] []] () $otherwise:expr;) => {
        match $crate::__private::scrutinee(&$inst) {
            inst => match inst.descriptor().definition().__id {
                $($(
                    <$($name)::+ as $crate::Instruction>::__ID if match $crate::__match_inst!(@value inst [$($name)::+] $shape) {
                        #[allow(unused_variables, unused_mut)]
                        ::core::option::Option::Some($crate::__match_inst!(@pattern [$($name)::+] $shape)) => {
                            $crate::__match_inst!(@guard $guard)
                        }
                        _ => false,
                    } => match $crate::__match_inst!(@value inst [$($name)::+] $shape) {
                        // A name may be for the guard alone.
                        #[allow(unused_variables)]
                        ::core::option::Option::Some($crate::__match_inst!(@pattern [$($name)::+] $shape)) => $body,
                        _ => ::core::unreachable!("the guard has matched the same pattern"),
                    },
                )+)*
                _ => $otherwise,
            },
        }
    };
    (@arms $($other:tt)*) => {
        ::core::compile_error!("each arm must name instructions, but for the last, which must be `_ => ...`")
    };
    (@value $inst:ident $name:tt []) => { ::core::option::Option::Some(()) };
    (@value $inst:ident [$name:ty] $shape:tt) => { $crate::__private::operands_of::<$name>($inst) };
    (@pattern $name:tt []) => { () };
    (@pattern $name:tt [($operands:pat)]) => { $operands };
    (@pattern [$name:ty] [{ $($fields:tt)* }]) => { $crate::__private::OperandsOf::<$name> { $($fields)* } };
    (@guard ()) => { true };
    (@guard ($guard:expr)) => { $guard };
}

/// Names the struct in a pattern, where a qualified path cannot stand.
pub type OperandsOf<I> = <I as Instruction>::Operands;

/// Lets the macro take an instruction or any reference to one.
#[cfg_attr(not(debug_assertions), inline(always))]
pub const fn scrutinee(inst: &Inst) -> &Inst {
    inst
}

/// The typed operands of `inst`, which is known to be an `I`.
#[cfg_attr(not(debug_assertions), inline(always))]
pub fn operands_of<I: Instruction>(inst: &Inst) -> Option<I::Operands> {
    I::Operands::__from_inst(inst)
}
