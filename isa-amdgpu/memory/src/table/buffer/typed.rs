//! MTBUF: the `tbuffer_*` instructions.

use crate::format::buffer::{MtbufLoad, MtbufStore};
use base::feature::*;
use base::operand::{B64, Dwords, F16, Tuple};

base::instructions! {
    /// The `tbuffer_*` instructions.
    pub(crate) static TYPED_BUFFER;

    /// Loads one component, converting from the stated format.
    #[instruction(name = "tbuffer_load_format_x", opcode = 0)]
    pub type TbufferLoadFormatX = Row<MtbufLoad>;
    /// Loads two components, converting from the stated format.
    #[instruction(name = "tbuffer_load_format_xy", opcode = 1)]
    pub type TbufferLoadFormatXy = Row<MtbufLoad<B64>>;
    /// Loads three components, converting from the stated format.
    #[instruction(name = "tbuffer_load_format_xyz", opcode = 2)]
    pub type TbufferLoadFormatXyz = Row<MtbufLoad<Dwords<3>>>;
    /// Loads four components, converting from the stated format.
    #[instruction(name = "tbuffer_load_format_xyzw", opcode = 3)]
    pub type TbufferLoadFormatXyzw = Row<MtbufLoad<Dwords<4>>>;
    /// Stores one component, converting to the stated format.
    #[instruction(name = "tbuffer_store_format_x", opcode = 4)]
    pub type TbufferStoreFormatX = Row<MtbufStore>;
    /// Stores two components, converting to the stated format.
    #[instruction(name = "tbuffer_store_format_xy", opcode = 5)]
    pub type TbufferStoreFormatXy = Row<MtbufStore<B64>>;
    /// Stores three components, converting to the stated format.
    #[instruction(name = "tbuffer_store_format_xyz", opcode = 6)]
    pub type TbufferStoreFormatXyz = Row<MtbufStore<Dwords<3>>>;
    /// Stores four components, converting to the stated format.
    #[instruction(name = "tbuffer_store_format_xyzw", opcode = 7)]
    pub type TbufferStoreFormatXyzw = Row<MtbufStore<Dwords<4>>>;

    /// Loads one component of 16 bits, converting from the stated format.
    #[instruction(name = "tbuffer_load_format_d16_x", opcode = 8, requires = GFX8_UP)]
    #[instruction(renamed(GFX11_UP => "tbuffer_load_d16_format_x"))]
    pub type TbufferLoadFormatD16X = Row<MtbufLoad<F16>>;
    /// Loads two components of 16 bits, converting from the stated format.
    #[instruction(name = "tbuffer_load_format_d16_xy", opcode = 9, requires = GFX8_UP)]
    #[instruction(renamed(GFX11_UP => "tbuffer_load_d16_format_xy"))]
    pub type TbufferLoadFormatD16Xy = Row<MtbufLoad<Tuple<F16, 2>>>;
    /// Loads three components of 16 bits, converting from the stated format.
    #[instruction(name = "tbuffer_load_format_d16_xyz", opcode = 10, requires = GFX8_UP)]
    #[instruction(renamed(GFX11_UP => "tbuffer_load_d16_format_xyz"))]
    pub type TbufferLoadFormatD16Xyz = Row<MtbufLoad<Tuple<F16, 3>>>;
    /// Loads four components of 16 bits, converting from the stated format.
    #[instruction(name = "tbuffer_load_format_d16_xyzw", opcode = 11, requires = GFX8_UP)]
    #[instruction(renamed(GFX11_UP => "tbuffer_load_d16_format_xyzw"))]
    pub type TbufferLoadFormatD16Xyzw = Row<MtbufLoad<Tuple<F16, 4>>>;
    /// Stores one component of 16 bits, converting to the stated format.
    #[instruction(name = "tbuffer_store_format_d16_x", opcode = 12, requires = GFX8_UP)]
    #[instruction(renamed(GFX11_UP => "tbuffer_store_d16_format_x"))]
    pub type TbufferStoreFormatD16X = Row<MtbufStore<F16>>;
    /// Stores two components of 16 bits, converting to the stated format.
    #[instruction(name = "tbuffer_store_format_d16_xy", opcode = 13, requires = GFX8_UP)]
    #[instruction(renamed(GFX11_UP => "tbuffer_store_d16_format_xy"))]
    pub type TbufferStoreFormatD16Xy = Row<MtbufStore<Tuple<F16, 2>>>;
    /// Stores three components of 16 bits, converting to the stated format.
    #[instruction(name = "tbuffer_store_format_d16_xyz", opcode = 14, requires = GFX8_UP)]
    #[instruction(renamed(GFX11_UP => "tbuffer_store_d16_format_xyz"))]
    pub type TbufferStoreFormatD16Xyz = Row<MtbufStore<Tuple<F16, 3>>>;
    /// Stores four components of 16 bits, converting to the stated format.
    #[instruction(name = "tbuffer_store_format_d16_xyzw", opcode = 15, requires = GFX8_UP)]
    #[instruction(renamed(GFX11_UP => "tbuffer_store_d16_format_xyzw"))]
    pub type TbufferStoreFormatD16Xyzw = Row<MtbufStore<Tuple<F16, 4>>>;
}
