//! The kinds of access, which the formats are generic over.

use core::marker::PhantomData;

use isa_core::{Choice, Flags, OperandType, Predicate, Properties, Style};

use crate::operand::register::only_if;
use base::feature::*;
use base::operand::{ATOMIC, DataType, Void};
use base::property::{ADDRESSED_BY_M0, ON_FLOATS};

/// What an instruction does with memory and its data registers.
pub(crate) trait Access: Copy + 'static {
    /// What it writes to registers.
    type Result: DataType;
    /// What it reads from them.
    type Data: DataType;
    /// The larger of the two, for the layouts that have one field for both.
    type Moved: DataType;

    const FLAGS: Flags;
    const REQUIRES: Predicate = Predicate::ALWAYS;
    const PROPERTIES: Properties = Properties::NONE;
    /// Whether what it loads goes to the local data share, at the address in `m0`.
    const TO_LDS: bool = false;
    /// Whether the `lds` bit says so, and not the opcode.
    const LDS_BIT: bool = false;

    const WRITES: bool = !Self::Result::DATA.is_absent();
    const HAS_DATA: Predicate = Predicate::constant(!Self::Data::DATA.is_absent());
    /// Whether it writes half of a register, and so reads the other half.
    const MERGES: bool = Self::Result::DATA.is_16_bit() && !Self::Result::DATA.is_float();
    const IS_ATOMIC: bool = Self::PROPERTIES.contains(ATOMIC);
    const IS_FETCH: bool = Self::IS_ATOMIC && Self::WRITES;

    /// The class of `returns`, which shares the return bit with the cache policy and so tells an atomic's two forms
    /// apart when decoding.
    const RETURNS: OperandType = only_if(Self::IS_ATOMIC, &OperandType::new(&[Choice::integer(Self::WRITES as i64)]));
    /// The class of `lds`.
    const LDS: OperandType = only_if(Self::LDS_BIT, &OperandType::new(&[Choice::integer(1)]).style(Style::Flag));
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Load<T>(PhantomData<T>);

impl<T: DataType> Access for Load<T> {
    type Result = T;
    type Data = Void;
    type Moved = T;
    const FLAGS: Flags = Flags::LOAD;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Store<T>(PhantomData<T>);

impl<T: DataType> Access for Store<T> {
    type Result = Void;
    type Data = T;
    type Moved = T;
    const FLAGS: Flags = Flags::STORE;
}

/// An atomic that takes a `D` and returns an `R`, which may be [`Void`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Atomic<R, D>(PhantomData<(R, D)>);

impl<R: DataType, D: DataType> Access for Atomic<R, D> {
    type Result = R;
    type Data = D;
    type Moved = D;
    const FLAGS: Flags = Flags::LOAD.union(Flags::STORE);
    const PROPERTIES: Properties = if D::DATA.is_float() { ATOMIC.union(ON_FLOATS) } else { ATOMIC };
    // The float atomics of gfx908 cannot return.
    const REQUIRES: Predicate =
        if R::DATA.is_float() { MAI_INSTS.predicate().not().or(GFX90A_INSTS.predicate()) } else { Predicate::ALWAYS };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct ToLds<const BIT: bool>;

impl<const BIT: bool> Access for ToLds<BIT> {
    type Result = Void;
    type Data = Void;
    type Moved = Void;
    const FLAGS: Flags = Flags::LOAD.union(Flags::STORE);
    const REQUIRES: Predicate = GFX11_UP.not();
    const PROPERTIES: Properties = ADDRESSED_BY_M0;
    const TO_LDS: bool = true;
    const LDS_BIT: bool = BIT;
}
