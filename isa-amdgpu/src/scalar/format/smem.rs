//! The layouts of scalar memory instructions: SMRD up to GFX7, and SMEM since.
//!
//! An offset is a register, a constant, or from GFX9 both. Up to GFX7 a constant counts words, and since then bytes.

use core::fmt::{self, Debug};
use core::marker::PhantomData;

use isa_core::text::{Parser, Printer, SyntaxError};
use isa_core::{
    Choice, Choices, Context, Finding, Flags, Format, Nil, Operand, OperandType, Predicate, Style, Value, rule,
};

use crate::Amdgpu;
use crate::feature::*;
use crate::operand::*;
use crate::reg::{M0, NULL};
use crate::scalar::operand::ProbeMode;

/// A buffer's descriptor, as the base of an access. An address is a [`B64`].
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
struct Base<B>(PhantomData<B>);

impl<B: DataType> Base<B> {
    const IS_BUFFER: bool = B::DATA.registers() == 4;

    /// The field drops the low bit of the code, which `null` has on GFX10.
    const CHOICES: &'static Choices = &extend_choices(
        choices(B::DATA, takes::SGPR | takes::EXEC),
        B::DATA,
        takes::NULL,
        GFX11_UP.and(Predicate::constant(!Self::IS_BUFFER)),
    );
    const CLASS: OperandType = operand_type(B::DATA, takes::SGPR, Self::CHOICES.as_slice());

    const OFFSETS: &'static [Choice] = &[
        if Self::IS_BUFFER { Choice::unsigned(20) } else { Choice::signed(21) }
            .when(GFX9_UP.and(GFX12.predicate().not())),
        if Self::IS_BUFFER { Choice::unsigned(23) } else { Choice::signed(24) }.when(GFX12.predicate()),
        Choice::unsigned(20).when(GFX8.predicate()),
        Choice::unsigned(8).code(256).when(GFX8_UP.not()),
        Choice::unsigned(32).trailing(255, 4).when(GFX7.predicate()),
    ];
    const OFFSET: OperandType = OperandType::new(Self::OFFSETS).style(Style::Hex);
    /// An offset that assembly may leave out.
    const OPTIONAL_OFFSET: OperandType =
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
struct Kind<A>(PhantomData<A>);

impl<A: SmemAccess> Kind<A> {
    const CACHE: OperandType = match A::CACHE {
        Some(class) => class,
        None => CachePolicy::SCALAR.with_choices(const { &[Choice::integer(0)] }),
    };
    const HAS_CACHE: Predicate = Predicate::constant(A::CACHE.is_some());
    const LOADS: Predicate = Predicate::constant(A::RETURNS && !A::FLAGS.contains(Flags::STORE));
    const EXCHANGES: Predicate = Predicate::constant(A::RETURNS && A::FLAGS.contains(Flags::STORE));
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

/// On GFX8, the register that holds the offset of a scalar store is `m0`.
#[rule(
    name = "amd-scalar-store-offset",
    example("gfx803", "s_store_dword s1, s[2:3], s4", "s_store_dword s1, s[2:3], m0")
)]
const fn store_offset(context: &Context<'_>, offset: Value) -> Option<Finding> {
    let applies = context.has(GFX8) && context.descriptor().flags().contains(Flags::STORE);
    Finding::new("on GFX8 a store's register offset must be m0").on("offset").when(applies && !offset.same(M0.value()))
}

/// The offsets of a scalar memory access must not add up to less than 0. Without a register, the constant is that sum.
#[rule(
    name = "amd-scalar-negative-offset",
    warning,
    example("gfx1100", "s_load_b32 s1, s[2:3], -8", "s_load_b32 s1, s[2:3], s4 offset:-8")
)]
const fn negative_offset(offset: Value, imm_offset: Option<Value>) -> Option<Finding> {
    let finding = Finding::new("a negative offset with no register to add to it is undefined");
    match imm_offset {
        Some(constant) => finding.on("imm_offset").when(offset.same(NULL.value()) && constant.int_or(0) < 0),
        None => finding.on("offset").when(offset.int_or(0) < 0),
    }
}

