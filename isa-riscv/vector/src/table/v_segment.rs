//! V and the Zve subsets: loads and stores of segments, each field in its own register group.

use crate::format::{IndexedLoad, IndexedStore, StridedLoad, StridedStore, UnitLoad, UnitStore};
use base::feature::{RV64, ZVE32X, ZVE64X};

base::instructions! {
    /// The instructions of this module.
    pub static INSTRUCTIONS, each(requires = ZVE32X);

    /// Loads segments of 2 8-bit fields.
    #[instruction(name = "vlseg2e8.v", opcode = 0b001_00_00000_000)]
    pub type Vlseg2e8V = Row<UnitLoad>;

    /// Loads segments of 2 8-bit fields, and stops short of a fault after the first.
    #[instruction(name = "vlseg2e8ff.v", opcode = 0b001_00_10000_000)]
    pub type Vlseg2e8ffV = Row<UnitLoad>;

    /// Stores segments of 2 8-bit fields.
    #[instruction(name = "vsseg2e8.v", opcode = 0b001_00_00000_000)]
    pub type Vsseg2e8V = Row<UnitStore>;

    /// Loads segments of 2 8-bit fields at a stride.
    #[instruction(name = "vlsseg2e8.v", opcode = 0b001_10_000)]
    pub type Vlsseg2e8V = Row<StridedLoad>;

    /// Stores segments of 2 8-bit fields at a stride.
    #[instruction(name = "vssseg2e8.v", opcode = 0b001_10_000)]
    pub type Vssseg2e8V = Row<StridedStore>;

    /// Loads segments of 2 fields at 8-bit offsets, in any order.
    #[instruction(name = "vluxseg2ei8.v", opcode = 0b001_01_000)]
    pub type Vluxseg2ei8V = Row<IndexedLoad>;

    /// Loads segments of 2 fields at 8-bit offsets, in order.
    #[instruction(name = "vloxseg2ei8.v", opcode = 0b001_11_000)]
    pub type Vloxseg2ei8V = Row<IndexedLoad>;

    /// Stores segments of 2 fields at 8-bit offsets, in any order.
    #[instruction(name = "vsuxseg2ei8.v", opcode = 0b001_01_000)]
    pub type Vsuxseg2ei8V = Row<IndexedStore>;

    /// Stores segments of 2 fields at 8-bit offsets, in order.
    #[instruction(name = "vsoxseg2ei8.v", opcode = 0b001_11_000)]
    pub type Vsoxseg2ei8V = Row<IndexedStore>;

    /// Loads segments of 2 16-bit fields.
    #[instruction(name = "vlseg2e16.v", opcode = 0b001_00_00000_101)]
    pub type Vlseg2e16V = Row<UnitLoad>;

    /// Loads segments of 2 16-bit fields, and stops short of a fault after the first.
    #[instruction(name = "vlseg2e16ff.v", opcode = 0b001_00_10000_101)]
    pub type Vlseg2e16ffV = Row<UnitLoad>;

    /// Stores segments of 2 16-bit fields.
    #[instruction(name = "vsseg2e16.v", opcode = 0b001_00_00000_101)]
    pub type Vsseg2e16V = Row<UnitStore>;

    /// Loads segments of 2 16-bit fields at a stride.
    #[instruction(name = "vlsseg2e16.v", opcode = 0b001_10_101)]
    pub type Vlsseg2e16V = Row<StridedLoad>;

    /// Stores segments of 2 16-bit fields at a stride.
    #[instruction(name = "vssseg2e16.v", opcode = 0b001_10_101)]
    pub type Vssseg2e16V = Row<StridedStore>;

    /// Loads segments of 2 fields at 16-bit offsets, in any order.
    #[instruction(name = "vluxseg2ei16.v", opcode = 0b001_01_101)]
    pub type Vluxseg2ei16V = Row<IndexedLoad>;

    /// Loads segments of 2 fields at 16-bit offsets, in order.
    #[instruction(name = "vloxseg2ei16.v", opcode = 0b001_11_101)]
    pub type Vloxseg2ei16V = Row<IndexedLoad>;

    /// Stores segments of 2 fields at 16-bit offsets, in any order.
    #[instruction(name = "vsuxseg2ei16.v", opcode = 0b001_01_101)]
    pub type Vsuxseg2ei16V = Row<IndexedStore>;

    /// Stores segments of 2 fields at 16-bit offsets, in order.
    #[instruction(name = "vsoxseg2ei16.v", opcode = 0b001_11_101)]
    pub type Vsoxseg2ei16V = Row<IndexedStore>;

    /// Loads segments of 2 32-bit fields.
    #[instruction(name = "vlseg2e32.v", opcode = 0b001_00_00000_110)]
    pub type Vlseg2e32V = Row<UnitLoad>;

    /// Loads segments of 2 32-bit fields, and stops short of a fault after the first.
    #[instruction(name = "vlseg2e32ff.v", opcode = 0b001_00_10000_110)]
    pub type Vlseg2e32ffV = Row<UnitLoad>;

    /// Stores segments of 2 32-bit fields.
    #[instruction(name = "vsseg2e32.v", opcode = 0b001_00_00000_110)]
    pub type Vsseg2e32V = Row<UnitStore>;

    /// Loads segments of 2 32-bit fields at a stride.
    #[instruction(name = "vlsseg2e32.v", opcode = 0b001_10_110)]
    pub type Vlsseg2e32V = Row<StridedLoad>;

    /// Stores segments of 2 32-bit fields at a stride.
    #[instruction(name = "vssseg2e32.v", opcode = 0b001_10_110)]
    pub type Vssseg2e32V = Row<StridedStore>;

    /// Loads segments of 2 fields at 32-bit offsets, in any order.
    #[instruction(name = "vluxseg2ei32.v", opcode = 0b001_01_110)]
    pub type Vluxseg2ei32V = Row<IndexedLoad>;

    /// Loads segments of 2 fields at 32-bit offsets, in order.
    #[instruction(name = "vloxseg2ei32.v", opcode = 0b001_11_110)]
    pub type Vloxseg2ei32V = Row<IndexedLoad>;

    /// Stores segments of 2 fields at 32-bit offsets, in any order.
    #[instruction(name = "vsuxseg2ei32.v", opcode = 0b001_01_110)]
    pub type Vsuxseg2ei32V = Row<IndexedStore>;

    /// Stores segments of 2 fields at 32-bit offsets, in order.
    #[instruction(name = "vsoxseg2ei32.v", opcode = 0b001_11_110)]
    pub type Vsoxseg2ei32V = Row<IndexedStore>;

    /// Loads segments of 2 64-bit fields.
    #[instruction(name = "vlseg2e64.v", opcode = 0b001_00_00000_111, requires = ZVE64X)]
    pub type Vlseg2e64V = Row<UnitLoad>;

    /// Loads segments of 2 64-bit fields, and stops short of a fault after the first.
    #[instruction(name = "vlseg2e64ff.v", opcode = 0b001_00_10000_111, requires = ZVE64X)]
    pub type Vlseg2e64ffV = Row<UnitLoad>;

    /// Stores segments of 2 64-bit fields.
    #[instruction(name = "vsseg2e64.v", opcode = 0b001_00_00000_111, requires = ZVE64X)]
    pub type Vsseg2e64V = Row<UnitStore>;

    /// Loads segments of 2 64-bit fields at a stride.
    #[instruction(name = "vlsseg2e64.v", opcode = 0b001_10_111, requires = ZVE64X)]
    pub type Vlsseg2e64V = Row<StridedLoad>;

    /// Stores segments of 2 64-bit fields at a stride.
    #[instruction(name = "vssseg2e64.v", opcode = 0b001_10_111, requires = ZVE64X)]
    pub type Vssseg2e64V = Row<StridedStore>;

    /// Loads segments of 2 fields at 64-bit offsets, in any order.
    #[instruction(name = "vluxseg2ei64.v", opcode = 0b001_01_111, requires = ZVE64X & RV64)]
    pub type Vluxseg2ei64V = Row<IndexedLoad>;

    /// Loads segments of 2 fields at 64-bit offsets, in order.
    #[instruction(name = "vloxseg2ei64.v", opcode = 0b001_11_111, requires = ZVE64X & RV64)]
    pub type Vloxseg2ei64V = Row<IndexedLoad>;

    /// Stores segments of 2 fields at 64-bit offsets, in any order.
    #[instruction(name = "vsuxseg2ei64.v", opcode = 0b001_01_111, requires = ZVE64X & RV64)]
    pub type Vsuxseg2ei64V = Row<IndexedStore>;

    /// Stores segments of 2 fields at 64-bit offsets, in order.
    #[instruction(name = "vsoxseg2ei64.v", opcode = 0b001_11_111, requires = ZVE64X & RV64)]
    pub type Vsoxseg2ei64V = Row<IndexedStore>;

    /// Loads segments of 3 8-bit fields.
    #[instruction(name = "vlseg3e8.v", opcode = 0b010_00_00000_000)]
    pub type Vlseg3e8V = Row<UnitLoad>;

    /// Loads segments of 3 8-bit fields, and stops short of a fault after the first.
    #[instruction(name = "vlseg3e8ff.v", opcode = 0b010_00_10000_000)]
    pub type Vlseg3e8ffV = Row<UnitLoad>;

    /// Stores segments of 3 8-bit fields.
    #[instruction(name = "vsseg3e8.v", opcode = 0b010_00_00000_000)]
    pub type Vsseg3e8V = Row<UnitStore>;

    /// Loads segments of 3 8-bit fields at a stride.
    #[instruction(name = "vlsseg3e8.v", opcode = 0b010_10_000)]
    pub type Vlsseg3e8V = Row<StridedLoad>;

    /// Stores segments of 3 8-bit fields at a stride.
    #[instruction(name = "vssseg3e8.v", opcode = 0b010_10_000)]
    pub type Vssseg3e8V = Row<StridedStore>;

    /// Loads segments of 3 fields at 8-bit offsets, in any order.
    #[instruction(name = "vluxseg3ei8.v", opcode = 0b010_01_000)]
    pub type Vluxseg3ei8V = Row<IndexedLoad>;

    /// Loads segments of 3 fields at 8-bit offsets, in order.
    #[instruction(name = "vloxseg3ei8.v", opcode = 0b010_11_000)]
    pub type Vloxseg3ei8V = Row<IndexedLoad>;

    /// Stores segments of 3 fields at 8-bit offsets, in any order.
    #[instruction(name = "vsuxseg3ei8.v", opcode = 0b010_01_000)]
    pub type Vsuxseg3ei8V = Row<IndexedStore>;

    /// Stores segments of 3 fields at 8-bit offsets, in order.
    #[instruction(name = "vsoxseg3ei8.v", opcode = 0b010_11_000)]
    pub type Vsoxseg3ei8V = Row<IndexedStore>;

    /// Loads segments of 3 16-bit fields.
    #[instruction(name = "vlseg3e16.v", opcode = 0b010_00_00000_101)]
    pub type Vlseg3e16V = Row<UnitLoad>;

    /// Loads segments of 3 16-bit fields, and stops short of a fault after the first.
    #[instruction(name = "vlseg3e16ff.v", opcode = 0b010_00_10000_101)]
    pub type Vlseg3e16ffV = Row<UnitLoad>;

    /// Stores segments of 3 16-bit fields.
    #[instruction(name = "vsseg3e16.v", opcode = 0b010_00_00000_101)]
    pub type Vsseg3e16V = Row<UnitStore>;

    /// Loads segments of 3 16-bit fields at a stride.
    #[instruction(name = "vlsseg3e16.v", opcode = 0b010_10_101)]
    pub type Vlsseg3e16V = Row<StridedLoad>;

    /// Stores segments of 3 16-bit fields at a stride.
    #[instruction(name = "vssseg3e16.v", opcode = 0b010_10_101)]
    pub type Vssseg3e16V = Row<StridedStore>;

    /// Loads segments of 3 fields at 16-bit offsets, in any order.
    #[instruction(name = "vluxseg3ei16.v", opcode = 0b010_01_101)]
    pub type Vluxseg3ei16V = Row<IndexedLoad>;

    /// Loads segments of 3 fields at 16-bit offsets, in order.
    #[instruction(name = "vloxseg3ei16.v", opcode = 0b010_11_101)]
    pub type Vloxseg3ei16V = Row<IndexedLoad>;

    /// Stores segments of 3 fields at 16-bit offsets, in any order.
    #[instruction(name = "vsuxseg3ei16.v", opcode = 0b010_01_101)]
    pub type Vsuxseg3ei16V = Row<IndexedStore>;

    /// Stores segments of 3 fields at 16-bit offsets, in order.
    #[instruction(name = "vsoxseg3ei16.v", opcode = 0b010_11_101)]
    pub type Vsoxseg3ei16V = Row<IndexedStore>;

    /// Loads segments of 3 32-bit fields.
    #[instruction(name = "vlseg3e32.v", opcode = 0b010_00_00000_110)]
    pub type Vlseg3e32V = Row<UnitLoad>;

    /// Loads segments of 3 32-bit fields, and stops short of a fault after the first.
    #[instruction(name = "vlseg3e32ff.v", opcode = 0b010_00_10000_110)]
    pub type Vlseg3e32ffV = Row<UnitLoad>;

    /// Stores segments of 3 32-bit fields.
    #[instruction(name = "vsseg3e32.v", opcode = 0b010_00_00000_110)]
    pub type Vsseg3e32V = Row<UnitStore>;

    /// Loads segments of 3 32-bit fields at a stride.
    #[instruction(name = "vlsseg3e32.v", opcode = 0b010_10_110)]
    pub type Vlsseg3e32V = Row<StridedLoad>;

    /// Stores segments of 3 32-bit fields at a stride.
    #[instruction(name = "vssseg3e32.v", opcode = 0b010_10_110)]
    pub type Vssseg3e32V = Row<StridedStore>;

    /// Loads segments of 3 fields at 32-bit offsets, in any order.
    #[instruction(name = "vluxseg3ei32.v", opcode = 0b010_01_110)]
    pub type Vluxseg3ei32V = Row<IndexedLoad>;

    /// Loads segments of 3 fields at 32-bit offsets, in order.
    #[instruction(name = "vloxseg3ei32.v", opcode = 0b010_11_110)]
    pub type Vloxseg3ei32V = Row<IndexedLoad>;

    /// Stores segments of 3 fields at 32-bit offsets, in any order.
    #[instruction(name = "vsuxseg3ei32.v", opcode = 0b010_01_110)]
    pub type Vsuxseg3ei32V = Row<IndexedStore>;

    /// Stores segments of 3 fields at 32-bit offsets, in order.
    #[instruction(name = "vsoxseg3ei32.v", opcode = 0b010_11_110)]
    pub type Vsoxseg3ei32V = Row<IndexedStore>;

    /// Loads segments of 3 64-bit fields.
    #[instruction(name = "vlseg3e64.v", opcode = 0b010_00_00000_111, requires = ZVE64X)]
    pub type Vlseg3e64V = Row<UnitLoad>;

    /// Loads segments of 3 64-bit fields, and stops short of a fault after the first.
    #[instruction(name = "vlseg3e64ff.v", opcode = 0b010_00_10000_111, requires = ZVE64X)]
    pub type Vlseg3e64ffV = Row<UnitLoad>;

    /// Stores segments of 3 64-bit fields.
    #[instruction(name = "vsseg3e64.v", opcode = 0b010_00_00000_111, requires = ZVE64X)]
    pub type Vsseg3e64V = Row<UnitStore>;

    /// Loads segments of 3 64-bit fields at a stride.
    #[instruction(name = "vlsseg3e64.v", opcode = 0b010_10_111, requires = ZVE64X)]
    pub type Vlsseg3e64V = Row<StridedLoad>;

    /// Stores segments of 3 64-bit fields at a stride.
    #[instruction(name = "vssseg3e64.v", opcode = 0b010_10_111, requires = ZVE64X)]
    pub type Vssseg3e64V = Row<StridedStore>;

    /// Loads segments of 3 fields at 64-bit offsets, in any order.
    #[instruction(name = "vluxseg3ei64.v", opcode = 0b010_01_111, requires = ZVE64X & RV64)]
    pub type Vluxseg3ei64V = Row<IndexedLoad>;

    /// Loads segments of 3 fields at 64-bit offsets, in order.
    #[instruction(name = "vloxseg3ei64.v", opcode = 0b010_11_111, requires = ZVE64X & RV64)]
    pub type Vloxseg3ei64V = Row<IndexedLoad>;

    /// Stores segments of 3 fields at 64-bit offsets, in any order.
    #[instruction(name = "vsuxseg3ei64.v", opcode = 0b010_01_111, requires = ZVE64X & RV64)]
    pub type Vsuxseg3ei64V = Row<IndexedStore>;

    /// Stores segments of 3 fields at 64-bit offsets, in order.
    #[instruction(name = "vsoxseg3ei64.v", opcode = 0b010_11_111, requires = ZVE64X & RV64)]
    pub type Vsoxseg3ei64V = Row<IndexedStore>;

    /// Loads segments of 4 8-bit fields.
    #[instruction(name = "vlseg4e8.v", opcode = 0b011_00_00000_000)]
    pub type Vlseg4e8V = Row<UnitLoad>;

    /// Loads segments of 4 8-bit fields, and stops short of a fault after the first.
    #[instruction(name = "vlseg4e8ff.v", opcode = 0b011_00_10000_000)]
    pub type Vlseg4e8ffV = Row<UnitLoad>;

    /// Stores segments of 4 8-bit fields.
    #[instruction(name = "vsseg4e8.v", opcode = 0b011_00_00000_000)]
    pub type Vsseg4e8V = Row<UnitStore>;

    /// Loads segments of 4 8-bit fields at a stride.
    #[instruction(name = "vlsseg4e8.v", opcode = 0b011_10_000)]
    pub type Vlsseg4e8V = Row<StridedLoad>;

    /// Stores segments of 4 8-bit fields at a stride.
    #[instruction(name = "vssseg4e8.v", opcode = 0b011_10_000)]
    pub type Vssseg4e8V = Row<StridedStore>;

    /// Loads segments of 4 fields at 8-bit offsets, in any order.
    #[instruction(name = "vluxseg4ei8.v", opcode = 0b011_01_000)]
    pub type Vluxseg4ei8V = Row<IndexedLoad>;

    /// Loads segments of 4 fields at 8-bit offsets, in order.
    #[instruction(name = "vloxseg4ei8.v", opcode = 0b011_11_000)]
    pub type Vloxseg4ei8V = Row<IndexedLoad>;

    /// Stores segments of 4 fields at 8-bit offsets, in any order.
    #[instruction(name = "vsuxseg4ei8.v", opcode = 0b011_01_000)]
    pub type Vsuxseg4ei8V = Row<IndexedStore>;

    /// Stores segments of 4 fields at 8-bit offsets, in order.
    #[instruction(name = "vsoxseg4ei8.v", opcode = 0b011_11_000)]
    pub type Vsoxseg4ei8V = Row<IndexedStore>;

    /// Loads segments of 4 16-bit fields.
    #[instruction(name = "vlseg4e16.v", opcode = 0b011_00_00000_101)]
    pub type Vlseg4e16V = Row<UnitLoad>;

    /// Loads segments of 4 16-bit fields, and stops short of a fault after the first.
    #[instruction(name = "vlseg4e16ff.v", opcode = 0b011_00_10000_101)]
    pub type Vlseg4e16ffV = Row<UnitLoad>;

    /// Stores segments of 4 16-bit fields.
    #[instruction(name = "vsseg4e16.v", opcode = 0b011_00_00000_101)]
    pub type Vsseg4e16V = Row<UnitStore>;

    /// Loads segments of 4 16-bit fields at a stride.
    #[instruction(name = "vlsseg4e16.v", opcode = 0b011_10_101)]
    pub type Vlsseg4e16V = Row<StridedLoad>;

    /// Stores segments of 4 16-bit fields at a stride.
    #[instruction(name = "vssseg4e16.v", opcode = 0b011_10_101)]
    pub type Vssseg4e16V = Row<StridedStore>;

    /// Loads segments of 4 fields at 16-bit offsets, in any order.
    #[instruction(name = "vluxseg4ei16.v", opcode = 0b011_01_101)]
    pub type Vluxseg4ei16V = Row<IndexedLoad>;

    /// Loads segments of 4 fields at 16-bit offsets, in order.
    #[instruction(name = "vloxseg4ei16.v", opcode = 0b011_11_101)]
    pub type Vloxseg4ei16V = Row<IndexedLoad>;

    /// Stores segments of 4 fields at 16-bit offsets, in any order.
    #[instruction(name = "vsuxseg4ei16.v", opcode = 0b011_01_101)]
    pub type Vsuxseg4ei16V = Row<IndexedStore>;

    /// Stores segments of 4 fields at 16-bit offsets, in order.
    #[instruction(name = "vsoxseg4ei16.v", opcode = 0b011_11_101)]
    pub type Vsoxseg4ei16V = Row<IndexedStore>;

    /// Loads segments of 4 32-bit fields.
    #[instruction(name = "vlseg4e32.v", opcode = 0b011_00_00000_110)]
    pub type Vlseg4e32V = Row<UnitLoad>;

    /// Loads segments of 4 32-bit fields, and stops short of a fault after the first.
    #[instruction(name = "vlseg4e32ff.v", opcode = 0b011_00_10000_110)]
    pub type Vlseg4e32ffV = Row<UnitLoad>;

    /// Stores segments of 4 32-bit fields.
    #[instruction(name = "vsseg4e32.v", opcode = 0b011_00_00000_110)]
    pub type Vsseg4e32V = Row<UnitStore>;

    /// Loads segments of 4 32-bit fields at a stride.
    #[instruction(name = "vlsseg4e32.v", opcode = 0b011_10_110)]
    pub type Vlsseg4e32V = Row<StridedLoad>;

    /// Stores segments of 4 32-bit fields at a stride.
    #[instruction(name = "vssseg4e32.v", opcode = 0b011_10_110)]
    pub type Vssseg4e32V = Row<StridedStore>;

    /// Loads segments of 4 fields at 32-bit offsets, in any order.
    #[instruction(name = "vluxseg4ei32.v", opcode = 0b011_01_110)]
    pub type Vluxseg4ei32V = Row<IndexedLoad>;

    /// Loads segments of 4 fields at 32-bit offsets, in order.
    #[instruction(name = "vloxseg4ei32.v", opcode = 0b011_11_110)]
    pub type Vloxseg4ei32V = Row<IndexedLoad>;

    /// Stores segments of 4 fields at 32-bit offsets, in any order.
    #[instruction(name = "vsuxseg4ei32.v", opcode = 0b011_01_110)]
    pub type Vsuxseg4ei32V = Row<IndexedStore>;

    /// Stores segments of 4 fields at 32-bit offsets, in order.
    #[instruction(name = "vsoxseg4ei32.v", opcode = 0b011_11_110)]
    pub type Vsoxseg4ei32V = Row<IndexedStore>;

    /// Loads segments of 4 64-bit fields.
    #[instruction(name = "vlseg4e64.v", opcode = 0b011_00_00000_111, requires = ZVE64X)]
    pub type Vlseg4e64V = Row<UnitLoad>;

    /// Loads segments of 4 64-bit fields, and stops short of a fault after the first.
    #[instruction(name = "vlseg4e64ff.v", opcode = 0b011_00_10000_111, requires = ZVE64X)]
    pub type Vlseg4e64ffV = Row<UnitLoad>;

    /// Stores segments of 4 64-bit fields.
    #[instruction(name = "vsseg4e64.v", opcode = 0b011_00_00000_111, requires = ZVE64X)]
    pub type Vsseg4e64V = Row<UnitStore>;

    /// Loads segments of 4 64-bit fields at a stride.
    #[instruction(name = "vlsseg4e64.v", opcode = 0b011_10_111, requires = ZVE64X)]
    pub type Vlsseg4e64V = Row<StridedLoad>;

    /// Stores segments of 4 64-bit fields at a stride.
    #[instruction(name = "vssseg4e64.v", opcode = 0b011_10_111, requires = ZVE64X)]
    pub type Vssseg4e64V = Row<StridedStore>;

    /// Loads segments of 4 fields at 64-bit offsets, in any order.
    #[instruction(name = "vluxseg4ei64.v", opcode = 0b011_01_111, requires = ZVE64X & RV64)]
    pub type Vluxseg4ei64V = Row<IndexedLoad>;

    /// Loads segments of 4 fields at 64-bit offsets, in order.
    #[instruction(name = "vloxseg4ei64.v", opcode = 0b011_11_111, requires = ZVE64X & RV64)]
    pub type Vloxseg4ei64V = Row<IndexedLoad>;

    /// Stores segments of 4 fields at 64-bit offsets, in any order.
    #[instruction(name = "vsuxseg4ei64.v", opcode = 0b011_01_111, requires = ZVE64X & RV64)]
    pub type Vsuxseg4ei64V = Row<IndexedStore>;

    /// Stores segments of 4 fields at 64-bit offsets, in order.
    #[instruction(name = "vsoxseg4ei64.v", opcode = 0b011_11_111, requires = ZVE64X & RV64)]
    pub type Vsoxseg4ei64V = Row<IndexedStore>;

    /// Loads segments of 5 8-bit fields.
    #[instruction(name = "vlseg5e8.v", opcode = 0b100_00_00000_000)]
    pub type Vlseg5e8V = Row<UnitLoad>;

    /// Loads segments of 5 8-bit fields, and stops short of a fault after the first.
    #[instruction(name = "vlseg5e8ff.v", opcode = 0b100_00_10000_000)]
    pub type Vlseg5e8ffV = Row<UnitLoad>;

    /// Stores segments of 5 8-bit fields.
    #[instruction(name = "vsseg5e8.v", opcode = 0b100_00_00000_000)]
    pub type Vsseg5e8V = Row<UnitStore>;

    /// Loads segments of 5 8-bit fields at a stride.
    #[instruction(name = "vlsseg5e8.v", opcode = 0b100_10_000)]
    pub type Vlsseg5e8V = Row<StridedLoad>;

    /// Stores segments of 5 8-bit fields at a stride.
    #[instruction(name = "vssseg5e8.v", opcode = 0b100_10_000)]
    pub type Vssseg5e8V = Row<StridedStore>;

    /// Loads segments of 5 fields at 8-bit offsets, in any order.
    #[instruction(name = "vluxseg5ei8.v", opcode = 0b100_01_000)]
    pub type Vluxseg5ei8V = Row<IndexedLoad>;

    /// Loads segments of 5 fields at 8-bit offsets, in order.
    #[instruction(name = "vloxseg5ei8.v", opcode = 0b100_11_000)]
    pub type Vloxseg5ei8V = Row<IndexedLoad>;

    /// Stores segments of 5 fields at 8-bit offsets, in any order.
    #[instruction(name = "vsuxseg5ei8.v", opcode = 0b100_01_000)]
    pub type Vsuxseg5ei8V = Row<IndexedStore>;

    /// Stores segments of 5 fields at 8-bit offsets, in order.
    #[instruction(name = "vsoxseg5ei8.v", opcode = 0b100_11_000)]
    pub type Vsoxseg5ei8V = Row<IndexedStore>;

    /// Loads segments of 5 16-bit fields.
    #[instruction(name = "vlseg5e16.v", opcode = 0b100_00_00000_101)]
    pub type Vlseg5e16V = Row<UnitLoad>;

    /// Loads segments of 5 16-bit fields, and stops short of a fault after the first.
    #[instruction(name = "vlseg5e16ff.v", opcode = 0b100_00_10000_101)]
    pub type Vlseg5e16ffV = Row<UnitLoad>;

    /// Stores segments of 5 16-bit fields.
    #[instruction(name = "vsseg5e16.v", opcode = 0b100_00_00000_101)]
    pub type Vsseg5e16V = Row<UnitStore>;

    /// Loads segments of 5 16-bit fields at a stride.
    #[instruction(name = "vlsseg5e16.v", opcode = 0b100_10_101)]
    pub type Vlsseg5e16V = Row<StridedLoad>;

    /// Stores segments of 5 16-bit fields at a stride.
    #[instruction(name = "vssseg5e16.v", opcode = 0b100_10_101)]
    pub type Vssseg5e16V = Row<StridedStore>;

    /// Loads segments of 5 fields at 16-bit offsets, in any order.
    #[instruction(name = "vluxseg5ei16.v", opcode = 0b100_01_101)]
    pub type Vluxseg5ei16V = Row<IndexedLoad>;

    /// Loads segments of 5 fields at 16-bit offsets, in order.
    #[instruction(name = "vloxseg5ei16.v", opcode = 0b100_11_101)]
    pub type Vloxseg5ei16V = Row<IndexedLoad>;

    /// Stores segments of 5 fields at 16-bit offsets, in any order.
    #[instruction(name = "vsuxseg5ei16.v", opcode = 0b100_01_101)]
    pub type Vsuxseg5ei16V = Row<IndexedStore>;

    /// Stores segments of 5 fields at 16-bit offsets, in order.
    #[instruction(name = "vsoxseg5ei16.v", opcode = 0b100_11_101)]
    pub type Vsoxseg5ei16V = Row<IndexedStore>;

    /// Loads segments of 5 32-bit fields.
    #[instruction(name = "vlseg5e32.v", opcode = 0b100_00_00000_110)]
    pub type Vlseg5e32V = Row<UnitLoad>;

    /// Loads segments of 5 32-bit fields, and stops short of a fault after the first.
    #[instruction(name = "vlseg5e32ff.v", opcode = 0b100_00_10000_110)]
    pub type Vlseg5e32ffV = Row<UnitLoad>;

    /// Stores segments of 5 32-bit fields.
    #[instruction(name = "vsseg5e32.v", opcode = 0b100_00_00000_110)]
    pub type Vsseg5e32V = Row<UnitStore>;

    /// Loads segments of 5 32-bit fields at a stride.
    #[instruction(name = "vlsseg5e32.v", opcode = 0b100_10_110)]
    pub type Vlsseg5e32V = Row<StridedLoad>;

    /// Stores segments of 5 32-bit fields at a stride.
    #[instruction(name = "vssseg5e32.v", opcode = 0b100_10_110)]
    pub type Vssseg5e32V = Row<StridedStore>;

    /// Loads segments of 5 fields at 32-bit offsets, in any order.
    #[instruction(name = "vluxseg5ei32.v", opcode = 0b100_01_110)]
    pub type Vluxseg5ei32V = Row<IndexedLoad>;

    /// Loads segments of 5 fields at 32-bit offsets, in order.
    #[instruction(name = "vloxseg5ei32.v", opcode = 0b100_11_110)]
    pub type Vloxseg5ei32V = Row<IndexedLoad>;

    /// Stores segments of 5 fields at 32-bit offsets, in any order.
    #[instruction(name = "vsuxseg5ei32.v", opcode = 0b100_01_110)]
    pub type Vsuxseg5ei32V = Row<IndexedStore>;

    /// Stores segments of 5 fields at 32-bit offsets, in order.
    #[instruction(name = "vsoxseg5ei32.v", opcode = 0b100_11_110)]
    pub type Vsoxseg5ei32V = Row<IndexedStore>;

    /// Loads segments of 5 64-bit fields.
    #[instruction(name = "vlseg5e64.v", opcode = 0b100_00_00000_111, requires = ZVE64X)]
    pub type Vlseg5e64V = Row<UnitLoad>;

    /// Loads segments of 5 64-bit fields, and stops short of a fault after the first.
    #[instruction(name = "vlseg5e64ff.v", opcode = 0b100_00_10000_111, requires = ZVE64X)]
    pub type Vlseg5e64ffV = Row<UnitLoad>;

    /// Stores segments of 5 64-bit fields.
    #[instruction(name = "vsseg5e64.v", opcode = 0b100_00_00000_111, requires = ZVE64X)]
    pub type Vsseg5e64V = Row<UnitStore>;

    /// Loads segments of 5 64-bit fields at a stride.
    #[instruction(name = "vlsseg5e64.v", opcode = 0b100_10_111, requires = ZVE64X)]
    pub type Vlsseg5e64V = Row<StridedLoad>;

    /// Stores segments of 5 64-bit fields at a stride.
    #[instruction(name = "vssseg5e64.v", opcode = 0b100_10_111, requires = ZVE64X)]
    pub type Vssseg5e64V = Row<StridedStore>;

    /// Loads segments of 5 fields at 64-bit offsets, in any order.
    #[instruction(name = "vluxseg5ei64.v", opcode = 0b100_01_111, requires = ZVE64X & RV64)]
    pub type Vluxseg5ei64V = Row<IndexedLoad>;

    /// Loads segments of 5 fields at 64-bit offsets, in order.
    #[instruction(name = "vloxseg5ei64.v", opcode = 0b100_11_111, requires = ZVE64X & RV64)]
    pub type Vloxseg5ei64V = Row<IndexedLoad>;

    /// Stores segments of 5 fields at 64-bit offsets, in any order.
    #[instruction(name = "vsuxseg5ei64.v", opcode = 0b100_01_111, requires = ZVE64X & RV64)]
    pub type Vsuxseg5ei64V = Row<IndexedStore>;

    /// Stores segments of 5 fields at 64-bit offsets, in order.
    #[instruction(name = "vsoxseg5ei64.v", opcode = 0b100_11_111, requires = ZVE64X & RV64)]
    pub type Vsoxseg5ei64V = Row<IndexedStore>;

    /// Loads segments of 6 8-bit fields.
    #[instruction(name = "vlseg6e8.v", opcode = 0b101_00_00000_000)]
    pub type Vlseg6e8V = Row<UnitLoad>;

    /// Loads segments of 6 8-bit fields, and stops short of a fault after the first.
    #[instruction(name = "vlseg6e8ff.v", opcode = 0b101_00_10000_000)]
    pub type Vlseg6e8ffV = Row<UnitLoad>;

    /// Stores segments of 6 8-bit fields.
    #[instruction(name = "vsseg6e8.v", opcode = 0b101_00_00000_000)]
    pub type Vsseg6e8V = Row<UnitStore>;

    /// Loads segments of 6 8-bit fields at a stride.
    #[instruction(name = "vlsseg6e8.v", opcode = 0b101_10_000)]
    pub type Vlsseg6e8V = Row<StridedLoad>;

    /// Stores segments of 6 8-bit fields at a stride.
    #[instruction(name = "vssseg6e8.v", opcode = 0b101_10_000)]
    pub type Vssseg6e8V = Row<StridedStore>;

    /// Loads segments of 6 fields at 8-bit offsets, in any order.
    #[instruction(name = "vluxseg6ei8.v", opcode = 0b101_01_000)]
    pub type Vluxseg6ei8V = Row<IndexedLoad>;

    /// Loads segments of 6 fields at 8-bit offsets, in order.
    #[instruction(name = "vloxseg6ei8.v", opcode = 0b101_11_000)]
    pub type Vloxseg6ei8V = Row<IndexedLoad>;

    /// Stores segments of 6 fields at 8-bit offsets, in any order.
    #[instruction(name = "vsuxseg6ei8.v", opcode = 0b101_01_000)]
    pub type Vsuxseg6ei8V = Row<IndexedStore>;

    /// Stores segments of 6 fields at 8-bit offsets, in order.
    #[instruction(name = "vsoxseg6ei8.v", opcode = 0b101_11_000)]
    pub type Vsoxseg6ei8V = Row<IndexedStore>;

    /// Loads segments of 6 16-bit fields.
    #[instruction(name = "vlseg6e16.v", opcode = 0b101_00_00000_101)]
    pub type Vlseg6e16V = Row<UnitLoad>;

    /// Loads segments of 6 16-bit fields, and stops short of a fault after the first.
    #[instruction(name = "vlseg6e16ff.v", opcode = 0b101_00_10000_101)]
    pub type Vlseg6e16ffV = Row<UnitLoad>;

    /// Stores segments of 6 16-bit fields.
    #[instruction(name = "vsseg6e16.v", opcode = 0b101_00_00000_101)]
    pub type Vsseg6e16V = Row<UnitStore>;

    /// Loads segments of 6 16-bit fields at a stride.
    #[instruction(name = "vlsseg6e16.v", opcode = 0b101_10_101)]
    pub type Vlsseg6e16V = Row<StridedLoad>;

    /// Stores segments of 6 16-bit fields at a stride.
    #[instruction(name = "vssseg6e16.v", opcode = 0b101_10_101)]
    pub type Vssseg6e16V = Row<StridedStore>;

    /// Loads segments of 6 fields at 16-bit offsets, in any order.
    #[instruction(name = "vluxseg6ei16.v", opcode = 0b101_01_101)]
    pub type Vluxseg6ei16V = Row<IndexedLoad>;

    /// Loads segments of 6 fields at 16-bit offsets, in order.
    #[instruction(name = "vloxseg6ei16.v", opcode = 0b101_11_101)]
    pub type Vloxseg6ei16V = Row<IndexedLoad>;

    /// Stores segments of 6 fields at 16-bit offsets, in any order.
    #[instruction(name = "vsuxseg6ei16.v", opcode = 0b101_01_101)]
    pub type Vsuxseg6ei16V = Row<IndexedStore>;

    /// Stores segments of 6 fields at 16-bit offsets, in order.
    #[instruction(name = "vsoxseg6ei16.v", opcode = 0b101_11_101)]
    pub type Vsoxseg6ei16V = Row<IndexedStore>;

    /// Loads segments of 6 32-bit fields.
    #[instruction(name = "vlseg6e32.v", opcode = 0b101_00_00000_110)]
    pub type Vlseg6e32V = Row<UnitLoad>;

    /// Loads segments of 6 32-bit fields, and stops short of a fault after the first.
    #[instruction(name = "vlseg6e32ff.v", opcode = 0b101_00_10000_110)]
    pub type Vlseg6e32ffV = Row<UnitLoad>;

    /// Stores segments of 6 32-bit fields.
    #[instruction(name = "vsseg6e32.v", opcode = 0b101_00_00000_110)]
    pub type Vsseg6e32V = Row<UnitStore>;

    /// Loads segments of 6 32-bit fields at a stride.
    #[instruction(name = "vlsseg6e32.v", opcode = 0b101_10_110)]
    pub type Vlsseg6e32V = Row<StridedLoad>;

    /// Stores segments of 6 32-bit fields at a stride.
    #[instruction(name = "vssseg6e32.v", opcode = 0b101_10_110)]
    pub type Vssseg6e32V = Row<StridedStore>;

    /// Loads segments of 6 fields at 32-bit offsets, in any order.
    #[instruction(name = "vluxseg6ei32.v", opcode = 0b101_01_110)]
    pub type Vluxseg6ei32V = Row<IndexedLoad>;

    /// Loads segments of 6 fields at 32-bit offsets, in order.
    #[instruction(name = "vloxseg6ei32.v", opcode = 0b101_11_110)]
    pub type Vloxseg6ei32V = Row<IndexedLoad>;

    /// Stores segments of 6 fields at 32-bit offsets, in any order.
    #[instruction(name = "vsuxseg6ei32.v", opcode = 0b101_01_110)]
    pub type Vsuxseg6ei32V = Row<IndexedStore>;

    /// Stores segments of 6 fields at 32-bit offsets, in order.
    #[instruction(name = "vsoxseg6ei32.v", opcode = 0b101_11_110)]
    pub type Vsoxseg6ei32V = Row<IndexedStore>;

    /// Loads segments of 6 64-bit fields.
    #[instruction(name = "vlseg6e64.v", opcode = 0b101_00_00000_111, requires = ZVE64X)]
    pub type Vlseg6e64V = Row<UnitLoad>;

    /// Loads segments of 6 64-bit fields, and stops short of a fault after the first.
    #[instruction(name = "vlseg6e64ff.v", opcode = 0b101_00_10000_111, requires = ZVE64X)]
    pub type Vlseg6e64ffV = Row<UnitLoad>;

    /// Stores segments of 6 64-bit fields.
    #[instruction(name = "vsseg6e64.v", opcode = 0b101_00_00000_111, requires = ZVE64X)]
    pub type Vsseg6e64V = Row<UnitStore>;

    /// Loads segments of 6 64-bit fields at a stride.
    #[instruction(name = "vlsseg6e64.v", opcode = 0b101_10_111, requires = ZVE64X)]
    pub type Vlsseg6e64V = Row<StridedLoad>;

    /// Stores segments of 6 64-bit fields at a stride.
    #[instruction(name = "vssseg6e64.v", opcode = 0b101_10_111, requires = ZVE64X)]
    pub type Vssseg6e64V = Row<StridedStore>;

    /// Loads segments of 6 fields at 64-bit offsets, in any order.
    #[instruction(name = "vluxseg6ei64.v", opcode = 0b101_01_111, requires = ZVE64X & RV64)]
    pub type Vluxseg6ei64V = Row<IndexedLoad>;

    /// Loads segments of 6 fields at 64-bit offsets, in order.
    #[instruction(name = "vloxseg6ei64.v", opcode = 0b101_11_111, requires = ZVE64X & RV64)]
    pub type Vloxseg6ei64V = Row<IndexedLoad>;

    /// Stores segments of 6 fields at 64-bit offsets, in any order.
    #[instruction(name = "vsuxseg6ei64.v", opcode = 0b101_01_111, requires = ZVE64X & RV64)]
    pub type Vsuxseg6ei64V = Row<IndexedStore>;

    /// Stores segments of 6 fields at 64-bit offsets, in order.
    #[instruction(name = "vsoxseg6ei64.v", opcode = 0b101_11_111, requires = ZVE64X & RV64)]
    pub type Vsoxseg6ei64V = Row<IndexedStore>;

    /// Loads segments of 7 8-bit fields.
    #[instruction(name = "vlseg7e8.v", opcode = 0b110_00_00000_000)]
    pub type Vlseg7e8V = Row<UnitLoad>;

    /// Loads segments of 7 8-bit fields, and stops short of a fault after the first.
    #[instruction(name = "vlseg7e8ff.v", opcode = 0b110_00_10000_000)]
    pub type Vlseg7e8ffV = Row<UnitLoad>;

    /// Stores segments of 7 8-bit fields.
    #[instruction(name = "vsseg7e8.v", opcode = 0b110_00_00000_000)]
    pub type Vsseg7e8V = Row<UnitStore>;

    /// Loads segments of 7 8-bit fields at a stride.
    #[instruction(name = "vlsseg7e8.v", opcode = 0b110_10_000)]
    pub type Vlsseg7e8V = Row<StridedLoad>;

    /// Stores segments of 7 8-bit fields at a stride.
    #[instruction(name = "vssseg7e8.v", opcode = 0b110_10_000)]
    pub type Vssseg7e8V = Row<StridedStore>;

    /// Loads segments of 7 fields at 8-bit offsets, in any order.
    #[instruction(name = "vluxseg7ei8.v", opcode = 0b110_01_000)]
    pub type Vluxseg7ei8V = Row<IndexedLoad>;

    /// Loads segments of 7 fields at 8-bit offsets, in order.
    #[instruction(name = "vloxseg7ei8.v", opcode = 0b110_11_000)]
    pub type Vloxseg7ei8V = Row<IndexedLoad>;

    /// Stores segments of 7 fields at 8-bit offsets, in any order.
    #[instruction(name = "vsuxseg7ei8.v", opcode = 0b110_01_000)]
    pub type Vsuxseg7ei8V = Row<IndexedStore>;

    /// Stores segments of 7 fields at 8-bit offsets, in order.
    #[instruction(name = "vsoxseg7ei8.v", opcode = 0b110_11_000)]
    pub type Vsoxseg7ei8V = Row<IndexedStore>;

    /// Loads segments of 7 16-bit fields.
    #[instruction(name = "vlseg7e16.v", opcode = 0b110_00_00000_101)]
    pub type Vlseg7e16V = Row<UnitLoad>;

    /// Loads segments of 7 16-bit fields, and stops short of a fault after the first.
    #[instruction(name = "vlseg7e16ff.v", opcode = 0b110_00_10000_101)]
    pub type Vlseg7e16ffV = Row<UnitLoad>;

    /// Stores segments of 7 16-bit fields.
    #[instruction(name = "vsseg7e16.v", opcode = 0b110_00_00000_101)]
    pub type Vsseg7e16V = Row<UnitStore>;

    /// Loads segments of 7 16-bit fields at a stride.
    #[instruction(name = "vlsseg7e16.v", opcode = 0b110_10_101)]
    pub type Vlsseg7e16V = Row<StridedLoad>;

    /// Stores segments of 7 16-bit fields at a stride.
    #[instruction(name = "vssseg7e16.v", opcode = 0b110_10_101)]
    pub type Vssseg7e16V = Row<StridedStore>;

    /// Loads segments of 7 fields at 16-bit offsets, in any order.
    #[instruction(name = "vluxseg7ei16.v", opcode = 0b110_01_101)]
    pub type Vluxseg7ei16V = Row<IndexedLoad>;

    /// Loads segments of 7 fields at 16-bit offsets, in order.
    #[instruction(name = "vloxseg7ei16.v", opcode = 0b110_11_101)]
    pub type Vloxseg7ei16V = Row<IndexedLoad>;

    /// Stores segments of 7 fields at 16-bit offsets, in any order.
    #[instruction(name = "vsuxseg7ei16.v", opcode = 0b110_01_101)]
    pub type Vsuxseg7ei16V = Row<IndexedStore>;

    /// Stores segments of 7 fields at 16-bit offsets, in order.
    #[instruction(name = "vsoxseg7ei16.v", opcode = 0b110_11_101)]
    pub type Vsoxseg7ei16V = Row<IndexedStore>;

    /// Loads segments of 7 32-bit fields.
    #[instruction(name = "vlseg7e32.v", opcode = 0b110_00_00000_110)]
    pub type Vlseg7e32V = Row<UnitLoad>;

    /// Loads segments of 7 32-bit fields, and stops short of a fault after the first.
    #[instruction(name = "vlseg7e32ff.v", opcode = 0b110_00_10000_110)]
    pub type Vlseg7e32ffV = Row<UnitLoad>;

    /// Stores segments of 7 32-bit fields.
    #[instruction(name = "vsseg7e32.v", opcode = 0b110_00_00000_110)]
    pub type Vsseg7e32V = Row<UnitStore>;

    /// Loads segments of 7 32-bit fields at a stride.
    #[instruction(name = "vlsseg7e32.v", opcode = 0b110_10_110)]
    pub type Vlsseg7e32V = Row<StridedLoad>;

    /// Stores segments of 7 32-bit fields at a stride.
    #[instruction(name = "vssseg7e32.v", opcode = 0b110_10_110)]
    pub type Vssseg7e32V = Row<StridedStore>;

    /// Loads segments of 7 fields at 32-bit offsets, in any order.
    #[instruction(name = "vluxseg7ei32.v", opcode = 0b110_01_110)]
    pub type Vluxseg7ei32V = Row<IndexedLoad>;

    /// Loads segments of 7 fields at 32-bit offsets, in order.
    #[instruction(name = "vloxseg7ei32.v", opcode = 0b110_11_110)]
    pub type Vloxseg7ei32V = Row<IndexedLoad>;

    /// Stores segments of 7 fields at 32-bit offsets, in any order.
    #[instruction(name = "vsuxseg7ei32.v", opcode = 0b110_01_110)]
    pub type Vsuxseg7ei32V = Row<IndexedStore>;

    /// Stores segments of 7 fields at 32-bit offsets, in order.
    #[instruction(name = "vsoxseg7ei32.v", opcode = 0b110_11_110)]
    pub type Vsoxseg7ei32V = Row<IndexedStore>;

    /// Loads segments of 7 64-bit fields.
    #[instruction(name = "vlseg7e64.v", opcode = 0b110_00_00000_111, requires = ZVE64X)]
    pub type Vlseg7e64V = Row<UnitLoad>;

    /// Loads segments of 7 64-bit fields, and stops short of a fault after the first.
    #[instruction(name = "vlseg7e64ff.v", opcode = 0b110_00_10000_111, requires = ZVE64X)]
    pub type Vlseg7e64ffV = Row<UnitLoad>;

    /// Stores segments of 7 64-bit fields.
    #[instruction(name = "vsseg7e64.v", opcode = 0b110_00_00000_111, requires = ZVE64X)]
    pub type Vsseg7e64V = Row<UnitStore>;

    /// Loads segments of 7 64-bit fields at a stride.
    #[instruction(name = "vlsseg7e64.v", opcode = 0b110_10_111, requires = ZVE64X)]
    pub type Vlsseg7e64V = Row<StridedLoad>;

    /// Stores segments of 7 64-bit fields at a stride.
    #[instruction(name = "vssseg7e64.v", opcode = 0b110_10_111, requires = ZVE64X)]
    pub type Vssseg7e64V = Row<StridedStore>;

    /// Loads segments of 7 fields at 64-bit offsets, in any order.
    #[instruction(name = "vluxseg7ei64.v", opcode = 0b110_01_111, requires = ZVE64X & RV64)]
    pub type Vluxseg7ei64V = Row<IndexedLoad>;

    /// Loads segments of 7 fields at 64-bit offsets, in order.
    #[instruction(name = "vloxseg7ei64.v", opcode = 0b110_11_111, requires = ZVE64X & RV64)]
    pub type Vloxseg7ei64V = Row<IndexedLoad>;

    /// Stores segments of 7 fields at 64-bit offsets, in any order.
    #[instruction(name = "vsuxseg7ei64.v", opcode = 0b110_01_111, requires = ZVE64X & RV64)]
    pub type Vsuxseg7ei64V = Row<IndexedStore>;

    /// Stores segments of 7 fields at 64-bit offsets, in order.
    #[instruction(name = "vsoxseg7ei64.v", opcode = 0b110_11_111, requires = ZVE64X & RV64)]
    pub type Vsoxseg7ei64V = Row<IndexedStore>;

    /// Loads segments of 8 8-bit fields.
    #[instruction(name = "vlseg8e8.v", opcode = 0b111_00_00000_000)]
    pub type Vlseg8e8V = Row<UnitLoad>;

    /// Loads segments of 8 8-bit fields, and stops short of a fault after the first.
    #[instruction(name = "vlseg8e8ff.v", opcode = 0b111_00_10000_000)]
    pub type Vlseg8e8ffV = Row<UnitLoad>;

    /// Stores segments of 8 8-bit fields.
    #[instruction(name = "vsseg8e8.v", opcode = 0b111_00_00000_000)]
    pub type Vsseg8e8V = Row<UnitStore>;

    /// Loads segments of 8 8-bit fields at a stride.
    #[instruction(name = "vlsseg8e8.v", opcode = 0b111_10_000)]
    pub type Vlsseg8e8V = Row<StridedLoad>;

    /// Stores segments of 8 8-bit fields at a stride.
    #[instruction(name = "vssseg8e8.v", opcode = 0b111_10_000)]
    pub type Vssseg8e8V = Row<StridedStore>;

    /// Loads segments of 8 fields at 8-bit offsets, in any order.
    #[instruction(name = "vluxseg8ei8.v", opcode = 0b111_01_000)]
    pub type Vluxseg8ei8V = Row<IndexedLoad>;

    /// Loads segments of 8 fields at 8-bit offsets, in order.
    #[instruction(name = "vloxseg8ei8.v", opcode = 0b111_11_000)]
    pub type Vloxseg8ei8V = Row<IndexedLoad>;

    /// Stores segments of 8 fields at 8-bit offsets, in any order.
    #[instruction(name = "vsuxseg8ei8.v", opcode = 0b111_01_000)]
    pub type Vsuxseg8ei8V = Row<IndexedStore>;

    /// Stores segments of 8 fields at 8-bit offsets, in order.
    #[instruction(name = "vsoxseg8ei8.v", opcode = 0b111_11_000)]
    pub type Vsoxseg8ei8V = Row<IndexedStore>;

    /// Loads segments of 8 16-bit fields.
    #[instruction(name = "vlseg8e16.v", opcode = 0b111_00_00000_101)]
    pub type Vlseg8e16V = Row<UnitLoad>;

    /// Loads segments of 8 16-bit fields, and stops short of a fault after the first.
    #[instruction(name = "vlseg8e16ff.v", opcode = 0b111_00_10000_101)]
    pub type Vlseg8e16ffV = Row<UnitLoad>;

    /// Stores segments of 8 16-bit fields.
    #[instruction(name = "vsseg8e16.v", opcode = 0b111_00_00000_101)]
    pub type Vsseg8e16V = Row<UnitStore>;

    /// Loads segments of 8 16-bit fields at a stride.
    #[instruction(name = "vlsseg8e16.v", opcode = 0b111_10_101)]
    pub type Vlsseg8e16V = Row<StridedLoad>;

    /// Stores segments of 8 16-bit fields at a stride.
    #[instruction(name = "vssseg8e16.v", opcode = 0b111_10_101)]
    pub type Vssseg8e16V = Row<StridedStore>;

    /// Loads segments of 8 fields at 16-bit offsets, in any order.
    #[instruction(name = "vluxseg8ei16.v", opcode = 0b111_01_101)]
    pub type Vluxseg8ei16V = Row<IndexedLoad>;

    /// Loads segments of 8 fields at 16-bit offsets, in order.
    #[instruction(name = "vloxseg8ei16.v", opcode = 0b111_11_101)]
    pub type Vloxseg8ei16V = Row<IndexedLoad>;

    /// Stores segments of 8 fields at 16-bit offsets, in any order.
    #[instruction(name = "vsuxseg8ei16.v", opcode = 0b111_01_101)]
    pub type Vsuxseg8ei16V = Row<IndexedStore>;

    /// Stores segments of 8 fields at 16-bit offsets, in order.
    #[instruction(name = "vsoxseg8ei16.v", opcode = 0b111_11_101)]
    pub type Vsoxseg8ei16V = Row<IndexedStore>;

    /// Loads segments of 8 32-bit fields.
    #[instruction(name = "vlseg8e32.v", opcode = 0b111_00_00000_110)]
    pub type Vlseg8e32V = Row<UnitLoad>;

    /// Loads segments of 8 32-bit fields, and stops short of a fault after the first.
    #[instruction(name = "vlseg8e32ff.v", opcode = 0b111_00_10000_110)]
    pub type Vlseg8e32ffV = Row<UnitLoad>;

    /// Stores segments of 8 32-bit fields.
    #[instruction(name = "vsseg8e32.v", opcode = 0b111_00_00000_110)]
    pub type Vsseg8e32V = Row<UnitStore>;

    /// Loads segments of 8 32-bit fields at a stride.
    #[instruction(name = "vlsseg8e32.v", opcode = 0b111_10_110)]
    pub type Vlsseg8e32V = Row<StridedLoad>;

    /// Stores segments of 8 32-bit fields at a stride.
    #[instruction(name = "vssseg8e32.v", opcode = 0b111_10_110)]
    pub type Vssseg8e32V = Row<StridedStore>;

    /// Loads segments of 8 fields at 32-bit offsets, in any order.
    #[instruction(name = "vluxseg8ei32.v", opcode = 0b111_01_110)]
    pub type Vluxseg8ei32V = Row<IndexedLoad>;

    /// Loads segments of 8 fields at 32-bit offsets, in order.
    #[instruction(name = "vloxseg8ei32.v", opcode = 0b111_11_110)]
    pub type Vloxseg8ei32V = Row<IndexedLoad>;

    /// Stores segments of 8 fields at 32-bit offsets, in any order.
    #[instruction(name = "vsuxseg8ei32.v", opcode = 0b111_01_110)]
    pub type Vsuxseg8ei32V = Row<IndexedStore>;

    /// Stores segments of 8 fields at 32-bit offsets, in order.
    #[instruction(name = "vsoxseg8ei32.v", opcode = 0b111_11_110)]
    pub type Vsoxseg8ei32V = Row<IndexedStore>;

    /// Loads segments of 8 64-bit fields.
    #[instruction(name = "vlseg8e64.v", opcode = 0b111_00_00000_111, requires = ZVE64X)]
    pub type Vlseg8e64V = Row<UnitLoad>;

    /// Loads segments of 8 64-bit fields, and stops short of a fault after the first.
    #[instruction(name = "vlseg8e64ff.v", opcode = 0b111_00_10000_111, requires = ZVE64X)]
    pub type Vlseg8e64ffV = Row<UnitLoad>;

    /// Stores segments of 8 64-bit fields.
    #[instruction(name = "vsseg8e64.v", opcode = 0b111_00_00000_111, requires = ZVE64X)]
    pub type Vsseg8e64V = Row<UnitStore>;

    /// Loads segments of 8 64-bit fields at a stride.
    #[instruction(name = "vlsseg8e64.v", opcode = 0b111_10_111, requires = ZVE64X)]
    pub type Vlsseg8e64V = Row<StridedLoad>;

    /// Stores segments of 8 64-bit fields at a stride.
    #[instruction(name = "vssseg8e64.v", opcode = 0b111_10_111, requires = ZVE64X)]
    pub type Vssseg8e64V = Row<StridedStore>;

    /// Loads segments of 8 fields at 64-bit offsets, in any order.
    #[instruction(name = "vluxseg8ei64.v", opcode = 0b111_01_111, requires = ZVE64X & RV64)]
    pub type Vluxseg8ei64V = Row<IndexedLoad>;

    /// Loads segments of 8 fields at 64-bit offsets, in order.
    #[instruction(name = "vloxseg8ei64.v", opcode = 0b111_11_111, requires = ZVE64X & RV64)]
    pub type Vloxseg8ei64V = Row<IndexedLoad>;

    /// Stores segments of 8 fields at 64-bit offsets, in any order.
    #[instruction(name = "vsuxseg8ei64.v", opcode = 0b111_01_111, requires = ZVE64X & RV64)]
    pub type Vsuxseg8ei64V = Row<IndexedStore>;

    /// Stores segments of 8 fields at 64-bit offsets, in order.
    #[instruction(name = "vsoxseg8ei64.v", opcode = 0b111_11_111, requires = ZVE64X & RV64)]
    pub type Vsoxseg8ei64V = Row<IndexedStore>;
}
