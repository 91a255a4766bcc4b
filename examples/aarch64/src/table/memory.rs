//! Loads, stores and atomic operations.

use isa_core::instructions;

use crate::arch::{A64, LSE, RCPC};
use crate::format::memory::*;
use crate::operand::class::*;
use crate::operand::{Narrow, Order};
use crate::reg::{Gpr, WZR};
use crate::rules::same_size;

instructions! {
    /// Loads, stores and atomic operations.
    pub static MEMORY, each(checked_if(test));

    // Load/store register: V opc
    #[instruction(name = "strb", opcode = 0b0_00)]                        pub type Strb = Row<Single<W, 0, STORE>>;
    #[instruction(name = "ldrb", opcode = 0b0_01)]                        pub type Ldrb = Row<Single<W, 0, LOAD>>;
    #[instruction(name = "ldrsb_x", mnemonic = "ldrsb", opcode = 0b0_10)] pub type LdrsbX = Row<Single<X, 0, LOAD>>;
    #[instruction(name = "ldrsb_w", mnemonic = "ldrsb", opcode = 0b0_11)] pub type LdrsbW = Row<Single<W, 0, LOAD>>;
    #[instruction(name = "strh", opcode = 0b0_00)]                        pub type Strh = Row<Single<W, 1, STORE>>;
    #[instruction(name = "ldrh", opcode = 0b0_01)]                        pub type Ldrh = Row<Single<W, 1, LOAD>>;
    #[instruction(name = "ldrsh_x", mnemonic = "ldrsh", opcode = 0b0_10)] pub type LdrshX = Row<Single<X, 1, LOAD>>;
    #[instruction(name = "ldrsh_w", mnemonic = "ldrsh", opcode = 0b0_11)] pub type LdrshW = Row<Single<W, 1, LOAD>>;
    #[instruction(name = "str_w", mnemonic = "str", opcode = 0b0_00)]     pub type StrW = Row<Single<W, 2, STORE>>;
    #[instruction(name = "ldr_w", mnemonic = "ldr", opcode = 0b0_01)]     pub type LdrW = Row<Single<W, 2, LOAD>>;
    #[instruction(name = "ldrsw", opcode = 0b0_10)]                       pub type Ldrsw = Row<Single<X, 2, LOAD>>;
    #[instruction(name = "str_x", mnemonic = "str", opcode = 0b0_00)]     pub type StrX = Row<Single<X, 3, STORE>>;
    #[instruction(name = "ldr_x", mnemonic = "ldr", opcode = 0b0_01)]     pub type LdrX = Row<Single<X, 3, LOAD>>;
    #[instruction(name = "str_b", mnemonic = "str", opcode = 0b1_00)]     pub type StrB = Row<Single<B, 0, STORE>>;
    #[instruction(name = "ldr_b", mnemonic = "ldr", opcode = 0b1_01)]     pub type LdrB = Row<Single<B, 0, LOAD>>;
    #[instruction(name = "str_h", mnemonic = "str", opcode = 0b1_00)]     pub type StrH = Row<Single<H, 1, STORE>>;
    #[instruction(name = "ldr_h", mnemonic = "ldr", opcode = 0b1_01)]     pub type LdrH = Row<Single<H, 1, LOAD>>;
    #[instruction(name = "str_s", mnemonic = "str", opcode = 0b1_00)]     pub type StrS = Row<Single<S, 2, STORE>>;
    #[instruction(name = "ldr_s", mnemonic = "ldr", opcode = 0b1_01)]     pub type LdrS = Row<Single<S, 2, LOAD>>;
    #[instruction(name = "str_d", mnemonic = "str", opcode = 0b1_00)]     pub type StrD = Row<Single<D, 3, STORE>>;
    #[instruction(name = "ldr_d", mnemonic = "ldr", opcode = 0b1_01)]     pub type LdrD = Row<Single<D, 3, LOAD>>;
    #[instruction(name = "str_q", mnemonic = "str", opcode = 0b1_10)]     pub type StrQ = Row<Single<Q, 4, STORE>>;
    #[instruction(name = "ldr_q", mnemonic = "ldr", opcode = 0b1_11)]     pub type LdrQ = Row<Single<Q, 4, LOAD>>;
    #[instruction(name = "prfm", opcode = 0b0_10)]                        pub type Prfm = Row<Single<Prfop, 3, HINT, false>>;

    // Load/store register (unscaled immediate): size V opc 0
    #[instruction(name = "sturb", opcode = 0b00_0_00_0)]                         pub type Sturb = Row<Unscaled<W, STORE>>;
    #[instruction(name = "ldurb", opcode = 0b00_0_01_0)]                         pub type Ldurb = Row<Unscaled<W, LOAD>>;
    #[instruction(name = "ldursb_x", mnemonic = "ldursb", opcode = 0b00_0_10_0)] pub type LdursbX = Row<Unscaled<X, LOAD>>;
    #[instruction(name = "ldursb_w", mnemonic = "ldursb", opcode = 0b00_0_11_0)] pub type LdursbW = Row<Unscaled<W, LOAD>>;
    #[instruction(name = "sturh", opcode = 0b01_0_00_0)]                         pub type Sturh = Row<Unscaled<W, STORE>>;
    #[instruction(name = "ldurh", opcode = 0b01_0_01_0)]                         pub type Ldurh = Row<Unscaled<W, LOAD>>;
    #[instruction(name = "ldursh_x", mnemonic = "ldursh", opcode = 0b01_0_10_0)] pub type LdurshX = Row<Unscaled<X, LOAD>>;
    #[instruction(name = "ldursh_w", mnemonic = "ldursh", opcode = 0b01_0_11_0)] pub type LdurshW = Row<Unscaled<W, LOAD>>;
    #[instruction(name = "stur_w", mnemonic = "stur", opcode = 0b10_0_00_0)]     pub type SturW = Row<Unscaled<W, STORE>>;
    #[instruction(name = "ldur_w", mnemonic = "ldur", opcode = 0b10_0_01_0)]     pub type LdurW = Row<Unscaled<W, LOAD>>;
    #[instruction(name = "ldursw", opcode = 0b10_0_10_0)]                        pub type Ldursw = Row<Unscaled<X, LOAD>>;
    #[instruction(name = "stur_x", mnemonic = "stur", opcode = 0b11_0_00_0)]     pub type SturX = Row<Unscaled<X, STORE>>;
    #[instruction(name = "ldur_x", mnemonic = "ldur", opcode = 0b11_0_01_0)]     pub type LdurX = Row<Unscaled<X, LOAD>>;
    #[instruction(name = "stur_b", mnemonic = "stur", opcode = 0b00_1_00_0)]     pub type SturB = Row<Unscaled<B, STORE>>;
    #[instruction(name = "ldur_b", mnemonic = "ldur", opcode = 0b00_1_01_0)]     pub type LdurB = Row<Unscaled<B, LOAD>>;
    #[instruction(name = "stur_h", mnemonic = "stur", opcode = 0b01_1_00_0)]     pub type SturH = Row<Unscaled<H, STORE>>;
    #[instruction(name = "ldur_h", mnemonic = "ldur", opcode = 0b01_1_01_0)]     pub type LdurH = Row<Unscaled<H, LOAD>>;
    #[instruction(name = "stur_s", mnemonic = "stur", opcode = 0b10_1_00_0)]     pub type SturS = Row<Unscaled<S, STORE>>;
    #[instruction(name = "ldur_s", mnemonic = "ldur", opcode = 0b10_1_01_0)]     pub type LdurS = Row<Unscaled<S, LOAD>>;
    #[instruction(name = "stur_d", mnemonic = "stur", opcode = 0b11_1_00_0)]     pub type SturD = Row<Unscaled<D, STORE>>;
    #[instruction(name = "ldur_d", mnemonic = "ldur", opcode = 0b11_1_01_0)]     pub type LdurD = Row<Unscaled<D, LOAD>>;
    #[instruction(name = "stur_q", mnemonic = "stur", opcode = 0b00_1_10_0)]     pub type SturQ = Row<Unscaled<Q, STORE>>;
    #[instruction(name = "ldur_q", mnemonic = "ldur", opcode = 0b00_1_11_0)]     pub type LdurQ = Row<Unscaled<Q, LOAD>>;
    #[instruction(name = "prfum", opcode = 0b11_0_10_0)]                         pub type Prfum = Row<Unscaled<Prfop, HINT>>;

    // Load/store register (unprivileged): size V opc 1
    #[instruction(name = "sttrb", opcode = 0b00_0_00_1)]                         pub type Sttrb = Row<Unscaled<W, STORE>>;
    #[instruction(name = "ldtrb", opcode = 0b00_0_01_1)]                         pub type Ldtrb = Row<Unscaled<W, LOAD>>;
    #[instruction(name = "ldtrsb_x", mnemonic = "ldtrsb", opcode = 0b00_0_10_1)] pub type LdtrsbX = Row<Unscaled<X, LOAD>>;
    #[instruction(name = "ldtrsb_w", mnemonic = "ldtrsb", opcode = 0b00_0_11_1)] pub type LdtrsbW = Row<Unscaled<W, LOAD>>;
    #[instruction(name = "sttrh", opcode = 0b01_0_00_1)]                         pub type Sttrh = Row<Unscaled<W, STORE>>;
    #[instruction(name = "ldtrh", opcode = 0b01_0_01_1)]                         pub type Ldtrh = Row<Unscaled<W, LOAD>>;
    #[instruction(name = "ldtrsh_x", mnemonic = "ldtrsh", opcode = 0b01_0_10_1)] pub type LdtrshX = Row<Unscaled<X, LOAD>>;
    #[instruction(name = "ldtrsh_w", mnemonic = "ldtrsh", opcode = 0b01_0_11_1)] pub type LdtrshW = Row<Unscaled<W, LOAD>>;
    #[instruction(name = "sttr_w", mnemonic = "sttr", opcode = 0b10_0_00_1)]     pub type SttrW = Row<Unscaled<W, STORE>>;
    #[instruction(name = "ldtr_w", mnemonic = "ldtr", opcode = 0b10_0_01_1)]     pub type LdtrW = Row<Unscaled<W, LOAD>>;
    #[instruction(name = "ldtrsw", opcode = 0b10_0_10_1)]                        pub type Ldtrsw = Row<Unscaled<X, LOAD>>;
    #[instruction(name = "sttr_x", mnemonic = "sttr", opcode = 0b11_0_00_1)]     pub type SttrX = Row<Unscaled<X, STORE>>;
    #[instruction(name = "ldtr_x", mnemonic = "ldtr", opcode = 0b11_0_01_1)]     pub type LdtrX = Row<Unscaled<X, LOAD>>;

    // Load register (literal): opc V
    #[instruction(name = "ldr_literal_w", mnemonic = "ldr", opcode = 0b00_0)]   pub type LdrLiteralW = Row<Literal<W>>;
    #[instruction(name = "ldr_literal_x", mnemonic = "ldr", opcode = 0b01_0)]   pub type LdrLiteralX = Row<Literal<X>>;
    #[instruction(name = "ldr_literal_s", mnemonic = "ldr", opcode = 0b00_1)]   pub type LdrLiteralS = Row<Literal<S>>;
    #[instruction(name = "ldr_literal_d", mnemonic = "ldr", opcode = 0b01_1)]   pub type LdrLiteralD = Row<Literal<D>>;
    #[instruction(name = "ldr_literal_q", mnemonic = "ldr", opcode = 0b10_1)]   pub type LdrLiteralQ = Row<Literal<Q>>;
    #[instruction(name = "ldrsw_literal", mnemonic = "ldrsw", opcode = 0b10_0)] pub type LdrswLiteral = Row<Literal<X>>;

    // Load/store register pair: opc V
    #[instruction(name = "stp_w", mnemonic = "stp", opcode = 0b00_0)] pub type StpW = Row<Pair<W, 2, STORE>>;
    #[instruction(name = "ldp_w", mnemonic = "ldp", opcode = 0b00_0)] pub type LdpW = Row<Pair<W, 2, LOAD>>;
    #[instruction(name = "stp_x", mnemonic = "stp", opcode = 0b10_0)] pub type StpX = Row<Pair<X, 3, STORE>>;
    #[instruction(name = "ldp_x", mnemonic = "ldp", opcode = 0b10_0)] pub type LdpX = Row<Pair<X, 3, LOAD>>;
    #[instruction(name = "stp_s", mnemonic = "stp", opcode = 0b00_1)] pub type StpS = Row<Pair<S, 2, STORE>>;
    #[instruction(name = "ldp_s", mnemonic = "ldp", opcode = 0b00_1)] pub type LdpS = Row<Pair<S, 2, LOAD>>;
    #[instruction(name = "stp_d", mnemonic = "stp", opcode = 0b01_1)] pub type StpD = Row<Pair<D, 3, STORE>>;
    #[instruction(name = "ldp_d", mnemonic = "ldp", opcode = 0b01_1)] pub type LdpD = Row<Pair<D, 3, LOAD>>;
    #[instruction(name = "stp_q", mnemonic = "stp", opcode = 0b10_1)] pub type StpQ = Row<Pair<Q, 4, STORE>>;
    #[instruction(name = "ldp_q", mnemonic = "ldp", opcode = 0b10_1)] pub type LdpQ = Row<Pair<Q, 4, LOAD>>;
    #[instruction(name = "ldpsw", opcode = 0b01_0)]                   pub type Ldpsw = Row<Pair<X, 2, LOAD>>;

    // Load/store no-allocate pair: opc V
    #[instruction(name = "stnp_w", mnemonic = "stnp", opcode = 0b00_0)] pub type StnpW = Row<Pair<W, 2, STORE, false>>;
    #[instruction(name = "ldnp_w", mnemonic = "ldnp", opcode = 0b00_0)] pub type LdnpW = Row<Pair<W, 2, LOAD, false>>;
    #[instruction(name = "stnp_x", mnemonic = "stnp", opcode = 0b10_0)] pub type StnpX = Row<Pair<X, 3, STORE, false>>;
    #[instruction(name = "ldnp_x", mnemonic = "ldnp", opcode = 0b10_0)] pub type LdnpX = Row<Pair<X, 3, LOAD, false>>;
    #[instruction(name = "stnp_s", mnemonic = "stnp", opcode = 0b00_1)] pub type StnpS = Row<Pair<S, 2, STORE, false>>;
    #[instruction(name = "ldnp_s", mnemonic = "ldnp", opcode = 0b00_1)] pub type LdnpS = Row<Pair<S, 2, LOAD, false>>;
    #[instruction(name = "stnp_d", mnemonic = "stnp", opcode = 0b01_1)] pub type StnpD = Row<Pair<D, 3, STORE, false>>;
    #[instruction(name = "ldnp_d", mnemonic = "ldnp", opcode = 0b01_1)] pub type LdnpD = Row<Pair<D, 3, LOAD, false>>;
    #[instruction(name = "stnp_q", mnemonic = "stnp", opcode = 0b10_1)] pub type StnpQ = Row<Pair<Q, 4, STORE, false>>;
    #[instruction(name = "ldnp_q", mnemonic = "ldnp", opcode = 0b10_1)] pub type LdnpQ = Row<Pair<Q, 4, LOAD, false>>;

    // Load exclusive, and load/store ordered: size o2 o0
    #[instruction(name = "ldxrb", opcode = 0b00_0_0)]                       pub type Ldxrb = Row<Ordered<W, LOAD>>;
    #[instruction(name = "ldxrh", opcode = 0b01_0_0)]                       pub type Ldxrh = Row<Ordered<W, LOAD>>;
    #[instruction(name = "ldxr_w", mnemonic = "ldxr", opcode = 0b10_0_0)]   pub type LdxrW = Row<Ordered<W, LOAD>>;
    #[instruction(name = "ldxr_x", mnemonic = "ldxr", opcode = 0b11_0_0)]   pub type LdxrX = Row<Ordered<X, LOAD>>;
    #[instruction(name = "ldaxrb", opcode = 0b00_0_1)]                      pub type Ldaxrb = Row<Ordered<W, LOAD>>;
    #[instruction(name = "ldaxrh", opcode = 0b01_0_1)]                      pub type Ldaxrh = Row<Ordered<W, LOAD>>;
    #[instruction(name = "ldaxr_w", mnemonic = "ldaxr", opcode = 0b10_0_1)] pub type LdaxrW = Row<Ordered<W, LOAD>>;
    #[instruction(name = "ldaxr_x", mnemonic = "ldaxr", opcode = 0b11_0_1)] pub type LdaxrX = Row<Ordered<X, LOAD>>;
    #[instruction(name = "ldarb", opcode = 0b00_1_1)]                       pub type Ldarb = Row<Ordered<W, LOAD>>;
    #[instruction(name = "ldarh", opcode = 0b01_1_1)]                       pub type Ldarh = Row<Ordered<W, LOAD>>;
    #[instruction(name = "ldar_w", mnemonic = "ldar", opcode = 0b10_1_1)]   pub type LdarW = Row<Ordered<W, LOAD>>;
    #[instruction(name = "ldar_x", mnemonic = "ldar", opcode = 0b11_1_1)]   pub type LdarX = Row<Ordered<X, LOAD>>;
    #[instruction(name = "stlrb", opcode = 0b00_1_1)]                       pub type Stlrb = Row<Ordered<W, STORE>>;
    #[instruction(name = "stlrh", opcode = 0b01_1_1)]                       pub type Stlrh = Row<Ordered<W, STORE>>;
    #[instruction(name = "stlr_w", mnemonic = "stlr", opcode = 0b10_1_1)]   pub type StlrW = Row<Ordered<W, STORE>>;
    #[instruction(name = "stlr_x", mnemonic = "stlr", opcode = 0b11_1_1)]   pub type StlrX = Row<Ordered<X, STORE>>;

    // Load-acquire that may pass a release: size
    #[instruction(name = "ldaprb", opcode = 0b00, requires = RCPC)]                      pub type Ldaprb = Row<WeakAcquire<W>>;
    #[instruction(name = "ldaprh", opcode = 0b01, requires = RCPC)]                      pub type Ldaprh = Row<WeakAcquire<W>>;
    #[instruction(name = "ldapr_w", mnemonic = "ldapr", opcode = 0b10, requires = RCPC)] pub type LdaprW = Row<WeakAcquire<W>>;
    #[instruction(name = "ldapr_x", mnemonic = "ldapr", opcode = 0b11, requires = RCPC)] pub type LdaprX = Row<WeakAcquire<X>>;

    // Store exclusive: size o0
    #[instruction(name = "stxrb", opcode = 0b00_0)]                       pub type Stxrb = Row<StoreExclusive<W>>;
    #[instruction(name = "stxrh", opcode = 0b01_0)]                       pub type Stxrh = Row<StoreExclusive<W>>;
    #[instruction(name = "stxr_w", mnemonic = "stxr", opcode = 0b10_0)]   pub type StxrW = Row<StoreExclusive<W>>;
    #[instruction(name = "stxr_x", mnemonic = "stxr", opcode = 0b11_0)]   pub type StxrX = Row<StoreExclusive<X>>;
    #[instruction(name = "stlxrb", opcode = 0b00_1)]                      pub type Stlxrb = Row<StoreExclusive<W>>;
    #[instruction(name = "stlxrh", opcode = 0b01_1)]                      pub type Stlxrh = Row<StoreExclusive<W>>;
    #[instruction(name = "stlxr_w", mnemonic = "stlxr", opcode = 0b10_1)] pub type StlxrW = Row<StoreExclusive<W>>;
    #[instruction(name = "stlxr_x", mnemonic = "stlxr", opcode = 0b11_1)] pub type StlxrX = Row<StoreExclusive<X>>;

    // Load/store exclusive pair: o0
    #[instruction(name = "ldxp", opcode = 0b0)]  pub type Ldxp = Row<LoadExclusivePair>;
    #[instruction(name = "ldaxp", opcode = 0b1)] pub type Ldaxp = Row<LoadExclusivePair>;
    #[instruction(name = "stxp", opcode = 0b0)]  pub type Stxp = Row<StoreExclusivePair>;
    #[instruction(name = "stlxp", opcode = 0b1)] pub type Stlxp = Row<StoreExclusivePair>;

    // Atomic memory operations: o3 opc. One that drops what it loads, and so acquires nothing, is written as a store.
    #[instruction(name = "ldadd", opcode = 0b0_000,
        alias("stadd{order} {rs}, [{base}]", rt = |rs: Gpr| rs.zero(), if = |order: Order| !order.acquires()))]
    pub type Ldadd = Row<Atomic>;
    #[instruction(name = "ldclr", opcode = 0b0_001,
        alias("stclr{order} {rs}, [{base}]", rt = |rs: Gpr| rs.zero(), if = |order: Order| !order.acquires()))]
    pub type Ldclr = Row<Atomic>;
    #[instruction(name = "ldeor", opcode = 0b0_010,
        alias("steor{order} {rs}, [{base}]", rt = |rs: Gpr| rs.zero(), if = |order: Order| !order.acquires()))]
    pub type Ldeor = Row<Atomic>;
    #[instruction(name = "ldset", opcode = 0b0_011,
        alias("stset{order} {rs}, [{base}]", rt = |rs: Gpr| rs.zero(), if = |order: Order| !order.acquires()))]
    pub type Ldset = Row<Atomic>;
    #[instruction(name = "ldsmax", opcode = 0b0_100,
        alias("stsmax{order} {rs}, [{base}]", rt = |rs: Gpr| rs.zero(), if = |order: Order| !order.acquires()))]
    pub type Ldsmax = Row<Atomic>;
    #[instruction(name = "ldsmin", opcode = 0b0_101,
        alias("stsmin{order} {rs}, [{base}]", rt = |rs: Gpr| rs.zero(), if = |order: Order| !order.acquires()))]
    pub type Ldsmin = Row<Atomic>;
    #[instruction(name = "ldumax", opcode = 0b0_110,
        alias("stumax{order} {rs}, [{base}]", rt = |rs: Gpr| rs.zero(), if = |order: Order| !order.acquires()))]
    pub type Ldumax = Row<Atomic>;
    #[instruction(name = "ldumin", opcode = 0b0_111,
        alias("stumin{order} {rs}, [{base}]", rt = |rs: Gpr| rs.zero(), if = |order: Order| !order.acquires()))]
    pub type Ldumin = Row<Atomic>;
    #[instruction(name = "swp", opcode = 0b1_000)] pub type Swp = Row<Atomic>;

    // The same, on a byte or a halfword
    #[instruction(name = "ldadd_narrow", mnemonic = "ldadd", opcode = 0b0_000,
        alias("stadd{order}{size} {rs}, [{base}]", rt = WZR, if = |order: Order| !order.acquires()))]
    pub type LdaddNarrow = Row<NarrowAtomic>;
    #[instruction(name = "ldclr_narrow", mnemonic = "ldclr", opcode = 0b0_001,
        alias("stclr{order}{size} {rs}, [{base}]", rt = WZR, if = |order: Order| !order.acquires()))]
    pub type LdclrNarrow = Row<NarrowAtomic>;
    #[instruction(name = "ldeor_narrow", mnemonic = "ldeor", opcode = 0b0_010,
        alias("steor{order}{size} {rs}, [{base}]", rt = WZR, if = |order: Order| !order.acquires()))]
    pub type LdeorNarrow = Row<NarrowAtomic>;
    #[instruction(name = "ldset_narrow", mnemonic = "ldset", opcode = 0b0_011,
        alias("stset{order}{size} {rs}, [{base}]", rt = WZR, if = |order: Order| !order.acquires()))]
    pub type LdsetNarrow = Row<NarrowAtomic>;
    #[instruction(name = "ldsmax_narrow", mnemonic = "ldsmax", opcode = 0b0_100,
        alias("stsmax{order}{size} {rs}, [{base}]", rt = WZR, if = |order: Order| !order.acquires()))]
    pub type LdsmaxNarrow = Row<NarrowAtomic>;
    #[instruction(name = "ldsmin_narrow", mnemonic = "ldsmin", opcode = 0b0_101,
        alias("stsmin{order}{size} {rs}, [{base}]", rt = WZR, if = |order: Order| !order.acquires()))]
    pub type LdsminNarrow = Row<NarrowAtomic>;
    #[instruction(name = "ldumax_narrow", mnemonic = "ldumax", opcode = 0b0_110,
        alias("stumax{order}{size} {rs}, [{base}]", rt = WZR, if = |order: Order| !order.acquires()))]
    pub type LdumaxNarrow = Row<NarrowAtomic>;
    #[instruction(name = "ldumin_narrow", mnemonic = "ldumin", opcode = 0b0_111,
        alias("stumin{order}{size} {rs}, [{base}]", rt = WZR, if = |order: Order| !order.acquires()))]
    pub type LduminNarrow = Row<NarrowAtomic>;
    #[instruction(name = "swp_narrow", mnemonic = "swp", opcode = 0b1_000)] pub type SwpNarrow = Row<NarrowAtomic>;

    // Compare and swap
    #[instruction(isa = A64, syntax = "cas{order} {rs}, {rt}, [{base}]", requires = LSE, flags(load, store),
        rules(same_size),
        encoding(1 rs[5]=rt[5] 0010001 order[1] 1 rs[4:0] order[0] 11111 base[4:0] rt[4:0]))]
    pub struct Cas {
        #[operand(default)] pub order: Order,
        #[operand(def)] pub rs: Gpr,
        #[operand(tied = rs)] pub expected: Gpr,
        pub rt: Gpr,
        #[operand(class = XSp::CLASS)] pub base: Gpr,
    }
    #[instruction(isa = A64, name = "cas_narrow", syntax = "cas{order}{size} {rs}, {rt}, [{base}]", requires = LSE,
        flags(load, store),
        encoding(0 size 0010001 order[1] 1 rs[4:0] order[0] 11111 base[4:0] rt[4:0]))]
    pub struct CasNarrow {
        #[operand(default)] pub order: Order,
        pub size: Narrow,
        #[operand(def, class = W::CLASS)] pub rs: Gpr,
        #[operand(tied = rs, class = W::CLASS)] pub expected: Gpr,
        #[operand(class = W::CLASS)] pub rt: Gpr,
        #[operand(class = XSp::CLASS)] pub base: Gpr,
    }
    #[instruction(isa = A64, syntax = "casp{order} {rs}, {rt}, [{base}]", requires = LSE, flags(load, store),
        rules(same_size),
        encoding(0 rs[5]=rt[5] 0010000 order[1] 1 rs[4:0] order[0] 11111 base[4:0] rt[4:0]))]
    pub struct Casp {
        #[operand(default)] pub order: Order,
        #[operand(def, class = Even::CLASS, list = 2)] pub rs: Gpr,
        #[operand(tied = rs, class = Even::CLASS, list = 2)] pub expected: Gpr,
        #[operand(class = Even::CLASS, list = 2)] pub rt: Gpr,
        #[operand(class = XSp::CLASS)] pub base: Gpr,
    }
}
