//! Short ways to declare the usual operand types.

/// Declares the type of the registers of one file.
///
/// `pub struct Gpr(Arch, FILE);` takes any single register of the file. `pub struct Gpr(Arch, FILE) = CLASS;` takes
/// those of the [`OperandType`](crate::OperandType) `CLASS`, and `(Arch, FILE, width = 2)` stands for tuples.
#[macro_export]
macro_rules! register_type {
    ($($(#[$meta:meta])* $vis:vis struct $name:ident($arch:ty, $file:expr $(, width = $width:expr)?) $(= $class:expr)?;)*) => {$(
        $(#[$meta])*
        #[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
        $vis struct $name {
            index: u32,
            is_virtual: bool,
        }

        #[allow(dead_code)]
        impl $name {
            const WIDTH: u8 = {
                let [.., width] = [1 $(, $width)?];
                width * $file.span()
            };

            /// Physical register `index`. One that does not exist is representable, and fails to verify.
            #[inline(always)]
            #[must_use]
            pub const fn new(index: u32) -> Self {
                Self { index, is_virtual: false }
            }

            /// Virtual register `id`.
            #[inline(always)]
            #[must_use]
            pub const fn virt(id: u32) -> Self {
                Self { index: id, is_virtual: true }
            }

            /// The untyped register.
            #[inline(always)]
            #[must_use]
            pub const fn reg(self) -> $crate::Reg {
                let reg = if self.is_virtual { $file.virt(self.index) } else { $file.reg(self.index) };
                reg.with_width(Self::WIDTH)
            }

            /// It as a dynamic operand.
            #[inline(always)]
            #[must_use]
            pub const fn value(self) -> $crate::Value {
                self.reg().value()
            }
        }

        impl $crate::Operand for $name {
            const TYPE: &'static $crate::OperandType = &{
                let [.., class] = [$crate::OperandType::new(&[$file.all().width(Self::WIDTH)]) $(, $class)?];
                class
            };

            #[inline(always)]
            fn into_value(self) -> $crate::Value {
                self.value()
            }

            #[inline]
            fn from_value(value: $crate::Value) -> ::core::option::Option<Self> {
                let reg = value.reg()?;
                let typed = Self { index: $file.number(reg), is_virtual: reg.is_virtual() };
                (typed.value() == value).then_some(typed)
            }
        }

        const _: () = $crate::__private::check::report($crate::__private::check::register_type(
            <$arch as $crate::Architecture>::ARCH,
            ::core::stringify!($name),
            $file.all().width($name::WIDTH),
            <$name as $crate::Operand>::TYPE,
        ));

        $crate::__register_traits!($name, $arch);
    )*};
}

/// Declares the type of an operand that takes several views, such as `w0` and `x0`, or several files.
///
/// `pub struct Gpr(Arch) = CLASS;` takes the registers of the [`OperandType`](crate::OperandType) `CLASS`, and a field's
/// `class` narrows that. `new` takes a [`Reg`](crate::Reg).
#[macro_export]
macro_rules! register_union {
    ($($(#[$meta:meta])* $vis:vis struct $name:ident($arch:ty) = $class:expr;)*) => {$(
        $(#[$meta])*
        #[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
        $vis struct $name($crate::Reg);

        #[allow(dead_code)]
        impl $name {
            /// `reg`, which may be virtual. One that is not of the class is representable, and fails to verify.
            #[inline(always)]
            #[must_use]
            pub const fn new(reg: $crate::Reg) -> Self {
                Self(reg)
            }

            /// The untyped register.
            #[inline(always)]
            #[must_use]
            pub const fn reg(self) -> $crate::Reg {
                self.0
            }

            /// It as a dynamic operand.
            #[inline(always)]
            #[must_use]
            pub const fn value(self) -> $crate::Value {
                self.0.value()
            }
        }

        impl $crate::Operand for $name {
            const TYPE: &'static $crate::OperandType = &$class;

            #[inline(always)]
            fn into_value(self) -> $crate::Value {
                self.value()
            }

            #[inline]
            fn from_value(value: $crate::Value) -> ::core::option::Option<Self> {
                value.reg().map(Self).filter(|typed| typed.value() == value)
            }
        }

        $crate::__register_traits!($name, $arch);
    )*};
}

#[doc(hidden)]
#[macro_export]
macro_rules! __register_traits {
    ($name:ident, $arch:ty) => {
        impl ::core::convert::From<$name> for $crate::Reg {
            fn from(typed: $name) -> Self {
                typed.reg()
            }
        }

        impl ::core::convert::From<$name> for $crate::Value {
            fn from(typed: $name) -> Self {
                typed.value()
            }
        }

        impl ::core::fmt::Display for $name {
            fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
                ::core::fmt::Display::fmt(&self.reg().display(<$arch as $crate::Architecture>::ARCH), f)
            }
        }

        impl ::core::fmt::Debug for $name {
            fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
                ::core::fmt::Display::fmt(self, f)
            }
        }
    };
}

/// Declares an operand that is one of a few names. Each variant has its code, its spellings, and optionally
/// `if` and a feature or predicate constant. The first variant is `DEFAULT`.
///
/// ```
/// isa_core::operand_enum! {
///     /// How a result is rounded.
///     pub enum Rounding {
///         /// To the nearest.
///         Nearest = 0 => "rn",
///         /// Towards zero.
///         Zero = 3 => "rz" | "trunc",
///     }
/// }
/// assert_eq!(Rounding::Zero.value().int(), Some(3));
/// ```
#[macro_export]
macro_rules! operand_enum {
    ($(
        $(#[$meta:meta])*
        $vis:vis enum $name:ident {
            $($(#[$variant_meta:meta])* $variant:ident = $code:literal => $($text:literal)|+ $(if $when:expr)?),+ $(,)?
        }
    )*) => {$(
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        $vis enum $name {
            $($(#[$variant_meta])* $variant = $code),+
        }

        #[allow(dead_code)]
        impl $name {
            /// The first variant.
            pub const DEFAULT: Self = [$(Self::$variant),+][0];

            /// It as a dynamic operand.
            #[inline(always)]
            #[must_use]
            pub const fn value(self) -> $crate::Value {
                $crate::Value::from_int(self as i64)
            }
        }

        impl $crate::Operand for $name {
            const TYPE: &'static $crate::OperandType =
                &$crate::OperandType::new(&[$($crate::Choice::integer($code)$(.when($when.predicate()))?),+])
                    .style($crate::Style::Names(&[$($(($code, $text)),+),+]));

            #[inline(always)]
            fn into_value(self) -> $crate::Value {
                self.value()
            }

            fn from_value(value: $crate::Value) -> ::core::option::Option<Self> {
                ::core::iter::Iterator::find(&mut [$(Self::$variant),+].into_iter(), |variant| variant.value() == value)
            }
        }

        const _: () = $crate::__private::check::report($crate::__private::check::names(
            ::core::stringify!($name),
            <$name as $crate::Operand>::TYPE,
            &[],
        ));

        impl ::core::convert::From<$name> for $crate::Value {
            fn from(typed: $name) -> Self {
                typed.value()
            }
        }
    )*};
}
