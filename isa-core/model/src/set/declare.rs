//! The macros that gather definitions.

/// Declares an [`InstructionSet`](crate::InstructionSet) of instructions, and of groups or other sets after `..`.
///
/// It does not compile if one subtarget can have two instructions of the same name, or two that match the same word or
/// the same text, unless one of those says that it `overrides` the other.
///
/// `pub static ACME: Riscv = [..isa_riscv::INSTRUCTIONS, AcmeAddi];` adds an instruction to another crate's set.
/// `instructions!` has a whole example.
#[macro_export]
macro_rules! instruction_set {
    ($(#[$meta:meta])* $vis:vis static $set:ident: $arch:ty = [$($items:tt)*];) => {
        $(#[$meta])*
        #[allow(long_running_const_eval)]
        $vis static $set: $crate::InstructionSet = {
            use $crate::__private::set as __set;

            const __ARCH: &$crate::Arch = <$arch as $crate::Architecture>::ARCH;
            static __PARTS: &[&[&$crate::Definition]] = &$crate::instruction_set!(@parts $arch; []; $($items)*);
            static __ALL: [&$crate::Definition; __set::total(__PARTS)] = __set::join(__PARTS);
            static __MNEMONICS: [u32; __set::slots(&__ALL, false)] = __set::index(&__ALL, false);
            static __LLVM_NAMES: [u32; __set::slots(&__ALL, true)] = __set::index(&__ALL, true);
            const __HOME: &str = $crate::__private::crate_of(::core::module_path!());
            const _: () = __set::check_definitions(__ARCH, &__ALL, &__MNEMONICS, __HOME, __set::Checker::Compiler);
            const __COUNTS: &[usize] = &__set::counts(__ARCH, &__ALL);
            let tries = $crate::instruction_set!(@tries 0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15);
            $crate::InstructionSet::__new(__ARCH, &__ALL, tries, &__MNEMONICS, &__LLVM_NAMES, __HOME)
        };
    };
    (@parts $arch:ty; [$($done:tt)*]; $(..$group:path),* $(,)?) => { [$($done)* $($group.definitions()),*] };
    (@parts $arch:ty; [$($done:tt)*]; ..$group:path, $($rest:tt)*) => {
        $crate::instruction_set!(@parts $arch; [$($done)* $group.definitions(),]; $($rest)*)
    };
    (@parts $arch:ty; [$($done:tt)*]; $($single:path),+ $(, $(..$($rest:tt)*)?)?) => {
        $crate::instruction_set!(
            @parts $arch; [$($done)* &[$(__set::definition_of::<$arch, $single>()),+],]; $($(..$($rest)*)?)?
        )
    };
    // A table for each base keeps each evaluation short, and each table small.
    (@tries $($base:literal)*) => {
        [$({
            const __COUNT: usize = __COUNTS[$base];
            static __TABLE: __set::Table<__COUNT, { __set::capacity(__COUNT) }> = __set::Table::new(__ARCH, &__ALL, $base);
            const _: () = __set::check_overlaps(__ARCH, &__ALL, __TABLE.trie(), $base, __set::Checker::Compiler);
            __TABLE.trie()
        }),*]
    };
}

/// Declares a [`Group`](crate::Group) that joins other groups. Each may have a `#[cfg(...)]`.
///
/// `pub static INTEGER = [base::INSTRUCTIONS, #[cfg(feature = "mul")] mul::INSTRUCTIONS];` is one.
/// `instructions!` has a whole example.
#[macro_export]
macro_rules! group {
    ($(#[$meta:meta])* $vis:vis static $group:ident = [$($(#[$part_meta:meta])* $part:path),* $(,)?];) => {
        $(#[$meta])*
        $vis static $group: $crate::Group = {
            use $crate::__private::set as __set;

            static __PARTS: &[&[&$crate::Definition]] = &[$($(#[$part_meta])* $part.definitions()),*];
            static __ALL: [&$crate::Definition; __set::total(__PARTS)] = __set::join(__PARTS);
            $crate::Group::new(&__ALL)
        };
    };
}
