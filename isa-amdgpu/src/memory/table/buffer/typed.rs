//! MTBUF: the `tbuffer_*` instructions.

use crate::feature::*;
use crate::memory::format::buffer::{MtbufLoad, MtbufStore};
use crate::operand::{B64, Dwords, F16, Tuple};

instructions! {
    /// The `tbuffer_*` instructions.
    pub(crate) static TYPED_BUFFER;

    /// Loads one component, converting from the stated format.
    #[instruction(name = "tbuffer_load_format_x", opcode = 0)]
    pub struct TbufferLoadFormatX(pub MtbufLoad);
    /// Loads two components, converting from the stated format.
    #[instruction(name = "tbuffer_load_format_xy", opcode = 1)]
    pub struct TbufferLoadFormatXy(pub MtbufLoad<B64>);
    /// Loads three components, converting from the stated format.
    #[instruction(name = "tbuffer_load_format_xyz", opcode = 2)]
    pub struct TbufferLoadFormatXyz(pub MtbufLoad<Dwords<3>>);
    /// Loads four components, converting from the stated format.
    #[instruction(name = "tbuffer_load_format_xyzw", opcode = 3)]
    pub struct TbufferLoadFormatXyzw(pub MtbufLoad<Dwords<4>>);
    /// Stores one component, converting to the stated format.
    #[instruction(name = "tbuffer_store_format_x", opcode = 4)]
    pub struct TbufferStoreFormatX(pub MtbufStore);
    /// Stores two components, converting to the stated format.
    #[instruction(name = "tbuffer_store_format_xy", opcode = 5)]
    pub struct TbufferStoreFormatXy(pub MtbufStore<B64>);
    /// Stores three components, converting to the stated format.
    #[instruction(name = "tbuffer_store_format_xyz", opcode = 6)]
    pub struct TbufferStoreFormatXyz(pub MtbufStore<Dwords<3>>);
    /// Stores four components, converting to the stated format.
    #[instruction(name = "tbuffer_store_format_xyzw", opcode = 7)]
    pub struct TbufferStoreFormatXyzw(pub MtbufStore<Dwords<4>>);

    /// Loads one component of 16 bits, converting from the stated format.
    #[instruction(name = "tbuffer_load_format_d16_x", opcode = 8, requires = GFX8_UP)]
    #[instruction(renamed(GFX11_UP => "tbuffer_load_d16_format_x"))]
    pub struct TbufferLoadFormatD16X(pub MtbufLoad<F16>);
    /// Loads two components of 16 bits, converting from the stated format.
    #[instruction(name = "tbuffer_load_format_d16_xy", opcode = 9, requires = GFX8_UP)]
    #[instruction(renamed(GFX11_UP => "tbuffer_load_d16_format_xy"))]
    pub struct TbufferLoadFormatD16Xy(pub MtbufLoad<Tuple<F16, 2>>);
    /// Loads three components of 16 bits, converting from the stated format.
    #[instruction(name = "tbuffer_load_format_d16_xyz", opcode = 10, requires = GFX8_UP)]
    #[instruction(renamed(GFX11_UP => "tbuffer_load_d16_format_xyz"))]
    pub struct TbufferLoadFormatD16Xyz(pub MtbufLoad<Tuple<F16, 3>>);
    /// Loads four components of 16 bits, converting from the stated format.
    #[instruction(name = "tbuffer_load_format_d16_xyzw", opcode = 11, requires = GFX8_UP)]
    #[instruction(renamed(GFX11_UP => "tbuffer_load_d16_format_xyzw"))]
    pub struct TbufferLoadFormatD16Xyzw(pub MtbufLoad<Tuple<F16, 4>>);
    /// Stores one component of 16 bits, converting to the stated format.
    #[instruction(name = "tbuffer_store_format_d16_x", opcode = 12, requires = GFX8_UP)]
    #[instruction(renamed(GFX11_UP => "tbuffer_store_d16_format_x"))]
    pub struct TbufferStoreFormatD16X(pub MtbufStore<F16>);
    /// Stores two components of 16 bits, converting to the stated format.
    #[instruction(name = "tbuffer_store_format_d16_xy", opcode = 13, requires = GFX8_UP)]
    #[instruction(renamed(GFX11_UP => "tbuffer_store_d16_format_xy"))]
    pub struct TbufferStoreFormatD16Xy(pub MtbufStore<Tuple<F16, 2>>);
    /// Stores three components of 16 bits, converting to the stated format.
    #[instruction(name = "tbuffer_store_format_d16_xyz", opcode = 14, requires = GFX8_UP)]
    #[instruction(renamed(GFX11_UP => "tbuffer_store_d16_format_xyz"))]
    pub struct TbufferStoreFormatD16Xyz(pub MtbufStore<Tuple<F16, 3>>);
    /// Stores four components of 16 bits, converting to the stated format.
    #[instruction(name = "tbuffer_store_format_d16_xyzw", opcode = 15, requires = GFX8_UP)]
    #[instruction(renamed(GFX11_UP => "tbuffer_store_d16_format_xyzw"))]
    pub struct TbufferStoreFormatD16Xyzw(pub MtbufStore<Tuple<F16, 4>>);
}
