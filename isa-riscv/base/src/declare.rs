//! How the families declare formats and tables. The project's tests check them, so a build that uses them need not.

#[cfg(feature = "check-definitions")]
pub use isa_core::Format;
#[cfg(not(feature = "check-definitions"))]
pub use isa_core::UncheckedFormat as Format;

/// Declares a table, as `isa_core::instructions!` does.
#[cfg(feature = "check-definitions")]
#[macro_export]
macro_rules! instructions {
    ($(#[$meta:meta])* $vis:vis static $group:ident $(, each($($each:tt)*))?; $($rows:tt)*) => {
        isa_core::instructions! {
            $(#[$meta])* $vis static $group, each(checked_if(true, "isa-riscv"), $($($each)*)?);
            $($rows)*
        }
    };
}

/// Declares a table, as `isa_core::instructions!` does.
#[cfg(not(feature = "check-definitions"))]
#[macro_export]
macro_rules! instructions {
    ($(#[$meta:meta])* $vis:vis static $group:ident $(, each($($each:tt)*))?; $($rows:tt)*) => {
        isa_core::instructions! {
            $(#[$meta])* $vis static $group, each(checked_if(false, "isa-riscv"), $($($each)*)?);
            $($rows)*
        }
    };
}

/// Declares formats of RISC-V. They may gain operands, so they are built with `new`.
#[macro_export]
macro_rules! formats {
    ($($(#[$($attribute:tt)*])+ pub struct $name:ident $(<$($parameter:ident: $bound:path $(= $default:ty)?),+>)? { $($fields:tt)* })*) => {$(
        #[derive($crate::Format, Clone, Copy, Debug, PartialEq, Eq)]
        #[format(isa = $crate::Riscv)]
        $(#[$($attribute)*])+
        #[non_exhaustive]
        pub struct $name $(<$($parameter: $bound $(= $default)?),+>)? { $($fields)* }
    )*};
}
