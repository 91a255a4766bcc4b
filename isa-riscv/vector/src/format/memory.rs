//! The formats of the vector loads and stores.

use isa_core::Operand;

use crate::rules::shape::{INDEXED, MASK_RESULT, MASK_VS3, STRIDED, UNIT_STRIDE};
use crate::rules::{mask_overlap, one_width, segment_fits, source_overlap};
use base::operand::Mask;
use base::reg::{VL, VTYPE};
use base::{Gpr, Vr};

base::formats! {
    /// Loads consecutive elements or segments. The opcode is `nf`, `mop`, the `lumop` field and `width`.
    #[format(syntax = "{vd}, {?0}({rs1}){?, {vm}}", mir(vd, rs1, vm))]
    #[format(opcode_fields(nf[2:0] mop[1:0] lumop[4:0] width[2:0]))]
    #[format(encoding(nf[2:0] 0 mop[1:0] vm lumop[4:0] rs1[4:0] width[2:0] vd[4:0] 0000111))]
    #[format(flags(load), reads(VL, VTYPE), properties(UNIT_STRIDE))]
    #[format(rules(mask_overlap, segment_fits))]
    pub struct UnitLoad {
        /// What is loaded: the first field.
        #[operand(def)]
        pub vd: Vr,
        /// The base address.
        pub rs1: Gpr,
        /// The mask.
        #[operand(default)]
        pub vm: Mask,
    }

    /// Stores consecutive elements or segments. The opcode is `nf`, `mop`, the `sumop` field and `width`.
    #[format(syntax = "{vs3}, {?0}({rs1}){?, {vm}}", mir(vs3, rs1, vm))]
    #[format(opcode_fields(nf[2:0] mop[1:0] sumop[4:0] width[2:0]))]
    #[format(encoding(nf[2:0] 0 mop[1:0] vm sumop[4:0] rs1[4:0] width[2:0] vs3[4:0] 0100111))]
    #[format(flags(store), reads(VL, VTYPE), properties(UNIT_STRIDE))]
    #[format(rules(one_width, segment_fits))]
    pub struct UnitStore {
        /// What is stored: the first field.
        pub vs3: Vr,
        /// The base address.
        pub rs1: Gpr,
        /// The mask.
        #[operand(default)]
        pub vm: Mask,
    }

    /// Loads elements or segments a fixed distance apart. The opcode is `nf`, `mop` and `width`.
    #[format(syntax = "{vd}, {?0}({rs1}), {rs2}{?, {vm}}", mir(vd, rs1, rs2, vm))]
    #[format(opcode_fields(nf[2:0] mop[1:0] width[2:0]))]
    #[format(encoding(nf[2:0] 0 mop[1:0] vm rs2[4:0] rs1[4:0] width[2:0] vd[4:0] 0000111))]
    #[format(flags(load), reads(VL, VTYPE), properties(STRIDED))]
    #[format(rules(mask_overlap, segment_fits))]
    pub struct StridedLoad {
        /// What is loaded: the first field.
        #[operand(def)]
        pub vd: Vr,
        /// The base address.
        pub rs1: Gpr,
        /// The distance in bytes.
        pub rs2: Gpr,
        /// The mask.
        #[operand(default)]
        pub vm: Mask,
    }

    /// Stores elements or segments a fixed distance apart. The opcode is `nf`, `mop` and `width`.
    #[format(syntax = "{vs3}, {?0}({rs1}), {rs2}{?, {vm}}", mir(vs3, rs1, rs2, vm))]
    #[format(opcode_fields(nf[2:0] mop[1:0] width[2:0]))]
    #[format(encoding(nf[2:0] 0 mop[1:0] vm rs2[4:0] rs1[4:0] width[2:0] vs3[4:0] 0100111))]
    #[format(flags(store), reads(VL, VTYPE), properties(STRIDED))]
    #[format(rules(one_width, segment_fits))]
    pub struct StridedStore {
        /// What is stored: the first field.
        pub vs3: Vr,
        /// The base address.
        pub rs1: Gpr,
        /// The distance in bytes.
        pub rs2: Gpr,
        /// The mask.
        #[operand(default)]
        pub vm: Mask,
    }

    /// Loads elements or segments, each at its own offset. The opcode is `nf`, `mop` and `width`.
    #[format(syntax = "{vd}, {?0}({rs1}), {vs2}{?, {vm}}", mir(vd, rs1, vs2, vm))]
    #[format(opcode_fields(nf[2:0] mop[1:0] width[2:0]))]
    #[format(encoding(nf[2:0] 0 mop[1:0] vm vs2[4:0] rs1[4:0] width[2:0] vd[4:0] 0000111))]
    #[format(flags(load), reads(VL, VTYPE), properties(INDEXED))]
    #[format(rules(mask_overlap, source_overlap, one_width, segment_fits))]
    pub struct IndexedLoad {
        /// What is loaded: the first field.
        #[operand(def)]
        pub vd: Vr,
        /// The base address.
        pub rs1: Gpr,
        /// The offsets in bytes.
        pub vs2: Vr,
        /// The mask.
        #[operand(default)]
        pub vm: Mask,
    }

    /// Stores elements or segments, each at its own offset. The opcode is `nf`, `mop` and `width`.
    #[format(syntax = "{vs3}, {?0}({rs1}), {vs2}{?, {vm}}", mir(vs3, rs1, vs2, vm))]
    #[format(opcode_fields(nf[2:0] mop[1:0] width[2:0]))]
    #[format(encoding(nf[2:0] 0 mop[1:0] vm vs2[4:0] rs1[4:0] width[2:0] vs3[4:0] 0100111))]
    #[format(flags(store), reads(VL, VTYPE), properties(INDEXED))]
    #[format(rules(one_width, segment_fits))]
    pub struct IndexedStore {
        /// What is stored: the first field.
        pub vs3: Vr,
        /// The base address.
        pub rs1: Gpr,
        /// The offsets in bytes.
        pub vs2: Vr,
        /// The mask.
        #[operand(default)]
        pub vm: Mask,
    }

    /// Loads a mask.
    #[format(syntax = "{vd}, {?0}({rs1})", mir(vd, rs1))]
    #[format(encoding(000 0 00 1 01011 rs1[4:0] 000 vd[4:0] 0000111))]
    #[format(flags(load), reads(VL, VTYPE), properties(MASK_RESULT))]
    pub struct MaskLoad {
        /// What is loaded.
        #[operand(def)]
        pub vd: Vr,
        /// The base address.
        pub rs1: Gpr,
    }

    /// Loads whole registers. The opcode is `nf` and `width`.
    #[format(syntax = "{vd}, {?0}({rs1})", mir(vd, rs1))]
    #[format(encoding(opcode[5:3] 0 00 1 01000 rs1[4:0] opcode[2:0] vd[4:0] 0000111))]
    #[format(flags(load))]
    pub struct WholeLoad<G: Operand = Vr> {
        /// What is loaded.
        #[operand(def)]
        pub vd: G,
        /// The base address.
        pub rs1: Gpr,
    }

    /// Stores a mask.
    #[format(syntax = "{vs3}, {?0}({rs1})", mir(vs3, rs1))]
    #[format(encoding(000 0 00 1 01011 rs1[4:0] 000 vs3[4:0] 0100111))]
    #[format(flags(store), reads(VL, VTYPE), properties(MASK_VS3))]
    pub struct MaskStore {
        /// What is stored.
        pub vs3: Vr,
        /// The base address.
        pub rs1: Gpr,
    }

    /// Stores whole registers. The opcode is `nf` and `width`.
    #[format(syntax = "{vs3}, {?0}({rs1})", mir(vs3, rs1))]
    #[format(encoding(opcode[5:3] 0 00 1 01000 rs1[4:0] opcode[2:0] vs3[4:0] 0100111))]
    #[format(flags(store))]
    pub struct WholeStore<G: Operand = Vr> {
        /// What is stored.
        pub vs3: G,
        /// The base address.
        pub rs1: Gpr,
    }
}
