//! V and the Zve subsets: loads and stores of elements, masks and whole registers.

use crate::format::{
    IndexedLoad, IndexedStore, MaskLoad, MaskStore, StridedLoad, StridedStore, UnitLoad, UnitStore, WholeLoad,
    WholeStore,
};
use base::feature::{RV64, ZVE32X, ZVE64X};
use base::reg::{Vr2, Vr4, Vr8};

base::instructions! {
    /// The instructions of this module.
    pub static INSTRUCTIONS, each(requires = ZVE32X);

    /// Loads 8-bit elements.
    #[instruction(name = "vle8.v", opcode = 0b000_00_00000_000)]
    pub type Vle8V = Row<UnitLoad>;

    /// Loads 8-bit elements, and stops short of a fault after the first.
    #[instruction(name = "vle8ff.v", opcode = 0b000_00_10000_000)]
    pub type Vle8ffV = Row<UnitLoad>;

    /// Stores 8-bit elements.
    #[instruction(name = "vse8.v", opcode = 0b000_00_00000_000)]
    pub type Vse8V = Row<UnitStore>;

    /// Loads 8-bit elements at a stride.
    #[instruction(name = "vlse8.v", opcode = 0b000_10_000)]
    pub type Vlse8V = Row<StridedLoad>;

    /// Stores 8-bit elements at a stride.
    #[instruction(name = "vsse8.v", opcode = 0b000_10_000)]
    pub type Vsse8V = Row<StridedStore>;

    /// Loads elements at 8-bit offsets, in any order.
    #[instruction(name = "vluxei8.v", opcode = 0b000_01_000)]
    pub type Vluxei8V = Row<IndexedLoad>;

    /// Loads elements at 8-bit offsets, in order.
    #[instruction(name = "vloxei8.v", opcode = 0b000_11_000)]
    pub type Vloxei8V = Row<IndexedLoad>;

    /// Stores elements at 8-bit offsets, in any order.
    #[instruction(name = "vsuxei8.v", opcode = 0b000_01_000)]
    pub type Vsuxei8V = Row<IndexedStore>;

    /// Stores elements at 8-bit offsets, in order.
    #[instruction(name = "vsoxei8.v", opcode = 0b000_11_000)]
    pub type Vsoxei8V = Row<IndexedStore>;

    /// Loads 16-bit elements.
    #[instruction(name = "vle16.v", opcode = 0b000_00_00000_101)]
    pub type Vle16V = Row<UnitLoad>;

    /// Loads 16-bit elements, and stops short of a fault after the first.
    #[instruction(name = "vle16ff.v", opcode = 0b000_00_10000_101)]
    pub type Vle16ffV = Row<UnitLoad>;

    /// Stores 16-bit elements.
    #[instruction(name = "vse16.v", opcode = 0b000_00_00000_101)]
    pub type Vse16V = Row<UnitStore>;

    /// Loads 16-bit elements at a stride.
    #[instruction(name = "vlse16.v", opcode = 0b000_10_101)]
    pub type Vlse16V = Row<StridedLoad>;

    /// Stores 16-bit elements at a stride.
    #[instruction(name = "vsse16.v", opcode = 0b000_10_101)]
    pub type Vsse16V = Row<StridedStore>;

    /// Loads elements at 16-bit offsets, in any order.
    #[instruction(name = "vluxei16.v", opcode = 0b000_01_101)]
    pub type Vluxei16V = Row<IndexedLoad>;

    /// Loads elements at 16-bit offsets, in order.
    #[instruction(name = "vloxei16.v", opcode = 0b000_11_101)]
    pub type Vloxei16V = Row<IndexedLoad>;

    /// Stores elements at 16-bit offsets, in any order.
    #[instruction(name = "vsuxei16.v", opcode = 0b000_01_101)]
    pub type Vsuxei16V = Row<IndexedStore>;

    /// Stores elements at 16-bit offsets, in order.
    #[instruction(name = "vsoxei16.v", opcode = 0b000_11_101)]
    pub type Vsoxei16V = Row<IndexedStore>;

    /// Loads 32-bit elements.
    #[instruction(name = "vle32.v", opcode = 0b000_00_00000_110)]
    pub type Vle32V = Row<UnitLoad>;

    /// Loads 32-bit elements, and stops short of a fault after the first.
    #[instruction(name = "vle32ff.v", opcode = 0b000_00_10000_110)]
    pub type Vle32ffV = Row<UnitLoad>;

    /// Stores 32-bit elements.
    #[instruction(name = "vse32.v", opcode = 0b000_00_00000_110)]
    pub type Vse32V = Row<UnitStore>;

    /// Loads 32-bit elements at a stride.
    #[instruction(name = "vlse32.v", opcode = 0b000_10_110)]
    pub type Vlse32V = Row<StridedLoad>;

    /// Stores 32-bit elements at a stride.
    #[instruction(name = "vsse32.v", opcode = 0b000_10_110)]
    pub type Vsse32V = Row<StridedStore>;

    /// Loads elements at 32-bit offsets, in any order.
    #[instruction(name = "vluxei32.v", opcode = 0b000_01_110)]
    pub type Vluxei32V = Row<IndexedLoad>;

    /// Loads elements at 32-bit offsets, in order.
    #[instruction(name = "vloxei32.v", opcode = 0b000_11_110)]
    pub type Vloxei32V = Row<IndexedLoad>;

    /// Stores elements at 32-bit offsets, in any order.
    #[instruction(name = "vsuxei32.v", opcode = 0b000_01_110)]
    pub type Vsuxei32V = Row<IndexedStore>;

    /// Stores elements at 32-bit offsets, in order.
    #[instruction(name = "vsoxei32.v", opcode = 0b000_11_110)]
    pub type Vsoxei32V = Row<IndexedStore>;

    /// Loads 64-bit elements.
    #[instruction(name = "vle64.v", opcode = 0b000_00_00000_111, requires = ZVE64X)]
    pub type Vle64V = Row<UnitLoad>;

    /// Loads 64-bit elements, and stops short of a fault after the first.
    #[instruction(name = "vle64ff.v", opcode = 0b000_00_10000_111, requires = ZVE64X)]
    pub type Vle64ffV = Row<UnitLoad>;

    /// Stores 64-bit elements.
    #[instruction(name = "vse64.v", opcode = 0b000_00_00000_111, requires = ZVE64X)]
    pub type Vse64V = Row<UnitStore>;

    /// Loads 64-bit elements at a stride.
    #[instruction(name = "vlse64.v", opcode = 0b000_10_111, requires = ZVE64X)]
    pub type Vlse64V = Row<StridedLoad>;

    /// Stores 64-bit elements at a stride.
    #[instruction(name = "vsse64.v", opcode = 0b000_10_111, requires = ZVE64X)]
    pub type Vsse64V = Row<StridedStore>;

    /// Loads elements at 64-bit offsets, in any order.
    #[instruction(name = "vluxei64.v", opcode = 0b000_01_111, requires = ZVE64X & RV64)]
    pub type Vluxei64V = Row<IndexedLoad>;

    /// Loads elements at 64-bit offsets, in order.
    #[instruction(name = "vloxei64.v", opcode = 0b000_11_111, requires = ZVE64X & RV64)]
    pub type Vloxei64V = Row<IndexedLoad>;

    /// Stores elements at 64-bit offsets, in any order.
    #[instruction(name = "vsuxei64.v", opcode = 0b000_01_111, requires = ZVE64X & RV64)]
    pub type Vsuxei64V = Row<IndexedStore>;

    /// Stores elements at 64-bit offsets, in order.
    #[instruction(name = "vsoxei64.v", opcode = 0b000_11_111, requires = ZVE64X & RV64)]
    pub type Vsoxei64V = Row<IndexedStore>;

    /// Loads a mask.
    #[instruction(name = "vlm.v", also("vle1.v"))]
    pub type VlmV = Row<MaskLoad>;

    /// Stores a mask.
    #[instruction(name = "vsm.v", also("vse1.v"))]
    pub type VsmV = Row<MaskStore>;

    /// Loads a whole register, hinting at 8-bit elements.
    #[instruction(name = "vl1re8.v", opcode = 0b000_000, alias("vl1r.v {vd}, {?0}({rs1})"))]
    pub type Vl1re8V = Row<WholeLoad>;

    /// Loads a whole register, hinting at 16-bit elements.
    #[instruction(name = "vl1re16.v", opcode = 0b000_101)]
    pub type Vl1re16V = Row<WholeLoad>;

    /// Loads a whole register, hinting at 32-bit elements.
    #[instruction(name = "vl1re32.v", opcode = 0b000_110)]
    pub type Vl1re32V = Row<WholeLoad>;

    /// Loads a whole register, hinting at 64-bit elements.
    #[instruction(name = "vl1re64.v", opcode = 0b000_111, requires = ZVE64X)]
    pub type Vl1re64V = Row<WholeLoad>;

    /// Stores a whole register.
    #[instruction(name = "vs1r.v", opcode = 0b000_000)]
    pub type Vs1rV = Row<WholeStore>;

    /// Loads 2 whole registers, hinting at 8-bit elements.
    #[instruction(name = "vl2re8.v", opcode = 0b001_000, alias("vl2r.v {vd}, {?0}({rs1})"))]
    pub type Vl2re8V = Row<WholeLoad<Vr2>>;

    /// Loads 2 whole registers, hinting at 16-bit elements.
    #[instruction(name = "vl2re16.v", opcode = 0b001_101)]
    pub type Vl2re16V = Row<WholeLoad<Vr2>>;

    /// Loads 2 whole registers, hinting at 32-bit elements.
    #[instruction(name = "vl2re32.v", opcode = 0b001_110)]
    pub type Vl2re32V = Row<WholeLoad<Vr2>>;

    /// Loads 2 whole registers, hinting at 64-bit elements.
    #[instruction(name = "vl2re64.v", opcode = 0b001_111, requires = ZVE64X)]
    pub type Vl2re64V = Row<WholeLoad<Vr2>>;

    /// Stores 2 whole registers.
    #[instruction(name = "vs2r.v", opcode = 0b001_000)]
    pub type Vs2rV = Row<WholeStore<Vr2>>;

    /// Loads 4 whole registers, hinting at 8-bit elements.
    #[instruction(name = "vl4re8.v", opcode = 0b011_000, alias("vl4r.v {vd}, {?0}({rs1})"))]
    pub type Vl4re8V = Row<WholeLoad<Vr4>>;

    /// Loads 4 whole registers, hinting at 16-bit elements.
    #[instruction(name = "vl4re16.v", opcode = 0b011_101)]
    pub type Vl4re16V = Row<WholeLoad<Vr4>>;

    /// Loads 4 whole registers, hinting at 32-bit elements.
    #[instruction(name = "vl4re32.v", opcode = 0b011_110)]
    pub type Vl4re32V = Row<WholeLoad<Vr4>>;

    /// Loads 4 whole registers, hinting at 64-bit elements.
    #[instruction(name = "vl4re64.v", opcode = 0b011_111, requires = ZVE64X)]
    pub type Vl4re64V = Row<WholeLoad<Vr4>>;

    /// Stores 4 whole registers.
    #[instruction(name = "vs4r.v", opcode = 0b011_000)]
    pub type Vs4rV = Row<WholeStore<Vr4>>;

    /// Loads 8 whole registers, hinting at 8-bit elements.
    #[instruction(name = "vl8re8.v", opcode = 0b111_000, alias("vl8r.v {vd}, {?0}({rs1})"))]
    pub type Vl8re8V = Row<WholeLoad<Vr8>>;

    /// Loads 8 whole registers, hinting at 16-bit elements.
    #[instruction(name = "vl8re16.v", opcode = 0b111_101)]
    pub type Vl8re16V = Row<WholeLoad<Vr8>>;

    /// Loads 8 whole registers, hinting at 32-bit elements.
    #[instruction(name = "vl8re32.v", opcode = 0b111_110)]
    pub type Vl8re32V = Row<WholeLoad<Vr8>>;

    /// Loads 8 whole registers, hinting at 64-bit elements.
    #[instruction(name = "vl8re64.v", opcode = 0b111_111, requires = ZVE64X)]
    pub type Vl8re64V = Row<WholeLoad<Vr8>>;

    /// Stores 8 whole registers.
    #[instruction(name = "vs8r.v", opcode = 0b111_000)]
    pub type Vs8rV = Row<WholeStore<Vr8>>;
}
