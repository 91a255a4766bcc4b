//! Loads and stores.

use crate::format::ds::{DsLoad, DsLoadPair, DsLoadUnaligned, DsResult, DsStoreByLane, DsStorePair, DsUpdate};
use base::feature::*;
use base::operand::{B16, B64, Dwords};
use base::property::{HIGH_HALF, LOW_HALF};

base::instructions! {
    /// The loads from the data shares.
    pub(crate) static DS_LOADS, each(flags(load));

    /// Loads a signed byte.
    #[instruction(name = "ds_read_i8", opcode = 57, renamed(GFX11_UP => "ds_load_i8"))]
    pub type DsReadI8 = Row<DsLoad>;
    /// Loads an unsigned byte.
    #[instruction(name = "ds_read_u8", opcode = 58, renamed(GFX11_UP => "ds_load_u8"))]
    pub type DsReadU8 = Row<DsLoad>;
    /// Loads 16 signed bits.
    #[instruction(name = "ds_read_i16", opcode = 59, renamed(GFX11_UP => "ds_load_i16"))]
    pub type DsReadI16 = Row<DsLoad>;
    /// Loads 16 unsigned bits.
    #[instruction(name = "ds_read_u16", opcode = 60, renamed(GFX11_UP => "ds_load_u16"))]
    pub type DsReadU16 = Row<DsLoad>;
    /// Loads 32 bits.
    #[instruction(name = "ds_read_b32", opcode = 54, renamed(GFX11_UP => "ds_load_b32"))]
    pub type DsReadB32 = Row<DsLoad>;
    /// Loads 64 bits.
    #[instruction(name = "ds_read_b64", opcode = 118, renamed(GFX11_UP => "ds_load_b64"))]
    pub type DsReadB64 = Row<DsLoad<B64>>;
    /// Loads 96 bits.
    #[instruction(name = "ds_read_b96", opcode = 254, requires = GFX7_UP, renamed(GFX11_UP => "ds_load_b96"))]
    pub type DsReadB96 = Row<DsLoad<Dwords<3>>>;
    /// Loads 128 bits.
    #[instruction(name = "ds_read_b128", opcode = 255, requires = GFX7_UP, renamed(GFX11_UP => "ds_load_b128"))]
    pub type DsReadB128 = Row<DsLoad<Dwords<4>>>;

    /// Loads an unsigned byte into the low half of a register.
    #[instruction(name = "ds_read_u8_d16", opcode(GFX9 => 86, GFX10_UP => 162), renamed(GFX11_UP => "ds_load_u8_d16"))]
    #[instruction(properties(LOW_HALF))]
    pub type DsReadU8D16 = Row<DsLoad<B16>>;
    /// Loads an unsigned byte into the high half of a register.
    #[instruction(name = "ds_read_u8_d16_hi", opcode(GFX9 => 87, GFX10_UP => 163))]
    #[instruction(renamed(GFX11_UP => "ds_load_u8_d16_hi"), properties(HIGH_HALF))]
    pub type DsReadU8D16Hi = Row<DsLoad<B16>>;
    /// Loads a signed byte into the low half of a register.
    #[instruction(name = "ds_read_i8_d16", opcode(GFX9 => 88, GFX10_UP => 164), renamed(GFX11_UP => "ds_load_i8_d16"))]
    #[instruction(properties(LOW_HALF))]
    pub type DsReadI8D16 = Row<DsLoad<B16>>;
    /// Loads a signed byte into the high half of a register.
    #[instruction(name = "ds_read_i8_d16_hi", opcode(GFX9 => 89, GFX10_UP => 165))]
    #[instruction(renamed(GFX11_UP => "ds_load_i8_d16_hi"), properties(HIGH_HALF))]
    pub type DsReadI8D16Hi = Row<DsLoad<B16>>;
    /// Loads 16 bits into the low half of a register.
    #[instruction(name = "ds_read_u16_d16", opcode(GFX9 => 90, GFX10_UP => 166))]
    #[instruction(renamed(GFX11_UP => "ds_load_u16_d16"), properties(LOW_HALF))]
    pub type DsReadU16D16 = Row<DsLoad<B16>>;
    /// Loads 16 bits into the high half of a register.
    #[instruction(name = "ds_read_u16_d16_hi", opcode(GFX9 => 91, GFX10_UP => 167))]
    #[instruction(renamed(GFX11_UP => "ds_load_u16_d16_hi"), properties(HIGH_HALF))]
    pub type DsReadU16D16Hi = Row<DsLoad<B16>>;

    /// Loads 32 bits from each of two addresses.
    #[instruction(name = "ds_read2_b32", opcode = 55, renamed(GFX11_UP => "ds_load_2addr_b32"))]
    pub type DsRead2B32 = Row<DsLoadPair<B64>>;
    /// Loads 32 bits from each of two addresses, whose offsets count in steps of 64.
    #[instruction(name = "ds_read2st64_b32", opcode = 56, renamed(GFX11_UP => "ds_load_2addr_stride64_b32"))]
    pub type DsRead2st64B32 = Row<DsLoadPair<B64>>;
    /// Loads 64 bits from each of two addresses.
    #[instruction(name = "ds_read2_b64", opcode = 119, renamed(GFX11_UP => "ds_load_2addr_b64"))]
    pub type DsRead2B64 = Row<DsLoadPair<Dwords<4>>>;
    /// Loads 64 bits from each of two addresses, whose offsets count in steps of 64.
    #[instruction(name = "ds_read2st64_b64", opcode = 120, renamed(GFX11_UP => "ds_load_2addr_stride64_b64"))]
    pub type DsRead2st64B64 = Row<DsLoadPair<Dwords<4>>>;
    /// Loads 32 bits for each lane, at consecutive addresses from the one in `m0`.
    #[instruction(name = "ds_read_addtid_b32", opcode(GFX9 => 182, GFX10_UP => 177))]
    #[instruction(renamed(GFX11_UP => "ds_load_addtid_b32"))]
    pub type DsReadAddtidB32 = Row<DsResult>;

    /// Loads a matrix of 4-bit elements and transposes it.
    #[instruction(name = "ds_read_b64_tr_b4", opcode = 224, requires = GFX950_INSTS)]
    pub type DsReadB64TrB4 = Row<DsLoad<B64>>;
    /// Loads a matrix of 6-bit elements and transposes it.
    #[instruction(name = "ds_read_b96_tr_b6", opcode = 225, requires = GFX950_INSTS)]
    pub type DsReadB96TrB6 = Row<DsLoadUnaligned<Dwords<3>>>;
    /// Loads a matrix of 8-bit elements and transposes it.
    #[instruction(name = "ds_read_b64_tr_b8", opcode = 226, requires = GFX950_INSTS)]
    pub type DsReadB64TrB8 = Row<DsLoad<B64>>;
    /// Loads a matrix of 16-bit elements and transposes it.
    #[instruction(name = "ds_read_b64_tr_b16", opcode = 227, requires = GFX950_INSTS)]
    pub type DsReadB64TrB16 = Row<DsLoad<B64>>;
}

