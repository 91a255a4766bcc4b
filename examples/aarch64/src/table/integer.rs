//! Data processing in the general-purpose registers.
//!
//! Of several aliases the first that fits is printed, and one fits only where it reads back as the same instruction.

use isa_core::{Specifier, includes, instructions};

use crate::arch::{A64, CRC, GOT};
use crate::format::integer::*;
use crate::operand::class::*;
use crate::operand::immediate::{halfword, is_wide, leftwards, signed, top, unsigned};
use crate::operand::{Condition, Extend};
use crate::reg::{Gpr, NZCV, WZR, XZR};
use crate::rules::{same_size, within_register};

const INVERTIBLE: &str = "a condition other than `al` and `nv`";
const PLACE: &str = "less than the size of the register";
const WIDTH: &str = "at least 1, and small enough for the field to end within the register";
const CONSTANT: &str = "a shifted halfword, the inverse of one, or a bit mask";

#[includes]
instructions! {
    /// Data processing in the general-purpose registers.
    pub static INTEGER, each(checked_if(test));

    // PC-relative addressing
    #[instruction(isa = A64, syntax = "adr {rd}, #{offset}", encoding(0 offset[1:0] 10000 offset[20:2] rd[4:0]))]
    pub struct Adr {
        #[operand(def, class = X::CLASS)] pub rd: Gpr,
        #[operand(range = -0x10_0000..=0xf_ffff, pc_relative)] pub offset: i32,
    }
    #[instruction(isa = A64, syntax = "adrp {rd}, #{offset}", encoding(1 offset[13:12] 10000 offset[32:14] rd[4:0]))]
    pub struct Adrp {
        #[operand(def, class = X::CLASS)] pub rd: Gpr,
        #[operand(range = -0x1_0000_0000..=0xffff_f000, align = 4096, symbols(Specifier::NONE, GOT))] pub offset: i64,
    }

    // Add/subtract (immediate): op S
    #[instruction(name = "add_imm", mnemonic = "add", opcode = 0b00, overrides(Orr),
        alias("mov {rd}, {rn}", imm = 0, if = |rd: Gpr, rn: Gpr| rd.is_sp() || rn.is_sp()))]
    pub type AddImm = Row<AddImmediate<WxSp>>;
    #[instruction(name = "adds_imm", mnemonic = "adds", opcode = 0b01, writes(NZCV),
        alias("cmn {rn}, #{imm}{?, lsl #{shift}}", rd = |rn: Gpr| rn.zero()))]
    pub type AddsImm = Row<AddImmediate<Wx>>;
    #[instruction(name = "sub_imm", mnemonic = "sub", opcode = 0b10)] pub type SubImm = Row<AddImmediate<WxSp>>;
    #[instruction(name = "subs_imm", mnemonic = "subs", opcode = 0b11, writes(NZCV),
        alias("cmp {rn}, #{imm}{?, lsl #{shift}}", rd = |rn: Gpr| rn.zero()))]
    pub type SubsImm = Row<AddImmediate<Wx>>;

    // Add/subtract (shifted register): op S
    #[instruction(name = "add", opcode = 0b00)] pub type Add = Row<AddShifted>;
    #[instruction(name = "adds", opcode = 0b01, writes(NZCV),
        alias("cmn {rn}, {rm}{?, {shift} #{amount}}", rd = |rn: Gpr| rn.zero()))]
    pub type Adds = Row<AddShifted>;
    #[instruction(name = "sub", opcode = 0b10,
        alias("neg {rd}, {rm}{?, {shift} #{amount}}", rn = |rd: Gpr| rd.zero()))]
    pub type Sub = Row<AddShifted>;
    #[instruction(name = "subs", opcode = 0b11, writes(NZCV),
        alias("cmp {rn}, {rm}{?, {shift} #{amount}}", rd = |rn: Gpr| rn.zero()),
        alias("negs {rd}, {rm}{?, {shift} #{amount}}", rn = |rd: Gpr| rd.zero()))]
    pub type Subs = Row<AddShifted>;

    // Add/subtract (extended register): op S. Beside the stack pointer, an extension that does nothing is a shift.
    #[instruction(name = "add_ext", mnemonic = "add", opcode = 0b00, overrides(Add),
        alias("add {rd}, {rn}, {source}{?, lsl #{shift}}", extend = |rn: Gpr| Extend::whole(rn.bits()),
            if = |rd: Gpr, rn: Gpr| rd.is_sp() || rn.is_sp()))]
    pub type AddExt = Row<AddExtended<WxSp>>;
    #[instruction(name = "adds_ext", mnemonic = "adds", opcode = 0b01, overrides(Adds), writes(NZCV),
        alias("cmn {rn}, {source}{?, lsl #{shift}}", rd = |rn: Gpr| rn.zero(),
            extend = |rn: Gpr| Extend::whole(rn.bits()),
            if = |rn: Gpr| rn.is_sp()),
        alias("cmn {rn}, {source}, {extend}{? #{shift}}", rd = |rn: Gpr| rn.zero()),
        alias("adds {rd}, {rn}, {source}{?, lsl #{shift}}", extend = |rn: Gpr| Extend::whole(rn.bits()),
            if = |rn: Gpr| rn.is_sp()))]
    pub type AddsExt = Row<AddExtended<Wx>>;
    #[instruction(name = "sub_ext", mnemonic = "sub", opcode = 0b10, overrides(Sub),
        alias("sub {rd}, {rn}, {source}{?, lsl #{shift}}", extend = |rn: Gpr| Extend::whole(rn.bits()),
            if = |rd: Gpr, rn: Gpr| rd.is_sp() || rn.is_sp()))]
    pub type SubExt = Row<AddExtended<WxSp>>;
    #[instruction(name = "subs_ext", mnemonic = "subs", opcode = 0b11, overrides(Subs), writes(NZCV),
        alias("cmp {rn}, {source}{?, lsl #{shift}}", rd = |rn: Gpr| rn.zero(),
            extend = |rn: Gpr| Extend::whole(rn.bits()),
            if = |rn: Gpr| rn.is_sp()),
        alias("cmp {rn}, {source}, {extend}{? #{shift}}", rd = |rn: Gpr| rn.zero()),
        alias("subs {rd}, {rn}, {source}{?, lsl #{shift}}", extend = |rn: Gpr| Extend::whole(rn.bits()),
            if = |rn: Gpr| rn.is_sp()))]
    pub type SubsExt = Row<AddExtended<Wx>>;

    // Add/subtract (with carry): op S, op2, op3
    #[instruction(name = "adc", opcode = 0b00_0000_000000, reads(NZCV))]                pub type Adc = Row<TwoSources>;
    #[instruction(name = "adcs", opcode = 0b01_0000_000000, reads(NZCV), writes(NZCV))] pub type Adcs = Row<TwoSources>;
    #[instruction(name = "sbc", opcode = 0b10_0000_000000, reads(NZCV),
        alias("ngc {rd}, {rm}", rn = |rd: Gpr| rd.zero()))]
    pub type Sbc = Row<TwoSources>;
    #[instruction(name = "sbcs", opcode = 0b11_0000_000000, reads(NZCV), writes(NZCV),
        alias("ngcs {rd}, {rm}", rn = |rd: Gpr| rd.zero()))]
    pub type Sbcs = Row<TwoSources>;

    // Move wide (immediate): opc. `mov` is the first of `movz`, `movn` and `orr` that can give the constant.
    #[instruction(name = "movz", opcode = 0b10, overrides(Movn, OrrImmW, OrrImmX),
        alias("mov {rd}, #{value}",
            imm = |rd: Gpr, value| halfword(rd, value, false).map(|it| it.0),
            amount = |rd: Gpr, value| halfword(rd, value, false).map(|it| it.1),
            let value(range = i64::MIN..=i64::MAX, expected = CONSTANT) = |rd: Gpr, imm: u64, amount| signed(rd,
                imm << amount)))]
    pub type Movz = Row<MoveWide>;
    #[instruction(name = "movn", opcode = 0b00, overrides(OrrImmW, OrrImmX),
        alias("mov {rd}, #{value}",
            imm = |rd: Gpr, value| halfword(rd, value, true).map(|it| it.0),
            amount = |rd: Gpr, value| halfword(rd, value, true).map(|it| it.1),
            let value(range = i64::MIN..=i64::MAX, expected = CONSTANT) = |rd: Gpr, imm: u64, amount| signed(rd,
                !(imm << amount)),
            print_if = |rd: Gpr, imm| rd.bits() == 64 || imm != 0xffff))]
    pub type Movn = Row<MoveWide>;
    #[instruction(isa = A64, syntax = "movk {rd}, #{imm}{?, lsl #{amount}}", rules(within_register),
        encoding(rd[5] 11 100101 amount[5:4] imm[15:0] rd[4:0]))]
    pub struct Movk { #[operand(include)] wide: MoveWide, #[operand(tied = rd)] pub old: Gpr }

    // Logical (immediate): opc
    #[instruction(name = "and_imm_w", mnemonic = "and", opcode = 0b00)] pub type AndImmW = Row<LogicalImmediate<WSp, W, 32>>;
    #[instruction(name = "and_imm_x", mnemonic = "and", opcode = 0b00)] pub type AndImmX = Row<LogicalImmediate<XSp, X, 64>>;
    #[instruction(name = "orr_imm_w", mnemonic = "orr", opcode = 0b01,
        alias("mov {rd}, #{value}", rn = WZR, mask = |rd: Gpr, value| unsigned(rd, value),
            let value(range = i64::MIN..=i64::MAX, expected = CONSTANT) = |rd: Gpr, mask: u64| signed(rd, mask),
            print_if = |rd: Gpr, mask: u64| !is_wide(rd, mask)))]
    pub type OrrImmW = Row<LogicalImmediate<WSp, W, 32>>;
    #[instruction(name = "orr_imm_x", mnemonic = "orr", opcode = 0b01,
        alias("mov {rd}, #{value}", rn = XZR, mask = |rd: Gpr, value| unsigned(rd, value),
            let value(range = i64::MIN..=i64::MAX, expected = CONSTANT) = |rd: Gpr, mask: u64| signed(rd, mask),
            print_if = |rd: Gpr, mask: u64| !is_wide(rd, mask)))]
    pub type OrrImmX = Row<LogicalImmediate<XSp, X, 64>>;
    #[instruction(name = "eor_imm_w", mnemonic = "eor", opcode = 0b10)] pub type EorImmW = Row<LogicalImmediate<WSp, W, 32>>;
    #[instruction(name = "eor_imm_x", mnemonic = "eor", opcode = 0b10)] pub type EorImmX = Row<LogicalImmediate<XSp, X, 64>>;
    #[instruction(name = "ands_imm_w", mnemonic = "ands", opcode = 0b11, writes(NZCV),
        alias("tst {rn}, #{mask}", rd = WZR))]
    pub type AndsImmW = Row<LogicalImmediate<W, W, 32>>;
    #[instruction(name = "ands_imm_x", mnemonic = "ands", opcode = 0b11, writes(NZCV),
        alias("tst {rn}, #{mask}", rd = XZR))]
    pub type AndsImmX = Row<LogicalImmediate<X, X, 64>>;

    // Logical (shifted register): opc N
    #[instruction(name = "and", opcode = 0b00_0)]                                                    pub type And = Row<Logical>;
    #[instruction(name = "bic", opcode = 0b00_1)]                                                    pub type Bic = Row<Logical>;
    #[instruction(name = "orr", opcode = 0b01_0, alias("mov {rd}, {rm}", rn = |rd: Gpr| rd.zero()))] pub type Orr = Row<Logical>;
    #[instruction(name = "orn", opcode = 0b01_1,
        alias("mvn {rd}, {rm}{?, {shift} #{amount}}", rn = |rd: Gpr| rd.zero()))]
    pub type Orn = Row<Logical>;
    #[instruction(name = "eor", opcode = 0b10_0)]                                                    pub type Eor = Row<Logical>;
    #[instruction(name = "eon", opcode = 0b10_1)]                                                    pub type Eon = Row<Logical>;
    #[instruction(name = "ands", opcode = 0b11_0, writes(NZCV),
        alias("tst {rn}, {rm}{?, {shift} #{amount}}", rd = |rn: Gpr| rn.zero()))]
    pub type Ands = Row<Logical>;
    #[instruction(name = "bics", opcode = 0b11_1, writes(NZCV))]                                     pub type Bics = Row<Logical>;

    // Bitfield: opc
    #[instruction(name = "sbfm", opcode = 0b00,
        alias("sxtb {rd}, {wn}", immr = 0, imms = 7, rn = |rd: Gpr, wn: Gpr| wn.sized(rd.bits()),
            let wn: Gpr (class = W::CLASS) = |rn: Gpr| rn.sized(32)),
        alias("sxth {rd}, {wn}", immr = 0, imms = 15, rn = |rd: Gpr, wn: Gpr| wn.sized(rd.bits()),
            let wn: Gpr (class = W::CLASS) = |rn: Gpr| rn.sized(32)),
        alias("sxtw {rd}, {wn}", immr = 0, imms = 31, rn = |wn: Gpr| wn.sized(64),
            let wn: Gpr (class = W::CLASS) = |rn: Gpr| rn.sized(32)),
        alias("asr {rd}, {rn}, #{immr}", imms = |rd: Gpr| rd.bits() - 1),
        alias("sbfiz {rd}, {rn}, #{lsb}, #{width}", print_if = |immr, imms| imms < immr,
            immr = |rd: Gpr, lsb| leftwards(rd, lsb),
            imms = |rd: Gpr, lsb, width| top(rd, lsb, width).map(|top| top - lsb),
            let lsb(range = 0..=63, expected = PLACE) = |rd: Gpr, immr| leftwards(rd, immr),
            let width(range = 1..=64, expected = WIDTH) = |imms| imms + 1),
        alias("sbfx {rd}, {rn}, #{immr}, #{width}", imms = |rd: Gpr, immr, width| top(rd, immr, width),
            let width(range = 1..=64, expected = WIDTH) = |immr, imms| imms - immr + 1))]
    pub type Sbfm = Row<Bitfield>;
    #[instruction(name = "ubfm", opcode = 0b10,
        alias("uxtb {rd}, {rn}", immr = 0, imms = 7, if = |rd: Gpr| rd.bits() == 32),
        alias("uxth {rd}, {rn}", immr = 0, imms = 15, if = |rd: Gpr| rd.bits() == 32),
        alias("lsr {rd}, {rn}, #{immr}", imms = |rd: Gpr| rd.bits() - 1),
        alias("lsl {rd}, {rn}, #{places}", immr = |rd: Gpr, places| leftwards(rd, places),
            imms = |rd: Gpr, places| rd.bits() - 1 - places,
            let places(range = 0..=63, expected = PLACE) = |rd: Gpr, immr| leftwards(rd, immr)),
        alias("ubfiz {rd}, {rn}, #{lsb}, #{width}", print_if = |immr, imms| imms < immr,
            immr = |rd: Gpr, lsb| leftwards(rd, lsb),
            imms = |rd: Gpr, lsb, width| top(rd, lsb, width).map(|top| top - lsb),
            let lsb(range = 0..=63, expected = PLACE) = |rd: Gpr, immr| leftwards(rd, immr),
            let width(range = 1..=64, expected = WIDTH) = |imms| imms + 1),
        alias("ubfx {rd}, {rn}, #{immr}, #{width}", imms = |rd: Gpr, immr, width| top(rd, immr, width),
            let width(range = 1..=64, expected = WIDTH) = |immr, imms| imms - immr + 1))]
    pub type Ubfm = Row<Bitfield>;
    #[instruction(isa = A64, syntax = "bfm {rd}, {rn}, #{immr}, #{imms}", rules(same_size, within_register),
        encoding(rd[5] 01 100110 rn[5] immr[5:0] imms[5:0] rn[4:0] rd[4:0]),
        alias("bfc {rd}, #{lsb}, #{width}", parse_only, rn = |rd: Gpr| rd.zero(),
            immr = |rd: Gpr, lsb| leftwards(rd, lsb),
            imms = |rd: Gpr, lsb, width| top(rd, lsb, width).map(|top| top - lsb),
            let lsb(range = 0..=63, expected = PLACE), let width(range = 1..=64, expected = WIDTH)),
        alias("bfi {rd}, {rn}, #{lsb}, #{width}", print_if = |immr, imms| imms < immr,
            immr = |rd: Gpr, lsb| leftwards(rd, lsb),
            imms = |rd: Gpr, lsb, width| top(rd, lsb, width).map(|top| top - lsb),
            let lsb(range = 0..=63, expected = PLACE) = |rd: Gpr, immr| leftwards(rd, immr),
            let width(range = 1..=64, expected = WIDTH) = |imms| imms + 1),
        alias("bfxil {rd}, {rn}, #{immr}, #{width}", imms = |rd: Gpr, immr, width| top(rd, immr, width),
            let width(range = 1..=64, expected = WIDTH) = |immr, imms| imms - immr + 1))]
    pub struct Bfm { #[operand(include)] field: Bitfield, #[operand(tied = rd)] pub old: Gpr }

    // Extract
    #[instruction(isa = A64, syntax = "extr {rd}, {rn}, {rm}, #{lsb}", rules(same_size, within_register),
        encoding(rd[5] 00 100111 rn[5]=rm[5] 0 rm[4:0] lsb[5:0] rn[4:0] rd[4:0]),
        alias("ror {rd}, {rn}, #{lsb}", rm = rn))]
    pub struct Extr { #[operand(include)] registers: TwoSources, #[operand(range = 0..=63)] pub lsb: u8 }

    // Data processing (2 source): op S, op2, op3
    #[instruction(name = "udiv", opcode = 0b00_0110_000010)]              pub type Udiv = Row<TwoSources>;
    #[instruction(name = "sdiv", opcode = 0b00_0110_000011)]              pub type Sdiv = Row<TwoSources>;
    #[instruction(name = "lsl", opcode = 0b00_0110_001000, also("lslv"))] pub type Lsl = Row<TwoSources>;
    #[instruction(name = "lsr", opcode = 0b00_0110_001001, also("lsrv"))] pub type Lsr = Row<TwoSources>;
    #[instruction(name = "asr", opcode = 0b00_0110_001010, also("asrv"))] pub type Asr = Row<TwoSources>;
    #[instruction(name = "ror", opcode = 0b00_0110_001011, also("rorv"))] pub type Ror = Row<TwoSources>;

    // Checksums: sf C sz
    #[instruction(name = "crc32b", opcode = 0b0_0_00, requires = CRC)]  pub type Crc32b = Row<Checksum<W>>;
    #[instruction(name = "crc32h", opcode = 0b0_0_01, requires = CRC)]  pub type Crc32h = Row<Checksum<W>>;
    #[instruction(name = "crc32w", opcode = 0b0_0_10, requires = CRC)]  pub type Crc32w = Row<Checksum<W>>;
    #[instruction(name = "crc32x", opcode = 0b1_0_11, requires = CRC)]  pub type Crc32x = Row<Checksum<X>>;
    #[instruction(name = "crc32cb", opcode = 0b0_1_00, requires = CRC)] pub type Crc32cb = Row<Checksum<W>>;
    #[instruction(name = "crc32ch", opcode = 0b0_1_01, requires = CRC)] pub type Crc32ch = Row<Checksum<W>>;
    #[instruction(name = "crc32cw", opcode = 0b0_1_10, requires = CRC)] pub type Crc32cw = Row<Checksum<W>>;
    #[instruction(name = "crc32cx", opcode = 0b1_1_11, requires = CRC)] pub type Crc32cx = Row<Checksum<X>>;

    // Data processing (1 source): opcode, or sf opc
    #[instruction(name = "rbit", opcode = 0b000000)]                                 pub type Rbit = Row<OneSource>;
    #[instruction(name = "rev16", opcode = 0b000001)]                                pub type Rev16 = Row<OneSource>;
    #[instruction(name = "clz", opcode = 0b000100)]                                  pub type Clz = Row<OneSource>;
    #[instruction(name = "cls", opcode = 0b000101)]                                  pub type Cls = Row<OneSource>;
    #[instruction(name = "rev32", opcode = 0b1_10)]                                  pub type Rev32 = Row<Reverse<X>>;
    #[instruction(name = "rev_w", mnemonic = "rev", opcode = 0b0_10)]                pub type RevW = Row<Reverse<W>>;
    #[instruction(name = "rev_x", mnemonic = "rev", opcode = 0b1_11, also("rev64"))] pub type RevX = Row<Reverse<X>>;

    // Data processing (3 source): U o0
    #[instruction(name = "madd", opcode = 0b0, alias("mul {rd}, {rn}, {rm}", ra = |rd: Gpr| rd.zero()))]
    pub type Madd = Row<Multiply>;
    #[instruction(name = "msub", opcode = 0b1, alias("mneg {rd}, {rn}, {rm}", ra = |rd: Gpr| rd.zero()))]
    pub type Msub = Row<Multiply>;
    #[instruction(name = "smaddl", opcode = 0b0_0, alias("smull {rd}, {rn}, {rm}", ra = XZR))]  pub type Smaddl = Row<MultiplyLong>;
    #[instruction(name = "smsubl", opcode = 0b0_1, alias("smnegl {rd}, {rn}, {rm}", ra = XZR))] pub type Smsubl = Row<MultiplyLong>;
    #[instruction(name = "umaddl", opcode = 0b1_0, alias("umull {rd}, {rn}, {rm}", ra = XZR))]  pub type Umaddl = Row<MultiplyLong>;
    #[instruction(name = "umsubl", opcode = 0b1_1, alias("umnegl {rd}, {rn}, {rm}", ra = XZR))] pub type Umsubl = Row<MultiplyLong>;
    #[instruction(name = "smulh", opcode = 0b0)]                                                pub type Smulh = Row<MultiplyHigh>;
    #[instruction(name = "umulh", opcode = 0b1)]                                                pub type Umulh = Row<MultiplyHigh>;

    // Conditional select: op o2
    #[instruction(name = "csel", opcode = 0b0_0)] pub type Csel = Row<Select>;
    #[instruction(name = "csinc", opcode = 0b0_1,
        alias("cset {rd}, {test}", rn = |rd: Gpr| rd.zero(), rm = |rd: Gpr| rd.zero(),
            cond = |test: Condition| test.inverse(),
            let test: Condition (expected = INVERTIBLE) = |cond: Condition| cond.inverse()),
        alias("cinc {rd}, {rn}, {test}", rm = rn, cond = |test: Condition| test.inverse(),
            let test: Condition (expected = INVERTIBLE) = |cond: Condition| cond.inverse()))]
    pub type Csinc = Row<Select>;
    #[instruction(name = "csinv", opcode = 0b1_0,
        alias("csetm {rd}, {test}", rn = |rd: Gpr| rd.zero(), rm = |rd: Gpr| rd.zero(),
            cond = |test: Condition| test.inverse(),
            let test: Condition (expected = INVERTIBLE) = |cond: Condition| cond.inverse()),
        alias("cinv {rd}, {rn}, {test}", rm = rn, cond = |test: Condition| test.inverse(),
            let test: Condition (expected = INVERTIBLE) = |cond: Condition| cond.inverse()))]
    pub type Csinv = Row<Select>;
    #[instruction(name = "csneg", opcode = 0b1_1,
        alias("cneg {rd}, {rn}, {test}", rm = rn, cond = |test: Condition| test.inverse(),
            let test: Condition (expected = INVERTIBLE) = |cond: Condition| cond.inverse()))]
    pub type Csneg = Row<Select>;

    // Conditional compare: op
    #[instruction(name = "ccmn", opcode = 0b0)]                        pub type Ccmn = Row<CompareIf>;
    #[instruction(name = "ccmp", opcode = 0b1)]                        pub type Ccmp = Row<CompareIf>;
    #[instruction(name = "ccmn_imm", mnemonic = "ccmn", opcode = 0b0)] pub type CcmnImm = Row<CompareImmediateIf>;
    #[instruction(name = "ccmp_imm", mnemonic = "ccmp", opcode = 0b1)] pub type CcmpImm = Row<CompareImmediateIf>;
}
