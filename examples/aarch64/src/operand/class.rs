//! Classes: which values of a type an operand takes, and their codes. They are types, so that a row can give one to its
//! format.

use core::fmt::Debug;

use isa_core::{Choice, Operand, OperandType, Specifier};

use super::Arrangement::{self, B8, B16, D2, H4, H8, S2, S4};
use super::Prefetch;
use crate::arch::{self, FP16, GOT_LO12, LO12};
use crate::reg::{Fpr, Gpr};

/// Some values of a type.
pub trait Class {
    /// The type.
    type Of: Operand + Copy + Debug + Eq;
    /// The values.
    const CLASS: OperandType;
}

macro_rules! classes {
    ($($(#[$doc:meta])* $name:ident $(<$($parameter:ident: $kind:ty),+>)?: $ty:ty = $choices:expr;)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub struct $name $(<$(const $parameter: $kind),+>)?;

        impl $(<$(const $parameter: $kind),+>)? Class for $name $(<$($parameter),+>)? {
            type Of = $ty;
            const CLASS: OperandType = <$ty>::TYPE.with_choices(const { &$choices });
        }
    )*};
}

const fn arrangements(first: Arrangement, last: Arrangement) -> Choice {
    Choice::integers(first as i64, last as i64)
}

const IN_PAGE: &[Specifier] = &[LO12, GOT_LO12];

classes! {
    /// `<Wn>`
    W: Gpr = [arch::W.range(0, 31)];
    /// `<Xn>`
    X: Gpr = [arch::X.range(0, 31)];
    /// `<Wn>` or `<Xn>`, with `sf`.
    Wx: Gpr = [arch::W.range(0, 31), arch::X.range(0, 31).code(32)];
    /// `<Wn|WSP>`
    WSp: Gpr = [arch::W.range(0, 30), arch::W.range(32, 32).code(31)];
    /// `<Xn|SP>`
    XSp: Gpr = [arch::X.range(0, 30), arch::X.range(32, 32).code(31)];
    /// Either of those, with `sf`.
    WxSp: Gpr = [
        arch::W.range(0, 30), arch::W.range(32, 32).code(31), arch::X.range(0, 30).code(32),
        arch::X.range(32, 32).code(63),
    ];
    /// The first of two registers in a row, with `sf`.
    Even: Gpr = [arch::W.range(0, 30).align(2), arch::X.range(0, 30).align(2).code(32)];
    /// A register of which one bit is tested, so that either name will do.
    Tested: Gpr = [arch::W.range(0, 31), arch::X.range(0, 31).synonym()];

    /// `<Bt>`
    B: Fpr = [arch::B.all()];
    /// `<Ht>`
    H: Fpr = [arch::H.all()];
    /// `<St>`
    S: Fpr = [arch::S.all()];
    /// `<Dt>`
    D: Fpr = [arch::D.all()];
    /// `<Qt>`
    Q: Fpr = [arch::Q.all()];
    /// What floating-point arithmetic takes, with `ftype` above the number.
    Float: Fpr = [arch::S.all(), arch::D.all().code(32), arch::H.all().code(96).when(FP16.predicate())];
    /// The same for `fcvt`, which has half precision everywhere.
    Converted: Fpr = [arch::S.all(), arch::D.all().code(32), arch::H.all().code(96)];
    /// Any element of a vector, with `size`.
    Scalar: Fpr = [arch::B.all(), arch::H.all().code(32), arch::S.all().code(64), arch::D.all().code(96)];
    /// A scalar of 64 bits, with `size`.
    ScalarD: Fpr = [arch::D.all().code(96)];
    /// A scalar float, with `size`, whose upper bit is `A`.
    ScalarSd<A: i64>: Fpr = [arch::S.all().code(A << 6), arch::D.all().code(A << 6 | 32)];

    /// Every arrangement. The code is `size:Q` in this class and those that follow.
    Any: Arrangement = [arrangements(B8, D2)];
    /// All but `1d`.
    Bhsd: Arrangement = [arrangements(B8, S4), arrangements(D2, D2)];
    /// Elements of up to 32 bits.
    Bhs: Arrangement = [arrangements(B8, S4)];
    /// Elements of up to 16 bits.
    Bh: Arrangement = [arrangements(B8, H8)];
    /// Four elements or more.
    Many: Arrangement = [arrangements(B8, H8), arrangements(S4, S4)];
    /// Bytes, where `size` is a part of the opcode.
    Bytes<SIZE: i64>: Arrangement = [arrangements(B8, B16).code(SIZE << 1)];
    /// Floats, where the upper bit of `size` is `A`.
    Sd<A: i64>: Arrangement = [arrangements(S2, S4).code(A << 2), arrangements(D2, D2).code(A << 2 | 3)];
    /// Elements of 16 or 32 bits, where `size` counts from 0.
    Hs: Arrangement = [arrangements(H4, S4).code(0)];
    /// Elements of one `size`. The code is `Q`.
    Only<SIZE: i64>: Arrangement = [match SIZE {
        3 => arrangements(D2, D2).code(1),
        _ => Choice::integers(2 * SIZE, 2 * SIZE + 1).code(0),
    }];
    /// Two floats. The code is `sz`.
    Two: Arrangement = [arrangements(S2, S2).code(0), arrangements(D2, D2).code(1)];
    /// All but `1d`, coded as `imm5:Q`.
    Filled: Arrangement = [
        arrangements(B8, B16).code(2), arrangements(H4, H8).code(4), arrangements(S2, S4).code(8),
        arrangements(D2, D2).code(17),
    ];

    /// `<prfop>`, which stands where a load has its register.
    Prfop: Prefetch = [Choice::integers(0, 23)];
    /// An offset of 12 bits, in units of `1 << SIZE` bytes.
    Offset12<SIZE: i64>: i32 = [Choice::integers(0, 4095 << SIZE).align(1 << SIZE).dense(), Choice::symbols(IN_PAGE)];
    /// A signed offset of 7 bits, in the same units.
    Offset7<SIZE: i64>: i32 = [Choice::integers(-64 << SIZE, 63 << SIZE).align(1 << SIZE).code(-64).dense()];
    /// The one shift of an index that is scaled. The code is `S`.
    Scale<SIZE: i64>: u8 = [Choice::integer(SIZE).code(1)];
    /// `lsl #0` or `lsl #12`.
    Shift12: u8 = [Choice::integer(0), Choice::integer(12).code(1)];
    /// The `fbits` of a fixed-point number. The code is `scale`.
    Fraction: u8 = [Choice::integers(1, 64).code(0).descending()];
    /// A shift of elements of one `size`. The code is `immh:immb`.
    Places<SIZE: i64, LEFT: bool>: u8 = [match LEFT {
        true => Choice::integers(0, (8 << SIZE) - 1).code(8 << SIZE),
        false => Choice::integers(1, 8 << SIZE).code(8 << SIZE).descending(),
    }];
    /// The shift of a byte within elements of one `size`. The code is the upper three bits of `cmode`.
    ByteShift<SIZE: i64>: u8 =
        [Choice::integers(0, (8 << SIZE) - 8).align(8).code([0b111, 0b100, 0][SIZE as usize]).dense()];
}
