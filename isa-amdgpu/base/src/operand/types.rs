//! The types of fields, and what converts into them.

use core::fmt;
use core::marker::PhantomData;
use core::ops::Neg;

use isa_core::{Architecture, Choices, Mark, Operand, OperandType, Value};

use super::{ABS, B32, DataType, Mask, NEG, Number, SEXT, choices, operand_type, takes};
use crate::Amdgpu;
use crate::reg::{Scalar, Vector};

/// Holds the type once for all the wrappers.
struct Class<T, const TAKES: u32>(PhantomData<T>);

impl<T: DataType, const TAKES: u32> Class<T, TAKES> {
    const CHOICES: &'static Choices = &choices(T::DATA, TAKES);
    const TYPE: &'static OperandType = &operand_type(T::DATA, TAKES, Self::CHOICES.as_slice());
}

macro_rules! wrappers {
    ($($(#[$meta:meta])* $name:ident = $takes:expr, from($($register:ty),*) $(, $constants:ident)?;)*) => {$(
        $(#[$meta])*
        #[derive(Clone, Copy, PartialEq, Eq)]
        pub struct $name<T = B32, const TAKES: u32 = { $takes }>(Value, PhantomData<T>);

        impl<T, const TAKES: u32> $name<T, TAKES> {
            /// Left out: `off`, or an operand of type [`Void`](super::Void).
            pub const OFF: Self = Self::new(Value::ABSENT);
            /// The same.
            pub const DEFAULT: Self = Self::OFF;

            /// Wraps any value, for const code. One that the operand does not take fails to verify.
            #[inline(always)]
            pub const fn new(value: Value) -> Self {
                Self(value, PhantomData)
            }

            /// It as a dynamic operand.
            #[inline(always)]
            pub const fn value(self) -> Value {
                self.0
            }
        }

        impl<T: DataType, const TAKES: u32> Operand for $name<T, TAKES> {
            const TYPE: &'static OperandType = Class::<T, TAKES>::TYPE;

            #[inline(always)]
            fn into_value(self) -> Value {
                self.0
            }

            #[inline(always)]
            fn from_value(value: Value) -> Option<Self> {
                Some(Self::new(value))
            }
        }

        impl<T, const TAKES: u32> fmt::Debug for $name<T, TAKES> {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                debug(self.0, f)
            }
        }

        impl<T, const TAKES: u32> From<Value> for $name<T, TAKES> {
            #[inline(always)]
            fn from(value: Value) -> Self {
                Self::new(value)
            }
        }

        $(
            impl<T, const TAKES: u32> From<$register> for $name<T, TAKES> {
                #[inline(always)]
                fn from(register: $register) -> Self {
                    Self::new(register.value())
                }
            }
        )*
        $($constants!($name);)?
    )*};
}

macro_rules! constants {
    ($name:ident) => {
        constants!($name: i32, u32, i64, f32, f64, isa_core::Symbol, Modified);
    };
    ($name:ident: $($from:ty),*) => {$(
        impl<T: DataType, const TAKES: u32> From<$from> for $name<T, TAKES> {
            #[inline]
            fn from(source: $from) -> Self {
                Self::new(Modified::from(source).value_in(T::DATA.number))
            }
        }
    )*};
}

wrappers! {
    /// A source of the vector unit: a register of any file, or a constant.
    Src = takes::VECTOR_SOURCE, from(Vector, Scalar), constants;
    /// A scalar register or a constant.
    SSrc = takes::SCALAR_SOURCE, from(Scalar), constants;
    /// Vector or accumulator registers.
    VReg = takes::VGPR, from(Vector);
    /// Scalar registers.
    SReg = takes::WRITABLE, from(Scalar);
}

fn debug(value: Value, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    match value.reg() {
        Some(reg) if value == value.unmarked() => write!(f, "{}", reg.display(Amdgpu::ARCH)),
        _ => write!(f, "{value:?}"),
    }
}

/// The `vcc` that an encoding implies: `vcc_lo` in wave32.
pub type Vcc = SReg<Mask, { takes::ONLY_VCC }>;

/// A register or constant with marks, before it meets its operand: `-v(1)`, `abs(s(2))`, `lit(1)`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Modified(Value);

impl Modified {
    /// Its value in an operand that holds such numbers.
    #[inline]
    pub const fn value_in(self, number: Number) -> Value {
        match self.0.kind() {
            isa_core::Kind::Float(float) => number.constant(float).marked_like(self.0),
            _ => self.0,
        }
    }
}

macro_rules! modified_from {
    ($($from:ty => $convert:expr,)*) => {$(
        impl From<$from> for Modified {
            #[inline]
            fn from(source: $from) -> Self {
                Self($convert(source))
            }
        }
    )*};
}

modified_from! {
    Vector => Value::from,
    Scalar => Value::from,
    isa_core::Symbol => Value::from,
    i32 => Value::from,
    i64 => Value::from,
    u32 => |int| Value::from_int(i64::from(int)),
    f32 => |float| Value::from_float(f64::from(float)),
    f64 => Value::from_float,
}

macro_rules! negations {
    ($($name:ty),*) => {$(
        impl Neg for $name {
            type Output = Modified;

            fn neg(self) -> Modified {
                neg(self)
            }
        }
    )*};
}

negations!(Vector, Scalar, Modified);

/// Negates a float source. `-v(1)` does the same.
pub fn neg(source: impl Into<Modified>) -> Modified {
    let value = source.into().0;
    Modified(value.marked(NEG, !value.has(NEG)))
}

/// Takes the absolute value of a float source.
pub fn abs(source: impl Into<Modified>) -> Modified {
    Modified(source.into().0.marked(NEG, false).marked(ABS, true))
}

/// Extends the sign of the part of an integer source that SDWA selects.
pub fn sext(source: impl Into<Modified>) -> Modified {
    Modified(source.into().0.marked(SEXT, true))
}

/// Keeps a constant in a literal even if it could be inline, so that it can be patched later.
pub fn lit(constant: impl Into<Modified>) -> Modified {
    Modified(constant.into().0.marked(Mark::TRAILING, true))
}
