//! The one struct that a table's `type` rows share.

use crate::descriptor::definition::arch_of;
use crate::{Definition, Format};

/// What tells one row of the format `F` from another.
#[doc(hidden)]
pub trait Defines<F: Format> {
    /// Its definition without the format. The compiler walks all that a constant leads to, so the table completes it.
    const ROW: Definition;
    const DEFINITION: &'static Definition = &completed::<F>(Self::ROW);
    const __ID: u64 = Self::ROW.__id;
}

#[doc(hidden)]
pub const fn completed<F: Format>(mut row: Definition) -> Definition {
    (row.forms, row.__fields, row.__arch) = (F::FORMS, F::__FIELDS, arch_of::<F::Isa>);
    row
}

/// Declares the struct, and a type to name each row. It must be in the table's crate to have inherent methods there.
#[doc(hidden)]
#[macro_export]
macro_rules! __rows {
    ($module:ident: $($name:ident)*) => {
        /// The struct behind this table's instructions.
        pub mod $module {
            use ::core::{fmt, marker::PhantomData};
            use $crate::__private::Defines;

            $(#[doc(hidden)] pub enum $name {})*

            /// The instruction `Name`, with its operands in the format `Operands`. Use it through the instruction's own name.
            ///
            /// `SPELLING` keeps apart the methods of two ways to write one generic format.
            pub struct Row<Operands, Name, const SPELLING: usize = 0>(pub Operands, pub(super) PhantomData<Name>);

            impl<Operands: $crate::Format, Name: Defines<Operands>, const N: usize> $crate::Instruction for Row<Operands, Name, N> {
                type Isa = Operands::Isa;
                type Operands = Operands;
                const DEFINITION: &'static $crate::Definition = Name::DEFINITION;
                const __ID: u64 = Name::__ID;

                #[inline]
                fn operands(&self) -> &Operands {
                    &self.0
                }

                #[inline]
                fn from_operands(operands: Operands) -> Self {
                    Self(operands, PhantomData)
                }
            }

            impl<Operands: $crate::Format, Name: Defines<Operands>, const N: usize> fmt::Display for Row<Operands, Name, N> {
                fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                    $crate::__private::display(self, f)
                }
            }

            impl<Operands: $crate::Format + fmt::Debug, Name: Defines<Operands>, const N: usize> fmt::Debug for Row<Operands, Name, N> {
                fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                    f.debug_tuple(Name::DEFINITION.type_name).field(&self.0).finish()
                }
            }

            impl<Operands: ::core::cmp::PartialEq, Name, const N: usize> ::core::cmp::PartialEq for Row<Operands, Name, N> {
                #[inline]
                fn eq(&self, other: &Self) -> bool {
                    self.0 == other.0
                }
            }

            impl<Operands: ::core::cmp::Eq, Name, const N: usize> ::core::cmp::Eq for Row<Operands, Name, N> {}

            impl<Operands: ::core::marker::Copy, Name, const N: usize> ::core::clone::Clone for Row<Operands, Name, N> {
                #[inline]
                fn clone(&self) -> Self {
                    *self
                }
            }

            impl<Operands: ::core::marker::Copy, Name, const N: usize> ::core::marker::Copy for Row<Operands, Name, N> {}
        }
    };
}
