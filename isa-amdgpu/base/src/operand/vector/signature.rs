//! The data types of an operation's operands.

use core::fmt::Debug;

use crate::operand::{DataType, Void};

/// The data types of an operation: one type for all its operands, or a function type such as `fn(F32, I32) -> F32`.
pub trait Signature: Copy + Debug + Eq + 'static {
    /// Of the result.
    type Result: DataType;
    /// Of the first source.
    type Src0: DataType;
    /// Of the second.
    type Src1: DataType;
    /// Of the third.
    type Src2: DataType;
}

macro_rules! signatures {
    ($(impl<$($name:ident),*> for $ty:ty = $result:ty, $src0:ty, $src1:ty, $src2:ty;)*) => {$(
        impl<$($name: DataType),*> Signature for $ty {
            type Result = $result;
            type Src0 = $src0;
            type Src1 = $src1;
            type Src2 = $src2;
        }
    )*};
}

signatures! {
    impl<T> for T = T, T, T, T;
    impl<R, A> for fn(A) -> R = R, A, Void, Void;
    impl<R, A, B> for fn(A, B) -> R = R, A, B, Void;
    impl<R, A, B, C> for fn(A, B, C) -> R = R, A, B, C;
}
