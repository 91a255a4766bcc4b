//! What an architecture states once: byte order, features, register files and notation.

mod feature;
mod partial;
mod predicate;
mod target;

pub(crate) use feature::{BASES, NO_BASE};
pub use feature::{Feature, FeatureInfo, FeatureRow, FeatureSet, FeatureTable, close_features};
pub use predicate::Predicate;
pub use target::{Subtarget, SubtargetError, Target};

use crate::RegisterFile;
use crate::text::Notation;
use crate::text::register_names::RegisterNames;

/// The order in which the bytes of an instruction word lie in memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ByteOrder {
    /// Low byte first.
    Little,
    /// High byte first.
    Big,
}

/// An architecture as data. [`architecture!`](crate::architecture) builds one.
#[derive(Debug)]
#[non_exhaustive]
pub struct Arch {
    /// The architecture's name.
    pub name: &'static str,
    /// How instruction words lie in memory.
    pub byte_order: ByteOrder,
    /// The features that its subtargets are made of.
    pub features: &'static FeatureTable,
    /// Its register files, indexed by [`File::index`](crate::File::index).
    pub files: &'static [RegisterFile],
    /// How its assembly spells registers, numbers and symbols.
    pub notation: Notation,
    /// The length of the instruction that starts with these bytes, for stepping over one that does not decode.
    pub length: Option<fn(&[u8]) -> usize>,
    /// Reads a subtarget's name.
    pub parse_subtarget: Option<ParseSubtarget>,
    pub(crate) register_names: RegisterNames,
    /// Tells it from other architectures in const code too, which cannot compare addresses.
    pub(crate) id: u32,
}

type ParseSubtarget = fn(&str) -> Result<Target, SubtargetError>;

impl Arch {
    #[doc(hidden)]
    pub const fn __new(name: &'static str, id: u32, byte_order: ByteOrder, files: &'static [RegisterFile]) -> Self {
        let (features, notation, register_names) = (&FeatureTable::EMPTY, Notation::new(), RegisterNames::new(files));
        Self { name, byte_order, features, files, notation, length: None, parse_subtarget: None, register_names, id }
    }
}

/// The type that stands for an architecture in `#[instruction(isa = ...)]` and in [`Subtarget`].
pub trait Architecture: 'static {
    /// The architecture's facts.
    const ARCH: &'static Arch;
}

/// Declares an architecture, and a [`File`](crate::File) constant for each of its register files.
///
/// `name` and `byte_order` are required. The other keys are optional, and come in this order:
///
/// | Key | Value |
/// |---|---|
/// | `features` | a table from [`features!`](crate::features) |
/// | `files` | `{ NAME = RegisterFile::new(..), ... }` |
/// | `notation` | a [`Notation`](crate::text::Notation) |
/// | `length` | `fn(&[u8]) -> usize`, see [`Arch::length`] |
/// | `parse_subtarget` | `fn(&str) -> Result<Target, SubtargetError>`; the default reads `feature,feature` |
#[macro_export]
macro_rules! architecture {
    (
        $(#[$meta:meta])*
        $vis:vis struct $arch:ident {
            name: $name:expr,
            byte_order: $order:ident
            $(, features: $features:path)?
            $(, files: { $($(#[$file_meta:meta])* $file:ident = $file_def:expr),* $(,)? })?
            $(, notation: $notation:expr)?
            $(, length: $length:expr)?
            $(, parse_subtarget: $parse:expr)?
            $(,)?
        }
    ) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        $vis struct $arch;

        impl $arch {
            const __ID: u32 = $crate::__private::identity(
                ::core::concat!(::core::module_path!(), ::core::stringify!($arch), ::core::line!()),
            );
        }

        impl $crate::Architecture for $arch {
            const ARCH: &'static $crate::Arch = {
                static ARCH: $crate::Arch = {
                    #[allow(unused_mut)]
                    let mut arch = $crate::Arch::__new($name, $arch::__ID, $crate::ByteOrder::$order, const { &[$($($file_def),*)?] });
                    $(arch.features = &$features;)?
                    $(arch.notation = $notation;)?
                    $(arch.length = ::core::option::Option::Some($length);)?
                    $(arch.parse_subtarget = ::core::option::Option::Some($parse);)?
                    $crate::__private::check::report($crate::__private::check::architecture(&arch));
                    arch
                };
                &ARCH
            };
        }

        $crate::architecture!(@files $vis, $arch, 0; $($($(#[$file_meta])* $file = $file_def;)*)?);
    };
    (@files $vis:vis, $arch:ident, $index:expr;) => {};
    (@files $vis:vis, $arch:ident, $index:expr; $(#[$meta:meta])* $file:ident = $def:expr; $($rest:tt)*) => {
        $(#[$meta])*
        $vis const $file: $crate::File = $crate::File::__new($index, &$def, $arch::__ID);
        $crate::architecture!(@files $vis, $arch, $index + 1; $($rest)*);
    };
}
