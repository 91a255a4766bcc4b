//! The operands of scalar memory, and the kinds of access that they depend on.

use core::fmt::{self, Debug};
use core::marker::PhantomData;

use isa_core::text::{Parser, Printer, SyntaxError};
use isa_core::{Choice, Choices, Flags, Operand, OperandType, Predicate, Style, Value};

use base::feature::*;
use base::operand::{CachePolicy, DataType, Dwords, SReg, choices, extend_choices, operand_type, starts_policy, takes};

/// A buffer's descriptor, as the base of an access. An address is a [`B64`](base::operand::B64).
pub type Buffer = Dwords<4>;

/// The registers that scalar memory reads and writes: neither `m0` nor `exec`.
pub type SmemData<D> = SReg<D, { takes::SGPR | takes::NULL }>;

/// What a scalar memory instruction does with its data.
pub trait SmemAccess: Copy + Debug + Eq + 'static {
    /// Whether it writes the data registers.
    const RETURNS: bool;
    /// Its effects.
    const FLAGS: Flags;
    /// Its cache policies, if it has any.
    const CACHE: Option<OperandType>;
}

macro_rules! accesses {
    ($($(#[$meta:meta])* $name:ident = $returns:literal, $flags:expr, $cache:expr;)*) => {$(
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub struct $name;

        impl SmemAccess for $name {
            const RETURNS: bool = $returns;
            const FLAGS: Flags = $flags;
            const CACHE: Option<OperandType> = $cache;
        }
    )*};
}

const UPDATES: Flags = Flags::LOAD.union(Flags::STORE).union(Flags::SIDE_EFFECTS);
const WITHOUT_GLC: OperandType =
    CachePolicy::SCALAR.with_choices(&[Choice::integer(0), Choice::integer(4).when(GFX10.predicate())]);
const WITH_GLC: OperandType = {
    let mut ty =
        CachePolicy::SCALAR.with_choices(const { &[Choice::integer(1), Choice::integer(5).when(GFX10.predicate())] });
    ty.default = None;
    ty
};

accesses! {
    /// Reads memory.
    Load = true, Flags::LOAD, Some(CachePolicy::SCALAR);
    /// Writes memory.
    Store = false, Flags::STORE, Some(CachePolicy::SCALAR);
    /// Updates memory atomically.
    Update = false, UPDATES, Some(WITHOUT_GLC);
    /// Updates memory atomically, and with `glc` returns the old value in place of the data.
    Exchange = true, UPDATES, Some(WITH_GLC);
    /// Acts on a cache.
    Maintain = false, Flags::SIDE_EFFECTS, None;
}

/// What follows from the kind of base.
pub(crate) struct Base<B>(PhantomData<B>);

impl<B: DataType> Base<B> {
    const IS_BUFFER: bool = B::DATA.registers() == 4;

    /// The field drops the low bit of the code, which `null` has on GFX10.
    const CHOICES: &'static Choices = &extend_choices(
        choices(B::DATA, takes::SGPR | takes::EXEC),
        B::DATA,
        takes::NULL,
        GFX11_UP.and(Predicate::constant(!Self::IS_BUFFER)),
    );
    pub const CLASS: OperandType = operand_type(B::DATA, takes::SGPR, Self::CHOICES.as_slice());

    const OFFSETS: &'static [Choice] = &[
        if Self::IS_BUFFER { Choice::unsigned(20) } else { Choice::signed(21) }
            .when(GFX9_UP.and(GFX12.predicate().not())),
        if Self::IS_BUFFER { Choice::unsigned(23) } else { Choice::signed(24) }.when(GFX12.predicate()),
        Choice::unsigned(20).when(GFX8.predicate()),
        Choice::unsigned(8).code(256).when(GFX8_UP.not()),
        Choice::unsigned(32).trailing(255, 4).when(GFX7.predicate()),
    ];
    pub const OFFSET: OperandType = OperandType::new(Self::OFFSETS).style(Style::Hex);
    /// An offset that assembly may leave out.
    pub const OPTIONAL_OFFSET: OperandType =
        Self::OFFSET.style(Style::Custom { print: print_offset, parse: parse_offset }).default(Value::from_int(0));
}

fn print_offset(out: &mut Printer<'_, '_>, value: Value) -> fmt::Result {
    out.hex(value)
}

/// What may come after an offset that is left out is no symbol.
fn parse_offset(input: &mut Parser<'_, '_>) -> Result<Value, SyntaxError> {
    if input.peek_word().is_some_and(starts_policy) || input.register()?.is_some() {
        return Err(input.mismatch());
    }
    input.plain()
}

/// What follows from the kind of access.
pub(crate) struct Kind<A>(PhantomData<A>);

impl<A: SmemAccess> Kind<A> {
    const CACHE: OperandType = match A::CACHE {
        Some(class) => class,
        None => CachePolicy::SCALAR.with_choices(const { &[Choice::integer(0)] }),
    };
    pub const HAS_CACHE: Predicate = Predicate::constant(A::CACHE.is_some());
    pub const LOADS: Predicate = Predicate::constant(A::RETURNS && !A::FLAGS.contains(Flags::STORE));
    pub const EXCHANGES: Predicate = Predicate::constant(A::RETURNS && A::FLAGS.contains(Flags::STORE));
}

/// The cache policy in a form, narrowed to those that suit the access.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SmemPolicy<A>(CachePolicy, PhantomData<A>);

impl<A> SmemPolicy<A> {
    /// It as a dynamic operand.
    pub const fn value(self) -> Value {
        self.0.value()
    }
}

impl<A: SmemAccess> Operand for SmemPolicy<A> {
    const TYPE: &'static OperandType = &Kind::<A>::CACHE;

    fn into_value(self) -> Value {
        self.value()
    }

    fn from_value(value: Value) -> Option<Self> {
        CachePolicy::from_value(value).map(|policy| Self(policy, PhantomData))
    }
}
