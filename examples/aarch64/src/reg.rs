//! Registers. A register knows its size, so one instruction serves for `w0` and `x0`, as in the manual.

use isa_core::{File, OperandType, Reg, register_type, register_union};

use crate::arch::{A64, B, D, H, Q, S, STATUS, V, W, X};

register_union! {
    /// A general-purpose register. Bit 5 of its code is the manual's `sf`.
    pub struct Gpr(A64) = OperandType::new(&[W.range(0, 31), X.range(0, 31).code(32)]);
    /// A scalar in a vector register. Bits 6 and 5 of its code are the manual's `size`.
    pub struct Fpr(A64) =
        OperandType::new(&[B.all(), H.all().code(32), S.all().code(64), D.all().code(96), Q.all().code(128)]);
}

register_type! {
    /// A vector register. Its arrangement is an operand of its own.
    pub struct Vector(A64, V);
}

macro_rules! constructors {
    ($($name:ident: $file:ident => $ty:ident),*) => {$(
        #[doc = concat!("`", stringify!($name), "0` and on.")]
        pub const fn $name(number: u32) -> $ty {
            $ty::new($file.reg(number))
        }
    )*};
}
constructors!(w: W => Gpr, x: X => Gpr, b: B => Fpr, h: H => Fpr, s: S => Fpr, d: D => Fpr, q: Q => Fpr);

/// `v0` and on.
pub const fn v(number: u32) -> Vector {
    Vector::new(number)
}

/// The link register.
pub const LR: Gpr = x(30);
/// The zero register.
pub const XZR: Gpr = x(31);
/// Its low half.
pub const WZR: Gpr = w(31);
/// The stack pointer.
pub const SP: Gpr = x(32);
/// The condition flags.
pub const NZCV: Reg = STATUS.reg(0);

/// The views of a vector register, by the manual's `size`.
pub(crate) const SCALARS: [File; 5] = [B, H, S, D, Q];

/// How many bits `reg` has.
pub(crate) const fn bits(reg: Reg) -> i64 {
    let mut size = 0;
    while size < 4 && !SCALARS[size].has(reg) {
        size += 1;
    }
    match (W.has(reg), X.has(reg)) {
        (true, _) => 32,
        (_, true) => 64,
        _ => 8 << size,
    }
}

impl Gpr {
    /// 32 or 64.
    pub const fn bits(self) -> i64 {
        bits(self.reg())
    }

    /// The same register, with 32 or 64 bits.
    #[must_use]
    pub const fn sized(self, bits: i64) -> Self {
        Self::new(if bits == 64 { X } else { W }.view(self.reg()))
    }

    /// The zero register of its size.
    #[must_use]
    pub const fn zero(self) -> Self {
        XZR.sized(self.bits())
    }

    /// Whether it is `sp` or `wsp`.
    pub const fn is_sp(self) -> bool {
        self.reg().overlaps(SP.reg())
    }
}
