//! Data types: how wide an operand is, and how it reads a constant.

use core::fmt::Debug;
use core::marker::PhantomData;

use isa_core::OperandType;

use super::Number;

/// What a [`DataType`] says, as a value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Data {
    /// How it reads a constant.
    pub number: Number,
    /// How many registers it covers.
    pub width: Width,
}

/// How many registers an operand covers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Width {
    /// None: there is no such operand.
    Absent,
    /// This many. With 0, any number, for an operand whose `width` follows from the others.
    Registers(u8),
    /// A bit for each lane: one register in wave32, and two in wave64.
    LaneMask,
}

const TAGGED: u32 = 1 << 15;

impl Data {
    /// `registers` registers of such numbers.
    pub const fn new(number: Number, registers: u8) -> Self {
        Self { number, width: Width::Registers(registers) }
    }

    /// Whether there is no such operand.
    pub const fn is_absent(self) -> bool {
        matches!(self.width, Width::Absent)
    }

    /// Whether it holds floats.
    pub const fn is_float(self) -> bool {
        self.number.is_float()
    }

    /// Whether it is one 16-bit number.
    pub const fn is_16_bit(self) -> bool {
        self.number.bits() == 16 && self.registers() == 1
    }

    /// How many registers it covers, or 0 if that is not fixed.
    pub const fn registers(self) -> u8 {
        if let Width::Registers(count) = self.width { count } else { 0 }
    }

    /// It as the low 16 bits of an [`OperandType::tag`]. The others are free.
    pub const fn tag(self) -> u32 {
        let shape = match self.width {
            Width::Registers(_) => 0,
            Width::LaneMask => 1,
            Width::Absent => 2,
        };
        TAGGED | shape << 12 | (self.number as u32) << 8 | self.registers() as u32
    }

    /// The data type of an operand, if it has one.
    #[inline]
    pub const fn of(ty: &OperandType) -> Option<Self> {
        let number = (ty.tag >> 8 & 15) as usize;
        if ty.tag & TAGGED == 0 || number >= Number::ALL.len() {
            return None;
        }
        let width = match ty.tag >> 12 & 3 {
            0 => Width::Registers(ty.tag as u8),
            1 => Width::LaneMask,
            _ => Width::Absent,
        };
        Some(Self { number: Number::ALL[number], width })
    }
}

/// A marker for the data in an operand.
pub trait DataType: Copy + Debug + Eq + 'static {
    /// Its width and its numbers.
    const DATA: Data;
}

macro_rules! data_types {
    ($($(#[$meta:meta])* $name:ident = $data:expr;)*) => {$(
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub struct $name;

        impl DataType for $name {
            const DATA: Data = $data;
        }
    )*};
}

data_types! {
    /// 16 bits, or an integer of that size.
    B16 = Data::new(Number::Int16, 1);
    /// 32 bits, or an integer of that size.
    B32 = Data::new(Number::Int32, 1);
    /// 64 bits, or an integer of that size.
    B64 = Data::new(Number::Int64, 2);
    /// A half-precision float.
    F16 = Data::new(Number::F16, 1);
    /// A bfloat16.
    BF16 = Data::new(Number::BF16, 1);
    /// A single-precision float.
    F32 = Data::new(Number::F32, 1);
    /// A double-precision float.
    F64 = Data::new(Number::F64, 2);
    /// Two 16-bit integers in one register.
    PkI16 = Data::new(Number::PkInt16, 1);
    /// Two half-precision floats in one register.
    PkF16 = Data::new(Number::PkF16, 1);
    /// Two bfloat16 in one register.
    PkBF16 = Data::new(Number::PkBF16, 1);
    /// A bit for each lane.
    Mask = Data { number: Number::Int32, width: Width::LaneMask };
    /// No operand, as [`Nil`](isa_core::Nil) is.
    Void = Data { number: Number::Int32, width: Width::Absent };
}

/// `N` registers that read a constant as `T` does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tuple<T, const N: u8>(PhantomData<T>);

impl<T: DataType, const N: u8> DataType for Tuple<T, N> {
    const DATA: Data = Data::new(T::DATA.number, N);
}

/// `N` registers of plain bits. With 0, any number of them.
pub type Dwords<const N: u8> = Tuple<B32, N>;
/// Two single-precision floats in a pair of registers.
pub type PkF32 = Tuple<F32, 2>;
/// A 16-bit integer.
pub type I16 = B16;
/// A 32-bit integer.
pub type I32 = B32;
/// A 64-bit integer.
pub type I64 = B64;
