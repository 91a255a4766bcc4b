//! The operand types beside registers, and the classes that formats narrow their fields to.

pub mod class;
mod fence;
mod float;
mod list;
mod symbol;
mod vector;

pub use fence::FenceSet;
pub use float::{FloatConstant, Rounding};
pub use list::RegisterList;
#[doc(hidden)]
pub use list::{POPPED, PUSHED};
pub use symbol::Address;
pub use vector::{Lmul, Mask, Sew, Vtype};

pub use crate::csr::Csr;

/// Makes a newtype over an unsigned integer an operand.
macro_rules! numbered {
    ($name:ident, $ty:expr) => {
        impl $name {
            /// It as a dynamic operand.
            #[inline(always)]
            #[must_use]
            pub const fn value(self) -> isa_core::Value {
                isa_core::Value::from_int(self.0 as i64)
            }
        }

        impl isa_core::Operand for $name {
            const TYPE: &'static isa_core::OperandType = &$ty;

            #[inline(always)]
            fn into_value(self) -> isa_core::Value {
                self.value()
            }

            fn from_value(value: isa_core::Value) -> Option<Self> {
                isa_core::Operand::from_value(value).map(Self)
            }
        }

        impl From<$name> for isa_core::Value {
            fn from(typed: $name) -> Self {
                typed.value()
            }
        }
    };
}
pub(crate) use numbered;