base::instructions! {
    /// The stores to the data shares.
    pub(crate) static DS_STORES, each(flags(store));

    /// Stores a byte.
    #[instruction(name = "ds_write_b8", opcode = 30, renamed(GFX11_UP => "ds_store_b8"))]
    pub type DsWriteB8 = Row<DsUpdate>;
    /// Stores 16 bits.
    #[instruction(name = "ds_write_b16", opcode = 31, renamed(GFX11_UP => "ds_store_b16"))]
    pub type DsWriteB16 = Row<DsUpdate>;
    /// Stores 32 bits.
    #[instruction(name = "ds_write_b32", opcode = 13, renamed(GFX11_UP => "ds_store_b32"))]
    pub type DsWriteB32 = Row<DsUpdate>;
    /// Stores 64 bits.
    #[instruction(name = "ds_write_b64", opcode = 77, renamed(GFX11_UP => "ds_store_b64"))]
    pub type DsWriteB64 = Row<DsUpdate<B64>>;
    /// Stores 96 bits.
    #[instruction(name = "ds_write_b96", opcode = 222, requires = GFX7_UP, renamed(GFX11_UP => "ds_store_b96"))]
    pub type DsWriteB96 = Row<DsUpdate<Dwords<3>>>;
    /// Stores 128 bits.
    #[instruction(name = "ds_write_b128", opcode = 223, requires = GFX7_UP, renamed(GFX11_UP => "ds_store_b128"))]
    pub type DsWriteB128 = Row<DsUpdate<Dwords<4>>>;

    /// Stores a byte from the high half of a register.
    #[instruction(name = "ds_write_b8_d16_hi", opcode(GFX9 => 84, GFX10_UP => 160))]
    #[instruction(renamed(GFX11_UP => "ds_store_b8_d16_hi"))]
    pub type DsWriteB8D16Hi = Row<DsUpdate>;
    /// Stores 16 bits from the high half of a register.
    #[instruction(name = "ds_write_b16_d16_hi", opcode(GFX9 => 85, GFX10_UP => 161))]
    #[instruction(renamed(GFX11_UP => "ds_store_b16_d16_hi"))]
    pub type DsWriteB16D16Hi = Row<DsUpdate>;

    /// Stores 32 bits to each of two addresses.
    #[instruction(name = "ds_write2_b32", opcode = 14, renamed(GFX11_UP => "ds_store_2addr_b32"))]
    pub type DsWrite2B32 = Row<DsStorePair>;
    /// Stores 32 bits to each of two addresses, whose offsets count in steps of 64.
    #[instruction(name = "ds_write2st64_b32", opcode = 15, renamed(GFX11_UP => "ds_store_2addr_stride64_b32"))]
    pub type DsWrite2st64B32 = Row<DsStorePair>;
    /// Stores 64 bits to each of two addresses.
    #[instruction(name = "ds_write2_b64", opcode = 78, renamed(GFX11_UP => "ds_store_2addr_b64"))]
    pub type DsWrite2B64 = Row<DsStorePair<B64>>;
    /// Stores 64 bits to each of two addresses, whose offsets count in steps of 64.
    #[instruction(name = "ds_write2st64_b64", opcode = 79, renamed(GFX11_UP => "ds_store_2addr_stride64_b64"))]
    pub type DsWrite2st64B64 = Row<DsStorePair<B64>>;
    /// Stores 32 bits for each lane, at consecutive addresses from the one in `m0`.
    #[instruction(name = "ds_write_addtid_b32", opcode(GFX9 => 29, GFX10_UP => 176))]
    #[instruction(renamed(GFX11_UP => "ds_store_addtid_b32"))]
    pub type DsWriteAddtidB32 = Row<DsStoreByLane>;
}