/// An offset in a register.
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Amdgpu, name = "register", overrides_forms, syntax = "{?{sdata}, }{sbase}, {offset}{? {cache}}")]
#[format(flags = A::FLAGS, rules(store_offset))]
#[format(encoding(11000 opcode[4:0] sdata[6:0] sbase[6:1] 0 0 offset[6:0], when = GFX6 | GFX7))]
#[format(encoding(110000 opcode[7:0] 0 cache[0] ? 0 ? sdata[6:0] sbase[6:1];
    ????????????????????????? offset[6:0], when = GFX8 | GFX9))]
#[format(encoding(111101 opcode[7:0] ? cache[0] ? cache[2] ? sdata[6:0] sbase[6:1];
    offset[6:0] ???? 000000000000000000000, when = GFX10))]
#[format(encoding(111101 opcode[7:0] ??? cache[0] cache[2] sdata[6:0] sbase[6:1];
    offset[6:0] ???? 000000000000000000000, when = GFX11))]
#[format(mir(sdata, sbase, offset, cache, suffix = "_SGPR", when = !Kind::<A>::EXCHANGES))]
#[format(mir(sdata, sbase, offset, cache, suffix = "_SGPR_ec", early_clobber, when = Kind::<A>::LOADS))]
#[format(mir(sdata, sdata, sbase, offset, cache, suffix = "_SGPR_RTN", when = Kind::<A>::EXCHANGES))]
#[non_exhaustive]
pub struct SmemRegister<A: SmemAccess, D: Operand, B: DataType> {
    /// The data.
    #[operand(def = A::RETURNS)]
    pub sdata: D,
    /// The address or the buffer.
    #[operand(class = Base::<B>::CLASS)]
    pub sbase: SReg<B>,
    /// The offset.
    pub offset: SReg,
    /// The cache policy.
    #[operand(requires = Kind::<A>::HAS_CACHE)]
    pub cache: SmemPolicy<A>,
}

/// A constant offset. From GFX10, the register beside it is `null`.
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Amdgpu, name = "constant", overrides_forms, syntax = "{?{sdata}, }{sbase}{!, {offset}}{? {cache}}")]
#[format(flags = A::FLAGS, rules(negative_offset))]
#[format(encoding(11000 opcode[4:0] sdata[6:0] sbase[6:1] offset[8:0], when = GFX6 | GFX7))]
#[format(encoding(110000 opcode[7:0] 1 cache[0] ? ? ? sdata[6:0] sbase[6:1];
    ???????????? offset[19:0], when = GFX8))]
#[format(encoding(110000 opcode[7:0] 1 cache[0] ? 0 ? sdata[6:0] sbase[6:1];
    ??????????? offset[20:0], when = GFX9))]
#[format(encoding(111101 opcode[7:0] ? cache[0] ? cache[2] ? sdata[6:0] sbase[6:1];
    1111101 ???? offset[20:0], when = GFX10))]
#[format(encoding(111101 opcode[7:0] ??? cache[0] cache[2] sdata[6:0] sbase[6:1];
    1111100 ???? offset[20:0], when = GFX11))]
#[format(encoding(111101 ? cache[1:0] cache[4:3] ?? opcode[5:0] sdata[6:0] sbase[6:1];
    1111100 ? offset[23:0], when = GFX12))]
#[format(mir(sdata, sbase, offset, cache, suffix = "_IMM", when = !Kind::<A>::EXCHANGES))]
#[format(mir(sdata, sbase, offset, cache, suffix = "_IMM_ci", when = GFX7))]
#[format(mir(sdata, sbase, offset, cache, suffix = "_IMM_ec", early_clobber, when = Kind::<A>::LOADS))]
#[format(mir(sdata, sdata, sbase, offset, cache, suffix = "_IMM_RTN", when = Kind::<A>::EXCHANGES))]
#[non_exhaustive]
pub struct SmemConstant<A: SmemAccess, D: Operand, B: DataType> {
    /// The data.
    #[operand(def = A::RETURNS)]
    pub sdata: D,
    /// The address or the buffer.
    #[operand(class = Base::<B>::CLASS)]
    pub sbase: SReg<B>,
    /// The offset.
    #[operand(class = Base::<B>::OPTIONAL_OFFSET, default)]
    pub offset: i64,
    /// The cache policy.
    #[operand(requires = Kind::<A>::HAS_CACHE)]
    pub cache: SmemPolicy<A>,
}

