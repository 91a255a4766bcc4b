//! V and the Zve subsets: loads and stores of elements, masks and whole registers.

use crate::feature::{RV64, ZVE32X, ZVE64X};
use crate::format::{
    IndexedLoad, IndexedStore, MaskLoad, MaskStore, StridedLoad, StridedStore, UnitLoad, UnitStore, WholeLoad,
    WholeStore,
};
use crate::reg::{Vr2, Vr4, Vr8};

instructions! {
    /// The instructions of this module.
    pub static INSTRUCTIONS, each(requires = ZVE32X);

    /// Loads 8-bit elements.
    #[instruction(name = "vle8.v", opcode = 0b000_00_00000_000)]
    pub struct Vle8V(pub UnitLoad);

    /// Loads 8-bit elements, and stops short of a fault after the first.
    #[instruction(name = "vle8ff.v", opcode = 0b000_00_10000_000)]
    pub struct Vle8ffV(pub UnitLoad);

    /// Stores 8-bit elements.
    #[instruction(name = "vse8.v", opcode = 0b000_00_00000_000)]
    pub struct Vse8V(pub UnitStore);

    /// Loads 8-bit elements at a stride.
    #[instruction(name = "vlse8.v", opcode = 0b000_10_000)]
    pub struct Vlse8V(pub StridedLoad);

    /// Stores 8-bit elements at a stride.
    #[instruction(name = "vsse8.v", opcode = 0b000_10_000)]
    pub struct Vsse8V(pub StridedStore);

    /// Loads elements at 8-bit offsets, in any order.
    #[instruction(name = "vluxei8.v", opcode = 0b000_01_000)]
    pub struct Vluxei8V(pub IndexedLoad);

    /// Loads elements at 8-bit offsets, in order.
    #[instruction(name = "vloxei8.v", opcode = 0b000_11_000)]
    pub struct Vloxei8V(pub IndexedLoad);

    /// Stores elements at 8-bit offsets, in any order.
    #[instruction(name = "vsuxei8.v", opcode = 0b000_01_000)]
    pub struct Vsuxei8V(pub IndexedStore);

    /// Stores elements at 8-bit offsets, in order.
    #[instruction(name = "vsoxei8.v", opcode = 0b000_11_000)]
    pub struct Vsoxei8V(pub IndexedStore);

    /// Loads 16-bit elements.
    #[instruction(name = "vle16.v", opcode = 0b000_00_00000_101)]
    pub struct Vle16V(pub UnitLoad);

    /// Loads 16-bit elements, and stops short of a fault after the first.
    #[instruction(name = "vle16ff.v", opcode = 0b000_00_10000_101)]
    pub struct Vle16ffV(pub UnitLoad);

    /// Stores 16-bit elements.
    #[instruction(name = "vse16.v", opcode = 0b000_00_00000_101)]
    pub struct Vse16V(pub UnitStore);

    /// Loads 16-bit elements at a stride.
    #[instruction(name = "vlse16.v", opcode = 0b000_10_101)]
    pub struct Vlse16V(pub StridedLoad);

    /// Stores 16-bit elements at a stride.
    #[instruction(name = "vsse16.v", opcode = 0b000_10_101)]
    pub struct Vsse16V(pub StridedStore);

    /// Loads elements at 16-bit offsets, in any order.
    #[instruction(name = "vluxei16.v", opcode = 0b000_01_101)]
    pub struct Vluxei16V(pub IndexedLoad);

    /// Loads elements at 16-bit offsets, in order.
    #[instruction(name = "vloxei16.v", opcode = 0b000_11_101)]
    pub struct Vloxei16V(pub IndexedLoad);

    /// Stores elements at 16-bit offsets, in any order.
    #[instruction(name = "vsuxei16.v", opcode = 0b000_01_101)]
    pub struct Vsuxei16V(pub IndexedStore);

    /// Stores elements at 16-bit offsets, in order.
    #[instruction(name = "vsoxei16.v", opcode = 0b000_11_101)]
    pub struct Vsoxei16V(pub IndexedStore);

    /// Loads 32-bit elements.
    #[instruction(name = "vle32.v", opcode = 0b000_00_00000_110)]
    pub struct Vle32V(pub UnitLoad);

    /// Loads 32-bit elements, and stops short of a fault after the first.
    #[instruction(name = "vle32ff.v", opcode = 0b000_00_10000_110)]
    pub struct Vle32ffV(pub UnitLoad);

    /// Stores 32-bit elements.
    #[instruction(name = "vse32.v", opcode = 0b000_00_00000_110)]
    pub struct Vse32V(pub UnitStore);

    /// Loads 32-bit elements at a stride.
    #[instruction(name = "vlse32.v", opcode = 0b000_10_110)]
    pub struct Vlse32V(pub StridedLoad);

    /// Stores 32-bit elements at a stride.
    #[instruction(name = "vsse32.v", opcode = 0b000_10_110)]
    pub struct Vsse32V(pub StridedStore);

    /// Loads elements at 32-bit offsets, in any order.
    #[instruction(name = "vluxei32.v", opcode = 0b000_01_110)]
    pub struct Vluxei32V(pub IndexedLoad);

    /// Loads elements at 32-bit offsets, in order.
    #[instruction(name = "vloxei32.v", opcode = 0b000_11_110)]
    pub struct Vloxei32V(pub IndexedLoad);

    /// Stores elements at 32-bit offsets, in any order.
    #[instruction(name = "vsuxei32.v", opcode = 0b000_01_110)]
    pub struct Vsuxei32V(pub IndexedStore);

    /// Stores elements at 32-bit offsets, in order.
    #[instruction(name = "vsoxei32.v", opcode = 0b000_11_110)]
    pub struct Vsoxei32V(pub IndexedStore);

    /// Loads 64-bit elements.
    #[instruction(name = "vle64.v", opcode = 0b000_00_00000_111, requires = ZVE64X)]
    pub struct Vle64V(pub UnitLoad);

    /// Loads 64-bit elements, and stops short of a fault after the first.
    #[instruction(name = "vle64ff.v", opcode = 0b000_00_10000_111, requires = ZVE64X)]
    pub struct Vle64ffV(pub UnitLoad);

    /// Stores 64-bit elements.
    #[instruction(name = "vse64.v", opcode = 0b000_00_00000_111, requires = ZVE64X)]
    pub struct Vse64V(pub UnitStore);

    /// Loads 64-bit elements at a stride.
    #[instruction(name = "vlse64.v", opcode = 0b000_10_111, requires = ZVE64X)]
    pub struct Vlse64V(pub StridedLoad);

    /// Stores 64-bit elements at a stride.
    #[instruction(name = "vsse64.v", opcode = 0b000_10_111, requires = ZVE64X)]
    pub struct Vsse64V(pub StridedStore);

    /// Loads elements at 64-bit offsets, in any order.
    #[instruction(name = "vluxei64.v", opcode = 0b000_01_111, requires = ZVE64X & RV64)]
    pub struct Vluxei64V(pub IndexedLoad);

    /// Loads elements at 64-bit offsets, in order.
    #[instruction(name = "vloxei64.v", opcode = 0b000_11_111, requires = ZVE64X & RV64)]
    pub struct Vloxei64V(pub IndexedLoad);

    /// Stores elements at 64-bit offsets, in any order.
    #[instruction(name = "vsuxei64.v", opcode = 0b000_01_111, requires = ZVE64X & RV64)]
    pub struct Vsuxei64V(pub IndexedStore);

    /// Stores elements at 64-bit offsets, in order.
    #[instruction(name = "vsoxei64.v", opcode = 0b000_11_111, requires = ZVE64X & RV64)]
    pub struct Vsoxei64V(pub IndexedStore);

    /// Loads a mask.
    #[instruction(name = "vlm.v", also("vle1.v"))]
    pub struct VlmV(pub MaskLoad);

    /// Stores a mask.
    #[instruction(name = "vsm.v", also("vse1.v"))]
    pub struct VsmV(pub MaskStore);

    /// Loads a whole register, hinting at 8-bit elements.
    #[instruction(name = "vl1re8.v", opcode = 0b000_000, alias("vl1r.v {vd}, {?0}({rs1})"))]
    pub struct Vl1re8V(pub WholeLoad);

    /// Loads a whole register, hinting at 16-bit elements.
    #[instruction(name = "vl1re16.v", opcode = 0b000_101)]
    pub struct Vl1re16V(pub WholeLoad);

    /// Loads a whole register, hinting at 32-bit elements.
    #[instruction(name = "vl1re32.v", opcode = 0b000_110)]
    pub struct Vl1re32V(pub WholeLoad);

    /// Loads a whole register, hinting at 64-bit elements.
    #[instruction(name = "vl1re64.v", opcode = 0b000_111, requires = ZVE64X)]
    pub struct Vl1re64V(pub WholeLoad);

    /// Stores a whole register.
    #[instruction(name = "vs1r.v", opcode = 0b000_000)]
    pub struct Vs1rV(pub WholeStore);

    /// Loads 2 whole registers, hinting at 8-bit elements.
    #[instruction(name = "vl2re8.v", opcode = 0b001_000, alias("vl2r.v {vd}, {?0}({rs1})"))]
    pub struct Vl2re8V(pub WholeLoad<Vr2>);

    /// Loads 2 whole registers, hinting at 16-bit elements.
    #[instruction(name = "vl2re16.v", opcode = 0b001_101)]
    pub struct Vl2re16V(pub WholeLoad<Vr2>);

    /// Loads 2 whole registers, hinting at 32-bit elements.
    #[instruction(name = "vl2re32.v", opcode = 0b001_110)]
    pub struct Vl2re32V(pub WholeLoad<Vr2>);

    /// Loads 2 whole registers, hinting at 64-bit elements.
    #[instruction(name = "vl2re64.v", opcode = 0b001_111, requires = ZVE64X)]
    pub struct Vl2re64V(pub WholeLoad<Vr2>);

    /// Stores 2 whole registers.
    #[instruction(name = "vs2r.v", opcode = 0b001_000)]
    pub struct Vs2rV(pub WholeStore<Vr2>);

    /// Loads 4 whole registers, hinting at 8-bit elements.
    #[instruction(name = "vl4re8.v", opcode = 0b011_000, alias("vl4r.v {vd}, {?0}({rs1})"))]
    pub struct Vl4re8V(pub WholeLoad<Vr4>);

    /// Loads 4 whole registers, hinting at 16-bit elements.
    #[instruction(name = "vl4re16.v", opcode = 0b011_101)]
    pub struct Vl4re16V(pub WholeLoad<Vr4>);

    /// Loads 4 whole registers, hinting at 32-bit elements.
    #[instruction(name = "vl4re32.v", opcode = 0b011_110)]
    pub struct Vl4re32V(pub WholeLoad<Vr4>);

    /// Loads 4 whole registers, hinting at 64-bit elements.
    #[instruction(name = "vl4re64.v", opcode = 0b011_111, requires = ZVE64X)]
    pub struct Vl4re64V(pub WholeLoad<Vr4>);

    /// Stores 4 whole registers.
    #[instruction(name = "vs4r.v", opcode = 0b011_000)]
    pub struct Vs4rV(pub WholeStore<Vr4>);

    /// Loads 8 whole registers, hinting at 8-bit elements.
    #[instruction(name = "vl8re8.v", opcode = 0b111_000, alias("vl8r.v {vd}, {?0}({rs1})"))]
    pub struct Vl8re8V(pub WholeLoad<Vr8>);

    /// Loads 8 whole registers, hinting at 16-bit elements.
    #[instruction(name = "vl8re16.v", opcode = 0b111_101)]
    pub struct Vl8re16V(pub WholeLoad<Vr8>);

    /// Loads 8 whole registers, hinting at 32-bit elements.
    #[instruction(name = "vl8re32.v", opcode = 0b111_110)]
    pub struct Vl8re32V(pub WholeLoad<Vr8>);

    /// Loads 8 whole registers, hinting at 64-bit elements.
    #[instruction(name = "vl8re64.v", opcode = 0b111_111, requires = ZVE64X)]
    pub struct Vl8re64V(pub WholeLoad<Vr8>);

    /// Stores 8 whole registers.
    #[instruction(name = "vs8r.v", opcode = 0b111_000)]
    pub struct Vs8rV(pub WholeStore<Vr8>);
}
