//! The facts about an instruction that only its architecture knows the meaning of.

/// Up to 128 yes-or-no facts that an architecture defines, its instructions state, and its rules read.
///
/// They are how a rule makes an exception without listing opcodes. [`properties!`](crate::properties) declares them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Properties(u128);

impl Properties {
    /// No properties.
    pub const NONE: Self = Self(0);

    /// The architecture's property number `bit`, below 128.
    pub const fn new(bit: u32) -> Self {
        Self(1 << bit)
    }

    /// For row `row` of a table: the bit that is so many places up among those that are free, from `first` on.
    #[doc(hidden)]
    #[track_caller]
    pub const fn __row(taken: Self, first: u32, mut row: u32) -> Self {
        let mut free = !taken.0 & u128::MAX.unbounded_shl(first);
        while row > 0 {
            free &= free.wrapping_sub(1);
            row -= 1;
        }
        assert!(
            free != 0,
            "no bit is left for this property: there are 128, with those that the table extends or skips"
        );
        Self(free & free.wrapping_neg())
    }

    /// The properties of both.
    #[must_use]
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub const fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    /// Whether it has any of `other`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub const fn intersects(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    /// Whether it has all of `other`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub const fn contains(self, other: Self) -> bool {
        self.0 & other.0 == other.0
    }
}

/// Declares a table of [`Properties`], and gives each a bit of its own.
///
/// The first line names a constant that holds them all. With `extends(...)`, the table keeps clear of another's bits,
/// and its constant holds those too. With `from(N)`, it leaves the bits below `N` free. A row that `implies` others
/// contains them. A name that is given twice, or a row for which no bit is left, does not compile.
///
/// ```
/// isa_core::properties! {
///     /// Those of the base architecture.
///     pub const BASE;
///
///     /// It reads memory.
///     pub LOADS;
///     /// It reads memory that it also writes.
///     pub UPDATES, implies(LOADS);
/// }
/// isa_core::properties! {
///     const ALL, extends(BASE);
///
///     STALLS;
/// }
///
/// assert!(UPDATES.contains(LOADS) && !LOADS.contains(UPDATES));
/// assert!(!BASE.contains(STALLS) && ALL.contains(BASE.union(STALLS)));
/// ```
#[macro_export]
macro_rules! properties {
    (
        $(#[$meta:meta])*
        $vis:vis const $table:ident $(, extends($parent:expr))? $(, from($first:expr))?;
        $($(#[$row_meta:meta])* $row_vis:vis $row:ident $(, implies($($implied:expr),+ $(,)?))?;)+
    ) => {
        // The enum numbers the rows. It borrows the name of the table, so that several can share a module.
        #[allow(non_camel_case_types, clippy::upper_case_acronyms)]
        enum $table { $($row),+ }

        impl $table {
            const fn bit(self) -> $crate::Properties {
                $crate::Properties::__row($crate::Properties::NONE $(.union($parent))?, 0 $(| $first)?, self as u32)
            }
        }

        $(#[$meta])*
        #[allow(dead_code)]
        $vis const $table: $crate::Properties = $crate::Properties::NONE $(.union($parent))? $(.union($row))+;

        $(
            $(#[$row_meta])*
            $row_vis const $row: $crate::Properties = $table::$row.bit() $($(.union($implied))+)?;
        )+
    };
}