/// An offset in a register, and a constant that is added to it.
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Amdgpu, name = "both", syntax = "{?{sdata}, }{sbase}, {offset}{! offset:{imm_offset}}{? {cache}}")]
#[format(flags = A::FLAGS, rules(negative_offset))]
#[format(encoding(110000 opcode[7:0] 1 cache[0] ? 1 ? sdata[6:0] sbase[6:1];
    offset[6:0] ???? imm_offset[20:0], when = GFX9))]
#[format(encoding(111101 opcode[7:0] ? cache[0] ? cache[2] ? sdata[6:0] sbase[6:1];
    offset[6:0] ???? imm_offset[20:0], when = GFX10))]
#[format(encoding(111101 opcode[7:0] ??? cache[0] cache[2] sdata[6:0] sbase[6:1];
    offset[6:0] ???? imm_offset[20:0], when = GFX11))]
#[format(encoding(111101 ? cache[1:0] cache[4:3] ?? opcode[5:0] sdata[6:0] sbase[6:1];
    offset[6:0] ? imm_offset[23:0], when = GFX12))]
#[format(mir(sdata, sbase, offset, imm_offset, cache, suffix = "_SGPR(_OPT|)_IMM", when = !Kind::<A>::EXCHANGES))]
#[format(mir(sdata, sbase, offset, imm_offset, cache, suffix = "_SGPR_IMM_ec", early_clobber, when = Kind::<A>::LOADS))]
#[format(mir(sdata, sdata, sbase, offset, imm_offset, cache, suffix = "_SGPR_IMM_RTN", when = Kind::<A>::EXCHANGES))]
#[non_exhaustive]
pub struct SmemBoth<A: SmemAccess, D: Operand, B: DataType> {
    /// The data.
    #[operand(def = A::RETURNS)]
    pub sdata: D,
    /// The address or the buffer.
    #[operand(class = Base::<B>::CLASS)]
    pub sbase: SReg<B>,
    /// The offset.
    pub offset: SReg,
    /// The constant.
    #[operand(class = Base::<B>::OFFSET, default)]
    pub imm_offset: i64,
    /// The cache policy.
    #[operand(requires = Kind::<A>::HAS_CACHE)]
    pub cache: SmemPolicy<A>,
}

/// A load.
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Amdgpu, into)]
#[format(forms(SmemRegister<Load, SmemData<D>, B>, SmemConstant<Load, SmemData<D>, B>, SmemBoth<Load, SmemData<D>, B>))]
#[non_exhaustive]
pub struct SmemLoad<D: DataType = B32, B: DataType = B64> {
    /// The data.
    pub sdata: SmemData<D>,
    /// The address or the buffer.
    pub sbase: SReg<B>,
    /// The offset: a register or a constant.
    pub offset: SSrc,
    /// A constant that is added to a register offset.
    #[operand(default)]
    pub imm_offset: i64,
    /// The cache policy.
    #[operand(default)]
    pub cache: CachePolicy,
}

/// A store.
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Amdgpu, into)]
#[format(forms(SmemRegister<Store, SmemData<D>, B>, SmemConstant<Store, SmemData<D>, B>, SmemBoth<Store, SmemData<D>, B>))]
#[non_exhaustive]
pub struct SmemStore<D: DataType = B32, B: DataType = B64> {
    /// The data.
    pub sdata: SmemData<D>,
    /// The address or the buffer.
    pub sbase: SReg<B>,
    /// The offset: a register or a constant.
    pub offset: SSrc,
    /// A constant that is added to a register offset.
    #[operand(default)]
    pub imm_offset: i64,
    /// The cache policy.
    #[operand(default)]
    pub cache: CachePolicy,
}

/// An atomic update. With `glc`, the old value replaces the data.
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Amdgpu, into)]
#[format(forms(
    SmemRegister<Update, SmemData<D>, B>, SmemConstant<Update, SmemData<D>, B>, SmemBoth<Update, SmemData<D>, B>,
    SmemRegister<Exchange, SmemData<D>, B>, SmemConstant<Exchange, SmemData<D>, B>, SmemBoth<Exchange, SmemData<D>, B>,
))]
#[non_exhaustive]
pub struct SmemAtomic<D: DataType = B32, B: DataType = B64> {
    /// The data.
    pub sdata: SmemData<D>,
    /// The address or the buffer.
    pub sbase: SReg<B>,
    /// The offset: a register or a constant.
    pub offset: SSrc,
    /// A constant that is added to a register offset.
    #[operand(default)]
    pub imm_offset: i64,
    /// The cache policy.
    #[operand(default)]
    pub cache: CachePolicy,
}

