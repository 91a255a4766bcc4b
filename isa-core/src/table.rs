//! The macro for tables, which needs the derives.

/// Declares a table of instructions, and a [`Group`](crate::Group) that lists them.
///
/// Each struct is an `Instruction`, and `Clone`, `Copy`, `Debug`, `PartialEq` and `Eq`. What `each(...)` holds is added to
/// every `#[instruction(...)]`; a row's own `requires` must hold as well.
///
/// A row may also be written `type Name = Row<Format>;`. It has the same traits and methods, and compiles in a third of
/// the time, since such rows share one generic struct. It cannot have `rules` of its own, or be matched as a tuple.
///
/// ```
/// use isa_core::{Format, Subtarget, architecture, group, instruction_set, instructions};
///
/// architecture! { pub struct Tiny { name: "tiny", byte_order: Big } }
///
/// #[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
/// #[format(isa = Tiny, encoding(opcode[3:0] amount[3:0]))]
/// struct Step {
///     #[operand(range = 1..=15)]
///     amount: u8,
/// }
///
/// instructions! {
///     static MOVES, each(flags(side_effects));
///
///     /// Goes up.
///     #[instruction(name = "up", opcode = 1)]
///     struct Up(Step);
///     /// Goes down.
///     #[instruction(name = "down", opcode = 2)]
///     type Down = Row<Step>;
/// }
/// group! { static ALL = [MOVES]; }
/// instruction_set! { static SET: Tiny = [..ALL]; }
///
/// assert_eq!(SET.decode(&[0x23], &Subtarget::<Tiny>::new())?.inst.to(), Some(Down::new(3)));
/// # Ok::<(), isa_core::DecodeError>(())
/// ```
#[macro_export]
macro_rules! instructions {
    ($($table:tt)*) => {
        $crate::__private::table! { $crate $($table)* }
    };
}
