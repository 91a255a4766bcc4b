//! The sizes and traits that users count on.

use static_assertions::{assert_eq_size, assert_impl_all, const_assert};

use crate::*;

assert_eq_size!(Reg, u64);
assert_eq_size!(Value, [u64; 2]);
assert_eq_size!(Descriptor, [usize; 2]);
const_assert!(size_of::<Encoded>() <= 32);
const_assert!(size_of::<Violation>() <= 112);
const_assert!(size_of::<Inst>() <= 512);

assert_impl_all!(Reg: Copy, Send, Sync);
assert_impl_all!(Value: Copy, Send, Sync);
assert_impl_all!(Descriptor: Copy, Send, Sync);
assert_impl_all!(Inst: Copy, Send, Sync);
assert_impl_all!(Encoded: Copy, Send, Sync);
assert_impl_all!(Target: Copy, Send, Sync);
assert_impl_all!(Violation: Copy, Send, Sync, core::error::Error);
assert_impl_all!(DecodeError: Copy, Send, Sync, core::error::Error);
assert_impl_all!(InstructionSet: Send, Sync);