/// A probe of the address translation cache.
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Amdgpu, into)]
#[format(forms(SmemRegister<Maintain, ProbeMode, B>, SmemConstant<Maintain, ProbeMode, B>, SmemBoth<Maintain, ProbeMode, B>))]
#[non_exhaustive]
pub struct SmemProbe<B: DataType = B64> {
    /// The kinds of access.
    pub sdata: ProbeMode,
    /// The address or the buffer.
    pub sbase: SReg<B>,
    /// The offset: a register or a constant.
    pub offset: SSrc,
    /// A constant that is added to a register offset.
    #[operand(default)]
    pub imm_offset: i64,
}

/// An operation on the cache lines at an address.
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Amdgpu, into)]
#[format(forms(SmemRegister<Maintain, Nil, B64>, SmemConstant<Maintain, Nil, B64>, SmemBoth<Maintain, Nil, B64>))]
#[non_exhaustive]
pub struct SmemLines {
    /// The address.
    pub sbase: SReg<B64>,
    /// The offset: a register or a constant.
    pub offset: SSrc,
    /// A constant that is added to a register offset.
    #[operand(default)]
    pub imm_offset: i64,
}

/// An operation with a result and no address.
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Amdgpu, into, flags(side_effects))]
#[format(encoding(11000 opcode[4:0] sdata[6:0] ?????? 0 ????????, when = GFX6 | GFX7))]
#[format(encoding(110000 opcode[7:0] 0 ???? sdata[6:0] ??????; ????????????????????????????????, when = GFX8 | GFX9))]
#[format(encoding(111101 opcode[7:0] ????? sdata[6:0] ??????; ????????????????????????????????, when = GFX10))]
#[non_exhaustive]
pub struct SmemRead<D: DataType> {
    /// The result.
    #[operand(def)]
    pub sdata: SmemData<D>,
}

/// An operation on a whole cache.
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Amdgpu, flags(side_effects))]
#[format(encoding(11000 opcode[4:0] ????????????? 0 ????????, when = GFX6 | GFX7))]
#[format(encoding(110000 opcode[7:0] 0 ?????????????????; ????????????????????????????????, when = GFX8 | GFX9))]
#[format(encoding(111101 opcode[7:0] ??????????????????; ????????????????????????????????, when = GFX10 | GFX11))]
#[format(encoding(111101 ??????? opcode[5:0] ?????????????; ????????????????????????????????, when = GFX12))]
#[non_exhaustive]
pub struct SmemCache {}

/// A prefetch from an address or a buffer.
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Amdgpu, into, requires = GFX12, flags(load, store))]
#[format(syntax = "{sbase}{!, {offset}}, {length}, {count}")]
#[format(encoding(111101 ??????? opcode[5:0] ?? count[4:0] sbase[6:1]; length[6:0] ? offset[23:0]))]
#[non_exhaustive]
pub struct SmemPrefetch<B: DataType = B64> {
    /// The address or the buffer.
    #[operand(class = Base::<B>::CLASS)]
    pub sbase: SReg<B>,
    /// The offset in bytes.
    #[operand(class = Base::<B>::OPTIONAL_OFFSET)]
    pub offset: i64,
    /// With `count` added, how many cache lines follow the first.
    pub length: SReg,
    /// Added to `length`.
    #[operand(range = 0..=31)]
    pub count: i32,
}

/// A prefetch relative to the program counter.
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Amdgpu, into, requires = GFX12, flags(load, store), syntax = "{!{offset}, }{length}, {count}")]
#[format(encoding(111101 ??????? opcode[5:0] ?? count[4:0] ??????; length[6:0] ? offset[23:0]))]
#[non_exhaustive]
pub struct SmemPrefetchNear {
    /// The offset in bytes.
    #[operand(class = Base::<B64>::OPTIONAL_OFFSET)]
    pub offset: i64,
    /// With `count` added, how many cache lines follow the first.
    pub length: SReg,
    /// Added to `length`.
    #[operand(range = 0..=31)]
    pub count: i32,
}
